"""Runs the benchmarks, offline and with `rules`. The exit status is 1 if one misses its target.

python -m evals.bench [startup] [reading] [conversation] [growth] [quality] [replanning] [solver]
"""

import argparse
import sys

from evals.bench import conversation, growth, quality, reading, replanning, solver, startup
from evals.environment import pin

BENCHMARKS = {
    "startup": startup.run,
    "reading": reading.run,
    "conversation": conversation.run,
    "growth": growth.run,
    "quality": quality.run,
    "replanning": replanning.run,
    "solver": solver.run,
}


def main() -> int:
    """Prints each benchmark's figures and whether it met its target."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help="all of them if none is named")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"no benchmark is called {min(unknown)}; choose from {', '.join(BENCHMARKS)}")
    pin()
    missed = []
    for name in names:
        print(f"\n{name}", flush=True)
        missed += [] if BENCHMARKS[name]() else [name]
    print(f"\nMissed: {', '.join(missed)}" if missed else "\nEvery target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
