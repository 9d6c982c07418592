"""The look-up tools, offline and with the open services."""

import datetime
from decimal import Decimal

import pytest

from evals.loopback import Answer
from evals.synthetic import google_place, photon_feature
from tools.currency import convert_currency, get_exchange_rates
from tools.domain.base import TripError
from tools.domain.money import Money
from tools.flights import search_flights
from tools.hotels import search_hotels
from tools.language.words import explain
from tools.locate.cities import locate_city
from tools.places import check_opening, search_places
from tools.routes import get_travel_time
from tools.trains import search_trains
from tools.weather import get_weather


def december(day):
    return datetime.date(2026, 12, day)


@pytest.mark.parametrize(
    ("tool", "arguments", "key"),
    [
        (search_flights, ("Paris", "Rome", datetime.date(2026, 11, 30)), "past_date"),
        (search_flights, ("Paris", "巴黎", december(9)), "same_city"),
        (search_flights, ("Paris", "Rome", december(9), 0), "travellers"),
        (search_trains, ("London", "New York", december(9)), "no_overland"),
        (search_hotels, ("Rome", december(9), december(9)), "no_night"),
        (search_hotels, ("Rome", december(9), datetime.date(2027, 12, 9)), "too_long"),
        (get_weather, ("Rome", december(9), december(8)), "dates_reversed"),
        (get_weather, ("Rome", datetime.date.max), "far_date"),
        (convert_currency, (Decimal(5), "EUR", "doubloons"), "currency"),
        (convert_currency, (Decimal(-5), "EUR", "USD"), "amount"),
        (convert_currency, (Decimal("NaN"), "EUR", "USD"), "amount"),
        (search_places, ("Boise",), "no_guide_offline"),
        (check_opening, ("Zzyzx Pavilion", "Rome"), "place_unknown_in"),
        (get_travel_time, ("Zzyzx Pavilion", "Colosseum"), "place_unknown"),
    ],
)
async def test_what_cannot_be_answered_gets_a_plain_message(tool, arguments, key):
    with pytest.raises(TripError) as caught:
        await tool(*arguments)
    assert caught.value.key == f"lookup.{key}"
    assert explain(caught.value, "en") != explain(caught.value, "zh-Hant")


async def test_offline_weather_is_typical_or_absent():
    (day,) = (await get_weather("Kyoto", december(3))).days
    assert (day.kind, day.sky) == ("typical", None)
    unknown = await get_weather("Boise")
    assert unknown.days == ()
    assert "no weather" in unknown.notes[0].en


async def test_weather_changes_from_forecast_to_typical_at_the_horizon(web):
    weather = await get_weather("Boise", december(15), december(18))
    assert [day.kind for day in weather.days] == ["forecast", "forecast", "typical", "typical"]
    assert "Open-Meteo" in weather.credits[0]


async def test_a_failed_forecast_gives_way_to_the_guide_with_a_note(web):
    web.answer("open_meteo", Answer(status=500))
    weather = await get_weather("Kyoto", december(3))
    assert [day.kind for day in weather.days] == ["typical"]
    assert "not a forecast" in weather.notes[0].en


async def test_live_rates_carry_their_date(web):
    conversion = await convert_currency(Decimal(100), "eur", "JPY")
    assert (conversion.result, conversion.date, conversion.source) == (
        Money.of(20000, "JPY"),
        "2026-11-30",
        "Frankfurter",
    )


async def test_a_rate_that_frankfurter_lacks_is_bundled_and_said_to_be(web):
    found = await get_exchange_rates(["EUR", "THB"])
    assert found.rates.per_usd.keys() == {"USD", "EUR", "THB"}
    assert "THB" in found.notes[0].en


async def test_hotels_of_the_theme_come_first_and_otherwise_the_middle_band():
    stay = ("Kyoto", december(9), december(11))
    assert (await search_hotels(*stay)).options[0].band == "mid"
    assert "hostel" in (await search_hotels(*stay, "hostel")).options[0].themes


async def test_a_city_with_no_guide_has_wikivoyages_hotels(boise):
    (hotel,) = (await search_hotels("Boise", december(9), december(11))).options
    assert (hotel.price, str(hotel.check_in), hotel.source) == (Money.of(120, "USD"), "14:00:00", "Wikivoyage")


async def test_a_closed_day_says_when_the_place_next_opens():
    opening = await check_opening("Louvre", date=december(8))
    assert (opening.city.en, opening.state, opening.next_open.date()) == ("Paris", "closed", december(9))


async def test_a_time_is_checked_against_that_days_hours(boise):
    states = [(await check_opening("Synthetic Zoo", "Boise", december(8), datetime.time(h))).state for h in (0, 10, 18)]
    assert states == ["closed", "open", "closed"]


