"""Rules 1 and 6: the right days, a bed every night, and a start and end where the traveller is."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from tools.domain.itinerary import Activity, Fault, Itinerary
from tools.domain.request import Gate

_AIRPORT_KM, _HOME_KM = 400, 15


def days(plan: Itinerary) -> Iterator[Fault]:
    """Exactly the days asked for, each holding its own activities."""
    dates = [day.date for day in plan.itinerary]
    if dates != plan.request.dates:
        message = f"the plan has {len(dates)} dates, not the {plan.request.days} from {plan.request.start_date}"
        yield Fault(rule="days", message=message)
    for day in plan.itinerary:
        for activity in day.activities:
            if activity.kind in ("visit", "meal") and activity.start.date() != day.date:
                message = f"{activity.name} is listed under {day.date} but falls on {activity.start.date()}"
                yield Fault(rule="days", date=day.date, name=activity.name, message=message)


def beds(plan: Itinerary) -> Iterator[Fault]:
    """A hotel or a journey for each night but the last."""
    journeys = [activity for day in plan.itinerary for activity in day.activities if activity.passage]
    for day in plan.itinerary[:-1]:
        housed = any(bed.check_in <= day.date < bed.check_out for bed in plan.lodgings)
        if not housed and not any(_under_way(journey, day.date.toordinal()) for journey in journeys):
            yield Fault(rule="beds", date=day.date, message=f"there is no bed for the night of {day.date}")


def ends(plan: Itinerary) -> Iterator[Fault]:
    """The plan begins with the way in and ends with the way out, at any times that the traveller gave."""
    request, origin = plan.request, plan.origin
    activities = [activity for day in plan.itinerary for activity in day.activities]
    if not activities:
        return
    first, last = activities[0], activities[-1]
    arrival, departure = request.arrival or Gate(), request.departure or Gate()
    if arrival.time and (not first.passage or first.end.time() != arrival.time):
        yield Fault(rule="ends", message=f"the plan does not begin with the arrival at {arrival.time}")
    if departure.time and (not last.passage or last.start.time() != departure.time):
        yield Fault(rule="ends", message=f"the plan does not end with the departure at {departure.time}")
    if not origin:
        return
    comes_from_home = first.passage and (_is_told(first) or origin.km_to(first.passage.from_point) < _AIRPORT_KM)
    if origin.km_to(plan.route[0]) > _HOME_KM and not comes_from_home:
        yield Fault(rule="ends", message=f"the plan does not begin with the journey from {origin.name.en}")
    if not (request.one_way or _is_told(last) or origin.km_to(last) < _AIRPORT_KM):
        yield Fault(rule="ends", message=f"the plan does not end with the journey to {origin.name.en}")


def hotel_hours(plan: Itinerary) -> Iterator[Fault]:
    """Check-in and check-out keep to the hotel's hours, unless the traveller was already late when we planned."""
    activities = [activity for day in plan.itinerary for activity in day.activities]
    for bed in plan.lodgings:
        calls = [one for one in activities if one.place_id == bed.place_id and one.start.date() >= bed.check_in]
        arrival = next((call.start for call in calls if call.step == "check-in"), None)
        if not arrival or (arrival.date(), arrival.time()) < (bed.check_in, bed.check_in_time):
            message = f"no check-in at {bed.name} from {bed.check_in_time}"
            yield Fault(rule="hotel", date=bed.check_in, name=bed.name, message=message)
        leavings = (call.start for call in calls if call.step == "check-out" and call.start.date() > bed.check_in)
        leaving = next(leavings, None)
        was_late = bool(leaving and plan.as_of and plan.as_of.astimezone(leaving.tzinfo).date() >= bed.check_out)
        if not leaving or ((leaving.date(), leaving.time()) > (bed.check_out, bed.check_out_time) and not was_late):
            message = f"no check-out of {bed.name} by {bed.check_out_time}"
            yield Fault(rule="hotel", date=bed.check_out, name=bed.name, message=message)


def bags(plan: Itinerary) -> Iterator[Fault]:
    """Bags left at a hotel after checking out are collected, or taken to the next one, before any journey."""
    activities = [activity for day in plan.itinerary for activity in day.activities]
    for index, (one, following) in enumerate(pairwise(activities)):
        if one.step == "check-out" and not following.passage:
            later = (other for other in activities[index + 1 :] if other.passage or other.kind == "lodging")
            if (found := next(later, None)) is None or found.passage:
                message = f"the bags are never collected from {one.name}"
                yield Fault(rule="hotel", date=one.start.date(), name=one.name, message=message)


def _under_way(journey: Activity, night: int) -> bool:
    """Whether the journey, with its time at each terminal, takes up that night."""
    assert journey.passage
    sets_off = journey.start - timedelta(minutes=journey.passage.early_minutes, hours=5)
    gets_in = journey.end + timedelta(minutes=journey.passage.exit_minutes, hours=3)
    return sets_off.date().toordinal() <= night < max(gets_in.date(), journey.start.date()).toordinal()


def _is_told(activity: Activity) -> bool:
    """Whether it is a journey of the traveller's own, which may begin or end where they like."""
    return activity.passage is not None and "traveller" in (activity.source, activity.by)
