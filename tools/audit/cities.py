"""Works out which cities each day of a plan is spent in."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from tools.atlas.cities import find_city, lookup, nearest_city
from tools.audit.mentions import WORDS, Index, find_mentions, is_generic, kinds_in, tokens_of
from tools.audit.nights import UNTOLD_KM, Evidence, likeliest_nights
from tools.audit.shelf import Shelf
from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.files.day_text import sentences_of
from tools.files.terminals import airports_in, city_of_airport
from tools.files.written import Line, Written, WrittenDay
from tools.language.script import fold
from tools.language.vocabulary import any_of, searchable
from tools.sources.guides import covers

DAY_TRIP_KM = 160
SERVICE_NUMBER = re.compile(r"(?<![A-Za-z\d])(?!JR|RM|NT|HK|US)(?:[A-Z]{2}|[GDZ])\d{2,4}(?![\d:])")
_BETWEEN_AIRPORTS = re.compile(r"\b[A-Z]{3} ?[-–→] ?[A-Z]{3}\b")
_LONGEST_CITY = 5
_IN_TOWN_KM, _GUIDED_KM = 15, 45
# A day's places count a little over one each.
_SEVERAL = 2


def cities_by_day(written: Written, shelf: Shelf) -> list[list[City]]:
    """For each day its cities, the last being where it ends. A day that names none stays where the day before was."""
    opening = [*written.preamble[:6], *written.preamble[6:][-6:]]
    titled = list(dict.fromkeys(city for line in opening for city in _without_origin(line, shelf, [])))
    result: list[list[City]] = []
    is_settled: list[bool] = []
    here = titled[:1]
    for day, following in zip_longest(written.days, written.days[1:]):
        lines = day.lines or [Line(day.label.rest)]
        journeys = [line for line in lines if is_journey(line)]
        reached = [city for line in lines for city in _gone_to(line, shelf, here)]
        stated, slept = _stated(day, here, shelf), _slept_in(day, following, here, shelf)
        if stated:
            morning = WrittenDay(replace(day.label, rest=""), lines=day.lines[:1])
            starts_here = len(day.lines) > 1 and _votes(morning, shelf.of(here))
            cities = [*(here if result and (journeys or starts_here) else ()), *reached, *stated]
        else:
            headed = _without_origin(day.section, shelf, here)[:1]
            cities = [*(here if not headed or (journeys and result) else ()), *headed, *reached]
            is_a_guess = not any(_holds_places(one, here, shelf) for one in written.days[: len(result)][-3:])
            is_a_guess = is_a_guess and bool(shelf.of(here) or not result)
            evident = _evident(day, following, cities, titled, shelf, is_a_guess=is_a_guess)
            cities = [*(cities if journeys else ()), evident] if evident else cities
            if not any(line.leg for line in journeys):
                cities = _back_from_day_trips(cities, following, shelf)
        cities = list(reversed(dict.fromkeys(reversed([*cities, *slept]))))
        if not following and (result or written.kind == "plan"):
            cities = _before_going_home(day, cities, stated, result[-1][-1:] if result else [], shelf)
        elif following and len(cities) > 1 and not slept and not _stated(following, cities, shelf):
            # The next day's places show where this one ends.
            cities.sort(key=lambda city: _holds_places(following, [city], shelf))
        result.append(cities)
        is_settled.append(bool(stated or slept or not following or any(line.leg for line in journeys)))
        here = cities[-1:]
    return _reconciled(written.days, result, is_settled, shelf)


def _reconciled(
    days: Sequence[WrittenDay], read: list[list[City]], is_settled: Sequence[bool], shelf: Shelf
) -> list[list[City]]:
    """Each day's cities, ending where the whole trip shows it to end. A day that says so outright is left alone."""
    placed = [at for at, cities in enumerate(read) if cities]
    evidence = []
    for at, following in zip_longest(placed, placed[1:]):
        day, own = days[at], read[at]
        ahead = read[following][-1:] if following else []
        ahead = [city for city in ahead if _knows_most(days[following], city, shelf)]
        moves = [n for n, line in enumerate(day.lines) if _gone_to(line, shelf, own)]
        ahead = [city for city in ahead if moves or not _is_near(city, own)]
        ahead = [city for city in ahead if moves or city.km_to(own[-1]) < UNTOLD_KM]
        if ahead and any(ahead[0] in _gone_to(line, shelf, own) for line in days[following].lines[:1]):
            ahead = []
        ends = own[-1:] if is_settled[at] else list(dict.fromkeys([own[-1], *ahead]))
        # With no journey told, a day may still have moved on by its last stops.
        turn = moves[-1] + 1 if moves else max(1, len(day.lines) - 2)
        last = WrittenDay(replace(day.label, rest=""), lines=day.lines[turn:])
        late = _votes(last, shelf.of([city for city in ends if city == own[-1] or _knows_most(last, city, shelf)]))
        # Stops in the city where the day began say nothing against its having moved on after them.
        late = late if moves else {city: votes for city, votes in late.items() if city != own[-1]}
        tells_of_a_move = bool(moves) or is_settled[at] or any(map(is_journey, day.lines))
        evidence.append(Evidence(ends, late, tells_of_a_move))
    result = list(read)
    for at, night in zip(placed, likeliest_nights(evidence), strict=True):
        result[at] = [*(city for city in read[at] if city != night), night]
    return result


