"""Reads the ordinary price from text such as "Adults €12, children €6" or "149-238 kr"."""

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.numbers import get_currency_precision, get_currency_symbol

from tools.domain.geo import City
from tools.domain.money import Money
from tools.language.datafile import read_yaml

_NUMBER = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?!\d)|\d{1,8}(?:[.,]\d\d?)?(?![,.]?\d)"
# The middle of a range whose top is more than this many times its bottom tells nothing.
_WIDEST_RANGE = 3
_FREE = re.compile(r"(?:(?:admission|entry|entrance)\W+(?:is )?)?free(?: (?:admission|entry|entrance|of charge))?")


def read_price(text: str, city: City) -> Money | None:
    """The foreigner's price, or else the first; the middle of a narrow range. None if unclear or of something else."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    foreigners = rf"\b(?:for )?(?:{_table()['foreigners']})\b"
    if not re.search(foreigners, text):
        return _leading_price(text, city)
    clause = next(clause for clause in re.split(r"[;/]|[,.] ", text) if re.search(foreigners, clause))
    # In "locals 20 (foreigners 200)" it follows the word, and in "200 for foreigners (20 for locals)" it precedes it.
    before, after = re.split(foreigners, clause, maxsplit=1)
    return _leading_price(after.strip(" :=-()"), city) or _leading_price(re.split(r"\((?=.)", before.strip())[-1], city)


def _leading_price(text: str, city: City) -> Money | None:
    if free := _FREE.match(text):
        rest = text[free.end() :]
        is_plain = not rest or (rest[0] in ".,;(!" or rest[:2] == " (")
        return Money.of(0, city.currency) if is_plain and not re.search(r"\d", rest) else None
    signs = _signs(city.currency, city.country)
    sign = "|".join(map(re.escape, sorted(signs, key=len, reverse=True)))
    words = _table()
    found = re.match(
        rf"(?:(?:{words['before']})\b[ :.]*|~ ?)*(?P<first>{sign})? ?(?P<low>{_NUMBER})"
        rf"(?: ?(?:{sign})? ?(?:[-–—~]|to) ?(?:{sign})? ?(?P<high>{_NUMBER}))?(?: ?(?P<last>{sign})(?![a-z]))?",
        text,
    )
    if not found or not (found["first"] or found["last"]):
        return None
    if re.match(rf"(?:{words['not_after']})\b", text[found.end() :].lstrip(" (")):
        return None
    currency = signs[found["first"] or found["last"]]
    amounts = [_amount(number, currency) for number in (found["low"], found["high"]) if number]
    if not amounts[0] <= amounts[-1] <= _WIDEST_RANGE * amounts[0]:
        return None
    return Money.of(sum(amounts, Decimal(0)) / len(amounts), currency)


def _amount(number: str, currency: str) -> Decimal:
    """Three digits after a separator are thousands, except in the dinars that have a thousand subunits."""
    if re.search(r"[,. ]\d{3}", number) and (get_currency_precision(currency) < 3 or len(number) > 7):
        return Decimal(re.sub(r"\D", "", number))
    return Decimal(number.replace(",", ".").replace(" ", ""))


@cache
def _signs(currency: str, country: str) -> dict[str, str]:
    own = [currency, get_currency_symbol(currency, "en"), *_table()["words"].get(currency, ())]
    with suppress(UnknownLocaleError, ValueError):
        own.append(get_currency_symbol(currency, Locale.parse(f"und_{country}")))
    forms = {unicodedata.normalize("NFKC", sign).lower() for sign in own}
    return {**_table()["abroad"], **dict.fromkeys(forms, currency)}


@cache
def _table() -> dict[str, Any]:
    words = read_yaml(Path(__file__).with_name("prices.yaml"))
    return {key: value.replace("| ", "|") if isinstance(value, str) else value for key, value in words.items()}
