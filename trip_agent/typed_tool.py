"""Makes a typed function a tool: the one place where arguments are validated and failures become answers."""

import inspect
import logging
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from typing import Any, get_type_hints

from google.adk.agents.context import Context
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.models.llm_request import LlmRequest
from google.adk.tools.base_tool import BaseTool
from google.adk.tools.base_toolset import BaseToolset
from google.adk.tools.function_tool import FunctionTool
from google.genai import types
from pydantic import BaseModel, ConfigDict, ValidationError, create_model
from pydantic_core import to_jsonable_python

from tools.domain.base import TripError
from tools.language.words import explain
from trip_agent.conversation import TURN, Conversation
from trip_agent.schema import compact

_CONTEXT = "tool_context"
# Arguments that only the blueprint sets.
_FOR_CODE = ("stays",)
_logger = logging.getLogger(__name__)


class TypedTool(FunctionTool):
    """A tool whose arguments arrive as their declared types, and whose result or error leaves as plain JSON."""

    def __init__(
        self,
        function: Callable[..., Any],
        *,
        digest: Callable[[Any], object] | None = None,
        hidden: Collection[str] = _FOR_CODE,
    ) -> None:
        """`digest` shortens a bulky result for the model, and `hidden` names fields that it is not told of."""
        hints = get_type_hints(function, include_extras=True)
        self._parameters = inspect.signature(function).parameters
        if missing := [name for name in (*self._parameters, "return") if name not in hints]:
            raise TypeError(f"the tool {function.__name__} lacks a type for: {', '.join(missing)}")
        if not function.__doc__:
            raise TypeError(f"the tool {function.__name__} lacks a docstring, which is its prompt")
        super().__init__(function)
        self._hints, self._digest, self._hidden = hints, digest, hidden
        self.description = "\n".join(line.strip() for line in self.description.splitlines() if line.strip())

    @cached_property
    def arguments(self) -> type[BaseModel]:
        """The model of the arguments."""
        fields: dict[str, Any] = {
            name: (self._hints[name], ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in self._parameters.items()
            if name != _CONTEXT
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid"), **fields)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """What the model is told about the arguments."""
        return compact(self.arguments.model_json_schema(), self._hidden)

    async def process_llm_request(self, *, tool_context: Context, llm_request: LlmRequest) -> None:
        """Declare the tool. `rules` reads signatures itself, and is spared the making of every schema."""
        if llm_request.model == "rules":
            llm_request.tools_dict[self.name] = self
        else:
            await super().process_llm_request(tool_context=tool_context, llm_request=llm_request)

    def _get_declaration(self) -> types.FunctionDeclaration:
        schema = self.schema if self.schema.get("properties") else None
        return types.FunctionDeclaration(name=self.name, description=self.description, parameters_json_schema=schema)

    async def run_async(self, *, args: dict[str, Any], tool_context: Context) -> dict[str, Any]:
        """Never raises: the model is told what to mend, and the traveller never sees a traceback."""
        conversation = Conversation(tool_context)
        try:
            arguments = dict(self.arguments.model_validate(args))
        except ValidationError as error:
            problems = [f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5]]
            return {"error": conversation.say("agent.bad_arguments", problems="; ".join(problems))}
        try:
            result = await self.call(arguments, tool_context)
        except Exception as error:
            return _failure(self, tool_context, error)
        plain = to_jsonable_python(self._digest(result) if self._digest else result)
        return plain if isinstance(plain, dict) else {"result": plain}

    async def call(self, arguments: dict[str, Any], context: Context) -> object:
        """Run the function on valid arguments."""
        result = self.func(**arguments, **({_CONTEXT: context} if _CONTEXT in self._parameters else {}))
        return await result if inspect.isawaitable(result) else result


class TripTool(TypedTool):
    """A tool of the root's that reads or changes the trip. Those called together take turns, in the order called."""

    async def call(self, arguments: dict[str, Any], context: Context) -> object:
        """Run the function once those before it have finished."""
        async with Conversation(context).turn.lock:
            return await super().call(arguments, context)


class Offered(BaseToolset):
    """Tools that a model is given only while they apply."""

    def __init__(self, when: Callable[[Conversation], object], tools: Sequence[BaseTool]) -> None:
        super().__init__(disable_invocation_cache=True)
        self.when, self.tools = when, tools

    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        """The tools that apply now; outside a turn, all of them."""
        applies = (
            not readonly_context or TURN not in readonly_context.state or self.when(Conversation(readonly_context))
        )
        return list(self.tools) if applies else []


def answer_failure(
    tool: BaseTool, args: dict[str, Any], tool_context: Context, error: BaseException
) -> dict[str, Any] | None:
    """The root's error callback, for functions added without `TypedTool`. ADK reports a cancelled call here too."""
    return _failure(tool, tool_context, error) if isinstance(error, Exception) else None


def _failure(tool: BaseTool, tool_context: Context, error: Exception) -> dict[str, Any]:
    conversation = Conversation(tool_context)
    if isinstance(error, TripError):
        return {"error": explain(error, conversation.language)}
    # Only the type is logged or shown: the message of a client's error may hold a key.
    _logger.error("%s failed with %s", tool.name, type(error).__name__)
    return {"error": conversation.say("agent.tool_failed", tool=tool.name, kind=type(error).__name__)}
