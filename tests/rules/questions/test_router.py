import datetime
from dataclasses import dataclass

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, validate_call

from tools.calculator import calculate
from tools.clock import get_current_time
from tools.currency import convert_currency
from tools.domain.base import TripError
from tools.domain.outline import DayRef
from tools.flights import search_flights
from tools.hotels import search_hotels
from tools.ideas import suggest_destinations
from tools.language import words
from tools.language.script import detect_language
from tools.places import check_opening
from tools.routes import get_travel_time
from tools.trains import search_trains
from tools.weather import get_weather
from trip_agent.rules.questions import Call, Done, is_side_question, next_step
from trip_agent.rules.reading import vocabulary

TODAY = datetime.date(2026, 12, 1)


class Said(BaseModel):
    answer: str
    date: str | None = None
    city: str | None = None


async def hello(a: int, b: int) -> int:
    return a + b


async def goodbye(a: int, b: int) -> int:
    return a - b


async def get_trip_day(day: DayRef) -> Said:
    if day == "40":
        raise TripError("idea.month", month=40)
    return Said(answer=f"About day {day}.", date="2027-04-08", city="Kyoto, JP")


async def explain_place(place: str) -> Said:
    return Said(answer=f"About {place}.")


async def get_trip_costs() -> Said:
    return Said(answer="The costs.")


async def get_trip_hotels() -> Said:
    return Said(answer="The hotels.")


TOOLS = (
    calculate, check_opening, convert_currency, get_current_time, get_travel_time, get_weather, goodbye, hello,
    search_flights, search_hotels, search_trains, suggest_destinations,
)  # fmt: skip
WITH_TRIP = (*TOOLS, explain_place, get_trip_costs, get_trip_day, get_trip_hotels)


@dataclass
class Turn:
    batches: list[list[tuple]]
    reply: str | None


async def ask(message, functions=TOOLS):
    tools, language, done, batches = {f.__name__: f for f in functions}, detect_language(message), [], []
    while isinstance(step := next_step(message, tools, done, TODAY, language), list):
        batches.append([(call.name, *call.args.values()) for call in step])
        for call in step:
            try:
                value = await validate_call(tools[call.name])(**call.args)
                result = value.model_dump(mode="json") if isinstance(value, BaseModel) else {"result": value}
            except TripError as error:
                result = {"error": words.explain(error, language)}
            done.append(Done(call.name, call.args, result))
    return Turn(batches, step)


def first_calls(message, functions=TOOLS):
    step = next_step(message, {f.__name__: f for f in functions}, [], TODAY, detect_language(message))
    return [(call.name, *call.args.values()) for call in step] if isinstance(step, list) else step


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("北京天气怎么样？", ("get_weather", "北京")),
        ("do I need an umbrella in london tomorrow", ("get_weather", "london", "2026-12-02")),
        ("未来三天成都会下雨吗", ("get_weather", "成都", "2026-12-01", "2026-12-03")),
        ("weather in Kyoto in April", ("get_weather", "Kyoto", "2027-04-01", "2027-04-30")),
        ("what time is it in Nice", ("get_current_time", "Nice")),
        ("紐約現在幾點", ("get_current_time", "紐約")),
        ("请计算 (15+3)*2 等于多少", ("calculate", "(15+3)*2")),
        ("一百二十乘以三等于多少", ("calculate", "120*3")),
        ("3.125 * 8", ("calculate", "3.125*8")),
        ("split 4500 between 3", ("calculate", "4500/3")),
        ("3000块三个人平分每人多少", ("calculate", "3000/3")),
        ("3 nights at 90 euros and 2 nights at 120", ("calculate", "3*90+2*120")),
        ("how many yen is 100 dollars?", ("convert_currency", 100, "USD", "JPY")),
        ("5萬日幣是多少台幣", ("convert_currency", 50000, "JPY", "TWD")),
        ("日元汇率", ("convert_currency", 1, "JPY", "CNY")),
        ("cheapest flight to Paris from Beijing on May 10", ("search_flights", "Beijing", "Paris", "2027-05-10")),
        ("查一下5月10日从北京飞巴黎的航班，两个人", ("search_flights", "北京", "巴黎", "2027-05-10", 2)),
        ("幫我查4月5日東京到京都的新幹線", ("search_trains", "東京", "京都", "2027-04-05")),
        ("Find a cheap hotel in Kyoto, 5 to 8 April", ("search_hotels", "Kyoto", "2027-04-05", "2027-04-08", "budget")),
        ("Is the Louvre open on Wednesday at 10am?", ("check_opening", "Louvre", "2026-12-02", "10:00")),
        ("are the Vatican Museums open on Sundays", ("check_opening", "Vatican Museums", "2026-12-06")),
        ("北京故宫周一开门吗", ("check_opening", "故宫", "Beijing, CN", "2026-12-07")),
        ("how far is Kyoto from Tokyo", ("get_travel_time", "Tokyo", "Kyoto")),
        ("从卢浮宫到埃菲尔铁塔要多久", ("get_travel_time", "卢浮宫", "埃菲尔铁塔")),
        ("Where should I go in February for warm weather and food?", ("suggest_destinations", 2, "warm", ["food"])),
        ("哪裡適合八月避暑", ("suggest_destinations", 8, "cool", "Taipei")),
    ],
)
def test_question_becomes_its_call(message, call):
    assert first_calls(message) == [call]


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("what does day 3 cost?", ("get_trip_day", "3")),
        ("第二天去哪里？", ("get_trip_day", "2")),
        ("why no Louvre?", ("explain_place", "Louvre")),
        ("為什麼沒有安排金閣寺？", ("explain_place", "金閣寺")),
        ("how much does the trip cost?", ("get_trip_costs",)),
        ("我们住哪家酒店？", ("get_trip_hotels",)),
    ],
)
def test_question_about_the_plan_goes_to_the_plan(message, call):
    assert first_calls(message, WITH_TRIP) == [call]


