"""Fits a guide's tour to one day: the stops that are open and that the pace has time for, in the tour's order.

This is a rough clock, quick enough to try every tour on every date. The day's own search does the exact timing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.excursions import destination, is_too_far, is_whole_day
from tools.planning.schedule.hours import Span
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import DAYTIME_ENDS, LUNCH_INSIDE_FROM
from tools.planning.schedule.slot import first_start
from tools.planning.schedule.strain import load, surfeit, zigzag
from tools.planning.weights import WEIGHTS

_MEAL_MINUTES, _BRIEF_MINUTES, _SHORT_WAIT, _A_SHORT_WAY = 70, 45, 45, 20
_SHORT_RIDES, _A_STROLL_MINUTES, _SATURDAY = 70, 100, 5
_A_MUSEUM_MINUTES, _NAP_MINUTES = 90, 90
# As a share of the day's time for sights.
_ENOUGH_GENTLY = 0.7
_CROWDS_COME, _IN_A_QUEUE = 660, 90
_A_LONG_JOURNEY = timedelta(hours=5)


@dataclass(frozen=True, eq=False)
class Call:
    """A sight as one day could have it."""

    choice: Choice
    sight: Sight
    worth: float
    windows: list[Span]
    hours: Span
    """The day's, as far as it would stretch for this."""
    is_out: bool
    """Whether it makes the day a day out."""
    by_night: bool
    is_due: bool
    """Whether the stay must have it: a must-see, or one of the reasons to come."""
    tours: int
    """Those that have it, as bits."""


@dataclass(frozen=True)
class Walk:
    """The sights of one day, in order."""

    calls: tuple[Call, ...] = ()
    value: float = 0
    load: int = 0
    """Of the day's stamina."""
    strain: float = 0
    """What its value has lost by being too much for the day, or by its order."""

    @property
    def minutes(self) -> int:
        """At sights, before the evening."""
        return sum(call.choice.minutes for call in self.calls if not call.by_night)

    @property
    def is_out(self) -> bool:
        """Whether it is a day trip or a day in a theme park."""
        return any(call.is_out for call in self.calls)


