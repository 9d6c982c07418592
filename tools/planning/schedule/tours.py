"""Chooses which of the guide's tours a stay takes, and on which dates. A tour is never mixed with another.

Each day lists the tours, and the runs of neighbouring tours, that fit it. A beam search gives each day one of those,
the days with least choice first. Whatever else fits follows, and last the tours' extras.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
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
_ROOM_FOR_ANOTHER, _AN_AFTERNOON, _A_TIRING_RIDE, _TOWN_DAYS = 50, 150, 75, 3
# So many of a day's best walks are tried with each of so many evenings.
_WITH_AN_EVENING, _GREAT_EVENINGS = 30, 4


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
    days = _with_the_rest(_Days(planner, fitters, every, held).best(), fitters, every, held)
    days = {day: walk for day, walk in days.items() if _keeps(held.get(day, ()), walk)}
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
        self._evenings = {fitter: _best_evenings(fitter, every, len(fitters)) for fitter in fitters}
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
            prospects = _prospects(pair for one in later for pair in self._alone[one].items())
            halves = sum(2 if one.is_whole else 1 for one in later)
            nights = sum(one.outing.closing == "night" for one in later)
            evenings = _prospects(pair for one in later for pair in self._evenings[one].items())
            hopes = {one: _hope(prospects, one, halves) + _hope(evenings, one, nights) for one in alike}
            ranked = sorted(alike, key=lambda claims: -alike[claims][0] - hopes[claims])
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
        walks = sorted((walk for walk in (*alone.values(), *runs) if _keeps(held, walk)), key=lambda one: -one.value)
        # A day that is to have a great evening may have to be a shorter one.
        before = [Walk(), *dict.fromkeys((*walks[:_WITH_AN_EVENING], *(one for one in walks if len(one.offers) == 1)))]
        late = (_with_evening(fitter, walk, offer, held) for walk in before for offer in self._evenings[fitter])
        return [*walks, *(walk for walk in late if walk and _keeps(held, walk))]

    def _is_over_early(self, fitter: Fitter, walk: Walk) -> bool:
        """Whether a day's tour, with all its extras and the way home, leaves an afternoon."""
        extras = sum(one.minutes for one in walk.offers[0].stops if one not in walk.offers[0].shares)
        home = self._planner.stay.roads.minutes(walk.calls[-1].sight, fitter.outing.end)
        return home <= _A_TIRING_RIDE and walk.load + extras + _AN_AFTERNOON <= fitter.stamina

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
        before, after = (stay.days.get(day + timedelta(days=step), Walk()) for step in (-1, 1))
        gain -= WEIGHTS.short_night * (self._is_a_short_night(before, walk) + self._is_a_short_night(walk, after))
        if walk.offers[0].halves > 1:
            is_owed = any(call.bonus > 0 for call in walk.calls)
            gain -= WEIGHTS.day_out_too_soon * max(0, _TOWN_DAYS - self._whole_days) * (walk.is_out and not is_owed)
            running = sum(other.offers[0].halves > 1 for other in (before, after) if other.calls)
            gain -= WEIGHTS.days_out_running * running * (3 if self._planner.rhythm.is_gentle else 1)
            gain -= WEIGHTS.day_with_bags * (day == first or fitter.outing.closing != "night") * 3
        return gain

    def _is_a_short_night(self, walk: Walk, following: Walk) -> bool:
        is_late = bool(walk.calls) and self._planner.taste.is_a_night_out(walk.calls[-1].sight)
        return is_late and following.is_out


def _prospects(walks: Iterable[tuple[Offer, Walk]]) -> list[tuple[Offer, float]]:
    """The most that each tour is worth by itself, the best use of time first."""
    best: dict[Offer, float] = {}
    for offer, walk in walks:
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


def _best_evenings(fitter: Fitter, every: Sequence[Offer], days: int) -> dict[Offer, Walk]:
    """Those that are worth planning a day around."""
    walks = {one: fitter.walk(fitter.chief(one, evening=True)) for one in every if "evening" in one.tour.when}
    best = sorted((one for one in walks if walks[one].value > WEIGHTS.great_evening), key=lambda one: -walks[one].value)
    return {one: walks[one] for one in best[: min(days, _GREAT_EVENINGS)]}


def _with_evening(fitter: Fitter, walk: Walk, offer: Offer, held: Sequence[Choice]) -> Walk | None:
    """The walk with that evening after it, if that gains."""
    calls = fitter.chief(offer, evening=True)
    has_one = any(call.sight.best == "evening" and call.choice in call.offer.shares for call in walk.calls)
    if has_one and all(call.bonus <= 0 for call in calls):
        return None
    if not _claims(walk).isdisjoint(offer.claims) or any(_is_by_night(one) and one not in offer.shares for one in held):
        return None
    longer = fitter.walk((*walk.calls, *calls))
    return longer if set(walk.calls) < set(longer.calls) and longer.value > walk.value else None


def _with_the_rest(
    stay: _Stay, fitters: Sequence[Fitter], every: Sequence[Offer], held: Mapping[date, Sequence[Choice]]
) -> dict[date, Walk]:
    """The days with each further tour that one of them gains by, the greatest gain first."""
    days, claims = dict(stay.days), stay.claims

    def gains(fitter: Fitter) -> Iterator[tuple[float, Fitter, Walk]]:
        walk = days.get(fitter.outing.date, Walk())
        for offer in (one for one in every if claims.isdisjoint(one.claims)):
            for longer in _with_one_more(fitter, walk, offer, held.get(fitter.outing.date, ())):
                yield longer.value - walk.value, fitter, longer

    open_to = [gain for fitter in fitters for gain in gains(fitter)]
    while open_to:
        _, changed, walk = max(open_to, key=lambda gain: gain[0])
        new = _claims(walk) - claims
        days[changed.outing.date], claims = walk, claims | new
        open_to = [gain for gain in open_to if gain[1] is not changed and new.isdisjoint(_claims(gain[2]))]
        open_to += gains(changed) if new else ()
    return days


def _with_one_more(fitter: Fitter, walk: Walk, offer: Offer, held: Sequence[Choice]) -> Iterator[Walk]:
    """Each way of having the tour too that loses no stop, and gains."""
    is_free_at_night = not any(call.in_the_evening for call in walk.calls)
    if "evening" in offer.tour.when and is_free_at_night and (longer := _with_evening(fitter, walk, offer, held)):
        yield longer
    if not offer.is_by_day or offer.halves > 1 or walk.is_out or walk.load + _ROOM_FOR_ANOTHER > fitter.stamina:
        return
    joints = {next(index for index, call in enumerate(walk.calls) if call.offer is one) for one in walk.offers}
    for index in joints | ({len(walk.calls)} if is_free_at_night else set()):
        longer = fitter.walk((*walk.calls[:index], *fitter.chief(offer), *walk.calls[index:]))
        if set(walk.calls) < set(longer.calls) and longer.value > walk.value:
            yield longer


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
