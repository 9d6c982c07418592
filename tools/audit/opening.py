"""Whether each place is open when the plan has the traveller there."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tools.audit.doubts import Doubt
from tools.audit.mentions import WORDS, kinds_in, tokens_of
from tools.audit.stops import PlannedDay, Stop
from tools.domain.place import Sight
from tools.domain.text import Text
from tools.language.script import fold
from tools.language.times import DAY
from tools.language.words import phrase
from tools.planning.schedule.hours import Span, open_spans

# A plan that says "until 18:00" of a place that shuts at 17:45 is rounding, not wrong.
_ROUNDING = 15
# People come this many minutes before a place opens on purpose.
_QUEUEING = 30
_EARLY = 7 * 60
_WEEKS_SAMPLED = range(0, 52, 4)
_WEEKS_AROUND = (-4, -3, -2, -1, 1, 2, 3, 4)
_WEEK, _LONGEST_CLOSURE = 7, 1100


def opening_doubts(day: PlannedDay, today: datetime.date) -> Iterator[Doubt]:
    """Closed that day or at that hour. Without a date, only what would be wrong on any date is a fault."""
    dates = _possible_dates(day, today)
    for stop in day.stops:
        if stop.is_district:
            continue
        if not stop.venue.hours:
            yield Doubt("hours", "hours_unknown", day, stop, is_fault=False)
            continue
        doubts = [_on(date, day, stop) for date in dates]
        found = [doubt for doubt in doubts if doubt]
        if found and (other := _other_reading(day, stop)) and not all(_on(date, day, other) for date in dates):
            continue
        if found and (_is_only_beside(stop) or _is_only_a_part(stop) or _may_be_another_branch(stop)):
            yield Doubt("hours", "hours_of_other", day, None, {"name": stop.said, "other": stop.venue.name}, False)
        elif len(found) == len(dates):
            yield next((doubt for doubt in found if doubt.rule == "hours"), found[0])
        elif not day.date and day.weekday is None and (shut := _closing_days(stop, today)):
            yield Doubt("closed", "closing_days", day, stop, {"weekdays": shut}, is_fault=False)


def clock(minute: int) -> str:
    """Minutes after midnight as 09:30."""
    return "{:02}:{:02}".format(*divmod(minute if minute == DAY else minute % DAY, 60))


def _possible_dates(day: PlannedDay, today: datetime.date) -> list[datetime.date]:
    if day.date:
        return [day.date + datetime.timedelta(days=offset) for offset in range(day.length)]
    dates = (today + datetime.timedelta(weeks=week, days=offset) for week in _WEEKS_SAMPLED for offset in range(7))
    return [date for date in dates if day.weekday is None or (date.weekday() - day.weekday) % 7 < day.length]


def _spans(stop: Stop, date: datetime.date) -> Sequence[Span]:
    return open_spans(stop.venue.hours or "24/7", stop.guide.city, date)


def _on(date: datetime.date, day: PlannedDay, stop: Stop) -> Doubt | None:
    spans = _spans(stop, date)
    if _is_shut(stop, date):
        return _why_shut(date, day, stop) if day.date else Doubt("closed", "closed_weekday", day, stop, {"date": date})
    values: dict[str, object] = {"hours": ", ".join(f"{clock(a)}–{clock(min(b, a + DAY))}" for a, b in spans)}
    if stop.start is None:
        first, last = stop.window or (0, DAY)
        if any(opens < last and first < closes for opens, closes in spans):
            return None
        part = stop.line.part
        when = phrase(f"audit.{part}") if part else phrase("audit.after", time=clock(first))
        return Doubt("hours", "shut_then", day, stop, values | {"when": when})
    values["time"] = clock(stop.start)
    closes = next((closes for opens, closes in spans if opens - _ROUNDING <= stop.start < closes), None)
    if closes is None:
        if any(0 < opens - stop.start <= _QUEUEING for opens, _ in spans):
            return Doubt("hours", "shut_at", day, stop, values, is_fault=False, unless="if_early")
        return Doubt("hours", "shut_at", day, stop, values)
    if stop.start > closes - stop.venue.last_entry:
        return Doubt("hours", "last_entry", day, stop, values | {"last": clock(closes - stop.venue.last_entry)})
    if stop.end is not None and stop.end > closes + _ROUNDING:
        return Doubt("hours", "closes_first", day, stop, {"closes": clock(closes), "end": clock(stop.end)})
    return None


def _is_shut(stop: Stop, date: datetime.date) -> bool:
    # The small hours of a late opening the night before do not make a day an open one.
    return not any(opens or closes > 360 for opens, closes in _spans(stop, date))


def _why_shut(date: datetime.date, day: PlannedDay, stop: Stop) -> Doubt:
    """For a season or for works, every week on that day, or on that date alone."""
    first, last = (_end_of_closure(stop, date, step) for step in (-1, 1))
    if not (first and last):
        return Doubt("closed", "closed", day, stop, {"date": date})
    if (last - first).days >= _WEEK:
        return Doubt("closed", "closed_between", day, stop, {"date": date, "first": first, "last": last})
    # Some of the weeks around it may hold a holiday, on which the place opens.
    shut = sum(_is_shut(stop, date + datetime.timedelta(weeks=weeks)) for weeks in _WEEKS_AROUND)
    return Doubt("closed", "closed_weekly" if shut > len(_WEEKS_AROUND) / 2 else "closed", day, stop, {"date": date})


def _end_of_closure(stop: Stop, date: datetime.date, step: int) -> datetime.date | None:
    """The furthest day, backwards or forwards, of the unbroken closure. None if it has no end in sight."""
    for _ in range(_LONGEST_CLOSURE):
        if not _is_shut(stop, date + datetime.timedelta(days=step)):
            return date
        date += datetime.timedelta(days=step)
    return None


def _closing_days(stop: Stop, today: datetime.date) -> list[Text]:
    monday = today - datetime.timedelta(days=today.weekday())
    return [
        phrase("audit.weekdays", date=date)
        for date in (monday + datetime.timedelta(days=offset) for offset in range(7))
        if not any(_spans(stop, date + datetime.timedelta(weeks=week)) for week in _WEEKS_SAMPLED)
    ]


def _is_only_beside(stop: Stop) -> bool:
    """A guide files a bridge or a square under the museum next to it, whose hours are not theirs."""
    venue, kinds = stop.venue, kinds_in(stop.said)
    if not isinstance(venue, Sight) or stop.said in venue.name.spellings():
        return False
    stands_in_a_park = venue.indoor or venue.tags[:1] in (("temple",), ("castle",))
    stands_in_a_park = stands_in_a_park or kinds_in(venue.name.en) == {"view"}
    return ("street" in kinds and "market" not in venue.tags) or ("park" in kinds and stands_in_a_park)


def _is_only_a_part(stop: Stop) -> bool:
    """The hours of "X and Y" may be those of Y alone, unless the words name its kind of place."""
    said, whole = ({token.key for token in tokens_of(name)} for name in (stop.said, stop.venue.name.en))
    parts = [{token.key for token in tokens_of(part)} for part in stop.venue.name.en.split(" and ")]
    is_its_kind = kinds_in(stop.said).intersection(getattr(stop.venue, "tags", ()))
    is_a_part = bool(said & whole) and any(said & whole <= part < whole for part in parts)
    # The "Imperial Palace" is more than its "East Gardens".
    kinds = kinds_in(stop.said)
    is_a_part = is_a_part or bool(said < whole and kinds and kinds < kinds_in(stop.venue.name.en))
    return isinstance(stop.venue, Sight) and is_a_part and not is_its_kind


def _may_be_another_branch(stop: Stop) -> bool:
    """The "Shanghai Museum" has more sites than "Shanghai Museum East", and they close on other days."""
    name, said = stop.venue.name, fold(stop.said)
    is_a_branch = WORDS.pattern("branches", "{}$").search(name.en)
    return bool(is_a_branch) and any(own.startswith(said) and own != said for own in map(fold, name.spellings()))


def _other_reading(day: PlannedDay, stop: Stop) -> Stop | None:
    """The stop in the other half of the day, if its hour could mean that. From 7, only the last can be later."""
    other = stop.line.other_start
    if other is None or stop.start is None or (other > stop.start >= _EARLY and stop is not day.steps[-1]):
        return None
    return replace(stop, start=other, end=stop.end and stop.end + other - stop.start)
