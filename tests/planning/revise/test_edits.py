"""Each kind of change, on a plan that the solver filled."""

from datetime import date, time

import pytest

from tests.planning.revise.reading import activities, beds, days_with, journeys, meals, sights, timetable, visits
from tools.domain.base import TripError
from tools.planning.revise.changes import changed_days, describe_changes


@pytest.fixture
def rome(planned):
    return planned("Rome", days=4)


@pytest.fixture
def italy(planned):
    return planned("Rome", "Florence", days=5)


def changed(old, new):
    return [new.itinerary.index(day) + 1 for day in changed_days(old, new)]


def test_a_mode_that_is_ruled_out_adds_to_the_others(planned, revised):
    plan = revised(planned("Beijing", "Hong Kong", days=4, avoid_modes=["flight"]), wishes={"avoid_modes": ["taxi"]})
    assert plan.request.avoid_modes == ("flight", "taxi")
    assert [journey.passage.mode for journey in journeys(plan)] == ["train"]
    assert "taxi" not in {activity.travel_mode for activity in activities(plan)}


@pytest.mark.parametrize("wish", ["diets", "diets:vegan"])
def test_a_diet_can_be_lifted(planned, revised, wish):
    vegan = planned("Paris", days=2, diets=["vegan"])
    plan = revised(vegan, lift=[wish])
    assert plan.request.diets == ()
    assert {meal.name for meal in meals(plan)} - {meal.name for meal in meals(vegan)}
    assert describe_changes(vegan, plan)


def test_another_hotel_for_the_last_night_leaves_the_other_nights(rome, revised):
    plan = revised(rome, {"action": "other_hotel", "day": "last night"})
    ((old, _, _),) = beds(rome)
    assert beds(plan)[0] == (old, 10, 12)
    assert beds(plan)[1][0] != old
    assert changed(rome, plan) == [3, 4]


def test_another_hotel_costs_no_sight(planned, revised):
    family = planned("Tokyo", "Kyoto", days=5, travellers=4, children=2)
    plan = revised(family, {"action": "other_hotel", "place": "Kyoto"})
    assert beds(plan)[0] == beds(family)[0]
    assert beds(plan)[1] != beds(family)[1]
    assert set(sights(plan)) >= set(sights(family))


def test_a_move_is_no_ticket(rome, revised):
    moved = revised(rome, {"action": "move", "place": "Pantheon", "to_day": 4})
    shorter = revised(moved, {"action": "add_days", "count": -1})
    assert days_with(moved, "Pantheon") == [4]
    assert (shorter.request.days, len(days_with(shorter, "Pantheon")), shorter.unmet) == (3, 1, ())


def test_of_two_edits_one_is_made_and_the_other_explained(rome, revised):
    plan = revised(rome, {"action": "drop", "place": "Pantheon"}, {"action": "add", "place": "Zzyzx Hall"})
    assert "Pantheon" not in sights(plan)
    assert ["Zzyzx Hall" in sentence for sentence in plan.unmet] == [True]
    assert "Zzyzx Hall" not in plan.request.must_see


def test_an_edit_that_fails_alone_is_refused(rome, revised):
    with pytest.raises(TripError, match="Zzyzx Hall"):
        revised(rome, {"action": "add", "place": "Zzyzx Hall"})


def test_a_dropped_sight_is_not_replaced(rome, revised):
    (day,) = days_with(rome, "Pantheon")
    plan = revised(rome, {"action": "drop", "place": "Pantheon"})
    assert set(sights(plan, day)) == set(sights(rome, day)) - {"Pantheon"}
    assert changed(rome, plan) == [day]


def test_a_day_is_lightened_near_the_budget(planned, revised):
    cost = planned("Rome", days=2).total
    tight = planned("Rome", days=2, budget={"amount": str(cost.amount), "currency": cost.currency})
    plan = revised(tight, {"action": "lighten", "day": 2})
    assert set(sights(plan, 2)) < set(sights(tight, 2))
    assert (plan.unmet, plan.total.amount <= cost.amount) == ((), True)


