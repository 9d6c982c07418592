"""Makes a checked itinerary of someone's plan: its outline, less what is wrong, through the one engine."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import replace

from tools.audit.case import Case
from tools.audit.changes import describe_changes, describe_saved, placed_as
from tools.audit.cities import DAY_TRIP_KM
from tools.audit.distances import shortest_order
from tools.audit.outline import Frame, Step, booked_wishes, frame_of, is_aside, item_of, name_of, outline_wishes
from tools.audit.reading import what_was_read
from tools.audit.report import Mended
from tools.audit.saved import cities_of, days_for, in_reach, saved_wishes
from tools.audit.stops import Errand, PlannedDay, Stop
from tools.domain.base import TripError
from tools.domain.itinerary import Day, Itinerary
from tools.domain.outline import Item
from tools.domain.request import Revision, Wishes
from tools.language.words import say
from tools.planning.checker import check
from tools.planning.revise.changes import describe_changes as describe_revision
from tools.planning.schedule.hours import minute_of
from tools.settings import Settings
from tools.trip import plan_trip, revise_trip, wishes_of

# Faults that take a stop off its day; under the others it is only timed again.
_EVICTING = ("closed", "repeat", "city", "edited")
_MOST_TRIES = 3
_FEW_A_DAY = 2


async def mend(case: Case, asked: Wishes) -> Mended:
    """The plan made sound, with every difference told. What is `asked` outranks the file."""
    if case.own:
        return await _mend_own(case, case.own, asked)
    told = {"travellers": case.written.travellers, "budget": case.written.budget}
    if not case.days:
        return await _plan_saved(case, _with(Wishes.model_validate(told), asked))
    is_booked = case.written.kind == "bookings"
    frame = frame_of(case.days, case.language, Settings().now().date(), None if is_booked else asked.start_date)
    saved = in_reach(case.saved, frame.route)
    extra = _with(saved_wishes(saved, frame.route, case.language), Wishes.model_validate(told))
    if is_booked:
        plan = await plan_trip(_with(_round_bookings(frame, asked), extra, asked), case.language)
    else:
        plan = await _Mending(case, frame, _with(extra, asked.model_copy(update={"start_date": None}))).plan()
    changes = [*what_was_read(case), *describe_changes(case, frame, plan), *describe_saved(case, saved, plan)]
    return Mended(plan=plan, changes=tuple(changes))


async def add(case: Case, plan: Itinerary) -> Mended:
    """The trip with a file's confirmations made firm in it, and its saved places fitted in.

    Raises:
        TripError: The file is a whole plan, or nothing in it belongs to this trip.
    """
    if case.own or (case.days and case.written.kind == "plan" and not any(day.date for day in case.days)):
        raise TripError("mend.whole_plan")
    slack = datetime.timedelta(days=1)
    first, last = plan.itinerary[0].date - slack, plan.itinerary[-1].date + slack
    days = [day for day in case.days if day.date and first <= day.date <= last]
    saved = in_reach(case.saved, plan.route)
    if not (days or saved):
        raise TripError("mend.other_trip", start=first + slack, end=last - slack)
    wishes = saved_wishes(saved, plan.route, plan.language)
    if days:
        bases = {day: day.cities[-1] if day.cities else plan.route[0] for day in days}
        dates = {day: day.date for day in days if day.date}
        wishes = _with(wishes, booked_wishes(Frame(days, dates, bases, plan.language)))
    revised = await revise_trip(plan, Revision(wishes=wishes))
    outside = [say("mend.outside", plan.language, date=day.date) for day in case.days if day not in days]
    changes = [*what_was_read(case), *outside, *describe_revision(plan, revised), *describe_saved(case, saved, revised)]
    return Mended(plan=revised, changes=tuple(changes))


class _Mending:
    """Plans the outline, and again if the planner's own margins lost or shifted something that was sound."""

    def __init__(self, case: Case, frame: Frame, extra: Wishes) -> None:
        self._frame, self._extra = frame, extra
        faults = [doubt for doubt in case.doubts if doubt.is_fault]
        overfull = [doubt.day for doubt in faults if doubt.day and doubt.rule == "overfull"]
        self._faulty = {doubt.stop for doubt in faults} | {step for day in overfull for step in day.steps}
        evicted = {doubt.stop for doubt in faults if doubt.stop and doubt.rule in _EVICTING}
        evicted = {stop for stop in evicted if not stop.line.is_booked}
        self._homeless: list[Step] = [
            stop for day in frame.days for stop in (*day.stops, *day.strays) if stop in evicted and self._is_near(stop)
        ]
        self._spares = [step for day in frame.days for step in day.steps if _is_spare(step, day)]
        self._pinned: list[Step] = []
        self._items: dict[PlannedDay, dict[Step, Item]] = {}
        for day in frame.days:
            steps = [step for step in day.steps if not (step in evicted or step in self._spares or is_aside(step))]
            if any(doubt.day is day and doubt.rule == "zigzag" for doubt in faults):
                steps = _reordered(steps, day)
            self._items[day] = self._items_of(_by_time(steps), frame.dates[day])

    async def plan(self) -> Itinerary:
        attempts = [await self._attempt()]
        while len(attempts) < _MOST_TRIES and self._adjust(attempts[-1]):
            try:
                attempts.append(await self._attempt())
            except TripError:
                # The times cannot all be held, so the plan that shifted some stands.
                break
        plan = min((one for one in attempts if one is attempts[0] or not check(one)), key=self._harm)
        spares = [name_of(step, plan.language) for step in self._spares if not placed_as(step, plan)]
        return plan.model_copy(update={"spares": tuple(dict.fromkeys([*plan.spares, *spares]))})

    async def _attempt(self) -> Itinerary:
        language = self._frame.language
        names = dict.fromkeys(name_of(step, language) for step in self._homeless)
        kept = {item.place for items in self._items.values() for item in items.values()}
        elsewhere = Wishes(must_see=tuple(name for name in names if name not in kept))

        def outline(pinned: Collection[Step]) -> Wishes:
            items = {
                day: [item.model_copy(update={"firm": item.firm or step in pinned}) for step, item in own.items()]
                for day, own in self._items.items()
            }
            return outline_wishes(self._frame, items)

        plan = await plan_trip(_with(outline(self._pinned), elsewhere, self._extra), language)
        return self._unpinned(plan, outline(())) if self._pinned else plan

    def _unpinned(self, plan: Itinerary, wishes: Wishes) -> Itinerary:
        """The times were held only against our own additions. They are no bookings, and must bind no later change."""
        days = [day for day, items in self._items.items() for step in items if step in self._pinned]
        steps = [step for items in self._items.values() for step in items if step in self._pinned]
        found = (placed_as(step, plan, self._frame.dates[day]) for step, day in zip(steps, days, strict=True))
        held = {(one.start.date(), one.name) for one in found if one}

        def freed(day: Day) -> Day:
            activities = (
                one.model_copy(update={"firm": False}) if (day.date, one.name) in held else one
                for one in day.activities
            )
            return day.model_copy(update={"activities": tuple(activities)})

        request = plan.request.model_copy(update={"outline": wishes.outline})
        return plan.model_copy(update={"request": request, "itinerary": tuple(map(freed, plan.itinerary))})

    def _items_of(self, steps: Sequence[Step], date: datetime.date) -> dict[Step, Item]:
        items = {}
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            # A stop that cannot be reached in time gives way itself, and does not cut short the one before.
            is_late = following in self._faulty and not (following and following.line.is_booked)
            items[step] = item_of(step, None if is_late else following, date, self._frame.language)
        return items

    def _adjust(self, plan: Itinerary) -> bool:
        """Hold each sound step that shifted, and rehouse each faulty one that was lost. False if there is none."""
        lost = [step for step in self._lost(plan) if isinstance(step, Stop) and not step.line.is_booked]
        lost = [step for step in lost if step not in self._homeless]
        shifted = [step for step in (*self._shifted(plan), *lost) if step not in (*self._pinned, *self._faulty)]
        lost = [step for step in lost if step not in shifted]
        self._pinned += shifted
        self._homeless += lost
        for items in self._items.values():
            for step in lost:
                items.pop(step, None)
        return bool(shifted or lost)

    def _harm(self, plan: Itinerary) -> tuple[int, int]:
        lost = self._lost(plan)
        return sum(step not in self._faulty for step in lost), len(self._shifted(plan)) + len(lost)

    def _lost(self, plan: Itinerary) -> list[Step]:
        steps = [*self._homeless, *(step for items in self._items.values() for step in items)]
        return [step for step in steps if (isinstance(step, Stop) or step.is_named) and not placed_as(step, plan)]

    def _shifted(self, plan: Itinerary) -> list[Step]:
        """The sound steps that are at another time, or on another day."""
        shifted = []
        for day, items in self._items.items():
            for step, item in items.items() if day.length == 1 else ():
                now = placed_as(step, plan, self._frame.dates[day])
                is_retimed = now and item.at and minute_of(now.start) != minute_of(item.at)
                is_moved = not now and item.place and placed_as(step, plan)
                shifted += [step] if (is_retimed or is_moved) and step not in self._faulty else []
        return shifted

    def _is_near(self, stop: Stop) -> bool:
        return stop.guide.city in self._frame.route or any(
            stop.venue.km_to(city) < DAY_TRIP_KM for city in self._frame.route
        )


