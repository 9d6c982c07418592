"""Finds one place by its name: in the guides, then with Google or Photon."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from tools.atlas.cities import lookup
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.place import Eatery, Hotel, Place, Sight
from tools.domain.text import Text
from tools.language.names import best_match, likeness, spellings_of
from tools.language.script import fold
from tools.sources import google_classic, photon
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_guide import NAMED_SEARCHES, Merged, area_around, is_same
from tools.sources.google_places import Found, search_text
from tools.sources.guides import covers, read_guide
from tools.sources.listings import place_id
from tools.sources.prose.kinds import Kind, kind_of
from tools.sources.services import GOOGLE_MAPS
from tools.sources.spots import Spot

_MOST_NAMES = 40
# As far as a day out goes. Whether a given day can reach the place is the planner's to say.
_REACH_KM = 120
_GOOGLE_RESULTS = 5
_ADDRESS = re.compile(r"^\d+[a-z]?(?:-\d+)*,? \D|\D \d+[a-z]?(?:,|$)", re.IGNORECASE)
# By OpenStreetMap tag. A bus stop or a hairdresser named after a sight is not that sight.
_EATERY = re.compile(r"^amenity (?:restaurant|cafe|fast_food|food_court|pub|bar|biergarten)$")
_HOTEL = re.compile(r"^tourism (?:hotel|hostel|guest_house|motel|apartment)$")
_SIGHT = re.compile(
    r"^(?:tourism (?!information)|historic |leisure |natural |man_made |place |building |water |waterway |boundary "
    r"|landuse |amenity (?:place_of_worship|marketplace|theatre|arts_centre|library|university|fountain|public_bath"
    r"|planetarium|monastery|townhall)|shop (?:mall|department_store|books)|highway pedestrian)"
)


def places_of(guide: Guide) -> list[Place]:
    """Every sight, place to eat and hotel."""
    return [*guide.sights, *guide.eateries, *guide.hotels]


def search_guides(name: str) -> tuple[City, Place] | None:
    """The best match in any guide. Equal matches in several cities are a question for the traveller."""
    found = list(_in_guides(name))
    top = max((score for score, _, _ in found), default=0)
    best = [(city, place) for score, city, place in found if score == top]
    best.sort(key=lambda row: (getattr(row[1], "rank", 999), row[0].km_to(row[1])))
    if apart := [city for city, place in best if place.km_to(best[0][1]) > 1]:
        raise TripError("lookup.place_which", name=name, cities=[city.name for city in (best[0][0], *apart[:3])])
    return min(best, key=lambda row: row[0].km_to(row[1]), default=None)


async def add_named(guide: Guide, names: Sequence[str], attempts: Attempts) -> Merged:
    """The guide with those of the named places that it lacked and that were found near its city."""
    missing = [
        name
        for name in dict.fromkeys(names)
        if fold(name) and not best_match(name, places_of(guide)) and not best_match(name, guide.areas)
        if not lookup(name, well_known_only=True)
    ][:_MOST_NAMES]
    searches = (look_up(name, guide.city, attempts, ask_google=n < NAMED_SEARCHES) for n, name in enumerate(missing))
    shut = []
    for name, found in zip(missing, await asyncio.gather(*searches), strict=True):
        if found is None or _belongs_elsewhere(name, found.place, guide.city):
            continue
        if found.is_shut:
            shut.append(found.place.name)
        else:
            guide = _with(guide, name, found)
    return Merged(guide, tuple(shut))


async def look_up(name: str, city: City, attempts: Attempts, *, ask_google: bool = True) -> Found | None:
    """The place or address of this name near a city. Its `credits` are all that must be shown with it."""
    is_address = bool(_ADDRESS.search(name))
    if ask_google and not gap(city.country):
        if found := await google_place(name, city, attempts):
            return found
        spots = await attempts.of(google_classic.geocode(f"{name}, {city.name.en}", city.country)) if is_address else ()
        if spot := next(
            (s for s in spots or () if "political" not in s.kind and s.point.km_to(city) < _REACH_KM), None
        ):
            return _from_spot(spot, city)
    spots = await attempts.of(photon.search_near(name, city, _REACH_KM)) or ()
    near = [spot for spot in spots if spot.point.km_to(city) < _REACH_KM]
    return next((_from_spot(spot, city) for spot in near if is_spot_named(spot, name)), None)


async def google_place(name: str, city: City, attempts: Attempts) -> Found | None:
    """The place of this name near a city, in one search. Google always answers something, so the name must agree."""
    answers = await attempts.of(search_text(name, city, _GOOGLE_RESULTS)) or ()
    for found in sorted(answers, key=lambda one: one.is_shut and _agreement(name, one.place.name.en) < 3):
        wanted = 1 if found.is_known_kind else 3
        if found.place.km_to(city) < _REACH_KM and _agreement(name, found.place.name.en) >= wanted:
            return replace(found, credits=(GOOGLE_MAPS, *found.credits))
    return None


def is_spot_named(spot: Spot, name: str) -> bool:
    """Whether what Photon found is a place to go to that bears the name, or is at the address."""
    if _ADDRESS.search(name):
        words = {fold(word) for word in re.split(r"[\s,]+", name)}
        if all(fold(word) in words for word in spot.name.split()):
            return True
    return any(kind.search(spot.kind) for kind in (_SIGHT, _EATERY, _HOTEL)) and _agreement(name, spot.name) > 0


def _agreement(asked: str, found: str) -> int:
    """As `likeness`, where the traveller's name may also be the longer one, but not by much."""
    shorter = 2 * len(fold(found)) > len(fold(asked)) and likeness(found, [asked])
    return max(likeness(asked, [found]), shorter)