@pytest.mark.parametrize(
    "message",
    [
        "唱首歌",
        "hello",
        "3-4 days in Rome",
        "3/4 to 9/4",
        "We land at Haneda at 15:10",
        "trains only",
        "flights are already paid",
        "change the hotel in Kyoto",
        "把第三天的酒店换成便宜的",
        "2027年5月10日从北京出发，去巴黎和罗马玩10天，想住艺术主题的酒店，预算6万元",
    ],
)
def test_requests_and_edits_are_no_side_questions(message):
    assert first_calls(message, WITH_TRIP) is None


@pytest.mark.parametrize(
    ("message", "side"),
    [
        ("Will it be cold in Berlin this weekend?", True),
        ("幫我查4月5日東京到京都的新幹線", True),
        ("3 nights at 90 euros and 2 nights at 120", True),
        ("7 days in Tokyo from 5 April. What's the weather like?", False),
        ("Plan a trip to Rome and find me a hotel", False),
    ],
)
def test_question_that_names_a_city_and_a_date_is_told_from_a_request(message, side):
    assert is_side_question(message, {f.__name__: f for f in TOOLS}, TODAY) is side


async def test_several_questions_are_called_together_and_answered_in_order():
    turn = await ask("现在几点了？顺便查一下上海天气")
    assert turn.batches == [[("get_current_time",), ("get_weather", "上海")]]
    assert turn.reply.index("09:00") < turn.reply.index("°C")


@pytest.mark.parametrize(
    "message",
    [
        "What is 3 nights at 18,000 yen plus 2 at 12,500, in TWD?",
        "calculate 3*18000+2*12500 yen in TWD",
        "三晚每晚18000日元，加上两晚每晚12500，换成台币是多少？",
    ],
)
async def test_sum_feeds_the_conversion(message):
    turn = await ask(message)
    assert turn.batches == [[("calculate", "3*18000+2*12500")], [("convert_currency", 79000, "JPY", "TWD")]]
    assert "NT$" in turn.reply


async def test_two_currencies_are_not_added_as_if_they_were_one():
    turn = await ask("100 euros plus 2000 yen in TWD")
    assert [batch[0][0] for batch in turn.batches] == ["convert_currency", "calculate", "convert_currency"]


async def test_trip_day_feeds_the_weather():
    turn = await ask("What's the weather where I'll be on day 4?", WITH_TRIP)
    assert turn.batches == [[("get_trip_day", "4")], [("get_weather", "Kyoto, JP", "2027-04-08")]]
    assert "not a forecast" in turn.reply


async def test_failed_inner_call_ends_the_chain_with_its_error():
    turn = await ask("What's the weather on day 40?", WITH_TRIP)
    assert turn.batches == [[("get_trip_day", "40")]]
    assert "40" in turn.reply


async def test_inner_calls_are_made_together():
    turn = await ask("Please give me the result of hello(hello(50, 50), goodbye(200, 10))")
    assert turn.batches == [[("hello", 50, 50), ("goodbye", 200, 10)], [("hello", 100, 190)]]
    assert turn.reply.endswith("= 290")


