"""A limit on fares decides the journeys."""

import asyncio
from datetime import date, datetime, time

import pytest

from tests.planning.reading import activities
from tools.domain.findings import Departures
from tools.domain.journey import Journey, Terminal
from tools.domain.money import Money
from tools.domain.request import Revision
from tools.domain.text import Text
from tools.sources.timetables import using
from tools.trip import revise_trip

# Each train's hour, minutes and fare.
TRAINS = {"fast": (9, 300, 600), "slow": (8, 480, 400), "night": (20, 720, 200), "two nights": (21, 2100, 50)}


class Trains:
    async def departures(self, start, end, day):
        ends = [Terminal(name=city.name, lat=city.lat, lon=city.lon, timezone=city.timezone) for city in (start, end)]
        options = [
            Journey(
                mode="train",
                start=ends[0],
                end=ends[1],
                minutes=minutes,
                depart=datetime.combine(day, time(hour), start.zone),
                fare=Money.of(fare, "CNY"),
                how=Text(en=name),
                number=name,
                source="test",
            )
            for name, (hour, minutes, fare) in TRAINS.items()
        ]
        return Departures(options=tuple(options))


@pytest.fixture(autouse=True)
def trains():
    with using(Trains()):
        yield


def at_most(amount, kind="journey"):
    return [{"of": {"kind": kind}, "measure": "cost", "at_most": amount}]


def taken(trip):
    return [one.passage.number for one in activities(trip) if one.passage]


@pytest.mark.parametrize(("cap", "train"), [(700, "fast"), (500, "slow"), (300, "night")])
def test_no_more_comfort_is_given_up_than_the_fare_asks(plan, cap, train):
    trip = plan("Xi'an", origin="Beijing", days=2, one_way=True, fill=False, limits=at_most(f"{cap} CNY"))
    assert taken(trip) == [train]
    assert not trip.unmet


def test_a_fare_that_would_leave_no_trip_is_declared_instead(plan):
    trip = plan("Xi'an", origin="Beijing", days=2, one_way=True, fill=False, limits=at_most("100 CNY"))
    assert "two nights" not in taken(trip)
    assert "No fares that I know" in trip.unmet[0]


def test_a_budget_that_nothing_else_meets_takes_a_slower_train(plan):
    wishes = {"origin": "Beijing", "days": 2, "one_way": True, "fill": False, "paid": ["hotels"]}
    cheapest = plan("Xi'an", budget="1 CNY", **wishes)
    trip = plan("Xi'an", budget=f"{cheapest.total.amount - 100} CNY", **wishes)
    assert trip.total.amount <= trip.request.budget.amount


def test_a_night_train_between_stays_outlasts_a_revision_on_the_road(plan, monkeypatch):
    trip = plan("Beijing", "Xi'an", days=4, limits=at_most("300 CNY"))
    assert taken(trip) == ["night"]
    assert len({night for bed in trip.lodgings for night in range(bed.check_in.day, bed.check_out.day)}) == 2
    monkeypatch.setenv("TRIP_NOW", f"{date(2027, 5, 13)}T06:00:00+08:00")
    revised = asyncio.run(revise_trip(trip, Revision(edits=[{"action": "lighten", "day": "4"}])))
    assert revised.itinerary[:3] == trip.itinerary[:3]


def test_no_sight_is_given_up_for_local_fares_that_the_airport_has_used_up(plan):
    legs = [{"arrival_city": "Shanghai", "mode": "flight", "arrive": "07:00", "arrival_terminal": "PVG"}]
    trip = plan("Shanghai", days=2, legs=legs, limits=at_most("5 CNY", "hop"))
    assert "transit" in {one.travel_mode for one in activities(trip, kind="visit")}
    assert "airports" in trip.unmet[0]


def test_most_of_a_visit_is_not_given_up_for_a_limit_that_is_lost_anyway(plan, monkeypatch):
    monkeypatch.setitem(TRAINS, "fast", (9, 600, 500))
    monkeypatch.setitem(TRAINS, "slow", (8, 660, 300))
    trip = plan("Shanghai", origin="Shenzhen", days=2, fill=False, limits=at_most("40 CNY"))
    assert [one.passage.mode for one in activities(trip) if one.passage] == ["flight", "flight"]


def test_a_budget_is_not_kept_by_spending_the_whole_trip_on_trains(plan, monkeypatch):
    monkeypatch.setitem(TRAINS, "fast", (9, 560, 100))
    trip = plan("Shanghai", origin="Shenzhen", days=2, fill=False, budget="900 CNY")
    assert "flight" in {one.passage.mode for one in activities(trip) if one.passage}
