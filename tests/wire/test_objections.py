"""The loopback services refuse bad requests, so that a test which passes over them has shown something."""

import base64

import pytest

from evals.wire.objections import gemini_objections, openai_objections

USER = {"role": "user", "parts": [{"text": "Hello"}]}
CALL = {"functionCall": {"id": "1", "name": "f", "args": {"a": 1}}}
SIGNED = CALL | {"thoughtSignature": base64.b64encode(b"given").decode()}
RESULT = {"role": "user", "parts": [{"functionResponse": {"id": "1", "name": "f", "response": {"b": 2}}}]}
UNNUMBERED = {"role": "user", "parts": [{"functionResponse": {"name": "f", "response": {"b": 2}}}]}
FORCED = {"toolConfig": {"functionCallingConfig": {"mode": "ANY"}}}


def model(*parts):
    return {"role": "model", "parts": list(parts)}


def offering(argument):
    schema = {"type": "object", "properties": {"a": argument}}
    return {"contents": [USER], "tools": [{"functionDeclarations": [{"name": "f", "parametersJsonSchema": schema}]}]}


@pytest.mark.parametrize(
    ("body", "objection"),
    [
        ({"contents": [USER, model(CALL), RESULT]}, "thought signature"),
        ({"contents": [USER, model(CALL | {"thoughtSignature": "b3RoZXI="}), RESULT]}, "thought signature"),
        ({"contents": [USER, model(SIGNED, {"functionCall": {"id": "2", "name": "f"}}), RESULT]}, "must match"),
        ({"contents": [USER, model(SIGNED | {"functionCall": {"name": "f"}}), UNNUMBERED]}, "id is missing"),
        ({"contents": [USER], "generationConfig": {"thinkingConfig": {"thinkingLevel": "LOW"}}}, "thinking level"),
        ({"contents": [model({"text": "Hi"}), USER]}, "alternate"),
        ({"contents": [USER, USER]}, "alternate"),
        ({"contents": [USER, model(), USER]}, "empty"),
        ({"contents": [USER, model({"text": ""}), USER]}, "empty"),
        ({"contents": [USER], "labels": {"agent": "root"}}, "unknown"),
        (offering({"$ref": "#/$defs/A"}), "unsupported"),
        (offering({"type": "array"}), "lacks items"),
        (offering({"type": "object"}), "lacks properties"),
        (offering({"type": "string", "enum": [str(number) for number in range(300)]}) | FORCED, "too many states"),
    ],
)
def test_gemini_refuses(body, objection):
    (found,) = gemini_objections(body, "gemini-2.5-flash", {b"given"})

    assert objection in found


def test_gemini_wants_signatures_in_the_current_turn_only():
    contents = [USER, model(CALL), RESULT, model({"text": "Done"}), USER, model(SIGNED), RESULT]

    assert list(gemini_objections({"contents": contents}, "gemini-flash-latest", {b"given"})) == []


def test_openai_refuses_a_result_with_another_id():
    messages = [{"role": "assistant", "tool_calls": [{"id": "a"}]}, {"role": "tool", "tool_call_id": "b"}]

    assert "a tool message answers no call" in openai_objections({"messages": messages})
