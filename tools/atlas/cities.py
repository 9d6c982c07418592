"""Finds the city that a traveller means."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tools.atlas import gazetteer
from tools.atlas.territories import country_name, find_country, provinces
from tools.atlas.towns import Match, name_key, towns
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.domain.text import Text
from tools.language.names import likeness
from tools.language.script import HAN, fold
from tools.language.words import phrase

__all__ = ["Match", "find_city", "full_name", "lookup", "nearest_city"]

# A namesake with at least this share of the leader's weight makes it a toss-up.
_TOSS_UP_SHARE = 0.5
_CHOICES = 4
# Portland is in Maine on a trip with Boston, though Oregon's is ten times the size.
_NEIGHBOUR_KM, _NEIGHBOUR_WEIGHT = 450, 40
_SAME_COUNTRY_WEIGHT = 3
_CONTINENT_KM, _CONTINENT_WEIGHT = 2500, 3
# A famous village weighs as much as a city of this size.
_FAME = 100_000
_IN_TOWN_KM = 15
_LONGEST_NAME = 80
_CITY_WORD = re.compile(r"^(?:the city of|city of|the)\s+|\s+city$|(?<=..)[市县縣]$", re.IGNORECASE)
_COMMA = re.compile(r"\s*[,，、(（)）]\s*")


def lookup(name: str, *, well_known_only: bool = False) -> list[Match]:
    """The cities with exactly this name, in any language, script or case; the most prominent first.

    A well-known city hides its obscure namesakes. `well_known_only` spares loading the gazetteer.
    """
    found = towns().by_name.get(name_key(name), [])
    return list(found) if found or well_known_only else gazetteer.named(name)


def city_called(name: str, cities: Sequence[City]) -> City | None:
    """The city of the trip with that name. Another town's name is no misspelling: Chiang Rai is not Chiang Mai."""
    name = name.partition(",")[0]
    scored = [(likeness(name, [*city.name.spellings(), *city.aliases]), city) for city in cities]
    for score, city in scored:
        if score == 3:
            return city
    misspelt = next((city for score, city in scored if score == 1), None)
    if misspelt and any(match.city.km_to(misspelt) > _IN_TOWN_KM for match in lookup(name, well_known_only=True)[:1]):
        return None
    return misspelt


def city_or_none(name: str) -> City | None:
    """As `find_city`, with None for a name that is unknown or a toss-up."""
    try:
        return find_city(name)
    except TripError:
        return None


def find_city(name: str, near: Sequence[City] = ()) -> City:
    """The city meant by "Paris", "巴黎", "Paris, Texas", "Portland OR", a `City.label` or a slip of the keys.

    Namesakes are told apart by prominence and by the trip's other cities, `near`.

    Raises:
        TripError: No such city is known, or it is a toss-up between several.
    """
    name = name.strip()
    found = _candidates(name) if len(name) <= _LONGEST_NAME else []
    if not found:
        raise TripError("city.unknown", name=name[:_LONGEST_NAME])
    if found[0].has_guide:
        return found[0].city
    # The New World reuses the Old World's names: on a trip with Cleveland, Toledo is not the famous one.
    if found[0].well_known and any(city.region for city in near):
        beside = [m for m in gazetteer.named(name) if any(m.city.km_to(city) < _NEIGHBOUR_KM for city in near)]
        found = list(dict.fromkeys([*found, *beside]))
    ranked = sorted(found, key=lambda match: -_weight(match, near))
    rivals = [match for match in ranked if _weight(match, near) >= _TOSS_UP_SHARE * _weight(ranked[0], near)]
    if len(rivals) > 1:
        raise TripError("city.which", name=name, choices=[full_name(match.city) for match in rivals[:_CHOICES]])
    return ranked[0].city


