"""Rule 8: the total is the sum of its lines and misses nothing. The budget is a limit like any other."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from tools.domain.itinerary import Activity, Fault, Itinerary


def sums(plan: Itinerary) -> Iterator[Fault]:
    """The bill agrees with the days."""
    total = plan.total
    if (added := sum((line.amount.amount for line in plan.costs), Decimal(0))) != total.amount:
        yield Fault(rule="money", message=f"the lines add up to {added}, not {total.amount}")
    for line in plan.costs:
        if plan.rates.roughly(line.price, total.currency) != line.amount:
            yield Fault(rule="money", date=line.date, name=line.name, message=f"{line.name} is converted wrongly")


def unbilled(plan: Itinerary) -> Iterator[Fault]:
    """Everything with a price has its line, and a visit or meal without one is listed as unpriced."""
    billed: Counter[tuple[object, ...]] = Counter((line.date, line.name, line.price) for line in plan.costs)
    for day in plan.itinerary:
        for activity in day.activities:
            key = (day.date, activity.name, activity.cost)
            if billed[key]:
                billed[key] -= 1
            elif _is_payable(activity) and activity.name not in plan.unpriced:
                message = f"{activity.name} is neither in the total nor listed as unpriced"
                yield Fault(rule="money", date=day.date, name=activity.name, message=message)


def rooms(plan: Itinerary) -> Iterator[Fault]:
    """Every room is charged for every night."""
    for bed in plan.lodgings:
        if not bed.rate or not bed.rate.amount or bed.name in plan.unpriced or "hotels" in plan.request.paid:
            continue
        needed = bed.rooms if bed.sleeps else plan.request.room_count
        room_nights = (bed.check_out - bed.check_in).days * (plan.request.rooms or needed)
        charges = [line.price.amount for line in plan.costs if (line.category, line.name) == ("lodging", bed.name)]
        # The rate is rounded, by less than one a room and night.
        if not any(abs(charge - bed.rate.amount * room_nights) <= room_nights for charge in charges):
            yield Fault(rule="money", name=bed.name, message=f"{bed.name} is not charged for every room and night")


def _is_payable(activity: Activity) -> bool:
    """Whether it costs something, or may."""
    if activity.cost:
        return activity.cost.amount > 0
    return activity.kind in ("visit", "meal")
