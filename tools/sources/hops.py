"""Asks journey planners how long the hops that a schedule chose really take."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.domain.answers import ConfirmedHops, HopQuery
from tools.domain.geo import Point
from tools.domain.journey import Hop
from tools.domain.text import Text
from tools.language.words import phrase
from tools.sources import motis, valhalla
from tools.sources.failures import Attempts
from tools.sources.google_coverage import gap
from tools.sources.google_routes import time_hop, timetabled
from tools.sources.services import GOOGLE_MAPS, GOOGLE_ROUTES, MOTIS, VALHALLA

_NEXT_DOOR_KM = 0.1
# Roughly what a kilometre more than the estimate would add.
_MINUTES_A_KM = {"walk": 18, "taxi": 3}
# Timetables are asked about the longest rides first, and not about a stop or two.
_SHORTEST_RIDE_KM, _MOST_RIDES = 2, 14


@dataclass
class Patience:
    """How many more of Valhalla's matrices, at a second each, the traveller can be kept waiting for."""

    matrices: int


@dataclass
class _Answers:
    hops: dict[HopQuery, Hop] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)
    credits: list[str] = field(default_factory=list)
    attempts: Attempts = field(default_factory=Attempts)

    def take(self, asks: Sequence[HopQuery], hops: Sequence[Hop | None], credit: str) -> list[HopQuery]:
        """Keeps the hops that were found, and says which asks they answer."""
        found = {ask: hop for ask, hop in zip(asks, hops, strict=True) if hop}
        self.hops |= found
        if found:
            self.credits.append(credit)
        return list(found)


def can_confirm_hops() -> bool:
    """Whether any journey planner can be asked."""
    return GOOGLE_ROUTES.enabled or VALHALLA.enabled or MOTIS.enabled


async def confirm_hops(asks: Sequence[HopQuery], patience: Patience | None = None) -> ConfirmedHops:
    """Real times for hops: Google's with a key, and for the rest Valhalla's streets and MOTIS's timetables.

    Each of Valhalla's matrices is taken from `patience`, which several calls may share.
    """
    # A place may stand in for a point, and places cannot be hashed.
    asks = [ask.model_copy(update={"start": _bare(ask.start), "end": _bare(ask.end)}) for ask in asks]
    distinct, answers = list(dict.fromkeys(asks)), _Answers()
    if GOOGLE_ROUTES.enabled:
        await _ask_google(distinct, answers)
    rest = [ask for ask in distinct if ask not in answers.hops]
    await asyncio.gather(_ask_valhalla(rest, answers, patience or Patience(len(rest))), _ask_motis(rest, answers))
    if GOOGLE_ROUTES.enabled:
        answers.notes += filter(None, (gap(ask.country, ask.mode) for ask in rest if ask not in answers.hops))
        if not answers.hops and not answers.attempts.failures and not answers.notes and asks:
            answers.notes.append(phrase("source.no_routes"))
    return ConfirmedHops(
        hops=tuple(map(answers.hops.get, asks)),
        notes=tuple(dict.fromkeys((*answers.attempts.notes, *answers.notes))),
        credits=tuple(sorted(set(answers.credits))),
    )


async def _ask_google(asks: Sequence[HopQuery], answers: _Answers) -> None:
    """Each ask is one billed element."""
    covered = [ask for ask in asks if gap(ask.country, ask.mode) is None]
    timed = await asyncio.gather(*(answers.attempts.of(time_hop(ask)) for ask in covered))
    answered = answers.take(covered, timed, GOOGLE_MAPS)
    if any(ask.mode == "transit" and timetabled(ask.depart) < ask.depart for ask in answered):
        answers.notes.append(phrase("source.transit_horizon"))
    # Google's terms ask for this warning wherever a walking route is shown.
    if any(ask.mode == "walk" for ask in answered):
        answers.notes.append(phrase("source.walking"))


async def _ask_valhalla(asks: Sequence[HopQuery], answers: _Answers, patience: Patience) -> None:
    """Where not every matrix can be waited for, those with the most minutes at stake come first."""
    on_streets = [ask for ask in asks if ask.mode != "transit" and _km(ask) > _NEXT_DOOR_KM]
    groups = sorted(valhalla.matrices(on_streets), key=_minutes, reverse=True)[: patience.matrices]
    patience.matrices -= len(groups)
    for group in groups:
        if timed := await answers.attempts.of(valhalla.time_hops(group)):
            answers.take(group, timed, valhalla.CREDIT)


async def _ask_motis(asks: Sequence[HopQuery], answers: _Answers) -> None:
    rides = [ask for ask in asks if ask.mode == "transit" and _km(ask) >= _SHORTEST_RIDE_KM]
    longest = sorted(rides, key=_km, reverse=True)[:_MOST_RIDES]
    attempts = Attempts()
    if any(timed := await asyncio.gather(*(attempts.of(motis.ride_hop(ask)) for ask in longest))):
        answers.take(longest, [ride.hop if ride else None for ride in timed], motis.credit())
        answers.notes += [note for ride in timed if ride for note in ride.notes]
    # A hop that gave way to the rate limit keeps its estimate, as the shorter ones do, which is no news.
    answers.attempts.failures += [failure for failure in attempts.failures if failure.reason != "busy"]


def _bare(point: Point) -> Point:
    return Point(lat=point.lat, lon=point.lon)


def _minutes(asks: Sequence[HopQuery]) -> float:
    return sum(_MINUTES_A_KM[ask.mode] * _km(ask) for ask in asks)


def _km(ask: HopQuery) -> float:
    return ask.start.km_to(ask.end)