def spelt_like(name: str) -> City | None:
    """A well-known city to ask about, for a name that is too far from any to be taken for a slip."""
    key, by_name = name_key(name), towns().by_name
    # A Chinese name is short, so one character may differ only from a city that has a guide.
    known = [one for one in by_name if one[0] == key[:1] and (key.isascii() or by_name[one][0].has_guide)]
    known = [one for one in known if len(one) == len(key) or not HAN.match(key)]
    match = process.extractOne(key, known, scorer=OSA.distance, score_cutoff=max(1, len(key) // 3))
    return by_name[match[0]][0].city if match else None


def nearest_city(point: Point) -> City:
    """The city that a point lies in or closest to, for its zone, country and currency."""
    closest = min((match.city for match in towns().matches), key=point.km_to)
    return closest if closest.km_to(point) < _IN_TOWN_KM else gazetteer.nearest(point)


def full_name(city: City) -> Text:
    """The name with its state or country, in a form that `find_city` reads back: "Portland (Maine)"."""
    province = next((p for p in provinces().values() if (p.country, p.short) == (city.country, city.region)), None)
    return phrase("city.within", city=city.name, within=province.name if province else country_name(city.country))


def _candidates(name: str) -> list[Match]:
    for everywhere in (False, True):
        for bare, qualifiers in _readings(name):
            named = gazetteer.named(bare) if everywhere else lookup(bare, well_known_only=True)
            labelled = [match for match in named if match.city.label == name]
            if found := labelled or [m for m in named if all(_lies_in(m.city, part) for part in qualifiers)]:
                return found
    for bare, qualifiers in _readings(name):
        # A district or a region that the atlas does not know must not hide a famous city: "Florence, Tuscany".
        checked = [part for part in qualifiers if _is_territory(part)]
        if _COMMA.search(name) or checked == qualifiers:
            named = lookup(bare, well_known_only=True) or _misspelt(bare)
            if found := [match for match in named if all(_lies_in(match.city, part) for part in checked)]:
                return found
    return []


def _readings(name: str) -> Iterator[tuple[str, list[str]]]:
    """The ways to split a name into a city and the places that it lies in."""
    head, *qualifiers = [part for part in _COMMA.split(name) if part] or [""]
    yield name, []
    yield head, qualifiers
    yield _CITY_WORD.sub("", head), qualifiers
    words = head.split()
    for cut in range(len(words) - 1, 0, -1):
        yield " ".join(words[:cut]).removesuffix(" in"), [" ".join(words[cut:]), *qualifiers]
    if HAN.match(head):
        for cut in range(2, len(head) - 1):
            yield _CITY_WORD.sub("", head[cut:].removeprefix("的")), [head[:cut], *qualifiers]


def _lies_in(city: City, place: str) -> bool:
    key = fold(place)
    if key in (city.country.lower(), fold(city.region or city.country)) or find_country(place) == city.country:
        return True
    # Well-known cities outside the United States do not record their province.
    return any(
        province.country == city.country
        and (key in province.spellings or key == fold(province.short))
        and (
            province.short == city.region or (not city.region and gazetteer.province_of(city) in (province.code, None))
        )
        for province in provinces().values()
    )


def _is_territory(place: str) -> bool:
    key = fold(place)
    is_code = len(key) == 2 and key.isascii()
    return is_code or bool(find_country(place)) or any(key in province.spellings for province in provinces().values())


def _misspelt(name: str) -> list[Match]:
    """A well-known city one slip away, or two in a long name. Chinese names are too short to mend."""
    key, by_name = name_key(name), towns().by_name
    if len(key) < 4 or not key.isascii() or _is_territory(name):
        return []
    close = process.extract(key, list(by_name), scorer=OSA.distance, score_cutoff=2 if len(key) > 7 else 1)
    found = [by_name[known][0] for known, _, _ in close if known[0] == key[0] and len(known) > 3]
    # One slip turns many short words into some town's name, so those must be a city with a guide.
    return [match for match in found if match.has_guide or len(key) > 5][:1]


def _weight(match: Match, near: Sequence[City]) -> float:
    km = min((match.city.km_to(other) for other in near if other != match.city), default=float("inf"))
    weight = float(max(match.population, _FAME if match.well_known else 1))
    if km < _NEIGHBOUR_KM:
        return weight * _NEIGHBOUR_WEIGHT
    if any(other.country == match.city.country for other in near):
        return weight * _SAME_COUNTRY_WEIGHT
    return weight * _CONTINENT_WEIGHT if km < _CONTINENT_KM else weight
