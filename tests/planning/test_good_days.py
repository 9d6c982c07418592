"""Days that someone who knows the place would follow as they are."""

import asyncio
from datetime import date, time, timedelta

import pytest

from evals.days import findings
from tools.atlas.prices import typical_costs
from tools.domain.geo import Point
from tools.domain.money import Money
from tools.domain.request import Wishes
from tools.ideas import suggest_destinations
from tools.trip import plan_trip

GOLDEN_ROUTE = ("Tokyo", "Kyoto", "Osaka")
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
    assert "Hiroshima" in [bed.city for bed in trip.lodgings]
    assert seen(trip, "Peace Memorial Museum")


@pytest.mark.parametrize(("where", "days"), [(GOLDEN_ROUTE, 7), (GOLDEN_ROUTE, 8), (("Kansai",), 6)])
def test_a_first_trip_to_japan_has_its_icons_and_no_dish_twice_in_a_day(plan, where, days):
    trip = plan(*where, days=days)
    assert seen(trip, "Bamboo")
    assert seen(trip, "dai-ji") or "Tokyo" in where
    for day in trip.itinerary:
        dishes = [dish for one in day.activities if one.kind == "meal" and one.place_id for dish in one.dishes]
        assert len(dishes) == len(set(dishes))


def test_a_daily_nap_is_at_the_hotel_but_for_the_day_in_a_theme_park(plan):
    trip = plan(
        "Osaka", days=4, must_see=["Universal Studios"], busy=[{"day": "every", "start": "13:00", "end": "15:00"}]
    )
    assert seen(trip, "Universal")
    assert not trip.unmet
    for day in trip.itinerary[1:-1]:
        (nap,) = [one for one in day.activities if one.role == "rest"]
        assert nap.start.time() <= time(13, 30) < time(15) <= nap.end.time()
        assert (nap.name == "Rest at the hotel") == (day.date != seen(trip, "Universal")[0].start.date())


def test_no_nights_in_a_city_makes_it_a_day_trip(plan):
    trip = plan("Osaka", "Kyoto", days=6, nights=[{"city": "Osaka", "nights": 5}, {"city": "Kyoto", "nights": 0}])
    assert [bed.city for bed in trip.lodgings] == ["Osaka"]
    assert any(one.km_to(Point(lat=35.01, lon=135.77)) < 10 for one in stops(trip, "visit"))


def test_a_thing_to_do_is_met_by_a_place_where_it_is_done(plan):
    (kimono,) = met(plan("Kansai", days=5, bookings=[{"place": "和服", "day": "4"}]), "和服")
    assert (kimono.kind, kimono.start.day, "kimono" in kimono.name_en.lower()) == ("visit", 13, True)
    assert met(plan("Tokyo", days=5, must_see=["富士山"]), "富士山")[0].km_to(Point(lat=35.36, lon=138.73)) < 40
    assert met(plan("Beijing", must_see=["升旗"]), "升旗")[0].start.time() < time(7, 30)


@pytest.mark.parametrize(("city", "thing"), [("Chengdu", "川剧变脸"), ("Nanjing", "鸭血粉丝汤"), ("Beijing", "涮羊肉")])
def test_what_a_guide_serves_is_found(plan, city, thing):
    assert met(plan(city, must_see=[thing]), thing)


@pytest.mark.parametrize(
    ("city", "first", "then"),
    [
        ("Beijing", "Forbidden City", "Jingshan"),
        ("Rome", "Colosseum", "Roman Forum"),
        ("Amsterdam", "Rijksmuseum", "Van Gogh"),
    ],
)
def test_sights_that_belong_together_are_seen_one_after_the_other(plan, city, first, then):
    trip = plan(city, start_date="2027-05-11", days=4)
    (one,), (other,), visits = seen(trip, first), seen(trip, then), stops(trip, "visit")
    assert one.start.date() == other.start.date()
    assert visits.index(other) == visits.index(one) + 1


@pytest.mark.parametrize(("city", "view"), [("Florence", "Piazzale Michelangelo"), ("Tokyo", "Shibuya Sky")])
def test_a_view_that_is_best_at_sunset_is_seen_late_in_the_day(plan, city, view):
    assert seen(plan(city, must_see=[view]), view)[0].start.time() >= time(16)
    unasked = [one for one in stops(plan(city, days=4), "visit") if "at sunset" in one.traits]
    assert min(one.start.time() for one in unasked) >= time(15)


