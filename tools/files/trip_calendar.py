"""Chooses the year and the start of a trip: of all that the file suggests, the one that most of it bears out."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from tools.domain.base import TripError
from tools.files.day_text import sentences_of
from tools.files.labels import read_label
from tools.files.words import WORDS
from tools.files.written import Written, WrittenDay
from tools.language.dates import WrittenDate, find_date, settle_dates
from tools.language.script import HAN
from tools.language.vocabulary import searchable

# What speaks for a year. The weekdays outweigh either of the others, but not both.
_WEEKDAYS, _STATED, _COMING = 3, 2.5, 2
_YEARS_TRIED = (0, 1, -1, -2)
# What speaks for or against a date in the opening as the trip's start.
_HINT, _FITS, _CALLED_OFF = 1, 2, -3

_HALF_A_YEAR = datetime.timedelta(days=182)
_OPENING_LINES, _SHORT_LINE, _SAME_TRIP_DAYS = 40, 60, 14
_DOTTED_RANGE = re.compile(r"(?<![\d.])(\d\d?)\.(\d\d?) ?[-–—~至到] ?(\d\d?)\.(\d\d?)(?![\d.])")
_CLAUSE_END = re.compile(r",(?! ?\d)| and | but |;")
_YEAR = re.compile(r"(?<![\d$€£¥,.])20[1-4]\d(?![\d元]| ?[A-Z]{3})|(?<= ['’])[23]\d\b")
_YEAR_AND_MONTH = re.compile(r"20\d\d[./-](\d\d?)(?![\d./-])")


@dataclass(frozen=True)
class _Start:
    """A date in the opening, with how much its own words suggest that the trip starts then."""

    date: WrittenDate
    length: int = 1
    weekday: int | None = None
    weight: int = 0


class Calendar:
    """Dates days by their labels, and by what the file's opening says of the year, the month and the start."""

    def __init__(self, written: Written, today: datetime.date, *, is_chinese: bool) -> None:
        lines = [sentence for line in written.preamble[:_OPENING_LINES] for sentence in sentences_of(line)]
        self._opening = [line for line in lines if not WORDS.pattern("posted").search(searchable(line))]
        posted = find_date(" ; ".join([written.posted, *(line for line in lines if line not in self._opening)]))
        then = posted.on(today) if posted and posted.year else None
        # An old post tells of a trip near its own date, not of next year's.
        self.today = then - _HALF_A_YEAR if then and then.year > 1990 and today - then > _HALF_A_YEAR else today
        self.is_year_assumed = False
        self._is_chinese = is_chinese or any(map(HAN.search, self._opening[:1]))

    def date(self, days: Sequence[WrittenDay]) -> None:
        """Date the days whose labels give a date, or a day of the month."""
        if given := [day for day in days if day.label.date]:
            written = [(day.label.date, day.label.weekday) for day in given if day.label.date]
            dates, self.is_year_assumed = self._settled(written)
            for day, date in zip(given, dates, strict=True):
                day.date = date
        elif days[0].label.of_month:
            self.start(days)

    def start(self, days: Sequence[WrittenDay]) -> None:
        """Date the first day from the opening, if nothing else dates any."""
        if any(day.date for day in days):
            return
        first, best = days[0], 0
        for start in [*_starts(self._opening), *_in_stated_months(self._opening, first)]:
            for date, is_assumed in self._readings(start, first.label.weekday):
                if _suits(first, date) and (weight := self._weight(start, date, days)) > best:
                    first.date, best = date, weight
                    self.is_year_assumed = is_assumed and first.label.weekday is None

    def _readings(self, start: _Start, weekday: int | None) -> Iterator[tuple[datetime.date, bool]]:
        with suppress(TripError, OverflowError):
            (date,), is_assumed = self._settled([(start.date, start.weekday)])
            yield date, is_assumed
            if start.length > 1:
                # The first day of a range may be spent in the air.
                yield date + datetime.timedelta(days=1), is_assumed
        if start.weight > 0 and start.weekday is None:
            # Any date falls on the first day's weekday in some year, so only a likely start may choose its year by it.
            with suppress(TripError):
                (date,), is_assumed = self._settled([(start.date, weekday)])
                yield date, is_assumed

    def _weight(self, start: _Start, date: datetime.date, days: Sequence[WrittenDay]) -> int:
        weight = start.weight
        if days[0].label.weekday is not None or days[0].label.of_month:
            weight += _HINT
        if start.length > 1 and start.length == sum(day.label.length for day in days):
            weight += _FITS
        return weight + _HINT if weight > 0 and date >= self.today else weight

    def _settled(self, written: Sequence[tuple[WrittenDate, int | None]]) -> tuple[list[datetime.date], bool]:
        """The dates in the likeliest year, and whether nothing but the present speaks for that year."""
        written = [(self._as_meant(date), weekday) for date, weekday in written]
        if any(date.year for date, _ in written):
            return settle_dates(written, self.today), False
        (first, weekday), *rest = written
        weekdays = [weekday for _, weekday in written]
        try:
            start = settle_dates(written, self.today)[0]
        except TripError:
            # The stated year may yet settle the order of day and month.
            if not (year := _stated_year(self._opening, self.today)):
                raise
            return settle_dates([(replace(first, year=year), weekday), *rest], self.today), False
        stated = _stated_year(self._opening, start)
        coming = self.today.year + ((start.month, start.day) < (self.today.month, self.today.day))
        readings = {}
        for year in dict.fromkeys(filter(None, [stated, *(coming + offset for offset in _YEARS_TRIED)])):
            with suppress(TripError):
                readings[year] = settle_dates([(replace(first, year=year), weekday), *rest], self.today)

        def weight(year: int) -> float:
            by_weekdays = _WEEKDAYS * _agreement(readings[year], weekdays)
            return by_weekdays + (_STATED if year == stated else 0) + (_COMING if year == coming else 0)

        year = max(readings, key=weight, default=0)
        dates = readings.get(year) or settle_dates(written, self.today)
        return dates, year != stated and _agreement(dates, weekdays) < 0.5

    def _as_meant(self, date: WrittenDate) -> WrittenDate:
        """Chinese puts the month first."""
        is_month_first = self._is_chinese and date.month <= 12 and not date.year
        return replace(date, either_way=False) if is_month_first else date


