"""What marks the start of a day: "Day 2", 第二天, a date, a weekday or "Last day"."""

import datetime
import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tools.domain.request import MAX_DAYS
from tools.files.words import EDGES, LONGEST_LINE, WORDS, blanked, without
from tools.language.dates import WrittenDate, find_date, find_weekday, read_dates
from tools.language.numbers import parse_number
from tools.language.vocabulary import any_of, searchable, tidy

Span = tuple[int, int]

_THROUGH = re.compile(
    r" ?(?:[-–~&+至到]|and|to) ?(?:days? ?|d)?(\d\d?)"
    r"(?= ?(?:[:|·,](?!\d)|\(|$|[-–—] |[\u3400-\u9fff](?<![月日号点])))",
    re.I,
)
_TO_DATE = re.compile(r" ?(?:\(\w{1,3}\))? ?(?:[-–—~至到]|to) ?(?:[A-Za-z]{3,9},? )?")
_TO_DAY = re.compile(r"[-–~至到](\d\d?)(?:st|nd|rd|th|[日号])?(?![\d:/]|\.\d| ?[ap]m)")
_WORDED_RANGE = re.compile(
    r"(?<![\w:./-])(?<!\bday )(\d\d?)(?:st|nd|rd|th)?(?: (?:to|until|till|through) | ?[-–] ?(?=[a-z]{3,9},? \d))"
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?:the )?(\d\d?)(?:st|nd|rd|th)?(?![\w:]|\.\d| ?[ap]m)",
    re.I,
)
_DOTTED = re.compile(
    r"(?<![\w.$€£¥/-])(?<!\d:)(?:(\d\d?)[.\-](\d\d?)|(0[1-9]|1[0-2])([0-3]\d))"
    r"[日号]?(?![\d:.\-]| ?(?:[ap]m|k?m|h|小时)\b)"
)
_OF_MONTH = re.compile(r"(?<![\w:.])(?:the )?(\d\d?)(?:(?:st|nd|rd|th)\b(?! [a-z]{3})| ?[日号](?![游线间]))", re.I)
_BARE_DAY = re.compile(r",? (\d\d?)(?= ?(?:$|[:,|(·](?!\d)|[-–—] ?\D))")
_ANY_LEAP_YEAR = datetime.date(2000, 1, 1)


@dataclass(frozen=True)
class DayLabel:
    """What marks the start of a day, and the words left over."""

    number: int | None = None
    date: WrittenDate | None = None
    weekday: int | None = None
    rest: str = ""
    leads: bool = False
    """Whether the text begins with the mark."""
    length: int = 1
    """In days: 2 for "Days 3-4"."""
    of_month: int | None = None
    """As in "Tuesday 11th"."""
    is_set_apart: bool = True
    """False where a sentence runs on from the mark, as in "Day 2 was wet"."""

    @classmethod
    def on(cls, date: datetime.date) -> "DayLabel":
        """The label of a known date."""
        return cls(date=WrittenDate(date.isoformat(), (0, 0), date.year, date.month, date.day))

    @property
    def keys(self) -> dict[str, object]:
        """Each way in which it names its day, the surest first."""
        date = (self.date.month, self.date.day) if self.date else None
        ways = {"date": date, "number": self.number, "of_month": self.of_month, "weekday": self.weekday}
        return {way: key for way, key in ways.items() if key is not None}

    def is_same_day(self, other: "DayLabel") -> bool:
        """Whether the surest way that both have agrees."""
        theirs = other.keys
        shared = [way for way in self.keys if way in theirs]
        # A date copied down by mistake does not make Day 3 the same day as Day 2.
        if "number" in shared and self.number != other.number:
            return False
        return bool(shared) and self.keys[shared[0]] == theirs[shared[0]]

    def could_be(self, other: "DayLabel") -> bool:
        """Whether the other only says more of this day, as a date does under "Day 2"."""
        return bool(other.keys) and not self.keys.keys() & other.keys.keys()

    def completed_by(self, other: "DayLabel") -> "DayLabel":
        """This label with what only the other gives."""
        return replace(
            self,
            number=other.number if self.number is None else self.number,
            date=self.date or other.date,
            weekday=other.weekday if self.weekday is None else self.weekday,
            of_month=self.of_month or other.of_month,
        )


