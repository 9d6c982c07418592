"""Google's terms forbid keeping real replies, so these are synthetic, and are checked against the specs."""

import datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import jsonschema
import pytest

from evals import synthetic
from evals.loopback import Answer
from evals.synthetic import KEYS, google_place
from tools.atlas.cities import find_city
from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.domain.guide import Guide
from tools.domain.place import Hotel, Sight
from tools.settings import current_settings
from tools.sources.failures import SourceFailure
from tools.sources.google_classic import geocode
from tools.sources.google_guide import merge
from tools.sources.google_places import search_text
from tools.sources.hops import confirm_hops

KEY = KEYS["GOOGLE_MAPS_API_KEY"]
NOON = datetime.datetime(2026, 12, 10, 12, tzinfo=ZoneInfo("Europe/Paris"))
NOT_ENABLED = Answer({"error": {"code": 403, "status": "PERMISSION_DENIED"}}, status=403)
JSON_TYPES = {"string": str, "integer": int, "number": (int, float), "boolean": bool}


def assert_fits_discovery(value, schema, schemas):
    schema = schemas.get(schema.get("$ref"), schema)
    assert not schema.get("deprecated")
    if schema["type"] == "object":
        for name, inner in value.items():
            assert_fits_discovery(inner, schema["properties"][name], schemas)
    elif schema["type"] == "array":
        for inner in value:
            assert_fits_discovery(inner, schema["items"], schemas)
    else:
        assert isinstance(value, JSON_TYPES[schema["type"]])
        assert value in schema.get("enum", [value])


def hop(mode="transit", depart=NOON, country="FR"):
    return HopQuery(
        start=Point(lat=48.86, lon=2.34), end=Point(lat=48.85, lon=2.29), mode=mode, depart=depart, country=country
    )


def hours(*periods):
    keys = ("day", "hour", "minute")
    ends = [
        {
            end: {k: n for k, n in zip(keys, at, strict=False) if n}
            for end, at in zip(("open", "close"), p, strict=False)
        }
        for p in periods
    ]
    return {"regularOpeningHours": {"periods": ends}}


async def found(web, *places):
    web.answer("google_places", {"places": list(places)})
    return await search_text("museums", find_city("Paris"))


async def test_a_search_and_its_synthetic_reply_fit_the_discovery_document(keyed, spec):
    api = spec("google-places/places.v1.discovery.json")
    method, schemas = api["resources"]["places"]["methods"]["searchText"], api["schemas"]
    assert await search_text("museums in Paris", find_city("Paris"))
    (call,) = keyed.calls
    assert (call.method, call.path) == (method["httpMethod"], f"/{method['path']}")
    assert (call.headers["x-goog-api-key"], call.params) == (KEY, {})
    assert_fits_discovery(call.body, method["request"], schemas)
    assert_fits_discovery(synthetic.RESPONDERS["google_places"](call), method["response"], schemas)
    fields = {f"places.{name}" for name in schemas["GoogleMapsPlacesV1Place"]["properties"]}
    assert set(call.headers["x-goog-fieldmask"].split(",")) <= fields - {"places.reviews", "places.editorialSummary"}


@pytest.mark.parametrize(
    ("periods", "expected"),
    [
        ([((0, 10), (0, 16, 30))], "Su 10:00-16:30"),
        ([((6, 18), (0, 2)), ((1, 11), (1, 14)), ((1, 18), (2,))], "Mo 11:00-14:00,18:00-24:00, Sa 18:00-02:00"),
        ([((0,),)], "24/7"),
        ([((5, 8), (0, 20))], "Fr 08:00-24:00; Sa 00:00-24:00; Su 00:00-20:00"),
        ([((1, 9),), ((2, 9), (2, 17))], None),
    ],
    ids=["day 0 is Sunday", "past midnight", "always open", "several days on end", "no closing time"],
)
async def test_periods_become_hours(keyed, periods, expected):
    (one,) = await found(keyed, google_place("A", 48.86, 2.34, **hours(*periods)))
    assert one.place.hours == expected


