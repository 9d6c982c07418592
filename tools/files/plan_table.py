"""Plans in rows: one for each stop, or one for each day with a column for each part of it."""

import re
from collections.abc import Mapping

from tools.domain.base import TripError
from tools.files.outline import DayLabel, Outline, OutlineDay, Role, read_label
from tools.files.sheets import Rows
from tools.files.words import WORDS
from tools.language.dates import date_in_cell
from tools.language.script import fold
from tools.language.times import DAY, find_parts, find_timings
from tools.language.vocabulary import FIGURES, tidy

_WHAT = ("place", "activity", "location", "description")
_WHEN = ("date", "day", "start")
_ROWS_ABOVE_HEADER = 30
_INSTANT = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)\S*")


def column_of(heading: str) -> str | None:
    """What a column or key holds: one of the `columns` or `parts` of the vocabulary."""
    meanings = WORDS.meanings("columns") | FIGURES.meanings("parts") | {"day": "day"}
    heading = tidy(heading[:80])
    readings = (heading, re.sub(r"\(.*", "", heading), *re.split(r"[/&]|(?<=[^ -~]) ?(?=[A-Za-z])", heading))
    return next((meanings[key] for reading in readings if (key := fold(reading)) in meanings), None)


def find_header(rows: Rows) -> int | None:
    """Which row names the columns."""
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        columns = {column_of(cell) for cell in row}
        has_parts = len(columns & FIGURES.groups("parts").keys() - {"day"}) > 1
        has_days = sum(bool((label := read_label(cell)) and label.leads and len(cell) < 40) for cell in row[1:]) > 1
        if has_parts or (columns & {*_WHAT} and columns & {*_WHEN}) or (has_days and not read_label(row[0])):
            return index
    return None


def add_table(outline: Outline, rows: Rows) -> bool:
    """Add the rows to the plan, if they have a header that makes them part of one."""
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    if (index := find_header(rows)) is None:
        return False
    if not outline.days:
        outline.preamble += [tidy(" ".join(row)) for row in rows[:index]]
    header, body = rows[index], [row for row in rows[index + 1 :] if row != rows[index]]
    columns = [column_of(cell) for cell in header]
    if not {*columns[1:]} - {None, "day"} and any(map(read_label, header[1:])):
        _add_days_across(outline, header, body)
        return True
    for row in body:
        cells = [(column, cell.strip()) for column, cell in zip(columns, row, strict=False) if column and cell.strip()]
        alone = read_label(filled[0]) if len(filled := [cell for cell in row if cell.strip()]) == 1 else None
        if alone and alone.leads:
            outline.open_day(alone).is_titled = True
        elif len(filled) > 1 or not {*_WHEN} & dict(cells).keys():
            add_record(outline, dict(reversed(cells)), location_is_city=bool({"place", "activity"} & {*columns}))
    return True


def add_record(outline: Outline, cells: Mapping[str, str], *, location_is_city: bool) -> None:
    """Add one row. Without a day of its own it belongs to the day above, as under a merged cell."""
    if WORDS.pattern("advice", r"{}\W*$").match(cells.get("date") or cells.get("day") or ""):
        return
    day = _day_of(outline, cells)
    location = cells.get("location", "") if location_is_city else ""
    day.city = day.city or cells.get("city") or location
    kind = WORDS.meanings("kinds").get(fold(cells.get("kind", "")))
    role: Role = "journey" if kind == "journey" else "stop"
    start, end = _clock(cells.get("start", "")), _clock(cells.get("end", ""))
    stamp = _INSTANT.match(cells.get("date", ""))
    start = start or (stamp[2] if stamp and stamp[2] != "00:00" else "")
    what = next((cells[key] for key in _WHAT if key in cells and (key != "location" or not location_is_city)), "")
    if kind != "rest":
        when = f"{start}-{end}" if start and end else start
        for index, text in enumerate(what.splitlines() if not start else [what]):
            day.add(f"{when if not index else ''} {text}", role=role, setting=location)
    for part in (key for key in FIGURES.groups("parts") if key in cells and key != "day"):
        for text in cells[part].splitlines():
            day.add(text, part)


def _day_of(outline: Outline, cells: Mapping[str, str]) -> OutlineDay:
    number, date = tidy(cells.get("day", "")), date_in_cell(tidy(cells.get("date", "")))
    number = f"Day {int(float(number))}" if re.fullmatch(r"\d\d?(\.0+)?", number) else date_in_cell(number)
    date = f"Day {date}" if re.fullmatch(r"\d\d?", date) else date
    if not date and (stamp := _INSTANT.match(cells.get("start", ""))):
        date = stamp[1]
    label = read_label(f"{number} · {_INSTANT.sub(lambda match: match[1], date)}")
    if date and not read_label(date):
        raise TripError("file.no_such_date", value=date[:40])
    if label:
        outline.open_day(label).is_titled = True
    return outline.current or outline.open_day(DayLabel(number=1))


def _clock(cell: str) -> str:
    """A cell's time, also where a spreadsheet left it as a fraction of the day, as 930 or as 9."""
    cell = _INSTANT.sub(r"\2", tidy(cell))
    if re.fullmatch(r"0[.,]\d+", cell):
        return "{:02}:{:02}".format(*divmod(round(float(cell.replace(",", ".")) * DAY), 60))
    cell = re.sub(r"^(\d\d?)(?:[.h]?(\d\d))?h?$", lambda match: f"{match[1]}:{match[2] or '00'}", cell)
    return cell if any(find_timings(cell)) or any(find_parts(cell)) else ""


def _add_days_across(outline: Outline, header: list[str], body: Rows) -> None:
    for index, label in enumerate(map(read_label, header)):
        if label:
            day = outline.open_day(label)
            day.is_titled = True
            for row in (row for row in body if index < len(row) and row[index].strip()):
                if column_of(row[0]) in ("city", "location"):
                    day.city = row[index]
                else:
                    day.add(f"{_clock(row[0]) if index else ''} {row[index]}")
