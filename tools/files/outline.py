"""Someone's plan as they wrote it: days, and lines in which no place has been looked for yet."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import chain, pairwise
from typing import Literal

from tools.domain.base import TripError
from tools.domain.request import MAX_DAYS
from tools.files.words import WORDS
from tools.language.dates import WrittenDate, find_date, find_weekday, settle_dates
from tools.language.times import find_gap, find_parts, find_timings
from tools.language.vocabulary import any_of, searchable, tidy

MAX_LINES = 3000
# Well above what the longest trip allowed takes; they bound the time spent looking for names.
_MOST_CHARACTERS, _MOST_IN_A_DAY = 200_000, 20_000
LONGEST_LINE = 1000
EDGES = " -–—:·|,;.、。/~>"

Role = Literal["stop", "remark", "journey"]
_CLAUSE = re.compile(r"(?<=[,;。!→])(?![^(]*\))|(?<=[a-z)]{2}\. )|(?= (?:and )?then )|(?<=->)")
_THROUGH = re.compile(r"(?:[-–]| & | and | to )(\d\d?)(?= ?(?::(?!\d)|\(|$| [-–]))")
_EMPTY_BRACKETS = re.compile(r"[(\[【][\s,\-–]*[)\]】]")


@dataclass(frozen=True)
class Line:
    """Something to do. Times are minutes after midnight."""

    text: str
    start: int | None = None
    end: int | None = None
    part: str | None = None
    """Of the day, such as "morning"."""
    role: Role = "stop"
    """A remark is prose about the stops, which may still slip in one more."""
    setting: str = ""
    """A "location" beside the line, which may be its city, its district or the place itself."""
    gap: int | None = None
    """As in "15 minutes later"."""


@dataclass(frozen=True)
class DayLabel:
    """What marks the start of a day, and the words left over."""

    number: int | None = None
    date: WrittenDate | None = None
    weekday: int | None = None
    rest: str = ""
    leads: bool = False
    """Whether the text begins with the mark."""
    length: int = 1
    """In days: 2 for "Days 3-4"."""


@dataclass
class OutlineDay:
    """One day. `weekday` is as written, and so may disagree with `date`."""

    label: DayLabel
    number: int = 0
    date: datetime.date | None = None
    weekday: int | None = None
    city: str = ""
    """From a field of its own."""
    section: str = ""
    """The heading above it, which may name a city."""
    is_titled: bool = False
    """Whether the words beside the label are a title, rather than perhaps the day's stops."""
    lines: list[Line] = field(default_factory=list)
    characters: int = 0

    def add(self, text: str, part: str | None = None, role: Role = "stop", setting: str = "") -> None:
        """Add a line, as several where it gives several times."""
        self.characters += len(text)
        if self.characters > _MOST_IN_A_DAY:
            raise TripError("file.day_too_wordy", limit=float(_MOST_IN_A_DAY))
        for piece in _pieces(tidy(text)[:LONGEST_LINE]):
            timing, named = next(find_timings(piece), None), next(find_parts(piece), None)
            part = named[0] if named else part
            after = next((line.start for line in reversed(self.lines) if line.start is not None), None)
            start, end = timing.minutes(part, after) if timing else (None, None)
            spans = [timing.span] if timing else []
            spans += [
                span for _, span in find_parts(piece) if not re.search(r"[^\W\d]", _without(piece, spans)[: span[0]])
            ]
            if words := _EMPTY_BRACKETS.sub("", tidy(_without(piece, spans))).strip(EDGES + "→&"):
                self.lines.append(Line(words, start, end, part, role, tidy(setting)[:LONGEST_LINE], find_gap(words)))


@dataclass
class Outline:
    """A whole plan."""

    preamble: list[str] = field(default_factory=list)
    days: list[OutlineDay] = field(default_factory=list)
    current: OutlineDay | None = None
    """The day being read."""

    def find_day(self, label: DayLabel) -> OutlineDay | None:
        """The latest day that goes by this label."""
        return next((day for day in reversed(self.days) if _is_same_day(day.label, label)), None)

    def open_day(self, label: DayLabel) -> OutlineDay:
        """The day with this label, begun now unless it has been already."""
        day = self.find_day(label)
        if day is None or (label.number is None and not label.date and day is not self.days[-1]):
            self.days.append(day := OutlineDay(label, weekday=label.weekday))
        if len(self.days) > MAX_DAYS:
            raise TripError("file.too_many_days", limit=MAX_DAYS)
        self.current = day
        return day

    def dated(self, today: datetime.date) -> "Outline":
        """The plan with every day numbered, and with the dates and weekdays that follow from those given."""
        if not any(day.lines or day.label.rest for day in self.days):
            raise TripError("file.no_plan")
        if sum(len(day.lines) for day in self.days) > MAX_LINES:
            raise TripError("file.too_many_lines", limit=MAX_LINES)
        if sum(day.characters for day in self.days) > _MOST_CHARACTERS:
            raise TripError("file.too_wordy", limit=float(_MOST_CHARACTERS))
        self._read_dates(today)
        if all(day.date for day in self.days):
            self.days.sort(key=lambda day: day.date or today)
        number, last = 0, None
        for day in self.days:
            step = (day.date - last.date).days if last and last.date and day.date else 1
            if last and not day.date and day.weekday is not None and last.weekday is not None:
                step = (day.weekday - last.weekday) % 7
            day.number = number = day.label.number or number + max(1, step)
            last = day
        for day in self.days:
            by_nearness = sorted(self.days, key=lambda other: abs(other.number - day.number))
            if known := next((other for other in by_nearness if other.date), None):
                day.date = known.date and known.date + datetime.timedelta(days=day.number - known.number)
            elif known := next((other for other in by_nearness if other.weekday is not None), None):
                day.weekday = ((known.weekday or 0) + day.number - known.number) % 7
        return self

    def _read_dates(self, today: datetime.date) -> None:
        written = [(day, day.label.date) for day in self.days if day.label.date]
        preamble = " ".join(self.preamble)[: LONGEST_LINE * 2]
        if not written and (start := find_date(preamble)) and (start.year or not start.either_way):
            written = [(self.days[0], start)]
        year = re.search(r"(?<![\d$€£¥,.])20[2-4]\d(?![\d元]| ?[A-Z]{3})", preamble)
        if written and year and not written[0][1].year:
            # "28 Dec to 3 Jan 2027" names the year in which the trip ends.
            first, opening = written[0][1], find_date(preamble)
            wraps = opening is not None and not opening.year and opening.month == 12 and "jan" in preamble.lower()
            written[0] = written[0][0], replace(first, year=int(year[0]) - wraps)
        dates = settle_dates([(date, day.weekday) for day, date in written], today)
        for (day, _), date in zip(written, dates, strict=True):
            day.date = date


