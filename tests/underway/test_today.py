from datetime import UTC, date, datetime, timedelta

import pytest

from tests.own_trip import ROME, at, euros
from tools.domain.base import TripError
from tools.domain.guide import Guide
from tools.domain.outline import Person
from tools.domain.place import Eatery
from tools.domain.request import Preferences, Wishes
from tools.export.answers import journeys_markdown, nearby_markdown, now_markdown
from tools.today import find_food_nearby, get_journeys, get_now
from tools.trip import plan_trip
from tools.underway.moments import activities_of, leave_at, moment_at
from tools.underway.nearby import tables_near


def names(things):
    return [thing.name for thing in things]


@pytest.mark.parametrize(
    ("day", "time", "stage", "current", "following"),
    [
        (1, "12:00", "before", [], ["Hotel Uno"]),
        (11, "06:00", "during", [], ["Hotel Uno"]),
        (11, "09:30", "during", ["Vatican Museums"], ["Pantheon", "Catacombs"]),
        (11, "12:00", "during", [], ["Pantheon", "Catacombs"]),
        (11, "13:30", "during", ["Pantheon", "Catacombs"], ["Nap"]),
        (13, "02:00", "during", ["Intercity to Venice"], ["Doge's Palace"]),
        (14, "23:00", "during", [], []),
        (15, "00:10", "after", [], []),
    ],
)
def test_now_and_next(plan, clock, day, time, stage, current, following):
    clock(day, time)
    moment = get_now(plan)
    assert (moment.stage, names(moment.current), names(moment.next)) == (stage, current, following)


def test_time_to_leave_allows_for_the_way_and_the_terminal(plan, clock):
    clock(12, "10:00")
    answer = now_markdown(get_now(plan), plan, "en")
    assert "Leave by 10:45, in 45 min" in answer
    assert "**Later today**: Night train" in answer
    assert "Leave by 22:00" in answer
    assert "PNR-XK22" in answer
    clock(12, "10:50")
    assert "该在路上了：原定 10:45 出发" in now_markdown(get_now(plan), plan, "zh-Hans")


async def test_clock_is_that_of_where_they_are_at_every_hour_across_the_date_line():
    plan = await plan_trip(
        Wishes(origin="Tokyo", destinations=("San Francisco",), start_date=date(2027, 3, 12), days=5)
    )
    flight = activities_of(plan)[0]
    assert moment_at(plan, flight.start - timedelta(hours=1)).time.tzinfo.key == "Asia/Tokyo"
    assert leave_at(flight).tzinfo.key == "Asia/Tokyo"
    for hour in range(3 * 24):
        now = flight.end.astimezone(UTC) + timedelta(hours=hour)
        moment = moment_at(plan, now)
        assert (moment.stage, moment.time.tzinfo.key) == ("during", "America/Los_Angeles")
        assert moment.next[0].start == min(one.start for one in activities_of(plan) if one.start > now)


@pytest.mark.parametrize(
    ("name", "found"),
    [(None, 2), ("train", 2), ("高鐵", 2), ("flight", 0), ("Venice", 1), ("ICN 774", 1)],
)
def test_journeys_are_chosen_by_mode_city_or_number(plan, name, found):
    assert names(get_journeys(plan, name)) == ["Intercity to Venice", "Intercity to Rome"][:found]


def test_journey_that_is_over_is_passed_over_and_a_suggested_hour_says_so(plan, clock):
    assert "only a suggestion" not in journeys_markdown(get_journeys(plan, "Venice"), plan, "en")
    clock(13, "09:00")
    [journey] = get_journeys(plan, "train")
    assert "only a suggestion" in journeys_markdown([journey], plan, "en")


def eatery(name, metres, hours, **fields):
    where = {"lat": ROME.lat + metres / 111_000, "lon": ROME.lon}
    return Eatery(id=name, name=name, hours=hours, source="guide", price=euros(20), **where | fields)


GUIDE = Guide(
    city=ROME,
    eateries=(
        eatery("Closing", 50, "12:00-13:10"),
        eatery("Unknown", 60, None),
        eatery("Evenings", 70, "19:00-02:00", dishes=("pizza",)),
        eatery("Bar", 80, "24/7", meals=("drink",)),
        eatery("Near", 100, "12:00-15:00"),
        eatery("Vegan", 900, "12:00-15:00", diets=("vegan",)),
        eatery("Out of town", 9000, "24/7"),
    ),
)


def tables(time, wishes=None, craving=None):
    return tables_near(GUIDE, ROME, ROME.name, at(11, time).astimezone(UTC), wishes or Preferences(), craving)


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        ("13:00", [("Near", True), ("Vegan", True), ("Unknown", False)]),
        ("01:00", [("Evenings", True), ("Unknown", False), ("Closing", False)]),
        ("17:00", [("Unknown", False), ("Evenings", False), ("Closing", False)]),
    ],
)
def test_only_a_place_with_time_left_to_eat_counts_as_open(time, expected):
    assert [(table.eatery.id, table.is_open) for table in tables(time).tables] == expected


def test_with_nothing_open_the_answer_says_when_places_do():
    answer = nearby_markdown(tables("17:00"), "en")
    assert answer.startswith("I know of nowhere near Rome that is sure to be open at 17:00")
    assert all(words in answer for words in ("Hours unknown", "opens at 19:00", "opens tomorrow at 12:00"))


def test_one_persons_diet_and_a_craving_narrow_the_choice():
    party = Preferences(party=(Person(name="Ana", diets=("vegetarian",)),))
    assert [table.eatery.id for table in tables("13:00", party).tables] == ["Vegan"]
    assert [table.eatery.id for table in tables("20:00", craving="Pizza").tables] == ["Evenings"]
    assert tables("13:00", craving="sushi").unmet_craving == "sushi"


@pytest.mark.parametrize("near", ["the Pantheon", "万神殿", "hotel", None])
async def test_three_open_places_near_the_pantheon(plan, clock, near):
    clock(12, "12:50")
    nearby = await find_food_nearby(plan, near)
    assert nearby.city.name.en == ("Venice" if near == "hotel" else "Rome")
    assert [table.is_open for table in nearby.tables] == [True] * 3


async def test_food_needs_no_trip_but_does_need_a_place(plan, monkeypatch):
    monkeypatch.setenv("TRIP_NOW", datetime(2027, 1, 15, 12, tzinfo=UTC).isoformat())
    assert (await find_food_nearby(None, "Pantheon", city="Paris")).city.name.en == "Paris"
    with pytest.raises(TripError, match=r"road\.where"):
        await find_food_nearby(plan)
    with pytest.raises(TripError, match="place_unknown_in"):
        await find_food_nearby(plan, "Zzyzx Plaza")
