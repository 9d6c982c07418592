"""Puts a plan before the traveller: its text, and its picture where the front end shows artifacts."""

import asyncio

from google.adk.agents.context import Context
from google.genai import types

from tools.domain.itinerary import Itinerary
from tools.export.brief import brief_markdown
from tools.export.files import render
from tools.export.markdown import escape, itinerary_markdown, revision_markdown
from tools.planning.revise.changes import changed_days, describe_changes
from trip_agent.conversation import Conversation

IN_FULL = "temp:in_full"
"""A script sets this state key to be given the full text in place of the chat reply."""


async def show_plan(
    context: Context, plan: Itinerary, previous: Itinerary | None = None, *, told: str = "", said: str = ""
) -> None:
    """Show a new trip, or what has changed since `previous`, after whatever code has `said` of it.

    `told` is the chat reply, where a model has written it.
    """
    conversation = Conversation(context)
    if previous and previous.trip_id != plan.trip_id:
        previous = None
    if said:
        conversation.reply(escape(said))
    conversation.reply(_full(plan, previous) if conversation.get(IN_FULL) else told or brief_markdown(plan, previous))
    if context.get_invocation_context().artifact_service:
        picture = await asyncio.to_thread(render, plan, "map")
        await attach(context, picture.filename, picture.mime_type, picture.data)


async def attach(context: Context, name: str, mime_type: str, data: bytes) -> None:
    """Give the traveller a file, where the front end keeps artifacts."""
    if context.get_invocation_context().artifact_service:
        await context.save_artifact(name, types.Part.from_bytes(data=data, mime_type=mime_type))


def _full(plan: Itinerary, previous: Itinerary | None) -> str:
    if not previous:
        return itinerary_markdown(plan)
    if not (changes := describe_changes(previous, plan)):
        return brief_markdown(plan, previous)
    known = {*previous.unmet, *previous.warnings, *previous.assumptions}
    remarks = [text for text in (*plan.unmet, *plan.assumptions, *plan.warnings) if text not in known]
    return revision_markdown(plan, changes, changed_days(previous, plan), remarks)
