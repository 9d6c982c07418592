"""Something that a day could hold, with all that has been said about it."""

from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from tools.domain.itinerary import Chooser
from tools.domain.outline import Item, Role
from tools.domain.place import Eatery, Sight, Venue
from tools.planning.schedule.hours import minute_of
from tools.planning.schedule.rhythm import USUAL_MINUTES

_SHORT_VISIT_MINUTES, _LONGER_MINUTES = 120, 60


class Wish(NamedTuple):
    """A wish that one stop meets."""

    key: str
    """As in `Itinerary.waived`."""
    name: str
    """The traveller's own words."""
    is_thing: bool = False
    """Whether the words are for a dish or a thing, and the place is our choice."""


@dataclass(frozen=True, eq=False)
class Choice:
    """A sight, meal, event or rest. Those of the planner are only candidates."""

    venue: Venue | None
    """None for a meal, drink or rest that is had wherever suits."""
    by: Chooser = "planner"
    item: Item = field(default_factory=Item)
    wishes: tuple[Wish, ...] = ()
    stay: int = 0
    day: date | None = None
    """Where it stands for now."""
    dates: frozenset[date] | None = None
    """Where it was asked for, if not just anywhere."""
    turn: int | None = None
    """Its position among the items of its day in the outline."""
    was: int | None = None
    """When it began in the plan that is being revised."""
    stand_ins: tuple[Venue, ...] = ()
    """Other places that would meet the same wish."""
    optional: bool = False
    """Wanted only if there is room."""

    @cached_property
    def role(self) -> Role | None:
        """None for a place to eat at which any of its meals will do."""
        return None if self.item.role == "visit" and isinstance(self.venue, Eatery) else self.item.role

    @cached_property
    def sight(self) -> Sight | None:
        """The sight, if this is a visit to one."""
        return self.venue if isinstance(self.venue, Sight) and self.item.role in ("visit", "event") else None

    @cached_property
    def dishes(self) -> frozenset[str]:
        """What would be eaten, at a place to eat."""
        dishes = self.venue.dishes if isinstance(self.venue, Eatery) else ()
        return frozenset(dish.en.lower() for dish in dishes)

    @cached_property
    def minute(self) -> int | None:
        """The time that was asked for."""
        return minute_of(self.item.at) if self.item.at else None

    @cached_property
    def minutes(self) -> int:
        """How long it takes."""
        if self.item.minutes:
            return self.item.minutes
        if self.sight and self._is_lingered_in(self.sight):
            return 5 * (min(self.sight.minutes * 3 // 2, self.sight.minutes + _LONGER_MINUTES) // 5)
        is_its_own_use = isinstance(self.venue, Eatery) or (self.sight and self.item.role == "visit")
        return 5 * (self.venue.minutes // 5) if self.venue and is_its_own_use else USUAL_MINUTES[self.item.role]

    @cached_property
    def is_theirs(self) -> bool:
        """Whether it gives way to none of the traveller's limits, since they chose it or it names no place."""
        return self.is_wanted and (self.by == "traveller" or not self.venue)

    @cached_property
    def is_wanted(self) -> bool:
        """Whether leaving it out is a problem."""
        return self.by != "planner" and not self.optional

    @cached_property
    def insists(self) -> bool:
        """Whether it stands even where our hours disagree, as a firm item of the outline does."""
        return self.item.firm and self.turn is not None

    @cached_property
    def place_id(self) -> str | None:
        """Its venue's id."""
        return self.venue.id if self.venue else None

    def _is_lingered_in(self, sight: Sight) -> bool:
        """Whether it is a must-see park, beach or quarter, which gets longer than a passer-by would give it."""
        is_untimed = self.turn is None and self.dates is None and self.minute is None and not sight.starts
        is_a_must = self.by == "traveller" and not self.optional and self.item.role == "visit"
        return is_a_must and is_untimed and sight.large and sight.minutes <= _SHORT_VISIT_MINUTES

    def lasting(self, minutes: int) -> "Choice":
        """The same choice at another length."""
        return replace(self, item=self.item.model_copy(update={"minutes": minutes}))

    def may_be_on(self, day: date) -> bool:
        """Whether that date is where it stands or, standing nowhere yet, one that it may have."""
        if self.day:
            return day == self.day
        return self.dates is None or day in self.dates
