"""Dates as people write them. A date that could be read two ways is settled by its neighbours, or refused."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from babel.dates import get_day_names, get_month_names

from tools.domain.base import TripError
from tools.language.numbers import parse_number
from tools.language.script import simplified
from tools.language.vocabulary import any_of, searchable

_EXCEL_EPOCH = date(1899, 12, 30)
# Where a weekday is given without a year: the coming occurrence, the one after, or a plan of a year or two ago.
_YEARS_TRIED = (0, 1, -1, -2)
_HALF_A_YEAR = timedelta(days=182)
_HAN_NUMBER = r"(?:\d\d?|[一二三四五六七八九十]{1,3})"
_ORDINAL = r"(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:,? |-)(?P<y>(?:19|20)\d\d|(?<=-)\d\d(?![\d ]))(?!:?\d))?"
# In "May 14-16" the last figure is a day.
_FULL_YEAR = r"(?:(?:,? |-)(?P<y>(?:19|20)\d\d)(?!:?\d))?"


@dataclass(frozen=True)
class WrittenDate:
    """A date as it stands in a text, perhaps without its year."""

    text: str
    span: tuple[int, int]
    year: int | None
    month: int
    day: int
    either_way: bool = False
    """All digits, so that the month and the day might be each other."""

    def on(self, today: date, weekday: int | None = None, *, swapped: bool = False) -> date | None:
        """The date meant, or None if the calendar has no such day."""
        month, day = (self.day, self.month) if swapped and self.either_way else (self.month, self.day)
        coming = today.year + ((month, day) < (today.month, today.day))
        dates = []
        for year in [self.year] if self.year else [coming + offset for offset in _YEARS_TRIED]:
            with suppress(ValueError):
                dates.append(date(year, month, day))
        return next((one for one in dates if one.weekday() == weekday), dates[0] if dates else None)


def find_date(text: str) -> WrittenDate | None:
    """The first date in a line."""
    plain = searchable(text)
    found = [match for pattern in _patterns() if (match := pattern.search(plain))] if re.search(r"\d|月", plain) else []
    if not found:
        return None
    match = min(found, key=lambda match: (match.start(), -match.end()))
    fields = match.groupdict()
    year = int(fields["y"]) if fields["y"] else None
    month = _months().get(fields["m"].lower()) or int(parse_number(fields["m"]))
    year = year + 2000 if year is not None and year < 100 else year
    return WrittenDate(match[0], match.span(), year, month, int(parse_number(fields["d"])), "loose" in fields)


def read_dates(text: str) -> list[WrittenDate]:
    """A value that can only be one date, or the two of a range.

    Raises:
        ValueError: It is neither.
    """
    rest = date_in_cell(text)
    # "12-15 April" and "April 12-15" name their month once.
    rest = re.sub(r"^(\d\d?) ?[-–] ?(\d\d?)( [A-Za-z].*)", r"\1\3 ; \2\3", rest)
    rest = re.sub(r"^([A-Za-z]+\.? )(\d\d?) ?[-–] ?(\d\d?)\b(?! [A-Za-z])(.*)", r"\1\2\4 ; \1\3\4", rest)
    rest = re.sub(r"^(.*月)(\d\d?)[日号]? ?[-–~至到] ?(\d\d?)[日号]$", r"\1\2日 ; \1\3日", rest)
    found: list[WrittenDate] = []
    while len(found) < 3 and (date := find_date(rest)):
        found.append(date)
        rest = rest[date.span[1] :]
    if not 1 <= len(found) <= 2:
        raise ValueError(text)
    return found


def date_in_cell(text: str) -> str:
    """A value that can only be a date, with a spreadsheet's serial number or a bare 20270412 spelt out."""
    if re.fullmatch(r"[4-6]\d{4}(\.0+)?", text):
        return str(_EXCEL_EPOCH + timedelta(days=int(text[:5])))
    return re.sub(r"^(20\d\d)(\d\d)(\d\d)$", r"\1-\2-\3", re.sub(r"^(\d\d?)[-.](\d\d?)$", r"\1/\2", text))


def find_weekday(text: str, after: int | None = None) -> tuple[int, tuple[int, int]] | None:
    """The first weekday in a line, Monday being 0, and where it stands. `after` a date, (六) is one too."""
    if after is not None and (short := re.compile(r" ?\(([一二三四五六日])\)").match(text, after)):
        return _weekdays()[f"周{short[1]}"], short.span()
    match = _weekday_pattern().search(searchable(text))
    return (_weekdays()[match[0].lower()], match.span()) if match else None


