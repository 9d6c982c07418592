from datetime import date

import pytest

from tools.atlas.cities import find_city
from tools.atlas.regions import choose_cities, cities_in, find_region
from tools.atlas.tables import table
from tools.atlas.territories import country_name, provinces

MAY = date(2027, 5, 10)


def chosen(name, days, interests=(), avoid=()):
    return [city.name.en for city in choose_cities(find_region(name), days, MAY, interests, avoid)]


@pytest.mark.parametrize(
    ("name", "english"),
    [("義大利", "Italy"), ("the UK", "United Kingdom"), ("關西", "Kansai"), ("江南", "Jiangnan"), ("texas", "Texas")],
)
def test_region_is_found_in_any_script(name, english):
    assert find_region(name).name.en == english


@pytest.mark.parametrize("name", ["Singapore", "New York", "香港", "Kyoto", "Xqzzy", "in"])
def test_city_or_word_is_no_region(name):
    assert find_region(name) is None


def test_longer_trip_takes_in_more_cities():
    assert chosen("Japan", 4) == ["Tokyo"]
    assert set(chosen("Japan", 7)) == {"Tokyo", "Kyoto"}
    assert {"Rome", "Florence", "Venice"} <= set(chosen("Italy", 14))


def test_city_that_was_ruled_out_is_not_chosen():
    assert "Rome" not in chosen("Italy", 14, avoid=[find_city("Rome")])


def test_interests_change_the_choice():
    assert chosen("Japan", 3, ["temple", "garden"]) == ["Kyoto"]


def test_region_without_guides_gives_its_main_cities():
    assert chosen("Texas", 3) == ["Houston"]


def test_every_written_region_and_state_names_real_cities():
    regions = table("regions")
    names = [row["names"][0] for row in regions["regions"]] + [country_name(code).en for code in regions["countries"]]
    names += [f"{state.name.en} State" for state in provinces().values() if state.country in ("US", "CN")]
    assert [name for name in names if not ((region := find_region(name)) and cities_in(region))] == []


@pytest.mark.parametrize(
    ("name", "days", "bases"),
    [
        ("沖繩", 5, {"Naha", "Onna"}),
        ("峇里島", 8, {"Ubud", "Seminyak"}),
        ("Iceland", 7, {"Reykjavik", "Vik"}),
        ("云南", 8, {"Dali", "Lijiang", "Kunming"}),
        ("Thailand", 14, {"Bangkok", "Chiang Mai", "Phuket"}),
    ],
)
def test_an_island_or_a_province_has_several_bases(name, days, bases):
    assert set(chosen(name, days)) == bases


def test_a_beach_holiday_goes_to_the_coast_only_while_it_is_warm():
    assert chosen("Thailand", 7, ["beach"]) == ["Phuket"]
    assert chosen("Japan", 6, ["beach"]) == ["Onna", "Naha"]
    assert choose_cities(find_region("Greece"), 4, date(2027, 1, 10), ["beach"])[0].name.en == "Athens"


def test_with_a_network_a_country_takes_in_towns_that_have_no_guide():
    cities = choose_cities(find_region("France"), 12, MAY, (), guided_only=False)
    assert {"Paris", "Nice"} <= {city.name.en for city in cities}
