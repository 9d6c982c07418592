"""Plans in rows: one for each stop, one for each day, or with the days across the top."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from tools.atlas.cities import lookup
from tools.domain.place import Meal
from tools.files.columns import INSTANT, clock_in, column_like, column_of, days_named, label_in, slot_of
from tools.files.day_text import stray_line
from tools.files.labels import DayLabel, read_label
from tools.files.lines import add_lines, is_prose, opens_with_time
from tools.files.sheets import Rows
from tools.files.words import EDGES, LONGEST_LINE, WORDS, plain_line
from tools.files.written import Account, Line, Role, Written, WrittenDay
from tools.language.dates import date_in_cell
from tools.language.script import fold
from tools.language.times import find_parts, find_timings
from tools.language.vocabulary import searchable

_WHAT = ("activity", "place", "location", "description")
_MEALS: tuple[Meal, ...] = ("breakfast", "lunch", "dinner")
_ROWS_ABOVE_HEADER = 30
_NEARLY_ALL = 0.85
_SERVICE = re.compile(r"\b[A-Z][A-Z\d]\d{2,4}\b")
_BULLET = re.compile(r"^(?:[-•·*] ?|\d\d?[.)、] ?(?!\d))")


@dataclass(frozen=True)
class Cell:
    """A value, with what its column holds."""

    column: str
    heading: str
    text: str


class Table:
    """Rows of cells, turned if need be so that the days run down."""

    def __init__(self, rows: Rows) -> None:
        rows = [[cell.strip() for cell in row] for row in rows if any(cell.strip() for cell in row)]
        self._rows = rows
        if (top := _row_of_days(rows)) is not None:
            self._above, (self._header, *self._body) = rows[:top], _turned(rows[top:])
        elif (top := _header_row(rows)) is not None:
            self._above, self._header, self._body = rows[:top], rows[top], rows[top + 1 :]
            self._take_second_header()
        else:
            self._above, self._header, self._body = [], [], rows
        self.has_header = top is not None
        self._columns = self._name_columns(is_turned=self._header not in rows)
        self.is_timed = bool({"start", "slot"} & {*self._columns})
        labels = (self._label_of(row) or self._banner(row) for row in self._body)
        self.has_days = bool({*_WHAT, "slot"} & {*self._columns}) and any(labels)

    @property
    def names_places(self) -> bool:
        """Whether a heading says that a column holds places."""
        return self.has_header and bool({*_WHAT} & {*self._columns})

    def as_text(self) -> list[str]:
        """Each row as a line."""
        return [plain_line(" ".join(row)) for row in self._rows]

    def add_days(self, account: Account, written: Written, day: WrittenDay | None = None) -> None:
        """Add the rows. One without a day of its own belongs to the day above, as under a merged cell."""
        written.preamble += [plain_line(" ".join(row)) for row in self._above] if len(written.accounts) < 2 else []
        section = ""
        is_each_dated = sum(bool(self._label_of(row)) for row in self._body) > _NEARLY_ALL * len(self._body)
        for row in self._body:
            cells = self._cells(row)
            label = self._banner(row) or self._label_of(row)
            if not label and _heads_a_city(row):
                section = plain_line(row[0])
                continue
            is_undated = is_each_dated and len(self._body) > 2 * len(account.days) and row is self._body[-1]
            dates = [cell.text for cell in cells if cell.column in ("date", "day")]
            if label:
                day = account.open(label)
                day.is_titled, day.section = True, day.section or section or account.title * (day is account.days[0])
                section = ""
            elif _is_footer(row) or (dates and len(dates[0]) > 3) or (is_undated and not _time_of(cells)):
                day = None
            if day and not self._banner(row) and not _is_heading(row, self._header):
                add_record(day, cells)
            elif not day and not _is_footer(row) and re.search(r"[^\W\d]{2}", "".join(row)):
                written.skip("line", " ".join(row))
        self._name_unused(written)

    def add_to_day(self, day: WrittenDay, written: Written) -> None:
        """Add a table that stands under a day's heading."""
        if not {*_WHAT, "slot"} & {*self._columns}:
            self.add_strays(written, "")
            return
        for row in self._body:
            if not _is_footer(row):
                add_record(day, self._cells(row))
        self._name_unused(written)

    def add_strays(self, written: Written, title: str, what: str = "table") -> None:
        """Keep the journeys, beds and tickets of a table that is not the plan, and name the table as unused."""
        strays = []
        for row in self._body:
            cells = self._cells(row)
            text = plain_line(
                " ".join(INSTANT.sub(r"\1 \2", cell.text) for cell in cells if cell.column != "reference")
            )
            reference = next((plain_line(cell.text)[:40] for cell in cells if cell.column == "reference"), None)
            if (label := read_label(text)) and label.date:
                line = stray_line(label, title)
                strays.append((label, replace(line, reference=reference, is_booked=True) if reference else line))
        arranged = [(label, line) for label, line in strays if line.role != "stop" or line.is_booked]
        written.strays += strays if arranged else []
        if not arranged and self._rows:
            written.skip("sheet" if what == "sheet" else "table", title or " ".join(self._rows[0]))

    def _take_second_header(self) -> None:
        """Under a merged "Plan" may stand "Morning", "Afternoon" and "Evening"."""
        below = self._body[0] if self._body else []
        filled = [cell for cell in below if cell]
        if len(filled) > 1 and all(column_of(cell) and not re.search(r"\d", cell) for cell in filled) and not below[0]:
            pairs = list(zip_longest(self._header, self._body.pop(0), fillvalue=""))
            self._header = [upper if column_of(upper) == "slot" else lower or upper for upper, lower in pairs]
            self._rows = [*self._rows, self._header]

    def _name_columns(self, *, is_turned: bool) -> list[str]:
        named: list[str | None] = []
        for index in range(max(map(len, self._body), default=0)):
            cells = [row[index] for row in self._body if index < len(row) and not self._banner(row)]
            column = column_of(self._header[index]) if index < len(self._header) else None
            like = column_like(cells)
            is_misnamed = like == "date" and column in ("start", "unused") and not any(map(INSTANT.match, cells))
            if is_misnamed and any(cell.isdigit() for cell in cells):
                is_misnamed = False
            is_misnamed = is_misnamed or (like == "start" and column in ("date", "day") and days_named(cells) < 1)
            # Beside "Morning" and "Afternoon", a "Night" that holds cities says where it is spent.
            is_misnamed = is_misnamed or (like == "city" and column == "slot")
            named.append(like if not column or is_misnamed else column)
        has_what = bool({"activity", "place", "slot"} & {*named})
        return [column or ("activity" if is_turned or not has_what else "unused") for column in named]

    def _cells(self, row: Sequence[str]) -> list[Cell]:
        triples = zip(self._columns, [*self._header, *[""] * len(row)], row, strict=False)
        return [Cell(*triple) for triple in triples if triple[2]]

    def _label_of(self, row: Sequence[str]) -> DayLabel | None:
        return label_of(self._cells(row))

    @staticmethod
    def _banner(row: Sequence[str]) -> DayLabel | None:
        """The day that a row of one cell heads."""
        filled = {cell for cell in row if cell}
        label = read_label(plain_line(filled.pop())) if len(filled) == 1 else None
        return label if label and label.leads and label.keys and label.is_set_apart else None

    def _name_unused(self, written: Written) -> None:
        for index, (column, heading) in enumerate(zip(self._columns, self._header, strict=False)):
            if column == "unused" and any(row[index : index + 1] not in ([], [""]) for row in self._body):
                written.skip("column", heading or f"#{index + 1}")


