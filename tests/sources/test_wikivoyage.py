import asyncio
import datetime

import pytest

from evals import synthetic
from evals.loopback import Answer
from tools.atlas.cities import find_city
from tools.domain.money import Money
from tools.domain.request import Revision, Wishes
from tools.hotels import search_hotels
from tools.locate.cities import locate_city
from tools.sources import wikidata
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.open_guide import open_guide
from tools.sources.prose.prices import read_price
from tools.sources.wikitext import listings_of
from tools.sources.wikivoyage import read_pages
from tools.trip import plan_trip, revise_trip, translate_trip

BOISE = "{{geo|43.61|-116.20}}"


def by_name(places):
    return {place.name.en: place for place in places}


async def guide_from(web, pages, city="Boise"):
    web.responders["wikivoyage"] = synthetic.wikivoyage(pages)
    return await open_guide(find_city(city), Attempts())


async def test_the_real_roppongi_page_gives_sights_meals_and_beds(roppongi):
    art_center = {"links": 30, "en": "National Art Center", "zh": "國立新美術館", "point": (35.6653, 139.7263)}
    roppongi.responders["wikidata"] = synthetic.wikidata({"Q1362638": art_center})
    guide = await open_guide(await locate_city("Roppongi"), Attempts())
    sights, eateries = by_name(guide.sights), by_name(guide.eateries)
    # The page leaves this one's name and position to Wikidata.
    first = guide.sights[0]
    assert (first.name.en, first.name.zh, first.rank) == ("National Art Center", "国立新美术馆", 1)
    assert first.hours == "Mo,We-Su 10:00-18:00"
    assert sights["Suntory Museum of Art"].price == Money.of(1300, "JPY")
    assert sights["21_21 Design Sight"].last_entry == 30
    assert sights["Roppongi Crossing"].hours is None
    assert not any("Festival" in name or "Karaoke" in name for name in sights)
    assert "Fukuzushi" in eateries
    assert not {"Gourmet City", "Lincos", "doner kebab shops"} & eateries.keys()
    assert by_name(guide.hotels)["Grand Hyatt Tokyo"].band == "luxury"
    assert guide.costs is None
    assert "wiki/Tokyo/Roppongi (CC BY-SA" in guide.credits[0]


async def test_bostons_district_pages_are_asked_for_at_once(web, shared):
    page = (shared / "data/wikivoyage/Boston.wikitext").read_text(encoding="utf-8")
    district = "==See==\n* {{see|name=Synthetic Hall|lat=42.36|long=-71.056}}"
    guide = await guide_from(web, {"Boston": page, "Boston/North End": district}, "Boston, MA, US")
    _, districts = web.calls_to("wikivoyage")
    asked = districts.params["titles"].split("|")
    assert len(asked) == 13
    assert {"Boston/Downtown", "Boston/Back Bay-Beacon Hill", "Boston/Outer Neighborhoods"} <= set(asked)
    assert guide.area(by_name(guide.sights)["Synthetic Hall"].area).name.en == "North End"


async def test_a_namesakes_page_is_passed_over_for_the_one_nearby(web):
    pages = {
        "Portland": "==See==\n{{see|name=Wrong Museum|lat=45.52|long=-122.68}}\n{{geo|45.52|-122.68}}",
        "Portland (Maine)": "==See==\n{{see|name=Right Museum|lat=43.66|long=-70.26}}\n{{geo|43.66|-70.26}}",
    }
    guide = await guide_from(web, pages, "Portland, Maine")
    assert list(by_name(guide.sights)) == ["Right Museum"]


async def test_sights_are_ranked_by_how_well_known_they_are(boise):
    guide = await open_guide(find_city("Boise"), Attempts())
    assert [(sight.name.en, sight.rank) for sight in guide.sights[:2]] == [
        ("Synthetic Castle", 1),
        ("Synthetic Zoo", 2),
    ]
    assert guide.sights[0].name.zh == "合成城堡"


