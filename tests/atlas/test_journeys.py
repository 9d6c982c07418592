import csv
import gzip
from collections import defaultdict
from itertools import combinations
from statistics import median

import pytest

from tools.atlas import lines
from tools.atlas.airports import airfield
from tools.atlas.cities import find_city
from tools.atlas.journeys import airport_codes, estimate_flight, estimate_journeys, find_terminal
from tools.atlas.tables import table
from tools.atlas.towns import towns
from tools.domain.base import TripError
from tools.sources.guides import covers


def ways(start, end):
    return estimate_journeys(find_city(start), find_city(end))


@pytest.mark.parametrize(
    ("start", "end", "mode"),
    [
        ("Tokyo", "Kyoto", "train"),
        ("Beijing", "Shanghai", "train"),
        ("London", "Paris", "train"),
        ("Uji", "Tokyo", "train"),
        ("Paris", "Rome", "flight"),
        ("Madrid", "Lisbon", "flight"),
        ("San Francisco", "Los Angeles", "flight"),
        ("Dubai", "Abu Dhabi", "road"),
        ("Helsinki", "Tallinn", "ferry"),
    ],
)
def test_what_people_take_comes_first(start, end, mode):
    assert ways(start, end)[0].mode == mode


@pytest.mark.parametrize(
    ("start", "end"),
    [("Xiamen", "Taipei"), ("Busan", "Fukuoka"), ("Bari", "Dubrovnik"), ("Barcelona", "Palma"),
     ("Dalian", "Yantai"), ("Helsinki", "Saint Petersburg"), ("Honolulu", "Maui")],
)  # fmt: skip
def test_no_train_or_drive_crosses_a_sea_or_a_closed_border(start, end):
    assert [journey.mode for journey in ways(start, end)] == ["flight"]


@pytest.mark.parametrize(
    ("start", "end", "station"),
    [
        ("Paris", "London", "Nord"),
        ("Paris", "Lyon", "Lyon"),
        ("Osaka", "Tokyo", "Shin-Osaka"),
        ("Beijing", "Xi'an", "West"),
    ],
)
def test_train_leaves_from_the_corridors_station(start, end, station):
    assert station in ways(start, end)[0].start.name.en


def test_neighbours_take_the_local_train_and_no_flight():
    found = ways("Kyoto", "Osaka")
    assert found[0].fare.amount < 1000
    assert "flight" not in [journey.mode for journey in found]
    with pytest.raises(TripError, match="same_airport"):
        estimate_flight(find_city("Kyoto"), find_city("Osaka"))


def test_lines_join_with_a_change():
    journey = ways("Tokyo", "Nara")[0]
    assert (journey.changes, "Kyoto" in journey.how.en) == (1, True)
    assert journey.fare.amount == ways("Tokyo", "Kyoto")[0].fare.amount + ways("Kyoto", "Nara")[0].fare.amount


def test_long_train_stays_for_those_who_will_not_fly():
    assert [journey.mode for journey in ways("Paris", "Rome")] == ["flight", "train"]


def test_flight_is_a_labelled_estimate_with_a_search_link():
    out, home = ways("London", "New York")[0], ways("New York", "London")[0]
    assert (out.source, out.changes, out.international, out.fare.currency) == ("estimate", 0, True, "GBP")
    assert out.start.code in out.link
    assert 400 < home.minutes < out.minutes < 510


def test_connection_is_allowed_for_where_no_plane_flies_so_far():
    assert ways("London", "Sydney")[0].changes == 1


def test_town_without_an_airport_uses_the_nearest_with_passengers():
    assert airport_codes(find_city("Palo Alto")) == ["SJC", "SFO"]


def test_every_near_pair_of_guide_cities_is_joined():
    for start, end in combinations([cover.city for cover in covers().values()], 2):
        if start.km_to(end) < 600:
            best = estimate_journeys(start, end)[0]
            assert best.start.km_to(start) < 200 and best.end.km_to(end) < 200, (start.label, end.label)


