"""The plan against the clock: what is on now, the journeys ahead, and somewhere to eat."""

from datetime import datetime
from typing import get_args

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.domain.guide import Guide
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.journey import Mode
from tools.domain.place import Place
from tools.domain.request import Preferences
from tools.domain.text import Text
from tools.language.names import best_match, likeness
from tools.language.words import phrase
from tools.locate.cities import city_of, locate_city
from tools.places import search_places
from tools.settings import current_settings
from tools.sources.failures import Attempts
from tools.sources.guides import find_guide
from tools.underway.moments import Moment, activities_of, moment_at, whereabouts
from tools.underway.nearby import Nearby, tables_near
from tools.underway.terms import is_word_for

__all__ = ["find_food_nearby", "get_journeys", "get_now"]


def get_now(plan: Itinerary) -> Moment:
    """What the plan has on now and next, by the clock where it has the traveller."""
    return moment_at(plan, current_settings().now())


def get_journeys(plan: Itinerary, name: str | None = None) -> list[Activity]:
    """The journeys between cities that have not ended, or all of them once they have.

    Args:
        plan: The trip.
        name: A mode ("train"), a city, a terminal or a number, to choose among them.
    """
    journeys = [one for one in activities_of(plan) if one.passage]
    if name:
        journeys = _journeys_called(plan, journeys, name)
    now = current_settings().now()
    return [one for one in journeys if one.end >= now] or journeys


async def find_food_nearby(
    plan: Itinerary | None, near: str | None = None, craving: str | None = None, city: str | None = None
) -> Nearby:
    """Three places to eat that are open now and suit the party's diets.

    Args:
        plan: The trip, if there is one.
        near: A sight, hotel or district; where the plan has them now if left out.
        craving: A dish or a cuisine.
        city: The city of `near`, where the trip does not tell.

    Raises:
        TripError: It is not known where they are.
    """
    now = current_settings().now()
    here = whereabouts(plan, now) if plan and moment_at(plan, now).stage == "during" else None
    if not near and not here:
        near = city
    if near and not is_word_for("hotel", near):
        guide, point, name = await _spot_called(near, await _likely_cities(near, city, plan, here), plan)
    elif plan and (spot := _tonights_bed(plan, now) if near else _named(here)):
        point, name = spot
        guide = await _guide_to(min(plan.route, key=point.km_to))
    else:
        raise TripError("road.where")
    return tables_near(guide, point, name, now, plan.request if plan else Preferences(), craving)


def _journeys_called(plan: Itinerary, journeys: list[Activity], name: str) -> list[Activity]:
    passages = [(one, one.passage) for one in journeys if one.passage]
    for mode in get_args(Mode):
        if is_word_for(mode, name):
            return [one for one, passage in passages if passage.mode == mode]
    cities = [*plan.route, *filter(None, [plan.origin])]
    if city := city_called(name, cities):
        arriving = [one for one in journeys if min(cities, key=one.km_to) == city]
        return arriving or [one for one, passage in passages if min(cities, key=passage.from_point.km_to) == city]
    return [one for one, passage in passages if likeness(name, [one.name, one.name_en, passage.number or ""])]


def _named(activity: Activity | None) -> tuple[Point, Text] | None:
    if activity is None:
        return None
    if activity.passage:
        return activity, Text(en=activity.passage.to_name)
    if activity.source == "estimate":
        return activity, phrase("road.here")
    return activity, Text(en=activity.name_en, zh=activity.name, hant=activity.name)


def _tonights_bed(plan: Itinerary, now: datetime) -> tuple[Point, Text] | None:
    today = moment_at(plan, now).time.date()
    beds = [bed for bed in plan.lodgings if bed.position != "unknown"]
    bed = next((bed for bed in beds if today < bed.check_out), beds[-1] if beds else None)
    return (bed, Text(en=bed.name_en, zh=bed.name, hant=bed.name)) if bed else None


async def _likely_cities(name: str, city: str | None, plan: Itinerary | None, here: Activity | None) -> list[City]:
    """The trip's cities come nearest first, since many have a cathedral or an old town."""
    if city:
        return [city_called(city, plan.route if plan else ()) or await locate_city(city)]
    if plan is None:
        return [await city_of(name, Attempts())]
    return sorted(plan.route, key=here.km_to) if here else list(plan.route)


async def _spot_called(name: str, cities: list[City], plan: Itinerary | None) -> tuple[Guide, Point, Text]:
    for guide in filter(None, map(find_guide, cities)):
        if spot := _spot_in(guide, name):
            return guide, *spot
    for stop in activities_of(plan) if plan else ():
        is_place = stop.position != "unknown" and not stop.passage and stop.source != "estimate"
        if is_place and likeness(name, [stop.name, stop.name_en, *stop.wishes]):
            return await _guide_to(min(cities, key=stop.km_to)), stop, Text(en=stop.name)
    guide = (await search_places(cities[0].label, [name])).guide
    if spot := _spot_in(guide, name):
        return guide, *spot
    raise TripError("lookup.place_unknown_in", name=name, city=cities[0].name)


def _spot_in(guide: Guide, name: str) -> tuple[Point, Text] | None:
    places: list[Place] = [*guide.sights, *guide.eateries, *guide.hotels]
    if city_called(name, [guide.city]):
        return guide.city, guide.city.name
    if place := best_match(name, places):
        return place, place.name
    if (area := best_match(name, guide.areas)) and (inside := [place for place in places if place.area == area.id]):
        return min(inside, key=lambda place: sum(map(place.km_to, inside))), area.name
    station = next((one for one in guide.stations if likeness(name, one.name.spellings())), None)
    return (station, station.name) if station else None


async def _guide_to(city: City) -> Guide:
    return find_guide(city) or (await search_places(city.label)).guide
