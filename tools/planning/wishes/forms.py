"""The few general forms that every wish is lowered into. The solver and the checker each give them meaning."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Literal

from tools.domain.itinerary import Chooser
from tools.domain.limits import Measure, Per, Sort
from tools.domain.outline import Item
from tools.domain.place import Interest

Kind = Sort | Literal["stay"]
"""A hotel is one night there. A stay is being in a city at all."""

SIGHT: frozenset[Kind] = frozenset({"sight"})
MEAL: frozenset[Kind] = frozenset({"meal"})
HOTEL: frozenset[Kind] = frozenset({"hotel"})
JOURNEY: frozenset[Kind] = frozenset({"journey"})
HOP: frozenset[Kind] = frozenset({"hop"})
STAY: frozenset[Kind] = frozenset({"stay"})
STOPS = SIGHT | MEAL
PRICED = STOPS | HOTEL | JOURNEY | HOP

ANYONE: frozenset[Chooser] = frozenset({"traveller", "model", "planner"})
OURS: frozenset[Chooser] = frozenset({"model", "planner"})
"""What the traveller asks for by name outranks their own general rules."""

DAY = 1440


def chiefly(tag: str) -> str:
    """The trait of a sight whose first tag this is."""
    return f"chiefly {tag}"


@dataclass(frozen=True)
class Selection:
    """The things that a form is about. Every part that is given must hold."""

    kinds: frozenset[Kind]
    places: tuple[str, ...] = ()
    having: tuple[str, ...] = ()
    """Any of these traits."""
    lacking: tuple[str, ...] = ()
    """None of these."""
    dates: frozenset[date] | None = None
    city: str | None = None
    who: str | None = None
    by: frozenset[Chooser] = ANYONE
    asked_as: str | None = None
    """Only the stop that meets the wish of this name: one sight of a day trip, one of many sushi bars."""


@dataclass(frozen=True)
class Limit:
    """At least or at most so much of something."""

    wish: str
    """The key under which `Itinerary.waived` declares it."""
    of: Selection
    measure: Measure | Literal["rate"] = "count"
    """A rate is the price of one room for one night."""
    per: Per = "trip"
    at_least: float | None = None
    at_most: float | None = None
    currency: str | None = None
    item: Item | None = None
    """What else is known of the one stop that is wanted: its meal, hour and booking."""
    soft: bool = False
    """Our own reading of a wish, such as how far a frail traveller walks. Passing it is no fault."""
    yields: bool = False
    """Whether it gives way to the budget."""

    @property
    def forbids(self) -> bool:
        """Whether each thing can be judged alone, with no sum to keep."""
        return self.at_most is not None and (self.per == "each" or self.at_most == 0)

    @property
    def is_budget(self) -> bool:
        """Whether it bounds the trip's whole cost."""
        return self.measure == "cost" and self.per == "trip" and self.of == Selection(PRICED)


@dataclass(frozen=True)
class Window:
    """Things start, end, or keep clear between two minutes of the day."""

    wish: str
    of: Selection
    edge: Literal["start", "end", "clear"]
    first: int = 0
    last: int = DAY
    anchor: Literal["midnight", "sunset", "opening"] = "midnight"
    """What the minutes count from."""
    resting: bool = False
    """Whether hours kept clear are for a rest at the hotel."""


@dataclass(frozen=True)
class Order:
    """One thing before, or straight before, another."""

    wish: str
    first: Selection
    then: Selection
    straight: bool = False


@dataclass(frozen=True)
class Prefer:
    """A weight, and never a fault. -1 is worthless, 0.5 half as good again."""

    of: Selection
    weight: float
    interest: str | None = None
    """The interest that deserves at least one such stop."""
    spare: str | None = None
    """The traveller's name for a place to fit in if there is room."""
    subject: Interest | None = None
    """The interest that they named, by which a guide's tours are rated."""


Form = Limit | Window | Order | Prefer


@dataclass(frozen=True)
class Terms:
    """All the wishes of a request, lowered."""

    limits: tuple[Limit, ...] = ()
    windows: tuple[Window, ...] = ()
    orders: tuple[Order, ...] = ()
    prefers: tuple[Prefer, ...] = ()

    def selections(self) -> Iterator[Selection]:
        """Every selection of every form."""
        yield from (limit.of for limit in self.limits)
        yield from (window.of for window in self.windows)
        yield from (prefer.of for prefer in self.prefers)
        for order in self.orders:
            yield from (order.first, order.then)
