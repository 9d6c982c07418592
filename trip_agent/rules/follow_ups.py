"""Messages that mean something only after the last one: "yes", "thanks", "and in Rome?", "per person?"."""

from dataclasses import replace

from tools.language.spans import Span
from tools.language.words import say
from trip_agent.answering.topics import chat
from trip_agent.rules.questions.errands import find_errands
from trip_agent.rules.reading import wants_trip
from trip_agent.rules.reading.mentions import places_in, take_known_places, visited
from trip_agent.rules.reading.message import Message
from trip_agent.rules.reading.vocabulary import facts
from trip_agent.rules.situation import Situation

_KINDS = ("city", "trip_day", "date", "currency", "per_person")
_LONGEST = 60


def before(situation: Situation) -> Situation | None:
    """The situation of the last message, as far as it can be told. Only a turn that changed nothing is read again."""
    if not situation.earlier:
        return None
    return replace(situation, message=situation.earlier[-1][0], earlier=situation.earlier[:-1], has_attachment=False)


def small_talk(situation: Situation, *, is_last_resort: bool = False) -> str | None:
    """The reply to a message that asks for nothing. As a last resort, other words may stand beside the small talk."""
    message, language = Message(situation.message), situation.language
    if not is_last_resort and len(situation.message) > 2 * _LONGEST:
        return None
    is_refusal = bool(message.take("disagreement"))
    kinds = {hit.meaning for hit in message.take("chat")}
    if message.take("pleasantry") and not (kinds or is_last_resort):
        kinds = {"thanks"}
    is_answer = is_refusal or (not kinds and message.take("agreement"))
    message.take("chat_padding")
    may_ask = take_known_places(message) or (situation.plan and message.says("may_ask")) or message.says("posing")
    if may_ask or not (message.is_spent() or is_last_resort):
        return None
    said = [kind for kind in facts("chat") if kind in kinds]
    return say("reading.nothing_asked", language) if is_answer else chat(said, language, has_plan=bool(situation.plan))


def in_full(situation: Situation) -> str:
    """The message; or if it only gives another city, day or currency, the last question with that put in."""
    text, last = situation.message, before(situation)
    if not last or len(text) > _LONGEST:
        return text
    fragment = Message(text)
    if not (situation.plan or places_in(text)) and fragment.says("topic") and fragment.says("posing"):
        # With no trip, a question is about the place last named.
        places = visited(Message(last.message), places_in(last.message))
        return f"{text} ({places[0].name})" if places else text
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
