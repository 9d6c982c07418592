"""Says how a mended plan differs from the original."""

import datetime
from collections.abc import Iterator, Sequence

from tools.audit.case import Case
from tools.audit.opening import clock
from tools.audit.outline import Frame, Step, is_aside, legs_of, name_of
from tools.audit.saved import Found
from tools.audit.stops import Errand, PlannedDay, Stop
from tools.domain.itinerary import Activity, Itinerary
from tools.language.script import fold
from tools.language.times import DAY
from tools.language.words import say
from tools.planning.schedule.hours import minute_of

_MOST_NAMED = 12
_ROUNDING = 5


def placed_as(step: Step, plan: Itinerary, on: datetime.date | None = None) -> Activity | None:
    """Where the plan has a step: on that date, or with none given on any."""
    name = fold(name_of(step, plan.language))
    for day in plan.itinerary:
        for activity in day.activities if on in (None, day.date) else ():
            is_same_place = isinstance(step, Stop) and activity.place_id == step.venue.id
            is_so_called = activity.kind != "transport" and name in map(fold, (activity.name, *activity.wishes))
            is_that_meal = (
                isinstance(step, Errand) and not step.is_named and on and activity.role == step.role != "visit"
            )
            if (is_same_place or is_so_called or is_that_meal) and (activity.kind != "free" or step.role == "rest"):
                return activity
    return None


def describe_changes(case: Case, frame: Frame, plan: Itinerary) -> list[str]:
    """What moved, what was dropped and what is new."""
    language, first = case.language, case.days[0]
    dates = [] if first.date == frame.start else ["mend.past" if first.date else "mend.dated"]
    if case.written.kind == "bookings":
        return [say(key, language, start=frame.start) for key in dates]
    changes = [change for day in case.days for change in _of_day(case, frame, day, plan)]
    steps = [step for day in case.days for step in (*day.steps, *day.strays)]
    asked = {found.place_id for step in steps if (found := placed_as(step, plan))}
    saved = {fold(one.name(language)) for one in case.saved}
    for activity in (activity for day in plan.itinerary for activity in day.activities if activity.kind == "visit"):
        is_new = activity.place_id not in asked and not activity.wishes and fold(activity.name) not in saved
        if is_new and activity.source not in ("estimate", "traveller"):
            changes.append(say("mend.added", language, name=activity.name, date=activity.start.date()))
    closing = "mend.filled_in" if not case.own else "mend.recomputed"
    changes = [*dict.fromkeys(changes)] or [say("mend.nothing", language)] * (not case.own)
    return [*(say(key, language, start=frame.start) for key in dates), *changes, say(closing, language)]


def describe_saved(case: Case, saved: Sequence[Found], plan: Itinerary) -> Iterator[str]:
    """What became of the saved places. `saved` are those within reach of the trip."""
    language = case.language
    names = [one.name(language) for one in saved]
    spares = [name for name in names if name in plan.spares]
    if names:
        yield say("mend.fitted", language, count=len(names) - len(spares), total=len(names))
    for key, some in (("mend.spares", spares), ("mend.far", [o.name(language) for o in case.saved if o not in saved])):
        if some:
            yield say(key, language, names=some[:_MOST_NAMED], count=len(some))


def _of_day(case: Case, frame: Frame, day: PlannedDay, plan: Itinerary) -> Iterator[str]:
    language, date = case.language, frame.dates[day]
    faults = [doubt for doubt in case.doubts if doubt.is_fault and doubt.day is day]
    is_reordered = any(doubt.rule == "zigzag" for doubt in faults)
    if is_reordered:
        yield say("mend.zigzag", language, date=date)
    for step in (*day.steps, *day.strays):
        fault = next((doubt for doubt in faults if doubt.stop is step), None)
        if (step in day.strays and not fault) or is_aside(step):
            continue
        if isinstance(step, Errand) and step.is_vague:
            yield say("mend.vague", language, name=step.name, date=date)
        elif change := _of_step(step, day, frame, plan, is_faulty=bool(fault), is_reordered=is_reordered):
            why = fault.remark(language).message if fault else ""
            yield say("mend.because", language, change=change, why=why) if why else change
    carried = legs_of(frame) if not case.own else {}
    for journey in day.journeys:
        if journey not in carried and (journey.depart is not None or journey.line.is_booked):
            yield say("mend.ride", language, name=journey.line.text[:80], date=date)


def _of_step(step: Step, day: PlannedDay, frame: Frame, plan: Itinerary, *, is_faulty: bool, is_reordered: bool) -> str:
    language, was, name = frame.language, frame.dates[day], name_of(step, frame.language)
    dates = [was + datetime.timedelta(days=offset) for offset in range(day.length)]
    now = next(filter(None, (placed_as(step, plan, date) for date in dates)), None)
    if not now and (step.is_optional if isinstance(step, Stop) else step.line.is_optional):
        return say("mend.optional", language, name=name, date=was) if name in plan.spares else ""
    if not now and (other := placed_as(step, plan)):
        twins = (one for its in frame.days if frame.dates[its] == other.start.date() for one in its.steps)
        if any(name_of(one, language) == name for one in twins):
            return say("mend.once", language, name=name, date=other.start.date())
        return say("mend.moved", language, name=name, was=was, date=other.start.date(), time=other.start)
    if not now:
        return say("mend.dropped", language, name=name, date=was)
    is_timed = step.start is not None and not is_reordered and (isinstance(step, Errand) or step.is_time_sure)
    if is_timed and step.start is not None and step.start % DAY != minute_of(now.start):
        return say("mend.retimed", language, name=name, date=was, was=clock(step.start), time=now.start)
    if is_faulty and now.firm:
        return say("mend.held", language, name=name, date=was)
    # A long visit is listed in two halves, round its lunch.
    activities = [one for its in plan.itinerary if its.date == was for one in its.activities]
    parts = [one for one in activities if one.place_id == now.place_id]
    ends = max(minute_of(part.end) or DAY for part in [now, *parts])
    if is_faulty or (is_timed and step.end is not None and ends < min(step.end, DAY) - _ROUNDING):
        return say("mend.timed", language, name=name, date=was, time=now.start, end=now.end)
    return ""