def test_a_day_in_front_leaves_the_others_on_their_dates(planned, revised):
    before = planned("Rome", start_date="2027-05-11", days=3)
    plan = revised(before, wishes={"start_date": "2027-05-10", "end_date": "2027-05-13"})
    assert sights(plan, 1)
    assert [(one.name, one.start) for one in visits(plan) if one.start.day > 10] == [
        (one.name, one.start) for one in visits(before)
    ]


@pytest.mark.parametrize("day", [1, 2, 3, None])
def test_a_sight_can_be_visited_twice(planned, revised, day):
    paris = planned("Paris", start_date="2027-05-12", days=3)
    plan = revised(paris, {"action": "repeat", "place": "Louvre", "day": day})
    assert len(days_with(plan, "Louvre Museum")) == 2
    assert set(days_with(plan, "Louvre Museum")) >= {*days_with(paris, "Louvre Museum"), day} - {None}


def test_a_city_can_be_returned_to(italy, revised):
    plan = revised(italy, {"action": "add_city", "place": "Rome", "count": 1})
    assert [bed.city for bed in plan.lodgings] == ["Rome", "Florence", "Rome"]
    assert beds(plan)[:2] == beds(italy)
    assert timetable(plan, 1) + timetable(plan, 2) == timetable(italy, 1) + timetable(italy, 2)
    assert journeys(plan)[-1].start.time() >= time(15)


def test_a_day_added_to_the_first_city_is_filled_and_the_next_city_follows(italy, revised):
    plan = revised(italy, {"action": "add_days", "count": 1, "place": "Rome"})
    assert [bed.city for bed in plan.lodgings] == ["Rome", "Florence"]
    assert all(len(sights(plan, day)) >= 2 for day in range(1, 7))
    assert set(sights(plan, 6)) & set(sights(italy, 5))


def test_a_booked_train_moves_the_journey_and_leaves_the_later_days(italy, revised):
    day = journeys(italy)[0].start.day - 10
    train = {"departure_city": "Rome", "arrival_city": "Florence", "day": day, "depart": "19:20", "firm": True}
    plan = revised(italy, wishes={"legs": [train]})
    (journey,) = journeys(plan)
    assert (journey.start.day, journey.start.time(), journey.firm) == (9 + day, time(19, 20), True)
    assert set(sights(plan, 5)) & set(sights(italy, 5))


def test_an_outline_day_replaces_its_day_and_leaves_no_hole_in_another(rome, revised):
    (old,) = days_with(rome, "Colosseum")
    new = 2 if old != 2 else 3
    plan = revised(rome, wishes={"outline": [{"day": new, "fill": False, "items": [{"place": "Colosseum"}]}]})
    assert sights(plan, new) == ["Colosseum"]
    assert days_with(plan, "Colosseum") == [new]
    assert len(sights(plan, old)) >= len(sights(rome, old))


@pytest.mark.parametrize(("city", "town"), [("Florence", "Siena"), ("Tokyo", "Kamakura")])
def test_a_day_trip_added_later_gets_a_whole_day_and_costs_no_icon(planned, revised, city, town):
    before = planned(city, days=3)
    plan = revised(before, {"action": "add", "place": town})
    (day,) = [number for number in (1, 2, 3) if any(town in visit.wishes for visit in visits(plan, number))]
    by_day = [visit for visit in visits(plan, day) if visit.start.hour < 18]
    assert len(by_day) >= 2
    assert all(visit.km_to(plan.route[0]) > 20 for visit in by_day)
    assert set(sights(plan)) >= {visit.name for visit in visits(before) if visit.rank <= 3}


