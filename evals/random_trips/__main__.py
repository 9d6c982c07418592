"""Tries a range of seeds, printing each trial as a line of JSON as it ends, and then the counts."""

import argparse
import json
import sys
from collections import Counter
from dataclasses import asdict

from evals.environment import pin
from evals.random_trips.trial import try_seed


def main() -> int:
    """Fails if any trial did."""
    parser = argparse.ArgumentParser(prog="python -m evals.random_trips", description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--trips", type=int, default=2000)
    options = parser.parse_args()
    pin()
    counts: Counter[str] = Counter()
    for seed in range(options.first, options.first + options.trips):
        trial = try_seed(seed)
        print(json.dumps(asdict(trial), ensure_ascii=False), flush=True)
        counts.update(trips=1, plans=trial.plans, refusals=len(trial.refusals), failed=len(trial.failings[:1]))
    print(", ".join(f"{name}: {count}" for name, count in counts.items()), file=sys.stderr)
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
