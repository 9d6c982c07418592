"""Open-Meteo, Frankfurter and Photon, against their specs and recorded replies."""

import asyncio
import datetime
from decimal import Decimal

import jsonschema
import pytest

from tools.atlas.cities import find_city
from tools.language.datafile import read_yaml
from tools.sources import frankfurter, open_meteo, photon
from tools.sources.failures import SourceFailure

TODAY = datetime.date(2026, 12, 1)


def assert_fits_openapi(call, operation, resolve=lambda parameter: parameter):
    declared = {parameter["name"]: parameter for parameter in map(resolve, operation["parameters"])}
    assert {name for name, parameter in declared.items() if parameter.get("required")} <= call.params.keys()
    for name, value in call.params.items():
        schema = declared[name]["schema"]
        typed = {"array": lambda text: text.split(","), "integer": int}.get(schema["type"], str)(value)
        jsonschema.validate(typed, schema, format_checker=jsonschema.FormatChecker())


@pytest.mark.parametrize(
    ("service", "file"), [("open_meteo", "forecast"), ("open_meteo_archive", "historical-weather")]
)
async def test_weather_requests_fit_the_spec(web, shared, service, file):
    paris = find_city("Paris")
    await open_meteo.forecast(paris)
    await open_meteo.typical(paris, [datetime.date(2028, 2, 29)], TODAY)
    await open_meteo.climate(paris, TODAY)
    paths = read_yaml(shared / f"services/specs/open-meteo/{file}.openapi.yml")["paths"]
    assert web.calls_to(service)
    for call in web.calls_to(service):
        assert_fits_openapi(call, paths[call.path]["get"])


async def test_the_recorded_forecast_loses_only_its_null_day(web, spec):
    recorded = spec("open-meteo/recorded/forecast_16_days.json")
    # The recording did not ask for lows.
    recorded["daily"]["temperature_2m_min"] = [9.2, None]
    web.answer("open_meteo", recorded)
    (day,) = await open_meteo.forecast(find_city("Amsterdam"))
    assert (str(day.date), day.high, day.sky.en, day.rain_chance) == ("2026-10-17", 18, "clear", None)


@pytest.mark.parametrize("name", ["forecast_16_days", "forecast_hourly", "archive_hourly"])
async def test_a_recording_without_both_daily_temperatures_gives_no_weather(web, spec, name):
    web.answer("open_meteo", spec(f"open-meteo/recorded/{name}.json"))
    with pytest.raises(SourceFailure):
        await open_meteo.forecast(find_city("Amsterdam"))


@pytest.mark.parametrize("first", [datetime.date(2026, 12, 28), datetime.date(2027, 11, 28), datetime.date(2031, 6, 1)])
async def test_typical_weather_asks_only_for_short_windows_that_the_archive_has(web, first):
    dates = [first + datetime.timedelta(days=number) for number in range(7)]
    days = await open_meteo.typical(find_city("Paris"), dates, TODAY)
    assert [(day.date, day.kind, day.high, day.rain_chance) for day in days] == [(d, "typical", 21, 0) for d in dates]
    for call in web.calls:
        start, end = (datetime.date.fromisoformat(call.params[name]) for name in ("start_date", "end_date"))
        assert (end - start).days < 14
        assert (TODAY - end).days > 5


async def test_rates_fit_the_spec_and_read_its_example(web, spec):
    api = spec("frankfurter/v2.openapi.json")
    operation = api["paths"]["/rates"]["get"]
    example = operation["responses"]["200"]["content"]["application/json"]["example"]
    web.answer("frankfurter", [row | {"base": "USD"} for row in example])
    rates = await frankfurter.latest_rates(["GBP", "XYZ"])
    assert (rates.per_usd, rates.date) == ({"USD": 1, "GBP": Decimal("0.8623")}, "2024-01-15")
    (call,) = web.calls
    assert api["servers"][0]["url"].endswith(call.path.removesuffix("/rates"))
    assert_fits_openapi(call, operation, lambda ref: api["components"]["parameters"][ref["$ref"].rpartition("/")[2]])


async def test_a_rate_of_zero_is_dropped(web):
    rows = [("EUR", 0), ("JPY", 150)]
    web.answer("frankfurter", [{"date": "2026-11-30", "base": "USD", "quote": q, "rate": rate} for q, rate in rows])
    assert (await frankfurter.latest_rates(["EUR", "JPY"])).per_usd == {"USD": 1, "JPY": 150}


async def test_photon_puts_the_longitude_first(web, spec):
    web.answer("photon", spec("photon/recorded/london_one.json"))
    (spot,) = await photon.search_near("Sherlock Holmes Museum", find_city("London"), 30)
    assert (round(spot.point.lat, 2), round(spot.point.lon, 2), spot.kind) == (51.52, -0.16, "tourism museum")
    west, south, east, north = map(float, web.calls[0].params["bbox"].split(","))
    assert west < spot.point.lon < east < south < spot.point.lat < north


async def test_photon_reads_many_results_and_none(web, spec):
    many = spec("photon/recorded/paris_many.json")
    web.answer("photon", many, spec("photon/recorded/empty.json"))
    assert len(await photon.search("museum", "FR")) == len(many["features"])
    assert await photon.search("無此地") == []
    assert [set(call.params) for call in web.calls] == [{"q", "limit", "lang", "countrycode"}, {"q", "limit"}]


async def test_open_meteos_queue_of_six_is_never_filled(web):
    respond, busy, most = web.responders["open_meteo"], [], []

    def slowly(call):
        busy.append(call)
        most.append(len(busy))
        web.closing.wait(0.05)
        busy.remove(call)
        return respond(call)

    web.responders |= {"open_meteo": slowly, "open_meteo_archive": slowly}
    cities = [find_city(name) for name in ("Paris", "Rome", "Lisbon", "London")]
    typical = open_meteo.typical(cities[0], [datetime.date(2027, 6, 1)], TODAY)
    await asyncio.gather(typical, *map(open_meteo.forecast, cities))
    assert max(most) < 6
