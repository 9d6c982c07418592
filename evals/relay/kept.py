"""Replays the model-written conversations in `recorded/` on today's code: `python -m evals.relay.kept [NAME ...]`.

Each must end in a reply without `rules` standing in, within the limit on calls, and leave a trip that passes the
checker. Where the engine now asks for a repair that was never answered, the planner is taken to change nothing.
"""

import asyncio
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING
from unittest.mock import patch

from evals.environment import pin

if TYPE_CHECKING:
    from evals.relay.replay import Played

RECORDED = Path(__file__).with_name("recorded")


def problems(played: "Played") -> Iterator[str]:
    """What is wrong with a conversation's last turn."""
    from tools.planning.checker import check
    from trip_agent.turn import MOST_PLANNING_CALLS

    if not (said := played.said):
        yield f"no answer is kept for {played.waiting[0] if played.waiting else 'a request'}"
        return
    if note := said.state["model_note"]:
        yield note
    if any(prompt.agent == "planner" for prompt in played.prompts):
        if len(played.prompts) > MOST_PLANNING_CALLS:
            yield f"it took {len(played.prompts)} model calls"
        if "itinerary" in said.state:
            yield from (fault.message for fault in check(said.plan))


async def replay(folder: Path) -> bool:
    """Print how one recording fares, and say whether all of it passes."""
    # The agents choose their model on import, which must follow `pin`.
    from evals.relay.recording import read_answers, read_cases
    from evals.relay.replay import play

    cases, answers = read_cases(folder / "cases.jsonl"), read_answers(folder / "answers.jsonl")
    start, failed = min(case.now for case in cases), 0
    for case in cases:
        if found := list(problems(await play(case, start, answers, optional=("mender", "executor")))):
            failed += 1
            print(f"  FAILED {case.id}: {'; '.join(found)}", flush=True)
    print(f"{folder.name}: {len(cases) - failed} of {len(cases)} conversations replay")
    return not failed


def main() -> int:
    """The exit status is 1 if a conversation fails."""
    pin()
    folders = [RECORDED / name for name in sys.argv[1:]] or sorted(filter(Path.is_dir, RECORDED.iterdir()))
    with TemporaryDirectory() as exports, patch.dict(os.environ, TRIP_EXPORTS=exports):
        passed = [asyncio.run(replay(folder)) for folder in folders]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