def _gone_to(line: Line, shelf: Shelf, near: Sequence[City]) -> list[City]:
    """The city that a line takes the traveller to, with a vehicle or by a bare "on to Venice" or 成都东-重庆北."""
    plain = searchable(line.text)
    if line.role == "bed" or (line.is_prose and WORDS.pattern("recalling").search(plain)):
        return []
    if is_journey(line):
        return [city for city in cities_reached(line, shelf, near)[1:] if city]
    if line.role != "stop" or line.is_optional or WORDS.pattern("denying").search(plain):
        return []
    leads_there = WORDS.pattern("bound_for", r"(?:{}|[→–-]) ?$")
    # 兰州拉面 and Paris Baguette are not their cities.
    ends_there = WORDS.pattern("going", r"$|[^\w ]| (?-i:[^A-Z])|[东西南北站市住]|{}")
    return [
        city
        for start, end, city in _cities_at(line.text, shelf, near)
        if (leads_there.search(plain[:start]) and ends_there.match(plain, end)) or _is_only(line.text, city)
    ][-1:]


def _is_only(text: str, city: City) -> bool:
    is_a_word = text.lower() in WORDS.words("doubtful_cities")
    return not is_a_word and any(match.city == city for match in lookup(text.strip(), well_known_only=True))


def _slept_in(day: WrittenDay, following: WrittenDay | None, here: list[City], shelf: Shelf) -> list[City]:
    """The city in the name of the night's bed. A Hotel Roma may be anywhere, so some place must bear it out."""
    days = [day, *filter(None, [following])]
    beds = [line.text for line in day.lines if line.role == "bed" and following]
    named = [(bed, city) for bed in beds for city in cities_in(bed, shelf, here)]
    return [c for bed, c in named if _is_only(bed, c) or any(_holds_places(one, [c], shelf) for one in days)][-1:]


def _back_from_day_trips(cities: list[City], following: WrittenDay | None, shelf: Shelf) -> list[City]:
    """A town without a guide is a day out from the city near it, unless nothing of the next day is in that city."""
    guided = [city for city in cities if shelf.of([city])]
    if following and following.lines and not _stated(following, cities, shelf):
        sets_off = _gone_to(following.lines[0], shelf, cities)
        guided = [city for city in guided if sets_off or _holds_places(following, [city], shelf)]
    return sorted(cities, key=lambda city: bool(shelf.of([city])) or not _is_near(city, guided))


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
    only_leaves = re.search("出发|起飞|[搭乘坐]", plain) and not re.search("[到往去至回抵赴]|[搭乘坐].*飞[^机]", plain)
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
        "leaving_from", r"{} ?([A-Z][\w']*(?: [A-Z]\w*)?|[\u3400-\u9fff]{2,3})|([\u3400-\u9fff]{2})(?:出发|往返)"
    )
    cities = list(cities_in(text, shelf, near))
    left = [
        city for match in origin.finditer(searchable(text)) for city in cities_in(match[1] or match[2], shelf, near)
    ]
    return [city for city in cities if city not in left[:1]]


