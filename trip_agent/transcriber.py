"""Has a language model copy out a plan, a list or a booking from any text, PDF or picture."""

from dataclasses import replace

from google.adk.models.llm_request import LlmRequest
from google.genai import types
from pydantic import ValidationError

from tools.audit import Transcript, Upload, model_material, transcribe_prompt
from trip_agent.fallback import Failure, Fallback, failure_of, without_nulls
from trip_agent.models import generation_config
from trip_agent.responses import calls_of
from trip_agent.schema import compact

_FUNCTION = "record_transcript"


async def transcribe(upload: Upload, fallback: Fallback) -> tuple[Upload, Failure | None]:
    """The upload with its transcript; as it was if code reads it exactly, and with the reason if no model can."""
    material = model_material(upload) if fallback.models else None
    if not material:
        return upload, None
    if material.text is not None:
        part = types.Part(text=material.text)
    else:
        assert isinstance(upload.data, bytes)
        part = types.Part.from_bytes(data=upload.data, mime_type=material.mime_type)
    declaration = types.FunctionDeclaration(
        name=_FUNCTION,
        description="Records the transcript.",
        parameters_json_schema=compact(Transcript.model_json_schema()),
    )
    failure = None
    for model in fallback.models:
        config = generation_config(model, routine=True)
        config.system_instruction = f"{transcribe_prompt()}\nAnswer with one call of {_FUNCTION}."
        config.tools = [types.Tool(function_declarations=[declaration])]
        request = LlmRequest(model=model.model, contents=[types.Content(role="user", parts=[part])], config=config)
        try:
            calls = [
                call async for response in model.generate_content_async(request) for call in calls_of(response.content)
            ]
            return replace(upload, transcript=Transcript.model_validate(without_nulls(calls[0].args))), None
        except (IndexError, ValidationError):
            failure = Failure("unusable")
        except Exception as error:
            failure = failure_of(error)
        if not failure.spares_the_next:
            break
    return upload, failure
