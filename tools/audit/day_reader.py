"""Turns one day's lines into stops, errands, journeys and a bed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from tools.atlas.cities import lookup
from tools.audit.cities import DAY_TRIP_KM, is_journey
from tools.audit.journeys import joined, journey_in
from tools.audit.mentions import WORDS, Mention, find_mentions, is_generic, is_ordinary, kinds_in
from tools.audit.shelf import Shelf
from tools.audit.stops import Errand, PlannedDay, Stop
from tools.audit.sureness import as_written
from tools.domain.geo import City
from tools.domain.outline import Role
from tools.domain.place import Eatery
from tools.files.lines import subject_of
from tools.files.words import EDGES
from tools.files.written import Line, WrittenDay
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.language.times import DAY
from tools.language.vocabulary import searchable

# Generous, since a stop is faulted only if the place is shut for the whole stretch.
_PARTS = {
    "morning": (300, 750),
    "midday": (660, 870),
    "afternoon": (720, 1110),
    "dusk": (960, 1290),
    "evening": (1080, DAY),
}
# Only a city's best-known sights are unmistakable from another city.
_FAMOUS_RANK, _EMBLEM_RANK = 20, 8
_FAR_KM = 2000
_LONGEST_QUOTE = 80
_SAME_PIN_KM = 2
_LUNCH_FROM, _DINNER_FROM = 630, 960

Step = Stop | Errand


class DayReader:
    """Reads one day, given the cities that it is spent in."""

    def __init__(self, written: WrittenDay, cities: list[City], route: Sequence[City], shelf: Shelf) -> None:
        self._written, self._route, self._shelf = written, route, shelf
        nearby = [city for city in route if city not in cities and any(city.km_to(c) < DAY_TRIP_KM for c in cities)]
        self._indexes = shelf.of([*reversed(cities), *nearby])
        self._day = PlannedDay(written.number, written.date, written.weekday, cities, written.label.length)
        self._day.guides = [index.guide for index in self._indexes]

    def read(self) -> PlannedDay:
        """The day."""
        written, day = self._written, self._day
        steps = [step for line in written.lines for step in self._read(line)]
        own = [line for line in written.lines if not line.is_summary and line.role in ("stop", "remark")]
        if rest := written.label.rest:
            is_timed = any(line.start is not None or line.part or line.gap for line in own)
            has_stops = any(isinstance(step, Stop) and not step.line.is_summary for step in steps)
            if not (has_stops and (is_timed or written.is_titled)):
                titled = self._read(Line(rest))
                steps = [*(step for step in titled if isinstance(step, Stop) or not own), *steps]
        day.steps = _each_once(steps)
        day.journeys = joined(day.journeys)
        day.is_city_sure = bool(written.city or day.stops) and not day.journeys and len(day.cities) == 1
        if not day.is_city_sure:
            day.steps += [Errand(stop.said, stop.line, is_named=False) for stop in day.strays]
        return day

    def _read(self, line: Line) -> list[Step]:
        day, plain = self._day, searchable(line.text).partition(" · ")[0]
        if journey := journey_in(line, self._shelf, day.cities):
            day.journeys.append(journey)
        if line.role == "bed" or (line.role != "journey" and self._is_lodging(line, plain)):
            self._take_bed(line)
            return []
        label, colon, rest = plain.partition(":")
        if line.role == "journey" or (label and colon and "→" in rest and (journey or len(day.cities) > 1)):
            return []
        mentions = self._mentions(line, plain)
        role = _role_of(line, plain)
        steps = [step for one in mentions if one.entered and (step := self._step(one, line, role, mentions))]
        steps = [
            step
            for step in steps
            if not (isinstance(step, Errand) and journey and (journey.number or not kinds_in(step.name)))
        ]
        is_told = any(one.venue or not self._is_region(one.said) for one in mentions if one.entered)
        if not (steps or is_told or journey or line.role == "remark" or is_journey(line)):
            steps = self._unnamed(line, plain, role, mentions)
        # The time in "land at 15:00 and walk round Namba" is the journey's.
        return _timed(steps, replace(line, start=None, end=None, is_booked=False) if journey else line)

    def _mentions(self, line: Line, plain: str) -> list[Mention]:
        mentions = find_mentions(line.text, self._indexes, is_remark=line.role == "remark")
        is_where = self._is_city(line.setting) or (self._is_area(line.setting) and bool(mentions))
        if line.setting and not any(mention.venue for mention in mentions) and not is_where:
            beside = find_mentions(line.setting, self._indexes)
            is_meal = WORDS.pattern("routine").search(plain)
            known = [one for one in beside if one.venue and not (is_meal and getattr(one.venue, "indoor", False))]
            mentions = known or mentions or [one for one in beside if not one.venue]
        if line.point:
            # A pin is one place, and says which of several namesakes.
            pinned = [one for one in mentions if one.venue and one.venue.km_to(line.point) < _SAME_PIN_KM]
            return pinned[:1] or [Mention(_name_of(line), 0, 0)]
        return mentions

    def _is_lodging(self, line: Line, plain: str) -> bool:
        """A bed's name may resemble a sight's."""
        lodging = WORDS.pattern("lodging").search(plain)
        if not lodging or line.is_prose or WORDS.pattern("onwards").search(plain, lodging.end()):
            return False
        earlier = find_mentions(line.text[: lodging.end()], self._indexes)
        return not any(one.venue and one.entered for one in earlier)

    def _take_bed(self, line: Line) -> None:
        named = WORDS.pattern("checking_in", r"{}(?: at| to| into)?(?: the)? ?[:\-–]? ?(.+)").search(
            searchable(line.text)
        )
        text = line.text[named.start(1) :] if named else line.text * (line.role == "bed")
        name = re.split(r"[,;。]", subject_of(text))[0].strip(EDGES)[:_LONGEST_QUOTE]
        is_a_name = not is_ordinary(WORDS.pattern("routine").sub("", searchable(name))) and not self._is_city(name)
        is_named = is_a_name and (line.role == "bed" or name[:1].isupper() or "business" in kinds_in(name))
        if is_named and not (self._day.bed and self._day.bed.is_booked):
            self._day.bed = replace(line, text=name)

    def _step(self, mention: Mention, line: Line, role: Role, others: Sequence[Mention]) -> Step | None:
        is_travelling = any(journey.line is line for journey in self._day.journeys)
        if mention.venue and mention.guide:
            stop = Stop(mention.said, mention.venue, mention.guide, line=line, role=_role_at(mention, line, role))
            return as_written(stop, mention, others, self._written)
        is_terminal = is_journey(line) and not kinds_in(mention.said) - {"business"} and role == "visit"
        is_terminal = is_terminal and (is_travelling or bool(kinds_in(mention.said)) or line.start is None)
        if is_terminal or self._is_city(mention.said):
            return None
        if self._is_area(mention.said):
            is_stroll = role == "visit" and not line.is_prose and not any(one.venue for one in others)
            return Errand(mention.said, line, is_named=False) if is_stroll else None
        step = self._elsewhere(mention, line, role, others)
        is_story = line.is_prose or line.role == "remark"
        is_placelike = kinds_in(mention.said) - {"business"} or (role != "visit" and " " in mention.said)
        return None if isinstance(step, Errand) and is_story and not is_placelike else step

    def _unnamed(self, line: Line, plain: str, role: Role, mentions: Sequence[Mention]) -> list[Step]:
        """A line in which no name was found."""
        name = _name_of(line)
        if line.is_prose or len(name) < 2 or self._is_city(name):
            return [Errand(name, line, role, is_named=False)] if name and line.is_booked else []
        if role != "visit" or (mentions and line.start is not None):
            is_table = line.meal and not is_ordinary(name) and not mentions
            return [Errand(name, line, role, is_named=bool(is_table))]
        only_goes = self._names_a_city_visited(name)
        if mentions or only_goes or WORDS.pattern("routine").search(plain):
            return []
        if is_ordinary(name):
            is_vague = bool(WORDS.pattern("vague").search(plain)) and not line.is_summary and name == line.text
            return [Errand(name, line, is_named=False, is_vague=is_vague)]
        return list(filter(None, [self._elsewhere(Mention(name, 0, len(name)), line, role, ())]))

    def _elsewhere(self, mention: Mention, line: Line, role: Role, others: Sequence[Mention]) -> Step | None:
        """A name that the day's guides lack is a day trip away, in the wrong city, or unknown."""
        day, name, found = self._day, mention.said, list[Stop]()
        is_telling = role == "visit" and not is_generic(name)
        for index in self._shelf.naming(name) if day.cities and is_telling and not line.point else ():
            if (venue := index.named(name)) and all(stop.venue.km_to(venue) > 1 for stop in found):
                found.append(as_written(Stop(name, venue, index.guide, line=line), mention, others, self._written))
        if len(found) == 1:
            (stop,), home = found, found[0].guide.city
            if any(stop.venue.km_to(city) < DAY_TRIP_KM for city in day.cities):
                return stop if stop.venue.rank <= _FAMOUS_RANK or not stop.is_loose else Errand(name, line, role)
            # A restaurant may have a branch here too.
            is_one_of_a_kind = not isinstance(stop.venue, Eatery)
            if is_one_of_a_kind and (_is_unmistakable(stop, day.cities[-1]) or home in self._route):
                day.strays += [stop] * stop.is_listed
                return None if stop.is_listed or line.is_prose else Errand(name, line, role)
        # One word under "Lunch" is more often a dish than a restaurant.
        return Errand(name, line, role, is_named=not (line.meal and name.isascii() and " " not in name))

    def _names_a_city_visited(self, text: str) -> bool:
        """Whether the words are only 到香港 or 回深圳."""
        going = WORDS.pattern("going", "^(?:{}|回)+(.{2,4})(?:$|,)").match(searchable(text))
        return bool(going and lookup(going[1], well_known_only=True))

    def _is_region(self, name: str) -> bool:
        return self._is_city(name) or self._is_area(name)

    def _is_city(self, name: str) -> bool:
        return any(match.city in self._route for match in lookup(name, well_known_only=True))

    def _is_area(self, name: str) -> bool:
        return any(likeness(name, spellings_of(area)) == 3 for guide in self._day.guides for area in guide.areas)


