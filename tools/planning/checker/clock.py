"""Rules 2, 3 and 4: open on arrival, reachable in time, and on the right clock."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from opening_hours import State

from tools.domain.geo import City, Point
from tools.domain.holidays import hours_around
from tools.domain.itinerary import Activity, Day, Fault, Itinerary

# Generous top speeds in km/h, as the crow flies: a hop that claims more is wrong whoever estimated it.
_FASTEST = {"walk": 6.5, "transit": 160, "taxi": 110, None: 0}
_SAME_SPOT_KM = 0.05


def opening_hours(plan: Itinerary) -> Iterator[Fault]:
    """Each visit and meal lies inside one opening, and begins by last entry. A firm one may stand with a warning."""
    warned = {problem.date for problem in plan.problems if problem.reason == "hours_disagree"}
    for day in plan.itinerary:
        for activity in day.activities:
            stands_anyway = activity.firm and day.date in warned
            if not activity.opening_hours or stands_anyway:
                continue
            if not _is_open(activity, activity.opening_hours, _city_of(plan, day, activity)):
                when = f"{activity.start:%a %Y-%m-%d %H:%M}-{activity.end:%H:%M}"
                message = f"{activity.name} is not open for all of {when} ({activity.opening_hours})"
                yield Fault(rule="hours", date=day.date, name=activity.name, message=message)


def gaps(plan: Itinerary) -> Iterator[Fault]:
    """Nobody is in two places at once, and each gap covers the hop and the time at a terminal."""
    activities = [activity for day in plan.itinerary for activity in day.activities]
    for activity in activities:
        if _utc(activity.end) < _utc(activity.start):
            yield _fault("gaps", activity, "ends before it starts")
    who_part = sorted({name for activity in activities for name in activity.who})
    for person in who_part or ["everyone"]:
        own = [activity for activity in activities if not activity.who or person in activity.who]
        for before, activity in pairwise(own):
            yield from _gap(before, activity, plan.as_of)


def _gap(before: Activity, activity: Activity, as_of: datetime | None) -> Iterator[Fault]:
    needed, there = activity.travel_minutes, Point(lat=activity.lat, lon=activity.lon)
    if before.passage:
        needed += before.passage.exit_minutes
    if activity.passage:
        needed, there = needed + activity.passage.early_minutes, activity.passage.from_point
    km, furthest = before.km_to(there), _FASTEST[activity.travel_mode] * activity.travel_minutes / 60
    if as_of and before.start < as_of:
        # Where the traveller really went before we last planned is not in the plan.
        needed, km = 0, 0
    gap = (_utc(activity.start) - _utc(before.end)) // timedelta(minutes=1)
    if gap < needed:
        yield _fault("gaps", activity, f"needs {needed} minutes after {before.name} and has {gap}")
    elif km > furthest + _SAME_SPOT_KM:
        problem = f"is {km:.1f} km from {before.name}, too far for {activity.travel_minutes} minutes"
        yield _fault("gaps", activity, problem)


def zones(plan: Itinerary) -> Iterator[Fault]:
    """Each time carries the offset that its zone has at that instant."""
    for day in plan.itinerary:
        for activity in day.activities:
            start_zone = activity.passage.from_timezone if activity.passage else activity.timezone
            for instant, zone in ((activity.start, start_zone), (activity.end, activity.timezone)):
                if instant.utcoffset() != _utc(instant).astimezone(ZoneInfo(zone)).utcoffset():
                    yield _fault("zones", activity, f"has the time {instant.isoformat()}, which is not {zone} time")
            local = (day.city.timezone, min(plan.route, key=activity.km_to).timezone)
            if not activity.passage and activity.timezone not in local:
                yield _fault("zones", activity, f"is timed in {activity.timezone}, not {day.city.timezone}")


def _city_of(plan: Itinerary, day: Day, activity: Activity) -> City:
    """The city whose holidays and sun the place keeps. Older plans do not record it."""
    cities = [*(city for city in plan.route if city.label == activity.city), day.city]
    in_its_zone = (city for city in cities if city.timezone == activity.timezone)
    return next(in_its_zone, min(plan.route, key=activity.km_to))


def _is_open(activity: Activity, hours: str, city: City) -> bool:
    zone = ZoneInfo(activity.timezone)
    start = activity.start.astimezone(zone)
    until = max(activity.end.astimezone(zone), start + timedelta(minutes=activity.last_entry))
    return all(
        state == State.OPEN for _, _, state, _ in hours_around(hours, city, start.date()).intervals(start, until)
    )


def _utc(instant: datetime) -> datetime:
    return instant.astimezone(UTC)


def _fault(rule: str, activity: Activity, problem: str) -> Fault:
    return Fault(rule=rule, date=activity.start.date(), name=activity.name, message=f"{activity.name} {problem}")
