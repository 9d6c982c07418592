"""Rules 1 and 6: the right days, a bed every night, and a start and end where the traveller is."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from tools.domain.itinerary import Activity, Fault, Itinerary, Passage
from tools.domain.request import Gate

_AIRPORT_KM, _HOME_KM = 400, 15
# A journey may stand in for a bed if it has them at a terminal before five, or after nine the night before.
_EARLY_START, _LATE_FINISH = timedelta(hours=5), timedelta(hours=3)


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
    journeys = [(activity, activity.passage) for activity in _activities(plan) if activity.passage]
    for day in plan.itinerary[:-1]:
        is_housed = any(bed.check_in <= day.date < bed.check_out for bed in plan.lodgings)
        is_under_way = any(_takes_the_night(journey, passage, day.date) for journey, passage in journeys)
        if not is_housed and not is_under_way:
            yield Fault(rule="beds", date=day.date, message=f"there is no bed for the night of {day.date}")


def gates(plan: Itinerary) -> Iterator[Fault]:
    """The plan begins and ends at any times of arrival and departure that the traveller gave."""
    arrival, departure = plan.request.arrival or Gate(), plan.request.departure or Gate()
    activities = _activities(plan)
    if arrival.time and not any(first.passage and first.end.time() == arrival.time for first in activities[:1]):
        yield Fault(rule="ends", message=f"the plan does not begin with the arrival at {arrival.time}")
    if departure.time and not any(last.passage and last.start.time() == departure.time for last in activities[-1:]):
        yield Fault(rule="ends", message=f"the plan does not end with the departure at {departure.time}")


def home(plan: Itinerary) -> Iterator[Fault]:
    """The plan begins with the way from home and ends with the way back."""
    origin, activities = plan.origin, _activities(plan)
    if not origin or not activities:
        return
    first, last = activities[0], activities[-1]
    lives_there = origin.km_to(plan.route[0]) <= _HOME_KM
    comes_from_home = first.passage and origin.km_to(first.passage.from_point) < _AIRPORT_KM
    if not (lives_there or comes_from_home or _is_told(first)):
        yield Fault(rule="ends", message=f"the plan does not begin with the journey from {origin.name.en}")
    if not (plan.request.one_way or origin.km_to(last) < _AIRPORT_KM or _is_told(last)):
        yield Fault(rule="ends", message=f"the plan does not end with the journey to {origin.name.en}")


def hotel_hours(plan: Itinerary) -> Iterator[Fault]:
    """Check-in and check-out keep to the hotel's hours, unless the traveller was already late when we planned."""
    for bed in plan.lodgings:
        calls = [one for one in _activities(plan) if one.place_id == bed.place_id]
        opens = datetime.combine(bed.check_in, bed.check_in_time)
        arrivals = [call.start for call in calls if call.step == "check-in" and call.start.date() >= bed.check_in]
        gone = [call.start for call in calls if call.step == "check-out" and _on_the_clock(call.start) <= opens]
        arrivals = [start for start in arrivals if all(start > left for left in gone)]
        if not arrivals or _on_the_clock(arrivals[0]) < opens:
            message = f"no check-in at {bed.name} from {bed.check_in_time}"
            yield Fault(rule="hotel", date=bed.check_in, name=bed.name, message=message)
        leavings = [call.start for call in calls if call.step == "check-out" and _on_the_clock(call.start) > opens]
        if not leavings or _overstays(plan, leavings[0], datetime.combine(bed.check_out, bed.check_out_time)):
            message = f"no check-out of {bed.name} by {bed.check_out_time}"
            yield Fault(rule="hotel", date=bed.check_out, name=bed.name, message=message)


def bags(plan: Itinerary) -> Iterator[Fault]:
    """Bags left at a hotel after checking out are collected, or taken to the next one, before any journey.

    Whoever has a car there has them in it.
    """
    activities, request = _activities(plan), plan.request
    carried = {on for day in request.outline if day.with_bags for on in request.dates_of(day.day)}
    for index, one in enumerate(activities[:-1]):
        later = activities[index + 1 :]
        if one.step != "check-out" or later[0].passage or one.start.date() in carried:
            continue
        move = next((other for other in later if other.kind in ("transport", "lodging")), None)
        has_a_car = any(other.travel_driven for other in activities if other is move or other.city == one.city)
        if not move or not (move.kind == "lodging" or has_a_car):
            message = f"the bags are never collected from {one.name}"
            yield Fault(rule="hotel", date=one.start.date(), name=one.name, message=message)


def _activities(plan: Itinerary) -> list[Activity]:
    return [activity for day in plan.itinerary for activity in day.activities]


def _takes_the_night(journey: Activity, passage: Passage, night: date) -> bool:
    sets_off = journey.start - timedelta(minutes=passage.early_minutes) - _EARLY_START
    gets_in = journey.end + timedelta(minutes=passage.exit_minutes) + _LATE_FINISH
    return sets_off.date() <= night < max(gets_in.date(), journey.start.date())


def _overstays(plan: Itinerary, leaving: datetime, due: datetime) -> bool:
    was_late_already = plan.as_of is not None and plan.as_of.astimezone(leaving.tzinfo).date() >= due.date()
    return _on_the_clock(leaving) > due and not was_late_already


def _on_the_clock(instant: datetime) -> datetime:
    return instant.replace(tzinfo=None)


def _is_told(activity: Activity) -> bool:
    """Whether it is a journey of the traveller's own, which may begin or end where they like."""
    return activity.passage is not None and "traveller" in (activity.source, activity.by)
