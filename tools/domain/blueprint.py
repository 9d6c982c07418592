"""The planner's draft: the route, the days, and the look-ups that they need."""

import datetime
from typing import Literal

from pydantic import ConfigDict, Field, JsonValue, computed_field

from tools.domain.base import Model
from tools.domain.geo import City
from tools.domain.itinerary import Problem
from tools.domain.journey import Mode
from tools.domain.outline import Leg, Outline
from tools.domain.request import Revision, TripRequest
from tools.domain.text import Language


class Stay(Model):
    """Time in one city. With no night there, the two dates are the same."""

    city: City
    check_in: datetime.date
    check_out: datetime.date

    @property
    def dates(self) -> list[datetime.date]:
        """The dates on which the traveller is in the city."""
        return [self.check_in + datetime.timedelta(days=number) for number in range(self.nights + 1)]

    @property
    def nights(self) -> int:
        """How many are spent here."""
        return (self.check_out - self.check_in).days


class RouteLeg(Model):
    """A journey between two cities, leaving on `date`."""

    start: City
    end: City
    date: datetime.date
    mode: Mode
    homeward: bool = False
    own: Leg | None = None
    """What the traveller said of it."""


class Task(Model):
    """One look-up. `tool` and `arguments` are what a correct call for it looks like."""

    task_id: str
    kind: Literal["journey", "hotels", "places", "weather", "rates"]
    description: str
    leg: int | None = None
    stay: int | None = None
    tool: str
    arguments: dict[str, JsonValue]


class DayTasks(Model):
    """A day, and the look-ups that begin on it."""

    date: datetime.date
    location: str
    tasks: tuple[Task, ...]


class Blueprint(Model):
    """Everything decided before anything is looked up."""

    # A stored draft holds `unmet` and `waived`, which are worked out again from its problems.
    model_config = ConfigDict(extra="ignore")

    revision: int
    language: Language
    request: TripRequest
    origin: City | None
    currency: str
    """What the costs are added up in."""
    stays: tuple[Stay, ...]
    legs: tuple[RouteLeg, ...]
    way_in: Leg | None = None
    """An arrival of which only this end is known; likewise `way_out`."""
    way_out: Leg | None = None
    cities: dict[str, City] = Field(default_factory=dict)
    """What each city named in the request was taken to be."""
    daily_plan: tuple[DayTasks, ...]
    revises: bool = False
    """Whether this changes the current itinerary, whose other days must then stay as they are."""
    change: Revision = Revision()
    kept: Outline = Outline()
    """The current itinerary's outline, with the change made."""
    assumptions: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()

    @computed_field  # type: ignore[prop-decorator]
    @property
    def unmet(self) -> tuple[str, ...]:
        """What is known already not to be possible."""
        return tuple(problem.message for problem in self.problems if problem.unmet)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def waived(self) -> tuple[str, ...]:
        """The wish behind each sentence of `unmet`."""
        return tuple(problem.wish for problem in self.problems if problem.unmet)

    @property
    def tasks(self) -> list[Task]:
        """Every task, in the order of the days."""
        return [task for day in self.daily_plan for task in day.tasks]
