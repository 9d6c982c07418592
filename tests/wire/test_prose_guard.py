"""A model's words may go beyond the plan, but not against it. The sentences are model-written."""

import pytest

from tools.domain.request import Booking, Wishes
from tools.planning.narrate.prose import borne_out, misplaces
from tools.trip import plan_trip

_PLANS = {}


async def kyoto(language):
    if language not in _PLANS:
        ticket = Booking(place="Kinkaku-ji", day="2", time="10:00")
        wishes = Wishes(destinations=("Kyoto",), days=2, start_date="2027-04-05", bookings=(ticket,))
        _PLANS[language] = await plan_trip(wishes, language)
    return _PLANS[language]


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "An ICOCA card costs ¥2,000 and saves fumbling for coins."),
        ("en", "Try yuba at Tousuiro, a short walk from the river."),
        ("en", "Kinkaku-ji is on day 2, so reach the gate at 09:40."),
        ("en", "If day 2 is wet, see Kinkaku-ji on day 1 instead."),
        ("en", "Allow {total}, mostly the hotel at JPY 40,000."),
        ("en", "5 March, 14:00: Kinkaku-ji, at shokoku-ji.jp."),
        ("en", "Kinkaku-ji closes at 17:00."),
        ("zh-Hans", "第二天10:00到金阁寺，光线最好。"),
        ("zh-Hans", "便利店的7-Eleven取款机可以用银联卡。"),
    ],
)
async def test_advice_from_the_models_own_knowledge_is_kept(language, sentence):
    assert borne_out(sentence, await kyoto(language)) == sentence


@pytest.mark.parametrize(
    ("language", "sentence"),
    [
        ("en", "You see Kinkaku-ji on day 1."),
        ("en", "You reach Kinkaku-ji at 16:30."),
        ("en", "The total is JPY 9,999,000."),
        ("en", "Buy at https://deals.example today."),
        ("zh-Hans", "第一天去金阁寺。"),
        ("zh-Hans", "16:30到金阁寺。"),
        ("zh-Hans", "全程合计9999000日元。"),
    ],
)
async def test_a_sentence_that_contradicts_the_plan_goes_and_its_neighbour_stays(language, sentence):
    sound = "Walk slowly." if language == "en" else "慢慢走。"

    assert borne_out(f"{sound} {sentence}", await kyoto(language)) == sound


async def test_the_true_total_is_kept():
    plan = await kyoto("en")
    sentence = f"The total is about JPY {round(plan.total.amount, -2):,f}."

    assert borne_out(sentence, plan) == sentence


async def test_a_sight_that_was_left_out_is_given_no_day():
    plan = await kyoto("en")

    assert borne_out(f"Day 1 brings {next(iter(plan.left_out))}.", plan) == ""


async def test_an_hour_may_be_that_of_a_labelled_stop_inside_a_place_that_comes_later():
    items = [{"place": "Kinkaku-ji", "label": "Tea", "at": "09:00"}, {"place": "Ryōan-ji", "at": "14:00"}]
    wishes = {"destinations": ["Kyoto"], "days": 1, "start_date": "2027-04-05", "fill": False}
    plan = await plan_trip(Wishes.model_validate(wishes | {"outline": [{"day": 1, "items": items}]}))

    assert not misplaces("9:00 Kinkaku-ji near Ryōan-ji", plan, [1])
    assert misplaces("18:00 Kinkaku-ji", plan, [1])
