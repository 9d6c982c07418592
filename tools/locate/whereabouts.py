"""Finds the cities, regions and day trips that a request names."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tools.atlas.cities import lookup
from tools.atlas.regions import Region, find_region
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.guide import Area
from tools.domain.place import Sight
from tools.domain.request import Wishes
from tools.language.names import city_called, likeness, spellings_of
from tools.locate.cities import locate_city
from tools.sources.guides import find_guide


@dataclass(frozen=True)
class Whereabouts:
    """The place names of a request, once found."""

    origin: City | None
    destinations: Sequence[City | Region]
    avoided: Sequence[City] = ()
    nights: dict[str, int] = field(default_factory=dict)
    """By city label."""
    day_trips: Sequence[str] = ()
    """Destinations that are no city, but a day trip or a sight in another destination's guide."""


async def find_whereabouts(wishes: Wishes, known: Sequence[City] = ()) -> Whereabouts:
    """Each name as a place. Unmistakable cities are found first, and then help to tell namesakes apart."""
    names = dict.fromkeys((*wishes.destinations, *(wish.city for wish in wishes.nights)))
    bases = [city for name in names for city in _guide_cities(name)] + [city for city in known if city.label in names]
    near = [*bases, *_guide_cities(wishes.origin or "")]

    async def locate(name: str) -> City:
        return next((city for city in known if city.label == name), None) or await locate_city(name, near)

    places: dict[str, City | Region] = {}
    day_trips = []
    for name in names:
        has_guide = bool(_guide_cities(name))
        if not has_guide and _in_a_guide(name, bases):
            day_trips.append(name)
        else:
            places[name] = (None if has_guide else find_region(name)) or await locate(name)
    origin = await _origin(wishes.origin, near, known) if wishes.origin else None
    avoided = []
    for name in wishes.avoid_cities:
        with suppress(TripError):
            avoided.append(await locate(name))
    nights = {city.label: wish.nights for wish in wishes.nights if isinstance(city := places.get(wish.city), City)}
    wanted = [place for place in places.values() if not (isinstance(place, City) and city_called(place.label, avoided))]
    return Whereabouts(origin, wanted or list(places.values()), avoided, nights, day_trips)


async def _origin(name: str, near: Sequence[City], known: Sequence[City]) -> City:
    if city := next((city for city in known if city.label == name), None):
        return city
    if not lookup(name, well_known_only=True) and (region := find_region(name)):
        raise TripError("request.origin_region", region=region.name)
    return await locate_city(name, near)


def _guide_cities(name: str) -> list[City]:
    return [match.city for match in lookup(name, well_known_only=True)[:1] if match.has_guide]


def _in_a_guide(name: str, cities: Sequence[City]) -> bool:
    guides = [guide for city in cities if (guide := find_guide(city))]
    named: list[Area | Sight] = [area for guide in guides for area in guide.areas]
    named += [sight for guide in guides for sight in guide.sights]
    return any(likeness(name, spellings_of(one)) == 3 for one in named)
