"""Finds the places of a whole plan: in the guides first, and then through the live sources."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from tools.audit.cities import cities_by_day
from tools.audit.day_reader import DayReader
from tools.audit.mentions import Index
from tools.audit.shelf import Shelf
from tools.audit.stops import PlannedDay
from tools.audit.withdrawn import doubt_withdrawn
from tools.domain.base import TripError
from tools.files.written import Written
from tools.places import search_places
from tools.settings import Settings

_MOST_LOOK_UPS = 25


async def locate(written: Written, shelf: Shelf) -> list[PlannedDay]:
    """Each day with its places found, as far as they can be."""
    cities = await asyncio.to_thread(cities_by_day, written, shelf)
    route = list(dict.fromkeys(city for day in cities for city in day))

    def read() -> list[PlannedDay]:
        days = [DayReader(day, own, route, shelf).read() for day, own in zip(written.days, cities, strict=True)]
        doubt_withdrawn(days, written.days, shelf)
        return [replace(day, is_year_assumed=written.is_year_assumed) for day in days]

    days = await asyncio.to_thread(read)
    if Settings().trip_offline or not any(day.unknown for day in days):
        return days
    for city in route:
        names = list(dict.fromkeys(name for day in days if day.cities[-1:] == [city] for name in day.unknown))
        if names:
            with suppress(TripError):
                shelf.put(city, Index((await search_places(city.label, names[:_MOST_LOOK_UPS])).guide))
    return await asyncio.to_thread(read)
