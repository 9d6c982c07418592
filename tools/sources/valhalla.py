"""Valhalla: how long walks and drives take on OpenStreetMap's streets."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from math import ceil
from typing import Annotated

from pydantic import AliasPath, Field

from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.domain.journey import HAILING_MINUTES, Hop
from tools.sources.failures import SourceFailure
from tools.sources.replies import Reply
from tools.sources.services import VALHALLA
from tools.sources.web import Request, fetch

CREDIT = (
    "Routes by Valhalla, © OpenStreetMap contributors (ODbL); fix the map at https://www.openstreetmap.org/fixthemap"
)

# The public server takes one request a second, so hops share a matrix. It limits a matrix's size and breadth.
_HOPS_A_MATRIX, _WIDEST_KM = 10, 80
# More walks than that are strung into one route, within Valhalla's default limits of 50 points and 250 km.
_POINTS_A_ROUTE, _LONGEST_ROUTE_KM = 50, 200
_HEADERS = {"X-Client-Id": "trip-agent"}
# Sightseers walk more slowly than Valhalla's 5.1 km/h, and a walk that needs a boat is no walk.
_ON_FOOT = {"costing": "pedestrian", "costing_options": {"pedestrian": {"walking_speed": 4.5, "use_ferry": 0}}}
# `use_ferry` only discourages boats, so one is known by its speed. The slack is for the rounding of a short walk.
_FASTEST_WALK_KMH, _SLACK_KM = 6, 0.01
_BY_CAR = {"costing": "auto"}
# Valhalla knows no traffic, so the part of a drive that may be in town is held to a town's speed.
_TOWN_KM, _TOWN_KMH = 15, 26


_Seconds = Annotated[float, Field(ge=0, le=10**6)]
_Km = Annotated[float, Field(ge=0, le=10**4)]


class _Way(Reply):
    """Both are null where there is no route."""

    time: _Seconds | None = None
    distance: _Km | None = None


class _Matrix(Reply):
    sources_to_targets: list[list[_Way]]


class _Leg(Reply):
    time: _Seconds = Field(validation_alias=AliasPath("summary", "time"))
    length: _Km = Field(validation_alias=AliasPath("summary", "length"))
    has_ferry: bool = Field(False, validation_alias=AliasPath("summary", "has_ferry"))


class _Route(Reply):
    legs: list[_Leg] = Field(validation_alias=AliasPath("trip", "legs"))


def batches(asks: Sequence[HopQuery]) -> list[list[HopQuery]]:
    """The hops in groups that one request can time: of one mode, and near each other."""
    groups: list[list[HopQuery]] = []
    for ask in asks:
        group = next((group for group in groups if _belongs(ask, group)), None)
        if group is None:
            groups.append([ask])
        else:
            group.append(ask)
    return groups


async def time_hops(asks: Sequence[HopQuery]) -> list[Hop | None]:
    """One of `batches`, timed; None where there is no route, or a walk takes a boat."""
    if len(asks) > _HOPS_A_MATRIX:
        try:
            return await _by_route(asks)
        except SourceFailure as failure:
            # One island with no way to it fails a whole route, as does a server that allows fewer points.
            if failure.reason != "rejected":
                raise
    parts = (asks[first : first + _HOPS_A_MATRIX] for first in range(0, len(asks), _HOPS_A_MATRIX))
    return [hop for part in parts for hop in await _by_matrix(part)]


async def _by_route(walks: Sequence[HopQuery]) -> list[Hop | None]:
    points = _strung(walks)
    body = {"locations": [point.model_dump() for point in points], "directions_type": "none", **_ON_FOOT}
    legs = (await fetch(VALHALLA, Request("/route", headers=_HEADERS, body=body), _Route)).legs
    if len(legs) != len(points) - 1:
        raise SourceFailure(VALHALLA, "malformed")
    ways = {
        ends: _Way(time=leg.time, distance=leg.length)
        for ends, leg in zip(pairwise(points), legs, strict=True)
        if not leg.has_ferry
    }
    return [_hop(ask, ways.get((_rounded(ask.start), _rounded(ask.end)), _Way())) for ask in walks]


async def _by_matrix(asks: Sequence[HopQuery]) -> list[Hop | None]:
    sources = list(dict.fromkeys(_rounded(ask.start) for ask in asks))
    targets = list(dict.fromkeys(_rounded(ask.end) for ask in asks))
    body = {
        "sources": [point.model_dump() for point in sources],
        "targets": [point.model_dump() for point in targets],
        **(_ON_FOOT if asks[0].mode == "walk" else _BY_CAR),
    }
    request = Request("/sources_to_targets", headers=_HEADERS, body=body)
    rows = (await fetch(VALHALLA, request, _Matrix)).sources_to_targets
    if len(rows) < len(sources) or any(len(row) < len(targets) for row in rows):
        raise SourceFailure(VALHALLA, "malformed")
    return [_hop(ask, rows[sources.index(_rounded(ask.start))][targets.index(_rounded(ask.end))]) for ask in asks]


def _belongs(ask: HopQuery, group: Sequence[HopQuery]) -> bool:
    first = group[0]
    if ask.mode != first.mode or max(first.start.km_to(ask.start), first.start.km_to(ask.end)) >= _WIDEST_KM:
        return False
    return len(group) < _HOPS_A_MATRIX or (ask.mode == "walk" and _fits_a_route([*group, ask]))


def _fits_a_route(walks: Sequence[HopQuery]) -> bool:
    points = _strung(walks)
    return len(points) <= _POINTS_A_ROUTE and sum(a.km_to(b) for a, b in pairwise(points)) <= _LONGEST_ROUTE_KM


def _strung(walks: Sequence[HopQuery]) -> list[Point]:
    """The walks end to end. Where one does not begin at the end of the last, the leg between them goes unused."""
    return [point for point, _ in groupby(_rounded(end) for walk in walks for end in (walk.start, walk.end))]


def _rounded(point: Point) -> Point:
    return Point(lat=round(point.lat, 5), lon=round(point.lon, 5))


def _hop(ask: HopQuery, way: _Way) -> Hop | None:
    if way.time is None or way.distance is None:
        return None
    minutes = way.time / 60
    if ask.mode == "walk" and way.distance > _FASTEST_WALK_KMH * minutes / 60 + _SLACK_KM:
        return None
    if ask.mode == "taxi":
        minutes = HAILING_MINUTES + max(minutes, 60 * min(way.distance, _TOWN_KM) / _TOWN_KMH)
    return Hop(mode=ask.mode, minutes=ceil(minutes), km=round(way.distance, 1), source=VALHALLA.name)
