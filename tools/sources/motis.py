"""MOTIS, as run by Transitous or by the user: departures between cities, and the lines to ride within one."""

import datetime
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Annotated
from urllib.parse import urlencode

from pydantic import AliasPath, AwareDatetime, Field, OnErrorOmit

from tools.domain.answers import HopQuery
from tools.domain.findings import Departures
from tools.domain.geo import City, Point
from tools.domain.journey import Hop, Journey, Mode, Terminal
from tools.domain.text import Text
from tools.language.words import phrase
from tools.settings import current_settings
from tools.sources.failures import SourceFailure
from tools.sources.replies import CamelReply, Latitude, Link, Longitude, Name, plain
from tools.sources.services import MOTIS
from tools.sources.web import Request, fetch

_MINUTE = datetime.timedelta(minutes=1)
# The default, TRANSIT, would bring in flights and shared cars.
_RIDDEN = "RAIL,TRAM,BUS,COACH,FERRY,FUNICULAR,AERIAL_LIFT"
# Monorails and the like. Between cities such a ride could be anything, and would be called a train.
_RIDDEN_IN_TOWN = f"{_RIDDEN},OTHER"
# A town's centre may be further from any stop than the default 15 minutes' walk.
_TO_A_STOP_SECONDS = 1800
_NOT_TRAINS: dict[str, Mode] = {"BUS": "road", "COACH": "road", "FERRY": "ferry"}
# A ride that stays this near a city's centre is the way to or from the station, which the plan times from the hotel.
_IN_TOWN_KM = 8
# A shorter bus ride only leads to the train.
_FEEDER_MINUTES = 45
# A server may search less of the day than it is asked to. Departures that stop this early suggest that it has.
_UNSEARCHED, _MOST_PAGES = datetime.timedelta(hours=6), 3
# Of a minute's allowance, hops leave this many requests for journeys between cities.
_KEPT_FOR_DEPARTURES = 6
_LONGEST_WAIT_MINUTES = 45
# Slower than this, the server lacks the city's main network and has found a way round it.
_SLOWEST_BASE, _SLOWEST_MINUTES_PER_KM = 45, 6
# Unasked, it lists walks only up to 30 minutes. Further than this, a walk seldom beats a ride.
_LONGEST_WALK_SECONDS = 4500


class _Stop(CamelReply):
    name: Name
    lat: Latitude
    lon: Longitude
    cancelled: bool = False

    @property
    def point(self) -> Point:
        return Point(lat=self.lat, lon=self.lon)


class _Leg(CamelReply):
    mode: str
    start: _Stop = Field(alias="from")
    end: _Stop = Field(alias="to")
    # Today's delays say nothing of the day of travel, and a ticket bears the scheduled time.
    depart: AwareDatetime = Field(alias="scheduledStartTime")
    arrive: AwareDatetime = Field(alias="scheduledEndTime")
    display_name: str = ""
    route_short_name: str = ""
    agency_name: str = ""
    cancelled: bool = False
    looped_calendar_since: str | None = None
    tickets: Link = Field(None, validation_alias=AliasPath("ticketUrls", "web"))

    @property
    def line(self) -> str:
        return plain(self.display_name or self.route_short_name, 40)

    @property
    def minutes(self) -> int:
        return ceil((self.arrive - self.depart) / _MINUTE)

    @property
    def km(self) -> float:
        return self.start.point.km_to(self.end.point)


class _Itinerary(CamelReply):
    start_time: AwareDatetime
    end_time: AwareDatetime
    legs: Annotated[list[_Leg], Field(min_length=1)]

    @property
    def rides(self) -> list[_Leg]:
        """The legs that are not walked; none if one is cancelled, or a stop where it is boarded or left."""
        if any(leg.cancelled or leg.start.cancelled or leg.end.cancelled for leg in self.legs):
            return []
        return [leg for leg in self.legs if leg.mode != "WALK"]


class _Walk(CamelReply):
    seconds: int = Field(alias="duration", gt=0)


