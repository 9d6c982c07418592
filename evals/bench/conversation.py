"""Thirty revisions of a week's trip in ADK's SQLite store: what each adds, and whether the last is slower."""

import asyncio
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from evals.bench.startup import REQUEST

MAX_KILOBYTES, MAX_SLOWING = 150, 1.5
_REVISIONS = 30
# They need no new look-up, and each undoes the other, so that the first and the last are the same work.
_CHANGES = ("swap day 1 and day 2", "swap day 2 and day 1")
_COMPARED = 4


def run() -> bool:
    """Prints the figures, and says whether they meet the targets."""
    with TemporaryDirectory() as folder:
        seconds, sizes = asyncio.run(_converse(Path(folder) / "sessions.db"))
    # The first two revisions also load what revising needs.
    first, last = median(seconds[2 : 2 + _COMPARED]), median(seconds[-_COMPARED:])
    print(f"  a revision adds at most {max(sizes):.0f} kB of events (target {MAX_KILOBYTES})")
    print(
        f"  an early one takes {first:.2f} s of CPU, and the last {last / first:.2f} times that (target {MAX_SLOWING})"
    )
    return max(sizes) <= MAX_KILOBYTES and last <= MAX_SLOWING * first


async def _converse(store: Path) -> tuple[list[float], list[float]]:
    # The agents choose their model on import, which must follow `pin`.
    from google.adk.runners import Runner
    from google.adk.sessions.sqlite_session_service import SqliteSessionService

    from trip_agent.agent import app
    from trip_agent.responses import user_text

    seconds, sizes = [], []
    async with Runner(app=app, session_service=SqliteSessionService(str(store)), auto_create_session=True) as runner:
        for text in (REQUEST, *_CHANGES * (_REVISIONS // len(_CHANGES))):
            started = time.process_time()
            events = [one async for one in runner.run_async(user_id="u", session_id="s", new_message=user_text(text))]
            seconds.append(time.process_time() - started)
            if not any("itinerary" in event.actions.state_delta for event in events):
                raise SystemExit(f"“{text}” did not change the trip")
            sizes.append(sum(len(event.model_dump_json(exclude_none=True).encode()) for event in events) / 1000)
    return seconds[1:], sizes[1:]
