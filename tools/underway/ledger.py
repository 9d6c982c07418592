"""Adds up the expenses: who owes what, and what is left of the budget."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from babel.numbers import get_currency_precision

from tools.atlas.prices import bundled_rates
from tools.domain.base import Model, TripError
from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.underway import settling
from tools.underway.holdings import date_of, held
from tools.underway.payers import payers


class Payment(Model):
    """One transfer that helps to settle up."""

    payer: str
    payee: str
    amount: Money


class Balance(Model):
    """Spending against the budget, in the trip's currency."""

    budget: Money | None
    spent: Money
    prepaid: Money
    """Paid for bookings, and not also recorded as an expense."""
    ahead: Money
    """What the plan expects for the days after today, less what is paid for."""
    has_begun: bool

    @property
    def left(self) -> Decimal | None:
        """Negative when they are over."""
        return self.budget.amount - self.spent.amount - self.prepaid.amount if self.budget else None


def debts(plan: Itinerary) -> list[Payment]:
    """The fewest payments that settle up: in the currency of the expenses if they share one, else in the trip's."""
    currencies = {expense.amount.currency for expense in plan.expenses}
    currency = next(iter(currencies)) if len(currencies) == 1 else plan.total.currency
    unit = Decimal(1).scaleb(-get_currency_precision(currency))
    everyone = payers(plan)
    exact: dict[str, Fraction] = defaultdict(Fraction)
    for expense in plan.expenses:
        money = expense.amount if len(currencies) == 1 else in_trip_currency(plan, expense.worth)
        units, sharers = Fraction(money.amount / unit), expense.shared_by or everyone
        exact[expense.paid_by] += units
        for name in sharers:
            exact[name] -= units / len(sharers)
    return [
        Payment(payer=payer, payee=payee, amount=Money.of(units * unit, currency))
        for payer, payee, units in settling.payments(settling.rounded(exact))
    ]


def spent(plan: Itinerary) -> Money:
    """All the expenses but repayments."""
    return _total(plan, (expense.worth for expense in plan.expenses if not expense.repayment))


def balance_on(plan: Itinerary, today: datetime.date) -> Balance:
    """What has gone, and what is still to come."""
    paid_for = [item for item in held(plan) if item.paid]
    prepaid = [item.paid for item in paid_for if item.paid]
    for expense in plan.expenses:
        if not expense.repayment and expense.amount in prepaid:
            prepaid.remove(expense.amount)
    settled = {(date_of(item), item.name) for item in paid_for}
    ahead = [line.amount for line in plan.costs if line.date > today and (line.date, line.name) not in settled]
    return Balance(
        budget=plan.request.budget and in_trip_currency(plan, plan.request.budget),
        spent=spent(plan),
        prepaid=_total(plan, prepaid),
        ahead=_total(plan, ahead),
        has_begun=today >= plan.itinerary[0].date,
    )


def in_trip_currency(plan: Itinerary, money: Money) -> Money:
    """At the plan's rates, or the bundled ones for a currency that the plan has no price in."""
    currency = plan.total.currency
    converted = plan.rates.convert(money, currency) or bundled_rates().convert(money, currency)
    if converted is None:
        raise TripError("lookup.currency", code=money.currency)
    return converted


def _total(plan: Itinerary, sums: Iterable[Money]) -> Money:
    return Money.of(sum((in_trip_currency(plan, money).amount for money in sums), Decimal()), plan.total.currency)
