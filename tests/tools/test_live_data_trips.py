"""Whole trips planned with the services on loopback."""

import datetime
import logging
from types import SimpleNamespace

import pytest

from evals import synthetic
from evals.loopback import Answer
from evals.synthetic import KEYS
from tools.domain.base import TripError
from tools.domain.request import Wishes
from tools.language.words import explain
from tools.planning.checker import check
from tools.sources.commons import find_photos
from tools.trip import plan_trip

START = datetime.date(2026, 12, 9)
# Between them these reach every service: a city with no guide, a named place, an address, dates across the horizon.
EVERYTHING = Wishes(
    origin="London",
    destinations=("Boise",),
    start_date=datetime.date(2026, 12, 16),
    days=2,
    must_see=("12 Zzyzx Street",),
)
ON_THE_WAY = ("motis", "valhalla")
ECHO = {"error": {"message": " ".join(KEYS.values())}}
EMPTY = {
    "wikivoyage": {"query": {"pages": []}},
    "wikidata": {"entities": {}},
    "wikipedia": {"query": {"geosearch": []}},
    "commons": {"query": {"pages": []}},
    "valhalla": {"sources_to_targets": []},
    "motis": {"itineraries": []},
    "photon": {"features": []},
    "open_meteo": {"daily": {"time": []}},
    "open_meteo_archive": {"daily": {"time": []}},
    "frankfurter": [],
    "google_places": {},
    "google_routes": {},
    "google_maps": {"status": "ZERO_RESULTS", "results": []},
    "serpapi": {"error": "Google hasn't returned any results for this query."},
}
FAULTS = {
    "401": Answer(ECHO, status=401),
    "429": Answer(ECHO, status=429),
    "500": Answer(ECHO, status=500),
    "hang": Answer(delay=60),
    "malformed": Answer(b'{"half": ["' + " ".join(KEYS.values()).encode()),
}


def activities(plan, *kinds):
    return [activity for day in plan.itinerary for activity in day.activities if not kinds or activity.kind in kinds]


async def test_the_real_roppongi_page_becomes_a_checked_day(roppongi):
    plan = await plan_trip(Wishes(destinations=("Roppongi",), start_date=START, days=1))
    assert check(plan) == []
    visits = activities(plan, "visit")
    assert len(visits) >= 3
    assert {activity.source for activity in visits + activities(plan, "meal")} == {"Wikivoyage"}
    assert any(visit.opening_hours for visit in visits)
    assert any("CC BY-SA" in credit for credit in plan.credits)


