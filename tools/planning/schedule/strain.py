"""How heavy a day is, and how far a stop lies off its way. The choice of tours and each day's search share both."""

from collections.abc import Sequence

from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.rhythm import FILLS_A_DAY, Rhythm
from tools.planning.schedule.roads import Roads

NEAR_MINUTES = 15

_SEATED, _ON_FOOT, _BY_NIGHT = 0.75, 1.1, 0.6
# How long a visit of each kind must be to count as a great one.
_GREAT_FROM = {
    **dict.fromkeys(("art", "museum", "science"), 60),
    **dict.fromkeys(("architecture", "castle", "church", "history", "palace"), 75),
}
_ANY_GREAT_FROM = 150
_STROLLED = frozenset({"neighbourhood", "park", "shopping"})
# What each beyond the second takes, besides its own length.
_ANOTHER_MINUTES = 90
# As a share of the day's time for sights, and at most.
_ATTENTION, _MOST_ATTENTION = 0.75, 380


def load(rhythm: Rhythm, sight: Sight, minutes: int, hop: int) -> int:
    """What a visit and the way to it take of the day's stamina."""
    share = 1 if sight.indoor else _ON_FOOT
    if sight.is_restful or sight.with_meal:
        share = _SEATED
    if sight.best == "evening" and not rhythm.tires_by_night:
        share = _BY_NIGHT
    return hop + round(minutes * share)


def is_great(choice: Choice) -> bool:
    """Whether it is a museum, a palace or the like, of which a day bears only so much."""
    sight = choice.sight
    if not sight or sight.is_restful or sight.best == "evening" or _STROLLED.intersection(sight.tags[:1]):
        return False
    return _GREAT_FROM.get(next(iter(sight.tags), ""), _ANY_GREAT_FROM) <= choice.minutes < FILLS_A_DAY


def surfeit(choices: Sequence[Choice], sight_minutes: int) -> float:
    """The minutes of great sights beyond what the day has attention for. Two that belong together count for less."""
    great = list(filter(is_great, choices))
    sequels = {one.sight.then for one in great if one.sight}
    minutes = [one.minutes / 2 if one.place_id in sequels else one.minutes for one in great]
    # One alone may take all the day's time.
    attention = max(min(_ATTENTION * sight_minutes, _MOST_ATTENTION), min(max(minutes, default=0), sight_minutes))
    return max(0, sum(minutes) + _ANOTHER_MINUTES * max(0, len(great) - 2) - attention)


def off_the_way(roads: Roads, before: Point, stop: Point, after: Point, near: int = NEAR_MINUTES) -> float:
    """The minutes of a ride that is made only for the stop.

    That is none if it is near either neighbour or on the line between them, and all if the way leads straight back.
    """
    ride = min(roads.minutes(before, stop), roads.minutes(stop, after)) - near
    if ride <= 0:
        return 0
    there, on = before.km_to(stop), stop.km_to(after)
    return ride * (there + on - before.km_to(after)) / (2 * min(there, on)) if there and on else 0


def zigzag(roads: Roads, before: Sight, sight: Sight, after: Sight) -> float:
    """Likewise for a sight between two others. A day out is there and back by its nature, and so is an evening."""
    if after.best == "evening" or (roads.is_away(sight) and not (roads.is_away(before) and roads.is_away(after))):
        return 0
    return off_the_way(roads, before, sight, after)
