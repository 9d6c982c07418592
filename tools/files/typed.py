"""Reads plain data into any model by the types of its fields, so that a new wish needs no code here."""

import datetime
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ValidationError

from tools.domain.base import TripError
from tools.domain.money import Money
from tools.domain.outline import DayRef
from tools.domain.text import Language
from tools.files import values
from tools.files.values import WORDS, quote
from tools.language.script import fold
from tools.language.times import find_timings, read_clock, read_minutes
from tools.language.vocabulary import tidy

Where = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

_Model = TypeVar("_Model", bound=BaseModel)
_DAY_MARK = get_args(DayRef)[1]
_MOST_CHOICES_SHOWN = 14


class _Day:
    """Stands for `DayRef`, which is a string like any other once its annotations are taken off."""


_EXAMPLES: dict[object, str] = {
    bool: "true",
    int: "2",
    float: "7.5",
    str: "…",
    datetime.time: "14:30",
    datetime.date: "2030-04-12",
    Money: "3000 EUR",
    _Day: "2 | last | thursday | 2030-04-12",
}


@dataclass
class Reader:
    """What the whole file says about its values. Words in a list of choices that mean nothing go to `unused`."""

    since: datetime.date
    language: Language = "en"
    currency: str = ""
    unused: list[str] = field(default_factory=list)
    prefers_money: bool = False
    """Whether a bare number is a sum in the file's currency, where it could be either."""

    def field(self, model: type[BaseModel], name: str, value: object, where: Where) -> object:
        """The value of one field.

        Raises:
            TripError: It makes no sense there. The message names the entry and the field.
        """
        kinds = _field_kinds(model)[name]
        for kind in sorted(kinds, key=lambda kind: (kind is Money) != self.prefers_money):
            with suppress(ValueError):
                return read_minutes(values.text(value)) if name.endswith("minutes") else self._read(kind, value, where)
        raise _misread(where, value, " | ".join(map(_example, kinds)))

    def money(self, value: object) -> Money:
        """A sum, in the file's currency if it names none."""
        return values.money(value, self.language, self.currency)

    def _read(self, kind: Any, value: object, where: Where) -> object:
        if get_origin(kind) is tuple:
            return self._list(_kinds(get_args(kind)[0])[0], value, where)
        if get_origin(kind) is Literal:
            return _choice(kind, value)
        if kind is Money:
            return self.money(value)
        if _is_model(kind):
            return self._entry(kind, value, where)
        if kind is _Day:
            return values.day(value, self.since)
        if kind is datetime.date:
            return values.date(value, self.since)
        if kind is datetime.time:
            return read_clock(values.text(value))
        if kind is str:
            # A note keeps its lines, and its full-width punctuation.
            return value.strip() if isinstance(value, str) and len(where) > 1 else values.text(value)
        return {bool: values.truth, int: values.count, float: values.quantity}[kind](value)

    def _list(self, kind: Any, value: object, where: Where) -> list[object]:
        if get_origin(kind) is Literal:
            meant = {said: values.choices(said, get_args(kind)) for said in values.items(value)}
            self.unused += [quote(said) for said, choices in meant.items() if not choices]
            return list(dict.fromkeys(choice for choices in meant.values() for choice in choices))
        read = []
        for number, entry in enumerate(_entries(kind, value) if _is_model(kind) else values.items(value), 1):
            try:
                read.append(self._read(kind, entry, (*where, number)))
            except ValueError:
                raise _misread((*where, number), entry, _example(kind)) from None
        return read

    def _entry(self, model: type[_Model], value: object, where: Where) -> _Model:
        record = value if isinstance(value, Mapping) else _spelt_out(model, values.text(value))
        fields: dict[str, object] = {}
        keys: dict[str, str] = {}
        for key, inner in record.items():
            if not (name := _field_called(model, key)):
                raise TripError("file.no_field", key=_shown(where), field=quote(key), fields=list(model.model_fields))
            if name in keys:
                raise TripError("file.twice", one=_shown((*where, keys[name])), other=quote(key))
            if not values.is_nothing(inner):
                keys[name] = quote(key)
                fields[name] = self.field(model, name, inner, (*where, keys[name]))
        try:
            return validated(model, fields, where, keys)
        except TripError:
            if self.currency and not self.prefers_money:
                with suppress(TripError):
                    return replace(self, prefers_money=True, unused=[])._entry(model, value, where)
            raise


