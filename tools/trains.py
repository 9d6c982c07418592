"""Overland journeys between two cities."""

import datetime

from tools.atlas.journeys import estimate_journeys
from tools.domain.base import TripError
from tools.domain.findings import Journeys
from tools.locate.arguments import require_two_cities, require_upcoming
from tools.locate.cities import locate_city

__all__ = ["search_trains"]


async def search_trains(
    departure_city: str,
    arrival_city: str,
    date: datetime.date,
    after: datetime.time | None = None,
    arrive_by: datetime.time | None = None,
    overnight: bool = False,
) -> Journeys:
    """Finds the train, road or ferry between two cities, with typical times and fares.

    Args:
        departure_city: From.
        arrival_city: To.
        date: The day of departure.
        after: Leave no earlier, in local time.
        arrive_by: Arrive no later, in local time.
        overnight: Whether to sleep on a night train or ferry.
    """
    start, end = await locate_city(departure_city), await locate_city(arrival_city)
    require_two_cities(start, end)
    require_upcoming(date, start)
    options = tuple(journey for journey in estimate_journeys(start, end) if journey.mode != "flight")
    if not options:
        raise TripError("lookup.no_overland", start=start.name, end=end.name)
    return Journeys(options=options)
