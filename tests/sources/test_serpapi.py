"""SerpApi, through the tools that use it, against its parameter lists and recorded replies."""

import datetime
from decimal import Decimal

import pytest

from tools.atlas.cities import find_city
from tools.domain.money import Money
from tools.flights import search_flights
from tools.hotels import search_hotels
from tools.sources.failures import SourceFailure
from tools.sources.serpapi import SerpApi

DAY = datetime.date(2027, 1, 12)
RECORDED = {
    "JFK-CDG_business": ("New York", "Paris"),
    "LAX-NRT_business_one_unpriced": ("Los Angeles", "Tokyo"),
    "ORD-NRT_economy": ("Chicago", "Tokyo"),
    "SFO-ORD_economy_one_unpriced": ("San Francisco", "Chicago"),
}


def assert_fits(call, engine):
    declared = engine["params"] | engine["common_params"]
    assert (call.path, call.params["engine"]) == ("/search.json", engine["engine"])
    assert {name for name, about in declared.items() if about.get("required")} <= call.params.keys() <= declared.keys()
    for name, value in call.params.items():
        options = [str(one[0] if isinstance(one, list) else one) for one in declared[name].get("options", [value])]
        assert value in options


@pytest.fixture
def in_may(monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "2026-05-26T09:00:00Z")


async def test_one_search_covers_every_airport_one_way_and_fares_are_per_person(keyed, spec):
    found = await search_flights("London", "Tokyo", DAY, travellers=3)
    (call,) = keyed.calls
    assert_fits(call, spec("serpapi/google_flights.params.json"))
    assert (call.params["type"], call.params["adults"]) == ("2", "3")
    assert {"HND", "NRT"} == set(call.params["arrival_id"].split(","))
    assert all(280 <= flight.fare.amount <= 295 for flight in found.options)


@pytest.mark.usefixtures("in_may")
@pytest.mark.parametrize("name", RECORDED)
async def test_recorded_flights_are_all_read_and_take_as_long_as_google_says(keyed, spec, name):
    recorded = spec(f"serpapi/recorded/flights_oneway_{name}.json")
    options = recorded.get("best_flights", []) + recorded["other_flights"]
    date = datetime.date.fromisoformat(recorded["search_parameters"]["outbound_date"])
    keyed.answer("serpapi", recorded)
    offers = await SerpApi().flights(["AAA"], ["BBB"], date, 1)
    assert [offer.fare and offer.fare.amount for offer in offers] == [option.get("price") for option in options]
    found = await search_flights(*RECORDED[name], date)
    assert len(found.options) == 3
    for flight in found.options:
        assert (flight.minutes, flight.fare.amount) in {(one["total_duration"], one.get("price")) for one in options}
        assert flight.link == recorded["search_metadata"]["google_flights_url"]
        assert flight.source == "SerpApi"


async def test_a_little_is_paid_not_to_land_in_the_night(keyed):
    found = await search_flights("Paris", "Rome", DAY)
    assert [flight.depart.hour for flight in found.options] == [17, 13, 9]


async def test_a_flight_that_lands_on_the_day_wanted_comes_first(keyed):
    found = await search_flights("Paris", "Rome", DAY, arrive_on=DAY + datetime.timedelta(days=1))
    assert found.options[0].depart.hour == 23


async def test_a_named_airport_is_the_only_one_searched(keyed):
    await search_flights("Taipei", "Tokyo", DAY, arrival_airport="hnd")
    assert keyed.calls[0].params["arrival_id"] == "HND"


async def test_no_results_with_status_200_leaves_a_labelled_estimate(keyed):
    keyed.answer("serpapi", {"error": "Google Flights hasn't returned any results for this query."})
    found = await search_flights("Paris", "Rome", DAY)
    assert [(flight.source, flight.depart) for flight in found.options] == [("estimate", None)]
    assert "found nothing" in found.notes[0].en


async def test_flights_of_another_day_are_not_passed_off(keyed, spec):
    keyed.answer("serpapi", spec("serpapi/recorded/flights_oneway_ORD-NRT_economy.json"))
    assert (await search_flights("Chicago", "Tokyo", DAY)).options[0].source == "estimate"


@pytest.mark.usefixtures("in_may")
async def test_recorded_hotels_are_priced_by_the_total_and_ordered_for_the_traveller(keyed, spec):
    keyed.answer("serpapi", spec("serpapi/recorded/hotels_reykjavik.json"))
    found = await search_hotels("Reykjavik", datetime.date(2026, 8, 15), datetime.date(2026, 8, 22), travellers=5)
    (call,) = keyed.calls_to("serpapi")
    assert_fits(call, spec("serpapi/google_hotels.params.json"))
    assert call.params["adults"] == "2"
    hotels = {hotel.name.en: hotel for hotel in found.options}
    assert len(hotels) == 11
    assert hotels["Reykjavik Peace Center"].quote == Money.of(767, "USD")
    assert hotels["Reykjavik Peace Center"].price.amount == Decimal("109.57")
    assert str(hotels["Old Town Reykjavik"].check_in) == "14:00:00"
    assert all(hotel.site for hotel in found.options)
    best = found.options[0]
    assert (best.band, best.rating >= 4, best.km_to(find_city("Reykjavik")) < 2) == ("mid", True, True)


async def test_a_theme_is_searched_for(keyed):
    found = await search_hotels("Rome", DAY, DAY + datetime.timedelta(days=2), "luxury")
    assert keyed.calls[0].params["q"] == "luxury hotels in Rome, Italy"
    assert found.options[0].band == "luxury"


async def test_no_search_is_spent_without_an_airport_at_each_end(keyed):
    with pytest.raises(SourceFailure, match="empty"):
        await SerpApi().flights(["KIX"], [], DAY, 1)
    assert not keyed.calls


async def test_a_thin_page_of_hotels_is_followed_by_the_next(keyed, spec):
    full = spec("serpapi/recorded/hotels_reykjavik.json")
    thin = full | {"properties": [one for one in full["properties"] if one["type"] != "hotel"]}
    keyed.answer("serpapi", thin, full)
    found = await SerpApi().hotels(find_city("Reykjavik"), DAY, DAY + datetime.timedelta(days=7), None, 2)
    first, second = keyed.calls
    assert len(found) > 5
    assert second.params == first.params | {"next_page_token": full["serpapi_pagination"]["next_page_token"]}
    assert_fits(second, spec("serpapi/google_hotels.params.json"))
