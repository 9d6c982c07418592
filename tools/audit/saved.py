"""Finds saved places, and makes the wishes of a trip round them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil

from tools.atlas.cities import find_city
from tools.audit.cities import cities_in, city_at
from tools.audit.mentions import WORDS, Index, find_mentions, kinds_in
from tools.audit.shelf import Shelf
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.outline import OwnPlace
from tools.domain.place import Venue
from tools.domain.request import MAX_PLACES, Wishes
from tools.domain.text import Language
from tools.files.terminals import city_of_terminal
from tools.files.written import SavedPlace, Written
from tools.language.vocabulary import searchable
from tools.language.words import show

_SAME_PIN_KM, _IN_REACH_KM, _SAME_TRIP_KM = 2, 70, 600
_PLACES_A_DAY, _LONGEST_ASSUMED_TRIP, _MOST_CITIES = 4, 14, 5
_WORTH_A_STAY = 2


@dataclass(frozen=True)
class Found:
    """A saved place, with its city and its entry in a guide where those are known."""

    place: SavedPlace
    city: City | None = None
    venue: Venue | None = None

    def name(self, language: Language) -> str:
        """What the plan calls it."""
        return show(self.venue.name, language) if self.venue else self.place.name


def find_saved(written: Written, shelf: Shelf, route: Sequence[City]) -> list[Found]:
    """Each saved place, once. One with no position is looked for where the list, or most of its places, point."""
    if not written.saved:
        return []
    titled = [*route, *(city for line in written.preamble[:40] for city in cities_in(line, shelf, []))]
    stated = {place: _stated_city(place, shelf) for place in written.saved}
    likely = list(
        dict.fromkeys([*titled, *(city for city, _ in Counter(filter(None, stated.values())).most_common(5))])
    )
    if unplaced := [place for place, city in stated.items() if not city]:
        likely = likely or _voted(unplaced, shelf)
    found: dict[object, Found] = {}
    for place, city in stated.items():
        indexes = shelf.of([city] if city and place.point else [*filter(None, [city]), *likely])
        index, venue = next(((one, venue) for one in indexes if (venue := _venue(place, one))), (None, None))
        home = index.guide.city if index else city or next(iter(likely), None)
        found.setdefault(venue.id if venue else (place.name, place.point), Found(place, home, venue))
    return list(found.values())


def cities_of(saved: Sequence[Found], wishes: Wishes) -> list[City]:
    """Where the trip goes: as asked, or else to the city with most places and those within a train ride of it."""
    counts = Counter(one.city for one in saved if one.city)
    asked = []
    for name in wishes.destinations:
        with suppress(TripError):
            asked.append(find_city(name, list(counts)))
    if asked:
        return asked
    if not counts:
        raise TripError("mend.no_city")
    most = min(_MOST_CITIES, max(1, (wishes.days or _LONGEST_ASSUMED_TRIP) // 2))
    cities: list[City] = []
    for city, count in counts.most_common():
        km = min((city.km_to(other) for other in cities), default=None)
        is_worth_it = count >= max(_WORTH_A_STAY, max(counts.values()) / 8)
        if km is None or (is_worth_it and _IN_REACH_KM / 2 < km < _SAME_TRIP_KM and len(cities) < most):
            cities.append(city)
    return cities


def in_reach(saved: Sequence[Found], cities: Sequence[City]) -> list[Found]:
    """Those that a stay in these cities could take in."""
    points = [(one, one.venue or one.place.point or one.city) for one in saved]
    return [one for one, point in points if not point or any(point.km_to(city) < _IN_REACH_KM for city in cities)]


def saved_wishes(saved: Sequence[Found], cities: Sequence[City], language: Language) -> Wishes:
    """The places as candidates to fit in, with a description of each that no guide has.

    Raises:
        TripError: There are more than a trip may hold.
    """
    if len(saved) > MAX_PLACES:
        raise TripError("file.too_many_places", limit=MAX_PLACES)
    own = [own_place(one.place, cities) for one in saved if one.place.point and not one.venue]
    hotels = {place.name for place in own if place.kind == "hotel"}
    names = (one.name(language) for one in saved if one.place.name not in hotels)
    return Wishes(places=tuple({place.name: place for place in own}.values()), maybe=tuple(dict.fromkeys(names)))


def days_for(saved: Sequence[Found], cities: Sequence[City]) -> int:
    """How long a trip these places make."""
    minutes = sum(one.venue.minutes if one.venue else 60 for one in saved)
    days = max(len(saved) / _PLACES_A_DAY, minutes / 360) + (len(cities) - 1) / 2
    return min(_LONGEST_ASSUMED_TRIP, max(len(cities), ceil(days)))


def own_place(place: SavedPlace, cities: Sequence[City]) -> OwnPlace:
    """A pinned place as the planner takes it. Its name and its list say whether it is for eating or sleeping."""
    assert place.point
    words = searchable(f"{place.name} ; {place.group}")
    is_sight = kinds_in(place.name) - {"business", "street"}
    is_hotel, is_eatery = (
        not is_sight and WORDS.pattern(kind).search(words) for kind in ("hotel_words", "eatery_words")
    )
    return OwnPlace(
        name=place.name,
        city=min(cities, key=place.point.km_to).label,
        kind="hotel" if is_hotel else "eatery" if is_eatery else "sight",
        lat=place.point.lat,
        lon=place.point.lon,
        why=place.note[:300] or None,
        address=place.address or None,
    )


def _stated_city(place: SavedPlace, shelf: Shelf) -> City | None:
    if place.point:
        return city_at(place.point)
    return next(cities_in(place.group, shelf, []), None) or (city_of_terminal(place.address) if place.address else None)


def _voted(places: Sequence[SavedPlace], shelf: Shelf) -> list[City]:
    """The cities whose guides know most of the names, until the rest add nothing."""
    known = {
        index.guide.city: {one for one in places[:200] if index.named(one.name)}
        for index in shelf.likeliest(one.name for one in places)
    }
    cities: list[City] = []
    left = set(places)
    while (
        known
        and (best := max(known, key=lambda city: len(known[city] & left)))
        and len(known[best] & left) > bool(cities)
    ):
        cities.append(best)
        left -= known[best]
    return cities


def _venue(place: SavedPlace, index: Index) -> Venue | None:
    mentions = find_mentions(place.name, [index])
    venue = index.named(place.name) or next((one.venue for one in mentions[:1] if one.entered), None)
    return venue if venue and (not place.point or venue.km_to(place.point) < _SAME_PIN_KM) else None
