"""What a revision starts from: the old plan's outline, as choices that remember their times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from tools.domain.outline import Item
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.outlined import AT_THE_HOTEL, day_choices
from tools.planning.schedule.own_places import is_unplaced

ANOTHER_SIGHT = Item()
"""In a kept day: room for one more sight of our choice."""
TIME_AGAIN = Item(role="lunch")
"""In a kept day: a meal with no time, so that the day is timed again and its plain meals found anew."""


@dataclass(frozen=True)
class KeptDay:
    """How far a day of the old plan may change."""

    exact: bool
    """Whether to try for the very same times; otherwise it is timed again around the same places."""
    sights: int | None
    """How many it should hold; None for as many as the pace allows."""
    closed: bool = False
    """Whether it takes in nothing that another day has lost."""


def kept_days(dossier: Dossier) -> dict[date, KeptDay]:
    """How far each of the old days may change."""
    only = dossier.blueprint.kept.only_day
    return {
        date.fromisoformat(day.day): KeptDay(
            exact=not day.fill and all(item.at for item in day.items),
            sights=None if day.fill else sum(item.role in ("visit", "event") for item in day.items),
            closed=only not in (None, date.fromisoformat(day.day)),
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
                choices[index] = _as_it_was(choice, twin)
    places = {choice.place_id for choice in choices if choice.venue}
    return [*choices, *(choice for choice in old if choice.place_id not in places)]


def _as_it_was(choice: Choice, twin: Choice) -> Choice:
    """The choice with whatever the outline left open as the old plan settled it."""
    item, venue = choice.item.model_copy(update={"minutes": choice.item.minutes or twin.item.minutes}), choice.venue
    if twin.item.place == AT_THE_HOTEL and not item.place:
        item = item.model_copy(update={"place": AT_THE_HOTEL})
    if twin.venue and (twin.venue in choice.stand_ins or not (venue or is_unplaced(twin.venue))):
        venue = twin.venue
    return replace(choice, venue=venue, item=item, day=twin.day, was=twin.was, stay=twin.stay)


def _displaced(dossier: Dossier) -> Iterator[Choice]:
    """Each sight that has lost its day, in the last stay that could have it."""
    displaced = dossier.blueprint.kept.displaced
    found = {
        venue.id: Choice(venue, stay=index)
        for index, facts in enumerate(dossier.stays)
        for venue in facts.venues
        if venue.id in displaced
    }
    return (found[place_id] for place_id in dict.fromkeys(displaced) if place_id in found)


def _is_something(item: Item) -> bool:
    return bool(item.place or item.label or (item.role != "visit" and item.at))


def _twin(choice: Choice, old: Sequence[Choice], *, same_day: bool) -> Choice | None:
    """The old plan's stop for an item of the outline."""
    places = {venue.id for venue in (choice.venue, *choice.stand_ins) if venue}
    if choice.item.firm and not same_day:
        return None
    for other in old:
        if not other.day or (other.day == choice.day) != same_day:
            continue
        is_same_role = choice.role in (None, other.role)
        if is_same_role and (other.place_id in places or (not places and same_day and not other.item.label)):
            return other
        if is_same_role and choice.item.label and other.item.label == choice.item.label and same_day:
            return other
    return None
