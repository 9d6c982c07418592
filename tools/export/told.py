"""The chat reply as a language model wrote it, held against the plan.

Code fills in the dates and sums, takes out what contradicts the plan, and adds what the traveller must not miss.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal

from tools.atlas.prices import bundled_rates
from tools.domain.itinerary import Itinerary, Lodging
from tools.domain.money import Money
from tools.export.brief import (
    as_told,
    beds_markdown,
    beds_to_tell,
    brief_markdown,
    credits_line,
    losses_line,
    meets_budget_anew,
    spares_line,
    total_line,
    unmet_to_tell,
)
from tools.export.brief_day import day_markdown, stop_line
from tools.export.markdown import escape
from tools.export.told_budget import Budget, Cost, roughly
from tools.export.told_day import is_named, is_whole, untold
from tools.export.told_lines import Line, Passage, passages_of
from tools.export.wording import sentences
from tools.language.script import HAN
from tools.language.words import say, show
from tools.planning.narrate.prose import borne_out, in_script, misplaces, owns_up
from tools.planning.revise.changes import changed_days
from tools.settings import current_settings

_LONGEST_REPLY = 12_000
_SLOT = re.compile(r" ?\{said \d+\}|\{([a-z]+)(?: ([\w-]+))?\}")
_SAID = re.compile(r"\{said (\d+)\}")
_TABLE = re.compile(r"\{budget( each)?\}")
_SUM = re.compile(r"\{(?:total|each|spare|budget)\b")


def must_be_said(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    """What could not be done, and then what was assumed. Code says whichever of these a model does not."""
    assumed = () if previous else plan.request.assumed
    things = [say(f"brief.assumed_{what}", plan.language) for what in assumed if what != "budget"]
    return unmet_to_tell(plan, previous) + ([say("brief.assumed", plan.language, things=things)] if things else [])


def beds_to_word(plan: Itinerary, previous: Itinerary | None) -> list[list[Lodging]]:
    """Those that a model writes of. Nobody needs telling where they have already paid to sleep."""
    if "hotels" in plan.request.paid and not previous:
        return []
    return [beds for beds in beds_to_tell(plan, previous) if not beds[0].rate or beds[0].rate.amount]


def days_to_tell(plan: Itinerary, previous: Itinerary | None) -> list[int]:
    """The numbers of all the days, or of those that changed."""
    days = changed_days(previous, plan) if previous else plan.itinerary
    return [(day.date - plan.request.start_date).days + 1 for day in days]


@dataclass(frozen=True)
class Told:
    """A reply, and the plan with the allowance that its sums include."""

    markdown: str
    plan: Itinerary


def tell(plan: Itinerary, previous: Itinerary | None, reply: str, costs: Sequence[Cost] = ()) -> Told:
    """A reply that tells of none of a new trip's days only opens our own."""
    is_readable = plan.language == "en" or HAN.search(reply)
    passages = list(passages_of(in_script(reply[:_LONGEST_REPLY], plan), plan.request.dates)) if is_readable else []
    # The day after the last, on which a night flight lands, is no day of the plan's.
    landing = range(len(plan.itinerary) + 1, len(plan.itinerary) + 2)
    passages = [Passage(one.lines) if one.days == landing and _lands_next_day(plan) else one for one in passages]
    costs = [one.model_copy(update={"what": what}) for one in costs if (what := borne_out(one.what, plan))]
    budget = None if previous else Budget(plan, costs)
    if previous and previous.total.currency == plan.total.currency:
        # A change keeps the first budget's allowances, so that its totals can be compared with that one.
        plan = plan.model_copy(update={"allowance": previous.allowance})
    if not any(passage.days for passage in passages) and (not previous or not passages):
        opening = _Reply(plan, previous, None).checked(passages[0]).text if passages else ""
        return Told(brief_markdown(plan, previous, opening), plan)
    if budget:
        plan = plan.model_copy(update={"allowance": budget.total - plan.total.amount})
    return Told(_Reply(plan, previous, budget).markdown(passages), plan)


