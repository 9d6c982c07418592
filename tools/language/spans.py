"""Stretches of a text, by position."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar


@dataclass(frozen=True)
class Span:
    """A stretch of a message."""

    start: int
    end: int

    def holds(self, other: "Span") -> bool:
        """Whether the other lies wholly inside this one."""
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        """Whether the two share a character."""
        return self.start < other.end and other.start < self.end

    def cut(self, positions: Iterable[int]) -> list["Span"]:
        """The pieces between the positions."""
        return [Span(*ends) for ends in pairwise(sorted({self.start, self.end, *positions}))]


Spanned = TypeVar("Spanned", bound=Span)


def longest(spans: Iterable[Spanned]) -> list[Spanned]:
    """The spans from left to right; of two that overlap, the earlier, then the longer."""
    kept: list[Spanned] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.end > span.start and (not kept or span.start >= kept[-1].end):
            kept.append(span)
    return kept


def blanked(text: str, spans: Iterable[Span], mark: str, padding: str | None = None) -> str:
    """The text with a mark in place of each span, padded so that every other character keeps its place."""
    letters = list(text)
    for span in spans:
        letters[span.start : span.end] = mark.ljust(span.end - span.start, padding or mark)
    return "".join(letters)
