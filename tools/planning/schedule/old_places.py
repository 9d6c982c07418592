"""Keeps the places of the plan that is being revised, when the service that gave them does not answer again."""

from typing import Any

from tools.domain.guide import Guide
from tools.domain.itinerary import Activity, Itinerary, Lodging
from tools.domain.money import Money
from tools.domain.place import Eatery, Hotel, Sight
from tools.domain.text import Text

# Their places come back by themselves: from a guide's file, from the wishes, or by being estimated anew.
_AT_HAND = ("guide", "traveller", "model", "estimate")


def with_old_places(guide: Guide, old: Itinerary) -> Guide:
    """The guide with the old plan's stops and beds in its city that it lacks, and with the credits for them."""
    known = {place.id for place in (*guide.sights, *guide.eateries, *guide.hotels)}

    def is_lost(one: Activity | Lodging) -> bool:
        is_here = min(old.route, key=one.km_to).label == guide.city.label
        return is_here and one.source not in _AT_HAND and one.place_id is not None and one.place_id not in known

    stops = {stop.place_id: stop for day in old.itinerary for stop in day.activities if is_lost(stop)}
    beds = {bed.place_id: bed for bed in old.lodgings if is_lost(bed)}
    heads = old.request.travellers
    sights = [
        Sight(**_venue(one, heads), tags=one.tags, indoor=one.indoor) for one in stops.values() if one.kind == "visit"
    ]
    eateries = [Eatery(**_venue(one, heads), diets=one.diets) for one in stops.values() if one.kind == "meal"]
    if not (sights or eateries or beds):
        return guide
    return guide.model_copy(
        update={
            "sights": (*guide.sights, *sights),
            "eateries": (*guide.eateries, *eateries),
            "hotels": (*guide.hotels, *map(hotel_of, beds.values())),
            "credits": (*guide.credits, *old.owed_credits),
        }
    )


def hotel_of(bed: Lodging) -> Hotel:
    """A bed of a plan as a hotel to plan with."""
    times = {"check_in": bed.check_in_time, "check_out": bed.check_out_time}
    return Hotel(**_place(bed), price=bed.rate, **times)


def _venue(stop: Activity, heads: int) -> dict[str, Any]:
    minutes = round((stop.end - stop.start).total_seconds() / 60)
    price = None if not stop.cost or stop.cost_is_typical else Money.of(stop.cost.amount / heads, stop.cost.currency)
    return _place(stop) | {
        "hours": stop.opening_hours,
        "last_entry": stop.last_entry,
        "minutes": min(max(minutes, 10), 720),
        "rank": stop.rank or 50,
        "price": price,
        "why": Text(en=stop.why) if stop.why else None,
    }


def _place(one: Activity | Lodging) -> dict[str, Any]:
    name = Text(en=one.name_en, zh=one.name if one.name != one.name_en else None, local=one.name_local)
    return {"id": one.place_id, "name": name, **one.model_dump(include={"lat", "lon", "source", "site", "address"})}
