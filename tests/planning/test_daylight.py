"""The sun sets by place and season, and the days follow it."""

from datetime import date, time

import pytest

from tools.atlas.cities import find_city
from tools.domain.place import Sight
from tools.planning.schedule.hours import good_windows, minute_of, open_spans, start_windows, sunset


@pytest.mark.parametrize(
    ("city", "day", "almanac"),
    [
        ("Paris", date(2027, 6, 21), time(21, 58)),
        ("Paris", date(2027, 12, 21), time(16, 56)),
        ("Tokyo", date(2027, 12, 21), time(16, 32)),
        ("Sydney", date(2027, 6, 21), time(16, 54)),
    ],
)
def test_sunset_follows_the_place_and_the_season(city, day, almanac):
    assert abs(sunset(find_city(city), day) - minute_of(almanac)) <= 5
    assert abs(open_spans("09:00-sunset", find_city(city), day)[0][1] - minute_of(almanac)) <= 5


@pytest.mark.parametrize("day", [date(2027, 6, 21), date(2027, 12, 21)])
def test_a_day_with_no_sunset_still_has_an_evening(day):
    assert minute_of(time(18)) <= sunset(find_city("Tromsø"), day) <= minute_of(time(22))


@pytest.mark.parametrize(
    ("city", "garden"), [("London", "Hyde Park"), ("Berlin", "Tiergarten"), ("Tokyo", "Ueno Park")]
)
def test_a_park_is_not_walked_in_the_winter_dark(plan, city, garden):
    trip = plan(city, start_date="2027-12-13", must_see=[garden], pace="packed")
    visit = next(one for day in trip.itinerary for one in day.activities if garden in one.wishes)
    assert visit.end.time() <= time(16, 45)


def test_a_street_that_never_shuts_may_still_need_daylight():
    city, day = find_city("Paris"), date(2027, 12, 21)
    street = Sight(id="x", name="Lane", source="guide", lat=city.lat, lon=city.lon, hours="24/7", by_day=True)
    assert good_windows(street, city, day)[-1][1] < sunset(city, day) < start_windows(street, city, day)[-1][1]
