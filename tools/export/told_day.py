"""The days of the chat reply in a model's words. The times are the plan's, and no stop that matters is lost."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.export.brief_day import by_person, day_heading, is_suggested, stop_line, unbroken
from tools.export.markdown import escape, escape_but_bold
from tools.export.wording import headline
from tools.language.script import HAN, fold, simplified
from tools.language.words import say
from tools.planning.narrate.prose import DayWords
from tools.underway.holdings import is_booked

_LONG_RIDE_MINUTES = 40
_LONG_PAUSE = timedelta(minutes=75)
_SHORTEST_WORD = 4
_PARTS_OF_THE_DAY = {"early": 8, "morning": 11, "midday": 13, "afternoon": 17, "evening": 19, "night": 24}
_CLOCK = re.compile(r"(\d?\d):(\d\d)")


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


def rows_of(day: Day, plan: Itinerary, now: datetime | None = None) -> list[Row]:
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


def told_markdown(plan: Itinerary, day: Day, told: DayWords, now: datetime | None = None) -> str:
    """The day. Words for a time that the plan does not have are left out."""
    rows = rows_of(day, plan, now)
    worded = _placed(told, rows)
    said = " ".join(worded.values())
    lines = []
    for index, row in enumerate(rows):
        stop = row.stop
        has_its_ride_told = bool(stop.passage) and index - 1 in worded and rows[index - 1].is_ride
        is_told_in_passing = has_its_ride_told if stop.passage else _is_told(row, rows, said) and not stop.who
        is_told_in_passing = is_told_in_passing and not (stop.firm or stop.note)
        if index in worded:
            lines.append(_line(row, worded[index], plan))
        elif row.is_needed and not is_told_in_passing:
            lines.append(stop_line(stop, plan))
    blocks = [day_heading(plan, day, with_city=not told.title), "\n".join(lines), escape_but_bold(told.note)]
    return "\n\n".join(filter(None, blocks))


def table_markdown(plan: Itinerary, columns: Sequence[str], days: Sequence[DayWords]) -> str:
    """The days at a glance, a row each, with their notes beneath."""
    language, width = plan.language, max(1, len(columns))
    table = [[say("brief.date", language), *(map(escape, columns) if columns else [""])], ["---"] * (width + 1)]
    notes = []
    for told in days:
        day = plan.itinerary[told.day - 1]
        cells = [*map(escape_but_bold, told.cells), *[""] * width]
        cells[width - 1] = " ".join(cells[width - 1 :]).strip()
        cells[0] = say("brief.and_then", language).join(filter(None, (cells[0], *_untold(plan, day, told))))
        date = escape(say("brief.row", language, date=day.date))
        table.append([f"**{date}**", *cells[:width]])
        notes += [f"- {say('tip.place', language, place=date, tip=escape_but_bold(told.note))}"] if told.note else []
    return "\n\n".join(filter(None, ("\n".join(f"| {' | '.join(row)} |" for row in table), "\n".join(notes))))


def _untold(plan: Itinerary, day: Day, told: DayWords) -> Iterator[str]:
    """What a day's cells leave out that the traveller must know: a main stop, a real departure, their own note."""
    rows, said = rows_of(day, plan), " ".join(told.cells)
    for row in (row for row in rows if row.is_needed):
        stop = row.stop
        is_main = stop.wishes or stop.firm or (stop.kind == "visit" and stop.end - stop.start >= _LONG_PAUSE)
        if stop.passage:
            is_missing = stop.passage.timetabled and stop.by != "traveller" and f"{stop.start:%H:%M}" not in said
        else:
            is_missing = bool(is_main) and _must_be_named(stop) and not _is_named(stop, said)
        if is_missing:
            yield escape(f"{stop.start:%H:%M} {stop.name}")
        if stop.note and fold(stop.note) not in fold(said):
            yield escape(stop.note)


def _placed(told: DayWords, rows: Sequence[Row]) -> dict[int, str]:
    """Each line's words under the index of its row. Of rows that begin together, it takes the one that it names."""
    placed: dict[int, str] = {}
    for line in told.lines:
        clock = _CLOCK.search(line.at)
        at = (int(clock[1]), int(clock[2])) if clock else None
        then = [i for i, row in enumerate(rows) if (row.start.hour, row.start.minute) == at and i not in placed]
        named = [index for index in then if not rows[index].is_ride and _is_named(rows[index].stop, line.words)]
        if then:
            placed[(named or then)[0]] = line.words
    return placed


def _line(row: Row, words: str, plan: Itinerary) -> str:
    stop, language, text = row.stop, plan.language, escape_but_bold(words)
    clock = f"{row.start:%H:%M} "
    if is_suggested(stop, plan):
        # An hour that no timetable gave would be taken for a real departure.
        part = next(name for name, ends in _PARTS_OF_THE_DAY.items() if row.start.hour < ends)
        clock = say(f"brief.{part}", language) + (" " if language == "en" else "")
    if row.is_ride:
        return f"- {clock}{text}"
    if stop.passage and not is_suggested(stop, plan):
        clock = f"{headline(stop, language)[0]} "
    elif _must_be_named(stop) and not _is_named(stop, words):
        text = f"{escape(stop.name)} — {text}"
    held = say("chat.comma", language).join(_held(stop, words, plan))
    return f"- {clock}{text}" + (say("brief.aside", language, words=escape(held)) if held else "")


def _held(stop: Activity, words: str, plan: Itinerary) -> Iterator[str]:
    """What the traveller must find on the line, if the words have left it out."""
    booked = say("held.booked", plan.language)
    if stop.kind != "lodging" and is_booked(stop) and (stop.note or stop.reference) and fold(booked) not in fold(words):
        yield booked
    if stop.who and not any(fold(name) in fold(words) for name in stop.who):
        yield say("held.who", plan.language, names=stop.who)
    for fact in (stop.passage.number if stop.passage else None, stop.note if stop.kind != "lodging" else None):
        if fact and fold(fact) not in fold(words):
            yield fact


def _must_be_named(stop: Activity) -> bool:
    return stop.kind in ("visit", "meal") and stop.source != "estimate" and "own choice" not in stop.traits


def _is_told(row: Row, rows: Sequence[Row], words: str) -> bool:
    """Whether the words name the row's stop by something that no other stop of the day is called."""
    said = fold(words)
    others = {piece for other in rows if other.is_needed and other is not row for piece in _pieces(other.stop)}
    return fold(row.stop.name) in said or any(piece in said for piece in _pieces(row.stop) - others)


def _is_named(stop: Activity, words: str) -> bool:
    said = fold(words)
    return any(piece in said for piece in (fold(stop.name), *_pieces(stop)))


def _pieces(stop: Activity) -> set[str]:
    """What people may call it by: each longer word of its name, each two words, and each two Chinese characters."""
    name = simplified(" ".join((stop.name, stop.name_en, stop.name_local or "", *stop.wishes)))
    words = [fold(word) for word in re.split(r"[\s'’]", HAN.sub(" ", name))]
    spelt = {piece for piece in (*words, *map("".join, pairwise(words))) if len(piece) >= _SHORTEST_WORD}
    return spelt | {fold(one + other) for one, other in pairwise(name) if HAN.match(one) and HAN.match(other)}
