"""Parts a message that both asks for a trip or a change and has questions of its own."""

from datetime import date
from functools import lru_cache
from typing import NamedTuple

from tools.domain.itinerary import Itinerary
from tools.language.spans import Span, longest
from trip_agent.answering.steps import CALCULATOR
from trip_agent.rules.questions.asks import Ask, find_pieces, is_reckoning
from trip_agent.rules.questions.errands import find_errands
from trip_agent.rules.questions.sums import EARLIER, read_sum
from trip_agent.rules.reading.mentions import places_in, role_of, take_known_places
from trip_agent.rules.reading.message import Message
from trip_agent.rules.reading.vocabulary import facts

# Characters before a question in which "by the way," may stand.
_LEAD = 16


class Parts(NamedTuple):
    """The traveller's words for the planner, and those for the other tools."""

    request: str
    questions: str


def part_questions(text: str, today: date, plan: Itinerary | None = None) -> Parts:
    """The message without its side questions, and the questions. With none, the request is the message unchanged."""
    errands = tuple(Span(one.start, one.end) for one in find_errands(text, today, "en", plan))
    return _parts(text, errands, has_plan=plan is not None)


@lru_cache(maxsize=4)
def _parts(text: str, errands: tuple[Span, ...], *, has_plan: bool) -> Parts:
    message = Message(text)
    message.claim(*errands)
    spans: list[Span] = []
    last: Ask | None = None
    # With no trip in sight, figures before a sum can only be part of it.
    is_tripless = not has_plan and not places_in(text, ())
    figures: Span | None = None
    for piece in find_pieces(message, facts("tool_words")):
        words = message.part(piece)
        if last and _carries_on(words, piece, last):
            spans[-1] = Span(spans[-1].start, piece.end)
        elif last := piece if _is_question(message, words, piece) else None:
            spans.append(Span(figures.start, piece.end) if figures and CALCULATOR in dict(piece.triggers) else piece)
            figures = None
        elif is_tripless and words.says("figure"):
            figures = figures or piece
    if not (spans := longest([*spans, *errands])):
        return Parts(text, "")
    request = message.original
    for span in reversed(spans):
        while lead := message.before("ask_break", span) or message.before("ask_and", span):
            span = Span(lead.start, span.end)
        request = f"{request[: span.start]};{request[span.end :]}"
    return Parts(request.strip("; "), "\n".join(map(message.said, spans)))


def _is_question(message: Message, words: Message, piece: Ask) -> bool:
    if not piece.triggers or words.find("plan_request"):
        return False
    tool, outright = piece.triggers[0]
    if is_reckoning(piece) or not outright:
        return outright or (words.says("ask_sum_lead") and (len(words.find("currency")) > 1 or bool(read_sum(words))))
    if tool in facts("wish_tools"):
        # "Find a cheap hotel" and "find flights from Leeds" are wishes too; a search elsewhere is not.
        places = [one for one in take_known_places(words) if one.kind == "city" and role_of(words, one) != "origin"]
        others = {one.city for one in places_in(message.original) if not piece.holds(one)}
        is_apart = words.text.endswith("?") or message.find("ask_aside", Span(max(0, piece.start - _LEAD), piece.start))
        return bool(is_apart) and any(one.city not in others for one in places)
    return bool(words.text.endswith("?") or words.find("ask_opening"))


def _carries_on(words: Message, piece: Ask, last: Ask) -> bool:
    """Whether the piece is a further step of the question, or the "and Rome" of "the time in Paris and Rome"."""
    if piece.sentence != last.sentence and not piece.then:
        return False
    if is_reckoning(piece):
        return is_reckoning(last) or EARLIER in (read_sum(words, follows=True) or ())
    take_known_places(words)
    words.sweep("currency", "ask_padding")
    return words.is_spent()
