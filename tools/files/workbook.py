"""Which sheets of a workbook are the plan, and whether a text is a CSV file."""

import re
from collections import Counter
from collections.abc import Sequence

from tools.files.labels import DayLabel, read_label
from tools.files.plan_table import Table
from tools.files.plan_text import read_text
from tools.files.saved_places import read_rows
from tools.files.sheets import MOST_COLUMNS, Rows, Sheet, csv_readings, within_limits
from tools.files.words import WORDS, plain_line
from tools.files.written import Account, Written
from tools.language.vocabulary import searchable

_COMMENTS = re.compile(r"\A(?:# [^\n]*\n+)+")


def read_workbook(sheets: Sequence[Sheet], written: Written) -> None:
    """Add every sheet that holds days. Of the others, journeys, beds and tickets are kept, and the rest is named."""
    by_day: Account | None = None
    others: list[tuple[Sheet, Table]] = []
    for sheet in (sheet for sheet in sheets if sheet.rows):
        table, name = Table(sheet.rows), plain_line(sheet.name)
        label = read_label(name, is_loose=True)
        if not sheet.is_visible:
            written.skip("sheet", sheet.name)
        elif label and label.keys and label.length == 1:
            by_day = by_day or written.begin()
            day = by_day.open(label)
            day.is_titled = True
            table.add_days(by_day, written, day)
        elif table.has_days and not (_is_aside(name) and len(sheets) > 1):
            table.add_days(written.begin(name), written)
        else:
            others.append((sheet, table))
    has_days = any(day.lines for account in written.accounts for day in account.days)
    for sheet, table in others:
        if has_days:
            # A cover sheet may give the dates, the party and the budget.
            written.preamble += table.as_text()[:10] if sheet is sheets[0] else []
            table.add_strays(written, sheet.name, "sheet")
        elif not read_rows(sheet.rows, written, sheet.name):
            read_text("\n\n".join(cell for row in sheet.rows for cell in row), written)


def read_csv(text: str, written: Written, name: str) -> bool:
    """Add a table of days or of places, if the text is one under some separator."""
    if re.search(r"^[ |:]*-{2,}[ :]*\||^##+ [^,\t]*$", text, re.MULTILINE):
        return False
    readings = sorted(
        (rows for rows in csv_readings(_COMMENTS.sub("", text)) if _width(rows) > 1), key=_width, reverse=True
    )
    for rows in readings:
        table = Table([row[:MOST_COLUMNS] for row in rows])
        if table.has_days and (table.has_header or _is_even(rows, text)):
            within_limits(rows)
            written.preamble += text[: comments.end()].splitlines() if (comments := _COMMENTS.match(text)) else []
            table.add_days(written.begin(), written)
            return True
        if table.has_header and table.is_timed and table.names_places and not any(map(read_label, table.as_text())):
            within_limits(rows)
            account = written.begin()
            table.add_days(account, written, account.open(DayLabel(number=1)))
            return True
    return any(read_rows(rows, written, name) for rows in readings)


def _is_aside(name: str) -> bool:
    plain = searchable(name)
    return bool(WORDS.pattern("appendix").search(plain)) and not WORDS.pattern("days").search(plain)


def _width(rows: Rows) -> int:
    """How many cells the rows usually have."""
    widths = Counter(len(row) for row in rows if len(row) > 1).most_common(1)
    return widths[0][0] if widths and widths[0][1] >= len(rows) / 3 else 0


def _is_even(rows: Rows, text: str) -> bool:
    """Without a header, only rows of one length that begin with nothing but their day are a table."""
    labels = [read_label(row[0]) for row in rows if row[0]]
    is_bare = all(label and not label.rest for label in labels)
    return len(rows) > 1 and len({len(row) for row in rows}) == 1 and is_bare and ", " not in text
