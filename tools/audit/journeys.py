"""The flights and trains that a plan's lines tell of, and which of them begin, join or end its stays."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import cast

from tools.audit.cities import DAY_TRIP_KM, SERVICE_NUMBER, cities_reached
from tools.audit.doubts import Doubt
from tools.audit.mentions import WORDS
from tools.audit.shelf import Shelf
from tools.audit.stops import Journey, Mode, PlannedDay
from tools.domain.geo import City
from tools.files.terminals import airports_in
from tools.files.written import Line
from tools.language.script import fold
from tools.language.times import DAY, clock_at, find_timings
from tools.language.vocabulary import searchable

_FLIGHT_NUMBER = re.compile(r"(?<![A-Za-z\d])(?!JR|RM)((?:[A-Z]{2}|[A-Z]\d|\d[A-Z]) ?\d{2,4})(?![\d:A-Za-z])")
_TRAIN_NUMBER = re.compile(
    r"(?<![A-Za-z\d])([GDCZTK]\d{1,4}|(?:FR|ICE|TGV|AVE|Nozomi|Hikari|Italo|Frecciarossa|Eurostar) ?\d{1,5})(?![\d:])"
)
# In capitals, and not after a street's name or number.
_TRAIN_BRAND = re.compile(r"(?:^|\b[a-z]+ )(?:AVE|ICE)\b")
_IN_TOWN_KM = 15
# As the crow flies, faster than any service.
_KM_A_MINUTE = {"flight": 15, "train": 5, "bus": 2, "car": 2, "ferry": 2}


def journey_in(line: Line, shelf: Shelf, near: Sequence[City]) -> Journey | None:
    """The flight, train, coach or ferry that a line tells of."""
    if leg := line.leg:
        ends = cities_reached(line, shelf, near)
        terminals = leg.departure_terminal, leg.arrival_terminal
        own_mode = "car" if leg.mode == "taxi" else leg.mode
        return Journey(line, own_mode, ends[0], ends[1], line.start, line.end, *terminals, leg.number)
    plain = searchable(line.text)
    is_a_transfer = WORDS.pattern("to_the_terminal").search(plain) and not _FLIGHT_NUMBER.search(line.text)
    if line.role not in ("stop", "journey") or is_a_transfer:
        return None
    said, airports = WORDS.pattern_of_groups("modes").search(plain), airports_in(line.text)
    arrives, leaves = WORDS.pattern("arriving").search(plain), WORDS.pattern("departing").search(plain)
    mode = cast(Mode, WORDS.meanings("modes")[fold(said[0])]) if said else None
    is_by_air = len(airports) > 1 or (airports and (arrives or leaves))
    mode = "flight" if is_by_air and mode in (None, "flight") else mode
    origin, reached = cities_reached(line, shelf, near)
    if not mode and (origin or reached or "→" in plain) and (service := SERVICE_NUMBER.search(line.text)):
        mode = "flight" if service[0][1].isalpha() else "train"
    if not mode and (origin or reached) and _TRAIN_BRAND.search(line.text):
        mode = "train"
    if mode in ("ferry", "bus") and not (origin or reached):
        return None
    if not mode and not (reached and (line.role == "journey" or arrives)):
        return None
    goes_first = arrives and (
        re.search(r"→|\bto\b", plain[: arrives.start()]) or (leaves and leaves.start() < arrives.start())
    )
    is_arrival = bool(arrives and not goes_first and line.end is None)
    later = next((timing.minutes(None, line.start)[0] for timing in find_timings(line.text)), None)
    number = (_FLIGHT_NUMBER if mode == "flight" else _TRAIN_NUMBER).search(line.text)
    journey = Journey(line, mode, origin, reached, number=number[1] if number else None)
    codes: list[str | None] = [*airports] if mode == "flight" else []
    if is_arrival and later is None:
        return replace(journey, arrive=line.start, to_terminal=next(iter(codes), None), is_arrival=True)
    if len(codes) == 1 and re.search(r"\bto\b|→|飞往", plain) and not re.search(r"\bfrom\b|从", plain):
        codes.insert(0, None)
    arrive = line.end if line.end is not None else later
    arrive = arrive + DAY if arrive is not None and line.start and "+1" in plain and arrive < DAY else arrive
    first, *rest = codes or [None]
    return replace(
        journey, depart=line.start, arrive=arrive, from_terminal=first, to_terminal=rest[-1] if rest else None
    )


def joined(journeys: Sequence[Journey]) -> list[Journey]:
    """A day's journeys, with a departure and the arrival that follows it as one, and likewise a change of planes."""
    result: list[Journey] = []
    # A confirmation knows more than the plan's own line about the same journey.
    exact = [one for one in journeys if one.line.leg or (one.depart is not None and one.line.is_summary)]
    for journey in journeys:
        last = result[-1] if result else None
        is_untimed = journey.depart is None and journey.arrive is None
        is_echo = any(one is not journey and one.mode == journey.mode for one in (exact or journeys))
        if is_echo and journey not in exact and (exact or (is_untimed and journey.line.is_summary)):
            continue
        goes_on = last and journey.origin and journey.origin == last.destination and journey.destination != last.origin
        if last and (
            (journey.is_arrival and last.arrive is None) or (goes_on and journey.mode == last.mode == "flight")
        ):
            result[-1] = replace(
                last,
                destination=journey.destination or last.destination,
                arrive=journey.arrive,
                to_terminal=journey.to_terminal or last.to_terminal,
                number=" + ".join(filter(None, (last.number, journey.number))) or None,
            )
        else:
            result.append(journey)
    return result


