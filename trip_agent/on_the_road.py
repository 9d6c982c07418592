"""Tools that answer from the current trip and the clock. Code shows the answer, so no time or link is retyped."""

from typing import Annotated, Literal

from google.adk.agents.context import Context
from pydantic import Field

from tools import today
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.export import answers
from tools.export.markdown import escape
from tools.language.words import say
from tools.packing import get_packing_list
from tools.passes import compare_passes, get_tourist_tax
from tools.wallet import get_wallet
from trip_agent.conversation import SHOWN, Conversation

Topic = Literal["now", "journeys", "wallet", "packing", "passes", "tax"]


async def about_trip(
    topic: Topic,
    tool_context: Context,
    name: Annotated[str | None, Field(description="A place, city, pass or mode, if one is asked about")] = None,
) -> dict[str, str]:
    """Answers from the current trip. now: what is next, when to leave. journeys: our train or flight. wallet: \
references, what is still to book. packing: to pack and do. passes: is one worth it. tax: tourist tax."""
    conversation = Conversation(tool_context)
    answer = _answer(topic, name, conversation.require_plan(), conversation.language)
    if topic == "passes":
        # We know few passes, and a model that knows this one should not have to speak below our "no price".
        return {"answer": answer}
    conversation.reply(answer)
    return SHOWN


async def find_food_nearby(
    tool_context: Context, near: str | None = None, craving: str | None = None, city: str | None = None
) -> dict[str, str]:
    """Places to eat that are open now, near a named place or where the trip has them. It changes no plan."""
    conversation = Conversation(tool_context)
    nearby = await today.find_food_nearby(conversation.plan, near, craving, city)
    conversation.reply(answers.nearby_markdown(nearby, conversation.language))
    return SHOWN


def _answer(topic: Topic, name: str | None, plan: Itinerary, language: Language) -> str:
    match topic:
        case "now":
            return answers.now_markdown(today.get_now(plan), plan, language)
        case "journeys":
            return _journeys(name, plan, language)
        case "wallet":
            return answers.wallet_markdown(get_wallet(plan, name), plan, language)
        case "packing":
            return answers.checklist_markdown(get_packing_list(plan, language), language)
        case "passes":
            return answers.passes_markdown(compare_passes(plan, name), plan, language, name)
        case "tax":
            return answers.tax_markdown(get_tourist_tax(plan, name), language)


def _journeys(name: str | None, plan: Itinerary, language: Language) -> str:
    if found := today.get_journeys(plan, name):
        return answers.journeys_markdown(found, plan, language)
    others = today.get_journeys(plan)
    listed = answers.journeys_markdown(others, plan, language)
    return f"{escape(say('road.no_such_journey', language, name=name))}\n\n{listed}" if others else listed
