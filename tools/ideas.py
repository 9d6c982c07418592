"""Where to go, reasoned from the guides."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import sqrt
from typing import Literal

from tools.atlas.cities import find_city
from tools.atlas.countries import country_name
from tools.atlas.flying import minutes_with_rides
from tools.atlas.journeys import estimate_journeys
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

_IDEAS = 4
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
_HOME_KM = 60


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
    guides = _guides(region, home)
    suited = [guide for guide in guides if not weather or _degrees_off(guide, month, weather) < _TOO_MANY_DEGREES]
    if not suited:
        notes.append(phrase("idea.no_such_weather"))
    trips = [(guide, outlay) for guide in suited or guides if (outlay := _outlay(guide, home, days, travellers))]
    if not trips:
        raise TripError("idea.no_way", city=departure_city)
    if budget:
        trips, remarks = _affordable(trips, budget, travellers)
        notes += remarks if home else [*remarks, phrase("idea.no_origin")]
    offering = [trip for trip in trips if any(set(sight.tags) & set(interests) for sight in trip[0].sights)]
    trips = offering or trips
    outlays = {guide.city.label: outlay for guide, outlay in trips}
    scores = [
        (_score(guide, month, weather, interests, outlay, cheap, days or _WEEK), guide) for guide, outlay in trips
    ]
    ideas = (_idea(guide, month, interests, outlays[guide.city.label], budget, travellers) for guide in _varied(scores))
    return Ideas(options=tuple(ideas), notes=tuple(notes))


def _outlay(guide: Guide, home: City | None, days: int | None, travellers: int) -> _Outlay | None:
    """None where no known way leads there."""
    days, hours, fares = days or guide.ideal_days, 0.0, Decimal(0)
    if home:
        try:
            journey = estimate_journeys(home, guide.city)[0]
        except TripError:
            return None
        hours, fares = minutes_with_rides(journey) / 60, 2 * _dollars(journey.fare)
    rooms_each = Decimal((travellers + 1) // 2) / travellers
    return _Outlay(days, hours, fares, days * (_day(guide, "budget", rooms_each) + _TICKETS_A_DAY))


def _affordable(
    trips: list[tuple[Guide, _Outlay]], budget: Money, travellers: int
) -> tuple[list[tuple[Guide, _Outlay]], list[Text]]:
    """Those within the budget, or failing that the cheapest; and what must be said about it."""
    dollars = bundled_rates().convert(budget, "USD")
    if dollars is None:
        return trips, [phrase("idea.no_rate", currency=budget.currency)]
    for most in (_SURE_SHARE * dollars.amount, dollars.amount):
        if within := [(guide, one) for guide, one in trips if travellers * (one.fares + one.stay) <= most]:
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
    guide: Guide, month: int, interests: Sequence[Interest], outlay: _Outlay, budget: Money | None, travellers: int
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
        reasons.append(phrase("idea.journey", hours=max(1, round(outlay.hours)), fare=_rounded(outlay.fares, budget)))
    if budget:
        least = _rounded(travellers * (outlay.fares + outlay.stay), budget)
        reasons.append(phrase("idea.least", days=outlay.days, total=least))
    else:
        reasons.append(phrase("idea.cost", daily=_rounded(_day(guide, "mid"), None)))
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


def _rounded(dollars: Decimal, budget: Money | None) -> Money:
    return from_dollars(float(dollars), budget.currency if budget else "USD")