def way_in(days: Sequence[PlannedDay]) -> tuple[PlannedDay, Journey] | None:
    """The journey that brings the traveller to the first city."""
    visited = {stop.guide.city for day in days for stop in day.stops}
    for day in days[:2]:
        for journey in reversed(day.journeys) if all(one.is_arrival for one in day.journeys) else day.journeys:
            is_bound_here = journey.destination in day.cities[-1:] or (journey.origin and not journey.destination)
            comes_here = is_bound_here and journey.origin not in visited
            is_first_thing = not any(
                stop.start is not None and stop.start < (journey.depart or 0) for stop in day.stops
            )
            is_flight = journey.mode == "flight" and journey.origin not in visited and (len(days) > 1 or not day.stops)
            is_arrival = journey.is_arrival and (journey.mode or journey.destination)
            if is_arrival or ((comes_here or is_flight) and is_first_thing):
                return day, journey
        if day.stops:
            break
    return None


def way_out(days: Sequence[PlannedDay]) -> tuple[PlannedDay, Journey] | None:
    """The journey that takes the traveller away from the last city."""
    arrival = way_in(days)
    for day in reversed(days[-2:]):
        for journey in day.journeys:
            is_homeward = journey.destination and journey.destination not in day.cities
            says_home = WORDS.pattern("homeward").search(searchable(journey.line.text))
            is_last_flight = journey.mode == "flight" and journey.destination not in day.cities and day is days[-1]
            is_the_way_in = arrival and journey is arrival[1]
            stays_on = journey.is_arrival or is_the_way_in or _leads_to_a_stop(journey, day)
            if (is_homeward or says_home or is_last_flight) and not stays_on:
                return day, journey
        if day.steps:
            break
    return None


def _leads_to_a_stop(journey: Journey, day: PlannedDay) -> bool:
    """Whether the day goes on where the journey ends, as at Pisa's tower on the way to its airport."""
    there = journey.destination
    if not there or not day.cities:
        return False
    return any(stop.venue.km_to(there) < min(_IN_TOWN_KM, stop.venue.km_to(day.cities[-1])) for stop in day.stops)


def while_travelling(days: Sequence[PlannedDay]) -> Iterator[Doubt]:
    """A stop that is timed before the landing, after the departure, or during a journey."""
    first, last = way_in(days), way_out(days)
    for day in days:
        for journey in day.journeys:
            for stop in day.stops:
                if stop.start is None or journey.line.is_prose or not stop.is_listed:
                    continue
                depart, arrive = journey.depart, journey.arrive
                if first and journey is first[1] and arrive is not None and stop.start < arrive < DAY:
                    yield Doubt("travel", "before_arrival", day, stop, {"time": clock_at(arrive)})
                elif last and journey is last[1] and depart is not None and stop.start > depart:
                    yield Doubt("travel", "after_departure", day, stop, {"time": clock_at(depart)})
                elif journey.mode in ("flight", "train") and depart and arrive and depart < stop.start < arrive - 15:
                    values = {"time": clock_at(depart), "end": clock_at(arrive)}
                    yield Doubt("travel", "on_board", day, stop, dict(values))
                elif depart and not arrive and (origin := journey.origin) and stop.guide.city == day.cities[-1]:
                    km, gap = origin.km_to(stop.venue), stop.start - depart
                    needed = 5 * int(km / _KM_A_MINUTE[journey.mode or "flight"] / 5)
                    if km > DAY_TRIP_KM and 0 <= gap < needed and origin.timezone == stop.guide.city.timezone:
                        times = {"needed": timedelta(minutes=needed), "gap": timedelta(minutes=gap)}
                        yield Doubt("travel", "too_soon", day, stop, {"before": origin.name, **times})
