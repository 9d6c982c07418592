"""Proves the hard rules of a good trip from the itinerary alone.

It shares the domain models and the lowered wishes with the scheduler and nothing else, so that it can catch the
scheduler's mistakes.
"""

from tools.domain.itinerary import Fault, Itinerary
from tools.planning.checker import calendar, clock, money, outline, places, wishes
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import things_of
from tools.planning.wishes.catalogue import lower

__all__ = ["check"]

_RULES = (
    calendar.days,
    calendar.beds,
    calendar.gates,
    calendar.home,
    calendar.hotel_hours,
    calendar.bags,
    clock.opening_hours,
    clock.gaps,
    clock.zones,
    places.in_reach,
    places.no_repeats,
    money.sums,
    money.unbilled,
    money.rooms,
)


def check(plan: Itinerary) -> list[Fault]:
    """Every hard rule that the plan breaks without declaring it. Messages are in English."""
    faults = [fault for rule in _RULES for fault in rule(plan)]
    return faults + [breach.as_fault() for breach in breaches(plan)]


def breaches(plan: Itinerary) -> list[Breach]:
    """Every wish that the plan neither keeps nor declares unmet."""
    terms, things = lower(plan.request), things_of(plan)
    found = [breach for limit in terms.limits for breach in wishes.limit_breaches(plan, things, limit)]
    found += [breach for window in terms.windows for breach in wishes.window_breaches(plan, things, window)]
    found += [breach for order in terms.orders for breach in wishes.order_breaches(plan, things, order)]
    found += [*outline.outline_breaches(plan, things), *outline.leg_breaches(plan)]
    # A key with no sentence declares nothing to the traveller.
    declared = set(plan.waived) if plan.unmet else set()
    return [breach for breach in found if breach.wish not in declared]
