"""The guard on a model's prose keeps good sentences and drops invented ones."""

from pathlib import Path

import pytest

from tools.domain.request import Wishes
from tools.language.datafile import read_yaml
from tools.planning.narrate.prose import DayStory, with_story
from tools.trip import plan_trip

SENTENCES = read_yaml(Path(__file__).with_name("sentences.yaml"))
_PLANS = {}


@pytest.fixture(params=["en", "zh-Hans"])
async def plan(request, isolated):
    if request.param not in _PLANS:
        wishes = Wishes(destinations=("Kyoto",), days=2, start_date="2027-04-05")
        _PLANS[request.param] = await plan_trip(wishes, request.param)
    return _PLANS[request.param]


def told(plan, **words):
    return with_story(plan, "", [DayStory(day=1, **words)]).itinerary[0]


def verdicts(plan, kind):
    fields = SENTENCES[kind][plan.language]
    return {text: told(plan, **{field: text}) != plan.itinerary[0] for field in fields for text in fields[field]}


def test_nine_in_ten_good_sentences_are_kept(plan):
    kept = verdicts(plan, "good")

    assert sum(kept.values()) >= 0.9 * len(kept), [text for text in kept if not kept[text]]


def test_invented_places_prices_times_and_links_are_dropped(plan):
    assert [text for text, kept in verdicts(plan, "invented").items() if kept] == []


def test_a_real_sight_that_is_not_on_the_day_is_dropped(plan):
    elsewhere = next(iter(plan.left_out))
    sentence = f"Then see {elsewhere}." if plan.language == "en" else f"然后去{elsewhere}。"

    assert told(plan, story=sentence).story == ""


def test_a_sentence_in_the_other_language_is_dropped(plan):
    assert told(plan, story="Walk slowly. 慢慢走。").story == ("Walk slowly." if plan.language == "en" else "慢慢走。")


def test_a_title_loses_the_day_number_that_code_prints(plan):
    title, plain = ("Day 1: Quiet lanes", "Quiet lanes") if plan.language == "en" else ("第一天：小巷", "小巷")

    assert told(plan, title=title).title == plain
