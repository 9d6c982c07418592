"""Whether there is a trip where one is due, on the right dates, in the right cities, and within the hard rules."""

from collections.abc import Iterator
from datetime import timedelta

from evals.expectations import Trip
from evals.metrics.exchanges import Exchange
from tools.domain.itinerary import Itinerary
from tools.planning.checker import check

WRITING = ("write_reply", "correct_plan")
"""The calls with which the synthesizer shows a plan."""
NO_PLAN = "there is no itinerary"


def wrong_trip(exchange: Exchange) -> Iterator[str]:
    """Each way in which the trip is not the one asked for."""
    expected, plan = exchange.expected, exchange.plan
    if expected.no_plan and any(p.function_call and p.function_call.name in WRITING for p in exchange.traffic):
        yield "a trip was planned or changed, and none was due"
    if expected.needs_plan and not plan:
        yield f"{NO_PLAN}; the reply was: {exchange.reply[:200]}"
    if plan and expected.trip:
        yield from _dates(plan, expected.trip)
        yield from _cities(plan, expected.trip)
    if plan and expected.same_as:
        then = exchange.earlier[expected.same_as - 1].plan
        if not then or (then.itinerary, then.total) != (plan.itinerary, plan.total):
            yield f"the trip is not that of turn {expected.same_as}"


def broken_rules(exchange: Exchange) -> Iterator[str]:
    """The checker's faults."""
    if exchange.plan:
        yield from (fault.message for fault in check(exchange.plan))
    elif exchange.expected.needs_plan:
        yield NO_PLAN


def _dates(plan: Itinerary, trip: Trip) -> Iterator[str]:
    dates = [day.date for day in plan.itinerary]
    start, days = trip.start or dates[0], trip.days or len(dates)
    if dates != [start + timedelta(days=number) for number in range(days)]:
        yield f"the trip has {len(dates)} days from {dates[0]}, not {days} from {start}"


def _cities(plan: Itinerary, trip: Trip) -> Iterator[str]:
    """Something must be seen in each city asked for, and the route may hold no other."""
    seen_in = [min(plan.route, key=a.km_to) for day in plan.itinerary for a in day.activities if a.kind == "visit"]
    names = list(dict.fromkeys(city.name.en for city in seen_in))
    if trip.cities and (names != list(trip.cities) if trip.in_order else set(names) != set(trip.cities)):
        yield f"the trip visits {names}, not {list(trip.cities)}"
    if others := [city.name.en for city in plan.route if trip.cities and city.name.en not in trip.cities]:
        yield f"the route also holds {others}"
    if trip.country and {city.country for city in seen_in} != {trip.country}:
        yield f"the trip visits {names}, not only cities of {trip.country}"
    origin = plan.origin.name.en if plan.origin else None
    if trip.origin and origin != trip.origin:
        yield f"the trip starts from {origin}, not {trip.origin}"
