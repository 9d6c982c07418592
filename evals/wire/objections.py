"""What Gemini and OpenAI are documented or reported to refuse. Never checked against the real services."""

import base64
import json
import re
from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import Any

from google.genai import types
from pydantic import BaseModel, ValidationError

Json = dict[str, Any]

_FIELDS: dict[str, type[BaseModel]] = {
    "contents": types.Content,
    "systemInstruction": types.Content,
    "tools": types.Tool,
    "toolConfig": types.ToolConfig,
    "generationConfig": types.GenerationConfig,
    "safetySettings": types.SafetySetting,
}
_NAME = re.compile(r"[A-Za-z_][\w.:-]{0,63}")
_KEYWORDS = {"type", "description", "title", "enum", "items", "properties", "required", "default", "anyOf", "format"}
_UNSIGNED = b"skip_thought_signature_validator"
# Forced calls are reported to fail from about 240 enum values; the real limit is not published.
_MOST_FORCED_CHOICES = 100


def gemini_objections(body: Json, model: str, signatures: Collection[bytes]) -> Iterator[str]:
    """Why Gemini would answer 400, or with nothing. `signatures` are those that this model has given out."""
    for field, value in body.items():
        try:
            for one in value if isinstance(value, list) else [value]:
                _FIELDS[field].model_validate_json(json.dumps(one))
        except (KeyError, ValidationError):
            yield f"unknown or malformed field in {field}"
    yield from _history(body.get("contents", []), signatures)
    thinking = body.get("generationConfig", {}).get("thinkingConfig", {})
    if re.match(r"gemini-[12]\.", model) and {"thinkingLevel", "thinking_level"} & thinking.keys():
        yield "this model takes no thinking level"
    declarations = [one for tool in body.get("tools", ()) for one in tool.get("functionDeclarations", ())]
    names = [one["name"] for one in declarations]
    if len(set(names)) < len(names) or not all(map(_NAME.fullmatch, names)):
        yield "a function name is repeated or malformed"
    schemas = [one[key] for one in declarations for key in one if key.startswith("parameters")]
    nodes = [node for schema in schemas for node in _nodes(schema)]
    for node in nodes:
        yield from _schema(node)
    if body.get("toolConfig", {}).get("functionCallingConfig", {}).get("mode") == "ANY":
        if not declarations:
            yield "function calling is forced without functions"
        if sum(len(node.get("enum", ())) for node in nodes) > _MOST_FORCED_CHOICES:
            yield "the schema of a forced call has too many states"


def openai_objections(body: Json) -> Iterator[str]:
    """Why a strict OpenAI-compatible server would answer 400."""
    waiting: list[str] = []
    for message in body["messages"]:
        if message["role"] == "tool":
            if message["tool_call_id"] not in waiting:
                yield "a tool message answers no call"
            waiting = [one for one in waiting if one != message["tool_call_id"]]
            continue
        if waiting:
            yield "a tool call has no answer"
        waiting = [call["id"] for call in message.get("tool_calls", ())]
        if not all(waiting) or len(set(waiting)) < len(waiting) or any(len(one) > 40 for one in waiting):
            yield "a tool call's id is empty, repeated or too long"
        if not (waiting or message.get("content")):
            yield "a message is empty"
    if body["messages"][-1]["role"] not in ("user", "tool") or waiting:
        yield "the conversation does not end with the user or every tool's answer"
    for tool in body.get("tools") or ():
        for node in _nodes(tool["function"]["parameters"]):
            yield from _schema(node, may_be_empty=True)


def parts_of(content: Json, kind: str) -> list[Any]:
    """The texts, calls or results of one Gemini message."""
    return [part[kind] for part in content.get("parts", ()) if kind in part]


def _history(contents: list[Json], signatures: Collection[bytes]) -> Iterator[str]:
    roles = [content.get("role") for content in contents]
    if roles != ["user", "model"] * (len(roles) // 2) + ["user"]:
        yield "roles must alternate, from user to user"
    for content in contents:
        data = [{k: v for k, v in part.items() if v and not k.startswith("thought")} for part in content["parts"]]
        if not data or not all(data):
            yield "a message or a part is empty"
    for before, after in pairwise([{}, *contents, {}]):
        calls, results = parts_of(before, "functionCall"), parts_of(after, "functionResponse")
        if [(one["name"], one.get("id")) for one in calls] != [(one["name"], one.get("id")) for one in results]:
            yield "function responses must match the calls before them in number, name and id"
        ids = [one.get("id") for one in calls]
        if not all(ids) or len(set(ids)) < len(ids):
            yield "a function call's id is missing or repeated"
    spoken = [index for index, one in enumerate(contents) if one.get("role") == "user" and parts_of(one, "text")]
    for content in contents[max(spoken, default=0) :]:
        if first := next((part for part in content["parts"] if "functionCall" in part), None):
            signature = base64.urlsafe_b64decode(first.get("thoughtSignature", ""))
            if signature != _UNSIGNED and signature not in signatures:
                yield "a function call in the current turn lacks a valid thought signature"


def _nodes(schema: Json) -> Iterator[Json]:
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("anyOf", ())]
    for child in (*children, *([schema["items"]] if "items" in schema else [])):
        yield from _nodes(child)


def _schema(node: Json, *, may_be_empty: bool = False) -> Iterator[str]:
    if unknown := node.keys() - _KEYWORDS:
        yield f"unsupported schema keywords {sorted(unknown)}"
    kind = str(node.get("type")).lower()
    if kind == "array" and "items" not in node:
        yield "an array's schema lacks items"
    if kind == "object" and not node.get("properties") and not may_be_empty:
        yield "an object's schema lacks properties"
    if not set(node.get("required", ())) <= node.get("properties", {}).keys():
        yield "a required property is not defined"
