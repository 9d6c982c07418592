"""Trips asked for in words, through the three agents."""

import json
from datetime import date

import pytest

from tools.planning.checker import check
from trip_agent.responses import text_of

JAPAN = (
    "7 days in Tokyo, Kyoto and Osaka from 5 April 2027, two of us flying from Taipei. "
    "Culture, food and nature, relaxed pace."
)


async def test_one_progress_line_a_step_then_the_itinerary_once(chat):
    reply = await chat.say(JAPAN)
    spoken = [(event.author, text) for event in chat.events if (text := text_of(event.content))]
    assert [author for author, _ in spoken] == ["planner", "executor", "synthesizer", "trip_agent"]
    assert all("\n" not in text for _, text in spoken[:-1])
    assert reply.startswith("# 7 days in Tokyo, Kyoto and Osaka\n\nHere is your trip: 7 days for 2")
    assert "**Total NT$" in reply
    assert len(reply.split()) < 850
    assert "Shinkansen: Tokyo Station → Kyoto Station" in reply
    assert "{" not in reply
    assert check(chat.plan) == []


async def test_state_holds_each_step_as_plain_json_of_one_revision(chat):
    await chat.say(JAPAN)
    state = json.loads(json.dumps(chat.state))
    tasks = {task["task_id"] for day in state["blueprint"]["daily_plan"] for task in day["tasks"]}
    assert tasks == state["execution_results"].keys()
    assert {result["revision"] for result in state["execution_results"].values()} == {state["itinerary"]["revision"]}


async def test_two_cities_from_beijing_with_a_theme_and_a_budget(chat):
    await chat.say("2027年5月10日从北京出发，去巴黎和罗马玩10天，两个人，喜欢艺术，想住艺术主题的酒店，预算6万元")
    plan, journeys = chat.plan, chat.stops("transport")
    assert (plan.language, plan.unmet, plan.total.currency) == ("zh-Hans", (), "CNY")
    assert plan.total.amount <= 60_000
    assert "北京" in journeys[0].passage.from_name
    assert "北京" in journeys[-1].passage.to_name
    assert [bed.check_in for bed in plan.lodgings] == [journey.end.date() for journey in journeys[:2]]
    assert [bed.check_out for bed in plan.lodgings] == [journeys[1].start.date(), date(2027, 5, 19)]
    assert next(stop for stop in chat.stops() if stop.name == "卢浮宫").start.weekday() != 1


async def test_traditional_chinese_is_answered_in_it(chat):
    reply = await chat.say("我想去京都玩三天，步調輕鬆，喜歡寺廟和美食")
    assert (chat.plan.language, chat.plan.request.pace) == ("zh-Hant", "relaxed")
    assert "預算" in reply
    assert not set(reply) & set("间费开门")


async def test_a_hopeless_budget_pays_only_for_the_best_sight_and_gives_the_shortfall_first(chat):
    reply = await chat.say("Paris for 4 days for two on 50 euros")
    assert reply.index(f"Over budget by €{chat.plan.total.amount - 50}") < reply.index("Day 1")
    assert {stop.rank for stop in chat.stops("visit") if stop.cost and stop.cost.amount} <= {1}


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3 days in Xqzzy", "Xqzzy"),
        ("3 days in Paris from 1 March 2020", "in the past"),
        ("0 days in Paris", "from 1 to 90 days"),
        ("500 days in Paris", "from 1 to 90 days"),
        ("3 days in Paris for 51 people", "1 to 50 travellers"),
        ("3 days in Lyon", "trip-agent guide"),
        ("Plan me a trip", "Where would you like to go?"),
        ("Paris " * 4000, "the limit is 20,000"),
    ],
    ids=lambda value: value[:30],
)
async def test_what_cannot_be_planned_gets_a_plain_message_once(chat, text, said):
    assert said in await chat.say(text)
    assert sum(said in text_of(event.content) for event in chat.events) == 1
    assert "itinerary" not in chat.state


