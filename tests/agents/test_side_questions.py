"""Questions that the root answers without planning."""

import pytest


@pytest.mark.parametrize(
    ("text", "calls", "said"),
    [
        ("北京天气怎么样？", ["get_weather"], "北京"),
        ("请计算 (15+3)*2 等于多少", ["calculate"], "36"),
        ("讲个笑话", [], "行李箱"),
        ("What is 9**9**9?", ["calculate"], "100 digits"),
        ("What is 3 nights at 18,000 yen plus 2 at 12,500, in TWD?", ["calculate", "convert_currency"], "79,000"),
        ("flights from Taipei to Tokyo on 5 April", ["search_flights"], "estimate"),
        ("find a hotel in Rome from 3 to 6 May", ["search_hotels"], "€"),
        ("How long from the Louvre to the Eiffel Tower?", ["get_travel_time"], "min"),
        ("Is the Louvre open on Tuesday?", ["check_opening"], "closed"),
        ("Where should I go in February for warm weather and food?", ["suggest_destinations"], "Bangkok"),
    ],
)
async def test_a_question_is_routed_to_its_tools(chat, text, calls, said):
    assert said in await chat.say(text)
    assert chat.calls == calls
    assert "blueprint" not in chat.state


async def test_several_questions_are_answered_in_the_order_asked(chat):
    reply = await chat.say("现在几点了？顺便查一下上海天气")
    assert chat.calls == ["get_current_time", "get_weather"]
    assert reply.index("09:00") < reply.index("上海")


async def test_half_an_emoji_in_chat_is_no_error(chat):
    assert "36" in await chat.say("What is (15+3)*2? \ud83d")
