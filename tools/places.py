"""Cities, their places, and whether a place is open."""

import asyncio
import datetime
from collections.abc import Sequence

from opening_hours import OpeningHours, State

from tools.domain.answers import Opening
from tools.domain.base import TripError
from tools.domain.findings import Places
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.place import Place, Venue
from tools.language.names import best_match
from tools.language.words import phrase
from tools.locate.arguments import require_upcoming, today_in
from tools.locate.cities import city_of, guide_to, locate_city, no_places
from tools.locate.landmarks import add_named, google_place, look_up, places_of
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_guide import merge, searches_a_stay, survey
from tools.sources.google_places import allowing
from tools.sources.guides import find_guide
from tools.sources.services import GOOGLE_MAPS, GOOGLE_PLACES, PHOTON

__all__ = ["check_opening", "search_places"]

_YEAR = datetime.timedelta(days=366)


async def search_places(city: str, names: Sequence[str] = (), stays: int = 1) -> Places:
    """Finds a city's sights and places to eat, with hours and prices.

    Args:
        city: The city.
        names: Places that the traveller named, to look for as well.
    """
    where, attempts = await locate_city(city), Attempts()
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
    return Places(guide=named.guide, notes=tuple(notes), credits=named.guide.credits)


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
    hours = OpeningHours(str(venue.hours), city.zone, coords=(venue.lat, venue.lon), max_interval_days=_YEAR.days)
    midnight = datetime.datetime.combine(opening.date, datetime.time(), city.zone)
    moment = datetime.datetime.combine(opening.date, opening.time or datetime.time(), city.zone)
    day = list(hours.intervals(midnight, midnight + datetime.timedelta(days=1)))
    states = [hours.state(moment)[0]] if opening.time is not None else [state for _, _, state, _ in day]
    state = "open" if State.OPEN in states else "unknown" if State.UNKNOWN in states else "closed"
    later = hours.intervals(moment, moment + _YEAR) if state == "closed" else ()
    facts = {
        "state": state,
        "periods": tuple(f"{a:%H:%M}-{b:%H:%M}".replace("-00:00", "-24:00") for a, b, s, _ in day if s == State.OPEN),
        "next_open": next((start for start, _, then, _ in later if then == State.OPEN), None),
        "hours": venue.hours,
        "last_entry": venue.last_entry,
        "verified": "hours" in venue.checked or (venue.source != "guide" and not venue.checked),
    }
    return opening.model_copy(update=facts)
