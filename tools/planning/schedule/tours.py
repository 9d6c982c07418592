"""Chooses which of the guide's tours a stay takes, and on which dates.

A beam search over the days gives each a tour. The sights that this party would most miss are then taken into the tours
that bear them best, and two more rounds give a second tour to days that are still half empty, and an evening. A sight
belongs to one day.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice, pairwise
from typing import NamedTuple

from tools.domain.guide import Tour
from tools.domain.outline import Item
from tools.domain.place import Eatery, Sight
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.excursions import destination
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import DAYTIME_ENDS
from tools.planning.schedule.walks import Call, Fitter, Walk
from tools.planning.weights import WEIGHTS

_BEAM = 12
# As shares of the day's time for sights.
_HALF_EMPTY = 0.65
_LEAST_MINUTES, _A_HELPING_MINUTES, _MOST_HELPINGS, _A_CRUMB = 75, 120, 2.5, 0.01
_TOWN_DAYS, _BESIDE_MINUTES, _LIKED_A_DAY, _PLACES_TRIED = 3, 20, 3, 2
_AFTER_DARK = frozenset({"nightlife", "show"})


class Toured(NamedTuple):
    """A day that follows one or more tours."""

    walk: Walk = Walk()
    tours: tuple[Tour, ...] = ()
    bonus: float = 0
    """What the tours are worth besides their sights."""


class _Stay(NamedTuple):
    """The days so far."""

    score: float
    days: Mapping[date, Toured]
    taken: frozenset[str]
    served: tuple[float, ...]
    """For each interest, how many helpings."""
    due: float = 0
    """The part of the score that is for what is due."""


def choose_tours(
    planner: Planner, outings: Sequence[Outing], choices: Sequence[Choice], held: Mapping[date, Sequence[Choice]]
) -> dict[date, Toured]:
    """The days that are best spent on a tour. `held` are the sights that each day has already."""
    return _Chooser(planner, outings, choices, held).choose()


def with_meals(toured: Toured, fillers: Sequence[Choice]) -> list[Choice]:
    """The day's sights, with the places to eat that its tours put beside them."""
    eateries = {one.place_id: one for one in fillers if isinstance(one.venue, Eatery)}
    stops, walked = [call.choice for call in toured.walk.calls], {call.sight.id: call for call in toured.walk.calls}
    for tour in toured.tours:
        for index, place in enumerate(tour.stops):
            before = walked.get(tour.stops[index - 1]) if index else None
            after = walked.get(tour.stops[index + 1]) if index + 1 < len(tour.stops) else None
            if place in eateries and (beside := before or after):
                stops.insert(stops.index(beside.choice) + (beside is before), _as_served(eateries.pop(place)))
    return stops


def _as_served(choice: Choice) -> Choice:
    """A place with no lunch or dinner is a stop of its own."""
    assert isinstance(choice.venue, Eatery)
    meals = choice.venue.meals
    treats = [meal for meal in meals if meal in ("snack", "drink")]
    is_a_treat = treats and {"lunch", "dinner"}.isdisjoint(meals)
    return replace(choice, item=Item(role=treats[0])) if is_a_treat else choice