def _agreement(dates: Sequence[datetime.date], weekdays: Sequence[int | None]) -> float:
    """The share of the written weekdays that are right."""
    right = [date.weekday() == weekday for date, weekday in zip(dates, weekdays, strict=True) if weekday is not None]
    return sum(right) / len(right) if right else 0


def _suits(day: WrittenDay, date: datetime.date) -> bool:
    if day.label.of_month:
        return day.label.of_month == date.day
    return day.label.weekday in (None, date.weekday())


def _starts(opening: Sequence[str]) -> Iterator[_Start]:
    for line in opening:
        sentence = _DOTTED_RANGE.sub(r"\1/\2-\3/\4", line)
        is_mixed = WORDS.pattern("not_the_trip").search(searchable(sentence))
        for clause in _CLAUSE_END.split(re.sub(r"(?<=day),", "", sentence)):
            if start := _start_in(clause, clause if is_mixed else sentence):
                yield start


def _start_in(clause: str, sentence: str) -> _Start | None:
    label, plain = read_label(clause), searchable(clause)
    if not (label and label.date):
        return None
    is_range = label.length > 1
    is_clear = label.date.year or not label.date.either_way or label.weekday is not None or HAN.search(clause)
    if not is_range and (not is_clear or WORDS.pattern("not_the_trip").search(plain)):
        return None
    is_called_the_start = WORDS.pattern("starting").search(plain)
    evidence = [
        (_FITS, is_range),
        (_HINT, is_called_the_start),
        (_HINT, len(sentence) < _SHORT_LINE or WORDS.pattern("starting").search(searchable(sentence))),
        (-_FITS, not (is_range or is_called_the_start) and WORDS.pattern("chores").search(plain)),
        (_CALLED_OFF, WORDS.pattern("other_dates").search(plain)),
    ]
    date = _in_its_order(label.date, clause) if is_range else label.date
    return _Start(date, label.length, label.weekday, sum(weight for weight, holds in evidence if holds))


def _in_its_order(first: WrittenDate, words: str) -> WrittenDate:
    """The other end of a range tells 3/4 - 7/4 from 3/4 - 3/8."""
    last = find_date(words[first.span[1] :])
    if not (first.either_way and last):
        return first
    is_day_first = first.month > 12 or last.month > 12 or (first.day == last.day and first.month != last.month)
    month, day = (first.day, first.month) if is_day_first else (first.month, first.day)
    return replace(first, month=month, day=day, either_way=False)


def _in_stated_months(opening: Sequence[str], first: WrittenDay) -> Iterator[_Start]:
    """The first day's "Sun 5th" in each month that the opening names."""
    for line in opening if first.label.of_month else ():
        named = re.sub(r"(\d\d?|[一二三四五六七八九十]{1,2}) ?月", r"\1月1日 ", _YEAR_AND_MONTH.sub(r"\1月", line))
        # In a sentence, "may" and "march" without a capital are verbs.
        word = r"\b(?=[A-Za-z]{3})" if len(line) < _SHORT_LINE else r"\b(?=[A-Z][a-z]{2})"
        if month := find_date(line) or find_date(re.sub(word, "1 ", named)):
            date = replace(month, day=first.label.of_month or 1)
            said = date.on(datetime.date(2000, 1, 1)) if date.year else None
            is_belied = said and first.label.weekday not in (None, said.weekday())
            yield _Start(date, weekday=first.label.weekday, weight=0 if is_belied else _HINT)


def _stated_year(opening: Sequence[str], start: datetime.date) -> int | None:
    """The year in a title, or in a date near the trip's start. That of any other date is not the trip's."""
    for line in opening:
        found, date = _YEAR.search(line), find_date(line)
        if not found or not (date or len(line) < _SHORT_LINE):
            continue
        year = 2000 + int(found[0]) % 100
        if date and date.year:
            own = (replace(date, year=start.year).on(start, swapped=swapped) for swapped in (False, True))
            if not any(one and abs((one - start).days) <= _SAME_TRIP_DAYS for one in own):
                continue
        # "28 Dec to 3 Jan 2027" names the year in which the trip ends.
        wraps = date and not date.year and date.month == 12 and "jan" in line.lower()
        return year - 1 if wraps else year
    return None
