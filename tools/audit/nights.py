"""Chooses the city in which each day ends, over the whole trip at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tools.domain.geo import City

# Against a place that the route accounts for, which counts a little over one.
_AS_READ, _UNTOLD_MOVE = 0.5, 1.5
UNTOLD_KM = 1000
"""Nobody goes further than this without a word about the journey."""


@dataclass(frozen=True)
class Evidence:
    """What one day says of where it is spent."""

    ends: Sequence[City]
    """Where it may end, beginning with what its own words suggest."""
    late: Mapping[City, float]
    """How many of its last places, those after any journey, each city has."""
    tells_of_a_move: bool


def likeliest_nights(days: Sequence[Evidence]) -> list[City]:
    """The route that accounts for most places with the fewest moves that nothing tells of."""
    routes: list[tuple[float, list[City]]] = [(0, [])]
    for day in days:
        routes = [
            max(((total + _worth(day, route, end), [*route, end]) for total, route in routes), key=lambda one: one[0])
            for end in day.ends
        ]
    return max(routes, key=lambda one: one[0])[1]


def _worth(day: Evidence, route: Sequence[City], end: City) -> float:
    start = route[-1] if route else day.ends[0]
    worth = day.late.get(end, 0)
    if end == day.ends[0]:
        worth += _AS_READ
    if start != end and not day.tells_of_a_move:
        worth -= _UNTOLD_MOVE
    return worth
