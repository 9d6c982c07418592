"""Tells a pasted plan from a request for one."""

import datetime

from tools.audit.mentions import WORDS
from tools.domain.base import TripError
from tools.files.outline import OutlineDay
from tools.files.plan import read_outline
from tools.language.vocabulary import searchable

# Which dates a plan has makes no difference to whether it is one.
_ANY_DAY = datetime.date(2000, 1, 1)


def looks_like_plan(text: str) -> bool:
    """Whether a message holds a day-by-day plan, rather than asking for one or for a change. No guide is read."""
    try:
        outline = read_outline(text, "", _ANY_DAY)
    except TripError as error:
        return error.key in ("file.date_either_way", "file.too_many_days")
    plain = searchable(text)
    opening = searchable(" ".join(outline.preamble))
    filled = [day for day in outline.days if _size(day)]
    if WORDS.pattern("checking").search(opening) or WORDS.pattern("checking").search(plain.splitlines()[-1]):
        return len(filled) > 1 or any(day.lines or day.label.number or day.label.date for day in filled)
    # Two dates a week apart are an arrival and a departure.
    if filled and filled[-1].number - filled[0].number >= 2 * len(filled):
        return False
    # In one paragraph, dates beside flights, tickets or a party are the fixed points of a request.
    is_prose = "\n" not in text.strip() and not any(day.label.number for day in filled)
    if is_prose and WORDS.pattern("arranged").search(plain):
        return False
    is_long = sum(map(_size, filled)) >= 2 * len(filled) >= 4 and "\n" in text.strip()
    if not is_long and WORDS.pattern("asking").search(plain):
        return False
    return len(filled) > 1 or sum(len(day.lines) for day in filled) > 2


def _size(day: OutlineDay) -> int:
    return len(day.lines) or bool(day.label.rest)
