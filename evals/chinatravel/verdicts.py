"""Judges a plan by the checker, by the request's published labels, and by the tables that its places came from."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from pydantic import BaseModel

from evals.chinatravel.guides import Row, row_for
from evals.chinatravel.trains import against_timetable
from tools.domain.itinerary import Activity, Itinerary
from tools.planning.checker import check

_DAY = 1440


class Request(BaseModel):
    """A request, with the labels that ChinaTravel's authors gave it."""

    text: str
    origin: str
    destination: str
    days: int
    travellers: int


@dataclass(frozen=True)
class Verdict:
    """How one delivered plan did."""

    breaks: tuple[str, ...]
    """Hard rules broken and not declared."""
    misread: tuple[str, ...]
    """Labels that the plan differs from."""
    unmet: tuple[str, ...]
    """Wishes that the plan says it could not meet."""
    unused: tuple[str, ...]
    """Words that the plan says it made no use of."""


def judge(plan: Itinerary, request: Request, data: Path) -> Verdict:
    """The verdict."""
    labels = {
        "origin": plan.origin is not None and request.origin in plan.origin.name.spellings(),
        "destination": all(request.destination in city.name.spellings() for city in plan.route),
        "days": len(plan.itinerary) == request.days,
        "travellers": plan.request.travellers == request.travellers,
    }
    return Verdict(
        breaks=(*(fault.message for fault in check(plan)), *against_tables(plan, data)),
        misread=tuple(label for label, right in labels.items() if not right),
        unmet=tuple(wish for wish in plan.waived if wish != "unused"),
        unused=plan.request.unused,
    )


def against_tables(plan: Itinerary, data: Path) -> Iterator[str]:
    """The planner withholds a plan that fails its checker, so hours, prices and trains are read from the raw rows."""
    yield from against_timetable(plan, data)
    for stop in (stop for day in plan.itinerary for stop in day.activities):
        row = row_for(stop.place_id, data) if stop.kind in ("visit", "meal") else None
        if row is None or "opentime" not in row:
            continue
        if not is_open(stop, row):
            yield f"{stop.name} at {stop.start:%H:%M}-{stop.end:%H:%M} is outside {row['opentime']}-{row['endtime']}"
        if not stop.cost or stop.cost.amount != Decimal(row["price"]) * plan.request.travellers:
            yield f"{stop.name} is not charged at {row['price']} a person"


def is_open(stop: Activity, row: Row) -> bool:
    """Whether the whole stop lies inside the row's hours, which may run past midnight."""
    opens, closes = (60 * int(row[key][:2]) + int(row[key][3:]) for key in ("opentime", "endtime"))
    open_for = (closes - opens) % _DAY
    since_opening = (60 * stop.start.hour + stop.start.minute - opens) % _DAY
    return not open_for or since_opening + (stop.end - stop.start).total_seconds() / 60 <= open_for
