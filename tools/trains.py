"""Trains, buses and ferries between two cities."""

import datetime

from tools.atlas.departures import fits, spread, with_estimates
from tools.atlas.journeys import estimate_journeys
from tools.atlas.overland import night_journeys
from tools.domain.base import TripError
from tools.domain.findings import Departures, Journeys
from tools.domain.geo import City
from tools.domain.journey import Journey
from tools.domain.text import Text
from tools.language.words import phrase
from tools.locate.arguments import require_two_cities, require_upcoming
from tools.locate.cities import locate_city
from tools.settings import current_settings
from tools.sources.failures import Attempts
from tools.sources.timetables import timetable

__all__ = ["search_trains"]

_FIRST_SERVICE = datetime.time(5)


async def search_trains(
    departure_city: str,
    arrival_city: str,
    date: datetime.date,
    after: datetime.time | None = None,
    arrive_by: datetime.time | None = None,
    overnight: bool = False,
) -> Journeys:
    """Finds trains, buses and ferries between two cities: real ones have `depart`, others typical times and fares.

    Args:
        departure_city: From.
        arrival_city: To.
        date: The day of departure.
        after: Leave no earlier, in local time.
        arrive_by: Arrive no later, in local time.
        overnight: Whether to sleep on a night train or ferry.
    """
    start, end = await locate_city(departure_city), await locate_city(arrival_city)
    require_two_cities(start, end)
    require_upcoming(date, start)
    attempts, now = Attempts(), current_settings().now()
    found = await attempts.of(timetable().departures(start, end, date)) or Departures(options=())
    notes = [*attempts.notes, *found.notes]
    upcoming = [journey for journey in found.options if journey.depart and journey.depart > now]
    typical = _typical(start, end)
    real = [journey for journey in upcoming if journey.spans_night == overnight]
    estimates = [journey for journey in typical if journey.overnight == overnight]
    if not real and not estimates:
        real, estimates = upcoming, typical
        if overnight:
            notes.append(phrase("journey.no_sleeper", start=start.name, end=end.name))
    suitable = [journey for journey in real if fits(journey, after, arrive_by)]
    if real and not suitable:
        notes.append(phrase("journey.none_then", start=start.name, end=end.name))
    options = with_estimates(spread(suitable or real), real, estimates, start, end)
    if not options:
        raise TripError("lookup.no_overland", start=start.name, end=end.name)
    best = options[0]
    if arrive_by and not (best.depart or best.usual_hour or best.overnight):
        earliest = datetime.datetime.combine(date, after or _FIRST_SERVICE, start.zone)
        notes.append(_when_to_leave(best, earliest, datetime.datetime.combine(date, arrive_by, end.zone)))
    return Journeys(options=tuple(options), notes=tuple(notes), credits=found.credits if real else ())


def _when_to_leave(journey: Journey, earliest: datetime.datetime, deadline: datetime.datetime) -> Text:
    """The last hour at which a journey with no timetable arrives in time, or that there is none."""
    if deadline.time() < _FIRST_SERVICE:
        deadline += datetime.timedelta(days=1)
    latest = datetime.datetime.fromtimestamp(deadline.timestamp() - 60 * journey.minutes, earliest.tzinfo)
    if latest < earliest:
        return phrase("journey.not_in_time", how=journey.how, arrive=deadline.time())
    leave = latest.time().replace(minute=latest.minute // 5 * 5)
    return phrase("journey.leave_by", how=journey.how, leave=leave, arrive=deadline.time())


def _typical(start: City, end: City) -> list[Journey]:
    try:
        by_day = [journey for journey in estimate_journeys(start, end) if journey.mode != "flight"]
    except TripError:
        # That there is no airport is no reason to refuse a train.
        by_day = []
    return [*by_day, *night_journeys(start, end)]
