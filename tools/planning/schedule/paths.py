"""What the search for one day works on: the things that the day may hold, and a day so far."""

from dataclasses import dataclass
from typing import NamedTuple

from tools.domain.geo import Point
from tools.planning.schedule.allowance import Loads
from tools.planning.schedule.options import Option
from tools.planning.schedule.slot import Slot

MEAL_BITS = {"lunch": 1, "dinner": 2}


@dataclass
class Entry:
    """One thing that the day may hold, in any one of its ways."""

    options: list[Option]
    loads: list[Loads]
    """For each option, what it adds to the summed limits."""
    is_filler: bool = False
    """Whether it counts against the day's number of sights."""
    is_wanted: bool = False
    apart: list[list[Option]] | None = None
    """In place of options: the items for which the party splits."""
    precedes: int = 0
    """The entries that should come after it, as bits, and what it costs if one does not."""
    disorder: float = 0
    follows: int = 0
    """The entry that it should come straight after, and what it costs if another sight comes between."""
    parted: float = 0


class Path(NamedTuple):
    """A day as far as its last stop."""

    score: float
    clock: int
    here: Point
    taken: int = 0
    eaten: int = 0
    fillers: int = 0
    last_sight: int = 0
    slots: tuple[Slot, ...] = ()
    loads: Loads = ()
    others: tuple[Point, ...] = ()
    """Where the rest of the party are, if it has just been apart."""
    spent: int = 0
    """Of the day's stamina."""
    had: frozenset[str] = frozenset()
    """The dishes so far."""


class Way(NamedTuple):
    """The way from one place to an option: all that is the same at any hour."""

    option: Option
    at: Point
    hop: int
    effort: float
    """With what a dinner there gains or loses by the way home."""
    detour: int
    further: float
    """The minutes and the effort that going by the hotel would add."""
    leave_by: int
    loads: Loads
    meal: int
    """Its bit, for a lunch or dinner."""
    dishes: frozenset[str] | None
    """At a place to eat that we chose, which must not repeat the day's."""
