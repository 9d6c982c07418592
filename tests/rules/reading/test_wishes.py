"""Requests as travellers type them. The cases are model-written; each lists every field that must be set."""

from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.domain.request import MAX_MESSAGE_CHARACTERS, Wishes
from tools.language.datafile import read_yaml
from tools.language.script import detect_language
from trip_agent.rules.reading import read_wishes, wants_trip

TODAY = date(2026, 12, 1)
CASES = read_yaml(Path(__file__).with_name("requests.yaml"))
WORDS = sorted({word for text in CASES for word in text.replace("，", " ").split()})


def read(text):
    return read_wishes(text, TODAY, detect_language(text))


@pytest.mark.parametrize("text", CASES)
def test_request_is_read_whole(text):
    assert read(text) == Wishes(**CASES[text])


@pytest.mark.parametrize("text", [*CASES, "plan a trip", "帮我规划一个旅行", "Tokyo", "我想去看极光"])
def test_request_asks_for_a_trip(text):
    assert wants_trip(text, TODAY)


@pytest.mark.parametrize(
    "text",
    [
        "What's the weather in Tokyo next week?",
        "find me a flight from Taipei to Tokyo on 5 April",
        "how long does it take from Rome to Florence",
        "Is the Louvre open on Tuesday?",
        "What is 3 nights at 18,000 yen plus 2 at 12,500, in TWD?",
        "北京未来三天天气怎么样？",
        "现在几点了？顺便查一下上海天气",
        "讲个笑话",
        "hi",
        "",
    ],
)
def test_side_question_does_not_ask_for_a_trip(text):
    assert not wants_trip(text, TODAY)


def test_well_known_cities_are_read_without_the_gazetteer(monkeypatch):
    monkeypatch.setattr("tools.atlas.gazetteer.named", lambda name: pytest.fail(f"looked up {name!r}"))
    wishes = read("7 days in Tokyo, Kyoto and Osaka, two of us flying from Taipei. Culture and food, relaxed pace.")
    assert wishes.destinations == ("Tokyo", "Kyoto", "Osaka")


def test_end_of_the_longest_message_is_read():
    wishes = read("3 days in Rome. ".ljust(MAX_MESSAGE_CHARACTERS - 20) + "no museums")
    assert (wishes.days, wishes.dislikes) == (3, ("museum",))


@settings(max_examples=60)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12).map(" ".join))
def test_any_jumble_is_read_into_wishes_that_survive_json(text):
    wishes = read(text)
    assert Wishes.model_validate_json(wishes.model_dump_json()) == wishes
