"""Getting between cities, and about one."""

import datetime
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime, Field

from tools.domain.base import Model
from tools.domain.geo import Point, Zone
from tools.domain.guide import Ride
from tools.domain.money import Money
from tools.domain.place import Clock, Url
from tools.domain.text import Text

Mode = Literal["flight", "train", "road", "ferry"]
HopMode = Literal["walk", "transit", "taxi"]

HAILING_MINUTES = 5
"""What a taxi takes beyond the drive, which is all that a journey planner times."""
_ASLEEP_FROM, _ASLEEP_UNTIL = datetime.time(1), datetime.time(4, 30)


class Terminal(Point):
    """An airport, station or stop."""

    name: Text
    code: str | None = None
    """An airport's IATA code."""
    timezone: Zone
    ride: Ride | None = None
    """To or from the city centre, where it lies out of town."""


class Journey(Model):
    """One way between two cities."""

    mode: Mode
    start: Terminal
    end: Terminal
    minutes: Annotated[int, Field(ge=0)]
    depart: AwareDatetime | None = None
    """Only from a real timetable. Without it the plan suggests an hour, and says so."""
    usual_hour: Clock | None = None
    """Without a timetable: about when a service that runs once or twice a day leaves, such as a night train."""
    overnight: bool = False
    """Whether the night is spent on board."""
    door_to_door: bool = False
    """Whether it calls at the hotels, as a taxi does."""
    fare: Money | None
    """Per person."""
    fare_estimated: bool = False
    """Whether the fare is a typical one, put on a timetabled departure that came with none."""
    how: Text
    """The kind of train, or a real flight's airline and number. An estimate never names an airline."""
    number: str | None = None
    """Only from a real timetable: "ICE 806", or with changes "ICE 806 + RE 7"."""
    changes: int = 0
    international: bool = False
    link: Url | None = None
    source: str

    @property
    def arrive(self) -> datetime.datetime | None:
        """A timetabled arrival, on the clocks there."""
        if self.depart is None:
            return None
        return datetime.datetime.fromtimestamp(self.depart.timestamp() + 60 * self.minutes, ZoneInfo(self.end.timezone))

    @property
    def spans_night(self) -> bool:
        """Whether it is under way through the small hours."""
        if self.depart is None or (arrive := self.arrive) is None:
            return self.overnight
        night = arrive.date() if arrive.time() >= _ASLEEP_UNTIL else arrive.date() - datetime.timedelta(days=1)
        return self.depart <= datetime.datetime.combine(night, _ASLEEP_FROM, arrive.tzinfo)


class Hop(Model):
    """A trip within a city, door to door."""

    mode: HopMode
    minutes: Annotated[int, Field(ge=0)]
    km: float
    source: str = "estimate"
    lines: str | None = None
    """What to ride, from a timetable: "U2 → M10"."""
    ride: Ride | None = None
    """The named way to an airport or a day trip, where the hop includes one."""


class ToldHop(Hop):
    """A hop as the traveller or a model described it."""

    fare: Money | None = None
    """For the whole party."""
