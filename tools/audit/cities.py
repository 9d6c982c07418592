"""Works out which cities each day of a plan is spent in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from tools.atlas.cities import find_city, lookup, nearest_city
from tools.audit.mentions import WORDS, find_mentions, tokens_of
from tools.audit.shelf import Shelf
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.files.terminals import airports_in, city_of_airport
from tools.files.written import Line, Written, WrittenDay
from tools.language.vocabulary import any_of, searchable
from tools.sources.guides import covers

DAY_TRIP_KM = 160
SERVICE_NUMBER = re.compile(r"(?<![A-Za-z\d])(?!JR|RM|NT|HK|US)(?:[A-Z]{2}|[GDZ])\d{2,4}(?![\d:])")
_LONGEST_CITY = 5
_IN_TOWN_KM, _GUIDED_KM = 15, 45


def cities_by_day(written: Written, shelf: Shelf) -> list[list[City]]:
    """For each day its cities, the last being where it ends. A day that names none stays where the day before was."""
    opening = [*written.preamble[:6], *written.preamble[6:][-6:]]
    titled = list(dict.fromkeys(city for line in opening for city in _without_origin(line, shelf, [])))
    result: list[list[City]] = []
    here = titled[:1]
    for day, following in zip_longest(written.days, written.days[1:]):
        stated = _stated(day, here, shelf)
        journeys = [line for line in day.lines if is_journey(line)]
        reached = [city for line in journeys if (city := cities_reached(line, shelf, here)[1])]
        if stated:
            cities = [*(here if journeys and result else ()), *reached, *stated]
        else:
            cities = [*here, *reached]
            evident = _evident(day, following, cities, titled, shelf)
            cities = [*(cities if journeys else ()), evident] if evident else cities
            if not any(line.leg for line in journeys):
                cities.sort(key=lambda city: bool(shelf.of([city])))
        cities = list(reversed(dict.fromkeys(reversed(cities))))
        if not following and (result or written.kind == "plan"):
            cities = _before_going_home(day, cities, result[-1][-1:] if result else [], shelf)
        elif following and len(cities) > 1 and not _stated(following, cities, shelf):
            # The next day's places show where this one ends.
            cities.sort(key=lambda city: _holds_places(following, [city], shelf))
        result.append(cities)
        here = cities[-1:]
    return result


def cities_reached(line: Line, shelf: Shelf, near: Sequence[City]) -> tuple[City | None, City | None]:
    """Where the journey in a line starts and where it ends, as far as it says."""
    if line.leg:
        return _found(line.leg.departure_city, near), _found(line.leg.arrival_city, near)
    text, plain = line.text, searchable(line.text)
    if arrows := list(re.finditer("→", plain)):
        origins, cities = (
            _named_or_served(side, shelf, near) for side in (text[: arrows[0].start()], text[arrows[-1].end() :])
        )
        return origins[-1] if origins else None, next(iter(cities), None)
    leaving = WORDS.pattern("leaving_from", r"{}(.*?)(?:\bto\b|\bfor\b|[到往去至飞乘坐,]|出发|$)").search(plain)
    origins = _named_or_served(text[slice(*leaving.span(1))], shelf, near) if leaving else []
    cities = [city for city in _named_or_served(text, shelf, near) if city not in origins[:1]]
    only_leaves = re.search("出发|起飞", plain) and not re.search("[到往去至回]", plain)
    if not origins and (len(cities) > 1 or only_leaves):
        origins, cities = cities[:1], cities[1:]
    return next(iter(origins), None), cities[-1] if cities else None


def city_at(point: Point) -> City:
    """The city that a place is visited from. A suburb belongs to the city with the guide."""
    guided = min((cover.city for cover in covers().values()), key=point.km_to)
    if guided.km_to(point) < _IN_TOWN_KM:
        return guided
    return guided if guided.km_to(point) < _GUIDED_KM else nearest_city(point)


def _named_or_served(text: str, shelf: Shelf, near: Sequence[City]) -> list[City]:
    served = [city for code in airports_in(text) if (city := city_of_airport(code))]
    # Kansai Airport serves Kyoto too.
    served = [next((one for one in near if one.km_to(city) < DAY_TRIP_KM / 2), city) for city in served]
    named = list(dict.fromkeys(cities_in(text, shelf, near)))
    # Taoyuan and Pisa are cities as well as airports.
    is_airport = all(any(one.km_to(city) < DAY_TRIP_KM / 2 for one in served) for city in named)
    return list(dict.fromkeys(served if is_airport or len(served) > len(named) else named))


def _without_origin(text: str, shelf: Shelf, near: Sequence[City]) -> list[City]:
    """The cities in a title, less the one that the trip is from."""
    origin = WORDS.pattern(
        "leaving_from", r"{} ?([A-Z][\w']*(?: [A-Z]\w*)?|[\u3400-\u9fff]{2,3})|([\u3400-\u9fff]{2})出发"
    )
    cities = list(cities_in(text, shelf, near))
    left = [
        city for match in origin.finditer(searchable(text)) for city in cities_in(match[1] or match[2], shelf, near)
    ]
    return [city for city in cities if city not in left[:1]]


def _before_going_home(day: WrittenDay, cities: list[City], before: list[City], shelf: Shelf) -> list[City]:
    """The last day's "fly to Boston" is no stay there."""
    is_leaving = any(map(is_journey, [*day.lines, Line(day.label.rest)])) or "→" in f"{day.city}{day.label.rest}"
    if not is_leaving or (day.city and "→" not in day.city and not before):
        return cities
    visited = [city for city in cities if _holds_places(day, [city], shelf)]
    has_bed = any(line.role == "bed" and line.is_booked for line in day.lines)
    return cities if has_bed else visited or before or cities[:1]


