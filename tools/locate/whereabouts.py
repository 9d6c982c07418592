"""Finds the cities, regions and day trips that a request names."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import groupby
from statistics import median

from tools.atlas.cities import city_called, lookup
from tools.atlas.regions import Region, find_region
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.domain.guide import Area
from tools.domain.place import Sight
from tools.domain.request import Wishes
from tools.domain.text import Text
from tools.language.names import likeness, spellings_of
from tools.locate.cities import locate_city
from tools.locate.geocoding import city_at
from tools.sources.guides import find_guide

# A town this far from the places said to be in it is only their town's namesake.
_SAME_COUNTRY_KM = 300
_NAMESAKE_KM = 200


@dataclass(frozen=True)
class Whereabouts:
    """The place names of a request, once found."""

    origin: City | None
    destinations: Sequence[City | Region]
    """A city comes again where they return to it."""
    avoided: Sequence[City] = ()
    nights: dict[str, list[int]] = field(default_factory=dict)
    """By city label, for each stay there."""
    day_trips: Sequence[str] = ()
    """Destinations that are no city, but a day trip or a sight in another destination's guide."""
    cities: dict[str, City] = field(default_factory=dict)
    """By every name that was used for one."""


async def find_whereabouts(wishes: Wishes, known: Sequence[City] = ()) -> Whereabouts:
    """Each name as a place. Unmistakable cities are found first, and then help to tell namesakes apart."""
    names = _destinations(wishes)
    day_ends = [day.city for day in wishes.outline if day.city]
    leg_ends = [name for leg in wishes.legs for name in (leg.departure_city, leg.arrival_city) if name]
    bases = [city for name in (*names, *day_ends) for city in _guide_cities(name)]
    bases += [city for city in known if city.label in names]
    near = [*bases, *_guide_cities(wishes.origin or "")]
    cities: dict[str, City] = {}

    async def locate(name: str) -> City:
        if name not in cities:
            cities[name] = _among(name, known) or await _town(name, near, wishes, list(cities.values()))
        return cities[name]

    for name in leg_ends:
        await locate(name)
    for name in day_ends:
        try:
            await locate(name)
        except TripError:
            if not (_in_a_guide(name, bases) or find_region(name)):
                raise
    places: list[City | Region] = []
    day_trips = []
    for name in names:
        is_city = name in cities or _guide_cities(name) or _among(name, known)
        if not is_city and _in_a_guide(name, bases):
            day_trips.append(name)
        elif not is_city and (region := find_region(name)):
            places.append(region)
        else:
            places.append(await locate(name))
    avoided = []
    for name in wishes.avoid_cities:
        with suppress(TripError):
            avoided.append(await locate(name))
    nights: dict[str, list[int]] = {}
    for wish in wishes.nights:
        if city := cities.get(wish.city) or city_called(wish.city, list(cities.values())):
            cities[wish.city] = city
            nights.setdefault(city.label, []).append(wish.nights)
    wanted = [place for place in places if not (isinstance(place, City) and city_called(place.label, avoided))]
    origin = await _origin(wishes.origin, near, known) if wishes.origin else None
    destinations = [place for place, _ in groupby(wanted or places)]
    return Whereabouts(origin, destinations, avoided, nights, day_trips, cities)


def _destinations(wishes: Wishes) -> list[str]:
    """The names in order. Nights may tell of a return that the destinations leave out."""
    slept_in = [wish.city for wish in wishes.nights]
    lists = [list(wishes.destinations), slept_in]
    if len(set(slept_in)) < len(slept_in) and len(set(lists[0])) == len(lists[0]):
        lists.reverse()
    names = lists[0]
    for name in lists[1]:
        cities = [city for known in names for city in _guide_cities(known)]
        if name not in names and not city_called(name, cities):
            names.append(name)
    if not (names or wishes.legs or any(day.city for day in wishes.outline)):
        return list(dict.fromkeys(place.city for place in wishes.places if place.city))
    return names


def _among(name: str, known: Sequence[City]) -> City | None:
    by_label = next((city for city in known if city.label == name), None)
    return by_label or (None if "," in name else city_called(name, known))


async def _town(name: str, near: Sequence[City], wishes: Wishes, others: Sequence[City]) -> City:
    """The town of that name, or else wherever the places said to be in it are."""
    is_only = wishes.destinations == (name,)
    own = [place for place in wishes.places if likeness(name, [place.city or ""]) or (is_only and not place.city)]
    points = [Point(lat=place.lat, lon=place.lon) for place in own if place.lat is not None and place.lon is not None]
    if not points or _guide_cities(name):
        return await locate_city(name, near)
    middle = Point(lat=median(point.lat for point in points), lon=median(point.lon for point in points))
    made = city_at(middle, Text(en=name.partition(",")[0]))
    currencies = {place.price.currency for place in own if place.price}
    twin = min(others, key=middle.km_to, default=None)
    if twin and made.currency not in currencies and twin.km_to(middle) < _SAME_COUNTRY_KM:
        # The nearest town that we know may lie across a border that nothing says the trip crosses.
        made = made.model_copy(update=twin.model_dump(include={"country", "currency", "timezone"}))
    with suppress(TripError):
        if (found := await locate_city(name, [made])).km_to(middle) < _NAMESAKE_KM:
            return found
    return made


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
