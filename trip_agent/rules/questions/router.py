"""Decides the next calls for a message's side questions, and when all are made, the reply."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tools.domain.itinerary import Itinerary
from tools.domain.text import Language, Text
from tools.language.words import phrase
from trip_agent.rules.questions.answers import reply
from trip_agent.rules.questions.arguments import Filling, Missing
from trip_agent.rules.questions.asks import Ask, find_asks, is_reckoning, trigger_words
from trip_agent.rules.questions.clues import Clues
from trip_agent.rules.questions.errands import find_errands
from trip_agent.rules.questions.steps import CALCULATOR, CONVERTER, IDEAS, Call, Done, Step, Tools, figure_of, progress
from trip_agent.rules.questions.syntax import find_written_calls
from trip_agent.rules.reading import read_wishes, wants_trip
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.intent import describes_trip
from trip_agent.rules.reading.mentions import take_known_places
from trip_agent.rules.reading.message import Message

MOST_QUESTIONS = 10
# No side question is longer; past this, the words are a request for a trip or a pasted text.
LONGEST_QUESTION = 600
_LONGEST_QUOTE = 80


def next_step(
    message: str,
    tools: Tools,
    done: Sequence[Done],
    today: datetime.date,
    language: Language,
    plan: Itinerary | None = None,
    previous: str | None = None,
) -> list[Call] | str | None:
    """The calls to make now, together; or the reply, once `done` holds them all; or None if no side question is asked.

    It keeps no state: the same message is read again each time, and `done` says how far the work has come.
    A city or a date that the question leaves out comes from `plan`, and "that" is the figure that `previous` asked for.
    """
    earlier = _figure_meant(message, previous, tools, today, plan)
    items = _read(message, tools, today, language, plan, earlier)
    if not items:
        return None
    calls: list[Call] = []
    for item in items:
        outcome = progress(item, done) if isinstance(item, Step) else None
        for call in outcome if isinstance(outcome, list) else ():
            calls += [] if call in calls else [call]
    return calls or reply(items, tools, done, language)


def is_side_question(message: str, tools: Tools, today: datetime.date, plan: Itinerary | None = None) -> bool:
    """Whether the message only asks what the tools answer, though it names a city and a date as a request would."""
    words = Message(message)
    if any(one.end - one.start > len(message) / 2 for one in find_errands(message, today, "en", plan)):
        return True
    if trigger_words(words, IDEAS) and _leaves_the_city_open(message, today):
        return True
    if IDEAS in (hit.meaning for hit in words.find("tool_words")) and not plan:
        return False
    if words.find("plan_request") or (words.find("trip_word") and words.find("plan_word")):
        return False
    if _asks_for_a_trip(message, today):
        return False
    return any(isinstance(i, Step) for i in _read(message, tools, today, "en")) and not describes_trip(message, today)


def _leaves_the_city_open(text: str, today: datetime.date) -> bool:
    """Whether it names no destination, or only a region in which nothing is asked to be planned."""
    message, wishes = Message(text), read_wishes(text, today, "en")
    regions = {one.name for one in take_known_places(Message(text)) if one.kind == "region"}
    return not wishes.destinations or (regions >= {*wishes.destinations} and not message.says("plan_request"))


def _figure_meant(
    text: str, previous: str | None, tools: Tools, today: datetime.date, plan: Itinerary | None
) -> Step | None:
    """What "that in dollars" is about: the last figure asked for, or else the trip's total."""
    message = Message(text)
    if not (message.says("ask_earlier") or (len(message.find("currency")) == 1 and not message.says("figure"))):
        return None
    items = _read(previous, tools, today, "en", plan) if previous else []
    steps = [Step("get_trip_costs", {})] if plan and message.says("currency") else []
    return next((one for one in reversed([*steps, *items]) if isinstance(one, Step) and figure_of(one)), None)


