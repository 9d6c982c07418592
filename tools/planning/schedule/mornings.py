"""Closes the first wait of a day by beginning later. The day's search only ever starts a stop as soon as it can."""

from itertools import pairwise

from tools.planning.schedule.hours import overlap
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.slot import Slot

_WORTH_CLOSING, _MOST_MINUTES, _STEP = 30, 45, 5
_CROWDS_COME, _MORNING_ENDS = 600, 840


def begun_later(planner: Planner, outing: Outing, slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    """The day with the visits before its first wait moved into that wait, as far as their hours allow."""
    hop = planner.stay.roads.minutes
    if outing.kept_clear or outing.opens > _MORNING_ENDS or any(slot.choice.item.who for slot in slots):
        return slots
    late = max(0, slots[0].start - hop(outing.start, slots[0].at) - outing.opens)
    for count, (before, after) in enumerate(pairwise(slots), 1):
        if not _may_move(planner, before):
            break
        wait = after.start - before.end - planner.rhythm.slack - hop(before.at, after.at)
        if wait < _WORTH_CLOSING:
            continue
        for minutes in range(min(wait, _MOST_MINUTES - late) // _STEP * _STEP, 0, -_STEP):
            moved = [slot._replace(start=slot.start + minutes, end=slot.end + minutes) for slot in slots[:count]]
            if all(_is_in_good_time(planner, outing, slot) for slot in moved):
                return (*moved, *slots[count:])
        break
    return slots


def _may_move(planner: Planner, slot: Slot) -> bool:
    is_timed = slot.choice.minute is not None or slot.choice.was is not None or slot.lunch_inside
    if not slot.sight or is_timed or slot.end > _MORNING_ENDS:
        return False
    return not (slot.sight.arrive_by or planner.stay.roads.is_away(slot.at))


def _is_in_good_time(planner: Planner, outing: Outing, slot: Slot) -> bool:
    if slot.sight and planner.taste.is_crowded(slot.sight) and slot.start > _CROWDS_COME:
        return False
    return bool(overlap(planner.windows(slot.choice, outing), slot.start, slot.start))
