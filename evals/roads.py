"""Times a week in three cities with and without Valhalla, MOTIS and photos, with 300 ms added to each of their replies.

    python -m evals.roads

The services are synthetic and on loopback, and their rate limits are in force. Each run starts with an empty cache.
"""

import asyncio
import datetime
import os
import sys
import time
from collections import Counter
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from evals.environment import pin
from evals.loopback import Answer, Call, Loopback, Responder
from evals.synthetic import RESPONDERS, wikipedia
from tools.domain.request import Wishes
from tools.sources.commons import find_photos
from tools.sources.web import forget_failures
from tools.trip import plan_trip

DELAY_SECONDS = 0.3
MOST_SECONDS_ADDED = 5
_RUNS = 3
_TIMED = ("valhalla", "motis", "wikipedia", "commons")
_WEEK = Wishes(destinations=("Rome", "Florence", "Venice"), start_date=datetime.date(2027, 3, 16), days=7)


async def _seconds() -> float:
    with TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        forget_failures()
        started = time.perf_counter()
        plan = await plan_trip(_WEEK)
        await find_photos([stop for day in plan.itinerary for stop in day.activities if stop.kind == "visit"])
        return time.perf_counter() - started


def _delayed(responder: Responder, call: Call) -> Answer:
    return Answer(responder(call), delay=DELAY_SECONDS)


def main() -> int:
    """Prints both times; the exit status is 1 if the sources add too much."""
    pin()
    responders = RESPONDERS | {"wikipedia": wikipedia({"Colosseum": (41.8902, 12.4922)})}
    with Loopback(responders | {name: partial(_delayed, responders[name]) for name in _TIMED}) as server:
        # The first run loads the guides and the atlas.
        _, *offline = (asyncio.run(_seconds()) for _ in range(_RUNS + 1))
        os.environ |= server.settings | {"TRIP_OFFLINE": "0", "NO_PROXY": "127.0.0.1"}
        online = [asyncio.run(_seconds()) for _ in range(_RUNS)]
        calls = Counter(call.service for call in server.calls)
    added = median(online) - median(offline)
    print("requests a run:", ", ".join(f"{name} {calls[name] / _RUNS:.0f}" for name in _TIMED))
    print(f"offline: {median(offline):.1f} s\nonline:  {median(online):.1f} s")
    print(f"added:   {added:.1f} s (target at most {MOST_SECONDS_ADDED})")
    return int(added > MOST_SECONDS_ADDED)


if __name__ == "__main__":
    sys.exit(main())
