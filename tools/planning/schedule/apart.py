"""Times the part of a day for which the party splits."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.domain.geo import Point
from tools.domain.outline import Item
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.options import Menu, Option
from tools.planning.schedule.rhythm import PLAIN_MEAL_MINUTES
from tools.planning.schedule.slot import Slot, has_lunch_inside, nearest_start, slot_of

_TO_MEET = 30


@dataclass
class Apart:
    """Each person's own way, from where they part until they can meet again."""

    menu: Menu
    here: Point
    clock: int
    slots: list[Slot] = field(default_factory=list)
    worth: float = 0
    has_lunch: bool = False
    _last: dict[str, tuple[Point, int]] = field(default_factory=dict)
    _fed: set[str] = field(default_factory=set)

    @property
    def ends(self) -> list[Point]:
        """Where each of them finishes, and where any others have waited."""
        return [*(point for point, _ in self._last.values()), self.here]

    def time(self, block: Sequence[Sequence[Option]], *, with_lunch: bool) -> "Apart":
        """Time each item, in order for those who share it. With lunch, everyone has theirs on their own way."""
        self.has_lunch = with_lunch or any(option.role == "lunch" for options in block for option in options)
        own_lunch = {
            name for options in block for one in options if one.role == "lunch" for name in one.choice.item.who
        }
        self._fed = own_lunch
        for options in filter(None, block):
            self._take(options)
        for who in dict.fromkeys(options[0].choice.item.who for options in block if options):
            self._lunch(who)
        self.slots.sort(key=lambda slot: slot.start)
        return self

    def runs_through_lunch(self) -> bool:
        """Whether they would meet too late to have lunch together."""
        lunch = self.menu.planner.meals[0]
        return any(slot.end + _TO_MEET > lunch.latest for slot in self.slots) and self.slots[0].start < lunch.latest

    def _take(self, options: Sequence[Option]) -> None:
        who, lunch = options[0].choice.item.who, self.menu.planner.meals[0]
        slot = self._best(options)
        if slot and self._is_hungry(who) and not slot[1].lunch_inside and slot[1].end > lunch.latest:
            before = dict(self._last), list(self.slots), set(self._fed)
            self._lunch(who, lunch.earliest)
            if later := self._best(options):
                slot = later
            else:
                self._last, self.slots, self._fed = before
        if slot:
            self.worth += slot[0]
            self._add(slot[1])

    def _best(self, options: Sequence[Option]) -> tuple[float, Slot] | None:
        who, planner, offers = options[0].choice.item.who, self.menu.planner, []
        for option in options:
            here, arrive = self._arrival(who, option.at)
            ideal = option.ideal if option.ideal is not None and option.pull >= 0.5 else arrive
            if (start := nearest_start(option.windows, arrive, ideal)) is not None:
                inside = self._is_hungry(who) and has_lunch_inside(option, start, planner.meals[0])
                slot = slot_of(option, here, start, lunch_inside=inside)
                if slot.end + planner.stay.roads.minutes(slot.at, self.menu.outing.end) <= self.menu.outing.closes:
                    offers.append((option.worth - option.pull * abs(start - ideal) - (start - arrive) / 10, slot))
        return max(offers, key=lambda offer: offer[0], default=None)

    def _arrival(self, who: Sequence[str], there: Point | None) -> tuple[Point, int]:
        lasts = [self._last.get(name, (self.here, self.clock)) for name in who]
        here, hop = lasts[0][0], self.menu.planner.stay.roads.minutes
        return here, max(clock for _, clock in lasts) + max(hop(point, there or here) for point, _ in lasts)

    def _is_hungry(self, who: Sequence[str]) -> bool:
        return self.has_lunch and self._fed.isdisjoint(who)

    def _lunch(self, who: tuple[str, ...], soonest: int | None = None) -> None:
        lunch = self.menu.planner.meals[0]
        here, arrive = self._arrival(who, None)
        windows = self.menu.outing.clear([(lunch.earliest, lunch.latest + 60)], PLAIN_MEAL_MINUTES, 0)
        start = nearest_start(windows, arrive, soonest or lunch.usual)
        if self._is_hungry(who) and start is not None:
            choice = Choice(None, item=Item(role="lunch", who=who))
            self._add(Slot(choice, "lunch", here, None, start, start + PLAIN_MEAL_MINUTES))

    def _add(self, slot: Slot) -> None:
        self.slots.append(slot)
        self._last |= dict.fromkeys(slot.choice.item.who, (slot.at, slot.end))
        if slot.role == "lunch" or slot.lunch_inside:
            self._fed |= set(slot.choice.item.who)
