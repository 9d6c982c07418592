"""The days of the chat reply in a model's words. The times are the plan's, and no wish is lost."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.export.brief_day import by_person, day_heading, is_suggested, unbroken
from tools.export.markdown import escape, escape_but_bold
from tools.export.wording import headline, sentences
from tools.language.script import HAN, fold, simplified
from tools.language.words import say, show
from tools.planning.narrate.prose import DayWords

_LONG_RIDE_MINUTES = 40
_LONG_PAUSE = timedelta(minutes=75)
_SHORTEST_WORD = 4
_PARTS_OF_THE_DAY = {"early": 8, "morning": 11, "midday": 13, "afternoon": 17, "evening": 19, "night": 24}
_CLOCK = re.compile(r"\b([01]?\d|2[0-3]):([0-5]\d)")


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


def is_whole(plan: Itinerary, told: DayWords, besides: str, now: datetime | None = None) -> bool:
    """Whether the words hold all that was asked for or booked that day.

    A stop counts by its name, here or `besides`, by its hour, or by words in bold that name no other.
    """
    said = " ".join((*told.cells, *(f"{line.at} {line.words}" for line in told.lines)))
    stops = [row.stop for row in rows_of(plan.itinerary[told.day - 1], plan, now) if row.is_needed]
    theirs = [stop for stop in stops if (stop.wishes or stop.firm) and _must_be_named(stop)]
    unnamed = [stop for stop in theirs if not (_is_named(stop, f"{said} {besides}") or _clock(stop.start) in said)]
    nicknames = [bold for bold in said.split("**")[1::2] if not any(_is_named(stop, bold) for stop in theirs)]
    return bool(said) and len(unnamed) <= len(nicknames)


def told_markdown(plan: Itinerary, day: Day, told: DayWords, now: datetime | None = None) -> str:
    """The day as lines. One at an hour when the plan has nothing is left out."""
    rows, lines = rows_of(day, plan, now), []
    for line in told.lines:
        clock = _CLOCK.search(line.at)
        at = f"{int(clock[1]):02}:{clock[2]}" if clock else ""
        then = [row for row in rows if f"{row.start:%H:%M}" == at]
        named = [row for row in then if not row.is_ride and _is_named(row.stop, line.words)]
        if then:
            lines.append(_line((named or then)[0], line.words, plan))
        elif not at or any(_spans(row, at) for row in rows):
            lines.append(f"- {at}{' ' if at else ''}{escape_but_bold(line.words)}")
    lines += [f"- {text}" for text in _untold_departures(rows, " ".join(lines))]
    blocks = [day_heading(plan, day, with_city=not told.title), "\n".join(lines), escape_but_bold(told.note)]
    return "\n\n".join(filter(None, blocks))


def table_markdown(plan: Itinerary, columns: Sequence[str], days: Sequence[DayWords]) -> str:
    """The days at a glance, a row each, with any real departures beneath."""
    language, width = plan.language, max(1, len(columns))
    table = [[say("brief.date", language), *(map(escape, columns) if columns else [""])], ["---"] * (width + 1)]
    notes = []
    for told in days:
        day = plan.itinerary[told.day - 1]
        cells = [*map(escape_but_bold, told.cells), *[""] * width]
        cells[width - 1] = " ".join(cells[width - 1 :]).strip()
        cells[0] = sentences((cells[0], escape_but_bold(told.note)), language)
        date = escape(show(day.date, language))
        table.append([f"**{date}**", *cells[:width]])
        remarks = _untold_departures(rows_of(day, plan), " ".join(cells))
        notes += [f"- {say('tip.place', language, place=date, tip=remark)}" for remark in remarks]
    return "\n\n".join(filter(None, ("\n".join(f"| {' | '.join(row)} |" for row in table), "\n".join(notes))))


def _untold_departures(rows: Sequence[Row], said: str) -> Iterator[str]:
    """The real departures that a timetable gave and the words leave out."""
    for stop in (row.stop for row in rows if not row.is_ride):
        if stop.passage and stop.passage.timetabled and stop.by != "traveller" and _clock(stop.start) not in said:
            yield escape(f"{stop.start:%H:%M} {stop.name}")


def _clock(instant: datetime) -> str:
    return f"{instant.hour}:{instant:%M}"


def _spans(row: Row, at: str) -> bool:
    """Whether the hour is during the row, or just before it."""
    instant = row.start.replace(hour=int(at[:2]), minute=int(at[3:]))
    return row.start - _LONG_PAUSE <= instant <= row.stop.end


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
    held = say("chat.comma", language).join(_held(stop, words))
    return f"- {clock}{text}" + (say("brief.aside", language, words=escape(held)) if held else "")


def _held(stop: Activity, words: str) -> Iterator[str]:
    """What the traveller must find on the line, if the words have left it out."""
    for fact in (stop.passage.number if stop.passage else None, _reference(stop)):
        if fact and fold(fact) not in fold(words):
            yield fact


def _reference(stop: Activity) -> str | None:
    """A booking's note that holds a number is something to show or look for."""
    return stop.note if stop.note and stop.firm and stop.kind != "lodging" and re.search(r"\d", stop.note) else None


def _must_be_named(stop: Activity) -> bool:
    return stop.kind in ("visit", "meal") and stop.source != "estimate" and "own choice" not in stop.traits


def _is_named(stop: Activity, words: str) -> bool:
    said = fold(words)
    return any(piece in said for piece in (fold(stop.name), *_pieces(stop)))


def _pieces(stop: Activity) -> set[str]:
    """What people may call it by: each longer word of its name, each two words, and each two Chinese characters."""
    name = simplified(" ".join((stop.name, stop.name_en, stop.name_local or "", *stop.wishes)))
    words = [fold(word) for word in re.split(r"[\s'’]", HAN.sub(" ", name))]
    spelt = {piece for piece in (*words, *map("".join, pairwise(words))) if len(piece) >= _SHORTEST_WORD}
    return spelt | {fold(one + other) for one, other in pairwise(name) if HAN.match(one) and HAN.match(other)}
