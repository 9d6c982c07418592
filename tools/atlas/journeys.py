"""The ways between two cities, and the airports and stations at their ends."""

import re
from contextlib import suppress

from tools.atlas.airports import airfield, airport_codes, airport_spellings, airport_terminal
from tools.atlas.flying import estimate_flight, minutes_with_rides
from tools.atlas.land import checks_passports
from tools.atlas.lines import stations_of, stop
from tools.atlas.overland import crossing, overland_journeys
from tools.atlas.towns import towns
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.journey import Journey, Mode, Terminal
from tools.language.names import likeness
from tools.language.script import fold, simplified
from tools.language.words import phrase

__all__ = [
    "airport_codes",
    "airport_terminal",
    "estimate_flight",
    "estimate_journeys",
    "find_stop",
    "find_terminal",
    "journey_by",
]

# Up to about five hours, most people take a train rather than fly.
_RATHER_THAN_FLY_MINUTES = {"train": 300, "road": 240, "ferry": 180}
# A longer ride is still taken if flying would save less than the time spent in airports.
_AIRPORT_MINUTES = 100
# No airline flies so short a way over land.
_SHORTEST_FLIGHT_KM = 280
_CROSSING_KM = 150
# Speeds as the crow flies, for a service that only the traveller knows of.
_CROW_KMH: dict[Mode, int] = {"flight": 500, "train": 80, "road": 55, "ferry": 35}
_BOARDING_MINUTES = 20
# How far away an airport that the traveller names may be.
_NAMED_AIRPORT_KM = 250
_AIRPORT_WORDS = re.compile(r"\b(?:the )?(?:international|intl|airport)\b|国际|机场|空港", re.IGNORECASE)
_STATION_WORDS = re.compile(r"\b(?:the )?(?:railway|train|station)\b|(?:火车|高铁|车)?站|駅", re.IGNORECASE)


def estimate_journeys(start: City, end: City) -> list[Journey]:
    """Every sensible mode between two cities, what people really take first.

    Raises:
        TripError: No known way leads there at all, as to a country whose airports are shut.
    """
    overland = overland_journeys(start, end)
    try:
        flight = estimate_flight(start, end)
    except TripError:
        if overland:
            return overland
        if start.country == end.country and start.km_to(end) < _CROSSING_KM:
            return [crossing(start, end)]
        raise
    if not overland:
        return [flight]
    best = overland[0]
    if best.mode != "ferry" and flight.start.km_to(flight.end) < _SHORTEST_FLIGHT_KM:
        return overland
    if best.minutes <= max(_RATHER_THAN_FLY_MINUTES[best.mode], minutes_with_rides(flight) + _AIRPORT_MINUTES):
        return [best, flight, *overland[1:]]
    return [flight, *overland]


def journey_by(mode: Mode, start: City, end: City) -> Journey:
    """The way by a mode that the traveller chose; a rough allowance where we know of no such service."""
    with suppress(TripError):
        known = [estimate_flight(start, end)] if mode == "flight" else overland_journeys(start, end)
        if found := next((journey for journey in known if journey.mode == mode), None):
            return found
    minutes = _BOARDING_MINUTES + 60 * start.km_to(end) / _CROW_KMH[mode]
    return Journey(
        mode=mode,
        start=stop(start, None, "road" if mode == "flight" else mode),
        end=stop(end, None, "road" if mode == "flight" else mode),
        minutes=5 * round(minutes / 5),
        fare=None,
        how=phrase(f"plan.by_{mode}"),
        international=checks_passports(start.country, end.country),
        source="estimate",
    )


def find_terminal(name: str | None, city: City) -> Terminal | None:
    """The city's airport or station by name or code: "Haneda", "羽田", "HND", "Termini". No name: its usual airport."""
    known = towns().same_as(city)
    codes = dict.fromkeys([*airport_codes(city), *(known.airports if known else ())])
    airports = [airport_terminal(code, city) for code in codes]
    if name is None:
        return next(iter(airports), None)
    name = simplified(name)
    bare = _STATION_WORDS.sub("", _AIRPORT_WORDS.sub("", name)).strip()
    for code in (bare, *re.findall(r"\b[A-Z]{3}\b", bare)):
        if (field := airfield(code)) and field.point.km_to(city) < _NAMED_AIRPORT_KM:
            return airport_terminal(field.code, city)
    terminals = [
        *([] if _STATION_WORDS.search(name) else airports),
        *([] if _AIRPORT_WORDS.search(name) else stations_of(city)),
    ]
    own = [fold(spelling) for spelling in city.name.spellings()]
    exact = next((terminal for terminal in terminals if likeness(name, _spellings(terminal)) == 3), None)
    if exact or not bare or fold(bare) in own:
        return exact or next(iter(terminals), None)
    without_city = re.sub("|".join(map(re.escape, city.name.spellings())), "", bare, flags=re.IGNORECASE)
    scored = [(max(likeness(form, _spellings(one)) for form in (bare, without_city)), one) for one in terminals]
    score, best = max(scored, key=lambda pair: pair[0], default=(0, None))
    return best if score else None


def find_stop(name: str, city: City) -> Terminal | None:
    """As `find_terminal`, for what does not fly: an airport is meant only where the name says so."""
    found = find_terminal(name, city)
    is_meant = found and (not found.code or found.code in name or _AIRPORT_WORDS.search(simplified(name)))
    return found if is_meant else None


def _spellings(terminal: Terminal) -> list[str]:
    return airport_spellings(terminal) if terminal.code else list(terminal.name.spellings())
