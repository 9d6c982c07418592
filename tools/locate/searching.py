"""Narrows a city's places to those that fit some words, a kind and a neighbourhood."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, TypeVar

from tools.domain.base import TripError
from tools.domain.geo import Point
from tools.domain.guide import Guide
from tools.domain.place import Eatery, Sight
from tools.language.names import best_match, likeness, spellings_of
from tools.language.script import simplified
from tools.language.things import mentions_of
from tools.locate.landmarks import look_up, places_of
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_guide import is_same
from tools.sources.google_places import search_text
from tools.sources.services import GOOGLE_MAPS

_GOOGLE_RESULTS = 8
_TOO_SHORT = 2

_Venue = TypeVar("_Venue", Sight, Eatery)


async def narrowed(
    guide: Guide, words: str | None, kind: Literal["sight", "eatery"] | None, near: str | None, attempts: Attempts
) -> Guide:
    """The guide with only the places that fit, ranked anew: the best fit first, and of equals the nearest.

    Raises:
        TripError: Nothing knows where `near` is.
    """
    centre = await _position(near, guide, attempts) if near else None
    found = []
    if words and not gap(guide.city.country):
        query = ", ".join(filter(None, (words, near, guide.city.name.en)))
        answers = await attempts.of(search_text(query, guide.city, _GOOGLE_RESULTS)) or ()
        found = [one.place for one in answers if not one.is_shut]
    sights = _ranked(guide.sights, [one for one in found if isinstance(one, Sight)], words, centre)
    eateries = _ranked(guide.eateries, [one for one in found if isinstance(one, Eatery)], words, centre)
    kept = {
        "sights": () if kind == "eatery" else sights,
        "eateries": () if kind == "sight" else eateries,
        "hotels": (),
        "credits": (*guide.credits, GOOGLE_MAPS) if found else guide.credits,
    }
    return guide.model_copy(update=kept)


async def _position(name: str, guide: Guide, attempts: Attempts) -> Point:
    places = places_of(guide)
    place, area = best_match(name, places), best_match(name, guide.areas)
    inside = [one for one in places if area and one.area == area.id]
    if place and not (inside and likeness(name, spellings_of(place)) < 3):
        return place
    if inside:
        return Point(lat=fmean(one.lat for one in inside), lon=fmean(one.lon for one in inside))
    if found := await look_up(name, guide.city, attempts):
        return found.place
    raise TripError("lookup.place_unknown_in", name=name, city=guide.city.name)


def _ranked(
    known: Sequence[_Venue], searched: Sequence[_Venue], words: str | None, centre: Point | None
) -> tuple[_Venue, ...]:
    """What a search engine found for the words fits them, whatever its name says."""
    wanted = _patterns(words or "")
    fits = [(len(wanted), one) for one in searched]
    for venue in (one for one in known if not any(is_same(one, other) for other in searched)):
        text = _description(venue)
        fits.append((sum(any(pattern.search(text) for pattern in names) for names in wanted), venue))
    fits = [(fit, venue) for fit, venue in fits if fit or not wanted]
    fits.sort(key=lambda row: (-row[0], centre.km_to(row[1]) if centre else row[1].rank))
    return tuple(venue.model_copy(update={"rank": rank}) for rank, (_, venue) in enumerate(fits, 1))


def _patterns(words: str) -> list[list[re.Pattern[str]]]:
    """For the whole phrase and for each word of it, the patterns of its names."""
    parts = [word for word in re.findall(r"\w+", words) if len(word) > _TOO_SHORT or not word.isascii()]
    return [mentions_of(part) for part in dict.fromkeys((words.strip(), *parts)) if part]


def _description(venue: Sight | Eatery) -> str:
    cuisine = venue.cuisine if isinstance(venue, Eatery) else None
    texts = filter(None, (venue.why, cuisine, *venue.features, *venue.dishes))
    kinds = venue.tags if isinstance(venue, Sight) else (venue.style or "", *venue.meals, *venue.diets)
    return simplified(" ".join([*spellings_of(venue), *(form for text in texts for form in text.spellings()), *kinds]))
