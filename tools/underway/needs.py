"""What an activity asks of the party."""

from tools.domain.itinerary import Activity, Itinerary

# A journey that ends earlier in the night than this is only a late one.
_MORNING_HOUR = 4


def is_overnight(activity: Activity) -> bool:
    """Whether it is a journey that is slept on."""
    days_later = (activity.end.date() - activity.start.date()).days
    is_until_morning = days_later > 1 or (days_later == 1 and activity.end.hour >= _MORNING_HOUR)
    return activity.passage is not None and is_until_morning


def needs_step_free(plan: Itinerary, activity: Activity) -> bool:
    """Whether anybody who goes is on wheels."""
    going = [person for person in plan.request.party if not activity.who or person.name in activity.who]
    return any(person.mobility in ("wheelchair", "pushchair") for person in going)
