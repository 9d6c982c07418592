"""A first plan's whole command, against importing ADK alone and against the same project with eight guides."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from evals.bench.commands import Command, compare, plan_command
from evals.environment import ROOT
from tools.sources.guides import BUNDLED

REQUEST = (
    "7 days in Tokyo, Kyoto and Osaka from 5 April 2027, two of us flying from Taipei. "
    "Culture, food and nature, relaxed pace."
)
MAX_RATIO, MAX_MEGABYTES = 2.5, 300
# Medians of one command differ by about this much from run to run.
NOISE = 0.05
_EIGHT = ("tokyo", "kyoto", "osaka", "paris", "rome", "beijing", "shanghai", "taipei")
_RUNS = 7


def run() -> bool:
    """Prints the figures, and says whether they meet the targets."""
    guides = list(BUNDLED.glob("*.yaml"))
    with TemporaryDirectory() as name:
        smaller = Path(name)
        for package in ("tools", "trip_agent"):
            shutil.copytree(ROOT / package, smaller / package, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        for guide in (guide for guide in guides if guide.stem not in _EIGHT):
            (smaller / guide.relative_to(ROOT)).unlink()
        commands = {
            "import ADK": Command("from google.adk import Agent, Runner"),
            f"plan, with {len(guides)} guides": plan_command(REQUEST),
            f"plan, with {len(_EIGHT)} guides": plan_command(REQUEST, smaller),
        }
        adk, full, eight = compare(commands, _RUNS)
    ratio, growth = full.cpu / adk.cpu, full.cpu / eight.cpu - 1
    print(f"  {ratio:.2f} times the import in CPU, {full.wall / adk.wall:.2f} in wall (target {MAX_RATIO})")
    print(f"  {growth:+.1%} CPU for the other guides (target: within the noise of {NOISE:.0%})")
    return ratio <= MAX_RATIO and full.megabytes < MAX_MEGABYTES and growth <= NOISE
