"""How a day of the trip has really gone: "we overslept", "it's pouring", "the Louvre is shut", 火车晚点两小时."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any

from tools.domain.itinerary import Itinerary
from tools.domain.outline import Today
from trip_agent.rules.reading.days import find_days, find_hours, spell_of
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.message import Message, Span

_MINUTES_A_DAY = 1440


def read_today(
    message: Message, places: Sequence[Mention], plan: Itinerary, today: date
) -> tuple[Today | None, list[Mention]]:
    """What went otherwise than planned, if the trip is under way; and the places that this leaves unread."""
    if today not in plan.request.dates:
        return None, list(places)
    fields: dict[str, Any] = {}
    used: list[Span | None] = []
    for clause in message.clauses():
        days = find_days(message, today, clause)
        if any(today not in plan.request.dates_of(day.ref) for day in days):
            continue
        found = _states(message, clause, used) | _of_places(message, clause, places, used, fields)
        for hour in find_hours(message, clause):
            if cue := message.before("time_is", hour):
                found["time"] = hour.time
                used += [cue, hour]
        fields |= found
        used += days if found else []
    if not fields.keys() - {"at", "time"} and not message.says("replan"):
        return None, list(places)
    message.claim(*used)
    for name in ("replan", "after_a_mishap"):
        message.take(name)
    return Today(**fields), [one for one in places if one not in used]


def _states(message: Message, clause: Span, used: list[Span | None]) -> dict[str, Any]:
    hits = [hit for hit in message.find("mishap", clause) if not message.before("refusal", hit)]
    fields: dict[str, Any] = {hit.meaning: True for hit in hits}
    spells = message.find("spell", clause)
    if spells and (delays := message.find("delayed", clause)) and message.says("leg_mode"):
        fields["delay_minutes"] = min(spell_of(message, clause) // timedelta(minutes=1), _MINUTES_A_DAY)
        hits += [*spells, *delays, *message.find("leg_mode")]
    used += hits
    return fields


def _of_places(
    message: Message, clause: Span, places: Sequence[Mention], used: list[Span | None], so_far: dict[str, Any]
) -> dict[str, Any]:
    """What became of each sight. One in a list shares the fate of its neighbour."""
    sights = [one for one in places if clause.holds(one) and one.kind != "city"]
    cues = [message.before("fate_lead", one) or message.after("fate_tail", one) for one in sights]
    fields: dict[str, Any] = {}
    for index, sight in enumerate(sights):
        pairs = ((other, sorted((index, other))) for other in (index - 1, index + 1) if 0 <= other < len(sights))
        listed = [other for other, (a, b) in pairs if message.links("list_mark", sights[a], sights[b])]
        if cue := cues[index] or next(filter(None, (cues[other] for other in listed)), None):
            cues[index], fate = cue, cue.meaning
            fields[fate] = sight.name if fate == "at" else (*(so_far | fields).get(fate, ()), sight.name)
            used += [cue, sight]
    return fields
