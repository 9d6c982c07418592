"""Shares a city's sights among its days, as a prize-collecting routing problem for PyVRP.

Each day is a vehicle, and all run on the same clock, so that moving a sight to another day is one step of the search.
A sight is an optional client; where its hours or worth differ by date it is a group of them, of which at most one is
served. Load limits hold the pace, the variety and the traveller's daily limits, and keep each client off the days that
are not its own.
"""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import combinations
from typing import Any

import numpy as np
import pyvrp
from pyvrp.exceptions import PenaltyBoundWarning
from pyvrp.stop import MaxIterations

from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.planning.schedule.allowance import Loads
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.hours import Span, good_windows, overlap, sunset
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import PLAIN_MEAL_MINUTES
from tools.planning.schedule.things import KM_A_RIDE
from tools.planning.weights import ITERATIONS, WEIGHTS

# PyVRP's defaults suit runs of minutes; these let penalties settle within a few hundred iterations.
_PARAMETERS = pyvrp.SolveParams(
    penalty=pyvrp.PenaltyParams(solutions_between_updates=20, max_penalty=40),
    ils=pyvrp.IteratedLocalSearchParams(history_length=30),
)
# The search starts from an empty plan, so it always holds a feasible one, whatever PyVRP fears.
warnings.filterwarnings("ignore", category=PenaltyBoundWarning)
_MOST_DAYS_COUNTED = 8
_TYPICAL_HOP = 20
_BOTH_KNOWN, _NEXT_DOOR_KM = 10, 0.45
_DAYTIME_ENDS = 1080
# A must-see need only outbid everything else; a far larger prize would swamp the solver's penalties.
_TOP_PRIZE = 2500
# One sight in a load, so that a sight too many is penalised like an hour too many; and likewise a whole limit.
_ONE, _A_LIMIT = 60, 360
# Days on which a sight's window agrees to within this are treated alike; the day's own search uses the exact hours.
_SAME_WINDOW = 150


@dataclass(frozen=True)
class Allotment:
    """The sights for each date, and the solver's value for them: prizes less effort."""

    shares: dict[date, list[Choice]]
    value: int


@dataclass
class _Offer:
    """A sight on the days that treat it alike."""

    choice: Choice
    sight: Sight
    prize: int
    window: Span
    days: set[date]


def allot(
    planner: Planner,
    outings: Sequence[Outing],
    choices: Sequence[Choice],
    left: Mapping[date, Loads],
    iterations: int = ITERATIONS,
) -> Allotment:
    """The best sharing found. `left` is what each day may use of the limits."""
    offers = [offer for choice in choices for offer in _offers(planner, outings, choice)]
    if not offers:
        return Allotment({outing.date: [] for outing in outings}, 0)
    stop = MaxIterations(iterations * min(len(outings), _MOST_DAYS_COUNTED))
    data = _Problem(planner, outings, offers, left).data()
    empty = pyvrp.Solution(data, [])
    best = pyvrp.solve(data, stop, seed=1, collect_stats=False, params=_PARAMETERS, initial_solution=empty).best
    chosen = {outing.date: list[_Offer]() for outing in outings}
    for route in best.routes():
        chosen[outings[route.vehicle_type()].date] = [offers[visit.idx] for visit in route if visit.is_client()]
    _best_days_first(chosen, [outing for outing in outings if left[outing.date] == left[outings[0].date]])
    shares = {day: [offer.choice for offer in offers] for day, offers in chosen.items()}
    return Allotment(shares, best.prizes() - best.distance())


def _offers(planner: Planner, outings: Sequence[Outing], choice: Choice) -> list[_Offer]:
    offers: list[_Offer] = []
    hop, sight = planner.stay.roads.minutes, choice.sight
    assert sight
    for outing in (planner.widened(outing, [choice]) for outing in outings if choice.may_be_on(outing.date)):
        soonest = outing.opens + hop(outing.start, sight)
        latest = outing.closes - hop(sight, outing.end) - choice.minutes
        usable = [(a, b) for a, b in planner.windows(choice, outing) if max(a, soonest) <= min(b, latest)]
        if not usable:
            continue
        first, last = max(usable, key=lambda span: min(span[1], latest) - max(span[0], soonest))
        if choice.minute is not None and first <= choice.minute <= last:
            first = last = choice.minute
        prize = min(_TOP_PRIZE, planner.taste.worth(choice, outing.date))
        prize //= 2 if planner.taste.is_wasted(sight, outing.date) else 1
        prize = _on_that_day(planner, outing, choice, (max(first, soonest), min(last, latest)), prize)
        for offer in offers:
            shared = max(first, offer.window[0]), min(last, offer.window[1])
            gap = abs(first - offer.window[0]) + abs(last - offer.window[1])
            if offer.prize == prize and gap <= _SAME_WINDOW and shared[0] <= shared[1]:
                offer.window = shared
                offer.days.add(outing.date)
                break
        else:
            offers.append(_Offer(choice, sight, prize, (first, last), {outing.date}))
    return offers


