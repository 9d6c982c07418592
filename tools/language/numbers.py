"""Numbers as people write them: 12, 1,200, 3.000,50, 3k, twenty-one, 两万五, 1万5."""

import re
from decimal import Decimal
from functools import cache

from tools.language.vocabulary import FIGURES, any_of, searchable, tidy

__all__ = ["find_number", "has_number", "numbers_in", "parse_number", "read_number"]

_TOKEN = re.compile(r"\d+(?:\.\d+)?|[a-z]+|[^\s-]")
_THOUSANDS = re.compile(r"(?<=\d)[,' ](?=\d{3}(?!\d)|\d\d,\d{3})|(?<=\d)\.(?=\d{3}(?![\dkw万千]))")
_DIGITS = r"(?:\d{1,3}(?:[,.' ]\d{2,3})*[,.' ]\d{3}(?!\d)|\d{1,15})(?:[.,]\d{1,3})?(?![\d.,]?\d)"
# A scale from here up multiplies all that came before it: "two hundred thousand", 三千万.
_GROUP = 1000


def parse_number(words: str) -> Decimal:
    """The value of digits, English or Chinese number words, or a mixture. Other words are passed over."""
    digits, scales = _values("digits"), _values("scales")
    tokens = _TOKEN.findall(_THOUSANDS.sub("", _plain(words)).replace(",", "."))
    total = group = current = Decimal(0)
    last_scale = 1
    for token in tokens:
        if token in scales:
            last_scale = scales[token]
            if last_scale > _GROUP or (last_scale == _GROUP and token.isascii()):
                total, group = total + (group + current or 1) * last_scale, Decimal(0)
            else:
                group += (current or 1) * last_scale
            current = Decimal(0)
        elif token in digits or token[0].isdecimal():
            current += Decimal(digits.get(token, token))
            last_scale = last_scale if current else 1
    # Chinese leaves out the last scale: 两万五 is 25,000.
    if 0 < current < 10 and last_scale > 10 and not any(len(token) > 1 and token.isalpha() for token in tokens):
        current *= last_scale // 10
    return total + group + current


def read_number(text: str) -> Decimal:
    """A value that is one number and nothing else.

    Raises:
        ValueError: It is not.
    """
    if not _pattern().fullmatch(_plain(text)) and _plain(text) not in _values("digits"):
        raise ValueError(text)
    return parse_number(text)


def find_number(text: str) -> re.Match[str] | None:
    """The first number in a tidy line."""
    return _pattern().search(searchable(text))


def numbers_in(text: str) -> set[Decimal]:
    """Every number that a text could be said to hold: 3,000 is three thousand, and also 3 and 0."""
    plain = _plain(text)
    return {parse_number(number) for number in {*_pattern().findall(plain), *re.findall(r"\d{1,15}", plain)}}


def has_number(text: str) -> bool:
    """Whether a number stands in the text, as more than the 一 of 一般."""
    return any(len(match[0]) > 1 or match[0] != "一" for match in _pattern().finditer(_plain(text)))


def _plain(text: str) -> str:
    return searchable(tidy(text)).lower()


@cache
def _values(name: str) -> dict[str, int]:
    return {word: int(value) for value, words in FIGURES.groups(name).items() for word in words}


@cache
def _pattern() -> re.Pattern[str]:
    digit = any_of(word for word in _values("digits") if word not in ("a", "an"))
    scale = any_of(_values("scales"))
    han_scale = any_of(word for word in _values("scales") if not word.isascii())
    start = rf"(?:{_DIGITS}|{digit}|{han_scale}|\ba(?= {scale}))"
    more = rf"(?: ?{scale}(?:\d{{1,4}}(?!\d))?|(?<!\d)(?:[ -]| and )?{digit})"
    return re.compile(rf"{start}{more}{{0,12}}", re.IGNORECASE)
