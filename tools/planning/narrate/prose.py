"""A language model's words about a plan. They may draw on what it knows, but may not contradict the plan."""

import re
from collections.abc import Iterator, Sequence
from datetime import time
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import Field

from tools.domain.base import Model
from tools.domain.itinerary import Activity, Itinerary
from tools.language.datafile import read_yaml
from tools.language.script import HAN, detect_language, fold, simplified, traditional

_SENTENCE = re.compile(r".+?(?:[.!?](?:\*\*)?(?=\s|$)|[。！？](?:\*\*)?|$)", re.DOTALL)
_CLAUSE = re.compile(r"[,;.，；。、]|\bthen\b")
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?! ?[ap]\.?m)")
_TITLE, _LINE, _PARAGRAPH = 80, 400, 700
_MOST_TIPS, _MOST_COSTS, _MOST_SECTIONS, _MOST_COLUMNS = 6, 9, 3, 3
# "Be there at 08:30" is sound advice for a visit at 09:00.
_LEEWAY_MINUTES = 75
_ROUNDING, _SMALLEST_TOTAL = 0.06, 0.15
_SHORTEST_NAME, _NEVER_MORNING = 3, 10


class Line(Model):
    """A model's wording of one line of a day."""

    at: Annotated[str, Field(description="HH:MM, as in the draft; omit where the hour does not matter")] = ""
    words: str


class DayWords(Model):
    """A day's title, the day as a row of a table or as timed lines, and a word on it as a whole."""

    day: int
    title: str = ""
    cells: Annotated[tuple[str, ...], Field(description="One for each column")] = ()
    lines: tuple[Line, ...] = ()
    note: str = ""


class Cost(Model):
    """A row of the budget: some of the plan's costs under a model's name, and what it reckons that they leave out."""

    what: str
    items: Annotated[tuple[int, ...], Field(description="The numbers of the draft's costs that it holds")] = ()
    extra: Annotated[float, Field(ge=-(10**12), le=10**12, description="To add or take off, for the whole party")] = 0


class Section(Model):
    """Advice under a heading of a model's own."""

    heading: str
    points: tuple[str, ...]


class Words(Model):
    """All that a model adds to a reply. Its text is plain, but for **bold**."""

    opening: str = ""
    title: str = ""
    beds: tuple[str, ...] = ()
    """One for each bed that the reply lists, in order."""
    columns: tuple[str, ...] = ()
    """Of the table of days, after the date's."""
    days: tuple[DayWords, ...] = ()
    ways_round: tuple[str, ...] = ()
    """One for each unmet wish that the reply tells of, in order."""
    costs: tuple[Cost, ...] = ()
    budget_note: str = ""
    sections: tuple[Section, ...] = ()
    tips: tuple[str, ...] = ()
    question: str = ""

    @property
    def tells_the_days(self) -> bool:
        """Whether the model worded the days, and so took on the plan's notes too."""
        return any(day.lines or day.cells for day in self.days)


def borne_out(words: Words, plan: Itinerary) -> Words:
    """The words in the plan's script, without the sentences that contradict it."""

    costs, sections = words.costs[:_MOST_COSTS], words.sections[:_MOST_SECTIONS]
    totals = _totals(plan, sum(one.extra for one in costs))

    def in_script(text: str) -> str:
        text = " ".join(text.split())
        if plan.language != "en" and detect_language(text, plan.language) != plan.language:
            return traditional(text) if plan.language == "zh-Hant" else simplified(text)
        return text

    def kept(text: str, longest: int = _PARAGRAPH, day: int | None = None) -> str:
        whole = ""
        for sentence in _SENTENCE.findall(in_script(text)):
            is_sound = not any(_contradictions(simplified(sentence.replace("*", "")), plan, day, totals))
            if len(whole + sentence) <= longest and is_sound:
                whole += sentence
        return whole.strip()

    def heading(text: str, day: int | None = None) -> str:
        return kept(_patterns()["day_label"].sub("", text.replace("*", "")), _TITLE, day)

    def listed(texts: Sequence[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(kept, texts)))[:_MOST_TIPS]

    def of_day(day: DayWords) -> DayWords:
        """A day's words stand or fall together, since half of them would mislead."""
        cells = tuple(in_script(cell) for cell in day.cells)
        lines = tuple(Line(at=line.at, words=in_script(line.words)) for line in day.lines)
        texts = [*cells, *(f"{line.at} {line.words}" for line in lines)]
        if any(len(text) > _PARAGRAPH or _misplaces(simplified(text), plan, day.day) for text in texts):
            cells, lines = (), ()
        title, note = heading(day.title, day.day), kept(day.note, _LINE)
        return DayWords(day=day.day, title=title, cells=cells, lines=lines, note=note)

    days = [of_day(day) for day in words.days if 1 <= day.day <= len(plan.itinerary)]
    opening = kept(words.opening)
    return Words(
        opening=opening if plan.language == "en" or HAN.search(opening) else "",
        title=heading(words.title),
        beds=tuple(kept(bed, _LINE) for bed in words.beds),
        columns=tuple(map(heading, words.columns[:_MOST_COLUMNS])),
        days=tuple(days),
        ways_round=tuple(map(kept, words.ways_round)),
        costs=tuple(one.model_copy(update={"what": what}) for one in costs if (what := heading(one.what))),
        budget_note=kept(words.budget_note),
        sections=tuple(Section(heading=heading(one.heading), points=listed(one.points)) for one in sections),
        tips=listed(words.tips),
        question=kept(words.question),
    )


