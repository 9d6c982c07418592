"""Proves each client against the real service: `pytest -m live`. With keys, a run is billed for a few requests."""

import datetime
from types import SimpleNamespace

import pytest

from tools.atlas.cities import find_city
from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.flights import search_flights
from tools.hotels import search_hotels
from tools.settings import current_settings
from tools.sources import (
    commons,
    frankfurter,
    google_classic,
    motis,
    open_meteo,
    photon,
    services,
    valhalla,
    wikidata,
    wikipedia,
)
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.google_places import search_text
from tools.sources.hops import confirm_hops
from tools.sources.open_guide import open_guide
from tools.sources.web import probing
from tools.trains import search_trains

pytestmark = pytest.mark.live

LOUVRE, EIFFEL_TOWER = Point(lat=48.8606, lon=2.3376), Point(lat=48.8584, lon=2.2945)


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("tools.sources.cache.user_cache_path", lambda _: tmp_path)


def needs(service):
    if not service.enabled:
        pytest.skip(f"needs {service.key_setting or service.url_setting}, and TRIP_OFFLINE unset")


def in_days(days):
    return current_settings().now() + datetime.timedelta(days=days)


async def test_wikivoyage_and_wikidata_make_a_guide_from_district_pages():
    needs(services.WIKIVOYAGE)
    attempts = Attempts()
    guide = await open_guide(find_city("Boston, MA, US"), attempts)
    assert not attempts.failures
    assert len(guide.areas) > 5
    assert sum(bool(sight.hours) for sight in guide.sights) > 10
    assert any(sight.name.zh for sight in guide.sights[:10])


async def test_wikidata_knows_what_is_near():
    needs(services.WIKIDATA)
    titles = await wikipedia.titles_near(find_city("Bruges"))
    items = (await wikidata.items_titled(titles[:50])).whole()
    assert any("church" in item.what and item.point and item.fame > 3 for item in items.values())


async def test_commons_has_a_credited_photo_of_the_colosseum():
    needs(services.COMMONS)
    place = SimpleNamespace(place_id="colosseum", name_en="Colosseum", city="Rome, IT", lat=41.8902, lon=12.4922)
    photo = (await commons.find_photos([place]))["colosseum"]
    assert photo.author and "<" not in photo.author
    assert "500px" in photo.url


@pytest.mark.parametrize("mode", ["walk", "taxi"])
async def test_valhalla_times_a_hop(mode):
    needs(services.VALHALLA)
    ask = HopQuery(start=LOUVRE, end=EIFFEL_TOWER, mode=mode, depart=in_days(3), country="FR")
    (hop,) = await valhalla.time_hops([ask])
    assert 8 < hop.minutes < 75
    assert 3 < hop.km < 7


async def test_motis_names_the_lines_across_paris():
    needs(services.MOTIS)
    noon = in_days(3).astimezone(find_city("Paris").zone).replace(hour=12)
    ride = await motis.ride_hop(HopQuery(start=LOUVRE, end=EIFFEL_TOWER, mode="transit", depart=noon, country="FR"))
    assert ride.hop.lines
    assert 10 < ride.hop.minutes < 60


async def test_motis_has_trains_all_day_from_berlin_to_hamburg():
    needs(services.MOTIS)
    found = await search_trains("Berlin", "Hamburg", in_days(10).date())
    hours = [journey.depart.hour for journey in found.options if journey.number and journey.mode == "train"]
    assert hours, found.notes
    assert min(hours) < 9 and max(hours) > 18


async def test_photon_finds_a_museum():
    needs(services.PHOTON)
    assert any(spot.point.km_to(LOUVRE) < 1 for spot in await photon.search_near("Louvre", LOUVRE, 30))


async def test_open_meteo_forecasts_and_remembers():
    needs(services.OPEN_METEO)
    paris, today = find_city("Paris"), in_days(0).date()
    assert len(await open_meteo.forecast(paris)) >= 14
    (july,) = await open_meteo.typical(paris, [datetime.date(today.year + 1, 7, 15)], today)
    assert 20 < july.high < 33


async def test_frankfurter_has_the_taiwan_dollar():
    needs(services.FRANKFURTER)
    assert 15 < (await frankfurter.latest_rates(["TWD"])).per_usd["TWD"] < 60


async def test_google_places_has_the_louvre_shut_on_tuesdays():
    needs(services.GOOGLE_PLACES)
    (louvre,) = await search_text("Louvre Museum", find_city("Paris"), 1)
    assert louvre.place.km_to(LOUVRE) < 1
    assert louvre.closed_days == {1}


@pytest.mark.parametrize(("mode", "days"), [("walk", 3), ("taxi", 3), ("transit", 3), ("transit", 200)])
async def test_google_times_a_hop(mode, days):
    needs(services.GOOGLE_ROUTES)
    noon = in_days(days).astimezone(find_city("Paris").zone).replace(hour=12)
    confirmed = await confirm_hops([HopQuery(start=LOUVRE, end=EIFFEL_TOWER, mode=mode, depart=noon, country="FR")])
    assert confirmed.hops[0], confirmed.notes
    assert 8 < confirmed.hops[0].minutes < 75


async def test_google_geocodes_a_town():
    needs(services.GOOGLE_GEOCODING)
    spot, *_ = await google_classic.geocode("Hallstatt", "AT")
    assert (spot.name, spot.country) == ("Hallstatt", "AT")


async def test_the_older_distance_matrix_where_the_key_has_it():
    needs(services.GOOGLE_MATRIX)
    try:
        with probing():
            seconds, _ = await google_classic.matrix_element(LOUVRE, EIFFEL_TOWER, "walk", None)
    except SourceFailure as failure:
        if failure.reason != "forbidden":
            raise
        pytest.skip("new Cloud projects cannot enable the Distance Matrix API")
    assert 30 < seconds / 60 < 75


async def test_serpapis_price_is_for_the_whole_party():
    needs(services.SERPAPI)
    one, four = [(await search_flights("London", "New York", in_days(45).date(), seats)) for seats in (1, 4)]
    assert one.options[0].source == four.options[0].source == "SerpApi", (one.notes, four.notes)
    assert 0.5 < four.options[0].fare.amount / one.options[0].fare.amount < 2


async def test_serpapi_quotes_rooms():
    needs(services.SERPAPI)
    found = await search_hotels("Rome", in_days(45).date(), in_days(47).date())
    assert found.options[0].quote, found.notes
