"""Rule 5: each stop is near that day's city, and none comes twice."""

from collections.abc import Iterator

from tools.domain.geo import Point
from tools.domain.itinerary import Activity, Day, Fault, Itinerary

_DAY_TRIP_KM, _BY_FAST_TRAIN_KM = 160, 270
_SAME_PLACE_KM = 1


def in_reach(plan: Itinerary) -> Iterator[Fault]:
    """Stops lie within a day trip of the day's city or beds; on a day of travel, of either end."""
    for day in plan.itinerary:
        bases = list(_bases(plan, day))
        reach = _BY_FAST_TRAIN_KM if any(activity.travel_by for activity in day.activities) else _DAY_TRIP_KM
        for activity in day.activities:
            if min(map(activity.km_to, bases)) > reach:
                message = f"{activity.name} is {activity.km_to(day.city):.0f} km from {day.location}"
                yield Fault(rule="city", date=day.date, name=activity.name, message=message)


def no_repeats(plan: Itinerary) -> Iterator[Fault]:
    """No sight or named restaurant appears twice, unless the traveller asked for it."""
    seen: dict[str, list[Activity]] = {}
    for day in plan.itinerary:
        for stop in filter(_is_a_named_stop, day.activities):
            namesakes = seen.setdefault(stop.name_en.casefold(), [])
            before = [one for one in namesakes if one.km_to(stop) < _SAME_PLACE_KM]
            if before and not _was_asked_so_often(plan, [*before, stop]):
                yield Fault(rule="repeat", date=day.date, name=stop.name, message=f"{stop.name} comes twice")
            namesakes.append(stop)


def _bases(plan: Itinerary, day: Day) -> Iterator[Point]:
    yield day.city
    yield from (bed for bed in plan.lodgings if bed.check_in <= day.date <= bed.check_out)
    for activity in day.activities:
        if passage := activity.passage:
            yield activity
            yield passage.from_point
            yield from (city for city in plan.route if city.label in (passage.from_city, passage.to_city))


def _is_a_named_stop(activity: Activity) -> bool:
    is_named = activity.source != "estimate" and "own choice" not in activity.traits
    return activity.kind in ("visit", "meal") and is_named and activity.role != "event"


def _was_asked_so_often(plan: Itinerary, visits: list[Activity]) -> bool:
    """Whether the wishes name the place once for each visit, or a limit asks for it."""
    request, names = plan.request, {name for visit in visits for name in visit.wishes}
    asked = [*request.must_see, *(booking.place for booking in request.bookings)]
    asked += [item.name for day in request.outline for _ in request.dates_of(day.day) for item in day.items]
    is_named_enough = len([name for name in asked if name in names]) >= len(visits)
    is_by_a_limit = any(limit.at_least and not names.isdisjoint(limit.of.places) for limit in request.limits)
    # A visit of our choosing may have been made before they asked to go again.
    to_come = [visit for visit in visits if not plan.as_of or visit.start >= plan.as_of]
    return all(visit.wishes for visit in to_come) and (is_named_enough or is_by_a_limit)
