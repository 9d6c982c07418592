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
from tools.files.labels import DayLabel
from tools.files.runs import APART_DAYS, outsiders
from tools.files.trip_calendar import Calendar
from tools.files.written import Account, Line, Written, WrittenDay
from tools.language.script import HAN

_MOST_CHARACTERS = 200_000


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
        is_chinese = any(HAN.search(line.text) for line in lines[:20])
        written.days = _trip(_joined(accounts), written, today, is_chinese=is_chinese)
    _place_strays(written, today)
    return written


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


def _trip(accounts: list[Account], written: Written, today: datetime.date, *, is_chinese: bool) -> list[WrittenDay]:
    main, *others = sorted(accounts, key=lambda account: -sum(day.size for day in account.days))
    calendar = Calendar(written, today, is_chinese=is_chinese)
    days = _merged(main, others, calendar, written)
    left_out = outsiders(days, main.days, today)
    kept = [day for day in days if day not in left_out]
    for day in left_out:
        written.skip("line", _quoted(day.label, day.lines[:1]))
        if day in main.days and days.index(day) < days.index(kept[0]):
            # What was taken for a first day is the opening, and may say when the trip is.
            written.preamble += [line.text for line in day.lines]
            written.preamble += [_quoted(day.label, day.lines[:1])] if day.lines and day.lines[0].is_prose else []
    if _drop_slips(kept, written) or left_out:
        calendar = Calendar(written, today, is_chinese=is_chinese)
        for day in kept:
            day.date = None
        calendar.date(kept)
    calendar.start(kept)
    _number(kept)
    if len(kept) > MAX_DAYS:
        raise TripError("file.too_many_days", limit=MAX_DAYS)
    written.is_year_assumed = calendar.is_year_assumed
    return kept


def _merged(main: Account, others: list[Account], calendar: Calendar, written: Written) -> list[WrittenDay]:
    days = main.days
    calendar.date(days)
    for account in others:
        if first := next((day.date for day in days if day.date), None):
            calendar.today = first - datetime.timedelta(days=APART_DAYS)
        try:
            calendar.date(account.days)
        except TripError:
            written.skip("table", account.title or account.days[0].label.rest)
            continue
        _number(days)
        _number(account.days)
        days = _with_account(days, account, written)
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


def _drop_slips(days: list[WrittenDay], written: Written) -> bool:
    """A numbered day stays in its run, without a date that is far from all the others."""
    dates = [day.date for day in days if day.date and day.label.date]
    has_slips = False
    for day in days if len(dates) > 2 else ():
        if day.date and day.label.date and day.label.number is not None:
            gaps = sorted(abs((day.date - date).days) for date in dates)
            if gaps[1] > APART_DAYS:
                written.skip("line", day.label.date.text)
                day.label, has_slips = replace(day.label, date=None), True
    return has_slips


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
