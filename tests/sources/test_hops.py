"""Hops confirmed without a key: streets from Valhalla and lines from MOTIS."""

import datetime
from itertools import pairwise

import pytest

from evals.synthetic import motis_ride
from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.domain.request import Revision, Wishes
from tools.language.datafile import read_yaml
from tools.planning.checker import check
from tools.sources.hops import Patience, confirm_hops
from tools.sources.valhalla import CREDIT, time_hops
from tools.trains import search_trains
from tools.trip import plan_trip, revise_trip

NOON = datetime.datetime(2026, 12, 9, 12, tzinfo=datetime.UTC)
LOUVRE = Point(lat=48.8606, lon=2.3376)


def hop(mode, km, start=LOUVRE, country="FR"):
    end = Point(lat=start.lat + km / 111, lon=start.lon)
    return HopQuery(start=start, end=end, mode=mode, depart=NOON, country=country)


async def test_walks_are_read_from_the_recorded_matrix(web, spec):
    recorded = spec("valhalla/rhodes_matrix.json")
    web.answer("valhalla", recorded)
    a, b, c = (Point(**point) for point in recorded["sources"])
    pairs = [(a, a), (b, b), (c, c), (a, b), (c, a)]
    asks = [HopQuery(start=start, end=end, mode="walk", depart=NOON, country="GR") for start, end in pairs]
    hops = await time_hops(asks)
    assert [(one.minutes, one.km) for one in hops[3:]] == [(5, 0.3), (9, 0.7)]


async def test_the_request_is_in_the_spec(web, shared):
    schemas = read_yaml(shared / "services/specs/valhalla/openapi.yaml")["components"]["schemas"]
    await confirm_hops([hop("walk", 1)])
    (call,) = web.calls
    fields = {*schemas["BaseRequest"]["properties"], *schemas["MatrixRequest"]["allOf"][1]["properties"]}
    assert call.body.keys() <= fields
    assert call.body["costing"] in schemas["CostingType"]["enum"]
    assert all(
        option in str([schemas["PedestrianCostingOptions"], schemas["BaseCostingOptions"]])
        for option in call.body["costing_options"]["pedestrian"]
    )
    assert call.headers["x-client-id"] == "trip-agent"


async def test_one_request_serves_a_citys_hops_of_one_mode(web):
    rome = Point(lat=41.9, lon=12.5)
    asks = [hop("walk", 0.5), hop("walk", 1, rome), hop("walk", 1), hop("taxi", 10), hop("transit", 5)]
    found = await confirm_hops(asks)
    assert [one and one.minutes for one in found.hops] == [9, 18, 18, 36, None]
    assert len(web.calls) == 3
    assert "OpenStreetMap" in found.credits[0]


async def test_no_route_leaves_the_estimate(web):
    web.answer("valhalla", {"sources_to_targets": [[{"time": None, "distance": None}]]})
    found = await confirm_hops([hop("walk", 1)])
    assert (found.hops, found.credits) == ((None,), ())


def stop_to_stop(mode, count):
    """Hops that follow one another, each 200 m longer than the last."""
    stops = [Point(lat=LOUVRE.lat + n * (n + 1) / 10 / 111, lon=LOUVRE.lon) for n in range(count + 1)]
    return [HopQuery(start=a, end=b, mode=mode, depart=NOON, country="FR") for a, b in pairwise(stops)]


def sizes(web):
    return [(len(call.body["sources"]), len(call.body["targets"])) for call in web.calls]


@pytest.mark.parametrize(("mode", "expected"), [("walk", [(10, 10)]), ("taxi", [(9, 9), (10, 10)])])
async def test_a_hundred_cells_hold_nineteen_walks_in_a_row_or_ten_drives(web, mode, expected):
    asks = stop_to_stop(mode, 19)
    found = await confirm_hops(asks)
    assert sorted(sizes(web)) == expected
    assert [one.km for one in found.hops] == pytest.approx([1.3 * ask.start.km_to(ask.end) for ask in asks], abs=0.06)


async def test_a_matrix_has_at_most_twenty_points_a_side(web):
    found = await confirm_hops([hop("taxi", 2 + number / 50) for number in range(25)])
    assert sizes(web) == [(1, 20), (1, 5)]
    assert all(found.hops)


async def test_a_walk_is_timed_in_its_own_direction_where_there_is_room(web):
    up = hop("walk", 0.5)
    down = up.model_copy(update={"start": up.end, "end": up.start})
    cells = [[{"time": seconds, "distance": 0.6} for seconds in row] for row in ((900, 0), (0, 480))]
    web.answer("valhalla", {"sources_to_targets": cells})
    assert [one.minutes for one in (await confirm_hops([up, down])).hops] == [15, 8]


async def test_a_very_long_drive_is_not_asked_about(web):
    found = await confirm_hops([hop("taxi", 120), hop("taxi", 40)])
    assert [bool(one) for one in found.hops] == [False, True]
    assert sizes(web) == [(1, 1)]


