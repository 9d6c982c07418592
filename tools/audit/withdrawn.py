"""Stops that a later line takes back, as a chat does: "can we do the Louvre another trip?"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from tools.audit.mentions import WORDS, find_mentions
from tools.audit.shelf import Shelf
from tools.audit.stops import Errand, PlannedDay, Stop
from tools.files.written import Line, WrittenDay
from tools.language.vocabulary import searchable

_CLAUSE = re.compile(r"[^,;。.!?()]+")


def doubt_withdrawn(days: Sequence[PlannedDay], written: Sequence[WrittenDay], shelf: Shelf) -> None:
    """Make optional each stop whose place is dropped or moved further down."""
    cities = list(dict.fromkeys(guide.city for day in days for guide in day.guides))
    indexes = shelf.of(cities)
    dropped: set[str] = set()
    for day, own in zip(reversed(days), reversed(written), strict=True):
        for earlier, line in reversed([*pairwise([Line(""), *own.lines])]):
            day.steps = [_unless_dropped(step, line, dropped) for step in day.steps]
            for clause in _second_thoughts(line):
                # "Scrap that" answers the remark before it.
                texts = [clause, earlier.text] if line.role == earlier.role == "remark" else [clause]
                dropped |= {one.venue.id for text in texts for one in find_mentions(text, indexes) if one.venue}


def _unless_dropped(step: Stop | Errand, line: Line, dropped: set[str]) -> Stop | Errand:
    if isinstance(step, Stop) and step.venue.id in dropped and step.line.text == line.text:
        return replace(step, is_optional=True)
    return step


def _second_thoughts(line: Line) -> Iterator[str]:
    """Each clause that takes something back, with the one before it, as in "the tower is shut, so skip it"."""
    for before, clause in pairwise(["", *_CLAUSE.findall(searchable(line.text))]):
        words = WORDS.pattern("idioms").sub("", clause)
        if WORDS.pattern("called_off").search(words) or WORDS.pattern("dropping").search(words):
            yield f"{before}, {clause}"
