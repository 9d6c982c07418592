"""Turns Wikivoyage listings and Wikidata items into places."""

import re
from typing import Any

from tools.domain.geo import City
from tools.domain.place import Band, Eatery, Hotel, Sight
from tools.domain.text import Text
from tools.language.script import fold
from tools.language.words import phrase
from tools.settings import current_settings
from tools.sources.prose.hotel_times import read_hotel_times
from tools.sources.prose.hours import read_hours
from tools.sources.prose.kinds import Kind, diets_of, kind_of, mentions, themes_of
from tools.sources.prose.prices import read_price
from tools.sources.replies import plain, web_address
from tools.sources.services import WIKIDATA, WIKIVOYAGE
from tools.sources.wikidata import Item
from tools.sources.wikitext import Listing

_SHORTEST_WHY, _LONGEST_WHY = 30, 200
_SENTENCE_END = re.compile(r"(?<=[a-z\d)\"]{3}[.!?]) (?=[A-Z])")
_NOT_LATIN = re.compile(r"[^\u0000-\u024f\u1e00-\u206f]")
# What may be taken from under Do, where most entries are services and venues.
_WORTH_A_DO = {"theme-park", "animals", "museum", "view", "hot-spring", "beach", "hiking", "garden", "park"}
# Only a well-known bridge or statue is worth a stop of its own.
_FAMOUS_LANDMARK = 8
_OLD_YEARS = 4
_CLASS_MINUTES = 180
_BANDS: dict[str, Band] = {"budget": "budget", "hostel": "budget", "splurge": "luxury", "luxury": "luxury"}


def place_id(city: City, name: str) -> str:
    """An id of the form that the guides use."""
    return f"{fold(city.name.en)}/{fold(name)}"


def place_of(listing: Listing, item: Item | None, city: City, area: str | None) -> Sight | Eatery | Hotel | None:
    """The place, unless it cannot be found on a map, has shut, or is not something to put in a plan."""
    name = listing.name or (item.name if item else "")
    point = listing.point or (item.point if item else None)
    if not fold(name) or point is None or mentions("shut", name, listing.hours, listing.content):
        return None
    # An item is often the site or the company that a listing belongs to, whose name is not the listing's.
    own = item if item and not (item.point and item.point.km_to(point) > 2) else None
    local = listing.alt if _NOT_LATIN.search(listing.alt) else None
    why = _first_sentence(listing.content)
    aliases = {listing.alt, own.name if own else ""} - {"", name, local}
    facts: dict[str, Any] = {
        "id": place_id(city, name),
        "name": Text(en=name, zh=own.zh if own else None, hant=own.hant if own else None, local=local),
        "aliases": tuple(sorted(aliases)),
        "lat": point.lat,
        "lon": point.lon,
        "area": area,
        "why": Text(en=why, zh=own.about_zh if own else None) if why else None,
        "price": read_price(listing.price, city),
        "site": web_address(listing.url),
        "source": WIKIVOYAGE.name,
    }
    age = phrase("source.old_listing", year=str(listing.year)) if is_old(listing) else None
    if listing.kind == "sleep":
        # A hotel has no tip.
        if age:
            facts["why"] = phrase("source.problems", first=facts["why"], rest=age) if why else age
        return _hotel(listing, facts, city)
    if reading := read_hours(listing.hours, city.country):
        facts |= reading._asdict()
    facts["tip"] = age
    if listing.kind == "eat":
        return _eatery(listing, facts, why)
    if listing.kind == "drink":
        return _bar(listing, facts)
    if listing.kind == "learn":
        return _class(listing, facts, why)
    return _sight(listing, own, facts, why)


def is_old(listing: Listing) -> bool:
    """Whether it was last edited so long ago that its prices and hours have probably changed."""
    return listing.year is not None and current_settings().now().year - listing.year > _OLD_YEARS


