"""Every topic that the vocabulary names has an answer, in both languages."""

from datetime import date

import pytest

from tools.atlas.cities import find_city
from tools.domain.request import Wishes
from tools.language.words import has_message
from tools.trip import plan_trip
from trip_agent.answering.subject import Subject
from trip_agent.answering.topics import answer_topic
from trip_agent.rules.reading.vocabulary import facts

TODAY = date(2026, 12, 1)


@pytest.mark.parametrize("meaning", [*facts("chat"), *(one for one in facts("topic") if one.startswith("talk."))])
def test_small_talk_has_its_reply(meaning):
    assert has_message(f"talk.{meaning.removeprefix('talk.')}")


async def test_a_trip_answers_every_topic():
    plan = await plan_trip(Wishes(origin="London", destinations=("Barcelona",), start_date=date(2027, 4, 7), days=2))
    place = next(stop.place_id for stop in plan.itinerary[1].activities if stop.kind == "visit")
    topics = {one for one in (*facts("topic"), *facts("topic_hint")) if not one.startswith("talk.")}
    subject = Subject(TODAY, plan, keys=("children",))
    answers = {topic: answer_topic(topic, subject) for topic in topics}
    assert {topic for topic, answer in answers.items() if not (answer and answer.zh)} <= {"venue", "passes"}
    assert "It is on day 2" in answer_topic("venue", Subject(TODAY, plan, place_ids=(place,))).en
    assert "not included" not in answers["included"].en.partition("Shopping")[0]
    assert "set off by about" in answers["leaving"].en


def test_a_place_with_no_sea_temperatures_says_so():
    assert "no sea temperatures" in answer_topic("sea", Subject(TODAY, named=(find_city("Madrid"),))).en