class _Chooser:
    def __init__(
        self,
        planner: Planner,
        outings: Sequence[Outing],
        choices: Sequence[Choice],
        held: Mapping[date, Sequence[Choice]],
    ) -> None:
        self._planner, self._held, self._guide = planner, held, planner.stay.facts.guide
        self._choices = {one.place_id: one for one in (*choices, *(one for day in held.values() for one in day))}
        # Whole days choose first, and leave the halves to the days of arriving and leaving.
        longest_first = sorted(outings, key=lambda one: (-one.sights, one.closing != "night", one.date))
        self._fitters = [Fitter(planner, outing) for outing in longest_first]
        self._interests = planner.taste.interests
        self._calls = {
            (fitter, id(tour)): self._open_on(fitter, tour) for fitter in self._fitters for tour in self._guide.tours
        }
        self._due = [
            one for one in self._choices.values() if one.by != "planner" or one.place_id in planner.taste.reasons
        ]
        self._extended = {key: self._with_neighbours(key[0], calls) for key, calls in self._calls.items()}
        self._served: dict[tuple[Call, ...], list[float]] = {}
        self._whole_days = sum(outing.sights > 2 for outing in outings)
        # A longer stay has room for more of the same.
        self._again = max(WEIGHTS.interest_again, len(outings) / (len(outings) + 1))

    def choose(self) -> dict[date, Toured]:
        stay = self._best(_Stay(0, {}, frozenset(), (0,) * len(self._interests)), self._first_tours)
        prized = self._prized() if stay.days else []
        stay = self._taking_in(stay, [one for one in prized if not _is_by_night(one)])
        for offers in (self._second_tours, self._evenings):
            stay = self._best(stay, offers)
        stay = self._taking_in(stay, prized)
        return {day: toured for day, toured in stay.days.items() if self._keeps_what_is_held(day, toured.walk)}

    def _prized(self) -> list[Choice]:
        """What is due, then the icons and the best of the kinds that they like, the most prized first."""
        taste, day = self._planner.taste, self._planner.stay.facts.stay.check_out
        sights = sorted((one for one in self._choices.values() if one.sight), key=lambda one: -taste.prize(one, day))
        known = taste.icons | taste.sought
        known |= {
            one.sight.id
            for one in sights[: _LIKED_A_DAY * len(self._fitters)]
            if one.sight and taste.is_liked(one.sight)
        }
        for interest in self._interests:
            serving = (one.sight.id for one in sights if one.sight and taste.serves(one.sight, interest))
            known.update(islice(serving, len(self._fitters) + 1))
        return list(dict.fromkeys((*self._due, *(one for one in sights if one.place_id in known))))

    def _taking_in(self, stay: _Stay, prized: Sequence[Choice]) -> _Stay:
        """Each sight that no day has, or that is due or on a strained day, goes where the stay gains most by it."""
        for choice in prized:
            rest, home = stay, next((one for one in self._fitters if _has(stay, one, choice)), None)
            if home:
                old = stay.days[home.outing.date]
                others = tuple(call for call in old.walk.calls if call.choice is not choice)
                if not (others and (old.walk.strain or choice in self._due)) or choice.day:
                    continue
                rest = self._with(stay, home.outing.date, old._replace(walk=home.walk(others)))
            offers = (offer for one in self._fitters if one is not home for offer in self._taken_in(rest, one, choice))
            stay = max((stay, *offers), key=lambda one: one.score)
        return stay

    def _taken_in(self, stay: _Stay, fitter: Fitter, choice: Choice) -> Iterator[_Stay]:
        day, planner = fitter.outing.date, self._planner
        toured, extra = stay.days.get(day), fitter.call(choice)
        if not (toured and extra):
            return
        calls = toured.walk.calls
        trips = {destination(planner, call.choice) for call in calls if call.is_out} or {None}
        if destination(planner, choice) not in trips and (extra.is_out or not extra.by_night):
            return
        for place in self._places(calls, extra)[:_PLACES_TRIED]:
            walk = fitter.walk((*calls[:place], extra, *calls[place:]))
            keeps_what_is_due = all(call in walk.calls for call in calls if call.choice in self._due)
            if extra in walk.calls and keeps_what_is_due and self._keeps_what_is_held(day, walk):
                yield self._with(stay, day, toured._replace(walk=walk))

    def _best(self, start: _Stay, offers: Callable[[Fitter, Toured, frozenset[str]], Iterator[Toured]]) -> _Stay:
        beam = [start]
        for fitter in self._fitters:
            day, alike = fitter.outing.date, {stay.taken: stay for stay in beam}
            for stay in beam:
                for toured in offers(fitter, stay.days.get(day, Toured()), stay.taken):
                    longer = self._with(stay, day, toured)
                    if longer.score > max(stay.score, alike.get(longer.taken, stay).score):
                        alike[longer.taken] = longer
            # What is due will be had on some day, so half of the beam gives no credit for having it soon.
            best = sorted(alike.values(), key=lambda stay: -stay.score)
            beam = best[:_BEAM] + sorted(best[_BEAM:], key=lambda stay: stay.due - stay.score)[:_BEAM]
        return beam[0]

    def _first_tours(self, fitter: Fitter, _: Toured, taken: frozenset[str]) -> Iterator[Toured]:
        for tour in (tour for tour in self._guide.tours if tour.length != "evening"):
            own = self._left(fitter, tour, taken)
            longer = tuple(call for call in self._extended[fitter, id(tour)] if call.sight.id not in taken)
            for walk in map(fitter.walk, dict.fromkeys((own, longer)) if own else ()):
                is_enough = walk.minutes >= _LEAST_MINUTES or any(call.is_due and call.is_out for call in walk.calls)
                is_a_day = is_enough and not all(call.by_night for call in walk.calls)
                if is_a_day and self._keeps_what_is_held(fitter.outing.date, walk):
                    yield Toured(walk, (tour,), self._merit(fitter, tour, walk, taken))

    def _second_tours(self, fitter: Fitter, first: Toured, taken: frozenset[str]) -> Iterator[Toured]:
        calls = first.walk.calls
        by_day, by_night = (tuple(call for call in calls if call.by_night == night) for night in (False, True))
        if not by_day or first.walk.is_out or first.walk.minutes > _HALF_EMPTY * fitter.outing.sight_minutes:
            return
        for tour in (tour for tour in self._guide.tours if tour.length != "evening"):
            more = tuple(call for call in self._left(fitter, tour, taken) if not (call.is_out or call.by_night))
            for early, late in ((by_day, more), (more, by_day)) if more else ():
                walk = fitter.walk((*early, *late, *by_night))
                if set(calls) < set(walk.calls):
                    yield Toured(walk, (*first.tours, tour), first.bonus)

    def _evenings(self, fitter: Fitter, day: Toured, taken: frozenset[str]) -> Iterator[Toured]:
        outing, calls = fitter.outing, day.walk.calls
        is_an_evening_only = outing.opens >= DAYTIME_ENDS - 2 * _LEAST_MINUTES
        if not (calls or is_an_evening_only) or any(call.by_night for call in calls):
            return
        for tour in (tour for tour in self._guide.tours if tour.length == "evening"):
            walk = fitter.walk((*calls, *self._left(fitter, tour, taken)))
            if set(calls) < set(walk.calls):
                yield Toured(walk, (*day.tours, tour), day.bonus)

    def _open_on(self, fitter: Fitter, tour: Tour) -> list[Call]:
        choices = filter(None, map(self._choices.get, dict.fromkeys(tour.stops)))
        return list(filter(None, map(fitter.call, choices)))

    def _with_neighbours(self, fitter: Fitter, calls: Sequence[Call]) -> tuple[Call, ...]:
        """The calls with what is due and beside them, or on the same day out."""
        minutes, longer = self._planner.stay.roads.minutes, tuple(calls)
        trips = {destination(self._planner, call.choice) for call in calls}
        for extra in filter(None, map(fitter.call, self._due)):
            is_there = extra.is_out and destination(self._planner, extra.choice) in trips
            is_beside = any(minutes(call.sight, extra.sight) <= _BESIDE_MINUTES for call in calls)
            if extra not in calls and (is_there or is_beside):
                place = self._places(longer, extra)[0]
                longer = (*longer[:place], extra, *longer[place:])
        return longer

    def _places(self, calls: Sequence[Call], extra: Call) -> list[int]:
        """Where among the calls one more could go, best first: by its partner, at its time of day, and on the way."""
        effort, sight = self._planner.stay.roads.effort, extra.sight
        by_day = [call.sight for call in calls if not call.by_night]
        if extra.by_night or not by_day:
            return [len(calls) if extra.by_night else 0]
        hour = self._hour(sight)
        costs = {}
        for place, (before, after) in enumerate(pairwise([None, *by_day, None])):
            if (before and before.then == sight.id) or (after and sight.then == after.id):
                return [place]
            way = sum(effort(one, sight) for one in (before, after) if one)
            parts_a_pair = bool(before and after and before.then == after.id)
            is_untimely = any(self._hour(one) > hour for one in by_day[:place]) or any(
                self._hour(one) < hour for one in by_day[place:]
            )
            costs[place] = (parts_a_pair, is_untimely, way - (effort(before, after) if before and after else 0))
        best = min(costs.values())
        return sorted((place for place in costs if costs[place][:2] == best[:2]), key=costs.__getitem__)

    def _hour(self, sight: Sight) -> int:
        """Whether it is for first thing, any time, or the end of the day."""
        if sight.arrive_by or self._planner.taste.is_crowded(sight):
            return 0
        return 2 if sight.best == "sunset" else 1

    def _left(self, fitter: Fitter, tour: Tour, taken: frozenset[str]) -> tuple[Call, ...]:
        return tuple(call for call in self._calls[fitter, id(tour)] if call.sight.id not in taken)

    def _keeps_what_is_held(self, day: date, walk: Walk) -> bool:
        """A day with a ticket for the daytime takes only a tour that goes there."""
        walked = [call.choice for call in walk.calls]
        return all(one in walked or (_is_by_night(one) and not walk.is_out) for one in self._held.get(day, ()))

    def _merit(self, fitter: Fitter, tour: Tour, walk: Walk, taken: frozenset[str]) -> float:
        """What speaks for the tour on that day, or against it, besides its sights."""
        outing, rhythm, calls = fitter.outing, self._planner.rhythm, self._calls[fitter, id(tour)]
        place = next(place for place, one in enumerate(self._guide.tours) if one is tour)
        merit: float = WEIGHTS.classic_tour if place < self._guide.ideal_days else 0
        merit += WEIGHTS.suited_tour * len(rhythm.needs.intersection(tour.suits))
        own = sum(call in calls for call in walk.calls)
        merit = merit * own / len(calls) - WEIGHTS.borrowed_stop * (len(walk.calls) - own)
        merit -= WEIGHTS.broken_tour * sum(call.sight.id in taken for call in calls)
        if walk.is_out:
            dates = self._planner.stay.facts.stay.dates
            if self._whole_days > min(self._guide.ideal_days, _TOWN_DAYS):
                merit += WEIGHTS.day_out
            elif not any(call.is_due and call.is_out for call in walk.calls):
                merit -= WEIGHTS.day_out_too_soon
            merit -= 3 * WEIGHTS.day_with_bags if outing.date in (dates[0], dates[-1]) else 0
            if (weary := self._planner.taste.weary) and outing.date <= weary + timedelta(days=1):
                merit -= WEIGHTS.squeezed_day_out
        # Of two days that could change places, the better comes first.
        return merit - walk.value * (outing.date - self._planner.stay.facts.stay.check_in).days / 1000

    def _with(self, stay: _Stay, day: date, toured: Toured) -> _Stay:
        old, walk = stay.days.get(day, Toured()), toured.walk
        score = stay.score + walk.value + toured.bonus - old.walk.value - old.bonus
        served = list(stay.served)
        # Nobody is keen on anything after a night's flight.
        interests = {} if day == self._planner.taste.weary else self._interests
        for index, (interest, keenness) in enumerate(interests.items()):
            if more := self._helpings(walk)[index] - self._helpings(old.walk)[index]:
                before, served[index] = served[index], served[index] + more
                again = WEIGHTS.another_night if interest in _AFTER_DARK else self._again
                score += _served(served[index], keenness, again) - _served(before, keenness, again)
        if walk.is_out and not old.tours:
            beside = (stay.days.get(day + timedelta(days=step)) for step in (-1, 1))
            score -= WEIGHTS.days_out_running * sum(other.walk.is_out for other in beside if other)
        if _has_a_park(walk) and not old.tours and not self._planner.taste.likes("theme-park"):
            score -= WEIGHTS.second_park if any(_has_a_park(other.walk) for other in stay.days.values()) else 0
        due = stay.due + sum(call.worth for call in walk.calls if call.is_due and call not in old.walk.calls)
        taken = stay.taken - {call.sight.id for call in old.walk.calls} | {call.sight.id for call in walk.calls}
        return _Stay(score, {**stay.days, day: toured}, taken, tuple(served), due)

    def _helpings(self, walk: Walk) -> list[float]:
        """How far the walk serves each interest: 1 for two hours, or for a night out."""
        if walk.calls not in self._served:
            serves = self._planner.taste.serves
            sizes = {call: 1 if call.by_night else call.choice.minutes / _A_HELPING_MINUTES for call in walk.calls}
            self._served[walk.calls] = [
                min(_MOST_HELPINGS, sum(size for call, size in sizes.items() if serves(call.sight, interest)))
                for interest in self._interests
            ]
        return self._served[walk.calls]


def _served(helpings: float, keenness: float, again: float) -> float:
    """What so many helpings of an interest are worth."""
    if helpings < _A_CRUMB:
        return 0
    return float(WEIGHTS.interest_met + WEIGHTS.interest_served * keenness**2 * (1 - again**helpings) / (1 - again))


def _has(stay: _Stay, fitter: Fitter, choice: Choice) -> bool:
    return any(call.choice is choice for call in stay.days.get(fitter.outing.date, Toured()).walk.calls)


def _has_a_park(walk: Walk) -> bool:
    return any(call.sight.tags[:1] == ("theme-park",) for call in walk.calls)


def _is_by_night(choice: Choice) -> bool:
    if choice.minute is not None:
        return choice.minute >= DAYTIME_ENDS
    return choice.sight is not None and choice.sight.best == "evening"
