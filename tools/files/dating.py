"""Numbers and dates the days, and makes one run of days out of a file's several accounts of them."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from tools.atlas.cities import lookup
from tools.domain.base import TripError
from tools.domain.request import MAX_DAYS
from tools.files.day_text import sentences_of
from tools.files.labels import DayLabel, read_label
from tools.files.words import WORDS
from tools.files.written import Account, Line, Written, WrittenDay
from tools.language.dates import WrittenDate, find_date, settle_dates
from tools.language.script import HAN
from tools.language.vocabulary import searchable

_MOST_CHARACTERS = 200_000
# A date this far from all the others is when something was booked or written.
_APART_DAYS = 45
_A_WEEK = 7
_HALF_A_YEAR = datetime.timedelta(days=182)
_SHORT_LINE = 60
_DOTTED_RANGE = re.compile(r"(?<![\d.])(\d\d?)\.(\d\d?) ?[-–—~至到] ?(\d\d?)\.(\d\d?)(?![\d.])")
_YEAR = re.compile(r"(?<![\d$€£¥,.])20[1-4]\d(?![\d元]| ?[A-Z]{3})")


def dated(written: Written, today: datetime.date) -> Written:
    """The same with its `days`: each numbered, with the date and weekday that follow from those given.

    Raises:
        TripError: There are no days and no places, too many, or a date cannot be read.
    """
    accounts = [account for account in written.accounts if any(day.size or day.city for day in account.days)]
    if not (any(day.size for account in accounts for day in account.days) or written.saved):
        raise TripError("file.no_plan")
    lines = [line for account in accounts for day in account.days for line in day.lines]
    written.require_few_lines()
    if sum(len(line.text) for line in lines) > _MOST_CHARACTERS:
        raise TripError("file.too_wordy", limit=float(_MOST_CHARACTERS))
    if accounts:
        calendar = _Calendar(written, today, is_chinese=any(HAN.search(line.text) for line in lines[:20]))
        written.days = _merged(_joined(accounts), calendar, written)
        written.is_year_assumed = calendar.is_year_assumed
    _place_strays(written, today)
    return written


class _Calendar:
    """Dates days by their labels, and by what the file's opening says of the year, the month and the start."""

    def __init__(self, written: Written, today: datetime.date, *, is_chinese: bool) -> None:
        opening = [line for line in written.preamble[:40] if not WORDS.pattern("posted").search(searchable(line))]
        posted = find_date(
            " ; ".join([written.posted, *(line for line in written.preamble[:40] if line not in opening)])
        )
        then = posted.on(today) if posted and posted.year else None
        # An old post tells of a trip near its own date, not of next year's.
        self.today = then - _HALF_A_YEAR if then and then.year > 1990 and today - then > _HALF_A_YEAR else today
        self.is_year_assumed = False
        self._is_chinese = is_chinese or any(map(HAN.search, opening[:1]))
        self._starts = _stated_starts(opening)
        self._month = next(filter(None, map(_stated_month, opening)), None)
        self._year = _stated_year(opening)

    def date(self, days: list[WrittenDay]) -> None:
        """Date the days whose labels give a date."""
        given = [(day, day.label.date) for day in days if day.label.date]
        if not given and days[0].label.of_month and self._month:
            given = [(days[0], replace(self._month, day=days[0].label.of_month))]
        self._settle(given)

    def start(self, days: list[WrittenDay]) -> None:
        """Date the first day from the opening, if nothing else dates any."""
        first = days[0]
        for start in self._starts if not any(day.date for day in days) else ():
            with suppress(TripError):
                self._settle([(first, start)])
            if first.date and first.label.weekday in (None, first.date.weekday()):
                return
            first.date = None

    def _settle(self, given: list[tuple[WrittenDay, WrittenDate]]) -> None:
        written = [(self._as_meant(date), day.label.weekday) for day, date in given]
        if written and self._year and not any(date.year for date, _ in written):
            written[0] = replace(written[0][0], year=self._year), written[0][1]
        if written:
            self.is_year_assumed = not any(date.year or weekday is not None for date, weekday in written)
        for (day, _), date in zip(given, settle_dates(written, self.today), strict=True):
            day.date = date

    def _as_meant(self, date: WrittenDate) -> WrittenDate:
        """Chinese puts the month first."""
        is_month_first = self._is_chinese and date.month <= 12 and not date.year
        return replace(date, either_way=False) if is_month_first else date


