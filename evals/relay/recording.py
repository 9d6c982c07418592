"""A file of conversations, and a model's replies to them."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from evals.wire.server import Reply


def _as_list(value: object) -> object:
    return () if value is None else [value] if isinstance(value, str) else value


class Case(BaseModel):
    """A message, with those before it. They are said at the earliest `now` of the file, and it at its own."""

    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    after: Annotated[tuple[str, ...], BeforeValidator(_as_list)] = ()
    now: AwareDatetime
    message: str


class Call(BaseModel):
    """A function call."""

    model_config = ConfigDict(extra="forbid")

    name: str
    args: dict[str, Any] = {}


class Answer(BaseModel):
    """A model's reply to one request. Its id says whose turn, which agent and which call, and so outlasts a prompt."""

    model_config = ConfigDict(extra="forbid")

    id: str
    text: str | None = None
    calls: tuple[Call, ...] = ()
    by: str = "model"

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.text is None) == (not self.calls):
            raise ValueError("give either text or calls")
        return self

    @property
    def reply(self) -> Reply:
        """What the loopback server sends."""
        return self.text if self.text is not None else [(call.name, call.args) for call in self.calls]


def read_cases(path: Path) -> list[Case]:
    """One case a line."""
    return [Case.model_validate(value) for value in _values(path)]


def read_answers(path: Path) -> dict[str, Answer]:
    """The answers in a file of JSON objects or arrays, by id; of two with one id, the later."""
    try:
        return {answer.id: answer for answer in map(Answer.model_validate, _values(path))}
    except ValidationError as error:
        raise SystemExit(f"{path}: {error}") from None


def write_answers(path: Path, answers: Iterable[Answer]) -> None:
    """One a line, each labelled as a model's."""
    lines = (one.model_dump(exclude_defaults=True) | {"by": one.by} for one in sorted(answers, key=lambda one: one.id))
    path.write_text("".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines), encoding="utf-8")


def _values(path: Path) -> Iterator[object]:
    text, decoder = path.read_text(encoding="utf-8-sig").strip(), json.JSONDecoder()
    while text:
        try:
            value, end = decoder.raw_decode(text)
        except json.JSONDecodeError as error:
            raise SystemExit(f"{path}: {error.msg}, near: {text[max(0, error.pos - 60) : error.pos + 20]}") from None
        yield from value if isinstance(value, list) else [value]
        text = text[end:].lstrip()
