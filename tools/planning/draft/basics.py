"""Settles the dates, the party and the budget."""

import re
from datetime import date, timedelta
from decimal import Decimal

from tools.domain.base import TripError
from tools.domain.money import Money
from tools.domain.outline import Leg
from tools.domain.request import Wishes

# Long enough to book what sells out.
_ASSUMED_NOTICE = timedelta(days=30)
_ADULT_AGE = 18
_SMALL_HOURS_END = 5


def stated_days(wishes: Wishes) -> int | None:
    """The length that was asked for. Two dates outrank a count of days."""
    if wishes.start_date and wishes.end_date:
        return (wishes.end_date - wishes.start_date).days + 1
    return wishes.days


def outlined_days(wishes: Wishes) -> int:
    """How many days the outline and the legs reach; 0 if they name none."""
    refs = [*(day.day for day in wishes.outline), *(leg.day for leg in wishes.legs if leg.day)]
    numbers = [int(ref) for ref in refs if re.fullmatch(r"[0-9]{1,3}", ref)]
    dates = _outlined_dates(wishes)
    if dates:
        numbers.append((max(dates) - (wishes.start_date or min(dates))).days + 1)
    return max(numbers, default=0)


def first_day(wishes: Wishes, days: int, today: date) -> date:
    """The start that was given or implied, or else a month from now."""
    if wishes.start_date:
        return wishes.start_date
    if wishes.end_date:
        start = wishes.end_date - timedelta(days=days - 1)
        if start < today:
            raise TripError("request.past", date=start, today=today)
        return start
    if dates := _outlined_dates(wishes):
        spare = max(0, days - (max(dates) - min(dates)).days - 1)
        begins_it = any(day.day == min(dates).isoformat() for day in wishes.outline) or _is_arrival(wishes, min(dates))
        return max(today, min(dates) - timedelta(days=0 if begins_it else (spare + 1) // 2))
    start = today + _ASSUMED_NOTICE
    named = [*(booking.day for booking in wishes.bookings), *wishes.free_days, *(leg.day for leg in wishes.legs)]
    for day in filter(None, named):
        # Open dates are chosen so that a day the traveller named falls in the middle of the trip.
        for offset in range(-_ASSUMED_NOTICE.days, 366) if "-" in day else range(62):
            candidate = start + timedelta(days=offset)
            if names_date(day, candidate):
                return max(today, candidate - timedelta(days=(days - 1) // 2))
    return start


def has_dates(wishes: Wishes) -> bool:
    """Whether anything ties the trip to the calendar."""
    return bool(wishes.start_date or wishes.end_date or _outlined_dates(wishes))


def children(wishes: Wishes) -> int:
    """Those said to be children, by their number or their ages."""
    minors = [person for person in wishes.party if person.age is not None and person.age < _ADULT_AGE]
    return max(wishes.children, len(minors))


def travellers(wishes: Wishes) -> int:
    """Everyone who travels. Children do not travel alone."""
    return max(wishes.travellers or 1, len(wishes.party), children(wishes) + 1)


def walks_less(wishes: Wishes) -> bool:
    """Whether anyone cannot walk far."""
    return wishes.walks_less or any(person.mobility in ("slow", "wheelchair") for person in wishes.party)


def whole_budget(wishes: Wishes, days: int) -> Money | None:
    """The budget for the whole party and trip."""
    if not wishes.budget:
        return None
    people = travellers(wishes) if "person" in wishes.budget_per else 1
    return wishes.budget.times(Decimal(people * (days if "day" in wishes.budget_per else 1)))


def iso_date(ref: str | None) -> date | None:
    """The date of a `DayRef` that is written as one."""
    try:
        return date.fromisoformat(ref) if ref and "-" in ref else None
    except ValueError:
        return None


def names_date(ref: str, on: date) -> bool:
    """Whether a `DayRef` is this date's, its weekday's or its day of the month."""
    is_ordinal = ref[-2:].isalpha() and ref[:-2] == str(on.day)
    return is_ordinal or ref in (on.isoformat(), f"{on:%A}".lower())


def _outlined_dates(wishes: Wishes) -> list[date]:
    dates = [on for day in wishes.outline if (on := iso_date(day.day))]
    for leg in wishes.legs:
        if on := iso_date(leg.day):
            dates.append(on - timedelta(days=1) if _ends_the_day_before(leg, wishes) else on)
    return dates


def _ends_the_day_before(leg: Leg, wishes: Wishes) -> bool:
    is_only_arrival = len(wishes.legs) == 1 and leg.arrival_city in wishes.destinations
    return leg is wishes.legs[-1] and not is_only_arrival and bool(leg.depart and leg.depart.hour < _SMALL_HOURS_END)


def _is_arrival(wishes: Wishes, on: date) -> bool:
    legs = [leg for leg in wishes.legs if iso_date(leg.day) == on]
    return any(leg.departure_city not in wishes.destinations for leg in legs)