@pytest.mark.parametrize(
    ("name", "city", "code"),
    [("Haneda", "Tokyo", "HND"), ("成田機場", "Tokyo", "NRT"), ("ory", "Paris", "ORY"), (None, "Nagoya", "NGO")],
)
def test_airport_is_found_by_any_name(name, city, code):
    assert find_terminal(name, find_city(city)).code == code


def test_a_shared_airport_is_named_for_its_own_town_and_not_the_larger_one():
    assert find_terminal("TLV", find_city("Tel Aviv")).name.en == "Tel Aviv Airport"


def test_station_is_found_and_another_citys_airport_is_not():
    assert "Termini" in find_terminal("Termini station", find_city("Rome")).name.en
    assert find_terminal("Haneda", find_city("Rome")) is None


def test_listed_airports_exist_near_their_cities():
    listed = table("airports")
    assert all(airfield(code) for kind in ("hubs", "international", "regional") for code in listed[kind].split())
    far = [(m.city.label, c) for m in towns().matches for c in m.airports if airfield(c).point.km_to(m.city) > 260]
    assert far == []


def test_every_stop_is_read_lies_in_its_city_and_is_reached_at_a_possible_speed():
    assert all(lines._STOP.fullmatch(stop) for line in (*table("lines"), *table("nights")) for stop in line["stops"])
    for city in lines.served_cities():
        for service in (*lines.services_from(city), *lines.night_services_from(city)):
            start, end = lines.stop(city, service.from_station, service.mode), service.end
            assert start.km_to(city) < 30, start.name.en
            assert 0 < city.km_to(end) / service.minutes * 60 < 320, (city.label, end.label)


def test_times_agree_with_the_timetables(shared):
    with (shared / "data/rail/taiwan_hsr_pairs.csv").open(encoding="utf-8") as file:
        real = {(row["from"], row["to"]): float(row["median_minutes"]) for row in csv.DictReader(file)}
    with (shared / "data/reference_only/tokaido_shinkansen_pairs.csv").open(encoding="utf-8") as file:
        real |= {
            (r["from"], r["to"]): float(r["median_minutes"]) for r in csv.DictReader(file) if r["service"] == "のぞみ"
        }
    cities = {"Zuoying": "Kaohsiung", "新大阪": "Osaka"}
    pairs = [("Taipei", to) for to in ("Taichung", "Chiayi", "Tainan", "Zuoying")] + [("Taichung", "Tainan")]
    pairs += [("東京", "名古屋"), ("東京", "京都"), ("東京", "新大阪"), ("名古屋", "京都"), ("名古屋", "新大阪")]
    for start, end in pairs:
        assert ways(start, cities.get(end, end))[0].minutes == pytest.approx(real[start, end], abs=5)


def test_chinese_rail_times_are_typical_and_never_beat_every_real_train(shared):
    real = defaultdict(list)
    with gzip.open(shared / "data/chinatravel/trains.csv.gz", "rt", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["train"][0] in "GDC" and row["arrive"] > row["depart"]:
                real[tuple(sorted((row["from_city"], row["to_city"])))].append(60 * float(row["hours"]))
    ours = {pair: next(way.minutes for way in ways(*pair) if way.mode == "train") for pair in real}
    assert {pair: ours[pair] for pair in real if ours[pair] < min(real[pair])} == {}
    assert {pair: ours[pair] for pair in real if abs(ours[pair] / median(real[pair]) - 1) > 0.15} == {}


@pytest.mark.parametrize(("start", "end"), [("Amsterdam", "London"), ("Athens", "Santorini"), ("London", "Dublin")])
def test_a_well_known_ferry_is_there_for_those_who_ask(start, end):
    assert "ferry" in [journey.mode for journey in ways(start, end)]


def test_every_sleeper_leaves_late_and_is_under_way_in_the_small_hours():
    for match in towns().matches:
        for service in lines.night_services_from(match.city):
            leaves = 60 * service.leaves.hour + service.leaves.minute
            assert leaves >= 15 * 60 and leaves + service.minutes > 29 * 60, (service.start.label, service.end.label)


@pytest.mark.parametrize(("city", "code"), [("San Juan, Puerto Rico", "SJU"), ("Charlotte Amalie", "STT")])
def test_a_territory_has_its_own_airport(city, code):
    assert ways("Chicago", city)[0].end.code == code