def read_label(text: str) -> DayLabel | None:
    """The day's number, date and weekday, as far as the text gives them."""
    text, spans, number, length = tidy(text)[:LONGEST_LINE], [], None, 1
    if match := _number_pattern().search(searchable(text)):
        number = _number(next(filter(None, match.groups())).lower())
        spans.append(match.span())
        if number and (through := _THROUGH.match(text, match.end())) and number < int(through[1]) <= MAX_DAYS:
            length = int(through[1]) - number + 1
            spans.append(through.span())
    date = find_date(_without(text, spans))
    if date and date.either_way and not date.year and not _is_a_date(_without(text, spans), date.span):
        date = None
    spans += [date.span] if date else []
    weekday = find_weekday(text, after=date.span[1] if date else None)
    if weekday and not _is_set_apart(text, weekday[1], spans):
        weekday = None
    spans += [weekday[1]] if weekday else []
    if not spans:
        return None
    rest = _EMPTY_BRACKETS.sub("", tidy(_without(text, spans))).strip(EDGES)
    leads = not re.search(r"\w", text[: min(spans)[0]])
    return DayLabel(number, date, weekday[0] if weekday else None, rest, leads, length)


def _is_a_date(text: str, span: tuple[int, int]) -> bool:
    """Tells 9/11 the date from the memorial, and from "1/2 day"."""
    return not WORDS.pattern("not_a_date", " ?{}").match(text, span[1])


def _is_set_apart(text: str, span: tuple[int, int], others: list[tuple[int, int]]) -> bool:
    """Tells the day's weekday from "Sun Yat-sen", "Sunday market" and "closed Monday"."""
    text = _without(text, others)
    before, after = text[: span[0]], text[span[1] :]
    if re.search(r"[A-Za-z] $", before) or WORDS.pattern("about_closing").search(searchable(text)):
        return not re.search(r"\w", before)
    is_beside_date = any(0 <= span[0] - end <= 2 for _, end in others) and span[1] - span[0] > 3
    return is_beside_date or not re.match(r" (?!(?:in|at|morning|afternoon|evening)\b)[A-Za-z]", after, re.IGNORECASE)


def _is_same_day(one: DayLabel, other: DayLabel) -> bool:
    if one.date and other.date:
        return (one.date.month, one.date.day) == (other.date.month, other.date.day)
    if one.number is not None or other.number is not None:
        return one.number == other.number
    return one.weekday is not None and one.weekday == other.weekday


def _number(word: str) -> int | None:
    if word.isdigit():
        return int(word)
    if word.isascii():
        return WORDS.words("numbers").index(word) + 1
    import cn2an

    try:
        return int(cn2an.cn2an(word, "smart"))
    except ValueError:
        return None


@cache
def _number_pattern() -> re.Pattern[str]:
    spelt = any_of(WORDS.words("numbers"))
    return re.compile(
        rf"(?<![a-z])(?:days?[ -]?#?(\d\d?(?!\d|:\d\d\b)|{spelt})|^d(\d\d?)(?!\d))"
        rf"|第 ?(\d\d?|[一二三四五六七八九十]{{1,3}}) ?[天日]",
        re.IGNORECASE,
    )


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _pieces(text: str) -> list[str]:
    """A line cut wherever a new time or part of the day takes over."""
    pieces: list[str] = []
    for clause in chain.from_iterable(map(_cut_at_times, _CLAUSE.split(text))):
        marks = _marks(clause)
        has_words = bool(re.search(r"\w", _without(clause, marks)))
        follows_words = bool(pieces and re.search(r"\w", _without(pieces[-1], _marks(pieces[-1]))))
        if not pieces or ((marks or find_gap(clause)) and has_words and follows_words):
            pieces.append(clause)
        else:
            pieces[-1] += clause
    return pieces


def _marks(text: str) -> list[tuple[int, int]]:
    return sorted([*(timing.span for timing in find_timings(text)), *(span for _, span in find_parts(text))])


def _cut_at_times(clause: str) -> Iterator[str]:
    """ "9:00 Louvre 14:00 Orsay" is cut before each time, and "Louvre at 9am and Orsay at 2pm" after each."""
    marks = _marks(clause)
    leads = bool(marks) and not re.search(r"\w", clause[: marks[0][0]])
    cuts = [
        following[0] if leads else mark[1]
        for mark, following in pairwise(marks)
        if re.search(r"[A-Z\u3400-\u9fff]", clause[mark[1] : following[0]])
        and re.search(r"[A-Z\u3400-\u9fff]", clause[following[1] :] if leads else clause)
    ]
    return (clause[start:end] for start, end in pairwise([0, *cuts, len(clause)]))
