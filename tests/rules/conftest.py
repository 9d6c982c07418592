"""A synthetic plan to revise, and readings as plain data."""

from datetime import date, datetime, time, timedelta
from functools import cache

import pytest

from tools.atlas.cities import find_city
from tools.atlas.prices import bundled_rates
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.money import Money
from tools.domain.request import TripRequest
from tools.language.names import best_match
from tools.sources.guides import find_guide

START = date(2027, 5, 10)
DAYS = (
    ("Paris", "Eiffel Tower", "Arc de Triomphe"),
    ("Paris", "Notre-Dame", "Sainte-Chapelle"),
    ("Paris", "Louvre", "Montmartre"),
    ("Rome", "Trevi Fountain"),
    ("Rome", "Colosseum", "Roman Forum"),
    ("Rome", "Vatican Museums"),
)


def synthetic_plan(days=DAYS, **changes):
    route = tuple(dict.fromkeys(find_city(city) for city, *_ in days))
    asked = {"travellers": 2, "budget": Money.of(4000, "EUR"), "pace": "moderate", "origin": "London"} | changes
    names = tuple(city.name.en for city in route)
    return Itinerary(
        trip_id="synthetic",
        revision=1,
        title="A trip",
        language="en",
        request=TripRequest(destinations=names, start_date=START, days=len(days), **asked),
        route=route,
        itinerary=tuple(_day(START + timedelta(number), *day) for number, day in enumerate(days)),
        total=Money.of(3000, "EUR"),
        per_person=Money.of(1500, "EUR"),
        estimated=Money.of(3000, "EUR"),
        rates=bundled_rates(),
    )


@pytest.fixture
def make_plan():
    return synthetic_plan


@cache
def _day(on, name, *sights):
    city = find_city(name)
    noon = datetime.combine(on, time(12), city.zone)
    visits = [
        Activity(
            kind="visit",
            name=sight.name.en,
            name_en=sight.name.en,
            start=noon,
            end=noon,
            timezone=city.timezone,
            place_id=sight.id,
            **sight.model_dump(include={"lat", "lon", "tags", "source"}),
        )
        for sight in (best_match(one, find_guide(city).sights) for one in sights)
    ]
    return Day(date=on, location=name, city=city, title=name, activities=tuple(visits))
