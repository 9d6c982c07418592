"""Changes to a six-day plan for Paris and Rome. The cases are model-written."""

from datetime import date
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tools.domain.request import Edit, Revision
from tools.language.datafile import read_yaml
from trip_agent.rules.reading import read_change

TODAY = date(2026, 12, 1)
CASES = read_yaml(Path(__file__).with_name("revisions.yaml"))
WORDS = sorted({word for text in CASES for word in text.replace("，", " ").split()})


def read_revision(text, plan, today):
    reading = read_change(text, plan, today)
    return reading and reading.revision


@pytest.mark.parametrize("text", CASES)
def test_message_changes_exactly_what_it_asks(text, make_plan):
    revision = read_revision(text, make_plan(), TODAY)
    if CASES[text] is None:
        assert revision is None
    else:
        expected = Revision(**CASES[text])
        assert revision == expected
        assert revision.wishes.model_fields_set == expected.wishes.model_fields_set


def test_another_city_instead_replaces_the_only_one(make_plan):
    revision = read_revision("let's go to Lisbon instead", make_plan([("Paris", "Louvre")] * 3), TODAY)
    assert revision.edits == (Edit(action="replace", place="Paris", new="Lisbon"),)


def test_leaving_the_children_at_home_takes_all_of_them_out(make_plan):
    wishes = read_revision("the kids aren't coming", make_plan(travellers=5, children=3), TODAY).wishes
    assert wishes.model_dump(exclude_unset=True) == {"travellers": 2, "children": 0}


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_jumble_is_no_revision_or_one_that_changes_something(text, make_plan):
    revision = read_revision(text, make_plan(), TODAY)
    assert (
        revision is None or revision.edits or revision.lift or revision.wishes.model_fields_set - {"unused", "guesses"}
    )
