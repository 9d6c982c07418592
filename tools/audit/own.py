"""Checks an itinerary in our own format, which someone may have edited by hand."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from opening_hours import validate

from tools.audit.doubts import Doubt
from tools.audit.opening import opening_doubts
from tools.audit.shelf import Shelf
from tools.audit.stops import PlannedDay, Stop
from tools.domain.base import TripError
from tools.domain.guide import Guide
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.place import Eatery, Sight, Venue
from tools.domain.text import Text
from tools.export.saved import read_itinerary
from tools.files.written import Line
from tools.planning.checker import check
from tools.planning.schedule.hours import minute_of

_TRANSLATED = ("days", "beds", "ends", "hotel", "hours", "gaps", "zones", "city", "repeat", "wishes", "rhythm", "money")
_SAME_PLACE_KM = 0.2


def read_own(data: bytes | str) -> Itinerary | None:
    """The itinerary, if the file is in our format.

    Raises:
        TripError: It is, but damaged.
    """
    plan = read_itinerary(data.encode(errors="replace") if isinstance(data, str) else data)
    for activity in (activity for day in plan.itinerary for activity in day.activities) if plan else ():
        if activity.opening_hours is not None and not validate(activity.opening_hours):
            raise TripError("audit.own_bad_hours", name=activity.name, hours=activity.opening_hours)
    return plan


def own_days(plan: Itinerary) -> list[PlannedDay]:
    """The days with their named stops."""
    shelf = Shelf()
    days = []
    for number, day in enumerate(plan.itinerary, 1):
        planned = PlannedDay(number, day.date, None, [day.city], is_city_sure=True)
        for activity in day.activities:
            if activity.kind in ("visit", "meal") and activity.source != "estimate":
                planned.steps.append(_stop(activity, day, plan, shelf))
        days.append(planned)
    return days


def examine_own(plan: Itinerary, days: list[PlannedDay], today: datetime.date) -> list[Doubt]:
    """What the checker finds, with closing days judged by the day that a stop is listed under."""
    doubts = [doubt for day in days for doubt in opening_doubts(day, today)]
    # What is booked stands, whatever our hours say.
    doubts = [replace(one, is_fault=False) if one.stop and one.stop.line.is_booked else one for one in doubts]
    told = {(doubt.day.date, doubt.stop.said) for doubt in doubts if doubt.is_fault and doubt.day and doubt.stop}
    doubts += _renamed(plan, days)
    for fault in check(plan):
        day = next((day for day in days if day.date == fault.date), None)
        if fault.rule != "hours" or (fault.date, fault.name) not in told:
            stop = next((stop for stop in day.stops if stop.said == fault.name), None) if day else None
            key = f"own_{fault.rule}" if fault.rule in _TRANSLATED else "own_other"
            detail = fault.message[:1].upper() + fault.message[1:]
            doubts.append(Doubt(fault.rule, key, day, stop, {"name": fault.name, "detail": detail}))
    return sorted(doubts, key=lambda doubt: doubt.day.number if doubt.day else 0)


def _stop(activity: Activity, day: Day, plan: Itinerary, shelf: Shelf) -> Stop:
    city = day.city if activity.timezone == day.city.timezone else min(plan.route, key=activity.km_to)
    kind = Sight if activity.kind == "visit" else Eatery
    venue: Venue = kind(
        id=activity.place_id or activity.name_en,
        name=Text(en=activity.name_en, zh=activity.name, hant=activity.name)
        if plan.language != "en"
        else Text(en=activity.name),
        lat=activity.lat,
        lon=activity.lon,
        hours=activity.opening_hours,
        last_entry=min(max(activity.last_entry, 0), 240),
        source=activity.source,
    )
    named = next(filter(None, (index.named(activity.name) for index in shelf.of([city]))), None)
    if named and named.km_to(activity) > _SAME_PLACE_KM and not _is_in_guide(activity, plan, shelf):
        venue = named
    start = minute_of(activity.start)
    minutes = (activity.end - activity.start) // datetime.timedelta(minutes=1)
    return Stop(
        activity.name, venue, Guide(city=city), start, start + minutes, Line(activity.name, is_booked=activity.firm)
    )


def _is_in_guide(activity: Activity, plan: Itinerary, shelf: Shelf) -> bool:
    named = (index.named(activity.name) for index in shelf.of(plan.route))
    return activity.source != "guide" or any(venue and venue.id == activity.place_id for venue in named)


def _renamed(plan: Itinerary, days: list[PlannedDay]) -> Iterator[Doubt]:
    """A name typed over another stop's keeps that stop's position, hours and price."""
    for day, planned in zip(plan.itinerary, days, strict=True):
        for stop in planned.stops:
            if all(stop.venue.km_to(a) > _SAME_PLACE_KM for a in day.activities if a.name == stop.said):
                yield Doubt("edited", "own_renamed", planned, stop)
