"""Tools that show, export, open and check whole plans. Code shows their output, so a model never retypes it."""

import asyncio
import datetime
from hashlib import sha256
from typing import Annotated

from google.adk.agents.context import Context
from pydantic import Field

from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.domain.request import Wishes
from tools.domain.text import Language
from tools.export.files import render, usual_formats, write_exports
from tools.export.listing import listing, read_formats
from tools.export.markdown import escape, itinerary_markdown
from tools.export.photos import photos_for
from tools.export.saved import read_itinerary
from tools.trip import translate_trip
from trip_agent.conversation import SHOWN, Conversation
from trip_agent.memory import saved_trip
from trip_agent.settings import AgentSettings
from trip_agent.showing import attach, show_plan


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
    plan = await translate_trip(plan, language or plan.language)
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
    from trip_agent.uploads import brought

    conversation = Conversation(tool_context)
    if name:
        plan: Itinerary | None = saved_trip(conversation, name)
    else:
        first, *others = await brought(tool_context, [path] if path else [])
        plan = read_itinerary(first.data) if isinstance(first.data, bytes) and not others else None
    if not plan:
        return await check_plan(tool_context, path)
    conversation.save_plan(plan)
    await show_plan(tool_context, plan)
    return SHOWN


async def check_plan(
    tool_context: Context,
    path: str | None = None,
    fix: bool = False,
    more_paths: tuple[str, ...] = (),
    travellers: int | None = None,
    budget: Money | None = None,
    destinations: tuple[str, ...] = (),
    start_date: datetime.date | None = None,
    days: int | None = None,
) -> dict[str, str]:
    """Reads files that they attached or named by `path`, or a pasted day-by-day plan, map links or confirmation. \
A plan is checked, and with `fix` mended; saved places and bookings become a trip or join the current one. \
Give the other arguments only if the message states them. Not for the current trip, which is always checked.
    """
    # The readers of files are slow to import, and most conversations bring none.
    from tools.audit import add_to_trip, audit, kind_of, report_markdown
    from tools.audit import fix as mend
    from trip_agent.uploads import brought, transcribed

    conversation = Conversation(tool_context)
    uploads, language = await brought(tool_context, [*filter(None, [path]), *more_paths]), conversation.language
    uploads = await transcribed(uploads, tool_context)
    are_plans = {await asyncio.to_thread(kind_of, upload) for upload in uploads}.isdisjoint(("places", "bookings"))
    if are_plans and not fix:
        reports = [await audit(upload, language=language) for upload in uploads]
        for upload, report in zip(uploads, reports, strict=True):
            heading = f"# {escape(upload.name)}\n\n" if len(uploads) > 1 and upload.name else ""
            conversation.reply(heading + report_markdown(report))
        if any(report.faults for report in reports):
            conversation.reply(conversation.say("agent.offer_fix"))
        return SHOWN
    wishes = Wishes(travellers=travellers, budget=budget, destinations=destinations, start_date=start_date, days=days)
    current = None if are_plans or destinations or start_date else conversation.plan
    try:
        joined = await add_to_trip(current, uploads) if current else None
    except TripError:
        # None of the files' places and bookings belongs to this trip.
        joined = None
    mended = joined or await mend(uploads, language=language, wishes=wishes)
    plan = mended.plan.model_copy(update={"revision": conversation.next_revision})
    conversation.reply("\n".join(f"- {escape(change)}" for change in mended.changes))
    await show_plan(tool_context, plan, current)
    conversation.save_plan(plan)
    return SHOWN