def _stated_starts(opening: Sequence[str]) -> list[WrittenDate]:
    """The dates on which the trip may be said to start: first a range, then one in a title or called the start."""
    found = []
    for sentence in (one for line in opening for one in sentences_of(_DOTTED_RANGE.sub(r"\1/\2-\3/\4", line))):
        is_mixed = WORDS.pattern("not_the_trip").search(searchable(sentence))
        for words in re.split(r",(?! ?\d)| and |;", sentence) if is_mixed else [sentence]:
            plain, label = searchable(words), read_label(words)
            if not (label and label.date) or (label.length == 1 and WORDS.pattern("not_the_trip").search(plain)):
                continue
            is_clear = label.date.year or not label.date.either_way or label.length > 1 or HAN.search(words)
            if is_clear and (label.length > 1 or WORDS.pattern("starting").search(plain) or len(words) < _SHORT_LINE):
                found.append((label.length == 1, _in_its_order(label.date, words) if label.length > 1 else label.date))
    return [date for _, date in sorted(found, key=lambda pair: pair[0])]


def _in_its_order(first: WrittenDate, words: str) -> WrittenDate:
    """The other end of a range tells 3/4 - 7/4 from 3/4 - 3/8."""
    last = find_date(words[first.span[1] :])
    if not (first.either_way and last):
        return first
    is_day_first = first.month > 12 or last.month > 12 or (first.day == last.day and first.month != last.month)
    month, day = (first.day, first.month) if is_day_first else (first.month, first.day)
    return replace(first, month=month, day=day, either_way=False)


def _stated_month(line: str) -> WrittenDate | None:
    named = (
        re.sub(r"(\d\d?) ?月", r"\1月1日 ", line) if HAN.search(line) else re.sub(r"\b(?=[A-Z][a-z]{2})", "1 ", line)
    )
    return find_date(line) or find_date(named)


def _stated_year(opening: Sequence[str]) -> int | None:
    for line in opening:
        first = find_date(line)
        if (year := _YEAR.search(line)) and (first or len(line) < _SHORT_LINE):
            # "28 Dec to 3 Jan 2027" names the year in which the trip ends.
            wraps = first and not first.year and first.month == 12 and "jan" in line.lower()
            return int(year[0]) - bool(wraps)
    return None


def _joined(accounts: list[Account]) -> list[Account]:
    """Where each city counts its days from 1 again, the cities follow one another."""
    joined = accounts[:1]
    for before, account in pairwise(accounts):
        cities = [_city_named(one.title) for one in (before, account)]
        starts_again = account.days[0].label.number == 1 and joined[-1].days[-1].label.number
        if all(cities) and cities[0] != cities[1] and starts_again:
            last = joined[-1].days[-1].label
            for day in account.days:
                number = day.label.number and day.label.number + (last.number or 0) + last.length - 1
                day.label = replace(day.label, number=number)
            joined[-1].days += account.days
        else:
            joined.append(account)
    return joined


def _city_named(title: str) -> str | None:
    words = re.findall(r"[^\W\d]+", title)[:8]
    names = [*words, *map(" ".join, pairwise(words)), *(word[:2] for word in words if HAN.match(word))]
    return next((found[0].city.label for name in names if (found := lookup(name, well_known_only=True))), None)


def _merged(accounts: list[Account], calendar: _Calendar, written: Written) -> list[WrittenDay]:
    main, *others = sorted(accounts, key=lambda account: -sum(day.size for day in account.days))
    days = main.days
    calendar.date(days)
    for account in others:
        if first := next((day.date for day in days if day.date), None):
            calendar.today = first - datetime.timedelta(days=_APART_DAYS)
        try:
            calendar.date(account.days)
        except TripError:
            written.skip("table", account.title or account.days[0].label.rest)
            continue
        _number(days)
        _number(account.days)
        days = _with_account(days, account, written)
    days = _without_outliers(days, written)
    calendar.start(days)
    _number(days)
    if len(days) > MAX_DAYS:
        raise TripError("file.too_many_days", limit=MAX_DAYS)
    return days


def _with_account(days: list[WrittenDay], account: Account, written: Written) -> list[WrittenDay]:
    is_dated = bool(days[0].date and account.days[0].date)
    is_numbered = all(any(day.label.number is not None for day in run) for run in (days, account.days))
    is_alike = len(days) == len(account.days)
    new: list[WrittenDay] = []
    for position, other in enumerate(account.days):
        if is_dated:
            same = [day for day in days if day.date == other.date]
        elif is_numbered or other.label.number is not None:
            same = [day for day in days if day.number == other.number]
        else:
            same = days[position : position + 1] if is_alike else [d for d in days if d.label.is_same_day(other.label)]
        if same and other.label.length <= same[0].label.length:
            _absorb(same[0], other)
        elif same:
            for day in days[days.index(same[0]) :][: other.label.length]:
                day.section = day.section or other.city or other.label.rest
        elif is_dated or is_numbered or (other.label.keys.keys() == days[0].label.keys.keys()):
            new.append(other)
        else:
            written.skip("line", _quoted(other.label, other.lines[:1]))
    if is_dated:
        return sorted([*days, *new], key=lambda day: day.date or datetime.date.min)
    if is_numbered:
        return sorted([*days, *new], key=lambda day: day.number)
    is_earlier = written.accounts.index(account) == 0
    return [*new, *days] if is_earlier else [*days, *new]


