"""A guide's tours, in a town small enough to know by heart."""

import asyncio
import json

import pytest

from tests.planning.reading import activities, asked
from tools.domain.request import Revision
from tools.trip import revise_trip

TOWN = "Tourville"
FAMILY = [{"name": "A", "age": 40}, {"name": "B", "age": 6}]


def place(name, north, east, **facts):
    return {"id": name, "name": {"en": name.title()}, "lat": 47 + north / 1000, "lon": 2 + east / 1000, **facts}


def sight(name, rank, north, east, tag, **facts):
    usual = {"rank": rank, "tags": [tag], "minutes": 90, "hours": "09:00-18:30", "price": 0}
    return place(name, north, east, **usual | facts)


def tour(name, *stops, **facts):
    return {"name": {"en": name}, "stops": stops, **facts}


GUIDE = {
    "city": {"name": {"en": TOWN}, "country": "FR", "lat": 47, "lon": 2, "timezone": "Europe/Paris", "currency": "EUR"},
    "ideal_days": 2,
    "sights": [
        sight("castle", 1, 6, 0, "castle"),
        sight("gallery", 2, -20, 20, "museum", hours="Tu-Su 09:00-18:30"),
        sight("tower", 3, 2, 0, "view"),
        sight("lanes", 4, 4, 0, "neighbourhood"),
        sight("garden", 5, -22, 22, "garden"),
        sight("quay", 6, -24, 24, "landmark"),
        sight("farm", 20, 20, -20, "animals"),
        sight("puppets", 21, 22, -22, "family"),
        sight("bazaar", 18, 20, 20, "shopping"),
        sight("arcade", 19, 22, 22, "shopping"),
        sight("cellars", 22, 1, 1, "nightlife", best="evening", hours="19:00-02:00"),
    ],
    "eateries": [
        place("grill", 5, 1, rank=9, price=20, hours="11:30-22:00"),
        place("bistro", 5, 0, rank=1, price=20, hours="11:30-14:30", diets=["vegetarian"], dishes=["steak"]),
    ],
    "hotels": [place("inn", 0, 0, price=100)],
    "tours": [
        tour("The old town", "lanes", "castle", "grill", "tower"),
        tour("The river bank", "gallery", "garden", "quay"),
        tour("Spending", "bazaar", "arcade"),
        tour("For the young", "farm", "puppets", suits=["children"]),
        tour("A night out", "cellars", length="evening"),
    ],
}


@pytest.fixture(autouse=True)
def town(tmp_path, monkeypatch):
    (tmp_path / "tourville.json").write_text(json.dumps(GUIDE))
    monkeypatch.setenv("TRIP_GUIDES", str(tmp_path))


def visits(trip, day=None):
    return [one.name.lower() for one in activities(trip, day, kind="visit")]


def test_a_day_keeps_its_tours_order_meal_and_name(plan):
    trip = plan(TOWN, days=2)
    assert visits(trip, 1)[:3] == ["lanes", "castle", "tower"]
    assert activities(trip, 1, step="lunch")[0].name == "Grill"
    assert trip.itinerary[0].title == "The old town"


def test_a_tour_takes_a_date_on_which_its_sights_are_open(plan):
    from_monday, from_sunday = (plan(TOWN, days=2, start_date=start) for start in ("2027-05-10", "2027-05-09"))
    assert "gallery" in visits(from_monday, 2)
    assert "gallery" in visits(from_sunday, 1)


def test_the_party_and_its_interests_choose_among_the_other_tours(plan):
    assert {"farm", "puppets"} <= set(visits(plan(TOWN, party=FAMILY)))
    shoppers = plan(TOWN, interests=["shopping", "nightlife"])
    assert any("bazaar arcade" in " ".join(visits(shoppers, day)) for day in (1, 2, 3))
    assert "cellars" in visits(shoppers)


def test_a_tour_gives_way_to_wishes_without_a_word(plan):
    booking = {"place": "Tower", "day": "1", "time": "09:30"}
    trip = plan(TOWN, days=2, skip=["Lanes"], diets=["vegetarian"], bookings=[booking])
    assert f"{asked(trip, 'Tower', 1)[0].start:%H:%M}" == "09:30"
    assert "lanes" not in visits(trip)
    assert activities(trip, 1, step="lunch")[0].name == "Bistro"
    assert not activities(trip, 1, step="lunch")[0].dishes
    assert trip.itinerary[0].title != "The old town"
    assert not trip.unmet
    assert not trip.problems


def test_a_change_to_one_day_leaves_the_other_tour_as_it_was(plan):
    before = plan(TOWN, days=2)
    after = asyncio.run(revise_trip(before, Revision.model_validate({"wishes": {"skip": ["Quay"]}})))
    assert after.itinerary[0] == before.itinerary[0]
    assert "quay" not in visits(after)


def test_a_day_trip_follows_the_best_tour_of_the_guide_that_it_borrows(plan):
    trip = plan("Kyoto", days=4, must_see=["Nara"])
    assert {"tōdai-ji", "nara park"} <= set(visits(trip))
