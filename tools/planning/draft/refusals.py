"""Refuses what no plan could meet, and names the entry and field of whatever contradicts itself."""

import re
from collections.abc import Iterator
from datetime import date

from tools.domain.base import TripError
from tools.domain.request import MAX_CITIES, MAX_DAYS, MAX_TRAVELLERS, TripRequest, Wishes
from tools.language.script import fold
from tools.planning.crossing import is_recalled
from tools.planning.draft.basics import iso_date, outlined_days, stated_days, travellers
from tools.planning.draft.ends import Ends

_FURTHEST_YEARS = 10
_DAY_REF = re.compile(
    r"[0-9]{1,3}|[0-9]{1,2}(?:st|nd|rd|th)|first|last|last night|every|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)


def refuse_impossible(wishes: Wishes, today: date, under_way: date | None = None) -> None:
    """Raise before anything is looked up. `under_way` is the start of a trip that has begun, which may be past."""
    start, end = wishes.start_date, wishes.end_date
    if start and end and end < start:
        raise TripError("request.backwards", start=start, end=end)
    days = stated_days(wishes)
    if days is None:
        days = outlined_days(wishes) or 1
    if not 1 <= days <= MAX_DAYS:
        raise TripError("request.days", days=days, limit=MAX_DAYS)
    dated = [iso_date(ref) for _, ref in _day_refs(wishes)] if not (start or end) else []
    for day in filter(None, (start, end, *dated)):
        if day < today and day != under_way:
            raise TripError("request.past", date=day, today=today)
        if day.year > today.year + _FURTHEST_YEARS:
            raise TripError("request.far", date=day, limit=_FURTHEST_YEARS)
    for count in (wishes.travellers, travellers(wishes)):
        if count is not None and not 1 <= count <= MAX_TRAVELLERS:
            raise TripError("request.travellers", travellers=count, limit=MAX_TRAVELLERS)
    if (wishes.rooms or 0) > MAX_TRAVELLERS:
        raise TripError("request.rooms", rooms=wishes.rooms, limit=MAX_TRAVELLERS)
    cities = max(len(wishes.destinations), len(wishes.nights), len({day.city for day in wishes.outline} - {None}))
    if cities > MAX_CITIES:
        raise TripError("request.cities", cities=cities, limit=MAX_CITIES)
    placed = any(one.city for one in wishes.outline) or any(one.city for one in wishes.places)
    if not (wishes.destinations or wishes.nights or wishes.legs or placed):
        raise TripError("request.where")
    _refuse_party(wishes)
    for number, order in enumerate(wishes.orders, 1):
        if order.first.casefold() == order.then.casefold():
            raise TripError("request.entry_twice", entry=f"orders #{number} > then", other="first")
    for entry, ref in _day_refs(wishes):
        if not (_DAY_REF.fullmatch(ref) or iso_date(ref)):
            raise TripError("request.entry_day", entry=entry, day=ref)


def refuse_misdated(request: TripRequest) -> None:
    """Raise for a day of the outline, a leg or a limit that is no day of the trip."""
    span = {"start": request.start_date, "end": request.dates[-1]}
    taken: dict[date, int] = {}
    for number, day in enumerate(request.outline, 1):
        if not (dates := request.dates_of(day.day)):
            raise TripError("request.entry_outside", entry=f"outline #{number} > day", day=day.day, **span)
        if len(dates) == 1 and taken.setdefault(dates[0], number) != number:
            raise TripError("request.entry_twice", entry=f"outline #{number} > day", other=f"#{taken[dates[0]]}")
    for number, leg in enumerate(request.legs, 1):
        if leg.day and not request.leaving_date(leg.day):
            raise TripError("request.entry_outside", entry=f"legs #{number} > day", day=leg.day, **span)
    for number, limit in enumerate(request.limits, 1):
        if outside := next((day for day in limit.of.days if not request.dates_of(day)), None):
            raise TripError("request.entry_outside", entry=f"limits #{number} > of > days", day=outside, **span)


def refuse_two_times(wishes: Wishes, ends: Ends) -> None:
    """Raise where `arrival` or `departure` gives another time than the leg for the same journey."""
    sides = (
        ("arrival", wishes.arrival, ends.way_in, "arrive"),
        ("departure", wishes.departure, ends.way_out, "depart"),
    )
    for name, gate, own, field in sides:
        if gate and gate.time and own and not is_recalled(own.leg) and getattr(own.leg, field) not in (None, gate.time):
            entry = f"legs #{wishes.legs.index(own.leg) + 1} > {field}"
            raise TripError("request.entry_differs", entry=entry, other=f"{name} > time")


def _refuse_party(wishes: Wishes) -> None:
    if wishes.travellers is not None and wishes.travellers < len(wishes.party):
        raise TripError("request.party_size", travellers=wishes.travellers, party=len(wishes.party))
    names: dict[str, int] = {}
    for number, person in enumerate(wishes.party, 1):
        first = names.setdefault(fold(person.name) or person.name, number)
        if first != number:
            raise TripError("request.entry_twice", entry=f"party #{number} > name", other=f"#{first}")
    for number, day in enumerate(wishes.outline, 1):
        for position, item in enumerate(day.items, 1):
            entry = f"outline #{number} > items #{position}"
            if stranger := next((name for name in item.who if (fold(name) or name) not in names), None):
                raise TripError("request.entry_who", entry=f"{entry} > who", name=stranger)


def _day_refs(wishes: Wishes) -> Iterator[tuple[str, str]]:
    for number, day in enumerate(wishes.outline, 1):
        yield f"outline #{number} > day", day.day
    for number, leg in enumerate(wishes.legs, 1):
        if leg.day:
            yield f"legs #{number} > day", leg.day
    for number, limit in enumerate(wishes.limits, 1):
        yield from ((f"limits #{number} > of > days", day) for day in limit.of.days)
