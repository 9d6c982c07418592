"""Adds the places that the traveller or a model described to what the sources know of a city."""

from collections.abc import Sequence
from typing import Any, get_args

from tools.domain.geo import Point
from tools.domain.guide import Guide
from tools.domain.outline import OwnPlace
from tools.domain.place import Amenity, Band, Diet, Eatery, Hotel, Interest, Meal, Place, Sight, Style, Theme
from tools.domain.text import Text
from tools.language.names import best_match, likeness
from tools.language.script import fold

_RANKS = {"traveller": 8, "model": 20}
_FIELDS = {"sight": "sights", "eatery": "eateries", "hotel": "hotels"}
_SAME_PLACE_KM, _SAME_AREA_KM, _SAME_DAY_TRIP_KM, _TOWN_KM = 1, 2, 10, 20
_SAME_SPOT_KM = 0.15
# A stand-in position differs from the real one beside it by a hair, since hops are remembered by position.
_HAIR = 1e-7


class Unplaced(Sight):
    """Somewhere that nothing can position. It has a stand-in position, and every hop to it gets a margin."""


class UnplacedEatery(Eatery):
    """Likewise, for a place to eat."""


def is_unplaced(point: Point) -> bool:
    """Whether the position is only a stand-in."""
    return isinstance(point, Unplaced | UnplacedEatery)


def unplaced(name: str, near: Point, source: str, *, eats: bool = False) -> Sight | Eatery:
    """A place of which only the name is known. It stands beside what it is likeliest to be near."""
    facts: dict[str, Any] = {"id": own_id(name), "name": Text(en=name), "source": source, **_stand_in(near)}
    facts["area"] = near.area if isinstance(near, Place) else None
    return UnplacedEatery(**facts) if eats else Unplaced(**facts, on_request=True, indoor=True)


def own_id(name: str) -> str:
    """The id of a place that no source has."""
    return f"own/{fold(name) or name}"


def known_as(own: OwnPlace, guide: Guide) -> Place | None:
    """The place in the guide that this one is, if any."""
    places: list[Place] = [*guide.hotels] if own.kind == "hotel" else [*guide.sights, *guide.eateries]
    if same := [place for place in places if likeness(own.name, place.name.spellings()) == 3]:
        return same[0]
    known, point = best_match(own.name, places), _position(own)
    if not (known and point):
        return known
    # A quarter or a park lists what is in it among its aliases, and those are places of their own.
    if likeness(own.name, known.name.spellings()):
        return known if point.km_to(known) < _SAME_PLACE_KM else None
    is_a_whole = isinstance(known, Sight) and known.large
    return known if not is_a_whole and point.km_to(known) < _SAME_SPOT_KM else None


def with_own_places(guide: Guide, places: Sequence[OwnPlace]) -> Guide:
    """The guide with these places added, or corrected by them."""
    lists: dict[str, list[Place]] = {field: list(getattr(guide, field)) for field in _FIELDS.values()}
    for own in places:
        if known := known_as(own, guide):
            for entries in lists.values():
                entries[:] = [_corrected(entry, own) if entry.id == known.id else entry for entry in entries]
        else:
            lists[_FIELDS[own.kind]].append(_made(own, guide))
    return guide.model_copy(update={field: tuple(entries) for field, entries in lists.items()}) if places else guide


def _corrected(known: Place, own: OwnPlace) -> Place:
    facts: dict[str, Any] = {"aliases": (*known.aliases, own.name)}
    given = {name: value for name, value in _given(own).items() if name in type(known).model_fields}
    if own.by == "traveller":
        facts |= given
        if given.keys() & {"lat", "hours", "price"}:
            facts |= {"source": own.by, "checked": {}}
    elif known.source != "guide":
        # A source's position, hours and price stand alone. Only what it has no view on is the model's.
        facts |= {name: given[name] for name in ("minutes", "why") if name in given}
    if isinstance(known, Eatery):
        facts["diets"] = (*known.diets, *_among(own.tags, Diet))
    return known.model_copy(update=facts)


def _made(own: OwnPlace, guide: Guide) -> Place:
    point, words = _position(own), {tag.lower() for tag in own.tags}
    facts: dict[str, Any] = {"id": own_id(own.name), "name": Text(en=own.name), "source": own.by, **_given(own)}
    facts["features"] = tuple(Text(en=tag) for tag in own.tags)
    facts["step_free"] = "yes" if "step-free" in words else None
    facts |= {"area": _area(point, guide)} if point else _stand_in(guide.city)
    if own.kind == "hotel":
        band = next(iter(_among(own.tags, Band)), "mid")
        kept = {name: value for name, value in facts.items() if name in Hotel.model_fields}
        return Hotel(**kept, band=band, themes=_among(own.tags, Theme), amenities=_among(own.tags, Amenity))
    facts["rank"] = _RANKS[own.by]
    if own.kind == "eatery":
        facts |= {"diets": _among(own.tags, Diet), "style": next(iter(_among(own.tags, Style)), None)}
        facts["meals"] = _among(own.tags, Meal) or _meals_of(facts["style"])
        return Eatery(**facts) if point else UnplacedEatery(**facts)
    best = next((part for part in ("morning", "afternoon", "sunset", "evening") if part in words), "any")
    tags = _among(own.tags, Interest)
    is_indoor = "indoor" in words or (tags[:1] in (("museum",), ("show",)) and "outdoor" not in words)
    facts |= {"tags": tags, "best": best, "indoor": is_indoor, "meals": _among(own.tags, Meal)}
    return Sight(**facts) if point else Unplaced(**facts, on_request=True)


def _given(own: OwnPlace) -> dict[str, Any]:
    facts = {name: getattr(own, name) for name in ("lat", "lon", "minutes", "hours", "price", "address")}
    facts["why"] = Text(en=own.why) if own.why else None
    return {name: value for name, value in facts.items() if value is not None}


def _meals_of(style: str | None) -> tuple[Meal, ...]:
    if style == "cafe":
        return "breakfast", "snack"
    return ("drink",) if style == "bar" else ("lunch", "dinner")


def _among(tags: Sequence[str], literal: Any) -> tuple[Any, ...]:
    return tuple(word for tag in tags if (word := tag.lower()) in get_args(literal))


def _position(own: OwnPlace) -> Point | None:
    return None if own.lat is None or own.lon is None else Point(lat=own.lat, lon=own.lon)


def _stand_in(near: Point) -> dict[str, float]:
    return {"lat": near.lat + _HAIR, "lon": near.lon}


def _area(point: Point, guide: Guide) -> str | None:
    """The area of the nearest sight. Out of town, a day trip's reaches further."""
    nearest = min(guide.sights, key=point.km_to, default=None)
    if not nearest or not (area := guide.area(nearest.area)):
        return None
    is_day_trip = area.ride is not None and point.km_to(guide.city) > _TOWN_KM
    return area.id if nearest.km_to(point) < (_SAME_DAY_TRIP_KM if is_day_trip else _SAME_AREA_KM) else None
