"""Says things in the traveller's language. The sentences are in `messages/`, one file per topic.

`say("cost.total", "en", total=money)` finds `total` in `messages/cost.yaml` and fills in `{total}`. Values are
formatted by type, and `{days:day|days}` chooses an English plural.
"""

import datetime
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_currency, format_decimal

from tools.domain.base import TripError
from tools.domain.money import Money
from tools.domain.text import Language, Text
from tools.language.datafile import read_yaml
from tools.language.script import traditional

MESSAGES = Path(__file__).with_name("messages")
_LOCALES: dict[Language, str] = {"en": "en_GB", "zh-Hans": "zh_Hans_CN", "zh-Hant": "zh_Hant_TW"}


def say(key: str, language: Language, /, **values: object) -> str:
    """The message with its values filled in. Values are only ever text: they are never read as a template."""
    parts = []
    for literal, field, spec, _ in Formatter().parse(_template(key, language)):
        parts += [literal, show(values[field], language, spec or "") if field else ""]
    return "".join(parts)


def phrase(key: str, /, **values: object) -> Text:
    """The message in every language, for code that does not know who is reading."""
    return Text(en=say(key, "en", **values), zh=say(key, "zh-Hans", **values), hant=say(key, "zh-Hant", **values))


def has_message(key: str) -> bool:
    """Whether there is a message of that name."""
    topic, _, name = key.partition(".")
    return name in _topic(topic)


def explain(error: TripError, language: Language) -> str:
    """An error as a sentence."""
    return say(error.key, language, **error.values)


def show(value: object, language: Language, style: str = "") -> str:
    """A name, date, time, sum, number or list as the language writes it.

    `style` is a date pattern from `messages/date.yaml`, "or" for a list of choices, or "day|days" for a count.
    """
    match value:
        case Text():
            return _pick(value, language)
        case Money():
            return _money(value)
        case datetime.datetime() | datetime.time() if not style:
            return f"{value:%H:%M}"
        case datetime.date():
            return format_date(value, _template(f"date.{style or 'day'}", language), _LOCALES[language])
        case datetime.timedelta():
            hours, minutes = divmod(round(value.total_seconds() / 60), 60)
            key = "date.hours_minutes" if hours and minutes else "date.hours" if hours else "date.minutes"
            return say(key, language, hours=hours, minutes=minutes)
        case list() | tuple():
            items = [show(item, language) for item in value]
            if language != "en" and all(item.isascii() for item in items) and style != "or":
                return "、".join(items)
            return format_list(items, "or" if style == "or" else "standard", _LOCALES[language])
        case int() if "|" in style:
            return f"{value} {style.split('|')[value != 1]}"
        case float():
            return format_decimal(value, "#,##0.#", _LOCALES[language])
        case _:
            return str(value)


def _pick(text: Text, language: Language) -> str:
    if language == "en" or not (text.zh or text.hant):
        return text.en
    if language == "zh-Hans":
        return text.zh or text.hant or text.en
    return text.hant or _traditional(text.zh)


def _money(money: Money) -> str:
    pattern = "¤#,##0" if money.amount == int(money.amount) else "¤#,##0.00"
    # This locale tells JP¥ from CN¥ and US$ from NT$; the Chinese ones write some with a bare sign.
    shown = format_currency(money.amount, money.currency, pattern, "en_GB", currency_digits=False)
    return shown.replace(money.currency, f"{money.currency} ")


@lru_cache(maxsize=4096)
def _traditional(text: str) -> str:
    return traditional(text)


@cache
def _template(key: str, language: Language) -> str:
    topic, _, name = key.partition(".")
    return _pick(Text(**_topic(topic)[name]), language)


@cache
def _topic(topic: str) -> dict[str, dict[str, str]]:
    return dict(read_yaml(MESSAGES / f"{topic}.yaml"))
