"""The guides that a plan is read against."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from tools.audit.mentions import WORDS, Index, tokens_of
from tools.domain.geo import City
from tools.language.script import HAN
from tools.language.vocabulary import searchable
from tools.sources.guides import covers, find_guide

# Reading every guide would take seconds, so their text is searched first, and only the likeliest few are read.
_MOST_READ = 4
_TELLING_AMONG = 12
_MOST_WORDS = 300


class Shelf:
    """The guides' indexes, each built on first need."""

    def __init__(self) -> None:
        self._indexes: dict[str, Index | None] = {}
        self._texts: dict[City, str] = {}

    def of(self, cities: Sequence[City]) -> list[Index]:
        """The indexes of those cities that have one."""
        for city in cities:
            if city.label not in self._indexes:
                guide = find_guide(city)
                self._indexes[city.label] = Index(guide) if guide else None
        return [index for city in cities if (index := self._indexes[city.label])]

    def put(self, city: City, index: Index) -> None:
        """Use a fuller index for the city from now on."""
        self._indexes[city.label] = index

    def naming(self, name: str) -> list[Index]:
        """The guides that may have a place of this name. None if it could be anywhere."""
        words = _words(name)
        cities = [city for city, text in self._all().items() if words and all(word in text for word in words)]
        return self.of(cities) if len(cities) <= _MOST_READ + 2 else []

    def likeliest(self, texts: Iterable[str]) -> list[Index]:
        """The guides that hold most of the rarer words of these texts."""
        scores: Counter[City] = Counter()
        for word in list(dict.fromkeys(word for text in texts for word in _words(text)))[:_MOST_WORDS]:
            holders = [city for city, text in self._all().items() if word in text]
            for city in holders if len(holders) <= _TELLING_AMONG else ():
                scores[city] += _TELLING_AMONG // len(holders)
        return self.of([city for city, _ in scores.most_common(_MOST_READ)])

    def _all(self) -> dict[City, str]:
        if not self._texts:
            self._texts = {cover.city: _text(path, path.stat().st_mtime_ns) for path, cover in covers().items()}
        return self._texts


def _words(text: str) -> list[str]:
    """Its words, or for Chinese each pair of characters, less those that any guide has."""
    common = {*WORDS.words("ordinary"), *WORDS.words("joining"), *WORDS.meanings("kinds")}
    plain = searchable(text)
    pairs = [plain[at : at + 2] for at in range(len(plain) - 1) if HAN.match(plain[at]) and HAN.match(plain[at + 1])]
    latin = [_single(token.key) for token in tokens_of(text) if len(token.key) > 2 and token.key not in common]
    return [word for word in (*latin, *pairs) if word not in common]


@lru_cache(maxsize=512)
def _text(path: Path, _modified: int) -> str:
    text = unicodedata.normalize("NFKD", path.read_text(encoding="utf-8", errors="replace")).lower()
    return _single(re.sub("[\u0300-\u036f]", "", text))


def _single(text: str) -> str:
    """A letter doubled or not is the commonest slip."""
    return re.sub(r"([a-z])\1", r"\1", text)
