"""Answers that a city's guide holds. Each yields its sentences, and none where the guide does not tell."""

import datetime
from collections.abc import Callable, Iterable, Iterator

from babel.numbers import get_currency_name

from tools.atlas.countries import holiday_name, rush_notes
from tools.atlas.driving import motoring
from tools.atlas.know_how import sea_degrees
from tools.domain.guide import Guide, Season
from tools.domain.place import Sight, Venue
from tools.domain.text import Text
from tools.language.words import phrase
from tools.planning.revise.targets import stops
from tools.planning.schedule.hours import DAY, open_spans
from trip_agent.answering import facts
from trip_agent.answering.subject import Subject

_LISTED = 5
# The lowest daytime high, or sea temperature, in degrees Celsius, for each piece of advice.
_CLOTHES = {"hot": 25, "mild": 16, "cold": 6, "freezing": -99}
_SWIMS = {"warm": 22, "fresh": 19, "cold": -99}
_RAINY_DAYS = 7
_LUNCH, _DINNER = datetime.time(12, 30), datetime.time(19)


def about_venue(venue: Venue, subject: Subject) -> Iterator[Text | None]:
    """All that the guide and the trip say of one place."""
    yield phrase("topic.of", place=venue.name, note=venue.why or "")
    yield phrase("topic.book", days=venue.book_days) if venue.book_days else phrase("topic.walk_in")
    if venue.price:
        yield phrase("topic.ticket", price=venue.price) if venue.price.amount else phrase("topic.free")
    if isinstance(venue, Sight) and (fares := venue.fares):
        yield phrase("topic.free_under", age=fares.free_under) if fares.free_under else None
        yield phrase("topic.child_fare", age=fares.child_under, price=fares.child) if fares.child else None
    yield phrase("topic.visit", time=datetime.timedelta(minutes=venue.minutes))
    yield venue.tip
    yield phrase("topic.strenuous") if isinstance(venue, Sight) and venue.strenuous else None
    if venue.step_free and {"wheelchair", "pushchair", "slow"} & {*subject.keys}:
        yield phrase(f"topic.step_free_{venue.step_free}")
    if plan := subject.plan:
        visits = [(day, stop) for day, stop in stops(plan) if stop.place_id == venue.id]
        for day, stop in visits:
            yield phrase("topic.planned", number=plan.itinerary.index(day) + 1, date=day.date, time=stop.start)
        yield None if visits else phrase("topic.not_planned")


def season_note(season: Season) -> Text:
    """A season's note, after its dates."""
    return phrase("topic.season", note=season.note, **_ends(season))


def _ends(season: Season) -> dict[str, datetime.date]:
    first, last = (datetime.date.fromisoformat(f"2000-{day}") for day in (season.start, season.end))
    return {"first": first, "last": last}


