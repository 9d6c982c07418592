"""Words for the results that one template cannot hold: lists, and facts that may be absent."""

import datetime
import re
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from functools import reduce
from statistics import fmean
from typing import Any

from pydantic import BaseModel

from tools.atlas.cities import find_city
from tools.atlas.prices import bundled_rates
from tools.calculator import Calculation
from tools.clock import LocalTime
from tools.domain.answers import Conversion, Opening, TravelTime
from tools.domain.base import TripError
from tools.domain.findings import DayWeather, Hotels, Journeys, Weather
from tools.domain.journey import Journey
from tools.domain.text import Language, Text
from tools.ideas import Ideas
from tools.language.words import say, show

_MOST_OPTIONS = 5
# Past this many days, typical weather is one line rather than a list.
_LISTED_DAYS = 3
_NOT_LIVE = ("estimate", "guide")


def word(result: BaseModel, args: Mapping[str, Any], language: Language) -> str | None:
    """The result as the traveller should read it, or None for a kind that has no wording of its own.

    An empty result has no words: its notes say why.
    """
    words = _Words(language)
    match result:
        case Calculation():
            return words.calculation(result)
        case Conversion():
            return words.conversion(result)
        case LocalTime():
            return words.time(result)
        case Weather():
            return words.weather(result) if result.days else ""
        case Journeys() if {"departure_city", "arrival_city", "date"} <= args.keys():
            start, end = _city(args["departure_city"]), _city(args["arrival_city"])
            return words.journeys(
                words.say("journeys_on", start=start, end=end, date=_date(args["date"])), result.options
            )
        case TravelTime():
            return words.travel_time(result)
        case Hotels() if {"city", "check_in_date", "check_out_date"} <= args.keys():
            return words.hotels(result, args) if result.options else ""
        case Opening():
            return words.opening(result)
        case Ideas():
            return words.ideas(result)
    return None


