"""What a model's words about a day must hold, so that no wish or booking is lost."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from tools.domain.geo import City
from tools.domain.itinerary import Activity, Day, Lodging
from tools.export.brief_day import by_person, unbroken
from tools.language.script import HAN, fold, simplified

_LONG_RIDE_MINUTES = 40
_LONG_PAUSE = timedelta(minutes=75)
_SHORTEST_WORD = 4
# In a note, this is something to show or look for, and no hour or date.
_CODE = re.compile(r"[A-Za-z]*\d{3,}[A-Za-z\d]*")


class Row(NamedTuple):
    """What a day may have a line for: a stop, or the long ride to it."""

    stop: Activity
    is_ride: bool = False

    @property
    def start(self) -> datetime:
        """When it begins."""
        if not self.is_ride:
            return self.stop.start
        early = self.stop.passage.early_minutes if self.stop.passage else 0
        return self.stop.start - timedelta(minutes=self.stop.travel_minutes + early)

    @property
    def is_needed(self) -> bool:
        """Whether a reply without it would hide part of the plan."""
        stop = self.stop
        if self.is_ride or stop.kind == "lodging":
            return False
        if stop.passage and not (stop.firm or stop.note):
            # A flight that they have, or will find themselves, is theirs to know.
            return stop.start != stop.end and bool(stop.cost or stop.passage.mode != "flight")
        return stop.kind in ("visit", "transport") or bool(stop.wishes or _must_be_named(stop))


def rows_of(day: Day, now: datetime | None = None) -> list[Row]:
    """The day's rows; if it is today, those that are left."""
    rows = []
    has_left_bags = any(stop.step == "leave-bags" for stop in day.activities)
    for stop in by_person(unbroken(day)):
        if stop.travel_minutes >= _LONG_RIDE_MINUTES or (stop.passage and stop.travel_minutes):
            rows.append(Row(stop, is_ride=True))
        is_slight = stop.kind == "free" and not (stop.role or stop.wishes) and stop.end - stop.start < _LONG_PAUSE
        is_bedtime = stop.step == "night" or (stop.step == "check-in" and has_left_bags and stop is day.activities[-1])
        if not (is_bedtime or is_slight):
            rows.append(Row(stop))
    return [row for row in rows if not (now and row.stop.end < now)]


def is_whole(day: Day, said: str, besides: str, now: datetime | None = None) -> bool:
    """Whether the words hold all that was asked for or booked that day.

    A stop counts by its name, here or `besides`, by its hour, or by words in bold that name no other.
    """
    stops = [row.stop for row in rows_of(day, now) if row.is_needed]
    theirs = [stop for stop in stops if (stop.wishes or stop.firm) and _must_be_named(stop)]
    words, here = f"{said} {besides}", [day.city]
    unnamed = [stop for stop in theirs if not (is_named(stop, words, here) or _clock(stop.start) in said)]
    nicknames = [bold for bold in said.split("**")[1::2] if not any(is_named(stop, bold, here) for stop in theirs)]
    return len(unnamed) <= len(nicknames)


def untold(day: Day, said: str, now: datetime | None = None) -> Iterator[Activity]:
    """The stops whose reference, number or timetabled hour the words leave out."""
    for stop in (row.stop for row in rows_of(day, now) if not row.is_ride):
        facts = [stop.reference, *_CODE.findall(stop.note or "")] if stop.kind != "lodging" else []
        if stop.passage and stop.by != "traveller" and stop.passage.timetabled:
            facts += [stop.passage.number, _clock(stop.start)]
        if any(fact and fold(fact) not in fold(said) for fact in facts):
            yield stop


def _clock(instant: datetime) -> str:
    return f"{instant.hour}:{instant:%M}"


def _must_be_named(stop: Activity) -> bool:
    return stop.kind in ("visit", "meal") and stop.source != "estimate" and "own choice" not in stop.traits


def is_named(stop: Activity | Lodging, words: str, cities: Sequence[City]) -> bool:
    """Whether the words name it, in full or in part."""
    wishes = stop.wishes if isinstance(stop, Activity) else ()
    return any(is_called(name, words, cities) for name in (stop.name, stop.name_en, stop.name_local, *wishes) if name)


def is_called(name: str, words: str, cities: Sequence[City]) -> bool:
    """Whether the words hold the name, or a part by which people may call it. The name of its city is no such part."""
    towns = {piece for city in cities for town in city.name.spellings() for piece in _pieces(simplified(town))}
    said = fold(words)
    return any(piece in said for piece in (fold(name), *(_pieces(simplified(name)) - towns)))


def _pieces(name: str) -> set[str]:
    """Each longer word of a name, each two words, and each two Chinese characters."""
    words = [fold(word) for word in re.split(r"[\s'’]", HAN.sub(" ", name))]
    spelt = {piece for piece in (*words, *map("".join, pairwise(words))) if len(piece) >= _SHORTEST_WORD}
    return spelt | {fold(one + other) for one, other in pairwise(name) if HAN.match(one) and HAN.match(other)}
