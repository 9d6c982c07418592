"""Calendar arithmetic for dates that are given in part: "the 12th", "5 May", "Easter"."""

from calendar import SATURDAY, monthcalendar, monthrange
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

_LEAP_CYCLE = 5


def festival_date(rule: Mapping[str, Any], today: date, year: int | None) -> date:
    """A festival's next date. The rule gives its month and its day or weekday, or a public holiday's name."""
    years = [year] if year else [today.year, today.year + 1]
    if "weekday" in rule:
        days = [nth_weekday(today, rule["month"], rule["weekday"], rule["nth"], one) for one in years]
    elif "month" in rule:
        days = [date(one, rule["month"], rule["day"]) for one in years]
    else:
        import holidays  # Slow to import, and few requests name a movable holiday.

        calendar = holidays.country_holidays(rule["country"], rule.get("subdiv"), years=years, language="en_US")
        named = calendar.get_named(rule["named"], lookup="iexact")
        firsts = (min(day for day in named if day.year == one) for one in years)
        days = [first + timedelta(rule.get("shift", 0)) for first in firsts]
    day = next((day for day in days if day >= today), days[-1])
    return with_its_weekend(day, today) if rule.get("bridged") else day


def with_its_weekend(day: date, today: date) -> date:
    """A break for a Sunday or a Monday starts on the Saturday."""
    past_saturday = (day.weekday() - SATURDAY) % 7
    saturday = day - timedelta(past_saturday)
    return saturday if past_saturday <= 2 and saturday >= today else day


def next_date(today: date, month: int, day: int, year: int | None) -> date:
    """The date in that year, or else the next time that it comes round."""
    if year:
        return date(year, month, day)
    years = range(today.year + ((month, day) < (today.month, today.day)), today.year + _LEAP_CYCLE)
    return date(next((one for one in years if day <= monthrange(one, month)[1]), today.year), month, day)


def next_day(since: date, day: int) -> date:
    """The next such day of a month."""
    return months_on(since, day < since.day).replace(day=day)


def months_on(since: date, months: int) -> date:
    """The first of the month, so many months later."""
    years, month = divmod(since.month - 1 + months, 12)
    return date(since.year + years, month + 1, 1)


def nth_weekday(today: date, month: int, weekday: int, nth: int, year: int | None = None) -> date:
    """The next "first Friday in March". `nth` counts from 0, and -1 is the last."""
    for one in [year] if year else [today.year, today.year + 1]:
        found = date(one, month, [week[weekday] for week in monthcalendar(one, month) if week[weekday]][nth])
        if found >= today:
            break
    return found
