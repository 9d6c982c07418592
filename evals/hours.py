"""Measures the reader of free-text opening hours against model-labelled phrases from Wikivoyage.

    python -m evals.hours [--faults]

The phrases are drawn from `../shared/data/places/wikivoyage_city_text.jsonl.gz` on every run. The project holds only
their labels, keyed by a hash of the phrase: the hours in OpenStreetMap syntax, or null where the phrase does not settle
them. A reading is right when it is open at exactly the same moments as the label through a whole year.
"""

import gzip
import hashlib
import json
import re
import sys
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path

from opening_hours import OpeningHours, State

from tools.language.datafile import read_yaml
from tools.sources.prose.hours import read_hours

CORPUS = Path(__file__).parents[2] / "shared/data/places/wikivoyage_city_text.jsonl.gz"
LABELS = Path(__file__).with_name("hours_labels.yaml")
# The phrases come without a place, and public holidays need some calendar to be compared in.
_COUNTRY = "US"
MIN_READ, MAX_WRONG = 0.85, 0.01

# A listing is printed as "Name, address, ☏ phone, e-mail. Hours. Description. Price."
_AFTER_CONTACTS = re.compile(r"☏.*?\. (.+?)(?<![ap]\.m)\.(?: |$)", re.IGNORECASE)
_CLOCK = re.compile(r"\d[:.]\d\d|\d ?[ap]\.?m\b|24 ?(?:h|/7)", re.IGNORECASE)
_NOT_HOURS = re.compile(r"^check-|[$€£¥]", re.IGNORECASE)


def phrases(corpus: Path = CORPUS) -> dict[str, str]:
    """Every distinct hours phrase by its hash. Samples are runs of this order, which is as good as random."""
    found = set()
    with gzip.open(corpus, "rt", encoding="utf-8") as articles:
        for article in articles:
            found.update(_AFTER_CONTACTS.findall(json.loads(article)["text"]))
    hours = (text for text in found if _CLOCK.search(text) and not _NOT_HOURS.search(text))
    return dict(sorted((hashlib.sha256(text.encode()).hexdigest()[:10], text) for text in hours))


@dataclass(frozen=True)
class Score:
    """How the reader did on the labelled phrases."""

    phrases: int
    settled: int
    """Phrases whose label is not null."""
    read: int
    wrong: list[str]
    unread: list[str]
    """Settled phrases that it gave up on."""

    @property
    def passes(self) -> bool:
        """Whether enough are read, and few enough wrongly."""
        return self.read >= MIN_READ * self.phrases and len(self.wrong) <= MAX_WRONG * self.phrases


def score(labels: dict[str, str | None], texts: dict[str, str]) -> Score:
    """Reads every labelled phrase. To give hours for one that does not settle them is wrong."""
    read, wrong, unread = 0, [], []
    for key, label in labels.items():
        if reading := read_hours(texts[key], _COUNTRY):
            read += 1
            if label is None or _open_times(reading.hours) != _open_times(label):
                wrong.append(f"{texts[key]!r} was read as {reading.hours!r}, and is labelled {label!r}")
        elif label:
            unread.append(f"{texts[key]!r} was not read")
    return Score(len(labels), sum(label is not None for label in labels.values()), read, wrong, unread)


def _open_times(hours: str) -> list[tuple[datetime, datetime]]:
    start, end = (datetime.combine(date(year, 1, 1), time()) for year in (2027, 2028))
    intervals = OpeningHours(hours, country=_COUNTRY).intervals(start, end)
    return [(opens, closes) for opens, closes, state, _ in intervals if state == State.OPEN]


def main() -> int:
    """Prints the rates; the exit status is 1 if the main sample misses the targets."""
    if not CORPUS.is_file():
        print(f"The corpus {CORPUS} is absent.", file=sys.stderr)
        return 2
    texts = phrases()
    scores = {name: score(labels, texts) for name, labels in read_yaml(LABELS).items()}
    print(f"Targets: at least {MIN_READ:.0%} read, at most {MAX_WRONG:.0%} wrongly.")
    for name, result in scores.items():
        total, wrong = result.phrases, len(result.wrong)
        print(f"{name}: {total} phrases, of which {result.settled} settle the hours;", end=" ")
        print(f"{result.read} read ({result.read / total:.1%}), {wrong} wrongly ({wrong / total:.1%})")
        if "--faults" in sys.argv:
            print(*result.wrong, *result.unread, sep="\n")
    return 0 if scores["sample"].passes else 1


if __name__ == "__main__":
    sys.exit(main())
