"""Exporting, opening and checking plans in chat."""

import json
import re
from pathlib import Path

from google.genai import types

PASTED = """Can you check this?
Day 1, 2027-05-03, Paris
10:00 Musée d'Orsay
Day 2, 2027-05-04, Paris
10:00 Louvre
"""


def attachment(data, name):
    return types.Part(inline_data=types.Blob(data=data, mime_type="application/octet-stream", display_name=name))


async def test_a_plan_comes_with_its_route_picture(chat):
    await chat.say("2 days in Rome")
    assert [Path(name).suffix for event in chat.events for name in event.actions.artifact_delta] == [".svg"]


async def test_exports_are_artifacts_and_real_files_that_another_chat_can_open_and_revise(chat, new_chat):
    await chat.say("2 days in Rome")
    paths = [Path(path) for path in re.findall(r"`(.+?)`", await chat.say("export everything"))]
    assert {name for event in chat.events for name in event.actions.artifact_delta} == {path.name for path in paths}
    saved = next(path for path in paths if path.suffix == ".json")

    other = new_chat()
    await other.say(f"open {saved}")
    assert other.plan == chat.plan
    assert re.search("Taken out: [^.]*Colosseum", await other.say("drop the Colosseum"))

    attached = new_chat()
    await attached.say("here is my trip", attachment(saved.read_bytes(), saved.name))
    assert attached.plan == chat.plan


async def test_json_is_shown_only_when_asked_for(chat):
    reply = await chat.say("2 days in Rome, as JSON")
    assert json.loads(reply.strip("`").removeprefix("json")) == chat.state["itinerary"]
    assert chat.plan.unmet == ()


async def test_a_pasted_plan_is_checked_and_then_mended(chat):
    reply = await chat.say(PASTED)
    assert reply.count("closed") >= 2
    assert "itinerary" not in chat.state
    await chat.say("fix it")
    days = {stop.name: stop.start.day for stop in chat.stops("visit")}
    assert (days["Louvre Museum"], days["Musée d'Orsay"]) == (3, 4)


async def test_chat_opens_no_file_outside_its_two_folders(chat, tmp_path, monkeypatch):
    (tmp_path / "work").mkdir()
    (tmp_path / "plan.md").write_text(PASTED)
    monkeypatch.chdir(tmp_path / "work")
    assert "only from the working folder" in await chat.say("check ../plan.md")
    monkeypatch.chdir(tmp_path)
    assert "closed" in await chat.say("check plan.md")
    monkeypatch.setenv("TRIP_LOCAL_FILES", "0")
    assert "only from the working folder" in await chat.say("check plan.md")


async def test_two_files_get_a_report_each(chat):
    rome = b"Day 1, 2027-05-09, Rome\n10:00 Vatican Museums"
    reply = await chat.say("check these", attachment(PASTED.encode(), "paris.txt"), attachment(rome, "rome.txt"))
    assert reply.index("paris.txt") < reply.index("Louvre") < reply.index("rome.txt") < reply.index("Vatican")


async def test_a_later_fix_leaves_the_mended_trip_and_its_edits(chat):
    for text in (PASTED, "fix it", "We are 3 people", "fix it"):
        await chat.say(text)
    assert chat.plan.request.travellers == 3
