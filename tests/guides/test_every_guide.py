"""What every bundled guide must hold."""

from datetime import date, datetime, timedelta
from functools import cache

import airportsdata
import pytest
from opening_hours import OpeningHours, State

from tools.domain.geo import Point
from tools.language.script import HAN, fold
from tools.planning.schedule.hours import start_windows
from tools.sources.guides import BUNDLED, read_guide

FIRST = {"tokyo", "kyoto", "osaka", "paris", "rome", "beijing", "shanghai", "taipei"}
airports = cache(airportsdata.load)


@pytest.fixture(params=sorted(BUNDLED.glob("*.yaml")), ids=lambda path: path.stem)
def guide(request):
    return read_guide(request.param)


def places(guide):
    return [*guide.sights, *guide.eateries, *guide.hotels]


def bare(place_id):
    return place_id.rpartition("/")[2]


def test_has_enough_of_everything(guide):
    days = guide.ideal_days + 1  # a first visit, and a day's worth to spare
    least = (max(20, 3 * days), max(10, 2 * days), 4)
    sights, eateries, hotels = (40, 20, 6) if fold(guide.city.name.en) in FIRST else least
    assert len(guide.sights) >= sights
    assert len(guide.eateries) >= eateries
    assert len(guide.hotels) >= hotels
    assert {hotel.band for hotel in guide.hotels} == {"budget", "mid", "luxury"}
    assert any(eatery.suits("vegetarian") for eatery in guide.eateries)
    assert all([guide.intro, guide.getting_around, guide.costs, guide.climate, guide.airports])
    assert guide.written.by == "model"


def test_names_and_lines_are_in_english_and_chinese(guide):
    for place in places(guide):
        assert place.name.zh, place.id
        assert HAN.search(place.why.zh), place.id
        assert len(place.why.en) > 20, place.id
    assert all(area.name.zh for area in guide.areas)


def test_nothing_is_listed_twice(guide):
    names = [fold(place.name.en) for place in places(guide)]
    assert sorted(set(names)) == sorted(names)
    assert sorted(sight.rank for sight in guide.sights) == sorted({sight.rank for sight in guide.sights})


def test_positions_lie_near_the_city(guide):
    for place in places(guide):
        assert place.area, place.id
        assert guide.city.km_to(place) < (180 if guide.area(place.area).ride else 40), place.id
    for airport in guide.airports:
        known = airports("IATA")[airport.code]
        assert guide.city.km_to(Point(lat=known["lat"], lon=known["lon"])) < 200, airport.code


def test_every_visit_fits_its_own_hours_on_some_day(guide):
    start = datetime.fromisoformat("2027-01-01")
    for place in [*guide.sights, *guide.eateries]:
        if place.hours:
            spans = OpeningHours(place.hours).intervals(start, start + timedelta(days=365))
            needed = timedelta(minutes=place.minutes)
            assert any(
                state == State.OPEN and (end or start.max) - begin >= needed for begin, end, state, _ in spans
            ), place.id


def test_prices_are_sane_beside_a_plain_meal(guide):
    meal = guide.costs.meal.amount
    assert all(sight.price.amount <= 25 * meal for sight in guide.sights if sight.price)
    assert all(meal / 8 <= eatery.price.amount <= 20 * meal for eatery in guide.eateries)
    assert all(meal <= hotel.price.amount <= 250 * meal for hotel in guide.hotels)


def test_hotels_say_why_to_stay_in_their_area(guide):
    assert [hotel.id for hotel in guide.hotels if not guide.area(hotel.area).stay] == []


def test_every_eatery_says_what_it_serves(guide):
    assert [e.id for e in guide.eateries if not (e.dishes and e.cuisine and e.style)] == []


def test_every_signature_dish_is_served(guide):
    served = {dish.en for eatery in guide.eateries for dish in eatery.dishes}
    assert len(guide.dishes) >= 4
    assert [dish.en for dish in guide.dishes if dish.en not in served] == []


def test_what_can_be_asked_for_is_in_chinese_too(guide):
    dishes = [dish for venue in [*guide.sights, *guide.eateries] for dish in venue.dishes]
    features = [feature for place in places(guide) for feature in place.features]
    assert [thing.en for thing in [*guide.dishes, *dishes, *features] if not thing.zh] == []


def test_pairs_and_passes_name_sights_of_the_guide(guide):
    named = {sight.then for sight in guide.sights if sight.then}
    named |= {covered for ticket in guide.passes for covered in ticket.covers}
    assert {bare(name) for name in named} <= {bare(sight.id) for sight in guide.sights}


def test_tours_hold_the_best_sights_and_name_real_tables(guide):
    sights = sorted(guide.sights, key=lambda sight: sight.rank)
    assert {sight.id for sight in sights[:3]} <= {place for tour in guide.tours for place in tour.stops}
    for tour in guide.tours:
        assert tour.name.zh, tour.name.en
        assert {sight.id for sight in sights} & set(tour.stops) - set(tour.extras), tour.name.en
        assert set(tour.extras) <= set(tour.stops), tour.name.en
        assert set(tour.tables) <= {eatery.id for eatery in guide.eateries}, tour.name.en


def test_reduced_fares_are_no_dearer_than_an_adults(guide):
    for sight in guide.sights:
        if sight.fares and sight.price:
            reduced = [fare for fare in (sight.fares.child, sight.fares.senior) if fare]
            assert all(fare.amount <= sight.price.amount for fare in reduced), sight.id


def test_a_sight_is_open_in_its_peak(guide):
    year = [date(2027, 1, 1) + timedelta(days=number) for number in range(365)]
    for sight in (sight for sight in guide.sights if sight.peak):
        assert any(start_windows(sight, guide.city, day) for day in year if sight.peaks_on(day)), sight.id