def _is_spare(step: Step, day: PlannedDay) -> bool:
    """Whether a step is only a possibility. Of "A or B", A is taken."""
    if isinstance(step, Errand):
        return step.line.is_optional
    choices = [stop for stop in day.stops if stop.line is step.line]
    return step.is_optional and not (len(choices) > 1 and step is choices[0] and step.start is not None)


def _by_time(steps: Sequence[Step]) -> list[Step]:
    """Rows may have been sorted by something else. A step with no time stays after the one before it."""
    keyed, minute = [], 0
    for step in steps:
        minute = step.start if step.start is not None else minute
        keyed.append((minute, step))
    return [step for _, step in sorted(keyed, key=lambda pair: pair[0])]


def _reordered(steps: Sequence[Step], day: PlannedDay) -> list[Step]:
    order = [stop for stop in shortest_order(day) if stop in steps]
    turns = iter(order)
    return [replace(next(turns), start=None, end=None) if step in order else step for step in steps]


def _round_bookings(frame: Frame, asked: Wishes) -> Wishes:
    """A trip filled in round confirmations. One date alone says nothing of how long it is."""
    wishes = outline_wishes(frame, {})
    beds = tuple(day for day in wishes.outline if day.sleep)
    is_open_ended = frame.start == frame.end or asked.days or asked.end_date
    update = {"fill": True, "outline": beds, "bookings": booked_wishes(frame).bookings}
    return wishes.model_copy(update=update | ({"end_date": None} if is_open_ended else {}))


