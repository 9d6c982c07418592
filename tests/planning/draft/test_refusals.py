"""What contradicts itself is refused by its entry and field."""

import pytest

from tools.domain.base import TripError
from tools.files.request import read_request
from tools.language.words import explain


@pytest.mark.parametrize(
    ("wishes", "said"),
    [
        ({"outline": [{"day": 1}, {"day": 9}]}, "outline #2 > day: “9” is not a day of this trip"),
        ({"outline": [{"day": 1}, {"day": "monday"}]}, "outline #2 > day repeats #1"),
        ({"outline": [{"day": "soon"}]}, "outline #1 > day: “soon” is not a day"),
        ({"outline": [{"day": 1, "items": [{}, {"who": ["Zed"]}]}]}, "outline #1 > items #2 > who: “Zed”"),
        ({"legs": [{"arrival_city": "Florence", "day": 9}]}, "legs #1 > day: “9”"),
        ({"legs": [{"departure_city": "Rome", "arrival_city": "Roma"}]}, "legs #1 > arrival_city"),
        ({"limits": [{"of": {"days": ["later"]}, "at_most": 1}]}, "limits #1 > of > days: “later”"),
        ({"limits": [{"of": {"days": [9]}, "at_most": 1}]}, "limits #1 > of > days: “9”"),
        ({"party": [{"name": "Ben"}, {"name": "Ana"}, {"name": "ana"}]}, "party #3 > name repeats #2"),
        ({"party": [{"name": "Ben"}, {"name": "Ana"}], "travellers": 1}, "travellers is 1, but party lists 2"),
        (
            {"arrival": {"time": "09:00"}, "legs": [{"arrival_city": "Rome", "day": 1, "arrive": "11:00"}]},
            "legs #1 > arrive and arrival > time give different times",
        ),
        ({"orders": [{"first": "Pantheon", "then": "pantheon"}]}, "orders #1 > then repeats first"),
    ],
)
def test_a_contradiction_names_its_entry_and_field(plan, wishes, said):
    with pytest.raises(TripError) as refusal:
        plan("Rome", **wishes)
    assert said in explain(refusal.value, "en")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("limits: [{at_most: 3}, {at_least: 4, at_most: 2}]", ["limits #2", "at_least"]),
        ("legs: [{arrival_city: Pisa, depart: '09:00', after: '10:00'}]", ["legs #1", "depart"]),
        ("places: [{name: Somewhere, lat: 41.9}]", ["places #1", "lon"]),
        ("outline: [{day: 1, items: [{place: Pantheon, role: picnic}]}]", ["outline #1", "items #1", "role"]),
    ],
)
def test_a_malformed_entry_of_a_request_file_is_named(line, words):
    with pytest.raises(TripError) as refusal:
        read_request(f"locations: [Rome]\n{line}\n".encode(), "trip.yaml")
    message = explain(refusal.value, "en")
    assert all(word in message for word in words), message
