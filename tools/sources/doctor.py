"""Tries each travel service once, to say which work and how to mend those that do not."""

import asyncio
import datetime
from collections.abc import Awaitable, Callable
from typing import Literal

from tools.domain.answers import HopQuery
from tools.domain.base import Model
from tools.domain.geo import City, Point
from tools.domain.text import Text
from tools.language.words import phrase
from tools.settings import current_settings
from tools.sources import (
    commons,
    frankfurter,
    google_classic,
    motis,
    open_meteo,
    photon,
    services,
    valhalla,
    wikidata,
    wikipedia,
    wikivoyage,
)
from tools.sources.failures import SourceFailure
from tools.sources.google_places import search_text
from tools.sources.google_routes import compute_route
from tools.sources.serpapi import searches_left
from tools.sources.services import Service
from tools.sources.web import probing

# Somewhere that every service covers.
_PARIS = City(name=Text(en="Paris"), lat=48.8566, lon=2.3522, country="FR", timezone="Europe/Paris", currency="EUR")
_LOUVRE, _LOUVRE_ITEM = Point(lat=48.8606, lon=2.3376), "Q19675"
_EIFFEL_TOWER, _FILE = Point(lat=48.8584, lon=2.2945), "Tour Eiffel Wikimedia Commons.jpg"

_Probe = Callable[[], Awaitable[object]]


class ServiceStatus(Model):
    """How one service stands. "off" is one that is not configured, which is no fault."""

    name: str
    state: Literal["ok", "off", "failed"]
    detail: Text
    """A sentence, with the fix where there is one."""


async def check_services() -> list[ServiceStatus]:
    """The state of every service. With a Google key this is billed as one search, one route and one geocode."""
    today = current_settings().now().date()
    noon = datetime.datetime.combine(today + datetime.timedelta(days=1), datetime.time(12), _PARIS.zone)
    walk = HopQuery(start=_LOUVRE, end=_EIFFEL_TOWER, mode="walk", depart=noon, country=_PARIS.country)
    probes: dict[Service, _Probe] = {
        services.WIKIVOYAGE: lambda: wikivoyage.read_pages([_PARIS.name.en]),
        services.WIKIDATA: _item,
        services.WIKIPEDIA: lambda: wikipedia.titles_near(_LOUVRE),
        services.COMMONS: lambda: commons.photos([_FILE]),
        services.VALHALLA: lambda: _walk(walk),
        services.MOTIS: lambda: _timetable(walk),
        services.PHOTON: lambda: photon.search(_PARIS.name.en),
        services.OPEN_METEO: lambda: open_meteo.forecast(_PARIS),
        services.OPEN_METEO_ARCHIVE: lambda: open_meteo.typical(_PARIS, [today + datetime.timedelta(days=30)], today),
        services.FRANKFURTER: lambda: frankfurter.latest_rates([_PARIS.currency]),
        services.GOOGLE_PLACES: lambda: search_text("Louvre", _PARIS, 1),
        services.GOOGLE_ROUTES: _route,
        services.GOOGLE_GEOCODING: lambda: google_classic.geocode(_PARIS.name.en, _PARIS.country),
        services.SERPAPI: _allowance,
    }
    with probing():
        return list(await asyncio.gather(*(_status(service, probe) for service, probe in probes.items())))


async def _status(service: Service, probe: _Probe) -> ServiceStatus:
    if not service.enabled:
        missing = (service.key_setting or service.id).lower()
        why = "doctor.offline" if current_settings().trip_offline else f"doctor.no_{missing}"
        return ServiceStatus(name=service.name, state="off", detail=phrase(why))
    try:
        if not (answer := await probe()):
            raise SourceFailure(service, "empty")
    except SourceFailure as failure:
        return ServiceStatus(name=service.name, state="failed", detail=_advice(failure))
    anonymous = service.per_minute_anonymous and not current_settings().contact
    working = phrase("doctor.anonymous", limit=service.per_minute_anonymous) if anonymous else phrase("doctor.ok")
    return ServiceStatus(name=service.name, state="ok", detail=answer if isinstance(answer, Text) else working)


def _advice(failure: SourceFailure) -> Text:
    service, reason = failure.service, failure.reason
    if reason in ("key", "anonymous") or (reason == "forbidden" and service.id.startswith("google")):
        return failure.problem
    if reason in ("forbidden", "limit", "busy"):
        fix = "doctor.check_account" if service.key_setting else "doctor.set_contact"
    else:
        fix = "doctor.wait" if reason in ("slow", "down") else "doctor.check_address"
    return phrase(fix, problem=failure.problem, setting=service.url_setting)


async def _item() -> object:
    return (await wikidata.items([_LOUVRE_ITEM])).whole()


async def _walk(ask: HopQuery) -> Text:
    (hop,) = await valhalla.time_hops([ask])
    return phrase("doctor.ok" if hop else "doctor.not_paris")


async def _timetable(ask: HopQuery) -> Text:
    """A server of the user's own need not cover Paris."""
    return phrase("doctor.ok" if await motis.ride_hop(ask) else "doctor.not_paris")


async def _route() -> object:
    try:
        return await compute_route(_PARIS, _LOUVRE, "walk")
    except SourceFailure as refusal:
        if refusal.reason != "forbidden":
            raise
        try:
            return await google_classic.matrix_element(_PARIS, _LOUVRE, "walk", None) and phrase("doctor.matrix_only")
        except SourceFailure:
            raise refusal from None


async def _allowance() -> Text:
    if (left := await searches_left()) <= 0:
        raise SourceFailure(services.SERPAPI, "limit")
    return phrase("doctor.searches_left", left=left)
