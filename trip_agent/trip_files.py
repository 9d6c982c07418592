"""Tools that show, export, open and check whole plans. Code shows their output, so a model never retypes it."""

import asyncio
from hashlib import sha256
from pathlib import Path
from typing import Annotated

from google.adk.agents.context import Context
from pydantic import Field

from tools.audit import audit, looks_like_plan, report_markdown
from tools.audit import fix as mend
from tools.domain.base import TripError
from tools.domain.text import Language
from tools.export.files import render, usual_formats, write_exports
from tools.export.listing import listing, read_formats
from tools.export.markdown import itinerary_markdown
from tools.export.photos import photos_for
from tools.export.saved import read_itinerary
from trip_agent.conversation import SHOWN, Conversation
from trip_agent.local_files import read_file
from trip_agent.memory import saved_trip
from trip_agent.settings import AgentSettings
from trip_agent.showing import attach, show_plan

_LAST_CHECKED = "checked_file"
_SUFFIXES = (".json", ".csv", ".xlsx", ".md", ".txt")


async def show_trip(tool_context: Context, as_json: bool = False) -> dict[str, str]:
    """Shows the whole current trip again; as JSON only if the traveller asks for JSON."""
    conversation = Conversation(tool_context)
    plan = conversation.require_plan()
    # A backtick is written as its JSON escape, so that no name can close the fence.
    fenced = "```json\n{}\n```".format(plan.model_dump_json(indent=1).replace("`", "\\u0060"))
    if as_json or not conversation.turn.replies:
        conversation.turn.replies[:] = [fenced if as_json else itinerary_markdown(plan)]
    return SHOWN


async def export_trip(
    tool_context: Context,
    formats: Annotated[tuple[str, ...], Field(description="In their words: page, calendar, Excel, text, PDF…")] = (),
    language: Annotated[Language | None, Field(description="Only if they ask for another")] = None,
) -> dict[str, str]:
    """Saves the current trip as files; every format if none is named."""
    conversation, settings = Conversation(tool_context), AgentSettings()
    plan = conversation.require_plan()
    wanted, unknown = read_formats(formats) if formats else (usual_formats(plan), ())
    photos = await photos_for(plan) if "page" in wanted else {}
    exports = {one: await asyncio.to_thread(render, plan, one, photos) for one in wanted}
    for export in exports.values():
        await attach(tool_context, export.filename, export.mime_type, export.data)
    names = {one: export.filename for one, export in exports.items()}
    if settings.trip_local_files and wanted:
        # One folder a conversation, with a name that another conversation cannot guess.
        name = sha256(f"{tool_context.user_id}/{tool_context.session.id}".encode()).hexdigest()[:12]
        paths = await asyncio.to_thread(write_exports, plan, settings.trip_exports / name, wanted, photos)
        names = dict(zip(wanted, map(str, paths), strict=True))
    on_disk = settings.trip_local_files
    conversation.reply(listing(names, conversation.language, unknown=unknown, on_disk=on_disk, plan=plan))
    if wanted == ("text",):
        conversation.reply("```text\n{}\n```".format(exports["text"].data.decode("utf-8-sig").replace("`", "'")))
    return SHOWN


async def open_trip(tool_context: Context, path: str | None = None, name: str | None = None) -> dict[str, str]:
    """Opens one of their saved trips by `name`, or a file that they attached, pasted or named by `path`."""
    conversation = Conversation(tool_context)
    plan = saved_trip(conversation, name) if name else read_itinerary((await _brought(tool_context, path))[0])
    if not plan:
        return await check_plan(tool_context, path)
    conversation.save_plan(plan)
    await show_plan(tool_context, plan)
    return SHOWN


async def check_plan(tool_context: Context, path: str | None = None, fix: bool = False) -> dict[str, str]:
    """Checks whether a plan that the traveller pasted, attached or named by `path` can be done; `fix` mends it."""
    conversation = Conversation(tool_context)
    data, name = await _brought(tool_context, path)
    if not fix:
        report = await audit(data, name, conversation.language)
        conversation.reply(
            report_markdown(report) + (f"\n\n{conversation.say('agent.offer_fix')}" if report.faults else "")
        )
        return SHOWN
    mended = await mend(data, name, conversation.language)
    conversation.save_plan(mended.plan.model_copy(update={"revision": conversation.next_revision}))
    conversation.reply(itinerary_markdown(mended.plan, mended.changes))
    return SHOWN


async def _brought(context: Context, path: str | None) -> tuple[bytes, str]:
    """The newest plan that the traveller has brought: a named file, an attachment or pasted text."""
    conversation = Conversation(context)
    if path and path not in conversation.message:
        path = None
    for event in reversed(context.session.events):
        parts = (event.content.parts or ()) if event.author == "user" and event.content else ()
        if blob := next((part.inline_data for part in parts if part.inline_data), None):
            return blob.data or b"", blob.display_name or ""
        if parts and (path := path or (context.state.get(_LAST_CHECKED) or {}).get(event.invocation_id)):
            context.state[_LAST_CHECKED] = {event.invocation_id: path}
            return await asyncio.to_thread(_read_local, path), path
        text = "".join(part.text or "" for part in parts)
        if text.lstrip().startswith("{") or looks_like_plan(text):
            return text.encode(), ""
    raise TripError("agent.nothing_to_check")


def _read_local(path: str) -> bytes:
    """Chat may be served to strangers, so it reads only plan files, and only from two folders."""
    settings, file = AgentSettings(), Path(path).expanduser().resolve()
    inside = [
        file.relative_to(root)
        for root in (settings.trip_exports.resolve(), Path.cwd().resolve())
        if file.is_relative_to(root)
    ]
    if not (settings.trip_local_files and inside and file.suffix.lower() in _SUFFIXES) or any(
        p.startswith(".") for p in inside[0].parts
    ):
        raise TripError("agent.path_refused", path=path)
    return read_file(file)
