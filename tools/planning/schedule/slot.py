"""A choice with its time."""

from collections.abc import Sequence
from typing import NamedTuple

from tools.domain.geo import Point
from tools.domain.outline import Role
from tools.domain.place import Meal, Sight, Venue
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.hours import Span
from tools.planning.schedule.options import Option
from tools.planning.schedule.own_places import is_unplaced
from tools.planning.schedule.planner import TO_A_TABLE
from tools.planning.schedule.rhythm import LUNCH_INSIDE_FROM, LUNCH_INSIDE_MINUTES, Mealtime


class Slot(NamedTuple):
    """A visit, meal or rest. One with no venue is had wherever suits, near `at`."""

    choice: Choice
    role: Role
    at: Point
    venue: Venue | None
    start: int
    end: int
    lunch_inside: bool = False
    includes: Meal | None = None
    """The lunch or dinner that is part of it."""

    @property
    def sight(self) -> Sight | None:
        """The sight, if this is a visit to one."""
        return self.choice.sight


def slot_of(option: Option, here: Point, start: int, *, lunch_inside: bool = False) -> Slot:
    """The option, begun then."""
    venue = option.at if isinstance(option.at, Venue) else None
    return Slot(option.choice, option.role, option.at or here, venue, start, start + option.minutes, lunch_inside)


def first_start(windows: Sequence[Span], arrive: int) -> int | None:
    """The first start from then on, on a round five minutes where there is room."""
    best, rounded = None, 5 * -(-arrive // 5)
    for first, last in windows:
        if arrive <= last:
            start = max(first, rounded) if rounded <= last else last
            best = start if best is None or start < best else best
    return best


def nearest_start(windows: Sequence[Span], arrive: int, ideal: int) -> int | None:
    """The start from then on that is nearest to the ideal."""
    soonest = 5 * -(-arrive // 5) if ideal < arrive else arrive
    best = None
    for first, last in windows:
        if arrive <= last:
            start = min(max(ideal, first, soonest), last)
            best = start if best is None or abs(start - ideal) < abs(best - ideal) else best
    return best


def included_meal(sight: Sight, start: int, end: int, meals: Sequence[Mealtime]) -> Meal | None:
    """The meal that a food tour, a class or a cruise stands for at those hours."""
    served = (meal for meal in meals if sight.with_meal and meal.meal in sight.meals)
    return next((meal.meal for meal in served if start <= meal.latest and end >= meal.earliest), None)


def has_lunch_inside(option: Option, start: int, lunch: Mealtime) -> bool:
    """Whether a long visit that begins then spans lunchtime, and can be broken for it."""
    if option.role != "visit" or option.at is None or is_unplaced(option.at):
        return False
    end = start + option.minutes
    spans_lunch = start <= lunch.latest - 60 and end >= max(lunch.usual, start + 60) + LUNCH_INSIDE_MINUTES + 30
    leaves_no_lunch = start <= lunch.earliest and end + TO_A_TABLE > lunch.latest
    return spans_lunch and (option.minutes >= LUNCH_INSIDE_FROM or leaves_no_lunch)
