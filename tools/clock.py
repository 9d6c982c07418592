"""The time, here or in a city."""

from pydantic import AwareDatetime

from tools.domain.findings import Finding
from tools.domain.text import Text
from tools.locate.cities import locate_city
from tools.settings import Settings

__all__ = ["get_current_time"]


class LocalTime(Finding):
    """The time now. Without a city, it is the traveller's own."""

    city: Text | None = None
    time: AwareDatetime
    hours_ahead: float = 0
    """Of the traveller's own clock; negative when behind."""


async def get_current_time(city: str | None = None) -> LocalTime:
    """Gives the date and time now.

    Args:
        city: The city; leave it out for the traveller's own clock.
    """
    now = Settings().now().replace(microsecond=0)
    if not city:
        return LocalTime(time=now)
    where = await locate_city(city)
    there = now.astimezone(where.zone)
    ahead = there.replace(tzinfo=None) - now.replace(tzinfo=None)
    return LocalTime(city=where.name, time=there, hours_ahead=ahead.total_seconds() / 3600)
