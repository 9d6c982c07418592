"""What is said of one day: "start day 2 later", "dinner with friends on Friday", a concert, another bed, 改室内."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, time, timedelta

from tools.domain.limits import Limit, Selector
from tools.domain.outline import Item, OutlineDay
from tools.domain.request import Booking, Busy, Edit, Revision, Wishes
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.days import Hour, TripDay, find_day_parts, find_days, find_hours
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.merging import merge, without
from trip_agent.rules.reading.message import Hit, Message, Span
from trip_agent.rules.reading.names import name_at
from trip_agent.rules.reading.tastes import read_hotel_theme
from trip_agent.rules.reading.vocabulary import facts

_LATE_START, _AFTER_LUNCH, _EARLY_END = time(11), time(13), time(18)
_NAP = (time(13, 30), time(15, 30))
# An engagement with only a starting time is given this long, or in the evening the rest of the day.
_ENGAGED_HOURS, _LATE_HOUR = 2, 17
_ARRIVES_WITHIN = 7


def read_day_changes(message: Message, places: Sequence[Mention], today: date) -> Wishes:
    """Hours to leave free and days to spend indoors. A clause with no day or place goes with the day beside it."""
    parts = []
    for span, days in _passages(message, places, find_days(message, today)):
        if any(one.kind == "sight" and span.holds(one) for one in places):
            continue
        indoors = _is_indoors(message, span)
        if not indoors and not (hours := _hours(message, span)):
            continue
        refs = tuple(day.ref for day in days)
        if indoors:
            parts.append(Wishes(indoor_days=refs))
        elif hours == (None, None):
            parts.append(Wishes(free_days=refs))
        elif hours:
            parts.append(Wishes(busy=tuple(Busy(day=ref, start=hours[0], end=hours[1]) for ref in refs)))
        _claim(message, span, days, ("indoors", "bad_weather") if indoors else facts("hour_cues"))
    return merge(*parts)


def read_daily_break(message: Message) -> Wishes:
    """A nap, or other hours to keep clear on every day."""
    for clause in message.clauses():
        ranges = message.find("hours_between", clause)
        is_daily = ranges and message.find("every_day", clause) and message.find("kept_clear", clause)
        if not (naps := message.find("nap", clause)) and not is_daily:
            continue
        if message.find("trip_day", clause) or message.before("refusal", naps[0] if naps else clause):
            continue
        ranges = ranges or [
            hit for hit in message.find("hours_between") if message.find("kept_clear", message.clause(hit))
        ]
        ends = [hour for hit in ranges[:1] for hour in ends_of(hit)]
        start, end = (ends[0].time, ends[1].time) if len(ends) == 2 and ends[0].time < ends[1].time else _NAP
        message.claim(*naps, *ranges[:1])
        for name in ("every_day", "kept_clear", "day_part", "meridiem"):
            for span in (clause, *map(message.clause, ranges[:1])):
                message.take(name, span)
        return Wishes(busy=(Busy(day="every", start=start, end=end),))
    return Wishes()


def ends_of(hours: Hit) -> list[Hour]:
    """The two times of "9 to 5"."""
    return [hour for end in ("first", "last") for hour in find_hours(Message(f"at {hours.parts[end]}"))]


def _passages(message: Message, places: Sequence[Mention], days: Sequence[TripDay]) -> list[tuple[Span, list[TripDay]]]:
    passages: list[tuple[Span, list[TripDay]]] = []
    start, is_open = None, False
    for clause in _pieces(message, days):
        if named := [day for day in days if clause.holds(day)]:
            passages.append((Span(clause.start if start is None else start, clause.end), named))
            start, is_open = None, True
        elif any(map(clause.holds, places)):
            start, is_open = None, False
        elif is_open:
            passages[-1] = (Span(passages[-1][0].start, clause.end), passages[-1][1])
        elif start is None:
            start = clause.start
    return passages


def _pieces(message: Message, days: Sequence[TripDay]) -> list[Span]:
    """The clauses, cut at each "and" that does not merely join two days or two times."""
    joined = [*days, *find_hours(message)]
    pieces = []
    for clause in message.clauses():
        start = clause.start
        for hit in message.find("conjunction", clause):
            if not (
                any(0 <= hit.start - one.end < 2 for one in joined)
                and any(hit.start <= one.start <= hit.end + 1 for one in joined)
            ):
                pieces.append(Span(start, hit.start))
                start = hit.start
        pieces.append(Span(start, clause.end))
    return pieces


def _is_indoors(message: Message, span: Span) -> bool:
    cues = message.find("indoors", span)
    # Rain alone asks for an indoor day only if they do not say what to do about it.
    if not cues and not message.says("edit_verb", "negator", within=span):
        cues = message.find("bad_weather", span)
    return bool(cues) and not message.before("do_not", cues[0])


def _hours(message: Message, span: Span) -> tuple[time | None, time | None] | None:
    """When the free hours start and end, where None is the edge of the day."""
    if message.find("travelling", span):
        return None
    hours = find_hours(message, span)
    engaged = message.find("taken_up", span)
    if ranges := engaged and message.find("hours_between", span):
        ends = ends_of(ranges[0])
        if len(ends) == 2 and len(hours) < 2:
            hours = [ends[0], *(hours or ends[1:])]
    parts = message.find("part_of_day", span, claimed=True)
    if engaged and len(hours) == 1 and parts and message.find("resuming", span):
        start = facts("free_hours")[parts[0].meaning][0]
        return time.fromisoformat(start) if start and start < hours[0].time.isoformat() else None, hours[0].time
    if engaged and len(hours) > 1:
        first, last = hours[0].time, hours[-1].time
        return first, last if last > first else hours[-1].late
    is_later = message.says("later_start", within=span) and not (engaged and message.says("company", within=span))
    if is_later or (hours and engaged and message.before("up_to", hours[0])):
        return None, hours[0].time if hours else _AFTER_LUNCH if message.find("from_noon", span) else _LATE_START
    if message.find("earlier_end", span):
        return hours[0].late if hours else _EARLY_END, None
    if not engaged:
        return None
    named = message.find("meal", span) or message.find("part_of_day", span, claimed=True)
    if hours:
        at = hours[0].late if named and named[0].meaning in ("dinner", "evening") else hours[0].time
        is_open_ended = at.hour >= _LATE_HOUR or message.find("onwards", span)
        return at, None if is_open_ended else at.replace(hour=at.hour + _ENGAGED_HOURS)
    if not named and message.find("daytime", span):
        return None, _EARLY_END
    if not named:
        return (None, None) if message.find("whole_day", span) else None
    if named[0].meaning == "lunch" and not message.find("company", span):
        return None
    windows = [facts("free_hours")[one.meaning] for one in named]
    start, end = min(start or "" for start, _ in windows), max(end or "24" for _, end in windows)
    return time.fromisoformat(start) if start else None, time.fromisoformat(end) if end != "24" else None


def _claim(message: Message, span: Span, days: Sequence[TripDay], cues: Sequence[str]) -> None:
    """A piece with a cue is all about the day, unless it asks for something else too."""
    for piece in (piece for piece in _pieces(message, days) if span.holds(piece)):
        if not (any(map(piece.holds, days)) or any(message.find(cue, piece) for cue in cues)):
            continue
        if message.says("cheaper", "other_hotel", "length_change", "diet", within=piece):
            message.claim(*days, *find_hours(message, piece), *find_day_parts(message, piece))
            message.claim(*(hit for cue in cues for hit in message.find(cue, piece)))
        else:
            message.claim(piece)


def read_engagements(message: Message, places: Sequence[Mention], today: date) -> Wishes:
    """Reads each clause that is about one day alone as it would be read if the plan already stood."""
    parts = []
    for clause in message.statements():
        if any(map(clause.holds, places)) or not _is_about_a_day(message, clause, today):
            continue
        alone = Message(message.said(clause))
        parts.append(read_day_changes(alone, (), today))
        start = message.original.index(message.said(clause), clause.start)
        message.claim(*(Span(start + claim.start, start + claim.end) for claim in alone.claims))
    wishes = merge(*parts)
    if len(wishes.free_days) == 1 and message.take("evening_off"):
        return merge(without(wishes, "free_days"), Wishes(busy=(Busy(day=wishes.free_days[0], end=_EARLY_END),)))
    return wishes


def read_event(message: Message, today: date) -> Wishes:
    """A conference or a course with dates of its own, on a trip that goes on after it: its days are busy."""
    event = next((when for when in find_dates(message, today) if message.find("event", message.clause(when))), None)
    if not (event and event.last):
        return Wishes()
    since = max(today, event.first - timedelta(_ARRIVES_WITHIN))
    others = [when for when in find_dates(message, since) if when.start != event.start]
    end = next((when for when in others if when.last or message.before("staying_on", when)), None)
    if not end or (end.last or end.first) < event.last:
        return Wishes()
    outward = [when for when in others if when.first <= event.first][:1]
    hours = [hour.time for hit in message.find("office_hours")[:1] for hour in ends_of(hit)]
    start, until = hours if len(hours) == 2 and hours[0] < hours[1] else (None, _EARLY_END)
    message.claim(event, end, *outward, message.before("staying_on", end), *message.find("office_hours"))
    message.take("event")
    dates = (event.first + timedelta(number) for number in range((event.last - event.first).days + 1))
    return Wishes(
        start_date=outward[0].first if outward else event.first,
        end_date=end.last or end.first,
        busy=tuple(Busy(day=day.isoformat(), start=start, end=until) for day in dates),
    )


def read_happenings(
    message: Message, places: Sequence[Mention], today: date, *, is_new: bool
) -> tuple[Wishes, list[Mention]]:
    """Events at a time, such as "a concert at the Philharmonie on Friday at 8pm"; and the places left unread."""
    items: dict[str, list[Item]] = defaultdict(list)
    for hit in message.find("happening"):
        clause = message.clause(hit)
        more = message.following(clause)[:1] if not message.says("clock", within=clause) else []
        span = Span(clause.start, max(one.end for one in (clause, *more)))
        named = [one for one in places if span.holds(one) and one.kind != "city"]
        hours, days = find_hours(message, span), find_days(message, today, span)
        is_visit = named and message.words(hit).endswith("tour")
        if len(hours) != 1 or len(days) != 1 or len(named) > 1 or is_visit or message.says("negator", within=span):
            continue
        label = message.said(hit.spans.get("what", hit))
        message.claim(hit, hours[0], days[0], *message.find("booked", span), *message.find("day_part", span))
        venues = (name_at(message, lead.end, "venue_end") for lead in message.find("venue_lead", span))
        venue = next(filter(None, (*named, *venues)), None)
        message.claim(venue)
        at = hours[0].late if message.says("of_an_evening", within=span, claimed=True) else hours[0].time
        item = Item(place=venue and message.said(venue), label=label, role="event", at=at, firm=True)
        items[days[0].ref].append(item)
        places = [one for one in places if one not in named]
    if is_new:
        return Wishes(outline=tuple(OutlineDay(day=day, items=tuple(items[day])) for day in items)), list(places)
    # In a revision a day of the outline would replace all else on that day.
    bookings = (Booking(place=item.name, day=day, time=item.at) for day in items for item in items[day])
    return Wishes(bookings=tuple(bookings)), list(places)


def read_bed(
    message: Message, places: Sequence[Mention], today: date, *, is_new: bool
) -> tuple[Revision, list[Mention]]:
    """Another bed for one night: a hotel or district by name, a kind of hotel, or just a different one."""
    for clause in message.clauses():
        nights = message.find("which_night", clause)
        days = [day.ref for night in nights for day in find_days(message, today, night)]
        days = ["last night"] if message.says("last_night", within=clause) else days
        named = [one for one in places if clause.holds(one)]
        if len(nights) != 1 or not message.says("bed_word", within=clause) or message.says("meal", within=clause):
            continue
        if message.says("negator", "currency", "length_change", "once_more", within=clause):
            continue
        beds = [one for one in named if one.kind == "hotel" or message.before("bed_before", one)]
        hotel = next((one for one in beds if one.kind != "city"), None) or _hotel(message, clause, nights[0], named)
        theme = None if hotel else read_hotel_theme(message, clause).hotel_theme
        if theme:
            of = Selector(kind="hotel", having=(theme,), days=tuple(days))
            found = Revision(wishes=Wishes(limits=(Limit(of=of, at_least=1),)))
        elif hotel and days and is_new:
            found = Revision(wishes=Wishes(outline=(OutlineDay(day=days[0], sleep=message.said(hotel)),)))
        elif days and not is_new and (hotel or message.take("other_hotel", clause)):
            found = Revision(edits=(Edit(action="other_hotel", day=days[0], new=hotel and message.said(hotel)),))
        else:
            continue
        message.claim(nights[0], hotel, *message.find("bed_word", clause), *message.find("closeness", clause))
        return found, [one for one in places if one != hotel]
    return Revision(), list(places)


def _hotel(message: Message, clause: Span, night: Span, cities: Sequence[Mention]) -> Span | None:
    """The name after "stay at", which may hold a city's: "the Ritz Paris"."""
    for lead in message.find("bed_lead", clause):
        name = name_at(message, lead.end, "venue_end")
        if name and not (message.before("indefinite", name) or message.says("kind_of_bed", within=name)):
            end = next((one.end for one in cities if 0 <= one.start - name.end < 2), name.end)
            return Span(name.start, min(end, night.start) if night.start > name.start else end)
    return None


def _is_about_a_day(message: Message, clause: Span, today: date) -> bool:
    """The trip's own date is no such day, and a clause that gives its length, party or budget has more to say."""
    if not any(day.counted or len(message.find("date", claimed=True)) > 1 for day in find_days(message, today, clause)):
        return False
    return not message.says("length", "head_count", "adults", "currency", "date_tail", within=clause)
