"""Orders and times one day: what was chosen, the sights that fit around it, and where the meals fall.

The routing solver cannot say "dinner at the best place near wherever you then are" or "at sunset", so each day's
handful of choices goes through a beam search that can.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from tools.domain.geo import Point
from tools.domain.journey import Terminal
from tools.domain.place import Eatery, Sight
from tools.planning.schedule.allowance import Loads, excess, plus
from tools.planning.schedule.apart import Apart
from tools.planning.schedule.hours import sunset
from tools.planning.schedule.options import Menu, Option
from tools.planning.schedule.rhythm import tiring_minutes
from tools.planning.schedule.slot import Slot, first_start, has_lunch_inside, nearest_start, slot_of
from tools.planning.schedule.taste import dishes_of
from tools.planning.schedule.things import hop_thing
from tools.planning.weights import WEIGHTS as W

_BEAM = 40
_LEAST_EFFORT, _TIME_IN_HAND = 30, 0.1
_ACROSS_TOWN, _NEXT_DOOR, _NEAR_ENOUGH = 20, 15, 15
_LIT = frozenset({"boat", "food", "hot-spring", "market", "nightlife", "shopping", "show", "view"})
_MORNING_ENDS, _AFTERNOON_BEGINS, _EVENING_BEGINS = 600, 780, 1020
_WORTH_A_REST, _NEAR_HOME = 75, 30
# A sunset or an evening out may take a day this far past its time for sights.
_AN_EVENING_MINUTES = 75
_A_LIE_IN, _WINDING_DOWN_MINUTES = 70, 110
_TO_THE_FIRST_STOP, _CROWDS_PEAK = 45, 180
_MEAL_BITS = {"lunch": 1, "dinner": 2}


@dataclass
class Entry:
    """One thing that the day may hold, in any one of its ways."""

    options: list[Option]
    loads: list[Loads]
    """For each option, what it adds to the summed limits."""
    is_filler: bool = False
    """Whether it counts against the day's number of sights."""
    is_wanted: bool = False
    apart: list[list[Option]] | None = None
    """In place of options: the items for which the party splits."""
    precedes: int = 0
    """The entries that should come after it, as bits, and what it costs if one does not."""
    disorder: float = 0
    follows: int = 0
    """The entry that it should come straight after, and what it costs if another sight comes between."""
    parted: float = 0


class _Path(NamedTuple):
    score: float
    clock: int
    here: Point
    taken: int = 0
    eaten: int = 0
    fillers: int = 0
    last_sight: int = 0
    slots: tuple[Slot, ...] = ()
    loads: Loads = ()
    others: tuple[Point, ...] = ()
    """Where the rest of the party are, if it has just been apart."""
    spent: int = 0
    """Of the day's time for sights."""


