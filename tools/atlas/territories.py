"""The names of countries, states and provinces, and each country's currency."""

from dataclasses import dataclass
from functools import cache

from babel import Locale
from babel.numbers import get_territory_currencies

from tools.atlas.tables import rows, several, table
from tools.domain.text import Text
from tools.language.script import fold

# Two-letter CLDR codes that are not countries.
_NOT_COUNTRIES = {"EU", "EZ", "UN", "QO", "XA", "XB", "ZZ"}
# Where the law lists several tenders, the one that prices are shown in.
_EVERYDAY_CURRENCY = {"PA": "USD", "BT": "BTN", "NA": "NAD", "LS": "LSL", "ZW": "USD", "BG": "EUR"}


@dataclass(frozen=True)
class Province:
    """A state or province."""

    country: str
    code: str
    short: str
    name: Text
    spellings: frozenset[str]
    """Folded, and without `short`: "OR" and "IN" are words too."""


def country_name(code: str) -> Text:
    """The country's everyday name."""
    if shown := table("country_names")["shown"].get(code):
        return Text(**shown)
    en, zh, hant = (_names(locale).get(code, code) for locale in ("en", "zh_Hans", "zh_Hant"))
    return Text(en=en, zh=zh, hant=hant)


def find_country(name: str) -> str | None:
    """The ISO code of the country with this name, in English or Chinese."""
    return _countries().get(fold(name))


def territory_keys() -> list[str]:
    """The folded names of every country, state and province."""
    return [*_countries(), *(key for province in provinces().values() for key in province.spellings)]


@cache
def currency_of(country: str) -> str:
    """What travellers pay in."""
    return _EVERYDAY_CURRENCY.get(country) or next(iter(get_territory_currencies(country)), "USD")


@cache
def provinces() -> dict[tuple[str, str], Province]:
    """States and provinces by country and GeoNames code."""
    found = {}
    for row in rows("provinces"):
        name, zh = row["name"], row["zh"]
        forms = (name, f"{name} State", f"{name} Province", zh, zh.removesuffix("州"), f"{zh}省", f"{zh}州")
        spellings = frozenset(fold(form) for form in (*forms, *several(row["aliases"])) if len(form) > 1)
        found[row["country"], row["code"]] = Province(
            row["country"], row["code"], row["short"], Text(en=name, zh=zh), spellings
        )
    return found


@cache
def _names(locale: str) -> dict[str, str]:
    names = Locale.parse(locale).territories.items()
    return {code: name for code, name in names if code.isalpha() and code not in _NOT_COUNTRIES}


@cache
def _countries() -> dict[str, str]:
    names = {
        form: code
        for code in _names("en")
        for name in (*country_name(code).spellings(), *table("country_names")["aliases"].get(code, ()))
        for form in (name, name.replace("&", "and"), name.replace("St.", "Saint"))
    }
    return {fold(name): code for name, code in names.items()}
