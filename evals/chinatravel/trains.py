"""ChinaTravel's trains as a `Timetable`, and the tests of a plan against their raw rows."""

import csv
import datetime
import gzip
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from evals.chinatravel.guides import SOURCE, Row
from tools.domain.findings import Departures
from tools.domain.geo import City
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.journey import Journey, Terminal
from tools.domain.money import Money
from tools.domain.text import Text
from tools.language.datafile import read_yaml

_DAY = 1440
# A few rows' times would need more than any train's speed.
_FASTEST_KM_A_MINUTE = 6
# A day return that is worth making: not before dawn, home by midnight, and with this long between the two trains.
_EARLIEST, _LEAST_MINUTES_THERE = 6 * 60, 5 * 60


class Trains:
    """A `Timetable`. The rows are undated, so each train runs every day."""

    def __init__(self, data: Path) -> None:
        self._data = data

    async def departures(self, start: City, end: City, date: datetime.date) -> Departures:
        """The rows between two cities that name known stations and a possible time."""
        journeys = (
            _journey(row, start, end, date)
            for row in trains(self._data, start, end)
            if {row["from_station"], row["to_station"]} <= _stations().keys()
        )
        possible = (one for one in journeys if one.start.km_to(one.end) < _FASTEST_KM_A_MINUTE * one.minutes)
        return Departures(options=tuple(possible), credits=(SOURCE,))


def trains(data: Path, start: City, end: City) -> list[Row]:
    """The rows from one city to another."""
    return _by_cities(data).get((start.name.zh, end.name.zh), [])


def row_of(ride: Activity, data: Path) -> Row | None:
    """The row with a ride's number, stations and times."""
    passage = ride.passage
    assert passage
    said = (passage.number, passage.from_name, passage.to_name, f"{ride.start:%H:%M}", f"{ride.end:%H:%M}")
    columns = ("train", "from_station", "to_station", "depart", "arrive")
    every = (row for rows in _by_cities(data).values() for row in rows)
    return next((row for row in every if tuple(row[column] for column in columns) == said), None)


def against_timetable(plan: Itinerary, data: Path) -> Iterator[str]:
    """Each train that is no row, and a day return that the rows allow and the plan lacks."""
    rides = [one for day in plan.itinerary for one in day.activities if one.passage]
    for ride in rides:
        if ride.passage and ride.passage.mode == "train" and not row_of(ride, data):
            yield f"the train at {ride.start:%H:%M} ({ride.passage.how}) is not in the timetable"
    if plan.origin and len(plan.itinerary) == 1 and allows_day_return(data, plan.origin, plan.route[0]):
        has_visit = any(one.kind == "visit" for one in plan.itinerary[0].activities)
        if len(rides) < 2 or not has_visit:
            yield "the timetable allows a day return, and none is planned"


def allows_day_return(data: Path, home: City, there: City) -> bool:
    """Whether two trains leave a day's visit between them."""
    out, back = (
        [(_minute(row["depart"]), _minutes(row)) for row in trains(data, *ends)]
        for ends in ((home, there), (there, home))
    )
    arrivals = [leaves + minutes for leaves, minutes in out if leaves >= _EARLIEST]
    returns = [leaves for leaves, minutes in back if leaves + minutes < _DAY]
    return bool(arrivals and returns) and max(returns) - min(arrivals) >= _LEAST_MINUTES_THERE


def _journey(row: Row, start: City, end: City, date: datetime.date) -> Journey:
    return Journey(
        mode="train",
        start=_terminal(row["from_station"], start),
        end=_terminal(row["to_station"], end),
        minutes=_minutes(row),
        depart=datetime.datetime.combine(date, datetime.time.fromisoformat(row["depart"]), start.zone),
        fare=Money.of(row["fare_cny"], "CNY") if row["fare_cny"] else None,
        how=Text(en=f"{row['type']} {row['train']}"),
        number=row["train"],
        source=SOURCE,
    )


def _terminal(name: str, city: City) -> Terminal:
    lat, lon = _stations()[name]
    return Terminal(name=Text(en=name), lat=lat, lon=lon, timezone=city.timezone)


def _minutes(row: Row) -> int:
    """The clocks give the minutes, and the rounded hours give the days."""
    on_the_clock = (_minute(row["arrive"]) - _minute(row["depart"])) % _DAY
    return on_the_clock + _DAY * max(0, round((60 * float(row["hours"]) - on_the_clock) / _DAY))


def _minute(clock: str) -> int:
    return 60 * int(clock[:2]) + int(clock[3:])


@cache
def _by_cities(data: Path) -> dict[tuple[str | None, str | None], list[Row]]:
    found: dict[tuple[str | None, str | None], list[Row]] = defaultdict(list)
    with gzip.open(data / "trains.csv.gz", "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            found[row["from_city"], row["to_city"]].append(row)
    return found


@cache
def _stations() -> dict[str, list[float]]:
    return dict(read_yaml(Path(__file__).with_name("stations.yaml")))
