"""The solver's value, prizes less effort, against its own on the same problem with 50 times the iterations.

The guides' tours are set aside, since they would leave it nothing to solve.
"""

import asyncio
import time
from statistics import mean, median
from unittest.mock import patch

from evals.bench.trips import trips
from tools.planning.schedule import fill
from tools.planning.schedule.allot import allot
from tools.trip import plan_trip

FACTOR = 50
MAX_GAP = 0.02


def run() -> bool:
    """Prints each trip's gap. The target is for their mean."""
    gaps = []
    for guide, wishes in trips():
        solver = patch("tools.planning.schedule.allot.allot", wraps=allot)
        with solver as solving, patch.object(fill, "choose_tours", return_value={}):
            asyncio.run(plan_trip(wishes))
        planner, outings, sights, left, iterations = solving.call_args.args
        values, seconds = [], []
        for factor in (1, FACTOR):
            started = time.process_time()
            values.append(allot(planner, outings, sights, left, factor * iterations).value)
            seconds.append(time.process_time() - started)
        gaps.append(1 - values[0] / max(values))
        trip = f"{guide.city.name.en}, {wishes.days} days, {wishes.pace}"
        print(
            f"  {trip:34}{values[0]:6} in {seconds[0]:.2f} s{values[1]:7} in {seconds[1]:4.1f} s{gaps[-1]:7.1%}",
            flush=True,
        )
    print(f"  gap: mean {mean(gaps):.2%} (target {MAX_GAP:.0%}), median {median(gaps):.2%}, worst {max(gaps):.2%}")
    print(f"  within {MAX_GAP:.0%}: {sum(gap <= MAX_GAP for gap in gaps)} of {len(gaps)}")
    return mean(gaps) <= MAX_GAP
