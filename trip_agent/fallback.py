"""A model that wraps models: each is tried in turn, and `rules` answers when none can."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from google.adk.models import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse
from google.adk.utils.content_utils import SKIP_THOUGHT_SIGNATURE_VALIDATOR
from google.auth.exceptions import GoogleAuthError
from google.genai import types
from pydantic import PrivateAttr

from trip_agent.responses import NOTHING, call_id, calls_of, model_text, parts_of, text_of
from trip_agent.role import CONSULTATION, Consultation
from trip_agent.rules.model import RulesModel

LONGEST_WAIT = 30.0
"""Seconds. For a minute's quota that takes longer to come back, the next model is quicker."""
BUSY_WAIT = 1.0

_COMPLETE = (None, types.FinishReason.STOP, types.FinishReason.FINISH_REASON_UNSPECIFIED)
# A model that is stuck can repeat one call until its tokens run out, and each may be a paid look-up.
_MOST_CALLS_AT_ONCE = 30
# Google's daily quotas begin again at midnight there.
_QUOTA_ZONE = ZoneInfo("America/Los_Angeles")
_logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Failure:
    """Why a model gave no usable answer. An error's own text is never kept, since it may hold a key."""

    reason: str
    """The end of a message's name: `agent.model_REASON`."""
    retry_in: float | None = None
    lasting: bool = True
    """False if it may be about this request alone."""

    @property
    def spares_the_next(self) -> bool:
        """Whether another model may do better. A bad key, a dead network or a refused request would fail it too."""
        return self.reason in ("quota", "daily_quota", "not_found", "busy")


class Fallback(BaseLlm):
    """It answers whole, never in a stream, since nothing is shown until it has been looked at."""

    models: list[BaseLlm]
    _spent: dict[str, date] = PrivateAttr(default_factory=dict)

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse, None]:
        """The first usable answer. The turn keeps a note of who stood in, and why."""
        asking = CONSULTATION.get()
        conversation, turn = asking.conversation, asking.conversation.turn
        failures: list[Failure] = []
        for model in self.models if asking.agent not in turn.by_rules else ():
            answer = await self._try(model, llm_request, asking)
            if isinstance(answer, LlmResponse):
                if failures and not turn.note:
                    reason = conversation.say(f"agent.model_{failures[0].reason}")
                    turn.note = conversation.say("agent.other_model", reason=reason, model=model.model)
                yield answer
                return
            failures.append(answer)
            if not answer.spares_the_next:
                break
        # A step that only improves on a checked plan is not missed.
        if failures and not turn.by_rules and not asking.optional:
            turn.note = conversation.say("agent.stood_in", reason=conversation.say(f"agent.model_{failures[0].reason}"))
        turn.by_rules.add(asking.agent)
        async for response in RulesModel().generate_content_async(llm_request):
            yield response

    async def _try(self, model: BaseLlm, request: LlmRequest, asking: Consultation) -> LlmResponse | Failure:
        turn, today = asking.conversation.turn, datetime.now(UTC).astimezone(_QUOTA_ZONE).date()
        if self._spent.get(model.model) == today:
            return Failure("daily_quota")
        if reason := turn.down.get(model.model):
            return Failure(reason)
        if asking.calls_left <= 0:
            return Failure("stuck")
        answer = await self._ask(model, request, asking)
        if isinstance(answer, Failure) and answer.retry_in is not None and asking.calls_left > 0:
            await asyncio.sleep(answer.retry_in)
            answer = await self._ask(model, request, asking)
        if isinstance(answer, Failure) and answer.lasting:
            turn.down[model.model] = answer.reason
        if isinstance(answer, Failure) and answer.reason == "daily_quota":
            self._spent[model.model] = today
        return answer

    async def _ask(self, model: BaseLlm, request: LlmRequest, asking: Consultation) -> LlmResponse | Failure:
        contents = [content.model_copy(deep=True) for content in request.contents]
        if model is not self.models[0]:
            # One model's thought signatures mean nothing to another.
            for part in (part for content in contents for part in parts_of(content) if part.thought_signature):
                part.thought_signature = SKIP_THOUGHT_SIGNATURE_VALIDATOR
        own = request.model_copy(update={"model": model.model, "contents": contents})
        response = None
        try:
            async with aclosing(model.generate_content_async(own)) as responses:
                async for response in responses:  # noqa: B007
                    pass
        except Exception as error:
            _logger.warning("%s: the model failed with %s %s", asking.agent, type(error).__name__, _status(error) or "")
            return failure_of(error)
        asking.calls_left -= 1
        asking.conversation.turn.model_calls += 1
        if response and _is_usable(response, request, asking):
            return _tidied(response)
        # An empty reply or a malformed call is often chance; a blocked or overlong one would come again.
        by_chance = not response or response.finish_reason in (*_COMPLETE, types.FinishReason.MALFORMED_FUNCTION_CALL)
        return Failure("unusable", retry_in=0 if by_chance else None, lasting=False)


