"""Fits one or more of a guide's tours to a day, on a rough clock that is quick enough to try each on every date.

The day's own search does the exact timing.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from itertools import pairwise
from typing import Literal

from tools.atlas.countries import holiday_name
from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.planning.schedule.allowance import Loads, excess
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.day import meals_due
from tools.planning.schedule.excursions import destination, is_too_far, is_whole_day
from tools.planning.schedule.hours import Span, overlap, sunset
from tools.planning.schedule.offers import Offer, is_due, worth_of
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import DAYTIME_ENDS, LUNCH_INSIDE_FROM
from tools.planning.schedule.slot import first_start
from tools.planning.schedule.strain import load, surfeit
from tools.planning.weights import WEIGHTS

_MEAL_MINUTES, _NAP_MINUTES, _BRIEF_MINUTES, _SHORT_WAIT = 80, 90, 45, 45
_MORNING_BEGINS_BY, _LATE_HOUR, _SATURDAY = 705, 15, 5
_SHORT_RIDES, _A_STROLL_MINUTES, _A_MUSEUM_MINUTES, _WEARY_MINUTES = 60, 100, 90, 210
# Of a day out, the least that is worth the ride.
_ENOUGH_OF_A_DAY_OUT = 0.5
# As a share of the day's time for sights.
_ENOUGH_GENTLY = 0.85
_ANOTHER_TOWN_KM, _ACROSS_TOWN, _A_LIE_IN, _LONG_WAIT = 10, 30, 60, 150
_A_LONG_JOURNEY = timedelta(hours=5)
_AFTER_A_SIESTA, _REFRESHED = 975, 0.45

When = Literal["by day", "after a rest", "evening"]


@dataclass(frozen=True, eq=False)
class Call:
    """A tour's stop, as one day could have it."""

    offer: Offer
    choice: Choice
    sight: Sight
    windows: list[Span]
    hours: Span
    """The day's, as far as it would stretch for this."""
    bonus: float
    """What it is worth besides its share of the tour."""
    is_out: bool
    """Whether it makes the day a day out."""
    when: When
    """When its tour is taken."""
    loads: Loads
    """Of the limits on a day."""

    @property
    def in_the_evening(self) -> bool:
        """Whether its tour is the evening's."""
        return self.when == "evening"

    @cached_property
    def by_night(self) -> bool:
        """Whether it comes after the day's sightseeing."""
        return self.in_the_evening or self.sight.best == "evening" or self.windows[0][0] >= DAYTIME_ENDS


@dataclass(frozen=True)
class Walk:
    """The stops of one day, in order."""

    calls: tuple[Call, ...] = ()
    value: float = 0
    load: int = 0
    """Of the day's stamina."""

    @cached_property
    def claims(self) -> frozenset[str]:
        """Those of its tours, but for what was asked for and not reached, which another day may still have."""
        made = {call.choice for call in self.calls}
        missed = {one.place_id for offer in self.offers for one in offer.shares if one.is_wanted and one not in made}
        return frozenset(place for offer in self.offers for place in offer.claims if place not in missed)

    @cached_property
    def is_a_whole_day(self) -> bool:
        """Whether it has a tour that takes one."""
        return any(offer.halves > 1 for offer in self.offers)

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """Its tours, in order."""
        return tuple(dict.fromkeys(call.offer for call in self.calls))

    @cached_property
    def is_out(self) -> bool:
        """Whether it is a day trip or a day in a theme park."""
        return any(call.is_out for call in self.calls)


