"""CSV files and Excel workbooks as rows of text."""

import csv
import datetime
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from tools.domain.base import TripError

Rows = list[list[str]]

_MOST_ROWS, MOST_COLUMNS = 5000, 100
# CW is the 101st column.
_PAST_THE_COLUMNS = re.compile(rb'<c r="(?:C[W-Z]|[D-Z][A-Z]|[A-Z]{3})\d+"[^>]*><(?:v|is><t)>[^<]')
_SEPARATORS = ",;\t|，"


class Sheet(NamedTuple):
    """One sheet of a workbook, without its empty rows."""

    name: str
    rows: Rows
    is_visible: bool


def csv_readings(text: str) -> Iterator[Rows]:
    """The rows under each separator that the text holds. Only a header can tell which is right.

    They stop just past the limit, which `within_limits` applies once the text is known to be a table.
    """
    text = re.sub(r'\A"?sep=."?\n', "", text)
    for separator in (separator for separator in _SEPARATORS if separator in text):
        try:
            rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            yield list(islice(filter(any, rows), _MOST_ROWS + 1))
        except csv.Error:
            continue


def require_narrow(parts: Iterable[bytes]) -> None:
    """Refuse a workbook whose XML has a value past the last column, before the slow work of opening it.

    Raises:
        TripError: A sheet is wider than any plan.
    """
    if any(map(_PAST_THE_COLUMNS.search, parts)):
        raise TripError("file.too_many_cells", rows=_MOST_ROWS, columns=MOST_COLUMNS)


def workbook_sheets(data: bytes) -> list[Sheet]:
    """Each sheet of a workbook whose size `unpacked` has passed.

    Raises:
        TripError: It is damaged, or a sheet is longer or wider than any plan.
    """
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return [_sheet(sheet) for sheet in book.worksheets]
    except TripError:
        raise
    except Exception:  # A damaged workbook fails in whichever of zlib, XML or openpyxl meets the damage first.
        raise TripError("file.bad_archive") from None


def _sheet(sheet: Any) -> Sheet:
    rows = []
    # Some programs write a wrong size for the sheet.
    sheet.reset_dimensions()
    for cells in sheet.iter_rows(max_row=_MOST_ROWS + 1, max_col=MOST_COLUMNS + 1):
        row = [_text(cell.value, cell.number_format or "") if cell.value is not None else "" for cell in cells]
        while row and not row[-1]:
            row.pop()
        rows += within_limits([row]) if row else []
    return Sheet(sheet.title, within_limits(rows), sheet.sheet_state == "visible")


def within_limits(rows: Rows) -> Rows:
    """The rows of a table.

    Raises:
        TripError: It is longer or wider than any plan.
    """
    if len(rows) > _MOST_ROWS or any(any(row[MOST_COLUMNS:]) for row in rows):
        raise TripError("file.too_many_cells", rows=_MOST_ROWS, columns=MOST_COLUMNS)
    return [row[:MOST_COLUMNS] for row in rows]


def _text(cell: object, shown_as: str) -> str:
    match cell:
        case datetime.datetime() if cell.year < 1901:
            return f"{cell:%H:%M}"
        case datetime.datetime():
            return f"{cell:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
        case datetime.time():
            return f"{cell:%H:%M}"
        case datetime.timedelta():
            return "{:02}:{:02}".format(*divmod(round(cell.total_seconds() / 60), 60))
        case float() if shown_as == "0.00":
            return f"{cell:.2f}"
        case _:
            return str(cell)
