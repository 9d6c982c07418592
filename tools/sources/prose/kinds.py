"""Tells what kind of place something is from the words used about it. The words are in `kinds.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

from tools.domain.base import Model
from tools.domain.place import Diet, Interest, Theme
from tools.language.datafile import read_yaml

Topic = Literal[
    "a_cafe", "a_class", "needs_an_occasion", "never_a_sight", "not_a_bar", "not_a_hotel", "not_a_meal", "shut"
]


class Kind(Model):
    """The fields of a `Sight` that follow from what it is."""

    tags: tuple[Interest, ...] = ("landmark",)
    minutes: int = 40
    indoor: bool = False
    best: Literal["morning", "afternoon", "sunset", "evening", "any"] = "any"
    large: bool = False


def kind_of(*clues: str) -> Kind | None:
    """The kind named by the first clue that names one, so give the most telling first."""
    return next((kind for clue in clues for words, kind in _kinds() if _has(words, clue)), None)


def mentions(topic: Topic, *texts: str) -> bool:
    """Whether any of the texts has a word on the topic."""
    return any(_has(_table()[topic].replace("| ", "|"), text) for text in texts)


def diets_of(text: str) -> tuple[Diet, ...]:
    """The diets that a restaurant's name, class or heading says it is for."""
    return tuple(diet for diet, words in _table()["diets"].items() if _has(f"(?<!non-)(?<!non ){words}", text))


def themes_of(text: str) -> tuple[Theme, ...]:
    """The themes that a hotel's name or description states."""
    return tuple(theme for theme, words in _table()["hotel_themes"].items() if _has(words, text))


def _has(words: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{words})\b", text.lower().replace("_", " ")))


@cache
def _table() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("kinds.yaml")))


@cache
def _kinds() -> list[tuple[str, Kind]]:
    return [(row["words"], Kind(**{key: row[key] for key in row if key != "words"})) for row in _table()["kinds"]]
