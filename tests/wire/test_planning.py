"""Planning and revising through the real Gemini and OpenAI clients."""

import json

import pytest

from evals import calls
from evals.wire.actor import Exchange, change, trip
from tools.planning.checker import check

EVERY_WAY = pytest.mark.parametrize(("kind", "streams"), [("gemini", False), ("gemini", True), ("openai", False)])
TIME_IN_PARIS = ("get_current_time", {"city": "Paris"})


def agents(server):
    return [prompt.agent for prompt in server.prompts]


@EVERY_WAY
async def test_a_plan_takes_three_calls_and_the_plan_is_shown_once(server, connect, kind, streams):
    kyoto = trip("3 days in Kyoto in April", destinations=["Kyoto"], start_date="2027-04-05", days=3)
    said = await connect(kyoto, kind=kind, streams=streams).say(kyoto.message)

    assert agents(server) == ["root", "planner", "synthesizer"]
    assert said.state["model_note"] == ""
    assert len(said.rounds("executor")) == 1
    assert check(said.plan) == []
    assert said.reply.count("# A slow journey") == 1
    assert not any(key.startswith("temp:") for key in said.state)
    json.dumps(said.state)


async def test_a_week_in_three_cities_keeps_within_its_calls_and_tokens():
    prompts, _ = await calls.converse([calls.WEEK])

    cost = calls.cost(prompts)
    assert cost.calls <= calls.MOST_CALLS
    assert cost.tokens <= calls.MOST_TOKENS


async def test_thirty_days_take_no_more_calls():
    prompts, said = await calls.converse([calls.MONTH])

    assert len(prompts) == 3
    assert len(said.plan.itinerary) == 30
    assert check(said.plan) == []
    assert all(outcome["result"] for outcome in said.state["execution_results"].values())


async def test_traditional_chinese_is_asked_for_and_kept_even_if_the_model_writes_simplified(server, connect):
    kyoto = trip("我想去京都玩兩天", destinations=["Kyoto"], days=2)
    said = await connect(kyoto).say(kyoto.message)

    assert "Traditional Chinese" in server.prompts[-1].text
    assert said.plan.language == "zh-Hant"
    assert "這是一趟輕鬆的旅行。" in said.reply


async def test_planner_reads_the_travellers_words_and_not_the_roots(server, connect, rome):
    await connect(rome, root=lambda prompt: "" if prompt.results else [("plan_trip", {"also_asked": "Oslo"})]).say(
        rome.message
    )

    assert rome.message in server.prompts[1].text
    assert "Oslo" not in json.dumps(server.prompts[1].body)


@pytest.mark.parametrize("kind", ["gemini", "openai"])
async def test_planner_is_told_what_was_wrong_and_mends_it(server, connect, rome, kind):
    def planner(prompt):
        return [rome.planner] if prompt.results else [("draft_blueprint", {"wishes": {"start_date": "12 May"}})]

    said = await connect(rome, kind=kind, planner=planner).say(rome.message)

    assert "wishes.start_date" in server.prompts[2].results[0][1]["error"]
    assert said.state["model_note"] == ""
    assert said.plan.request.destinations == ("Rome",)


async def test_a_missing_destination_gets_a_question_and_the_planner_sees_it_with_the_answer(server, connect, rome):
    vague, answer = trip("A day somewhere", days=1), Exchange("Rome", planner=rome.planner)
    chat = connect(vague, answer)

    question = await chat.say(vague.message)
    said = await chat.say(answer.message)

    assert "itinerary" not in question.state
    assert json.dumps([{"user": vague.message}, {"model": question.reply}]) in server.prompts[3].text
    assert said.plan.request.destinations == ("Rome",)


