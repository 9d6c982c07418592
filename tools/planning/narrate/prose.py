"""A language model's words about a plan. They may draw on what it knows, but may not contradict the plan."""

import re
from collections.abc import Iterator, Sequence
from datetime import time
from functools import cache
from pathlib import Path

from tools.domain.itinerary import Activity, Itinerary
from tools.language.datafile import read_yaml
from tools.language.script import detect_language, fold, simplified, traditional

_SENTENCE = re.compile(r".+?(?:[.!?](?:\*\*)?(?=\s|$)|[。！？](?:\*\*)?|$)", re.DOTALL)
_CLAUSE = re.compile(r"[,;.，；。、]|\bthen\b")
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?! ?[ap]\.?m)")
# "Be there at 08:30" is sound advice for a visit at 09:00.
_LEEWAY_MINUTES = 75
_ROUNDING, _SMALLEST_TOTAL = 0.06, 0.15
_SHORTEST_NAME, _NEVER_MORNING = 3, 10


def in_script(text: str, plan: Itinerary) -> str:
    """Chinese in the script that the traveller writes."""
    if plan.language != "en" and detect_language(text, plan.language) != plan.language:
        return traditional(text) if plan.language == "zh-Hant" else simplified(text)
    return text


def borne_out(text: str, plan: Itinerary, allowance: float = 0) -> str:
    """The text without the sentences that contradict the plan, whose total may be told with an allowance."""
    totals = _totals(plan, allowance)
    sentences = _SENTENCE.findall(text)
    sound = (one for one in sentences if not any(_contradictions(simplified(one.replace("*", "")), plan, totals)))
    return "".join(sound).strip()


def first_sentence(text: str) -> str:
    """As `borne_out` divides it."""
    return "".join(_SENTENCE.findall(text)[:1])


def owns_up(text: str) -> bool:
    """Whether the words say that what they tell is unverified."""
    return bool(_patterns()["unverified"].search(simplified(text)))


def _contradictions(sentence: str, plan: Itinerary, totals: Sequence[float]) -> Iterator[str]:
    """Each way in which the sentence is at odds with the plan."""
    patterns = _patterns()
    if _has_link(sentence):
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
    days = {day_number(latin or chinese) for latin, chinese in patterns["day"].findall(sentence)}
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


def misplaces(text: str, plan: Itinerary, days: Sequence[int]) -> bool:
    """Whether the words for these days put a stop at another hour, claim another day's wish, or hold a link."""
    patterns, text = _patterns(), simplified(text)
    today = [stop for number in days for stop in plan.itinerary[number - 1].activities]
    others = [stop for day in plan.itinerary for stop in day.activities if stop.wishes and stop.kind == "visit"]
    claimed = {fold(bold) for bold in text.split("**")[1::2]} - {fold(stop.name) for stop in today}
    for clause in (one for one in _CLAUSE.split(text) if not patterns["aside"].search(one)):
        said, clocks = fold(clause), _clocks(clause)
        named = [stop for stop in today if stop.kind in ("visit", "meal") and fold(_place_of(stop)) in said]
        # A clause may name one stop in full, and give the hour of the next by a nickname.
        is_anothers = patterns["and"].search(clause) and any(stop.start.time() in clocks for stop in today)
        is_no_claim = is_anothers or patterns["setting_off"].search(clause)
        if clocks and named and not (is_no_claim or any(_is_during(one, stop) for one in clocks for stop in named)):
            return True
        if not named and any(fold(stop.name) in claimed and fold(stop.name) in said for stop in others):
            return True
    return _has_link(text)


def _place_of(stop: Activity) -> str:
    """Its name without the label that may stand before it."""
    return stop.name.rpartition(" · ")[2]


def _has_link(text: str) -> bool:
    """Stars and slots may vanish later, and join what they part."""
    return bool(_patterns()["link"].search(re.sub(r"\*| ?\{[^}]*\}", "", text)))


def _clocks(text: str) -> list[time]:
    """The times that the words may mean. People also say "2:30" of the afternoon."""
    clocks = [time(int(hour), int(minute)) for hour, minute in _CLOCK.findall(text)]
    return [*clocks, *(clock.replace(hour=clock.hour + 12) for clock in clocks if clock.hour < _NEVER_MORNING)]


def day_number(digits: str) -> int:
    """From figures, or from Chinese numerals."""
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
