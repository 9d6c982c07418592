"""Spends what a cheap plan leaves of the budget on the sights that it gave up."""

from collections.abc import Collection, Iterator
from decimal import Decimal

from tools.domain.place import Sight
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.stay import StayDays
from tools.planning.schedule.trip import Schedule

_A_DAY = 3


def bought_back(schedule: Schedule, money: Decimal, richer: Schedule) -> frozenset[str]:
    """The ids of the most missed of them that the money, in the plan's currency, pays for.

    Those of the `richer` plan come first, since they made whole days.
    """
    dossier = schedule.dossier
    kept = {item.place for day in dossier.blueprint.kept.days for item in day.items}
    kept |= set() if kept else {place for days in richer.stays for place in days.taken()}
    missed = [
        (sight.id in kept, prize, sight, days) for days in schedule.stays for prize, sight in _given_up(days, kept)
    ]
    bought, rides = set[str](), set[tuple[int, str | None]]()
    for _, _, sight, days in sorted(missed, key=lambda one: one[:2], reverse=True):
        stay, trip = days.planner.stay, (days.index, sight.area)
        prices = [stay.prices.stop(sight, "visit") or stay.prices.likely_ticket(sight)]
        if stay.roads.is_away(sight) and trip not in rides:
            prices += 2 * [stay.prices.ride(stay.roads.hop(stay.city, sight))]
        converted = (dossier.rates.convert(price, dossier.blueprint.currency) for price in prices if price)
        cost = sum(price.amount for price in converted if price)
        if cost <= money:
            money -= cost
            bought.add(sight.id)
            rides.add(trip)
    return frozenset(bought)


def _given_up(days: StayDays, first: Collection[str | None]) -> Iterator[tuple[int, Sight]]:
    """The best sights that only their price rules out, as many as the stay could hold, each with its worth."""
    planner, taste = days.planner, days.planner.taste
    missed = []
    for sight in filter(taste.is_offered, planner.stay.facts.guide.sights):
        choice = Choice(sight, stay=days.index)
        if sight.id not in days.taken() and taste.objection(choice) == "price":
            dates = [day for day, outing in days.outings.items() if outing.sights and planner.is_open(choice, outing)]
            if prize := max((taste.prize(choice, day) for day in dates), default=0):
                missed.append((prize, sight))
    yield from sorted(missed, key=lambda one: (one[1].id not in first, -one[0]))[: _A_DAY * len(days.outings)]
