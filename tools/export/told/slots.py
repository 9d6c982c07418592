"""The slots that a model leaves in its reply, such as {day 3} and {total}, and what code fills them with."""

import re
from collections.abc import Sequence
from datetime import timedelta

from tools.atlas.prices import bundled_rates
from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.export.brief import as_told, total_line
from tools.export.told.budget import Budget, roughly
from tools.export.told.lines import Line, Passage
from tools.language.words import show

_SLOT = re.compile(r" ?\{said \d+\}|\{([a-z]+)(?: ([\w-]+))?\}")
_SAID = re.compile(r"\{said (\d+)\}")
_TABLE = re.compile(r"\{budget( each)?\}")
_SUM = re.compile(r"\{(?:total|each|budget)\b")


class Slots:
    """Those of one reply. A change has no `budget`, and gives its total in place of the table."""

    def __init__(self, plan: Itinerary, budget: Budget | None, passages: Sequence[Passage]) -> None:
        self.plan, self.budget = plan, budget
        text = " ".join(passage.text for passage in passages)
        self.has_sum, self.has_table = bool(_SUM.search(text)), bool(_TABLE.search(text))
        self.said = {int(number) for number in _SAID.findall(text)}
        """The numbers of the things that must be said, which the model marked as said."""

    def markdown(self, line: Line) -> list[str]:
        """The line, filled in, and then any table that it asks for."""
        words = line.reworded(self.filled)
        if not (table := _TABLE.search(line.text)):
            return [words.markdown()]
        heads = self.plan.request.travellers if table[1] else 1
        rows = self.budget.table(heads) if self.budget else [total_line(self.plan)]
        return [*([words.markdown()] if words.text else []), "", *rows, ""]

    def filled(self, text: str) -> str:
        """A slot that means nothing is left empty."""
        return _SLOT.sub(self._value, text).strip()

    def _value(self, slot: re.Match[str]) -> str:
        plan, (name, detail) = self.plan, slot.groups()
        if name in ("total", "each"):
            return show(self._exchanged(self._sum(name), detail), plan.language)
        if name != "day" or not detail:
            return ""
        dates = [*plan.request.dates, plan.request.dates[-1] + timedelta(days=1)]
        labels = {str(number): show(date, plan.language) for number, date in enumerate(dates, 1)}
        return "–".join(labels[number] for number in detail.split("-") if number in labels)

    def _sum(self, name: str) -> Money:
        total, request = as_told(self.plan), self.plan.request
        amount, heads = total.amount, request.travellers
        # Beside a budget, a table or an earlier total, the sums must add up.
        if self.budget and not (request.budget or self.has_table):
            amount = heads * roughly(amount / heads)
        return Money.of(round(amount / heads if name == "each" else amount), total.currency)

    def _exchanged(self, money: Money, currency: str | None) -> Money:
        """As it is, unless we have a rate for the other currency."""
        if not currency or currency == money.currency:
            return money
        other = self.plan.rates.convert(money, currency) or bundled_rates().convert(money, currency)
        return Money.of(roughly(other.amount), other.currency) if other else money
