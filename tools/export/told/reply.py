"""Takes out of a model's reply what contradicts the plan, and adds what the traveller must not miss."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.domain.itinerary import Itinerary, Lodging
from tools.export.brief import (
    as_told,
    beds_markdown,
    beds_to_tell,
    brief_markdown,
    credits_line,
    meets_budget_anew,
    spares_line,
    total_line,
    unmet_to_tell,
)
from tools.export.brief_day import day_markdown, stop_line
from tools.export.markdown import escape
from tools.export.told.budget import Budget, Cost, renumbered
from tools.export.told.day import is_called, is_named, is_whole, untold
from tools.export.told.lines import Line, Passage, passages_of
from tools.export.told.slots import Slots
from tools.export.wording import sentences
from tools.language.script import HAN
from tools.language.words import say
from tools.planning.narrate.prose import borne_out, first_sentence, in_script, misplaces, owns_up
from tools.planning.revise.changes import changed_days
from tools.settings import current_settings

_LONGEST_REPLY = 12_000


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
    """The numbers of all the days, or of those that changed and are not over."""
    now = current_settings().now()
    days = plan.itinerary
    if previous:
        days = tuple(day for day in changed_days(previous, plan) if day.date >= now.astimezone(day.city.zone).date())
    return [(day.date - plan.request.start_date).days + 1 for day in days]


def with_allowance_of(previous: Itinerary | None, plan: Itinerary) -> Itinerary:
    """A change keeps the first budget's allowances, so that its totals can be compared with that one."""
    if previous and previous.total.currency == plan.total.currency:
        return plan.model_copy(update={"allowance": previous.allowance})
    return plan


@dataclass(frozen=True)
class Told:
    """A reply, and the plan with the allowance that its sums include."""

    markdown: str
    plan: Itinerary


def tell(
    plan: Itinerary, previous: Itinerary | None, reply: str, costs: Sequence[Cost] = (), draft: Itinerary | None = None
) -> Told:
    """A reply that tells of none of a new trip's days only opens our own.

    Its numbers refer to the `draft`, where the model has since corrected that into the plan.
    """
    draft = draft or plan
    passages, plan = _read(reply, plan), with_allowance_of(previous, plan)
    if not passages or not (previous or any(passage.days for passage in passages)):
        opening = Slots(plan, None, ()).filled(borne_out(passages[0].text, plan)) if passages else ""
        return Told(brief_markdown(plan, previous, opening), plan)
    named = [one.model_copy(update={"what": what}) for one in costs if (what := borne_out(one.what, plan))]
    budget = None if previous else Budget(plan, renumbered(named, draft, plan))
    if budget:
        plan = plan.model_copy(update={"allowance": budget.total - plan.total.amount})
    sound = list(_sound(passages, plan))
    slots = Slots(plan, budget, sound)
    said = {text for number, text in enumerate(must_be_said(draft, previous), 1) if number in slots.said}
    unsaid = [text for text in must_be_said(plan, previous) if text not in said]
    blocks = list(_blocks(sound, days_to_tell(plan, previous), slots))
    blocks.insert(1, escape(sentences(unsaid, plan.language)))
    blocks += _closing(plan, previous, _text(sound), slots)
    return Told(re.sub(r"\n{3,}", "\n\n", "\n\n".join(blocks)).strip() + "\n", plan)


def _read(reply: str, plan: Itinerary) -> list[Passage]:
    if plan.language != "en" and not HAN.search(reply):
        return []
    now = current_settings().now()
    today = next((day.date for day in plan.itinerary if day.date == now.astimezone(day.city.zone).date()), None)
    passages = passages_of(in_script(reply[:_LONGEST_REPLY], plan), plan.request.dates, today)
    # The day after the last, on which a night flight lands, is no day of the plan's.
    last, after = plan.itinerary[-1], len(plan.itinerary) + 1
    lands_after = any(stop.passage and stop.end.date() > last.date for stop in last.activities)
    return [Passage(one.lines) if lands_after and list(one.days) == [after] else one for one in passages]


def _sound(passages: Sequence[Passage], plan: Itinerary) -> Iterator[Passage]:
    """A day's words stand or fall together. Of other words, each sentence does."""
    besides = _text([passage for passage in passages if not passage.days])
    for passage in passages:
        if passage.days:
            said = " ".join(other.unlabelled for other in passages if set(other.days) & set(passage.days))
            if _is_true_to(plan, passage, said, besides):
                yield passage
            continue
        line = passage.lines[0]
        kept = line.reworded(lambda text: borne_out(text, plan, float(plan.allowance)))
        # The rest of a list's item makes no sense without its first sentence.
        is_orphaned = line.is_item and not kept.text.startswith(first_sentence(line.text))
        if (any(kept.cells) and not is_orphaned) or not line.cells:
            yield Passage([kept])


