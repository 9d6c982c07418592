import pytest

from evals import synthetic
from evals.loopback import Answer
from tools.atlas.cities import find_city
from tools.domain.money import Money
from tools.locate.cities import locate_city
from tools.sources import wikidata
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.open_guide import open_guide
from tools.sources.wikitext import listings_of
from tools.sources.wikivoyage import read_pages

BOISE = "{{geo|43.61|-116.20}}"


def by_name(places):
    return {place.name.en: place for place in places}


async def guide_from(web, pages, city="Boise"):
    web.responders["wikivoyage"] = synthetic.wikivoyage(pages)
    return await open_guide(find_city(city), Attempts())


async def test_the_real_roppongi_page_gives_sights_meals_and_beds(roppongi):
    art_center = {"links": 30, "en": "National Art Center", "zh": "國立新美術館", "point": "Point(139.7263 35.6653)"}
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
    def item(name, classes, lat, **more):
        return {"links": 20, "en": name, "classes": classes, "point": f"Point(-116.2 {lat})", **more}

    nearby = {
        "Q1": item("Synthetic Fort", "castle|tourist attraction", 43.62, about="fort in Idaho"),
        "Q2": item("Garden Station", "railway station", 43.63),
        "Q3": item("Lost Palace", "palace", 43.64, gone="1900-01-01T00:00:00Z"),
        "Q4": item("The Listed Museum of Idaho", "museum", 43.6101),
        "Q5": item("Boise", "city in the United States|state capital", 43.65),
    }
    web.responders["wikidata"] = synthetic.wikidata({}, nearby)
    guide = await guide_from(web, {"Boise": f"==See==\n{{{{see|name=Listed Museum|lat=43.61|long=-116.2}}}}\n{BOISE}"})
    assert {name: sight.source for name, sight in by_name(guide.sights).items()} == {
        "Synthetic Fort": "Wikidata",
        "Listed Museum": "Wikivoyage",
    }
    assert '"Point(-116.' in web.calls_to("wikidata")[0].params["query"]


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
    assert "district pages" in guide.credits[0]


@pytest.mark.parametrize(
    ("code", "reason", "tries"),
    [("ratelimited", "limit", 3), ("internal_api_error_DBQueryError", "down", 3), ("badvalue", "rejected", 1)],
)
async def test_an_error_sent_with_status_200_is_told_for_what_it_is(web, code, reason, tries):
    web.answer("wikivoyage", {"error": {"code": code, "info": "Synthetic."}})
    with pytest.raises(SourceFailure) as caught:
        await read_pages(["Boise"])
    assert (caught.value.reason, len(web.calls)) == (reason, tries)


async def test_an_unknown_value_in_wikidata_is_not_a_web_site(web):
    unknown = {"links": 3, "site": "http://www.wikidata.org/.well-known/genid/0123456789abcdef"}
    web.responders["wikidata"] = synthetic.wikidata({"Q1": unknown})
    assert (await wikidata.items(["Q1"]))["Q1"].site is None