def settle_dates(written: Sequence[tuple[WrittenDate, int | None]], today: date) -> list[date]:
    """The dates of one file, each given with any weekday beside it. Day-first or month-first holds for them all.

    Raises:
        TripError: A date does not exist, or both orders make equal sense.
    """
    readings = [reading for swapped in (False, True) if (reading := _reading(written, today, swapped))]
    if written and not readings:
        wrong = (one for one, _ in written if not (one.on(today) or one.on(today, swapped=True)))
        raise TripError("file.no_such_date", value=next(wrong, written[0][0]).text)

    def oddness(dates: list[date]) -> tuple[int, int]:
        clashes = sum(weekday not in (None, day.weekday()) for day, (_, weekday) in zip(dates, written, strict=True))
        return clashes, (max(dates) - min(dates)).days

    if len(readings) == 2 and readings[0] != readings[1] and oddness(readings[0]) == oddness(readings[1]):
        text, one, other = next(row for row in zip(written, *readings, strict=True) if row[1] != row[2])
        raise TripError("file.date_either_way", value=text[0].text, one=one, other=other, iso=one.isoformat())
    return min(readings, key=oddness, default=[])


def _reading(written: Sequence[tuple[WrittenDate, int | None]], today: date, swapped: bool) -> list[date] | None:
    dates: list[date] = []
    for one, weekday in written:
        # A later day takes the year that is nearest, so that a trip over New Year or told backwards stays in one piece.
        since, hint = (max(dates[-1], _EXCEL_EPOCH) - _HALF_A_YEAR, None) if dates else (today, weekday)
        if not (day := one.on(since, hint, swapped=swapped)):
            return None
        dates.append(day)
    return dates


@cache
def _months() -> dict[str, int]:
    names = [*get_month_names("wide", locale="en").items(), *get_month_names("abbreviated", locale="en").items()]
    return {name.lower(): number for number, name in names} | {"sept": 9}


@cache
def _weekdays() -> dict[str, int]:
    names = {
        simplified(name).lower(): number
        for locale in ("en", "zh")
        for width in ("wide", "abbreviated")
        for number, name in get_day_names(width, locale=locale).items()
    }
    names |= {"tues": 1, "weds": 2, "thur": 3, "thurs": 3, "星期天": 6, "周天": 6}
    return names | {name.replace("周", "礼拜"): number for name, number in names.items()}


@cache
def _weekday_pattern() -> re.Pattern[str]:
    return re.compile(any_of(_weekdays()), re.IGNORECASE)


@cache
def _patterns() -> list[re.Pattern[str]]:
    month = f"(?P<m>{any_of(_months())})\\.?"
    patterns = (
        r"(?<!\d)(?P<y>(?:19|20)\d\d)(?P<s>[-/.]) ?(?P<m>\d\d?)(?P=s) ?(?P<d>\d\d?)(?!\d)"
        r"(?:T[\d:.]+(?:Z|[+-][\d:]+)?)?",
        r"(?:(?P<y>\d{4}) ?年 ?)?(?<!\d)(?P<m>\d\d?) ?月 ?(?P<d>\d\d?)(?!\d) ?[日号]?",
        rf"(?:(?P<y>\d{{4}}) ?年)?(?P<m>{_HAN_NUMBER})月(?P<d>{_HAN_NUMBER})[日号]",
        r"(?<![\d.])(?<!\d:)(?P<m>\d\d?)(?P<loose>[-/.])(?P<d>\d\d?)(?P=loose)(?P<y>\d{4}|\d\d)(?!:?\d)",
        r"(?<![\d/])(?<!\d:)(?!24/7)(?P<m>\d\d?)(?P<loose>/)(?P<d>\d\d?)(?![\d/])(?P<y>)",
        rf"(?<!\d)(?<!\d:)(?P<d>\d\d?){_ORDINAL}(?: ?[-–] ?\d\d?{_ORDINAL})?(?: of |\.? |-)?"
        rf"{month}(?! \d\d?(?!:?\d)){_YEAR}",
        rf"{month} ?(?P<d>\d\d?){_ORDINAL}(?!:?\d)(?: ?[-–] ?\d\d?(?=,? \d{{4}}))?{_FULL_YEAR}",
    )
    return [re.compile(pattern, re.IGNORECASE) for pattern in patterns]
