"""The short reply."""

import re

import pytest

from tools.domain.request import Edit, Revision, Wishes
from tools.export.brief import brief_markdown
from tools.planning.narrate.prose import DayWords, Remark, Words
from tools.trip import plan_trip, revise_trip

WISHES = {
    "destinations": ["Rome"],
    "start_date": "2027-05-10",
    "days": 2,
    "party": [{"name": "Ana"}, {"name": "Ben"}],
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
    (line,) = [line for line in stops if name in line.split(" (")[0] and not re.search("near|around", line)]
    return line


def test_each_stop_has_one_line_with_who_goes_what_is_booked_and_their_note(plan):
    text = brief_markdown(plan)

    assert re.fullmatch(r"- 09:30–\S+ \*\*Colosseum\*\* \(booked.*\) — gate \\\*3\\\*", line_of(text, "Colosseum"))
    assert "Ana" in line_of(text, "**Pantheon**")
    assert "**" not in line_of(text, "Borghese Gardens")
    assert line_of(text, "Aperitivo").startswith("- 18:30")
    assert not any(stop.why and stop.why in text for day in plan.itinerary for stop in day.activities)


def test_a_models_words_are_set_in_as_text_and_an_unmet_wish_keeps_our_sentence(plan):
    day = DayWords(day=1, remarks=(Remark(stop="Pantheon", words="look [up](x)"),))
    words = Words(opening="Two easy days.", days=(day,), ways_round=("Ask a local.",), tips=("Carry water.",))
    text = brief_markdown(plan, words=words)

    assert text.split("\n\n")[1] == "Two easy days."
    assert line_of(text, "Pantheon").endswith(r"— look \[up\](x)")
    assert f"- {plan.unmet[0]} Ask a local." in text
    assert "- Carry water." in text
    assert text.count("unverified") == 1


async def test_a_change_shows_only_its_days_and_repeats_no_old_complaint(plan):
    sight = next(stop.name for stop in plan.itinerary[1].activities if stop.kind == "visit")
    changed = await revise_trip(plan, Revision(edits=(Edit(action="drop", place=sight),)))
    text = brief_markdown(changed, plan)

    assert re.findall(r"^### Day (\d)", text, re.M) == ["2"]
    assert "Xqzzy" not in text
