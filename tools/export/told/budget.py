"""The budget as a model groups and names it. Code adds it up."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Annotated, NamedTuple

from pydantic import Field

from tools.domain.base import Model
from tools.domain.itinerary import Category, Itinerary, Lodging
from tools.domain.money import Money
from tools.export.markdown import escape
from tools.language.words import say, show

_CATEGORIES: tuple[Category, ...] = ("journeys", "lodging", "meals", "sights", "local")
_FIGURES, _ROUGH_FROM = 3, 100
# A cost is listed apart from this share of the total, and a meal from so many times that.
_SMALL, _DEAR_MEAL = Decimal("0.015"), 4


class Cost(Model):
    """A row of the budget: some of the plan's costs under a model's name, and what it reckons that they leave out."""

    what: Annotated[str, Field(max_length=80)]
    items: Annotated[tuple[int, ...], Field(description="The numbers of the draft's costs that it holds")] = ()
    extra: Annotated[float, Field(ge=-(10**12), le=10**12, description="To add or take off, for the whole party")] = 0


class Item(NamedTuple):
    """Costs of one kind and name, added up."""

    kind: Category
    name: str
    amount: Decimal


class Budget:
    """The plan's costs in rounded rows."""

    def __init__(self, plan: Itinerary, costs: Sequence[Cost]) -> None:
        self.plan = plan
        self.rows = _rounded(_rows(plan, costs), plan)
        self.total = sum(self.rows.values(), Decimal(0))

    def table(self, heads: int) -> Iterator[str]:
        """The rows and their total, shared among so many."""
        language = self.plan.language
        count = self.plan.request.travellers
        yield say("brief.shares_head" if heads > 1 else "brief.budget_head", language, count=count)
        yield "|---|--:|"
        yield from (f"| {escape(what)} | {self._shown(amount / heads)} |" for what, amount in self.rows.items())
        yield f"| **{say('brief.total', language)}** | **{self._shown(self.total / heads)}** |"

    def _shown(self, amount: Decimal) -> str:
        return show(Money.of(round(amount), self.plan.total.currency), self.plan.language)


def cost_items(plan: Itinerary) -> list[Item]:
    """The plan's costs for a model to group. Small ones of a kind go together."""
    least, sums = _SMALL * plan.total.amount, dict[tuple[Category, str], Decimal]()
    named = dict[tuple[Category, str], Decimal]()
    for line in plan.costs:
        named[line.category, line.name] = named.get((line.category, line.name), Decimal(0)) + line.amount.amount
    for (kind, name), amount in named.items():
        is_apart = amount >= least * (_DEAR_MEAL if kind == "meals" else 1) and kind != "lodging"
        key = kind, name if is_apart else ""
        sums[key] = sums.get(key, Decimal(0)) + amount
    items = [Item(kind, name, amount) for (kind, name), amount in sums.items()]
    return sorted(items, key=lambda item: (_CATEGORIES.index(item.kind), not item.name))


def renumbered(costs: Sequence[Cost], draft: Itinerary, plan: Itinerary) -> list[Cost]:
    """Rows that hold the draft's costs, made to hold the plan's. A new cost joins the small ones of its kind."""
    before = {(item.kind, item.name): number for number, item in enumerate(cost_items(draft), 1)}
    was = [before.get((item.kind, item.name)) or before.get((item.kind, "")) for item in cost_items(plan)]
    return [
        cost.model_copy(update={"items": tuple(number for number, old in enumerate(was, 1) if old in cost.items)})
        for cost in costs
    ]


def nightly_rate(beds: Sequence[Lodging], plan: Itinerary) -> Money | None:
    """A room for a night with its tax, in the currency of their limit on it, or else of the total."""
    currency, amount = (plan.request.hotel_budget or plan.total).currency, Decimal(0)
    for bed in beds:
        if not (rate := bed.rate and (plan.rates.roughly(bed.rate, currency) or bed.rate)):
            return None
        tax = say("plan.tax", plan.language, city=bed.city), max(bed.check_in, plan.request.start_date)
        taxes = (plan.rates.roughly(line.price, rate.currency) for line in plan.costs if (line.name, line.date) == tax)
        amount += rate.amount * (bed.check_out - bed.check_in).days
        amount += sum((one.amount for one in taxes if one), Decimal(0)) / bed.rooms
        currency = rate.currency
    nightly = amount / sum((bed.check_out - bed.check_in).days for bed in beds)
    cap = plan.request.hotel_budget
    return Money.of(roughly(nightly, cap.amount if cap else None), currency) if nightly else None


def roughly(amount: Decimal, bound: Decimal | None = None) -> Decimal:
    """To two figures, as people give an estimate, unless that would put it on the other side of the bound."""
    step = Decimal(10) ** max(0, amount.adjusted() - 1)
    rough = round(amount / step) * step
    return Decimal(round(amount)) if bound and (amount <= bound) != (rough <= bound) else rough


def _rows(plan: Itinerary, costs: Sequence[Cost]) -> dict[str, Decimal]:
    """Each cost counts once: in the first row that claims it, or else under its kind."""
    left, amounts = dict(enumerate(cost_items(plan), 1)), []
    for cost in costs:
        held = [left.pop(number) for number in cost.items if number in left]
        # The hotels' row must agree with their rates, which stand above it.
        extra = 0 if any(item.kind == "lodging" for item in held) else cost.extra
        # A model may mend an estimate, but may not talk a shortfall away.
        extra = max(0, extra) if "budget" in plan.waived else extra
        amounts.append((cost.what, max(Decimal(0), sum((item.amount for item in held), Decimal(str(extra))))))
    amounts += [(say(f"word.{item.kind}", plan.language), item.amount) for item in left.values()]
    rows = dict[str, Decimal]()
    for name, amount in amounts:
        rows[name] = rows.get(name, Decimal(0)) + amount
    return {name: amount for name, amount in rows.items() if amount}


def _rounded(rows: dict[str, Decimal], plan: Itinerary) -> dict[str, Decimal]:
    """To round shares for each person, unless that would put the total on the other side of the budget."""
    total, budget, heads = sum(rows.values(), Decimal(0)), plan.request.budget, plan.request.travellers
    share = total / heads
    least = 5 if share > _ROUGH_FROM else 1
    step = heads * max(Decimal(least), Decimal(10) ** (share.adjusted() + 1 - _FIGURES))
    rounded = {what: max(1, round(amount / step)) * step for what, amount in rows.items()}
    if budget and (total <= budget.amount) != (sum(rounded.values()) <= budget.amount):
        return rows
    return rounded
