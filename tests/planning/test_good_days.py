"""Days that someone who knows the place would follow as they are."""

import asyncio
from collections import Counter
from datetime import date, time, timedelta

import pytest

from tools.domain.geo import Point
from tools.domain.money import Money
from tools.ideas import suggest_destinations

FAMILY = {
    "travellers": 4,
    "children": 2,
    "party": [{"name": "toddler", "age": 2}, {"name": "child", "age": 8}],
}


def stops(plan, kind=None):
    return [one for day in plan.itinerary for one in day.activities if kind in (None, one.kind)]


def seen(plan, name):
    return [one for one in stops(plan, "visit") if name in one.name_en]


def met(plan, wish):
    return [one for one in stops(plan) if wish in one.wishes]


def test_sichuan_for_eaters_has_the_pandas_and_hotpot_in_chongqing(plan):
    trip = plan("Chengdu", "Chongqing", origin="Shanghai", start_date="2027-05-01", days=5, interests=["food"])
    assert seen(trip, "Panda")
    meals = [one for one in stops(trip, "meal") if "Chongqing" in (one.city or "")]
    assert any("hotpot" in dish.lower() for meal in meals for dish in meal.dishes)


def test_a_night_in_hiroshima_has_the_peace_memorial(plan):
    trip = plan("Japan", origin="London", start_date="2027-10-09", days=14)
    assert bool(seen(trip, "Peace Memorial")) == ("Hiroshima" in [city.name.en for city in trip.route])


@pytest.mark.parametrize(("where", "days"), [(("Tokyo", "Kyoto", "Osaka"), 8), (("Kansai",), 6)])
def test_a_first_trip_to_japan_has_its_icons_and_no_dish_twice_in_a_day(plan, where, days):
    trip = plan(*where, days=days)
    assert seen(trip, "Bamboo")
    assert seen(trip, "dai-ji") or "Tokyo" in where
    for day in trip.itinerary:
        assert (
            max(
                Counter(one.dishes[0] for one in day.activities if one.dishes and one.role != "visit").values(),
                default=1,
            )
            == 1
        )


def test_a_daily_nap_is_at_the_hotel_but_for_the_day_in_a_theme_park(plan):
    trip = plan(
        "Osaka", days=4, must_see=["Universal Studios"], busy=[{"day": "every", "start": "13:00", "end": "15:00"}]
    )
    assert seen(trip, "Universal")
    assert not trip.unmet
    assert "Rest at the hotel" in [one.name for one in stops(trip, "free") if one.role == "rest"]


def test_no_nights_in_a_city_makes_it_a_day_trip(plan):
    trip = plan("Osaka", "Kyoto", days=6, nights=[{"city": "Osaka", "nights": 5}, {"city": "Kyoto", "nights": 0}])
    assert [bed.city for bed in trip.lodgings] == ["Osaka"]
    assert any(one.km_to(Point(lat=35.01, lon=135.77)) < 10 for one in stops(trip, "visit"))


def test_a_thing_to_do_is_met_by_a_place_where_it_is_done(plan):
    assert [one.kind for one in met(plan("Kyoto", must_see=["和服"]), "和服")] == ["visit"]
    assert met(plan("Tokyo", days=5, must_see=["富士山"]), "富士山")[0].km_to(Point(lat=35.36, lon=138.73)) < 40
    assert met(plan("Beijing", must_see=["升旗"]), "升旗")[0].start.time() < time(7, 30)


@pytest.mark.parametrize(("city", "thing"), [("Chengdu", "川剧变脸"), ("Nanjing", "鸭血粉丝汤"), ("Beijing", "涮羊肉")])
def test_what_a_guide_serves_is_found(plan, city, thing):
    assert met(plan(city, must_see=[thing]), thing)


def test_nobody_crosses_town_and_comes_back_between_the_forbidden_city_and_jingshan(plan):
    for day in plan("Beijing", start_date="2027-05-11", days=4).itinerary:
        names = [one.name_en for one in day.activities if one.kind == "visit"]
        if {"Forbidden City", "Jingshan Park"} <= set(names):
            assert names.index("Jingshan Park") == names.index("Forbidden City") + 1


@pytest.mark.parametrize(("city", "view"), [("Florence", "Piazzale Michelangelo"), ("Tokyo", "Shibuya Sky")])
def test_a_view_that_is_best_at_sunset_is_seen_late_in_the_day(plan, city, view):
    assert seen(plan(city, must_see=[view]), view)[0].start.time() >= time(16)


