"""Orders and times one day: what was chosen, the sights that fit around it, and where the meals fall.

The routing solver cannot say "dinner at the best place near wherever you then are" or "at sunset", so each day's
handful of choices goes through a beam search that can.
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter

from tools.domain.geo import Point
from tools.domain.journey import Terminal
from tools.domain.place import Eatery, Sight
from tools.planning.schedule.allowance import Loads, excess, plus
from tools.planning.schedule.apart import Apart
from tools.planning.schedule.options import Menu, Option
from tools.planning.schedule.paths import MEAL_BITS, Entry, Path, Way
from tools.planning.schedule.scoring import Scoring, disorder
from tools.planning.schedule.slot import Slot, first_start, has_lunch_inside, included_meal, nearest_start, slot_of
from tools.planning.schedule.strain import load
from tools.planning.schedule.things import hop_thing
from tools.planning.weights import WEIGHTS as W

_BEAM = 40
_LEAST_EFFORT, _TIME_IN_HAND, _NEAR_ENOUGH = 30, 0.1, 15


_Move = tuple[Way, Slot, float]
"""A next stop, with as much of its gain as depends on no stop but the last."""


class Search:
    """The search for one day. `most` is how many fillers it may hold, and `left` what it may use of each limit."""

    def __init__(self, menu: Menu, entries: Sequence[Entry], most: int, left: Loads, *, lunch_is_due: bool) -> None:
        self._menu, self._planner, self._outing = menu, menu.planner, menu.outing
        self._entries, self._most, self._left = entries, most, left
        roads = self._planner.stay.roads
        self._hop, self._effort = roads.minutes, roads.effort
        self._scoring = Scoring(menu, entries)
        self._hop_loads: dict[tuple[int, int], Loads] = {}
        # Most paths end at the same few stops at the same few times.
        self._known_moves: dict[tuple[object, ...], dict[int, list[_Move]]] = {}
        self._known_ways: dict[tuple[object, ...], list[Way]] = {}
        self._known_reach: dict[int, list[tuple[int, float]]] = {}
        every = [[*entry.options, *(options[0] for options in entry.apart or () if options)] for entry in entries]
        self._latest = [max(last for option in options for _, last in option.windows) for options in every]
        self._best = [
            sum(one.worth for one in options) if entry.apart else max(one.worth for one in options)
            for entry, options in zip(entries, every, strict=True)
        ]
        self._needs = [_meal_bits(entry) for entry in entries]
        self._our_meals = [0 if entry.is_wanted or _may_be_a_second(entry) else _meal_bits(entry) for entry in entries]
        lunches = [one for options in every for one in options if one.role == "lunch"]
        self._lunch_from = min((first for option in lunches for first, _ in option.windows), default=0)
        self._lunch_may_be_inside = lunch_is_due and not any(
            entry.is_wanted and needs == 1 for entry, needs in zip(entries, self._needs, strict=True)
        )

    def run(self) -> tuple[float, tuple[Slot, ...]]:
        """The best day found, with its score."""
        beam = [self._start()]
        best = (0.0, beam[0].slots)
        while beam:
            alike: dict[tuple[object, ...], tuple[float, Path]] = {}
            for path in chain.from_iterable(map(self._steps, beam)):
                key = (path.taken, path.eaten, id(path.here), path.clock // 40)
                merit = path.score - _TIME_IN_HAND * path.clock
                if (rival := alike.get(key)) is None or rival[0] < merit:
                    alike[key] = (merit, path)
            ranked = []
            for merit, path in alike.values():
                over = self._overrun(path)
                score = path.score - over - self._scoring.going_home(path)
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
            if entry.apart:
                following = next(self._apart(path, index, entry), None)
            else:
                following = next(self._onward(path, index, entry, self._moves(path, entry, in_time=False)), None)
            if not following or len(following.slots) - len(path.slots) < len(entry.apart or [entry]):
                return None
            path = following
        passes_a_limit = self._overrun(path) and any(
            entry.is_filler or any(map(any, entry.loads)) for entry in self._entries
        )
        return None if path.slots and (passes_a_limit or not self._is_back_in_time(path)) else path.slots

    def _start(self) -> Path:
        return Path(0, self._outing.opens, self._outing.start, loads=(0.0,) * len(self._left))

    def _is_back_in_time(self, path: Path) -> bool:
        if path.others:
            return path.clock + self._way(path, self._outing.end) <= self._outing.closes
        return path.slots[-1].end + self._hop(path.here, self._outing.end) <= self._outing.closes

    def _overrun(self, path: Path) -> float:
        """What it costs that the day, with the way home, passes a limit."""
        if not self._left:
            return 0
        over = excess(plus(path.loads, self._loads(path.here, self._outing.end)), self._left)
        return W.over_limit * (1 + over) if over else 0

    def _hope(self, path: Path) -> float:
        """An optimistic guess at what can still be added: the best of what is left, less the way to the furthest."""
        clock, taken, eaten = path.clock, path.taken, path.eaten
        hope = 0.0
        room, furthest, meals = self._most - path.fillers, 0.0, 0
        ready, crowded = (
            clock - self._planner.rhythm.slack,
            0 if taken & self._scoring.crowded else self._scoring.crowded,
        )
        reach = self._reach(path.here)
        for index, entry in enumerate(self._entries):
            if taken >> index & 1 or self._latest[index] < ready or (entry.is_filler and not room):
                continue
            worth = self._best[index]
            if taken & (entry.precedes | entry.follows):
                worth -= disorder(path, entry)
            if crowded >> index & 1:
                worth -= W.off_hour * self._scoring.in_the_crowds(clock)
            hop, effort = reach[index]
            if entry.is_filler:
                if self._latest[index] >= clock and worth > effort - furthest:
                    room, hope, furthest = room - 1, hope + worth - _LEAST_EFFORT, max(furthest, effort)
            elif entry.is_wanted:
                if entry.apart or self._latest[index] >= ready + hop:
                    hope += worth - _LEAST_EFFORT
                    meals |= self._needs[index]
            elif not self._needs[index] & (eaten | meals):
                hope += worth - _LEAST_EFFORT
                meals |= self._needs[index]
        return hope - furthest + W.meal * (meals & ~eaten).bit_count()

    def _reach(self, here: Point) -> list[tuple[int, float]]:
        """The minutes and the effort from here to each entry."""
        if id(here) not in self._known_reach:
            places = [(entry.options[0].at if entry.options else None) or here for entry in self._entries]
            self._known_reach[id(here)] = [(self._hop(here, at), self._effort(here, at)) for at in places]
        return self._known_reach[id(here)]

    def _steps(self, path: Path) -> Iterator[Path]:
        """Each way to add a stop that leaves time to get home."""
        last = path.slots[-1] if path.slots else None
        where = (id(path.here), path.clock, last and (last.end, last.role, id(last.sight)), *map(id, path.others))
        known = self._known_moves.setdefault(where, {})
        ready, is_full = path.clock - self._planner.rhythm.slack, path.fillers >= self._most
        for index, entry in enumerate(self._entries):
            if path.taken >> index & 1 or (is_full and entry.is_filler) or self._latest[index] < ready:
                continue
            if entry.apart:
                yield from filter(self._is_back_in_time, self._apart(path, index, entry))
            elif not (self._our_meals[index] and self._is_untimely(path, self._our_meals[index])):
                if index not in known:
                    known[index] = self._moves(path, entry, in_time=True)
                if known[index]:
                    yield from self._onward(path, index, entry, known[index])

    def _is_untimely(self, path: Path, meal: int) -> bool:
        """Whether that meal or a later one has been had, or it would be going to dinner in the morning."""
        if path.eaten:
            return path.eaten >= meal
        return meal == MEAL_BITS["dinner"] and path.clock < self._lunch_from

    def _moves(self, path: Path, entry: Entry, *, in_time: bool) -> list[_Move]:
        """The entry's ways of following the path's last stop; `in_time`, only those that leave time to get home."""
        key = (id(entry), id(path.here), *map(id, path.others))
        if key not in self._known_ways:
            self._known_ways[key] = list(self._ways(path, entry))
        moves = []
        for way in self._known_ways[key]:
            option = way.option
            for start in self._starts(path, option, way.hop + option.lead):
                if not in_time or start + option.minutes <= way.leave_by:
                    slot = slot_of(option, way.at, start)
                    moves.append((way, slot, self._scoring.gain(path, entry, way, slot)))
        return moves

    def _ways(self, path: Path, entry: Entry) -> Iterator[Way]:
        here, hotel = path.here, self._outing.end
        for option, loads in zip(entry.options, entry.loads, strict=True):
            at = option.at or self._nearby(here)
            if option.role == "dinner" and not option.at and self._is_cut_off_at_night(at):
                continue
            hop, home = self._way(path, at), self._hop(at, hotel)
            detour = self._hop(here, hotel) + self._hop(hotel, at) - hop
            further = self._effort(here, hotel) + self._effort(hotel, at) - self._effort(here, at)
            effort = self._scoring.effort(here, at, option)
            used = plus(loads, self._loads(here, at)) if self._left else ()
            is_our_table = isinstance(option.at, Eatery) and not entry.is_wanted and option.choice.was is None
            meal, dishes = MEAL_BITS.get(option.role, 0), option.choice.dishes if is_our_table else None
            yield Way(option, at, hop, effort, detour, further, self._outing.closes - home, used, meal, dishes)

    def _onward(self, path: Path, index: int, entry: Entry, moves: Sequence[_Move]) -> Iterator[Path]:
        """The path with each of the moves that the rest of its day allows."""
        score = path.score - (disorder(path, entry) if path.taken & (entry.precedes | entry.follows) else 0)
        taken, fillers = path.taken | 1 << index, path.fillers + entry.is_filler
        table = self._scoring.came_to_table_from(path)
        for way, plain, gain in moves:
            option, meal, dishes, slot = way.option, way.meal, way.dishes, plain
            choice = option.choice
            if path.eaten and (option.role == "breakfast" or 0 < meal <= path.eaten):
                is_a_second = meal and choice.turn and choice.role
                if not is_a_second:
                    continue
            used = plus(path.loads, way.loads) if way.loads else ()
            is_free = choice.is_theirs or (way.at is self._outing.end and option.role == "dinner")
            if used and not is_free and excess(used, self._left) > excess(path.loads, self._left):
                continue
            clock, eaten, last_sight, spent, tasted = slot.end, path.eaten | meal, path.last_sight, path.spent, path.had
            if sight := choice.sight:
                may_eat = self._lunch_may_be_inside and not path.eaten
                if sight.with_meal and (served := included_meal(sight, slot.start, slot.end, self._planner.meals)):
                    if path.eaten & MEAL_BITS[served] and choice.turn is None and choice.was is None:
                        continue
                    slot, eaten = slot._replace(includes=served), eaten | MEAL_BITS[served]
                elif may_eat and has_lunch_inside(option, slot.start, self._planner.meals[0]):
                    slot, eaten = slot._replace(lunch_inside=True), MEAL_BITS["lunch"]
                clock, last_sight = clock + self._planner.rhythm.slack, 1 << index
                spent += self._load(slot, way.hop)
                cost = self._scoring.after_the_rest(path, entry, sight, way, slot, spent)
            elif slot.venue and (dishes is not None or not choice.venue) and _is_had_again(path, slot, dishes):
                continue
            else:
                dish = _tasted(slot)
                cost, tasted = (0 if slot.venue or dish.isdisjoint(tasted) else W.same_dish), tasted | dish
            if table:
                cost += self._scoring.for_the_table(table, path.here, way.at)
            total = score + gain - cost + (W.meal if eaten != path.eaten else 0)
            slots = (*path.slots, slot)
            yield Path(total, clock, slot.at, taken, eaten, fillers, last_sight, slots, used, (), spent, tasted)

    def _starts(self, path: Path, option: Option, hop: int) -> list[int]:
        """As soon as possible and, where it has one, as near to its ideal time as can be."""
        is_timed = option.choice.was is not None or option.choice.minute is not None
        arrive = path.clock + hop
        if is_timed and path.slots and not path.others and (option.ideal is None or option.ideal < arrive):
            # A time that was asked for is worth hurrying to.
            arrive = path.slots[-1].end + hop
        if (soonest := first_start(option.windows, arrive)) is None:
            return []
        if option.ideal is None or (not is_timed and option.ideal <= soonest + _NEAR_ENOUGH):
            return [soonest]
        ideal = nearest_start(option.windows, arrive, option.ideal)
        return [soonest] if ideal is None or ideal == soonest else [ideal, soonest]

    def _apart(self, path: Path, index: int, entry: Entry) -> Iterator[Path]:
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
        score = path.score + apart.worth + W.meal * (meals & ~path.eaten).bit_count() - disorder(path, entry)
        score -= W.late_start * (apart.slots[0].start - path.clock)
        slots, others = (*path.slots, *apart.slots), tuple(apart.ends)
        taken, spent = path.taken | 1 << index, path.spent + sum(self._load(slot, 0) for slot in apart.slots)
        had = path.had.union(*map(_tasted, apart.slots))
        yield Path(score, last.end, last.at, taken, meals, path.fillers, 0, slots, path.loads, others, spent, had)

    def _load(self, slot: Slot, hop: int) -> int:
        return load(self._planner.rhythm, slot.sight, slot.end - slot.start, hop) if slot.sight else 0

    def _nearby(self, here: Point) -> Point:
        """Where "wherever you then are" is: not inside a station."""
        return self._planner.stay.city if isinstance(here, Terminal) and not here.ride else here

    def _is_cut_off_at_night(self, here: Point) -> bool:
        """Whether the way home is by a boat or a lift, which stop before dinner ends."""
        ride_to = self._planner.stay.roads.ride_to
        ride = ride_to(here)
        return ride is not None and ride.by != "road" and ride is not ride_to(self._outing.end)

    def _way(self, path: Path, there: Point) -> int:
        if not path.others:
            return self._hop(path.here, there)
        return max(self._hop(point, there) for point in (path.here, *path.others))

    def _loads(self, start: Point, end: Point) -> Loads:
        if (key := (id(start), id(end))) not in self._hop_loads:
            stay = self._planner.stay
            hop = stay.roads.hop(start, end)
            loads = self._planner.allowance.loads(hop_thing(hop, stay.prices.ride(hop), stay.city.label))
            self._hop_loads[key] = loads if hop.minutes else (0.0,) * len(loads)
        return self._hop_loads[key]


def _tasted(slot: Slot) -> frozenset[str]:
    """The dishes of a meal at a table, or the chief one at a market's stalls."""
    if slot.venue:
        return slot.choice.dishes
    if isinstance(slot.at, Sight) and slot.at.meals:
        return frozenset(dish.en.lower() for dish in slot.at.dishes[:1])
    return frozenset()


def _is_had_again(path: Path, slot: Slot, dishes: frozenset[str] | None) -> bool:
    if dishes and not dishes.isdisjoint(path.had):
        return True
    return any(one.venue is slot.venue for one in path.slots)


def _may_be_a_second(entry: Entry) -> bool:
    """Whether it could follow a meal of its own kind: it stands in an outline, or could be some other meal."""
    return len({option.role for option in entry.options}) > 1 or any(one.choice.turn for one in entry.options)


def _meal_bits(entry: Entry) -> int:
    bits = 0
    for option in entry.options:
        bits |= MEAL_BITS.get(option.role, 0)
    return bits