class _Answer(CamelReply):
    itineraries: list[OnErrorOmit[_Itinerary]]
    direct: tuple[OnErrorOmit[_Walk], ...] = ()
    next_page_cursor: str = ""


@dataclass(frozen=True)
class TimedRide:
    """A hop by public transport, and what the traveller should know of its timetable."""

    hop: Hop
    notes: tuple[Text, ...]


class Motis:
    """A `Timetable`."""

    async def departures(self, start: City, end: City, date: datetime.date) -> Departures:
        """The day's connections from centre to centre, less the rides within either city."""
        itineraries, is_whole = await _whole_day(start, end, date)
        journeys: list[Journey] = []
        ridden: list[_Leg] = []
        for itinerary in itineraries:
            rides = _between_towns(itinerary.rides, start, end)
            if rides and rides[0].depart < rides[-1].arrive and rides[0].depart.astimezone(start.zone).date() == date:
                journeys.append(_journey(rides, start, end))
                ridden += rides
        notes = _if_repeated(ridden)
        if not is_whole:
            notes += (phrase("source.part_of_day", start=start.name, end=end.name),)
        elif not journeys:
            notes = (phrase("source.no_departures", start=start.name, end=end.name),)
        return Departures(options=tuple(dict.fromkeys(journeys)), notes=notes, credits=(credit(),))


async def ride_hop(ask: HopQuery) -> TimedRide | None:
    """The soonest way by public transport, with the wait for it; None if none is credible or a walk is quicker."""
    request = _plan(ask.start, ask.end, ask.depart, transitModes=_RIDDEN_IN_TOWN, maxDirectTime=_LONGEST_WALK_SECONDS)
    reply = await _ask(replace(request, spare=_KEPT_FOR_DEPARTURES))
    soon = [
        itinerary
        for itinerary in reply.itineraries
        if itinerary.rides and 0 <= (itinerary.start_time - ask.depart) // _MINUTE + 1 <= _LONGEST_WAIT_MINUTES
    ]
    # A change is worth five minutes.
    best = min(soon, key=lambda one: one.end_time + 5 * _MINUTE * len(one.rides), default=None)
    if best is None:
        return None
    minutes = ceil((best.end_time - ask.depart) / _MINUTE)
    if not 0 < minutes <= _SLOWEST_BASE + _SLOWEST_MINUTES_PER_KM * ask.start.km_to(ask.end):
        return None
    if any(walk.seconds < 60 * minutes for walk in reply.direct):
        return None
    lines = " → ".join(ride.line or plain(ride.agency_name) or "?" for ride in best.rides)
    km = round(sum(leg.km for leg in best.legs), 1)
    hop = Hop(mode="transit", minutes=minutes, km=km, lines=lines, source=source_name())
    return TimedRide(hop, _if_repeated(best.rides))


def source_name() -> str:
    """What travellers are told that the times come from."""
    return "Transitous" if MOTIS.is_transitous else MOTIS.name


def credit() -> str:
    """Transitous asks for a link to its list of feeds."""
    feeds = "Transitous, https://transitous.org/sources/" if MOTIS.is_transitous else "Timetables through MOTIS"
    return f"{feeds}, with streets © OpenStreetMap contributors, https://www.openstreetmap.org/copyright (ODbL)"


async def _ask(request: Request) -> _Answer:
    if MOTIS.enabled and MOTIS.is_transitous and not current_settings().contact:
        raise SourceFailure(MOTIS, "anonymous")
    return await fetch(MOTIS, request, _Answer)


def _if_repeated(rides: Sequence[_Leg]) -> tuple[Text, ...]:
    return (phrase("source.timetable_repeated"),) if any(ride.looped_calendar_since for ride in rides) else ()


