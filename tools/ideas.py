"""Where to go, reasoned from the guides."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import log10, sqrt
from typing import Literal

from tools.atlas.cities import find_city, lookup
from tools.atlas.countries import country_name
from tools.atlas.flying import minutes_with_rides
from tools.atlas.journeys import estimate_journeys
from tools.atlas.know_how import is_easy_to_enter
from tools.atlas.prices import bundled_rates, from_dollars, typical_costs
from tools.atlas.regions import find_region, lies_in
from tools.domain.base import Model, TripError
from tools.domain.findings import Finding
from tools.domain.geo import City
from tools.domain.guide import Climate, Guide, Season
from tools.domain.money import Money
from tools.domain.place import Band, Interest
from tools.domain.request import MAX_DAYS
from tools.domain.text import Text
from tools.language.words import phrase
from tools.locate.arguments import require_party
from tools.settings import current_settings
from tools.sources.guides import covers, read_guide

__all__ = ["suggest_destinations"]

Warmth = Literal["warm", "mild", "cool", "cold"]
Style = Literal["quiet", "easy", "overland", "visa-free"]

_IDEAS, _FEWEST = 4, 3
# Daytime highs in degrees Celsius that each wish is met by; with no wish, what is pleasant for sightseeing.
_HIGHS: dict[Warmth | None, tuple[int, int]] = {
    "warm": (24, 34), "mild": (16, 25), "cool": (8, 23), "cold": (-30, 6), None: (15, 29),
}  # fmt: skip
# Points, of which a city known for one of the interests gets 3.
_KNOWN_FOR, _PER_SIGHT, _SIGHTS_COUNTED = 3.0, 0.3, 5
_PER_DEGREE_ASKED, _PER_DEGREE, _PER_WET_DAY, _PER_SEASON = 0.9, 0.3, 0.15, 1.0
_PER_DOLLAR, _SAME_COUNTRY = 0.05, 1.5
# For each hour of the journey there, on a week's trip; on a shorter one it weighs more.
_PER_HOUR, _WEEK = 0.55, 7
_TICKETS_A_DAY = Decimal(10)
# The estimate is of the least that a trip costs, so those that leave some of the budget over come first.
_SURE_SHARE = Decimal("0.85")
# A city this far outside the wished-for weather is no answer.
_TOO_MANY_DEGREES = 5
_HOME_KM, _SAME_TOWN_KM = 60, 15
# For a quiet trip: each tenfold of the population, and being known for the outdoors. For an easy one: the share of
# sights that are a climb, and what each hour of the journey weighs besides.
_PER_TENFOLD, _OUTDOORS, _SMALL_TOWN = 1.6, 1.5, 100_000
_PER_CLIMB, _PER_HARD_HOUR = 10.0, 0.4
# "Within four hours" is loosely meant.
_HOURS_OVER = 1.15


class Idea(Model):
    """A city, and why."""

    city: Text
    country: Text
    days: int
    reasons: tuple[Text, ...]


class Ideas(Finding):
    """Cities with a guide, the best fit first."""

    options: tuple[Idea, ...]


@dataclass(frozen=True)
class _Outlay:
    """A trip to one city: the hours that it takes to get there, and the least that it costs each, in US dollars."""

    days: int
    hours: float
    fares: Decimal
    stay: Decimal
    mode: str | None = None
    aboard: float = 0
    """The hours of the flight or the ride itself."""


async def suggest_destinations(
    month: int | None = None,
    weather: Warmth | None = None,
    interests: Sequence[Interest] = (),
    region: str | None = None,
    departure_city: str | None = None,
    cheap: bool = False,
    budget: Money | None = None,
    days: int | None = None,
    travellers: int = 1,
    among: Sequence[str] = (),
    avoid: Sequence[str] = (),
    hours: float | None = None,
    style: Sequence[Style] = (),
) -> Ideas:
    """Suggests a few cities, with reasons, to someone who has not chosen where to go.

    Args:
        month: 1 to 12; next month if left out.
        weather: The weather wished for.
        interests: What they like.
        region: A continent, country or region to keep to.
        departure_city: Where they start, to favour nearer cities.
        cheap: Whether to favour low prices.
        budget: For the whole party, with the journeys.
        days: The trip's length, if known.
        travellers: How many the budget is for.
        among: Cities or regions to choose between.
        avoid: Cities or regions to leave out.
        hours: The longest flight or ride.
    """
    notes = []
    if month is None:
        month = current_settings().now().month % 12 + 1
        notes.append(phrase("idea.month_assumed", month=datetime.date(2000, month, 1)))
    if not 1 <= month <= 12:
        raise TripError("idea.month", month=month)
    require_party(travellers)
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise TripError("idea.days", days=days, limit=MAX_DAYS)
    home = find_city(departure_city) if departure_city else None
    guides = [guide for guide in _guides(region, home) if not any(_is_in(guide, name) for name in avoid)]
    if among:
        notes += [phrase("idea.unguided", name=one) for one in among if not any(_is_in(it, one) for it in guides)]
        guides = [guide for guide in guides if any(_is_in(guide, name) for name in among)]
    elif home:
        is_strict = "visa-free" in style
        guides = [one for one in guides if is_easy_to_enter(one.city, home.country, without_a_visa=is_strict)] or guides
    if not guides:
        raise TripError("idea.no_guides", region=list(among or avoid))
    trips = [(guide, outlay) for guide in guides if (outlay := _outlay(guide, home, days, travellers, style))]
    if not trips:
        raise TripError("idea.no_way", city=departure_city)
    if hours and home:
        near = [trip for trip in trips if trip[1].aboard <= hours * _HOURS_OVER]
        notes += [] if near else [phrase("idea.none_so_near")]
        trips = near or sorted(trips, key=lambda trip: trip[1].aboard)[:_IDEAS]
    if weather and not among:
        trips, remarks = _in_weather(trips, month, weather)
        notes += remarks
    notes += [phrase(f"idea.{one}") for one in style if one in ("quiet", "easy")]
    if budget and not among:
        trips, remarks = _affordable(trips, budget, travellers)
        notes += remarks if home else [*remarks, phrase("idea.no_origin")]
    offering = [trip for trip in trips if any(set(sight.tags) & set(interests) for sight in trip[0].sights)]
    trips = trips if among else offering or trips
    outlays = {guide.city.label: outlay for guide, outlay in trips}
    scores = [
        (_score(guide, month, weather, interests, outlay, cheap, days or _WEEK) + _suits(guide, outlay, style), guide)
        for guide, outlay in trips
    ]
    chosen = _best_of_each(scores, among) if among else _varied(scores)
    currency = budget.currency if budget else home.currency if home else "USD"
    ideas = (
        _idea(guide, month, interests, outlays[guide.city.label], budget, travellers, currency) for guide in chosen
    )
    return Ideas(options=tuple(ideas), notes=tuple(notes))


def _outlay(
    guide: Guide, home: City | None, days: int | None, travellers: int, style: Sequence[Style]
) -> _Outlay | None:
    """None where no known way leads there, or none but a flight for those who want none."""
    days, rooms_each = days or guide.ideal_days, Decimal((travellers + 1) // 2) / travellers
    stay = days * (_day(guide, "budget", rooms_each) + _TICKETS_A_DAY)
    if not home:
        return _Outlay(days, 0, Decimal(0), stay)
    try:
        journeys = estimate_journeys(home, guide.city)
    except TripError:
        return None
    if not (way := next((one for one in journeys if one.mode != "flight" or "overland" not in style), None)):
        return None
    return _Outlay(days, minutes_with_rides(way) / 60, 2 * _dollars(way.fare), stay, way.mode, way.minutes / 60)


def _in_weather(
    trips: list[tuple[Guide, _Outlay]], month: int, weather: Warmth
) -> tuple[list[tuple[Guide, _Outlay]], list[Text]]:
    """Those with the weather, made up to a few with the nearest; and what must be said about it."""
    nearest = sorted(trips, key=lambda trip: _degrees_off(trip[0], month, weather))
    suited = [trip for trip in trips if _degrees_off(trip[0], month, weather) < _TOO_MANY_DEGREES]
    if len(suited) >= min(_FEWEST, len(trips)):
        return suited, []
    return nearest[:_FEWEST], [phrase("idea.few_with_weather" if suited else "idea.no_such_weather")]


def _is_in(guide: Guide, name: str) -> bool:
    if region := find_region(name):
        return lies_in(guide.city, region)
    return any(match.city.km_to(guide.city) < _SAME_TOWN_KM for match in lookup(name)[:1])


def _suits(guide: Guide, outlay: _Outlay, style: Sequence[Style]) -> float:
    score = 0.0
    if "quiet" in style:
        people = max([_SMALL_TOWN, *(match.population for match in lookup(guide.city.name.en, well_known_only=True))])
        score += _OUTDOORS * bool({"nature", "beach"} & {*guide.known_for}) - _PER_TENFOLD * log10(people)
    if "easy" in style:
        climbs = sum(sight.strenuous for sight in guide.sights) / max(1, len(guide.sights))
        score -= _PER_CLIMB * climbs + _PER_HARD_HOUR * outlay.hours
    return score


def _best_of_each(scores: list[tuple[float, Guide]], names: Sequence[str]) -> list[Guide]:
    """One city for each name, the best first."""
    ranked = [guide for _, guide in sorted(scores, key=lambda pair: -pair[0])]
    firsts = [next((guide for guide in ranked if _is_in(guide, name)), None) for name in names]
    return [guide for guide in ranked if any(guide is first for first in firsts)]


def _affordable(
    trips: list[tuple[Guide, _Outlay]], budget: Money, travellers: int
) -> tuple[list[tuple[Guide, _Outlay]], list[Text]]:
    """Those within the budget, or failing that the cheapest; and what must be said about it."""
    dollars = bundled_rates().convert(budget, "USD")
    if dollars is None:
        return trips, [phrase("idea.no_rate", currency=budget.currency)]
    for most, fewest in ((_SURE_SHARE * dollars.amount, _FEWEST), (dollars.amount, 1)):
        within = [(guide, one) for guide, one in trips if travellers * (one.fares + one.stay) <= most]
        if len(within) >= fewest:
            return within, []
    cheapest = sorted(trips, key=lambda trip: trip[1].fares + trip[1].stay)[:_IDEAS]
    return cheapest, [phrase("idea.over_budget", budget=budget)]


def _guides(within: str | None, home: City | None) -> list[Guide]:
    region = find_region(within) if within else None
    if within and not region:
        raise TripError("idea.region", name=within)
    guides = [
        read_guide(path)
        for path, cover in covers().items()
        if (not region or lies_in(cover.city, region)) and (not home or home.km_to(cover.city) > _HOME_KM)
    ]
    if not guides:
        raise TripError("idea.no_guides", region=region.name if region else "")
    return guides


def _score(
    guide: Guide,
    month: int,
    weather: Warmth | None,
    interests: Sequence[Interest],
    outlay: _Outlay,
    cheap: bool,
    days: int,
) -> float:
    tags = Counter(tag for sight in guide.sights for tag in sight.tags)
    score = sum(
        _KNOWN_FOR * (one in guide.known_for) + _PER_SIGHT * min(tags[one], _SIGHTS_COUNTED) for one in interests
    )
    score -= (_PER_DEGREE_ASKED if weather else _PER_DEGREE) * _degrees_off(guide, month, weather)
    score -= _PER_WET_DAY * guide.climate.wet_days[month - 1] if guide.climate else 0
    draws = {season.draw for season in _seasons(guide, month)}
    score += _PER_SEASON * (("good" in draws) - ("poor" in draws))
    if cheap:
        score -= _PER_DOLLAR * float(_day(guide, "mid") + outlay.fares / days)
    return score - _PER_HOUR * outlay.hours * sqrt(_WEEK / days)


def _degrees_off(guide: Guide, month: int, weather: Warmth | None) -> float:
    if guide.climate is None:
        return _TOO_MANY_DEGREES
    (lowest, highest), high = _HIGHS[weather], guide.climate.high[month - 1]
    return max(0, lowest - high, high - highest)


def _varied(scores: list[tuple[float, Guide]]) -> list[Guide]:
    """The best few, but not all in one country."""
    chosen: list[Guide] = []
    while scores and len(chosen) < _IDEAS:
        taken = Counter(guide.city.country for guide in chosen)
        points = [score - _SAME_COUNTRY * taken[guide.city.country] for score, guide in scores]
        chosen.append(scores.pop(points.index(max(points)))[1])
    return chosen


def _idea(
    guide: Guide,
    month: int,
    interests: Sequence[Interest],
    outlay: _Outlay,
    budget: Money | None,
    travellers: int,
    currency: str,
) -> Idea:
    reasons = [_climate(guide.climate, month) if guide.climate else None, guide.intro]
    in_rank = sorted(guide.sights, key=lambda sight: sight.rank)
    places = [place.name for place in in_rank if set(place.tags) & set(interests) - {"food"}][:3]
    if places:
        reasons.append(phrase("idea.see", places=places))
    if "food" in interests and guide.eateries:
        reasons.append(phrase("idea.eat", places=[e.name for e in sorted(guide.eateries, key=lambda e: e.rank)[:2]]))
    reasons += [season.note for season in _seasons(guide, month) if season.draw != "neutral"][:2]
    if outlay.hours:
        key = {"flight": "idea.by_air", "train": "idea.by_train"}.get(outlay.mode or "", "idea.journey")
        reasons.append(phrase(key, hours=max(1, round(outlay.aboard)), fare=_rounded(outlay.fares, currency)))
    if budget:
        least = _rounded(travellers * (outlay.fares + outlay.stay), currency)
        reasons.append(phrase("idea.least", days=outlay.days, total=least))
    else:
        reasons.append(phrase("idea.cost", daily=_rounded(_day(guide, "mid"), currency)))
    country = country_name(guide.city.country)
    return Idea(city=guide.city.name, country=country, days=outlay.days, reasons=tuple(filter(None, reasons)))


def _climate(climate: Climate, month: int) -> Text:
    high, low, wet = (round(series[month - 1]) for series in (climate.high, climate.low, climate.wet_days))
    return phrase("idea.climate", month=datetime.date(2000, month, 1), high=high, low=low, wet=wet)


def _seasons(guide: Guide, month: int) -> list[Season]:
    return [s for s in guide.seasons if any(s.covers(datetime.date(2000, month, day)) for day in (5, 15, 25))]


def _day(guide: Guide, band: Band, rooms_each: Decimal = Decimal("0.5")) -> Decimal:
    """A share of a double room, two meals and transit, in US dollars."""
    costs = typical_costs(guide.city)
    room = costs.room.get(band) or next(iter(costs.room.values()), None)
    return rooms_each * _dollars(room) + 2 * _dollars(costs.meal) + _dollars(costs.transit_day)


def _dollars(money: Money | None) -> Decimal:
    dollars = bundled_rates().convert(money, "USD") if money else None
    return dollars.amount if dollars else Decimal(0)


def _rounded(dollars: Decimal, currency: str) -> Money:
    return from_dollars(float(dollars), currency)
