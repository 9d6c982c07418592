"""Plans in JSON, YAML or TOML: days that hold activities, or a flat list of stops."""

from collections.abc import Mapping

from tools.files.outline import Outline, read_label
from tools.files.plan_table import add_record, column_of
from tools.files.words import WORDS
from tools.language.script import fold
from tools.language.vocabulary import FIGURES, tidy


def outline_of_data(data: object) -> Outline:
    """The days that the data holds; none if it is no plan."""
    outline = Outline()
    for number, day in enumerate(_days(data, outline), 1):
        if isinstance(day, Mapping):
            _add_day(outline, day, number)
        elif isinstance(day, str) and (label := read_label(day)):
            outline.open_day(label)
    return outline


def _days(data: object, outline: Outline) -> list[object]:
    if isinstance(data, list):
        return data
    if not isinstance(data, Mapping):
        return []
    if labelled := [(key, value) for key, value in data.items() if (label := read_label(str(key))) and label.leads]:
        return [{"day": key, **(day if isinstance(day, Mapping) else {"activities": day})} for key, day in labelled]
    outline.preamble += [tidy(value) for value in data.values() if isinstance(value, str)]
    holders = {fold(word) for word in WORDS.words("days")}
    inner = (value for key, value in data.items() if fold(str(key)) in holders or len(data) == 1)
    is_a_day = {"date", "activity"} <= {column_of(str(key)) for key in data}
    return next(filter(None, (_days(value, outline) for value in inner)), [data] if is_a_day else [])


def _add_day(outline: Outline, day: Mapping[object, object], number: int) -> None:
    cells = _cells(day)
    lists = [(column_of(str(key)), value) for key, value in day.items() if isinstance(value, list | Mapping)]
    lists = [(column, value) for column, value in lists if column in ("activity", "place", *FIGURES.groups("parts"))]
    if not cells.keys() & {"date", "day"} and (lists or "start" not in cells):
        cells["day"] = str(number)
    if not lists:
        add_record(outline, cells, location_is_city=bool(cells.keys() - {"date", "day", "start", "end", "location"}))
        return
    add_record(
        outline, {key: cells[key] for key in cells.keys() - {"place", "activity", "description"}}, location_is_city=True
    )
    for column, value in lists:
        part = column if column in FIGURES.groups("parts") else ""
        if isinstance(value, Mapping):
            value = [value] if _cells(value).keys() & {"place", "activity"} else [f"{k} {v}" for k, v in value.items()]
        for item in value:
            stop = _cells(item) if isinstance(item, Mapping) else {"activity": str(item or "")}
            stop = {"start": part or ""} | {key: text for key, text in stop.items() if key not in ("date", "day")}
            # The day's own date holds, whatever date a timestamp carries.
            stop |= {
                key: stop[key].partition("T")[2][:5] for key in ("start", "end") if stop.get(key, "")[10:11] == "T"
            }
            add_record(outline, stop, location_is_city=bool(stop.keys() & {"place", "activity"}))


def _cells(record: Mapping[object, object]) -> dict[str, str]:
    cells: dict[str, str] = {}
    for key, value in record.items():
        if (column := column_of(str(key))) and value not in (None, "") and not isinstance(value, list | Mapping):
            cells.setdefault(column, str(value).strip())
    return cells
