"""What a source of real trains, buses and ferries must offer. To use another, write one and plan within `using`."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from tools.domain.findings import Departures
from tools.domain.geo import City
from tools.sources.motis import Motis

__all__ = ["Timetable", "timetable", "using"]


class Timetable(Protocol):
    """A source of departures. It raises `SourceFailure` when it fails or is not in use."""

    async def departures(self, start: City, end: City, date: datetime.date) -> Departures:
        """Every way that leaves on the date by the first city's clocks, each with its `depart`."""


_chosen: ContextVar[Timetable | None] = ContextVar("timetable", default=None)


def timetable() -> Timetable:
    """The timetable in use."""
    return _chosen.get() or Motis()


@contextmanager
def using(source: Timetable) -> Iterator[None]:
    """Within this, departures come from `source`."""
    token = _chosen.set(source)
    try:
        yield
    finally:
        _chosen.reset(token)
