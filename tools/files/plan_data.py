"""Plans in JSON, YAML or TOML: days that hold activities, or a flat list of stops."""

from collections.abc import Mapping

from tools.files.columns import INSTANT, column_of, slot_of
from tools.files.labels import DayLabel, read_label
from tools.files.plan_table import Cell, add_record, label_of
from tools.files.words import WORDS
from tools.files.written import Account, Written, WrittenDay
from tools.language.script import fold
from tools.language.vocabulary import tidy

_STOPS = ("activity", "place", "slot")


def read_data(data: object, written: Written) -> None:
    """Add the days that the data holds, if any."""
    account = written.begin()
    for number, day in enumerate(_days(data, written), 1):
        if isinstance(day, Mapping):
            _add_day(account, day, number, written)
        elif isinstance(day, str) and (label := read_label(day)):
            account.open(label)


def _days(data: object, written: Written) -> list[object]:
    if isinstance(data, list):
        return data
    if not isinstance(data, Mapping):
        return []
    if labelled := [(key, value) for key, value in data.items() if (label := read_label(str(key))) and label.leads]:
        return [{"day": key, **(day if isinstance(day, Mapping) else {"activities": day})} for key, day in labelled]
    written.preamble += [tidy(f"{key}: {value}") for key, value in data.items() if isinstance(value, str | int)]
    holders = {fold(word) for word in WORDS.words("days")}
    inner = (value for key, value in data.items() if fold(str(key)) in holders or len(data) == 1)
    is_a_day = {"date", "activity"} <= {column_of(str(key)) for key in data}
    itself: list[object] = [data] if is_a_day else []
    days = next(filter(None, (_days(value, written) for value in inner)), itself)
    for key, value in data.items():
        if value and isinstance(value, list) and value is not days and not is_a_day:
            written.skip("section", str(key))
    return days


def _add_day(account: Account, record: Mapping[object, object], number: int, written: Written) -> None:
    cells = _cells(record, written)
    lists = {str(key): value for key, value in record.items() if isinstance(value, list | Mapping) and value}
    stops = {key: value for key, value in lists.items() if column_of(key) in _STOPS}
    label = label_of(cells)
    if not label and (stops or not account.days or all(cell.column != "start" for cell in cells)):
        label = DayLabel(number=number)
    day = account.open(label) if label else account.days[-1]
    day.is_titled = True
    if stops:
        # Beside a list of stops, a name is the day's title and a location its city.
        renamed = {"activity": "theme", "place": "theme", "description": "notes", "location": "city"}
        cells = [Cell(renamed.get(cell.column, cell.column), cell.heading, cell.text) for cell in cells]
    add_record(day, cells)
    for key, value in lists.items():
        _add_stops(day, value, slot_of(key), written) if key in stops else written.skip("column", key)


def _add_stops(day: WrittenDay, stops: object, part: str, written: Written) -> None:
    if isinstance(stops, Mapping):
        is_one = any(column_of(str(key)) in ("place", "activity") for key in stops)
        stops = [stops] if is_one else [f"{when} {what}" for when, what in stops.items()]
    for stop in stops if isinstance(stops, list) else ():
        cells = _cells(stop, written) if isinstance(stop, Mapping) else [Cell("activity", "", str(stop or ""))]
        # The day's own date holds, whatever date a timestamp carries.
        cells = [
            Cell(c.column, c.heading, INSTANT.sub(r"\2", c.text)) for c in cells if c.column not in ("date", "day")
        ]
        add_record(day, [*cells, Cell("start", "", part)])


def _cells(record: Mapping[object, object], written: Written) -> list[Cell]:
    cells = []
    for key, value in record.items():
        if value in (None, "") or isinstance(value, list | Mapping):
            continue
        column = column_of(str(key)) or "unused"
        cells.append(Cell(column, str(key), str(value).strip()))
        if column == "unused":
            written.skip("column", str(key))
    return cells
