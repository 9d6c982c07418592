"""Messages that mean something only after the last one: "yes", "thanks", "and in Rome?", "per person?"."""

from dataclasses import replace

from tools.language.spans import Span
from tools.language.words import say
from trip_agent.rules.questions.errands import find_errands
from trip_agent.rules.reading import wants_trip
from trip_agent.rules.reading.mentions import take_known_places
from trip_agent.rules.reading.message import Message
from trip_agent.rules.situation import Situation

_KINDS = ("city", "trip_day", "date", "currency", "per_person")
_LONGEST = 60


def before(situation: Situation) -> Situation | None:
    """The situation of the last message, as far as it can be told. Only a turn that changed nothing is read again."""
    if not situation.earlier:
        return None
    return replace(situation, message=situation.earlier[-1][0], earlier=situation.earlier[:-1], has_attachment=False)


def small_talk(situation: Situation) -> str | None:
    """The reply to a message that asks for nothing."""
    message = Message(situation.message[: 2 * _LONGEST])
    key = "nothing_asked" if message.take("disagreement") else "welcome" if message.take("pleasantry") else None
    key = key or ("nothing_asked" if message.take("agreement") else None)
    message.take("greeting")
    if not key or len(situation.message) > 2 * _LONGEST or not message.is_spent():
        return None
    return say(f"reading.{key}", situation.language)


def is_only_thanks(situation: Situation) -> bool:
    """Whether a message that no reader used is thanks in other words."""
    message = Message(situation.message)
    is_grateful = message.take("signing_off") + message.take("grateful")
    return bool(is_grateful) and not (message.says("may_ask") or take_known_places(message))


def in_full(situation: Situation) -> str:
    """The message; or if it only gives another city, day or currency, the last question with that put in."""
    text, last = situation.message, before(situation)
    if not last or len(text) > _LONGEST:
        return text
    fragment = Message(text)
    if fragment.take("undo") and fragment.is_spent():
        errands = {one.tool for one in find_errands(last.message, last.today, last.language, last.plan)}
        return say("reading.undo_expense", situation.language) if "record_expense" in errands else text
    values = {kind: _take(fragment, kind) for kind in _KINDS}
    fragment.take("follow_on")
    if not (fragment.is_spent() and any(values.values())):
        return text
    if not Message(asked := in_full(last)).says("a_question") or wants_trip(asked, last.today):
        return text
    for kind, spans in ((kind, spans) for kind, spans in values.items() if spans):
        question, words = Message(asked), fragment.said(Span(spans[0].start, spans[-1].end))
        if old := _take(question, kind):
            start = old[-1].start if kind in ("city", "currency") else old[0].start
            asked = f"{question.original[:start]}{words}{question.original[old[-1].end :]}"
        elif kind in ("date", "per_person"):
            asked = f"{asked.rstrip('?？ ')} {words}?"
        else:
            return text
    return asked


def _take(message: Message, kind: str) -> list[Span]:
    spans = list[Span](take_known_places(message) if kind == "city" else message.take(kind))
    while kind == "trip_day" and spans and (more := message.take_after("more_days", spans[-1])):
        spans.append(more)
    return spans
