"""Wishes that are taken back: "we're not vegan any more", "taxis are fine", 取消步行限制."""

from collections.abc import Iterator

from tools.domain.request import Revision
from tools.language.names import likeness
from tools.language.spans import Span
from trip_agent.rules.reading.context import ChangeMessage
from trip_agent.rules.reading.vocabulary import facts


def read_lifts(message: ChangeMessage) -> Iterator[Revision]:
    """The keys to lift. Only a wish that the trip holds can be meant."""
    for span in message.statements():
        ways = {cue.meaning for cue in message.find("lifting", span)}
        if ways and (keys := tuple(_held(message, span, ways))):
            message.claim(span)
            message.use(*message.named(span))
            yield Revision(lift=keys)


def _held(message: ChangeMessage, span: Span, ways: set[str]) -> Iterator[str]:
    """ "Is fine" lifts only what was ruled out, and "no longer" only what was asked for."""
    held, named = message.plan.request, message.named(span)
    for entry, field in (pair for way in ways for pair in facts("liftable")[way].items()):
        values = getattr(held, field)
        for hit in message.find(entry, span):
            if hit.meaning == entry and values:
                yield field
            elif isinstance(values, tuple) and hit.meaning in values:
                yield f"{field}:{hit.meaning}"
    if ways != {"ended"}:
        yield from (f"skip:{name}" for name in held.skip if any(likeness(one.name, [name]) for one in named))
        words = {hit.meaning for name in ("interest", "walking", "leg_mode") for hit in message.find(name, span)}
        subjects = {word for limit in held.limits for word in (limit.measure, *limit.of.having)}
        yield from (f"limits:{word}" for word in sorted(words & subjects))
    diets = {hit.meaning for hit in message.find("diet", span)}
    yield from (f"party:{one.name}" for one in held.party if diets & set(one.diets) and ways != {"allowed"})
