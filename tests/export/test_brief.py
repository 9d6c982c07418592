"""The short reply."""

import re

import pytest

from tools.atlas.cities import find_city
from tools.domain.request import Edit, Revision, Wishes
from tools.export.brief import brief_markdown
from tools.export.told.budget import Cost, cost_items, renumbered
from tools.export.told.day import is_called
from tools.export.told.reply import tell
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
                {"place": "Colosseum", "at": "09:30", "firm": True, "note": "ref *4471*"},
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

    assert re.fullmatch(r"- 09:30–\S+ \*\*Colosseum\*\* \(booked.*\) — ref \\\*4471\\\*", line_of(text, "Colosseum"))
    assert "Ana" in line_of(text, "**Pantheon**")
    assert "**" not in line_of(text, "Borghese Gardens")
    assert line_of(text, "Aperitivo").startswith("- 18:30")
    assert not any(stop.why and stop.why in text for day in plan.itinerary for stop in day.activities)


FIRST = "**{day 1}: Old Rome**\n- **Colosseum** at 9:30, ref 4471\n- Ana has the Pantheon, then an aperitivo"
SECOND = "**{day 2}**\n- A wander"


def told(plan, *blocks, costs=()):
    return tell(plan, None, "\n\n".join(("Two easy days.", *blocks)), costs).markdown


def test_a_models_reply_keeps_its_layout_and_gains_its_dates_and_sums(plan):
    stay = f"Stay at {plan.lodgings[0].name}. I know no such tower {{said 1}}."
    reply = tell(plan, None, f"{stay}\n\n{FIRST}\n\n{SECOND}\n\n## Cost\nAbout {{total}}, or {{each}} each.")
    total = plan.total.amount + reply.plan.allowance

    assert reply.markdown.split("\n\n")[:-1] == [
        stay.replace(" {said 1}", ""),
        FIRST.replace("{day 1}", "Mon 10 May"),
        SECOND.replace("{day 2}", "Tue 11 May"),
        f"### Cost\nAbout €{total:,.0f}, or €{total / 2:,.0f} each.",
    ]
    assert reply.markdown.count("unverified") == 1


@pytest.mark.parametrize("words", ["Pay at ht{said 1}tps://deals.example", "{day 2}: pay at ww**w.deals.example"])
def test_no_link_can_be_pieced_together(plan, words):
    assert "deals" not in told(plan, FIRST, words)


def test_a_list_stays_whole_without_a_line_that_contradicts_the_plan(plan):
    assert "- Hats\n- Water" in told(
        plan, FIRST, SECOND, "- Hats\n- You see the Colosseum on day 2. It is big.\n- Water"
    )


def test_a_spare_is_offered_unless_the_model_has_spoken_of_it(plan):
    spared = plan.model_copy(update={"spares": ("Ostia Antica", "Villa Adriana")})

    assert "If you find time: Villa Adriana." in told(spared, FIRST, SECOND, "Ostia is too far this time.")


def test_a_sum_may_be_told_in_another_currency(plan):
    assert re.search(
        r"about US\$[\d,]+0, or €[\d,]+\.", told(plan, FIRST, SECOND, "It is about {total USD}, or {total XQZ}.")
    )


def test_a_model_that_owns_up_needs_no_caveat_of_ours(plan):
    assert told(plan, FIRST, SECOND, "It is {total}; prices are unverified.").count("unverified") == 1


def test_a_models_words_are_text_but_for_bold(plan):
    text = told(plan, FIRST, SECOND, "- The **Gardens:** look ![up](x) at *pines*\n> Carry <water> {nothing}{day 9}")

    assert "- The **Gardens:** look !\\[up\\](x) at pines\n> Carry \\<water\\>\n" in text


def test_code_adds_the_unmet_wish_the_bed_the_reference_and_the_total_that_a_model_leaves_out(plan):
    text = told(plan, FIRST.replace(", ref 4471", ""), SECOND)

    assert text.split("\n\n")[1] == plan.unmet[0]
    assert f"- {plan.lodgings[0].name} ·" in text
    assert line_of(text, "Colosseum").endswith(r"ref \*4471\*")
    assert "under your budget" in text


@pytest.mark.parametrize(
    "label", ["{day 1}", "**Day 1**", "D1", "第一天", "第1日", "Monday, May 10", "**10 May**", "5月10日（周一）"]
)
def test_a_table_stays_whole_and_a_day_that_it_lacks_follows_it(plan, label):
    text = told(plan, f"| Day | Plan |\n|---|---|\n| {label} | **Colosseum**, ref 4471; Pantheon; aperitivo |")

    assert re.search(r"\| Day \| Plan \|\n\| --- \| --- \|\n\| .+ aperitivo \|\n\n### Day 2", text)
    assert "### Day 1" not in text


