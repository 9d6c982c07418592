"""Word lists from a data file, as patterns that suit English and Chinese alike."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from tools.language.datafile import read_yaml
from tools.language.script import HAN, fold, simplified


class Vocabulary:
    """A YAML file of comma-separated lists, in lower case and Simplified characters."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def words(self, name: str) -> tuple[str, ...]:
        """One list."""
        return _split(_read(self._path)[name])

    def groups(self, name: str) -> dict[str, tuple[str, ...]]:
        """The lists under one heading."""
        return {group: _split(words) for group, words in _read(self._path)[name].items()}

    def meanings(self, name: str) -> dict[str, str]:
        """For each word under one heading, folded, the list that it is in."""
        return _meanings(self, name)

    def pattern(self, name: str, template: str = "{}") -> re.Pattern[str]:
        """Any word of a list, at the `{}` of a regular expression."""
        return _pattern(self.words(name), template)

    def pattern_of_groups(self, name: str, template: str = "{}") -> re.Pattern[str]:
        """As `pattern`, for the words of all the lists under one heading."""
        return _pattern(_all_words(self, name), template)


def any_of(words: Iterable[str]) -> str:
    """A regular expression for any of the words, longest first. Latin ones must be whole."""
    ordered = sorted(words, key=len, reverse=True)
    han = "|".join(re.escape(word) for word in ordered if HAN.search(word)) or "(?!)"
    latin = "|".join(re.escape(word) for word in ordered if not HAN.search(word)) or "(?!)"
    return f"(?:{han}|(?<![a-zà-ÿ])(?:{latin})(?![a-zà-ÿ]))"


def tidy(text: str) -> str:
    """One line, with full-width digits and punctuation made plain."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


@lru_cache(maxsize=4096)
def searchable(text: str) -> str:
    """The text in Simplified characters, each where it was, so that a match in one is a span of the other."""
    plain = simplified(text)
    return plain if len(plain) == len(text) else text


@cache
def _read(path: Path) -> Any:
    return read_yaml(path)


@cache
def _split(words: str) -> tuple[str, ...]:
    return tuple(word.strip() for word in words.split(","))


@cache
def _meanings(vocabulary: Vocabulary, name: str) -> dict[str, str]:
    return {fold(word): group for group, words in vocabulary.groups(name).items() for word in (group, *words)}


@cache
def _all_words(vocabulary: Vocabulary, name: str) -> tuple[str, ...]:
    return tuple(word for words in vocabulary.groups(name).values() for word in words)


@cache
def _pattern(words: tuple[str, ...], template: str) -> re.Pattern[str]:
    return re.compile(template.replace("{}", any_of(words)), re.IGNORECASE)


FIGURES = Vocabulary(Path(__file__).with_name("figures.yaml"))
