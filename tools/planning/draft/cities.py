"""Decides which cities are slept in: regions become cities, and near neighbours become day trips."""

from collections.abc import Sequence
from datetime import date
from itertools import groupby

from tools.atlas.regions import choose_cities
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.guide import Area
from tools.domain.request import MAX_CITIES, MAX_DAYS, Wishes
from tools.language.names import likeness, spellings_of
from tools.locate.whereabouts import Whereabouts
from tools.planning.remarks import Remarks
from tools.sources.guides import find_guide

_DAYS_WITHOUT_GUIDE = 3
_DAYS_IN_A_REGION = 10
_DAY_TRIP_KM = 150


def ideal_days(city: City) -> int:
    """How long a first visit wants."""
    guide = find_guide(city)
    return guide.ideal_days if guide else _DAYS_WITHOUT_GUIDE


def natural_length(where: Whereabouts) -> int:
    """The days to assume when none were given."""
    cities = [place for place in where.destinations if isinstance(place, City)]
    if len(cities) == len(where.destinations) and all(city.label in where.nights for city in cities):
        return min(MAX_DAYS, sum(map(sum, where.nights.values())) + 1)
    days = _days_in(cities, where)
    return min(MAX_DAYS, max(1, days + _DAYS_IN_A_REGION * (len(cities) < len(where.destinations))))


def expand(
    where: Whereabouts, wishes: Wishes, days: int, start: date, remarks: Remarks, *, regions_too: bool
) -> list[City]:
    """The destinations as cities. A region that holds a named city was only said to place it."""
    named = [place for place in where.destinations if isinstance(place, City)]
    if named and not regions_too:
        return named
    regions = [place for place in where.destinations if not isinstance(place, City)]
    spare_days = days - _days_in(named, where)
    cities: list[City] = []
    for place in where.destinations:
        if isinstance(place, City):
            cities.append(place)
            continue
        if spare_days < 2 and any(city in named for city in choose_cities(place, MAX_DAYS, start, wishes.interests)):
            continue
        share = max(2, spare_days // len(regions))
        chosen = choose_cities(place, share, start, wishes.interests, [*where.avoided, *named, *cities])
        if chosen:
            remarks.assume("route.chosen", region=place.name, cities=[city.name for city in chosen], days=share)
            _say_why(chosen, remarks)
        elif not named:
            raise TripError("route.empty_region", region=place.name)
        cities += chosen
    if len(cities) > MAX_CITIES and len(named) > MAX_CITIES:
        raise TripError("request.cities", cities=len(cities), limit=MAX_CITIES)
    return cities[:MAX_CITIES]


def fold_day_trips(
    cities: list[City], nights: dict[str, int], days: int, remarks: Remarks
) -> tuple[list[City], list[str]]:
    """The cities to sleep in, and the names of those seen on a day trip instead of changing hotel."""
    bases, trips = list(cities), []
    roomy = days >= sum(map(ideal_days, cities)) + len(cities)
    for city in sorted(cities, key=ideal_days):
        has_guide = find_guide(city) is not None
        deserves_nights = (has_guide and (ideal_days(city) > 2 or roomy)) or days < 3
        if nights.get(city.label, deserves_nights) or cities.count(city) > 1:
            continue
        hosts = [(area, base) for base in bases if base != city and (area := _day_trip(base, city))]
        if hosts and not any(_day_trip(city, other) for other in cities if other not in bases):
            area, base = min(hosts, key=lambda host: -ideal_days(host[1]))
            bases.remove(city)
            trips.append(area.name.en)
            remarks.assume("route.day_trip", place=city.name, base=base.name)
    return [city for city, _ in groupby(bases)], trips


def _days_in(cities: Sequence[City], where: Whereabouts) -> int:
    """The nights that were asked for, or else the days that each deserves; a return counts one."""
    returns = len(cities) - len(set(cities))
    return returns + sum(sum(where.nights.get(city.label, [ideal_days(city)])) for city in set(cities))


def _day_trip(base: City, city: City) -> Area | None:
    guide = find_guide(base) if base.km_to(city) < _DAY_TRIP_KM else None
    areas = [area for area in guide.areas if area.ride] if guide else []
    return next((area for area in areas if likeness(city.name.en, spellings_of(area)) > 1), None)


def _say_why(cities: Sequence[City], remarks: Remarks) -> None:
    for city in cities:
        if (guide := find_guide(city)) and guide.intro:
            remarks.mention("route.why", city=city.name, intro=guide.intro)
