"""The well-known cities: those with a guide, and those in `data/towns.csv`. Finding them needs no gazetteer."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from tools.atlas.tables import rows, several
from tools.atlas.territories import currency_of
from tools.domain.geo import City
from tools.domain.text import Text
from tools.language.script import fold
from tools.sources.guides import covers

SAME_CITY_KM = 30
_SAINT = re.compile(r"^(?:st|ste|sainte)\b\.?", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    """A city that goes by a name."""

    city: City
    population: int
    has_guide: bool = False
    well_known: bool = False
    """Famous among travellers, however small: Hallstatt is, and most towns of 50,000 are not."""
    airports: tuple[str, ...] = ()


@dataclass(frozen=True)
class Towns:
    """The well-known cities, and the same by folded name."""

    matches: tuple[Match, ...]
    by_name: dict[str, list[Match]]

    @cached_property
    def openings(self) -> set[str]:
        """The first two characters of each folded name."""
        return {key[:2] for key in self.by_name}

    def same_as(self, city: City) -> Match | None:
        """The well-known city that shares a name and a position with this one."""
        named = (match for key in keys_of(city) for match in self.by_name.get(key, ()))
        return next((match for match in named if match.city.km_to(city) < SAME_CITY_KM), None)


def name_key(name: str) -> str:
    """A name as the indexes hold it."""
    return fold(_SAINT.sub("Saint", name.strip()))


def keys_of(city: City) -> list[str]:
    """Every name of a city, as the indexes hold it."""
    return list(dict.fromkeys(filter(None, map(name_key, (*city.name.spellings(), *city.aliases)))))


def towns() -> Towns:
    """The well-known cities, with the user's own guides among them."""
    # Reading the settings takes a millisecond, too long to spend on every run of words in a message.
    return _towns(_guided_cities() if os.environ.get("TRIP_GUIDES") else None)


def town(name: str) -> City:
    """The city that a data file names: "Kyoto", or where it has a namesake "Portland, OR"."""
    name, _, within = name.partition(", ")
    found = towns().by_name[name_key(name)]
    return next(match.city for match in found if not within or within in (match.city.country, match.city.region))


def _guided_cities() -> tuple[City, ...]:
    return tuple(cover.city for cover in covers().values())


@lru_cache(maxsize=4)
def _towns(guided: tuple[City, ...] | None) -> Towns:
    listed = _listed()
    names = {match: keys_of(match.city) for match in listed.matches}
    for city in guided or _guided_cities():
        row = listed.same_as(city)
        match = replace(row, city=city, has_guide=True) if row else Match(city, 0, has_guide=True, well_known=True)
        names[match] = [*keys_of(city), *(names.pop(row, []) if row else [])]
    return _index(names)


@cache
def _listed() -> Towns:
    matches = [
        Match(_city(row), int(row["thousands"]) * 1000, well_known=True, airports=tuple(row["airports"].split()))
        for row in rows("towns")
    ]
    return _index({match: keys_of(match.city) for match in matches})


def _city(row: dict[str, str]) -> City:
    # Validation would open some 150 time zone files at start-up; a test validates every row instead.
    return City.model_construct(
        lat=float(row["lat"]),
        lon=float(row["lon"]),
        name=Text(en=row["name"], zh=row["zh"], hant=row["hant"] or None),
        aliases=several(row["aliases"]),
        country=row["country"],
        region=row["region"] or None,
        timezone=row["timezone"],
        currency=currency_of(row["country"]),
    )


def _index(names: dict[Match, list[str]]) -> Towns:
    matches = sorted(names, key=lambda match: (not match.has_guide, -match.population))
    by_name = defaultdict(list)
    for match in matches:
        for key in dict.fromkeys(names[match]):
            by_name[key].append(match)
    # A guide may claim a neighbour's name as an alias; the city whose own name it is comes first.
    for key, found in by_name.items():
        if len(found) > 1:
            found.sort(key=lambda match: key not in map(name_key, match.city.name.spellings()))
    return Towns(tuple(matches), dict(by_name))
