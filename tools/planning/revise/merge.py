"""Merges changed wishes into a plan's own: the same key replaces, a new key adds, and any key can be lifted."""

from collections.abc import Iterable
from typing import Any

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.outline import Leg, OutlineDay
from tools.domain.request import Wishes
from tools.language.names import likeness
from tools.language.script import fold
from tools.planning.revise.targets import same_place
from tools.planning.wishes.catalogue import CATALOGUE

Fields = dict[str, Any]

_OPPOSITES = (("interests", "dislikes"), ("must_see", "skip"), ("maybe", "skip"))
_PLACE_NAMES = ("must_see", "skip", "maybe", "bookings", "timings", "places")
_NEVER_LIFTED = ("destinations", "start_date", "end_date", "days", "travellers")


def given(changes: Wishes) -> Fields:
    """The fields that a revision speaks of. Only a budget is lifted by being given as nothing."""
    fields = {name: getattr(changes, name) for name in changes.model_fields_set}
    return {name: value for name, value in fields.items() if value not in (None, ()) or name == "budget"}


def merge(fields: Fields, changes: Fields, plan: Itinerary) -> None:
    """Put the changes into the fields."""
    for one, other in _OPPOSITES:
        for name, opposite in ((one, other), (other, one)):
            wanted = changes.get(name, ())
            fields[opposite] = tuple(
                old for old in fields[opposite] if not any(same_place(old, n, plan) for n in wanted)
            )
    for name, value in changes.items():
        if CATALOGUE[name].key:
            kept = [old for old in fields[name] if not any(_is_same(name, old, new, plan) for new in value)]
            value = (*kept, *dict.fromkeys(value))
        fields[name] = value


def lift(fields: Fields, wish: str, plan: Itinerary) -> None:
    """Take away a whole field, or those of its entries whose key holds the words."""
    name, _, words = (part.strip() for part in wish.partition(":"))
    if name not in CATALOGUE or name in _NEVER_LIFTED:
        raise TripError("revise.cannot_lift", wish=wish)
    key, empty = CATALOGUE[name].key, Wishes.model_fields[name].default
    if not (words and key):
        fields[name] = empty
        if name == "diets":
            fields["party"] = tuple(person.model_copy(update={"diets": ()}) for person in fields["party"])
        return
    if name == "diets":
        fields["party"] = tuple(
            person.model_copy(update={"diets": tuple(diet for diet in person.diets if diet != words)})
            for person in fields["party"]
        )
    exact = [old for old in fields[name] if fold(key(old)) == fold(words)]
    alike = exact or [old for old in fields[name] if fold(words) in fold(key(old)) or same_place(key(old), words, plan)]
    fields[name] = tuple(old for old in fields[name] if old not in alike)


def _is_same(name: str, old: Any, new: Any, plan: Itinerary) -> bool:
    if isinstance(old, OutlineDay):
        return plan.request.dates_of(old.day) == (plan.request.dates_of(new.day) or None) or old.day == new.day
    if isinstance(old, Leg):
        return _is_same_leg(old, new, plan)
    key = CATALOGUE[name].key
    assert key
    if name in _PLACE_NAMES:
        return same_place(key(old), key(new), plan)
    return fold(key(old)) == fold(key(new))


def _is_same_leg(old: Leg, new: Leg, plan: Itinerary) -> bool:
    ends = list(_both(old, new))
    return bool(ends) and all(_is_same_city(one, other, plan) for one, other in ends)


def _both(old: Leg, new: Leg) -> Iterable[tuple[str, str]]:
    pairs = ((old.departure_city, new.departure_city), (old.arrival_city, new.arrival_city))
    return ((one, other) for one, other in pairs if one and other)


def _is_same_city(one: str, other: str, plan: Itinerary) -> bool:
    cities = [*plan.route, *filter(None, [plan.origin])]
    city = city_called(one, cities)
    return likeness(one, [other]) == 3 or (city is not None and city == city_called(other, cities))