def test_a_honeymoon_with_money_to_spend_dines_well(plan):
    trip = plan("Italy", days=8, travellers=2, budget=Money.of(12000, "USD"), occasion="honeymoon")
    dinners = [one for one in stops(trip) if one.role == "dinner"]
    assert sum("fine" in one.traits for one in dinners) >= 2
    assert not [one.name for one in dinners if "street" in one.traits]


def test_a_relaxed_day_is_still_a_day_out(plan):
    for day in plan("Rome", days=4, pace="relaxed").itinerary:
        visits = [one.end - one.start for one in day.activities if one.kind == "visit"]
        assert sum(visits, timedelta()) >= timedelta(hours=2)


def test_a_wheelchair_keeps_to_short_days_and_step_free_places(plan):
    trip = plan("Rome", party=[{"name": "Dad", "mobility": "wheelchair"}], travellers=2)
    assert max(day.walking_km for day in trip.itinerary) <= 7
    assert "no" not in [one.step_free for one in stops(trip, "visit")]


def test_a_family_pays_for_the_beds_it_needs_and_children_by_age(plan):
    trip = plan("Tokyo", start_date="2027-05-12", must_see=["Ghibli Museum"], **FAMILY)
    (bed,) = trip.lodgings
    assert (bed.rooms - 1) * (bed.sleeps or 2) < 4
    assert seen(trip, "Ghibli")[0].cost == Money.of(2 * 1000 + 400, "JPY")


def test_blossom_week_costs_more_than_late_may(plan):
    blossom, may = (plan("Tokyo", start_date=day).lodgings[0] for day in ("2027-03-29", "2027-05-24"))
    assert blossom.rate.amount > may.rate.amount


def test_tickets_are_not_due_before_they_are_on_sale(plan):
    trip = plan("Tokyo", start_date="2027-04-01", must_see=["Ghibli Museum"])
    (ghibli,) = [one for one in trip.book_ahead if "Ghibli" in one.name]
    assert ghibli.on_sale.date() == date(2027, 3, 10) <= ghibli.book_by


def test_economising_takes_a_cheaper_hotel(plan):
    usual = plan("Tokyo", days=4, travellers=2)
    thrifty = plan(
        "Tokyo", days=4, travellers=2, budget=usual.total.model_copy(update={"amount": usual.total.amount * 8 // 10})
    )
    assert thrifty.lodgings[0].rate.amount < usual.lodgings[0].rate.amount


def test_the_last_tickets_to_be_given_up_are_the_best_known(plan):
    bare = plan("Rome", budget=Money.of(1, "EUR"), start_date="2027-05-11")
    trip = plan("Rome", budget=Money.of(bare.total.amount + 45, "EUR"), start_date="2027-05-11")
    assert seen(trip, "Colosseum")


def test_a_warm_week_that_the_budget_cannot_reach_is_said_to_be_so():
    ideas = asyncio.run(suggest_destinations(2, "warm", departure_city="Chicago", days=7, budget=Money.of(1500, "USD")))
    assert ideas.options
    assert "none of these fits" in ideas.notes[0].en


def test_tourist_tax_is_on_the_bill(plan):
    assert any("Tourist tax" in line.name for line in plan("Rome").costs)


def test_a_weekly_closure_gives_way_to_a_holiday(plan):
    trip = plan("Beijing", start_date="2027-10-04", days=1, must_see=["Forbidden City"])
    assert seen(trip, "Forbidden City")


def test_the_hours_of_a_conference_are_shown_as_the_conference(plan):
    busy = [{"day": day, "start": "09:00", "end": "17:00", "label": "Conference"} for day in "12"]
    for day in plan("Singapore", busy=busy).itinerary[:2]:
        during = [one for one in day.activities if one.end.time() > time(9) and one.start.time() < time(17)]
        assert [(one.name, one.start.hour, one.end.hour) for one in during] == [("Conference", 9, 17)]


def test_an_island_just_off_the_shore_is_reached_by_its_ferry(plan):
    trip = plan("Xiamen", hotels=["厦门鹭江宾馆"], bookings=[{"place": "Gulangyu", "day": "2", "time": "09:00"}])
    first = next(one for one in trip.itinerary[1].activities if one.kind == "visit")
    assert "Ferry" in first.travel_by
    assert {one.start.date() for one in stops(trip, "visit") if one.area == "Gulangyu"} == {first.start.date()}
