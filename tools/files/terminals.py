"""The city that an airport or a station serves."""

import re
from functools import cache
from itertools import pairwise

from tools.atlas.airports import airfield, airport_codes
from tools.atlas.cities import lookup, nearest_city
from tools.atlas.tables import table
from tools.atlas.towns import towns
from tools.domain.geo import City
from tools.language.money import currency_sign
from tools.language.script import HAN, fold
from tools.language.vocabulary import any_of, searchable
from tools.sources.guides import covers, find_guide

_OWN_KM, _SERVED_KM = 55, 75
_FLIGHT = re.compile(r"\b[A-Z][A-Z\d] ?\d{2,4}\b|\b[A-Z]{3} ?(?:[-–→]|to) ?[A-Z]{3}\b")
_PLAIN_WORDS = ("airport", "international", "intl", "机场", "国际")


def city_of_airport(code: str) -> City | None:
    """The city that people fly to an airport for: Rome, not Fiumicino."""
    if not (field := airfield(code)):
        return None
    served = [
        match.city for match in towns().matches if field.code in _codes(match.city, match.airports, match.has_guide)
    ]
    near = [city for city in served if city.km_to(field.point) < _SERVED_KM]
    guided = [cover.city for cover in covers().values() if cover.city.km_to(field.point) < _OWN_KM]
    near = [city for city in near if find_guide(city)] or guided or near
    return min(near, key=field.point.km_to) if near else nearest_city(field.point)


def city_of_terminal(name: str) -> City | None:
    """The well-known city in a name such as "Roma Termini", "Heathrow Airport", "FCO" or 上海虹桥站."""
    if code := airport_in(name):
        return city_of_airport(code)
    words = re.findall(r"[^\W\d]+", searchable(name))[:8]
    names = [*map(" ".join, pairwise(words)), *words]
    names += [word[:size] for word in words if HAN.match(word) for size in (4, 3, 2)]
    return next((found[0].city for one in names if (found := lookup(one, well_known_only=True))), None)


def airport_in(text: str) -> str | None:
    """The code of the first airport that a text names, by its code or by a name that is not just its city's."""
    return next(iter(airports_in(text)), None)


def airports_in(text: str) -> list[str]:
    """The codes of the well-known airports that a text names, in order."""
    plain, names = searchable(text), _airport_names()
    found = [(word.start(), word[0]) for word in re.finditer(r"(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])", plain)]
    found = [(at, code) for at, code in found if code in _known_codes() or (_FLIGHT.search(plain) and _is_code(code))]
    found += [(match.start(), names[match[0].lower()]) for match in _name_pattern().finditer(plain)]
    return list(dict.fromkeys(code for _, code in sorted(found)))


def _is_code(word: str) -> bool:
    return not currency_sign(word) and airfield(word) is not None


def _codes(city: City, listed: tuple[str, ...], has_guide: bool) -> list[str]:
    return [*listed, *(airport_codes(city) if has_guide and not listed else ())]


@cache
def _known_codes() -> dict[str, City]:
    matches = reversed(towns().matches)
    return {code: m.city for m in matches for code in _codes(m.city, m.airports, m.has_guide) if airfield(code)}


@cache
def _airport_names() -> dict[str, str]:
    """Each airport's own word, such as "fiumicino" or 羽田, which no city has."""
    names = {}
    for code, spellings in table("airports")["names"].items():
        for spelling in spellings:
            name = searchable(spelling).lower()
            for word in _PLAIN_WORDS:
                name = name.replace(word, "").strip()
            city = _known_codes().get(code)
            for own in city.name.spellings() if city else ():
                name = name.replace(searchable(own).lower(), "").strip()
            is_word = len(fold(name)) > (1 if HAN.search(name) else 3) and not lookup(name, well_known_only=True)
            names[name if is_word and name.isascii() else searchable(spelling).lower()] = code
            if is_word and not name.isascii():
                names[f"{name}机场"] = code
    return names


@cache
def _name_pattern() -> re.Pattern[str]:
    return re.compile(any_of(_airport_names()), re.IGNORECASE)
