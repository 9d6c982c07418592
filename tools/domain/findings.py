"""What the look-up tools return."""

import datetime
from typing import Annotated, Literal

from pydantic import Field

from tools.domain.base import Model
from tools.domain.guide import Guide
from tools.domain.journey import Journey
from tools.domain.money import Rates
from tools.domain.place import Hotel, Url
from tools.domain.text import Text


class Finding(Model):
    """The answer to a look-up."""

    notes: tuple[Text, ...] = ()
    """For the traveller: which source failed, why, and what stands in for it."""
    credits: tuple[str, ...] = ()
    """Attribution that must be shown with the facts."""


class Journeys(Finding):
    """Ways between two cities, the best for the traveller first."""

    options: Annotated[tuple[Journey, ...], Field(min_length=1)]


class Departures(Finding):
    """What a timetable has between two cities on one day, which may be nothing."""

    options: tuple[Journey, ...]


class Hotels(Finding):
    """Places to sleep, the best for the traveller first; empty when none is known."""

    options: tuple[Hotel, ...]


class Places(Finding):
    """A city's sights and places to eat, with any that were asked for by name and found."""

    guide: Guide
    shut: tuple[str, ...] = ()
    """Names that were asked for, of places that a source says have closed for good."""


class Photo(Model):
    """A freely licensed photograph, which may be shown only with its author, its licence and a link to its page."""

    url: Url
    page: Url
    author: str
    licence: str
    licence_url: Url | None = None


class DayWeather(Model):
    """One day's weather, in degrees Celsius."""

    date: datetime.date
    kind: Literal["forecast", "typical"]
    high: float
    low: float
    rain_chance: Annotated[int, Field(ge=0, le=100)] | None = None
    sky: Text | None = None
    source: str


class Weather(Finding):
    """A city's weather; days that no source knows are left out."""

    city: Text
    days: tuple[DayWeather, ...]


class ExchangeRates(Finding):
    """The rates that a trip's costs are added up with."""

    rates: Rates
