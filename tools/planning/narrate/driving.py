"""Reads the car's part out of the finished days: where it is picked up and returned, and what a driver must know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from math import ceil

from tools.atlas.countries import country_name
from tools.atlas.driving import cars_for, motoring
from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity, Day
from tools.planning.driving import CAR, wants_to_drive
from tools.planning.remarks import Remarks
from tools.planning.schedule.dossier import Dossier, StayFacts

# Within this, the same firm's branches charge nothing to take the car back.
_SAME_BRANCH_KM = 60
_FROST = 0


@dataclass(frozen=True)
class Hire:
    """One unbroken time with a car."""

    city: City
    """Where it is picked up."""
    start: datetime
    end: datetime
    picked_up: str
    returned: str
    is_one_way: bool
    is_own: bool
    """Driven from home, and so taken to be theirs."""

    @property
    def days(self) -> int:
        """Firms charge by the 24 hours."""
        return max(1, ceil((self.end - self.start) / timedelta(days=1)))


def hires(days: Sequence[Day], dossier: Dossier) -> Iterator[Hire]:
    """Each time with a car. One ends at any journey that is not driven."""
    stops = [stop for day in days for stop in day.activities]
    driven: list[int] = []
    for index, stop in enumerate(stops):
        if stop.travel_driven or _is_drive(stop):
            driven.append(index)
        is_parting = index == len(stops) - 1 or (stop.passage and not _is_drive(stop))
        if driven and is_parting:
            yield _hire(stops[max(0, driven[0] - 1)], stops[driven[0]], stops[driven[-1]], dossier)
            driven = []


def note_driving(days: Sequence[Day], dossier: Dossier, remarks: Remarks) -> None:
    """Say where the car is had and where it is not, and what the roads and the law ask."""
    request, held = dossier.blueprint.request, list(hires(days, dossier))
    for hire in held:
        _note_hire(hire, cars_for(request.travellers), remarks, one_way=request.one_way)
    driven_in = {stop.city for day in days for stop in day.activities if stop.travel_driven}
    for facts in dossier.stays:
        first, last = facts.stay.check_in, facts.stay.check_out
        has_car = any(hire.start.date() <= last and first <= hire.end.date() for hire in held)
        if has_car:
            _note_roads(facts, dossier, remarks)
        if facts.city.label in driven_in:
            continue
        if facts.guide.car == "needed":
            remarks.warn("drive.needed", city=facts.city.name)
        elif held and facts.guide.car == "burden":
            is_kept = any(hire.start.date() <= first and last <= hire.end.date() for hire in held)
            remarks.assume("drive.parked" if is_kept else "drive.without", city=facts.city.name)
    if wants_to_drive(dossier.terms) and not held:
        remarks.give_up(CAR, "drive.no_use", cities=list(dict.fromkeys(facts.city.name for facts in dossier.stays)))


def _is_drive(stop: Activity) -> bool:
    return stop.passage is not None and CAR in stop.traits


def _hire(before: Activity, first: Activity, last: Activity, dossier: Dossier) -> Hire:
    """From the stop before the first that is driven to, until the last."""
    blueprint = dossier.blueprint
    cities = [stay.city for stay in blueprint.stays]
    name = Remarks(blueprint.language).name
    start: Point = first.passage.from_point if first.passage and not first.travel_driven else before
    city = min(cities, key=start.km_to)
    picked_up = before.passage.to_name if before.passage and first.travel_driven else name(city.name)
    end: Point = last
    returned, until = name(min(cities, key=last.km_to).name), last.end
    if last.passage and not _is_drive(last):
        end, returned = last.passage.from_point, last.passage.from_name
        until = last.start - timedelta(minutes=last.passage.early_minutes)
    home = blueprint.origin.label if blueprint.origin else None
    is_own = bool(home and first.passage and _is_drive(first) and first.passage.from_city == home)
    since = first.start - timedelta(minutes=first.travel_minutes)
    return Hire(city, since, until, picked_up, returned, start.km_to(end) > _SAME_BRANCH_KM, is_own)


def _note_hire(hire: Hire, cars: int, remarks: Remarks, *, one_way: bool) -> None:
    if hire.is_own:
        remarks.assume("drive.own")
        if hire.is_one_way and not one_way:
            remarks.warn("drive.left_behind", city=hire.returned)
        return
    dates: dict[str, date] = {"first": hire.start.date(), "last": hire.end.date()}
    remarks.assume(
        "drive.hire_back" if hire.picked_up == hire.returned else "drive.hire",
        cars=cars,
        start=hire.picked_up,
        end=hire.returned,
        **dates,
    )
    if hire.is_one_way:
        remarks.warn("drive.one_way", start=hire.picked_up, end=hire.returned)


def _note_roads(facts: StayFacts, dossier: Dossier, remarks: Remarks) -> None:
    country, origin, climate = facts.city.country, dossier.blueprint.origin, facts.guide.climate
    if not (origin and origin.country == country):
        remarks.warn("drive.rules", country=country_name(country), rules=motoring(country).rules)
    if climate and any(climate.low[day.month - 1] <= _FROST for day in facts.stay.dates):
        remarks.warn("drive.winter", country=country_name(country))
