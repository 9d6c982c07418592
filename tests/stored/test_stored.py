"""What users have stored opens whole in every later release. The files here are never regenerated."""

import json
from pathlib import Path

import pytest

from tools.domain.request import Edit, Revision
from tools.export.files import FORMATS, render
from tools.export.saved import read_itinerary
from tools.planning.revise.changes import changed_days
from tools.trip import revise_trip

FOLDER = Path(__file__).parent
FORMAT_1 = (FOLDER / "itinerary-format-1.json").read_bytes()


def holds(now, stored):
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def test_a_format_1_itinerary_opens_whole_and_exports():
    plan = read_itinerary(FORMAT_1)
    assert holds(plan.model_dump(mode="json"), json.loads(FORMAT_1))
    assert all(render(plan, name).data for name in FORMATS)


async def test_a_format_1_itinerary_can_be_revised():
    plan = read_itinerary(FORMAT_1)
    revised = await revise_trip(plan, Revision(edits=[Edit(action="lighten", day="2")]))
    assert (revised.trip_id, revised.revision) == (plan.trip_id, plan.revision + 1)


def visits(day):
    return [activity for activity in day.activities if activity.kind == "visit"]


@pytest.mark.parametrize("name", ["three-cities", "booked"])
async def test_a_trip_through_several_cities_keeps_its_route_and_its_other_sights(name):
    plan = read_itinerary((FOLDER / f"{name}-format-1.json").read_bytes())
    dropped = visits(plan.itinerary[3])[-1].name
    revised = await revise_trip(plan, Revision(edits=[Edit(action="drop", place=dropped)]))
    before, after = ({visit.name for day in one.itinerary for visit in visits(day)} for one in (plan, revised))
    assert [(bed.city, bed.check_in) for bed in revised.lodgings] == [(bed.city, bed.check_in) for bed in plan.lodgings]
    assert (before - after, revised.unmet) == ({dropped}, ())


async def test_a_stored_booking_holds_through_a_mishap(monkeypatch):
    plan = read_itinerary((FOLDER / "booked-format-1.json").read_bytes())
    monkeypatch.setenv("TRIP_NOW", "2027-05-12T09:00:00+09:00")
    revised = await revise_trip(plan, Revision(today={"overslept": True, "tired": True}))
    booked = [(visit.name, visit.start.hour) for visit in visits(revised.itinerary[2]) if visit.firm]
    assert booked == [("teamLab Planets", 10)]


async def test_a_journey_keeps_the_length_that_an_older_table_gave_it():
    plan = read_itinerary((FOLDER / "rail-format-1.json").read_bytes())
    first = await revise_trip(plan, Revision(edits=[Edit(action="lighten", day="2")]))
    second = await revise_trip(first, Revision(edits=[Edit(action="fill", day="2")]))
    assert journeys(second) == journeys(plan)
    assert second.itinerary[0] not in changed_days(plan, second)


def journeys(plan):
    return [(one.start, one.end) for day in plan.itinerary for one in day.activities if one.passage]