@lru_cache(maxsize=4096)
def read_label(text: str, *, is_loose: bool = False) -> DayLabel | None:
    """The day's number, date and weekday, as far as the text gives them. `is_loose` takes 5.10 for a date."""
    text = _WORDED_RANGE.sub(_with_a_dash, tidy(text[:LONGEST_LINE]))
    number, length, spans = _find_number(text)
    date = _find_date(blanked(text, spans))
    if not date and (is_loose or spans or find_weekday(text)):
        date = _find_dotted(text, spans, is_loose=is_loose)
    if date:
        days, end = _range_of(date, text)
        length = max(length, days)
        spans.append((date.span[0], end))
    weekday = find_weekday(text, after=date.span[1] if date else None)
    if weekday and _is_the_days_weekday(text, weekday[1], spans):
        spans.append(weekday[1])
    else:
        weekday = None
    of_month = None if date else _find_day_of_month(text, spans, weekday[1] if weekday else None)
    spans += [of_month.span()] if of_month else []
    if not spans and (named := WORDS.pattern("named_days").match(searchable(text))):
        spans.append(named.span())
    if not spans:
        return None
    lead = searchable(text[: min(spans)[0]])
    return DayLabel(
        number=number,
        date=date,
        weekday=weekday[0] if weekday else None,
        rest=without(text, spans).strip(EDGES),
        leads=not re.search(r"\w", WORDS.pattern("before_a_label").sub("", lead)),
        length=length,
        of_month=int(of_month[1]) if of_month else None,
        is_set_apart=_is_set_apart(text, spans),
    )


def _with_a_dash(days: re.Match[str]) -> str:
    """Beside a month, "16 to 19" and "11th - Sunday 13th" are 16-19 and 11-13."""
    before, dashed = days.string[: days.start()], f"{days[1]}-{days[2]}"
    date = find_date(before + dashed + days.string[days.end() :])
    is_one_month = date and date.span[0] <= days.start() < date.span[1] and int(days[1]) < int(days[2])
    # A bare number before a dash counts the days, as in "1 - Fri 12 May".
    is_counted = re.search("[-–]", days[0]) and not find_weekday(before)
    return dashed if is_one_month and not is_counted else days[0]


def _find_number(text: str) -> tuple[int | None, int, list[Span]]:
    if not (match := _number_pattern().search(searchable(text))):
        return None, 1, []
    number = int(parse_number(next(filter(None, match.groups()))))
    last = match["last"] or ((through := _THROUGH.match(text, match.end())) and through[1])
    if last and number < parse_number(last) <= MAX_DAYS:
        return (
            number,
            int(parse_number(last)) - number + 1,
            [(match.start(), (match if match["last"] else through or match).end())],
        )
    of_so_many = re.compile(r"(?: of |/)\d\d?(?![\d/])").match(text, match.end())
    return number, 1, [(match.start(), (of_so_many or match).end())]


def _find_date(text: str) -> WrittenDate | None:
    date = find_date(text)
    if date and date.either_way and not date.year:
        # 9/11 may be the memorial, and 1/2 half a day.
        is_impossible = not (date.on(_ANY_LEAP_YEAR) or date.on(_ANY_LEAP_YEAR, swapped=True))
        if is_impossible or WORDS.pattern("not_a_date", " ?{}").match(text, date.span[1]):
            return None
    return date


def _find_dotted(text: str, spans: list[Span], *, is_loose: bool) -> WrittenDate | None:
    """5.10 or 0510, which could as well be times, count straight before a weekday or in brackets after "Day 2"."""
    if not (match := _DOTTED.search(blanked(text, spans))):
        return None
    month, day = (int(group) for group in match.groups() if group)
    date = WrittenDate(match[0], match.span(), None, month, day, either_way=bool(match[1]))
    weekday = find_weekday(text, after=match.end())
    is_first = not re.search(r"\w", blanked(text, [*spans, *([weekday[1]] if weekday else [])])[: match.start()])
    is_marked = weekday or is_loose or text[match.end() : match.end() + 1] in ("", ")", "|")
    is_possible = date.on(_ANY_LEAP_YEAR) or date.on(_ANY_LEAP_YEAR, swapped=True)
    return date if is_first and is_marked and is_possible else None


