"""Puts the results of calls into one reply."""

import datetime
import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import get_type_hints

from pydantic import BaseModel, ValidationError

from tools.clock import LocalTime
from tools.domain.findings import Finding
from tools.domain.text import Language, Text
from tools.export.markdown import escape
from tools.language.words import say, show
from trip_agent.answering.signatures import Tools
from trip_agent.answering.steps import CALCULATOR, CONVERTER, NO_FIGURE, Done, Step, outputs_in, progress
from trip_agent.answering.wording import word

# Steps on the way to an answer that the traveller will want to check.
_WORKINGS = (CALCULATOR, CONVERTER)


def reply(items: Sequence[Step | Text], tools: Tools, done: Sequence[Done], language: Language) -> str:
    """One paragraph for each question, in the order asked."""
    paragraphs = []
    clocks = []
    for item in items:
        if isinstance(item, Text):
            paragraphs.append(escape(show(item, language)))
            continue
        for step in (*_workings(item), item):
            outcome = progress(step, done)
            assert isinstance(outcome, Done)
            if outcome is NO_FIGURE:
                paragraphs.append(say("answer.no_figure", language))
                continue
            if "status" in outcome.result and "answer" not in outcome.result:
                # The tool has shown its own reply.
                continue
            result = _as_model(outcome, tools)
            if isinstance(result, LocalTime) and step.later:
                then = say("answer.time_later", language, gap=step.later, time=result.time + step.later)
                paragraphs += [_said(outcome, result, language), then]
                continue
            notes = () if "error" in outcome.result else step.notes
            paragraphs.append("\n\n".join([_said(outcome, result, language), *_small_print(result, notes, language)]))
            clocks += [result] if isinstance(result, LocalTime) and result.city else []
    paragraphs += [_time_difference(*pair, language) for pair in pairwise(clocks) if len(clocks) == 2]
    return "\n\n".join(dict.fromkeys(part for text in paragraphs for part in text.split("\n\n") if part))


def _workings(step: Step) -> Iterator[Step]:
    for output in outputs_in(step):
        yield from _workings(output.step)
        if output.step.name in _WORKINGS:
            yield output.step


def _as_model(outcome: Done, tools: Tools) -> BaseModel | None:
    returns = get_type_hints(tools[outcome.name]).get("return")
    if "error" in outcome.result or not (isinstance(returns, type) and issubclass(returns, BaseModel)):
        return None
    try:
        return returns.model_validate(outcome.result)
    except ValidationError:
        return None


def _said(outcome: Done, result: BaseModel | None, language: Language) -> str:
    if ready := outcome.result.get("error") or outcome.result.get("answer"):
        return str(ready)
    try:
        return say(f"answer.{outcome.name}", language, **{**outcome.args, **dict(result or outcome.result)})
    except KeyError:
        worded = word(result, outcome.args, language) if result else None
        return _plain(outcome, language) if worded is None else worded


def _plain(outcome: Done, language: Language) -> str:
    arguments = ", ".join(json.dumps(value, ensure_ascii=False) for value in outcome.args.values())
    facts = {key: value for key, value in outcome.result.items() if value not in (None, [])}
    value = facts["result"] if set(facts) == {"result"} else "; ".join(f"{key}: {facts[key]}" for key in facts)
    return say("answer.plain", language, call=f"{outcome.name}({arguments})", value=str(value))


def _small_print(result: BaseModel | None, notes: Sequence[Text], language: Language) -> list[str]:
    own = [*result.notes, *result.credits] if isinstance(result, Finding) else []
    return [show(note, language) for note in (*notes, *own)]


def _time_difference(one: LocalTime, other: LocalTime, language: Language) -> str:
    behind, ahead = sorted((one, other), key=lambda clock: clock.hours_ahead)
    gap = datetime.timedelta(hours=ahead.hours_ahead - behind.hours_ahead)
    return say("answer.ahead" if gap else "answer.same_time", language, city=ahead.city, other=behind.city, gap=gap)
