"""Sorts the executor's findings by leg and stay, with estimates standing in for look-ups that failed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import TypeVar

from tools.atlas.cities import city_called, find_city
from tools.atlas.prices import bundled_rates, typical_costs
from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint, Stay
from tools.domain.findings import DayWeather, ExchangeRates, Finding, Hotels, Journeys, Places, Weather
from tools.domain.geo import City, Point
from tools.domain.guide import Costs, Guide
from tools.domain.itinerary import Itinerary
from tools.domain.journey import Journey
from tools.domain.money import Money, Rates
from tools.domain.outline import OwnPlace
from tools.domain.place import Hotel, Place, Venue
from tools.domain.text import Text
from tools.language.names import likeness
from tools.planning.lending import with_lent_day_trips
from tools.planning.schedule.old_places import with_old_places
from tools.planning.schedule.own_places import known_as, with_own_places
from tools.planning.wishes.catalogue import lower
from tools.planning.wishes.forms import Terms
from tools.sources.guides import find_guide, lender

_Found = TypeVar("_Found", bound=Finding)
_Place = TypeVar("_Place", bound=Place)
# As a share of what a bed in a private room costs.
_A_DORM_BED = Decimal("0.7")
_IN_TOWN_KM, _NAMESAKE_KM = 15, 100


@dataclass(frozen=True, eq=False)
class StayFacts:
    """All that was found for one stay."""

    stay: Stay
    guide: Guide
    costs: Costs
    hotels: tuple[Hotel, ...]
    weather: Mapping[date, DayWeather]
    further: tuple[Venue, ...] = ()
    """The lesser sights of the towns that its day trips go to, which are visited only when asked for."""

    @property
    def city(self) -> City:
        """Where it is."""
        return self.stay.city

    @property
    def venues(self) -> list[Venue]:
        """Every sight and place to eat."""
        return [*self.guide.sights, *self.guide.eateries, *self.further]

    def is_day_trip(self, place: Place) -> bool:
        """Whether the place lies in one of the guide's day trips."""
        area = self.guide.area(place.area)
        return area is not None and area.ride is not None


@dataclass(frozen=True)
class Dossier:
    """All that was found for a blueprint."""

    blueprint: Blueprint
    terms: Terms
    stays: tuple[StayFacts, ...]
    journeys: tuple[tuple[Journey, ...], ...]
    """For each leg, what was found, best first."""
    rates: Rates
    notes: tuple[Text, ...]
    credits: tuple[str, ...]


def gather(blueprint: Blueprint, findings: Mapping[str, Finding], old: Itinerary | None = None) -> Dossier:
    """The dossier. A city of which nothing is known has an empty guide, unless that is so of them all."""

    def found(kind: type[_Found], *, stay: int | None = None) -> _Found | None:
        answers = (findings.get(task.task_id) for task in blueprint.tasks if task.stay == stay)
        return next((answer for answer in answers if isinstance(answer, kind)), None)

    looked_up = [found(Places, stay=index) for index in range(len(blueprint.stays))]
    # A town that only its places locate may have a better-known namesake, which the look-ups then took it for.
    mistaken = [
        stay.city for stay, places in zip(blueprint.stays, looked_up, strict=True) if _is_a_namesake(stay.city, places)
    ]
    looked_up = [None if stay.city in mistaken else one for stay, one in zip(blueprint.stays, looked_up, strict=True)]
    if not any(looked_up) and not can_do_without_places(blueprint):
        raise TripError("plan.no_places", city=blueprint.stays[0].city.name)
    known = [places.guide for places in looked_up if places]
    guides = [
        places.guide if places else _from_neighbours(stay.city, known)
        for stay, places in zip(blueprint.stays, looked_up, strict=True)
    ]
    guides = [with_old_places(guide, old) for guide in guides] if old else guides
    homes = [_home(own, blueprint, guides) for own in blueprint.request.places]
    stays = []
    for index, stay in enumerate(blueprint.stays):
        own = [place for place, home in zip(blueprint.request.places, homes, strict=True) if home == stay.city]
        if not find_guide(stay.city):
            # Only a guide can say that a car which was asked for would be a burden.
            guides[index] = guides[index].model_copy(update={"car": "useful"})
        guide = with_own_places(with_lent_day_trips(guides[index], blueprint), own)
        hotels, weather = found(Hotels, stay=index), found(Weather, stay=index)
        hotels, weather = (None, None) if stay.city in mistaken else (hotels, weather)
        offered = hotels.options if hotels and hotels.options else guide.hotels
        if blueprint.request.wants_a_dorm:
            offered, guide = _dorms(offered), guide.model_copy(update={"hotels": _dorms(guide.hotels)})
        days = {day.date: day for day in weather.days} if weather else {}
        stays.append(StayFacts(stay, guide, guide.costs or typical_costs(stay.city), offered, days, _further(guide)))
    live, bundled = found(ExchangeRates), bundled_rates()
    rates = live.rates if live else bundled
    credits = [credit for finding in findings.values() for credit in finding.credits]
    credits += [credit for guide in guides for credit in guide.credits]
    return Dossier(
        blueprint=blueprint,
        terms=lower(blueprint.request),
        stays=tuple(stays),
        journeys=tuple(
            () if leg.start in mistaken or leg.end in mistaken else _journeys(index, blueprint, findings)
            for index, leg in enumerate(blueprint.legs)
        ),
        rates=rates.model_copy(update={"per_usd": bundled.per_usd | rates.per_usd}),
        notes=tuple(dict.fromkeys(note for finding in findings.values() for note in finding.notes)),
        credits=tuple(dict.fromkeys(credits)),
    )


