"""Which activities are stops on a map, their numbers, and the colour of each day. Every export agrees on them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from statistics import median_low
from typing import NamedTuple

from tools.domain.geo import Point
from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.underway.moments import comes_from

# Versailles is out of town for Paris, and Santa Monica is not for Los Angeles.
_TOWN_KM, _TOWN_TIMES_MEDIAN = 12, 3


class Colour(NamedTuple):
    """`name` is what Organic Maps calls the nearest of its own."""

    name: str
    hex: str


# Each has a contrast of at least 4.5 with white, and neighbours differ most.
COLOURS = (
    Colour("red", "#b8432b"),
    Colour("teal", "#0d7570"),
    Colour("purple", "#7a4ca5"),
    Colour("orange", "#9a6500"),
    Colour("blue", "#2a63ad"),
    Colour("pink", "#b23a70"),
    Colour("green", "#4c7526"),
)


class Stop(NamedTuple):
    """A named place in a day. Sights and restaurants are numbered from 1; the hotel has no number."""

    number: int | None
    activity: Activity


def colour_of(day_number: int) -> Colour:
    """The colour of the first, second or later day."""
    return COLOURS[(day_number - 1) % len(COLOURS)]


def numbered(day: Day) -> Iterator[Stop]:
    """Every activity of the day, with its number if it is a sight or a named restaurant."""
    count = 0
    for activity in day.activities:
        is_place = activity.kind == "visit" or (activity.kind == "meal" and activity.source != "estimate")
        count += is_place
        yield Stop(count if is_place else None, activity)


def rounds(plan: Itinerary, day_number: int) -> list[list[Stop]]:
    """A day's places in order, from last night's hotel on, split wherever a journey leads to another city.

    A place whose position is unknown is in none of them.
    """
    eve = plan.itinerary[day_number - 2].activities[-1:] if day_number > 1 else ()
    stops = [*(Stop(None, activity) for activity in eve), *numbered(plan.itinerary[day_number - 1])]
    stops = [stop for stop in stops if stop.number or stop.activity.kind in ("lodging", "transport")]
    stops = [stop for stop in stops if stop.activity.position != "unknown" or stop.activity.passage]
    parts = (list(part) for _, part in groupby(stops, lambda stop: stop.activity.kind == "transport"))
    return [part for part in parts if any(stop.number for stop in part)]


def hops(stops: Sequence[Stop]) -> Iterator[tuple[Stop, Stop]]:
    """The lines to draw in a round. They fork where the party splits, and join where it meets."""
    for index, stop in enumerate(stops):
        earlier = stops[:index]
        for start in comes_from([one.activity for one in earlier], stop.activity):
            yield next(one for one in earlier if one.activity is start), stop


def off_the_map(plan: Itinerary) -> list[str]:
    """The names of the stops and hotels whose position is unknown."""
    stops = [stop.activity for day in plan.itinerary for stop in numbered(day) if stop.number]
    places: list[Activity | Lodging] = [*stops, *plan.lodgings]
    return list(dict.fromkeys(place.name for place in places if place.position == "unknown"))


def town_of(places: Sequence[Point]) -> Callable[[Point], bool]:
    """A test of whether a point lies among most of these places, or is a day trip that would squash them on a map."""
    heart = Point(lat=median_low(place.lat for place in places), lon=median_low(place.lon for place in places))
    reach = max(_TOWN_KM, _TOWN_TIMES_MEDIAN * median_low(map(heart.km_to, places)))
    return lambda point: heart.km_to(point) <= reach


def from_google(source: str) -> bool:
    """Whether a fact is Google's, whose terms keep it off any other provider's map."""
    return "google" in source.casefold()
