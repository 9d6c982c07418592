"""What each pace feels like, and when people eat. Times are minutes after midnight."""

from dataclasses import dataclass

from tools.domain.guide import Guide
from tools.domain.outline import Role
from tools.domain.place import Meal
from tools.domain.request import Pace
from tools.planning.schedule.hours import minute_of


@dataclass(frozen=True)
class Rhythm:
    """A whole day at one pace."""

    leave: int
    back: int
    sights: int
    sight_minutes: int
    """Spent at sights before the evening."""
    slack: int
    """Allowed after each stop for queues and wrong turns."""


@dataclass(frozen=True)
class Mealtime:
    """When a meal may begin."""

    meal: Meal
    earliest: int
    usual: int
    latest: int


RHYTHMS: dict[Pace, Rhythm] = {
    "relaxed": Rhythm(leave=570, back=1305, sights=3, sight_minutes=310, slack=15),
    "moderate": Rhythm(leave=530, back=1335, sights=5, sight_minutes=405, slack=10),
    "packed": Rhythm(leave=480, back=1365, sights=7, sight_minutes=540, slack=5),
}
BETWEEN_MEALS: dict[Meal, Mealtime] = {
    "breakfast": Mealtime("breakfast", 420, 495, 660),
    "snack": Mealtime("snack", 540, 930, 1350),
    "drink": Mealtime("drink", 960, 1200, 1380),
}
USUAL_MINUTES: dict[Role, int] = {
    "visit": 90, "event": 120, "breakfast": 40, "lunch": 60, "dinner": 60, "snack": 40, "drink": 60, "rest": 90,
}  # fmt: skip
"""For an item that says neither where nor how long."""
DESK_MINUTES = 15
DAYTIME_ENDS = 1110
PLAIN_MEAL_MINUTES = 60
# A visit this long cannot be had between meals, so lunch is taken inside.
LUNCH_INSIDE_FROM, LUNCH_INSIDE_MINUTES = 270, 45
FILLS_A_DAY = 300

_USUAL: dict[Meal, int] = {"lunch": 750, "dinner": 1140}


def mealtimes(guide: Guide) -> tuple[Mealtime, ...]:
    """Lunch and dinner as the city eats them."""
    usual = _USUAL | {meal: minute_of(clock) for meal, clock in guide.mealtimes.items()}
    return tuple(Mealtime(meal, usual[meal] - 45, usual[meal], usual[meal] + 120) for meal in _USUAL)
