"""Reads calls that are written out, as in `hello(hello(50, 50), goodbye(200, b=10)) * 2`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation

from tools.domain.base import TripError
from tools.domain.text import Text
from tools.language.spans import Span
from tools.language.words import phrase
from trip_agent.answering.signatures import Parameter, Tools, json_number, parameters_of
from trip_agent.answering.steps import CALCULATOR, Formula, Output, Step

_DEEPEST = 12
# Character for character, so that positions hold.
_HALF_WIDTH = str.maketrans("（），＝“”‘’０１２３４５６７８９", "(),=\"\"''0123456789")
_OPENING = re.compile(r"(?<![A-Za-z\d_])([A-Za-z_][A-Za-z\d_]*)\(")
_STRUCTURE = re.compile(r"""(?<![^\s(,=\[])(?:"[^"]*"|'[^']*')|[(),\[\]]""")
_KEYWORD = re.compile(r"\s*([A-Za-z_]\w*)\s*=(.*)", re.DOTALL)
_SIGN = r"\s*(?:\*\*|[-+*/×÷^])\s*"
_TERMS_AFTER = re.compile(rf"(?:{_SIGN}\d+(?:\.\d+)?)*")
_TERMS_BEFORE = re.compile(rf"(?:\d+(?:\.\d+)?{_SIGN}){{0,20}}\Z")
_BETWEEN_CALLS = re.compile(rf"{_SIGN}(?:\d+(?:\.\d+)?{_SIGN})*")


@dataclass(frozen=True)
class Written(Span):
    """A call that a message spells out, or what is wrong with it."""

    step: Step | Text

    @property
    def tool(self) -> str | None:
        """The name called."""
        return self.step.name if isinstance(self.step, Step) else None


def find_written_calls(message: str, tools: Tools) -> list[Written]:
    """The outermost calls, each with any arithmetic that is written around it."""
    text = message.translate(_HALF_WIDTH)
    found = []
    for span in _with_arithmetic(text, list(_calls(text, tools))) if CALCULATOR in tools else _calls(text, tools):
        try:
            found.append(Written(span.start, span.end, _step(text[span.start : span.end], tools, 0)))
        except TripError as error:
            found.append(Written(span.start, span.end, phrase(error.key, **error.values)))
    return found


def _calls(text: str, tools: Tools) -> Iterator[Span]:
    position = 0
    while opening := _OPENING.search(text, position):
        position = opening.end()
        if opening[1] in tools:
            position = next((mark.end() for mark, depth in _marks(text, position) if depth < 0), len(text))
            yield Span(opening.start(), position)


def _marks(text: str, start: int = 0) -> Iterator[tuple[re.Match[str], int]]:
    """Brackets, commas and quoted strings, each with the depth after it."""
    depth = 0
    for mark in _STRUCTURE.finditer(text, start):
        depth += (mark[0] in "([") - (mark[0] in ")]")
        yield mark, depth


def _with_arithmetic(text: str, calls: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for call in calls:
        linked = joined and _BETWEEN_CALLS.fullmatch(text, joined[-1].end, call.start)
        joined.append(Span(joined.pop().start, call.end) if linked else call)
    widened = []
    for span in joined:
        before = _TERMS_BEFORE.search(text, max(0, span.start - 200), span.start)
        after = _TERMS_AFTER.match(text, span.end)
        widened.append(Span(before.start() if before else span.start, after.end() if after else span.end))
    return widened


def _step(text: str, tools: Tools, depth: int) -> Step:
    if depth > _DEEPEST:
        raise TripError("answer.too_deep", limit=_DEEPEST)
    if next(_calls(text, tools)) != Span(0, len(text)):
        return Step(CALCULATOR, {"expression": _formula(text, tools, depth)})
    name, _, inside = text.partition("(")
    parameters = {parameter.name: parameter for parameter in parameters_of(tools[name])}
    unusable = TripError("answer.bad_call", call=text[:80], parameters=", ".join(parameters) or "-")
    if not any(level < 0 for _, level in _marks(inside)):
        raise unusable
    args: dict[str, object] = {}
    # A sole argument keeps its commas: calculate(18,000 * 3).
    for written in filter(str.strip, [inside[:-1]] if len(parameters) == 1 else _split(inside[:-1])):
        keyword = _KEYWORD.fullmatch(written)
        key = keyword[1] if keyword else next((one for one in parameters if one not in args), "")
        if key not in parameters or key in args:
            raise unusable
        args[key] = _argument((keyword[2] if keyword else written).strip(), parameters[key], tools, depth)
    if any(parameter.required and key not in args for key, parameter in parameters.items()):
        raise unusable
    return Step(name, args)


def _split(text: str) -> list[str]:
    commas = [-1, *(mark.start() for mark, depth in _marks(text) if mark[0] == "," and depth == 0)]
    return [text[start + 1 : end] for start, end in zip(commas, [*commas[1:], len(text)], strict=True)]


def _argument(text: str, parameter: Parameter, tools: Tools, depth: int) -> object:
    if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'":
        text = text[1:-1]
    if text.startswith("[") and text.endswith("]"):
        return [item.strip(" \"'") for item in _split(text[1:-1]) if item.strip()]
    if any(_calls(text, tools)):
        if parameter.name == "expression":
            return _formula(text, tools, depth)
        return Output(_step(text, tools, depth + 1), parameter.name, parameter.numeric)
    if parameter.kind is bool and text.lower() in ("true", "false"):
        return text.lower() == "true"
    if not parameter.numeric:
        return text
    try:
        number = Decimal(text)
    except InvalidOperation:
        return Output(Step(CALCULATOR, {"expression": text}), numeric=True) if CALCULATOR in tools else text
    return json_number(number) if number.is_finite() and abs(number.adjusted()) < 100 else text


def _formula(text: str, tools: Tools, depth: int) -> Formula:
    if CALCULATOR not in tools:
        raise TripError("answer.cannot", words=text[:80])
    parts: list[str | Output] = []
    position = 0
    for call in _calls(text, tools):
        parts += [text[position : call.start], Output(_step(text[call.start : call.end], tools, depth + 1))]
        position = call.end
    return Formula((*parts, text[position:]))
