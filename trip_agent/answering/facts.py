"""Answers that the trip or the atlas holds, and that need no tool."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from babel import Locale
from babel.languages import get_official_languages

from tools.atlas.countries import country_name
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.itinerary import Day, Itinerary
from tools.domain.money import Money
from tools.domain.text import Text
from tools.language.almanac import festival_date
from tools.language.words import phrase
from tools.planning.revise.targets import find_named
from trip_agent.answering.steps import TRIP_DAY, Step

# The shift by which a Monday holiday stands for its long weekend.
_TO_SATURDAY = -2
# The second unit is the first times a factor, plus an offset.
_MEASURES = {
    ("kg", "lb"): (2.20462, 0),
    ("km", "mi"): (0.621371, 0),
    ("cm", "in"): (0.393701, 0),
    ("°C", "°F"): (1.8, 32),
}


def about_subject(
    plan: Itinerary, today: date, subject: str, places: Sequence[str | City], day: str | None
) -> Step | Text | None:
    """The answer on one subject of the trip, narrowed to a day, or to sights by name and cities."""
    match subject, places, day:
        case "busiest", [], None:
            return busiest_day(plan)
        case "daily_cost", [], None:
            return daily_cost(plan)
        case "dates", [], _:
            return Step(TRIP_DAY, {"day": day}) if day else trip_dates(plan, today)
        case "dates", [str(sight)], _:
            return Step("explain_place", {"place": sight})
        case "dates" | "get_trip_hotels", [City() as city], None if city in plan.route:
            return Step("get_trip_hotels", {})
        case "get_trip_costs", [str(sight)], None:
            return price_of(plan, sight)
        case _, [], None:
            return Step(subject, {})
    return None


def trip_dates(plan: Itinerary, today: date) -> Text:
    """When the trip is, how long it lasts, and how long there is to wait."""
    dates = plan.request.dates
    wait = (dates[0] - today).days
    key = "answer.trip_ahead" if wait > 0 else "answer.trip_dates"
    return phrase(key, first=dates[0], last=dates[-1], days=len(dates), wait=wait)


def calendar(day: date, today: date, feast: Mapping[str, Any] | None = None) -> Text:
    """A date in full, and how far off it is. A feast is its own day, and not the start of its weekend."""
    if feast:
        shift = 0 if feast.get("shift") == _TO_SATURDAY else feast.get("shift", 0)
        day = festival_date({**feast, "bridged": False, "shift": shift}, today, day.year)
        if feast.get("named") == "Good Friday" and not shift:
            return phrase("answer.easter", friday=day, sunday=day + timedelta(2), wait=(day - today).days + 2)
    return phrase("answer.calendar", date=day, wait=(day - today).days)


def languages_in(country: str) -> Text | None:
    """A country's official or national languages."""
    names = [language_name(code) for code in get_official_languages(country, de_facto=True)]
    return phrase("answer.languages_in", place=country_name(country), names=names) if names else None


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


def language_name(code: str) -> Text:
    """What a language is called."""
    english, chinese = (str(Locale(one).languages.get(code.partition("_")[0], code)) for one in ("en", "zh"))
    return Text(en=english, zh=chinese)


def seasons(guide: Guide) -> Text | None:
    """The guide's year: its hottest, coldest and wettest months, and the times that are a reason to come."""
    if not (climate := guide.climate):
        return None
    months = [date(2000, number, 1) for number in range(1, 13)]
    highs, wet_days = dict(zip(months, climate.high, strict=True)), dict(zip(months, climate.wet_days, strict=True))
    hot, cold = max(months, key=highs.__getitem__), min(months, key=highs.__getitem__)
    by_rain = sorted(months, key=wet_days.__getitem__)
    wet, dry = ([phrase("answer.month", date=one) for one in sorted(some)] for some in (by_rain[-3:], by_rain[:3]))
    year = phrase(
        "answer.seasons",
        city=guide.city.name,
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
