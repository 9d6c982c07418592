"""Day trips from one city to another that has a guide."""

from collections.abc import Sequence

from tools.atlas.cities import lookup
from tools.atlas.overland import overland_journeys
from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.guide import Area, Guide, Ride
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.sources.guides import borrow, find_guide

_DAY_TRIP_KM = 150
_LONGEST_RIDE_MINUTES = 100
# To the station at one end, and from it at the other.
_ACCESS_MINUTES = 30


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
    """The guide with a day trip to each city that must be seen, is not slept in, and is nearest to this one."""
    bases = [stay.city for stay in blueprint.stays]
    for name in blueprint.request.must_see:
        for city in (match.city for match in lookup(name, well_known_only=True)[:1] if match.has_guide):
            is_served = city in bases or _among(guide.areas, city) or any(listed_day_trip(one, city) for one in bases)
            offers = [] if is_served else [(area, base) for base in bases if (area := lent_day_trip(base, city))]
            for area, base in sorted(offers, key=lambda offer: offer[1].km_to(city))[:1]:
                if base.label == guide.city.label:
                    guide = borrow(guide.model_copy(update={"areas": (*guide.areas, area)}), area)
    return guide


def _among(areas: Sequence[Area], city: City) -> Area | None:
    return next((area for area in areas if area.ride and likeness(city.name.en, spellings_of(area)) > 1), None)
