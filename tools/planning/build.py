"""Builds the best itinerary that keeps to the budget, and has it checked."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.journey import Hop
from tools.domain.money import Money
from tools.planning.checker import breaches, check
from tools.planning.narrate.itinerary import narrate
from tools.planning.narrate.shortfalls import declare
from tools.planning.schedule.allot import ITERATIONS
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.economy import GENEROUS, LADDER, Economy
from tools.planning.schedule.leftover import bought_back
from tools.planning.schedule.lodging import Bed
from tools.planning.schedule.past import Past
from tools.planning.schedule.roads import HopKey
from tools.planning.schedule.trip import Schedule, Scheduler

# Another hotel means other routes, so the rest of the bill may grow a little.
_MARGIN = Decimal("1.02")
# Other sights mean other rides and meals, so only so much of what is left goes on tickets; the second is a retry.
_ON_TICKETS = (Decimal("0.85"), Decimal("0.4"))
# A budget of this many plain meals for each person and day has room for grand dinners.
_GENEROUS_MEALS = 25


@dataclass(frozen=True)
class Commission:
    """Everything that a build depends on."""

    dossier: Dossier
    trip_id: str
    past: Past
    confirmed: Mapping[HopKey, Hop] = field(default_factory=dict)
    iterations: int = ITERATIONS


class _Attempt(NamedTuple):
    """What a plan was made from."""

    schedule: Schedule
    beds: list[dict[date, Bed]]
    economy: Economy


def build(commission: Commission) -> Itinerary:
    """The first rung of the economy ladder that is within budget, or else the cheapest plan; checked either way."""
    dossier = commission.dossier
    for currency in (limit.currency for limit in dossier.terms.limits if limit.currency not in (None, "USD")):
        if not dossier.rates.convert(Money.of(1, "USD"), currency or ""):
            raise TripError("request.currency", currency=currency)
    scheduler, budget = Scheduler(dossier, commission.past, commission.confirmed), _budget(dossier)
    plans: list[Itinerary] = []
    tried, made = set(), dict[int, _Attempt]()
    for thrift, economy in _rungs(dossier, budget):
        allowance = budget - _MARGIN * _besides_beds(plans[-1]) if budget and plans else None
        beds = scheduler.beds(economy, allowance)
        hotels = tuple(bed.hotel.id for stay in beds for bed in stay.values())
        attempt = (hotels, economy.meal_limit, economy.tickets, economy.besides, economy.feasts)
        if attempt in tried:
            continue
        tried.add(attempt)
        schedule = scheduler.schedule(beds, economy, commission.iterations)
        plans.append(narrate(schedule, commission.trip_id, thrift))
        made[id(plans[-1])] = _Attempt(schedule, beds, economy)
        if budget is None or plans[-1].total.amount <= budget:
            break
    plan = min(plans, key=lambda plan: plan.total.amount)
    if budget is not None and (fares := _left_for_fares(plan, budget)):
        economy = replace(LADDER[-1], fares=fares)
        schedule = scheduler.schedule(scheduler.beds(economy, None), economy, commission.iterations)
        slower = narrate(schedule, commission.trip_id, len(LADDER) - 1)
        plan = slower if slower.total.amount <= budget else plan
    if budget is not None and len(plans) > 1 and id(plan) in made and not dossier.blueprint.kept.is_cheaper:
        plan = _with_more_sights(commission, scheduler, plan, budget, made[id(plan)])
    plan = declare(plan, breaches(plan))
    if faults := check(plan):
        raise TripError("plan.unsound", fault=faults[0].message)
    return plan


def _with_more_sights(
    commission: Commission, scheduler: Scheduler, plan: Itinerary, budget: Decimal, attempt: _Attempt
) -> Itinerary:
    """The rungs are far apart, so the one that fits often leaves enough for some of the sights that it gave up."""
    total, economy = plan.total.amount, attempt.economy
    for share in _ON_TICKETS if economy.tickets is not None and total < budget else ():
        if not (besides := bought_back(attempt.schedule, share * (budget - total))):
            break
        schedule = scheduler.schedule(attempt.beds, replace(economy, besides=besides), commission.iterations)
        richer = narrate(schedule, commission.trip_id, plan.thrift)
        if richer.total.amount <= budget:
            return richer
    return plan


def _budget(dossier: Dossier) -> Decimal | None:
    """The tightest bound on the whole cost, in the plan's currency."""
    limits = [limit for limit in dossier.terms.limits if limit.is_budget and limit.at_most is not None]
    bounds = [Money.of(str(limit.at_most), limit.currency or "") for limit in limits]
    converted = [dossier.rates.convert(bound, dossier.blueprint.currency) for bound in bounds]
    return min((money.amount for money in converted if money), default=None)


def _rungs(dossier: Dossier, budget: Decimal | None) -> Iterator[tuple[int, Economy]]:
    request, kept = dossier.blueprint.request, dossier.blueprint.kept
    first = kept.thrift
    meal = dossier.rates.convert(dossier.stays[0].costs.meal, dossier.blueprint.currency)
    is_rich = bool(budget and meal and budget > _GENEROUS_MEALS * meal.amount * request.days * request.travellers)
    likes_feasts = any(prefer.weight > 0 and "fine" in prefer.of.having for prefer in dossier.terms.prefers)
    if not first and (likes_feasts or (is_rich and not request.children)):
        yield 0, GENEROUS
    if first < len(LADDER) and LADDER[first].tickets is not None and not kept.is_cheaper:
        held = frozenset(item.place for day in kept.days for item in day.items if item.place)
        yield first, replace(LADDER[first], besides=held)
    yield from list(enumerate(LADDER))[first:]


def _left_for_fares(plan: Itinerary, budget: Decimal) -> Money | None:
    """What the journeys would have to cost for a plan that is over the budget to keep to it; None if none could."""
    fares = sum((line.amount.amount for line in plan.costs if line.category == "journeys"), Decimal(0))
    left = budget - _MARGIN * (plan.total.amount - fares)
    return Money.of(left, plan.total.currency) if plan.total.amount > budget and left > 0 else None


def _besides_beds(plan: Itinerary) -> Decimal:
    hotels = {bed.name for bed in plan.lodgings}
    return sum((line.amount.amount for line in plan.costs if line.name not in hotels), Decimal(0))