def _before_going_home(
    day: WrittenDay, cities: list[City], stated: list[City], before: list[City], shelf: Shelf
) -> list[City]:
    """The last day's "fly to Boston" is no stay there."""
    lines = [line for line in (*day.lines, Line(day.label.rest)) if is_journey(line) or _gone_to(line, shelf, before)]
    says_home = WORDS.pattern("homeward").search(searchable(day.label.rest))
    is_leaving = lines or says_home or "→" in f"{day.city}{day.label.rest}" or (len(stated) > 1 and not day.city)
    if not is_leaving or (day.city and "→" not in day.city and not before):
        return cities
    if any(line.role == "bed" and line.is_booked for line in day.lines):
        return cities
    ends = [cities_reached(line, shelf, before) for line in lines]
    origins = [origin for origin, _ in ends[:1] if origin and not _is_near(origin, before)]
    stayed = [
        city
        for city in stated[:1]
        if len(stated) == 1 and not says_home and all(city != reached for _, reached in ends)
    ]
    visited = [city for city in dict.fromkeys([*origins, *cities]) if _is_visited(day, city, shelf)]
    return visited or origins or stayed or before or cities[:1]


def _is_visited(day: WrittenDay, city: City, shelf: Shelf) -> bool:
    """By a place in its guide, or by one named for it, such as Bratislava Castle."""
    sights = [line.text for line in day.lines if not is_journey(line) and kinds_in(line.text) - {"business"}]
    return _holds_places(day, [city], shelf) or any(_opens_with(sight, city) for sight in sights)


def _found(name: str | None, near: Sequence[City]) -> City | None:
    with suppress(TripError):
        return find_city(name, near) if name else None
    return None


def is_journey(line: Line) -> bool:
    """Whether a line may be about getting to another city."""
    is_said = WORDS.pattern("journey").search(searchable(line.text)) or SERVICE_NUMBER.search(line.text)
    is_said = is_said or _BETWEEN_AIRPORTS.search(line.text)
    return line.role == "journey" or bool(line.role == "stop" and is_said)


def cities_in(text: str, shelf: Shelf, near: Sequence[City]) -> Iterator[City]:
    """The well-known cities that a text names, other than as part of a place's name such as Nanjing Road."""
    return (city for _, _, city in _cities_at(text, shelf, near))


def _cities_at(text: str, shelf: Shelf, near: Sequence[City]) -> Iterator[tuple[int, int, City]]:
    tokens, plain = tokens_of(text), searchable(text)
    places = [one for index in shelf.of(near) for one in index.mentions(text, tokens)]
    street = re.compile(f" ?[东西南北中]?{any_of(WORDS.groups('kinds')['street'])}", re.IGNORECASE)
    reached = 0
    for first, token in enumerate(tokens):
        if token.start < reached or not (token.is_capital or token.is_han or text.islower()):
            continue
        for last in reversed(tokens[first : first + _LONGEST_CITY]):
            name = plain[token.start : last.end]
            matches = lookup(name, well_known_only=True) if len(name) > 1 else []
            if len(name) < 4 and not token.is_han:
                matches = [match for match in matches if name.removesuffix("C") == _initials(match.city)]
            is_inside = any(p.start <= token.start and last.end <= p.end and len(p.said) > len(name) for p in places)
            is_doubtful = name.lower() in WORDS.words("doubtful_cities") and re.match(r" ?\w", plain[last.end :])
            if matches and not (is_inside or is_doubtful or street.match(plain, last.end)):
                reached = last.end
                yield token.start, last.end, matches[0].city
                break


def _opens_with(text: str, city: City) -> bool:
    return fold(text).startswith(tuple(map(fold, city.name.spellings())))


def _initials(city: City) -> str:
    return "".join(word[0] for word in city.name.en.split())


def _stated(day: WrittenDay, here: list[City], shelf: Shelf) -> list[City]:
    is_well_known = lookup(day.city, well_known_only=True)
    if not is_well_known and any(line.setting == day.city for line in day.lines if line.setting):
        # A column of locations gives each stop's address, and for a journey either of its ends.
        parts = [part for line in day.lines if not is_journey(line) for part in line.setting.split(",")]
        if named := [city for part in parts for city in cities_in(part, shelf, here) if _is_only(part, city)]:
            return named
        if any(is_journey(line) and line.setting == day.city for line in day.lines):
            return []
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
                is_known or not (_holds_places(day, here, shelf) or _votes(day, shelf.likeliest(_texts(day))))
            ):
                return cities
        if named := list(cities_in(day.city, shelf, here)):
            return named
    if pinned := [city_at(line.point) for line in day.lines if line.point and line.role == "stop"]:
        return list(dict.fromkeys(pinned))
    # "Kyoto: Nara and its deer" is a day of the stay in Kyoto.
    head, _, title = (day.label.rest if day.is_titled else next(iter(sentences_of(day.label.rest)), "")).partition(":")
    named = _without_origin(head, shelf, here)
    others = [city for city in _without_origin(title, shelf, named or here) if _is_near(city, named) or not named]
    if not day.is_titled and not day.lines and not title and len(tokens_of(head)) > _LONGEST_CITY:
        return [] if here else named[:1]
    cities = [*others, *named]
    # Where the words are the day's stops, a city among them may be that of a dish or of a friend.
    is_in_passing = not day.is_titled and not any(_opens_with(head, city) for city in cities)
    if is_in_passing and _votes(day, shelf.of(here)) and not _holds_places(day, cities, shelf):
        return []
    # A town without a guide, near the last city, is a day out from it.
    return [*cities, *here] if cities and not shelf.of(cities) and _is_near(cities[-1], here) else cities


