"""Chooses which of the guide's tours a stay takes, and on which dates. A tour is never mixed with another.

Each day lists the tours, and the runs of neighbouring tours, that fit it. A beam search gives each day one of those,
the days with least choice first. Evenings follow, and last the tours' extras.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from tools.domain.outline import Item
from tools.domain.place import Eatery
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.offers import Offer, offers
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import DAYTIME_ENDS
from tools.planning.schedule.walks import Fitter, Walk
from tools.planning.weights import WEIGHTS

_BEAM, _WALKS_A_DAY, _NEIGHBOURS, _MOST_TOURS = 16, 120, 6, 4
# The search sees the best tours for so many halves of each day, and so many more.
_HALVES_A_DAY, _MORE = 3, 6
_ROOM_FOR_ANOTHER, _AN_AFTERNOON, _TOWN_DAYS = 50, 100, 3


class _Stay(NamedTuple):
    """The days so far."""

    score: float
    days: Mapping[date, Walk]
    claims: frozenset[str]


def choose_tours(
    planner: Planner, outings: Sequence[Outing], choices: Sequence[Choice], held: Mapping[date, Sequence[Choice]]
) -> dict[date, Walk]:
    """The days that are best spent on tours. `held` are the sights that each day has already."""
    if not planner.taste.merits:
        return {}
    every = offers(planner, [*choices, *(one for day in held.values() for one in day)])
    fitters = [Fitter(planner, outing) for outing in outings]
    stay = _with_evenings(_Days(planner, fitters, every, held).best(), fitters, every, held)
    days = {day: walk for day, walk in stay.days.items() if _keeps(held.get(day, ()), walk)}
    for fitter in (one for one in fitters if one.outing.date in days):
        taken = {call.sight.id for walk in days.values() for call in walk.calls}
        days[fitter.outing.date] = fitter.with_extras(days[fitter.outing.date], taken)
    return days


def with_meals(walk: Walk, fillers: Sequence[Choice]) -> list[Choice]:
    """The day's sights with the snacks and drinks between them, and then its tours' places for lunch and dinner."""
    eateries = {one.place_id: one for one in fillers if isinstance(one.venue, Eatery)}
    stops = [call.choice for call in walk.calls]
    for tour in (offer.tour for offer in walk.offers):
        for index, place in ((index, place) for index, place in enumerate(tour.stops) if place in eateries):
            before = [number for number, one in enumerate(stops) if one.place_id in tour.stops[:index]]
            if before:
                stops.insert(before[-1] + 1, _as_a_treat(eateries.pop(place)))
    tables = dict.fromkeys(place for offer in walk.offers for place in offer.tour.tables)
    return [*stops, *(eateries[place] for place in tables if place in eateries)]


def _as_a_treat(choice: Choice) -> Choice:
    assert isinstance(choice.venue, Eatery)
    treats = [meal for meal in choice.venue.meals if meal in ("snack", "drink")]
    return replace(choice, item=Item(role=treats[0])) if treats else choice


class _Days:
    """The search for each day's tours before the evening."""

    def __init__(
        self, planner: Planner, fitters: Sequence[Fitter], every: Sequence[Offer], held: Mapping[date, Sequence[Choice]]
    ) -> None:
        self._planner, self._held = planner, held
        self._whole_days = sum(one.is_whole and one.outing.closing == "night" for one in fitters)
        by_day = [offer for offer in every if offer.is_by_day]
        self._alone = {one: {offer: one.walk(one.chief(offer)) for offer in by_day} for one in fitters}
        walks = {fitter: self._walks(fitter) for fitter in fitters}
        self._fitters = sorted(fitters, key=lambda one: (one.is_whole, not held.get(one.outing.date), len(walks[one])))
        self._choice = {fitter: [(walk, _claims(walk)) for walk in walks[fitter]] for fitter in fitters}

    def best(self) -> _Stay:
        beam = [_Stay(0, {}, frozenset())]
        for index, fitter in enumerate(self._fitters):
            alike: dict[frozenset[str], tuple[float, _Stay, Walk | None]] = {}
            for stay in beam:
                for walk, claims in [(None, frozenset[str]()), *self._choice[fitter]]:
                    if claims.isdisjoint(stay.claims):
                        score = stay.score + (self._gain(stay, fitter, walk) if walk else 0)
                        if score > alike.get(key := stay.claims | claims, (-1.0,))[0]:
                            alike[key] = (score, stay, walk)
            later = self._fitters[index + 1 :]
            prospects, halves = self._prospects(later), sum(2 if one.is_whole else 1 for one in later)
            ranked = sorted(alike, key=lambda claims: -alike[claims][0] - _hope(prospects, claims, halves))
            beam = []
            for claims in ranked[:_BEAM]:
                score, stay, walk = alike[claims]
                beam.append(_Stay(score, {**stay.days, fitter.outing.date: walk} if walk else stay.days, claims))
        return beam[0]

    def _walks(self, fitter: Fitter) -> list[Walk]:
        """Each tour by itself, and the best runs of them."""
        alone = {offer: walk for offer, walk in self._alone[fitter].items() if walk.calls}
        halves = (offer for offer in sorted(alone, key=lambda one: -alone[one].value) if offer.halves == 1)
        pool = list(islice(halves, _HALVES_A_DAY * len(self._alone) + _MORE))
        short_days = (offer for offer in alone if offer.halves > 1 and self._is_over_early(fitter, alone[offer]))
        runs, longest = list[Walk](), [alone[offer] for offer in (*pool, *short_days)]
        for _ in range(_MOST_TOURS - 1):
            longer = (run for walk in longest for run in self._continued(fitter, walk, pool))
            longest = sorted(longer, key=lambda walk: -walk.value)[:_WALKS_A_DAY]
            runs += longest
            longest = longest[: _WALKS_A_DAY // _NEIGHBOURS]
        held = self._held.get(fitter.outing.date, ())
        return [walk for walk in (*alone.values(), *runs) if _keeps(held, walk)]

    def _is_over_early(self, fitter: Fitter, walk: Walk) -> bool:
        """Whether a day's tour, with all its extras and the way home, leaves an afternoon."""
        extras = sum(one.minutes for one in walk.offers[0].stops if one not in walk.offers[0].shares)
        home = self._planner.stay.roads.minutes(walk.calls[-1].sight, fitter.outing.end)
        return walk.load + extras + home + _AN_AFTERNOON <= fitter.stamina

    def _continued(self, fitter: Fitter, walk: Walk, pool: Sequence[Offer]) -> Iterator[Walk]:
        """The walk with each of the nearest and of the best tours after it, where that gains."""
        if walk.load + _ROOM_FOR_ANOTHER > fitter.stamina * WEIGHTS.a_long_day or walk.calls[-1].by_night:
            return
        effort, claims, last = self._planner.stay.roads.effort, _claims(walk), walk.calls[-1].sight
        free = [offer for offer in pool if claims.isdisjoint(offer.claims)]
        nearest = sorted(free, key=lambda offer: effort(last, fitter.chief(offer)[0].sight))
        for offer in dict.fromkeys((*nearest[:_NEIGHBOURS], *free[: _NEIGHBOURS if len(walk.offers) == 1 else 0])):
            longer = fitter.walk((*walk.calls, *fitter.chief(offer)))
            if longer.value > walk.value and len(longer.offers) > len(walk.offers):
                yield longer

    def _gain(self, stay: _Stay, fitter: Fitter, walk: Walk) -> float:
        day, first = fitter.outing.date, self._planner.stay.facts.stay.check_in
        # Of two days that could change places, the better comes first.
        gain = WEIGHTS.any_tour + walk.value * (1 - (day - first).days / 500)
        if fitter.outing.closing == "collect-bags":
            gain -= WEIGHTS.last_day * sum(offer.value for offer in walk.offers)
        if walk.offers[0].halves > 1:
            is_owed = any(call.bonus > 0 for call in walk.calls)
            gain -= WEIGHTS.day_out_too_soon * max(0, _TOWN_DAYS - self._whole_days) * (walk.is_out and not is_owed)
            beside = filter(None, (stay.days.get(day + timedelta(days=step)) for step in (-1, 1)))
            gain -= WEIGHTS.days_out_running * sum(other.offers[0].halves > 1 for other in beside)
            gain -= WEIGHTS.day_with_bags * (day == first or fitter.outing.closing != "night") * 3
        return gain

    def _prospects(self, fitters: Sequence[Fitter]) -> list[tuple[Offer, float]]:
        """The most that each tour could be worth on one of these days, the best use of time first."""
        best: dict[Offer, float] = {}
        for offer, walk in (pair for fitter in fitters for pair in self._alone[fitter].items()):
            if walk.value > best.get(offer, 0):
                best[offer] = walk.value
        return sorted(best.items(), key=lambda pair: -pair[1] / pair[0].halves)


def _hope(prospects: Sequence[tuple[Offer, float]], claims: frozenset[str], halves: int) -> float:
    """What the best of the tours that are left would add in so many halves of days."""
    hope = 0.0
    for offer, value in prospects:
        if not halves:
            break
        if offer.halves <= halves and claims.isdisjoint(offer.claims):
            hope, halves, claims = hope + value, halves - offer.halves, claims | offer.claims
    return hope


def _with_evenings(
    stay: _Stay, fitters: Sequence[Fitter], every: Sequence[Offer], held: Mapping[date, Sequence[Choice]]
) -> _Stay:
    """Each evening tour on the day that gains most by it, the greatest gains first."""
    gains = []
    for fitter in fitters:
        day = fitter.outing.date
        walk = stay.days.get(day, Walk())
        is_taken = any(call.sight.best == "evening" and call.choice in call.offer.shares for call in walk.calls)
        tickets = [one for one in held.get(day, ()) if _is_by_night(one)]
        for offer in (one for one in every if "evening" in one.tour.when and stay.claims.isdisjoint(one.claims)):
            calls = fitter.chief(offer, evening=True)
            is_due = any(call.bonus > 0 for call in calls)
            if (is_due or not is_taken) and all(one in offer.shares for one in tickets):
                longer = fitter.walk((*walk.calls, *calls))
                if set(walk.calls) < set(longer.calls) and longer.value > walk.value:
                    gains.append((longer.value - walk.value, day, offer, longer))
    days, claims, out = dict(stay.days), stay.claims, set[date]()
    for _, day, offer, longer in sorted(gains, key=lambda gain: -gain[0]):
        if day not in out and claims.isdisjoint(offer.claims):
            days[day], claims = longer, claims | offer.claims
            out.add(day)
    return _Stay(stay.score, days, claims)


def _claims(walk: Walk) -> frozenset[str]:
    """What is due and was not reached is still to be had on another day."""
    made = {call.choice for call in walk.calls}
    missed = {one.place_id for offer in walk.offers for one in offer.shares if one.is_wanted and one not in made}
    return frozenset(place for offer in walk.offers for place in offer.claims if place not in missed)


def _keeps(held: Sequence[Choice], walk: Walk) -> bool:
    """A day with a ticket for the daytime takes only tours that go there."""
    walked = [call.choice for call in walk.calls]
    return all(one in walked or (_is_by_night(one) and not walk.is_out) for one in held)


def _is_by_night(choice: Choice) -> bool:
    if choice.minute is not None:
        return choice.minute >= DAYTIME_ENDS
    return choice.sight is not None and choice.sight.best == "evening"
