"""What the traveller chose is timed as they gave it."""

from datetime import time, timedelta

from tests.planning.reading import activities, asked, hours


def day(number, *items, **facts):
    return {"day": number, "items": items} | facts


def test_an_event_keeps_its_length_note_and_reference_and_a_margin(plan):
    concert = {"label": "Concert", "role": "event", "at": "18:00", "minutes": 90, "firm": True}
    trip = plan("Paris", days=1, outline=[day(1, concert | {"note": "row F", "reference": "X1"})])
    [event] = asked(trip, "Concert")
    assert (hours(event), event.kind, event.note, event.reference) == ("18:00-19:30", "visit", "row F", "X1")
    assert event.position == "unknown"
    assert event.travel_minutes >= 30
    assert [problem.reason for problem in trip.problems] == ["no_position"]


def test_their_own_place_is_visited_in_its_hours_for_its_length_at_its_price(plan):
    studio = {
        "name": "Atelier Vey",
        "lat": 48.857,
        "lon": 2.36,
        "minutes": 75,
        "hours": "14:00-17:00",
        "price": "30 EUR",
    }
    [visit] = asked(plan("Paris", days=1, travellers=2, places=[studio], must_see=["Atelier Vey"]), "Atelier Vey")
    assert time(14) <= visit.start.time() <= time(15, 45)
    assert (visit.end - visit.start, visit.cost.amount, visit.source) == (timedelta(minutes=75), 60, "traveller")


def test_breakfast_a_coffee_and_a_drink_come_in_the_order_given(plan):
    items = [{"role": "breakfast"}, {"place": "Louvre"}, {"role": "snack", "label": "Coffee"}, {"role": "drink"}]
    trip = plan("Paris", days=1, fill=False, outline=[day(1, *items)])
    assert [one.role for one in activities(trip) if one.wishes] == ["breakfast", "visit", "snack", "drink"]
    assert {"lunch", "dinner"} <= {one.step for one in activities(trip)}


def test_a_firm_item_stands_against_our_hours_with_a_warning(plan):
    tuesday = day(1, {"place": "Louvre", "at": "10:00", "firm": True})
    trip = plan("Paris", days=1, start_date="2027-05-11", outline=[tuesday])
    assert asked(trip, "Louvre")[0].start.time() == time(10)
    assert [(problem.reason, problem.unmet) for problem in trip.problems] == [("hours_disagree", False)]


def test_an_item_that_is_not_firm_moves_off_its_closing_day_and_says_so(plan):
    trip = plan("Paris", days=2, outline=[day(2, {"place": "Louvre"})])
    assert asked(trip, "Louvre", 1)
    assert [problem.reason for problem in trip.problems] == ["moved_day"]


def test_a_sight_is_returned_to(plan):
    trip = plan("Paris", days=2, outline=[day(number, {"place": "Eiffel Tower"}) for number in (1, 2)])
    assert [one.start.day for one in asked(trip, "Eiffel Tower")] == [10, 11]


def test_a_party_splits_and_meets_again_for_dinner(plan):
    apart = [{"place": "Louvre", "who": ["Ana"]}, {"place": "Eiffel Tower", "who": ["Ben"]}]
    trip = plan("Paris", days=1, party=[{"name": "Ana"}, {"name": "Ben"}], outline=[day(1, *apart)])
    [hers], [his], [dinner] = asked(trip, "Louvre"), asked(trip, "Eiffel Tower"), activities(trip, step="dinner")
    assert (hers.who, his.who, dinner.who) == (("Ana",), ("Ben",), ())
    assert hers.start < his.end and his.start < hers.end


def test_one_night_is_spent_in_another_bed(plan):
    trip = plan("Paris", days=4, outline=[day(2, sleep="Hotel Quillon")])
    usual, other, again = trip.lodgings
    assert (other.name, other.check_in.day, other.check_out.day) == ("Hotel Quillon", 11, 12)
    assert usual.name == again.name


def test_a_place_is_in_reach_of_the_days_base_though_far_from_the_centre(plan):
    castle = {"name": "Château de Pierrefonds", "lat": 49.347, "lon": 2.980}
    too_far = {"name": "Chez Tante Odile", "lat": 45.19, "lon": 5.72}
    trip = plan("Paris", days=2, places=[castle, too_far], must_see=[castle["name"], too_far["name"]])
    assert asked(trip, castle["name"])
    assert [(problem.name, problem.reason) for problem in trip.problems] == [(too_far["name"], "too_far")]


def test_a_model_plans_a_city_that_has_no_guide_from_its_own_places(plan):
    places = [
        {"name": "Gravensteen", "lat": 51.0573, "lon": 3.7208, "hours": "10:00-18:00", "by": "model"},
        {"name": "Pakhuis", "kind": "eatery", "lat": 51.0528, "lon": 3.72, "by": "model"},
        {"name": "St Bavo's Cathedral", "lat": 51.053, "lon": 3.727, "by": "model"},
    ]
    items = [{"place": place["name"], "by": "model"} for place in places]
    trip = plan("Ghent", days=1, places=places, outline=[day(1, items[0], items[1] | {"role": "lunch"}, items[2])])
    assert [one.name for one in activities(trip, source="model")] == [place["name"] for place in places]
    assert trip.unmet == ()


def test_a_table_at_a_restaurant_that_no_guide_has_is_kept(plan):
    trip = plan("Paris", days=1, bookings=[{"place": "Chez Quillon", "day": 1, "time": "19:30", "meal": "dinner"}])
    [dinner] = activities(trip, step="dinner")
    assert (dinner.name, dinner.start.time(), trip.unmet) == ("Chez Quillon", time(19, 30), ())


def test_a_ticket_at_an_odd_minute_is_kept(plan):
    trip = plan("Paris", days=1, bookings=[{"place": "Louvre", "day": 1, "time": "14:47"}])
    assert [one.start.time() for one in asked(trip, "Louvre")] == [time(14, 47)]


def test_a_hotel_that_nothing_knows_is_called_a_guess(plan):
    trip = plan("Barcelona", days=2, hotels=["Hotel Porta Fira"])
    assert [(bed.name, bed.position) for bed in trip.lodgings] == [("Hotel Porta Fira", "guessed")]
    assert any("Hotel Porta Fira" in warning and "guess" in warning for warning in trip.warnings)
