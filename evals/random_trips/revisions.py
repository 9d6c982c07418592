"""How a change to a plan is drawn."""

from typing import Any, get_args

from evals.random_trips.dice import Dice
from evals.random_trips.wishes import DRAWS
from tools.domain.itinerary import Itinerary
from tools.domain.request import Edit, Preferences, Revision

# Only a conversation has an earlier plan to go back to.
ACTIONS = [action for action in get_args(Edit.model_fields["action"].annotation) if action != "undo"]


def random_revision(dice: Dice, plan: Itinerary) -> Revision:
    """An edit or two, a new wish, or the lifting of an old one."""
    given = [name for name in plan.request.model_dump(exclude_defaults=True) if name in Preferences.model_fields]
    if given and dice.chance(0.1):
        return Revision(lift=(dice.one(given),))
    if dice.chance(0.35):
        name = dice.one(list(DRAWS))
        return Revision.model_validate({"wishes": {name: DRAWS[name](dice)}})
    return Revision.model_validate({"edits": [_edit(dice, plan, action) for action in dice.some(ACTIONS)]})


def _edit(dice: Dice, plan: Itinerary, action: str) -> dict[str, Any]:
    stops = [one.name_en for day in plan.itinerary for one in day.activities if one.kind in ("visit", "meal")]
    stop = dice.one(stops or ["nothing"])
    day, other_day = (str(dice.random.randint(1, plan.request.days)) for _ in range(2))
    details: dict[str, dict[str, Any]] = {
        "add": {"place": dice.place(), "day": dice.perhaps(day)},
        "drop": {"place": stop},
        "move": {"place": stop, "to_day": day, "time": dice.perhaps(dice.clock(9, 19), 0.3)},
        "replace": dice.one([{"place": stop, "new": dice.perhaps(dice.place())}, {"meal": "dinner", "day": day}]),
        "lighten": {"day": day},
        "fill": {"day": day},
        "swap_days": {"day": day, "to_day": other_day},
        "other_hotel": {"day": dice.perhaps(day)},
        "cheaper": {},
        "add_city": {"place": dice.one(dice.circuit)},
        "drop_city": {"place": dice.one(plan.route).name.en},
        "add_days": {"count": dice.one([-1, 1])},
        "shift_dates": {"count": dice.one([-1, 1, 2])},
        "repeat": {"place": stop, "day": day},
        "book": {"place": stop, "reference": "C4"},
    }
    return {"action": action} | details[action]