async def test_wikidata_fills_a_thin_page_with_sights_only(web):
    def item(name, about, lat, **more):
        return {"links": 20, "en": name, "about": about, "point": (lat, -116.2), **more}

    nearby = {
        "Q1": item("Synthetic Fort", "fort in the city of Boise", 43.62),
        "Q2": item("Garden Station", "railway station", 43.63),
        "Q3": item("Lost Palace", "palace", 43.64, gone="1900-01-01T00:00:00Z"),
        "Q4": item("The Listed Museum of Idaho", "museum", 43.6101),
        "Q5": item("Boise", "capital city of Idaho", 43.65),
    }
    web.responders["wikidata"] = synthetic.wikidata(nearby)
    web.responders["wikipedia"] = synthetic.wikipedia({one["en"]: one["point"] for one in nearby.values()})
    guide = await guide_from(web, {"Boise": f"==See==\n{{{{see|name=Listed Museum|lat=43.61|long=-116.2}}}}\n{BOISE}"})
    assert {name: sight.source for name, sight in by_name(guide.sights).items()} == {
        "Synthetic Fort": "Wikidata",
        "Listed Museum": "Wikivoyage",
    }
    assert web.calls_to("wikipedia")[0].params["gscoord"].startswith("43.6")


@pytest.mark.parametrize(
    "fields",
    [
        "name=Museum",
        "name=Museum|lat=north|long=-116.2",
        "name=Museum|lat=48.8|long=2.3",
        "name=|lat=43.61|long=-116.2",
        "name=Museum|lat=43.61|long=-116.2|content=Closed for renovation.",
    ],
)
async def test_a_listing_that_cannot_be_visited_is_left_out(web, fields):
    assert (await guide_from(web, {"Boise": f"==See==\n{{{{see|{fields}}}}}\n{BOISE}"})).sights == ()


@pytest.mark.parametrize(("price", "dollars"), [("Dorm $25, double room $80", 80), ("From $25", None)])
async def test_a_hostels_price_for_a_bed_is_not_taken_for_a_rooms(web, price, dollars):
    page = f"==Sleep==\n{{{{sleep|name=Synthetic Hostel|lat=43.61|long=-116.2|price={price}}}}}\n{BOISE}"
    (hostel,) = (await guide_from(web, {"Boise": page})).hotels
    assert hostel.price == (dollars and Money.of(dollars, "USD"))


async def test_markup_and_unsafe_links_do_not_come_through(web):
    listing = "name=''[[Old|Old]]'' <b>Mu\x1bseum</b>|lat=43.61|long=-116.2|url=javascript:alert(1)"
    (sight,) = (await guide_from(web, {"Boise": f"==See==\n{{{{see|{listing}}}}}\n{BOISE}"})).sights
    assert (sight.name.en, sight.site) == ("Old Museum", None)


def test_a_template_inside_the_hours_makes_them_unknown_but_a_price_is_spelt_out():
    (listing,) = listings_of("==See==\n{{see|name=A|hours=09:00-17:00 {{summer only}}|price={{EUR|5}}}}")
    assert (listing.hours, listing.price) == ("", "EUR 5")


async def test_an_api_error_with_status_200_is_a_failure(web):
    web.answer("wikivoyage", Answer({"error": {"code": "maxlag", "info": "Waiting"}}))
    attempts = Attempts()
    await open_guide(find_city("Boise"), attempts)
    assert [failure.reason for failure in attempts.failures] == ["down"]


async def test_pages_that_did_not_fit_in_a_reply_are_asked_for_next(web):
    def part(title, other):
        page = {"title": title, "revisions": [{"slots": {"main": {"content": title.lower()}}}]}
        return {"query": {"pages": [page, {"title": other}]}}

    rest = {"rvcontinue": "2|20", "continue": "||"}
    web.answer("wikivoyage", part("A", "B") | {"continue": rest}, part("B", "A"))
    assert [page.source for page in await read_pages(["A", "B"])] == ["a", "b"]
    first, second = web.calls
    assert second.params == first.params | rest


async def test_more_districts_than_one_request_takes_are_all_read_and_credited(web):
    titles = [f"Boise/District {number}" for number in range(60)]
    pages = dict.fromkeys(titles, "") | {titles[-1]: "==See==\n{{see|name=Last Museum|lat=43.61|long=-116.2}}"}
    guide = await guide_from(web, pages | {"Boise": BOISE + " ".join(f"[[{title}]]" for title in titles)})
    assert list(by_name(guide.sights)) == ["Last Museum"]
    assert max(len(call.params["titles"].split("|")) for call in web.calls_to("wikivoyage")) == 50
    assert "district or town pages" in guide.credits[0]


@pytest.mark.parametrize(
    ("code", "reason", "tries"),
    [("ratelimited", "limit", 1), ("internal_api_error_DBQueryError", "down", 3), ("badvalue", "rejected", 1)],
)
async def test_an_error_sent_with_status_200_is_told_for_what_it_is(web, code, reason, tries):
    web.answer("wikivoyage", {"error": {"code": code, "info": "Synthetic."}})
    with pytest.raises(SourceFailure) as caught:
        await read_pages(["Boise"])
    assert (caught.value.reason, len(web.calls)) == (reason, tries)