def with_words(plan: Itinerary, words: Words) -> Itinerary:
    """The plan under the model's titles, where it gave any."""
    titles = {day.day: day.title for day in words.days if day.title}
    days = [day.model_copy(update={"title": titles.get(n, day.title)}) for n, day in enumerate(plan.itinerary, 1)]
    return plan.model_copy(update={"title": words.title or plan.title, "itinerary": tuple(days)})


def _contradictions(sentence: str, plan: Itinerary, day: int | None, totals: Sequence[float]) -> Iterator[str]:
    """Each way in which the sentence is at odds with the plan. `day` is the one that it is written under."""
    patterns = _patterns()
    if patterns["link"].search(sentence):
        yield "link"
    sums = [float((sign or word).replace(",", "")) for sign, word in patterns["money"].findall(sentence)]
    names_total = patterns["total"].search(sentence) and not patterns["besides"].search(sentence)
    if len(sums) == 1 and names_total and _is_another_total(sums[0], totals):
        yield "total"
    if patterns["aside"].search(sentence):
        return
    folded = fold(sentence)
    named = [
        (number, stop)
        for number, one in enumerate(plan.itinerary, 1)
        for stop in one.activities
        if stop.kind in ("visit", "meal") and len(name := fold(stop.name)) >= _SHORTEST_NAME and name in folded
    ]
    days = {_number(latin or chinese) for latin, chinese in patterns["day"].findall(sentence)}
    days = days or ({day} if day else set())
    if days and named and not any(number in days for number, _ in named):
        yield "day"
    if (
        days
        and not named
        and any(len(name := fold(sight)) >= _SHORTEST_NAME and name in folded for sight in plan.left_out)
    ):
        yield "left out"
    clocks = _clocks(sentence)
    if clocks and named and not any(_is_during(clock, stop) for clock in clocks for _, stop in named):
        yield "time"


def _misplaces(text: str, plan: Itinerary, number: int) -> bool:
    """Whether a day's words put a stop at another hour, claim another day's wish, or hold a link."""
    patterns, today = _patterns(), plan.itinerary[number - 1].activities
    others = [stop for day in plan.itinerary for stop in day.activities if stop.wishes and stop.kind == "visit"]
    claimed = {fold(bold) for bold in text.split("**")[1::2]} - {fold(stop.name) for stop in today}
    for clause in (one for one in _CLAUSE.split(text) if not patterns["aside"].search(one)):
        said, clocks = fold(clause), _clocks(clause)
        named = [stop for stop in today if stop.kind in ("visit", "meal") and fold(stop.name) in said]
        # A clause may name one stop in full, and give the hour of the next by a nickname.
        is_anothers = patterns["and"].search(clause) and any(stop.start.time() in clocks for stop in today)
        is_no_claim = is_anothers or patterns["setting_off"].search(clause)
        if clocks and named and not (is_no_claim or any(_is_during(one, stop) for one in clocks for stop in named)):
            return True
        if not named and any(fold(stop.name) in claimed and fold(stop.name) in said for stop in others):
            return True
    return bool(patterns["link"].search(text))


def _clocks(text: str) -> list[time]:
    """The times that the words may mean. People also say "2:30" of the afternoon."""
    clocks = [time(int(hour), int(minute)) for hour, minute in _CLOCK.findall(text)]
    return [*clocks, *(clock.replace(hour=clock.hour + 12) for clock in clocks if clock.hour < _NEVER_MORNING)]


def _number(digits: str) -> int:
    if digits.isdigit():
        return int(digits)
    # Importing it takes longer than a day's scheduling.
    from cn2an import cn2an

    return int(cn2an(digits, "smart"))


def _totals(plan: Itinerary, extras: float) -> list[float]:
    """The trip's cost with the extras and without, first; then each person's share, the budget and what is left."""
    wholes = [float(plan.total.amount), float(plan.total.amount) + extras]
    if budget := plan.request.budget:
        wholes += [float(budget.amount), *(abs(float(budget.amount) - whole) for whole in wholes)]
    return [*wholes, *(whole / plan.request.travellers for whole in wholes)]


def _is_another_total(amount: float, totals: Sequence[float]) -> bool:
    """Whether a sum that is called a total is none of the plan's. A small one is the total of something else."""
    is_ours = any(abs(amount - ours) <= _ROUNDING * ours for ours in totals)
    return not is_ours and amount >= _SMALLEST_TOTAL * totals[0]


def _is_during(clock: time, stop: Activity) -> bool:
    minute, start = clock.hour * 60 + clock.minute, stop.start.hour * 60 + stop.start.minute
    length = (stop.end - stop.start).total_seconds() / 60
    return start - stop.travel_minutes - _LEEWAY_MINUTES <= minute <= start + length + _LEEWAY_MINUTES


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    written = read_yaml(Path(__file__).with_name("prose.yaml"))
    return {name: re.compile(pattern, 0 if name == "money" else re.IGNORECASE) for name, pattern in written.items()}