def can_do_without_places(blueprint: Blueprint) -> bool:
    """Whether the request itself holds something to plan."""
    request = blueprint.request
    return bool(request.places or request.legs or any(day.items for day in request.outline))


def _dorms(hotels: Sequence[Hotel]) -> tuple[Hotel, ...]:
    """The hotels, with a guide's hostels at the likely price of one bed."""
    return tuple(map(_dorm, hotels))


def _dorm(hotel: Hotel) -> Hotel:
    if not (hotel.price and hotel.source == "guide" and "hostel" in hotel.themes) or hotel.sleeps == 1:
        return hotel
    price = hotel.price.amount * _A_DORM_BED / (hotel.sleeps or 2)
    return hotel.model_copy(update={"price": Money.of(round(price), hotel.price.currency), "sleeps": 1})


def _is_a_namesake(city: City, places: Places | None) -> bool:
    """Whether the town's label means another town to the look-ups."""
    if places:
        return places.guide.city.km_to(city) > _NAMESAKE_KM
    with suppress(TripError):
        return find_city(city.label).km_to(city) > _NAMESAKE_KM
    return False


def _journeys(leg: int, blueprint: Blueprint, findings: Mapping[str, Finding]) -> tuple[Journey, ...]:
    answers = (findings.get(task.task_id) for task in blueprint.tasks if task.leg == leg)
    return tuple(option for answer in answers if isinstance(answer, Journeys) for option in answer.options)


def _home(own: OwnPlace, blueprint: Blueprint, guides: Sequence[Guide]) -> City:
    """The city of the trip that the place is visited from."""
    cities = [stay.city for stay in blueprint.stays]
    if own.lat is not None and own.lon is not None:
        return min(cities, key=Point(lat=own.lat, lon=own.lon).km_to)
    if own.city and (city := city_called(own.city, cities) or blueprint.cities.get(own.city)):
        return min(cities, key=city.km_to)
    for city, guide in zip(cities, guides, strict=True):
        if known_as(own, guide):
            return city
    for day in blueprint.request.outline:
        if any(likeness(own.name, [name]) for name in (day.sleep, *(item.place for item in day.items)) if name):
            dates = blueprint.request.dates_of(day.day)
            return next((s.city for s in reversed(blueprint.stays) if set(dates) & set(s.dates)), cities[0])
    return cities[0]


def _from_neighbours(city: City, guides: Sequence[Guide]) -> Guide:
    """What the other cities' day trips know of a town that has no guide."""

    def here(places: Sequence[_Place]) -> tuple[_Place, ...]:
        near = {place.id: place for place in places if place.km_to(city) < _IN_TOWN_KM}
        return tuple(place.model_copy(update={"area": None}) for place in near.values())

    return Guide(
        city=city,
        sights=here([sight for guide in guides for sight in guide.sights]),
        eateries=here([eatery for guide in guides for eatery in guide.eateries]),
        hotels=here([hotel for guide in guides for hotel in guide.hotels]),
    )


def _further(guide: Guide) -> tuple[Venue, ...]:
    held = {sight.id for sight in guide.sights}
    return tuple(
        sight.model_copy(update={"area": area.id, "rank": 50 + sight.rank, "on_request": True})
        for area in guide.areas
        if area.guide and (other := lender(area))
        for sight in other.sights
        if sight.id not in held and sight.km_to(other.city) < _IN_TOWN_KM
    )
