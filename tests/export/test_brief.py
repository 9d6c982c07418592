"""The short reply."""

import re

import pytest

from tools.domain.request import Edit, Revision, Wishes
from tools.export.brief import brief_markdown
from tools.planning.narrate.prose import Cost, DayWords, Line, Section, Words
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
    return f"{next(stop for stop in plan.itinerary[0].activities if stop.name == name).start:%H:%M}"


def told(plan, *lines, **more):
    day = DayWords(day=1, lines=tuple(Line(at=clock, words=words) for clock, words in lines))
    return brief_markdown(plan, words=Words(opening="Two easy days.", days=(day,), **more))


def test_a_models_words_are_text_but_for_bold(plan):
    line = (at(plan, "Pantheon"), "Ana sees the **Pantheon:** look [up](x)")
    text = told(plan, line, ways_round=("Ask a local.",), tips=("Carry <water>.",))

    assert text.split("\n\n")[1] == "Two easy days."
    assert line_of(text, "Pantheon") == rf"- {line[0]} Ana sees the **Pantheon:** look \[up\](x)"
    assert "### What did not fit\n\n- Ask a local." in text
    assert r"- Carry \<water\>." in text
    assert text.count("unverified") == 1


def test_a_model_can_neither_invent_an_hour_nor_hide_a_stop(plan):
    text = told(plan, ("03:17", "Dawn at the Trevi Fountain"), (at(plan, "Pantheon"), "A fine dome"))

    assert "Trevi" not in text.split("### Day 2")[0]
    assert line_of(text, "Pantheon").endswith("Pantheon — A fine dome (Ana only)")
    assert "booked" in line_of(text, "Colosseum")
    assert line_of(text, "Borghese Gardens")


def test_their_own_note_stays_on_a_line_that_a_model_words(plan):
    text = told(plan, ("9:30", "**Colosseum**, and the arena floor"))

    assert line_of(text, "Colosseum") == r"- 09:30 **Colosseum**, and the arena floor (booked, gate \*3\*)"


def test_a_stop_that_another_line_names_needs_none_of_its_own(plan):
    dinner = next(stop for stop in plan.itinerary[0].activities if stop.step == "dinner")
    text = told(plan, ("18:30", f"Aperitivo, then {dinner.name}"))

    assert text.split("### Day 2")[0].count(dinner.name) == 1


def test_an_unmet_wish_that_a_model_passes_over_keeps_our_sentence(plan):
    assert f"- {plan.unmet[0]}" in told(plan, ("18:30", "Aperitivo"))


def test_a_table_of_days_gains_what_its_cells_leave_out(plan):
    day = DayWords(day=1, cells=("The **Colosseum** | early", "Pasta", "and wine"), note="Swap if it rains.")
    section = Section(heading="Tickets", points=("**Colosseum**: held",))
    text = brief_markdown(plan, words=Words(opening="Hi.", columns=("Plan", "Eat"), days=(day,), sections=(section,)))
    row = next(line for line in text.splitlines() if line.startswith("| **Mon 10 May**"))

    assert "| Day | Plan | Eat |\n| --- | --- | --- |" in text
    assert row.startswith(r"| **Mon 10 May** | The **Colosseum** \| early; gate \*3\*; ")
    assert f"{at(plan, 'Pantheon')} Pantheon" in row
    assert row.endswith("| Pasta and wine |")
    assert "- Mon 10 May: Swap if it rains.\n\n### Day 2" in text
    assert "### Tickets\n\n- **Colosseum**: held" in text


def test_the_budget_table_adds_up_with_a_models_names_and_extras(plan):
    costs = (Cost(what="Gelato", extra=40), Cost(kind="meals", what="Pasta and wine", extra=100))
    text = told(plan, ("18:30", "Aperitivo"), costs=costs)
    rows = {what: int(sum_) for what, sum_ in re.findall(r"^\| (.+) \| €\d+ \| €(\d+) \|$", text, re.M)}
    meals = sum(line.amount.amount for line in plan.costs if line.category == "meals")

    assert "| Gelato | €20 | €40 |" in text
    assert rows["Pasta and wine"] == pytest.approx(float(meals) + 100, abs=5)
    assert f"Total €{sum(rows.values()):,} " in text


async def test_a_change_shows_only_its_days_and_repeats_no_old_complaint(plan):
    sight = next(stop.name for stop in plan.itinerary[1].activities if stop.kind == "visit")
    changed = await revise_trip(plan, Revision(edits=(Edit(action="drop", place=sight),)))
    text = brief_markdown(changed, plan)

    assert re.findall(r"^### Day (\d)", text, re.M) == ["2"]
    assert "Xqzzy" not in text
