"""The budget of the chat reply."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from tools.domain.itinerary import Category, Itinerary, Lodging
from tools.domain.money import Money
from tools.export.markdown import escape, escape_but_bold
from tools.export.wording import cost_summary, sentences
from tools.language.words import say, show
from tools.planning.narrate.prose import Cost, Words

_CATEGORIES: tuple[Category, ...] = ("journeys", "lodging", "meals", "sights", "local")
_FIGURES, _ROUGH_FROM = 3, 100
# A cost is listed apart from this share of the total, and a meal from so many times that.
_SMALL, _DEAR_MEAL = Decimal("0.015"), 4


class Item(NamedTuple):
    """Costs of one kind and name, added up."""

    kind: Category
    name: str
    amount: Decimal


def budget_markdown(plan: Itinerary, words: Words) -> str:
    """The sums and the total: a table where a model has grouped the costs, and else a line."""
    language, rows = plan.language, _shown_rows(plan, words)
    total = total_line(plan, sum(rows.values(), Decimal(0)))
    note = escape_but_bold(words.budget_note) or escape(sentences(_left_out(plan), language))
    heading = f"### {say('brief.budget', language)}"
    if words.costs:
        return "\n\n".join((heading, "\n".join(_table(rows, plan)), "  \n".join(filter(None, (total, note)))))
    parts = " · ".join(f"{escape(what)} {_shown(amount, plan)}" for what, amount in rows.items())
    return f"{heading}\n\n" + "  \n".join(filter(None, (total, parts, note)))


def allowance_in(words: Words, plan: Itinerary) -> Decimal:
    """How far the budget in these words lies from the plan's own total."""
    return sum(_shown_rows(plan, words).values(), Decimal(0)) - plan.total.amount


def _shown_rows(plan: Itinerary, words: Words) -> dict[str, Decimal]:
    rows = _rows(plan, words.costs)
    return _rounded(rows, plan) if words.tells_the_days else rows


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
    step = Decimal(10) ** max(0, nightly.adjusted() + 1 - _FIGURES)
    return Money.of(round(nightly / step) * step, currency) if nightly else None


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
    beds = sum(line.amount.amount for line in plan.costs if line.category == "lodging")
    steps = {what: max(Decimal(1), step / heads / least) if amount == beds else step for what, amount in rows.items()}
    rounded = {what: max(1, round(amount / steps[what])) * steps[what] for what, amount in rows.items()}
    if budget and (total <= budget.amount) != (sum(rounded.values()) <= budget.amount):
        return rows
    return rounded


def _table(rows: dict[str, Decimal], plan: Itinerary) -> Iterator[str]:
    """Friends count what each pays, and a family what they all do."""
    heads = plan.request.travellers
    has_shares = heads > 1 and not plan.request.children
    yield say("brief.shares_head" if has_shares else "brief.budget_head", plan.language, count=heads)
    yield "|---|--:|--:|" if has_shares else "|---|--:|"
    for what, amount in rows.items():
        sums = (Decimal(round(amount / heads)), amount) if has_shares else (amount,)
        yield f"| {' | '.join((escape(what), *(_shown(one, plan) for one in sums)))} |"


def _shown(amount: Decimal, plan: Itinerary) -> str:
    return show(Money.of(amount, plan.total.currency), plan.language)


def total_line(plan: Itinerary, amount: Decimal) -> str:
    """This sum as the trip's total, against the budget."""
    total, each = (Money.of(sum_, plan.total.currency) for sum_ in (amount, round(amount / plan.request.travellers)))
    return f"**{escape(cost_summary(plan.model_copy(update={'total': total, 'per_person': each}))[-1])}**"


def _left_out(plan: Itinerary) -> Iterator[str]:
    """What the total does not count. A model that writes a note on the budget was told to say so."""
    language = plan.language
    yield from (say(f"caveat.paid_{what}", language) for what in plan.request.paid)
    if not plan.origin and "flights" not in plan.request.paid:
        yield say("brief.no_fares", language)
    if plan.unpriced:
        yield say("chat.not_counted", language, things=plan.unpriced)
