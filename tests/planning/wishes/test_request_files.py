"""Request files plan the trip that they describe."""

from datetime import time

from tests.planning.reading import activities, asked, hours, journeys
from tools.files.request import read_request
from tools.trip import plan_trip

OWN_TRIP = """
locations: [Rome, Florence]
start_date: 2030-05-14
days: 5
legs: [{departure_city: Rome, arrival_city: Florence, day: 3, mode: train, depart: "17:20", arrive: "18:55", firm: true}]
places: [{name: Da Nonna Pia, city: Rome, kind: eatery, lat: 41.889, lon: 12.470}]
outline:
  - {day: 2, items: [{place: Vatican Museums, at: "09:00", firm: true, note: ref 4471}, {place: Da Nonna Pia, role: dinner}]}
limits:
  - {measure: walk_km, per: day, at_most: 7}
  - {of: {kind: sight, having: [church]}, measure: count, per: trip, at_most: 3}
"""  # noqa: E501
LOOSELY_TYPED = """
locations: [Beijing]
start_date: 2027-05-11
days: 2
indoor_days: 2
busy: [{day: 1, start: 2pm}]
budget: 三千元
"""


async def test_a_train_a_ticket_a_table_and_two_limits_all_hold():
    trip = await plan_trip(read_request(OWN_TRIP.encode(), "trip.yaml"))
    [train], [museums], [dinner] = journeys(trip), asked(trip, "Vatican Museums", 2), asked(trip, "Da Nonna Pia", 2)
    assert (train.start.day, hours(train)) == (16, "17:20-18:55")
    assert (museums.start.time(), museums.note, dinner.step) == (time(9), "ref 4471", "dinner")
    assert max(day.walking_km for day in trip.itinerary) <= 7
    assert len([one for one in activities(trip, kind="visit") if "church" in one.tags]) <= 3
    assert trip.unmet == ()


async def test_a_bare_day_a_spoken_hour_and_a_sum_in_chinese_are_acted_on():
    trip = await plan_trip(read_request(LOOSELY_TYPED.encode(), "trip.yaml"))
    assert (trip.request.budget.amount, trip.request.budget.currency) == (3000, "CNY")
    assert max(one.end.time() for one in activities(trip, 1, kind="visit")) <= time(14)
    assert {one.indoor for one in activities(trip, 2, kind="visit")} == {True}