def sight_of(item: Item, city: City) -> Sight | None:
    """The item as a sight, if its class is one that people visit."""
    kind = kind_of(item.what, item.name)
    if not kind or not item.point or not fold(item.name) or item.gone or mentions("never_a_sight", item.what):
        return None
    # Wikidata has an item for every street and suburb, and for bridges that only carry traffic.
    if kind.tags == ("neighbourhood",) or (kind.tags == ("landmark",) and item.fame < _FAMOUS_LANDMARK):
        return None
    return Sight(
        id=place_id(city, item.name),
        name=Text(en=item.name, zh=item.zh, hant=item.hant),
        lat=item.point.lat,
        lon=item.point.lon,
        why=Text(en=f"{item.about[0].upper()}{item.about[1:]}.", zh=item.about_zh) if item.about else None,
        site=item.site,
        source=WIKIDATA.name,
        **kind.model_dump(),
    )


def _sight(listing: Listing, item: Item | None, facts: dict[str, Any], why: str) -> Sight | None:
    name = facts["name"].en
    kind = kind_of(name, item.what if item else "", why, listing.heading)
    if re.search(r"\b(?:events?|festivals?)\b", listing.heading, re.IGNORECASE):
        return None
    if listing.kind == "do":
        kind = kind_of(name, item.what if item else "")
        if not kind or kind.tags[0] not in _WORTH_A_DO or mentions("needs_an_occasion", name, listing.heading, why):
            return None
    if listing.kind == "buy" and not ((kind := kind_of(name)) and kind.tags[0] in ("market", "shopping")):
        return None
    if listing.kind == "buy" and mentions("not_a_meal", name, listing.heading, why):
        return None
    return Sight(**facts, **(kind or Kind()).model_dump())


def _eatery(listing: Listing, facts: dict[str, Any], why: str) -> Eatery | None:
    # A name in running text, such as "kebab shops", is no particular restaurant.
    is_generic = listing.name.islower() and not listing.content
    if is_generic or mentions("not_a_meal", listing.name, listing.heading, listing.lead):
        return None
    if mentions("not_a_meal", why) and not re.search(r"restaurant|lunch|dinner|meal", listing.content, re.IGNORECASE):
        return None
    return Eatery(**facts, diets=diets_of(f"{listing.name} {listing.heading}"))


def _bar(listing: Listing, facts: dict[str, Any]) -> Eatery | None:
    if mentions("not_a_bar", listing.name, listing.heading):
        return None
    if mentions("a_cafe", listing.name, listing.heading):
        return Eatery(**facts, meals=("snack", "drink"), style="cafe", minutes=40)
    return Eatery(**facts, meals=("drink",), style="bar")


def _class(listing: Listing, facts: dict[str, Any], why: str) -> Sight | None:
    """Most entries under Learn are universities and language schools."""
    if not mentions("a_class", listing.name, listing.heading, why) or re.search("universit", listing.name, re.I):
        return None
    return Sight(**facts, tags=("culture",), minutes=_CLASS_MINUTES, on_request=True)


def _hotel(listing: Listing, facts: dict[str, Any], city: City) -> Hotel | None:
    if mentions("not_a_hotel", listing.heading, listing.name, listing.alt, listing.content[:_SHORTEST_WHY]):
        return None
    themes = themes_of(f"{listing.name} {listing.heading} {_first_sentence(listing.content)}")
    band = next((band for word, band in _BANDS.items() if word in listing.heading.lower()), "mid")
    # A hostel's price is for a bed, and a plan counts rooms.
    double = re.search(r"\b(?:double|twin).*", listing.price, re.IGNORECASE)
    leading = None if "hostel" in themes or re.search(r"per person|pp\b", listing.price) else facts["price"]
    facts["price"] = (read_price(double[0], city) if double else None) or leading
    check_in, check_out = read_hotel_times(listing.check_in, listing.check_out)
    return Hotel(**facts, band=band, themes=themes, check_in=check_in, check_out=check_out)


def _first_sentence(text: str) -> str:
    """The first sentence, with the next if the first says too little alone."""
    end = _SENTENCE_END.search(text, _SHORTEST_WHY)
    sentence = plain(text[: end.start()] if end else text, _LONGEST_WHY)
    return sentence[:1].upper() + sentence[1:]