@pytest.mark.parametrize("fault", [*FAULTS, "empty"])
@pytest.mark.parametrize("service", [name for name in synthetic.RESPONDERS if name not in (*ON_THE_WAY, "commons")])
async def test_any_source_failing_in_any_way_still_ends_in_a_checked_plan(
    keyed, boise, service, fault, monkeypatch, caplog, capsys, tmp_path
):
    caplog.set_level(logging.DEBUG)
    if fault == "hang":
        monkeypatch.setenv("TRIP_TIMEOUT", "2")
    if service != "google_places":
        # Google would find the address by name, and the geocoders would go unasked.
        survey = synthetic.RESPONDERS["google_places"]
        keyed.responders["google_places"] = lambda call: survey(call) if " in " in call.body["textQuery"] else {}
    keyed.answer(service, FAULTS.get(fault, EMPTY[service]))
    plan = await plan_trip(EVERYTHING)
    assert keyed.calls_to(service)
    assert check(plan) == []
    if fault != "empty":
        name = {"google_maps": "Google", "google_places": "Google", "google_routes": "Google"}.get(service, service[:4])
        assert any(name.lower() in line.lower() for line in plan.warnings + plan.assumptions)
    cached = "".join(path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.json"))
    everything = plan.model_dump_json() + caplog.text + "".join(capsys.readouterr()) + cached
    assert not any(key in everything for key in KEYS.values())


@pytest.mark.parametrize("fault", [*FAULTS, "empty"])
@pytest.mark.parametrize("service", ON_THE_WAY)
async def test_a_failing_journey_planner_leaves_a_checked_plan_on_estimates(timetabled, service, fault, monkeypatch):
    if fault == "hang":
        monkeypatch.setenv("TRIP_TIMEOUT", "1")
    timetabled.answer(service, FAULTS.get(fault, EMPTY[service]))
    plan = await plan_trip(Wishes(origin="Florence", destinations=("Rome",), start_date=START, days=2))
    assert timetabled.calls_to(service)
    assert check(plan) == []
    assert not any(service in (one.source.lower(), one.travel_source.lower()) for one in activities(plan))
    told = "timetable has nothing" if (service, fault) == ("motis", "empty") else service
    assert any(told in line.lower() for line in plan.warnings + plan.assumptions)


@pytest.mark.parametrize("fault", [*FAULTS, "empty"])
@pytest.mark.parametrize("service", ["wikipedia", "commons"])
async def test_photos_are_done_without_when_their_sources_fail(web, service, fault, monkeypatch):
    if fault == "hang":
        monkeypatch.setenv("TRIP_TIMEOUT", "0.5")
    web.responders["wikipedia"] = synthetic.wikipedia({"Louvre": (48.8606, 2.3376)})
    web.answer(service, FAULTS.get(fault, EMPTY[service]))
    louvre = SimpleNamespace(place_id="paris/louvre", name_en="Louvre", city="Paris, FR", lat=48.8606, lon=2.3376)
    assert await find_photos([louvre]) == {}
    assert web.calls_to(service)


@pytest.mark.parametrize("fault", [*FAULTS, "empty"])
async def test_with_every_source_failing_a_guide_city_is_planned_and_another_gets_a_message(keyed, fault, monkeypatch):
    monkeypatch.setenv("TRIP_TIMEOUT", "0.5")
    for service in synthetic.RESPONDERS:
        keyed.answer(service, FAULTS.get(fault, EMPTY[service]))
    assert check(await plan_trip(Wishes(origin="London", destinations=("Rome",), start_date=START, days=2))) == []
    with pytest.raises(TripError) as caught:
        await plan_trip(EVERYTHING)
    message = explain(caught.value, "en")
    assert "Boise" in message
    assert not any(key in message for key in KEYS.values())


async def test_each_wrong_key_is_reported_once(keyed):
    for service in synthetic.KEYED:
        keyed.answer(service, FAULTS["401"])
    plan = await plan_trip(
        Wishes(origin="London", destinations=("Paris", "Rome"), start_date=START, days=5, fill=False)
    )
    assert [plan.model_dump_json(exclude={"asides"}).count(setting) for setting in KEYS] == [1, 1]


@pytest.mark.parametrize("pace", ["moderate", "packed"])
async def test_a_week_in_three_cities_keeps_to_the_budget_and_off_the_disk(keyed, tmp_path, pace):
    names = tuple(f"Zzyzx hall {letter}" for letter in "abcdef")
    cities = ("Paris", "Rome", "Lisbon")
    plan = await plan_trip(
        Wishes(origin="London", destinations=cities, start_date=START, days=7, pace=pace, suggestions=names)
    )
    assert check(plan) == []
    assert 0 < len(keyed.calls_to("google_routes")) <= 80
    assert 0 < len(keyed.calls_to("google_places")) <= 25
    flights = [leg for leg in activities(plan, "transport") if leg.passage.mode == "flight"]
    assert len(keyed.calls_to("serpapi")) == len(flights) + len(plan.lodgings)
    assert {(flight.source, len(flight.passage.alternatives)) for flight in flights} == {("SerpApi", 2)}
    assert all(len(lodging.alternatives) == 2 and lodging.site for lodging in plan.lodgings)
    assert "Google Maps" in plan.credits
    assert not any("Synthetic" in path.read_text(encoding="utf-8") for path in tmp_path.rglob("*.json"))


async def test_a_day_is_repaired_when_googles_times_are_longer(keyed):
    keyed.answer("google_routes", {"routes": [{"duration": "4200s", "distanceMeters": 5000}]})
    plan = await plan_trip(Wishes(destinations=("Rome",), start_date=START, days=2))
    assert check(plan) == []
    confirmed = [activity for activity in activities(plan) if activity.travel_source == "Google Maps"]
    assert confirmed
    assert all(activity.travel_minutes >= 70 for activity in confirmed)