async def test_an_unknown_value_a_deprecated_one_and_a_merged_item_in_wikidata(web):
    def position(lat, rank):
        return {"rank": rank, "mainsnak": {"datavalue": {"value": {"latitude": lat, "longitude": 2}}}}

    claims = {
        "P856": [{"mainsnak": {"snaktype": "somevalue"}}],
        "P625": [position(1, "deprecated"), position(3, "normal")],
    }
    merged = {"type": "item", "id": "Q9", "redirects": {"from": "Q1", "to": "Q9"}, "claims": claims, "labels": []}
    web.answer("wikidata", {"entities": {"Q1": merged, "Q2": {"id": "Q2", "missing": ""}}})
    found = (await wikidata.items(["Q1", "Q2"])).whole()
    assert {one: (item.site, item.point.lat) for one, item in found.items()} == {"Q1": (None, 3)}


async def test_failed_districts_keep_the_citys_page(web):
    page = f"==See==\n{{{{see|name=Main Museum|lat=43.61|long=-116.2}}}}\n[[Boise/North]]\n{BOISE}"
    wiki, attempts = synthetic.wikivoyage({"Boise": page}), Attempts()
    web.responders["wikivoyage"] = lambda call: Answer(status=500) if "/" in call.params["titles"] else wiki(call)
    assert list(by_name((await open_guide(find_city("Boise"), attempts)).sights)) == ["Main Museum"]
    assert [failure.reason for failure in attempts.failures] == ["down"]


async def test_a_regions_page_leads_to_its_towns(web):
    region = "==Cities==\n* {{marker|type=city|name=[[Meridian]]}} near [[Elsewhere]]\n{{usableregion}}" + BOISE
    listing = "==See==\n{{see|name=%s Museum|lat=43.61|long=-116.3}}"
    guide = await guide_from(web, {"Boise": region, "Meridian": listing % "Town", "Elsewhere": listing % "Other"})
    assert [(sight.name.en, guide.area(sight.area).name.en) for sight in guide.sights] == [("Town Museum", "Meridian")]


async def test_six_cities_with_no_contact_stay_within_the_minutes_allowance(web, monkeypatch):
    monkeypatch.delenv("TRIP_CONTACT")
    cities = [find_city(name) for name in ("Bruges", "Ghent", "Lyon", "Bilbao", "Graz", "Turin")]
    pages, items = {}, {}
    for number, city in enumerate(cities):
        ids = [f"Q{100 * number + n}" for n in range(1, 71)]
        items |= {one: {"links": 5, "zh": "名字"} for one in ids}
        listings = (f"{{{{see|name=Museum {one}|lat={city.lat}|long={city.lon}|wikidata={one}}}}}" for one in ids)
        pages[city.name.en] = f"[[{city.name.en}/Centre]]\n{{{{geo|{city.lat}|{city.lon}}}}}"
        pages[f"{city.name.en}/Centre"] = "==See==\n" + "\n".join(listings)
    web.responders |= {"wikivoyage": synthetic.wikivoyage(pages), "wikidata": synthetic.wikidata(items)}
    # A trip asks for each city twice: for its places and for its hotels.
    guides = await asyncio.gather(*(open_guide(city, Attempts()) for city in cities * 2))
    assert [len(guide.sights) for guide in guides] == [70] * 12
    assert sum(bool(guide.sights[0].name.zh) for guide in guides) >= 10
    asked = len(web.calls)
    assert asked <= 10
    await open_guide(cities[0], Attempts())
    assert len(web.calls) == asked


async def test_the_real_rhodes_page_gives_a_sanely_priced_hotel_and_places_looked_up(web, spec):
    (page,) = spec("wikivoyage/rhodes_five_calls.json")["calls"][1]["response"]["query"]["pages"]
    web.responders["wikivoyage"] = synthetic.wikivoyage(
        {page["title"]: page["revisions"][0]["slots"]["main"]["content"]}
    )
    taverna = synthetic.photon_feature("Laganis", 36.443, 28.231, "amenity=restaurant", "GR")
    web.answer("photon", {"features": [taverna]})
    plan = await plan_trip(Wishes(destinations=("Rhodes",), start_date=datetime.date(2026, 12, 9), days=2))
    guide = await open_guide(find_city("Rhodes"), Attempts())
    hotels = by_name(guide.hotels)
    assert "Rhodes4vacation" not in hotels
    assert 20 <= hotels[plan.lodgings[0].name].price.amount <= 200
    assert by_name(guide.eateries)["Laganis"].lat == 36.443
    assert not any("club" in eatery.name.en.lower() for eatery in guide.eateries)