class _Words:
    def __init__(self, language: Language) -> None:
        self.language = language

    def say(self, key: str, /, **values: object) -> str:
        return say(f"answer.{key}", self.language, **values)

    def calculation(self, sum_: Calculation) -> str:
        # Asterisks would be read as emphasis.
        expression = sum_.expression.replace("**", "^").replace("*", "×").replace("/", "÷")
        spaced = re.sub(r"(?<=[\d)%])\s*([-+×÷])\s*", r" \1 ", expression)
        return self.say("exactly" if sum_.exact else "roughly", expression=spaced, result=f"{Decimal(sum_.result):,f}")

    def conversion(self, change: Conversion) -> str:
        return self.say(
            "conversion",
            amount=change.amount,
            result=change.result,
            start=change.amount.currency,
            end=change.result.currency,
            rate=f"{Decimal(str(change.rate)).normalize():,f}",
            date=change.date,
            source=self._source(change.source),
        )

    def time(self, now: LocalTime) -> str:
        offset = re.sub(r"^([+-])0?(\d+)(\d\d)$", r"UTC\1\2:\3", f"{now.time:%z}").removesuffix(":00")
        values = {"city": now.city, "time": now.time, "date": now.time.date(), "offset": offset.removesuffix("+0")}
        return self.say("time_there" if now.city else "time_here", **values)

    def weather(self, weather: Weather) -> str:
        forecast = [day for day in weather.days if day.kind == "forecast"]
        typical = [day for day in weather.days if day.kind == "typical"]
        stretches = [[day] for day in forecast] + ([typical] if len(typical) > _LISTED_DAYS else [[d] for d in typical])
        lines = [self._weather_over(days) for days in stretches]
        if not forecast:
            basis = [self.say("typical", source=self._source(typical[0].source))]
        else:
            basis = [self.say("forecast", source=forecast[0].source)]
            basis += [self.say("partly_typical", date=day.date) for day in typical[:1]]
        if len(lines) == 1:
            return self._sentences([self.say("weather_on", city=weather.city, day=lines[0]), *basis])
        return _listed(self.say("weather_in", city=weather.city), lines, self._sentences(basis))

    def journeys(self, heading: str, options: Sequence[Journey]) -> str:
        best = options[0]
        basis = self.say("not_timetabled") if best.source in _NOT_LIVE else self.say("live", source=best.source)
        footer = self._sentences([basis, self.say("search", link=best.link) if best.link else ""])
        return _listed(heading, map(self._journey, options[:_MOST_OPTIONS]), footer)

    def travel_time(self, travel: TravelTime) -> str:
        if not travel.hops:
            return self.journeys(self.say("journeys", start=travel.origin, end=travel.destination), travel.journeys)
        ways = self._commas(self.say(hop.mode, time=_minutes(hop.minutes)) for hop in travel.hops)
        source = travel.hops[0].source
        return self._sentences([
            self.say("hops", start=travel.origin, end=travel.destination, km=travel.hops[0].km, ways=ways),
            self.say("from_distance") if source == "estimate" else self.say("live", source=source),
        ])  # fmt: skip

    def hotels(self, hotels: Hotels, args: Mapping[str, Any]) -> str:
        shown = hotels.options[:_MOST_OPTIONS]
        lines = []
        for hotel in shown:
            price = self.say("nightly", price=hotel.price) if hotel.price else self.say("unpriced")
            lines.append(self._sentences([self.say("hotel", name=hotel.name, price=price), hotel.why]))
        check_in, check_out = _date(args["check_in_date"]), _date(args["check_out_date"])
        heading = self.say("hotels", city=_city(args["city"]), check_in=check_in, check_out=check_out)
        sources = dict.fromkeys(hotel.source for hotel in shown)
        basis = [self.say("rooms_unchecked") if one == "guide" else self.say("live", source=one) for one in sources]
        return _listed(heading, lines, self._sentences(basis))

    def opening(self, opening: Opening) -> str:
        when = self.say("moment", date=opening.date, time=opening.time) if opening.time else opening.date
        later = opening.next_open
        return self._sentences([
            self.say(opening.state, place=opening.place, when=when),
            self.say("periods", periods=opening.periods) if opening.periods else "",
            self.say("last_entry", minutes=opening.last_entry) if opening.periods and opening.last_entry else "",
            self.say("next_open", date=later.date(), time=later) if later else "",
            self.say("unverified") if opening.hours and not opening.verified else "",
            self.say("confirm", site=opening.site) if opening.site else "",
        ])  # fmt: skip

    def ideas(self, ideas: Ideas) -> str:
        lines = []
        for idea in ideas.options:
            key = "city_state" if idea.city.en == idea.country.en else "idea"
            title = self.say(key, city=idea.city, country=idea.country, days=idea.days)
            lines.append(self._sentences([title, *idea.reasons]))
        pick = self.say("ideas_pick", city=ideas.options[0].city) if len(lines) > 1 else None
        return _listed(self.say("ideas"), lines, self._sentences([pick, self.say("ideas_next")]))

    def _weather_over(self, days: Sequence[DayWeather]) -> str:
        first, last = days[0], days[-1]
        chances = [day.rain_chance for day in days if day.rain_chance is not None]
        low, high = round(fmean(day.low for day in days)), round(fmean(day.high for day in days))
        facts = [
            first.sky if first is last else None,
            self.say("degrees", low=low, high=high),
            self.say("rain", chance=round(fmean(chances))) if chances else None,
        ]
        date = first.date if first is last else self.say("weather_days", first=first.date, last=last.date)
        return self.say("weather_day", date=date, facts=self._commas(facts))

    def _journey(self, journey: Journey) -> str:
        def figure(value: object) -> str:
            return self.say("about", value=value) if journey.source in _NOT_LIVE else show(value, self.language)

        facts = [
            self.say("leaves", time=journey.depart) if journey.depart else None,
            figure(_minutes(journey.minutes)),
            self.say("changes", count=journey.changes) if journey.changes else None,
            self.say("each", fare=figure(journey.fare)) if journey.fare else None,
        ]
        start, end = journey.start.name, journey.end.name
        return self.say("journey", how=journey.how, start=start, end=end, facts=self._commas(facts))

    def _source(self, source: str) -> str:
        own = {bundled_rates().source: "bundled", "model-written": "model_written"}
        return self.say(own[source]) if source in own else source

    def _commas(self, parts: Iterable[str | Text | None]) -> str:
        return self.say("comma").join(show(part, self.language) for part in parts if part)

    def _sentences(self, parts: Iterable[str | Text | None]) -> str:
        said = [show(part, self.language) for part in parts if part]
        return reduce(lambda first, second: self.say("sentences", first=first, second=second), said)


def _listed(heading: str, lines: Iterable[str], footer: str) -> str:
    return "\n".join([heading, *(f"- {line}" for line in lines), "", footer])


def _city(name: str) -> Text | str:
    try:
        return find_city(name).name
    except TripError:
        return name


def _date(text: str) -> datetime.date:
    return datetime.date.fromisoformat(text)


def _minutes(count: int) -> datetime.timedelta:
    return datetime.timedelta(minutes=count)
