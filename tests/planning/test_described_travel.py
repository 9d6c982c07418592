"""Rides and journeys that the traveller or a model describes."""

from datetime import timedelta

import pytest

from tools.domain.request import Edit, Revision, Wishes
from tools.trip import plan_trip, revise_trip

HOTEL = {"name": "Quill Lodge", "kind": "hotel", "lat": 34.986, "lon": 135.759}
TAXI = {"start": "Kinkaku-ji", "end": "Quill Lodge", "mode": "taxi", "minutes": 20, "price": "3100 JPY", "by": "model"}
TRAIN = {
    "departure_city": "Tallinn",
    "arrival_city": "Riga",
    "day": 2,
    "mode": "bus",
    "depart": "09:15",
    "arrive": "13:40",
    "departure_terminal": "Tallinn coach station",
    "price": "29 EUR",
    "author": "model",
}


async def ride_to_the_pavilion(hop, **more):
    day = {"day": 2, "fill": False, "items": [{"place": "Kinkaku-ji", "at": "09:30"}]}
    wishes = {"destinations": ["Kyoto"], "start_date": "2027-05-10", "days": 3, "travellers": 2, "fill": False}
    wishes |= {"places": [HOTEL], "hotels": [HOTEL["name"]], "outline": [day], "hops": [hop]}
    plan = await plan_trip(Wishes.model_validate(wishes | more))
    return plan, next(stop for stop in plan.itinerary[1].activities if stop.kind == "visit")


async def baltic(**more):
    wishes = {"destinations": ["Tallinn", "Riga"], "start_date": "2027-06-02", "days": 3, "legs": [TRAIN]}
    return await plan_trip(Wishes.model_validate(wishes | more))


def journey_of(plan):
    return next(stop for day in plan.itinerary for stop in day.activities if stop.passage)


async def test_a_described_ride_serves_in_either_direction_with_its_fare_and_source():
    plan, visit = await ride_to_the_pavilion(TAXI)

    assert (visit.travel_mode, visit.travel_minutes, visit.travel_source) == ("taxi", 20, "model")
    assert visit.travel_cost.amount == 3100
    assert any(line.price == visit.travel_cost for line in plan.costs)


async def test_a_short_walk_between_far_places_is_not_taken():
    _, visit = await ride_to_the_pavilion(TAXI | {"mode": "walk", "minutes": 10})
    assert visit.travel_mode != "walk"


async def test_a_meal_at_the_hotel_is_had_there_on_a_day_that_goes_straight_to_the_airport():
    items = [{"place": HOTEL["name"], "role": "breakfast", "at": "09:00"}, {"place": "Tō-ji", "at": "11:00"}]
    wishes = {"destinations": ["Kyoto"], "origin": "Taipei", "start_date": "2027-05-10", "days": 2, "places": [HOTEL]}
    wishes |= {"hotels": [HOTEL["name"]], "outline": [{"day": 2, "fill": False, "with_bags": True, "items": items}]}
    plan = await plan_trip(Wishes.model_validate(wishes))

    breakfast = next(stop for stop in plan.itinerary[1].activities if stop.role == "breakfast")
    assert (breakfast.lat, breakfast.lon) == (HOTEL["lat"], HOTEL["lon"])


async def test_a_call_at_the_next_hotel_is_made_there_before_the_room_is_ready():
    inn = {"name": "Reed Inn", "kind": "hotel", "lat": 35.117, "lon": 135.834}
    call = {"place": inn["name"], "label": "Leave the bag", "role": "rest", "at": "11:00", "minutes": 15, "by": "model"}
    days = [{"day": 1, "sleep": HOTEL["name"]}, {"day": 2, "sleep": inn["name"], "fill": False, "items": [call]}]
    wishes = {"destinations": ["Kyoto"], "start_date": "2027-05-10", "days": 3, "places": [HOTEL, inn], "fill": False}
    plan = await plan_trip(Wishes.model_validate(wishes | {"outline": days}))

    stop = next(stop for stop in plan.itinerary[1].activities if stop.name == call["label"])
    assert (stop.lat, stop.start.hour) == (inn["lat"], 11)


async def test_the_hour_before_a_booking_is_spent_at_its_door():
    items = [{"place": "Ryōan-ji", "at": "09:00", "minutes": 60}, {"place": "Kinkaku-ji", "at": "11:30", "firm": True}]
    wishes = {"destinations": ["Kyoto"], "start_date": "2027-05-10", "days": 1, "fill": False}
    plan = await plan_trip(Wishes.model_validate(wishes | {"outline": [{"day": 1, "items": items}]}))

    wait, booked = plan.itinerary[0].activities[1:3]
    assert (wait.name, wait.end) == ("Time in hand to queue and get in: Kinkaku-ji", booked.start)


