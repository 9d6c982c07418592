"""Whether a city's pass pays on this plan, and what its tourist tax comes to."""

import datetime
from collections.abc import Iterator
from decimal import Decimal

from tools.domain.base import Model
from tools.domain.geo import City
from tools.domain.guide import Guide, Pass, Tax
from tools.domain.itinerary import Day, Itinerary
from tools.domain.money import Money
from tools.domain.text import Text
from tools.language.words import say
from tools.underway.holdings import is_booked


class Saving(Model):
    """A ticket that a pass would spare one adult."""

    name: Text
    price: Money


class PassVerdict(Model):
    """A pass on the days when it would save most, for one adult."""

    city: Text
    offer: Pass
    start: datetime.date
    tickets: tuple[Saving, ...]
    fares: Money
    """For getting about town, by the guide's estimate."""
    unpriced: tuple[Text, ...]
    """Covered and in the plan, at a price that is unknown."""

    @property
    def worth(self) -> Money:
        """What the same days cost without it."""
        tickets = sum((ticket.price.amount for ticket in self.tickets), Decimal())
        return Money.of(tickets + self.fares.amount, self.offer.price.currency)

    @property
    def gain(self) -> Decimal:
        """Negative where single tickets are cheaper."""
        return self.worth.amount - self.offer.price.amount


class CityTax(Model):
    """A city's tourist tax. `rule` is None where it is unknown."""

    city: Text
    rule: Tax | None
    counted: Money | None
    """What the plan's total holds for it."""


def weigh_passes(plan: Itinerary, guide: Guide) -> Iterator[PassVerdict]:
    """Each of the guide's passes, started on its best day. Tickets that are already held save nothing."""
    for offer in guide.passes:
        verdicts = [_verdict(plan, guide, offer, day.date) for day in plan.itinerary if _is_in(day, guide, plan)]
        if verdicts:
            yield max(verdicts, key=lambda verdict: verdict.gain)


def tax_in(plan: Itinerary, city: City, guide: Guide | None) -> CityTax:
    """The tax on the nights in one city."""
    beds = [bed for bed in plan.lodgings if min(plan.route, key=bed.km_to) == city]
    names = {say("plan.tax", plan.language, city=bed.city) for bed in beds}
    amounts = [line.amount.amount for line in plan.costs if line.category == "lodging" and line.name in names]
    counted = Money.of(sum(amounts, Decimal()), plan.total.currency) if amounts else None
    return CityTax(city=city.name, rule=guide.tax if guide else None, counted=counted)


def _is_in(day: Day, guide: Guide, plan: Itinerary) -> bool:
    city = min(plan.route, key=guide.city.km_to)
    visited = (min(plan.route, key=one.km_to) for one in day.activities if one.kind == "visit")
    return day.city == city or city in visited


def _verdict(plan: Itinerary, guide: Guide, offer: Pass, start: datetime.date) -> PassVerdict:
    days = [day for day in plan.itinerary if 0 <= (day.date - start).days < offer.days]
    visited = {one.place_id for day in days for one in day.activities if not is_booked(one)}
    sights = [sight for sight in guide.sights if sight.id in visited and sight.id in offer.covers]
    currency = offer.price.currency
    prices = {sight.id: sight.price and plan.rates.convert(sight.price, currency) for sight in sights}
    fares = Money.of(0, currency)
    if offer.transit and guide.costs:
        riding = [day for day in days if _is_in(day, guide, plan) and _rides(day)]
        fares = plan.rates.convert(guide.costs.transit_day.times(len(riding)), currency) or fares
    return PassVerdict(
        city=guide.city.name,
        offer=offer,
        start=start,
        tickets=tuple(Saving(name=one.name, price=price) for one in sights if (price := prices[one.id])),
        fares=fares,
        unpriced=tuple(sight.name for sight in sights if not prices[sight.id]),
    )


def _rides(day: Day) -> bool:
    return any(one.travel_mode == "transit" and not one.travel_by for one in day.activities)
