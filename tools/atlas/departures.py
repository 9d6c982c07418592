"""Narrows a day's timetable to the departures worth choosing between, and completes it from the atlas."""

import datetime
from collections.abc import Sequence

from tools.atlas.land import checks_passports
from tools.atlas.prices import bundled_rates
from tools.domain.geo import City
from tools.domain.journey import Journey, Mode

# What travellers give to avoid a change, and to save a dollar.
_CHANGE_BOTHER_MINUTES, _MINUTES_PER_DOLLAR = 30, 1.0
_SANE_HOURS = range(7, 21)
_CHEAP_HOURS = 4
# A timetable whose best is so much slower than a line that we know lacks that line's operator.
_LINE_MISSING = 1.5
_DAY = datetime.timedelta(days=1)


def fits(journey: Journey, after: datetime.time | None, arrive_by: datetime.time | None) -> bool:
    """Whether a departure keeps to the hours. `arrive_by` is the next day's after a night, or if before `after`."""
    depart, arrive = _times(journey)
    if after and depart.time() < after.replace(tzinfo=None):
        return False
    if arrive_by is None:
        return True
    deadline = datetime.datetime.combine(depart.date(), arrive_by, arrive.tzinfo)
    is_next_day = journey.spans_night or (after is not None and arrive_by.isoformat() <= after.isoformat())
    return arrive <= (deadline + _DAY if is_next_day and deadline <= depart else deadline)


def spread(departures: Sequence[Journey]) -> list[Journey]:
    """By each mode: the best of each hour, the cheapest of every few hours, the first and the last. The best leads."""
    chosen: list[Journey] = []
    for mode in dict.fromkeys(journey.mode for journey in departures):
        same = sorted((journey for journey in departures if journey.mode == mode), key=_burden)
        hourly = {_times(journey)[0].hour: journey for journey in reversed(same)}
        first = min(same, key=lambda journey: _times(journey)[1])
        last = max(same, key=lambda journey: _times(journey)[0])
        dearest_first = sorted(same, key=_dollars)[::-1]
        cheapest = {_times(journey)[0].hour // _CHEAP_HOURS: journey for journey in dearest_first}
        worthy = {*hourly.values(), *cheapest.values(), first, last}
        kept = [journey for journey in same if journey in worthy and not any(_beats(o, journey) for o in worthy)]
        best = next((journey for journey in kept if _times(journey)[0].hour in _SANE_HOURS), kept[0])
        chosen += [best, *sorted((journey for journey in kept if journey is not best), key=_times)]
    return chosen


def with_estimates(
    chosen: Sequence[Journey], timetabled: Sequence[Journey], estimates: Sequence[Journey], start: City, end: City
) -> list[Journey]:
    """The chosen departures, priced, and the estimates for what the whole timetable lacks; the best mode first."""
    by_mode: dict[Mode, list[Journey]] = {}
    for estimate in estimates:
        quickest = min((journey.minutes for journey in timetabled if journey.mode == estimate.mode), default=None)
        if quickest is None or (estimate.source == "guide" and quickest > _LINE_MISSING * estimate.minutes):
            by_mode.setdefault(estimate.mode, []).append(estimate)
        elif any(journey.mode == estimate.mode for journey in chosen):
            by_mode.setdefault(estimate.mode, [])
    fares = {estimate.mode: estimate.fare for estimate in reversed(estimates)}
    for journey in chosen:
        facts = {
            "overnight": journey.spans_night,
            "international": checks_passports(start.country, end.country),
            "fare": journey.fare or fares.get(journey.mode),
            "fare_estimated": journey.fare_estimated or (journey.fare is None and bool(fares.get(journey.mode))),
        }
        by_mode.setdefault(journey.mode, []).append(journey.model_copy(update=facts))
    return [journey for journeys in by_mode.values() for journey in journeys]


def _times(journey: Journey) -> tuple[datetime.datetime, datetime.datetime]:
    assert journey.depart and journey.arrive
    return journey.depart, journey.arrive


def _beats(one: Journey, other: Journey) -> bool:
    """Whether it leaves no earlier and arrives no later, for no more money or changes, and is better in some way."""
    ours, theirs = ((-_times(j)[0].timestamp(), _times(j)[1].timestamp(), j.changes, _dollars(j)) for j in (one, other))
    return ours != theirs and all(mine <= yours for mine, yours in zip(ours, theirs, strict=True))


def _burden(journey: Journey) -> float:
    return journey.minutes + _CHANGE_BOTHER_MINUTES * journey.changes + _MINUTES_PER_DOLLAR * _dollars(journey)


def _dollars(journey: Journey) -> float:
    dollars = journey.fare and bundled_rates().convert(journey.fare, "USD")
    return float(dollars.amount) if dollars else 0
