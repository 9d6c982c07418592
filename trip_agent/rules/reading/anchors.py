"""The check on every change, whichever reader made it: each day, meal, hour and place that was read must be in it."""

from collections.abc import Iterator
from typing import Any

from tools.domain.request import Revision
from tools.language.spans import Span
from trip_agent.rules.reading.context import ChangeMessage
from trip_agent.rules.reading.merging import COMMENTARY
from trip_agent.rules.reading.vocabulary import facts


def unborne(message: ChangeMessage, revision: Revision) -> Iterator[Span]:
    """The anchors that a reader took, and for which the revision has nothing."""
    fields = list(_fields(revision.model_dump(mode="json", exclude_defaults=True, exclude={"wishes": set(COMMENTARY)})))
    words, request, fresh = {word for pair in fields for word in pair}, message.plan.request, message.afresh(())
    dates = {on for key, value in fields if key in facts("day_fields") for on in request.dates_of(value)}
    fresh.claim(*message.mentions())
    anchors: list[tuple[str, Span]] = [(kind, hit) for kind in facts("times") for hit in fresh.find(kind)]
    anchors += [("day", day) for day in fresh.days() if dates.isdisjoint(request.dates_of(day.ref))]
    for one in message.mentions():
        # A name that no guide knows, with no capital to mark it, may be no name at all.
        is_made_up = one.kind == "unknown" and revision.edits and not message.is_capitalised(one)
        names = {one.name, one.city.name.en} if one.is_stay and one.city else {one.name}
        if is_made_up or not any(name in word for name in names for word in words):
            anchors.append(("own_city" if one.is_stay and one.city in message.plan.route else "place", one))
    for kind, span in anchors if not fresh.says("retraction") else ():
        excuses = (hit for name in facts("anchor_excuses")[kind] for hit in fresh.find(name, claimed=True))
        is_excused = message.is_free(span) or any(map(message.statement(span).overlaps, excuses))
        if not is_excused and words.isdisjoint(facts("borne_by")[kind]):
            yield span


def _fields(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each value with the name of its field, at any depth."""
    if isinstance(value, dict):
        yield key, ""
        yield from (pair for name, inner in value.items() for pair in _fields(inner, name))
    elif isinstance(value, list):
        yield from (pair for inner in value for pair in _fields(inner, key))
    else:
        yield key, str(value)
