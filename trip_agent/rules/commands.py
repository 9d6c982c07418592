"""Reads requests to show, export, open or check a plan. Their words are in `reading/words/commands.yaml`."""

import re

from tools.audit import looks_like_plan
from tools.language.words import say
from trip_agent.rules.questions import Call
from trip_agent.rules.reading import read_wishes
from trip_agent.rules.reading.message import Message, Span
from trip_agent.rules.situation import Situation

_SUFFIX = r"\.(?:json|csv|xlsx|md|txt|ics|km[lz]|eml)"
_PATH = re.compile(
    rf"""["'“]([^"'“”\n]{{1,260}}{_SUFFIX})["'”]|((?:[A-Za-z]:)?[^\s:：，"']{{1,260}}{_SUFFIX})\b""", re.I
)


def read_commands(situation: Situation) -> list[Call]:
    """The calls that the message asks for, if any."""
    text, path = situation.message, _path(situation.message)
    is_pasted = text.lstrip().startswith("{") or (looks_like_plan(text) and not _is_request(situation))
    # A pasted plan's own lines are not instructions.
    lines = text.strip().splitlines()
    request = Message("\n".join(lines[:1] + lines[1:][-1:]) if is_pasted else text.replace(path or "\0", " "))
    exports = _exports(request)
    if is_pasted or situation.has_attachment or (path and not request.says("export")):
        source = {"path": path} if path and not is_pasted else {}
        if request.says("fix", "check"):
            return [Call("check_plan", source | {"fix": request.says("fix")}), *exports]
        return [Call("open_trip", source), *exports]
    if request.says("fix_it") and (was_offered_a_fix(situation) or len(request.clauses()) == 1):
        return [Call("check_plan", {"fix": True}), *exports]
    for hit in request.find("reopen"):
        return [Call("open_trip", {"name": request.said(hit.spans["name"])})]
    wants_json = [hit.meaning for hit in request.find("format")] == ["json"]
    return exports or [Call("show_trip", {"as_json": wants_json})] * (wants_json or request.says("show_plan"))


def was_offered_a_fix(situation: Situation) -> bool:
    """Whether the last thing that changed anything was a check which found faults."""
    offers = [say("agent.offer_fix", language) for language in ("en", "zh-Hans", "zh-Hant")]
    return any(offer in reply for _, reply in situation.earlier[-1 if situation.plan else 0 :] for offer in offers)


def without_commands(text: str) -> str:
    """The message without its statements that ask for an export, which are not the planner's to read."""
    message = Message(text)
    asking = [span for span in message.statements() if message.says("export", "format", within=span)]
    return message.without(span for span in asking if not message.says("length", "trip_day", within=span))


def _path(text: str) -> str | None:
    if not (re.search(_SUFFIX, text, re.I) and (found := _PATH.search(text))):
        return None
    path = found[1] or found[2]
    leads = Message(path).find("before_path")
    return path[leads[0].end :] if leads else path


def _exports(request: Message) -> list[Call]:
    formats = list(dict.fromkeys(hit.meaning for hit in request.find("format")))
    # A format that nobody lists is passed on, for the tool to say that it does not exist.
    others = [] if formats else [request.said(hit.spans["name"]) for hit in request.find("other_format")]
    verbs: list[Span] = [*request.find("export"), *(request.find("give") if set(formats) - {"json"} else ())]
    languages = request.find("in_language")
    language = {"language": languages[0].meaning} if languages else {}
    return [Call("export_trip", {"formats": formats + others, **language})] if verbs else []


def _is_request(situation: Situation) -> bool:
    """Whether words that name days ask for a trip or a change all the same: one paragraph that asks for no check."""
    text = situation.message.strip()
    message = Message(text)
    if "\n" in text or message.says("asks_verdict"):
        return False
    if situation.plan and message.says("edit_verb", "load", "taken_up", "indoors", "craving"):
        return True
    wishes = read_wishes(text, situation.today, situation.language)
    return bool(wishes.destinations) and (len(message.find("trip_day")) < 2 or bool(wishes.days))
