"""Valhalla: how long walks and drives take on OpenStreetMap's streets."""

from collections.abc import Sequence
from math import ceil
from typing import Annotated

from pydantic import Field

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

# The public server takes one request a second, so hops share a matrix. It allows 100 cells, 100 km across.
_HOPS_A_MATRIX, _WIDEST_KM = 10, 50
# Sightseers walk more slowly than Valhalla's 5.1 km/h, and a walk that needs a boat is no walk.
_ON_FOOT = {"costing": "pedestrian", "costing_options": {"pedestrian": {"walking_speed": 4.5, "use_ferry": 0}}}
# `use_ferry` only discourages boats, so one is known by its speed. The slack is for the rounding of a short walk.
_FASTEST_WALK_KMH, _SLACK_KM = 6, 0.01
_BY_CAR = {"costing": "auto"}
# Valhalla knows no traffic, so the part of a drive that may be in town is held to a town's speed.
_TOWN_KM, _TOWN_KMH = 15, 26


class _Cell(Reply):
    """Both are null where there is no route."""

    time: Annotated[float, Field(ge=0, le=10**6)] | None = None
    distance: Annotated[float, Field(ge=0, le=10**4)] | None = None


class _Answer(Reply):
    sources_to_targets: list[list[_Cell]]


def matrices(asks: Sequence[HopQuery]) -> list[list[HopQuery]]:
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
    """One of `matrices`, timed; None where there is no route, or a walk takes a boat."""
    sources = list(dict.fromkeys(_rounded(ask.start) for ask in asks))
    targets = list(dict.fromkeys(_rounded(ask.end) for ask in asks))
    body = {
        "sources": [point.model_dump() for point in sources],
        "targets": [point.model_dump() for point in targets],
        **(_ON_FOOT if asks[0].mode == "walk" else _BY_CAR),
    }
    request = Request("/sources_to_targets", headers={"X-Client-Id": "trip-agent"}, body=body)
    rows = (await fetch(VALHALLA, request, _Answer)).sources_to_targets
    if len(rows) < len(sources) or any(len(row) < len(targets) for row in rows):
        raise SourceFailure(VALHALLA, "malformed")
    return [_hop(ask, rows[sources.index(_rounded(ask.start))][targets.index(_rounded(ask.end))]) for ask in asks]


def _belongs(ask: HopQuery, group: Sequence[HopQuery]) -> bool:
    first = group[0]
    is_near = max(first.start.km_to(ask.start), first.start.km_to(ask.end)) < _WIDEST_KM
    return ask.mode == first.mode and is_near and len(group) < _HOPS_A_MATRIX


def _rounded(point: Point) -> Point:
    return Point(lat=round(point.lat, 5), lon=round(point.lon, 5))


def _hop(ask: HopQuery, cell: _Cell) -> Hop | None:
    if cell.time is None or cell.distance is None:
        return None
    minutes = cell.time / 60
    if ask.mode == "walk" and cell.distance > _FASTEST_WALK_KMH * minutes / 60 + _SLACK_KM:
        return None
    if ask.mode == "taxi":
        minutes = HAILING_MINUTES + max(minutes, 60 * min(cell.distance, _TOWN_KM) / _TOWN_KMH)
    return Hop(mode=ask.mode, minutes=ceil(minutes), km=round(cell.distance, 1), source=VALHALLA.name)