def _when(guide: Guide, subject: Subject) -> datetime.date:
    dates = subject.dates_in(guide.city) or [subject.today]
    return dates[len(dates) // 2]


def _climate(guide: Guide, subject: Subject) -> Iterator[Text]:
    if climate := guide.climate:
        day = _when(guide, subject)
        low, high, wet = (round(year[day.month - 1]) for year in (climate.low, climate.high, climate.wet_days))
        yield phrase("topic.climate", city=guide.city.name, month=day, low=low, high=high, wet=wet)


def _wear(guide: Guide, subject: Subject) -> Iterator[Text]:
    if climate := guide.climate:
        month = _when(guide, subject).month - 1
        yield from _climate(guide, subject)
        yield phrase(f"topic.wear_{next(kind for kind, least in _CLOTHES.items() if climate.high[month] >= least)}")
        if climate.wet_days[month] >= _RAINY_DAYS and climate.high[month] >= _CLOTHES["cold"]:
            yield phrase("topic.wear_rain")


def _sea(guide: Guide, subject: Subject) -> Iterator[Text]:
    day = _when(guide, subject)
    if (degrees := sea_degrees(guide.city, day.month)) is not None:
        verdict = phrase(f"topic.sea_{next(kind for kind, least in _SWIMS.items() if degrees >= least)}")
        yield phrase("topic.sea", city=guide.city.name, month=day, degrees=degrees, verdict=verdict)
    elif not any(sea_degrees(city, day.month) for city in subject.cities):
        yield phrase("topic.no_sea", city=guide.city.name)
        yield from _climate(guide, subject)


def _in_season(guide: Guide, subject: Subject) -> Iterator[Text]:
    """For blossom, snow and the like: the dates, to hold against the guide's seasons that follow."""
    if dates := subject.dates_in(guide.city):
        if subject.plan and not subject.dates:
            yield phrase("topic.your_dates", first=dates[0], last=dates[-1])
        yield from _climate(guide, subject)


def _daylight(guide: Guide, subject: Subject) -> Iterator[Text]:
    day = _when(guide, subject)
    for span in [span for span in open_spans("sunrise-sunset", guide.city, day) if span[0] < DAY / 2 < span[1]][:1]:
        rise, dusk = (datetime.time(*divmod(minute % DAY, 60)) for minute in span)
        yield phrase("topic.daylight", city=guide.city.name, date=day, rise=rise, set=dusk)


def _holidays(guide: Guide, subject: Subject) -> Iterator[Text]:
    city, dates = guide.city, subject.dates_in(guide.city)
    named = [(day, name) for day in dates if (name := holiday_name(city, day))]
    yield from (phrase("topic.holiday", date=day, city=city.name, name=name) for day, name in named[:_LISTED])
    if dates and not named:
        yield phrase("topic.no_holiday", city=city.name)
    yield from rush_notes(city.country, dates)
    yield from (season_note(season) for season in guide.seasons if any(map(season.covers, dates)))


def _crowds(guide: Guide, subject: Subject) -> Iterator[Text]:
    yield from _holidays(guide, subject)
    yield phrase("topic.usual_crowds")


def _seasons(guide: Guide, _: Subject) -> Iterator[Text | None]:
    yield facts.seasons(guide)
    if (cheapest := min(guide.seasons, key=lambda season: season.rooms, default=None)) and cheapest.rooms < 1:
        yield phrase("topic.low_season", city=guide.city.name, **_ends(cheapest))
    else:
        yield phrase("topic.no_low_season")


def _airports(guide: Guide, _: Subject) -> Iterator[Text | None]:
    for airport in guide.airports:
        ride = airport.ride
        yield phrase("topic.airport", airport=airport.name, how=ride.how, time=datetime.timedelta(minutes=ride.minutes))
        yield phrase("topic.fare", fare=ride.fare) if ride.fare else None


def _getting_around(guide: Guide, _: Subject) -> Iterator[Text]:
    if guide.getting_around:
        yield phrase("topic.of", place=guide.city.name, note=guide.getting_around)


def _driving(guide: Guide, _: Subject) -> Iterator[Text]:
    yield phrase(f"topic.car_{guide.car}", city=guide.city.name)
    yield guide.advice_for.get("car") or motoring(guide.city.country).rules
    yield motoring(guide.city.country).rules


def _dishes(guide: Guide, _: Subject) -> Iterator[Text]:
    if guide.dishes:
        yield phrase("topic.dishes", city=guide.city.name, dishes=guide.dishes[:_LISTED], places=_best(guide.eateries))


def _mealtimes(guide: Guide, _: Subject) -> Iterator[Text]:
    lunch, dinner = guide.mealtimes.get("lunch", _LUNCH), guide.mealtimes.get("dinner", _DINNER)
    yield phrase("topic.mealtimes", city=guide.city.name, lunch=lunch, dinner=dinner)


def _best(venues: Iterable[Venue]) -> list[Text]:
    return [venue.name for venue in sorted(venues, key=lambda venue: venue.rank)[:_LISTED]]


def _sights(key: str, fits: Callable[[Sight], object]) -> Callable[[Guide, Subject], Iterator[Text]]:
    def answer(guide: Guide, _: Subject) -> Iterator[Text]:
        if places := _best(sight for sight in guide.sights if fits(sight)):
            yield phrase(f"topic.{key}", city=guide.city.name, intro=guide.intro or "", places=places)

    return answer


def _needs(guide: Guide, subject: Subject) -> Iterator[Text]:
    notes = [note for need, note in guide.advice_for.items() if need in subject.keys]
    yield from (phrase("topic.of", place=guide.city.name, note=note) for note in notes)
    if "children" in subject.keys:
        yield from _sights("children", lambda sight: "family" in sight.tags)(guide, subject)


def _areas(guide: Guide, _: Subject) -> Iterator[Text]:
    yield from (phrase("topic.of", place=area.name, note=area.stay) for area in guide.areas if area.stay)


def _prices(guide: Guide, _: Subject) -> Iterator[Text]:
    if (costs := guide.costs) and (room := costs.room.get("mid")):
        yield phrase("topic.prices", city=guide.city.name, meal=costs.meal, transit=costs.transit_day, room=room)


def currencies(subject: Subject) -> Iterator[Text]:
    """Each currency in use, once."""
    for code, city in {city.currency: city for city in reversed(subject.cities)}.items():
        name = Text(en=get_currency_name(code, locale="en"), zh=get_currency_name(code, locale="zh"))
        yield phrase("answer.currency_in", place=city.name, name=name, code=code)


ANSWERS: dict[str, Callable[[Guide, Subject], Iterable[Text | None]]] = {
    **dict.fromkeys(("blossom", "foliage", "snow", "air", "aurora", "storms"), _in_season),
    **dict.fromkeys(("transit", "taxis"), _getting_around),
    **dict.fromkeys(("airport", "leaving"), _airports),
    "wear": _wear,
    "sea": _sea,
    "daylight": _daylight,
    "holidays": _holidays,
    "crowds": _crowds,
    "seasons": _seasons,
    "driving": _driving,
    "dishes": _dishes,
    "mealtimes": _mealtimes,
    "needs": _needs,
    "areas": _areas,
    "prices": _prices,
    "enough": lambda guide, _: [phrase("topic.enough", city=guide.city.name, days=guide.ideal_days)],
    "highlights": _sights("highlights", lambda sight: not sight.on_request),
    "shopping": _sights("shopping", lambda sight: {"shopping", "market"} & {*sight.tags[:2]}),
    "nightlife": _sights("nightlife", lambda sight: sight.best == "evening" or "nightlife" in sight.tags),
    "rainy_day": _sights("rainy_day", lambda sight: sight.indoor and not sight.on_request),
}
