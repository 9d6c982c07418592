"""Finds the files that a traveller has brought to the chat, and has a language model read those that code cannot."""

import asyncio
from pathlib import Path

from google.adk.agents import LlmAgent
from google.adk.agents.context import Context
from google.adk.events import Event

from tools.audit import SUFFIXES, Upload, kind_of
from tools.domain.base import TripError
from trip_agent.conversation import Conversation
from trip_agent.fallback import Fallback
from trip_agent.local_files import read_file
from trip_agent.responses import parts_of, text_of
from trip_agent.settings import AgentSettings
from trip_agent.transcriber import transcribe

MAX_FILES = 10

_NAMED = "checked_file"


async def brought(context: Context, paths: list[str]) -> list[Upload]:
    """The newest files: named, attached or pasted. Once there is a newer trip, earlier files are done with."""
    conversation = Conversation(context)
    # A model may name only what the traveller did.
    if paths := [path for path in paths if path in conversation.message]:
        conversation.store(_NAMED, {context.invocation_id: paths})
    for event in reversed(context.session.events):
        if "itinerary" in event.actions.state_delta and event.invocation_id != context.invocation_id:
            break
        if event.author == "user" and (uploads := await _in_message(event, conversation)):
            if len(uploads) > MAX_FILES:
                raise TripError("agent.too_many_files", most=MAX_FILES)
            return uploads
    raise TripError("agent.trip_is_checked" if conversation.has_plan else "agent.nothing_to_check")


async def transcribed(uploads: list[Upload], context: Context) -> list[Upload]:
    """The uploads with the model's reading of each, if there is a model. Where it fails, rules read the file."""
    conversation, agent = Conversation(context), context.get_invocation_context().agent
    model = agent.model if isinstance(agent, LlmAgent) else None
    if not isinstance(model, Fallback) or context.agent_name in conversation.turn.by_rules:
        return uploads
    read = await asyncio.gather(*(transcribe(upload, model) for upload in uploads))
    if failure := next((failure for _, failure in read if failure), None):
        reason = conversation.say(f"agent.model_{failure.reason}")
        conversation.turn.note = conversation.say("agent.stood_in", reason=reason)
    return [upload for upload, _ in read]


async def _in_message(event: Event, conversation: Conversation) -> list[Upload]:
    blobs = [part.inline_data for part in parts_of(event.content) if part.inline_data]
    uploads = [Upload(blob.data or b"", blob.display_name or "") for blob in blobs]
    named = (conversation.get(_NAMED) or {}).get(event.invocation_id) or []
    # Release 0.1.0 kept one path.
    for path in [named] if isinstance(named, str) else named:
        uploads.append(Upload(await asyncio.to_thread(_read_local, path), path))
    pasted = Upload(text_of(event.content).encode(errors="replace"))
    return uploads or ([pasted] if await asyncio.to_thread(kind_of, pasted) else [])


def _read_local(path: str) -> bytes:
    """Chat may be served to strangers, so it reads only plan files, and only from two folders."""
    settings, file = AgentSettings(), Path(path).expanduser().resolve()
    roots = (settings.trip_exports.resolve(), Path.cwd().resolve())
    inside = next((file.relative_to(root) for root in roots if file.is_relative_to(root)), None)
    is_visible = inside and not any(part.startswith(".") for part in inside.parts)
    if not (settings.trip_local_files and is_visible and file.suffix.lower() in SUFFIXES):
        raise TripError("agent.path_refused", path=path)
    return read_file(file)