def _is_unmistakable(stop: Stop, here: City) -> bool:
    """Whether a place in another city must be the one meant. Nobody strays to another continent, but replicas do."""
    if stop.venue.km_to(here) > _FAR_KM:
        return False
    said = fold(stop.said)
    if any(fold(spelling) in said for spelling in stop.guide.city.name.spellings()):
        return True
    is_whole_name = said in map(fold, stop.venue.name.spellings())
    return stop.venue.rank <= (_FAMOUS_RANK if is_whole_name else _EMBLEM_RANK)


def _name_of(line: Line) -> str:
    name = WORDS.pattern_of_groups("roles", r"^{} ?: ?").sub("", subject_of(line.text))
    return name.strip(EDGES)[:_LONGEST_QUOTE]


def _role_of(line: Line, plain: str) -> Role:
    said = WORDS.pattern_of_groups("roles").search(subject_of(plain))
    if line.meal or not said or (line.is_prose and said.start() > 20):
        return line.meal or "visit"
    if re.search(r"(?:after|before) $", plain[: said.start()], re.IGNORECASE) or plain[said.end() :][:1] in (
        "后",
        "前",
    ):
        return "visit"
    return cast(Role, WORDS.meanings("roles")[fold(said[0])])


def _role_at(mention: Mention, line: Line, role: Role) -> Role:
    if not isinstance(mention.venue, Eatery):
        is_market = role in ("lunch", "dinner") and "market" in getattr(mention.venue, "tags", ())
        return role if role == "event" or is_market else "visit"
    if role not in ("visit", "event", "rest"):
        return role
    minute = line.start if line.start is not None else _PARTS.get(line.part or "", (_LUNCH_FROM,))[0]
    by_hour: Role = "dinner" if minute >= _DINNER_FROM else "lunch" if minute >= _LUNCH_FROM else "breakfast"
    return by_hour if by_hour in mention.venue.meals else mention.venue.meals[0]


