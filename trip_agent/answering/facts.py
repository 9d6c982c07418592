"""Answers that the trip or the atlas holds, and that need no tool."""

from collections.abc import Collection
from datetime import date, timedelta
from decimal import Decimal

from babel import Locale
from babel.languages import get_official_languages
from babel.numbers import get_currency_name

from tools.atlas.countries import country_name, country_notes
from tools.domain.geo import City
from tools.domain.itinerary import Day, Itinerary
from tools.domain.money import Money
from tools.domain.text import Text
from tools.language.words import phrase
from tools.planning.revise.targets import find_named
from tools.sources.guides import find_guide

_NOTES = ("pay", "transit", "plugs", "emergency", "entry")
# The second unit is the first times a factor, plus an offset.
_MEASURES = {
    ("kg", "lb"): (2.20462, 0),
    ("km", "mi"): (0.621371, 0),
    ("cm", "in"): (0.393701, 0),
    ("°C", "°F"): (1.8, 32),
}


def trip_dates(plan: Itinerary, today: date) -> Text:
    """When the trip is, how long it lasts, and how long there is to wait."""
    dates = plan.request.dates
    wait = (dates[0] - today).days
    key = "answer.trip_ahead" if wait > 0 else "answer.trip_dates"
    return phrase(key, first=dates[0], last=dates[-1], days=len(dates), wait=wait)


def calendar(day: date, today: date) -> Text:
    """A date in full, and how far off it is."""
    return phrase("answer.calendar", date=day, wait=(day - today).days)


def country_fact(topic: str, place: str, city: City) -> Text | None:
    """The currency, language, seasons or a country note, for a city or the region named `place` that holds it."""
    if topic == "language":
        codes = get_official_languages(city.country, de_facto=True)
        names = [Text(en=_language_name(code, "en"), zh=_language_name(code, "zh")) for code in codes]
        return phrase("answer.languages_in", place=country_name(city.country), names=names) if names else None
    if topic == "seasons":
        return _seasons(city)
    if topic != "currency":
        # A country without notes has only the last.
        note = dict(zip(reversed(_NOTES), reversed(country_notes(city.country)), strict=False)).get(topic)
        return note and phrase("answer.country_note", place=country_name(city.country), note=note)
    name = Text(en=get_currency_name(city.currency, locale="en"), zh=get_currency_name(city.currency, locale="zh"))
    return phrase("answer.currency_in", place=place, name=name, code=city.currency)


def busiest_day(plan: Itinerary) -> Text:
    """The day with the most hours at sights and on the way to them."""

    def effort(day: Day) -> timedelta:
        visits = [one for one in day.activities if one.kind == "visit"]
        return sum((one.end - one.start + timedelta(minutes=one.travel_minutes) for one in visits), timedelta())

    most, least = max(plan.itinerary, key=effort), min(plan.itinerary, key=effort)
    return phrase("answer.busiest", most=most.date, longest=effort(most), least=least.date, shortest=effort(least))


def daily_cost(plan: Itinerary) -> Text:
    """The total spread over the days."""
    days, total = plan.request.days, plan.total
    daily, each = (Money.of(round(one.amount / days), one.currency) for one in (total, plan.per_person))
    return phrase("answer.daily_cost", each=each, daily=daily, total=total, days=days)


def price_of(plan: Itinerary, name: str) -> Text | None:
    """What the plan allows for one of its stops."""
    stop = next((stop for _, stop in find_named(plan, name) if stop.cost), None)
    if not stop:
        return None
    return phrase("answer.stop_price", name=stop.name, cost=stop.cost, travellers=plan.request.travellers)


def measure_in(amount: Decimal, given: str, units: Collection[str]) -> Text | None:
    """A weight, a length or a temperature in the other of two units."""
    for (metric, other), (factor, offset) in _MEASURES.items():
        if {metric, other} == set(units):
            result = float(amount) * factor + offset if given == metric else (float(amount) - offset) / factor
            wanted = other if given == metric else metric
            return phrase("answer.measure", amount=f"{amount:f}", given=given, result=result, wanted=wanted)
    return None


def _language_name(code: str, language: str) -> str:
    return str(Locale(language).languages.get(code.partition("_")[0], code))


def _seasons(city: City) -> Text | None:
    """The guide's year: its hottest, coldest and wettest months, and the times that are a reason to come."""
    guide = find_guide(city)
    if not (guide and (climate := guide.climate)):
        return None
    months = [date(2000, number, 1) for number in range(1, 13)]
    highs, wet_days = dict(zip(months, climate.high, strict=True)), dict(zip(months, climate.wet_days, strict=True))
    hot, cold = max(months, key=highs.__getitem__), min(months, key=highs.__getitem__)
    by_rain = sorted(months, key=wet_days.__getitem__)
    wet, dry = ([phrase("answer.month", date=one) for one in sorted(some)] for some in (by_rain[-3:], by_rain[:3]))
    year = phrase(
        "answer.seasons",
        city=city.name,
        hot=hot,
        high=round(highs[hot]),
        cold=cold,
        low=round(highs[cold]),
        wet=wet,
        dry=dry,
    )
    for season in (season for season in guide.seasons if season.draw == "good"):
        first, last = (date.fromisoformat(f"2000-{day}") for day in (season.start, season.end))
        note = phrase("answer.season", first=first, last=last, note=season.note)
        year = phrase("answer.sentences", first=year, second=note)
    return year
