"""Works out which cities each day of a plan is spent in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from tools.atlas.cities import find_city, lookup
from tools.audit.mentions import WORDS, Index, find_mentions, tokens_of
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.files.outline import Line, Outline, OutlineDay
from tools.language.vocabulary import any_of, searchable
from tools.sources.guides import covers, find_guide

DAY_TRIP_KM = 160
_LONGEST_CITY = 5


class Shelf:
    """The guides' indexes, each built on first need."""

    def __init__(self) -> None:
        self._indexes: dict[str, Index | None] = {}

    def of(self, cities: Sequence[City]) -> list[Index]:
        """The indexes of those cities that have one."""
        for city in cities:
            if city.label not in self._indexes:
                guide = find_guide(city)
                self._indexes[city.label] = Index(guide) if guide else None
        return [index for city in cities if (index := self._indexes[city.label])]

    def put(self, city: City, index: Index) -> None:
        """Use a fuller index for the city from now on."""
        self._indexes[city.label] = index

    def everywhere(self) -> list[Index]:
        """Every guide's."""
        return self.of([cover.city for cover in covers().values()])


def cities_by_day(outline: Outline, shelf: Shelf) -> list[list[City]]:
    """For each day its cities, the last being where it ends. A day that names none stays where the day before was."""
    titled = list(dict.fromkeys(city for line in outline.preamble[:6] for city in cities_in(line, shelf, [])))
    result: list[list[City]] = []
    here = titled[:1]
    for day, following in zip_longest(outline.days, outline.days[1:]):
        stated = _stated(day, here, shelf)
        journeys = [line for line in day.lines if is_journey(line)]
        reached = [city for line in journeys for city in cities_in(line.text, shelf, here)]
        if stated:
            cities = [*(here if journeys else ()), *reached, *stated]
        else:
            cities = [*here, *reached]
            evident = _evident(day, following, cities, titled, shelf)
            cities = [*(cities if journeys else ()), evident] if evident else cities
            cities.sort(key=lambda city: bool(shelf.of([city])))
        result.append(list(reversed(dict.fromkeys(reversed(cities)))))
        here = cities[-1:]
    return result


def is_journey(line: Line) -> bool:
    """Whether a line may be about getting to another city."""
    return line.role == "journey" or bool(
        line.role == "stop" and WORDS.pattern("journey").search(searchable(line.text))
    )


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


def _stated(day: OutlineDay, here: list[City], shelf: Shelf) -> list[City]:
    if day.city and not any(index.named(day.city) for index in shelf.of(here)):
        if "," not in day.city and (named := list(cities_in(day.city, shelf, here))):
            return named
        # An obscure town may share its name with a district of the city that the traveller is in.
        with suppress(TripError):
            city = find_city(day.city, here)
            if lookup(city.name.en, well_known_only=True) or not _holds_places(day, here, shelf):
                return [city]
    # "Kyoto: Nara and its deer" is a day of the stay in Kyoto.
    head, _, title = day.label.rest.partition(":")
    named = list(cities_in(head, shelf, here))
    others = [city for city in cities_in(title, shelf, named or here) if _is_near(city, named) or not named]
    if not day.is_titled and not day.lines and not title and len(tokens_of(head)) > _LONGEST_CITY:
        return [] if here else named[:1]
    cities = [*others, *named] or list(cities_in(day.section, shelf, here))[:1]
    # A town without a guide, near the last city, is a day out from it.
    return [*cities, *here] if cities and not shelf.of(cities) and _is_near(cities[-1], here) else cities


def _evident(
    day: OutlineDay, following: OutlineDay | None, cities: list[City], titled: list[City], shelf: Shelf
) -> City | None:
    """The city that a day's places point to, where none of them is in the city that it was taken to be in."""
    if _holds_places(day, cities, shelf):
        return None
    votes: defaultdict[City, float] = defaultdict(float)
    for index in shelf.of(titled) if titled and _holds_places(day, titled, shelf) else shelf.everywhere():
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


def _holds_places(day: OutlineDay, cities: Sequence[City], shelf: Shelf) -> bool:
    return any(mention.venue for text in _texts(day) for mention in find_mentions(text, shelf.of(cities)))


def _texts(day: OutlineDay) -> list[str]:
    stops = [line for line in day.lines if line.role == "stop"]
    return [day.label.rest, *(text for line in stops for text in (line.text, line.setting) if text)]


def _is_near(city: City, others: Sequence[City]) -> bool:
    return any(city.km_to(other) < DAY_TRIP_KM for other in others)
