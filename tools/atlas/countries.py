"""What to know about a country before going, and its holidays."""

import datetime
from collections.abc import Iterable
from typing import Any

from tools.atlas.tables import table
from tools.atlas.territories import country_name
from tools.domain.geo import City
from tools.domain.holidays import public_holidays
from tools.domain.text import Text
from tools.language.script import simplified
from tools.language.words import phrase

__all__ = ["country_name", "country_notes", "holiday_name", "rush_notes"]

# Where the holidays package gives the date of each moving holiday: a country, and a part of the English name.
_MOVING = {
    "lunar-new-year": ("SG", "Chinese New Year"),
    "mid-autumn": ("TW", "Mid-Autumn"),
    "good-friday": ("SG", "Good Friday"),
    "eid-al-fitr": ("AE", "Eid al-Fitr"),
}


def country_notes(code: str) -> tuple[Text, ...]:
    """Paying, transit, plugs, the emergency number and where to check entry rules; for other countries, the last."""
    facts, name = table("countries").get(code), country_name(code)
    if facts is None:
        return (phrase("country.entry_anywhere", country=name),)
    numbers = {key: facts[key] for key in ("emergency", "police") if key in facts}
    return (
        *(Text(en=facts[topic][0], zh=facts[topic][1]) for topic in ("pay", "transit")),
        phrase("country.plugs", plugs="/".join(facts["plugs"]), volts=facts["volts"]),
        phrase("country.two_numbers" if "police" in numbers else "country.one_number", **numbers),
        phrase("country.entry", link=facts["entry"]),
    )


def holiday_name(city: City, date: datetime.date) -> Text | None:
    """The public holiday that falls on a date, if any."""
    english = public_holidays(city.country, city.region, date.year).get(date)
    if english is None:
        return None
    name = english.split("; ")[0]
    for language in ("zh_CN", "zh_TW", "zh_HK"):
        local = public_holidays(city.country, city.region, date.year, language).get(date, english)
        if local != english:
            return Text(en=name, zh=simplified(local.split("; ")[0]))
    known = next((zh for en, zh in table("holiday_names").items() if en in name), None)
    return Text(en=name, zh=known) if known else phrase("country.holiday", name=name)


def rush_notes(country: str, dates: Iterable[datetime.date]) -> tuple[Text, ...]:
    """The festivals and closures that these dates run into."""
    days = list(dates)
    rushes = (rush for rush in table("rushes") if country in rush["countries"])
    return tuple(Text(en=rush["en"], zh=rush["zh"]) for rush in rushes if any(_within(rush, day) for day in days))


def _within(rush: dict[str, Any], day: datetime.date) -> bool:
    if "dates" in rush:
        (first, last), today = rush["dates"], f"{day:%m-%d}"
        return bool(first <= today <= last if first <= last else not last < today < first)
    starts = (_first_day(rush["holiday"], year) for year in (day.year, day.year + 1))
    return any(start and -rush["before"] <= (day - start).days <= rush["after"] for start in starts)


def _first_day(holiday: str, year: int) -> datetime.date | None:
    country, name = _MOVING[holiday]
    named = public_holidays(country, None, year).items()
    return min((day for day, names in named if name in names and "observed" not in names), default=None)