def _on_that_day(planner: Planner, outing: Outing, choice: Choice, starts: Span, prize: int) -> int:
    """The prize, less what the sight loses by a day that lacks its hour or ends with the luggage."""
    sight, city = choice.sight, planner.stay.city
    assert sight
    if choice.minute is not None:
        return prize
    is_leaving = outing.closing == "collect-bags"
    if sight.best == "sunset":
        is_unlit = starts[1] + choice.minutes < sunset(city, outing.date)
    else:
        is_unlit = sight.best == "evening" and not overlap(good_windows(sight, city, outing.date), *starts)
    if is_unlit and (is_leaving or sight.best == "evening"):
        return prize - min(WEIGHTS.wrong_light, prize // 3)
    if is_leaving and choice.is_wanted:
        return prize - WEIGHTS.day_with_bags
    return round(prize * WEIGHTS.beach_with_bags) if is_leaving and sight.tags[:1] == ("beach",) else prize


class _Problem:
    def __init__(
        self, planner: Planner, outings: Sequence[Outing], offers: Sequence[_Offer], left: Mapping[date, Loads]
    ) -> None:
        self._planner, self._outings, self._offers, self._left = planner, outings, offers, left
        self._depots: list[Point] = list({id(end): end for one in outings for end in (one.start, one.end)}.values())
        self._choices = list(dict.fromkeys(offer.choice for offer in offers))
        self._sights = [choice.sight for choice in self._choices if choice.sight]
        counts = Counter(choice.sight.tags[:1] for choice in self._choices if choice.sight and not choice.is_wanted)
        self._kinds = [kind for kind, count in counts.most_common(3) if kind and count > 3]
        self._together = np.array([[_togetherness(a, b) for b in self._sights] for a in self._sights])
        self._bonuses = self._together.max(axis=0)
        self._limited = [one.date for one in outings if any(one.date not in offer.days for offer in offers)]
        self._daily = [index for index, limit in enumerate(planner.allowance.limits) if limit.per == "day"]

    def data(self) -> pyvrp.ProblemData:
        roads, depots = self._planner.stay.roads, len(self._depots)
        points = [*self._depots, *self._sights]
        efforts = np.array([[roads.effort(a, b) for b in points] for a in points], dtype=float)
        efforts[:depots, :] *= WEIGHTS.hotel_hop
        efforts[depots:, :depots] *= WEIGHTS.hotel_hop
        for index, sight in enumerate(self._sights, depots):
            for other in (i for i, one in enumerate(self._sights, depots) if one.id == sight.then):
                efforts[index, other] = 0
        # A hop cannot cost less than nothing. So a sight with a partner has a larger prize, and every way to it but
        # the partner's costs that much more.
        efforts[:, depots:] += self._bonuses
        efforts[depots:, depots:] -= self._together
        # PyVRP's own annotation of a matrix fits no real array.
        distances: Any = efforts.astype(int)
        durations: Any = np.array([[roads.minutes(a, b) for b in points] for a in points])
        np.fill_diagonal(distances, 0)
        members = [[i for i, offer in enumerate(self._offers) if offer.choice is choice] for choice in self._choices]
        return pyvrp.ProblemData(
            locations=[pyvrp.Location(point.lon, point.lat) for point in points],
            clients=list(map(self._client, self._offers)),
            depots=[pyvrp.Depot(index) for index in range(depots)],
            vehicle_types=list(map(self._vehicle, self._outings)),
            distance_matrices=[distances],
            duration_matrices=[durations],
            groups=[pyvrp.ClientGroup(group, required=False) for group in members],
        )

    def _client(self, offer: _Offer) -> pyvrp.Client:
        planner, choice, group = self._planner, offer.choice, self._choices.index(offer.choice)
        by_night = offer.sight.best == "evening" or offer.window[0] >= _DAYTIME_ENDS
        minutes = 0 if by_night else min(choice.minutes, planner.rhythm.sight_minutes) + _TYPICAL_HOP
        is_ours = not choice.is_wanted
        kinds = [_ONE if is_ours and offer.sight.tags[:1] == kind else 0 for kind in self._kinds]
        barred = [0 if day in offer.days else _ONE for day in self._limited]
        loads = planner.allowance.loads(planner.taste.thing(choice, None))
        daily = [self._scaled(index, loads[index] + self._a_hop(index)) for index in self._daily]
        at_sunset = is_ours and offer.sight.best == "sunset"
        is_a_great_museum = offer.sight.is_a_great_museum
        once_a_day = [_ONE * by_night, _ONE * at_sunset, _ONE * (is_a_great_museum and planner.rhythm.is_gentle)]
        return pyvrp.Client(
            location=len(self._depots) + group,
            delivery=[_ONE, minutes, *once_a_day, *kinds, *barred, *daily],
            service_duration=choice.minutes + planner.rhythm.slack,
            tw_early=offer.window[0],
            tw_late=offer.window[1],
            prize=offer.prize + int(self._bonuses[group]),
            required=False,
            group=group,
        )

    def _vehicle(self, outing: Outing) -> pyvrp.VehicleType:
        planner, day = self._planner, outing.date
        outing = planner.widened(outing, [one for one in self._choices if one.is_wanted and one.may_be_on(day)])
        usual = 3 if outing.sights > 5 else 2
        kinds = [_ONE * (usual + 1 if outing.sights > 3 and self._is_liked(kind) else usual) for kind in self._kinds]
        barred = [0 if other == day else _ONE * len(self._offers) for other in self._limited]
        daily = [self._scaled(index, self._left[day][index] - self._a_hop(index)) for index in self._daily]
        depots = [id(depot) for depot in self._depots]
        return pyvrp.VehicleType(
            capacity=[_ONE * outing.sights, _daytime(planner, outing), _ONE, _ONE, _ONE, *kinds, *barred, *daily],
            start_depot=depots.index(id(outing.start)),
            end_depot=depots.index(id(outing.end)),
            tw_early=outing.opens,
            tw_late=max(outing.opens, outing.closes + planner.rhythm.slack),
        )

    def _is_liked(self, kind: tuple[str, ...]) -> bool:
        return any(kind[0] == prefer.interest for prefer in self._planner.meanings.terms.prefers)

    def _a_hop(self, index: int) -> float:
        """What getting to a sight, or home, typically adds to a limit."""
        limit = self._planner.allowance.limits[index]
        typical = {"walk_km": KM_A_RIDE, "minutes": _TYPICAL_HOP}
        return typical.get(limit.measure, 0) if "hop" in limit.of.kinds and not limit.of.having else 0

    def _scaled(self, index: int, amount: float) -> int:
        share = amount / (self._planner.allowance.limits[index].at_most or 1)
        return int(_A_LIMIT * min(max(0, share), len(self._offers)) + 1e-6)


def _togetherness(first: Sight, then: Sight) -> int:
    """What it is worth to go from one straight to the other. A minor sight gains less by a famous neighbour."""
    rank = max(first.rank, then.rank)
    worth = round(WEIGHTS.same_day * min(1, _BOTH_KNOWN / rank))
    if first.then == then.id:
        return worth
    is_next_door = first is not then and rank <= _BOTH_KNOWN and first.km_to(then) < _NEXT_DOOR_KM
    return worth // 2 if then.then == first.id or is_next_door else 0


def _daytime(planner: Planner, outing: Outing) -> int:
    """Minutes for sights and the hops to them before evening, once lunch is allowed for."""
    lunch = planner.meals[0]
    minutes = min(outing.closes, _DAYTIME_ENDS) - outing.opens - outing.busy_minutes(outing.opens, _DAYTIME_ENDS)
    if outing.opens <= lunch.latest and outing.closes >= lunch.usual + PLAIN_MEAL_MINUTES:
        minutes -= PLAIN_MEAL_MINUTES + _TYPICAL_HOP
    return min(max(0, minutes), outing.sight_minutes + _TYPICAL_HOP * min(outing.sights, 4))


def _best_days_first(chosen: dict[date, list[_Offer]], outings: Sequence[Outing]) -> None:
    """Of two days that could change places, the one with the greater sight comes first."""
    for one, other in combinations(outings, 2):
        early, late = chosen[one.date], chosen[other.date]
        alike = one.sights == other.sights and abs(one.opens - other.opens) + abs(one.closes - other.closes) <= 30
        can_swap = all(other.date in offer.days for offer in early) and all(one.date in offer.days for offer in late)
        if alike and can_swap and max((o.prize for o in late), default=0) > max((o.prize for o in early), default=0):
            chosen[one.date], chosen[other.date] = late, early
