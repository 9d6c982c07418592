"""Builds a guide to any city from Wikivoyage and Wikidata."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from tools.domain.geo import City
from tools.domain.guide import Area, Guide
from tools.domain.place import Eatery, Hotel, Place, Sight, Venue
from tools.domain.text import Text
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.sources import photon, wikidata, wikipedia, wikivoyage
from tools.sources.failures import Attempts
from tools.sources.listings import is_old, place_of, sight_of
from tools.sources.prose.kinds import kind_of
from tools.sources.wikidata import Item
from tools.sources.wikitext import Listing, listings_of
from tools.sources.wikivoyage import Page

# About an hour out of town; what lies beyond is another trip.
REACH_KM = 35
# Fewer sights than this will not fill three days with any choice.
_THIN_SIGHTS = 15
_MOST_SIGHTS, _MOST_EATERIES, _MOST_HOTELS = 80, 80, 40
_SAME_SPOT_KM, _SAME_GROUNDS_KM = 0.04, 0.5
# A description earns the worth of one Wikipedia article for each so many letters, up to a few.
_LETTERS_AN_ARTICLE, _MOST_FOR_LETTERS = 150, 4
# Stands in for the fame of a listing whose item could not be looked up.
_FAME_OF_ANY_ITEM = 3
_LESS_FOR_AGE = 1
# One request's worth, which every city of a trip gets before any gets more.
_FIRST_ITEMS, _MOST_ITEMS = 50, 200
# A listing with no position is looked up where the page has fewer of its kind than this that have one.
_ENOUGH = {"see": _THIN_SIGHTS, "eat": 8, "sleep": 4}
_LOOK_UPS_A_KIND, _LOOK_UP_KM = 3, 15
_NOT_THE_PLACE = ("highway", "railway", "public_transport", "place", "boundary")

_Venue = TypeVar("_Venue", bound=Venue)


@dataclass(frozen=True)
class _Candidate:
    place: Place
    worth: float
    item: str | None


async def open_guide(city: City, attempts: Attempts) -> Guide:
    """What the open sources say of a city, which may be nothing. Its costs are left for the planner to estimate."""
    pages = await attempts.of(wikivoyage.city_pages(city, attempts)) or []
    listed = await asyncio.to_thread(_listings, pages)
    ids = _item_ids(listed)
    items = await _items(ids, attempts)
    positions = await _positions(city, [listing for _, listing in listed], items)
    placed = [(area, positions.get(listing, listing)) for area, listing in listed]
    found = _distinct(_candidates(city, placed, items))
    sights = [one for one in found if isinstance(one.place, Sight)]
    near = await _items_near(city, attempts) if len(sights) < _THIN_SIGHTS else []
    added = _unlisted(city, near, sights, set(ids))
    places = [one.place for one in _distinct((*found, *added))]
    used = {place.area for place in places}
    credits = [wikivoyage.credit(pages[0], with_districts=any(used))] if found else []
    if items or added:
        credits.append(wikidata.CREDIT)
    if positions:
        credits.append(photon.CREDIT)
    return Guide(
        city=city,
        areas=tuple(Area(id=_area_id(p), name=_area_name(p)) for p in pages[1:] if _area_id(p) in used),
        sights=_ranked([place for place in places if isinstance(place, Sight)][:_MOST_SIGHTS]),
        eateries=_ranked([place for place in places if isinstance(place, Eatery)][:_MOST_EATERIES]),
        hotels=tuple(place for place in places if isinstance(place, Hotel))[:_MOST_HOTELS],
        credits=tuple(credits),
    )


def _listings(pages: Sequence[Page]) -> list[tuple[str | None, Listing]]:
    """Every listing with its area. The districts' come first, since the city's own page only repeats their best."""
    areas = [*((_area_id(page), page) for page in pages[1:]), *((None, page) for page in pages[:1])]
    return [(area, listing) for area, page in areas for listing in listings_of(page.source)]


def _item_ids(listed: Iterable[tuple[str | None, Listing]]) -> list[str]:
    """The sights' items: first those that the page leans on for a name or a position, then the most written about."""
    sights = [listing for _, listing in listed if listing.kind in ("see", "do", "buy")]
    sights.sort(key=lambda listing: (bool(listing.name and listing.point), -len(listing.content)))
    return list(dict.fromkeys(listing.wikidata for listing in sights if listing.wikidata))