def test_a_honeymoon_with_money_to_spend_dines_well(plan):
    trip = plan("Italy", days=8, travellers=2, budget=Money.of(12000, "USD"), occasion="honeymoon")
    dinners = [one for one in stops(trip) if one.role == "dinner"]
    assert sum("fine" in one.traits for one in dinners) >= 2
    assert not [one.name for one in dinners if {"street", "cafe", "sandwich"} & set(one.traits)]


def test_a_relaxed_day_is_still_a_day_out(plan):
    for day in plan("Rome", days=4, pace="relaxed").itinerary:
        visits = [one.end - one.start for one in day.activities if one.kind == "visit"]
        assert sum(visits, timedelta()) >= timedelta(hours=2, minutes=30)


def test_a_wheelchair_keeps_to_short_days_and_step_free_places(plan):
    trip = plan("Rome", party=[{"name": "Dad", "mobility": "wheelchair"}], travellers=2)
    assert max(day.walking_km for day in trip.itinerary) <= 7
    assert "no" not in [one.step_free for one in stops(trip, "visit")]
    assert not seen(trip, "Palatine")


def test_a_family_pays_for_the_beds_it_needs_and_children_by_age(plan):
    trip = plan("Tokyo", start_date="2027-05-12", must_see=["Ghibli Museum"], **FAMILY)
    (bed,) = trip.lodgings
    assert (bed.rooms - 1) * (bed.sleeps or 2) < 4
    assert seen(trip, "Ghibli")[0].cost == Money.of(2 * 1000 + 400, "JPY")


def test_blossom_week_costs_more_than_late_may(plan):
    blossom, may = (plan("Tokyo", start_date=day, fill=False).lodgings[0] for day in ("2027-03-29", "2027-05-24"))
    assert blossom.rate.amount > may.rate.amount


def test_tickets_are_not_due_before_they_are_on_sale(plan):
    trip = plan("Tokyo", start_date="2027-04-01", fill=False, must_see=["Ghibli Museum"])
    (ghibli,) = [one for one in trip.book_ahead if "Ghibli" in one.name]
    assert ghibli.on_sale.date() == date(2027, 3, 10) <= ghibli.book_by


