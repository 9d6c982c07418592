"""What the four agents share: a model that sees only its brief, and work by code that shows in the trace."""

from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from contextlib import aclosing
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal

from google.adk.agents import LlmAgent
from google.adk.agents.context import Context
from google.adk.agents.invocation_context import InvocationContext
from google.adk.agents.llm_agent import BeforeModelCallback
from google.adk.events import Event
from google.adk.models.llm_request import LlmRequest
from google.genai import types
from pydantic import ConfigDict, Field
from pydantic_core import to_jsonable_python

from tools.domain.text import Language, Text
from tools.language.words import show
from trip_agent.conversation import Conversation
from trip_agent.responses import calls_of, model_calls, model_text, results_of


@dataclass
class Consultation:
    """One run of an agent's model."""

    agent: str
    conversation: Conversation
    calls_left: int
    must_call: bool
    """Whether a reply in words alone is a failure."""
    optional: bool
    """Whether the turn is whole without this model's answer."""
    traffic: list[types.Content] = field(default_factory=list)
    """Its calls and their results so far."""


CONSULTATION: ContextVar[Consultation] = ContextVar("consultation")
"""ADK hands a model its request alone, and ours must know the turn that it serves."""


def _show_brief(callback_context: Context, llm_request: LlmRequest) -> None:
    """A language model is sent its agent's brief and its own calls. `rules` reads the conversation itself."""
    agent = callback_context.get_invocation_context().agent
    if isinstance(agent, Role) and llm_request.model != "rules":
        traffic = [content.model_copy(deep=True) for content in CONSULTATION.get().traffic]
        conversation = Conversation(callback_context)
        for result in (result for content in traffic for result in results_of(content)):
            result.response = _lean(result.response, conversation.language) or {"status": "nothing found"}
        llm_request.contents = [*agent.brief(conversation), *traffic]


def _lean(value: Any, language: Language) -> Any:
    """A tool's result without its blanks, and with each text in one language."""
    if isinstance(value, list):
        return [_lean(one, language) for one in value]
    if not isinstance(value, dict):
        return value
    if isinstance(value.get("en"), str) and value.keys() <= Text.model_fields.keys():
        return show(Text(**value), language)
    return {key: _lean(one, language) for key, one in value.items() if one is not None and one != []}


class Role(LlmAgent):
    """An agent whose subclass says, in `_run_async_impl`, when its model is consulted."""

    model_config = ConfigDict(defer_build=True)

    brief: Callable[[Conversation], list[types.Content]]
    """What the model is shown, in place of the session's events."""
    before_model_callback: BeforeModelCallback | None = Field(default_factory=lambda: _show_brief)

    async def consult(
        self,
        ctx: InvocationContext,
        *,
        calls: int,
        until: Callable[[Consultation], object],
        must_call: bool = True,
        optional: bool = False,
    ) -> AsyncGenerator[Event, None]:
        """Let the model call tools until the work is done. After so many `calls`, `rules` finishes it."""
        consultation = Consultation(self.name, Conversation(Context(ctx)), calls, must_call, optional)
        CONSULTATION.set(consultation)
        async with aclosing(super()._run_async_impl(ctx)) as events:
            async for event in events:
                if event.content and (calls_of(event.content) or results_of(event.content)):
                    consultation.traffic.append(event.content)
                yield event
                if results_of(event.content) and until(consultation):
                    return
                # A tool may have consulted another agent in this same task.
                CONSULTATION.set(consultation)

    def said(self, context: Context, text: str) -> Event:
        """The agent's words, with the changes to state that were made through `context`."""
        return self._event(context, model_text(text), actions=context.actions)

    def calling(self, context: Context, calls: Iterable[tuple[str, Mapping[str, Any]]]) -> Event:
        """The record of calls that code is about to make."""
        return self._event(context, model_calls(calls, "code"))

    def answering(self, context: Context, calling: Event, results: Iterable[Mapping[str, object]]) -> Event:
        """The record of what those calls returned."""
        responses = [
            types.FunctionResponse(id=call.id, name=call.name, response=to_jsonable_python(result))
            for call, result in zip(calls_of(calling.content), results, strict=True)
        ]
        return self._event(
            context, types.Content(role="user", parts=[types.Part(function_response=r) for r in responses])
        )

    def _event(self, context: Context, content: types.Content, **more: Any) -> Event:
        branch = context.get_invocation_context().branch
        return Event(invocation_id=context.invocation_id, author=self.name, branch=branch, content=content, **more)


class Step(Role):
    """One of the root's three sub-agents, which code runs in order."""

    mode: Literal["chat", "task", "single_turn"] | None = "single_turn"
    include_contents: Literal["default", "none"] = "none"
    disallow_transfer_to_parent: bool = True
    disallow_transfer_to_peers: bool = True
