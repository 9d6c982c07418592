"""Chooses the model: Gemini, an OpenAI-compatible server, or `rules` alone."""

import re

from google.adk.models import BaseLlm
from google.genai import types

from tools.domain.base import TripError
from trip_agent.fallback import Fallback
from trip_agent.rules.model import RulesModel
from trip_agent.settings import AgentSettings

# Gemini 1 and 2 refuse a thinking level.
_TAKES_THINKING_LEVEL = re.compile(r"gemini-(?![12]\.)")


def choose_model() -> Fallback:
    """The models that the settings ask for, in the order in which they are tried."""
    settings = AgentSettings()
    name = settings.model_name
    if name == "rules":
        return with_fallback(RulesModel())
    if name.startswith("openai/"):
        return with_fallback(_openai(name.removeprefix("openai/"), settings))
    if "gemini" not in name and not name.startswith("projects/"):
        raise TripError("agent.unknown_model", name=name)
    from google.adk.models.google_llm import Gemini

    names = dict.fromkeys(one for one in (name, settings.trip_second_model) if one != "rules")
    return Fallback(model=name, models=[Gemini(model=one) for one in names])


def with_fallback(model: BaseLlm) -> Fallback:
    """Any model, with `rules` behind it."""
    if isinstance(model, Fallback):
        return model
    return Fallback(model=model.model, models=[] if isinstance(model, RulesModel) else [model])


def generation_config(model: BaseLlm, *, routine: bool = False) -> types.GenerateContentConfig:
    """The time limit, and for `routine` steps as little thinking as the model allows."""
    config = types.GenerateContentConfig(
        http_options=types.HttpOptions(timeout=round(1000 * AgentSettings().trip_model_timeout))
    )
    models = model.models if isinstance(model, Fallback) else [model]
    if routine and models and all(_TAKES_THINKING_LEVEL.search(one.model) for one in models):
        config.thinking_config = types.ThinkingConfig(thinking_level=types.ThinkingLevel.LOW)
    return config


def _openai(name: str, settings: AgentSettings) -> BaseLlm:
    try:
        from google.adk.integrations.openai import OpenAILlm
        from openai import AsyncOpenAI
    except ImportError:
        raise TripError("agent.no_openai") from None
    # Local servers want no key, but the client wants one.
    key = settings.openai_api_key.get_secret_value() if settings.openai_api_key else "none"
    client = AsyncOpenAI(
        api_key=key, base_url=settings.openai_base_url, timeout=settings.trip_model_timeout, max_retries=0
    )
    return OpenAILlm(model=name, client=client)