def _evident(
    day: WrittenDay,
    following: WrittenDay | None,
    cities: list[City],
    titled: list[City],
    shelf: Shelf,
    *,
    is_a_guess: bool,
) -> City | None:
    """The city that a day's places point to, where none of them is in the city that it was taken to be in.

    `is_a_guess` says that no place has borne that city out so far.
    """
    if _holds_places(day, cities, shelf):
        return _next_door(day, following, cities, shelf)
    votes = _votes(day, shelf.of(titled)) or _votes(day, shelf.likeliest(_texts(day)))
    # A Pantheon alone could be in Rome or Paris; the next day tells which.
    ahead = [city for city in votes if following and _holds_places(following, [city], shelf)]
    best = max(votes, key=lambda city: votes[city] + 0.5 * (city in ahead), default=None)
    if not best or not cities or best in titled:
        return best
    if not shelf.of(cities) and not _knows_most(day, best, shelf):
        # Where there is no guide to say otherwise, Montreal's Notre-Dame would be taken for Paris's.
        return None
    is_travelling = any(map(is_journey, day.lines))
    is_in_reach = is_a_guess or is_travelling or best.km_to(cities[-1]) < UNTOLD_KM
    # Between two days in one city, a day elsewhere is an outing or a slip, and the stay goes on.
    comes_back = bool(following and _holds_places(following, cities, shelf))
    if votes[best] > _SEVERAL and (is_in_reach or best in ahead):
        return None if comes_back and len(titled) == 1 else best
    return best if is_in_reach and best in ahead and not comes_back else None


def _knows_most(day: WrittenDay, city: City, shelf: Shelf) -> bool:
    names = [one for text in _texts(day) for one in find_mentions(text, shelf.of([city])) if one.entered]
    known = sum(bool(one.venue) and not is_generic(one.said) for one in names)
    return 2 * known >= len(names)


def _next_door(day: WrittenDay, following: WrittenDay | None, cities: list[City], shelf: Shelf) -> City | None:
    """A guide has its neighbour's sights as a day trip, but two days running with nothing else are a stay there."""
    if not following:
        return None
    texts = [*_texts(day), *_texts(following)]
    venues = [one.venue for text in texts for one in find_mentions(text, shelf.of(cities)) if one.venue]
    guided = [cover.city for cover in covers().values()]
    town = min(guided, key=venues[0].km_to)
    is_in_town = town not in cities and all(venue.km_to(town) < _IN_TOWN_KM for venue in venues)
    return town if is_in_town and _holds_places(following, [town], shelf) else None


def _votes(day: WrittenDay, indexes: Sequence[Index]) -> dict[City, float]:
    """How many of the day's places each guide has, the famous counting more. Any city may have a Chinatown."""
    votes: defaultdict[City, float] = defaultdict(float)
    for index in indexes:
        mentions = [one for text in _texts(day) for one in find_mentions(text, [index]) if one.entered]
        ranks = {one.venue.id: one.venue.rank for one in mentions if one.venue and not is_generic(one.said)}
        for rank in ranks.values():
            votes[index.guide.city] += 1 + 1 / (1 + rank)
    return votes


def _holds_places(day: WrittenDay, cities: Sequence[City], shelf: Shelf) -> bool:
    return any(mention.venue for text in _texts(day) for mention in find_mentions(text, shelf.of(cities)))


def _texts(day: WrittenDay) -> list[str]:
    stops = [line for line in day.lines if line.role in ("stop", "remark")]
    return [day.label.rest, *(text for line in stops for text in (line.text, line.setting) if text)]


def _is_near(city: City, others: Sequence[City]) -> bool:
    return any(city.km_to(other) < DAY_TRIP_KM for other in others)
