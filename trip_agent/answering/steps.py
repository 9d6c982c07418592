"""Calls that are wanted, some waiting on the results of others, and calls that have been made."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from tools.domain.text import Text
from trip_agent.answering.signatures import json_number

# The tools whose results other tools' arguments are made from.
IDEAS = "suggest_destinations"
CALCULATOR, CONVERTER, TRIP_DAY = "calculate", "convert_currency", "get_trip_day"
# Where a tool's result holds a price: the best option's, if it lists several.
_PRICES = {
    CONVERTER: "result",
    TRIP_DAY: "cost",
    "get_trip_costs": "total",
    "search_flights": "options.0.fare",
    "search_trains": "options.0.fare",
    "search_hotels": "options.0.price",
}


class Call(NamedTuple):
    """A call to make now. The arguments are plain JSON."""

    name: str
    args: dict[str, Any]


@dataclass(frozen=True)
class Done:
    """A call that was made. `result` is its model as JSON, `{"result": value}`, or `{"error": sentence}`."""

    name: str
    args: Mapping[str, Any]
    result: Mapping[str, Any]


NO_FIGURE = Done("", {}, {"error": "no_figure"})
"""The outcome of a step that needed a price which the step before it did not have."""


@dataclass(frozen=True)
class Step:
    """A call whose arguments may be `Output`s and `Formula`s. `notes` follow its answer."""

    name: str
    args: Mapping[str, object]
    notes: tuple[Text, ...] = ()
    currency: object = None
    """What a sum is in, if it is money: a code or an `Output`."""
    later: timedelta = timedelta()
    """How far ahead of now a clock is to be read."""

    @property
    def figure(self) -> "Output | None":
        """The number that a later step can go on from, if this one gives any."""
        if self.name in _PRICES:
            return Output(self, f"{_PRICES[self.name]}.amount", numeric=True)
        return Output(self, numeric=True) if self.name == CALCULATOR else None

    @property
    def figure_currency(self) -> object:
        """The currency of that number: a code, an `Output`, or None."""
        if self.name == CONVERTER:
            return self.args.get("to_currency")
        return Output(self, f"{_PRICES[self.name]}.currency") if self.name in _PRICES else self.currency


@dataclass(frozen=True)
class Output:
    """What another step gives: the field of this name if its result has one, and otherwise its main value.

    A field with dots is a path into the result, and nothing else will do in its place.
    """

    step: Step
    field: str = "result"
    numeric: bool = False


@dataclass(frozen=True)
class Formula:
    """Text with other steps' outputs inside it."""

    parts: tuple[str | Output, ...]


def progress(step: Step, done: Sequence[Done]) -> Done | list[Call]:
    """The step's outcome, or the calls that it is waiting for. If a step that it needs failed, that failure."""
    outcomes = [(output, progress(output.step, done)) for output in outputs_in(step)]
    finished = [(output, outcome) for output, outcome in outcomes if isinstance(outcome, Done)]
    if failed := next((outcome for _, outcome in finished if "error" in outcome.result), None):
        return failed
    if waiting := [call for _, outcome in outcomes if isinstance(outcome, list) for call in outcome]:
        return waiting
    found = [_value(output, outcome.result) for output, outcome in finished]
    if None in found:
        return NO_FIGURE
    values = iter(found)
    args = {name: _filled(argument, values) for name, argument in step.args.items()}
    return next((one for one in done if one.name == step.name and one.args == args), None) or [Call(step.name, args)]


def calls_due(items: Sequence[Step | Text], done: Sequence[Done]) -> list[Call]:
    """The calls that the steps are waiting for, each once."""
    outcomes = (progress(item, done) for item in items if isinstance(item, Step))
    calls = [call for outcome in outcomes if isinstance(outcome, list) for call in outcome]
    return [call for at, call in enumerate(calls) if call not in calls[:at]]


def last_figure(items: Sequence[Step | Text]) -> Step | None:
    """The last step that gives a number to go on from."""
    return next((one for one in reversed(items) if isinstance(one, Step) and one.figure), None)


def outputs_in(step: Step) -> list[Output]:
    """The outputs that a step's arguments hold, in order."""
    parts = (part for one in step.args.values() for part in (one.parts if isinstance(one, Formula) else (one,)))
    return [part for part in parts if isinstance(part, Output)]


def _filled(argument: object, values: Iterator[object]) -> object:
    if isinstance(argument, Formula):
        return "".join(part if isinstance(part, str) else _bracketed(next(values)) for part in argument.parts)
    return next(values) if isinstance(argument, Output) else argument


def _bracketed(value: object) -> str:
    return f"({value})" if str(value).startswith("-") else str(value)


def _value(output: Output, result: Mapping[str, Any]) -> object:
    value = next((result[key] for key in (output.field, "result", "answer") if key in result), None)
    if "." in output.field:
        value = _at(result, output.field)
    elif value is None:
        value = next((one for one in result.values() if one not in (None, [], ())), None)
    if isinstance(value, dict):
        value = value.get("amount", value.get("en", value))
    if output.numeric and isinstance(value, str):
        try:
            return json_number(Decimal(value))
        except InvalidOperation:
            return value
    return value


def _at(value: Any, path: str) -> Any:
    try:
        for key in path.split("."):
            value = value[int(key) if key.isdigit() else key]
    except (LookupError, TypeError):
        return None
    return value