def _timed(steps: list[Step], line: Line) -> list[Step]:
    """Of several places under one time, the first has its start and the last its end."""
    window = (line.start, line.end or DAY) if line.start is not None else _PARTS.get(line.part or "")
    known = [step for step in steps if isinstance(step, Stop)]
    # Beside a known place, other capitals are mostly things to see there.
    if known and not re.search(r"[→、,+&/]| and | [-–—] |[和与及]", line.text):
        steps = list(known)
    timed: list[Step] = []
    for step in steps:
        start, end = line.start if step is steps[0] else None, line.end if step is steps[-1] else None
        own = line if step is steps[0] or not line.is_booked else replace(line, is_booked=False, reference=None)
        if isinstance(step, Stop):
            gap = line.gap if step is steps[0] else None
            timed.append(replace(step, line=own, start=start, end=end, gap=gap, window=window))
        else:
            timed.append(replace(step, line=own, start=start, end=end))
    return timed


def _each_once(steps: Sequence[Step]) -> list[Step]:
    """What a remark, a story or an overview says again is the same visit, and a ticket for it gives its time."""

    def key(step: Step) -> str:
        return step.venue.id if isinstance(step, Stop) else fold(step.name)

    def is_echo(step: Step) -> bool:
        return step.line.is_summary or step.line.is_prose or step.line.role == "remark"

    listed = {key(step) for step in steps if not is_echo(step)}
    tickets = {key(step): step for step in steps if step.line.is_summary and step.line.is_booked}
    kept: list[Step] = []
    for step in steps:
        twin = next((one for one in kept if key(one) == key(step)), None)
        is_noise = isinstance(step, Errand) and step.line.is_summary and not step.line.is_booked and bool(listed)
        if is_echo(step) and (twin or key(step) in listed or (is_noise and not kinds_in(key(step)))):
            if isinstance(twin, Stop) and isinstance(step, Stop) and twin.line.is_prose:
                kept[kept.index(twin)] = replace(twin, is_optional=twin.is_optional or step.is_optional)
        elif twin and twin is kept[-1] and isinstance(twin, Stop):
            kept[-1] = replace(twin, end=step.end)
        elif twin and step.start is None and not step.line.part and step.role == "visit":
            continue
        elif (ticket := tickets.get(key(step))) and ticket.start is not None:
            kept.append(replace(ticket, line=replace(ticket.line, is_summary=False)))
        else:
            kept.append(step)
    return kept
