"""With no language model, a traveller's own journeys and returns are planned as they were said."""

import re

from tests.planning.reading import journeys, nights


async def test_their_train(chat):
    await chat.say("5 days Rome and Florence from 10 May, our train from Rome to Florence is at 17:20 on the 12th")
    assert [f"{one.start:%d %H:%M}" for one in journeys(chat.plan)] == ["12 17:20"]


async def test_a_flight_home_after_midnight(chat):
    await chat.say("3 days in Bangkok 10-12 March, our flight home leaves at 00:30 on 13 March")
    assert [day.date.day for day in chat.plan.itinerary] == [10, 11, 12]
    assert f"{chat.stops()[-1].start:%d %H:%M}" == "13 00:30"


async def test_back_to_a_city(chat):
    await chat.say("Tokyo 2 nights, Kyoto 2 nights, then back to Tokyo for 1 night, from 10 May")
    assert nights(chat.plan) == [("Tokyo", 2), ("Kyoto", 2), ("Tokyo", 1)]


async def test_a_night_train_saves_a_bed(chat):
    await chat.say("5 days Vienna and Venice from 10 May, take the night train between them")
    [train] = journeys(chat.plan)
    assert train.end.date() > train.start.date()
    assert sum(count for _, count in nights(chat.plan)) == 3


async def test_a_ferry(chat):
    await chat.say("5 days Amsterdam and London from 10 May, by ferry")
    assert [one.passage.mode for one in journeys(chat.plan)] == ["ferry"]


async def test_arriving_by_an_hour(chat):
    reply = await chat.say("train from Tokyo to Kyoto on 10 May, I need to arrive by 11:00")
    clocks = re.findall(r"\b\d\d:\d\d\b", reply)
    assert "search_trains" in chat.calls
    assert clocks, reply
    assert max(clocks) <= "11:00", reply
