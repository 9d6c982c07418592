"""Request files as people really write them. Every fixture is synthetic."""

import json
from datetime import date, time

import pytest

from tools.domain.base import TripError
from tools.domain.limits import Limit, Selector
from tools.domain.money import Money
from tools.domain.outline import Item, Leg, OutlineDay, OwnPlace
from tools.domain.request import Booking, Gate, Nights, Wishes
from tools.files.request import read_request, request_language
from tools.files.typed import Reader
from tools.language.words import explain

ITALY = Wishes(destinations=("Rome", "Florence"), interests=("art", "food"), pace="relaxed", days=5, travellers=2)


def read(text, filename="trip.yaml"):
    return read_request(text.encode(), filename)


@pytest.mark.parametrize(
    ("filename", "text"),
    [
        ("a.json", '{"locations":["Rome","Florence"],"interests":["art","food"],"pace":"relaxed","days":5,"people":2}'),
        ("a.json", "{'Cities': 'Rome, Florence', likes: 'Art; Food', pace: 'slow', duration: '4 nights', pax: '2',}"),
        ("a.yml", "Destinations: Rome and Florence\nINTERESTS: [gallery, cuisine]\nPace: Easy\nDays: 5\nAdults: 2"),
        ("", '```toml\n[trip]\ncities = ["Rome", "Florence"]\ninterests = "art, food"\npace = "relaxed"\ndays = 5\n'
         "travelers =\xa02\n```"),
        ("a.yaml", "目的地: Rome、Florence\n興趣: 藝術和美食\n節奏: 輕鬆\n天數: 五天四夜\n人數: 兩人"),
    ],
)  # fmt: skip
def test_formats_synonyms_and_letter_case_give_the_same_wishes(filename, text):
    assert read(text, filename) == ITALY


def test_every_field_of_wishes_can_be_given():
    wishes = ITALY.model_copy(
        update={
            "origin": "Oslo",
            "start_date": date(2027, 4, 12),
            "end_date": date(2027, 4, 16),
            "nights": (Nights(city="Rome", nights=2),),
            "budget": Money.of(900, "EUR"),
            "budget_per": "person-day",
            "hotel_budget": Money.of(150, "EUR"),
            "paid": ("flights", "hotels"),
            "diets": ("no-pork", "gluten-free"),
            "dislikes": ("theme-park",),
            "avoid_modes": ("flight", "taxi"),
            "hotel_theme": "boutique",
            "arrival": Gate(place="FCO", time=time(14, 30)),
            "bookings": (Booking(place="Uffizi", day="4", time=time(10)),),
            "day_start": time(9, 30),
            "free_days": ("thursday",),
            "must_see": ("Pantheon",),
            "one_way": True,
        }
    )
    assert read(wishes.model_dump_json(), "a.json") == wishes


def test_what_means_nothing_is_kept_to_be_quoted_back():
    wishes = read("city: Kyoto\ninterests: [temples, knitting, no museums]\nmood: sunny")
    assert wishes.interests == ("temple",)
    assert set(wishes.unused) == {"knitting", "no museums", "mood: sunny"}


def test_comma_before_a_country_or_state_does_not_split_a_city():
    wishes = read("locations: Paris, France, Portland, Maine, Singapore")
    assert wishes.destinations == ("Paris, France", "Portland, Maine", "Singapore")


@pytest.mark.parametrize(
    ("budget", "amount", "currency"),
    [
        ("3000 EUR", 3000, "EUR"),
        ("€3.000,50", "3000.50", "EUR"),
        ("NT$30,000", 30000, "TWD"),
        ("2.5k dollars", 2500, "USD"),
        ("20万日元", 200000, "JPY"),
        ("3000 won", 3000, "KRW"),
        ({"Amount": 3000, "Currency": "gbp"}, 3000, "GBP"),
    ],
)
def test_budget_spellings(budget, amount, currency):
    assert read(json.dumps({"to": "Rome", "budget": budget})).budget == Money.of(amount, currency)


def test_budget_may_be_per_person_with_its_currency_apart():
    wishes = read("to: Rome\nbudget: 100 per person per day\ncurrency: EUR")
    assert (wishes.budget, wishes.budget_per) == (Money.of(100, "EUR"), "person-day")


@pytest.mark.parametrize(
    "dates",
    [
        "start: 12/04/2027\nend: 15/04/2027",
        "dates: 12-15 April",
        "dates: April 12 to April 15, 2027",
        "日期: 4月12日至15日",
    ],
)
def test_date_spellings(dates):
    wishes = read(f"to: Rome\n{dates}")
    assert (wishes.start_date, wishes.end_date) == (date(2027, 4, 12), date(2027, 4, 15))


