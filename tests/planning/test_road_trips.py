"""Regions as destinations, self-drive, and day trips lent between guides."""

import asyncio
from datetime import date, timedelta
from functools import cache

import pytest

from tools.atlas.cities import find_city
from tools.domain.request import Revision, Wishes
from tools.planning.checker import check
from tools.planning.driving import drive_between
from tools.trip import draft_trip, plan_trip, revise_trip

JULY = date(2027, 7, 1)
FOUR_HOURS = {"of": {"kind": "journey", "having": ["car"]}, "measure": "minutes", "per": "day", "at_most": 240}
TRIPS = {
    "okinawa": {"destinations": ["沖繩"], "days": 5, "origin": "Taipei", "car": True},
    "yunnan": {"destinations": ["云南"], "days": 8},
    "iceland": {"destinations": ["Iceland"], "days": 7, "car": True, "limits": [FOUR_HOURS]},
    "greece": {"destinations": ["Greece"], "days": 7, "interests": ["beach"]},
}


def wishes(**fields):
    return Wishes.model_validate({"start_date": JULY} | fields)


def planned(**fields):
    return asyncio.run(plan_trip(wishes(**fields)))


def drafted(**fields):
    return asyncio.run(draft_trip(wishes(**fields), "en"))


@cache
def trip(name):
    return planned(**TRIPS[name])


def stops(plan):
    return [stop for day in plan.itinerary for stop in day.activities]


def bases(blueprint):
    return [stay.city.name.en for stay in blueprint.stays]


def minutes_at_the_wheel(day):
    hops = sum(stop.travel_minutes for stop in day.activities if stop.travel_driven)
    drives = [stop for stop in day.activities if stop.passage and "car" in stop.traits]
    return hops + sum((drive.end - drive.start) // timedelta(minutes=1) for drive in drives)


def hire_lines(plan):
    return [line for line in plan.costs if line.name.startswith("Hire car")]


@pytest.mark.parametrize(
    ("name", "cities", "icons"),
    [
        ("okinawa", {"Naha", "Onna"}, {"Kokusai-dōri", "Churaumi Aquarium"}),
        ("yunnan", {"Kunming", "Dali", "Lijiang"}, {"Dali Old Town", "Lijiang Old Town"}),
        ("iceland", {"Reykjavik", "Vik"}, {"Gullfoss", "Skógafoss"}),
        ("greece", {"Naxos", "Santorini"}, {"Oia"}),
    ],
)
def test_a_region_is_planned_from_its_bases_with_nothing_given_up(name, cities, icons):
    plan = trip(name)
    assert {city.name.en for city in plan.route} == cities
    assert icons <= {stop.name_en for stop in stops(plan)}
    assert (plan.unmet, check(plan)) == ((), [])


def test_a_fortnight_in_a_country_has_several_bases():
    assert set(bases(drafted(destinations=["Thailand"], days=14))) == {"Bangkok", "Chiang Mai", "Phuket"}


def test_a_beach_week_is_at_the_beach_on_most_days():
    days = [day for day in trip("greece").itinerary if any(stop.tags[:1] == ("beach",) for stop in day.activities)]
    assert len(days) >= 4


def test_offline_the_one_known_city_is_not_passed_off_as_the_best_choice():
    blueprint = drafted(destinations=["France"], days=12)
    assert bases(blueprint) == ["Paris"]
    assert any("Nice" in warning and "without the internet" in warning for warning in blueprint.warnings)
    assert not any("I chose" in line for line in blueprint.assumptions)


def test_the_driving_limit_counts_hops_with_journeys():
    minutes = [minutes_at_the_wheel(day) for day in trip("iceland").itinerary]
    assert 180 < max(minutes) <= 240


def test_the_checker_finds_a_day_whose_hops_pass_the_driving_limit():
    plan = trip("iceland")
    tighter = plan.request.limits[0].model_copy(update={"at_most": 170.0})
    assert check(plan.model_copy(update={"request": plan.request.model_copy(update={"limits": (tighter,)})}))


def test_a_road_trip_comes_back_to_where_the_car_was_hired():
    assert [bed.city for bed in trip("iceland").lodgings] == ["Reykjavik", "Vik", "Reykjavik"]
    assert bases(drafted(**TRIPS["iceland"], one_way=True)) == ["Reykjavik", "Vik"]


def test_the_car_is_hired_at_the_airport_and_billed_with_its_fuel():
    plan = trip("okinawa")
    driven = [stop for stop in stops(plan) if stop.travel_driven]
    assert (driven[0].travel_by, driven[-1].travel_by) == ("pick up the car, then drive", "drive, then return the car")
    assert [line.estimate for line in hire_lines(plan)] == [True]
    assert sum(line.name == "Fuel and tolls" for line in plan.costs) == len(driven)
    assert not any(stop.travel_mode == "transit" for stop in stops(plan))
    assert sum("Geneva permit" in warning for warning in plan.warnings) == 1


def test_a_day_trip_is_made_from_the_nearer_base():
    aquarium = next(stop for stop in stops(trip("okinawa")) if stop.name_en == "Churaumi Aquarium")
    assert aquarium.city.startswith("Onna")


def test_a_revision_keeps_the_car_and_can_lift_it():
    plan = trip("okinawa")
    kept = asyncio.run(revise_trip(plan, Revision(wishes=Wishes(travellers=6))))
    assert hire_lines(kept)[0].price == hire_lines(plan)[0].price.times(2)
    lifted = asyncio.run(revise_trip(plan, Revision(lift=("car",))))
    assert not hire_lines(lifted)
    assert any("Onna is hard to see without a car" in warning for warning in lifted.warnings)


def test_no_car_is_used_where_it_is_a_burden():
    plan = planned(destinations=["Tokyo"], days=1, car=True)
    assert not any(stop.travel_driven for stop in stops(plan))
    assert (plan.waived, hire_lines(plan)) == (("car",), [])


def test_one_named_drive_from_home_is_in_their_own_car():
    ways = [("Taipei", "Hualien"), ("Hualien", "Taipei")]
    legs = [{"departure_city": start, "arrival_city": end, "mode": "car"} for start, end in ways]
    plan = planned(destinations=["Hualien"], origin="Taipei", days=2, legs=legs)
    assert any(stop.travel_driven for stop in stops(plan))
    assert all(stop.cost for stop in stops(plan) if stop.passage)
    assert not hire_lines(plan)


def test_nobody_drives_across_the_sea_or_into_a_car_free_town():
    assert drive_between(find_city("Interlaken"), find_city("Zermatt")) is None
    assert drive_between(find_city("Naxos"), find_city("Santorini")) is None
    assert [leg.mode for leg in drafted(destinations=["Naxos", "Santorini"], days=7, car=True).legs] == ["ferry"]


@pytest.mark.parametrize(
    ("base", "city", "icon"), [("Osaka", "Kyoto", "Kiyomizu-dera"), ("Shanghai", "Hangzhou", "West Lake")]
)
def test_no_nights_in_a_near_city_is_a_day_trip_to_its_best_sights(base, city, icon):
    plan = planned(nights=[{"city": base, "nights": 3}, {"city": city, "nights": 0}])
    assert [one.name.en for one in plan.route] == [base]
    assert icon in {stop.name_en for stop in stops(plan)}
    assert plan.unmet == ()


def test_a_summit_reached_by_a_paid_lift_is_not_free():
    plan = planned(destinations=["Zermatt"], days=2, must_see=["Gornergrat"])
    assert next(stop for stop in stops(plan) if stop.name_en == "Gornergrat").cost_is_in_fare