def _from_spot(spot: Spot, city: City) -> Found:
    facts: dict[str, Any] = {"id": place_id(city, spot.name), "name": Text(en=spot.name), "source": spot.source}
    facts |= spot.point.model_dump()
    kind = kind_of(spot.name, spot.kind) or Kind()
    is_hotel, is_eatery = _HOTEL.search(spot.kind), _EATERY.search(spot.kind)
    place = Hotel(**facts) if is_hotel else Eatery(**facts) if is_eatery else Sight(**facts, **kind.model_dump())
    return Found(place, credits=(photon.CREDIT if spot.source == photon.SOURCE else spot.source,))


def _belongs_elsewhere(name: str, place: Place, city: City) -> bool:
    """The names are those of the whole trip: Osaka is in reach of Nara, and Paris has a café called Colosseum."""
    if not isinstance(place, Sight):
        return any(score == 3 and isinstance(known, Sight) for score, _, known in _in_guides(name))
    closer = (path for path, cover in covers().items() if cover.city.km_to(place) + 10 < city.km_to(place))
    return any(best_match(name, read_guide(path).sights) for path in closer)


def _with(guide: Guide, name: str, found: Found) -> Guide:
    """The guide with the place, or with another name for it if it turns out to be there already."""
    new = found.place
    field = "sights" if isinstance(new, Sight) else "eateries" if isinstance(new, Eatery) else "hotels"
    places: list[Place] = list(getattr(guide, field))
    for index, known in enumerate(places):
        if known.id == new.id or is_same(known, new):
            places[index] = known.model_copy(update={"aliases": (*known.aliases, name)})
            return guide.model_copy(update={field: tuple(places)})
    places.append(new.model_copy(update={"aliases": (name,), "area": area_around(new, guide)}))
    return guide.model_copy(
        update={field: tuple(places), "credits": tuple(dict.fromkeys(guide.credits + found.credits))}
    )


def _in_guides(name: str) -> Iterator[tuple[int, City, Place]]:
    for path, cover in covers().items():
        if place := best_match(name, places_of(read_guide(path))):
            yield likeness(name, spellings_of(place)), cover.city, place