@pytest.mark.parametrize(
    ("encoding", "city", "sight", "language"),
    [
        ("gbk", "东京", "浅草寺, 明治神宫", "zh-Hans"),
        ("big5", "東京", "淺草寺, 明治神宮", "zh-Hant"),
        ("utf-16", "東京", "淺草寺, 明治神宮", "zh-Hant"),
        ("cp1252", "Zürich", "Grossmünster", "en"),
    ],
)
def test_encodings_and_the_language_of_the_values(encoding, city, sight, language):
    data = f"locations: [{city}]\npace: relaxed\nmust_see: [{sight}]".encode(encoding)
    assert read_request(data, "a.yaml").destinations == (city,)
    assert request_language(data, "a.yaml") == language


def test_language_key_outranks_the_script_and_a_broken_file_still_has_a_language():
    assert request_language(b"to: Rome\nlanguage: zh_TW", "a.yaml") == "zh-Hant"
    assert request_language("目的地: [罗马".encode(), "a.yaml") == "zh-Hans"


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "\n".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]" for n in range(1, 40))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("to: [Rome", "not valid YAML"),
        ("Five days in Rome", "no request"),
        ("to: Rome\ndays: many", "“many” as “days”"),
        ("to: Rome\ndays: 2.5", "“2.5” as “days”"),
        ("to: Rome\npace: warp", "relaxed | moderate | packed"),
        ("to: Rome\nbudget: ¥5000", "3000 EUR"),
        ("to: Rome\nbudget: 5000", "3000 EUR"),
        ("to: Rome\nstart: 03/04/2027", "could be"),
        ("to: Rome\ndays: 3\nduration: 4", "disagree"),
        (ALIAS_BOMB, "unfolds"),
        ("to: &a [*a]", "unfolds"),
        ('{"to": ' + "[" * 500 + "]" * 500 + "}", "unfolds"),
        ("#" * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_unusable_request_is_refused_with_its_cause(text, cause):
    with pytest.raises(TripError) as caught:
        read(text)
    assert cause in explain(caught.value, "en")


DESIGN = """
locations: [Rome, Florence]
start_date: 2030-05-14
days: 5
legs: [{departure_city: Rome, arrival_city: Florence, day: 3, mode: train, depart: 17:20, arrive: "18:55", firm: true}]
places: [{name: Da Nonna Pia, city: Rome, kind: eatery, lat: 41.889, lon: 12.470}]
outline:
  - day: 2
    items: [{place: Vatican Museums, at: "09:00", firm: true, note: ref 4471}, {place: Da Nonna Pia, role: dinner}]
limits:
  - {measure: walk_km, per: day, at_most: 7}
  - {of: {kind: sight, having: [church]}, measure: count, per: trip, at_most: 3}
"""
TYPED = """
Cities: Rome, Florence
Start: 14 May 2030
Days: five
Legs:
  From: Rome
  To: Florence
  Date: Day 3
  By: Rail
  Departs: 5:20 pm
  Arrives: 1855
  Booked: yes
Places:
  Da Nonna Pia: {City: Rome, Type: restaurant, Latitude: "41,889", Lng: 12.47}
Outline:
  第二天:
    - {Name: Vatican Museums, Time: 9am, Booked: Y, Notes: ref 4471}
    - {Name: Da Nonna Pia, Meal: Dinner}
Limits:
  - {measure: walking, per: daily, max: 7 km}
  - {of: {kind: sights, having: church}, max: three}
"""


def test_outline_legs_places_and_limits_are_read_however_they_are_typed():
    items = (
        Item(place="Vatican Museums", at=time(9), firm=True, note="ref 4471"),
        Item(place="Da Nonna Pia", role="dinner"),
    )
    leg = Leg(departure_city="Rome", arrival_city="Florence", day="3", mode="train", firm=True)
    wishes = Wishes(
        destinations=("Rome", "Florence"),
        start_date=date(2030, 5, 14),
        days=5,
        legs=(leg.model_copy(update={"depart": time(17, 20), "arrive": time(18, 55)}),),
        places=(OwnPlace(name="Da Nonna Pia", city="Rome", kind="eatery", lat=41.889, lon=12.47),),
        outline=(OutlineDay(day="2", items=items),),
        limits=(
            Limit(measure="walk_km", per="day", at_most=7),
            Limit(of=Selector(kind="sight", having=("church",)), at_most=3),
        ),
    )
    assert read(DESIGN) == read(TYPED) == read(wishes.model_dump_json(), "a.json") == wishes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("indoor_days: 2", {"indoor_days": ["2"]}),
        ("start: 2030-05-14\nfree_days: Thu, 15 May, 最后一天", {"free_days": ["thursday", "2030-05-15", "last"]}),
        ("busy: [{day: 2, start: 2pm, end: 下午五点半}]", {"busy": [{"day": "2", "start": "14:00", "end": "17:30"}]}),
        ("busy: every day 1-3pm", {"busy": [{"day": "every", "start": "13:00", "end": "15:00"}]}),
        ("budget: 三千元", {"budget": Money.of(3000, "CNY")}),
        ("budget: 兩萬五千元", {"budget": Money.of(25000, "TWD")}),
        ("budget: two thousand euros", {"budget": Money.of(2000, "EUR")}),
        ("limits: {measure: cost, at_most: 50 EUR}", {"limits": [{"measure": "cost", "at_most": Money.of(50, "EUR")}]}),
        (
            "currency: EUR\nlimits: [{measure: cost, at_most: 50}, {at_most: 2}]",
            {"limits": [{"measure": "cost", "at_most": Money.of(50, "EUR")}, {"at_most": 2}]},
        ),
        ("limits: {measure: minutes, at_most: 1.5 hours}", {"limits": [{"measure": "minutes", "at_most": 90}]}),
        ("party: 4", {"travellers": 4}),
        ("party: {Ana: 34, Bo: {diet: vegan}}",
         {"party": [{"name": "Ana", "age": 34}, {"name": "Bo", "diets": ["vegan"]}]}),
        ("arrival: FCO at 2:30 pm", {"arrival": {"place": "FCO", "time": "14:30"}}),
        ("places: [{name: Spa, minutes: 1h30}]", {"places": [{"name": "Spa", "minutes": 90}]}),
        (
            "outline: {Day 2: [9:00 Colosseum, Pantheon]}\nfill: no",
            {"fill": False,
             "outline": [{"day": 2, "items": [{"place": "Colosseum", "at": "09:00"}, {"place": "Pantheon"}]}]},
        ),
    ],
)  # fmt: skip
def test_values_are_read_by_type_at_any_depth(text, expected):
    wishes, meant = read(f"to: Rome\n{text}"), Wishes.model_validate(expected)
    assert {name: getattr(wishes, name) for name in expected} == {name: getattr(meant, name) for name in expected}