def _is_true_to(plan: Itinerary, passage: Passage, said: str, besides: str) -> bool:
    days, now = plan.itinerary, current_settings().now()
    if passage.days[0] < 1 or passage.days[-1] > len(days) or misplaces(passage.text, plan, passage.days):
        return False
    return all(is_whole(days[number - 1], said, besides, now) for number in passage.days)


def _blocks(passages: Sequence[Passage], due: Sequence[int], slots: Slots) -> Iterator[str]:
    """The paragraphs, lists and tables, with our own lines for the days and stops that they lack.

    Those stand in their place, or below a table, which they would break.
    """
    plan, now, said = slots.plan, current_settings().now(), _text(passages)
    missing = _missing_days(passages, due)
    lines: list[str] = []
    owed: list[str] = []
    in_table = False
    for index, passage in enumerate([*passages, Passage([Line()])]):
        owed += [day_markdown(plan, plan.itinerary[number - 1], now) for number in missing.get(index, ())]
        was_in_table, in_table = in_table, passage.lines[0].is_row
        if not passage.text or in_table != was_in_table or (owed and not in_table):
            ended = [] if in_table else owed
            yield from filter(None, ("\n".join(lines), *ended))
            lines, owed = [], owed[len(ended) :]
        if passage.text:
            lines += [text for line in passage.lines for text in slots.markdown(line)]
        stops = (stop for number in passage.days for stop in untold(plan.itinerary[number - 1], said, now))
        (owed if in_table else lines).extend(stop_line(stop, plan) for stop in stops)


def _missing_days(passages: Sequence[Passage], due: Sequence[int]) -> dict[int, list[int]]:
    """The days that are due and not told, by the index of the passage before which each belongs."""
    told = [(index, passage.days) for index, passage in enumerate(passages) if passage.days]
    end = told[-1][0] + 1 if told else min(1, len(passages))
    missing: dict[int, list[int]] = {}
    for number in due:
        if not any(number in days for _, days in told):
            missing.setdefault(next((index for index, days in told if days[0] > number), end), []).append(number)
    return missing


def _closing(plan: Itinerary, previous: Itinerary | None, said: str, slots: Slots) -> Iterator[str]:
    cities = plan.route
    yield beds_markdown((beds for beds in beds_to_word(plan, previous) if not is_named(beds[0], said, cities)), plan)
    unnamed = tuple(name for name in plan.spares if not is_called(name, said, cities))
    yield spares_line(plan.model_copy(update={"spares": unnamed}), previous)
    # A model cannot know that its allowances have passed the budget.
    is_over = plan.request.budget and plan.total.amount <= plan.request.budget.amount < as_told(plan).amount
    is_due = meets_budget_anew(plan, previous) if previous else True
    gives_total = is_due and (is_over or not slots.has_sum)
    yield _losses(plan, previous, said, has_total=bool(gives_total or slots.has_sum)) if previous else ""
    yield total_line(plan) if gives_total else ""
    if not owns_up(said):
        yield f"*{say('brief.caveat_change' if previous else 'brief.caveat_model', plan.language)}*"
    yield credits_line(plan, previous)


def _losses(plan: Itinerary, previous: Itinerary, said: str, *, has_total: bool) -> str:
    """What a model's account of a change may pass over: the sights that went, and the new total."""
    kept = {key for day in plan.itinerary for stop in day.activities for key in (stop.name, stop.place_id) if key}
    visits = (stop for day in previous.itinerary for stop in day.activities if stop.kind == "visit")
    dropped = (stop for stop in visits if kept.isdisjoint((stop.name, stop.place_id)))
    gone = [stop.name for stop in dropped if not is_named(stop, said, previous.route)]
    lines = [say("revise.dropped", plan.language, places=gone)] if gone else []
    if plan.total != previous.total and not has_total:
        lines.append(say("revise.total", plan.language, was=as_told(previous), now=as_told(plan)))
    return escape(sentences(lines, plan.language))


def _text(passages: Sequence[Passage]) -> str:
    return " ".join(passage.text for passage in passages)