async def test_patience_goes_to_the_most_minutes_and_then_runs_out(web):
    patience, rome = Patience(matrices=1), Point(lat=41.9, lon=12.5)
    asks = [hop("walk", 0.2), hop("walk", 0.3), hop("walk", 1.2, rome), hop("taxi", 2)]
    assert [bool(one) for one in (await confirm_hops(asks, patience)).hops] == [False, False, True, False]
    assert not any((await confirm_hops(asks[:2], patience)).hops)
    assert len(web.calls) == 1


async def test_a_walk_at_a_boats_speed_leaves_the_estimate(web):
    web.answer("valhalla", {"sources_to_targets": [[{"time": 600, "distance": 1.4}]]})
    walk, taxi = (await confirm_hops([hop("walk", 1), hop("taxi", 1)])).hops
    assert (walk, taxi.km) == (None, 1.4)


async def test_a_day_is_repaired_when_the_walks_are_longer(web):
    web.responders["valhalla"] = lambda call: {
        "sources_to_targets": [[{"time": 1500, "distance": 1.2}] * len(call.body["targets"])]
        * len(call.body["sources"])
    }
    plan = await plan_trip(Wishes(destinations=("Rome",), start_date=NOON.date(), days=2))
    walks = [one for day in plan.itinerary for one in day.activities if one.travel_source == "Valhalla"]
    assert check(plan) == []
    assert walks
    assert all(one.travel_minutes >= 25 for one in walks)
    assert len(web.calls_to("valhalla")) <= 4


async def test_walks_already_made_keep_their_credit_and_are_not_asked_about_again(web, monkeypatch, tmp_path):
    plan = await plan_trip(Wishes(destinations=("Rome",), start_date=NOON.date(), days=1))
    monkeypatch.setenv("TRIP_NOW", plan.itinerary[0].activities[-1].end.isoformat())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "another"))
    web.calls.clear()
    revised = await revise_trip(plan, Revision(wishes=Wishes(interests=("art",))))
    assert not web.calls_to("valhalla")
    assert "Valhalla" in {one.travel_source for one in revised.itinerary[0].activities}
    assert CREDIT in revised.credits


async def test_a_longer_ride_gets_its_lines_and_its_wait(timetabled):
    long = hop("transit", 6)
    later = NOON + datetime.timedelta(minutes=4)
    itinerary = motis_ride("U2", long.start, long.end, later, 20, mode="SUBWAY")
    itinerary["legs"] += motis_ride("M10", long.end, long.end, later, 0, mode="TRAM")["legs"]
    timetabled.answer("motis", {"itineraries": [itinerary]})
    short, found = (await confirm_hops([hop("transit", 1.5), long])).hops
    assert (short, found.lines, found.minutes) == (None, "U2 → M10", 24)


async def test_a_ride_may_be_a_monorail_and_a_repeated_timetable_is_said_to_be(timetabled):
    ask = hop("transit", 6)
    ride = motis_ride(
        "Monorail", ask.start, ask.end, NOON, 20, mode="OTHER", loopedCalendarSince="2026-11-01T00:00:00Z"
    )
    timetabled.answer("motis", {"itineraries": [ride]})
    found = await confirm_hops([ask])
    assert "OTHER" in timetabled.calls[0].params["transitModes"].split(",")
    assert found.hops[0].lines == "Monorail"
    assert "not out yet" in found.notes[0].en


@pytest.mark.parametrize(("walk_minutes", "lines"), [(45, None), (55, "7")])
async def test_a_ride_slower_than_the_walk_is_not_named(timetabled, walk_minutes, lines):
    ask = hop("transit", 2.5)
    ride = motis_ride("7", ask.start, ask.end, NOON, 50)
    timetabled.answer("motis", {"itineraries": [ride], "direct": [{"duration": 60 * walk_minutes}]})
    (found,) = (await confirm_hops([ask])).hops
    assert int(timetabled.calls[0].params["maxDirectTime"]) >= 60 * walk_minutes
    assert (found and found.lines) == lines


async def test_a_ride_hours_later_or_absurdly_slow_is_not_believed(timetabled):
    ask = hop("transit", 4)
    rides = [(NOON + datetime.timedelta(hours=3), 10), (NOON, 150)]
    timetabled.answer("motis", {"itineraries": [motis_ride("7", ask.start, ask.end, *ride) for ride in rides]})
    assert (await confirm_hops([ask])).hops == (None,)


async def test_hops_keep_to_the_rate_limit_and_leave_room_for_trains(timetabled):
    for batch in range(2):
        found = await confirm_hops([hop("transit", 3 + batch + number / 50) for number in range(30)])
        assert found.notes == ()
    assert len(timetabled.calls) == 14
    assert (await search_trains("Paris", "Lyon", NOON.date())).options[0].number


async def test_what_google_does_not_cover_goes_to_the_open_services(keyed, timetabled):
    found = await confirm_hops([hop("walk", 1), hop("transit", 5, country="JP"), hop("walk", 0.7, country="KR")])
    assert [one.source for one in found.hops] == ["Google Maps", "MOTIS", "Valhalla"]
    assert not any("estimates" in note.en for note in found.notes)
