"""Rule 5: each stop is near that day's city, and none comes twice."""

from collections.abc import Iterator

from tools.domain.geo import Point
from tools.domain.itinerary import Activity, Fault, Itinerary

_DAY_TRIP_KM = 160
_SAME_PLACE_KM = 1


def in_reach(plan: Itinerary) -> Iterator[Fault]:
    """Stops lie within a day trip of the day's city or beds; on a day of travel, of either end."""
    for day in plan.itinerary:
        journeys = [(activity, activity.passage) for activity in day.activities if activity.passage]
        anchors: list[Point] = [
            day.city,
            *(end for activity, passage in journeys for end in (activity, passage.from_point)),
        ]
        anchors += [bed for bed in plan.lodgings if bed.check_in <= day.date <= bed.check_out]
        anchors += [city for city in plan.route if any(city.label in (p.from_city, p.to_city) for _, p in journeys)]
        for activity in day.activities:
            if not activity.passage and min(map(activity.km_to, anchors)) > _DAY_TRIP_KM:
                message = f"{activity.name} is {activity.km_to(day.city):.0f} km from {day.location}"
                yield Fault(rule="city", date=day.date, name=activity.name, message=message)


def no_repeats(plan: Itinerary) -> Iterator[Fault]:
    """No sight or named restaurant appears twice, unless the traveller asked for it."""
    seen: dict[str, list[Activity]] = {}
    for day in plan.itinerary:
        for activity in day.activities:
            if activity.kind in ("visit", "meal") and activity.source != "estimate" and activity.role != "event":
                namesakes = seen.setdefault(activity.name_en.casefold(), [])
                same = [one for one in namesakes if one.km_to(activity) < _SAME_PLACE_KM]
                if same and not _was_asked_again(plan, activity, same):
                    yield Fault(
                        rule="repeat", date=day.date, name=activity.name, message=f"{activity.name} comes twice"
                    )
                namesakes.append(activity)


def _was_asked_again(plan: Itinerary, stop: Activity, before: list[Activity]) -> bool:
    """Whether the wishes name the place more than once, or ask for it on many days."""
    request, names = plan.request, {name for one in (stop, *before) for name in one.wishes}
    asked = sum(name in names for name in (*request.must_see, *(booking.place for booking in request.bookings)))
    asked += sum(len(request.dates_of(day.day)) for day in request.outline for item in day.items if item.name in names)
    is_by_a_limit = any(limit.at_least and names & {*limit.of.places} for limit in request.limits)
    return all(one.wishes for one in (stop, *before)) and (asked > len(before) or is_by_a_limit)