async def test_absent_hours_are_unknown_and_empty_ones_are_never(keyed):
    unknown, never = await found(
        keyed, google_place("A", 48, 2, regularOpeningHours={}), google_place("B", 48, 2, **hours())
    )
    assert (unknown.place.hours, unknown.is_shut, never.is_shut) == (None, False, True)


async def test_one_broken_result_does_not_lose_the_rest(keyed):
    assert len(await found(keyed, {"displayName": {"text": "Nowhere"}}, google_place("A", 48, 2))) == 1


async def merged(web, own_hours, *places):
    own = Sight(
        id="paris/own",
        name="Own Museum",
        lat=48.86,
        lon=2.34,
        rank=3,
        hours=own_hours,
        tags=("museum",),
        why="Ours.",
        source="guide",
    )
    return merge(Guide(city=find_city("Paris"), sights=(own,)), await found(web, *places), curated=True)


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ("10:00-18:00; Dec 25 off", "Tu 09:00-17:00; Dec 25 off"),
        ("10:00-18:00; Jul-Aug 10:00-20:00", "10:00-18:00; Jul-Aug 10:00-20:00; Mo,We-Su off"),
        (None, "Tu 09:00-17:00"),
    ],
)
async def test_a_match_keeps_the_guides_id_rank_words_and_dates(keyed, own, expected):
    result = await merged(keyed, own, google_place("The Own Museum", 48.861, 2.34, **hours(((2, 9), (2, 17)))))
    (sight,) = result.guide.sights
    assert (sight.id, sight.rank, sight.why.en, sight.hours) == ("paris/own", 3, "Ours.", expected)
    assert (sight.source, sight.rating, result.guide.credits) == ("Google Maps", 4.5, ("Google Maps",))


@pytest.mark.parametrize("status", ["CLOSED_PERMANENTLY", "CLOSED_TEMPORARILY"])
async def test_closed_businesses_are_dropped(keyed, status):
    shut = [
        google_place(name, lat, 2.34, businessStatus=status) for name, lat in (("Own Museum", 48.86), ("New", 48.88))
    ]
    result = await merged(keyed, None, *shut)
    assert (result.guide.sights, [name.en for name in result.shut]) == ((), ["Own Museum"])


async def test_a_closed_shop_in_a_museum_does_not_close_the_museum(keyed):
    shop = google_place("Own Museum Shop", 48.86, 2.34, "gift_shop", businessStatus="CLOSED_PERMANENTLY")
    shop_garden = google_place("Own Museum Garden", 48.86, 2.34, "garden", businessStatus="CLOSED_PERMANENTLY")
    (sight,) = (await merged(keyed, None, shop, shop_garden)).guide.sights
    assert sight.source == "guide"


async def test_only_new_places_in_town_are_added_and_they_rank_after_the_guides(keyed):
    credit = [{"provider": "Synthetic Data", "providerUri": "https://example.org"}]
    others = [
        ("Its Other Name", 48.8602, {}),
        ("New Museum", 48.87, {"attributions": credit}),
        ("Far Museum", 45.0, {}),
    ]
    guide = (await merged(keyed, None, *(google_place(name, lat, 2.34, **more) for name, lat, more in others))).guide
    assert [(sight.name.en, sight.rank > 3) for sight in guide.sights] == [("Own Museum", False), ("New Museum", True)]
    assert guide.credits == ("Google Maps", "Synthetic Data https://example.org")


@pytest.mark.parametrize("mode", ["walk", "transit", "taxi"])
async def test_a_route_fits_the_schema_and_only_transit_has_a_time(keyed, spec, mode):
    schema = spec("google-routes/routes.v2.derived.schema.json")
    confirmed = await confirm_hops([hop(mode), hop(mode)])
    (call,) = keyed.calls
    for value, name in ((call.body, "Request"), (synthetic.RESPONDERS["google_routes"](call), "Response")):
        jsonschema.validate(value, schema | {"$ref": f"#/$defs/google.maps.routing.v2.ComputeRoutes{name}"})
    assert (call.path, call.headers["x-goog-api-key"]) == ("/directions/v2:computeRoutes", KEY)
    assert call.body.get("departureTime") == ("2026-12-10T11:00:00Z" if mode == "transit" else None)
    assert "routingPreference" not in call.body
    assert [(one.mode, one.source) for one in confirmed.hops] == [(mode, "Google Maps")] * 2
    assert any("beta" in note.en for note in confirmed.notes) == (mode == "walk")


