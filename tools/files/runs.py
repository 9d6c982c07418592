"""Tells the days of a trip from the other dates in its file, such as deadlines and the date of a letter.

Days that follow one another under one style of label make a run. The fullest run is the trip, and each other run joins
it only if the evidence, taken together, is not against that.
"""

import datetime
from collections.abc import Collection, Sequence
from itertools import pairwise

from tools.files.words import WORDS
from tools.files.written import WrittenDay
from tools.language.vocabulary import searchable

Run = list[WrittenDay]

APART_DAYS = 45
"""A date this far from all the others is when something was booked or written."""
_A_WEEK = 7


def outsiders(days: Sequence[WrittenDay], main: Collection[WrittenDay], today: datetime.date) -> list[WrittenDay]:
    """Those that are no days of the trip. `main` are the days of the file's fullest account."""
    runs = _runs(days)
    core = max(runs, key=lambda run: sum(1 + day.size + _has_stops(day) for day in run if not _is_a_chore(day)))
    trip, others = list(core), [run for run in runs if run is not core]
    left_out: list[WrittenDay] = []
    while others:
        run = min(others, key=lambda run: _gap(run, trip, days) or 0)
        others.remove(run)
        is_only_dated = all(day.label.date and day.label.number is None for day in run)
        if not is_only_dated or _belonging(run, core, _gap(run, trip, days), main, today) >= 0:
            trip += run
        else:
            left_out += run
    return [day for day in days if day in left_out]


def _belonging(run: Run, core: Run, gap: int | None, main: Collection[WrittenDay], today: datetime.date) -> int:
    lines = [line for day in run for line in day.lines]
    # Where the trip's days have times, a list without any is not like them.
    is_full = _is_timed if all(map(_is_timed, core)) else _has_stops
    has_stops, is_alike = any(map(is_full, run)), _style(run[0]) == _style(core[0])
    is_far = gap is not None and gap > APART_DAYS
    evidence = [
        (1 if is_alike else -1, True),
        (2, gap == 1),
        (-1, gap is not None and gap > _A_WEEK),
        (-1, is_far),
        (-9, is_far and len(run) == 1 and len(core) > 1),
        # "We arrive on 14 May" only introduces the "Friday" that follows it.
        (-3, gap == 0 and not core[0].label.date),
        (1, has_stops),
        (-1, not has_stops and is_alike and all(map(_has_stops, core))),
        (3, any(line.role in ("journey", "bed") or line.is_booked for line in lines)),
        (1, any(day.size <= 2 and WORDS.pattern("vehicles").search(_words(day)) for day in run)),
        (-3, all(map(_is_a_chore, run))),
        (-1, core[0] in main and run[0] not in main),
        (-2, not is_alike and len(run) == 1 and _may_be_a_dateline(run[0], today)),
    ]
    return sum(weight for weight, holds in evidence if holds)


def _runs(days: Sequence[WrittenDay]) -> list[Run]:
    runs = [[days[0]]]
    for before, day in pairwise(days):
        one, other = _own_date(before), _own_date(day)
        is_next = not (one and other) or abs((other - one).days) <= before.label.length
        if not day.label.keys or (_style(before) == _style(day) and (is_next or day.label.number is not None)):
            runs[-1].append(day)
        else:
            runs.append([day])
    return runs


def _gap(run: Run, trip: Run, days: Sequence[WrittenDay]) -> int | None:
    """The days between a run and the trip: by their dates, or else by the weekday of the day written next."""
    ours, theirs = ([date for day in one if (date := _own_date(day))] for one in (run, trip))
    if ours and theirs:
        return min(abs((one - other).days) for one in ours for other in theirs)
    for before, day in pairwise(days):
        if (before is run[-1] and day in trip) or (before in trip and day is run[0]):
            one, other = _weekday(before), _weekday(day)
            return None if one is None or other is None else (other - one) % _A_WEEK
    return None


def _style(day: WrittenDay) -> set[str]:
    return {"number"} if day.label.number is not None else set(day.label.keys)


def _own_date(day: WrittenDay) -> datetime.date | None:
    return day.date if day.label.date or day.label.of_month else None


def _weekday(day: WrittenDay) -> int | None:
    date = _own_date(day)
    return date.weekday() if date else day.label.weekday


def _is_timed(day: WrittenDay) -> bool:
    return any(line.start is not None or line.part for line in day.lines)


def _has_stops(day: WrittenDay) -> bool:
    return _is_timed(day) or sum(not line.is_prose for line in day.lines) > 1


def _is_a_chore(day: WrittenDay) -> bool:
    return day.size <= 1 and day.label.number is None and bool(WORDS.pattern("chores").search(_words(day)))


def _may_be_a_dateline(day: WrittenDay, today: datetime.date) -> bool:
    return bool(day.label.date and day.label.date.year and day.date and (day.date - today).days <= APART_DAYS)


def _words(day: WrittenDay) -> str:
    return searchable(" ".join([day.label.rest, *(line.text for line in day.lines)]))