def _read(
    text: str,
    tools: Tools,
    today: datetime.date,
    language: Language,
    plan: Itinerary | None = None,
    earlier: Step | None = None,
) -> list[Step | Text]:
    """What to answer, in the order asked: calls, and sentences that need none."""
    message = Message(text)
    errands = (one for one in find_errands(text, today, language, plan) if getattr(one.step, "name", "") in tools)
    written = find_written_calls(text, tools) or list(errands)
    message.claim(*written)
    asks = [ask for ask in find_asks(message, tools, MOST_QUESTIONS) if ask.end - ask.start <= LONGEST_QUESTION]
    placed: list[tuple[int, list[Step | Text]]] = [(call.start, [call.step]) for call in written]
    unanswerable: list[tuple[int, list[Step | Text]]] = []
    previous = 0
    for index, ask in enumerate(asks):
        for call in written:
            if previous <= call.start < ask.start and isinstance(call.step, Step) and figure_of(call.step):
                earlier = call.step
        previous = ask.start
        items = _answer(message, ask, asks, tools, earlier, today, language, plan)
        # The words that lead up to a written call ("please calculate") ask nothing more.
        if written and not ask.then and not any(isinstance(item, Step) for item in items):
            continue
        if items:
            placed.append((ask.start, items))
            last = items[-1]
            earlier = (last if figure_of(last) else earlier) if isinstance(last, Step) else None
        elif Message(message.said(ask)).find("ask_other") or (placed and (ask.then or is_reckoning(ask))):
            earlier = None
            unanswerable.append((ask.start, [phrase("answer.cannot", words=_quote(message, ask))]))
        elif ask is not asks[-1] and CALCULATOR in dict(asks[index + 1].triggers) and message.find("figure", ask):
            # Figures that answered nothing belong to the sum that follows, which must not be worked without them.
            asks[index + 1] = replace(asks[index + 1], start=ask.start)
    ordered = sorted([*placed, *unanswerable], key=lambda pair: pair[0]) if placed else []
    excess: list[Step | Text] = [phrase("answer.too_many", limit=MOST_QUESTIONS)] * (len(ordered) > MOST_QUESTIONS)
    return [item for _, items in ordered[:MOST_QUESTIONS] for item in items] + excess


def _answer(
    message: Message,
    ask: Ask,
    asks: list[Ask],
    tools: Tools,
    earlier: Step | None,
    today: datetime.date,
    language: Language,
    plan: Itinerary | None,
) -> list[Step | Text]:
    """The calls of the first tool whose arguments are all there; failing that, what the first one asked for lacks."""
    place = asks.index(ask)
    nearest = [other for other in (*reversed(asks[:place]), *asks[place + 1 :]) if other.triggers]
    neighbours = [Clues(message.said(other), other.triggers[0][0], today, language) for other in nearest]
    paired = ask.paired or any(other.paired for other in asks[place + 1 : place + 2])
    shares_city = paired or bool(message.find("ask_there", ask))
    lacking: list[Step | Text] = []
    # After a sum, "the total" is that sum's and not the trip's.
    refers = earlier and message.find("ask_earlier", ask)
    for name, outright in sorted(ask.triggers, key=lambda one: not (refers and one[0] in (CONVERTER, CALCULATOR))):
        # A request for a trip mentions hotels and trains without asking about them.
        if not outright and name not in (CALCULATOR, IDEAS) and _asks_for_a_trip(message.original, today):
            continue
        if not outright and name == IDEAS and (plan or not _leaves_the_city_open(message.original, today)):
            continue
        clues = Clues(message.said(ask), name, today, language)
        steps = Filling(name, tools, clues, outright, neighbours, shares_city, earlier, plan).steps()
        if isinstance(steps, list):
            if outright or not lacking:
                return list(steps)
        elif outright and not lacking:
            lacking = [
                phrase("answer.need", words=_quote(message, ask), what=steps.what)
                if isinstance(steps, Missing)
                else steps
            ]
    return lacking


@lru_cache(maxsize=4)
def _asks_for_a_trip(text: str, today: datetime.date) -> bool:
    message = Message(text)
    message.claim(*find_dates(message, today), *message.find("currency"))
    is_sum = message.says("ask_operator") and not read_wishes(text, today, "en").destinations
    return message.says("length") and not is_sum and wants_trip(text, today)


def _quote(message: Message, ask: Ask) -> str:
    return message.said(ask)[:_LONGEST_QUOTE]