def _found(name: str | None, near: Sequence[City]) -> City | None:
    with suppress(TripError):
        return find_city(name, near) if name else None
    return None


def is_journey(line: Line) -> bool:
    """Whether a line may be about getting to another city."""
    is_said = WORDS.pattern("journey").search(searchable(line.text)) or SERVICE_NUMBER.search(line.text)
    return line.role == "journey" or bool(line.role == "stop" and is_said)


def cities_in(text: str, shelf: Shelf, near: Sequence[City]) -> Iterator[City]:
    """The well-known cities that a text names, other than as part of a place's name such as Nanjing Road."""
    tokens, plain = tokens_of(text), searchable(text)
    places = [one for index in shelf.of(near) for one in index.mentions(text, tokens)]
    street = re.compile(f" ?[东西南北中]?{any_of(WORDS.groups('kinds')['street'])}", re.IGNORECASE)
    reached = 0
    for first, token in enumerate(tokens):
        if token.start < reached or not (token.is_capital or token.is_han or text.islower()):
            continue
        for last in reversed(tokens[first : first + _LONGEST_CITY]):
            name = plain[token.start : last.end]
            matches = lookup(name, well_known_only=True) if len(name) > (1 if token.is_han else 3) else []
            is_inside = any(p.start <= token.start and last.end <= p.end and len(p.said) > len(name) for p in places)
            is_doubtful = name.lower() in WORDS.words("doubtful_cities") and re.match(r" ?\w", plain[last.end :])
            if matches and not (is_inside or is_doubtful or street.match(plain, last.end)):
                reached = last.end
                yield matches[0].city
                break


def _stated(day: WrittenDay, here: list[City], shelf: Shelf) -> list[City]:
    is_well_known = lookup(day.city, well_known_only=True)
    if day.city and (
        is_well_known or not any(index.named(day.city) for index in shelf.of(here) or shelf.naming(day.city))
    ):
        if "," not in day.city and (named := list(cities_in(day.city, shelf, here))):
            return named
        # An obscure town may share its name with a district of the city that the traveller is in.
        with suppress(TripError):
            names = day.city.split("→")
            cities = [find_city(name, here) for name in names]
            is_known = lookup(cities[-1].name.en, well_known_only=True)
            is_exact = lookup(names[-1].partition(",")[0].strip())
            if is_exact and (
                is_known
                or not _holds_places(day, here or [one.guide.city for one in shelf.likeliest(_texts(day))], shelf)
            ):
                return cities
        if named := list(cities_in(day.city, shelf, here)):
            return named
    if pinned := [city_at(line.point) for line in day.lines if line.point and line.role == "stop"]:
        return list(dict.fromkeys(pinned))
    # "Kyoto: Nara and its deer" is a day of the stay in Kyoto.
    head, _, title = day.label.rest.partition(":")
    named = _without_origin(head, shelf, here)
    others = [city for city in _without_origin(title, shelf, named or here) if _is_near(city, named) or not named]
    if not day.is_titled and not day.lines and not title and len(tokens_of(head)) > _LONGEST_CITY:
        return [] if here else named[:1]
    cities = [*others, *named] or list(cities_in(day.section, shelf, here))[:1]
    # A town without a guide, near the last city, is a day out from it.
    return [*cities, *here] if cities and not shelf.of(cities) and _is_near(cities[-1], here) else cities


def _evident(
    day: WrittenDay, following: WrittenDay | None, cities: list[City], titled: list[City], shelf: Shelf
) -> City | None:
    """The city that a day's places point to, where none of them is in the city that it was taken to be in."""
    if _holds_places(day, cities, shelf):
        return None
    votes: defaultdict[City, float] = defaultdict(float)
    for index in shelf.of(titled) if titled and _holds_places(day, titled, shelf) else shelf.likeliest(_texts(day)):
        for text in _texts(day):
            for mention in find_mentions(text, [index]):
                if mention.venue and mention.entered:
                    votes[index.guide.city] += 1 + 1 / (1 + mention.venue.rank)
    # A Pantheon alone could be in Rome or Paris; the next day tells which.
    for city in votes:
        votes[city] += 0.5 * bool(following and _holds_places(following, [city], shelf))
    best, score = max(votes.items(), key=lambda vote: vote[1], default=(None, 0))
    is_plain = score > 2 and len(titled) != 1
    return best if not cities or best in titled or is_plain else None


def _holds_places(day: WrittenDay, cities: Sequence[City], shelf: Shelf) -> bool:
    return any(mention.venue for text in _texts(day) for mention in find_mentions(text, shelf.of(cities)))


def _texts(day: WrittenDay) -> list[str]:
    stops = [line for line in day.lines if line.role in ("stop", "remark")]
    return [day.label.rest, *(text for line in stops for text in (line.text, line.setting) if text)]


def _is_near(city: City, others: Sequence[City]) -> bool:
    return any(city.km_to(other) < DAY_TRIP_KM for other in others)
