"""Finds things in a plan."""


def activities(plan, day=None, **facts):
    """Those of the trip, or of one day counted from 1, that have these facts."""
    days = plan.itinerary if day is None else [plan.itinerary[day - 1]]
    return [one for day in days for one in day.activities if all(getattr(one, k) == v for k, v in facts.items())]


def asked(plan, name, day=None):
    """The stops that meet the wish of that name."""
    return [one for one in activities(plan, day) if name in one.wishes and one.kind != "lodging"]


def journeys(plan):
    return activities(plan, kind="transport")


def hours(activity):
    return f"{activity.start:%H:%M}-{activity.end:%H:%M}"


def nights(plan):
    return [(bed.city, (bed.check_out - bed.check_in).days) for bed in plan.lodgings]
