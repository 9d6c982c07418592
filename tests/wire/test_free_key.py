"""A free Gemini key has a few calls a minute and twenty a day, and its lighter model has a quota of its own."""

import json

import pytest
from google.genai.errors import ClientError

from evals.wire.actor import Script
from evals.wire.server import gemini_answer, over_quota
from trip_agent.fallback import failure_of
from trip_agent.settings import DEFAULT_GEMINI, DEFAULT_LITE


def models(server):
    return [prompt.model for prompt in server.prompts]


@pytest.mark.parametrize(
    "first", [over_quota("Minute", 0), gemini_answer([]), gemini_answer([], "MALFORMED_FUNCTION_CALL")]
)
async def test_a_minutes_quota_or_an_empty_reply_is_asked_again_without_a_word(server, connect, rome, first):
    replies = iter([first, [rome.planner]])
    said = await connect(rome, planner=lambda _: next(replies)).say(rome.message)

    assert models(server) == [DEFAULT_GEMINI] * 4
    assert said.state["model_note"] == ""


async def test_a_long_wait_is_left_to_the_lighter_model(server, connect, rome):
    chat, script = connect(rome), Script(rome)
    server.actor = lambda prompt: over_quota("Minute", 55) if prompt.model == DEFAULT_GEMINI else script(prompt)
    said = await chat.say(rome.message)

    assert models(server) == [DEFAULT_GEMINI, *[DEFAULT_LITE] * 3]
    assert DEFAULT_LITE in said.state["model_note"]


async def test_when_the_days_quota_ends_in_mid_turn_the_lighter_model_carries_on_and_is_named(server, connect, rome):
    def root(prompt):
        if not prompt.results:
            return [("plan_trip", {"also_asked": "a joke"})]
        return over_quota("Day", 10) if prompt.model == DEFAULT_GEMINI else "No jokes today."

    chat = connect(rome, root=root)
    said = await chat.say(rome.message)

    assert said.reply.startswith(f"Note: the language model's quota for today is spent, so {DEFAULT_LITE} answered.")
    assert said.reply.endswith("No jokes today.")
    server.prompts.clear()
    await chat.say(rome.message)
    assert set(models(server)) == {DEFAULT_LITE}


async def test_when_both_are_spent_rules_plan_and_say_so(server, connect, rome):
    said = await connect(rome, root=lambda _: over_quota("Day", 10)).say(rome.message)

    assert models(server) == [DEFAULT_GEMINI, DEFAULT_LITE]
    assert "quota for today is spent, so the built-in rules" in said.reply
    assert said.plan.request.destinations == ("Rome",)


async def test_a_call_that_comes_without_an_id_is_given_one(server, connect):
    def root(prompt):
        return (
            "4"
            if prompt.results
            else gemini_answer([{"functionCall": {"name": "calculate", "args": {"expression": "2+2"}}}])
        )

    assert (await connect(root=root).say("2+2?")).reply == "4"
    assert server.prompts[1].body["contents"][1]["parts"][0]["functionCall"]["id"]


@pytest.mark.parametrize(("name", "reason", "wait"), [("daily", "daily_quota", None), ("minute", "quota", 29)])
def test_logged_refusals_are_told_apart(shared, name, reason, wait):
    body = json.loads((shared / "services" / "specs" / "gemini" / f"429_{name}.json").read_text())
    failure = failure_of(ClientError(429, body))

    assert (failure.reason, failure.retry_in) == (reason, wait)
