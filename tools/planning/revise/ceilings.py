"""Holds a replaced meal to the ceiling that its edit carries."""

from tools.domain.itinerary import Itinerary
from tools.domain.limits import Limit, Selector
from tools.domain.money import Money
from tools.domain.request import Edit
from tools.planning.revise.targets import find_day, meal_of


def ceiling_limits(plan: Itinerary, edit: Edit) -> tuple[Limit, ...]:
    """A limit on what the day's meals cost, then those that keep its other meals. None, if the edit has no ceiling."""
    if not (edit.at_most and edit.meal and edit.day and plan.request.dates_of(edit.day)):
        return ()
    others = [one for one in find_day(plan, edit.day).activities if one.kind == "meal" and meal_of(one) != edit.meal]
    costs = (plan.rates.convert(one.cost, edit.at_most.currency) for one in others if one.cost)
    most = Money.of(edit.at_most.amount + sum(cost.amount for cost in costs if cost), edit.at_most.currency)
    kept = (Limit(of=Selector(kind="meal", places=(one.name,)), at_least=1) for one in others if one.place_id)
    return Limit(of=Selector(kind="meal", days=(edit.day,)), measure="cost", per="day", at_most=most), *kept
