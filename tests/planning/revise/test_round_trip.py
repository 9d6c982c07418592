"""Itinerary to outline to itinerary changes nothing."""

import asyncio

import pytest

from tests.planning.revise.reading import beds, timetable
from tools.trip import plan_trip, translate_trip, wishes_of

APART = [
    {"place": "Vatican Museums", "who": ["Ana"]},
    {"place": "Colosseum", "who": ["Bo"]},
    {"role": "lunch"},
    {"label": "Concert", "role": "event", "at": "18:00", "minutes": 90, "firm": True, "reference": "X1"},
]
OWN_WORDS = [
    {"role": "breakfast"},
    {"label": "gelato", "role": "snack", "at": "16:00"},
    {"place": "Trastevere"},
    {"place": "Da Nonna Pia", "role": "dinner"},
]
SLEEPER = {"departure_city": "Beijing", "arrival_city": "Xi'an", "mode": "train", "overnight": True}
TRIPS = {
    "a split and an event": (
        ["Rome"],
        {
            "days": 2,
            "party": [{"name": "Ana"}, {"name": "Bo", "diets": ["vegan"]}],
            "outline": [{"day": 1, "items": OWN_WORDS}, {"day": 2, "items": APART}],
        },
    ),
    "naps": (
        ["Osaka"],
        {"days": 3, "busy": [{"day": "every", "start": "13:00", "end": "15:00"}], "must_see": ["Universal Studios"]},
    ),
    "a night train": (["Beijing", "Xi'an"], {"days": 4, "origin": "Shanghai", "legs": [SLEEPER]}),
    "several beds": (
        ["Paris"],
        {
            "days": 4,
            "outline": [{"day": 3, "sleep": "Montmartre"}],
            "arrival": {"place": "CDG", "time": "11:00"},
            "departure": {"time": "19:00"},
            "free_days": ["2"],
        },
    ),
    "a return": (["Tokyo", "Kyoto", "Tokyo"], {"days": 5, "origin": "London", "travellers": 2}),
    "nights": ([], {"nights": [{"city": "Rome", "nights": 1}, {"city": "Amalfi", "nights": 1}]}),
}


@pytest.fixture(params=TRIPS)
def trip(request, planned):
    destinations, wishes = TRIPS[request.param]
    return planned(*destinations, **wishes)


def whole(plan):
    return timetable(plan), beds(plan), plan.total


def test_an_empty_revision_changes_nothing(trip, revised):
    assert whole(revised(trip)) == whole(trip)


def test_a_plan_made_from_a_plans_wishes_is_the_same(trip):
    again = asyncio.run(plan_trip(wishes_of(trip)))
    assert whole(again) == whole(trip)
    assert set(again.unmet) <= set(trip.unmet)


def test_a_translation_keeps_every_time(trip):
    translated = asyncio.run(translate_trip(trip, "zh-Hant"))
    assert [row[1:] for row in timetable(translated)] == [row[1:] for row in timetable(trip)]
    assert (translated.language, translated.revision) == ("zh-Hant", trip.revision)
