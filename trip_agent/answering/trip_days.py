"""When the open trip is where, for the questions that leave that out."""

import datetime
from dataclasses import dataclass

from tools.domain.geo import City
from tools.domain.itinerary import Itinerary


@dataclass(frozen=True)
class Dates:
    """The first and last date asked about."""

    first: datetime.date
    last: datetime.date | None = None
    guess: str | None = None
    """The words, where they could mean another date."""
    exact: bool = True
    """False for a whole month, which is no length of stay."""


def other_end(plan: Itinerary, city: City | None, *, is_start: bool) -> City | None:
    """Where the trip comes from to reach a city, or goes on to from it. With no city, the journey out."""
    stops = [plan.origin, *plan.route, plan.origin]
    if city in plan.route:
        return stops[plan.route.index(city) + (0 if is_start else 2)]
    if is_start:
        return plan.origin if city is None else plan.route[-1] if city == plan.origin else plan.route[0]
    return plan.route[0]


def stay_dates(plan: Itinerary, city: City | None) -> Dates | None:
    """From the day of arriving in a city of the trip to the day of leaving it."""
    if beds := plan.beds_in(city):
        return Dates(beds[0].check_in, beds[0].check_out)
    days = [day.date for day in plan.itinerary if day.city == city]
    return Dates(days[0], days[-1]) if days else None


def journey_date(plan: Itinerary, start: City | None, end: City | None) -> Dates | None:
    """The day on which the trip reaches the end, or else leaves the start."""
    if start in plan.route and end in plan.route and plan.route.index(start) > plan.route.index(end):
        end = None
    if there := stay_dates(plan, end):
        return Dates(there.first)
    here = stay_dates(plan, start)
    return Dates(here.last or here.first) if here else None