class Fitter:
    """Makes walks for one outing."""

    def __init__(self, planner: Planner, outing: Outing) -> None:
        self._planner, self.outing = planner, outing
        self._calls: dict[Choice, Call | None] = {}
        self._walks: dict[tuple[Call, ...], Walk] = {}
        self._timings: dict[tuple[Call, ...], Walk] = {}
        self._is_weary, self._is_whole = outing.date == planner.taste.weary, is_whole_day(planner, outing)
        self._most = outing.sights + (0 if self._is_weary or planner.rhythm.is_gentle else 0.5)
        stay = planner.stay
        journeys = ((stay.arrival, stay.reached), (stay.departure, stay.leaves))
        self._has_a_journey = any(one and one.leg and when.date() == outing.date for one, when in journeys)

    def call(self, choice: Choice) -> Call | None:
        """None if the day cannot have the sight, or the party would rather not."""
        if choice not in self._calls:
            self._calls[choice] = self._call(choice)
        return self._calls[choice]

    def walk(self, calls: tuple[Call, ...]) -> Walk:
        """The best of these calls that fit, dropping one at a time for as long as that gains."""
        if calls not in self._walks:
            walk = self._timed(calls)
            if walk.strain or len(walk.calls) < len(calls):
                fewer = [calls[:index] + calls[index + 1 :] for index in range(len(calls))]
                shorter = self.walk(max(fewer, key=lambda rest: self._timed(rest).value))
                walk = shorter if shorter.value > walk.value else walk
            self._walks[calls] = walk
        return self._walks[calls]

    def _call(self, choice: Choice) -> Call | None:
        planner, outing, sight, taste = self._planner, self.outing, choice.sight, self._planner.taste
        if not (sight and choice.may_be_on(outing.date) and (windows := planner.windows(choice, outing))):
            return None
        is_due = choice.is_wanted or choice.optional or sight.id in taste.defining
        if not (is_due or sight.id in taste.icons) and (
            taste.is_unwelcome(choice) or taste.is_off_their_subject(sight)
        ):
            return None
        is_wet = taste.is_wet(outing.date) and not sight.indoor
        if is_wet and not is_due:
            return None
        is_out = destination(planner, choice) is not None
        if is_out and not (self._is_whole or (is_due and not outing.busy)):
            return None
        if is_out and not choice.is_wanted and is_too_far(planner, outing, sight):
            return None
        worth = float(taste.prize(choice, outing.date))
        if not worth and (choice.day or _is_in_the_open(choice)):
            worth = taste.prize(choice, outing.date + timedelta(days=1)) / 2
        elif not worth:
            return None
        # Otherwise a string of lesser stops would outbid one great sight.
        worth = max(worth / 4, worth - WEIGHTS.any_stop / planner.rhythm.eagerness)
        if sight.id in taste.reasons:
            worth += WEIGHTS.defining_on_tour[taste.best_known.index(sight.id)] * (WEIGHTS.in_rain if is_wet else 1)
        elif sight.id in taste.of_the_season and sight.peaks_on(outing.date):
            worth += WEIGHTS.in_its_peak + (WEIGHTS.defining_day_out / 2 if is_out else 0)
        elif sight.id in taste.outings:
            worth += WEIGHTS.interest_met
        if is_out and sight.id in taste.defining:
            worth += WEIGHTS.defining_day_out / (2 if self._has_a_journey else 1)
        if sight.tags[:1] == ("theme-park",) and outing.date.weekday() >= _SATURDAY:
            worth -= WEIGHTS.weekend_crowds
        if choice.is_wanted:
            worth += WEIGHTS.must_see - self._off_a_journey(choice)
        elif choice.optional:
            worth += WEIGHTS.spare_on_tour
        if outing.closing == "collect-bags" and is_due:
            worth -= WEIGHTS.left_until_last * (2 if choice.is_wanted else 1)
        by_night = sight.best == "evening" or windows[0][0] >= DAYTIME_ENDS
        if by_night and not is_due and (planner.rhythm.naps or self._is_weary):
            return None
        if by_night and planner.rhythm.tires_by_night:
            worth -= WEIGHTS.late_night
        wide = planner.widened(outing, [choice])
        if planner.misses_its_hour(choice, wide):
            worth -= min(WEIGHTS.wrong_light, worth / 2)
        tours = sum(1 << index for index, tour in enumerate(planner.stay.facts.guide.tours) if sight.id in tour.stops)
        hours = (wide.opens, wide.closes)
        return Call(choice, sight, worth, windows, hours, is_out, by_night, is_due, tours) if worth > 0 else None

    def _off_a_journey(self, choice: Choice) -> float:
        """What they came for deserves a day that no journey has tired."""
        stay = self._planner.stay
        if choice.minutes < _A_MUSEUM_MINUTES or not stay.arrival or stay.reached.date() != self.outing.date:
            return 0
        return WEIGHTS.straight_off_a_journey * min(1, (stay.reached - stay.arrival.depart) / _A_LONG_JOURNEY)

    def _timed(self, calls: tuple[Call, ...]) -> Walk:
        if calls not in self._timings:
            self._timings[calls] = self._valued(*self._made(calls)) if calls else Walk()
        return self._timings[calls]

    def _made(self, calls: Sequence[Call]) -> tuple[list[Call], int]:
        """Each call in turn that can still be made, and the minutes spent waiting for doors to open, or in a crowd."""
        outing, hop, rhythm = self.outing, self._planner.stay.roads.minutes, self._planner.rhythm
        clock, closes = min(call.hours[0] for call in calls), max(call.hours[1] for call in calls)
        meals = [meal for meal in self._planner.meals if clock <= meal.latest and meal.usual + _MEAL_MINUTES <= closes]
        here: Point = outing.start
        made, waited = list[Call](), 0
        for call in calls:
            if rhythm.is_gentle and len(made) >= self._most and not (call.is_due or call.is_out):
                continue
            sight, minutes, due = call.sight, call.choice.minutes, meals
            arrive = clock + hop(here, sight)
            while due and max(arrive, call.windows[0][0]) + minutes // 2 > due[0].usual:
                pause = _MEAL_MINUTES
                if rhythm.naps and due[0].meal == "lunch" and not call.is_out:
                    pause += _NAP_MINUTES + hop(here, outing.end) + hop(outing.end, sight) - hop(here, sight)
                arrive, due = arrive + (0 if minutes >= LUNCH_INSIDE_FROM else pause), due[1:]
            start = first_start(call.windows, arrive)
            to_eat = _MEAL_MINUTES if due and due[0].meal == "lunch" else 0
            if start is None or start + minutes + to_eat + hop(sight, outing.end) > closes:
                continue
            if made and not (call.by_night or sight.best == "sunset"):
                waited += max(0, start - arrive - _SHORT_WAIT)
            if made and self._planner.taste.is_crowded(sight):
                waited += min(_IN_A_QUEUE, max(0, start - _CROWDS_COME))
            made.append(call)
            here, clock, meals = sight, start + minutes + rhythm.slack, due
        return made, waited

    def _is_late_for_a_day_out(self, made: Sequence[Call]) -> bool:
        """Whether an evening in town follows one, other than a night out for those who like that."""
        last = made[-1]
        is_an_evening = last.by_night and not (last.is_out or self._planner.taste.is_a_night_out(last.sight))
        return is_an_evening and any(call.is_out for call in made)

    def _valued(self, made: Sequence[Call], waited: int) -> Walk:
        if not made:
            return Walk()
        outing, roads, rhythm = self.outing, self._planner.stay.roads, self._planner.rhythm
        sights = [call.sight for call in made]
        hops = map(roads.minutes, (outing.start, *sights), sights)
        loads = [load(rhythm, call.sight, call.choice.minutes, hop) for call, hop in zip(made, hops, strict=True)]
        # A day out takes what it takes, however long its one sight and the ride to it.
        stamina = max(outing.sight_minutes * rhythm.stamina, max(loads) if any(call.is_out for call in made) else 0)
        strain = WEIGHTS.overtime * max(0, sum(loads) - stamina)
        strain += WEIGHTS.surfeit * surfeit([call.choice for call in made], outing.sight_minutes)
        strain *= WEIGHTS.gentle_strain if rhythm.is_gentle else 1
        strain += WEIGHTS.stop_too_many * max(0, sum(map(self._counts_as, made)) - self._most)
        strain += WEIGHTS.wrong_light * max(0, sum(one.best == "sunset" and not one.indoor for one in sights) - 1)
        strain += WEIGHTS.zigzag * sum(map(partial(zigzag, roads), sights, sights[1:], sights[2:]))
        strain += WEIGHTS.tour_wait * waited + (
            WEIGHTS.evening_after_a_day_out if self._is_late_for_a_day_out(made) else 0
        )
        value = sum(call.worth for call in made) - strain - sum(map(self._way, made, made[1:]))
        value -= WEIGHTS.hotel_hop * (roads.effort(outing.start, sights[0]) + roads.effort(sights[-1], outing.end))
        # An hour at something that they would not care for fills nothing.
        by_day = sum(min(call.choice.minutes, call.worth) for call in made if not call.by_night)
        enough = outing.sight_minutes * (_ENOUGH_GENTLY if rhythm.is_gentle else 1)
        value += WEIGHTS.hours_filled * min(by_day, enough)
        if outing.closing == "collect-bags" and any(sight.tags[:1] == ("beach",) for sight in sights):
            value -= WEIGHTS.sandy_journey
        if not self._is_whole and any(call.is_out for call in made):
            value -= WEIGHTS.squeezed_day_out
        # A toddler is taken far for a must-see or, if they gave no interests, for one of the reasons to come.
        is_owed = any(call.choice.is_wanted if self._planner.taste.has_tastes else call.is_due for call in made)
        if not self._is_whole or (rhythm.naps and not is_owed):
            rides = roads.minutes(outing.start, sights[0]) + roads.minutes(sights[-1], outing.end)
            worth_it = 0 if self._is_weary else min(_SHORT_RIDES, sum(call.choice.minutes for call in made) // 2)
            value -= WEIGHTS.far_for_a_short_day * max(0, rides - worth_it)
        return Walk(tuple(made), value, sum(loads), strain)

    def _way(self, call: Call, then: Call) -> float:
        """What the way from one to the next costs. An evening may as well begin at the hotel."""
        roads = self._planner.stay.roads
        if call.sight.then == then.sight.id:
            return -WEIGHTS.same_day - WEIGHTS.parted
        if call.tours & then.tours:
            return WEIGHTS.tour_hop * roads.effort(call.sight, then.sight)
        starts: list[Point] = [call.sight, self.outing.end] if then.by_night else [call.sight]
        effort, minutes = min((roads.effort(start, then.sight), roads.minutes(start, then.sight)) for start in starts)
        is_the_way_home = call.is_out and not then.is_out
        ride = 0 if is_the_way_home else max(0, minutes - _A_SHORT_WAY)
        return WEIGHTS.untried_hop * effort + WEIGHTS.untried_ride * ride

    def _counts_as(self, call: Call) -> float:
        """Towards the day's number of sights."""
        if self._planner.rhythm.is_gentle or self._is_weary:
            return 1
        return 0.5 if call.by_night or call.choice.minutes <= _BRIEF_MINUTES else 1


def _is_in_the_open(choice: Choice) -> bool:
    """A must-see in the fresh air can be had even after a long flight."""
    return (
        choice.is_wanted
        and choice.sight is not None
        and not choice.sight.indoor
        and choice.minutes <= _A_STROLL_MINUTES
    )