def failure_of(error: Exception) -> Failure:
    """What a client's error means."""
    status, text = _status(error), str(error).lower()
    if status == 429:
        return _over_quota(str(getattr(error, "details", "")))
    if status == 404:
        return Failure("not_found")
    if status in (400, 403) and any(words in text for words in ("location is not supported", "unsupported_country")):
        return Failure("region")
    about_key = (status == 400 or isinstance(error, ValueError)) and "api key" in text.replace("_", " ")
    if status in (401, 403) or about_key or isinstance(error, GoogleAuthError):
        return Failure("key")
    if status and status >= 500:
        return Failure("busy", retry_in=BUSY_WAIT)
    return Failure("refused", lasting=status != 400) if status else Failure("unreachable")


def _over_quota(details: str) -> Failure:
    """A day's quota also names a delay of seconds, so its id decides."""
    if "PerDay" in details:
        return Failure("daily_quota")
    delay = re.search(r"retryDelay\W+(\d+(?:\.\d+)?)s", details)
    # The delay is rounded down.
    seconds = BUSY_WAIT + (float(delay[1]) if delay else 0)
    return Failure("quota", retry_in=seconds if seconds <= LONGEST_WAIT else None)


def _status(error: Exception) -> int | None:
    """Google's client calls it `code`, and OpenAI's `status_code`."""
    found = (getattr(error, name, None) for name in ("status_code", "code"))
    return next((status for status in found if isinstance(status, int)), None)


def _is_usable(response: LlmResponse, request: LlmRequest, asking: Consultation) -> bool:
    if response.finish_reason not in _COMPLETE:
        return False
    if calls := calls_of(response.content):
        return len(calls) <= _MOST_CALLS_AT_ONCE and all(call.name in request.tools_dict for call in calls)
    # Below a plan that code shows, a model may rightly have nothing to add.
    is_blocked = response.finish_reason is None and response.error_code
    said = text_of(response.content).strip() or (asking.conversation.turn.replies and not is_blocked)
    return not asking.must_call and bool(said)


def _tidied(response: LlmResponse) -> LlmResponse:
    """Its calls alone, each with an id, and with the signature that Gemini wants back on the first."""
    if not (calls := calls_of(response.content)):
        words = text_of(response.content).strip() or NOTHING
        return response.model_copy(update={"content": model_text(words), "error_code": None, "error_message": None})
    signatures = (part.thought_signature for part in parts_of(response.content) if part.thought_signature)
    made = [
        types.FunctionCall(id=c.id or call_id("call"), name=c.name, args=without_nulls(c.args or {})) for c in calls
    ]
    parts = [types.Part(function_call=call) for call in made]
    parts[0].thought_signature = next(signatures, SKIP_THOUGHT_SIGNATURE_VALIDATOR)
    return response.model_copy(update={"content": types.Content(role="model", parts=parts)})


def without_nulls(value: Any) -> Any:
    """Language models write null or "" for what they mean to leave out."""
    if isinstance(value, dict):
        kept = {key: without_nulls(item) for key, item in value.items()}
        return {key: item for key, item in kept.items() if item not in (None, "", {})}
    return [without_nulls(item) for item in value] if isinstance(value, list) else value
