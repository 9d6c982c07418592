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
from tools.language.names import likeness
from tools.language.script import HAN, detect_language, fold, simplified, traditional

_SENTENCE = re.compile(r".+?(?:[.!?](?=\s|$)|[。！？]|$)", re.DOTALL)
_CLOCK = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?! ?[ap]\.?m)")
_TITLE, _REMARK, _PARAGRAPH = 80, 260, 700
_MOST_TIPS, _MOST_EXTRAS = 6, 8
# "Be there at 08:30" is sound advice for a visit at 09:00.
_LEEWAY_MINUTES = 75
_ROUNDING = 0.06
_SHORTEST_NAME = 3


class Remark(Model):
    """A few words beside one stop."""

    stop: Annotated[str, Field(description="Its name in the draft")]
    words: str


class DayWords(Model):
    """A day's title, and remarks on its stops."""

    day: int
    title: str = ""
    remarks: tuple[Remark, ...] = ()

    def on(self, stops: Sequence[Activity]) -> dict[int, str]:
        """Each remark under the index of the stop that it best names."""

        def fit(remark: Remark, stop: Activity) -> tuple[int, bool]:
            """A name may also occur in that of the free time or the meal near it."""
            named = likeness(remark.stop, [stop.name, stop.name_en]) or int(stop.name in remark.stop)
            return named, bool(stop.place_id)

        placed = {}
        for remark in self.remarks:
            fits = [fit(remark, stop) for stop in stops]
            if any(named for named, _ in fits):
                placed[fits.index(max(fits))] = remark.words
        return placed


class Extra(Model):
    """A cost that the plan does not count, as a model reckons it for the whole party."""

    what: str
    amount: Annotated[float, Field(ge=0, le=10**12)]


class Words(Model):
    """All that a model adds to a reply."""

    opening: str = ""
    title: str = ""
    days: tuple[DayWords, ...] = ()
    ways_round: tuple[str, ...] = ()
    """One for each unmet wish that the reply tells of, in order."""
    tips: tuple[str, ...] = ()
    extras: tuple[Extra, ...] = ()
    question: str = ""


def borne_out(words: Words, plan: Itinerary) -> Words:
    """The words in the plan's script, without the sentences that contradict it."""

    def kept(text: str, longest: int, day: int | None = None) -> str:
        text = " ".join(text.replace("*", "").split())
        if plan.language != "en" and detect_language(text, plan.language) != plan.language:
            text = traditional(text) if plan.language == "zh-Hant" else simplified(text)
        whole = ""
        for sentence in _SENTENCE.findall(text):
            if len(whole + sentence) <= longest and not any(_contradictions(simplified(sentence), plan, day)):
                whole += sentence
        return whole.strip()

    days = [
        DayWords(
            day=day.day,
            title=kept(_patterns()["day_label"].sub("", day.title), _TITLE, day.day),
            remarks=tuple(Remark(stop=one.stop, words=kept(one.words, _REMARK)) for one in day.remarks),
        )
        for day in words.days
        if 1 <= day.day <= len(plan.itinerary)
    ]
    opening = kept(words.opening, _PARAGRAPH)
    return Words(
        opening=opening if plan.language == "en" or HAN.search(opening) else "",
        title=kept(words.title, _TITLE),
        days=tuple(days),
        ways_round=tuple(kept(way, _PARAGRAPH) for way in words.ways_round),
        tips=tuple(filter(None, (kept(tip, _PARAGRAPH) for tip in words.tips)))[:_MOST_TIPS],
        extras=tuple(
            Extra(what=what, amount=one.amount)
            for one in words.extras[:_MOST_EXTRAS]
            if (what := kept(one.what, _TITLE))
        ),
        question=kept(words.question, _PARAGRAPH),
    )


def with_words(plan: Itinerary, words: Words) -> Itinerary:
    """The plan under the model's titles, where it gave any."""
    titles = {day.day: day.title for day in words.days if day.title}
    days = [day.model_copy(update={"title": titles.get(n, day.title)}) for n, day in enumerate(plan.itinerary, 1)]
    return plan.model_copy(update={"title": words.title or plan.title, "itinerary": tuple(days)})


def _contradictions(sentence: str, plan: Itinerary, day: int | None) -> Iterator[str]:
    """Each way in which the sentence is at odds with the plan. `day` is the one that it is written under."""
    patterns = _patterns()
    if patterns["link"].search(sentence):
        yield "link"
    sums = [float((sign or word).replace(",", "")) for sign, word in patterns["money"].findall(sentence)]
    names_total = patterns["total"].search(sentence) and not patterns["besides"].search(sentence)
    if len(sums) == 1 and names_total and not _is_ours(sums[0], plan):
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
    clocks = [time(int(hour), int(minute)) for hour, minute in _CLOCK.findall(sentence)]
    if clocks and named and not any(_is_during(clock, stop) for clock in clocks for _, stop in named):
        yield "time"


def _number(digits: str) -> int:
    if digits.isdigit():
        return int(digits)
    # Importing it takes longer than a day's scheduling.
    from cn2an import cn2an

    return int(cn2an(digits, "smart"))


def _is_ours(amount: float, plan: Itinerary) -> bool:
    """Whether a sum that is called a total is one of the plan's, near enough."""
    sums = [float(money.amount) for money in (plan.total, plan.per_person, plan.request.budget) if money]
    sums += [abs(sums[0] - sums[-1])]
    return any(abs(amount - ours) <= _ROUNDING * ours for ours in sums)


def _is_during(clock: time, stop: Activity) -> bool:
    minute, start = clock.hour * 60 + clock.minute, stop.start.hour * 60 + stop.start.minute
    length = (stop.end - stop.start).total_seconds() / 60
    return start - _LEEWAY_MINUTES <= minute <= start + length + _LEEWAY_MINUTES


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    written = read_yaml(Path(__file__).with_name("prose.yaml"))
    return {name: re.compile(pattern, 0 if name == "money" else re.IGNORECASE) for name, pattern in written.items()}