async def test_google_can_say_that_a_guides_place_has_shut(keyed):
    keyed.answer(
        "google_places",
        {"places": [google_place("Louvre Museum", 48.8606, 2.3376, businessStatus="CLOSED_TEMPORARILY")]},
    )
    opening = await check_opening("Louvre", date=december(9))
    assert (opening.state, opening.source, len(keyed.calls)) == ("closed", "Google Maps", 1)


@pytest.mark.parametrize(
    ("ends", "modes"),
    [
        (("Louvre", "Eiffel Tower"), ["transit", "taxi"]),
        (("Shibuya", "Asakusa"), ["transit", "taxi"]),
        (("CDG", "Louvre"), ["transit", "taxi"]),
        (("Colosseum", "Roman Forum", "Rome"), ["walk"]),
    ],
)
async def test_two_places_in_a_city_are_a_hop(ends, modes):
    found = await get_travel_time(*ends)
    assert ([hop.mode for hop in found.hops], found.journeys) == (modes, ())


async def test_two_cities_are_a_journey():
    assert (await get_travel_time("东京", "Kyoto")).journeys[0].mode == "train"


async def test_with_a_key_a_travel_time_is_googles(keyed):
    found = await get_travel_time("Louvre", "Eiffel Tower")
    assert {hop.source for hop in found.hops} == {"Google Maps"}
    assert "Google Maps" in found.credits


async def test_a_town_outside_the_atlas_is_found_again_by_its_label(web):
    # Nearer to Spanish cities than to Portuguese ones, which keep another time.
    web.answer(
        "photon", {"features": [photon_feature("Synthvila", 41.85, -8.42, "place=village", "PT", state="Norte")]}
    )
    town = await locate_city("Synthvila, Portugal")
    assert (town.timezone, town.currency, town.label) == ("Europe/Lisbon", "EUR", "Synthvila, Norte, PT")
    assert await locate_city(town.label) == town


async def test_a_geocoders_near_miss_is_not_a_city(web):
    web.answer(
        "photon",
        {
            "features": [
                photon_feature("Zzyzxia", 48, 2, "shop=bakery", "FR"),
                photon_feature("Zurich", 47, 8, "place=city", "CH"),
            ]
        },
    )
    with pytest.raises(TripError, match=r"city\.unknown"):
        await locate_city("Zzyzxia")


async def test_google_geocodes_a_town_that_photon_lacks(keyed):
    parts = [
        {"long_name": "Synthdorf", "types": ["locality"]},
        {"long_name": "Austria", "short_name": "AT", "types": ["country"]},
    ]
    result = {
        "formatted_address": "Synthdorf, Austria",
        "address_components": parts,
        "types": ["locality", "political"],
    }
    keyed.answer(
        "google_maps", {"status": "OK", "results": [result | {"geometry": {"location": {"lat": 47.5, "lng": 13.6}}}]}
    )
    assert (await locate_city("Synthdorf")).label == "Synthdorf, AT"
    assert keyed.calls_to("google_maps")[0].path == "/maps/api/geocode/json"


async def test_named_places_join_the_guide_under_the_name_asked_for(web):
    known = {
        "Synthetic Puppet": photon_feature("Synthetic Puppet Museum", 48.87, 2.36, "tourism=museum", "FR"),
        "Chez Synthetic": photon_feature("Chez Synthetic", 48.85, 2.37, "amenity=restaurant", "FR"),
        "Colosseum": photon_feature("Colosseum", 48.84, 2.31, "amenity=cafe", "FR"),
        "Zzyzx Tower": photon_feature("Zzyzx Tower", 48.84, 2.32, "shop=hairdresser", "FR"),
    }
    web.responders["photon"] = lambda call: {"features": [known[call.params["q"]]]}
    found = await search_places("Paris", [*known, "Louvre", "Rome"])
    added = [place for place in (*found.guide.sights, *found.guide.eateries) if place.source == "OpenStreetMap"]
    assert [(type(place).__name__, place.aliases) for place in added] == [
        ("Sight", ("Synthetic Puppet",)),
        ("Eatery", ("Chez Synthetic",)),
    ]
    assert len(web.calls) == len(known)
    assert "OpenStreetMap" in found.credits[-1]


async def test_a_city_is_at_most_eight_google_searches_however_many_names(keyed):
    await search_places("Paris", [f"Zzyzx hall {letter}" for letter in "abcdefghij"])
    assert len(keyed.calls_to("google_places")) == 8


async def test_google_alone_can_furnish_a_city(keyed):
    guide = (await search_places("Boise")).guide
    assert guide.sights
    assert {place.source for place in (*guide.sights, *guide.eateries)} == {"Google Maps"}


async def test_google_is_not_asked_about_mainland_china(keyed):
    found = await search_places("Beijing")
    assert (keyed.calls, "offset" in found.notes[0].en) == ([], True)
