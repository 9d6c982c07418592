"""Sums of money and the names of currencies, as people write them."""

from functools import cache

from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies

from tools.domain.money import Money
from tools.domain.text import Language
from tools.language.numbers import find_number, parse_number
from tools.language.vocabulary import FIGURES, searchable, tidy

__all__ = ["currency_code", "currency_sign", "read_money"]

_LARGEST = 10**15


def currency_sign(name: str) -> str | None:
    """The ISO code that a name or symbol means, or the name of a shared sign such as "dollar", for `currency_code`."""
    return _signs().get(searchable(tidy(name)).lower().strip(" ."))


def currency_code(sign: str | None, language: Language, home: str | None = None) -> str:
    """The ISO code for a sign, or for none. `home` is the currency that the traveller thinks in, where known."""
    (usual,) = FIGURES.groups("language_currencies")[language]
    if sign is None:
        return home or usual
    sharing = FIGURES.groups("sharing").get(sign, (sign,))
    return next((code for code in (home, usual) if code and code in sharing), sharing[0])


def read_money(text: str, language: Language = "en", currency: str = "") -> Money:
    """A value that is one sum: "3000 EUR", "€3,000", "2万日元" or 三千元.

    `currency` is for a bare number or a shared sign.

    Raises:
        ValueError: It is no sum, or its currency is not known. A bare ¥ could be either of two.
    """
    plain = tidy(text)
    if not (number := find_number(plain)):
        raise ValueError(text)
    names = [name for name in (plain[number.end() :], plain[: number.start()], currency) if name.strip(" .")]
    signs = [sign for name in names if (sign := currency_sign(name))]
    amount = parse_number(number[0])
    if len(signs) < len(names) or not {*signs} - {"yen-sign"} or amount >= _LARGEST:
        raise ValueError(text)
    exact = next((sign for sign in signs if sign.isupper()), None)
    return Money.of(amount, currency_code(signs[0], language, exact))


@cache
def _signs() -> dict[str, str]:
    codes = {code for territory in get_global("territory_currencies") for code in get_territory_currencies(territory)}
    english, chinese = Locale("en"), Locale("zh")
    tables = (english.currency_symbols, english.currencies, chinese.currencies, chinese.currency_symbols)
    signs = {str(name).lower(): code for table in tables for code, name in table.items() if code in codes}
    signs |= {f"{str(name).lower()}s": code for code, name in english.currencies.items() if code in codes}
    for heading in ("signs", "currencies"):
        signs |= {word: sign for sign, words in FIGURES.groups(heading).items() for word in (sign.lower(), *words)}
    return signs | {code.lower(): code for code in codes}