def label_of(cells: Sequence[Cell]) -> DayLabel | None:
    """The day that a row's cells name between them."""
    label = None
    for cell in cells:
        text = plain_line(INSTANT.sub(r"\1", cell.text))
        if cell.column in ("date", "day"):
            if re.fullmatch(r"\d\d?(\.0+)?", text):
                text = f"{text}th" if cell.column == "date" and label else f"Day {int(float(text))}"
            text = re.sub("^([一二三四五六日])$", r"周\1", text)
            found = read_label(date_in_cell(text), is_loose=True)
        else:
            found = read_label(text) if cell.column == "start" and INSTANT.match(cell.text) else None
        if found:
            label = replace(label.completed_by(found), rest=label.rest or found.rest) if label else found
    return label


def add_record(day: WrittenDay, cells: Sequence[Cell]) -> None:
    """Add one row's stops to its day."""
    first = {cell.column: cell.text for cell in reversed(cells)}
    what = next((column for column in _WHAT if column in first), None)
    has_slots = any(cell.column == "slot" for cell in cells)
    setting = next((first[column] for column in ("place", "location") if column in first and column != what), "")
    if has_slots and what == "location":
        what, setting = None, first["location"]
    city = plain_line(first.get("city") or (first.get("location", "") if what != "location" else ""))
    day.city = day.city or city
    if "city" in first and fold(city) not in fold(day.city):
        day.city += f" → {city}"
    day.label = replace(day.label, rest=day.label.rest or plain_line(first.get("theme", "")))
    kind = WORDS.meanings("kinds").get(fold(first.get("kind", "")))
    notes = " ; ".join(cell.text for cell in cells if cell.column in ("notes", "description") and cell.column != what)
    roles: dict[str | None, Role] = {"journey": "journey", "bed": "bed"}
    like = Line(
        "",
        role=roles.get(kind, "stop"),
        setting=plain_line(setting)[:LONGEST_LINE],
        notes=plain_line(notes)[:LONGEST_LINE],
        meal=next((meal for meal in _MEALS if WORDS.meanings("meals").get(fold(first.get("kind", ""))) == meal), None),
        is_booked=bool(WORDS.pattern("yes", r"{}").match(searchable(first.get("booked", "")))),
        reference=plain_line(first.get("reference", "")).strip(EDGES)[:40] or None,
    )
    for cell in cells:
        if cell.column == what and kind != "rest":
            _add_cell(day, cell.text, like, _time_of(cells))
        elif cell.column == "slot":
            _add_cell(day, cell.text, Line(""), slot_of(cell.heading))
        elif cell.column in _MEALS:
            _add_cell(day, cell.text, Line("", meal=next(meal for meal in _MEALS if meal == cell.column)), "")
        elif cell.column == "bed":
            _add_cell(day, cell.text.splitlines()[0], Line("", role="bed"), "")
        elif cell.column == "transport" and _is_between_cities(cell.text):
            _add_cell(day, cell.text, Line("", role="journey", is_summary=True), "")


