"""Judges a plan by more than the checker does: a wish that we could have kept is not excused by declaring it."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from tools.domain.itinerary import Activity, Itinerary
from tools.planning.checker import breaches, check
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import Thing, selects, things_of
from tools.planning.wishes.forms import STOPS, Limit, Window

# A journey this short can be made before or after anything else that one day holds.
_SHORT_JOURNEY = timedelta(hours=3)
_EASY_HOURS = (time(9), time(21))
_LONGEST_SPELL_MINUTES = 360


def failings(plan: Itinerary) -> list[str]:
    """Each broken rule, and each wish that was given up needlessly."""
    stored = Itinerary.model_validate_json(plan.model_dump_json())
    found = [f"fault: {fault.message}" for fault in check(stored)]
    things = things_of(plan)
    for breach in breaches(plan.model_copy(update={"unmet": (), "waived": ()})):
        if _is_our_own_stop(plan, things, breach):
            found.append(f"our own choice: {breach.message}")
        elif _is_our_own_journey(plan, breach):
            found.append(f"our own journey: {breach.message}")
    return [*found, *_lost_tickets(plan)]


def _is_our_own_stop(plan: Itinerary, things: Sequence[Thing], breach: Breach) -> bool:
    """Whether leaving out a stop that nobody asked for would have served the wish."""
    form = breach.form
    ours = [one for one in things if one.kind in STOPS and one.by != "traveller" and breach.date in (None, one.date)]
    if isinstance(form, Window) and form.edge == "clear":
        return any(breach.name in one.names and not _breaks_their_visit(one, things) for one in ours)
    if not isinstance(form, Limit) or form.measure != "count" or form.per == "city":
        return False
    if breach.reason == "forbidden":
        return breach.kind in STOPS and any(breach.name in one.names for one in ours)
    return breach.reason == "over" and any(selects(plan, form.of, one) for one in ours)


def _breaks_their_visit(meal: Thing, things: Sequence[Thing]) -> bool:
    """Whether it is the lunch inside a long visit that the traveller chose."""
    ends = [one.activity.end for one in things if one.activity and one.kind == "sight" and one.by == "traveller"]
    return meal.activity is not None and not meal.place_id and meal.activity.start in ends


def _is_our_own_journey(plan: Itinerary, breach: Breach) -> bool:
    """Whether a journey falls in a few busy hours, on a day that has nothing else to keep to."""
    form = breach.form
    if not (isinstance(form, Window) and breach.kind == "journey" and breach.date):
        return False
    is_one_spell = len(plan.request.busy) == 1 and form.last - form.first <= _LONGEST_SPELL_MINUTES
    return is_one_spell and _journeys_are_free(plan, breach.date) and not _timed_on(plan, breach.date)


def _lost_tickets(plan: Itinerary) -> Iterator[str]:
    """A ticket that is its day's only fixed hour is kept, if the day touches its city and the journeys are ours."""
    shut = {problem.name for problem in plan.problems if problem.reason in ("closed", "closed_long", "wrong_hour")}
    for day in plan.itinerary:
        timed = _timed_on(plan, day.date)
        if len(timed) != 1 or not _journeys_are_free(plan, day.date):
            continue
        name, at, is_firm = timed[0]
        if not is_firm or name in shut or not _EASY_HOURS[0] <= at <= _EASY_HOURS[1]:
            continue
        is_kept = any(name in one.wishes and one.start.time() == at for one in day.activities)
        reasons = {problem.reason for problem in plan.problems if problem.name == name}
        if not is_kept and reasons.isdisjoint({"elsewhere", "too_far", "too_long"}):
            yield f"lost ticket: {name} at {at:%H:%M} on {day.date} ({', '.join(sorted(reasons))})"


def _timed_on(plan: Itinerary, on: date) -> list[tuple[str, time, bool]]:
    """The name and hour of each thing that was given one on that date, and whether it is firm."""
    request = plan.request
    items = [item for day in request.outline if on in request.dates_of(day.day) for item in day.items]
    bookings = [booking for booking in request.bookings if on in request.dates_of(booking.day or "every")]
    return [
        *((item.name, item.at, item.firm) for item in items if item.at),
        *((booking.place, booking.time, booking.firm and bool(booking.day)) for booking in bookings if booking.time),
    ]


def _journeys_are_free(plan: Itinerary, on: date) -> bool:
    """Whether at most one journey touches the date, a short one between two stays at an hour of our choosing."""
    journeys = [one for day in plan.itinerary for one in day.activities if one.passage]
    near = [one for one in journeys if one.start.date() - timedelta(days=1) <= on <= one.end.date() + timedelta(days=1)]
    today = [one for one in near if _sets_off(one).date() <= on <= one.end.date()]
    if any(not _is_short(one) for one in near) or len(today) > 1:
        return False
    labels = {city.label for city in plan.route}
    ends = {city for one in today if one.passage for city in (one.passage.from_city, one.passage.to_city)}
    is_told = plan.request.legs or plan.request.arrival or plan.request.departure
    return not today or (ends <= labels and not is_told and not plan.request.day_start)


def _sets_off(journey: Activity) -> datetime:
    assert journey.passage
    return journey.start - timedelta(minutes=journey.passage.early_minutes + journey.travel_minutes)


def _is_short(journey: Activity) -> bool:
    assert journey.passage
    at_terminals = timedelta(minutes=journey.passage.early_minutes + journey.passage.exit_minutes)
    return journey.end - journey.start + at_terminals <= _SHORT_JOURNEY
