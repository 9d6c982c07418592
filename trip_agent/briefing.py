"""Bulky things in few words, for a model's prompt."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tools.atlas.cities import lookup
from tools.atlas.regions import choose_cities, find_region
from tools.domain.findings import Places
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.money import Money
from tools.domain.place import Eatery, Hotel, Place, Sight, Venue
from tools.domain.text import Language
from tools.export.plain import plain
from tools.language.words import show
from tools.settings import current_settings
from tools.sources.guides import find_guide

LANGUAGES = {"en": "English", "zh-Hans": "Simplified Chinese", "zh-Hant": "Traditional Chinese as written in Taiwan"}

_NAME_CHARACTERS = 60
_MOST_GUIDES = 8
_DAYS_IN_A_REGION = 10
# Past this length a trip is shown by its stops' names alone.
_TIMED_DAYS = 16
_MOST_RULES = 4
_A_DOUBLE = 2
_SPECIAL_DAYS = re.compile(r"PH\b|easter|\d{4}|[A-Z][a-z]{2} (?:\d+[ ,]|\w\w\[|\d+-.*off)")
_MEALS_ON_A_DAY_TRIP = 3
_ALWAYS = ("24/7", "00:00-24:00")


def present(plan: Itinerary | None) -> str:
    """The date, and during a trip the time where the traveller is."""
    now = current_settings().now()
    for number, day in enumerate(plan.itinerary if plan else (), 1):
        if (local := now.astimezone(day.city.zone)).date() == day.date:
            return f"It is {local:%H:%M} on {local:%A %Y-%m-%d} in {day.city.name.en}: day {number} of the trip."
    return f"Today is {now:%A %Y-%m-%d}."


def mondays() -> str:
    """A calendar for the coming year, since models misjudge weekdays and sights close on them."""
    today = current_settings().now().date()
    months = (divmod(today.month - 1 + ahead, 12) for ahead in range(13))
    firsts = [datetime.date(today.year + years, month + 1, 1) for years, month in months]
    return "First Mondays: " + ", ".join(f"{day + datetime.timedelta(-day.weekday() % 7)}" for day in firsts)


def timed_plan(plan: Itinerary) -> str:
    """The trip with its times. * marks what the traveller asked for, and ! what is booked."""
    request = plan.request
    budget = f", budget {_money(request.budget)}" if request.budget else ""
    origin = f" from {plan.origin.name.en}" if plan.origin else ""
    lines = [f"{request.travellers} travelling{origin}, {request.pace} pace, total {_money(plan.total)}{budget}"]
    sums = Counter[str]()
    for line in plan.costs:
        sums[line.category] += round(line.amount.amount)
    lines[0] += f" ({', '.join(f'{category} {amount}' for category, amount in sums.items())})"
    for bed in plan.lodgings:
        facts = (bed.area, f"{_money(bed.rate)} a night" if bed.rate else None, "booked" if bed.firm else None)
        lines.append(f"Hotel {bed.check_in} to {bed.check_out}: {_name(bed.name)} ({', '.join(filter(None, facts))})")
    timed = len(plan.itinerary) <= _TIMED_DAYS
    lines += [_day(number, day, timed) for number, day in enumerate(plan.itinerary, 1)]
    lines += [f"Spares: {', '.join(map(_name, plan.spares))}"] if plan.spares else []
    return "\n".join([*lines, "(* asked for, ! booked)"])


def guides_to(names: Iterable[str], cities: Iterable[City] = ()) -> list[Guide]:
    """The guides that we hold to these cities, and to the cities or regions of these names."""
    found = list(cities)
    for name in list(names)[: 2 * _MOST_GUIDES]:
        if matches := lookup(name, well_known_only=True):
            found.append(matches[0].city)
        elif region := find_region(name):
            found += choose_cities(region, _DAYS_IN_A_REGION, current_settings().now().date(), ())
    guides = filter(None, map(find_guide, {city.label: city for city in found}.values()))
    return list(guides)[:_MOST_GUIDES]


def place_rows(guides: Sequence[Guide], language: Language, most: int) -> str:
    """The best known places of each guide, about `most` in all, by neighbourhood."""
    if not guides:
        return "We hold no guide to these cities: describe every sight, restaurant and hotel in `places`."
    legend = (
        "Known places, by area. A sight has its minutes, hours (none: always open) and ticket, a place to eat "
        "its dish, hours and price a head, a hotel its rate. Prices are in the city's currency."
    )
    return "\n\n".join([legend, *("\n".join(_city(guide, language, most // len(guides))) for guide in guides)])


def best_places(found: Places) -> dict[str, object]:
    """The head of what a search found, in place of the whole."""
    guide = found.guide
    fields = {"name", "why", "hours", "price", "source", "tags", "diets", "style", "rating", "book_days", "minutes"}

    def head(venues: Sequence[Venue], count: int) -> list[dict[str, object]]:
        return [
            venue.model_dump(mode="json", include=fields, exclude_none=True)
            | {"price": venue.price and _money(venue.price), "area": (area := guide.area(venue.area)) and area.name}
            for venue in sorted(venues, key=lambda venue: venue.rank)[:count]
        ]

    return {
        "city": guide.city.name,
        "sights": head(guide.sights, 12),
        "eateries": head(guide.eateries, 8 if guide.sights else 15),
        "notes": found.notes,
    }


def _day(number: int, day: Day, timed: bool) -> str:
    stops = [one for one in day.activities if one.kind != "lodging" and (timed or one.kind != "meal" or one.wishes)]
    return f"Day {number}, {day.date:%a %Y-%m-%d}, {day.city.name.en}: " + "; ".join(_stop(one, timed) for one in stops)


def _stop(stop: Activity, timed: bool) -> str:
    role = stop.step or stop.role
    words = [
        f"{stop.start:%H:%M}-{stop.end:%H:%M}" if timed else "",
        role if role != "visit" else "",
        _name(stop.name) + ("!" if stop.firm else "*" if stop.wishes else ""),
        f"({', '.join(stop.who)} only)" if stop.who else "",
    ]
    return " ".join(filter(None, words))


def _city(guide: Guide, language: Language, most: int) -> Iterator[str]:
    city = guide.city
    airports = ", ".join(airport.name.en for airport in guide.airports)
    yield f"# {city.name.en} ({city.currency}; usually {guide.ideal_days} days{'; ' if airports else ''}{airports})"
    sights = sorted(guide.sights, key=lambda one: one.rank)[: most * 11 // 20]
    eateries = sorted(guide.eateries, key=lambda one: one.rank)[: most * 7 // 20]
    for area in (*guide.areas, None):
        here = area.id if area else None
        rows = [_sight(one, language) for one in sights if one.area == here]
        meals = [_eatery(one, language) for one in eateries if one.area == here]
        name = _name(show(area.name, language)) if area else "Elsewhere"
        trip = f" (day trip, {area.ride.minutes} min away)" if area and area.ride else ""
        meals = meals[:_MEALS_ON_A_DAY_TRIP] if trip else meals
        if rows or meals:
            yield f"{name}{trip}: " + "; ".join(rows) + (f" | Eat: {'; '.join(meals)}" if meals else "")
    if guide.hotels:
        yield "Hotels: " + "; ".join(_hotel(one, guide, language) for one in guide.hotels[: max(4, most // 7)])


def _sight(sight: Sight, language: Language) -> str:
    facts = (
        f"{sight.minutes}m",
        _hours(sight),
        _amount(sight),
        "" if sight.best == "any" else sight.best,
        "steep" if sight.strenuous else "",
        "sells out" if sight.book_days else "",
    )
    return _row(sight, language, facts)


def _eatery(eatery: Eatery, language: Language) -> str:
    dish = next(iter(eatery.dishes), eatery.cuisine)
    return _row(eatery, language, (_name(dish.en) if dish else "", _hours(eatery), _amount(eatery), *eatery.diets))


def _hotel(hotel: Hotel, guide: Guide, language: Language) -> str:
    area = guide.area(hotel.area)
    where = _name(show(area.name, language)) if area else ""
    sleeps = f"sleeps {hotel.sleeps}" if hotel.sleeps and hotel.sleeps > _A_DOUBLE else ""
    onsen = [amenity for amenity in hotel.amenities if amenity.endswith("onsen")]
    return _row(hotel, language, (where, _amount(hotel), sleeps, *hotel.themes[:2], *onsen))


def _row(place: Place, language: Language, facts: Iterable[str]) -> str:
    return f"{_name(show(place.name, language))} ({', '.join(filter(None, facts))})"


def _hours(venue: Venue) -> str:
    if not venue.hours:
        return "hours unknown"
    if venue.hours in _ALWAYS:
        return ""
    # Holidays and single dates are left to the checker.
    rules = [re.sub(r",PH\b|\bPH,", "", rule).strip() for rule in venue.hours.split(";")]
    usual = [rule for rule in rules if not _SPECIAL_DAYS.match(rule)] or rules
    return re.sub(r"\b0(?=\d:)|:00", "", "; ".join(usual[:_MOST_RULES]))


def _amount(place: Place) -> str:
    return f"{place.price.amount:f}" if place.price and place.price.amount else ""


def _money(money: Money) -> str:
    return f"{money.amount:f} {money.currency}"


def _name(name: str) -> str:
    """Names come from outside sources. Their descriptions, which anyone can edit, reach no model that plans."""
    return plain(name)[:_NAME_CHARACTERS]
