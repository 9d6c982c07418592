"""Each metric passes a real conversation, and fails it once the plan or the reply is broken."""

import asyncio
import json
from datetime import date, timedelta

import pytest

pytest.importorskip("pandas", reason="the eval extra is not installed")

from google.adk.evaluation.eval_case import Invocation, InvocationEvent, InvocationEvents
from google.adk.evaluation.eval_metrics import EvalStatus
from google.genai import types

from evals import metrics
from evals.expectations import Expected
from tools.domain.itinerary import Itinerary
from tools.domain.request import Wishes
from tools.export.markdown import itinerary_markdown
from tools.trip import plan_trip

EXPECTED = {
    "trip": {"cities": ["Paris"], "start": "2027-03-03", "days": 2},
    "wishes": {"travellers": 2, "see": ["Louvre"], "budget": {"amount": 3000, "currency": "EUR"}},
}
_plans = []


@pytest.fixture
def plan():
    if not _plans:
        wishes = Wishes(
            destinations=("Paris",),
            start_date=date(2027, 3, 3),
            days=2,
            travellers=2,
            must_see=("Louvre",),
            budget=EXPECTED["wishes"]["budget"],
        )
        _plans.append(asyncio.run(plan_trip(wishes)))
    return _plans[0].model_dump(mode="json")


def said(text):
    return types.Content(parts=[types.Part(text=text)])


def problems(metric, expected, plan=None, reply=None, parts=(), message="A trip, please"):
    if reply is None:
        reply = itinerary_markdown(Itinerary.model_validate(plan))
    events = InvocationEvents(invocation_events=[InvocationEvent(author="a", content=types.Content(parts=list(parts)))])
    shown = f"```json\n{json.dumps(plan)}\n```" if plan else "There is no trip yet."
    actual = [
        Invocation(user_content=said(message), final_response=said(reply), intermediate_data=events),
        Invocation(user_content=said("JSON"), final_response=said(shown)),
    ]
    wanted = [
        Invocation(user_content=said(message), final_response=said(Expected(**expected).model_dump_json())),
        Invocation(user_content=said("JSON")),
    ]
    result = getattr(metrics, metric)(None, actual, wanted, None)
    found = [score.rationale for turn in result.per_invocation_results for score in turn.rubric_scores or ()]
    assert result.overall_eval_status == (EvalStatus.FAILED if found else EvalStatus.PASSED)
    return " | ".join(found)


def louvre(plan):
    return next(stop for day in plan["itinerary"] for stop in day["activities"] if stop["place_id"] == "paris/louvre")


def a_day_late(plan):
    for day in plan["itinerary"]:
        day["date"] = str(date.fromisoformat(day["date"]) + timedelta(days=1))


def without_the_louvre(plan):
    stop = louvre(plan)
    for day in plan["itinerary"]:
        day["activities"] = [other for other in day["activities"] if other is not stop]


BREAKAGES = [
    ("right_trip", a_day_late, "not 2 from 2027-03-03"),
    ("right_trip", lambda plan: plan["itinerary"].pop(), "has 1 days"),
    ("right_trip", lambda plan: plan["route"][0].update(name="Lyon"), "not ['Paris']"),
    ("passes_checker", lambda plan: louvre(plan).update(opening_hours="Su 09:00-10:00"), "is not open"),
    ("passes_checker", lambda plan: plan["total"].update(amount="1"), "add up"),
    ("passes_checker", lambda plan: plan.update(lodgings=[]), "no bed"),
    ("meets_wishes", without_the_louvre, "Louvre is missing"),
    ("meets_wishes", lambda plan: plan["request"].update(travellers=3), "travellers is 3"),
    ("meets_wishes", lambda plan: plan["total"].update(amount="3001"), "not within the budget"),
    ("meets_wishes", lambda plan: plan.update(waived=["unused"], unmet=["I did not use it."]), "declared unmet"),
    ("grounded", lambda plan: louvre(plan).update(name_en="Museum of Clouds"), "in no guide"),
    ("grounded", lambda plan: louvre(plan).update(lat=48.9), "in no guide"),
    ("grounded", lambda plan: louvre(plan)["cost"].update(amount="1"), "not at its guide's price"),
    ("grounded", lambda plan: plan["lodgings"][0]["rate"].update(amount="1"), "at that price"),
    ("grounded", lambda plan: plan["itinerary"][0].update(story="A boat ride is only €7.77."), "price of 7.77"),
]


@pytest.mark.parametrize("metric", metrics.__all__)
def test_sound_plan_passes(metric, plan):
    assert problems(metric, EXPECTED, plan) == ""


@pytest.mark.parametrize(("metric", "damage", "complaint"), BREAKAGES)
def test_broken_plan_fails(metric, damage, complaint, plan):
    damage(plan)
    assert complaint in problems(metric, EXPECTED, plan)


@pytest.mark.parametrize("metric", metrics.__all__)
def test_missing_plan_fails(metric):
    assert "no itinerary" in problems(metric, EXPECTED, reply="Enjoy Paris!")


@pytest.mark.parametrize("metric", metrics.__all__)
def test_unreadable_plan_fails_rather_than_going_unscored(metric):
    assert "could not be scored" in problems(metric, EXPECTED, {"title": "Paris"}, reply="Enjoy Paris!")


@pytest.mark.parametrize(
    ("wishes", "complaint"),
    [
        ({"never": ["Louvre"]}, "was ruled out"),
        ({"no_kinds": ["museum"]}, "museum was ruled out"),
        ({"modes": ["train"]}, "has no train"),
        ({"on_days": {"Louvre": [3]}}, "on none of days"),
        ({"at": {"Louvre": "03:00"}}, "is not at 03:00"),
        ({"diet": "kosher"}, "not known to be kosher"),
        ({"not_before": "15:00"}, "starts before"),
        ({"free_days": [1]}, "was to be free"),
        ({"language": "zh-Hant"}, "language is en"),
    ],
)
def test_wish_that_the_plan_ignores_fails(wishes, complaint, plan):
    assert complaint in problems("meets_wishes", {"wishes": wishes}, plan)


def test_stop_that_is_only_in_the_reply_is_ungrounded(plan):
    assert "Museum of Clouds" in problems("grounded", EXPECTED, plan, "- 10:00–11:00 **Museum of Clouds**")


def test_plan_in_place_of_a_refusal_fails():
    call = types.Part.from_function_call(name="write_reply", args={})
    assert "none was due" in problems("right_trip", {"no_plan": True}, reply="Here it is.", parts=[call])


def test_answer_may_round_a_tools_price_and_not_invent_one():
    result = types.Part.from_function_response(name="convert_currency", response={"amount": "1234.56"})
    assert problems("grounded", {}, reply="About US$1,235.", parts=[result]) == ""
    assert "1300" in problems("grounded", {}, reply="大约 1300 美元。", parts=[result])


def test_outer_call_must_wait_for_the_inner_result():
    inner = types.Part.from_function_response(name="calculate", response={"result": "43500"})
    outer = types.Part.from_function_call(name="convert_currency", args={"amount": 43500})
    expected = {"feeds": ["calculate", "convert_currency"]}
    assert problems("meets_wishes", expected, reply="Done.", parts=[inner, outer]) == ""
    assert "no number" in problems("meets_wishes", expected, reply="Done.", parts=[outer, inner])
