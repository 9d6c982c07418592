"""What a revision starts from: the old plan's outline, as choices that remember their times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tools.domain.outline import Item
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.outlined import day_choices
from tools.planning.schedule.own_places import is_unplaced


@dataclass(frozen=True)
class KeptDay:
    """How far a day of the old plan may change."""

    exact: bool
    """Whether to try for the very same times; otherwise it is timed again around the same places."""
    sights: int | None
    """How many it should hold; None for as many as the pace allows."""


def kept_days(dossier: Dossier) -> dict[date, KeptDay]:
    """The days that there were. An item with no time has to be timed again, and a blank one is a sight to add."""
    return {
        date.fromisoformat(day.day): KeptDay(
            exact=not day.fill and all(item.at for item in day.items),
            sights=None if day.fill else sum(item.role in ("visit", "event") for item in day.items),
        )
        for day in dossier.blueprint.kept.days
        if day.fill is not None
    }


def with_kept(chosen: Sequence[Choice], dossier: Dossier) -> list[Choice]:
    """The outline's choices, each knowing when it was, and as the planner's own whatever else the old plan held."""
    old = [
        replace(choice, was=choice.minute, item=choice.item.model_copy(update={"at": None}), stand_ins=())
        for day in dossier.blueprint.kept.days
        for choice in day_choices(
            list(filter(_is_something, day.items)), date.fromisoformat(day.day), dossier, "planner"
        )
    ]
    old += _displaced(dossier)
    days = kept_days(dossier)
    choices = list(chosen)
    for same_day in (True, False):
        for index, choice in enumerate(choices):
            if choice.day in days and choice.was is None and (twin := _twin(choice, old, same_day=same_day)):
                old.remove(twin)
                item = choice.item.model_copy(update={"minutes": choice.item.minutes or twin.item.minutes})
                venue = twin.venue if choice.venue is None or twin.venue in choice.stand_ins else choice.venue
                venue = None if choice.venue is None and venue and is_unplaced(venue) else venue
                choices[index] = replace(choice, venue=venue, item=item, day=twin.day, was=twin.was, stay=twin.stay)
    places = {choice.place_id for choice in choices if choice.venue}
    return [*choices, *(choice for choice in old if choice.place_id not in places)]


def _displaced(dossier: Dossier) -> Iterator[Choice]:
    for place_id in dossier.blueprint.kept.displaced:
        found = [
            (index, one) for index, facts in enumerate(dossier.stays) for one in facts.venues if one.id == place_id
        ]
        yield from (Choice(venue, stay=index) for index, venue in found[:1])


def _is_something(item: Item) -> bool:
    return bool(item.place or item.label or (item.role != "visit" and item.at))


def _twin(choice: Choice, old: Sequence[Choice], *, same_day: bool) -> Choice | None:
    """The old plan's stop for an item of the outline."""
    places = {venue.id for venue in (choice.venue, *choice.stand_ins) if venue}
    for other in old:
        if not other.day or (other.day == choice.day) != same_day:
            continue
        is_same_role = choice.role in (None, other.role)
        if is_same_role and (other.place_id in places or (not places and same_day and not other.item.label)):
            return other
        if is_same_role and choice.item.label and other.item.label == choice.item.label and same_day:
            return other
    return None
