"""How a day of the trip has really gone: "we overslept", "it's pouring", "the Louvre is shut", 火车晚点两小时."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import Any

from tools.domain.outline import Today
from tools.language.spans import Span
from trip_agent.rules.reading.context import ChangeMessage
from trip_agent.rules.reading.days import spell_of

Fact = tuple[str, Any, Sequence[Span]]
"""A field of `Today`, its value, and the words that say so."""

_MINUTES_A_DAY = 1440


def read_today(message: ChangeMessage) -> Today | None:
    """What went otherwise than planned, if the trip is under way."""
    request, fields, used = message.plan.request, dict[str, Any](), list[Span]()
    if message.today not in request.dates:
        return None
    for clause in message.clauses:
        days = message.days(clause)
        if all(message.today in request.dates_of(day.ref) for day in days):
            for name, value, words in (*_states(message, clause), *_fates(message, clause)):
                fields[name] = (*fields.get(name, ()), *value) if isinstance(value, tuple) else value
                used += [*words, *days]
    if not fields.keys() - {"at", "time"} and not message.says("replan"):
        return None
    message.claim(*used)
    message.use(*used)
    message.sweep("replan", "after_a_mishap")
    return Today(**fields)


def _states(message: ChangeMessage, clause: Span) -> Iterator[Fact]:
    yield from ((hit.meaning, True, [hit]) for hit in message.unrefused("mishap", clause))
    for hour in message.hours(clause):
        if cue := message.before("time_is", hour):
            yield "time", hour.time, [cue, hour]
    spells = message.find("spell", clause)
    if spells and (delays := message.find("delayed", clause)) and (modes := message.find("leg_mode")):
        minutes = min(spell_of(message, clause) // timedelta(minutes=1), _MINUTES_A_DAY)
        yield "delay_minutes", minutes, [*spells, *delays, *modes]


def _fates(message: ChangeMessage, clause: Span) -> Iterator[Fact]:
    """What became of each sight. One in a list shares the fate of its neighbour."""
    sights = [one for one in message.named(clause) if one.kind != "city"]
    cues = {one: message.beside("fate_lead", one, "fate_tail") for one in sights}
    for sight in sights:
        listed = (one for one in sights if message.joins("list_mark", one, sight))
        if cue := next(filter(None, map(cues.get, (sight, *listed))), None):
            cues[sight] = cue
            yield cue.meaning, sight.name if cue.meaning == "at" else (sight.name,), [cue, sight]
