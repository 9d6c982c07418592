"""Finds the place that a traveller means by a name."""

import re
from collections.abc import Iterable
from typing import TypeVar

from rapidfuzz import fuzz

from tools.domain.guide import Area
from tools.domain.place import Place
from tools.language.script import HAN, fold

# Lets one slip in eight letters through ("Colloseum"), and keeps "Tokyo Tower" from "Kyoto Tower".
_TYPO_SCORE = 84
_ARTICLE = re.compile(r"^(?:the|le|la|il|el)\s+", re.IGNORECASE)

_Named = TypeVar("_Named", bound=Place | Area)


def likeness(name: str, spellings: Iterable[str]) -> int:
    """3 for the same name, 2 for whole words of a longer one ("Orsay"), 1 for a misspelling, else 0."""
    name = _ARTICLE.sub("", name.strip())
    wanted, words = fold(name), _words(name)
    best = 0
    for spelling in spellings if wanted else ():
        known = fold(_ARTICLE.sub("", spelling))
        if known == wanted:
            return 3
        if (
            (len(wanted) > 1 and wanted in known)
            if HAN.search(name)
            else (len(wanted) > 3 and words <= _words(spelling))
        ):
            best = 2
        elif not best and len(wanted) > 4 and wanted[0] == known[:1] and fuzz.ratio(wanted, known) >= _TYPO_SCORE:
            best = 1
    return best


def spellings_of(named: Place | Area) -> list[str]:
    """Every name that a place or area goes by."""
    return [*named.name.spellings(), *getattr(named, "aliases", ())]


def best_match(name: str, among: Iterable[_Named]) -> _Named | None:
    """The place or area most like the name; of equals, the better known."""
    scored = [(likeness(name, spellings_of(one)), -getattr(one, "rank", 999), one) for one in among]
    score, _, best = max(scored, key=lambda row: row[:2], default=(0, 0, None))
    return best if score else None


def _words(name: str) -> set[str]:
    return {fold(word) for word in re.split(r"[\W_]+", name) if word}
