import re

import pytest

from tools.atlas.cities import find_city
from tools.domain.base import TripError
from tools.domain.money import Money
from tools.ideas import suggest_destinations
from tools.sources.guides import find_guide


def guides_of(ideas):
    return [find_guide(find_city(idea.city.en)) for idea in ideas.options]


async def test_warm_february_ideas_are_warm_and_say_why():
    ideas = await suggest_destinations(2, "warm", ["food"])
    assert len(ideas.options) == 4
    assert all(guide.climate.high[1] >= 20 for guide in guides_of(ideas))
    assert "food" in guides_of(ideas)[0].known_for
    assert all("°C" in idea.reasons[0].en and idea.reasons[0].zh for idea in ideas.options)


async def test_ideas_keep_to_the_region_and_leave_out_home():
    ideas = await suggest_destinations(5, region="Italy", departure_city="Rome")
    assert {guide.city.country for guide in guides_of(ideas)} == {"IT"}
    assert "Rome" not in [idea.city.en for idea in ideas.options]


async def test_weather_that_no_city_has_is_admitted():
    ideas = await suggest_destinations(1, "warm", region="Germany")
    assert "nearest" in ideas.notes[0].en


async def test_missing_month_is_a_stated_assumption():
    assert "January" in (await suggest_destinations(region="Japan")).notes[0].en


@pytest.mark.parametrize("arguments", [{"month": 13}, {"days": 0}, {"region": "Xqzzy"}, {"region": "Bolivia"}])
async def test_impossible_wishes_are_refused(arguments):
    with pytest.raises(TripError):
        await suggest_destinations(**arguments)


async def test_ideas_fit_the_budget_with_the_journey_counted():
    ideas = await suggest_destinations(4, departure_city="Chicago", days=7, budget=Money.of(2000, "USD"))
    totals = [int(re.search(r"\$([\d,]+)", idea.reasons[-1].en)[1].replace(",", "")) for idea in ideas.options]
    assert 1000 < min(totals) <= max(totals) <= 2000
    assert not ideas.notes
    assert all("there and back" in idea.reasons[-2].en and "7 days" in idea.reasons[-1].en for idea in ideas.options)


async def test_a_budget_that_nothing_fits_is_admitted():
    ideas = await suggest_destinations(2, departure_city="Chicago", days=7, budget=Money.of(900, "USD"), travellers=4)
    assert "none of these fits" in ideas.notes[0].en


async def test_a_weekend_stays_near_home():
    ideas = await suggest_destinations(5, departure_city="London", days=2)
    assert all(guide.city.km_to(find_city("London")) < 2000 for guide in guides_of(ideas))


async def test_ideas_keep_within_a_ride_and_leave_out_what_is_avoided():
    ideas = await suggest_destinations(4, departure_city="Shanghai", hours=2, style=["overland"], avoid=["Suzhou"])
    names = {idea.city.en for idea in ideas.options}
    assert "Hangzhou" in names
    assert names <= {"Hangzhou", "Nanjing"}


async def test_a_choice_gives_one_city_for_each_name_and_admits_what_has_no_guide():
    ideas = await suggest_destinations(9, among=["Greece", "Lisbon", "Mongolia"])
    assert {idea.country.en for idea in ideas.options} == {"Greece", "Portugal"}
    assert "no guide to Mongolia" in ideas.notes[0].en


async def test_visa_free_ideas_follow_the_country_left():
    ideas = await suggest_destinations(1, "warm", departure_city="Chengdu", avoid=["China"], style=["visa-free"])
    assert {guide.city.country for guide in guides_of(ideas)} <= {"TH", "SG", "MY", "AE", "MA"}
