"""The values of a request file, as people type them. Each reader raises ValueError for what it cannot read."""

import datetime
import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

from babel.dates import get_day_names

from tools.domain.money import Money
from tools.domain.text import Language
from tools.language.dates import date_in_cell, find_date, find_weekday, settle_dates
from tools.language.money import read_money
from tools.language.numbers import find_number, parse_number, read_number
from tools.language.script import fold
from tools.language.times import read_minutes
from tools.language.vocabulary import Vocabulary, any_of, searchable, tidy
from tools.language.words import phrase

WORDS = Vocabulary(Path(__file__).with_name("request.yaml"))

_LONGEST_QUOTE = 80
_LIST = re.compile(r"\s*(?:[,;、|\n→]|->| and | & )\s*")


def leaves(value: object) -> Iterator[str]:
    """Every single value, at any depth."""
    if isinstance(value, list | Mapping):
        for inner in value.values() if isinstance(value, Mapping) else value:
            yield from leaves(inner)
    else:
        yield str(value)


def quote(value: object) -> str:
    """A value as a message shows it."""
    return " ".join(", ".join(leaves(value)).split())[:_LONGEST_QUOTE]


def is_nothing(value: object) -> bool:
    """Whether a key was left blank, or filled with a word such as "none"."""
    if isinstance(value, list | Mapping):
        return not value
    return str(value).strip().lower() in ("", *WORDS.words("nothing"))


def text(value: object) -> str:
    """A single value."""
    if isinstance(value, list) and len(value) == 1:
        return text(value[0])
    if isinstance(value, list | Mapping):
        raise ValueError(value)
    return tidy(str(value))


def items(value: object) -> list[str]:
    """A list, also where it was written as one string."""
    if isinstance(value, list):
        return [text(item) for item in value if item not in (None, "")]
    lines = map(text, value.splitlines() if isinstance(value, str) else [value])
    return [item for line in lines for item in _LIST.split(line) if item]


def count(value: object) -> int:
    """A whole number, perhaps with what it counts."""
    number, unit = _counted(text(value))
    if unit == "week":
        raise ValueError(value)
    return number


def days(value: object) -> int:
    """The length of a trip: "4 nights" is five days."""
    number, unit = _counted(re.sub(r"(?<=[天日s]),? ?\S{1,3} ?(?:晚|夜|nights?)$", "", text(value)))
    if unit == "count":
        raise ValueError(value)
    return {"week": number * 7, "night": number + 1}.get(unit or "day", number)


def quantity(value: object) -> float:
    """A number that need not be whole. A distance is in kilometres, and a length of time in minutes."""
    plain = searchable(text(value)).lower()
    if not (match := re.fullmatch(r"([-+]?\d{1,9}(?:[.,]\d+)?(?:e-\d+)?) ?°?(\D*)", plain)):
        return read_minutes(plain)
    number, unit = float(match[1].replace(",", ".")), match[2]
    if unit and unit not in WORDS.meanings("distances"):
        return read_minutes(plain)
    return number * float(WORDS.meanings("distances").get(unit, 1))


def truth(value: object) -> bool:
    """Yes or no."""
    if (meaning := WORDS.meanings("truth").get(fold(text(value)))) is None:
        raise ValueError(value)
    return meaning == "true"


def date(value: object, since: datetime.date) -> datetime.date:
    """One date. Without a year it is the next such date, and `since` also settles 03/04."""
    if not (written := find_date(date_in_cell(text(value)))):
        raise ValueError(value)
    readings = {day for swapped in (False, True) if (day := written.on(since, swapped=swapped))}
    if len(near := [day for day in readings if 0 <= (day - since).days < 27]) == 1:
        return near[0]
    return settle_dates([(written, None)], since)[0]


def day(value: object, since: datetime.date) -> str:
    """A day of the trip as a `DayRef`, from "Day 2", 第二天, "Thu", "15 May" or "last day"."""
    plain = searchable(text(value)).lower()
    if word := WORDS.meanings("day_words").get(fold(plain)):
        return word
    if re.fullmatch(r"(?:the )?\d\d?(?:st|nd|rd|th)", plain):
        return plain.removeprefix("the ")
    if find_date(date_in_cell(plain)):
        return date(plain, since).isoformat()
    if weekday := find_weekday(plain):
        return str(get_day_names(locale="en")[weekday[0]]).lower()
    number = read_number(re.sub(r"^(?:day|d(?=\d)|第)|(?:[天日]| day)$", "", plain))
    if number < 1 or number % 1:
        raise ValueError(value)
    return str(int(number))


def money(value: object, language: Language, currency: str = "") -> Money:
    """A sum, also as {amount, currency} or with words such as "per person". `currency` is for a bare number."""
    if isinstance(value, Mapping):
        fields = {fold(str(key)): text(part) for key, part in value.items()}
        currency = fields.pop("currency", "") or fields.pop("货币", "") or currency
        value = " ".join(fields.values())
    plain = searchable(text(value)).lower()
    for words in WORDS.groups("per").values():
        plain = re.sub("|".join(map(re.escape, words)), "", plain)
    if plain in WORDS.words("free"):
        return read_money("0", language, currency or "USD")
    return read_money(plain, language, currency)


def shared_by(value: object) -> set[str]:
    """Whether a sum is said to be for each "person" or each "day"."""
    plain = searchable(str(value)).lower()
    return {per for per, words in WORDS.groups("per").items() if any(word in plain for word in words)}


def choices(said: str, among: Collection[str]) -> list[str]:
    """Which of the product's own words a phrase means: "street food" is food, and 寺庙和园林 two things."""
    spellings = {word: choice for choice in among for word in _spellings(choice)}
    spellings |= {re.sub("[-_]", " ", choice): choice for choice in among}
    plain = searchable(said).lower().replace("_", " ").replace("-", " ")
    if plain in spellings:
        return [spellings[plain]]
    if re.search(r"\b(?:no|not|without|except)\b|[不别]", plain):
        return []
    return list(dict.fromkeys(spellings[word] for word in re.findall(any_of(spellings), plain)))


@cache
def _spellings(choice: str) -> list[str]:
    try:
        own = [searchable(word) for word in phrase(f"word.{choice}").spellings()]
    except KeyError:
        own = []
    words = [re.sub("[-_]", " ", word) for word in (choice, *own, *WORDS.groups("values").get(choice, ()))]
    return [form for word in words for form in (word, f"{word}s", f"{word}es")]


def _counted(plain: str) -> tuple[int, str | None]:
    if not (number := find_number(plain)) or plain[: number.start()] not in ("", "-"):
        raise ValueError(plain)
    amount, word = parse_number(number[0]), fold(plain[number.end() :])
    if amount % 1 or (word and word not in WORDS.meanings("units")):
        raise ValueError(plain)
    return int(-amount if number.start() else amount), WORDS.meanings("units").get(word)
