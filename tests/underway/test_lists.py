"""The wallet, the checklist, passes and tax."""

from datetime import date

import pytest

from tests.own_trip import ROME, euros
from tools.domain.findings import DayWeather
from tools.domain.geo import City
from tools.domain.guide import Guide, Pass, Tax
from tools.domain.place import Sight
from tools.domain.request import Wishes
from tools.export.answers import passes_markdown, tax_markdown, wallet_markdown
from tools.packing import get_packing_list
from tools.passes import compare_passes, get_tourist_tax
from tools.trip import plan_trip
from tools.underway.charges import tax_in, weigh_passes
from tools.wallet import get_wallet


def names(things):
    return [thing.name for thing in things]


def test_what_is_held_is_not_to_book_and_the_past_is_not_either(plan, clock):
    wallet = get_wallet(plan)
    assert names(wallet.held) == ["Vatican Museums", "Zia's recital", "Hotel Uno", "Intercity to Venice"]
    assert names(wallet.to_book) == ["Borghese Gallery", "Casa Due", "Intercity to Rome"]
    assert "Sales open on Sat 10 Apr at 10:00" in wallet_markdown(wallet, plan, "en")
    clock(14, "07:00")
    assert names(get_wallet(plan).to_book) == ["Intercity to Rome"]


@pytest.mark.parametrize(
    ("name", "reference"), [("vatican", "VAT-4471"), ("the hotel", "HTL-9082"), ("火車", "PNR-XK22")]
)
def test_one_reference_is_found_by_name(plan, name, reference):
    wallet = get_wallet(plan, name)
    assert [item.reference for item in wallet.held] == [reference]
    assert "nothing left to book" not in wallet_markdown(wallet, plan, "en")


def chores(plan):
    return {chore.id: chore.text for chore in get_packing_list(plan)}


def with_weather(plan, **weather):
    days = [d.model_copy(update={"weather": DayWeather(date=d.date, source="x", **weather)}) for d in plan.itinerary]
    return plan.model_copy(update={"itinerary": tuple(days)})


@pytest.mark.parametrize(
    ("weather", "expected"),
    [
        ({"kind": "typical", "low": 15, "high": 23, "rain_chance": 10}, set()),
        ({"kind": "typical", "low": 9, "high": 18, "rain_chance": 40}, {"layer", "umbrella_usual"}),
        ({"kind": "forecast", "low": -4, "high": 3, "rain_chance": 70}, {"coat", "umbrella"}),
        ({"kind": "forecast", "low": 24, "high": 35}, {"sun"}),
    ],
)
def test_weather_adds_only_what_it_calls_for(plan, weather, expected):
    assert chores(with_weather(plan, **weather)).keys() - chores(plan).keys() == expected


@pytest.mark.parametrize(
    ("country", "expected"),
    [("IT", set()), ("GB", {"passport", "entry/IT", "adapter/IT"}), ("DE", {"passport", "entry/IT"})],
)
def test_border_and_plugs_depend_on_home(plan, country, expected):
    home = City(**dict(ROME) | {"country": country})
    found = chores(plan.model_copy(update={"origin": home}))
    assert found.keys() & {"passport", "entry/IT", "adapter/IT"} == expected


def test_days_and_party_give_their_own_reasons(plan):
    found = chores(plan)
    assert "Pantheon" in found["cover_up"]
    assert "12 May" in found["overnight"]
    assert "Ana" in found["assistance"]
    assert "Catacombs" in found["unverified"]
    assert "Catacombs" not in found["step_free"]
    assert not found.keys() & {"shoes", "laundry", "toddler", "diet_card", "swim", "socks"}
    assert [chore.id for chore in get_packing_list(plan, "zh-Hant")] == list(found)


def guide_with(**offer):
    prices = {"Vatican Museums": 25, "Pantheon": 5, "Borghese Gallery": 17, "Colosseum": 18, "Catacombs": None}
    sights = [
        Sight(id=f"rome/{name}", name=name, lat=41.9, lon=12.5, source="guide", price=price and euros(price))
        for name, price in prices.items()
    ]
    one = Pass(name="City Card", covers=tuple(sight.id for sight in sights), **offer)
    return Guide(city=ROME, sights=sights, passes=(one,))


@pytest.mark.parametrize(
    ("days", "price", "start", "gain", "words"),
    [(1, 20, 12, 2, "is worth it"), (2, 30, 11, -8, "is not worth it"), (4, 40, 11, 0, "costs the same")],
)
def test_pass_starts_on_its_best_day_and_counts_neither_held_tickets_nor_a_second_visit(
    plan, days, price, start, gain, words
):
    [verdict] = weigh_passes(plan, guide_with(days=days, price=euros(price)))
    assert (verdict.start, verdict.gain) == (date(2027, 5, start), gain)
    answer = passes_markdown([verdict], plan, "en", None)
    assert words in answer
    assert ("Catacombs, whose price I do not know" in answer) == (start == 11)


def test_unknown_pass_gets_the_sums_to_compare_it_with(plan):
    answer = passes_markdown(compare_passes(plan, "Eurail"), plan, "en", "Eurail")
    assert "no price for “Eurail”" in answer
    assert "trains €40" in answer


def test_tax_is_said_to_be_counted_only_where_it_is(plan):
    assert [tax.counted for tax in get_tourist_tax(plan)] == [euros(18), None]
    assert len(get_tourist_tax(plan, "威尼斯")) == 1
    rule = Guide(city=ROME, tax=Tax(per_person=euros(6), free_under=10))
    rome, venice = (tax_markdown([tax_in(plan, city, rule)], "en") for city in plan.route)
    assert all(words in rome for words in ("includes about €18", "€6 a person a night", "Under-10s"))
    assert "does not include" in venice
    assert "Ask the hotel" in tax_markdown([tax_in(plan, plan.route[1], None)], "en")


@pytest.mark.parametrize("name", [None, "the pass", "museum pass", "巴黎"])
async def test_pass_in_a_bundled_guide_covers_the_sights_of_a_real_plan(name):
    plan = await plan_trip(Wishes(destinations=("Paris",), start_date=date(2027, 5, 12), days=1, must_see=("Louvre",)))
    assert "Louvre Museum" in [ticket.name.en for ticket in compare_passes(plan, name)[0].tickets]
