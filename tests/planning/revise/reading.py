"""Reads a plan as the tests speak of it."""


def activities(plan, day=None):
    days = plan.itinerary if day is None else [plan.itinerary[day - 1]]
    return [activity for one in days for activity in one.activities]


def visits(plan, day=None):
    return [activity for activity in activities(plan, day) if activity.kind == "visit"]


def sights(plan, day=None):
    return [visit.name for visit in visits(plan, day)]


def journeys(plan):
    return [activity for activity in activities(plan) if activity.passage]


def timetable(plan, day=None):
    return [(one.name, one.step, one.start, one.end, one.who, one.firm, one.reference) for one in activities(plan, day)]


def days_with(plan, name):
    return [number for number in range(1, len(plan.itinerary) + 1) if name in sights(plan, number)]


def beds(plan):
    return [(bed.name, bed.check_in.day, bed.check_out.day) for bed in plan.lodgings]


def meals(plan):
    return [activity for activity in activities(plan) if activity.kind == "meal"]
