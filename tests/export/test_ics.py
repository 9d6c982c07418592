"""Calendars are read back with vobject, and their times with dateutil from the file's own VTIMEZONEs alone."""

import io
from datetime import UTC, datetime, time, timedelta

import pytest
import vobject
from dateutil.tz import tzical

from tools.domain.request import Edit, Revision
from tools.export.files import render
from tools.trip import revise_trip


def events(plan):
    return vobject.readOne(render(plan, "calendar").data.decode()).vevent_list


def timed(plan):
    """Each timed event's start and end, as (instant, zone name)."""
    text = render(plan, "calendar").data.decode()
    zones = tzical(io.StringIO(text))

    def read(line):
        zone = line.params.get("TZID", [None])[0]
        local = datetime.fromisoformat(line.value)
        return (local.replace(tzinfo=zones.get(zone)) if zone else local).astimezone(UTC), zone

    raw = vobject.readOne(text, transform=False).vevent_list
    return [(read(e.dtstart), read(e.contents.get("dtend", [e.dtstart])[0])) for e in raw if "T" in e.dtstart.value]


def scheduled(plan):
    stops = [a for day in plan.itinerary for a in day.activities]
    return [a for a in stops if (a.kind != "free" or a.role == "rest") and a.step != "night"]


def uid_of(plan, name):
    [uid] = [event.uid.value for event in events(plan) if event.summary.value == name]
    return uid


async def test_tokyo_to_san_francisco_keeps_every_instant_across_the_clock_change(trip):
    plan = await trip("pacific")
    activities, read = scheduled(plan), timed(plan)
    assert {a.start.utcoffset() / timedelta(hours=1) for a in activities} == {9, -8, -7}
    expected = [(a.start.astimezone(UTC), a.end.astimezone(UTC)) for a in activities]
    assert [(start, end) for (start, _), (end, _) in read] == expected
    assert [zone for _, zone in read[0]] == ["Asia/Tokyo", "America/Los_Angeles"]
    assert [zone for _, zone in read[-1]] == ["America/Los_Angeles", "Asia/Tokyo"]


@pytest.mark.parametrize(
    ("zone", "change"),
    [
        ("America/Los_Angeles", "2027-03-14T10:00Z"),
        ("America/Los_Angeles", "2027-11-07T09:00Z"),
        ("Europe/Dublin", "2027-10-31T01:00Z"),
        ("Australia/Lord_Howe", "2027-04-03T15:00Z"),
        ("Australia/Sydney", "2027-10-02T16:00Z"),
    ],
)
@pytest.mark.parametrize("minutes", [-70, -10, 10, 70])
def test_times_beside_a_clock_change_are_exact(plan, visits, zone, change, minutes):
    start = datetime.fromisoformat(change) + timedelta(minutes=minutes)
    visit = visits(plan)[0].model_copy(update={"start": start, "end": start + timedelta(hours=1), "timezone": zone})
    day = plan.itinerary[0].model_copy(update={"date": start.date(), "activities": (visit,)})
    [((begins, _), (ends, _))] = timed(plan.model_copy(update={"itinerary": (day,)}))
    assert (begins, ends) == (visit.start, visit.end)


async def test_revision_updates_events_rather_than_doubling_them(trip, visits):
    plan = await trip("paris")
    later = await revise_trip(plan, Revision(edits=(Edit(action="shift_dates", count=7), Edit(action="other_hotel"))))
    kept = {a.name for a in visits(plan)} & {a.name for a in visits(later)}
    assert kept
    assert all(uid_of(plan, name) == uid_of(later, name) for name in kept)
    assert later.lodgings[0].name != plan.lodgings[0].name
    assert uid_of(plan, f"退房：{plan.lodgings[0].name}") == uid_of(later, f"退房：{later.lodgings[0].name}")
    assert [{e.sequence.value for e in events(one)} for one in (plan, later)] == [{"0"}, {"1"}]


def test_ids_are_unique_within_a_trip_and_between_trips(plan, altered):
    repeats = altered(plan, lambda _: {"place_id": "same"})
    uids = [event.uid.value for one in (repeats, plan.model_copy(update={"trip_id": "b"})) for event in events(one)]
    assert len(uids) == len(set(uids))


async def test_each_booking_has_an_alarm_on_the_morning_it_is_due(trip):
    plan = await trip("paris")
    reminders = [event for event in events(plan) if "valarm" in event.contents and "開售" not in event.summary.value]
    assert plan.book_ahead
    for booking, event in zip(plan.book_ahead, reminders, strict=True):
        assert booking.name in event.summary.value
        rings = datetime.combine(event.dtstart.value, time()) + event.valarm.trigger.value
        assert rings == datetime.combine(booking.book_by, time(9))


def test_suggested_departure_is_tentative(plan):
    assert events(plan)[0].status.value == "TENTATIVE"


async def test_lines_are_folded_between_characters(trip):
    lines = render(await trip("beijing"), "calendar").data.split(b"\r\n")
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in lines)
