"""Cities, their places, and whether a place is open."""

import asyncio
import datetime
from collections.abc import Sequence
from typing import Literal

from opening_hours import State

from tools.domain.answers import Opening
from tools.domain.base import TripError
from tools.domain.findings import Places
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.holidays import hours_around
from tools.domain.place import Place, Venue
from tools.language.names import best_match, likeness
from tools.language.words import phrase
from tools.locate.arguments import require_upcoming, today_in
from tools.locate.cities import city_of, guide_to, locate_city, no_places
from tools.locate.landmarks import add_named, google_place, look_up, places_of
from tools.locate.searching import narrowed
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_guide import merge, searches_a_stay, survey
from tools.sources.google_places import allowing
from tools.sources.guides import find_guide
from tools.sources.services import GOOGLE_MAPS, GOOGLE_PLACES, PHOTON

__all__ = ["check_opening", "search_places"]

# As far ahead as one reading of the hours knows the holidays.
_DAYS_READ = 5


async def search_places(
    city: str,
    names: Sequence[str] = (),
    stays: int = 1,
    words: str | None = None,
    kind: Literal["sight", "eatery"] | None = None,
    near: str | None = None,
) -> Places:
    """Finds a city's sights and places to eat, with hours and prices.

    Args:
        city: The city.
        names: Places that the traveller named, to look for as well.
        words: What is wanted, such as "jazz bar" or "ramen".
        kind: To keep to sights, or to places to eat and drink.
        near: A place or neighbourhood; the nearest then come first.
    """
    where, attempts = await locate_city(city), Attempts()
    if words or kind or near:
        guide = (await add_named(await guide_to(where, attempts), names if PHOTON.enabled else (), attempts)).guide
        guide = await narrowed(guide, words, kind, near, attempts)
        return Places(guide=guide, notes=attempts.notes, credits=guide.credits)
    # The stays of one trip share its paid searches.
    searches = searches_a_stay(stays)
    # Up to a third is kept for named places; Photon looks for those that it does not cover.
    general = searches - min(len(names), searches // 3)
    with allowing(searches):
        guide, from_google = await asyncio.gather(guide_to(where, attempts), survey(where, attempts, general))
        merged = merge(guide, from_google, curated=find_guide(where) is not None)
        named = await add_named(merged.guide, names if PHOTON.enabled else (), attempts)
    if not named.guide.sights and find_guide(where) is None:
        raise no_places(where, attempts)
    notes = list(attempts.notes)
    if GOOGLE_PLACES.enabled and (uncovered := gap(where.country)):
        notes.append(uncovered)
    if shut := list(dict.fromkeys((*merged.shut, *named.shut))):
        notes.append(phrase("source.closed", names=shut))
    gone = [spelling for name in shut for spelling in name.spellings()]
    asked = tuple(name for name in names if likeness(name, gone) or any(likeness(one, [name]) for one in gone))
    return Places(guide=named.guide, notes=tuple(notes), credits=named.guide.credits, shut=asked)


async def check_opening(
    place: str, city: str | None = None, date: datetime.date | None = None, time: datetime.time | None = None
) -> Opening:
    """Says whether a sight or restaurant is open, and gives that day's hours.

    Args:
        place: Its name.
        city: Its city, if known.
        date: Today if left out.
        time: Local time, if one was asked about.
    """
    attempts = Attempts()
    where = await locate_city(city) if city else await city_of(place, attempts)
    date = date or today_in(where)
    require_upcoming(date, where)
    if time and time.tzinfo:
        local = datetime.datetime.combine(date, time).astimezone(where.zone)
        date, time = local.date(), local.time()
    found, is_shut, credits = await _latest(place, await guide_to(where, attempts), attempts)
    opening = Opening(
        place=found.name,
        city=where.name,
        date=date,
        time=time,
        state="closed" if is_shut else "unknown",
        site=found.site,
        source=GOOGLE_MAPS if is_shut else found.source,
        notes=(*attempts.notes, *([phrase("source.closed", names=[found.name])] if is_shut else ())),
        credits=credits,
    )
    return _with_hours(opening, found, where) if isinstance(found, Venue) and found.hours and not is_shut else opening


async def _latest(name: str, guide: Guide, attempts: Attempts) -> tuple[Place, bool, tuple[str, ...]]:
    """The place with Google's word on it, whether it has shut, and the credits."""
    city = guide.city
    if known := best_match(name, places_of(guide)):
        found = None if gap(city.country) else await google_place(known.name.en, city, attempts)
        merged = merge(guide, [found] if found else [], curated=True).guide
        updated = next((one for one in places_of(merged) if one.id == known.id), None)
        return updated or known, updated is None, merged.credits
    if found := await look_up(name, city, attempts):
        return found.place, found.is_shut, found.credits
    raise TripError("lookup.place_unknown_in", name=name, city=city.name)


def _with_hours(opening: Opening, venue: Venue, city: City) -> Opening:
    hours = hours_around(str(venue.hours), city, opening.date)
    midnight = datetime.datetime.combine(opening.date, datetime.time(), city.zone)
    moment = datetime.datetime.combine(opening.date, opening.time or datetime.time(), city.zone)
    day = list(hours.intervals(midnight, midnight + datetime.timedelta(days=1)))
    states = [hours.state(moment)[0]] if opening.time is not None else [state for _, _, state, _ in day]
    state = "open" if State.OPEN in states else "unknown" if State.UNKNOWN in states else "closed"
    facts = {
        "state": state,
        "periods": tuple(f"{a:%H:%M}-{b:%H:%M}".replace("-00:00", "-24:00") for a, b, s, _ in day if s == State.OPEN),
        "next_open": _next_opening(str(venue.hours), city, moment) if state == "closed" else None,
        "hours": venue.hours,
        "last_entry": venue.last_entry,
        "verified": "hours" in venue.checked or (venue.source != "guide" and not venue.checked),
    }
    return opening.model_copy(update=facts)


def _next_opening(hours: str, city: City, moment: datetime.datetime) -> datetime.datetime | None:
    step = datetime.timedelta(days=_DAYS_READ)
    for begin in (moment + step * count for count in range(366 // _DAYS_READ + 1)):
        for start, _, state, _ in hours_around(hours, city, begin.date()).intervals(begin, begin + step):
            if state == State.OPEN:
                return start
    return None