async def test_written_calls_mix_with_arithmetic_and_keywords():
    assert (await ask("hello（1，2） * goodbye(b=10, a=4) + 1")).reply.endswith("= -17")


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("calculate 9**9**9", "100 digits"),
        ("calculate abc + 1", "“abc”"),
        ("what is 1/0", "zero"),
        ("what's the weather?", "I need the city"),
        ("weather in Xqzzy", "Xqzzy"),
        ("weather in Rome on 30 February", "not a date"),
        ("flights to Tokyo", "where you start from"),
        ("flights from Taipei to Tokyo", "You gave no date"),
        ("hello(1)", "a, b"),
        ("hello(1, " * 20 + "1" + ")" * 20, "nested"),
        ("Tell me a story. What time is it?", "cannot answer “Tell me a story”"),
        ("time difference between London and Tokyo", "Tokyo is 9 h ahead of London"),
        ("羅浮宮星期二有開嗎", "不開放"),
        ("".join(f"what is {n}+1? " for n in range(15)), "up to 10 questions"),
    ],
)
async def test_reply_says_what_it_knows_and_what_it_lacks(message, expected):
    assert expected in (await ask(message)).reply


async def test_new_tool_needs_only_its_words_and_a_template(monkeypatch):
    async def get_tide(city: str, date: datetime.date) -> str:
        return "06:12"

    monkeypatch.setitem(vocabulary.facts("tool_words"), "get_tide", "high water | 涨潮")
    monkeypatch.setitem(words._topic("answer"), "get_tide", {"en": "High water in {city} is at {result}."})
    vocabulary._choices.cache_clear()
    try:
        turn = await ask("When is high water in Venice tomorrow?", (*TOOLS, get_tide))
    finally:
        vocabulary._choices.cache_clear()
    assert turn.batches == [[("get_tide", "Venice", "2026-12-02")]]
    assert turn.reply == "High water in Venice is at 06:12."


PIECES = (
    "weather", "in", "Paris", "to", "from", "and", "9999", "days", "nights at", "0.5", "yen", "USD", "(", ")", ",", "?",
    "hello(", "calculate", "%", "-", "find hotels", "flights", "open", "is", "day 3", "how far", "31 December 2099",
    "天气", "到", "换成", "每晚", "三", "why no", "split between", "=", "'",
)  # fmt: skip


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES), max_size=10))
def test_any_jumble_of_words_gives_calls_a_reply_or_nothing(pieces):
    step = next_step(" ".join(pieces), {f.__name__: f for f in WITH_TRIP}, [], TODAY, "en")
    assert step is None or (step and (isinstance(step, str) or all(isinstance(call, Call) for call in step)))


@pytest.mark.parametrize(
    ("message", "sums"),
    [
        ("multiply 12 by 7, subtract 4 from that, then take 10% off", ["12*7", "84-4", "80-10%"]),
        ("What's 45*3? Subtract that from 500", ["45*3", "500-135"]),
        ("2 plus 3 then times 4, and halve it", ["2+3", "5*4", "20/2"]),
        ("calculate(2+3) then multiply by 4", ["2+3", "5*4"]),
        ("What's 40*5? What's 15% of that?", ["40*5", "200*15%"]),
        ("100加50，再乘以3，然后三个人平分", ["100+50", "150*3", "450/3"]),
    ],
)
async def test_each_step_goes_on_from_the_last_result(message, sums):
    assert (await ask(message)).batches == [[("calculate", one)] for one in sums]


async def test_a_chain_keeps_its_currency_through_sums():
    first, _, last = (await ask("convert 90 euros to pounds, double it, then convert that to yen")).batches
    result = (await convert_currency(*first[0][1:])).result.amount
    assert last == [("convert_currency", float(result * 2), "GBP", "JPY")]


async def test_a_sum_takes_the_currency_named_after_it():
    turn = await ask("先算 25 乘以 4，再把这么多港币换成人民币")
    assert turn.batches[-1] == [("convert_currency", 100, "HKD", "CNY")]


@pytest.mark.parametrize("joint", [" then", ","])
async def test_a_step_not_understood_is_reported_and_ends_the_chain(joint):
    turn = await ask(f"convert 50 pounds to euros{joint} round it up, then convert that to yen")
    assert turn.batches == [[("convert_currency", 50, "GBP", "EUR")]]
    assert "“round it up”" in turn.reply


async def test_a_reference_to_no_result_asks_for_the_amount():
    turn = await ask("convert that to yen")
    assert not turn.batches
    assert "the amount" in turn.reply


async def test_a_fare_is_converted_to_the_currency_asked_for():
    fare = (await search_trains("Tokyo", "Osaka", datetime.date(2027, 4, 5))).options[0].fare
    turn = await ask("How much is the train from Tokyo to Osaka on 5 April in Australian dollars?")
    assert turn.batches[-1] == [("convert_currency", fare.amount, "JPY", "AUD")]