async def test_a_ride_is_not_believed_to_be_faster_than_is_possible():
    _, visit = await ride_to_the_pavilion(TAXI | {"mode": "walk", "minutes": 45})

    assert visit.travel_minutes >= 70


@pytest.mark.parametrize(("hop", "more"), [(TAXI, {"avoid_modes": ["taxi"]}), (TAXI | {"start": "Xqzzy"}, {})])
async def test_a_ride_that_is_ruled_out_or_leads_nowhere_gives_way_to_the_estimate(hop, more):
    _, visit = await ride_to_the_pavilion(hop, **more)

    assert (visit.travel_mode, visit.travel_source) == ("transit", "estimate")


async def test_a_models_journey_has_its_hours_and_fare_and_is_no_timetable():
    journey = journey_of(await baltic())

    assert (f"{journey.start:%H:%M}", f"{journey.end:%H:%M}", journey.cost.amount) == ("09:15", "13:40", 29)
    assert (journey.by, journey.source, journey.passage.timetabled) == ("model", "model", False)
    assert journey.passage.from_name == "Tallinn coach station"


async def test_a_models_journey_moves_with_the_route_and_keeps_its_length():
    plan = await revise_trip(await baltic(), Revision(edits=(Edit(action="add_days", count=1, place="Tallinn"),)))
    journey = journey_of(plan)

    assert (journey.start.date().isoformat(), plan.unmet) == ("2027-06-04", ())
    assert journey.end - journey.start == timedelta(hours=4, minutes=25)


async def test_the_travellers_hour_of_arrival_outranks_a_models_flight():
    flight = {"departure_city": "London", "arrival_city": "Tallinn", "day": 1, "mode": "flight", "author": "model"}
    legs = [flight | {"depart": "07:00", "arrive": "11:50"}, TRAIN]
    plan = await baltic(origin="London", arrival={"time": "15:00"}, legs=legs)

    assert f"{journey_of(plan).end:%H:%M}" == "15:00"


async def test_a_town_that_is_driven_through_is_seen_with_the_bags_in_the_car():
    def drive(start, end, depart, arrive):
        ends = {"departure_city": start, "arrival_city": end, "depart": depart, "arrive": arrive}
        return ends | {"day": 2, "mode": "car", "author": "model"}

    falls = {"name": "Quill Falls", "city": "Parnu", "lat": 58.39, "lon": 24.55, "minutes": 60, "price": "0 EUR"}
    items = [{"place": "Quill Falls", "at": "11:00"}, {"role": "lunch", "label": "Picnic", "at": "12:15"}]
    legs = [drive("Tallinn", "Parnu", "09:00", "11:00"), drive("Parnu", "Riga", "13:30", "16:00")]
    outline = [{"day": 2, "city": "Riga", "items": items}]
    plan = await baltic(destinations=["Tallinn", "Parnu", "Riga"], legs=legs, places=[falls], outline=outline, car=True)
    stops = [one for one in plan.itinerary[1].activities if one.kind != "free"][:6]

    assert [one.step or one.kind for one in stops] == [
        "check-out",
        "transport",
        "visit",
        "lunch",
        "transport",
        "check-in",
    ]
    assert not any(one.travel_minutes for one in stops)
    assert plan.unmet == ()


async def test_a_town_by_a_border_is_in_the_trips_own_country():
    church = {"name": "Gergeti Church", "city": "Kazbegi", "lat": 42.662, "lon": 44.62, "price": "2 EUR"}
    ride = {"departure_city": "Tbilisi", "arrival_city": "Kazbegi", "day": 2, "mode": "taxi", "price": "170 GEL"}
    plan = await baltic(destinations=["Tbilisi", "Kazbegi"], legs=[ride], places=[church])

    assert [city.country for city in plan.route] == ["GE", "GE"]
    assert journey_of(plan).name.startswith("Car with a driver")


async def test_meals_in_one_quarter_are_no_repeats():
    meals = [{"place": "Nishiki Market", "role": role, "by": "model"} for role in ("lunch", "snack")]
    day = {"day": 1, "items": [{"place": "Nishiki Market", "by": "model"}, *meals]}
    plan = await plan_trip(Wishes(destinations=["Kyoto"], start_date="2027-05-10", days=1, outline=[day]))

    assert sum(stop.name == "Nishiki Market" for stop in plan.itinerary[0].activities) == 3


