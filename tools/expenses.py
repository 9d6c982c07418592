"""Money spent on a trip. Each change returns the plan with other `expenses`, and nothing else about it changed."""

import datetime
from collections.abc import Sequence
from decimal import Decimal

from tools.currency import convert_currency
from tools.domain.base import TripError
from tools.domain.expense import MAX_EXPENSES, Expense
from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.language.names import likeness
from tools.language.words import say
from tools.settings import current_settings
from tools.underway.ledger import Balance, Payment, balance_on, debts
from tools.underway.moments import local_time, whereabouts
from tools.underway.payers import ME, placed, spelled

__all__ = ["correct_expense", "find_expense", "get_balance", "record_expense", "remove_expense", "settle_up"]


async def record_expense(
    plan: Itinerary,
    amount: Decimal,
    what: str | None = None,
    currency: str | None = None,
    paid_by: str = ME,
    shared_by: Sequence[str] = (),
    paid_back_to: str | None = None,
) -> Itinerary:
    """The plan with one more expense, which is its last.

    Args:
        plan: The trip.
        amount: The sum, for all who share it.
        what: What it was for.
        currency: Its ISO 4217 code; left out, the local one during the trip and the trip's own otherwise.
        paid_by: A name, or "me".
        shared_by: Who shares it equally; left out, all the adults.
        paid_back_to: For a repayment, who received it.

    Raises:
        TripError: The sum or currency is wrong, or it is unclear who is meant.
    """
    if len(plan.expenses) >= MAX_EXPENSES:
        raise TripError("spend.too_many", most=MAX_EXPENSES)
    if paid_back_to and not currency and (owed := debts(plan)):
        currency = owed[0].amount.currency
    money, worth = await _priced(plan, amount, currency or _usual_currency(plan))
    expense = Expense(
        number=1 + max((one.number for one in plan.expenses), default=0),
        date=_today(plan),
        what=(what or "").strip() or say("spend.repayment" if paid_back_to else "spend.unnamed", plan.language),
        amount=money,
        worth=worth,
        paid_by=spelled(plan, paid_by),
        shared_by=_spelled(plan, [paid_back_to] if paid_back_to else shared_by),
        repayment=bool(paid_back_to),
    )
    return _with(plan, [*plan.expenses, placed(plan, expense)])


async def correct_expense(
    plan: Itinerary,
    which: str | None = None,
    *,
    amount: Decimal | None = None,
    what: str | None = None,
    currency: str | None = None,
    paid_by: str | None = None,
    shared_by: Sequence[str] | None = None,
) -> Itinerary:
    """The plan with the given fields of one expense changed. `which` is as for `find_expense`."""
    old = find_expense(plan, which)
    fields = dict(old)
    if amount is not None or currency:
        new_amount = old.amount.amount if amount is None else amount
        fields["amount"], fields["worth"] = await _priced(plan, new_amount, currency or old.amount.currency)
    if what:
        fields["what"] = what
    if paid_by:
        fields["paid_by"] = spelled(plan, paid_by)
    if shared_by is not None and (shared_by or not old.repayment):
        fields["shared_by"] = _spelled(plan, shared_by)
    new = placed(remove_expense(plan, str(old.number)), Expense(**fields))
    return _with(plan, [new if one is old else one for one in plan.expenses])


def remove_expense(plan: Itinerary, which: str | None = None) -> Itinerary:
    """The plan without one expense; the others keep their numbers. `which` is as for `find_expense`."""
    unwanted = find_expense(plan, which)
    return _with(plan, [one for one in plan.expenses if one is not unwanted])


def find_expense(plan: Itinerary, which: str | None = None) -> Expense:
    """The expense with that number or for that thing, or with neither the last.

    Raises:
        TripError: None matches, or several do.
    """
    if not plan.expenses:
        raise TripError("spend.none")
    if not which or which.strip().lower() == "last":
        return plan.expenses[-1]
    found = [one for one in plan.expenses if str(one.number) == which.strip().lstrip("#")]
    found = found or [one for one in plan.expenses if likeness(which, [one.what])]
    if len(found) > 1:
        raise TripError("spend.several", which=which, numbers=[f"#{one.number}" for one in found])
    if not found:
        raise TripError("spend.no_such", which=which)
    return found[0]


def settle_up(plan: Itinerary) -> list[Payment]:
    """The fewest payments after which nobody owes anything, exact to the currency's smallest unit."""
    return debts(plan)


def get_balance(plan: Itinerary) -> Balance:
    """What is spent and left of the budget, and what the rest of the plan is expected to cost."""
    return balance_on(plan, _today(plan))


async def _priced(plan: Itinerary, amount: Decimal, currency: str) -> tuple[Money, Money]:
    conversion = await convert_currency(amount, currency, plan.total.currency)
    money = Money.of(conversion.amount.amount, conversion.amount.currency)
    if not money.amount:
        raise TripError("spend.nothing", amount=amount)
    return money, conversion.result


def _usual_currency(plan: Itinerary) -> str:
    if not plan.itinerary[0].date <= _today(plan) <= plan.itinerary[-1].date:
        return plan.total.currency
    here = whereabouts(plan, current_settings().now())
    city = min(plan.route, key=here.km_to) if here else next(d.city for d in plan.itinerary if d.date >= _today(plan))
    return city.currency


def _today(plan: Itinerary) -> datetime.date:
    return local_time(plan, current_settings().now()).date()


def _spelled(plan: Itinerary, names: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(spelled(plan, name) for name in names))


def _with(plan: Itinerary, expenses: Sequence[Expense]) -> Itinerary:
    return plan.model_copy(update={"expenses": tuple(expenses)})
