"""Plans ChinaTravel's 300 templated requests as typed wishes, and judges their conditions from its raw tables.

    python -m evals.chinatravel.limits [NUMBER ...] [--wishes]

This is the project's own check and not the benchmark's official score. It reads no free text.
"""

import argparse
import asyncio
import datetime
import os
import sys
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from evals.chinatravel.conditions import Condition, Fields, Setting, read_condition
from evals.chinatravel.guides import sight_types, write_guides
from evals.chinatravel.ledger import ledger_of
from evals.chinatravel.trains import Trains
from evals.chinatravel.verdicts import Request, against_tables
from evals.environment import REFERENCE_DATA, pin
from tools.domain.base import TripError
from tools.domain.request import Wishes
from tools.language.words import explain
from tools.sources.timetables import using
from tools.trip import plan_trip

DATA = REFERENCE_DATA / "chinatravel"
REQUESTS = REFERENCE_DATA / "requests" / "chinatravel_limits_zh.jsonl"
MIN_MET = 0.9
# A Tuesday with no holiday near it.
_START = datetime.date(2027, 3, 16)

Outcome = Literal["meet every condition", "declare what they miss", "refused, with a reason", "wrong in silence"]


def conditions_of(request: Request, data: Path) -> list[Condition]:
    """Each line after the first, which only repeats the request's labels."""
    setting = Setting(request.origin, request.destination, sight_types(data))
    return [read_condition(line, setting) for line in request.text.splitlines()[1:] if line.strip()]


def wishes_of(request: Request, conditions: list[Condition]) -> Wishes:
    """The request as typed wishes."""
    fields: Fields = {}
    for condition in conditions:
        for name, value in condition.fields.items():
            fields[name] = fields.get(name, []) + value if isinstance(value, list) else value
    labels = request.model_dump(include={"origin", "days", "travellers"})
    return Wishes(destinations=(request.destination,), start_date=_START, **labels, **fields)


async def judge(request: Request, data: Path) -> tuple[Outcome, list[str], int]:
    """How the plan did, what fell short, and how many sights it has."""
    conditions = conditions_of(request, data)
    try:
        plan = await plan_trip(wishes_of(request, conditions), "zh-Hans")
    except TripError as error:
        return "refused, with a reason", [explain(error, "en")], 0
    ledger = ledger_of(plan, data)
    missed = [condition.text for condition in conditions if not condition.holds(ledger)]
    faults = list(against_tables(plan, data))
    # A trip with nothing in it would keep to every "not" and every budget.
    if not ledger.sights:
        missed.append("a sight")
    if len(ledger.journeys) != 2:
        missed.append("a journey each way")
    remarks = [*faults, *(f"missed: {text}" for text in missed), *(f"said: {text}" for text in plan.unmet)]
    if faults or len(missed) > len(plan.unmet):
        return "wrong in silence", remarks, len(ledger.sights)
    return "declare what they miss" if missed else "meet every condition", remarks, len(ledger.sights)


async def judge_all(requests: Mapping[int, Request]) -> Counter[Outcome]:
    """The count of each outcome. Whatever falls short is printed as it comes."""
    counts: Counter[Outcome] = Counter()
    sights = 0
    for number, request in requests.items():
        outcome, remarks, seen = await judge(request, DATA)
        counts[outcome] += 1
        sights += seen
        if remarks:
            print(f"{number:3} {outcome}: {' | '.join(remarks)}", flush=True)
    print(f"\n{sights / sum(request.days for request in requests.values()):.1f} sights a day")
    return counts


def main() -> int:
    """Prints the counts; the exit status is 1 if too few meet every condition, or one is wrong in silence."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("numbers", nargs="*", type=int, metavar="NUMBER", help="only these requests, counted from 1")
    parser.add_argument("--wishes", action="store_true", help="print each request's typed wishes, and plan nothing")
    arguments = parser.parse_args()
    if not (DATA.is_dir() and REQUESTS.is_file()):
        print(f"Skipped: the ChinaTravel data is no part of this project, and is not in {REFERENCE_DATA}.")
        return 0
    lines = dict(enumerate(REQUESTS.read_text(encoding="utf-8").splitlines(), 1))
    if not set(arguments.numbers) <= lines.keys():
        parser.error(f"the requests are numbered 1 to {len(lines)}")
    requests = {number: Request.model_validate_json(lines[number]) for number in arguments.numbers or lines}
    if arguments.wishes:
        for number, request in requests.items():
            print(number, wishes_of(request, conditions_of(request, DATA)).model_dump_json(exclude_defaults=True))
        return 0
    pin()
    with TemporaryDirectory() as folder, using(Trains(DATA)):
        write_guides(DATA, Path(folder))
        os.environ["TRIP_GUIDES"] = folder
        counts = asyncio.run(judge_all(requests))
    for outcome, count in counts.most_common():
        print(f"{outcome:26}{count:4} of {len(requests)}")
    return int(counts["meet every condition"] < MIN_MET * len(requests) or counts["wrong in silence"] > 0)


if __name__ == "__main__":
    sys.exit(main())
