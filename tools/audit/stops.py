"""A plan once its places have been looked for."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.outline import Role
from tools.domain.place import Sight, Venue
from tools.files.written import Line

Mode = Literal["flight", "train", "bus", "ferry", "car"]


@dataclass(frozen=True, eq=False)
class Stop:
    """A known place that the traveller means to enter. Times are minutes after midnight."""

    said: str
    venue: Venue
    guide: Guide
    start: int | None = None
    end: int | None = None
    line: Line = field(default=Line(""))
    window: tuple[int, int] | None = None
    """Without a start: the stretch of the day in which it falls."""
    gap: int | None = None
    """The minutes allowed since the stop before, where the plan says so outright."""
    role: Role = "visit"
    is_optional: bool = False
    """One of several choices, or only talked of."""
    is_loose: bool = False
    """Known by another name than its own, which something else may bear too."""
    is_special: bool = False
    """A concert, a night opening or a look from outside, which the place's usual hours do not govern."""
    is_in_passing: bool = False
    """Named in words that may mean something else than going in that day."""
    is_time_sure: bool = True
    """False where the time in the sentence may be another thing's."""

    @property
    def is_district(self) -> bool:
        """Streets have no closing time, and are worth a second walk."""
        venue = self.venue
        if not isinstance(venue, Sight) or "neighbourhood" not in venue.tags:
            return False
        is_free = not (venue.indoor or (venue.price and venue.price.amount))
        return venue.tags[0] == "neighbourhood" or (is_free and venue.tags[0] in ("nightlife", "shopping", "food"))

    @property
    def is_listed(self) -> bool:
        """Whether it stands in the day's own list, so that its place in the order means something."""
        line = self.line
        return not (line.is_prose or line.is_summary or line.role == "remark" or self.is_optional or self.is_loose)


@dataclass(frozen=True, eq=False)
class Errand:
    """Something that the plan does at no place that we know: it is kept under the traveller's words."""

    name: str
    line: Line
    role: Role = "visit"
    start: int | None = None
    end: int | None = None
    is_named: bool = True
    """False for "lunch" or "laundry", where there is nothing to look for."""
    is_vague: bool = False


@dataclass(frozen=True, eq=False)
class Journey:
    """A journey between cities, as far as the plan tells of it."""

    line: Line
    mode: Mode | None = None
    origin: City | None = None
    destination: City | None = None
    depart: int | None = None
    arrive: int | None = None
    from_terminal: str | None = None
    to_terminal: str | None = None
    number: str | None = None
    is_arrival: bool = False
    """Whether it tells only of getting there."""


@dataclass(eq=False)
class PlannedDay:
    """One day of a plan."""

    number: int
    date: datetime.date | None
    weekday: int | None
    """As written, or as follows from another day's."""
    cities: list[City] = field(default_factory=list)
    """Where the traveller is that day, ending with where they sleep."""
    length: int = 1
    """More for "Days 3-4", whose stops may fall on either."""
    steps: list[Stop | Errand] = field(default_factory=list)
    strays: list[Stop] = field(default_factory=list)
    """Places that are in some other city."""
    journeys: list[Journey] = field(default_factory=list)
    bed: Line | None = None
    guides: list[Guide] = field(default_factory=list)
    is_year_assumed: bool = False
    is_city_sure: bool = False
    """Whether the day names its city, or its other stops show it."""

    @property
    def stops(self) -> list[Stop]:
        """The steps at known places."""
        return [step for step in self.steps if isinstance(step, Stop)]

    @property
    def errands(self) -> list[Errand]:
        """The other steps."""
        return [step for step in self.steps if isinstance(step, Errand)]

    @property
    def unknown(self) -> list[str]:
        """The names that were not found."""
        return list(dict.fromkeys(errand.name for errand in self.errands if errand.is_named))