def validated(model: type[_Model], fields: Mapping[str, object], where: Where, keys: Mapping[str, str]) -> _Model:
    """The model, or an error that names the entry and the field. `keys` has each field as the file calls it."""
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
    names = [keys.get(str(name), str(name)) for name in first["loc"][:1]]
    if first["type"] == "missing":
        raise TripError("file.missing", key=_shown(where), field=names[0])
    if first["type"] == "too_long":
        raise TripError("file.too_many", key=_shown((*where, *names)), limit=first["ctx"]["max_length"])
    problem = first["msg"].removeprefix("Value error, ").replace("Input", f"“{quote(first['input'])}”", 1)
    raise TripError("file.entry", key=_shown((*where, *names)), problem=problem)


@contextmanager
def blaming(where: Where, value: object, name: str) -> Iterator[None]:
    """Turn a failure to read a key that has no single type into a message with an example."""
    try:
        yield
    except ValueError:
        raise _misread(where, value, ", ".join(WORDS.groups("examples").get(name, ("2",)))) from None


def _misread(where: Where, value: object, example: str) -> TripError:
    return TripError("file.value", key=_shown(where), value=quote(value), example=example)


def _shown(where: Where) -> str:
    return "".join(f" #{step}" if isinstance(step, int) else f" › {step}" for step in where).removeprefix(" › ")


def _choice(kind: Any, value: object) -> str:
    (choice,) = values.choices(values.text(value), get_args(kind))
    return choice


def _entries(model: type[BaseModel], value: object) -> list[object]:
    """A list of entries, also where it is one entry, or is keyed by each one's first field: {Tokyo: 3, Kyoto: 2}."""
    if isinstance(value, list):
        parts = (_entries(model, one) if isinstance(one, Mapping) else [one] for one in value if one not in (None, ""))
        return [entry for part in parts for entry in part]
    if not isinstance(value, Mapping):
        return list(values.items(value))
    if any(_field_called(model, key) for key in value):
        return [value]
    first, *others = _own_fields(model)
    entries: list[object] = []
    for key, inner in value.items():
        if isinstance(inner, Mapping):
            entries.append({first: key, **inner})
            continue
        lists = [name for name in others if get_origin(_field_kinds(model)[name][0]) is tuple]
        is_list = isinstance(inner, list) or _field_kinds(model)[first][0] is _Day
        entries.append({first: key, (lists if lists and is_list else others)[0]: inner})
    return entries


def _spelt_out(model: type[BaseModel], text: str) -> dict[str, str]:
    """An entry in words, such as "FCO at 14:30": the times go to its clocks, and the rest to its first field."""
    clocks = [name for name in _own_fields(model) if datetime.time in _field_kinds(model)[name]]
    record = {}
    if clocks and (timing := next(find_timings(text), None)):
        if timing.end and len(clocks) < 2:
            raise ValueError(text)
        start, end = timing.minutes(None if timing.end else "morning", None)
        minutes = [one for one in (start, end) if one is not None]
        record = {name: f"{one // 60 % 24:02}:{one % 60:02}" for name, one in zip(clocks, minutes, strict=False)}
        text = tidy(re.sub(r"\b(?:at|from) $", "", text[: timing.span[0]]) + text[timing.span[1] :]).strip(" ,-:")
    return {_own_fields(model)[0]: text} | record


def _field_called(model: type[BaseModel], key: object) -> str | None:
    return _field_names(model).get(fold(quote(key)))


@cache
def _field_names(model: type[BaseModel]) -> dict[str, str]:
    synonyms = WORDS.groups("inner_keys")
    names = {fold(word): name for name in model.model_fields for word in synonyms.get(name, ())}
    return names | {fold(name): name for name in model.model_fields}


def _own_fields(model: type[BaseModel]) -> list[str]:
    """Its fields, with the inherited ones last."""
    return sorted(model.model_fields, key=lambda name: name not in model.__annotations__)


@cache
def _field_kinds(model: type[BaseModel]) -> dict[str, list[Any]]:
    hints = get_type_hints(model, include_extras=True)
    return {name: _kinds(hints[name]) for name in model.model_fields}


def _kinds(annotation: Any) -> list[Any]:
    """The plain types that an annotation allows."""
    parts = get_args(annotation)
    if get_origin(annotation) is Annotated:
        return [_Day] if _DAY_MARK in parts[1:] else _kinds(parts[0])
    if get_origin(annotation) in (Union, UnionType):
        return [kind for part in parts if part is not NoneType for kind in _kinds(part)]
    return [annotation]


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _example(kind: Any) -> str:
    if kind in _EXAMPLES:
        return _EXAMPLES[kind]
    if get_origin(kind) is Literal:
        return " | ".join(get_args(kind)[:_MOST_CHOICES_SHOWN])
    if get_origin(kind) is tuple:
        return f"[{_example(_kinds(get_args(kind)[0])[0])}]"
    return "{" + ", ".join(f"{name}: …" for name in _own_fields(kind)[:4]) + "}"
