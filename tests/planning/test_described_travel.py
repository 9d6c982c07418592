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


async def test_a_ride_is_not_believed_to_be_faster_than_is_possible():
    _, visit = await ride_to_the_pavilion(TAXI | {"mode": "walk", "minutes": 5})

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
