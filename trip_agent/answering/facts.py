"""Answers that the trip or the atlas holds, and that need no tool."""

from datetime import date

from babel.numbers import get_currency_name

from tools.atlas.countries import country_name, country_notes
from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.text import Text
from tools.language.words import phrase

_NOTES = ("pay", "transit", "plugs", "emergency", "entry")


def trip_dates(plan: Itinerary, today: date) -> Text:
    """When the trip is, how long it lasts, and how long there is to wait."""
    dates = plan.request.dates
    wait = (dates[0] - today).days
    key = "answer.trip_ahead" if wait > 0 else "answer.trip_dates"
    return phrase(key, first=dates[0], last=dates[-1], days=len(dates), wait=wait)


def country_fact(topic: str, place: str, city: City) -> Text | None:
    """The currency or one of the country's notes, for a city or the region named `place` that holds it."""
    if topic != "currency":
        # A country without notes has only the last.
        note = dict(zip(reversed(_NOTES), reversed(country_notes(city.country)), strict=False)).get(topic)
        return note and phrase("answer.country_note", place=country_name(city.country), note=note)
    name = Text(en=get_currency_name(city.currency, locale="en"), zh=get_currency_name(city.currency, locale="zh"))
    return phrase("answer.currency_in", place=place, name=name, code=city.currency)
