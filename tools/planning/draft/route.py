"""Chooses the order of the stays, and says what was decided or given up on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby, pairwise, permutations

from tools.domain.base import TripError
from tools.domain.geo import City
from tools.planning.crossing import ways
from tools.planning.draft.cities import ideal_days
from tools.planning.draft.nights import Calendar, Route
from tools.planning.draft.order import order_cities
from tools.planning.remarks import Remarks
from tools.planning.weights import WEIGHTS

_RUSHED_NIGHTS = 1.7
_MOST_PERMUTED = 4
# The share of the travelling that counts as much as one night moved.
_DETOUR = 0.1


def plan_route(cities: list[City], calendar: Calendar, remarks: Remarks) -> Route:
    """The route through as many of the cities as the days allow: the anchored ones, then those named first."""
    request, anchored = calendar.request, [*calendar.anchors.sequence, *calendar.anchors.ends.cities]
    room = request.days - 1
    count = len(cities) if len(cities) <= max(room, 2) or anchored else (room + 1) // 2
    tied = [index for index, city in enumerate(cities) if city in anchored]
    by_claim = [*tied, *(index for index in range(len(cities)) if index not in tied)]
    for size in range(max(1, count), 0, -1):
        kept = [cities[index] for index in sorted(by_claim[:size])]
        route = _best([city for city, _ in groupby(kept)], calendar)
        if route and (size <= len(tied) or _keeps_pins(route, calendar) or size == 1):
            _remark(route, cities, calendar, remarks)
            return route
    home = calendar.anchors.ends.origin or cities[0]
    minutes = ways(home, cities[0], None, calendar.terms)[0].minutes if home != cities[0] else 0
    raise TripError(
        "route.too_short", days=request.days, origin=home.name, city=cities[0].name, time=timedelta(minutes=minutes)
    )


def _best(cities: list[City], calendar: Calendar) -> Route | None:
    orders = list(dict.fromkeys(map(tuple, _orders(cities, calendar))))
    shortest = min(map(_length, orders)) or 1
    scored = []
    for order in orders:
        if route := calendar.route(order):
            detour = (_length(order) / shortest - 1) / _DETOUR
            scored.append((route.cost + (0 if order == orders[0] else WEIGHTS.other_order + detour), route))
    return min(scored, key=lambda pair: pair[0])[1] if scored else None


def _orders(cities: list[City], calendar: Calendar) -> Iterator[list[City]]:
    """The orders worth dating, the likeliest first."""
    anchors, ends = calendar.anchors, calendar.anchors.ends
    first = ends.way_in.end if ends.way_in and ends.way_in.end in cities else None
    last = ends.way_out.start if ends.way_out and ends.way_out.start in cities else None
    is_given = calendar.request.keep_order or len(set(cities)) < len(cities)
    order = cities if is_given else order_cities(cities, ends.origin, first, last)
    if first and order[0] != first:
        order = [first, *order]
    if last and order[-1] != last:
        order = [*order, last]
    yield order
    anchored = [city for city, _ in groupby(city for city in anchors.sequence if city in cities)]
    if anchors.pins or ends.between:
        yield from _around(anchored, order, first, last)
    if anchors.pins and any(not own.date for own in ends.between):
        by_legs = [city for city, _ in groupby(city for city in ends.cities if city in cities)]
        yield from _around(by_legs, order, first, last)
    if anchors.pulls and not is_given:
        others = permutations(order) if len(order) <= _MOST_PERMUTED else [order[::-1]]
        for other in map(list, others):
            if first in (None, other[0]) and last in (None, other[-1]) and all(a != b for a, b in pairwise(other)):
                yield other


def _around(anchored: list[City], order: list[City], first: City | None, last: City | None) -> Iterator[list[City]]:
    """The anchored cities with the others put in, as one run, at each place where they could go."""
    missing = Counter(order) - Counter(anchored)
    others: list[City] = []
    for city in reversed(order):
        if missing[city]:
            missing[city] -= 1
            others.insert(0, city)
    earliest = 1 if first else 0
    latest = len(anchored) - 1 if last else len(anchored)
    for index in range(earliest, latest + 1) if others else [0]:
        yield [city for city, _ in groupby([*anchored[:index], *others, *anchored[index:]])]


def _length(order: Sequence[City]) -> float:
    return sum(one.km_to(other) for one, other in pairwise(order))


def _keeps_pins(route: Route, calendar: Calendar) -> bool:
    beds = {day: stay.city for stay in route.stays for day in stay.dates[:-1]}
    return all(beds.get(day, city) == city for day, city in calendar.anchors.pins.items())


def _remark(route: Route, cities: list[City], calendar: Calendar, remarks: Remarks) -> None:
    request, origin = calendar.request, calendar.anchors.ends.origin
    kept, cities = list(dict.fromkeys(stay.city for stay in route.stays)), list(dict.fromkeys(cities))
    is_ours = not (calendar.anchors.pins or calendar.anchors.ends.between)
    if dropped := [city.name for city in cities if city not in kept]:
        needed = sum(min(3, ideal_days(city)) for city in cities)
        values = {"dropped": dropped, "kept": [city.name for city in kept], "needed": max(needed, request.days + 2)}
        remarks.give_up("cities", "route.too_many", count=len(cities), days=request.days, **values)
    elif len(kept) > 2 and (request.days - 1) / len(kept) < _RUSHED_NIGHTS:
        remarks.warn("route.rushed", count=len(kept), days=request.days, better=max(1, (request.days - 1) // 2))
    if is_ours and kept != [city for city in cities if city in kept]:
        remarks.assume("route.reordered", cities=" → ".join(remarks.name(city.name) for city in kept))
    if route.legs and route.legs[0].start == origin == route.legs[-1].end and route.stays[-1].city != kept[0]:
        remarks.mention("route.open_jaw", first=kept[0].name, last=route.stays[-1].city.name)
    for city in kept:
        given = sum(stay.nights for stay in route.stays if stay.city == city)
        if city.label in calendar.asked and given != (asked := sum(calendar.asked[city.label])):
            remarks.give_up("nights", "route.nights", city=city.name, asked=asked, given=given, days=request.days)
