"""Every wish has its entry, and the checker proves it."""

import pytest

from tests.planning.checker.tiny import asked, bed, desk, journey, line, meal, trip, visit
from tools.domain.request import Wishes
from tools.planning.checker import check
from tools.planning.wishes.catalogue import CATALOGUE, lower

# For each wish, a value that the plan below goes against.
CONTRARY = {
    "start_date": "2027-05-11",
    "days": 3,
    "destinations": ["Nice"],
    "nights": [{"city": "Paris", "nights": 0}],
    "avoid_cities": ["Lyon"],
    "keep_order": True,
    "arrival": {"time": "08:00"},
    "departure": {"time": "08:00"},
    "legs": [{"arrival_city": "Lyon", "mode": "flight"}],
    "outline": [{"day": 2, "items": [{"place": "Museum"}]}],
    "fill": False,
    "bookings": [{"place": "Tower", "time": "09:00"}],
    "must_see": ["Park"],
    "skip": ["Museum"],
    "limits": [{"at_most": 1}],
    "timings": [{"place": "Tower", "part": "morning"}],
    "orders": [{"first": "Tower", "then": "Arch"}],
    "travellers": 4,
    "rooms": 2,
    "party": [{"name": "Ana", "mobility": "wheelchair"}],
    "diets": ["vegan"],
    "budget": "50 EUR",
    "hotel_budget": "50 EUR",
    "food_budget": "5 EUR",
    "dislikes": ["art"],
    "hotel_theme": "luxury",
    "hotels": ["Lodge"],
    "hotel_bookings": [{"hotel": "Lodge"}],
    "avoid_modes": ["train"],
    "day_start": "11:00",
    "day_end": "12:00",
    "free_days": [1],
    "busy": [{"day": 2, "start": "13:00", "end": "15:00"}],
    "indoor_days": [1],
}
# These weigh the choices, and no plan is at fault by them.
PREFERENCES = {
    "interests": ["art"],
    "suggestions": ["Park"],
    "maybe": ["Park"],
    "children": 1,
    "walks_less": True,
    "occasion": "honeymoon",
    "car": True,
}
# The hard rules read these, or what the draft has made of them.
READ_BY_THE_RULES = {"origin", "one_way", "paid", "end_date", "budget_per"}
# These describe the trip or the request, and ask for nothing that could be missing.
FACTS = {"places", "hops", "pace", "guesses", "unused"}


def plan_with(**wishes):
    stops = [
        asked("Arch", "09:00-09:30"),
        visit(tags=["art"], traits=["steps"]),
        meal(cost="9 EUR"),
        asked("Tower", "13:30-14:30"),
    ]
    stops += [desk("check-in", "15:00"), desk("check-out", "11:00", 2), journey(day=2)]
    bill = {"costs": [line(), line("Bistro", "9 EUR", "meals")], "total": "109 EUR"}
    return trip(*stops, days=2, lodgings=[bed()], wishes={"destinations": ["Lyon", "Paris"]} | wishes, **bill)


def test_every_field_of_wishes_has_an_entry():
    assert set(CATALOGUE) == set(Wishes.model_fields)


def test_every_field_of_wishes_is_accounted_for_here():
    assert sorted([*CONTRARY, *PREFERENCES, *READ_BY_THE_RULES, *FACTS]) == sorted(Wishes.model_fields)


@pytest.mark.parametrize("field", CONTRARY)
def test_a_sound_plan_is_at_fault_once_its_request_gains_a_contrary_wish(field):
    assert check(plan_with()) == []
    assert check(plan_with(**{field: CONTRARY[field]}))


@pytest.mark.parametrize("field", PREFERENCES)
def test_a_preference_is_lowered_but_is_never_a_fault(field):
    plan = plan_with(**{field: PREFERENCES[field]})
    assert lower(plan.request).prefers
    assert check(plan) == []
