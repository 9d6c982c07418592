"""Plans ChinaTravel's 100 requests through the agents, on its own places and trains.

    python -m evals.chinatravel [NUMBER ...]

This is the project's own check and not the benchmark's official score. The guides are written to a temporary folder.
"""

import argparse
import asyncio
import os
import sys
import time
from collections.abc import Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from evals.chinatravel.guides import write_guides
from evals.chinatravel.trains import Trains
from evals.chinatravel.verdicts import Request, Verdict, judge
from evals.environment import REFERENCE_DATA, pin
from tools.domain.itinerary import Itinerary
from tools.sources.timetables import using

DATA = REFERENCE_DATA / "chinatravel"
REQUESTS = REFERENCE_DATA / "requests" / "chinatravel_zh.jsonl"
MIN_DELIVERED = 0.95
_REPLY_SHOWN = 80


async def plan_all(requests: Mapping[int, Request]) -> list[Verdict]:
    """The verdict on each plan that is delivered. Whatever falls short is printed as it comes."""
    # The agents choose their model on import, which must follow `pin`.
    from trip_agent.script import ask

    verdicts, seconds = [], []
    for number, request in requests.items():
        started = time.process_time()
        outcome = await ask(request.text, {}, lambda _: None)
        seconds.append(time.process_time() - started)
        if not outcome.state.get("itinerary"):
            print(f"{number:3} not delivered: {' '.join(outcome.reply.split())[:_REPLY_SHOWN]}", flush=True)
            continue
        verdicts.append(judge(Itinerary.model_validate(outcome.state["itinerary"]), request, DATA))
        if remarks := [f"{name}: {' | '.join(found)}" for name, found in vars(verdicts[-1]).items() if found]:
            print(f"{number:3} {'; '.join(remarks)}", flush=True)
    print(f"\nCPU seconds a request: median {median(seconds):.1f}, most {max(seconds):.1f}")
    return verdicts


def main() -> int:
    """Prints the counts; the exit status is 1 if too few are delivered or one breaks a rule undeclared."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("numbers", nargs="*", type=int, metavar="NUMBER", help="only these requests, counted from 1")
    numbers = parser.parse_args().numbers
    if not (DATA.is_dir() and REQUESTS.is_file()):
        print(f"Skipped: the ChinaTravel data is no part of this project, and is not in {REFERENCE_DATA}.")
        return 0
    lines = dict(enumerate(REQUESTS.read_text(encoding="utf-8").splitlines(), 1))
    if not set(numbers) <= lines.keys():
        parser.error(f"the requests are numbered 1 to {len(lines)}")
    requests = {number: Request.model_validate_json(lines[number]) for number in numbers or lines}
    pin()
    with TemporaryDirectory() as folder, using(Trains(DATA)):
        write_guides(DATA, Path(folder))
        os.environ["TRIP_GUIDES"] = folder
        verdicts = asyncio.run(plan_all(requests))
    met = [one for one in verdicts if not (one.breaks or one.misread or one.unmet)]
    counts = {
        "delivered": len(verdicts),
        "break a hard rule undeclared": sum(bool(one.breaks) for one in verdicts),
        "match all four labels": sum(not one.misread for one in verdicts),
        "declare the budget unmet": sum("budget" in one.unmet for one in verdicts),
        "meet every wish that was read": len(met),
        "and also leave no words unused": sum(not one.unused for one in met),
    }
    for label, count in counts.items():
        print(f"{label:32}{count:4} of {len(requests)}")
    return int(len(verdicts) < MIN_DELIVERED * len(requests) or any(one.breaks for one in verdicts))


if __name__ == "__main__":
    sys.exit(main())
