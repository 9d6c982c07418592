"""Public holidays, from the `holidays` package, and opening hours that heed them."""

import datetime
import re
from collections.abc import Mapping
from functools import lru_cache
from zoneinfo import ZoneInfo

from opening_hours import OpeningHours

from tools.domain.geo import City

__all__ = ["hours_around", "public_holidays"]

_WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
# "PH", "PH -1 day", and "PH Su", which the parser reads as "PH,Su".
_HOLIDAY = re.compile(rf"PH(?: ?(?P<offset>[+-]\d{{1,3}}) days?)?(?P<joined> (?={'|'.join(_WEEKDAYS)}))?")


def hours_around(hours: str, city: City, day: datetime.date) -> OpeningHours:
    """OpenStreetMap hours on the city's clocks, true from the eve of `day` until five days after it.

    The parser cannot be given a calendar, and its own lacks many countries and every region. Within one week a weekday
    names one date, so `PH` is written out as the weekdays that are holidays in that week.
    """

    def as_weekdays(found: re.Match[str]) -> str:
        offset = datetime.timedelta(days=int(found["offset"] or 0))
        week = (day + datetime.timedelta(days=ahead) for ahead in range(-1, 6))
        names = [_WEEKDAYS[date.weekday()] for date in week if _is_holiday(city, date - offset)]
        if not names:
            return found[0]
        return ",".join(names) + ("," if found["joined"] else "")

    return _parsed(_HOLIDAY.sub(as_weekdays, hours), city.lat, city.lon, city.timezone)


@lru_cache(maxsize=128)
def public_holidays(
    country: str, region: str | None, year: int, language: str = "en_US"
) -> Mapping[datetime.date, str]:
    """A year's holidays and their names; empty for a country or a language that the package lacks."""
    import holidays

    try:
        calendar = holidays.country_holidays(country)
    except NotImplementedError:
        return {}
    if language != "en_US" and language not in calendar.supported_languages:
        return {}
    subdivision = region if region in (*calendar.subdivisions, *calendar.subdivisions_aliases) else None
    # The United Kingdom's own list holds only what all four nations share.
    if country == "GB" and not subdivision:
        subdivision = "ENG"
    return dict(holidays.country_holidays(country, subdiv=subdivision, years=year, language=language))


def _is_holiday(city: City, date: datetime.date) -> bool:
    return date in public_holidays(city.country, city.region, date.year)


@lru_cache(maxsize=4096)
def _parsed(hours: str, lat: float, lon: float, zone: str) -> OpeningHours:
    # With no country a remaining `PH` matches no day. With auto_timezone=False the sun would set at 19:00 all year.
    return OpeningHours(hours, ZoneInfo(zone), None, (lat, lon), auto_country=False)
