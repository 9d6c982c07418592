"""Valhalla: how long walks and drives take on OpenStreetMap's streets."""

from collections.abc import Sequence
from dataclasses import dataclass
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

# The public server takes one request a second, so hops share a matrix. Its size is kept far below Valhalla's defaults.
_MOST_CELLS, _LONGEST_SIDE, _WIDEST_KM = 100, 20, 50
# Sightseers walk more slowly than Valhalla's 5.1 km/h, and a walk that needs a boat is no walk.
_ON_FOOT = {"costing": "pedestrian", "costing_options": {"pedestrian": {"walking_speed": 4.5, "use_ferry": 0}}}
# `use_ferry` only discourages boats, so one is known by its speed. The slack is for the rounding of a short walk.
_FASTEST_WALK_KMH, _SLACK_KM = 6, 0.01
_BY_CAR = {"costing": "auto"}
# Valhalla knows no traffic, so the part of a drive that may be in town is held to a town's speed.
_TOWN_KM, _TOWN_KMH = 15, 26

_LatLon = tuple[float, float]


class _Cell(Reply):
    """Both are null where there is no route."""

    time: Annotated[float, Field(ge=0, le=10**6)] | None = None
    distance: Annotated[float, Field(ge=0, le=10**4)] | None = None


class _Answer(Reply):
    sources_to_targets: list[list[_Cell]]


@dataclass(frozen=True)
class _Matrix:
    """The points of one request. A walk may be read against its direction; a drive meets one-way streets."""

    sources: tuple[_LatLon, ...] = ()
    targets: tuple[_LatLon, ...] = ()

    @property
    def fits(self) -> bool:
        sources, targets = len(self.sources), len(self.targets)
        return sources * targets <= _MOST_CELLS and max(sources, targets) <= _LONGEST_SIDE

    @property
    def points(self) -> int:
        return len(self.sources) + len(self.targets)

    def with_hop(self, start: _LatLon, end: _LatLon) -> "_Matrix":
        return _Matrix(tuple(dict.fromkeys((*self.sources, start))), tuple(dict.fromkeys((*self.targets, end))))

    def cell_of(self, ask: HopQuery) -> tuple[int, int]:
        """The row and column of a hop that it holds, in the hop's own direction if it has that."""
        start, end = _ends(ask)
        if start in self.sources and end in self.targets:
            return self.sources.index(start), self.targets.index(end)
        return self.sources.index(end), self.targets.index(start)


def matrices(asks: Sequence[HopQuery]) -> list[list[HopQuery]]:
    """The hops in groups that one request can time: of one mode, and near each other. Very long ones are left out."""
    groups: list[list[HopQuery]] = []
    for ask in asks:
        if group := next((group for group in groups if _belongs(ask, group)), None):
            group.append(ask)
        elif _is_near(ask, ask.start):
            groups.append([ask])
    return groups


async def time_hops(asks: Sequence[HopQuery]) -> list[Hop | None]:
    """One of `matrices`, timed; None where there is no route, or a walk takes a boat."""
    matrix = _matrix_of(asks)
    body = {
        "sources": [{"lat": lat, "lon": lon} for lat, lon in matrix.sources],
        "targets": [{"lat": lat, "lon": lon} for lat, lon in matrix.targets],
        **(_ON_FOOT if asks[0].mode == "walk" else _BY_CAR),
    }
    request = Request("/sources_to_targets", headers={"X-Client-Id": "trip-agent"}, body=body)
    rows = (await fetch(VALHALLA, request, _Answer)).sources_to_targets
    if len(rows) < len(matrix.sources) or any(len(row) < len(matrix.targets) for row in rows):
        raise SourceFailure(VALHALLA, "malformed")
    cells = (rows[row][column] for row, column in map(matrix.cell_of, asks))
    return [_hop(ask, cell) for ask, cell in zip(asks, cells, strict=True)]


def _belongs(ask: HopQuery, group: Sequence[HopQuery]) -> bool:
    first = group[0]
    return ask.mode == first.mode and _is_near(ask, first.start) and _matrix_of([*group, ask]).fits


def _is_near(ask: HopQuery, centre: Point) -> bool:
    return max(centre.km_to(ask.start), centre.km_to(ask.end)) < _WIDEST_KM


def _matrix_of(asks: Sequence[HopQuery]) -> _Matrix:
    """Each hop in its own direction, unless they are too many walks for that.

    Then a stop is listed once and serves the walks both to it and from it, so a matrix holds nearly twice as many.
    """
    onward, either_way = _Matrix(), _Matrix()
    for start, end in map(_ends, asks):
        onward = onward.with_hop(start, end)
        either_way = min(either_way.with_hop(start, end), either_way.with_hop(end, start), key=lambda one: one.points)
    return either_way if asks[0].mode == "walk" and not onward.fits else onward


def _ends(ask: HopQuery) -> tuple[_LatLon, _LatLon]:
    start, end = ((round(point.lat, 5), round(point.lon, 5)) for point in (ask.start, ask.end))
    return start, end


def _hop(ask: HopQuery, cell: _Cell) -> Hop | None:
    if cell.time is None or cell.distance is None:
        return None
    minutes = cell.time / 60
    if ask.mode == "walk" and cell.distance > _FASTEST_WALK_KMH * minutes / 60 + _SLACK_KM:
        return None
    if ask.mode == "taxi":
        minutes = HAILING_MINUTES + max(minutes, 60 * min(cell.distance, _TOWN_KM) / _TOWN_KMH)
    return Hop(mode=ask.mode, minutes=ceil(minutes), km=round(cell.distance, 1), source=VALHALLA.name)
