"""Someone's plan as they wrote it: days, and lines in which no place has been looked for yet."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from tools.domain.base import TripError
from tools.domain.geo import Point
from tools.domain.money import Money
from tools.domain.outline import Leg
from tools.domain.place import Meal
from tools.domain.request import MAX_DAYS
from tools.files.labels import DayLabel

MAX_LINES = 3000
MAX_SAVED_PLACES = 5000

Kind = Literal["plan", "places", "bookings"]
Role = Literal["stop", "remark", "journey", "bed"]
Unused = Literal["sheet", "column", "line", "section", "table", "file", "event", "cancelled", "link", "unfounded"]


@dataclass(frozen=True)
class Line:
    """Something to do. Times are minutes after midnight."""

    text: str
    start: int | None = None
    end: int | None = None
    part: str | None = None
    """Of the day, such as "morning"."""
    role: Role = "stop"
    """A remark is prose about the stops, which may still slip in one more."""
    setting: str = ""
    """A "location" beside the line, which may be its city, its district or the place itself."""
    notes: str = ""
    gap: int | None = None
    """As in "15 minutes later"."""
    meal: Meal | None = None
    is_prose: bool = False
    is_optional: bool = False
    is_summary: bool = False
    """From a second account of the day, such as an overview, and so likely to be said again."""
    is_booked: bool = False
    reference: str | None = None
    paid: Money | None = None
    point: Point | None = None
    leg: Leg | None = None
    """The journey, where the file gives it in fields."""
    nights: int = 1
    """Of a bed."""
    other_start: int | None = None
    """Twelve hours from `start`, where nothing says which half of the day is meant."""


@dataclass(eq=False)
class WrittenDay:
    """One day. `weekday` is as written, and so may disagree with `date`."""

    label: DayLabel
    number: int = 0
    date: datetime.date | None = None
    weekday: int | None = None
    city: str = ""
    """From a field of its own."""
    section: str = ""
    """The heading above it, which may name a city."""
    is_titled: bool = False
    """Whether the words beside the label are a title, rather than perhaps the day's stops."""
    lines: list[Line] = field(default_factory=list)

    @property
    def size(self) -> int:
        """How much is said of it."""
        return len(self.lines) or bool(self.label.rest)


@dataclass(eq=False)
class Account:
    """One run through the days. A file may hold several, such as an overview and the details."""

    title: str = ""
    days: list[WrittenDay] = field(default_factory=list)

    def find(self, label: DayLabel) -> WrittenDay | None:
        """The latest day that goes by this label."""
        return next((day for day in reversed(self.days) if day.label.is_same_day(label)), None)

    def open(self, label: DayLabel) -> WrittenDay:
        """The day with this label, begun now unless it has been already."""
        day, last = self.find(label), self.days[-1] if self.days else None
        if day and (day is last or label.number is not None or label.date):
            day.label = day.label.completed_by(label)
            return day
        if last and not last.size and last.label.could_be(label):
            last.label = last.label.completed_by(label)
            return last
        if len(self.days) == MAX_DAYS:
            raise TripError("file.too_many_days", limit=MAX_DAYS)
        self.days.append(WrittenDay(label))
        return self.days[-1]


@dataclass(frozen=True)
class SavedPlace:
    """A place on a list or a map, with no day."""

    name: str
    point: Point | None = None
    address: str = ""
    note: str = ""
    group: str = ""
    """The list or layer that it is in, which may name a city."""


@dataclass
class Written:
    """All that was read from the files. Readers fill `accounts`, and `tools.files.dating` makes `days` of them."""

    kind: Kind = "plan"
    preamble: list[str] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)
    strays: list[tuple[DayLabel, Line]] = field(default_factory=list)
    """Dated lines outside the days, such as a list of flights."""
    saved: list[SavedPlace] = field(default_factory=list)
    unused: list[tuple[Unused, str]] = field(default_factory=list)
    travellers: int | None = None
    budget: Money | None = None
    posted: str = ""
    """The line that says when it was written."""
    is_year_assumed: bool = False
    """Whether neither a year nor a weekday says which year its dates are in."""
    has_utc: bool = False
    """Whether some times are in no place's zone, so that they can be read only once the days' cities are known."""
    is_unverified: bool = False
    """Whether a model read it from a picture or a PDF, against which code can check nothing."""
    days: list[WrittenDay] = field(default_factory=list)

    def begin(self, title: str = "") -> Account:
        """A new account of the days."""
        self.accounts.append(Account(title))
        return self.accounts[-1]

    def require_few_lines(self) -> None:
        """Refuse more lines than any plan has. Readers ask as they go, so as not to read on in vain."""
        if sum(len(day.lines) for account in self.accounts for day in account.days) > MAX_LINES:
            raise TripError("file.too_many_lines", limit=MAX_LINES)

    def skip(self, what: Unused, name: str) -> None:
        """Record something that was not used, so that the traveller is told."""
        entry = what, " ".join(name.split())[:80]
        if entry[1] and entry not in self.unused[-50:]:
            self.unused.append(entry)
