"""Makes and reads the parts of messages to and from a model."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import uuid4

from google.adk.models.llm_response import LlmResponse
from google.adk.utils.content_utils import SKIP_THOUGHT_SIGNATURE_VALIDATOR
from google.genai import types

NOTHING = "…"
"""Said in place of no words at all, which ADK takes for an error."""

_NO_TOKENS = types.GenerateContentResponseUsageMetadata(
    prompt_token_count=0, candidates_token_count=0, total_token_count=0
)


def user_text(text: str) -> types.Content:
    """A message to a model."""
    return types.Content(role="user", parts=[types.Part(text=text)])


def model_text(text: str) -> types.Content:
    """A message from an agent."""
    return types.Content(role="model", parts=[types.Part(text=text)])


def call_id(maker: str) -> str:
    """A new id for a function call. Both protocols pair a result with its call by id."""
    return f"{maker}-{uuid4().hex[:12]}"


def model_calls(calls: Iterable[tuple[str, Mapping[str, Any]]], maker: str) -> types.Content:
    """Function calls that no language model made, marked so that Gemini accepts them in its history."""
    made = [types.FunctionCall(id=call_id(maker), name=name, args=dict(args)) for name, args in calls]
    parts = [types.Part(function_call=call) for call in made]
    parts[0].thought_signature = SKIP_THOUGHT_SIGNATURE_VALIDATOR
    return types.Content(role="model", parts=parts)


def free_response(content: types.Content) -> LlmResponse:
    """A response that cost no tokens."""
    return LlmResponse(content=content, usage_metadata=_NO_TOKENS)


def parts_of(content: types.Content | None) -> list[types.Part]:
    """The parts of a message that may be missing or empty."""
    return (content.parts if content else None) or []


def text_of(content: types.Content | None) -> str:
    """The words of a message, without a model's thoughts."""
    return "".join(part.text or "" for part in parts_of(content) if not part.thought)


def calls_of(content: types.Content | None) -> list[types.FunctionCall]:
    """The function calls of a message."""
    return [part.function_call for part in parts_of(content) if part.function_call]


def results_of(content: types.Content | None) -> list[types.FunctionResponse]:
    """The function results of a message."""
    return [part.function_response for part in parts_of(content) if part.function_response]


def whole_text(text: str) -> str:
    """The text with any half of an emoji replaced, since no store or request can hold one."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
