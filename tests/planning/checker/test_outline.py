"""Each clause of the outline's items, beds and legs, kept and broken."""

import pytest

from tests.planning.checker.tiny import LYON, PARIS, asked, at, bed, broken, desk, gate, journey, kept, on, trip, visit
from tools.planning.checker import breaches

MUSEUM, PARK = {"place": "Museum"}, {"place": "Park"}
NIGHT_TRAIN = journey("22:00-23:00", end=at("07:00", 2))


def outlined(items, *activities, day=1, **facts):
    return trip(*activities, days=2, wishes={"outline": [{"day": day, "items": items}]}, **facts)


def swapped(first, then, day=1):
    """The park comes first, though the museum was listed first."""
    stops = (asked("Park", who=then), asked("Museum", "14:00-15:00", who=first))
    return trip(*stops, wishes={"outline": [{"day": day, "items": [MUSEUM | {"who": first}, PARK | {"who": then}]}]})


def slept(said, **facts):
    return trip(visit(), days=3, lodgings=[bed(), bed(2, 3, "Lodge")], wishes={"outline": [{"day": 1} | said]}, **facts)


def leg(said, *activities, **facts):
    cities = {"departure_city": "Paris", "arrival_city": "Lyon"}
    return trip(*activities or [journey()], days=2, wishes={"legs": [cities | said]}, **facts)


def half(said, *activities, **facts):
    return trip(*activities, wishes={"legs": [said]}, **facts)


ITEMS = [
    kept("there", outlined([MUSEUM], asked())),
    broken("another place", outlined([MUSEUM], asked("Park"))),
    broken("on another day", outlined([MUSEUM], asked(), day=2)),
    kept("on a day that is past", outlined([MUSEUM], as_of=at("09:00", 2))),
    kept("a model's choice", outlined([MUSEUM | {"by": "model"}])),
    broken("once for two items", outlined([MUSEUM, MUSEUM], asked())),
    broken("a hotel of that name", outlined([MUSEUM], desk("check-in", "15:00", wishes=["Museum"]))),
    kept("just as given", outlined([MUSEUM | {"at": "10:00", "minutes": 60, "firm": True}], asked(firm=True))),
    broken("another hour", outlined([MUSEUM | {"at": "09:00"}], asked())),
    broken("another length", outlined([MUSEUM | {"minutes": 90}], asked())),
    broken("another role", outlined([MUSEUM | {"role": "event"}], asked())),
    broken("other people", outlined([MUSEUM | {"who": ["Ana"]}], asked())),
    broken("the note is lost", outlined([MUSEUM | {"note": "north door"}], asked())),
    broken("the reference is lost", outlined([MUSEUM | {"reference": "4471"}], asked())),
    broken("no longer firm", outlined([MUSEUM | {"firm": True}], asked())),
    kept("in turn", outlined([MUSEUM, PARK], asked(), asked("Park", "14:00-15:00"))),
    broken("everyone's, then one person's, out of turn", swapped([], ["Ana"])),
    broken("one person's, then everyone's, out of turn", swapped(["Ana"], [])),
    broken("one person's out of turn", swapped(["Ana"], ["Ana"])),
    kept("two people's in any order", swapped(["Ana"], ["Ben"])),
    kept("daily items in any order", swapped([], [], "every")),
]
NIGHTS = [
    kept("the bed and the city", slept({"sleep": "Inn", "city": "Paris"})),
    broken("another bed", slept({"sleep": "Lodge"})),
    broken("another city", slept({"city": "Lyon"})),
    broken("another city, as the plan took it", slept({"city": "里昂"}, named={"里昂": [LYON.label]})),
    kept("a region", slept({"city": "France"}, named={"Paris": [PARIS.label]})),
]
LEGS = [
    kept("just as given", leg({"day": 1, "mode": "train", "depart": "14:00", "arrive": "16:00"}, visit(), journey())),
    kept("from anywhere", leg({"departure_city": None})),
    kept("as the plan took the name", leg({"arrival_city": "里昂"}, named={"里昂": [LYON.label]})),
    broken("from another city", leg({"departure_city": "Nice"})),
    broken("to another city", leg({"arrival_city": "Nice"})),
    broken("another day", leg({"day": 2})),
    broken("another mode", leg({"mode": "bus"})),
    broken("another departure", leg({"depart": "13:00"})),
    broken("another arrival", leg({"arrive": "17:00"})),
    kept("within the hours", leg({"after": "14:00", "arrive_by": "16:00"})),
    broken("leaves too soon", leg({"after": "15:00"})),
    broken("arrives too late", leg({"arrive_by": "15:00"})),
    broken("arrives a day late", leg({"arrive_by": "15:00"}, NIGHT_TRAIN)),
    kept("by night", leg({"overnight": True, "arrive_by": "08:00"}, NIGHT_TRAIN)),
    broken("by day", leg({"overnight": True})),
    kept("an arrival", half({"arrival_city": "Paris", "arrive": "09:00"}, gate("09:00"))),
    kept("an arrival at any hour", half({"arrival_city": "Paris"}, gate("09:00"))),
    broken("an arrival at another hour", half({"arrival_city": "Paris", "arrive": "08:00"}, gate("09:00"))),
    broken("an arrival elsewhere", half({"arrival_city": "Lyon"}, gate("09:00"), named={"Lyon": [LYON.label]})),
    broken("an arrival is no departure", half({"departure_city": "Paris"}, gate("09:00"))),
    kept("a departure", half({"departure_city": "Paris", "depart": "18:00"}, visit(), gate("18:00"))),
    broken("a departure at another hour", half({"departure_city": "Paris", "depart": "17:00"}, visit(), gate("18:00"))),
]


@pytest.mark.parametrize(("plan", "is_kept"), [*ITEMS, *NIGHTS, *LEGS])
def test_a_part_of_the_outline(plan, is_kept):
    assert (not breaches(plan)) == is_kept, breaches(plan)


def test_a_leg_at_other_hours_is_told_from_one_that_is_missing():
    [moved], [missing] = breaches(leg({"day": 2})), breaches(leg({"arrival_city": "Nice"}))
    assert (moved.reason, moved.date) == ("leg_hours", on(2))
    assert (missing.reason, missing.wish) == ("leg", "leg:Paris>Nice")
