"""Google's Routes API: how long one trip within a city really takes.

Each trip is its own `computeRoutes` call. A matrix is billed for every pair when only one a row is wanted, and demo
keys cannot call it.
"""

import datetime
from math import ceil
from typing import Annotated

from pydantic import Field

from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.domain.journey import HAILING_MINUTES, Hop, HopMode
from tools.settings import current_settings
from tools.sources.failures import SourceFailure
from tools.sources.google_classic import matrix_element
from tools.sources.replies import CamelReply
from tools.sources.services import GOOGLE_MAPS, GOOGLE_ROUTES
from tools.sources.web import Request, fetch

_MODES: dict[HopMode, str] = {"walk": "WALK", "transit": "TRANSIT", "taxi": "DRIVE"}
# Transit is known for 100 days ahead; a day is kept in hand.
_TRANSIT_HORIZON = datetime.timedelta(days=99)
# It is also known for a week back, so a departure that has only just passed is asked for as it is.
_JUST_PAST = datetime.timedelta(days=1)
_WEEK = datetime.timedelta(weeks=1)


class _Route(CamelReply):
    duration: Annotated[str, Field(pattern=r"^[0-9]{1,7}(\.[0-9]+)?s$")] | None = None
    """A message, and so sent even when it is zero: a route without one is no answer."""
    distance_meters: Annotated[int, Field(ge=0, le=10**8)] = 0


class _Answer(CamelReply):
    routes: tuple[_Route, ...] = ()


async def time_hop(ask: HopQuery) -> Hop | None:
    """The trip as Google times it, or None if it knows no route. A key without Routes uses the Distance Matrix."""
    # Both services refuse, or bill more for, a time on any mode but transit.
    depart = timetabled(ask.depart) if ask.mode == "transit" else None
    try:
        found = await compute_route(ask.start, ask.end, ask.mode, depart)
    except SourceFailure as refusal:
        if refusal.reason != "forbidden":
            raise
        try:
            found = await matrix_element(ask.start, ask.end, ask.mode, depart)
        except SourceFailure as second:
            # New projects cannot enable the older API, so the fix to offer is for Routes.
            raise (refusal if second.reason == "forbidden" else second) from None
    if found is None:
        return None
    seconds, metres = found
    minutes = ceil(seconds / 60) + (HAILING_MINUTES if ask.mode == "taxi" else 0)
    return Hop(mode=ask.mode, minutes=minutes, km=round(metres / 1000, 1), source=GOOGLE_MAPS)


def timetabled(depart: datetime.datetime) -> datetime.datetime:
    """The departure, moved by whole weeks if need be to where Google has timetables. The local hour is kept."""
    now = current_settings().now()
    if depart > now + _TRANSIT_HORIZON:
        return depart - _WEEK * ceil((depart - now - _TRANSIT_HORIZON) / _WEEK)
    return depart + _WEEK * ceil((now - depart) / _WEEK) if depart < now - _JUST_PAST else depart


async def compute_route(
    start: Point, end: Point, mode: HopMode, depart: datetime.datetime | None = None
) -> tuple[int, int] | None:
    """Seconds and metres, or None if there is no route."""
    body: dict[str, object] = {"origin": _waypoint(start), "destination": _waypoint(end), "travelMode": _MODES[mode]}
    if depart:
        body["departureTime"] = f"{depart.astimezone(datetime.UTC):%Y-%m-%dT%H:%M:%SZ}"
    headers = {"X-Goog-Api-Key": GOOGLE_ROUTES.key, "X-Goog-FieldMask": "routes.duration,routes.distanceMeters"}
    reply = await fetch(GOOGLE_ROUTES, Request("/directions/v2:computeRoutes", headers=headers, body=body), _Answer)
    timed = ((ceil(float(route.duration[:-1])), route.distance_meters) for route in reply.routes if route.duration)
    return next(timed, None)


def _waypoint(point: Point) -> dict[str, object]:
    return {"location": {"latLng": {"latitude": point.lat, "longitude": point.lon}}}