@pytest.mark.parametrize("kind", ["gemini", "openai"])
async def test_a_revision_repeats_no_look_up_leaves_other_days_and_can_be_undone(server, connect, kyoto_state, kind):
    before = kyoto_state["itinerary"]["itinerary"]
    sight = next(stop["name"] for stop in before[1]["activities"] if stop["kind"] == "visit")
    drop = change(f"Skip {sight}", edits=[{"action": "drop", "place": sight}])
    undo = change("No, put it back", edits=[{"action": "undo"}])
    chat = connect(drop, undo, kind=kind, state=kyoto_state)

    said = await chat.say(drop.message)
    after = said.state["itinerary"]["itinerary"]

    assert agents(server) == ["root", "planner", "synthesizer"]
    assert sight in server.prompts[1].text
    assert sight not in [stop["name"] for day in after for stop in day["activities"]]
    assert [after[n]["activities"] for n in (0, 2)] == [before[n]["activities"] for n in (0, 2)]
    assert (await chat.say(undo.message)).state["itinerary"]["itinerary"] == before


async def test_nulls_from_a_model_change_nothing_and_a_budget_is_lifted_only_on_request(connect):
    budget = {"amount": 900, "currency": "EUR"}
    first = trip("Rome for a day", destinations=["Rome"], days=1, budget=budget, origin=None, arrival={"time": ""})
    second = change("Two of us", wishes={"travellers": 2, "budget": None, "pace": ""})
    third = change("Money is no object", lift=["budget"])
    chat = connect(first, second, third)

    await chat.say(first.message)

    assert (await chat.say(second.message)).plan.request.budget.amount == 900
    assert (await chat.say(third.message)).plan.request.budget is None


async def test_rules_standing_in_can_lift_a_budget(connect):
    first = trip("Rome for a day", destinations=["Rome"], days=1, budget={"amount": 900, "currency": "EUR"})
    chat = connect(first, Exchange("no budget limit", [[("change_trip", {})]]))

    await chat.say(first.message)

    assert (await chat.say("no budget limit")).plan.request.budget is None


@pytest.mark.parametrize("kind", ["gemini", "openai"])
@pytest.mark.parametrize(
    "rounds",
    [
        [[TIME_IN_PARIS, ("plan_trip", {})]],
        [[("plan_trip", {"also_asked": "the time in Paris"})], [TIME_IN_PARIS]],
        [[TIME_IN_PARIS], [("plan_trip", {})]],
    ],
    ids=["together", "plan first", "question first"],
)
async def test_a_plan_and_a_side_question_are_both_answered(server, connect, rome, kind, rounds):
    both = Exchange(f"{rome.message}. What time is it in Paris?", rounds, rome.planner, "It is 10:00 in Paris.")
    said = await connect(both, kind=kind).say(both.message)

    assert said.reply.startswith("# A slow journey")
    assert said.reply.endswith("\n\nIt is 10:00 in Paris.")
    assert "10:00" in str(dict(server.prompts[-1].results)["get_current_time"])
    assert said.state["model_note"] == ""


async def test_a_model_with_nothing_to_add_to_the_plan_has_not_failed(connect, rome):
    both = Exchange(rome.message, [[("plan_trip", {"also_asked": "nothing"})]], rome.planner, words="")
    said = await connect(both).say(both.message)

    assert said.reply.startswith("# A slow journey")
    assert said.state["model_note"] == ""


async def test_tools_that_show_something_keep_each_others_text(connect, kyoto_state):
    both = Exchange("Export it and show it", [[("export_trip", {"formats": ["csv"]}), ("show_trip", {})]])
    other = Exchange("Two files", [[("export_trip", {"formats": [one]}) for one in ("page", "csv")]])
    chat = connect(both, other, state=kyoto_state)

    assert ".csv" in (await chat.say(both.message)).reply
    reply = (await chat.say(other.message)).reply
    assert reply.index(".html") < reply.index(".csv")


async def test_an_old_itinerary_is_not_sent_again_with_each_question(server, connect, kyoto_state):
    thanks = Exchange("Thanks", rounds=[], words="You're welcome.")
    said = await connect(thanks, state=kyoto_state).say("Thanks")

    assert said.reply == "You're welcome."
    assert calls.tokens(server.prompts[0].body["contents"]) < 600
