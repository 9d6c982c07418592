"""Tells what kind of thing was brought, and a pasted plan from a request for one."""

import datetime
from typing import Literal

from tools.audit.mentions import WORDS, kinds_in
from tools.audit.own import read_own
from tools.audit.saved import find_saved
from tools.audit.shelf import Shelf
from tools.domain.base import TripError
from tools.files.plan import Material, Upload, material_of, read_uploads
from tools.files.written import Written
from tools.language.vocabulary import searchable

# Which dates a plan has makes no difference to whether it is one.
_ANY_DAY = datetime.date(2000, 1, 1)
_SHORTEST_LIST = 4


def kind_of(upload: Upload) -> Literal["trip", "plan", "places", "bookings"] | None:
    """What a file or a pasted text holds; "trip" is our own JSON. None for anything else, such as a request."""
    try:
        if read_own(upload.data):
            return "trip"
        written = read_uploads([upload], _ANY_DAY)
    except TripError as error:
        is_plan = error.key in ("file.date_either_way", "file.too_many_days")
        return "plan" if is_plan else "places" if error.key == "file.short_links" else None
    if upload.name or upload.transcript or isinstance(upload.data, bytes) or written.kind == "bookings":
        return written.kind
    if written.kind == "places":
        return "places" if _is_a_list(written, upload.data) else None
    return "plan" if _is_a_plan(written, upload.data) else None


def looks_like_plan(text: str) -> bool:
    """Whether a message holds a day-by-day plan, rather than asking for one or for a change. No guide is read."""
    try:
        return _is_a_plan(read_uploads([Upload(text)], _ANY_DAY), text)
    except TripError as error:
        return error.key in ("file.date_either_way", "file.too_many_days")


def model_material(upload: Upload) -> Material | None:
    """What a language model should read of a file; None if code reads it exactly.

    Raises:
        TripError: The file is too large or damaged.
    """
    return None if read_own(upload.data) else material_of(upload)


def _is_a_list(written: Written, text: str) -> bool:
    if any(place.point for place in written.saved) or "://" in text:
        return True
    if len(written.saved) < _SHORTEST_LIST or text.strip().count("\n") < _SHORTEST_LIST - 1:
        return False
    found = find_saved(written, Shelf(), [])
    return sum(bool(one.venue or kinds_in(one.place.name)) for one in found) > len(found) / 2


def _is_a_plan(written: Written, text: str) -> bool:
    plain = searchable(text)
    filled = [day for day in written.days if day.size]
    is_one_line = "\n" not in text.strip()
    if written.kind != "plan" or not filled:
        return False
    # "Day 2 is too busy" and 第二天晚上吃火锅 speak of a day, and do not set one out.
    if is_one_line and not any(day.label.is_set_apart for day in filled) and filled[0].number != 1:
        return False
    opening = searchable(" ".join(written.preamble))
    if WORDS.pattern("checking").search(opening) or WORDS.pattern("checking").search(plain.splitlines()[-1]):
        return len(filled) > 1 or (filled[0].label.is_set_apart and bool(filled[0].lines or filled[0].label.keys))
    # Two dates a week apart are an arrival and a departure.
    if filled[-1].number - filled[0].number >= 2 * len(filled) or (is_one_line and filled[0].number > 1):
        return False
    # In one paragraph, dates beside flights, tickets or a party are the fixed points of a request.
    if is_one_line and not any(day.label.number for day in filled) and WORDS.pattern("arranged").search(plain):
        return False
    is_story = not any(day.label.is_set_apart or day.label.number for day in filled)
    is_long = sum(day.size for day in filled) >= 2 * len(filled) >= 4 and not is_one_line
    if not is_long and (is_story or WORDS.pattern("asking").search(plain)):
        return False
    return len(filled) > 1 or sum(len(day.lines) for day in filled) > 2
