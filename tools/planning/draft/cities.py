"""Decides which cities are slept in: regions become cities, and near neighbours become day trips."""

import math
from collections.abc import Sequence
from datetime import date
from itertools import groupby, pairwise

from tools.atlas.regions import Region, choose_cities, cities_in
from tools.atlas.towns import towns
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.guide import Area
from tools.domain.request import MAX_CITIES, MAX_DAYS, Wishes
from tools.locate.whereabouts import Whereabouts
from tools.planning.draft.order import order_cities
from tools.planning.driving import drive_between
from tools.planning.lending import lent_day_trip, listed_day_trip
from tools.planning.remarks import Remarks
from tools.settings import current_settings
from tools.sources.guides import find_guide

_DAYS_WITHOUT_GUIDE = 3
_DAYS_IN_A_REGION = 10
# A last base this near the airport that they came by needs no way back, and a longer drive back is not worth a day.
_NEAR_THE_AIRPORT_MINUTES, _LONGEST_WAY_BACK_MINUTES = 100, 240
_LONGEST_ROAD_TWICE_MINUTES = 180
_NIGHTS_A_BASE = 2
# Door to door, to a day trip that no guide lists: one that was asked for, and one that is our own idea.
_ASKED_RIDE_MINUTES, _OFFERED_RIDE_MINUTES = 130, 90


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
        chosen = _bases_in(place, share, start, wishes, [*where.avoided, *named, *cities], remarks)
        if not (chosen or named):
            raise TripError("route.empty_region", region=place.name)
        cities += chosen
    if len(cities) > MAX_CITIES and len(named) > MAX_CITIES:
        raise TripError("request.cities", cities=len(cities), limit=MAX_CITIES)
    return _looped(cities[:MAX_CITIES], where, wishes, days, remarks)


def fold_day_trips(
    cities: list[City], nights: dict[str, int], days: int, remarks: Remarks
) -> tuple[list[City], list[str]]:
    """The cities to sleep in, and the names of those seen on a day trip instead of changing hotel."""
    bases, trips = list(cities), []
    roomy = days >= sum(map(ideal_days, cities)) + len(cities)
    for city in sorted(cities, key=ideal_days):
        has_guide = find_guide(city) is not None
        is_the_aim = city == cities[0] and days > _NIGHTS_A_BASE * len(cities)
        deserves_nights = (has_guide and (ideal_days(city) > 2 or roomy or is_the_aim)) or days < 3
        if nights.get(city.label, deserves_nights) or cities.count(city) > 1:
            continue
        others = [base for base in bases if base != city]
        hosts = [(area, base) for base in others if (area := listed_day_trip(base, city))]
        if (
            has_guide
            and city.label not in nights
            and days >= min(sum(map(ideal_days, cities)), _NIGHTS_A_BASE * len(cities))
        ):
            # With time for it, a city is worth a night rather than a day spent mostly on the way.
            hosts = [(area, base) for area, base in hosts if area.ride and area.ride.minutes <= _OFFERED_RIDE_MINUTES]
        if not hosts and city.label in nights:
            hosts = _nearest_host(city, others, _ASKED_RIDE_MINUTES)
        elif not hosts and _is_one_night_stop(city, bases, days):
            hosts = _nearest_host(city, others, _OFFERED_RIDE_MINUTES)
        if hosts and not any(listed_day_trip(city, other) for other in cities if other not in bases):
            area, base = min(hosts, key=lambda host: -ideal_days(host[1]))
            bases.remove(city)
            trips.append(area.name.en)
            remarks.assume("route.day_trip", place=city.name, base=base.name)
    return [city for city, _ in groupby(bases)], trips


def _days_in(cities: Sequence[City], where: Whereabouts) -> int:
    """The nights that were asked for, or else the days that each deserves; a return counts one."""
    returns = len(cities) - len(set(cities))
    return returns + sum(sum(where.nights.get(city.label, [ideal_days(city)])) for city in set(cities))


def _is_one_night_stop(city: City, bases: Sequence[City], days: int) -> bool:
    """Whether a small place in the middle of a tight route would get no more than a night."""
    is_tight = len(set(bases)) > 2 and days - 1 < _NIGHTS_A_BASE * len(bases)
    return is_tight and ideal_days(city) <= 2 and city in bases[1:-1]


def _nearest_host(city: City, bases: Sequence[City], longest_minutes: int) -> list[tuple[Area, City]]:
    for base in sorted(bases, key=city.km_to):
        area = lent_day_trip(base, city)
        if area and area.ride and area.ride.minutes <= longest_minutes:
            return [(area, base)]
    return []


def _bases_in(
    region: Region, days: int, start: date, wishes: Wishes, avoid: Sequence[City], remarks: Remarks
) -> list[City]:
    """The region's bases, beginning with the one that people arrive in. Offline, only a guide can fill their days."""
    best = choose_cities(region, days, start, wishes.interests, avoid, guided_only=False)
    chosen = choose_cities(region, days, start, wishes.interests, avoid) if current_settings().trip_offline else best
    if not chosen:
        return []
    if not region.spans and len({city.country for city in chosen}) == 1:
        is_a_country = region.country is not None and region.province is None and bool(region.stops)
        gateway = min(chosen, key=cities_in(region).index) if is_a_country else max(chosen, key=_population)
        chosen = [gateway, *(city for city in chosen if city != gateway)]
    names = [city.name for city in chosen]
    unknown = [city for city in best if city not in chosen and not find_guide(city)]
    if missed := [city.name for city in unknown if not any(listed_day_trip(base, city) for base in chosen)]:
        remarks.warn("route.only_known", region=region.name, cities=names, missed=missed)
    else:
        remarks.assume("route.chosen", region=region.name, cities=names)
    for city in chosen:
        if (guide := find_guide(city)) and guide.intro:
            remarks.mention("route.why", city=city.name, intro=guide.intro)
    return chosen


def _population(city: City) -> int:
    known = towns().same_as(city)
    return known.population if known else 0


def _looped(cities: list[City], where: Whereabouts, wishes: Wishes, days: int, remarks: Remarks) -> list[City]:
    """A road trip that we are free to shape comes back to where the car was hired."""
    is_theirs = wishes.keep_order or wishes.one_way or wishes.departure or wishes.legs or wishes.outline or where.nights
    if (
        not wishes.car
        or is_theirs
        or not 1 < len(cities) == len(set(cities))
        or days <= _NIGHTS_A_BASE * len(cities) + 1
    ):
        return cities
    first = min(cities, key=lambda city: (_airport_minutes(city, city) > _NEAR_THE_AIRPORT_MINUTES, -_population(city)))
    if where.origin and drive_between(where.origin, first):
        return cities
    loop = [*order_cities(cities, first, first, None), first]
    drives = [drive_between(start, end) for start, end in pairwise(loop)]
    longest = _LONGEST_WAY_BACK_MINUTES if len(cities) > 2 else _LONGEST_ROAD_TWICE_MINUTES
    if not all(drive and drive.minutes <= longest for drive in drives):
        return cities
    if _airport_minutes(loop[-2], first) <= _NEAR_THE_AIRPORT_MINUTES:
        return loop[:-1]
    remarks.assume("drive.loop", city=first.name)
    return loop


def _airport_minutes(city: City, gateway: City) -> float:
    """From the city to the gateway's usual airport, where that is the city's usual one too."""
    own, shared = (guide.airports[:1] if (guide := find_guide(one)) else () for one in (city, gateway))
    return own[0].ride.minutes if own and shared and own[0].code == shared[0].code else math.inf
