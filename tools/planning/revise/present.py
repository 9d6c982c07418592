"""Finds the present in a trip under way: its date, where the traveller is, and what has happened."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import cached_property

from tools.domain.geo import Point
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.outline import OutlineDay, Today
from tools.domain.place import Hotel
from tools.domain.request import Revision
from tools.language.names import best_match, likeness
from tools.language.script import fold
from tools.language.words import phrase
from tools.planning.crossing import after
from tools.planning.revise.outline import bed_on, parts_of
from tools.planning.revise.targets import find_named
from tools.planning.schedule.old_places import hotel_of
from tools.planning.schedule.past import Past
from tools.sources.guides import find_guide

# With less than this in hand before it is time to set off for something booked, there is nothing else to plan.
_TIME_IN_HAND = timedelta(minutes=45)
_WORTH_CALLING_A_VISIT = 0.4
_LAST_CALL_FOR_A_LATER_TRAIN = time(14)


@dataclass(frozen=True)
class Present:
    """A plan at one instant, with what the revision says of it."""

    plan: Itinerary
    revision: Revision
    clock: datetime

    @cached_property
    def report(self) -> Today:
        """How the day has gone."""
        return self.revision.today or Today()

    @cached_property
    def now(self) -> datetime:
        """The clock, or the local time that the traveller said; never earlier than when the trip was last planned."""
        now = self.clock
        if self.report.time:
            local = now.astimezone(self._day_at(now).city.zone)
            now = datetime.combine(local.date(), self.report.time.replace(tzinfo=None), local.tzinfo)
        return max(now, self.plan.as_of or now)

    @cached_property
    def day(self) -> Day:
        """The day of the trip that it is, or the nearest."""
        return self._day_at(self.now)

    @cached_property
    def today(self) -> date:
        """The date where the traveller is, which before a journey is not always the date where it leads."""
        dates = [self.now.astimezone(self.day.city.zone).date()]
        for one in self.day.activities:
            if one.passage and self.now < one.start:
                dates = [self.now.astimezone(one.start.tzinfo).date()]
                break
        if any(one.start < self.now for one in self.day.activities):
            dates.append(self.day.date)
        return max(dates)

    @cached_property
    def past(self) -> Past:
        """What can no longer change."""
        activities = {day.date: history for day in self.plan.itinerary if (history := tuple(self._history(day)))}
        stops = [one for history in activities.values() for one in history if one.kind != "lodging"]
        seen = frozenset(one.place_id for one in stops if one.place_id)
        return Past(self.now, activities, dict(self._beds_taken(activities)), self.position, seen)

    @cached_property
    def position(self) -> Point | None:
        """Where the traveller says that they are, if we know the place."""
        if not (name := self.report.at):
            return None
        beds = [bed for bed in self.plan.lodgings if bed.check_in <= self.day.date <= bed.check_out]
        if _means_the_hotel(name):
            called = {one.place_id for one in self._begun if one.kind == "lodging" and one.step != "check-out"}
            beds = [bed for bed in reversed(beds) if bed.place_id in called] or beds
            return next(map(_point, beds), None)
        guides = [guide for city in self.plan.route if (guide := find_guide(city))]
        places = [place for guide in guides for place in (*guide.sights, *guide.eateries)]
        found: list[Point] = [bed for bed in beds if likeness(name, [bed.name, bed.name_en]) > 1]
        found += [stop for stop in self.called([name], self.day) if stop.position != "unknown"]
        found += filter(None, [best_match(name, places)])
        return next(map(_point, found), None)

    @cached_property
    def late_journey(self) -> Activity | None:
        """The journey that is delayed: the first that has not got in, even at its new time."""
        delay = timedelta(minutes=self.report.delay_minutes)
        days = [day for day in self.plan.itinerary if day.date <= self.day.date]
        journeys = [one for day in days for one in day.activities if one.passage and one.end + delay > self.now]
        return journeys[0] if delay and journeys else None

    @cached_property
    def late_departure(self) -> datetime | None:
        """When the late journey is now timed to leave.

        One that has left only arrives later. One put back past midnight keeps its time, since the room is given up.
        """
        if not (journey := self.late_journey):
            return None
        leaves = after(journey.start, self.report.delay_minutes)
        return journey.start if leaves < self.now or leaves.date() > journey.start.date() else leaves

    @cached_property
    def missed_journey(self) -> Activity | None:
        """A train or bus of our own choosing that they have slept too long for, on a day that has later ones."""
        journey = self._pressing_journey
        if not (self.report.overslept and journey and journey.passage) or self.late_journey:
            return None
        is_ticketed = journey.firm or journey.source == "traveller" or journey.passage.mode == "flight"
        is_early = self.now.astimezone(journey.start.tzinfo).time() < _LAST_CALL_FOR_A_LATER_TRAIN
        is_short = journey.start.date() == journey.end.date()
        return journey if is_early and is_short and not is_ticketed else None

    @cached_property
    def undone(self) -> list[Activity]:
        """What the plan has in the past, and did not happen."""
        done = self.called(self.report.done)
        said = [*self.called(self.report.missed), *self.called(self.report.closed, self.day)]
        inferred = [*self._slept_through(), *self._not_reached(), *self._hardly_begun()]
        inferred = [one for one in inferred if not one.firm and one not in done]
        stops = [one for one in (*said, *inferred, *self._after_the_delay()) if one.start < self.now]
        return [*stops, *self._parts(stops)]

    @cached_property
    def chosen_anew(self) -> list[Activity]:
        """Today's stops that the revision's own outline for today lists again."""
        return self.called([item.name for day in self._today_anew for item in day.items], self.day)

    @cached_property
    def given_another_day(self) -> list[Activity]:
        """The stops that the revision's own outline lists on a later day."""
        dates_of = self.plan.request.dates_of
        days = [day for day in self.revision.wishes.outline if any(on > self.day.date for on in dates_of(day.day))]
        return self.called([item.place for day in days for item in day.items if item.place])

    @cached_property
    def is_written_out(self) -> bool:
        """Whether the revision gives all the rest of today."""
        return any(day.fill is False for day in self._today_anew)

    @cached_property
    def _today_anew(self) -> list[OutlineDay]:
        return [day for day in self.revision.wishes.outline if self.day.date in self.plan.request.dates_of(day.day)]

    def called(self, names: Sequence[str], on: Day | None = None) -> list[Activity]:
        """The stops of these names, on one day or else on any. Of two visits to a place, today's is meant."""
        found = []
        for name in names:
            todays = find_named(self.plan, name, (on or self.day).date)
            found += todays if todays or on else find_named(self.plan, name)
        return [stop for _, stop in found]

    def _day_at(self, now: datetime) -> Day:
        def has_come(day: Day) -> bool:
            journey = next((one for one in day.activities if one.passage), None)
            zone = journey.start.tzinfo if journey else day.city.zone
            return day.date <= now.astimezone(zone).date()

        return next(filter(has_come, reversed(self.plan.itinerary)), self.plan.itinerary[0])

    @cached_property
    def _begun(self) -> list[Activity]:
        return [one for one in self.day.activities if one.start < self.now]

    def _history(self, day: Day) -> Iterator[Activity]:
        """The day's activities that have happened, or that nothing can now stop."""
        if day.date > self.day.date:
            return
        is_over = day.date < self.today
        begun = [one for one in day.activities if (is_over or one.start < self.now) and one not in self.undone]
        if day is self.day and not is_over:
            begun += self._bound_for()
        going_on = self._parts([one for one in begun if not self._is_cut_short(one)])
        for one in day.activities:
            if self._is_behind_the_delay(one):
                continue
            if one is self.late_journey and one.start != one.end:
                yield one.model_copy(update={"end": after(one.end, self.report.delay_minutes)})
            elif one in going_on:
                yield one
            elif one in begun and self._is_cut_short(one):
                ends = self.now.astimezone(one.end.tzinfo).replace(second=0, microsecond=0)
                yield one.model_copy(update={"end": ends})
            elif one in begun:
                yield one

    def _bound_for(self) -> list[Activity]:
        """What they are on their way to, unless the revision could change it."""
        ahead = [one for one in self.day.activities if one.start >= self.now and not self._is_behind_the_delay(one)]
        if not self._is_about_today:
            return [one for one in ahead if _sets_off(one) < self.now]
        # Those who are not where the plan had them leave out the stops on the way to a booking, but not the desk.
        is_astray = self.report.overslept or self.position is not None
        on_the_way: list[Activity] = []
        for one in (one for one in ahead if one.kind != "free"):
            if one.firm and not (one.passage or one.who or one in self._named):
                return [*on_the_way, one] if _sets_off(one) - _TIME_IN_HAND < self.now else []
            if one.passage or not is_astray:
                break
            if one.kind == "lodging":
                on_the_way.append(one)
        return []

    def _is_cut_short(self, one: Activity) -> bool:
        """Whether something under way ends now, to make room for what the revision brings."""
        if not (self._is_about_today and one.start < self.now < one.end):
            return False
        if one.kind == "free":
            return True
        if one.kind != "visit" or one.firm or one.wishes or one.who:
            return False
        has_left = self.position is not None and self.position.km_to(one) > 0
        return has_left or (self.report.raining and not one.indoor) or one in self.called(self.report.done)

    @cached_property
    def _named(self) -> list[Activity]:
        """Today's stops that the revision speaks of."""
        names = [edit.place for edit in self.revision.edits if edit.place]
        names += [*self.revision.wishes.skip, *self.report.missed, *self.report.closed, *self.report.done]
        return self.called(names, self.day)

    @cached_property
    def _is_about_today(self) -> bool:
        wishes = self.revision.wishes
        refs = [ref for edit in self.revision.edits for ref in (edit.day, edit.to_day)]
        refs += [*(busy.day for busy in wishes.busy), *(day.day for day in wishes.outline)]
        refs += [*(booking.day for booking in wishes.bookings), *(leg.day for leg in wishes.legs)]
        refs += [*wishes.indoor_days, *wishes.free_days]
        names_the_day = any(self.day.date in self.plan.request.dates_of(ref) for ref in refs if ref)
        return self.revision.today is not None or names_the_day or bool(self._named)

    @cached_property
    def _pressing_journey(self) -> Activity | None:
        """Today's journey, if it is time to be on the way to it, or nearly."""
        activities = self.day.activities
        for index, one in enumerate(activities):
            if one.passage:
                leaves = activities[index - 1].start if index else _sets_off(one)
                return one if leaves - _TIME_IN_HAND < self.now else None
        return None

    def _slept_through(self) -> list[Activity]:
        if not self.report.overslept or self.day.date != self.today:
            return []
        journey = self._pressing_journey
        if journey and not self.missed_journey:
            return [one for one in self._begun if one.start < journey.start and one.kind != "lodging"]
        # Once out, or on the way to a booking, there is no going back for the hotel's desk.
        stops, done = [*self._begun, *self._bound_for()], self.called(self.report.done)
        is_out = any((one.firm or one in done) and not one.passage for one in stops)
        return [one for one in self._begun if not (is_out and one.kind == "lodging")]

    def _not_reached(self) -> list[Activity]:
        """The stop that should be under way, if they are still at an earlier one, or list it or its meal as to come."""
        under_way = [one for one in self._begun if one.end > self.now and one.kind in ("visit", "meal")]
        there = self.called([self.report.at], self.day) if self.report.at else []
        if any(stop.end > self.now for stop in (*there, *self._parts(there))):
            return []
        if there:
            return under_way
        meals = {item.role for day in self._today_anew for item in day.items} & {"lunch", "dinner"}
        return [one for one in under_way if one.role in meals or (self.report.at and one in self.chosen_anew)]

    def _hardly_begun(self) -> list[Activity]:
        """A visit that has to end so soon has not been made."""
        cut = [one for one in self._begun if one.kind == "visit" and self._is_cut_short(one)]
        return [one for one in cut if (self.now - one.start) / (one.end - one.start) < _WORTH_CALLING_A_VISIT]

    def _after_the_delay(self) -> list[Activity]:
        return [one for day in self.plan.itinerary for one in day.activities if self._is_behind_the_delay(one)]

    def _is_behind_the_delay(self, one: Activity) -> bool:
        journey = self.late_journey
        if one is journey:
            return one.start != self.late_departure or one.start >= self.now
        return journey is not None and one.start >= journey.end

    def _parts(self, visits: Sequence[Activity]) -> list[Activity]:
        """The lunches, naps and resumptions inside these visits."""
        days = self.plan.itinerary
        return [part for day in days for visit in visits if visit in day.activities for part in parts_of(day, visit)]

    def _beds_taken(self, history: dict[date, tuple[Activity, ...]]) -> Iterator[tuple[date, Hotel]]:
        """The nights that have gone, and tonight once the day has begun with the bags at its hotel."""
        for night in (night for night in self.plan.request.dates if night <= self.today):
            if not (bed := bed_on(self.plan, night)):
                continue
            has_called = any(one.place_id == bed.place_id for one in history.get(night, ()))
            is_staying_on = bed.check_in < night and night in history
            if night < self.today or has_called or is_staying_on:
                yield night, hotel_of(bed)


def _sets_off(activity: Activity) -> datetime:
    at_terminal = activity.passage.early_minutes if activity.passage else 0
    return activity.start - timedelta(minutes=activity.travel_minutes + at_terminal)


def _means_the_hotel(name: str) -> bool:
    words = [word for spelling in phrase("revise.the_hotel").spellings() for word in spelling.split("|")]
    return fold(name) in map(fold, words)


def _point(place: Point) -> Point:
    return Point(lat=place.lat, lon=place.lon)
