"""Our own itineraries, as exported and as edited by hand."""

import json
from datetime import date

import pytest

from tests.trips import shared_plan
from tools.audit import audit, fix
from tools.domain.request import Wishes
from tools.export.ics import itinerary_calendar
from tools.export.kml import itinerary_kml
from tools.export.markdown import itinerary_markdown
from tools.export.saved import itinerary_json
from tools.export.sheet import itinerary_csv
from tools.export.text import itinerary_text
from tools.planning.checker import check

MONDAY = date(2027, 4, 12)


@pytest.mark.parametrize(
    ("language", "wishes"),
    [
        ("en", Wishes(destinations=("Paris",), days=5, pace="packed")),
        ("zh-Hans", Wishes(destinations=("Beijing", "Xi'an"), days=6, origin="Shanghai")),
        ("zh-Hant", Wishes(destinations=("Tokyo", "Kyoto"), days=6, origin="San Francisco")),
    ],
)
async def test_own_itinerary_has_no_faults_in_any_export(language, wishes):
    plan = await shared_plan(wishes.model_copy(update={"start_date": MONDAY}), language)
    named = [
        sum(stop.kind in ("visit", "meal") and stop.source != "estimate" for stop in day.activities)
        for day in plan.itinerary
    ]
    for export in (
        itinerary_json,
        itinerary_csv,
        itinerary_markdown,
        itinerary_text,
        itinerary_calendar,
        itinerary_kml,
    ):
        report = await audit(export(plan).encode())
        assert report.faults == (), export.__name__
        assert not [remark for remark in report.unchecked if remark.rule == "unknown"], export.__name__
        assert report.language == language
        # A map has no pin on a day that is all travel, nor a calendar an event on the day after a night flight.
        dates = (
            plan.request.dates if export not in (itinerary_kml, itinerary_calendar) else [d.date for d in report.days]
        )
        counts = {day.date: len(day.places) for day in report.days}
        assert [counts.get(date, 0) for date in plan.request.dates] == named, export.__name__
        assert [day.date for day in report.days] == dates


@pytest.fixture
async def saved():
    plan = await shared_plan(Wishes(destinations=("Paris",), days=3, start_date=MONDAY, must_see=("Louvre",)))
    return json.loads(itinerary_json(plan))


def move_louvre_to_tuesday(saved):
    day = next(day for day in saved["itinerary"] if any(a["name"] == "Louvre Museum" for a in day["activities"]))
    louvre = next(activity for activity in day["activities"] if activity["name"] == "Louvre Museum")
    day["activities"].remove(louvre)
    saved["itinerary"][1]["activities"].insert(0, louvre)
    return json.dumps(saved)


async def test_visit_moved_by_hand_to_a_closed_day_is_caught_in_the_travellers_language(saved):
    report = await audit(move_louvre_to_tuesday(saved), language="zh-Hans")
    closed = next(fault for fault in report.faults if fault.rule == "closed")
    assert (closed.date, closed.name) == (date(2027, 4, 13), "Louvre Museum")
    assert all("。" in fault.message for fault in report.faults)


async def test_name_typed_over_another_stop_is_checked_as_the_new_place(saved):
    visit = next(activity for activity in saved["itinerary"][0]["activities"] if activity["kind"] == "visit")
    visit["name"] = "Picasso Museum"
    assert {"closed", "edited"} <= {fault.rule for fault in (await audit(json.dumps(saved))).faults}


async def test_edited_itinerary_is_mended_as_the_same_trip(saved):
    mended = await fix(move_louvre_to_tuesday(saved))
    assert not check(mended.plan)
    assert (mended.plan.trip_id, mended.plan.revision) == (saved["trip_id"], 2)
    assert any(change.startswith("Moved Louvre Museum from Tue 13 Apr") for change in mended.changes)


async def test_sound_itinerary_comes_back_from_mending_unchanged(saved):
    assert json.loads(itinerary_json((await fix(json.dumps(saved))).plan)) == saved
