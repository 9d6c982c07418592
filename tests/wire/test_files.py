"""Files that only a model can read."""

import json

import pytest
from google.genai import types

from evals.wire.actor import Exchange
from evals.wire.server import failure
from trip_agent.cli import main

CHECK = Exchange("Is this all right?", [[("check_plan", {})]], words="I could not read it.")
PICTURE = types.Part(inline_data=types.Blob(data=b"\x89PNG\r\n\x1a\n" + bytes(64), mime_type="image/png"))
DIARY = "We get to Paris on 2027-05-04 and, jet lag allowing, make straight for the Louvre."
LOUVRE = {"kind": "stop", "name": "Louvre", "quote": "for the Louvre", "day": 1, "date": "2027-05-04", "city": "Paris"}


def copying(*entries):
    return lambda _: [("record_transcript", {"kind": "plan", "entries": list(entries)})]


async def test_a_picture_goes_to_the_model_and_its_reading_is_checked(server, connect):
    said = await connect(CHECK, transcriber=copying(LOUVRE)).say(CHECK.message, PICTURE)

    assert [prompt.agent for prompt in server.prompts] == ["root", "transcriber"]
    assert "inlineData" not in json.dumps(server.prompts[0].body)
    assert "inlineData" in server.prompts[1].body["contents"][0]["parts"][0]
    assert "closed" in said.reply


async def test_when_the_model_fails_rules_read_the_file_and_the_reply_says_so(connect):
    text = b"Day 1, 2027-05-04, Paris\n10:00 Louvre"
    plan = types.Part(inline_data=types.Blob(data=text, mime_type="text/plain", display_name="plan.txt"))
    said = await connect(CHECK, transcriber=lambda _: failure(403)).say(CHECK.message, plan)

    assert "closed" in said.reply
    assert "built-in rules" in said.reply


@pytest.mark.parametrize("flags", [[], ["--model"]])
def test_the_command_sends_a_file_to_the_model_only_when_told_to(server, connect, tmp_path, monkeypatch, capsys, flags):
    connect(transcriber=copying(LOUVRE))
    (tmp_path / "diary.txt").write_text(DIARY)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("logging.disable", lambda: None)
    monkeypatch.setattr("sys.argv", ["trip-agent", "check", "diary.txt", *flags])
    with pytest.raises(SystemExit):
        main()

    assert [prompt.text for prompt in server.prompts] == [DIARY] * len(flags)
    assert not flags or "closed" in capsys.readouterr().out
