"""Model-written notes on what travellers often ask: customs and rules by country, the sea, and a few phrases."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tools.atlas.countries import country_name, country_notes
from tools.atlas.tables import table
from tools.domain.geo import City
from tools.domain.text import Text

_COUNTRY_NOTES = ("pay", "transit", "plugs", "emergency", "entry")


class Note(NamedTuple):
    """Some advice, and the names of the countries that it is about, if not all."""

    text: Text
    countries: tuple[Text, ...] = ()


def notes_on(topic: str, countries: Sequence[str]) -> list[Note]:
    """The notes for these countries, each once, and then those for everyone."""
    entry = table("know_how").get(topic, {})
    found: dict[Text, list[Text]] = {}
    for code in countries:
        texts = [_text(pair) for codes, pair in entry.get("by_country", {}).items() if code in codes.split()]
        # A country without notes has only the last.
        own = dict(zip(reversed(_COUNTRY_NOTES), reversed(country_notes(code)), strict=False))
        for text in filter(None, (*texts, own.get(entry.get("country")))):
            found.setdefault(text, []).append(country_name(code))
    general = [entry.get("always"), None if found else entry.get("otherwise")]
    return [*(Note(text, tuple(names)) for text, names in found.items()), *(Note(_text(one)) for one in general if one)]


def bears_on(topic: str, line: Text) -> bool:
    """Whether a line of a guide is about the topic."""
    pattern = table("know_how").get(topic, {}).get("guide")
    return bool(pattern and re.search(pattern, line.en, re.IGNORECASE))


def is_easy_to_enter(city: City, home: str, *, without_a_visa: bool) -> bool:
    """Whether nothing is known to keep somebody from that country out."""
    rules = table("borders").get(home, {})
    if without_a_visa and "visa_free" in rules:
        return bool({city.country, city.name.en} & {home, *rules["visa_free"]})
    return city.country not in rules.get("hard", ())


def sea_degrees(city: City, month: int) -> int | None:
    """The usual temperature of the sea, where it is known."""
    year = table("seas").get(city.name.en)
    return year[month - 1] if year else None


def languages_of(countries: Sequence[str]) -> list[str]:
    """The codes of the languages that have phrases and are used in these countries."""
    return [code for code, entry in table("phrases").items() if set(entry["in"].split()) & set(countries)]


def phrases_in(language: str) -> list[str]:
    """Hello, thank you, excuse me, how much and goodbye."""
    return list(table("phrases")[language]["say"])


def _text(pair: Sequence[str]) -> Text:
    return Text(en=pair[0], zh=pair[1])
