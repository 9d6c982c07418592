"""Reads requests to show, export, open or check a plan. The trigger words are in `commands.yaml`."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from tools.audit import looks_like_plan
from tools.language.datafile import read_yaml
from tools.language.script import simplified
from trip_agent.rules.reading.intent import describes_trip
from trip_agent.rules.reading.message import Message
from trip_agent.rules.situation import Situation

_PATH = re.compile(
    r"""["'“]([^"'“”\n]+\.(?:json|csv|xlsx|md|txt))["'”]|((?:[A-Za-z]:)?[^\s:：，"']+\.(?:json|csv|xlsx|md|txt))\b""",
    re.I,
)


def read_commands(situation: Situation) -> list[tuple[str, dict[str, Any]]]:
    """The calls that the message asks for, if any."""
    text = situation.message
    found = _PATH.search(text)
    path = re.sub(rf"^.*?(?:{'|'.join(_words()['before_path'])})", "", found[1] or found[2]) if found else None
    request = text.replace(path, " ") if path else text
    pasted = (looks_like_plan(text) and not _is_request(situation)) or text.lstrip().startswith("{")
    if (path and not _says("export", request)) or pasted or situation.has_attachment:
        source = {"path": path} if path and not pasted else {}
        # A pasted plan's own lines are not instructions.
        request = "\n".join([*text.strip().splitlines()[:1], *text.strip().splitlines()[-1:]]) if pasted else request
        if _says("fix", request) or _says("check", request):
            return [("check_plan", source | {"fix": _says("fix", request)})]
        return [("open_trip", source)]
    if _says("fix_it", request):
        return [("check_plan", {"fix": True})]
    formats = [name for name, words in _words()["formats"].items() if _has(words, request)]
    if _says("export", request) or (formats and formats != ["json"] and _says("give", request)):
        return [("export_trip", {"formats": formats})]
    if formats == ["json"] or _says("show", request):
        return [("show_trip", {"as_json": bool(formats)})]
    return []


def is_command(text: str) -> bool:
    """Whether the words ask for an export or a format."""
    return _says("export", text) or any(_has(words, text) for words in _words()["formats"].values())


def _is_request(situation: Situation) -> bool:
    """Whether words that name days ask for a trip or a change all the same: one paragraph that asks for no check."""
    text, today = situation.message.strip(), situation.today
    if "\n" in text or _says("verdict", text):
        return False
    message = Message(text)
    if situation.plan and any(message.find(name) for name in ("edit_verb", "load", "taken_up", "indoors")):
        return True
    return len(message.find("trip_day")) < 2 and len(message.find("date")) < 3 and describes_trip(text, today)


def _says(command: str, text: str) -> bool:
    return _has(_words()[command], text)


def _has(words: list[str], text: str) -> bool:
    return re.search(rf"(?<![a-z])(?:{'|'.join(words)})(?![a-z])", simplified(text).lower()) is not None


@cache
def _words() -> Any:
    return read_yaml(Path(__file__).with_name("commands.yaml"))
