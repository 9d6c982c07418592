"""What no reader understood, in the traveller's own words."""

import re

from tools.language.spans import Span, blanked
from trip_agent.rules.reading.message import CLAIMED, Message

_RUN = re.compile(f"[^{CLAIMED}]+")
_CONTENT = re.compile(r"[^\W_](?:[^\0]*[^\W_])?")
_MOST_QUOTES = 12
_NEAR = 4


def unread(message: Message) -> tuple[str, ...]:
    """Each stretch that was not claimed and is more than filler."""
    content = _content(message, message.whole)
    spans = [*message.disregarded, *(span for one in message.clauses() for span in _quotes(message, content, one))]
    quotes = tuple(dict.fromkeys(map(message.quote, spans)))
    return quotes if len(quotes) <= _MOST_QUOTES else (*quotes[: _MOST_QUOTES - 1], f"{quotes[-1]}…")


def unread_words(message: Message, within: Span) -> str:
    """The words of a span that were not claimed and are more than filler. A lone letter seldom says enough."""
    words = " ".join(re.findall(r"[^\W_]+", _content(message, within)))
    return words if len(words) > 1 or words.isdecimal() or message.says("negator", "relation", within=within) else ""


def has_unread(message: Message, within: Span) -> bool:
    """Whether any of the span is unread, if only a letter that would be quoted back."""
    content = " " * within.start + _content(message, within)
    return bool(unread_words(message, within) or _quotes(message, content, within))


def _content(message: Message, within: Span) -> str:
    fillers = (Span(hit.start - within.start, hit.end - within.start) for hit in message.find("filler", within))
    return blanked(message.rest[within.start : within.end], fillers, " ")


def _quotes(message: Message, content: str, clause: Span) -> list[Span]:
    negators = {hit.end for hit in message.find("negator", clause)}
    spans = []
    for run in _RUN.finditer(message.rest, clause.start, clause.end):
        words, whole = _CONTENT.search(content, *run.span()), _CONTENT.search(message.rest, *run.span())
        if not words or not whole:
            continue
        # A "not" that nobody read may reverse what was read beside it, so the traveller sees the whole clause.
        is_near = run.end() < clause.end and any(run.end() - _NEAR <= end <= words.end() for end in negators)
        if is_near or words.end() in negators:
            return [clause]
        opens, closes = run.start() == clause.start, run.end() == clause.end
        if len(words[0]) > 1 or words[0].isdecimal() or (len(whole[0]) > 2 and not words[0].isascii()):
            # Filler makes a quotation readable, except where it only led up to words that were read.
            words = words if len(words[0]) > 1 or words[0].isascii() else whole
            spans.append(Span((whole if opens and closes else words).start(), (whole if closes else words).end()))
    return spans
