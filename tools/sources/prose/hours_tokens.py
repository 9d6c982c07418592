"""Cuts a phrase about opening hours into days, seasons, times and closures."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

from tools.language.datafile import read_yaml
from tools.sources.osm_hours import DAY, WEEKDAYS, Span

HOLIDAYS = 7
"""Public holidays, as an eighth day of the week."""
EVERY_DAY = frozenset(range(7))
CLOCK = r"(?:\d{1,2}(?:[:.h]\d\d?)?|\d{4})(?: ?[ap]m)?"

_NOON = DAY // 2
# A night out may end at breakfast; a later "closing" before the opening is a slip of the pen.
_LATEST_MORNING_AFTER = 10 * 60
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "last": -1}


class Unreadable(ValueError):
    """The phrase does not settle the hours, or says more than is understood."""


@dataclass(frozen=True)
class Token:
    """`text` is OpenStreetMap syntax for a season or a date. An "until" has only the end of its `span`."""

    kind: Literal["days", "season", "date", "span", "until", "closed", "premises", "stop", "word"]
    days: frozenset[int] = frozenset()
    span: Span = (0, 0)
    text: str = ""


@cache
def vocabulary() -> dict[str, Any]:
    """The words of `hours.yaml`."""
    words = read_yaml(Path(__file__).with_name("hours.yaml"))
    return {key: value.replace("| ", "|") if isinstance(value, str) else value for key, value in words.items()}


def normalise(phrase: str) -> str:
    """Lower case, one kind of dash, and one spelling for each idea."""
    text = unicodedata.normalize("NFKC", phrase).lower().replace("ː", ":").replace("’", "'")
    text = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", " ".join(text.split()))
    for pattern, spelling in vocabulary()["spellings"].items():
        text = re.sub(rf"(?<![\w:])(?:{pattern})\b", spelling, text)
    return re.sub(r" ?[-‐-―−~〜]+ ?", "-", text)


def tokens(text: str, country: str | None) -> Iterator[Token]:
    """The tokens of a normalised phrase, without fillers."""
    position = 0
    while position < len(text):
        for pattern, make in _lexicon(country):
            if found := pattern.match(text, position):
                if token := make(found):
                    yield token
                position = found.end()
                break
        else:
            position += 1


def minutes_of(clock: str) -> tuple[int, bool]:
    """Minutes from midnight, and whether the half of the day is beyond doubt."""
    found = re.fullmatch(r"(\d{1,2}?)(?:[:.h](\d\d?)|(\d\d))? ?([ap]m)?", clock)
    if not found:
        raise Unreadable(clock)
    hour, minute, half = int(found[1]), int(found[2] or found[3] or 0), found[4]
    if minute > 59 or 60 * hour + minute > DAY or (minute and len(found[2] or found[3]) < 2):
        raise Unreadable(clock)
    if half and 1 <= hour <= 12:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return 60 * hour + minute, bool(half) or hour > 12 or found[1].startswith("0")


def _span(opening: str, closing: str) -> Span:
    (start, start_sure), (end, end_sure) = minutes_of(opening), minutes_of(closing)
    if not start_sure and closing.endswith("pm"):
        start += _NOON if start + _NOON < end else 0
    elif not start_sure and closing.endswith("am") and end <= start:
        raise Unreadable(opening)
    elif not end_sure and opening.endswith("m"):
        end += _NOON if end <= start < end + _NOON else 0
    elif not start_sure and not end_sure and (end <= start or start < 5 * 60 or len(opening + closing) < 6):
        raise Unreadable(opening)
    # "1:00-24:00" is how "1-midnight" arrives here, and it may be either 1.
    if not start_sure and end == DAY and start < _NOON and opening.isdecimal():
        raise Unreadable(opening)
    start %= DAY
    if end <= start:
        if end > _LATEST_MORNING_AFTER or (end == start and start) or not (end_sure or start >= _NOON):
            raise Unreadable(closing)
        end += DAY
    return start, end


def _weekday(word: str) -> int:
    return next(day for day, pattern in enumerate(vocabulary()["weekdays"]) if re.fullmatch(pattern, word))


def _days(found: re.Match[str]) -> Token:
    first, last = _weekday(found[1]), _weekday(found[2] or found[1])
    return Token("days", frozenset((first + step) % 7 for step in range((last - first) % 7 + 1)))


def _date(text: str) -> str:
    """Such as "Apr" or "Apr 05"."""
    word, day = re.sub(r"\d+(?:st|nd|rd|th)?|\bof\b| ", "", text), re.search(r"\d+", text)
    month = next(name for name, pattern in vocabulary()["months"].items() if re.fullmatch(pattern, word))
    return f"{month} {int(day[0]):02}" if day else str(month)


def _season(found: re.Match[str]) -> Token:
    start, end = _date(found[1]), _date(found[2])
    if " " in start + end:
        start, end = start if " " in start else f"{start} 01", end if " " in end else f"{end} 31"
    return Token("season", text=f"{start}-{end}")


def _one_date(found: re.Match[str]) -> Token:
    date = _date(found[0])
    return Token("date" if " " in date else "season", text=date)


def _nth_weekday(found: re.Match[str]) -> Token:
    month = f"{_date(found[3])} " if found[3] else ""
    return Token("date", text=f"{month}{WEEKDAYS[_weekday(found[2])]}[{_ORDINALS[found[1]]}]")


def _weekday_in_month(found: re.Match[str]) -> Token:
    return Token("date", text=f"{_date(found[2])} {WEEKDAYS[_weekday(found[1])]}")


def _always(token: Token | None) -> Callable[[re.Match[str]], Token | None]:
    return lambda _: token


@cache
def _lexicon(country: str | None) -> list[tuple[re.Pattern[str], Callable[[re.Match[str]], Token | None]]]:
    words = vocabulary()
    day, month = "|".join(words["weekdays"]), "|".join(words["months"].values())
    number = r"\d{1,2}(?:st|nd|rd|th)?(?!\d|[:.]\d| ?[ap]m)"
    date = rf"{number} (?:of )?(?:{month})|(?:{month})(?: {number}(?!-\d+(?:[:.]\d| ?[ap]m)))?"
    feasts = dict(words["feasts"])
    if country in words["thanksgiving"]:
        feasts["thanksgiving(?: day)?"] = words["thanksgiving"][country]
    rules: list[tuple[str, Callable[[re.Match[str]], Token | None]]] = [
        *((name, _always(Token("date", text=when))) for name, when in feasts.items()),
        (rf"({'|'.join(_ORDINALS)}) ({day})(?: (?:of|in) ({month}))?", _nth_weekday),
        (rf"({day}) in ({month})(?![- ]\w)", _weekday_in_month),
        (rf"({date})-({date})", _season),
        (rf"({CLOCK})(?:-| until )({CLOCK})", lambda found: Token("span", span=_span(found[1], found[2]))),
        (date, _one_date),
        (rf"(?:until |-)({CLOCK})", lambda found: Token("until", span=(0, minutes_of(found[1])[0]))),
        (rf"({day})(?:-({day}))?", _days),
        ("holidays", _always(Token("days", frozenset({HOLIDAYS})))),
        (words["closed"], lambda found: Token("closed", text=found[0])),
        (words["fillers"], _always(None)),
        (words["premises"], _always(Token("premises"))),
        (r"\w+", lambda found: Token("word", text=found[0])),
    ]
    stop = (re.compile(r"[,;.()]"), lambda found: Token("stop", text=found[0]))
    return [*((re.compile(rf"(?:{pattern})(?!\w)"), make) for pattern, make in rules), stop]
