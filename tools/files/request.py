"""Reads a request from a JSON, YAML or TOML file."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, cast, get_args

from tools.atlas.cities import lookup
from tools.atlas.territories import find_country, provinces
from tools.domain.base import TripError
from tools.domain.place import Theme
from tools.domain.request import Nights, Wishes
from tools.domain.text import Language
from tools.files import values
from tools.files.decoding import decode
from tools.files.structured import parse_data
from tools.files.typed import Reader, blaming, validated
from tools.files.values import WORDS, leaves, quote
from tools.language.dates import WrittenDate, date_in_cell, read_dates, settle_dates
from tools.language.numbers import has_number
from tools.language.script import detect_language, fold
from tools.language.vocabulary import tidy
from tools.settings import Settings

__all__ = ["read_request", "request_language"]

_LONGEST_VALUE = 20_000
_BUDGETS = {"budget": set(), "budget_each": {"person"}, "budget_daily": {"day"}}
# Read first, since a day such as "15 May" takes its year from them.
_DATES = ("start_date", "end_date")


def read_request(data: bytes, filename: str) -> Wishes:
    """The wishes in a file. Keys and interests that mean nothing here go to `unused`, to be quoted back.

    Raises:
        TripError: The file cannot be read, or a value makes no sense for its key.
    """
    given, unused = _sorted_fields(_record(data, filename))
    if not given.keys() - {"language"}:
        raise TripError("file.no_request")
    given.pop("language", None)
    currency = quote(given.pop("currency", ("", ""))[1])
    draft = _Draft(Reader(Settings().now().date(), request_language(data, filename), currency, unused))
    draft.read_dates({name: given.pop(name) for name in _DATES if name in given})
    for name, (key, value) in given.items():
        with blaming((key,), value, name):
            if any(len(leaf) > _LONGEST_VALUE for leaf in leaves(value)):
                raise ValueError(key)
            draft.read(name, key, value)
    return draft.wishes({name: key for name, (key, _) in given.items()})


def request_language(data: bytes, filename: str) -> Language:
    """The language that a request asks for, or else is written in. It never fails, so that errors can be told in it."""
    with suppress(TripError):
        record = _record(data, filename)
        asked = _sorted_fields(record)[0].get("language", ("", ""))[1]
        if language := WORDS.meanings("languages").get(fold(quote(asked))):
            return cast(Language, language)
        # Values such as "relaxed" are the format's own words, and say nothing of the writer's language.
        return detect_language(" ".join(leaves(record)).title())
    with suppress(TripError):
        return detect_language(decode(data).title())
    return "en"


class _Draft:
    """The few keys that fill several fields, or that share one. All others are read by their types."""

    def __init__(self, reader: Reader) -> None:
        self._fields: dict[str, Any] = {}
        self._reader = reader
        self._adults: int | None = None

    def read_dates(self, given: Mapping[str, tuple[str, object]]) -> None:
        written: dict[str, WrittenDate] = {}
        for name, (key, value) in given.items():
            with blaming((key,), value, name):
                dates = read_dates(" ; ".join(date_in_cell(tidy(leaf)) for leaf in leaves(value)))
            written |= zip((name, "end_date"), dates, strict=False)
        first, last = written.get("start_date"), written.get("end_date")
        if first and last and last.year and not first.year:
            written["start_date"] = replace(first, year=last.year - (first.month > last.month))
        settled = settle_dates([(date, None) for date in written.values()], self._reader.since)
        self._fields |= zip(written, settled, strict=True)
        self._reader.since = self._fields.get("start_date", self._reader.since)

    def read(self, name: str, key: str, value: object) -> None:
        unused = self._reader.unused
        if name in _BUDGETS:
            self._read_budget(name, value)
        elif name == "destinations":
            self._read_destinations(value)
        elif name == "travellers" and isinstance(value, Mapping):
            inner, unknown = _sorted_fields(value)
            unused += unknown
            for part, (inner_key, number) in inner.items():
                self.read(part, inner_key, number)
        elif name == "adults":
            self._adults = values.count(value)
        elif name == "days":
            self._fields[name] = values.days(value)
        elif name == "hotel_theme" and not values.choices(values.text(value), get_args(Theme)):
            unused.append(f"{key}: {quote(value)}")
        elif name == "unused":
            unused += values.items(value)
        else:
            self._fields[name] = self._reader.field(Wishes, name, value, (key,))

    def wishes(self, keys: Mapping[str, str]) -> Wishes:
        if self._adults is not None:
            self._fields.setdefault("travellers", self._adults + self._fields.get("children", 0))
        if self._reader.unused:
            self._fields["unused"] = self._reader.unused
        return validated(Wishes, self._fields, (), keys)

    def _read_budget(self, name: str, value: object) -> None:
        if not has_number(quote(value)):
            self._reader.unused.append(f"budget: {quote(value)}")
            return
        self._fields["budget"] = self._reader.money(value)
        if per := values.shared_by(value) | _BUDGETS[name]:
            self._fields["budget_per"] = "-".join(sorted(per, reverse=True))

    def _read_destinations(self, value: object) -> None:
        if isinstance(value, Mapping):
            is_one = any(fold(str(key)) in ("city", "name") for key in value)
            value = [value] if is_one else [{"city": city, "nights": nights} for city, nights in value.items()]
        names: list[str] = []
        for item in value if isinstance(value, list) else _cities(values.items(value)):
            if not isinstance(item, Mapping):
                names += values.items([item])
                continue
            stay = {fold(str(key)): inner for key, inner in item.items() if not values.is_nothing(inner)}
            city = values.text(stay.pop("city", None) or stay.pop("name", []))
            names.append(", ".join(filter(None, (city, values.text(stay.pop("country", ""))))))
            if nights := stay.pop("nights", None):
                self._fields.setdefault("nights", []).append(Nights(city=names[-1], nights=values.count(nights)))
            self._reader.unused += [f"{city} {key}: {quote(rest)}" for key, rest in stay.items()]
        self._fields["destinations"] = names


def _cities(parts: list[str]) -> list[object]:
    """In one string, "Paris, France" is one city and "Paris, Rome" two."""
    names: list[str] = []
    for part in parts:
        country = find_country(part)
        within = {p.country for p in provinces().values() if fold(part) in (*p.spellings, fold(p.short))} | {country}
        if names and not lookup(part, well_known_only=True) and within & {m.city.country for m in lookup(names[-1])}:
            names[-1] += f", {part}"
        else:
            names.append(part)
    return list(names)


def _record(data: bytes, filename: str) -> Mapping[object, object]:
    record = parse_data(decode(data), filename)
    if isinstance(record, list) and len(record) == 1:
        record = record[0]
    if not isinstance(record, Mapping):
        raise TripError("file.no_request")
    return record


def _sorted_fields(record: Mapping[object, object]) -> tuple[dict[str, tuple[str, object]], list[str]]:
    """The values by field, each with the key that it was given under, and the entries that are for no field."""
    given: dict[str, tuple[str, object]] = {}
    unused = []
    for key, name, value in _entries(record):
        if name is None:
            unused.append(quote(f"{key}: {quote(value)}"))
        elif name not in given or given[name][1] == value:
            given[name] = key, value
        elif name in ("destinations", "interests", "must_see"):
            given[name] = (
                key,
                [item for part in (given[name][1], value) for item in (part if isinstance(part, list) else [part])],
            )
        else:
            raise TripError("file.twice", one=given[name][0], other=key)
    return given, unused


def _entries(record: Mapping[object, object]) -> Iterator[tuple[str, str | None, object]]:
    fields = WORDS.meanings("keys") | {fold(name): name for name in Wishes.model_fields}
    for raw, value in record.items():
        key, name = quote(raw), fields.get(fold(quote(raw)))
        if values.is_nothing(value):
            continue
        if isinstance(value, Mapping) and name in (None, "interests"):
            # A section, such as [trip] or "preferences", only groups fields.
            yield from _entries(value)
        elif name == "nights" and not isinstance(value, list | Mapping) and not re.search("[:,]", str(value)):
            yield key, "days", f"{values.text(value).removesuffix('nights').removesuffix('晚')} nights"
        elif name == "party" and _is_head_count(value):
            yield key, "travellers", value
        elif name == "places" and _are_destinations(value, record):
            yield key, "destinations", value
        else:
            yield key, name, value


def _is_head_count(party: object) -> bool:
    """`party: 4` and `party: {adults: 2}` name nobody."""
    if isinstance(party, Mapping):
        return all(WORDS.meanings("keys").get(fold(str(key))) in ("adults", "children") for key in party)
    return not isinstance(party, list) and has_number(str(party))


def _are_destinations(places: object, record: Mapping[object, object]) -> bool:
    """`places: [Rome, Florence]` says where the trip goes, unless another key does."""
    if any(WORDS.meanings("keys").get(fold(str(key))) == "destinations" for key in record):
        return False
    entries = places.values() if isinstance(places, Mapping) else places if isinstance(places, list) else ()
    return not any(isinstance(entry, Mapping) and "nights" not in entry for entry in entries)
