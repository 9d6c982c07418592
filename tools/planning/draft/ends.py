"""Sorts the traveller's own legs into the way in, the way home and those between, and finds their cities."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from tools.atlas.journeys import find_terminal
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.outline import Leg
from tools.domain.request import Gate, TripRequest, Wishes
from tools.locate.whereabouts import Whereabouts
from tools.planning.crossing import is_recalled
from tools.planning.draft.basics import iso_date, names_date, stated_days

_AIRPORT_SERVES_KM, _A_TRANSFER_KM = 100, 250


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
    pinned = {on for day in request.outline if day.city for on in request.dates_of(day.day)}
    if gate := request.arrival:
        city, terminal = _gate_for(gate, cities[0], cities, is_pinned=request.dates[0] in pinned)
        leg = _beside(gate, way_in.leg) if way_in else Leg(arrival_city=cities[0].label)
        leg = leg.model_copy(update=_given(arrive=gate.time, arrival_terminal=terminal))
        way_in = replace(way_in, leg=leg) if way_in else OwnLeg(leg, None, city)
    if gate := request.departure:
        city, terminal = _gate_for(gate, cities[-1], cities, is_pinned=request.dates[-1] in pinned)
        leg = _beside(gate, way_out.leg) if way_out else Leg(departure_city=cities[-1].label)
        leg = leg.model_copy(update=_given(depart=gate.time, departure_terminal=terminal))
        way_out = replace(way_out, leg=leg) if way_out else OwnLeg(leg, city, None)
    between = sorted(map(with_date, ends.between), key=lambda own: own.date or datetime.date.max)
    return Ends(ends.origin, way_in, between, way_out)


def gate_city(gate: Gate, cities: Sequence[City]) -> City | None:
    """The city of the trip that is nearest to the named airport or station."""
    found = [(end.km_to(city), city) for city in cities if gate.place and (end := find_terminal(gate.place, city))]
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _gate_for(gate: Gate, named: City, cities: Sequence[City], *, is_pinned: bool) -> tuple[City | None, str | None]:
    """The city that a gate ties its end of the trip to, and the gate's name there.

    An airport that serves the city which was named for that end changes nothing, though another city is nearer. Where
    the outline says in which city that day ends, it serves from further.
    """
    nearest = gate_city(gate, cities)
    terminal = find_terminal(gate.place, nearest) if nearest else None
    if terminal and terminal.code and terminal.km_to(named) < (_A_TRANSFER_KM if is_pinned else _AIRPORT_SERVES_KM):
        return named, terminal.code
    return nearest, gate.place


def _beside(gate: Gate, leg: Leg) -> Leg:
    """A model's hours for a journey give way to the traveller's own for either end of it."""
    if gate.time and is_recalled(leg):
        return leg.model_copy(update={"depart": None, "arrive": None, "author": "traveller"})
    return leg


def _given(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value is not None}


def _comes_in(own: OwnLeg, wishes: Wishes, where: Whereabouts, visited: Sequence[object], legs: list[OwnLeg]) -> bool:
    if own.end is None or (own.start and own.start in visited):
        return False
    if own.start and own.start == where.origin:
        return True
    if own.leg.day:
        return _is_on_the_first_day(own.leg.day, wishes)
    comes_back = own.start is not None and legs[-1].end == own.start
    leads_to_the_first = visited[0] == own.end if visited else own.start is None
    return own is legs[0] and (comes_back or leads_to_the_first)


def _goes_home(own: OwnLeg, wishes: Wishes, origin: City | None, visited: Sequence[object]) -> bool:
    if own.start is None and own.end != origin:
        return False
    if own.end and own.end in visited:
        return False
    if own.end and own.end == origin:
        return True
    day, days, is_last_given = own.leg.day, stated_days(wishes), own.leg is wishes.legs[-1]
    if not day:
        return is_last_given and own.end is None
    if not days:
        return is_last_given and (own.end is None or bool(visited))
    if day in ("last", str(days), str(days + 1)):
        return True
    on = iso_date(day)
    if not wishes.start_date:
        return is_last_given and on is not None
    last = wishes.start_date + timedelta(days=days - 1)
    if on:
        return on >= last
    return names_date(day, last) or names_date(day, last + timedelta(days=1))


def _is_on_the_first_day(day: str, wishes: Wishes) -> bool:
    on, start = iso_date(day), wishes.start_date
    if on:
        return on <= (start or min(filter(None, (iso_date(leg.day) for leg in wishes.legs))))
    return day in ("0", "1", "first") or (start is not None and names_date(day, start))