def _add_cell(day: WrittenDay, text: str, like: Line, when: str) -> None:
    """A cell may hold a list. A part of the day holds for all of it, and a time for its first line."""
    part = next((part for part, _ in find_parts(when)), None)
    texts = [_BULLET.sub("", plain_line(line)) for line in text.splitlines()]
    texts = [one for one in texts if fold(one) and fold(one) not in map(fold, WORDS.words("blank"))]
    for index, one in enumerate(texts):
        tag = WORDS.pattern_of_groups("tags", "({}) ?:").match(searchable(one))
        meaning = WORDS.meanings("tags")[fold(tag[1])] if tag else None
        if meaning == "advice":
            continue
        line = replace(like, part=part, is_prose=is_prose(one), is_optional=meaning == "optional")
        if tag and meaning == "bed":
            line, one = replace(line, role="bed"), one[tag.end() :]
        has_own_time = opens_with_time(one) and one[0].isdigit()
        add_lines(day, replace(line, text=one if index or has_own_time else f"{when} {one}"))


def _time_of(cells: Sequence[Cell]) -> str:
    """A row's hours. A clock, in a column of its own or after the date, says more than a part of the day."""
    starts = [clock_in(cell.text) for cell in cells if cell.column == "start"]
    starts += [_clock_after_date(cell.text) for cell in cells if cell.column == "date"]
    clock = next((start for start in starts if any(find_timings(start))), "")
    part = next((start for start in starts if start and not any(find_timings(start))), "")
    end = next((clock_in(cell.text) for cell in cells if cell.column == "end"), "")
    return f"{part} {clock}-{end}".strip() if clock and end else f"{part} {clock}".strip()


