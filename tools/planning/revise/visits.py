"""A planned visit, for a change to its length."""

from datetime import date, timedelta
from typing import Any

from tools.domain.itinerary import Activity, Itinerary
from tools.domain.outline import Item
from tools.domain.place import Sight
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.targets import known_venue


def time_at(plan: Itinerary, stop: Activity) -> timedelta:
    """A visit that breaks for lunch lasts longer than its first part."""
    venue = known_venue(plan, stop.place_id or "")
    return max(stop.end - stop.start, timedelta(minutes=venue.minutes if isinstance(venue, Sight) else 0))


def stay_for(draft: Amendment, stop: Activity, on: date, minutes: int) -> None:
    """Give a visit that long on that date. The day keeps its other stops as far as they fit."""
    others = [kept.stop for kept in draft.days[on] if kept.stop.place_id and kept.stop.kind in ("visit", "meal")]
    stops = others if stop in others else [stop, *others]
    if stop not in others:
        draft.take_out(stop.start.date(), stop)
    draft.outlined(on, items=tuple(_as_item(one, minutes if one == stop else None) for one in stops))
    draft.days[on] = []
    draft.let_fill(on)


def _as_item(stop: Activity, minutes: int | None) -> Item:
    """The stop as an item of an outline. One that nobody asked for stays a choice that may give way."""
    role: Any = stop.role or "visit"
    return Item(place=stop.name, role=role, minutes=minutes, by="traveller" if minutes or stop.wishes else "model")