def _absorb(day: WrittenDay, other: WrittenDay) -> None:
    """The fuller account of a day stands, and the other may add to it."""
    title = [Line(other.label.rest, role="remark")] if other.label.rest and not other.lines else []
    fuller, shorter = (day.lines, other.lines) if len(day.lines) >= len(other.lines) else (other.lines, day.lines)
    day.lines = [*fuller, *(replace(line, is_summary=True) for line in (*shorter, *title))]
    day.label = replace(day.label.completed_by(other.label), rest=day.label.rest or other.label.rest)
    day.date, day.city, day.section = day.date or other.date, day.city or other.city, day.section or other.section


def _without_outliers(days: list[WrittenDay], written: Written) -> list[WrittenDay]:
    dates = [day.date for day in days if day.date and day.label.date]
    if len(dates) < 3:
        return days
    kept = []
    for day in days:
        gaps = sorted(abs((day.date - date).days) for date in dates) if day.date and day.label.date else [0, 0]
        if gaps[1] <= _APART_DAYS and not _is_a_deadline(day, gaps[1], days):
            kept.append(day)
        elif day.label.number is not None:
            # A slip in one day's date does not take the day out of its run.
            written.skip("line", day.label.date.text if day.label.date else "")
            day.date, day.label = None, replace(day.label, date=None)
            kept.append(day)
        else:
            written.skip("line", _quoted(day.label, day.lines[:1]))
    return kept or days


def _is_a_deadline(day: WrittenDay, gap: int, days: Sequence[WrittenDay]) -> bool:
    """Whether a date that stands `gap` days from any other has only a chore or a note under it."""
    if gap < 2 or day.size > 1 or day.label.number is not None:
        return False
    words = searchable(" ".join([day.label.rest, *(line.text for line in day.lines)]))
    if WORDS.pattern("chores").search(words):
        return True
    is_a_note = not day.lines and all(other.lines for other in days if other is not day)
    return is_a_note and gap > _A_WEEK and not WORDS.pattern("vehicles").search(words)


def _number(days: list[WrittenDay]) -> None:
    """Put the days in order and number them, then give each the date or weekday that follows from its neighbours'."""
    numbers = [day.label.number for day in days]
    if None not in numbers and len({*numbers}) == len(days):
        days.sort(key=lambda day: day.label.number or 0)
    elif all(day.date for day in days):
        days.sort(key=lambda day: day.date or datetime.date.min)
    days[0].number = 1 if days[0].label.number is None else days[0].label.number
    for position, (before, day) in enumerate(pairwise(days), 1):
        expected = before.number + _days_between(before, day)
        day.number = day.label.number or expected
        if day.number <= before.number and all(one.label.number is None for one in days[:position]):
            for earlier in days[:position]:
                earlier.number = max(0, earlier.number - (expected - day.number))
        if day.number <= before.number:
            day.number = expected
    for day in days:
        day.weekday = day.label.weekday
    for day in days:
        by_nearness = sorted(days, key=lambda other: abs(other.number - day.number))
        if known := next((other for other in by_nearness if other.date), None):
            with suppress(OverflowError):
                day.date = known.date and known.date + datetime.timedelta(days=day.number - known.number)
        elif known := next((other for other in by_nearness if other.weekday is not None), None):
            day.weekday = ((known.weekday or 0) + day.number - known.number) % 7


def _days_between(before: WrittenDay, day: WrittenDay) -> int:
    one, other = before.label, day.label
    of_month = one.of_month or (before.date.day if before.date else None)
    if before.date and day.date:
        return max(1, (day.date - before.date).days)
    if of_month and other.of_month and other.of_month > of_month:
        return other.of_month - of_month
    weekday = before.date.weekday() if before.date and one.weekday is None else one.weekday
    if weekday is not None and other.weekday is not None:
        return (other.weekday - weekday) % 7 or 1
    return one.length


def _place_strays(written: Written, today: datetime.date) -> None:
    """A journey, a bed or a ticket listed apart joins its day; any other dated line is named as unused."""
    since = (written.days[0].date if written.days else None) or today
    for label, line in written.strays:
        dates = [label.date.on(since, swapped=swapped) for swapped in (False, True)] if label.date else []
        same = [day for date in dates for day in written.days if date and day.date == date]
        same += [day for day in written.days if day.number == label.number]
        if same and (line.role in ("journey", "bed") or line.is_booked):
            same[0].lines.append(replace(line, is_summary=True))
        else:
            written.skip("line", _quoted(label, [line]))


def _quoted(label: DayLabel, lines: Sequence[Line]) -> str:
    mark = label.date.text if label.date else f"#{label.number}" if label.number is not None else ""
    return f"{mark} {label.rest or ' '.join(line.text for line in lines)}"
