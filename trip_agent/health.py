"""Tries the configured model, for `trip-agent doctor`."""

from google.adk.models.llm_request import LlmRequest

from tools.domain.base import TripError
from tools.language.words import phrase
from tools.sources.doctor import ServiceStatus
from trip_agent.fallback import failure_of
from trip_agent.models import choose_model, generation_config
from trip_agent.responses import user_text
from trip_agent.settings import AgentSettings


async def check_model() -> ServiceStatus:
    """Whether the model answers. A language model is billed for one short call."""
    name = f"Model: {AgentSettings().model_name}"
    try:
        model = next(iter(choose_model().models), None)
        if not model:
            return ServiceStatus(name=name, state="ok", detail=phrase("cli.model_rules"))
        request = LlmRequest(
            model=model.model, contents=[user_text("Say OK.")], config=generation_config(model, routine=True)
        )
        async for _ in model.generate_content_async(request):
            pass
    except TripError as error:
        return ServiceStatus(name=name, state="failed", detail=phrase(error.key, **error.values))
    except Exception as error:
        failure = failure_of(error).reason
        reason = phrase("cli.model_key" if failure == "key" else f"agent.model_{failure}")
        return ServiceStatus(name=name, state="failed", detail=phrase("cli.model_failed", reason=reason))
    return ServiceStatus(name=name, state="ok", detail=phrase("cli.model_ok"))
