"""`trip-agent mcp`, as an assistant meets it: a process on standard input and output."""

import asyncio
import os
import re
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters


async def test_an_assistant_plans_revises_checks_and_exports():
    command = ["-c", "from trip_agent.cli import main; main()", "mcp"]
    root = Path(__file__).parents[2]
    async with Client(
        StdioServerParameters(command=sys.executable, args=command, env=dict(os.environ), cwd=root)
    ) as client:

        async def call(tool, **arguments):
            result = await client.call_tool(tool, arguments)
            return ("error: " if result.is_error else "") + result.content[0].text

        def id_in(text):
            return re.match(r"Trip id: (\w+)", text)[1]

        assert "Colosseum" in await call("list_places", cities=["Rome"])
        first = await call("plan_trip", wishes={"destinations": ["Rome"], "days": 2, "must_see": ["Pantheon"]})
        assert "**Pantheon**" in first
        second = await call("revise_trip", trip=id_in(first), revision={"wishes": {"travellers": 3}})
        assert "3 travellers" in await call("show_trip", trip=id_in(second))
        assert "1 traveller " in await call("show_trip", trip=id_in(first))
        calendar = Path(await call("export_trip", trip=id_in(second), formats=["calendar"]))
        assert "closed" in await call("check_plan", text="Day 1, 2027-05-04, Paris\n10:00 Louvre")
        assert re.match(
            "error: .*from 1 to 90 days", await call("plan_trip", wishes={"destinations": ["Rome"], "days": 500})
        )
        assert re.match("error: .*No trip has", await call("show_trip", trip="0" * 12))
        assert (await call("show_trip", trip="../plan")).startswith("error: ")
    assert (await asyncio.to_thread(calendar.read_text)).startswith("BEGIN:VCALENDAR")
