"""Beds, meals, journeys and remarks that suit who is going, and when."""

from datetime import time

from tests.planning.reading import asked, journeys, nights
from tools.atlas.cities import find_city
from tools.atlas.overland import overland_journeys

WITH_A_BABY = [{"name": name, "age": age} for name, age in zip("ABCD", (37, 35, 5, 1), strict=True)]


def test_a_family_with_a_baby_has_one_room_the_nearer_base_and_no_late_flight(plan):
    trip = plan("Naha", "Onna", origin="Taipei", days=5, party=WITH_A_BABY, must_see=["Churaumi Aquarium"], car=True)
    assert {bed.rooms for bed in trip.lodgings} == {1}
    assert asked(trip, "Churaumi Aquarium")[0].city.startswith("Onna")
    assert journeys(trip)[-1].start.time() <= time(18, 30)


def test_a_must_see_that_takes_a_day_earns_its_city_a_night(plan):
    plain, with_a_park = (plan("Osaka", "Kyoto", days=6, must_see=names) for names in ([], ["Universal Studios Japan"]))
    assert dict(nights(with_a_park))["Osaka"] > dict(nights(plain))["Osaka"]


def test_one_traveller_in_a_hostel_pays_for_a_bed(plan):
    alone, two = (plan("Lisbon", days=2, travellers=count, hotel_theme="hostel") for count in (1, 2))
    assert alone.lodgings[0].rate.amount < two.lodgings[0].rate.amount / 2
    assert any("dorm bed" in line for line in alone.assumptions)


def test_a_holiday_and_the_occasions_dinner_are_mentioned(plan):
    warnings = " ".join(plan("London", start_date="2027-03-25", occasion="birthday").warnings)
    assert "Good Friday" in warnings
    assert "the one for the birthday" in warnings


def test_advice_for_a_need_is_given_only_to_a_party_that_has_it(plan, tmp_path, monkeypatch):
    (tmp_path / "ghent.yaml").write_text(
        "city: {name: Ghent, country: BE, lat: 51.05, lon: 3.72, timezone: Europe/Brussels, currency: EUR}\n"
        "advice_for: {vegan: Chips have beef fat., wheelchair: The quays are cobbled., children: Trams are free.}"
    )
    monkeypatch.setenv("TRIP_GUIDES", str(tmp_path))
    warnings = " ".join(plan("Ghent", party=[{"name": "A", "diets": ["vegan"]}, {"name": "B", "age": 6}]).warnings)
    assert [word in warnings for word in ("beef fat", "Trams", "cobbled")] == [True, True, False]


def test_a_place_may_be_named_with_its_city(plan):
    assert asked(plan("Madrid", days=1, must_see=["Royal Palace of Madrid"]), "Royal Palace of Madrid")


def test_a_known_line_stands_before_a_guess_from_the_distance():
    best = overland_journeys(find_city("Lucerne"), find_city("Interlaken"))[0]
    assert (best.source, best.minutes) == ("guide", 110)


def test_a_car_that_is_parked_in_town_comes_out_for_a_day_trip(plan):
    trip = plan("Munich", origin="Vienna", days=3, car=True, must_see=["Neuschwanstein Castle", "Marienplatz"])
    assert asked(trip, "Neuschwanstein Castle")[0].travel_driven
    assert not any(stop.travel_driven for stop in asked(trip, "Marienplatz"))


def test_nobody_takes_a_taxi_on_an_island_that_is_a_day_trip(plan):
    slow = [{"name": "A", "age": 74, "mobility": "slow"}]
    trip = plan("Xiamen", days=2, party=slow, must_see=["Haoyue Garden", "Shuzhuang Garden"])
    gardens = [asked(trip, name)[0] for name in ("Haoyue Garden", "Shuzhuang Garden")]
    assert "taxi" not in {stop.travel_mode for stop in gardens}
