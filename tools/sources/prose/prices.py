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
_FREE = re.compile(r"(?:(?:admission|entry|entrance)\W+(?:is )?)?free(?: (?:admission|entry|entrance|of charge))?")


def read_price(text: str, city: City) -> Money | None:
    """The price that the text leads with; the middle of a range. None where it is of something else, or unclear."""
    text = " ".join(unicodedata.normalize("NFKC", text).lower().split())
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
    return Money.of(sum(amounts, Decimal(0)) / len(amounts), currency) if amounts == sorted(amounts) else None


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