async def test_a_trip_keeps_its_places_when_it_is_changed_out_of_reach_of_their_source(web, spec, monkeypatch):
    (page,) = spec("wikivoyage/rhodes_five_calls.json")["calls"][1]["response"]["query"]["pages"]
    web.responders["wikivoyage"] = synthetic.wikivoyage(
        {page["title"]: page["revisions"][0]["slots"]["main"]["content"]}
    )
    plan = await plan_trip(Wishes(destinations=("Rhodes", "Athens"), start_date=datetime.date(2027, 5, 10), days=5))
    monkeypatch.setenv("TRIP_OFFLINE", "1")
    changed = await revise_trip(plan, Revision(edits=({"action": "lighten", "day": "5"},)))

    for one in (changed, await translate_trip(plan, "zh-Hans")):
        assert from_wikivoyage(one) == from_wikivoyage(plan) != []
        assert set(plan.owed_credits) <= set(one.credits)


def from_wikivoyage(plan):
    stops = (stop for day in plan.itinerary[:4] for stop in day.activities)
    return [(stop.name_en, stop.start.date(), stop.lat) for stop in stops if stop.source.lower() == "wikivoyage"]


async def test_bars_cafes_shops_and_classes_are_read_for_what_they_are(web):
    def entry(kind, name):
        return f"* {{{{{kind}|name={name}|lat=43.61|long=-116.2}}}}"

    page = [
        *("==Learn==", entry("listing", "Basque Cooking School"), entry("listing", "State University")),
        *("==Buy==", entry("buy", "Town Mall"), entry("buy", "Hardware Hut")),
        *("==Drink==", entry("drink", "The Anchor"), entry("drink", "Moxie Coffee"), entry("drink", "Neon Nightclub")),
    ]
    guide = await guide_from(web, {"Boise": "\n".join([*page, BOISE])})
    assert {one.name.en: one.on_request for one in guide.sights} == {"Basque Cooking School": True, "Town Mall": False}
    assert {one.name.en: one.style for one in guide.eateries} == {"The Anchor": "bar", "Moxie Coffee": "cafe"}
    assert not any("dinner" in one.meals for one in guide.eateries)


@pytest.mark.parametrize(("edited", "is_told"), [("2016-03-03", True), ("2025-01-01", False), ("", False)])
async def test_an_old_entry_shows_its_age(web, edited, is_told):
    fields = f"lat=43.61|long=-116.2|lastedit={edited}|content=Fine."
    page = f"==See==\n{{{{see|name=Museum|{fields}}}}}\n==Sleep==\n{{{{sleep|name=Inn|{fields}}}}}\n{BOISE}"
    guide = await guide_from(web, {"Boise": page})
    assert [bool(guide.sights[0].tip), "2016" in guide.hotels[0].why.en] == [is_told] * 2


@pytest.mark.parametrize(
    ("text", "baht"),
    [
        ("฿25 - 1200", None),
        ("Thais 20 baht, foreigners 200 baht", 200),
        ("20 baht (foreigners: 200 baht)", 200),
        ("200 baht for foreigners (20 baht for locals)", 200),
        ("20 baht (200 baht for foreigners)", 200),
        ("20 baht/200 baht (foreigners)", 200),
        ("20 baht; foreign adults 1,200 baht, children 100 baht", 1200),
        ("20 baht, more for foreigners", None),
    ],
)
def test_a_wide_range_is_unknown_and_a_foreigners_price_is_the_price(text, baht):
    assert read_price(text, find_city("Bangkok")) == (baht and Money.of(baht, "THB"))


async def test_a_hotel_far_dearer_than_its_band_gives_way_to_one_a_little_further_out(web):
    beds = [("Dear Inn", 43.61, 900), ("Fair Inn", 43.62, 140)]
    listings = (f"{{{{sleep|name={name}|lat={lat}|long=-116.2|price=${price}}}}}" for name, lat, price in beds)
    web.responders["wikivoyage"] = synthetic.wikivoyage({"Boise": "\n".join(["==Sleep==", *listings, BOISE])})
    found = await search_hotels("Boise", datetime.date(2026, 12, 9), datetime.date(2026, 12, 11))
    assert found.options[0].name.en == "Fair Inn"
