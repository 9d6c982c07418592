"""What ties a city to certain dates: the outline, the traveller's own legs, and what they must see there."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from tools.atlas.cities import city_called
from tools.domain.geo import City
from tools.domain.place import Venue
from tools.domain.request import TripRequest
from tools.language.names import best_match, likeness, spellings_of
from tools.planning.draft.ends import Ends
from tools.planning.schedule.hours import start_windows
from tools.planning.schedule.rhythm import FILLS_A_DAY
from tools.planning.wishes.forms import STOPS, Terms
from tools.sources.guides import find_guide


@dataclass(frozen=True)
class Pull:
    """Something in a city that can be done only on some dates."""

    city: City
    dates: frozenset[date]
    is_dated: bool
    """Whether the traveller chose the dates. Otherwise they are the days on which the place is open."""


@dataclass(frozen=True)
class Anchors:
    """All that the route should keep to."""

    ends: Ends
    pins: Mapping[date, City]
    """Where the outline says that a day ends."""
    pulls: Sequence[Pull]
    days_out: Sequence[City] = ()
    """The base for each must-see that takes a day of its own."""

    @property
    def sequence(self) -> list[City]:
        """The cities that the pins and legs name, in the order that they imply."""
        ends = self.ends
        calls: dict[date, list[City | None]] = defaultdict(list)
        for own in ends.between:
            if own.date:
                calls[own.date] += [own.start, own.end]
        for day, city in self.pins.items():
            is_left_by_night = any(own.date == day and own.start == city for own in ends.between)
            if city not in calls[day][-1:] and not is_left_by_night:
                calls[day].append(city)
        middle = [city for day in sorted(calls) for city in calls[day]]
        middle = middle or [city for own in ends.between for city in (own.start, own.end)]
        first, last = ends.way_in.end if ends.way_in else None, ends.way_out.start if ends.way_out else None
        return [city for city, _ in groupby(filter(None, (first, *middle, last)))]


def find_anchors(
    request: TripRequest, terms: Terms, ends: Ends, cities: Sequence[City], named: Mapping[str, City]
) -> Anchors:
    """The anchors of a trip through these cities."""
    pins = {
        day: city
        for outlined in request.outline
        if (city := named.get(outlined.city or "")) and city in cities
        for day in request.dates_of(outlined.day)
    }
    if len(cities) == 1:
        return Anchors(ends, pins, [])
    return Anchors(ends, pins, list(_pulls(request, terms, cities)), _days_out(request, cities))


def _days_out(request: TripRequest, cities: Sequence[City]) -> list[City]:
    trips = {}
    for city, venue in (_home_of(name, request, cities) for name in request.must_see):
        if city and venue and (guide := find_guide(city)):
            area = guide.area(venue.area)
            if area and area.ride:
                trips[area.id] = city
            elif venue.minutes >= FILLS_A_DAY:
                trips[venue.id] = city
    return list(trips.values())


def _pulls(request: TripRequest, terms: Terms, cities: Sequence[City]) -> Iterator[Pull]:
    wanted = [
        (name, limit.of.dates)
        for limit in terms.limits
        if limit.at_least and limit.of.kinds <= STOPS
        for name in limit.of.places[:1]
    ]
    wanted += [
        (item.place, frozenset(request.dates_of(day.day)))
        for day in request.outline
        if not day.city
        for item in day.items
        if item.place
    ]
    for name, dates in wanted:
        city, venue = _home_of(name, request, cities)
        if city and dates:
            yield Pull(city, dates, is_dated=True)
        elif city and venue and venue.hours:
            opens = frozenset(day for day in request.dates if start_windows(venue, city, day))
            if 0 < len(opens) < request.days:
                yield Pull(city, opens, is_dated=False)


def _home_of(name: str, request: TripRequest, cities: Sequence[City]) -> tuple[City | None, Venue | None]:
    """The city that has a place of that name."""
    for place in request.places:
        if likeness(name, [place.name]) > 1 and place.city and (city := city_called(place.city, cities)):
            return city, None
    found: list[tuple[tuple[int, float], City, Venue]] = []
    for city in cities:
        guide = find_guide(city)
        venues: list[Venue] = [*guide.sights, *guide.eateries] if guide else []
        if venue := best_match(name, venues):
            found.append(((likeness(name, spellings_of(venue)), -venue.km_to(city)), city, venue))
    if not found:
        return None, None
    _, city, venue = max(found, key=lambda row: row[0])
    return city, venue