async def _whole_day(start: City, end: City, date: datetime.date) -> tuple[list[_Itinerary], bool]:
    """The itineraries, and whether the search reached the day's end."""
    first = datetime.datetime.combine(date, datetime.time(), start.zone)
    last = first + datetime.timedelta(days=1)
    request = _plan(
        start,
        end,
        first,
        searchWindow=round(last.timestamp() - first.timestamp()),
        # A change must work by the timetable, and not thanks to today's delays.
        realtimeMode="REALTIME_ANNOTATION_ONLY",
        maxPreTransitTime=_TO_A_STOP_SECONDS,
        maxPostTransitTime=_TO_A_STOP_SECONDS,
    )
    pages = [await _ask(request)]
    with suppress(SourceFailure):
        while _stops_early(pages[-1], last) and len(pages) < _MOST_PAGES:
            params = {**request.params, "pageCursor": pages[-1].next_page_cursor}
            pages.append(await _ask(replace(request, params=params, spare=0)))
    return [itinerary for page in pages for itinerary in page.itineraries], not _stops_early(pages[-1], last)


def _stops_early(page: _Answer, midnight: datetime.datetime) -> bool:
    latest = max((itinerary.start_time for itinerary in page.itineraries), default=midnight)
    return bool(page.next_page_cursor) and midnight - latest >= _UNSEARCHED


def _plan(start: Point, end: Point, time: datetime.datetime, **more: str | int) -> Request:
    params: dict[str, str | int] = {
        "fromPlace": f"{start.lat:.5f},{start.lon:.5f}",
        "toPlace": f"{end.lat:.5f},{end.lon:.5f}",
        "time": f"{time.astimezone(datetime.UTC):%Y-%m-%dT%H:%M:00Z}",
        "transitModes": _RIDDEN,
        "detailedLegs": "false",
        "language": "en",
    }
    return Request("/api/v6/plan", params | more)


def _between_towns(rides: Sequence[_Leg], start: City, end: City) -> Sequence[_Leg]:
    reach = min(_IN_TOWN_KM, start.km_to(end) / 4)
    while len(rides) > 1 and rides[0].end.point.km_to(start) < reach:
        rides = rides[1:]
    while len(rides) > 1 and rides[-1].start.point.km_to(end) < reach:
        rides = rides[:-1]
    return rides


def _journey(rides: Sequence[_Leg], start: City, end: City) -> Journey:
    first, last = rides[0], rides[-1]
    how = _named(first)
    for before, ride in pairwise(rides):
        how = phrase("journey.then", first=how, city=before.end.name, second=_named(ride))
    search = {"api": 1, "origin": start.label, "destination": end.label, "travelmode": "transit"}
    return Journey(
        mode=_mode(rides),
        start=Terminal(name=Text(en=first.start.name), timezone=start.timezone, **first.start.point.model_dump()),
        end=Terminal(name=Text(en=last.end.name), timezone=end.timezone, **last.end.point.model_dump()),
        minutes=ceil((last.arrive - first.depart) / _MINUTE),
        depart=first.depart.astimezone(start.zone),
        fare=None,
        how=how,
        number=" + ".join(ride.line for ride in rides if ride.line) or None,
        changes=len(rides) - 1,
        link=max(rides, key=lambda ride: ride.km).tickets or f"https://www.google.com/maps/dir/?{urlencode(search)}",
        source=source_name(),
    )


def _named(ride: _Leg) -> Text:
    operator = plain(ride.agency_name, 40)
    if ride.line and operator:
        return Text(en=f"{ride.line} ({operator})")
    if ride.line or operator:
        return Text(en=ride.line or operator)
    return phrase(f"journey.by_{_NOT_TRAINS.get(ride.mode, 'train')}")


def _mode(rides: Sequence[_Leg]) -> Mode:
    """A train only if no boat or long bus ride is part of it, since a traveller may have asked for nothing else."""
    main = max(rides, key=lambda ride: ride.km)
    telling = [ride for ride in rides if ride is main or ride.mode == "FERRY" or ride.minutes >= _FEEDER_MINUTES]
    chief = max(telling, key=lambda ride: (ride.mode in _NOT_TRAINS, ride.km))
    return _NOT_TRAINS.get(chief.mode, "train")
