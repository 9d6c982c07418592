"""The plan as an iCalendar file (RFC 5545)."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta
from hashlib import sha256
from itertools import pairwise
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event, Timezone, TimezoneDaylight, TimezoneStandard, vText

from tools.domain.itinerary import Activity, Itinerary, Reservation
from tools.domain.text import Language
from tools.export.directions import place_link
from tools.export.plain import joined, plain
from tools.export.stamp import stamp, trip_key
from tools.export.stops import from_google
from tools.export.wording import (
    facts,
    hop_line,
    local_name,
    marks,
    particulars,
    private,
    spares_line,
    titled,
)
from tools.language.words import say
from tools.settings import Settings
from tools.underway.checklist import sales_line
from tools.underway.holdings import holder_of, is_booked, open_reservations

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_REMINDER_HOUR = timedelta(hours=9)
_NOTICE = timedelta(minutes=15)
# Clocks change on the hour, the half hour or (in the Chatham Islands) the quarter.
_TICK, _TICKS_A_DAY = timedelta(minutes=15), 96


def itinerary_calendar(plan: Itinerary) -> str:
    """An event for each stop and journey, and a reminder on the day by which each booking must be made."""
    calendar, now, seen = Calendar(), Settings().now().astimezone(UTC), Counter[str]()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//trip-agent//trip-agent//EN")
    calendar.add("x-trip", stamp(plan))
    calendar.add("method", "PUBLISH")
    calendar.add("x-wr-calname", plain(plan.title))
    if about := _description(spares_line(plan), *plan.owed_credits):
        calendar.add("x-wr-caldesc", vText(about))
    for zone in _zones(plan):
        calendar.add_component(_timezone(ZoneInfo(zone), plan.itinerary[0].date, plan.itinerary[-1].date))
    for identity, event in _events(plan):
        seen[identity] += 1
        digest = sha256(f"{identity}/{seen[identity]}".encode()).hexdigest()[:16]
        event.add("uid", f"{trip_key(plan)}-{digest}@trip-agent")
        event.add("sequence", max(0, plan.revision - 1))
        event.add("dtstamp", now)
        calendar.add_component(event)
    return str(calendar.to_ical(), "utf-8")


def _events(plan: Itinerary) -> Iterator[tuple[str, Event]]:
    places = {}
    for number, day in enumerate(plan.itinerary, 1):
        for activity in day.activities:
            if _is_an_event(activity):
                places[day.date, activity.name] = identity = _identity(activity, number)
                yield identity, _event(activity, plan)
    for booking in open_reservations(plan):
        identity = places.get((booking.date, booking.name), booking.name)
        yield f"book/{identity}", _reminder(booking, plan.language)
        if booking.on_sale:
            yield f"sale/{identity}", _sale(booking, booking.on_sale, plan.language)


def _is_an_event(activity: Activity) -> bool:
    """Free time is left free, unless it is a rest that was asked for."""
    if activity.kind == "free":
        return activity.role == "rest" or activity.firm or bool(activity.note)
    return activity.step != "night"


def _identity(activity: Activity, day_number: int) -> str:
    """What stays the same through revisions, so that a calendar updates the event rather than adding another.

    A place is itself on whatever day, and a second visit is counted apart. A journey or a check-in is the first,
    second or third of its kind, so that another train or hotel takes the old one's place.
    """
    if activity.kind in ("transport", "lodging"):
        return activity.step or activity.kind
    if activity.source == "estimate":
        return f"{activity.step or activity.role}/{day_number}"
    return activity.place_id or activity.name_en


def _event(activity: Activity, plan: Itinerary) -> Event:
    event, passage, language = Event(), activity.passage, plan.language
    holder = holder_of(plan, activity)
    who = say("held.who", language, names=activity.who) if activity.who else ""
    event.add("summary", joined(" · ", titled(activity, language), who))
    if is_booked(holder):
        event.add("status", "CONFIRMED")
    event.add("dtstart", _local(activity.start, passage.from_timezone if passage else activity.timezone))
    if activity.end > activity.start:
        event.add("dtend", _local(activity.end, activity.timezone))
    if passage:
        event.add("location", plain(passage.from_name))
        if not passage.timetabled and activity.source != "traveller" and not is_booked(activity):
            event.add("status", "TENTATIVE")
    elif activity.source != "estimate" and activity.kind != "free":
        event.add("location", joined(", ", activity.name, local_name(activity), holder.address))
        if activity.position != "unknown" and not from_google(activity.source):
            event.add("geo", (activity.lat, activity.lon))
    lines = (
        *private(holder, language),
        activity.why,
        activity.tip,
        hop_line(activity, language),
        joined(" · ", *facts(activity, language), *marks(holder, plan)),
        *particulars(holder, language),
    )
    event.add("description", _description(*lines, place_link(activity, plan.route), activity.site))
    return event


def _reminder(booking: Reservation, language: Language) -> Event:
    summary = say("export.book", language, place=booking.name, date=booking.date)
    return _alarmed(summary, booking.book_by, _description(say("export.sells_out", language), booking.site))


def _sale(booking: Reservation, on_sale: datetime, language: Language) -> Event:
    """In UTC, since the traveller is still at home. Midnight stands for an unknown hour."""
    summary = say("held.on_sale", language, place=booking.name, date=booking.date)
    start = on_sale.date() if on_sale.time() == time() else on_sale.astimezone(UTC)
    return _alarmed(summary, start, _description(sales_line(on_sale, language), booking.site))


def _alarmed(summary: str, start: date, description: str) -> Event:
    """A moment rings shortly before, and a whole day in the morning."""
    event, alarm = Event(), Alarm()
    length, trigger = (_NOTICE, -_NOTICE) if isinstance(start, datetime) else (timedelta(days=1), _REMINDER_HOUR)
    event.add("summary", plain(summary))
    event.add("dtstart", start)
    event.add("dtend", start + length)
    event.add("transp", "TRANSPARENT")
    event.add("description", description)
    alarm.add("action", "DISPLAY")
    alarm.add("description", plain(summary))
    alarm.add("trigger", trigger)
    event.add_component(alarm)
    return event


def _description(*lines: str | None) -> str:
    """Google Calendar reads a description as HTML, and others as text; look-alike brackets are text in both."""
    return joined("\n", *lines).replace("<", "‹").replace(">", "›")


def _local(instant: datetime, zone: str) -> datetime:
    """When clocks go back an hour comes twice, and a local time can name only the first; the second goes in UTC."""
    local = instant.astimezone(ZoneInfo(zone))
    return local.astimezone(UTC) if local.fold else local


def _zones(plan: Itinerary) -> list[str]:
    activities = [activity for day in plan.itinerary for activity in day.activities]
    return sorted({a.timezone for a in activities} | {a.passage.from_timezone for a in activities if a.passage})


def _timezone(zone: ZoneInfo, first: date, last: date) -> Timezone:
    """The zone's offset before the trip, and each change of its clocks until after it."""
    start = datetime(first.year, first.month, first.day, tzinfo=UTC) - timedelta(days=2)
    ticks = [(start + _TICK * n).astimezone(zone) for n in range(((last - first).days + 7) * _TICKS_A_DAY)]
    changes = [(before, after) for before, after in pairwise(ticks) if before.utcoffset() != after.utcoffset()]
    timezone = Timezone()
    timezone.add("tzid", zone.key)
    for before, after in [(ticks[0], ticks[0]), *changes]:
        period = TimezoneDaylight() if (after.dst() or timedelta()) > timedelta() else TimezoneStandard()
        # A change is dated by the clock as it stood until then.
        since = _EPOCH if before is after else after.astimezone(UTC) + (before.utcoffset() or timedelta())
        period.add("dtstart", since.replace(tzinfo=None))
        period.add("tzoffsetfrom", before.utcoffset())
        period.add("tzoffsetto", after.utcoffset())
        period.add("tzname", after.tzname())
        timezone.add_component(period)
    return timezone
