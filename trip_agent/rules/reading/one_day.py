"""Changes to the hours or the kind of one day: "start day 2 later", "dinner with friends on Friday", 第三天改室内."""

from collections.abc import Sequence
from datetime import date, time

from tools.domain.request import Busy, Wishes
from trip_agent.rules.reading.days import Hour, TripDay, find_day_parts, find_days, find_hours
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.merging import merge
from trip_agent.rules.reading.message import Hit, Message, Span
from trip_agent.rules.reading.vocabulary import facts

_LATE_START, _AFTER_LUNCH, _EARLY_END = time(11), time(13), time(18)
_NAP = (time(13, 30), time(15, 30))
# An engagement with only a starting time is given this long, or in the evening the rest of the day.
_ENGAGED_HOURS, _EVENING = 2, 17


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
    if message.find("later_start", span) or (hours and engaged and message.before("up_to", hours[0])):
        return None, hours[0].time if hours else _AFTER_LUNCH if message.find("from_noon", span) else _LATE_START
    if message.find("earlier_end", span):
        return hours[0].late if hours else _EARLY_END, None
    if not engaged:
        return None
    named = message.find("meal", span) or message.find("part_of_day", span, claimed=True)
    if hours:
        at = hours[0].late if named and named[0].meaning in ("dinner", "evening") else hours[0].time
        is_open_ended = at.hour >= _EVENING or message.find("onwards", span)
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
