"""Travel times, within a city and between cities."""

from dataclasses import dataclass

from tools.atlas.cities import lookup
from tools.atlas.hops import WALK_KM, estimate_hop
from tools.atlas.journeys import estimate_journeys, find_terminal
from tools.domain.answers import HopQuery, TravelTime
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.domain.guide import Guide, Ride
from tools.domain.journey import Hop
from tools.domain.text import Text
from tools.language.names import best_match, likeness, spellings_of
from tools.locate.cities import city_of, guide_to, locate_city
from tools.locate.landmarks import look_up, places_of
from tools.settings import current_settings
from tools.sources.failures import Attempts
from tools.sources.guides import covers
from tools.sources.hops import confirm_hops

__all__ = ["get_travel_time"]

# Further apart than this, two places are a journey between their cities.
_LONGEST_HOP_KM = 80
_IN_TOWN_KM = 15


@dataclass(frozen=True)
class _End:
    """One end of a trip. `ride` is the usual way between it and the city's centre, where it lies out of town."""

    name: Text
    point: Point
    city: City
    ride: Ride | None = None
    credits: tuple[str, ...] = ()


async def get_travel_time(origin: str, destination: str, city: str | None = None) -> TravelTime:
    """Says how long it takes between two places in a city, or between two cities.

    Args:
        origin: A place or a city.
        destination: A place or a city.
        city: The city that both places are in, if known.
    """
    attempts = Attempts()
    start, end = await _ends(origin, destination, await locate_city(city) if city else None, attempts)
    are_cities = start.point is start.city and end.point is end.city
    if start.city != end.city and (are_cities or start.point.km_to(end.point) > _LONGEST_HOP_KM):
        journeys = tuple(estimate_journeys(start.city, end.city))
        return TravelTime(origin=start.city.name, destination=end.city.name, journeys=journeys, notes=attempts.notes)
    estimates = _estimates(start, end)
    now = current_settings().now().astimezone(start.city.zone)
    first, last = start.point, end.point
    asks = [HopQuery(start=first, end=last, mode=hop.mode, depart=now, country=start.city.country) for hop in estimates]
    confirmed = await confirm_hops(asks)
    return TravelTime(
        origin=start.name,
        destination=end.name,
        hops=tuple(real or estimate for real, estimate in zip(confirmed.hops, estimates, strict=True)),
        notes=tuple(dict.fromkeys((*attempts.notes, *confirmed.notes))),
        credits=tuple(dict.fromkeys((*start.credits, *end.credits, *confirmed.credits))),
    )


def _estimates(start: _End, end: _End) -> list[Hop]:
    usual = estimate_hop(start.point, end.point)
    if start.point.km_to(end.point) <= WALK_KM:
        return [usual]
    if bool(start.ride) != bool(end.ride) and (ride := start.ride or end.ride):
        usual = usual.model_copy(update={"minutes": ride.minutes, "ride": ride})
    return [usual, estimate_hop(start.point, end.point, "taxi")]


async def _ends(origin: str, destination: str, city: City | None, attempts: Attempts) -> tuple[_End, _End]:
    """Whichever end can be placed alone tells the city in which to look for the other."""
    try:
        start = await _end(origin, city, attempts)
    except TripError:
        end = await _end(destination, city, attempts)
        return await _end(origin, end.city, attempts), end
    return start, await _end(destination, city or start.city, attempts)


async def _end(name: str, city: City | None, attempts: Attempts) -> _End:
    head = name.partition(",")[0]
    if not lookup(head, well_known_only=True):
        if city and (found := await _in_city(name, await guide_to(city, attempts), attempts)):
            return found
        towns = lookup(head)
        # The atlas lists some quarters of big cities as towns: Shibuya is a place in Tokyo.
        around = _guide_city_around(towns[0].city) if towns else await city_of(name, attempts)
        if around and around != city and (found := await _in_city(name, await guide_to(around, attempts), attempts)):
            return found
        if not towns:
            raise TripError("lookup.place_unknown", name=name)
    whole = await locate_city(name, [city] if city else [])
    return _End(whole.name, whole, whole)


def _guide_city_around(town: City) -> City | None:
    return next((cover.city for cover in covers().values() if cover.city.km_to(town) < _IN_TOWN_KM), None)


async def _in_city(name: str, guide: Guide, attempts: Attempts) -> _End | None:
    city, place = guide.city, best_match(name, places_of(guide))
    area = best_match(name, guide.areas)
    is_exact = place is not None and likeness(name, spellings_of(place)) == 3
    if not is_exact and not area and (terminal := find_terminal(name, city)):
        return _End(terminal.name, terminal, city, terminal.ride)
    if area and not is_exact and (inside := [sight for sight in guide.sights if sight.area == area.id]):
        return _End(area.name, min(inside, key=lambda sight: sight.rank), city, area.ride, guide.credits)
    if place:
        around = guide.area(place.area)
        return _End(place.name, place, city, around.ride if around else None, guide.credits)
    found = await look_up(name, city, attempts)
    return _End(found.place.name, found.place, city, credits=found.credits) if found else None