def test_economising_takes_a_cheaper_hotel(plan):
    usual = plan("Tokyo", days=4, travellers=2)
    thrifty = plan(
        "Tokyo", days=4, travellers=2, budget=usual.total.model_copy(update={"amount": usual.total.amount * 8 // 10})
    )
    typical = typical_costs(usual.route[0]).room["mid"].amount
    assert thrifty.lodgings[0].rate.amount < usual.lodgings[0].rate.amount <= typical * 3 / 2


def test_the_last_tickets_to_be_given_up_are_the_best_known(plan):
    bare = plan("Rome", budget=Money.of(1, "EUR"), start_date="2027-05-11")
    trip = plan("Rome", budget=Money.of(bare.total.amount + 45, "EUR"), start_date="2027-05-11")
    assert seen(trip, "Colosseum")


def test_a_warm_week_that_the_budget_cannot_reach_is_said_to_be_so():
    ideas = asyncio.run(suggest_destinations(2, "warm", departure_city="Chicago", days=7, budget=Money.of(1000, "USD")))
    assert ideas.options
    assert "none of these fits" in ideas.notes[0].en


def test_ideas_keep_to_a_budget_that_the_journey_from_home_counts_against():
    ideas = asyncio.run(suggest_destinations(2, "warm", departure_city="Taipei", days=7, budget=Money.of(900, "USD")))
    assert not ideas.notes
    assert {idea.country.en for idea in ideas.options} <= {"Thailand", "Vietnam", "China", "Taiwan", "Malaysia"}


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


def party(*ages):
    return [{"name": f"P{number}", "age": age} for number, age in enumerate(ages)]


def test_a_toddler_naps_unasked_and_is_home_early(plan):
    trip = plan("Singapore", party=party(35, 34, 2))
    assert "A nap at the hotel" in [one.name for one in trip.itinerary[1].activities]
    assert all(any(one.role == "rest" for one in day.activities) for day in trip.itinerary)
    assert max(one.end.time() for one in stops(trip)) <= time(21, 15)


def test_a_young_child_gets_sights_of_their_own_and_no_bar_tasting_or_fiery_meal(plan):
    for city in ("Chongqing", "Amsterdam"):
        trip = plan(city, days=4, party=party(36, 35, 5))
        assert sum("family" in one.tags for one in stops(trip, "visit")) >= 2
        assert not [one.name for one in stops(trip) if {"bar", "fiery", "for adults"} & set(one.traits)]


def test_seniors_have_shorter_days(plan):
    young, old = (plan("Kyoto", party=party(age, age)) for age in (30, 74))
    assert max(day.walking_km for day in old.itinerary) < max(day.walking_km for day in young.itinerary)
    assert len(stops(old, "visit")) < len(stops(young, "visit"))


def test_fit_adults_are_not_sent_to_rest_for_the_afternoon(plan):
    rests = [one.end - one.start for one in stops(plan("Porto", start_date="2027-05-11"), "free")]
    assert max(rests, default=timedelta()) <= timedelta(hours=3)


def test_a_last_night_out_of_town_has_its_two_days_there(plan):
    trip = plan("Tokyo", days=4, outline=[{"day": "3", "sleep": "Hakone"}])
    for day in trip.itinerary[2:]:
        assert {one.area for one in day.activities if one.kind == "visit"} == {"Hakone"}


def test_a_country_is_begun_where_flights_land(plan):
    assert plan("Thailand", days=10, fill=False, interests=["temple", "nature"]).route[0].name.en == "Bangkok"


def test_a_journey_between_cities_neither_ends_after_midnight_nor_begins_before_dawn(plan):
    trip = plan("Beijing", "Xi'an", origin="Shanghai", start_date="2027-05-11", days=7, fill=False, party=party(70, 68))
    assert all(time(6, 30) <= one.start.time() <= time(22, 30) for one in stops(trip, "lodging"))


def test_the_morning_after_a_night_flight_has_no_blank_hours(plan):
    trip = plan("Amsterdam", origin="Sydney", start_date="2027-08-09", days=5)
    assert [fault for measure, fault in findings(trip) if measure == "holes" and fault] == []


def test_school_children_get_a_day_in_the_theme_park(plan):
    trip = plan("Hong Kong", start_date="2027-05-11", days=4, party=party(38, 37, 5, 7))
    assert sum(one.tags[:1] == ("theme-park",) for one in stops(trip, "visit")) == 1


@pytest.mark.parametrize(
    ("city", "start", "sight"), [("Vienna", "2027-12-04", "Christmas Market"), ("Amsterdam", "2027-04-20", "Keukenhof")]
)
def test_what_the_season_is_known_for_is_planned_unasked(plan, city, start, sight):
    assert seen(plan(city, start_date=start, pace="relaxed"), sight)


def test_those_who_like_shows_dine_early_and_see_one(plan):
    trip = plan("New York", start_date="2027-10-07", days=2, pace="relaxed", interests=["show"])
    show = seen(trip, "Broadway")[0]
    dinner = next(one for one in stops(trip) if one.step == "dinner" and one.start.date() == show.start.date())
    assert dinner.end <= show.start


def test_a_cheap_plan_spends_what_it_has_left_on_sights(plan):
    wishes = {"days": 2, "pace": "relaxed"}
    barest = plan("Lisbon", budget="1 EUR", **wishes)
    trip = plan("Lisbon", budget=f"{barest.total.amount + 25:.0f} EUR", **wishes)
    assert seen(trip, "Jerónimos")
    assert trip.total.amount <= trip.request.budget.amount


async def test_a_sight_that_two_guides_share_is_seen_once_where_it_was_asked_for():
    wishes = {"origin": "Glasgow", "destinations": ["Naples", "Sorrento"], "start_date": "2027-05-22", "days": 7}
    plan = await plan_trip(Wishes(**wishes, pace="relaxed", interests=["history"], must_see=["Pompeii"]))

    assert sum(stop.name == "Pompeii" for day in plan.itinerary for stop in day.activities) == 1


def test_a_must_see_that_two_tours_pass_is_seen_once(plan):
    wishes = {"interests": ["market"], "must_see": ["按摩"], "travellers": 2, "pace": "relaxed"}
    trip = plan("Bangkok", start_date="2027-01-01", days=4, **wishes)
    assert [one.place_id for one in stops(trip)].count("bangkok/massage") == 1


def test_a_child_in_the_party_is_no_wish_that_goes_unmet(plan):
    trip = plan("Hangzhou", start_date="2027-03-20", days=2, travellers=3, children=1, must_see=["灵隐寺"])
    assert not trip.unmet