async def test_an_answer_continues_the_same_request(chat):
    await chat.say("Plan 4 relaxed days for two from 3 May 2027")
    await chat.say("Lisbon")
    request = chat.plan.request
    assert (request.destinations, request.days, request.travellers, request.pace) == (("Lisbon",), 4, 2, "relaxed")


async def test_a_toss_up_between_namesakes_is_asked_and_the_answer_used(chat):
    assert "Which Springfield" in await chat.say("5 days in Paris from Springfield")
    await chat.say("the one in Missouri")
    assert chat.plan.origin.name.en == "Springfield"
    assert chat.plan.request.days == 5


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My wife and I and our two kids want 2 days in Rome", {"travellers": 4, "children": 2}),
        ("一家三口去南京玩两天", {"travellers": 3}),
        ("a long weekend in lisbon", {"days": 3, "destinations": ["Lisbon"]}),
        ("2 days in Rome starting next Friday", {"days": 2}),
        ("国庆去西安五天四夜", {"days": 5, "start_date": "2027-10-01"}),
        ("春节去台北三天", {"start_date": "2027-02-06"}),
        ("Two of us, 2 days in Rome, $3k each", {"budget": {"amount": "6000", "currency": "USD"}}),
        ("两个人去杭州两天，人均三千", {"budget": {"amount": "6000", "currency": "CNY"}}),
        ("台南兩天，預算1萬5台幣", {"budget": {"amount": "15000", "currency": "TWD"}}),
        ("2 days in Paris, no museums", {"dislikes": ["museum"]}),
        ("成都两天，不想太累", {"pace": "relaxed"}),
        ("2 days in Istanbul, we don't eat pork", {"diets": ["no-pork"]}),
        ("2 days in Rome, hotel under 150 euros a night", {"budget": None}),
        ("4 days in Japan but not Tokyo", {"avoid_cities": ["Tokyo"]}),
        ("3 days in Rome, no wait, Florence", {"destinations": ["Florence"]}),
        ("gonna hit barcelna for 2 days w/ my gf", {"destinations": ["Barcelona"], "travellers": 2}),
    ],
)
async def test_loose_words_are_understood(chat, text, expected):
    await chat.say(text)
    assert expected.items() <= chat.state["itinerary"]["request"].items()
    assert "Friday" not in text or chat.plan.request.start_date.weekday() == 4


async def test_an_ambiguous_date_has_its_reading_stated(chat):
    assert "I read “3/4 to 9/4” as Sat 3 Apr 2027 to Fri 9 Apr 2027" in await chat.say("Rome 3/4 to 9/4")


async def test_what_was_not_used_is_quoted_back(chat):
    await chat.say("2 days in Rome, bringing my pet iguana")
    assert "pet iguana" in chat.plan.unmet[0]


async def test_trains_only_and_nights_in_one_city(chat):
    await chat.say("6 days in Paris and Barcelona, trains only, 2 nights in Paris")
    assert [stop.passage.mode for stop in chat.stops("transport")] == ["train"]
    assert [(bed.check_out - bed.check_in).days for bed in chat.plan.lodgings] == [2, 3]


async def test_the_plan_is_built_around_a_landing_a_hotel_and_a_late_start(chat):
    await chat.say("3 days in Tokyo. We land at Haneda at 15:10, we're staying at Mimaru Ueno East, nothing before 10")
    first, *rest = chat.stops()
    assert (first.name, f"{first.end:%H:%M}") == ("Arrive at Haneda Airport", "15:10")
    assert chat.plan.lodgings[0].name == "Mimaru Tokyo Ueno East"
    assert min(stop.start.hour for stop in rest) >= 10


async def test_tickets_hold_and_paid_flights_are_left_out(chat):
    await chat.say(
        "Rome from London, 10 to 13 May 2027. We have Vatican tickets at 9:00 on the 12th; flights are already paid"
    )
    booked = next(stop for stop in chat.stops() if stop.wishes)
    assert (booked.name, f"{booked.start:%d %H:%M}") == ("Vatican Museums", "12 09:00")
    assert "journeys" not in {line.category for line in chat.plan.costs}
