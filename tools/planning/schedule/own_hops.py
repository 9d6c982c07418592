"""Finds the ends of the rides that the traveller or a model described, and which of them serves a hop."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tools.atlas.hops import estimate_hop
from tools.atlas.journeys import find_stop, find_terminal
from tools.domain.geo import Point
from tools.domain.guide import Ride
from tools.domain.journey import HopMode, Terminal, ToldHop
from tools.domain.outline import OwnHop
from tools.domain.request import TripRequest
from tools.domain.text import Text
from tools.language.names import likeness, spellings_of
from tools.language.words import phrase
from tools.planning.schedule.dossier import StayFacts
from tools.planning.schedule.lodging import hotels_called
from tools.planning.schedule.naming import SAME_NAME, meaning_of
from tools.planning.schedule.own_places import is_unplaced

# Nothing is believed to go faster from door to door, in km/h as the crow flies.
_FASTEST: dict[HopMode, float] = {"walk": 5.5, "transit": 140, "taxi": 90}
# A ride also serves points this near its ends: a share of its length, within bounds in km.
_NEAR_SHARE, _NEAREST_KM, _FURTHEST_KM = 0.2, 0.1, 6
_MINUTES_A_KM_ASIDE = 2
_NEXT_DOOR_MINUTES, _LONGEST_RIDE_MINUTES = 10, 300
# At this speed a name must have been taken for another place.
_UNBELIEVABLE_KMH = 300
# And such a walk begins where a hike or a ride ends, which is not where that stands on the map.
_UNBELIEVABLE_WALK_KMH = 10


class Known(NamedTuple):
    """A described ride with its ends found."""

    own: OwnHop
    start: Point
    end: Point

    def km_aside(self, start: Point, end: Point) -> float | None:
        """How far these points lie from its ends, whichever way round; None if too far for it to serve them."""
        near = min(max(_NEAR_SHARE * self.start.km_to(self.end), _NEAREST_KM), _FURTHEST_KM)
        gaps = [(self.start.km_to(one), self.end.km_to(other)) for one, other in ((start, end), (end, start))]
        return min((sum(pair) for pair in gaps if max(pair) <= near), default=None)


def known_hops(request: TripRequest, facts: StayFacts) -> Iterator[Known]:
    """Those that have both ends in this stay. The middle of town stands in for a leg's station that we do not know."""
    ends = [(name, leg.mode) for leg in request.legs for name in (leg.departure_terminal, leg.arrival_terminal)]
    stops = {name for name, mode in ends if mode in ("train", "bus", "ferry")}
    for own in request.hops:
        start, end = (
            (find_stop(name, facts.city) or facts.city) if name in stops else _point(name, facts)
            for name in (own.start, own.end)
        )
        if start and end and _NEAREST_KM < start.km_to(end) < _furthest_km(own):
            yield Known(own, start, end)


def _furthest_km(own: OwnHop) -> float:
    if own.mode == "walk":
        return own.minutes / 60 * _UNBELIEVABLE_WALK_KMH + 1
    return own.minutes / 60 * _UNBELIEVABLE_KMH + _FURTHEST_KM


def described_terminal(name: str, request: TripRequest, facts: StayFacts) -> Terminal | None:
    """A port or station that only rides name. It stands by the place that is a short one away, or else in town."""
    rides = sorted((hop for hop in request.hops if name in (hop.start, hop.end)), key=lambda hop: hop.minutes)
    if not rides:
        return None
    own, city = rides[0], facts.city
    beside = _point(own.end if own.start == name else own.start, facts) if own.minutes <= _NEXT_DOOR_MINUTES else None
    how = Text(en=own.how) if own.how else phrase(f"word.{own.mode}")
    ride = None if beside else Ride(minutes=min(own.minutes, _LONGEST_RIDE_MINUTES), how=how)
    at = beside or city
    return Terminal(name=Text(en=name), lat=at.lat, lon=at.lon, timezone=city.timezone, ride=ride)


def told_hop(known: Sequence[Known], start: Point, end: Point) -> ToldHop | None:
    """The hop by the described ride whose ends are nearest to these, if any serves."""
    # Of a ride that is described both ways, the way that they go comes first.
    known = sorted(known, key=lambda one: one.start.km_to(start) > one.end.km_to(start))
    serving = [(km, one.own) for one in known if (km := one.km_aside(start, end)) is not None]
    if not serving:
        return None
    aside, own = min(serving, key=lambda pair: pair[0])
    least = 60 * start.km_to(end) / _FASTEST[own.mode]
    minutes = 5 * -(-max(own.minutes + int(aside * _MINUTES_A_KM_ASIDE), round(least) + 1) // 5)
    ride = None
    if own.price and own.mode != "walk":
        how = Text(en=own.how) if own.how else phrase(f"word.{own.mode}")
        ride = Ride(minutes=own.minutes, how=how)
    km = estimate_hop(start, end).km
    return ToldHop(mode=own.mode, minutes=minutes, km=km, source=own.by, ride=ride, fare=own.price if ride else None)


def _point(name: str, facts: StayFacts) -> Point | None:
    """A name that is exact comes first, since a station's may be part of a hotel's."""
    hotels, meaning = hotels_called(name, facts), meaning_of(name, facts)
    exact: list[Point] = [hotel for hotel in hotels if likeness(name, spellings_of(hotel)) == SAME_NAME]
    exact += meaning.venues if meaning.score == SAME_NAME else []
    exact += [facts.city] if likeness(name, facts.city.name.spellings()) == SAME_NAME else []
    alike = [] if meaning.is_thing else meaning.venues
    found = (*exact, find_terminal(name, facts.city), *alike, *hotels)
    return next((point for point in found if point and not is_unplaced(point)), None)
