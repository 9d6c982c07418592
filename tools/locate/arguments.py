"""Checks that several tools make on their arguments."""

import datetime

from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.request import MAX_DAYS, MAX_TRAVELLERS
from tools.settings import current_settings

_MAX_YEARS_AHEAD = 50


def today_in(city: City) -> datetime.date:
    """The date there now."""
    return current_settings().now().astimezone(city.zone).date()


def require_upcoming(date: datetime.date, city: City) -> None:
    """Refuses a date that is over both in the city and where the traveller is."""
    today = min(today_in(city), current_settings().now().date())
    if date < today:
        raise TripError("lookup.past_date", date=date, today=today)
    if date.year > today.year + _MAX_YEARS_AHEAD:
        raise TripError("lookup.far_date", date=date, years=_MAX_YEARS_AHEAD)


def dates_between(start: datetime.date, end: datetime.date) -> list[datetime.date]:
    """Both dates and those between them, up to the length of the longest trip."""
    days = (end - start).days + 1
    if days < 1:
        raise TripError("lookup.dates_reversed", start=start, end=end)
    if days > MAX_DAYS:
        raise TripError("lookup.too_long", days=days, limit=MAX_DAYS)
    return [start + datetime.timedelta(days=number) for number in range(days)]


def require_party(travellers: int) -> None:
    """Refuses an empty or oversized party."""
    if not 1 <= travellers <= MAX_TRAVELLERS:
        raise TripError("lookup.travellers", travellers=travellers, limit=MAX_TRAVELLERS)


def require_two_cities(start: City, end: City) -> None:
    """Refuses a journey that goes nowhere."""
    if start.label == end.label:
        raise TripError("lookup.same_city", city=start.name)
