"""Changing a plan, and asking about it."""

from copy import deepcopy

import pytest
from google.adk.sessions.sqlite_session_service import SqliteSessionService

from tools.planning.checker import check

TRIP = "4 days in Paris from 5 May 2027 for two"
LOOK_UPS = {"search_places", "search_hotels", "get_weather", "get_exchange_rates"}
_BEGUN = {}


@pytest.fixture
async def trip(new_chat):
    """A copy of one conversation, in which the trip has just been planned."""
    if not _BEGUN:
        chat = new_chat()
        await chat.say(TRIP)
        _BEGUN.update(sessions=chat.sessions, state=chat.state)
    chat = new_chat(deepcopy(_BEGUN["sessions"]))
    chat.state = _BEGUN["state"]
    return chat


def day_of(plan, name):
    return next((n for n, day in enumerate(plan.itinerary, 1) for a in day.activities if a.name == name), None)


def differing(old, new):
    return [n for n, (a, b) in enumerate(zip(old.itinerary, new.itinerary, strict=False), 1) if a != b]


async def change(trip, text):
    old = trip.plan
    reply = await trip.say(text)
    assert check(trip.plan) == []
    return old, trip.plan, reply


async def test_dropping_a_place_touches_its_day_alone_and_repeats_no_look_up(trip):
    old, new, reply = await change(trip, "drop the Louvre")
    assert day_of(new, "Louvre Museum") is None
    assert differing(old, new) == [day_of(old, "Louvre Museum")]
    assert "Taken out: Louvre Museum" in reply
    assert not LOOK_UPS & set(trip.calls)
    assert "you ruled it out" in await trip.say("why no Louvre?")
    assert "is not in the plan" in await trip.say("drop the Louvre")


async def test_adding_a_place_touches_one_day(trip):
    old, new, _ = await change(trip, "add the Catacombs")
    assert differing(old, new) == [day_of(new, next(s.name for s in trip.stops() if s.wishes))]


async def test_moving_a_place(trip):
    target = 1 + day_of(trip.plan, "Eiffel Tower") % 4
    old, new, _ = await change(trip, f"move the Eiffel Tower to day {target}")
    assert day_of(new, "Eiffel Tower") == target
    assert differing(old, new) == sorted([day_of(old, "Eiffel Tower"), target])


async def test_replacing_a_place_by_name(trip):
    old, new, _ = await change(trip, "replace Notre-Dame with the Catacombs")
    assert day_of(new, next(s.name for s in trip.stops() if s.wishes)) == day_of(old, "Notre-Dame Cathedral")
    assert day_of(new, "Notre-Dame Cathedral") is None


async def test_replacing_a_meal_keeps_the_other_meal_and_the_sights(trip):
    old, new, _ = await change(trip, "第2天的晚餐换一家")
    before, after = (
        {(a.step, a.place_id) for a in plan.itinerary[1].activities if a.kind in ("visit", "meal")}
        for plan in (old, new)
    )
    assert [step for step, _ in before - after] == ["dinner"]


async def test_lightening_a_day(trip):
    old, new, _ = await change(trip, "day 2 is too much")
    visits = [sum(a.kind == "visit" for a in plan.itinerary[1].activities) for plan in (old, new)]
    assert 0 < visits[1] < visits[0]
    assert differing(old, new) == [2]


async def test_another_hotel(trip):
    old, new, _ = await change(trip, "a different hotel please")
    assert new.lodgings[0].name != old.lodgings[0].name


async def test_new_dates_move_what_would_be_closed(trip):
    _, new, _ = await change(trip, "start on 10 May instead")
    assert str(new.request.start_date) == "2027-05-10"
    assert day_of(new, "Louvre Museum") not in (None, 2)


async def test_a_day_more_leaves_the_first_days_alone(trip):
    old, new, _ = await change(trip, "add one more day")
    assert new.request.days == 5
    assert [day.activities[1:] for day in new.itinerary[:3]] == [day.activities[1:] for day in old.itinerary[:3]]


async def test_a_larger_party_changes_costs_and_no_stop(trip):
    old, new, _ = await change(trip, "we are 4 people now")
    assert abs(new.total.amount - 2 * old.total.amount) < 5
    assert [(s.name, s.start) for s in trip.stops()] == [(a.name, a.start) for d in old.itinerary for a in d.activities]


async def test_a_lower_budget_is_met(trip):
    _, new, _ = await change(trip, "keep it under 1200 euros")
    assert new.total.amount <= 1200


async def test_adding_and_dropping_a_city(trip):
    _, new, _ = await change(trip, "add 2 nights in Amsterdam")
    assert (new.request.destinations, new.request.days) == (("Paris", "Amsterdam"), 6)
    _, new, _ = await change(trip, "drop Amsterdam")
    assert new.request.destinations == ("Paris",)


async def test_undo_goes_back_a_step_at_a_time(trip):
    old, _, _ = await change(trip, "drop the Louvre")
    await trip.say("undo")
    assert trip.plan.itinerary == old.itinerary
    assert "no earlier version" in await trip.say("undo")


async def test_an_impossible_change_is_explained_and_changes_nothing(chat):
    await chat.say("3 days in Paris from 3 May 2027")
    old, new, reply = await change(chat, "move the Louvre to day 2")
    assert "Louvre Museum is closed on Tue 4 May" in reply
    assert new == old


async def test_questions_are_answered_from_the_plan(trip):
    day = trip.plan.itinerary[2].date
    cost = sum(line.amount.amount for line in trip.plan.costs if line.date == day)
    assert f"€{cost}" in await trip.say("what does day 3 cost?")
    assert "Sat 8 May" in await trip.say("What's the weather where I'll be on day 4?")
    assert trip.calls == ["get_trip_day", "get_weather"]


async def test_a_conversation_resumed_after_a_restart_has_its_trip(new_chat, tmp_path):
    await new_chat(SqliteSessionService(str(tmp_path / "sessions.db"))).say(TRIP)
    resumed = new_chat(SqliteSessionService(str(tmp_path / "sessions.db")))
    assert "Taken out: Louvre Museum" in await resumed.say("drop the Louvre")


async def test_an_undo_and_a_new_change_in_one_message_are_both_made(trip):
    await trip.say("drop the Louvre")
    _, new, _ = await change(trip, "undo that and drop the Eiffel Tower")
    assert day_of(new, "Louvre Museum")
    assert day_of(new, "Eiffel Tower") is None


@pytest.mark.parametrize("remark", ["I love Paris", "we were in London last year"])
async def test_a_remark_about_a_city_does_not_replace_the_trip(trip, remark):
    old, new, _ = await change(trip, remark)
    assert new.itinerary == old.itinerary


async def test_what_to_book_is_answered_from_the_plan(trip):
    assert "Louvre Museum" in await trip.say("what do I need to book in advance?")
    assert trip.calls == ["about_trip"]


@pytest.mark.parametrize(
    "words",
    ["don't put the Louvre on day {}", "Louvre not on day {}", "move the Louvre off day {}", "Louvre another day"],
)
async def test_a_day_named_to_rule_it_out_is_not_where_the_sight_goes(chat, words):
    await chat.say("4 days in Paris from 5 May 2027")
    old, new, _ = await change(chat, words.format(day_of(chat.plan, "Louvre Museum")))
    assert day_of(new, "Louvre Museum") not in (None, day_of(old, "Louvre Museum"))
