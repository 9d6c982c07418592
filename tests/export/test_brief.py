"""The short reply."""

import re

import pytest

from tools.domain.request import Edit, Revision, Wishes
from tools.export.brief import brief_markdown
from tools.export.brief_budget import cost_items
from tools.planning.narrate.prose import Cost, DayWords, Line, Section, Words, borne_out
from tools.trip import plan_trip, revise_trip

WISHES = {
    "destinations": ["Rome"],
    "start_date": "2027-05-10",
    "days": 2,
    "party": [{"name": "Ana"}, {"name": "Ben"}],
    "budget": "2000 EUR",
    "must_see": ["Xqzzy Tower"],
    "outline": [
        {
            "day": 1,
            "fill": False,
            "items": [
                {"place": "Colosseum", "at": "09:30", "firm": True, "note": "gate *3*"},
                {"place": "Pantheon", "who": ["Ana"]},
                {"place": "Borghese Gardens", "who": ["Ben"], "by": "model"},
                {"label": "Aperitivo", "role": "drink", "at": "18:30"},
            ],
        }
    ],
}
_PLANS = []


@pytest.fixture
async def plan(isolated):
    if not _PLANS:
        _PLANS.append(await plan_trip(Wishes.model_validate(WISHES)))
    return _PLANS[0]


def line_of(text, name):
    stops = [line for line in text.splitlines() if re.match(r"- \d\d:\d\d", line)]
    (line,) = [line for line in stops if name in line.split(" (")[0] and not re.search("near|around|Dinner", line)]
    return line


def test_each_stop_has_one_line_with_who_goes_what_is_booked_and_their_note(plan):
    text = brief_markdown(plan)

    assert re.fullmatch(r"- 09:30–\S+ \*\*Colosseum\*\* \(booked.*\) — gate \\\*3\\\*", line_of(text, "Colosseum"))
    assert "Ana" in line_of(text, "**Pantheon**")
    assert "**" not in line_of(text, "Borghese Gardens")
    assert line_of(text, "Aperitivo").startswith("- 18:30")
    assert not any(stop.why and stop.why in text for day in plan.itinerary for stop in day.activities)


def at(plan, name):
    return f"{next(stop for stop in plan.itinerary[0].activities if name in stop.name).start:%H:%M}"


def told(plan, *lines, cells=(), **more):
    lines = (("9:30", "**Colosseum**, and the arena floor"), *lines, ("", "Ana has the Pantheon, then an aperitivo"))
    worded = () if cells else tuple(Line(at=clock, words=words) for clock, words in lines)
    words = Words(opening="Two easy days.", days=(DayWords(day=1, lines=worded, cells=cells, note="Or not."),), **more)
    return brief_markdown(plan, words=borne_out(words, plan))


def test_a_models_words_are_text_but_for_bold(plan):
    line = (at(plan, "Borghese Gardens"), "The **Borghese Gardens:** look [up](x)")
    text = told(plan, line, ways_round=("Ask a local.",), tips=("Carry <water>.",))

    assert text.split("\n\n")[:2] == ["Two easy days.", "Ask a local."]
    assert rf"- {line[0]} The **Borghese Gardens:** look \[up\](x)" in text
    assert "\n- Ana has the Pantheon, then an aperitivo\n" in text
    assert r"- Carry \<water\>." in text
    assert text.count("unverified") == 1


def test_their_reference_stays_on_its_line_and_an_hour_that_the_plan_lacks_goes(plan):
    text = told(plan, ("03:17", "Dawn by the river"))

    assert line_of(text, "Colosseum") == r"- 09:30 **Colosseum**, and the arena floor (gate \*3\*)"
    assert "Dawn" not in text


def test_an_unmet_wish_that_a_model_passes_over_keeps_our_sentence(plan):
    assert f"- {plan.unmet[0]}" in told(plan)


def test_days_given_as_cells_share_a_table(plan):
    section = Section(heading="Tickets", points=("**Colosseum**: held",))
    cells = ("**Colosseum** at 9:30 | Pantheon; home by 23:00", "Aperitivo", "and pasta")
    text = told(plan, cells=cells, columns=("Plan", "Eat"), sections=(section,))

    assert "| Day | Plan | Eat |\n| --- | --- | --- |\n| **Mon 10 May** | **Colosseum** at 9:30 \\| Pantheon" in text
    assert "Or not. | Aperitivo and pasta |\n\n### Day 2" in text
    assert "### Tickets\n\n- **Colosseum**: held" in text


@pytest.mark.parametrize("cell", ["Colosseum at 17:00, Pantheon, aperitivo", "Pantheon, aperitivo"])
def test_a_day_that_a_model_mistimes_or_tells_without_a_wish_is_told_in_our_words(plan, cell):
    text = told(plan, cells=(cell,), columns=("Plan",))

    assert cell not in text
    assert "booked" in line_of(text, "Colosseum")


@pytest.mark.parametrize(
    "cell", ["Colosseum and a spritz at 18:30, Pantheon", "Leave at 6:00 for Colosseum, Pantheon, aperitivo"]
)
def test_an_hour_may_be_another_stops_or_that_of_setting_off(plan, cell):
    assert cell in told(plan, cells=(cell,), columns=("Plan",))


def test_the_budget_table_adds_up_with_a_models_names_and_extras(plan):
    eaten = tuple(number for number, item in enumerate(cost_items(plan), 1) if item.kind == "meals")
    costs = (Cost(what="Pasta and wine", items=eaten, extra=100), Cost(what="Gelato", items=(*eaten, 99), extra=40))
    text = told(plan, costs=costs)
    rows = {what: int(sum_) for what, sum_ in re.findall(r"^\| (.+) \| €\d+ \| €(\d+) \|$", text, re.M)}
    meals = sum(line.amount.amount for line in plan.costs if line.category == "meals")

    assert "| Gelato | €20 | €40 |" in text
    assert rows["Pasta and wine"] == pytest.approx(float(meals) + 100, abs=5)
    assert sum(rows.values()) == pytest.approx(float(plan.total.amount) + 140, abs=5 * len(rows))
    assert f"Total €{sum(rows.values()):,} " in text


async def test_a_change_shows_only_its_days_and_repeats_no_old_complaint(plan):
    sight = next(stop.name for stop in plan.itinerary[1].activities if stop.kind == "visit")
    changed = await revise_trip(plan, Revision(edits=(Edit(action="drop", place=sight),)))
    text = brief_markdown(changed, plan)

    assert re.findall(r"^### Day (\d)", text, re.M) == ["2"]
    assert "Xqzzy" not in text
