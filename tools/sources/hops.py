"""Asks a journey planner how long the hops that a schedule chose really take."""

import asyncio
from collections.abc import Sequence

from tools.domain.answers import ConfirmedHops, HopQuery
from tools.language.words import phrase
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_routes import time_hop, timetabled
from tools.sources.services import GOOGLE_MAPS, GOOGLE_ROUTES


def can_confirm_hops() -> bool:
    """Whether Google can be asked."""
    return GOOGLE_ROUTES.enabled


async def confirm_hops(asks: Sequence[HopQuery]) -> ConfirmedHops:
    """Google's times for the hops that a schedule chose. Each distinct ask is one billed element."""
    if not can_confirm_hops():
        return ConfirmedHops(hops=(None,) * len(asks))
    attempts = Attempts()
    # A place may stand in for a point, and places cannot be hashed.
    keys = [ask.model_dump_json() for ask in asks]
    gaps = [gap(ask.country, ask.mode) for ask in asks]
    covered = {key: ask for key, ask, reason in zip(keys, asks, gaps, strict=True) if reason is None}
    timed = await asyncio.gather(*(attempts.of(time_hop(ask)) for ask in covered.values()))
    hops = dict(zip(covered, timed, strict=True))
    answered = [ask for key, ask in covered.items() if hops[key]]
    notes = [*attempts.notes, *filter(None, gaps)]
    if covered and not answered and not attempts.failures:
        notes.append(phrase("source.no_routes"))
    if any(ask.mode == "transit" and timetabled(ask.depart) < ask.depart for ask in answered):
        notes.append(phrase("source.transit_horizon"))
    # Google's terms ask for this warning wherever a walking route is shown.
    if any(ask.mode == "walk" for ask in answered):
        notes.append(phrase("source.walking"))
    credits = (GOOGLE_MAPS,) if answered else ()
    return ConfirmedHops(hops=tuple(map(hops.get, keys)), notes=tuple(dict.fromkeys(notes)), credits=credits)