class _Reply:
    def __init__(self, plan: Itinerary, previous: Itinerary | None, budget: Budget | None) -> None:
        self.plan, self.previous, self.budget = plan, previous, budget
        self.now = current_settings().now()
        self.has_table = False
        self.slots: list[str] = []
        """The text that has been kept, before its slots were filled."""

    def markdown(self, passages: Sequence[Passage]) -> str:
        besides = " ".join(passage.text for passage in passages if not passage.days)
        self.has_table = bool(_TABLE.search(besides))
        sound = [passage for passage in passages if self._is_sound(passage, passages, besides)]
        told = {number for passage in sound for number in passage.days}
        missing = [number for number in days_to_tell(self.plan, self.previous) if number not in told]
        kept = [self.checked(passage) for passage in sound]
        said = " ".join(passage.text for passage in kept)
        blocks = list(self._blocks(kept, missing, said))
        blocks[1:1] = [self._unsaid()]
        text = "\n\n".join(filter(None, (*blocks, *self._closing(said))))
        return text + "\n"

    def checked(self, passage: Passage) -> Passage:
        """With its slots filled. A day's words stand or fall together; of other words, each sentence does."""
        lines = passage.lines
        if not passage.days:
            lines = [
                line.reworded(lambda text: borne_out(text, self.plan, float(self.plan.allowance))) for line in lines
            ]
            lines = [line for line in lines if any(line.cells) or not line.cells]
        self.slots += [line.text for line in lines]
        return Passage([line.reworded(lambda text: _SLOT.sub(self._filled, text)) for line in lines], passage.days)

    def _is_sound(self, passage: Passage, passages: Sequence[Passage], besides: str) -> bool:
        days = self.plan.itinerary
        if not passage.days:
            return True
        if passage.days[0] < 1 or passage.days[-1] > len(days) or misplaces(passage.text, self.plan, passage.days):
            return False
        said = " ".join(_without_label(other) for other in passages if set(other.days) & set(passage.days))
        return all(is_whole(days[number - 1], said, besides, self.now) for number in passage.days)

    def _blocks(self, passages: Sequence[Passage], missing: list[int], said: str) -> Iterator[str]:
        """The paragraphs, lists and tables, each followed by our own lines for what it should have held."""
        last_told = max((index for index, passage in enumerate(passages) if passage.days), default=0)
        lines: list[str] = []
        owed: list[str] = []
        for index, passage in enumerate([*passages, Passage([Line()])]):
            is_row = any(line.is_row for line in passage.lines)
            earlier = [number for number in missing if passage.days and number < passage.days[0]]
            owed += self._days(earlier)
            missing = [number for number in missing if number not in earlier]
            if not passage.text or (owed and passage.days and not is_row):
                yield from filter(None, ("\n".join(lines), *owed))
                lines, owed = [], []
            lines += [text for line in passage.lines if passage.text for text in self._written(line)]
            stops = [
                stop for number in passage.days for stop in untold(self.plan.itinerary[number - 1], said, self.now)
            ]
            (owed if is_row else lines).extend(stop_line(stop, self.plan) for stop in stops)
            if index == last_told:
                owed += self._days(missing)
                missing = []

    def _days(self, numbers: Sequence[int]) -> list[str]:
        return [day_markdown(self.plan, self.plan.itinerary[number - 1], self.now) for number in numbers]

    def _written(self, line: Line) -> list[str]:
        if not (table := _TABLE.search(line.text)):
            return [line.markdown()]
        words = line.reworded(lambda text: _TABLE.sub("", text).strip())
        heads = self.plan.request.travellers if table[1] else 1
        rows = list(self.budget.table(heads)) if self.budget else [total_line(self.plan)]
        return [words.markdown(), "", *rows] if words.text else rows

    def _filled(self, slot: re.Match[str]) -> str:
        """A table is set in later, since it is markup. A slot that means nothing is left empty."""
        plan, (name, figure) = self.plan, slot.groups()
        if name in ("total", "each", "spare"):
            return show(self._sum(name, figure), plan.language)
        if name == "day" and figure:
            dates = [*plan.request.dates, plan.request.dates[-1] + timedelta(days=1)]
            numbers = [int(one) for one in figure.split("-") if one.isdecimal() and 0 < int(one) <= len(dates)]
            return "–".join(show(dates[number - 1], plan.language) for number in numbers)
        return slot[0] if _TABLE.fullmatch(slot[0]) else ""

    def _sum(self, name: str, currency: str | None) -> Money:
        """The total, a share of it or what is left, in another currency if we have its rate."""
        plan, total = self.plan, as_told(self.plan)
        budget = plan.request.budget
        # Beside a budget or a table, the sums must add up.
        heads = plan.request.travellers
        amount = total.amount if budget or self.has_table else heads * roughly(total.amount / heads)
        if name == "each":
            amount /= heads
        elif name == "spare":
            amount = abs(budget.amount - amount) if budget else Decimal(0)
        money = Money.of(round(amount), total.currency)
        if currency in (None, total.currency):
            return money
        other = plan.rates.convert(money, str(currency)) or bundled_rates().convert(money, str(currency))
        return Money.of(roughly(other.amount), other.currency) if other else money

    def _unsaid(self) -> str:
        said = {int(number) for text in self.slots for number in _SAID.findall(text)}
        unsaid = [text for number, text in enumerate(must_be_said(self.plan, self.previous), 1) if number not in said]
        return escape(sentences(unsaid, self.plan.language))

    def _closing(self, said: str) -> Iterator[str]:
        plan, previous = self.plan, self.previous
        yield beds_markdown((beds for beds in beds_to_word(plan, previous) if not is_named(beds[0], said)), plan)
        yield spares_line(plan, previous)
        yield losses_line(plan, previous) if previous else ""
        # A model cannot know that its allowances have passed the budget.
        is_over = plan.request.budget and plan.total.amount <= plan.request.budget.amount < as_told(plan).amount
        is_due = meets_budget_anew(plan, previous) if previous else True
        if is_due and (is_over or not any(map(_SUM.search, self.slots))):
            yield total_line(plan)
        if not owns_up(said):
            yield f"*{say('brief.caveat_change' if previous else 'brief.caveat_model', plan.language)}*"
        yield credits_line(plan, previous)


def _lands_next_day(plan: Itinerary) -> bool:
    last = plan.itinerary[-1]
    return any(stop.passage and stop.end.date() > last.date for stop in last.activities)


def _without_label(passage: Passage) -> str:
    """A label is often in bold, which would pass for the nickname of a wish."""
    text = passage.text
    return text.replace("**", "", 2) if text.startswith("**") else text