async def test_transit_past_the_horizon_uses_the_same_weekday_and_local_hour(keyed):
    july = datetime.datetime(2027, 7, 14, 9, tzinfo=ZoneInfo("Europe/Paris"))
    confirmed = await confirm_hops([hop(depart=july)])
    asked = datetime.datetime.fromisoformat(keyed.calls[0].body["departureTime"]).astimezone(july.tzinfo)
    assert (asked.weekday(), asked.hour) == (july.weekday(), 9)
    assert 90 < (asked.date() - datetime.date(2026, 12, 1)).days < 100
    assert "100 days" in confirmed.notes[0].en


@pytest.mark.parametrize(
    ("country", "mode", "name"), [("JP", "transit", "Japan"), ("KR", "walk", "Korea"), ("CN", "taxi", "China")]
)
async def test_what_google_does_not_cover_is_not_asked_and_is_said(keyed, country, mode, name):
    keyed.answer("valhalla", {"sources_to_targets": [[{}]]})
    confirmed = await confirm_hops([hop(mode, country=country)])
    assert (confirmed.hops, keyed.calls_to("google_routes")) == ((None,), [])
    assert name in confirmed.notes[0].en


async def test_without_a_key_nothing_is_confirmed(web):
    confirmed = await confirm_hops([hop()])
    assert (confirmed.hops, confirmed.notes, web.calls) == ((None,), (), [])


async def test_a_key_with_only_the_older_api_uses_the_distance_matrix(keyed):
    keyed.answer("google_routes", NOT_ENABLED)
    element = {"status": "OK", "duration": {"value": 1501}, "distance": {"value": 4200}}
    keyed.answer("google_maps", {"status": "OK", "rows": [{"elements": [element]}]})
    confirmed = await confirm_hops([hop()])
    assert (confirmed.hops[0].minutes, confirmed.hops[0].km, confirmed.notes) == (26, 4.2, ())
    (call,) = keyed.calls_to("google_maps")
    assert call.path == "/maps/api/distancematrix/json"
    when = str(int(NOON.timestamp()))
    assert call.params == {
        "origins": "48.86,2.34",
        "destinations": "48.85,2.29",
        "mode": "transit",
        "departure_time": when,
        "key": KEY,
    }


async def test_a_key_with_neither_api_is_told_to_enable_routes(keyed):
    keyed.answer("google_routes", NOT_ENABLED)
    keyed.answer("google_maps", {"status": "REQUEST_DENIED", "error_message": "You’re calling a legacy API"})
    (note,) = (await confirm_hops([hop(), hop("taxi")])).notes
    assert note.en.startswith("Google Routes API is not allowed for this key: enable it")


async def test_a_wrong_key_is_described_in_the_same_words_by_every_google_service(keyed):
    wrong = Answer({"error": {"code": 400, "message": "API key not valid. Please pass a valid API key."}}, status=400)
    keyed.answer("google_places", wrong)
    keyed.answer("google_routes", wrong)
    keyed.answer("google_maps", {"status": "REQUEST_DENIED", "error_message": "The provided API key is invalid. "})
    notes = set((await confirm_hops([hop()])).notes)
    for asking in (geocode("Paris"), search_text("museums", find_city("Paris"))):
        with pytest.raises(SourceFailure) as caught:
            await asking
        notes.add(caught.value.note)
    (note,) = notes
    assert "GOOGLE_MAPS_API_KEY" in note.en


