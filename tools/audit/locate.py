"""Turns the lines of a plan into stops: in the guides first, and then through the live sources."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from tools.atlas.cities import lookup
from tools.audit.cities import DAY_TRIP_KM, Shelf, cities_by_day, is_journey
from tools.audit.mentions import WORDS, Index, Mention, find_mentions, kinds_in, tokens_of
from tools.audit.stops import PlannedDay, Stop
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.files.outline import Line, Outline, OutlineDay
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.language.times import DAY
from tools.language.vocabulary import searchable
from tools.places import search_places
from tools.settings import Settings

# Generous, since a stop is faulted only if the place is shut for the whole stretch.
_PARTS = {
    "morning": (300, 750),
    "midday": (660, 870),
    "afternoon": (720, 1110),
    "dusk": (960, 1290),
    "evening": (1080, DAY),
}
# Only a city's best-known sights are unmistakable from another city.
_FAMOUS_RANK = 20
_MOST_LOOK_UPS = 25
_LONGEST_QUOTE = 80


async def locate(outline: Outline) -> list[PlannedDay]:
    """Each day with its places found, as far as they can be."""
    shelf = Shelf()
    cities = cities_by_day(outline, shelf)
    route = list(dict.fromkeys(city for day in cities for city in day))

    def read() -> list[PlannedDay]:
        return [_DayReader(day, own, route, shelf).read() for day, own in zip(outline.days, cities, strict=True)]

    days = read()
    if Settings().trip_offline or not any(day.unknown for day in days):
        return days
    for city in route:
        names = list(dict.fromkeys(name for day in days if day.cities[-1:] == [city] for name in day.unknown))
        if names:
            with suppress(TripError):
                shelf.put(city, Index((await search_places(city.label, names[:_MOST_LOOK_UPS])).guide))
    return read()


class _DayReader:
    def __init__(self, written: OutlineDay, cities: list[City], route: Sequence[City], shelf: Shelf) -> None:
        self._written, self._route, self._shelf = written, route, shelf
        nearby = [city for city in route if city not in cities and any(city.km_to(c) < DAY_TRIP_KM for c in cities)]
        self._indexes = shelf.of([*reversed(cities), *nearby])
        self._day = PlannedDay(written.number, written.date, written.weekday, cities, written.label.length)
        self._day.guides = [index.guide for index in self._indexes]

    def read(self) -> PlannedDay:
        written, day = self._written, self._day
        for line in written.lines:
            self._read(line)
        is_timed = any(line.start is not None or line.part or line.gap for line in written.lines)
        if written.label.rest and not (is_timed and day.stops) and not (written.is_titled and day.stops):
            listed, day.stops = day.stops, []
            self._read(Line(written.label.rest), is_title=bool(written.lines))
            day.stops += listed
        firm = {stop.venue.id for stop in day.stops if not stop.is_aside}
        stops, day.stops = [stop for stop in day.stops if not (stop.is_aside and stop.venue.id in firm)], []
        for stop in stops:
            if day.stops and day.stops[-1].venue.id == stop.venue.id:
                day.stops[-1] = replace(day.stops[-1], end=stop.end)
            else:
                day.stops.append(stop)
        day.unknown = list(dict.fromkeys(day.unknown))
        return day

    def _read(self, line: Line, *, is_title: bool = False) -> None:
        plain = searchable(line.text).partition(" · ")[0]
        if line.role == "journey" or self._is_logistics(line, plain):
            return
        mentions = find_mentions(line.text, self._indexes, is_remark=line.role == "remark")
        if line.setting and not any(mention.venue for mention in mentions) and not self._is_region(line.setting):
            beside = find_mentions(line.setting, self._indexes)
            is_meal = WORDS.pattern("routine").search(plain)
            mentions += [one for one in beside if (one.venue and not is_meal) or not (one.venue or mentions)]
        stops = [stop for one in mentions if one.entered and (stop := self._stop(one, line, quiet=is_title))]
        self._day.stops += _timed(stops, line)
        if mentions and not all(self._is_region(one.said) for one in mentions if not one.venue):
            return
        if any(one.venue for one in mentions) or line.role == "remark" or is_title:
            return
        if WORDS.pattern("routine").search(plain) or is_journey(line):
            return
        if WORDS.pattern("vague").search(plain) and not any(self._is_area(one.said) for one in mentions):
            self._day.vague.append(line.text[:_LONGEST_QUOTE])
        elif not self._is_city(line.text):
            self._day.stops += _timed(list(filter(None, [self._not_found(line.text[:_LONGEST_QUOTE])])), line)

    def _is_logistics(self, line: Line, plain: str) -> bool:
        """A bed, or a journey between terminals, whose names only resemble sights."""
        lodging = WORDS.pattern("lodging").search(plain)
        if lodging and not WORDS.pattern("onwards").search(plain, lodging.end()):
            earlier = find_mentions(line.text[: lodging.end()], self._indexes)
            return not any(one.venue and one.entered for one in earlier)
        label, colon, rest = plain.partition(":")
        return bool(colon and "→" in rest and (is_journey(line) or len(self._day.cities) > 1) and label)

    def _stop(self, mention: Mention, line: Line, *, quiet: bool) -> Stop | None:
        if mention.venue and mention.guide:
            return Stop(mention.said, mention.venue, mention.guide, is_aside=line.role == "remark")
        is_terminal = is_journey(line) and "business" in kinds_in(mention.said)
        if not (quiet or is_terminal or self._is_region(mention.said)):
            return self._not_found(mention.said)
        return None

    def _not_found(self, name: str) -> Stop | None:
        """A name that the day's guides lack is a day trip away, in the wrong city, or unknown."""
        day, found = self._day, list[Stop]()
        for index in self._shelf.everywhere():
            if (venue := index.named(name)) and all(stop.venue.km_to(venue) > 1 for stop in found):
                found.append(Stop(name, venue, index.guide))
        near = [stop for stop in found if any(stop.venue.km_to(city) < DAY_TRIP_KM for city in day.cities)]
        is_generic = all(t.key in WORDS.meanings("kinds") or t.key in WORDS.words("anywhere") for t in tokens_of(name))
        if len(found) == 1 and day.cities and not is_generic and searchable(name) not in WORDS.words("anywhere"):
            if found[0].venue.rank <= _FAMOUS_RANK and near:
                return near[0]
            home = found[0].guide.city
            says_where = any(fold(spelling) in fold(name) for spelling in home.name.spellings())
            if not near and (found[0].venue.rank <= _FAMOUS_RANK or says_where or home in self._route):
                day.strays.append(found[0])
                return None
        day.unknown.append(name)
        return None

    def _is_region(self, name: str) -> bool:
        return self._is_city(name) or self._is_area(name)

    def _is_city(self, name: str) -> bool:
        return any(match.city in self._route for match in lookup(name, well_known_only=True))

    def _is_area(self, name: str) -> bool:
        return any(likeness(name, spellings_of(area)) == 3 for guide in self._day.guides for area in guide.areas)


def _timed(stops: list[Stop], line: Line) -> list[Stop]:
    """Of several places under one time, the first has its start and the last its end."""
    window = (line.start, line.end or DAY) if line.start is not None else _PARTS.get(line.part or "")
    return [
        replace(
            stop,
            start=line.start if stop is stops[0] else None,
            end=line.end if stop is stops[-1] else None,
            gap=line.gap if stop is stops[0] else None,
            window=window,
            part=line.part,
        )
        for stop in stops
    ]
