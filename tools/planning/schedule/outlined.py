"""Finds the place and the stay of each item of an outline."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from tools.domain.blueprint import RouteLeg
from tools.domain.itinerary import Chooser
from tools.domain.outline import Item
from tools.domain.place import Eatery, Sight, Venue
from tools.domain.text import Text
from tools.language.names import best_match
from tools.planning.schedule.choice import Choice, Wish
from tools.planning.schedule.dossier import Dossier, StayFacts
from tools.planning.schedule.hours import minute_of, start_windows
from tools.planning.schedule.naming import SAME_NAME, Meaning, meaning_of
from tools.planning.schedule.own_places import is_unplaced, own_id, unplaced
from tools.planning.schedule.prices import MEALS
from tools.planning.schedule.rhythm import USUAL_MINUTES

AT_THE_HOTEL = "any/hotel"
"""The place of a meal that is had near whichever hotel it is."""
_STAND_INS = 4
_MIDDAY, _EVENING = 750, 1080
_RANKS_A_KM = 4


def outlined_choices(dossier: Dossier) -> Iterator[Choice]:
    """The items of the request's outline. One whose day is no longer in the trip has no `day`."""
    return _with_sights(list(_dated_choices(dossier)), dossier)


def _dated_choices(dossier: Dossier) -> Iterator[Choice]:
    request = dossier.blueprint.request
    turns: dict[date, int] = {}
    for day in sorted(request.outline, key=lambda day: len(request.dates_of(day.day))):
        for on in request.dates_of(day.day):
            for choice in day_choices(day.items, on, dossier):
                turns[on] = turns.get(on, 0) + 1
                is_daily = day.day == "every"
                yield replace(choice, turn=None if is_daily else turns[on], dates=frozenset({on}))
        if not request.dates_of(day.day):
            yield from (_choice(item, None, item.by, dates=frozenset()) for item in day.items)


def day_choices(items: Sequence[Item], on: date, dossier: Dossier, by: Chooser | None = None) -> list[Choice]:
    """The items of one date, each in its stay."""
    here = [index for index, facts in enumerate(dossier.stays) if on in facts.stay.dates]
    if not here:
        return [_choice(item, None, by or item.by, dates=frozenset({on})) for item in items]
    found = [(here[-1], []) if _is_in_the_room(item, dossier) else _find(item, on, here, dossier) for item in items]
    stays = [stay if venues and not is_unplaced(venues[0]) else None for stay, venues in found]
    choices = []
    for index, (item, (_, venues)) in enumerate(zip(items, found, strict=True)):
        stay = stays[index] if stays[index] is not None else _side(item, stays, index, on, here, dossier)
        assert stay is not None
        if not (venues or _is_in_the_room(item, dossier)) and _needs_a_place(item, dossier.stays[stay]):
            away = [there[0] for _, there in found if there and dossier.stays[stay].is_day_trip(there[0])]
            # People are back from a day trip by the evening.
            near = away[0] if away and not (item.at and minute_of(item.at) >= _EVENING) else dossier.stays[stay].city
            venues = [unplaced(item.name, near, item.by, eats=item.role in MEALS)]
            item = item.model_copy(update={"minutes": item.minutes or USUAL_MINUTES[item.role]})
        choice = _choice(item, venues[0] if venues else None, by or item.by)
        choices.append(replace(choice, stay=stay, day=on, stand_ins=tuple(venues[1 : _STAND_INS + 1])))
    return choices


def _is_in_the_room(item: Item, dossier: Dossier) -> bool:
    """A rest in the district where they sleep is had at the hotel, whichever that is."""
    request = dossier.blueprint.request
    beds = (*request.hotels, *(day.sleep for day in request.outline if day.sleep))
    return item.role == "rest" and item.place in beds


def _with_sights(choices: list[Choice], dossier: Dossier) -> Iterator[Choice]:
    """A visit that names nothing gets the best-known sight near that day's others."""
    taken = {choice.place_id for choice in choices}
    for choice in choices:
        if choice.venue or choice.role != "visit" or not choice.day:
            yield choice
            continue
        facts = dossier.stays[choice.stay]
        others = [one.venue for one in choices if one.venue and (one.day, one.stay) == (choice.day, choice.stay)]
        offers = [
            (sight.rank + _RANKS_A_KM * min(map(sight.km_to, others), default=0), sight)
            for sight in facts.guide.sights
            if not (sight.id in taken or sight.on_request or facts.is_day_trip(sight))
            if start_windows(sight, facts.city, choice.day)
        ]
        sights = [sight for _, sight in sorted(offers, key=lambda offer: offer[0])]
        venue = sights[0] if sights else unplaced(choice.item.name, facts.city, "estimate")
        taken.add(venue.id)
        yield replace(choice, venue=venue, stand_ins=tuple(sights[1 : _STAND_INS + 1]))


def _choice(item: Item, venue: Venue | None, by: Chooser, dates: frozenset[date] | None = None) -> Choice:
    wishes = (Wish(f"place:{item.name}", item.name),) if by == "traveller" else ()
    return Choice(venue, by, item, wishes, dates=dates)


def _needs_a_place(item: Item, facts: StayFacts) -> bool:
    """A meal or a rest with only a label is had nearby. Anything else that is named happens somewhere."""
    if item.role in ("visit", "event"):
        return bool(item.place or item.label) or item.role == "event"
    hotels = (*facts.hotels, *facts.guide.hotels)
    if item.place and (item.place.lower() in (AT_THE_HOTEL, "hotel", "the hotel") or best_match(item.place, hotels)):
        return False
    return bool(item.place) or (item.firm and item.role != "rest" and bool(item.label))