async def test_a_town_is_not_reached_by_the_trains_of_its_namesake():
    wall = {"name": "Snow Wall", "city": "Tateyama", "lat": 36.578, "lon": 137.594, "minutes": 60, "price": "0 JPY"}
    legs = [{"departure_city": "Toyama", "arrival_city": "Tateyama", "day": 2, "mode": "bus"}]
    plan = await baltic(destinations=["Toyama", "Tateyama"], legs=legs, places=[wall])

    assert journey_of(plan).km_to(plan.route[1]) < 20


async def test_free_time_and_lunch_on_the_spot_do_not_lengthen_a_visit():
    picnic = {"role": "lunch", "label": "Picnic", "at": "12:00"}
    items = [
        {"place": "Arashiyama Bamboo Grove", "at": "09:00", "minutes": 60},
        picnic,
        {"place": "Tenryu-ji", "at": "15:00"},
    ]
    day = {"day": 1, "fill": False, "items": items}
    plan = await plan_trip(Wishes(destinations=["Kyoto"], start_date="2027-05-10", days=1, outline=[day]))

    assert plan.unmet == ()


async def test_a_day_with_the_bags_calls_at_no_hotel_between_check_out_and_the_night():
    leg = {"departure_city": "Kyoto", "arrival_city": "Osaka", "day": 2, "mode": "train", "depart": "12:00"}
    items = [{"place": "Fushimi Inari"}, {"place": "Osaka Castle"}]
    day = {"day": 2, "fill": False, "with_bags": True, "items": items}
    plan = await baltic(destinations=["Kyoto", "Osaka"], legs=[leg], outline=[day])
    stops = [one.step or one.kind for one in plan.itinerary[1].activities if one.kind not in ("free", "meal")]

    assert stops[:5] == ["check-out", "visit", "transport", "visit", "check-in"]
    assert plan.unmet == ()


async def test_a_day_trip_back_to_an_earlier_city_repeats_none_of_its_sights():
    day = {"day": 4, "items": [{"role": "lunch", "by": "model"}, {"place": "Kyoto"}, {"role": "snack", "label": "Tea"}]}
    legs = [
        {"departure_city": "Kyoto", "arrival_city": "Osaka", "mode": "car"},
        {"departure_city": "Osaka", "arrival_city": "Tokyo", "arrive_by": "19:10"},
    ]
    route = {"destinations": ["Kyoto", "Osaka", "Tokyo"], "nights": [{"city": "Kyoto", "nights": 2}], "legs": legs}
    late = {"origin": "New York", "arrival": {"time": "21:00"}, "day_start": "11:00", "start_date": "2027-09-04"}
    tastes = {"interests": ["garden", "science"], "avoid_modes": ["taxi", "flight"], "hotels": ["Quill Lodge"]}
    plan = await baltic(**route, **late, **tastes, days=5, outline=[day])
    names = [stop.name for one in plan.itinerary for stop in one.activities if stop.kind == "visit"]

    assert len(names) == len(set(names))


async def test_a_meal_that_a_model_left_out_gets_no_restaurant_of_ours():
    items = [{"place": "Nishiki Market", "by": "model"}, {"role": "lunch", "label": "Rice balls", "by": "model"}]
    plan = await plan_trip(
        Wishes(destinations=["Kyoto"], start_date="2027-05-10", days=1, outline=[{"day": 1, "items": items}])
    )

    assert [stop.place_id for stop in plan.itinerary[0].activities if stop.step == "dinner"] == [None]


async def test_an_airport_nearer_to_another_city_does_not_overrule_the_outline():
    outline = [{"day": 1, "city": "Florence"}, {"day": 3, "city": "Rome"}]
    plan = await baltic(
        destinations=["Florence", "Rome"], legs=[], outline=outline, arrival={"place": "CIA", "time": "10:00"}
    )

    assert [bed.city for bed in plan.lodgings][:1] == ["Florence"]
    assert plan.unmet == ()


async def test_a_port_that_only_a_ride_names_stands_beside_that_rides_other_end():
    beach = {"name": "Riva-Bella beach", "city": "Bayeux", "lat": 49.292, "lon": -0.258, "minutes": 30}
    hop = {"start": "Ouistreham port", "end": beach["name"], "mode": "taxi", "minutes": 5}
    wishes = {"destinations": ["Bayeux"], "start_date": "2027-05-11", "days": 2, "places": [beach], "hops": [hop]}
    plan = await plan_trip(Wishes.model_validate(wishes | {"arrival": {"place": hop["start"], "time": "08:00"}}))
    arrival = plan.itinerary[0].activities[0]

    assert (arrival.name, arrival.lon) == ("Arrive at Ouistreham port", beach["lon"])
    assert plan.unmet == ()
