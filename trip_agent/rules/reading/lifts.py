"""Wishes that are taken back: "we're not vegan any more", "taxis are fine", 取消步行限制."""

from collections.abc import Iterator, Sequence

from tools.domain.request import TripRequest
from tools.language.names import likeness
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.message import Message, Span
from trip_agent.rules.reading.vocabulary import facts


def read_lifts(message: Message, places: Sequence[Mention], held: TripRequest) -> tuple[tuple[str, ...], list[Mention]]:
    """The keys to lift, and the places left unread. Only a wish that the trip holds can be meant."""
    keys: list[str] = []
    for span in message.statements():
        cues = message.find("lifting", span)
        named = [one for one in places if span.holds(one)]
        if cues and (found := list(_held(message, span, named, held, {cue.meaning for cue in cues}))):
            keys += found
            message.claim(span)
            places = [one for one in places if one not in named]
    return tuple(dict.fromkeys(keys)), list(places)


def _held(message: Message, span: Span, named: Sequence[Mention], held: TripRequest, ways: set[str]) -> Iterator[str]:
    """ "Is fine" lifts only what was ruled out, and "no longer" only what was asked for."""
    for way in ways:
        for entry, field in facts("liftable")[way].items():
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
    if message.says("diet", within=span):
        diets = {hit.meaning for hit in message.find("diet", span)}
        yield from (f"party:{one.name}" for one in held.party if diets & set(one.diets) and ways != {"allowed"})
