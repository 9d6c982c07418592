"""Day trips from one city to another that has a guide."""

import math
from collections.abc import Sequence

from tools.atlas.cities import lookup
from tools.atlas.overland import overland_journeys
from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.guide import Area, Guide, Ride
from tools.domain.place import Sight
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.sources.guides import borrow, find_guide

_DAY_TRIP_KM = 250
_LONGEST_RIDE_MINUTES = 100
# To the station at one end, and from it at the other.
_ACCESS_MINUTES = 30
_WORTH_WAITING_MINUTES = 20
_FOR_NOBODY = {"merit": 0, "merit_for": {}}


def listed_day_trip(base: City, city: City) -> Area | None:
    """The day trip to the city that the base's own guide describes."""
    guide = find_guide(base) if base.km_to(city) < _DAY_TRIP_KM else None
    return _among(guide.areas, city) if guide else None


def lent_day_trip(base: City, city: City) -> Area | None:
    """A day trip made from the city's own guide and the usual way there, if that is short enough."""
    if base.km_to(city) >= _DAY_TRIP_KM or not find_guide(city):
        return None
    journey = next(iter(overland_journeys(base, city)), None)
    if not journey or journey.minutes > _LONGEST_RIDE_MINUTES:
        return None
    by = "boat" if journey.mode == "ferry" else "road"
    ride = Ride(minutes=journey.minutes + _ACCESS_MINUTES, fare=journey.fare, how=journey.how, by=by)
    return Area(id=fold(city.name.en), name=city.name, ride=ride, guide=city.name.en)


def with_lent_day_trips(guide: Guide, blueprint: Blueprint) -> Guide:
    """The guide with the day trips that this route gives it, and without those that it lends to a nearer base."""
    bases = [stay.city for stay in blueprint.stays]
    for name in blueprint.request.must_see:
        for match in lookup(name, well_known_only=True)[:1]:
            if area := _unlisted(match.city, guide, bases):
                guide = borrow(guide.model_copy(update={"areas": (*guide.areas, area)}), area)
    hosts = [stay.city for stay in blueprint.stays if stay.nights > 1]
    lent = _better_from_elsewhere(guide, hosts)
    sights = [one.model_copy(update={"on_request": True}) if one.area in lent else one for one in guide.sights]
    theirs = {one.id for one in guide.sights if one.area in lent}
    tours = [tour.model_copy(update=_FOR_NOBODY) if theirs.intersection(tour.stops) else tour for tour in guide.tours]
    return guide.model_copy(update={"sights": tuple(sights), "tours": tuple(tours)}) if lent else guide


def _unlisted(city: City, guide: Guide, bases: Sequence[City]) -> Area | None:
    """The day trip to a city that no guide of the route describes, if this is the nearest base that it can be from."""
    if city in bases or _among(guide.areas, city) or any(listed_day_trip(base, city) for base in bases):
        return None
    for base in sorted(bases, key=city.km_to):
        if area := lent_day_trip(base, city):
            return area if base.label == guide.city.label else None
    return None


def _better_from_elsewhere(guide: Guide, hosts: Sequence[City]) -> set[str]:
    """The ids of the day trips whose best sight another base reaches much sooner."""
    others = [other for host in hosts if host.label != guide.city.label and (other := find_guide(host))]
    lent = set()
    for area in guide.areas:
        best = min((one for one in guide.sights if one.area == area.id), key=lambda one: one.rank, default=None)
        if area.ride and best:
            rides = [_minutes_to(best, other) for other in others]
            if min(rides, default=math.inf) <= area.ride.minutes - _WORTH_WAITING_MINUTES:
                lent.add(area.id)
    return lent


def _minutes_to(sight: Sight, guide: Guide) -> float:
    """From the guide's city to the same sight, if it lists it."""
    same = next((one for one in guide.sights if one.name.en == sight.name.en and one.km_to(sight) < 1), None)
    if not same:
        return math.inf
    area = guide.area(same.area)
    return area.ride.minutes if area and area.ride else 0


def _among(areas: Sequence[Area], city: City) -> Area | None:
    return next((area for area in areas if area.ride and likeness(city.name.en, spellings_of(area)) > 1), None)
