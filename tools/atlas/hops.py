"""Estimates a trip within a city from the straight-line distance."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, hypot, inf, radians

from tools.domain.geo import Point
from tools.domain.guide import Water
from tools.domain.journey import Hop, HopMode

_WALK_MINUTES_PER_KM = 18
# A ride's fixed minutes, then the minutes that a kilometre takes up to each distance.
_RIDES: dict[HopMode, tuple[int, tuple[tuple[float, float], ...]]] = {
    # Fitted on routed times in Helsinki, Taipei and Tokyo. Past 5 km most trips need a change.
    "transit": (18, ((5, 2.4), (20, 2.9), (35, 2.0), (inf, 1.2))),
    # Not fitted: hailing and parking, about 20 km/h through town, and twice that past the suburbs.
    "taxi": (7, ((15, 3.0), (inf, 1.3))),
}
_STREET_DETOUR = 1.3
_SAME_SPOT_KM = 0.03
_KM_PER_DEGREE = 111.2
WALK_KM = 1.3

_LatLon = tuple[float, float]


def estimate_hop(start: Point, end: Point, ride: HopMode = "transit", walk_km: float = WALK_KM) -> Hop:
    """On foot up to `walk_km`, and by `ride` beyond. Minutes are rounded up to fives, as estimates deserve."""
    km = start.km_to(end)
    mode: HopMode = "walk" if km <= walk_km else ride
    return Hop(mode=mode, minutes=hop_minutes(km, mode), km=round(km * _STREET_DETOUR, 1))


def hop_minutes(km: float, mode: HopMode) -> int:
    """The minutes alone, for filling a matrix."""
    if km < _SAME_SPOT_KM:
        return 0
    if mode == "walk":
        return 5 * ceil(_WALK_MINUTES_PER_KM * km / 5)
    base, stretches = _RIDES[mode]
    minutes, covered = float(base), 0.0
    for up_to, per_km in stretches:
        minutes += per_km * (min(km, up_to) - covered)
        if km <= up_to:
            break
        covered = up_to
    return 5 * ceil(minutes / 5)


def detour_km(start: Point, end: Point, waters: Sequence[Water]) -> float:
    """The walk as the crow flies, but round by the best bridge where water is in the way; infinite with no bridge."""
    here, there = (start.lat, start.lon), (end.lat, end.lon)
    return start.km_to(end) + max((_extra_km(here, there, water) for water in waters), default=0)


def crosses(a: _LatLon, b: _LatLon, c: _LatLon, d: _LatLon) -> bool:
    """Whether the straight line from a to b crosses the one from c to d."""
    return _side(a, b, c) != _side(a, b, d) and _side(c, d, a) != _side(c, d, b)


def _extra_km(start: _LatLon, end: _LatLon, water: Water) -> float:
    crossed = [index for index, (a, b) in enumerate(pairwise(water.line)) if crosses(start, end, a, b)]
    if not crossed:
        return 0
    if len(crossed) % 2:
        km = min((_km(start, bridge) + _km(bridge, end) for bridge in water.bridges), default=inf)
    else:
        # Both ends are on one bank, and the walk goes round the bend between them.
        bend = water.line[crossed[0] + 1 : crossed[-1] + 1]
        km = max(_km(start, corner) + _km(corner, end) for corner in bend)
    return max(0, km - _km(start, end))


def _side(a: _LatLon, b: _LatLon, point: _LatLon) -> bool:
    return (b[0] - a[0]) * (point[1] - a[1]) > (b[1] - a[1]) * (point[0] - a[0])


def _km(a: _LatLon, b: _LatLon) -> float:
    """Within a town the earth is flat enough."""
    return _KM_PER_DEGREE * hypot(b[0] - a[0], (b[1] - a[1]) * cos(radians((a[0] + b[0]) / 2)))
