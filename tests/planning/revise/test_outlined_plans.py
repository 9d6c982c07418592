"""Changes to a plan that a model outlined in full."""

import pytest

from tests.planning.revise.reading import days_with, sights, timetable

DAYS = [
    ("Rome", ["Colosseum", "Roman Forum and Palatine Hill", "Trevi Fountain"]),
    ("Rome", ["Vatican Museums", "St Peter's Basilica", "Pantheon", "Piazza Navona"]),
    ("Florence", ["Florence Cathedral and Dome", "Ponte Vecchio"]),
    ("Florence", ["Uffizi Gallery", "Accademia Gallery"]),
]
CHOSEN = [names for _, names in DAYS]


@pytest.fixture
def outlined(planned):
    outline = [
        {"day": day, "city": city, "fill": False, "items": [{"place": name, "by": "model"} for name in names]}
        for day, (city, names) in enumerate(DAYS, 1)
    ]
    return planned("Rome", "Florence", days=4, outline=outline)


def by_day(plan):
    return [sights(plan, day) for day in range(1, plan.request.days + 1)]


def test_a_dropped_sight_stays_out_through_the_next_change(outlined, revised):
    plan = revised(revised(outlined, {"action": "drop", "place": "Pantheon"}), {"action": "lighten", "day": 1})
    assert sights(plan, 2) == ["Vatican Museums", "St Peter's Basilica", "Piazza Navona"]
    assert plan.problems == ()


def test_a_moved_sight_changes_only_its_two_days(outlined, revised):
    plan = revised(outlined, {"action": "move", "place": "Pantheon", "to_day": 1})
    assert set(sights(plan, 1)) == {*CHOSEN[0], "Pantheon"}
    assert days_with(plan, "Pantheon") == [1]
    assert timetable(plan, 3) + timetable(plan, 4) == timetable(outlined, 3) + timetable(outlined, 4)


def test_a_lighter_day_keeps_its_best_and_gains_nothing(outlined, revised):
    plan = revised(outlined, {"action": "lighten", "day": 2})
    assert by_day(plan) == [CHOSEN[0], CHOSEN[1][:2], *CHOSEN[2:]]


def test_a_replacement_of_our_choice_is_found_for_a_day_that_was_closed_to_them(outlined, revised):
    plan = revised(outlined, {"action": "replace", "place": "Pantheon"})
    assert len(set(sights(plan, 2)) - set(CHOSEN[1])) == 1
    assert "Pantheon" not in sights(plan)


def test_a_day_at_the_end_is_filled(outlined, revised):
    plan = revised(outlined, {"action": "add_days", "count": 1})
    assert by_day(plan)[:3] == CHOSEN[:3]
    assert set(sights(plan, 4)) >= set(CHOSEN[3])
    assert len(sights(plan, 5)) >= 3


def test_a_day_in_the_first_city_moves_the_second_along(outlined, revised):
    plan = revised(outlined, {"action": "add_days", "count": 1, "place": "Rome"})
    assert [bed.city for bed in plan.lodgings] == ["Rome", "Florence"]
    assert by_day(plan)[:2] + by_day(plan)[3:] == CHOSEN
    assert len(sights(plan, 3)) >= 3


def test_another_city_comes_after_all_that_was_chosen(outlined, revised):
    plan = revised(outlined, {"action": "add_city", "place": "Venice", "count": 2})
    assert [city.name.en for city in plan.route] == ["Rome", "Florence", "Venice"]
    assert by_day(plan)[:3] == CHOSEN[:3]
    assert sights(plan, 4)[:2] == CHOSEN[3]


def test_new_dates_take_the_outline_along(outlined, revised):
    assert by_day(revised(outlined, {"action": "shift_dates", "count": 7})) == CHOSEN


@pytest.mark.parametrize(
    ("edits", "wishes"), [([{"action": "cheaper"}], {}), ([], {"hotel_budget": {"amount": 150, "currency": "EUR"}})]
)
def test_the_models_hotel_gives_way_to_a_cheaper_one(planned, revised, edits, wishes):
    day = {"day": 1, "sleep": "Albergo del Senato", "items": [{"place": "Pantheon", "by": "model"}]}
    before = planned("Rome", days=2, outline=[day])
    plan = revised(before, *edits, wishes=wishes)
    assert (plan.lodgings[0].rate.amount < before.lodgings[0].rate.amount, plan.unmet) == (True, ())


def test_a_models_train_keeps_its_hour_through_a_change_to_another_day(planned, revised):
    train = {"departure_city": "Naples", "arrival_city": "Rome", "day": 1, "depart": "11:00", "arrive": "12:15"}
    lunch = {"role": "lunch", "label": "Pizza", "at": "13:15", "by": "model"}
    outline = [{"day": 1, "fill": False, "items": [lunch]}]
    before = planned("Rome", days=3, origin="Naples", legs=[train | {"author": "model"}], outline=outline)
    plan = revised(before, {"action": "lighten", "day": 2})
    assert timetable(plan, 1) == timetable(before, 1)


def test_lunch_in_a_town_on_the_way_is_not_had_again_on_arriving(planned):
    hours = [("Rome", "Orvieto", "09:00", "10:30"), ("Orvieto", "Florence", "12:30", "13:50")]
    legs = [
        {"departure_city": start, "arrival_city": end, "day": 2, "mode": "car", "depart": leaves, "arrive": arrives}
        for start, end, leaves, arrives in hours
    ]
    well = {"name": "St Patrick's Well", "city": "Orvieto", "lat": 42.722, "lon": 12.120, "minutes": 30}
    items = [{"place": well["name"]}, {"role": "lunch", "label": "Umbrichelli", "at": "11:30", "minutes": 40}]
    outline = [{"day": 2, "city": "Florence", "fill": False, "items": items}]
    plan = planned("Rome", "Orvieto", "Florence", days=3, legs=legs, places=[well], outline=outline)
    assert [stop.name for stop in plan.itinerary[1].activities if stop.step == "lunch"] == ["Umbrichelli"]