async def _items(ids: Sequence[str], attempts: Attempts) -> dict[str, Item]:
    first = await wikidata.items(ids[:_FIRST_ITEMS])
    attempts.add(first.failure)
    rest = await wikidata.items(() if first.failure else ids[_FIRST_ITEMS:_MOST_ITEMS])
    return first.values | rest.values


async def _items_near(city: City, attempts: Attempts) -> list[Item]:
    """What Wikipedia has nearby, the best known first. Titles that name a kind of sight are the first asked about."""
    titles = await attempts.of(wikipedia.titles_near(city)) or []
    found = await wikidata.items_titled(sorted(titles, key=lambda title: not kind_of(title))[:_FIRST_ITEMS])
    attempts.add(found.failure)
    return sorted(found.values.values(), key=lambda item: (-item.fame, item.id))


async def _positions(city: City, listings: Sequence[Listing], items: dict[str, Item]) -> dict[Listing, Listing]:
    """Listings that had no position, each with the one that Photon found."""
    located = {item_id for item_id, item in items.items() if item.point}
    wanted: list[Listing] = []
    for kind, enough in _ENOUGH.items():
        same = [listing for listing in listings if listing.kind == kind]
        lacking = [listing for listing in same if not listing.point and listing.wikidata not in located]
        usable = [listing for listing in lacking if place_of(replace(listing, point=city), None, city, None)]
        if len(same) - len(lacking) < enough:
            wanted += sorted(usable, key=lambda one: (is_old(one), -len(one.content)))[:_LOOK_UPS_A_KIND]
    # Without Photon these listings are only left out, which needs no note.
    quietly = Attempts()
    answers = await asyncio.gather(*(quietly.of(photon.search_near(one.name, city, _LOOK_UP_KM)) for one in wanted))
    found: dict[Listing, Listing] = {}
    for listing, spots in zip(wanted, answers, strict=True):
        for spot in spots or ():
            is_named = likeness(listing.name, [spot.name]) or likeness(spot.name, [listing.name, listing.alt]) == 3
            if is_named and not spot.kind.startswith(_NOT_THE_PLACE):
                found.setdefault(listing, replace(listing, point=spot.point))
    return found


def _candidates(city: City, listed: Iterable[tuple[str | None, Listing]], items: dict[str, Item]) -> list[_Candidate]:
    found = []
    for area, listing in listed:
        item = items.get(listing.wikidata or "")
        place = place_of(listing, item, city, area)
        if place and place.km_to(city) < REACH_KM:
            fame = item.fame if item else _FAME_OF_ANY_ITEM * bool(listing.wikidata)
            facts = bool(getattr(place, "hours", None)) + bool(place.price)
            worth = fame + facts + min(len(listing.content) / _LETTERS_AN_ARTICLE, _MOST_FOR_LETTERS)
            if is_old(listing):
                worth -= _LESS_FOR_AGE
            found.append(_Candidate(place, worth, listing.wikidata))
    return found


def _distinct(candidates: Iterable[_Candidate]) -> list[_Candidate]:
    """The best first; of those with one name, or with one item and kind, only the best."""
    seen: set[tuple[str, ...]] = set()
    distinct = []
    for one in sorted(candidates, key=lambda one: -one.worth):
        keys = {(one.place.id,), (one.item or one.place.id, type(one.place).__name__)}
        if seen.isdisjoint(keys):
            distinct.append(one)
        seen |= keys
    return distinct


def _unlisted(city: City, near: Sequence[Item], listed: Sequence[_Candidate], ids: set[str]) -> list[_Candidate]:
    """Wikidata's sights that the page lacks. One that it lists as shut, or under another name, is not new."""
    added: list[_Candidate] = []
    for item in near:
        sight = None if item.id in ids else sight_of(item, city)
        if sight and not any(_same(sight, other.place) for other in (*listed, *added)):
            added.append(_Candidate(sight, item.fame, item.id))
    return added[: 2 * _THIN_SIGHTS]


def _same(one: Place, other: Place) -> bool:
    km = one.km_to(other)
    alike = km < _SAME_GROUNDS_KM and likeness(one.name.en, spellings_of(other))
    return one.id == other.id or km < _SAME_SPOT_KM or bool(alike)


def _ranked(venues: Sequence[_Venue]) -> tuple[_Venue, ...]:
    return tuple(venue.model_copy(update={"rank": rank}) for rank, venue in enumerate(venues, 1))


def _area_id(page: Page) -> str:
    return fold(page.title.partition("/")[2] or page.title)


def _area_name(page: Page) -> Text:
    return Text(en=page.title.rpartition("/")[2])
