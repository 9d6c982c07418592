"""Fits a guide's tour to one day: the stops that are open and that the pace has time for, in the tour's order.

This is a rough clock, quick enough to try every tour on every date. The day's own search does the exact timing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.excursions import destination, is_too_far, is_whole_day
from tools.planning.schedule.hours import Span
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import DAYTIME_ENDS, LUNCH_INSIDE_FROM, tiring_minutes
from tools.planning.schedule.slot import first_start
from tools.planning.weights import WEIGHTS

_MEAL_MINUTES, _BRIEF_MINUTES, _SHORT_WAIT, _AT_SUNSET_MINUTES = 70, 45, 45, 60
_AN_EVENING_MINUTES = 135
_SHORT_RIDES, _A_STROLL_MINUTES, _SATURDAY = 70, 150, 5
# What a journey leaves of the strength for sights.
_WITH_A_JOURNEY = 0.75
_A_MUSEUM_MINUTES, _NAP_MINUTES, _ALL_DAY_MINUTES = 90, 90, 420
# Stops that lie on one way tire less than as many that do not.
_MORE_TIME = 1.1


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


@dataclass(frozen=True)
class Walk:
    """The sights of one day, in order."""

    calls: tuple[Call, ...] = ()
    value: float = 0
    minutes: int = 0
    """Of the day's time for sights."""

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
        is_gentle = planner.rhythm.is_gentle
        self._most = outing.sights + (0.5 if is_gentle or planner.rhythm.naps else 1)
        self._is_weary = outing.date == planner.taste.weary
        self._most = outing.sights if self._is_weary else self._most
        self._minutes = outing.sight_minutes * (1 if is_gentle else _MORE_TIME)
        stay = planner.stay
        journeys = ((stay.arrival, stay.reached), (stay.departure, stay.leaves))
        self._has_a_journey = any(one and one.leg and when.date() == outing.date for one, when in journeys)
        if self._has_a_journey:
            self._minutes *= _WITH_A_JOURNEY

    def call(self, choice: Choice) -> Call | None:
        """None if the day cannot have the sight, or the party would rather not."""
        if choice not in self._calls:
            self._calls[choice] = self._call(choice)
        return self._calls[choice]

    def walk(self, calls: tuple[Call, ...]) -> Walk:
        """The best of these calls that fit, dropping one at a time for as long as that gains."""
        if calls not in self._walks:
            walk, is_easy = self._timed(calls)
            if not is_easy:
                fewer = [calls[:index] + calls[index + 1 :] for index in range(len(calls))]
                shorter = self.walk(max(fewer, key=lambda rest: self._timed(rest)[0].value))
                walk = shorter if shorter.value > walk.value else walk
            self._walks[calls] = walk
        return self._walks[calls]

    def _call(self, choice: Choice) -> Call | None:
        planner, outing, sight, taste = self._planner, self.outing, choice.sight, self._planner.taste
        if not (sight and choice.may_be_on(outing.date) and (windows := planner.windows(choice, outing))):
            return None
        is_due = choice.is_wanted or choice.optional or sight.id in taste.defining
        if not (is_due or sight.id in taste.icons) and taste.is_unwelcome(choice):
            return None
        is_wet = taste.is_wet(outing.date) and not sight.indoor
        if is_wet and not is_due:
            return None
        is_out = destination(planner, choice) is not None
        if is_out and not (is_whole_day(planner, outing) or (is_due and not outing.busy)):
            return None
        if is_out and not choice.is_wanted and is_too_far(planner, outing, sight):
            return None
        worth = float(taste.prize(choice, outing.date))
        if not worth and (choice.day or _is_in_the_open(choice)):
            worth = taste.prize(choice, outing.date + timedelta(days=1)) / 2
        elif not worth:
            return None
        if self._is_weary and sight.indoor:
            worth *= WEIGHTS.indoors_when_weary
        # Otherwise a string of lesser stops would outbid one great sight.
        worth = max(worth / 4, worth - WEIGHTS.any_stop / planner.rhythm.eagerness)
        if taste.has_tastes and not (is_due or taste.is_liked(sight)):
            worth *= WEIGHTS.not_their_kind
        if sight.id in taste.reasons:
            worth += WEIGHTS.defining_on_tour[taste.best_known.index(sight.id)] * (WEIGHTS.in_rain if is_wet else 1)
        elif sight.id in taste.of_the_season and sight.peaks_on(outing.date):
            worth += WEIGHTS.in_its_peak
        if is_out and sight.id in taste.defining:
            worth += WEIGHTS.defining_day_out / (2 if self._has_a_journey else 1)
        if sight.tags[:1] == ("theme-park",) and outing.date.weekday() >= _SATURDAY:
            worth -= WEIGHTS.weekend_crowds
        if choice.is_wanted:
            worth += WEIGHTS.must_see_day_out if is_out else WEIGHTS.must_see_on_tour
        elif choice.optional:
            worth += WEIGHTS.must_see_on_tour / 2
        if outing.closing == "collect-bags" and is_due:
            worth -= WEIGHTS.left_until_last * (2 if choice.is_wanted else 1)
        elif choice.is_wanted and (self._is_weary or self._has_a_journey) and choice.minutes >= _A_MUSEUM_MINUTES:
            # What they came for deserves a day with no journey in it.
            worth -= 2 * WEIGHTS.left_until_last
        by_night = sight.best == "evening" or windows[0][0] >= DAYTIME_ENDS
        if by_night and not is_due and (planner.rhythm.naps or self._is_weary):
            return None
        if by_night and (planner.rhythm.is_gentle or planner.rhythm.has_children):
            worth -= WEIGHTS.late_night
        if outing.closing == "collect-bags" and sight.tags[:1] == ("beach",):
            worth *= WEIGHTS.beach_with_bags
        wide = planner.widened(outing, [choice])
        if planner.misses_its_hour(choice, wide):
            worth -= min(WEIGHTS.wrong_light, worth / 2)
        return (
            Call(choice, sight, worth, windows, (wide.opens, wide.closes), is_out, by_night, is_due)
            if worth > 0
            else None
        )

    def _timed(self, calls: Sequence[Call]) -> tuple[Walk, bool]:
        """Each call in turn that can still be made, and whether that is all of them with no strain."""
        if not calls:
            return Walk(), True
        outing, roads, rhythm = self.outing, self._planner.stay.roads, self._planner.rhythm
        clock, closes = min(call.hours[0] for call in calls), max(call.hours[1] for call in calls)
        meals = [meal for meal in self._planner.meals if clock <= meal.latest and meal.usual + _MEAL_MINUTES <= closes]
        here: Point = outing.start
        made, value, spent, count, waited = list[Call](), 0.0, 0, 0.0, 0
        for call in calls:
            if (
                call.by_night
                and not call.choice.is_wanted
                and any(one.choice.minutes >= _ALL_DAY_MINUTES for one in made)
            ):
                continue
            is_full = rhythm.is_gentle and count >= self._most and not call.is_out
            if is_full and not (call.choice.is_wanted or call.is_due):
                continue
            sight, minutes, due = call.sight, call.choice.minutes, meals
            arrive = clock + roads.minutes(here, sight)
            while due and max(arrive, call.windows[0][0]) + minutes // 2 > due[0].usual:
                nap = _NAP_MINUTES if rhythm.naps and due[0].meal == "lunch" and not call.is_out else 0
                arrive, due = arrive + (0 if minutes >= LUNCH_INSIDE_FROM else _MEAL_MINUTES + nap), due[1:]
            start = first_start(call.windows, arrive)
            to_eat = _MEAL_MINUTES if due and due[0].meal == "lunch" else 0
            if start is None or start + minutes + to_eat + roads.minutes(sight, outing.end) > closes:
                continue
            value += call.worth - roads.effort(here, sight) * (WEIGHTS.tour_hop if made else WEIGHTS.hotel_hop)
            if call.by_night:
                spent += max(0, tiring_minutes(sight, minutes) - (0 if rhythm.is_gentle else _AN_EVENING_MINUTES))
            else:
                is_at_sunset = sight.best == "sunset"
                spent += max(0, tiring_minutes(sight, minutes) - (_AT_SUNSET_MINUTES if is_at_sunset else 0))
                waited += max(0, start - arrive - _SHORT_WAIT) if made and not is_at_sunset else 0
            if rhythm.is_gentle or not call.by_night:
                count += 0.5 if minutes <= _BRIEF_MINUTES and not (self._is_weary or rhythm.is_gentle) else 1
            made.append(call)
            here, clock, meals = sight, start + minutes + rhythm.slack, due
        if not made:
            return Walk(), False
        longest = max(call.choice.minutes for call in made)
        strain = (
            WEIGHTS.overtime * max(0, spent - max(self._minutes, longest * _MORE_TIME)) + WEIGHTS.tour_wait * waited
        )
        museums = sum(
            call.sight.indoor and call.choice.minutes >= _A_MUSEUM_MINUTES and not call.by_night for call in made
        )
        strain += WEIGHTS.second_museum * max(0, museums - (1 if rhythm.is_gentle or rhythm.has_children else 2))
        strain += WEIGHTS.stop_too_many * max(0, count - self._most)
        value -= strain + WEIGHTS.hotel_hop * roads.effort(here, outing.end)
        rides = roads.minutes(outing.start, made[0].sight) + roads.minutes(here, outing.end)
        if not is_whole_day(self._planner, outing):
            value -= WEIGHTS.squeezed_day_out if any(call.is_out for call in made) else 0
        if (rhythm.naps and not any(call.is_due for call in made)) or not is_whole_day(self._planner, outing):
            value -= WEIGHTS.far_for_a_short_day * max(0, rides - _SHORT_RIDES)
        return Walk(tuple(made), value, spent), len(made) == len(calls) and not strain


def _is_in_the_open(choice: Choice) -> bool:
    """A must-see in the fresh air can be had even after a long flight."""
    return (
        choice.is_wanted
        and choice.sight is not None
        and not choice.sight.indoor
        and choice.minutes <= _A_STROLL_MINUTES
    )
