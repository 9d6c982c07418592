"""Plans three days in every guide city, at every pace, from every weekday: `python -m evals.sweep [CITY ...]`."""

import argparse
import asyncio
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from typing import get_args

from tools.domain.base import TripError
from tools.domain.request import Pace, Wishes
from tools.planning.checker import check
from tools.planning.schedule.hours import start_windows
from tools.planning.schedule.rhythm import FILLS_A_DAY
from tools.sources.guides import covers, find_guide
from tools.trip import plan_trip

MONDAY = date(2027, 4, 12)
_DAYS, _TOP, _WANTED = 3, 6, 4


def shortcomings(city: str, pace: Pace, start: date) -> list[str]:
    """What is wrong with the trip: a broken rule, a missing meal, or too few of the city's best sights."""
    try:
        plan = asyncio.run(plan_trip(Wishes(destinations=(city,), start_date=start, days=_DAYS, pace=pace)))
    except TripError as error:
        return [f"{error.key} {error.values}"]
    found = [fault.message for fault in check(plan)]
    for day in plan.itinerary:
        steps = {activity.step or activity.includes for activity in day.activities}
        found += [f"no {meal} on {day.date}" for meal in ("lunch", "dinner") if meal not in steps]
    guide = find_guide(plan.route[0])
    assert guide
    visited = {activity.place_id for day in plan.itinerary for activity in day.activities}
    top = sorted(guide.sights, key=lambda sight: sight.rank)[:_TOP]
    possible = [
        sight
        for sight in top
        if sight.minutes < FILLS_A_DAY and any(start_windows(sight, guide.city, day) for day in plan.request.dates)
    ]
    days_out = {sight.area for sight in top if (area := guide.area(sight.area)) and area.ride}
    # Where the best sights lie in as many directions as there are days, each day can hold only one.
    # A day on which half of them are shut, as museums are on Mondays, may hold none.
    shut = max(sum(not start_windows(sight, guide.city, day) for sight in top) for day in plan.request.dates)
    wanted = _DAYS if len(days_out) >= _DAYS or (days_out and 2 * shut >= _TOP) else _WANTED
    if (seen := sum(sight.id in visited for sight in top)) < min(wanted, len(possible)):
        found.append(f"only {seen} of the top {_TOP} sights")
    return found


def in_turn(turn: int) -> tuple[Pace, date]:
    """A pace and a first day. Any 21 turns in a row have every pace from every weekday."""
    paces = get_args(Pace)
    return paces[turn % len(paces)], MONDAY + timedelta(days=turn % 7)


def _city(city: str, turns: range) -> list[str]:
    return [
        f"{city}, {pace}, from {start:%A}: {'; '.join(found)}"
        for pace, start in map(in_turn, turns)
        if (found := shortcomings(city, pace, start))
    ]


def main() -> int:
    """Print each trip that falls short, and the count."""
    parser = argparse.ArgumentParser(prog="python -m evals.sweep", description=__doc__)
    parser.add_argument("cities", nargs="*", metavar="CITY")
    parser.add_argument("--once", action="store_true", help="one trip a city, taking the paces and weekdays in turn")
    options = parser.parse_args()
    os.environ.update(TRIP_OFFLINE="1", TRIP_NOW="2027-01-01T00:00:00+00:00")
    cities = options.cities or [cover.city.label for cover in covers().values()]
    each = 1 if options.once else 7 * len(get_args(Pace))
    turns = [range(first, first + each) for first in range(len(cities))]
    with ProcessPoolExecutor() as pool:
        failures = [line for lines in pool.map(_city, cities, turns) for line in lines]
    trips = len(cities) * each
    print(*failures, f"{trips - len(failures)} of {trips} trips pass", sep="\n")
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())
