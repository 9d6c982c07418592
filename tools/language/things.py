"""Recognises a dish or a thing to do in a place's description, under any of its names."""

import re
from functools import cache, lru_cache
from pathlib import Path

from tools.language.datafile import read_yaml
from tools.language.script import HAN, simplified


@lru_cache(maxsize=1024)
def mentions_of(thing: str) -> list[re.Pattern[str]]:
    """A pattern for the thing as it was said, then one for its other names if it has any."""
    said = _pattern(simplified(thing.strip()))
    others = next((names for names in _synonyms() if any(map(said.fullmatch, names))), [])
    if not others:
        return [said]
    return [said, re.compile("|".join(_pattern(name).pattern for name in others), re.IGNORECASE)]


def thing_names() -> list[str]:
    """Every name of the things that have several."""
    return [name for names in _synonyms() for name in names]


def _pattern(name: str) -> re.Pattern[str]:
    if HAN.search(name):
        return re.compile(re.escape(name))
    words = re.split(r"[\s-]+", re.sub(r"(?<=\w{3})e?s$", "", name))
    return re.compile(rf"\b{'[ -]?'.join(map(re.escape, words))}(?:e?s|e)?\b", re.IGNORECASE)


@cache
def _synonyms() -> list[list[str]]:
    groups: list[list[str]] = read_yaml(Path(__file__).with_name("things.yaml"))
    return groups