class Search:
    """The search for one day. `most` is how many fillers it may hold, and `left` what it may use of each limit."""

    def __init__(self, menu: Menu, entries: Sequence[Entry], most: int, left: Loads, *, lunch_is_due: bool) -> None:
        self._menu, self._planner, self._outing = menu, menu.planner, menu.outing
        self._entries, self._most, self._left = entries, most, left
        roads = self._planner.stay.roads
        self._hop, self._effort = roads.minutes, roads.effort
        self._dusk = sunset(self._planner.stay.city, self._outing.date)
        self._hop_loads: dict[tuple[int, int], Loads] = {}
        every = [[*entry.options, *(options[0] for options in entry.apart or () if options)] for entry in entries]
        self._latest = [max(last for option in options for _, last in option.windows) for options in every]
        self._best = [
            sum(one.worth for one in options) if entry.apart else max(one.worth for one in options)
            for entry, options in zip(entries, every, strict=True)
        ]
        self._crowded = sum(1 << index for index, entry in enumerate(entries) if self._is_crowded(entry))
        self._crowded_entries = {id(entry) for entry in entries if self._is_crowded(entry)}
        self._needs = [_meal_bits(entry) for entry in entries]
        lunches = [one for options in every for one in options if one.role == "lunch"]
        self._lunch_from = min((first for option in lunches for first, _ in option.windows), default=0)
        self._purpose = next((entry for entry in entries if entry.options and entry.options[0].choice.sight), None)
        self._lunch_may_be_inside = lunch_is_due and not any(
            entry.is_wanted and needs == 1 for entry, needs in zip(entries, self._needs, strict=True)
        )

    def run(self) -> tuple[float, tuple[Slot, ...]]:
        """The best day found, with its score."""
        beam = [self._start()]
        best = (0.0, beam[0].slots)
        while beam:
            alike: dict[tuple[object, ...], tuple[float, _Path]] = {}
            for path in chain.from_iterable(map(self._steps, beam)):
                key, merit = (
                    (path.taken, path.eaten, id(path.here), path.clock // 40),
                    path.score - _TIME_IN_HAND * path.clock,
                )
                if (key not in alike or alike[key][0] < merit) and self._is_back_in_time(path):
                    alike[key] = (merit, path)
            ranked = []
            for merit, path in alike.values():
                over = self._overrun(path)
                score = path.score - over - W.hotel_hop * self._effort(path.here, self._outing.end)
                if score > best[0]:
                    best = (score, path.slots)
                ranked.append((merit - over + self._hope(path), path))
            ranked.sort(key=itemgetter(0), reverse=True)
            beam = [path for _, path in ranked[:_BEAM]]
        return best

    def replay(self) -> tuple[Slot, ...] | None:
        """Every entry in turn, or None if one cannot be had."""
        path = self._start()
        for index, entry in enumerate(self._entries):
            following = next(self._entry_steps(path, index, entry), None)
            if not following or len(following.slots) - len(path.slots) < len(entry.apart or [entry]):
                return None
            path = following
        passes_a_limit = self._overrun(path) and any(
            entry.is_filler or any(map(any, entry.loads)) for entry in self._entries
        )
        return None if path.slots and (passes_a_limit or not self._is_back_in_time(path)) else path.slots

    def _start(self) -> _Path:
        return _Path(0, self._outing.opens, self._outing.start, loads=(0.0,) * len(self._left))

    def _is_back_in_time(self, path: _Path) -> bool:
        if path.others:
            return path.clock + self._way(path, self._outing.end) <= self._outing.closes
        return path.slots[-1].end + self._hop(path.here, self._outing.end) <= self._outing.closes

    def _overrun(self, path: _Path) -> float:
        """What it costs that the day, with the way home, passes a limit."""
        if not self._left:
            return 0
        over = excess(plus(path.loads, self._loads(path.here, self._outing.end)), self._left)
        return W.over_limit * (1 + over) if over else 0

    def _hope(self, path: _Path) -> float:
        """An optimistic guess at what can still be added: the best of what is left, less the way to the furthest."""
        here, clock, taken, eaten = path.here, path.clock, path.taken, path.eaten
        hope = 0.0
        room, furthest, meals = self._most - path.fillers, 0.0, 0
        ready, crowded = clock - self._planner.rhythm.slack, 0 if taken & self._crowded else self._crowded
        for index, entry in enumerate(self._entries):
            if taken >> index & 1 or self._latest[index] < ready:
                continue
            worth = self._best[index]
            if taken & (entry.precedes | entry.follows):
                worth -= self._disorder(path, entry)
            if crowded >> index & 1:
                worth -= W.off_hour * self._in_the_crowds(clock)
            if entry.is_filler:
                if room and self._latest[index] >= clock:
                    effort = self._effort(here, entry.options[0].at or here)
                    if worth > effort - furthest:
                        room, hope, furthest = room - 1, hope + worth - _LEAST_EFFORT, max(furthest, effort)
            elif entry.is_wanted:
                if entry.apart or self._latest[index] >= ready + self._hop(here, entry.options[0].at or here):
                    hope += worth - _LEAST_EFFORT
                    meals |= self._needs[index]
            elif not self._needs[index] & (eaten | meals):
                hope += worth - _LEAST_EFFORT
                meals |= self._needs[index]
        return hope - furthest + W.meal * (meals & ~eaten).bit_count()

    def _is_crowded(self, entry: Entry) -> bool:
        choice = entry.options[0].choice if entry.options else None
        return bool(choice and choice.sight and choice.turn is None and self._planner.taste.is_crowded(choice.sight))

    def _in_the_crowds(self, start: int) -> float:
        """How late the day's first crowded icon is, by what the day's start allows."""
        late = start - max(_MORNING_ENDS, self._outing.opens + _TO_THE_FIRST_STOP)
        return W.crowded_icon * min(_CROWDS_PEAK, max(0, late)) if self._outing.opens < _MORNING_ENDS else 0

    def _steps(self, path: _Path) -> Iterator[_Path]:
        for index, entry in enumerate(self._entries):
            if path.taken >> index & 1 or (entry.is_filler and path.fillers >= self._most):
                continue
            is_too_late = self._latest[index] < path.clock - self._planner.rhythm.slack
            if not (is_too_late or self._wastes_the_day(path, index)):
                yield from self._entry_steps(path, index, entry)

    def _wastes_the_day(self, path: _Path, index: int) -> bool:
        """Whether it would be going to dinner in the morning, with lunch still to be had."""
        entry = self._entries[index]
        is_our_dinner = not entry.is_wanted and self._needs[index] == _MEAL_BITS["dinner"]
        return is_our_dinner and not path.eaten and path.clock < self._lunch_from

    def _entry_steps(self, path: _Path, index: int, entry: Entry) -> Iterator[_Path]:
        if entry.apart:
            yield from self._apart(path, index, entry)
            return
        cost = self._disorder(path, entry) if path.taken & (entry.precedes | entry.follows) else 0
        for option, loads in zip(entry.options, entry.loads, strict=True):
            bit = _MEAL_BITS.get(option.role, 0)
            if bit and path.eaten >= bit and not (option.choice.turn and option.choice.role):
                continue
            if option.role == "breakfast" and path.eaten:
                continue
            at = option.at or self._nearby(path.here)
            if option.role == "dinner" and not option.at and self._is_cut_off_at_night(at):
                continue
            hop = self._way(path, at) if path.others else self._hop(path.here, at)
            starts = self._starts(path, option, hop + option.lead)
            used = plus(plus(path.loads, loads), self._loads(path.here, at)) if starts and self._left else ()
            if used and not option.choice.is_theirs and excess(used, self._left) > excess(path.loads, self._left):
                continue
            for start in starts:
                slot, worth = self._slot(path, entry, option, at, start)
                if worth is not None:
                    yield self._extended(path, index, entry, slot, hop, worth - cost, used)

    def _starts(self, path: _Path, option: Option, hop: int) -> list[int]:
        """As soon as possible and, where it has one, as near to its ideal time as can be."""
        is_timed = option.choice.was is not None or option.choice.minute is not None
        arrive = path.clock + hop
        if is_timed and path.slots and not path.others:
            # A time that was asked for is worth hurrying to.
            arrive = path.slots[-1].end + hop
        if (soonest := first_start(option.windows, arrive)) is None:
            return []
        if option.ideal is None or (not is_timed and option.ideal <= soonest + _NEAR_ENOUGH):
            return [soonest]
        ideal = nearest_start(option.windows, arrive, option.ideal)
        return [soonest] if ideal is None or ideal == soonest else [ideal, soonest]

    def _slot(self, path: _Path, entry: Entry, option: Option, at: Point, start: int) -> tuple[Slot, float | None]:
        """The option begun then, and its worth there; None if it would be a dish over again."""
        worth = option.worth
        if option.ideal is not None:
            worth -= option.pull * (
                abs(start - option.ideal) if entry.is_wanted else min(180, abs(start - option.ideal))
            )
        if sight := option.choice.sight:
            inside = self._lunch_may_be_inside and not path.eaten
            inside = inside and has_lunch_inside(option, start, self._planner.meals[0])
            worth += (W.meal if inside else 0) - self._unsuited(path, entry, option, sight, start)
            return slot_of(option, at, start, lunch_inside=inside), worth
        slot = slot_of(option, at, start)
        if option.role in _MEAL_BITS and not path.eaten & _MEAL_BITS[option.role]:
            worth += W.meal
        if not slot.venue and path.slots and (market := path.slots[-1].sight) and market is at:
            is_straight_after = start - path.slots[-1].end <= _ACROSS_TOWN + _NEAR_ENOUGH
            is_a_meal = option.role in market.meals and not self._planner.taste.has_strict_diet
            worth += W.market_meal if is_a_meal and is_straight_after else 0
        if slot.venue and not option.choice.venue and any(one.venue is slot.venue for one in path.slots):
            return slot, None
        if isinstance(slot.venue, Eatery) and not entry.is_wanted and option.choice.was is None:
            dishes = set(dishes_of(option.choice))
            earlier = [one for one in path.slots if isinstance(one.venue, Eatery)]
            stalls = [one.at for one in path.slots if not one.venue and isinstance(one.at, Sight) and one.at.meals]
            if any(dish.en.lower() in dishes for market in stalls for dish in market.dishes[:1]):
                return slot, None
            if any(one.venue is slot.venue or not dishes.isdisjoint(dishes_of(one.choice)) for one in earlier):
                return slot, None
        return slot, worth

    def _unsuited(self, path: _Path, entry: Entry, option: Option, sight: Sight, start: int) -> float:
        """What a visit loses by its hour, and by the sights before it."""
        seen = [slot for slot in path.slots if slot.choice.sight]
        cost, kind = 0.0, sight.tags[:1]
        if entry.is_filler:
            cost += W.same_kind * sum(slot.choice.sight.tags[:1] == kind for slot in seen if slot.choice.sight)
            decks = self._planner.taste.decks
            cost += W.second_deck if sight.id in decks and any(one.choice.place_id in decks for one in seen) else 0
            if len(seen) > 2 and self._outing.closing == "night" and sight.id not in self._planner.taste.icons:
                cost += W.long_day * max(0, start + option.minutes - self._outing.closes + _WINDING_DOWN_MINUTES)
        if seen:
            spent = path.spent + tiring_minutes(sight, option.minutes)
            extra = _AN_EVENING_MINUTES if sight.best in ("sunset", "evening") else 0
            cost += W.overtime * min(option.minutes, max(0, spent - self._outing.sight_minutes - extra))
        if option.pull > W.off_old_time:
            late = 0.0
        elif entry is self._purpose and self._planner.stay.roads.is_away(sight):
            late = W.purpose_first * max(0, start - _MORNING_ENDS)
        elif kind == ("hot-spring",):
            late = max(0, _EVENING_BEGINS - 120 - start)
        elif not path.taken & self._crowded and id(entry) in self._crowded_entries:
            late = self._in_the_crowds(start)
        elif sight.best == "morning":
            late = max(0, start - _MORNING_ENDS) / 2
        else:
            late = max(0, _AFTERNOON_BEGINS - start) / 2 if sight.best == "afternoon" else 0
        if not sight.indoor and sight.best not in ("sunset", "evening") and _LIT.isdisjoint(kind):
            cost += W.in_the_dark * min(90, max(0, start + option.minutes // 2 - self._dusk))
        return cost + W.off_hour * late

    def _extended(
        self, path: _Path, index: int, entry: Entry, slot: Slot, hop: int, worth: float, used: Loads
    ) -> _Path:
        is_sight = slot.choice.sight is not None
        return _Path(
            path.score + worth - self._approach(path, slot, hop, is_sight=is_sight),
            slot.end + self._planner.rhythm.slack if is_sight else slot.end,
            slot.at,
            path.taken | 1 << index,
            path.eaten | _MEAL_BITS.get(slot.role, 0) | slot.lunch_inside,
            path.fillers + entry.is_filler,
            1 << index if is_sight else path.last_sight,
            (*path.slots, slot),
            used,
            spent=path.spent + _tiring(slot),
        )

    def _approach(self, path: _Path, slot: Slot, hop: int, *, is_sight: bool) -> float:
        """The cost of getting to the slot and waiting for it."""
        idle = slot.start - path.clock - hop
        if idle > 0 and self._outing.kept_clear:
            idle -= self._outing.busy_minutes(path.clock, slot.start)
        idle = 0 if idle < 0 or (path.slots and path.slots[-1].role == "rest") else idle
        wait = W.idle * idle + idle * idle / W.long_wait
        if not path.slots:
            lost = W.lost_morning * max(0, idle - _A_LIE_IN) if self._outing.sights > 1 else 0
            return W.hotel_hop * self._effort(path.here, slot.at) + W.late_start * idle + wait + lost
        # A pause at the hotel before dinner is welcome; one in mid-morning, or on a pavement, is a hole.
        cost, hotel = self._effort(path.here, slot.at), self._outing.end
        if slot.start < _EVENING_BEGINS or self._outing.closing != "night":
            cost += W.hole * wait
        else:
            detour = self._hop(path.here, hotel) + self._hop(hotel, slot.at) - hop
            if idle - detour >= _WORTH_A_REST:
                further = self._effort(path.here, hotel) + self._effort(hotel, slot.at) - cost
                cost += W.pause_before_evening * wait + W.hotel_hop * further
            else:
                cost += W.hole * wait
        if slot.role == "dinner":
            # As far as the way to dinner is the way home, it had to be gone anyway.
            cost -= W.homeward * max(0, self._effort(path.here, hotel) - self._effort(slot.at, hotel))
            cost += W.far_dinner * max(0, min(self._hop(slot.at, hotel), hop + _NEAR_HOME) - _NEAR_HOME)
        if is_sight and hop >= _ACROSS_TOWN and any(self._hop(old.at, slot.at) <= _NEXT_DOOR for old in path.slots):
            # Crossing town to a sight that was next door an hour ago feels worse than its minutes.
            cost += W.doubling_back
        if is_sight and hop >= _ACROSS_TOWN and self._goes_out_again(path, slot.at):
            cost += W.second_ride
        return cost

    def _goes_out_again(self, path: _Path, there: Point) -> bool:
        """Whether they have come back to town from a day trip, and would now return to it."""
        ride_to = self._planner.stay.roads.ride_to
        ride = ride_to(there)
        return (
            ride is not None and ride_to(path.here) is not ride and any(ride_to(old.at) is ride for old in path.slots)
        )

    def _apart(self, path: _Path, index: int, entry: Entry) -> Iterator[_Path]:
        assert entry.apart
        if path.others:
            return
        here, clock = path.here, path.slots[-1].end if path.slots else path.clock
        apart = Apart(self._menu, here, clock).time(entry.apart, with_lunch=False)
        if self._lunch_may_be_inside and not path.eaten and not apart.has_lunch and apart.runs_through_lunch():
            apart = Apart(self._menu, here, clock).time(entry.apart, with_lunch=True)
        if not apart.slots:
            return
        meals = path.eaten | apart.has_lunch | (2 if any(slot.role == "dinner" for slot in apart.slots) else 0)
        last = max(apart.slots, key=lambda slot: slot.end)
        score = path.score + apart.worth + W.meal * (meals & ~path.eaten).bit_count() - self._disorder(path, entry)
        score -= W.late_start * (apart.slots[0].start - path.clock)
        slots, others = (*path.slots, *apart.slots), tuple(apart.ends)
        taken, spent = path.taken | 1 << index, sum(map(_tiring, slots))
        yield _Path(score, last.end, last.at, taken, meals, path.fillers, 0, slots, path.loads, others, spent)

    def _nearby(self, here: Point) -> Point:
        """Where "wherever you then are" is: not inside a station."""
        return self._planner.stay.city if isinstance(here, Terminal) and not here.ride else here

    def _is_cut_off_at_night(self, here: Point) -> bool:
        """Whether the way home is by a boat or a lift, which stop before dinner ends."""
        ride_to = self._planner.stay.roads.ride_to
        ride = ride_to(here)
        return ride is not None and ride.by != "road" and ride is not ride_to(self._outing.end)

    def _way(self, path: _Path, there: Point) -> int:
        return max(self._hop(point, there) for point in (path.here, *path.others))

    @staticmethod
    def _disorder(path: _Path, entry: Entry) -> float:
        cost = entry.disorder if path.taken & entry.precedes else 0
        return cost + entry.parted if path.taken & entry.follows and path.last_sight != entry.follows else cost

    def _loads(self, start: Point, end: Point) -> Loads:
        if (key := (id(start), id(end))) not in self._hop_loads:
            stay = self._planner.stay
            hop = stay.roads.hop(start, end)
            loads = self._planner.allowance.loads(hop_thing(hop, stay.prices.ride(hop), stay.city.label))
            self._hop_loads[key] = loads if hop.minutes else (0.0,) * len(loads)
        return self._hop_loads[key]


def _tiring(slot: Slot) -> int:
    sight = slot.choice.sight
    return tiring_minutes(sight, slot.end - slot.start) if sight else 0


def _meal_bits(entry: Entry) -> int:
    bits = 0
    for option in entry.options:
        bits |= _MEAL_BITS.get(option.role, 0)
    return bits
