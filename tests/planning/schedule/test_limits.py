"""Limits, timings and orders are kept, or declared."""

from datetime import time

import pytest

from tests.planning.reading import activities, asked


@pytest.mark.parametrize("city", ["Paris", "Kyoto", "Rome"])
def test_five_km_a_day_still_holds_two_sights_a_day(plan, city):
    trip = plan(city, limits=[{"measure": "walk_km", "per": "day", "at_most": 5}])
    assert max(day.walking_km for day in trip.itinerary) <= 5
    assert min(len(activities(trip, day, kind="visit")) for day in (1, 2, 3)) >= 2


def test_a_limit_that_leaves_no_sight_says_so(plan):
    trip = plan("Rome", days=2, limits=[{"of": {"kind": "sight"}, "measure": "minutes", "at_most": 1}])
    assert not activities(trip, kind="visit")
    assert "has no sights" in " ".join(trip.unmet)


def test_a_food_budget_is_kept_every_day(plan):
    trip = plan("Paris", days=2, food_budget="19 EUR")
    spent = [sum(meal.cost.amount for meal in activities(trip, day, kind="meal")) for day in (1, 2)]
    assert max(spent) <= 19 or trip.waived == ("food_budget",)


def test_with_no_taxi_and_no_transit_they_walk(plan):
    trip = plan("Paris", days=2, avoid_modes=["taxi", "transit"])
    assert {one.travel_mode for one in activities(trip)} - {None} == {"walk"}


def test_a_thing_is_met_elsewhere_than_at_a_place_ruled_out(plan):
    trip = plan("Bangkok", skip=["Damnoen Saduak"], must_see=["floating market"])
    assert not [one for one in activities(trip) if "Damnoen" in one.name]
    assert asked(trip, "floating market") or trip.waived == ("place:floating market",)


def test_a_lesser_sight_is_found_in_a_town_that_is_a_day_trip(plan):
    trip = plan("Shanghai", "Suzhou", must_see=["Panmen Gate"])
    assert len(trip.route) == 1
    assert asked(trip, "Panmen Gate")


def test_one_persons_diet_holds_at_every_shared_meal(plan):
    trip = plan("London", days=2, party=[{"name": "Ana", "diets": ["vegan"]}, {"name": "Ben"}])
    named = [meal for meal in activities(trip, kind="meal") if meal.source != "estimate"]
    assert named
    assert all("vegan" in meal.diets for meal in named)


def test_only_these_adds_meals_but_no_sight(plan):
    trip = plan("Rome", days=2, fill=False, must_see=["Pantheon", "Colosseum"])
    assert sorted(one.name for one in activities(trip, kind="visit")) == ["Colosseum", "Pantheon"]
    assert len(activities(trip, kind="meal")) == 4


def test_what_is_wanted_if_there_is_room_is_fitted_in_or_kept_as_a_spare(plan):
    trip = plan("Paris", days=1, start_date="2027-05-11", maybe=["Sainte-Chapelle", "Louvre"])
    assert asked(trip, "Sainte-Chapelle")
    assert (trip.spares, trip.unmet) == (("Louvre",), ())


def test_places_are_seen_at_the_hours_asked(plan):
    timings = [{"place": "Arc de Triomphe", "part": "sunset"}, {"place": "Louvre", "after": "13:00"}]
    trip = plan("Paris", days=1, timings=timings)
    [arch], [louvre] = asked(trip, "Arc de Triomphe"), asked(trip, "Louvre")
    assert arch.start.time() < time(21, 20) and arch.end.time() > time(21)
    assert louvre.start.time() >= time(13)


def test_one_place_comes_straight_after_another(plan):
    trip = plan("Rome", days=2, orders=[{"first": "Colosseum", "then": "Pantheon", "straight": True}])
    sights = [one.name for one in activities(trip, kind="visit")]
    assert sights.index("Pantheon") == sights.index("Colosseum") + 1


def test_a_stop_asked_for_on_a_free_day_is_declared(plan):
    trip = plan("Rome", days=1, free_days=[1], outline=[{"day": 1, "items": [{"place": "Pantheon", "at": "10:00"}]}])
    assert "wanted free (all day)" in trip.unmet[0]


def test_limits_that_cannot_both_hold_are_declared_with_their_figures(plan):
    trip = plan("Rome", days=1, must_see=["Pantheon", "Colosseum"], limits=[{"at_most": 1}])
    [problem] = trip.problems
    assert (problem.figures["found"], problem.figures["bound"]) == ("2", "1")
