import subprocess
import sys

import pytest

from tools.atlas import gazetteer
from tools.atlas.cities import city_called, find_city, lookup, nearest_city
from tools.atlas.towns import towns
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.sources.guides import covers


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("paris", "Paris, FR"),
        ("巴黎", "Paris, FR"),
        ("雪梨", "Sydney, AU"),
        ("日本京都", "Kyoto, JP"),
        ("Paris, Texas", "Paris, TX, US"),
        ("Portland", "Portland, OR, US"),
        ("Portland ME", "Portland, ME, US"),
        ("Cambridge UK", "Cambridge, GB"),
        ("London Ontario", "London, ON, CA"),
        ("Florence, Tuscany", "Florence, IT"),
        ("St Petersburg", "Saint Petersburg, RU"),
        ("Barcelna", "Barcelona, ES"),
        ("峇里島", "Bali, ID"),
        ("Hallstatt", "Hallstatt, AT"),
        ("宿州", "Suzhou, Anhui, CN"),
    ],
)
def test_name_finds_the_city_meant(name, label):
    assert find_city(name).label == label


@pytest.mark.parametrize("name", ["Xqzzy", "", "Paris, Germany", "x" * 5000])
def test_unknown_name_is_refused(name):
    with pytest.raises(TripError, match=r"city\.unknown"):
        find_city(name)


@pytest.mark.parametrize("name", ["Cambridge", "Springfield"])
def test_toss_up_offers_choices_that_can_be_typed_back(name):
    with pytest.raises(TripError, match=r"city\.which") as error:
        find_city(name)
    choices = error.value.values["choices"]
    assert len({find_city(choice.en) for choice in choices}) == len(choices) > 1


@pytest.mark.parametrize(
    ("name", "near", "label"),
    [
        ("Portland", "Boston", "Portland, ME, US"),
        ("Cambridge", "London", "Cambridge, GB"),
        ("Toledo", "Cleveland", "Toledo, OH, US"),
        ("Athens", "Atlanta", "Athens, GR"),
    ],
)
def test_other_cities_of_the_trip_tell_namesakes_apart(name, near, label):
    assert find_city(name, [find_city(near)]).label == label


def test_every_label_finds_its_own_city():
    others = [match for country in ("US", "CN", "GB", "MX", "JP") for match in gazetteer.in_country(country, 400)]
    assert [m.city.label for m in (*towns().matches, *others) if find_city(m.city.label) != m.city] == []


def test_every_well_known_city_is_valid_and_has_a_chinese_name():
    assert all(City.model_validate(match.city.model_dump()).name.zh for match in towns().matches)


def test_guide_city_is_the_guides_own():
    for cover in covers().values():
        assert find_city(cover.city.name.en) == find_city(cover.city.name.zh) == cover.city
        assert len([m for m in lookup(cover.city.name.en) if m.city.km_to(cover.city) < 50]) == 1


def test_own_guide_adds_its_city(tmp_path, monkeypatch):
    city = "{name: Xqzzy, country: FR, lat: 45, lon: 3, timezone: Europe/Paris, currency: EUR}"
    (tmp_path / "xqzzy.yaml").write_text(f"city: {city}\n")
    monkeypatch.setenv("TRIP_GUIDES", str(tmp_path))
    assert lookup("xqzzy")[0].has_guide


def test_point_gets_the_zone_of_its_nearest_city():
    assert nearest_city(Point(lat=43.6, lon=-116.2)).timezone == "America/Boise"


def test_journeys_between_guide_cities_never_load_the_gazetteer():
    script = (
        "from tools.atlas import cities, gazetteer, journeys;"
        "journeys.estimate_journeys(cities.find_city('Taipei'), cities.find_city('Kyoto, JP'));"
        "print(gazetteer._load.cache_info().currsize)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "0\n"


@pytest.mark.parametrize(("name", "city"), [("Chiang Rai", "Chiang Mai"), ("Nanning", "Nanjing")])
def test_another_towns_name_is_no_misspelling_of_a_city_of_the_trip(name, city):
    assert city_called(name, [find_city(city)]) is None


def test_a_misspelt_city_of_the_trip_is_still_known():
    assert city_called("Barcelnoa", [find_city("Barcelona")]) == find_city("Barcelona")