class Fitter:
    """Makes walks for one outing."""

    def __init__(self, planner: Planner, outing: Outing) -> None:
        self._planner, self.outing = planner, outing
        stay, rhythm, allowance = planner.stay, planner.rhythm, planner.allowance
        self._is_weary, self.is_whole = outing.date == planner.taste.weary, is_whole_day(planner, outing)
        self.stamina = _WEARY_MINUTES if self._is_weary else outing.sight_minutes * rhythm.stamina
        self._most = outing.sights + (0 if rhythm.is_gentle or self._is_weary else 1)
        self._enough = outing.sight_minutes * min(1, outing.sights / rhythm.sights)
        self._enough *= _ENOUGH_GENTLY if rhythm.is_gentle else 1
        self._left = allowance.left(None, outing.date, stay.city.label) if allowance.limits else ()
        flight = stay.departure if stay.departure and stay.departure.journey.mode == "flight" else None
        self._flies_out = flight is not None and stay.leaves.date() == outing.date and not stay.roads.has_car
        self._meals = meals_due(planner, outing)
        came_late = stay.arrival is not None and stay.reached.hour >= _LATE_HOUR
        self._number = max(1, (outing.date - stay.facts.stay.check_in).days + (not came_late))
        self._walks: dict[tuple[Call, ...], Walk] = {}
        self._calls: dict[tuple[Offer, When], tuple[Call, ...]] = {}

    def chief(self, offer: Offer, when: When = "by day") -> tuple[Call, ...]:
        """The stops that the tour is taken for, as far as they are open that day."""
        return tuple(call for call in self._every(offer, when) if call.choice in offer.shares)

    def walk(self, calls: tuple[Call, ...]) -> Walk:
        """Those of the calls that can be made, less any that it gains to drop. Its extras are counted on to fill it."""
        if calls not in self._walks:
            self._walks[calls] = self._walk(calls)
        return self._walks[calls]

    def _walk(self, calls: tuple[Call, ...]) -> Walk:
        made, waited = self._made(calls)
        walk = self._valued(made, waited, with_extras=True)
        has_lost_the_point = any(call.bonus > 0 and call not in made for call in calls)
        if len(calls) > 1 and (has_lost_the_point or walk.load > self.stamina + _BRIEF_MINUTES):
            least = min(calls, key=lambda call: call.bonus + call.offer.shares.get(call.choice, 0) * call.offer.value)
            rest = tuple(call for call in calls if call is not least)
            if any(call.offer is least.offer for call in rest):
                return max(walk, self.walk(rest), key=lambda one: one.value)
        return walk

    def with_extras(self, walk: Walk, taken: Collection[str | None]) -> Walk:
        """The walk with each of its tours' extras that there is time and strength for, the best first."""
        parts = {call.offer: call.when for call in walk.calls}
        every = [call for offer, when in parts.items() for call in self._every(offer, when)]
        extras = [one for one in every if one.choice not in one.offer.shares and one.sight.id not in taken]
        best = self._valued(*self._made(walk.calls), with_extras=False)
        for extra in sorted(extras, key=lambda call: -call.bonus / call.choice.minutes**0.5):
            if all(call.choice is not extra.choice for call in best.calls):
                calls = tuple(call for call in every if call is extra or call in best.calls)
                longer = self._valued(*self._made(calls), with_extras=False)
                best = longer if longer.calls == calls and longer.value > best.value else best
        return best

    def _every(self, offer: Offer, when: When) -> tuple[Call, ...]:
        if (offer, when) not in self._calls:
            tour, day = offer.tour, self.outing.date
            is_asked = any(one.is_wanted for one in offer.shares)
            is_timely = is_asked or (self._number >= tour.from_day and (not tour.months or day.month in tour.months))
            calls = (self._call(offer, one, when) for one in offer.stops if is_timely)
            self._calls[offer, when] = tuple(filter(None, calls))
        return self._calls[offer, when]

    def _call(self, offer: Offer, choice: Choice, when: When) -> Call | None:
        planner, outing, sight, taste = self._planner, self.outing, choice.sight, self._planner.taste
        if not (sight and choice.may_be_on(outing.date) and (windows := planner.windows(choice, outing))):
            return None
        if taste.is_wasted(sight, outing.date) and not (choice.day or _is_in_the_open(choice)):
            return None
        is_out, due = destination(planner, choice) is not None, is_due(planner, choice)
        if is_out and not choice.is_wanted and (outing.busy or self._flies_out or is_too_far(planner, outing, sight)):
            return None
        is_an_extra, is_wet = choice not in offer.shares, taste.is_wet(outing.date) and not sight.indoor
        if not due and (is_wet or (is_an_extra and (taste.is_unwelcome(choice) or taste.is_off_their_subject(sight)))):
            return None
        if choice.minute is None:
            later = overlap(windows, self._from_when(offer, when), 2 * DAYTIME_ENDS)
            if not later and when == "after a rest":
                return None
            windows = later or windows
        wide = planner.widened(outing, [choice])
        bonus = WEIGHTS.an_extra * taste.prize(choice, outing.date) if is_an_extra else self._bonus(choice, sight)
        bonus *= WEIGHTS.in_rain if is_wet and not choice.is_wanted else 1
        if planner.misses_its_hour(choice, wide):
            bonus -= WEIGHTS.wrong_light
        elif sight.best == "sunset" and choice is offer.stops[-1] and choice.minute is None and not is_an_extra:
            dusk = sunset(planner.stay.city, outing.date)
            windows = overlap(windows, dusk - choice.minutes - _BRIEF_MINUTES, dusk) or windows
        loads = planner.allowance.loads(taste.thing(choice, None)) if self._left else ()
        call = Call(offer, choice, sight, windows, (wide.opens, wide.closes), bonus, is_out, when, loads)
        is_too_late = call.by_night and not due and (self._is_weary or (planner.rhythm.naps and when != "evening"))
        return None if is_too_late else call

    def _from_when(self, offer: Offer, when: When) -> int:
        """The earliest that the tour is good at."""
        lunch, dinner = self._planner.meals
        if when == "after a rest":
            return _AFTER_A_SIESTA
        if when == "evening":
            return min(DAYTIME_ENDS, dinner.usual) - _A_MUSEUM_MINUTES
        return 0 if {"morning", "day"}.intersection(offer.tour.when) else lunch.usual + _BRIEF_MINUTES

    def _bonus(self, choice: Choice, sight: Sight) -> float:
        """For what was asked for, or is a reason to come."""
        taste, stay, day = self._planner.taste, self._planner.stay, self.outing.date
        bonus = WEIGHTS.defining_on_tour * (sight.id in taste.defining) * (1 if taste.has_subjects else 3)
        bonus += WEIGHTS.icon * (sight.id in taste.icons and not taste.has_subjects)
        bonus += WEIGHTS.in_its_peak * (sight.id in taste.of_the_season and sight.peaks_on(day))
        if not choice.is_wanted:
            return bonus + WEIGHTS.spare_on_tour * choice.optional
        if choice.minutes >= _A_MUSEUM_MINUTES and stay.arrival and stay.reached.date() == day:
            # What they came for deserves a day that no journey has tired.
            tired = min(1, (stay.reached - stay.arrival.depart) / _A_LONG_JOURNEY)
            bonus -= round(WEIGHTS.straight_off_a_journey * tired)
        return bonus + WEIGHTS.must_see - WEIGHTS.left_until_last * (self.outing.closing == "collect-bags")

    def _made(self, calls: Sequence[Call]) -> tuple[list[Call], float]:
        """Each call in turn that can still be made, and what their hours cost: by waits, and by the part of the day."""
        outing, hop, rhythm = self.outing, self._planner.stay.roads.minutes, self._planner.rhythm
        clock = min((call.hours[0] for call in calls), default=0)
        closes = max((call.hours[1] for call in calls), default=0)
        meals = self._meals
        here: Point = outing.start
        made, cost = list[Call](), 0.0
        for call in calls:
            sight, minutes, due = call.sight, call.choice.minutes, meals
            arrive, ends = clock + hop(here, sight), 0
            while due and max(arrive, call.windows[0][0]) + minutes // 2 > due[0].usual:
                meal, due = due[0], due[1:]
                if sight.with_meal and meal.meal in sight.meals:
                    continue
                if minutes >= LUNCH_INSIDE_FROM and meal.meal == "lunch":
                    continue
                if call.windows[-1][1] < max(arrive, meal.earliest) + _MEAL_MINUTES:
                    # It cannot wait, so the meal does.
                    ends = _MEAL_MINUTES if meal.meal == "lunch" else 0
                elif minutes < LUNCH_INSIDE_FROM:
                    arrive = max(arrive, meal.earliest) + _MEAL_MINUTES
                    if rhythm.naps and meal.meal == "lunch" and not call.is_out:
                        arrive += _NAP_MINUTES + hop(here, outing.end) + hop(outing.end, sight) - hop(here, sight)
            if call.when == "after a rest" and made and made[-1].offer is not call.offer:
                arrive += _NAP_MINUTES + hop(here, outing.end) + hop(outing.end, sight) - hop(here, sight)
            start = first_start(call.windows, arrive)
            to_eat = _MEAL_MINUTES if due and due[0].meal == "lunch" else ends
            if start is None or start + minutes + to_eat + hop(sight, outing.end) > closes:
                continue
            if not (made and made[-1].offer is call.offer):
                cost += self._off_its_part(call, start)
            if (
                not made
                and self.is_whole
                and not call.by_night
                and start > _MORNING_BEGINS_BY > outing.opens + _A_LIE_IN
            ):
                cost += WEIGHTS.empty_morning
            if made and not (call.by_night or sight.best == "sunset" or call.when == "after a rest"):
                cost += WEIGHTS.tour_wait * max(0, start - arrive - _SHORT_WAIT)
            elif made and made[-1].offer is call.offer:
                cost += WEIGHTS.tour_wait * max(0, start - arrive - _LONG_WAIT)
            dinner = self._planner.meals[-1]
            is_across_dinner = (
                start < dinner.earliest + _BRIEF_MINUTES and start + minutes > dinner.latest - _ACROSS_TOWN
            )
            if is_across_dinner and minutes < LUNCH_INSIDE_FROM and not (sight.starts or sight.meals):
                cost += WEIGHTS.no_dinner
            made.append(call)
            here, clock, meals = sight, start + minutes + ends + rhythm.slack, due
        return made, cost

    def _off_its_part(self, first: Call, start: int) -> float:
        when = first.offer.tour.when
        if first.in_the_evening or "day" in when or first.choice.minute is not None:
            return 0
        part = "morning" if start <= _MORNING_BEGINS_BY else "afternoon"
        if part not in when:
            return WEIGHTS.wrong_part + first.offer.value
        # What is best in the evening would leave the afternoon to something else.
        if when[0] == "evening":
            return first.offer.value / 3
        is_for_the_morning = when[0] == "morning" and any(one.is_wanted for one in first.offer.shares)
        return (WEIGHTS.second_best_part + WEIGHTS.must_see_first * is_for_the_morning) * (part != when[0])

    def _valued(self, made: Sequence[Call], ill_timed: float, *, with_extras: bool) -> Walk:
        if not made:
            return Walk()
        outing, roads, rhythm = self.outing, self._planner.stay.roads, self._planner.rhythm
        sights = [call.sight for call in made]
        hops = map(roads.minutes, (outing.start, *sights), sights)
        loads = [load(rhythm, call.sight, call.choice.minutes, hop) for call, hop in zip(made, hops, strict=True)]
        loads = [
            round(one * _REFRESHED) if call.when == "after a rest" else one
            for call, one in zip(made, loads, strict=True)
        ]
        walk = Walk(tuple(made), load=sum(loads) + max(0, roads.minutes(sights[-1], outing.end) - _BRIEF_MINUTES))
        value = sum(call.bonus for call in made) + sum(self._of_tours(walk)) - ill_timed
        value -= self._strain(walk, loads) + self._of_the_way(walk)
        minutes = sum(call.choice.minutes for call in made if not call.by_night)
        minutes += roads.minutes(outing.start, sights[0]) * walk.is_out
        if with_extras:
            calls = (call for offer in walk.offers for call in self._every(offer, "by day"))
            minutes += sum(call.choice.minutes for call in calls if call.choice not in call.offer.shares) // 2
        # Of two days, one is not left half empty to crowd the other.
        filled = 1 - (1 - min(1, minutes / self._enough)) ** 2 if self._enough else 1
        return replace(walk, value=value + WEIGHTS.hours_filled * self._enough * filled)

    def _of_tours(self, walk: Walk) -> Iterator[float]:
        """What each tour is worth by how much of it is left, and by its date."""
        day, taste = self.outing.date, self._planner.taste
        for offer in walk.offers:
            calls = [call for call in walk.calls if call.offer is offer]
            share, kinds = sum(offer.shares.get(call.choice, 0) for call in calls), calls[0].sight.tags[:1]
            if calls[0].in_the_evening:
                yield WEIGHTS.an_evening * (share * worth_of(offer.merit) - worth_of(self._worth_going_out))
                yield share * WEIGHTS.interest_met * offer.owed
            elif offer.halves == 1 or share >= _ENOUGH_OF_A_DAY_OUT:
                yield share**1.5 * offer.value
            if offer.halves > 1 and not self.is_whole:
                yield -WEIGHTS.squeezed_day_out
            if kinds == ("theme-park",) and (day.weekday() >= _SATURDAY or holiday_name(self._planner.stay.city, day)):
                yield -WEIGHTS.weekend_crowds
            if kinds == ("beach",) and self.outing.closing == "collect-bags":
                yield -WEIGHTS.sandy_journey
            if offer.halves > 1 and taste.weary and day <= taste.weary + timedelta(days=1):
                yield -WEIGHTS.squeezed_day_out

    @property
    def _worth_going_out(self) -> float:
        """The merit from which an evening is better than an early night."""
        rhythm = self._planner.rhythm
        return WEIGHTS.early_night + (2 if rhythm.naps else 1 if rhythm.tires_by_night else 1 - rhythm.eagerness)

    def _strain(self, walk: Walk, loads: Sequence[int]) -> float:
        """What it costs that the day is too much."""
        calls, rhythm = walk.calls, self._planner.rhythm
        # One great sight takes what it takes, and so does a day out that its author made whole.
        chief = sum(
            one
            for call, one in zip(calls, loads, strict=True)
            if call.choice in call.offer.shares and call.offer.halves > 1
        )
        over = max(0, walk.load - max(self.stamina, max(loads), min(chief, WEIGHTS.a_long_day * self.stamina)))
        strain = WEIGHTS.tour_overtime * over + over * over / WEIGHTS.long_overtime
        if len(walk.offers) > 1 or any(call.choice not in call.offer.shares for call in calls):
            strain += WEIGHTS.tour_surfeit * surfeit([call.choice for call in calls], self.outing.sight_minutes)
        tours = len({call.offer for call in calls if not call.in_the_evening})
        strain += WEIGHTS.a_tour * tours + WEIGHTS.another_tour * max(0, tours - 1 - rhythm.eagerness)
        strain += WEIGHTS.stop_too_many * max(0, sum(map(self._counts_as, calls)) - self._most)
        strain *= WEIGHTS.gentle_strain if rhythm.is_gentle else 1
        if self._left and excess(tuple(map(sum, zip(*(call.loads for call in calls), strict=True))), self._left):
            strain += WEIGHTS.over_limit / 3
        by_day = [call for call in calls if not call.by_night]
        early = [one for one, then in pairwise(by_day) if one.sight.best == "sunset" and one.offer is not then.offer]
        return strain + WEIGHTS.wrong_light * len(early)

    def _of_the_way(self, walk: Walk) -> float:
        """What the ways to its tours, between them and home cost. Those within a tour are part of it."""
        outing, roads, calls = self.outing, self._planner.stay.roads, walk.calls
        first, last = calls[0].sight, calls[-1].sight
        # On a day that moves on, the tours had better lie on the way.
        is_moving = outing.start.km_to(outing.end) > _ANOTHER_TOWN_KM
        ends = roads.effort(outing.start, first) + roads.effort(last, outing.end)
        cost = (WEIGHTS.off_the_road if is_moving else WEIGHTS.hotel_hop) * ends
        cost -= WEIGHTS.off_the_road * roads.effort(outing.start, outing.end) * is_moving
        for one, then in pairwise(calls):
            if one.offer is not then.offer and then.in_the_evening:
                start = min((one.sight, outing.end), key=lambda point: roads.minutes(point, then.sight))
                cost += WEIGHTS.between_tours * roads.effort(start, then.sight) / 2
                cost += WEIGHTS.long_crossing * max(0, roads.minutes(start, then.sight) - _ACROSS_TOWN)
                cost += WEIGHTS.evening_after_a_day_out * (one.is_out and not then.is_out)
            elif one.offer is not then.offer and then.when == "after a rest":
                cost += roads.effort(outing.end, then.sight)
                cost += WEIGHTS.long_crossing * max(0, roads.minutes(outing.end, then.sight) - _ACROSS_TOWN)
            elif one.offer is not then.offer:
                cost += (WEIGHTS.off_the_road if is_moving else WEIGHTS.between_tours) * roads.effort(
                    one.sight, then.sight
                )
                anyway = roads.minutes(one.sight, outing.end) if one.is_out else 0
                cost += WEIGHTS.long_crossing * max(0, roads.minutes(one.sight, then.sight) - anyway - _ACROSS_TOWN)
            elif one.by_night and not then.by_night:
                cost += WEIGHTS.wrong_light
        if not (self.is_whole or is_moving) or self._planner.rhythm.naps:
            rides = roads.minutes(outing.start, first) + roads.minutes(last, outing.end)
            worth_it = 0 if self._is_weary else min(_SHORT_RIDES, sum(call.choice.minutes for call in calls) // 2)
            cost += WEIGHTS.far_for_a_short_day * max(0, rides - worth_it) * (2 if self._is_weary else 1)
        return cost

    def _counts_as(self, call: Call) -> float:
        """Towards the day's number of sights."""
        if self._planner.rhythm.is_gentle or self._is_weary:
            return 1
        return 0.5 if call.by_night or call.choice.minutes <= _BRIEF_MINUTES else 1


def _is_in_the_open(choice: Choice) -> bool:
    """A must-see in the fresh air can be had even after a long flight."""
    is_outdoors = choice.sight is not None and not choice.sight.indoor
    return choice.is_wanted and is_outdoors and choice.minutes <= _A_STROLL_MINUTES