def test_what_is_booked_keeps_its_place_and_its_reference(italy, revised):
    paid = {"amount": 40, "currency": "EUR"}
    booked = revised(
        italy,
        {"action": "book", "place": "Colosseum", "reference": "C1", "paid": paid},
        {"action": "book", "place": "Florence", "reference": "T2"},
        {"action": "book", "place": italy.lodgings[0].name, "reference": "H3"},
    )
    plan = revised(booked, wishes={"pace": "relaxed"})
    held = {one.reference: one for one in (*activities(plan), *plan.lodgings) if one.firm}
    assert changed(italy, booked) == []
    assert held["C1"].start == next(visit.start for visit in visits(italy) if visit.name == "Colosseum")
    assert held["C1"].cost.amount == 40
    assert held["T2"].start == journeys(italy)[0].start
    assert held["H3"].name == italy.lodgings[0].name
    assert "Colosseum" not in [reservation.name for reservation in plan.book_ahead]


def test_a_booking_at_another_time_moves_the_stop(rome, revised):
    plan = revised(rome, {"action": "book", "place": "Colosseum", "day": 4, "time": "11:00", "reference": "C1"})
    (visit,) = [visit for visit in visits(plan) if visit.name == "Colosseum"]
    assert (visit.start.date(), visit.start.time(), visit.firm) == (date(2027, 5, 13), time(11), True)


def test_a_ticket_keeps_its_date_when_the_trip_moves(planned, revised):
    ticket = {"place": "Colosseum", "day": 2, "time": "10:00", "reference": "C1"}
    plan = revised(planned("Rome", days=3, bookings=[ticket]), {"action": "shift_dates", "count": 1})
    assert [visit.start.date() for visit in visits(plan) if visit.firm] == [date(2027, 5, 11)]


def test_a_flight_of_which_we_know_one_end_can_be_booked(planned, revised):
    before = planned("Rome", days=2, arrival={"time": "10:00"}, departure={"time": "20:00"})
    plan = revised(
        before,
        {"action": "book", "place": "Rome", "reference": "IN"},
        {"action": "book", "day": "last", "reference": "OUT"},
    )
    assert [(journey.reference, journey.firm) for journey in journeys(plan)] == [("IN", True), ("OUT", True)]
    assert (changed(before, plan), plan.unmet) == ([], ())


def test_a_train_booked_for_another_hour_takes_as_long(italy, revised):
    (old,) = journeys(italy)
    (new,) = journeys(revised(italy, {"action": "book", "place": "Florence", "time": "12:10"}))
    assert (new.start.time(), new.end - new.start, new.firm) == (time(12, 10), old.end - old.start, True)


def test_a_hotel_that_is_named_takes_the_place_of_the_one_named_before(planned, revised):
    before = planned("Rome", days=3, hotels=["The Beehive"])
    plan = revised(before, wishes={"hotels": ["Albergo del Senato"]})
    assert (beds(plan), plan.unmet) == ([("Albergo del Senato", 10, 12)], ())


def test_a_hotel_that_was_named_can_be_left_for_one_night(planned, revised):
    plan = revised(planned("Rome", days=3, hotels=["The Beehive"]), {"action": "other_hotel", "day": 2})
    assert (beds(plan)[0], len(beds(plan)), plan.unmet) == (("The Beehive", 10, 11), 2, ())


def test_the_newer_word_on_the_way_home_holds(planned, revised):
    flight = {"departure_city": "Rome", "day": "last", "mode": "flight", "depart": "20:00"}
    by_gate = revised(planned("Rome", days=2, legs=[flight]), wishes={"departure": {"time": "16:00"}})
    by_leg = revised(by_gate, wishes={"legs": [flight | {"depart": "18:30"}]})
    assert [(journeys(plan)[-1].start.time(), plan.unmet) for plan in (by_gate, by_leg)] == [
        (time(16), ()),
        (time(18, 30), ()),
    ]


@pytest.mark.parametrize("day", ["wednesday", "3"])
def test_a_ticket_in_the_outline_keeps_its_date_when_the_trip_moves(planned, revised, day):
    ticket = {"place": "Pantheon", "at": "10:30", "firm": True, "reference": "A1"}
    plan = planned("Rome", days=3, outline=[{"day": day, "items": [ticket]}])
    moved = revised(plan, {"action": "shift_dates", "count": 1})
    assert [f"{one.start:%d %H:%M}" for one in visits(moved) if one.name == "Pantheon"] == ["12 10:30"]
    assert not moved.unmet
