"""A warm re-plan of a trip under way, against the first plan of the same trip."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from datetime import date, datetime
from datetime import time as clock
from functools import partial
from unittest.mock import patch

from tools.domain.itinerary import Itinerary
from tools.domain.outline import Today
from tools.domain.request import Revision, Wishes
from tools.trip import plan_trip, revise_trip

MAX_RATIO = 1.0
_REPEATS = 3
_START = date(2027, 5, 10)
_TRIPS = ((("Rome",), 4), (("Paris",), 7), (("Tokyo", "Kyoto"), 7), (("Rome", "Florence", "Venice"), 10))
_MISHAPS = {"overslept": Today(overslept=True), "rain": Today(raining=True), "tired": Today(tired=True)}


def run() -> bool:
    """Prints each trip's times, with the clock stopped late on its second morning. The target is for the slowest."""
    ratios = []
    for cities, days in _TRIPS:
        first, plan = _fastest(partial(plan_trip, Wishes(destinations=cities, start_date=_START, days=days)))
        day = plan.itinerary[1]
        with patch.dict(os.environ, TRIP_NOW=datetime.combine(day.date, clock(11, 30), day.city.zone).isoformat()):
            again = {
                name: _fastest(partial(revise_trip, plan, Revision(today=today)))[0] for name, today in _MISHAPS.items()
            }
        ratios.append(max(again.values()) / first)
        trip, figures = f"{', '.join(cities)}, {days} days", ", ".join(f"{name} {again[name]:.2f} s" for name in again)
        print(f"  {trip:34}first plan {first:.2f} s; {figures}", flush=True)
    print(f"  slowest re-plan: {max(ratios):.2f} of its first plan (target {MAX_RATIO:.2f})")
    return max(ratios) <= MAX_RATIO


def _fastest(work: Callable[[], Awaitable[Itinerary]]) -> tuple[float, Itinerary]:
    """The least CPU seconds of some runs, after one that warms the caches."""

    async def timed() -> tuple[float, Itinerary]:
        started = time.process_time()
        plan = await work()
        return time.process_time() - started, plan

    asyncio.run(timed())
    return min((asyncio.run(timed()) for _ in range(_REPEATS)), key=lambda pair: pair[0])