def _find(item: Item, on: date, here: list[int], dossier: Dossier) -> tuple[int, list[Venue]]:
    """The stay and the places that the item could be, the likeliest first."""
    name = item.place or (item.label if item.role in MEALS or item.role == "visit" else None)
    rows = []
    name = None if name == AT_THE_HOTEL else name
    # A kept day names its places by id, and searching the other cities for those is most of a rebuild's time.
    owners = [index for index in here if any(venue.id == name for venue in dossier.stays[index].venues)]
    for index in (owners or range(len(dossier.stays))) if name else ():
        facts = dossier.stays[index]
        meaning = meaning_of(name or "", facts)
        is_sure = meaning.score == SAME_NAME or (item.place and index in here)
        if (is_sure or (meaning.is_thing and index in here)) and (venues := _venues(item, meaning, facts, on)):
            rows.append(((index in here, meaning.score, -venues[0].km_to(facts.city)), index, venues))
    if not rows:
        return here[-1], _at_a_hotel(item, dossier.stays[here[-1]])
    _, index, venues = max(rows, key=lambda row: (row[0][1] == SAME_NAME, *row[0]))
    return (index if index in here else min(here, key=lambda i: dossier.stays[i].city.km_to(venues[0]))), venues


def _venues(item: Item, meaning: Meaning, facts: StayFacts, on: date) -> list[Venue]:
    venues = meaning.venues
    if meaning.area and venues:
        if meaning.area.ride and item.role == "visit" and not (item.label or item.name.startswith("area/")):
            return [venue for venue in venues if start_windows(venue, facts.city, on)] or venues
        return [_stroll(meaning, item)]
    if not meaning.is_thing:
        eateries = [venue for venue in venues if isinstance(venue, Eatery)]
        venue = (eateries if item.role in MEALS and eateries else venues)[:1]
        return [_for_an_event(one) if item.role == "event" else one for one in venue]
    if item.role in MEALS:
        venues = [venue for venue in venues if isinstance(venue, Eatery) and item.role in venue.meals]
    return [venue for venue in venues if start_windows(venue, facts.city, on)]


def _at_a_hotel(item: Item, facts: StayFacts) -> list[Venue]:
    """A visit or an event at a hotel, such as its baths."""
    hotel = best_match(item.place, (*facts.hotels, *facts.guide.hotels)) if item.place else None
    if not hotel or item.role not in ("visit", "event"):
        return []
    where: dict[str, Any] = {"lat": hotel.lat, "lon": hotel.lon, "area": hotel.area}
    minutes = USUAL_MINUTES[item.role]
    return [Sight(id=own_id(hotel.name.en), name=hotel.name, minutes=minutes, indoor=True, source="estimate", **where)]


def _stroll(meaning: Meaning, item: Item) -> Sight:
    """A neighbourhood as a place: about its middle, at any hour."""
    assert meaning.area
    middle = min(meaning.venues, key=lambda one: sum(map(one.km_to, meaning.venues)))
    is_own_name = meaning.score == SAME_NAME and item.name.count("/") < 2
    return Sight(
        id=f"area/{meaning.area.id}" if is_own_name else f"area/{meaning.area.id}/{item.name.rpartition('/')[2]}",
        name=meaning.area.name if is_own_name else Text(en=item.name.rpartition("/")[2]),
        lat=middle.lat,
        lon=middle.lon,
        area=meaning.area.id,
        tags=("neighbourhood",),
        minutes=USUAL_MINUTES["visit"],
        hours="24/7",
        price=middle.price.times(0) if middle.price and not item.label else None,
        large=True,
        source="estimate",
    )


def _for_an_event(venue: Venue) -> Venue:
    """A venue's hours and price are for its tours. An event has its own."""
    if venue.source in ("traveller", "model"):
        return venue
    unknown: dict[str, object] = {"hours": None, "last_entry": 0, "price": None, "book_days": None, "tip": None}
    return venue.model_copy(update=unknown | ({"starts": ()} if isinstance(venue, Sight) else {}))


def _is_between(leg: RouteLeg, dossier: Dossier) -> bool:
    """Whether it leads from one stay to the next, and not from or to home."""
    return not leg.homeward and any(facts.city == leg.start for facts in dossier.stays)


def _side(item: Item, stays: Sequence[int | None], index: int, on: date, here: list[int], dossier: Dossier) -> int:
    """On a day of travel, the stay of an item that has no position: by its time, or else by its neighbours."""
    before = max((stay for stay in stays[:index] if stay is not None), default=here[0])
    after = min((stay for stay in stays[index + 1 :] if stay is not None), default=here[-1])
    if before >= after:
        return before
    if item.at:
        blueprint = dossier.blueprint
        told = [leg.own.depart for leg in blueprint.legs if leg.date == on and leg.own and _is_between(leg, dossier)]
        kept = [leg.depart for leg in blueprint.kept.legs if leg.day == on.isoformat()]
        leaves = [minute_of(clock) for clock in told if clock] or [minute_of(clock) for clock in kept if clock]
        if len(leaves) >= len(here) - 1 > 1:
            return min(max(before, here[0] + sum(minute <= minute_of(item.at) for minute in leaves)), after)
        return before if minute_of(item.at) < next(iter(leaves), _MIDDAY) else after
    follows_one = any(stay is not None for stay in stays[:index])
    return before if item.role == "breakfast" or (follows_one and item.role not in ("dinner", "drink")) else after