def _clock_after_date(cell: str) -> str:
    label = None if INSTANT.match(cell) else label_in(cell)
    clock = clock_in(label.rest if label else cell) if label or INSTANT.match(cell) else ""
    return "" if clock.startswith("00:00") or (label and label.rest.isdigit()) else clock


def _is_between_cities(transport: str) -> bool:
    return bool(WORDS.pattern("vehicles").search(searchable(transport)) or _SERVICE.search(transport))


def _heads_a_city(row: Sequence[str]) -> bool:
    """Whether a row holds only a city's name, perhaps with its nights in brackets."""
    name = re.split(r"[(:·|]| [-–—\d]", plain_line(row[0]))[0].strip(EDGES)
    return len({cell for cell in row if cell}) == 1 and bool(name and lookup(name, well_known_only=True))


def _is_footer(row: Sequence[str]) -> bool:
    first = next((cell for cell in row if cell), "")
    return bool(WORDS.pattern("footer", r"\W*{}(?:\W*$| ?:)").match(searchable(first)))


def _is_heading(row: Sequence[str], header: Sequence[str]) -> bool:
    return bool(header) and all(cell in header or not cell or label_in(cell) for cell in row)


def _header_row(rows: Rows) -> int | None:
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        filled = [cell for cell in row if cell]
        columns = [column for cell in filled if not label_in(cell) and (column := column_of(cell))]
        slots = [cell for cell in filled if column_of(cell) == "slot"]
        has_when = {"date", "day", "start"} & {*columns}
        is_most = len(columns) > 1 and len(columns) >= len(filled) / 2
        if is_most and (has_when or len(slots) > 1 or ({*_WHAT} & {*columns} and not slots)):
            if not any(map(label_in, filled)):
                return index
        elif has_when and len(columns) == 1 and len(filled) > 1 and days_named([one[0] for one in rows[index:]]) > 1:
            return index
    return None


def _row_of_days(rows: Rows) -> int | None:
    """Which row has the days across it."""
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        across = days_named(row)
        down = (
            max((days_named([one[n] for one in rows[index:][:40] if n < len(one)]) for n in range(len(row))), default=0)
            if across > 1
            else 0
        )
        if across > 1 and across >= down:
            return index if index + 1 < len(rows) and _header_row(rows[:index]) is None else None
    return None


def _turned(rows: Rows) -> Rows:
    """The table with a row for each day, under a header made of the columns to the left of the days."""
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    first = next(index for index, column in enumerate(columns) if label_in(column[0]))
    header = ["date"]
    for index in range(1, len(rows)):
        left = [column[index] for column in columns[:first] if column[index]]
        heading = next((cell for cell in reversed(left) if column_of(cell)), " ".join(left))
        is_merged = not left and column_of(header[-1]) == "slot" and not header[-1][0].isdigit()
        header.append(header[-1] if is_merged else clock_in(heading) if heading[:1].isdigit() else heading)
    days: Rows = []
    has_subheadings = all(column_of(column[1]) and not slot_of(column[1]) for column in columns[first:])
    for column in columns[first:]:
        is_unused = has_subheadings and column_of(column[1]) in ("unused", "notes")
        column[1] *= not has_subheadings
        if column[0]:
            days.append(column)
        elif not is_unused:
            # A day's heading may be merged over a column of times and a column of places.
            days[-1] = [f"{one} {other}".strip() for one, other in zip(days[-1], column, strict=True)]
    return [header, *days]