def _range_of(date: WrittenDate, text: str) -> tuple[int, int]:
    """How many days a date such as "10-12 May" or "5/10 - 5/12" covers, and where it ends."""
    end, last = date.span[1], None
    if through := _TO_DAY.match(text, end):
        last, end = replace(date, day=int(through[1])), through.end()
    elif (link := _TO_DATE.match(text, end)) and (other := find_date(text[link.end() :])) and not other.span[0]:
        last, end = other, link.end() + other.span[1]
    elif re.search(r"\d(?:th|st|nd|rd)? ?[-–] ?\d\d?\b(?![-/.])", date.text) and re.search("[A-Za-z]", date.text):
        last = read_dates(re.sub(r"(?<=\d)(?:st|nd|rd|th)", "", date.text))[-1]
    for swapped in (False, True) if last else ():
        assert last
        one, other_day = (replace(day, year=2000).on(_ANY_LEAP_YEAR, swapped=swapped) for day in (date, last))
        if one and other_day and 0 < (other_day - one).days % 366 < 28:
            return (other_day - one).days % 366 + 1, end
    return 1, date.span[1]


def _find_day_of_month(text: str, spans: list[Span], weekday: Span | None) -> re.Match[str] | None:
    rest = blanked(searchable(text), spans)
    match = _OF_MONTH.search(rest) or (_BARE_DAY.match(text, weekday[1]) if weekday else None)
    is_first = match and not re.search(r"\w", WORDS.pattern("before_a_label").sub("", rest[: match.start()]))
    return match if match and is_first and 1 <= int(match[1]) <= 31 else None


def _is_the_days_weekday(text: str, span: Span, others: list[Span]) -> bool:
    """Tells the day's weekday from "Sun Yat-sen", "Sunday market" and "closed Monday"."""
    plain = blanked(searchable(text), others)
    before, after = plain[: span[0]], plain[span[1] :]
    is_first = not re.search(r"\w", WORDS.pattern("before_a_label").sub("", before))
    if not is_first and (re.search(r"[A-Za-z](?<!\bon) $", before) or WORDS.pattern("about_closing").search(plain)):
        return False
    if any(0 <= span[0] - end <= 2 or 0 <= start - span[1] <= 2 for start, end in others):
        return span[1] - span[0] > 3 or not re.match(r" [A-Z][a-z]+-[a-z]", after)
    if others and not is_first and not before.endswith("on "):
        return bool(re.match(r" ?(?:$|[):|·,])", after))
    is_short = span[1] - span[0] == 3 and text[span[0]].isascii()
    if is_short and re.match(r"[-']\w| [a-z]| [A-Z][a-z]+-[a-z]", after):
        return False
    return not WORDS.pattern("not_a_weekday", " ?{}").match(after)


def _is_set_apart(text: str, spans: list[Span]) -> bool:
    if re.search(r"\w", text[: min(spans)[0]]) and not text[: min(spans)[0]].rstrip().endswith(":"):
        return False
    after = blanked(text, spans, "\0")
    runs_on = re.match(r"[\W\d]*?\0(?:'s| [a-z]| I\b|, [a-z]|[\u3400-\u9fff]|,[\u3400-\u9fff])", after)
    return not (runs_on and (len(text) > 30 or re.search("[,。起]", after)))


@cache
def _number_pattern() -> re.Pattern[str]:
    spelt, ordinal = any_of(WORDS.words("numbers")), any_of(WORDS.words("ordinals"))
    han = r"\d\d?|[一二三四五六七八九十]{1,3}"
    return re.compile(
        rf"(?<![a-z])(?:(?:days?|jour|d[ií]a|giorno)[ .\-_]?#? ?(\d\d?(?!\d|:\d\d\b|/\d\d?/)|{spelt})"
        rf"|(?:^|(?<=[(\[|] )|(?<=[(\[|]))d[ \-]?(\d\d?)(?!\d)|({ordinal}|\d\d?(?:st|nd|rd|th))(?: full)? day\b)"
        rf"|第 ?({han}) ?(?:[天日]?[-–~、至到]第? ?(?P<last>{han}) ?)?[天日]|^(\d\d?)日目",
        re.IGNORECASE,
    )
