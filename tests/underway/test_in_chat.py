"""The tools through ADK's runner, called by a scripted model."""

import pytest
from google.adk.models import BaseLlm, LlmResponse
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai import types

from trip_agent.agent import make_root_agent
from trip_agent.responses import results_of, text_of, user_text


class Scripted(BaseLlm):
    calls: list = []  # noqa: RUF012

    async def generate_content_async(self, llm_request, stream=False):
        parts = [types.Part.from_function_call(name=name, args=arguments) for name, arguments in self.calls]
        self.calls = []
        answers = [one.response.get("answer") for one in results_of(llm_request.contents[-1])]
        words = " ".join(f"As I see it: {answer}" for answer in answers if answer) or "Done."
        yield LlmResponse(content=types.Content(role="model", parts=parts or [types.Part(text=words)]))


@pytest.fixture
async def ask(plan, clock):
    clock(11, "11:40")
    model, sessions = Scripted(model="scripted"), InMemorySessionService()
    ids = {"user_id": "me", "session_id": "one"}
    await sessions.create_session(app_name="trip_agent", state={"itinerary": plan.model_dump(mode="json")}, **ids)
    runner = Runner(app_name="trip_agent", agent=make_root_agent(model), session_service=sessions)

    async def ask(text, *calls):
        model.calls = list(calls)
        events = [event async for event in runner.run_async(new_message=user_text(text), **ids)]
        return text_of(events[-1].content)

    return ask


@pytest.mark.parametrize(
    ("text", "call", "words"),
    [
        ("What's next?", ("about_trip", {"topic": "now"}), "Leave by 12:45"),
        ("我们的航班几点？", ("about_trip", {"topic": "journeys", "name": "flight"}), "没有与“flight”相符"),
        ("What is our reference?", ("about_trip", {"topic": "wallet", "name": "hotel"}), "HTL-9082"),
        ("要帶什麼東西？", ("about_trip", {"topic": "packing"}), "耳塞"),
        ("Is tax included?", ("about_trip", {"topic": "tax"}), "includes about €18"),
        ("Where can we eat?", ("find_food_nearby", {"near": "Pantheon"}), "near Pantheon at 11:40"),
        ("What is left?", ("get_spending", {"view": "left"}), "€925 is left"),
    ],
)
async def test_question_is_answered_in_its_language(ask, text, call, words):
    assert words in await ask(text, call)


async def test_a_model_words_the_verdict_on_a_pass_itself(ask):
    reply = await ask("Is the pass worth it?", ("about_trip", {"topic": "passes", "name": "Eurail"}))
    assert reply.startswith("As I see it:")
    assert "trains €40" in reply


async def test_two_expenses_in_one_message_are_both_kept_and_can_be_changed(ask):
    dinner = ("record_expense", {"amount": 90, "what": "dinner", "paid_by": "Ana"})
    taxi = ("record_expense", {"amount": 29.1, "what": "taxi", "paid_by": "Ben"})
    reply = await ask("Ana paid 90 for dinner and Ben 29.10 for the taxi", dinner, taxi)
    assert reply.count("To settle up") == 1
    assert "Cy → Ana: €39.70" in reply
    assert "Cy → Ana: €40" in await ask("The taxi was 30", ("change_expense", {"which": 2, "amount": 30}))
    assert "Removed" in await ask("Undo the dinner", ("change_expense", {"which": "dinner", "remove": True}))
    assert "Spent so far: €30." in await ask("List them", ("get_spending", {"view": "list"}))
