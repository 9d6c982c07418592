"""Sorts the traveller's own legs into the way in, the way home and those between, and finds their cities."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
import datetime
from datetime import timedelta

from tools.atlas.journeys import find_terminal
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.outline import Leg
from tools.domain.request import Gate, TripRequest, Wishes
from tools.locate.whereabouts import Whereabouts
from tools.planning.draft.basics import iso_date, stated_days


@dataclass(frozen=True)
class OwnLeg:
    """A leg of the traveller's, with its cities found. A city that is None may be any."""

    leg: Leg
    start: City | None
    end: City | None
    date: datetime.date | None = None

    def joins(self, start: City, end: City) -> bool:
        """Whether it could be the journey between these two."""
        return self.start in (None, start) and self.end in (None, end)


@dataclass(frozen=True)
class Ends:
    """Where the trip begins and ends, and the legs that the traveller gave."""

    origin: City | None
    way_in: OwnLeg | None
    between: Sequence[OwnLeg]
    way_out: OwnLeg | None

    @property
    def cities(self) -> list[City]:
        """The cities of the trip that the legs name, in order."""
        cities = [self.way_in.end if self.way_in else None]
        cities += [city for leg in self.between for city in (leg.start, leg.end)]
        cities.append(self.way_out.start if self.way_out else None)
        return [city for city in cities if city]

    @property
    def home(self) -> City | None:
        """Where the last journey goes."""
        return (self.way_out.end if self.way_out else None) or self.origin

    @property
    def arrives_only(self) -> bool:
        """Whether the plan begins at the first city's terminal, with no journey of ours to it."""
        way = self.way_in
        return way is not None and (not self.origin or bool(way.leg.arrive and not way.leg.depart))

    @property
    def departs_only(self) -> bool:
        """Whether the plan ends at the last city's terminal."""
        way = self.way_out
        return way is not None and (not self.home or bool(way.leg.depart and not way.end))


def find_ends(wishes: Wishes, where: Whereabouts) -> Ends:
    """The ends of the trip. A leg from or to a city that is not visited is a way in or home."""
    legs = [
        OwnLeg(leg, where.cities.get(leg.departure_city or ""), where.cities.get(leg.arrival_city or ""))
        for leg in wishes.legs
    ]
    for number, own in enumerate(legs, 1):
        if own.start and own.start == own.end:
            raise TripError("request.entry_same_city", entry=f"legs #{number} > arrival_city", city=own.start.name)
    visited = [*where.destinations, *(where.cities.get(day.city or "") for day in wishes.outline)]
    first = next((own for own in legs if _comes_in(own, wishes, where, visited, legs)), None)
    origin = (first.start if first else None) or where.origin
    last = next((own for own in reversed(legs) if own is not first and _goes_home(own, wishes, origin, visited)), None)
    between = [own for own in legs if own is not first and own is not last]
    return Ends(origin, first, between, last)


def dated(ends: Ends, request: TripRequest, cities: Sequence[City]) -> Ends:
    """The ends with each leg's date, and with `arrival` and `departure` as the legs that they are."""

    def with_date(own: OwnLeg) -> OwnLeg:
        return replace(own, date=request.leaving_date(own.leg.day) if own.leg.day else None)

    way_in = with_date(ends.way_in) if ends.way_in else None
    way_out = with_date(ends.way_out) if ends.way_out else None
    if gate := request.arrival:
        leg = way_in.leg if way_in else Leg(arrival_city=cities[0].label)
        leg = leg.model_copy(update=_given(arrive=gate.time, arrival_terminal=gate.place))
        way_in = replace(way_in, leg=leg) if way_in else OwnLeg(leg, None, gate_city(gate, cities))
    if gate := request.departure:
        leg = way_out.leg if way_out else Leg(departure_city=cities[-1].label)
        leg = leg.model_copy(update=_given(depart=gate.time, departure_terminal=gate.place))
        way_out = replace(way_out, leg=leg) if way_out else OwnLeg(leg, gate_city(gate, cities), None)
    between = sorted(map(with_date, ends.between), key=lambda own: own.date or datetime.date.max)
    return Ends(ends.origin, way_in, between, way_out)


def gate_city(gate: Gate, cities: Sequence[City]) -> City | None:
    """The city of the trip that is nearest to the named airport or station."""
    found = [(end.km_to(city), city) for city in cities if gate.place and (end := find_terminal(gate.place, city))]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _given(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value is not None}


def _comes_in(own: OwnLeg, wishes: Wishes, where: Whereabouts, visited: Sequence[object], legs: list[OwnLeg]) -> bool:
    if own.end is None or (own.start and own.start in visited):
        return False
    if own.start and own.start == where.origin:
        return True
    day, on = own.leg.day, iso_date(own.leg.day)
    if on and wishes.start_date:
        return on <= wishes.start_date
    if on:
        return on == min(filter(None, (iso_date(other.leg.day) for other in legs)))
    if day:
        is_ordinal = wishes.start_date is not None and day[:-2] == str(wishes.start_date.day)
        return is_ordinal or day in ("0", "1", "first")
    comes_back = own.start is not None and legs[-1].end == own.start
    is_first_city = not visited or visited[0] == own.end
    return own is legs[0] and (comes_back or (is_first_city and bool(visited or not own.start)))


def _goes_home(own: OwnLeg, wishes: Wishes, origin: City | None, visited: Sequence[object]) -> bool:
    if own.start is None and own.end != origin:
        return False
    if own.end and own.end in visited:
        return False
    if own.end and own.end == origin:
        return True
    day, on, days = own.leg.day, iso_date(own.leg.day), stated_days(wishes)
    if not day:
        return own.end is None and own.leg is wishes.legs[-1]
    if not days:
        return own.leg is wishes.legs[-1] and (own.end is None or bool(visited))
    if wishes.start_date:
        last = wishes.start_date + timedelta(days=days - 1)
        if (on and on >= last) or day[:-2] in (str(last.day), str((last + timedelta(days=1)).day)):
            return True
    elif on:
        return own.leg is wishes.legs[-1]
    return day in ("last", str(days), str(days + 1))
