"""Serves the engine over the Model Context Protocol. The assistant's own model plans, so no key is needed."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps
from hashlib import sha256
from pathlib import Path
from typing import Annotated, ParamSpec

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

from tools import trip as engine
from tools.audit import audit, fix, report_markdown
from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.request import Revision, Wishes
from tools.domain.text import Language
from tools.export.brief import brief_markdown
from tools.export.files import Format, write_exports
from tools.export.markdown import itinerary_markdown
from tools.export.photos import photos_for
from tools.export.saved import itinerary_json, read_itinerary
from tools.language.words import explain
from trip_agent.briefing import guides_to, place_rows
from trip_agent.local_files import read_file
from trip_agent.settings import AgentSettings

INSTRUCTIONS = """\
You choose the trip; this server times it against opening hours and travel, prices it and checks it. \
Call list_places for the cities, then plan_trip with the traveller's wishes and your days in `outline`. \
Mark your own picks by="model", and describe a place that is not listed in `places`, with its position. \
Days that you leave out are filled. Mend any problems with revise_trip, where an outline day replaces that day. \
Every version of a trip has its own id, so to undo a change, use the id from before it."""

TripId = Annotated[str, Field(pattern=r"^[0-9a-f]{12}$", description="From plan_trip, revise_trip or check_plan")]

_PLACES_LISTED = 300
_Arguments = ParamSpec("_Arguments")


async def list_places(cities: list[str], language: Language = "en") -> str:
    """The sights, places to eat and hotels in the bundled guides to these cities, with hours and prices."""
    return place_rows(await asyncio.to_thread(guides_to, cities), language, _PLACES_LISTED)


async def plan_trip(wishes: Wishes, language: Language = "en") -> str:
    """A timed, priced and checked trip. Only `destinations` is required."""
    plan = await engine.plan_trip(wishes, language)
    return _reply(plan, brief_markdown(plan))


async def revise_trip(trip: TripId, revision: Revision) -> str:
    """Changes a trip, leaving its other days as they are, and says what changed."""
    old = _open(trip)
    plan = await engine.revise_trip(old, revision)
    return _reply(plan, brief_markdown(plan, old))


async def show_trip(trip: TripId) -> str:
    """A trip in full, with each stop's description, hours, price and source."""
    return itinerary_markdown(_open(trip))


async def check_plan(text: str, mend: bool = False) -> str:
    """Says whether anyone's itinerary (text, Markdown, CSV or JSON) can be done; `mend` makes a checked trip of it."""
    if not mend:
        return report_markdown(await audit(text))
    mended = await fix(text)
    return _reply(mended.plan, itinerary_markdown(mended.plan, mended.changes))


async def export_trip(trip: TripId, formats: list[Format] | None = None) -> str:
    """Writes a trip's web page, calendar, map and other files, and returns their paths."""
    plan = _open(trip)
    photos = await photos_for(plan) if "page" in (formats or ["page"]) else {}
    paths = await asyncio.to_thread(write_exports, plan, AgentSettings().trip_exports, formats or None, photos)
    return "\n".join(map(str, paths))


def make_server() -> MCPServer:
    """The server, with its tools."""
    server = MCPServer("trip-agent", instructions=INSTRUCTIONS, log_level="ERROR")
    tools: list[Callable[..., Awaitable[str]]] = [
        list_places,
        plan_trip,
        revise_trip,
        show_trip,
        check_plan,
        export_trip,
    ]
    for tool in tools:
        server.add_tool(_explained(tool), structured_output=False)
    return server


def _explained(tool: Callable[_Arguments, Awaitable[str]]) -> Callable[_Arguments, Awaitable[str]]:
    @wraps(tool)
    async def explained(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> str:
        try:
            return await tool(*arguments, **named)
        except TripError as error:
            raise ToolError(explain(error, "en")) from None
        except Exception as error:
            # The message of a client's error may hold a key.
            raise ToolError(f"{tool.__name__} failed unexpectedly ({type(error).__name__}).") from None

    return explained


def _path(trip: str) -> Path:
    return AgentSettings().trip_exports / "mcp" / f"{trip}.json"


def _open(trip: str) -> Itinerary:
    plan = read_itinerary(read_file(_path(trip))) if _path(trip).exists() else None
    if not plan:
        raise TripError("cli.no_such_trip", trip=trip)
    return plan


def _reply(plan: Itinerary, markdown: str) -> str:
    """Save the plan under an id made from its content, so that no version replaces another."""
    saved = itinerary_json(plan)
    trip = sha256(saved.encode()).hexdigest()[:12]
    _path(trip).parent.mkdir(parents=True, exist_ok=True)
    _path(trip).write_text(saved, encoding="utf-8")
    problems = [f"Problem: {problem.message}" for problem in plan.problems]
    return "\n".join([f"Trip id: {trip}", *problems, "", markdown])
