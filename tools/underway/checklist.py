"""What to pack and to do. Every entry gives its reason in this trip, and one with no reason is left out."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from functools import cache
from pathlib import Path
from typing import Literal

from tools.atlas.countries import country_name
from tools.atlas.tables import table
from tools.domain.base import Model
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.place import Interest, Url
from tools.domain.text import Language
from tools.language.datafile import read_yaml
from tools.language.words import say
from tools.underway.holdings import Unbooked, still_to_book
from tools.underway.needs import is_overnight, needs_step_free

_FREEZING, _CHILLY, _HOT = 3, 12, 28
_LIKELY_RAIN = 40
_LONG_WALK_KM = 8
_LAUNDRY_DAYS = 10
_TODDLER_AGE = 3
_LOW_VOLTS = 130
_NAMES_SHOWN = 3


class Chore(Model):
    """One line to tick."""

    id: str
    """The same through revisions, so that a tick is kept."""
    kind: Literal["do", "pack"]
    text: str
    link: Url | None = None


class _Custom(Model):
    key: str
    tags: tuple[Interest, ...]
    countries: tuple[str, ...] = ()
    warmer_than: float | None = None
    unless_named: tuple[str, ...] = ()


def checklist(plan: Itinerary, language: Language) -> list[Chore]:
    """The things to do, then the things to pack."""
    writer = _Writer(plan, language)
    parts = (writer.bookings, writer.checks, writer.borders, writer.weather, writer.days, writer.party)
    return sorted((chore for part in parts for chore in part()), key=lambda chore: chore.kind)


def to_book_line(one: Unbooked, language: Language) -> str:
    """What to book, for when, and by when."""
    line = say(f"held.book_{one.kind}", language, name=one.name, date=one.date, until=one.until, by=one.book_by)
    return line + sales_line(one.on_sale, language)


def sales_line(on_sale: datetime | None, language: Language) -> str:
    """When sales open, to follow another sentence. Midnight stands for an unknown hour."""
    if on_sale is None:
        return ""
    key = "held.sales_open_day" if on_sale.time() == time() else "held.sales_open"
    return say(key, language, date=on_sale.date(), time=on_sale)


@cache
def _customs() -> list[_Custom]:
    return [_Custom(**entry) for entry in read_yaml(Path(__file__).with_suffix(".yaml"))]


class _Writer:
    def __init__(self, plan: Itinerary, language: Language) -> None:
        self.plan, self.language = plan, language
        self.activities = [activity for day in plan.itinerary for activity in day.activities]
        self.stops = [one for one in self.activities if one.kind in ("visit", "meal") and one.source != "estimate"]
        self.home = plan.origin.country if plan.origin else None
        self.abroad = [code for code in dict.fromkeys(city.country for city in plan.route) if code != self.home]

    def bookings(self) -> Iterator[Chore]:
        for one in still_to_book(self.plan):
            text = to_book_line(one, self.language)
            yield Chore(id=f"book/{one.date}/{one.name}", kind="do", text=text, link=one.site)

    def checks(self) -> Iterator[Chore]:
        if unsure := [stop for stop in self.stops if stop.source == "model"]:
            yield self._chore("do", "unverified", places=self._names(unsure))
        if lost := [stop for stop in self.stops if stop.position == "unknown" and not stop.address]:
            yield self._chore("do", "address", places=self._names(lost))
        if doubtful := [stop for stop in self.stops if not stop.step_free and needs_step_free(self.plan, stop)]:
            yield self._chore("do", "step_free", places=self._names(doubtful))

    def borders(self) -> Iterator[Chore]:
        countries = table("countries")
        for code in self.abroad:
            entry = self._chore("do", "entry" if self.home else "entry_if_abroad", country=country_name(code))
            yield entry.model_copy(update={"id": f"entry/{code}", "link": countries.get(code, {}).get("entry")})
        if self.abroad and self.home:
            yield self._chore("pack", "passport", countries=[country_name(code) for code in self.abroad])
        own = countries.get(self.home, {})
        for code in (code for code in self.abroad if code in countries):
            plugs, volts = countries[code]["plugs"], countries[code]["volts"]
            if own and set(own["plugs"]) <= set(plugs):
                continue
            key = "adapter" if own and not set(own["plugs"]) & set(plugs) else "adapter_unless"
            adapter = self._chore("pack", key, country=country_name(code), plugs="/".join(plugs))
            if own and (own["volts"] < _LOW_VOLTS) != (volts < _LOW_VOLTS):
                mains = say("pack.volts", self.language, volts=volts, own=own["volts"])
                adapter = adapter.model_copy(update={"text": adapter.text + mains})
            yield adapter.model_copy(update={"id": f"adapter/{code}"})

    def weather(self) -> Iterator[Chore]:
        days = [(day, day.weather) for day in self.plan.itinerary if day.weather]
        if not days:
            return
        day, coldest = min(days, key=lambda pair: pair[1].low)
        if coldest.low <= _CHILLY:
            key = "coat" if coldest.low <= _FREEZING else "layer"
            basis = say(f"pack.{coldest.kind}", self.language)
            yield self._chore("pack", key, degrees=round(coldest.low), city=day.city.name, basis=basis)
        day, hottest = max(days, key=lambda pair: pair[1].high)
        if hottest.high >= _HOT:
            basis = say(f"pack.{hottest.kind}", self.language)
            yield self._chore("pack", "sun", degrees=round(hottest.high), city=day.city.name, basis=basis)
        forecast = [day.date for day, one in days if one.kind == "forecast" and (one.rain_chance or 0) >= _LIKELY_RAIN]
        usual = sum(one.rain_chance or 0 for _, one in days if one.kind == "typical") / 100
        if forecast:
            yield self._chore("pack", "umbrella", dates=forecast)
        elif usual >= 1:
            yield self._chore("pack", "umbrella_usual", wet=round(usual), days=len(self.plan.itinerary))

    def days(self) -> Iterator[Chore]:
        longest = max(self.plan.itinerary, key=lambda day: day.walking_km)
        if longest.walking_km >= _LONG_WALK_KM:
            yield self._chore("pack", "shoes", km=round(longest.walking_km), date=longest.date)
        for key in dict.fromkeys(custom.key for custom in _customs()):
            if places := [place for custom in _customs() if custom.key == key for place in self._calling_for(custom)]:
                yield self._chore("pack", key, places=self._names(places))
        if nights := [one.start.date() for one in self.activities if is_overnight(one)]:
            yield self._chore("pack", "overnight", dates=nights)
        if len(self.plan.itinerary) >= _LAUNDRY_DAYS:
            yield self._chore("pack", "laundry", days=len(self.plan.itinerary))

    def party(self) -> Iterator[Chore]:
        request = self.plan.request
        if toddlers := [one.name for one in request.party if one.age is not None and one.age < _TODDLER_AGE]:
            yield self._chore("pack", "toddler", names=toddlers)
            if self.plan.lodgings:
                yield self._chore("do", "cot", names=toddlers)
        seated = [one.name for one in request.party if one.mobility == "wheelchair"]
        if seated and any(one.passage and one.passage.mode != "road" for one in self.activities):
            yield self._chore("do", "assistance", names=seated)
        diets = dict.fromkeys((*request.diets, *(diet for one in request.party for diet in one.diets)))
        if diets and self.abroad:
            yield self._chore("pack", "diet_card", diets=[say(f"word.{diet}", self.language) for diet in diets])

    def _calling_for(self, custom: _Custom) -> Iterator[Activity]:
        for day in self.plan.itinerary:
            is_warm = custom.warmer_than is None or (day.weather and day.weather.high > custom.warmer_than)
            for visit in day.activities:
                is_exempt = any(word in visit.name_en for word in custom.unless_named)
                if is_warm and not is_exempt and visit.tags and visit.tags[0] in custom.tags:
                    country = min(self.plan.route, key=visit.km_to).country
                    if not custom.countries or country in custom.countries:
                        yield visit

    def _names(self, places: Sequence[Activity]) -> list[str]:
        names = list(dict.fromkeys(place.name for place in places))
        if len(names) <= _NAMES_SHOWN + 1:
            return names
        return [*names[:_NAMES_SHOWN], say("pack.more", self.language, count=len(names) - _NAMES_SHOWN)]

    def _chore(self, kind: Literal["do", "pack"], key: str, **values: object) -> Chore:
        return Chore(id=key, kind=kind, text=say(f"pack.{key}", self.language, **values))
