"""A plan as files: what each format is called, and writing them without harming what is already there."""

import os
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple
from uuid import uuid4

from tools.domain.base import TripError
from tools.domain.findings import Photo
from tools.domain.itinerary import Itinerary
from tools.export.kml import itinerary_kml
from tools.export.markdown import itinerary_markdown
from tools.export.saved import MAX_SAVED_BYTES, itinerary_json
from tools.export.sheet import expenses_csv, itinerary_csv
from tools.export.stamp import stamp, stamped_revision, trip_key
from tools.export.text import itinerary_text

__all__ = ["FORMATS", "Export", "Format", "render", "usual_formats", "write_exports"]

Format = Literal["page", "calendar", "kml", "csv", "markdown", "text", "json", "map", "expenses"]


@dataclass(frozen=True)
class Export:
    """One file."""

    filename: str
    mime_type: str
    data: bytes


class _Kind(NamedTuple):
    suffix: str
    mime_type: str
    write: Callable[[Itinerary], str]


# The next three import on first use: Jinja and icalendar would slow the start of every plan that is not exported.
def _page(plan: Itinerary, photos: Mapping[str, Photo] | None = None) -> str:
    from tools.export.page import itinerary_page

    return itinerary_page(plan, photos)


def _picture(plan: Itinerary) -> str:
    from tools.export.picture import itinerary_picture

    return itinerary_picture(plan)


def _calendar(plan: Itinerary) -> str:
    from tools.export.ics import itinerary_calendar

    return itinerary_calendar(plan)


def _markdown(plan: Itinerary) -> str:
    return f"{itinerary_markdown(plan)}\n<!-- {stamp(plan)} -->\n"


_KINDS: dict[Format, _Kind] = {
    "page": _Kind(".html", "text/html", _page),
    "calendar": _Kind(".ics", "text/calendar", _calendar),
    "kml": _Kind(".kml", "application/vnd.google-earth.kml+xml", itinerary_kml),
    "csv": _Kind(".csv", "text/csv", itinerary_csv),
    "markdown": _Kind(".md", "text/markdown", _markdown),
    "text": _Kind(".txt", "text/plain", itinerary_text),
    "json": _Kind(".json", "application/json", itinerary_json),
    "map": _Kind(".svg", "image/svg+xml", _picture),
    "expenses": _Kind("-expenses.csv", "text/csv", expenses_csv),
}
FORMATS: tuple[Format, ...] = tuple(format for format in _KINDS if format != "expenses")
"""Those that every plan has."""


def usual_formats(plan: Itinerary) -> tuple[Format, ...]:
    """What to write when no format is named: the expenses too, once there are any."""
    return (*FORMATS, "expenses") if plan.expenses else FORMATS


def render(plan: Itinerary, format: Format, photos: Mapping[str, Photo] | None = None) -> Export:
    """The plan in one format. `photos`, by place id, are for the page."""
    kind = _KINDS[format]
    text = _page(plan, photos) if format == "page" else kind.write(plan)
    return Export(_stem(plan) + kind.suffix, kind.mime_type, text.encode())


def write_exports(
    plan: Itinerary, folder: Path, formats: Sequence[Format] | None = None, photos: Mapping[str, Photo] | None = None
) -> list[Path]:
    """Writes the formats, or all of them, into the folder, and returns the paths in that order.

    Each file appears whole or not at all. It replaces only the same trip's file, of this revision or an earlier one;
    where anything else has the name, the new files get a number.

    Raises:
        TripError: The folder cannot be written.
    """
    wanted = dict.fromkeys(usual_formats(plan) if formats is None else formats)
    exports = [render(plan, format, photos) for format in wanted]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = _free_paths([folder / export.filename for export in exports], plan)
        for path, export in zip(paths, exports, strict=True):
            _write(path, export.data)
    except (FileExistsError, NotADirectoryError):
        raise TripError("export.not_a_folder", folder=folder) from None
    except OSError as error:
        raise TripError("export.cannot_write", folder=folder, cause=error.strerror or type(error).__name__) from None
    return paths


def _stem(plan: Itinerary) -> str:
    """Such as "tokyo-kyoto-3f9a1c". It has no date, so that moving a trip replaces its files."""
    cities = unicodedata.normalize("NFKD", " ".join(dict.fromkeys(city.name.en for city in plan.route[:3])))
    words = re.findall(r"[a-z0-9]+", cities.encode("ascii", "ignore").decode().lower().replace("'", ""))
    return f"{'-'.join(words)[:48].rstrip('-') or 'trip'}-{trip_key(plan)[:6]}"


def _free_paths(wanted: list[Path], plan: Itinerary) -> list[Path]:
    numbered = ([path.with_stem(f"{path.stem}-{n}") if n > 1 else path for path in wanted] for n in count(1))
    return next(paths for paths in numbered if all(_may_write(path, plan) for path in paths))


def _may_write(path: Path, plan: Itinerary) -> bool:
    if not os.path.lexists(path):
        return True
    if path.is_symlink() or not path.is_file() or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        revision = stamped_revision(file.read(MAX_SAVED_BYTES), plan)
    return revision is not None and revision <= plan.revision


def _write(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
