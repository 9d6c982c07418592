"""Calendars (RFC 5545): a trip's own, or the events that an airline or a hotel sends."""

import datetime
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from zoneinfo import ZoneInfo

from tools.atlas.airports import airfield
from tools.domain.base import TripError
from tools.domain.geo import Point
from tools.files.labels import DayLabel
from tools.files.lines import with_booking
from tools.files.terminals import airports_in, city_of_terminal
from tools.files.words import LONGEST_LINE, WORDS, plain_line
from tools.files.written import Line, Written
from tools.language.times import DAY
from tools.language.vocabulary import searchable

Zones = Callable[[datetime.date], ZoneInfo | None]
"""The zone that the traveller is in on a date, as far as it is known."""

MAX_EVENTS = 1500
# Before a folded line a space is part of the value.
_TRAILING_SPACE = re.compile(r"(?<![ \t])[ \t]+(?=\n[^ \t])")
# A calendar may hold other years' events too; a gap this long ends a trip.
_GAP_DAYS = 30


def read_calendar(text: str, written: Written, today: datetime.date, zones: Zones) -> None:
    """Add the events. Of a calendar that runs on for months, the trip is the next run of them.

    Raises:
        TripError: The calendar is damaged or too long.
    """
    from icalendar import Calendar

    if text.upper().count("BEGIN:VEVENT") > MAX_EVENTS:
        raise TripError("file.too_many_events", limit=MAX_EVENTS)
    try:
        calendars: Any = Calendar.from_ical(_TRAILING_SPACE.sub("", text.strip()).encode(), multiple=True)
        events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
        lines = [found for event in events if (found := _read_event(event, written, zones))]
    except (ValueError, KeyError, AttributeError, TypeError, OverflowError) as error:
        raise TripError("file.syntax", format="iCalendar", problem=str(error)[:80]) from None
    if not calendars:
        raise TripError("file.syntax", format="iCalendar", problem="END:VCALENDAR")
    written.preamble += [plain_line(str(calendar.get("x-wr-calname", ""))) for calendar in calendars]
    lines.sort(key=lambda pair: (pair[0], pair[1].start or 0))
    trip = _trip_dates(sorted({date for date, _ in lines}), today)
    account = written.begin()
    for date, line in lines:
        if date in trip:
            account.open(DayLabel.on(date)).lines.append(line)
        else:
            written.skip("event", f"{date} {line.text}")
    if lines and all(line.role != "stop" or line.is_booked for _, line in lines):
        written.kind = "bookings"


def _read_event(event: Any, written: Written, zones: Zones) -> tuple[datetime.date, Line] | None:
    name, place, notes = (
        plain_line(str(event.get(key, "")))[:LONGEST_LINE] for key in ("summary", "location", "description")
    )
    start = event.decoded("dtstart") if "dtstart" in event else None
    if str(event.get("status", "")).upper() == "CANCELLED":
        written.skip("cancelled", name)
        return None
    is_all_day = not isinstance(start, datetime.datetime)
    takes_no_time = is_all_day or str(event.get("transp", "")).upper() == "TRANSPARENT"
    is_reminder = takes_no_time and WORDS.pattern("reminder").match(searchable(name))
    if start is None or "rrule" in event or is_reminder:
        written.skip("event", name)
        return None
    end = event.decoded("dtend") if "dtend" in event else start + event.decoded("duration", datetime.timedelta())
    line = with_booking(Line(name or place, setting=place, notes=notes, point=_point(event)))
    plain, airports = searchable(name), airports_in(f"{name} {place}")
    if WORDS.pattern("vehicles").search(plain) or len(airports) > 1:
        is_held = str(event.get("status", "")).upper() != "TENTATIVE"
        line = replace(line, role="journey", is_booked=line.is_booked or is_held, setting="")
    elif (end - start).total_seconds() > 12 * 3600 and WORDS.pattern("staying").search(searchable(f"{name} {place}")):
        nights = max(1, (_date(end) - _date(start)).days)
        stay = WORDS.pattern("stay_lead", r"^{} ?:? ?").sub("", name)
        return _date(start), replace(line, text=stay, role="bed", nights=nights, is_booked=True)
    if is_all_day:
        return start, line
    fields = [field for code in airports if line.role == "journey" and (field := airfield(code))]
    named = [ZoneInfo(field.timezone) for field in fields]
    if not named and (city := city_of_terminal(place) if line.role == "journey" else None):
        named = [city.zone]
    leaves, arrives = named[:1] if len(named) > 1 or airports_in(place) or not airports else [], named[1:][-1:]
    start = _local(start, next(iter(leaves), None) or zones(start.date()), written)
    end = _local(end, next(iter(arrives or named), None) or zones(start.date()), written)
    ends = end.hour * 60 + end.minute + DAY * (end.date() - start.date()).days
    is_timed = end != start and 0 <= ends < 2 * DAY
    return start.date(), replace(line, start=start.hour * 60 + start.minute, end=ends if is_timed else None)


def _local(instant: datetime.datetime, zone: ZoneInfo | None, written: Written) -> datetime.datetime:
    """A time in UTC, as the clocks show it where the traveller is."""
    if instant.tzinfo is None:
        return instant
    if re.fullmatch(r"(?:Etc/)?(?:UTC|GMT|Z)", str(instant.tzinfo)):
        written.has_utc = True
        return instant.astimezone(zone) if zone else instant
    return instant


def _date(moment: datetime.date) -> datetime.date:
    return moment.date() if isinstance(moment, datetime.datetime) else moment


def _point(event: Any) -> Point | None:
    geo = event.get("geo")
    return Point(lat=geo.latitude, lon=geo.longitude) if hasattr(geo, "latitude") else None


def _trip_dates(dates: list[datetime.date], today: datetime.date) -> list[datetime.date]:
    runs: list[list[datetime.date]] = []
    for date in dates:
        if runs and (date - runs[-1][-1]).days <= _GAP_DAYS:
            runs[-1].append(date)
        else:
            runs.append([date])
    return max([run for run in runs if run[-1] >= today] or runs, key=len, default=[])
