"""The route and its journeys keep to the traveller's legs, tickets and hours."""

from datetime import date, time

import pytest

from tests.planning.reading import activities, asked, hours, journeys, nights
from tools.domain.request import Wishes
from tools.trip import draft_trip


def leg(start, end, **told):
    return {"departure_city": start, "arrival_city": end} | told


def test_a_booked_train_keeps_its_day_hours_number_and_price(plan):
    told = {"day": 2, "mode": "train", "depart": "17:20", "arrive": "18:55", "number": "FR 9428", "price": "45 EUR"}
    trip = plan("Rome", "Florence", travellers=2, legs=[leg("Rome", "Florence", firm=True, reference="QX7", **told)])
    [train] = journeys(trip)
    assert (train.start.date(), hours(train), train.passage.number) == (date(2027, 5, 11), "17:20-18:55", "FR 9428")
    assert (train.firm, train.reference, train.cost.amount, trip.unmet) == (True, "QX7", 90, ())


def test_a_night_train_saves_a_bed(plan):
    trip = plan("Vienna", "Venice", legs=[leg("Vienna", "Venice", mode="train", overnight=True)])
    [train] = journeys(trip)
    assert train.end.date() > train.start.date()
    assert sum(count for _, count in nights(trip)) == 1


def test_a_ferry_is_taken_when_it_is_asked_for(plan):
    trip = plan("Amsterdam", "London", legs=[leg("Amsterdam", "London", mode="ferry")])
    assert [one.passage.mode for one in journeys(trip)] == ["ferry"]


def test_a_journey_leaves_after_and_arrives_by_the_hours_given(plan):
    [train] = journeys(plan("Rome", "Florence", legs=[leg("Rome", "Florence", after="13:10", arrive_by="15:30")]))
    assert train.start.time() >= time(13, 10)
    assert train.end.time() <= time(15, 30)


def test_a_flight_after_midnight_ends_the_last_day_and_needs_no_bed(plan):
    trip = plan("Bangkok", days=2, legs=[leg("Bangkok", None, day="2027-05-12", depart="00:30", mode="flight")])
    assert f"{activities(trip, 2)[-1].start:%d %H:%M}" == "12 00:30"
    assert activities(trip, 2, step="dinner")
    assert nights(trip) == [("Bangkok", 1)]


def test_a_room_may_be_given_up_before_midnight_for_a_flight_in_the_small_hours(plan):
    flight = leg("London", None, day=2, depart="03:30", mode="flight")
    assert plan("London", days=1, legs=[flight], hotels=["The Savoy"]).unmet == ()


def test_a_way_in_may_name_its_day_by_weekday(plan):
    trip = plan("Rome", days=2, legs=[leg("London", "Rome", day="monday", depart="07:00", mode="flight")])
    assert (trip.origin.name.en, [city.name.en for city in trip.route]) == ("London", ["Rome"])


def test_a_city_is_returned_to(plan):
    stays = [("Tokyo", 1), ("Kyoto", 1), ("Tokyo", 1)]
    trip = plan("Tokyo", "Kyoto", "Tokyo", days=4, nights=[{"city": city, "nights": count} for city, count in stays])
    assert nights(trip) == stays


def test_an_airport_that_serves_the_first_city_adds_no_night_in_a_nearer_one(plan):
    trip = plan("Kyoto", "Osaka", keep_order=True, arrival={"place": "Kansai Airport", "time": "13:05"})
    assert nights(trip) == [("Kyoto", 1), ("Osaka", 1)]
    assert "Kansai" in journeys(trip)[0].name


def test_our_train_keeps_out_of_busy_hours(plan):
    busy = [{"day": 2, "start": "09:00", "end": "12:00"}]
    trip = plan("Rome", "Florence", nights=[{"city": "Rome", "nights": 1}], busy=busy)
    [train] = journeys(trip)
    assert train.start.time() >= time(12) or train.end.time() <= time(9)
    assert trip.unmet == ()


def test_our_train_waits_for_tickets_on_both_sides(plan):
    tickets = [{"place": "Uffizi", "day": 2, "time": "10:00"}, {"place": "Colosseum", "day": 3, "time": "09:00"}]
    trip = plan("Rome", "Florence", start_date="2027-04-05", bookings=tickets)
    [uffizi], [colosseum], [train] = asked(trip, "Uffizi", 2), asked(trip, "Colosseum", 3), journeys(trip)
    assert (uffizi.start.time(), colosseum.start.time()) == (time(10), time(9))
    assert uffizi.end < train.start


def test_cities_change_places_so_that_the_must_sees_are_open(plan):
    trip = plan("Lisbon", "Madrid", must_see=["Jerónimos Monastery", "Belém Tower"])
    assert ([city.name.en for city in trip.route], trip.unmet) == (["Madrid", "Lisbon"], ())


@pytest.mark.parametrize("town", ["Amalfi", "Perugia"])
def test_a_town_with_no_guide_still_has_a_bed_and_a_way_there(plan, town):
    trip = plan("Rome", town, days=4, keep_order=True, nights=[{"city": town, "nights": 2}])
    assert nights(trip) == [("Rome", 1), (town, 2)]
    assert len(journeys(trip)) == 1


@pytest.mark.parametrize(
    ("budget", "tools"), [(None, ["search_flights"]), ("900 CNY", ["search_flights", "search_trains"])]
)
async def test_trains_are_looked_up_beside_flights_when_there_is_a_budget(budget, tools):
    blueprint = await draft_trip(Wishes(destinations=["Beijing", "Hong Kong"], days=4, budget=budget), "en")
    assert [task.tool for task in blueprint.tasks if task.kind == "journey"] == tools


def test_a_city_that_a_leg_names_is_not_the_one_left_out(plan):
    told = {"legs": [leg("Florence", "Venice", mode="train")], "outline": [{"day": 1, "city": "Florence"}]}
    trip = plan("Florence", "Rome", "Milan", "Venice", **told)
    assert [city.name.en for city in trip.route] == ["Florence", "Venice"]