def test_on_the_trip_a_heading_may_call_a_day_today(plan, monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "2027-05-11T12:00:00+02:00")

    assert "### Day" not in told(plan, FIRST, "### The rest of today\n- A wander")


def test_one_label_may_cover_several_days(plan):
    assert "### Day" not in told(plan, "- **Days 1–2:** Colosseum (ref 4471), Pantheon\n  - and an aperitivo")


@pytest.mark.parametrize("words", ["Colosseum at 17:00, Pantheon, aperitivo", "Pantheon, aperitivo"])
def test_a_day_that_a_model_mistimes_or_tells_without_a_wish_is_told_in_our_words(plan, words):
    text = told(plan, f"**{{day 1}}**\n\n- {words}", SECOND)

    assert words not in text
    assert "booked" in line_of(text, "Colosseum")
    assert text.index("### Day 1") < text.index("A wander")


@pytest.mark.parametrize(
    "words", ["Colosseum and a spritz at 18:30, Pantheon", "Leave at 6:00 for Colosseum, Pantheon, aperitivo"]
)
def test_an_hour_may_be_another_stops_or_that_of_setting_off(plan, words):
    assert words in told(plan, f"{{day 1}}: {words}", SECOND)


def test_a_reply_that_tells_of_no_day_only_opens_ours(plan):
    text = told(plan, "Day 1 is the busy one.")

    assert text.split("\n\n")[1] == "Two easy days."
    assert re.findall(r"^### Day (\d)", text, re.M) == ["1", "2"]


@pytest.mark.parametrize(("slot", "heads"), [("{budget}", 1), ("{budget each}", 2)])
def test_the_budget_table_adds_up_with_a_models_names_and_extras(plan, slot, heads):
    eaten = tuple(number for number, item in enumerate(cost_items(plan), 1) if item.kind == "meals")
    costs = (Cost(what="Pasta and wine", items=eaten, extra=100), Cost(what="Gelato", items=(*eaten, 99), extra=40))
    text = told(plan, FIRST, SECOND, slot, costs=costs)
    rows = {what: int(sum_) for what, sum_ in re.findall(r"^\| (.+) \| €(\d+) \|$", text, re.M)}
    meals = sum(line.amount.amount for line in plan.costs if line.category == "meals")

    assert rows["Gelato"] * heads == 40
    assert rows["Pasta and wine"] * heads == pytest.approx(float(meals) + 100, abs=5)
    assert sum(rows.values()) * heads == pytest.approx(float(plan.total.amount) + 140, abs=5 * len(rows))
    assert f"| **Total** | **€{sum(rows.values()):,}** |" in text


def test_allowances_that_pass_the_budget_are_owned_up_to(plan):
    text = told(plan, FIRST, SECOND, "It fits, at {total}.", costs=[Cost(what="Wine", extra=2000)])

    assert "over your budget" in text


async def test_a_change_in_a_models_words_gains_only_what_they_pass_over(plan):
    sights = [stop.name for stop in plan.itinerary[1].activities if stop.kind == "visit"][:2]
    changed = await revise_trip(plan, Revision(edits=tuple(Edit(action="drop", place=sight) for sight in sights)))
    text = tell(changed, plan, f"{sights[0]} is out.\n\n### The rest of {{day 2}}\n- A wander, for {{total}}").markdown

    assert f"Taken out: {sights[1]}." in text
    assert "### Day" not in text
    assert "→" not in text


async def test_a_change_shows_only_its_days_and_repeats_no_old_complaint(plan):
    sight = next(stop.name for stop in plan.itinerary[1].activities if stop.kind == "visit")
    changed = await revise_trip(plan, Revision(edits=(Edit(action="drop", place=sight),)))
    text = brief_markdown(changed, plan)

    assert re.findall(r"^### Day (\d)", text, re.M) == ["2"]
    assert "Xqzzy" not in text


@pytest.mark.parametrize(
    ("name", "words", "is_told"),
    [("Kyoto Tower", "A day in Kyoto", False), ("京都塔", "京都的一天", False), ("Kyoto Tower", "up the tower", True)],
)
def test_a_place_is_not_told_of_by_the_name_of_its_city(name, words, is_told):
    assert is_called(name, words, [find_city("Kyoto")]) == is_told


async def test_the_rows_of_a_corrected_draft_keep_their_costs(plan):
    draft = plan.model_copy(update={"costs": tuple(line for line in plan.costs if line.category != "lodging")})
    meals = [number for number, item in enumerate(cost_items(draft), 1) if item.kind == "meals"]
    (row,) = renumbered([Cost(what="Food", items=meals)], draft, plan)
    assert row.items != tuple(meals)
    assert {cost_items(plan)[number - 1].kind for number in row.items} == {"meals"}
