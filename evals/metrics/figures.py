"""Finds numbers and sums of money in text."""

import re
from decimal import Decimal

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?"
_SIGN = r"[$€£¥₩฿₹]|\b(?:USD|EUR|GBP|JPY|CNY|TWD|HKD|KRW|THB|SGD|AUD|CZK|TRY|AED)"
_UNIT = r"(?:euros?|dollars?|pounds?|yen|yuan|won|baht)\b|[日美欧歐港韩韓]?[元圆圓]|人民[币幣]|新?[台港][币幣]|英[镑鎊]"
_PRICE = re.compile(rf"(?:{_SIGN})\s?({_NUMBER})|(?<![\d:])({_NUMBER})\s?(?:{_UNIT}|(?:{_SIGN})(?!\s?\d))")
_UNIT_OF_A_RATE = re.compile(r"(?<![\d.,])1(?=\s?[^\d\s]*\s?[=≈])")


def numbers_in(text: str) -> set[Decimal]:
    """Every number."""
    return {Decimal(number.replace(",", "")) for number in re.findall(_NUMBER, text)}


def prices_in(text: str) -> set[Decimal]:
    """The numbers that stand beside a currency, but for the 1 of "1 EUR = 0.86 GBP"."""
    text = _UNIT_OF_A_RATE.sub("", text)
    return numbers_in(" ".join(before or after for before, after in _PRICE.findall(text)))
