"""Journeys by train, road and ferry: along the bundled lines where they go, and otherwise from the distance."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from urllib.parse import urlencode

from tools.atlas.driving import admits_cars
from tools.atlas.land import by_road, checks_passports
from tools.atlas.lines import Service, night_services_from, served_cities, services_from, stop
from tools.atlas.prices import bundled_rates, from_dollars, typical_costs
from tools.atlas.tables import table
from tools.domain.geo import City
from tools.domain.journey import Journey, Mode
from tools.domain.money import Money
from tools.language.words import phrase

_Route = tuple[Service, ...]

_MOST_RIDES = 3
_LONGEST_MINUTES = 16 * 60
_CHANGE_MINUTES, _CROSS_TOWN_MINUTES = 20, 45
# What travellers give to avoid a change, and to save a dollar: Kyoto to Osaka is by local train, not Shinkansen.
_CHANGE_BOTHER_MINUTES, _MINUTES_PER_DOLLAR = 30, 1.0
# An estimate from the distance is trusted less than a line, and must beat it clearly.
_ESTIMATE_DOUBT = 1.45
# How far a town off the lines looks for a city on them.
_FEEDER_KM, _FEEDERS = 110, 2
_DETOUR = 1.25
_BOARDING_MINUTES, _BORDER_MINUTES = 15, 45
_LONGEST_DRIVE_KM = 750
# Coaches average less than cars, and far less in town; the fare follows the local price of a day's transit.
_TOWN_KM, _TOWN_KMH, _ROAD_KMH, _ROAD_KM_PER_TRANSIT_DAY = 20, 40, 75, 80
_DEAREST_TRANSIT_DAY = 13
# Trains reach their full speed only on longer runs.
_LOCAL_KM, _LOCAL_KMH = 30, 70
_DIRECTIONS = "https://www.google.com/maps/dir/?"


def overland_journeys(start: City, end: City) -> list[Journey]:
    """The best way by each mode other than flying, the best of them first."""
    routes = [route for route in _routes(start, end) if _minutes(route) <= _LONGEST_MINUTES]
    known = {_mode(route) for route in routes if len(route) == 1 and not route[0].estimated}
    if known:
        # Mountains and far-off stations make nonsense of the distance, so a guess never stands before a known line.
        routes = [route for route in routes if not _is_guessed(route) or _mode(route) not in {*known, "train"}]
    # A line's time is that of a typical through train, which a chain of rides with perfect changes only seems to beat.
    if any(len(route) == 1 and route[0].mode == "train" and not route[0].estimated for route in routes):
        routes = [route for route in routes if len(route) == 1 or _mode(route) != "train"]
    best: dict[Mode, _Route] = {}
    for route in sorted(routes, key=lambda route: (bool(known) and _is_guessed(route), _burden(route))):
        # A second mode is worth listing only as a simple alternative.
        if not best or len(route) == 1 or _mode(route) == "train":
            best.setdefault(_mode(route), route)
    return [_journey(route) for route in best.values()]


def night_journeys(start: City, end: City) -> list[Journey]:
    """The sleepers and night boats that run the whole way."""
    return [_journey((service,)) for service in night_services_from(start) if service.end.label == end.label]


def crossing(start: City, end: City) -> Journey:
    """A rough allowance between close places that neither a known road nor a flight joins."""
    km = start.km_to(end) * _DETOUR
    minutes = _fives(2 * _BOARDING_MINUTES + 60 * km / _TOWN_KMH)
    service = Service(start, end, "ferry", minutes, _coach_fare(start, km), phrase("journey.crossing"), estimated=True)
    return _journey((service,)).model_copy(update={"fare": None})


def _routes(start: City, end: City) -> Iterator[_Route]:
    yield from ((service,) for service in _estimates(start, end))
    last_legs = {s.start.label: s for hub in _feeders(end) for s in _estimates(hub, end)[:1]}
    first_legs = [s for hub in _feeders(start) for s in _estimates(start, hub)[:1]]
    reached: list[_Route] = [(service,) for service in (*services_from(start), *first_legs)]
    for _ in range(_MOST_RIDES):
        onward: dict[tuple[str, Mode], _Route] = {}
        for route in sorted(reached, key=_burden):
            here = route[-1].end.label
            if here == end.label:
                yield route
            else:
                onward.setdefault((here, _mode(route)), route)
        reached = []
        for (here, _), route in onward.items():
            been = {service.start.label for service in route}
            rides = [*services_from(route[-1].end), *([last_legs[here]] if here in last_legs else [])]
            reached += [(*route, ride) for ride in rides if ride.end.label not in been]


def _feeders(city: City) -> list[City]:
    if services_from(city):
        return []
    return sorted((hub for hub in served_cities() if hub.km_to(city) < _FEEDER_KM), key=city.km_to)[:_FEEDERS]


def _estimates(start: City, end: City) -> list[Service]:
    if not by_road(start, start.country, end, end.country):
        return []
    km = start.km_to(end) * _DETOUR
    border = checks_passports(start.country, end.country)
    fixed = _BOARDING_MINUTES + _BORDER_MINUTES * border
    found = []
    railways = [_railway(city) for city in (start, end)]
    if railways[0] and railways[1] and not border:
        kmh, per_km, reach = map(min, zip(railways[0], railways[1], strict=True))
        if km <= reach:
            minutes = _fives(fixed + 60 * (min(km, _LOCAL_KM) / _LOCAL_KMH + max(0, km - _LOCAL_KM) / kmh))
            fare = from_dollars(km * per_km, start.currency)
            found.append(Service(start, end, "train", minutes, fare, phrase("journey.train"), estimated=True))
    if km <= _LONGEST_DRIVE_KM and admits_cars(start) and admits_cars(end):
        minutes = _fives(fixed + 60 * (min(km, _TOWN_KM) / _TOWN_KMH + max(0, km - _TOWN_KM) / _ROAD_KMH))
        fare = _coach_fare(start, km)
        found.append(Service(start, end, "road", minutes, fare, phrase("journey.road"), estimated=True))
    return found


def _railway(city: City) -> tuple[float, float, float] | None:
    land = table("land")
    if city.name.en in land["no_station"]:
        return None
    found = (railway for railway in land["railways"] if city.country in railway["countries"])
    return next(((railway["kmh"], railway["per_km"], railway["reach"]) for railway in found), None)


def _coach_fare(city: City, km: float) -> Money:
    transit_day = min(_dollars(typical_costs(city).transit_day), _DEAREST_TRANSIT_DAY)
    return from_dollars(transit_day * km / _ROAD_KM_PER_TRANSIT_DAY, city.currency)


def _is_guessed(route: _Route) -> bool:
    return any(service.estimated for service in route)


def _minutes(route: _Route) -> int:
    changes = sum(
        (_CHANGE_MINUTES if before.to_station == after.from_station else _CROSS_TOWN_MINUTES) + after.checks
        for before, after in pairwise(route)
    )
    return sum(service.minutes for service in route) + changes


def _burden(route: _Route) -> float:
    doubt = sum(service.minutes * (_ESTIMATE_DOUBT - 1) for service in route if service.estimated)
    dollars = sum(_dollars(service.fare) for service in route)
    # Cheap as a coach is, where there is a train people take it.
    by_coach = sum(service.minutes / 2 for service in route if service.mode == "road")
    return (
        _minutes(route) + doubt + by_coach + _CHANGE_BOTHER_MINUTES * (len(route) - 1) + _MINUTES_PER_DOLLAR * dollars
    )


def _mode(route: _Route) -> Mode:
    """A train only if it is trains all the way, since a traveller may have asked for nothing else."""
    return max(route, key=lambda service: (service.mode != "train", service.minutes)).mode


def _dollars(money: Money) -> float:
    return float(money.amount / bundled_rates().per_usd.get(money.currency, money.amount or 1))


def _journey(route: _Route) -> Journey:
    first, last = route[0], route[-1]
    how = first.how
    for service in route[1:]:
        how = phrase("journey.then", first=how, city=service.start.name, second=service.how)
    query = {"api": 1, "origin": first.start.label, "destination": last.end.label, "travelmode": "transit"}
    return Journey(
        mode=_mode(route),
        start=stop(first.start, first.from_station, first.mode),
        end=stop(last.end, last.to_station, last.mode),
        minutes=_minutes(route),
        usual_hour=first.leaves,
        overnight=first.overnight,
        door_to_door=all(service.door_to_door for service in route),
        fare=_total([service.fare for service in route]),
        how=how,
        changes=len(route) - 1 + sum(service.changes for service in route),
        international=checks_passports(first.start.country, last.end.country),
        link=_DIRECTIONS + urlencode(query),
        source="estimate" if _is_guessed(route) else "guide",
    )


def _total(fares: Sequence[Money]) -> Money:
    currency = fares[0].currency
    converted = [bundled_rates().convert(fare, currency) for fare in fares]
    return Money.of(round(sum(fare.amount for fare in converted if fare)), currency)


def _fives(minutes: float) -> int:
    return 5 * round(minutes / 5)