def test_toml_has_times_and_dates_of_its_own():
    wishes = read('places = ["Rome"]\n[[legs]]\nto = "Rome"\nday = 2030-05-14\ndepart = 17:20:00', "a.toml")
    assert wishes.destinations == ("Rome",)
    assert wishes.legs == (Leg(arrival_city="Rome", day="2030-05-14", depart=time(17, 20)),)


def test_every_field_has_a_type_that_can_be_read():
    for name in Wishes.model_fields.keys() - {"unused"}:
        with pytest.raises(TripError, match=name):
            Reader(date(2030, 1, 1)).field(Wishes, name, [[["a", "b"], "c"]], (name,))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("legs: [{to: Pisa}, {to: Lucca, depart: teatime}]", "“teatime” as “legs #2 › depart”"),
        ("legs: [{to: Pisa, depart: 9:00, after: 10:00}]", "“legs #1” cannot be used: depart (09:00) is before after"),
        ("legs: [{to: Pisa, platform: 4}]", "“legs #1” has no field “platform”"),
        ("outline: [{day: 2, items: [{place: X, minutes: 2}]}]", "“outline #1 › items #1 › minutes” cannot be used"),
        ("outline: [{day: someday}]", "“someday” as “outline #1 › day”"),
        ("outline: [{city: Rome}]", "“outline #1” needs “day”"),
        ("places: [{name: X, lat: 41}]", "needs both lat and lon"),
        ("limits: [{measure: cost, at_most: 50}]", "at_most is a cost, so it needs a currency"),
        ("limits: [{at_least: 3, at_most: 2}]", "“limits #1” cannot be used: at_least is more than at_most"),
        ("kids: -1", "“kids” cannot be used"),
        (f"maybe: {list(range(501))}", "limit of 500"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_entry_is_named_with_its_field(text, cause):
    with pytest.raises(TripError) as caught:
        read(f"to: Rome\n{text}")
    assert cause in explain(caught.value, "en")