async def test_a_departure_that_has_just_passed_is_not_put_off_a_week(keyed):
    just_now = current_settings().now() - datetime.timedelta(seconds=1)
    await confirm_hops([hop(depart=just_now)])
    assert datetime.datetime.fromisoformat(keyed.calls[0].body["departureTime"]) == just_now


@pytest.mark.parametrize(("route", "minutes"), [({}, None), ({"duration": "0s"}, 0)])
async def test_a_route_without_a_duration_is_no_route(keyed, route, minutes):
    keyed.answer("google_routes", {"routes": [route]})
    (timed,) = (await confirm_hops([hop()])).hops
    assert (timed and timed.minutes) == minutes


@pytest.mark.parametrize(
    ("prices", "expected"),
    [
        ({"startPrice": {"units": "10"}, "endPrice": {"units": "20"}}, "15"),
        ({"endPrice": {"units": "10"}}, "5"),
        ({"startPrice": {"units": "100"}}, "100"),
        ({"startPrice": {"nanos": 500_000_000}, "endPrice": {"units": "2", "nanos": 500_000_000}}, "1.5"),
    ],
)
async def test_a_price_is_the_middle_of_a_range_that_may_lack_an_end(keyed, prices, expected):
    price_range = {end: money | {"currencyCode": "EUR"} for end, money in prices.items()}
    (one,) = await found(keyed, google_place("A", 48.86, 2.34, "restaurant", priceRange=price_range))
    assert one.place.price.amount == Decimal(expected)


async def test_a_motel_is_a_bed(keyed):
    (one,) = await found(keyed, google_place("A", 48.86, 2.34, "motel"))
    assert isinstance(one.place, Hotel)


@pytest.mark.parametrize("status", ["UNKNOWN_ERROR", "OVER_QUERY_LIMIT"])
async def test_a_passing_fault_sent_with_status_200_is_retried(keyed, status):
    keyed.answer("google_maps", {"status": status}, {"status": "ZERO_RESULTS", "results": []})
    assert await geocode("Nowhere") == []
    assert len(keyed.calls) == 2


async def test_a_refusal_sent_with_status_200_is_not_asked_for_again(keyed):
    keyed.answer("google_routes", NOT_ENABLED)
    keyed.answer("google_maps", {"status": "REQUEST_DENIED", "error_message": "You’re calling a legacy API"})
    for mode in ("transit", "walk", "taxi"):
        await confirm_hops([hop(mode)])
    assert len(keyed.calls_to("google_maps")) == 1


async def test_no_offset_position_in_mainland_china_is_taken_from_the_geocoder(keyed):
    town = {
        "formatted_address": "Synthetic Town, China",
        "address_components": [{"long_name": "China", "short_name": "CN", "types": ["country"]}],
        "geometry": {"location": {"lat": 30.7, "lng": 120.5}},
    }
    keyed.answer("google_maps", {"status": "OK", "results": [town]})
    assert (await geocode("Synthetic Town", "CN"), keyed.calls) == ([], [])
    assert await geocode("Synthetic Town") == []


@pytest.mark.parametrize(
    ("kind", "meal"), [("noodle_shop", "dinner"), ("deli", "lunch"), ("bakery", "snack"), ("wine_bar", "drink")]
)
async def test_shops_that_serve_food_are_places_to_eat(keyed, kind, meal):
    keyed.answer("google_places", {"places": [google_place("Synthetic", 48.86, 2.34, kind)]})
    (found,) = await search_text("food", find_city("Paris"))
    assert found.is_known_kind
    assert meal in found.place.meals


@pytest.mark.parametrize(
    ("query", "city", "language"),
    [
        ("鼎泰豐", "Tokyo", "zh-TW"),
        ("鼎泰丰", "Taipei", "zh-CN"),
        ("士林夜市", "Taipei", "zh-TW"),
        ("山頂", "Hong Kong", "zh-HK"),
    ],
)
async def test_names_are_asked_for_in_the_querys_own_chinese(keyed, query, city, language):
    await search_text(query, find_city(city))
    assert keyed.calls[0].body["languageCode"] == language