async def _plan_saved(case: Case, asked: Wishes) -> Mended:
    cities = cities_of(case.saved, asked)
    saved = in_reach(case.saved, cities)
    days = asked.days or days_for(saved, cities)
    base = Wishes(
        destinations=() if asked.destinations else tuple(city.label for city in cities),
        days=None if asked.end_date else days,
        fill=len(saved) < _FEW_A_DAY * days,
    )
    plan = await plan_trip(_with(base, saved_wishes(saved, cities, case.language), asked), case.language)
    assumed = [] if asked.days or asked.end_date else [say("mend.length", case.language, days=days)]
    return Mended(plan=plan, changes=(*what_was_read(case), *assumed, *describe_saved(case, saved, plan)))


async def _mend_own(case: Case, plan: Itinerary, asked: Wishes) -> Mended:
    faults = [doubt for doubt in case.doubts if doubt.is_fault]
    if not faults and asked == Wishes():
        return Mended(plan=plan, changes=(say("mend.nothing", case.language),))
    evicted = [(doubt.day, doubt.stop) for doubt in faults if doubt.day and doubt.stop and doubt.rule in _EVICTING]
    gone = {(str(day.date), stop.start) for day, stop in evicted}
    dates = {str(doubt.day.date) for doubt in faults if doubt.day}
    outline = [
        day.model_copy(
            update={"items": tuple(i for i in day.items if not i.at or (day.day, minute_of(i.at)) not in gone)}
        )
        for day in wishes_of(plan).outline
        if day.day in dates
    ]
    names = tuple(dict.fromkeys(stop.said for _, stop in evicted))
    mended = await revise_trip(plan, Revision(wishes=_with(Wishes(outline=tuple(outline), must_see=names), asked)))
    dated = {day: day.date for day in case.days if day.date}
    frame = Frame(case.days, dated, {day: day.cities[-1] for day in case.days}, case.language)
    return Mended(plan=mended, changes=tuple(describe_changes(case, frame, mended)))


def _with(wishes: Wishes, *others: Wishes) -> Wishes:
    """The wishes with whatever the others say: lists grow, and single values are replaced."""
    fields = dict(wishes)
    for other in others:
        for name, value in other:
            is_given = value != Wishes.model_fields[name].default
            if is_given and isinstance(value, tuple) and name != "destinations":
                fields[name] += tuple(one for one in value if one not in fields[name])
            elif is_given and not (
                name in ("destinations", "days", "end_date") and fields["outline"] and fields["end_date"]
            ):
                fields[name] = value
    return Wishes.model_validate(fields)
