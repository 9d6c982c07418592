"""Orders the cities so that the least time goes on travelling."""

from collections.abc import Iterator
from itertools import pairwise, permutations

from tools.atlas.journeys import estimate_journeys
from tools.atlas.regions import is_gateway
from tools.domain.geo import City

# Time grows more slowly than distance, because longer journeys are faster ones.
_DISTANCE_TO_TIME = 0.7
# The traveller's own order stands unless another saves this share of the travel between the cities.
_WORTH_REORDERING = 0.12
# A change of plane costs about as much as 700 km more of the way.
_CHANGE_OF_PLANE, _LONG_HAUL_KM = 100, 2000
# What a flight between two of a few cities costs over a train, in the same measure.
_AIRPORTS, _A_FEW, _NEVER_FLOWN_KM = 90, 5, 250
# Likewise for not beginning in the city that flights from abroad go to, where that was named first.
_OTHER_START = 40


def order_cities(cities: list[City], origin: City | None, first: City | None, last: City | None) -> list[City]:
    """A short route, by 2-opt and relocation from the order given. `first` and `last` are fixed by tickets."""
    head, tail = [first] if first else [], [last] if last and last != first else []
    given = [city for city in cities if city not in (first, last)]
    points = [*head, *given, *tail, *([origin] if origin else [])]
    effort = [[a.km_to(b) ** _DISTANCE_TO_TIME for b in points] for a in points]
    for index, city in enumerate(points[:-1] if origin and len(given) > 1 else ()):
        detour = _CHANGE_OF_PLANE * _changes(points[-1], city)
        effort[-1][index] += detour
        effort[index][-1] += detour
    for (a, one), (b, other) in (
        permutations(enumerate(points[: len(points) - bool(origin)]), 2) if len(cities) <= _A_FEW else ()
    ):
        effort[a][b] += _AIRPORTS * (
            one.km_to(other) > _NEVER_FLOWN_KM and estimate_journeys(one, other)[0].mode == "flight"
        )
    home = [len(points) - 1] if origin else []
    before, after = [0] * len(head), [len(head) + len(given)] * len(tail)

    is_from_abroad = not origin or origin.country != points[0].country
    begins_at_the_gateway = not first and is_from_abroad and is_gateway(points[0])

    def length(route: list[int], ends: list[int] = home) -> float:
        elsewhere = _OTHER_START if begins_at_the_gateway and route[:1] != [0] else 0
        return elsewhere + float(sum(effort[a][b] for a, b in pairwise([*ends, *before, *route, *after, *ends])))

    as_given = best = list(range(len(head), len(head) + len(given)))
    while length(better := min(_neighbours(best), key=length)) < length(best) - 1e-6:
        best = better
    if length(as_given) - length(best) < _WORTH_REORDERING * length(as_given, []):
        best = as_given
    return [*head, *(points[index] for index in best), *tail]


def _changes(home: City, city: City) -> int:
    """A trip should begin and end where the long flight is non-stop."""
    return estimate_journeys(home, city)[0].changes if home.km_to(city) > _LONG_HAUL_KM else 0


def _neighbours(route: list[int]) -> Iterator[list[int]]:
    yield route
    for i in range(len(route)):
        for j in range(i + 1, len(route)):
            yield [*route[:i], *reversed(route[i : j + 1]), *route[j + 1 :]]
            yield [*route[:i], *route[i + 1 : j + 1], route[i], *route[j + 1 :]]
            yield [*route[:i], route[j], *route[i:j], *route[j + 1 :]]
