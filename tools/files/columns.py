"""What each column of a table holds, by its heading or else by its cells."""

import re
from collections.abc import Sequence

from tools.atlas.cities import lookup
from tools.files.labels import DayLabel, read_label
from tools.files.lines import with_clocks
from tools.files.words import WORDS, plain_line
from tools.language.dates import date_in_cell
from tools.language.script import HAN, fold
from tools.language.times import DAY, find_parts, find_timings
from tools.language.vocabulary import FIGURES, any_of, searchable, tidy

INSTANT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)\S*")
_LONGEST_HEADING, _LONGEST_LABEL = 30, 60
_FEW_CHARACTERS = 3
_MOST_OF_THEM = 0.6


def column_of(heading: str) -> str | None:
    """What a heading or key names: one of the vocabulary's `columns` or `meals`, or "slot" for a time of day."""
    heading = plain_line(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", heading[:80]))
    meanings = WORDS.meanings("meals") | WORDS.meanings("columns")
    if fold(heading) in meanings:
        return meanings[fold(heading)]
    if not heading or len(heading) > _LONGEST_HEADING:
        return None
    if slot_of(heading):
        return "slot"
    plain = searchable(re.sub(r"\(.*", "", heading)).lower()
    for reading in (plain, *re.split(r"[/&]|(?<=[^ -~]) ?(?=[a-z])", plain)):
        if (key := fold(reading).rstrip("0123456789一二三四五")) in meanings:
            return meanings[key]
    groups = WORDS.groups("meals") | WORDS.groups("column_words")
    return next((column for column, words in groups.items() if re.search(any_of(words), plain)), None)


def slot_of(heading: str) -> str:
    """The time or the part of the day that a heading such as "Morning (9-12)" or "14:00" gives to what is under it."""
    plain = searchable(tidy(heading)).lower()
    if part := WORDS.meanings("slots").get(fold(plain)):
        return part
    if named := next((found for found in find_parts(plain) if found[1][0] < 2), None):
        # 上午去景福宮 is a sentence, where 上午行程 is a heading.
        is_a_heading = len(HAN.findall(re.sub(r"\(.*", "", plain[named[1][1] :]))) <= _FEW_CHARACTERS
        return FIGURES.groups("parts")[named[0]][0] if is_a_heading else ""
    timing = next(find_timings(plain), None)
    return plain[slice(*timing.span)] if timing and not timing.span[0] and timing.span[1] > len(plain) - 3 else ""


def clock_in(cell: str) -> str:
    """A cell's time, after a date or where a spreadsheet left it as a fraction of the day, as 930 or as 9."""
    cell = INSTANT.sub(r"\2", tidy(cell)).lstrip("~≈ ")
    if ":" in cell and (label := label_in(cell)) and label.date:
        cell = label.rest
    if re.fullmatch(r"0[.,]\d+", cell):
        return "{:02}:{:02}".format(*divmod(round(float(cell.replace(",", ".")) * DAY), 60))
    cell = re.sub(r"^(\d\d?)(?:[.h]?(\d\d))?h?$", lambda match: f"{match[1]}:{match[2] or '00'}", cell)
    cell = with_clocks(WORDS.meanings("slots").get(fold(cell), cell))
    return cell if len(cell) < _LONGEST_HEADING and (any(find_timings(cell)) or any(find_parts(cell))) else ""


def label_in(cell: str) -> DayLabel | None:
    """The day that a cell begins by naming."""
    text = date_in_cell(plain_line(INSTANT.sub(r"\1", cell))) if len(cell) > 5 else plain_line(cell)
    label = read_label(text) if len(text) < _LONGEST_LABEL else None
    return label if label and label.leads and label.keys else None


def days_named(cells: Sequence[str]) -> int:
    """How many different days the cells name in one way; "Day 1, 10 May, Monday" is one."""
    keys = [label.keys for cell in cells if (label := label_in(cell))]
    return max(len({key[way] for key in keys if way in key}) for way in ("date", "number", "of_month", "weekday"))


def column_like(cells: Sequence[str]) -> str | None:
    """What a column without a known heading holds: days, times, cities or figures. None for words."""
    filled = [cell for cell in cells if cell.strip()][:40]
    tests = {
        "date": label_in,
        "start": lambda cell: not re.fullmatch(r"[\d.]+", cell) and slot_of(clock_in(cell)) and len(cell) < 16,
        "city": lambda cell: len(cell) < 20 and lookup(cell, well_known_only=True),
        "unused": lambda cell: not re.search(r"[^\W\d]{2}", cell) or "://" in cell,
    }
    return next(
        (name for name, test in tests.items() if sum(map(bool, map(test, filled))) > _MOST_OF_THEM * len(filled)), None
    )
