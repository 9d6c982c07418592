"""Times and parts of the day as people write them. Times are minutes after midnight."""

import datetime
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.language.numbers import parse_number, read_number
from tools.language.script import fold
from tools.language.vocabulary import FIGURES, any_of, searchable, tidy

NOON, DAY = 720, 1440
# Nobody sets out for a sight at "2:30" at night.
_EARLIEST_HOUR = 6
_HALF = r"(?: ?[ap]\.?m\b\.?)"
_HAN_NUMBER = "[零一二两三四五六七八九十]{1,3}"
_CLOCK = (
    rf"(?:\d\d?(?::\d\d){{1,2}}{_HALF}?|\d\d?(?:\.\d\d)?{_HALF}|\d\d?h\d\d|(?:^|(?<=[-–]))\d\d?\.[0-5][05](?= |$|[-–])"
    rf"|(?:\d\d?|(?:(?<=[午上晨晚])|^){_HAN_NUMBER}) ?点(?:半|\d\d分?|钟)?)"
)
_TO = r" ?(?:[-–—~〜至到]|to|until) ?"
_TIMES = re.compile(
    rf"(?<![\d.$€£¥])(?<!\d:)(?:(?P<start>{_CLOCK}|\d\d?(?={_TO}\d\d?(?::\d\d)?(?:{_HALF}|点)))"
    rf"(?:{_TO}(?:[上中下]午|晚上)?(?P<end>{_CLOCK}))?)(?!\d)",
    re.IGNORECASE,
)


class Timing(NamedTuple):
    """A time, or from one time to another, as written."""

    span: tuple[int, int]
    start: str
    end: str | None

    def minutes(self, part: str | None, after: int | None) -> tuple[int, int | None]:
        """The start and end. The part of the day, or the time before, tells 7:30 from 19:30."""
        start, is_open = _read(self.start)
        end, end_is_open = _read(self.end) if self.end else (None, False)
        if is_open and end is not None and not end_is_open:
            start += NOON * (start + NOON <= end and self.end is not None and "m" in self.end.lower())
        elif is_open:
            is_late = part in ("afternoon", "dusk", "evening") or (part != "morning" and start < _EARLIEST_HOUR * 60)
            start += NOON * (is_late or (after is not None and start + 180 < after <= start + NOON))
        if end is not None and end < start:
            end += NOON if end_is_open and end + NOON > start else DAY
        return start, end


def find_timings(text: str) -> Iterator[Timing]:
    """The times at which the traveller does something; opening hours that a line quotes are passed over."""
    plain = searchable(text)
    for match in _TIMES.finditer(plain):
        quoted = FIGURES.pattern("not_a_visit_time", r"{}[ :]*$").search(plain[: match.start()])
        if not quoted and all(_read(clock)[0] <= DAY for clock in (match["start"], match["end"]) if clock):
            yield Timing(match.span(), match["start"], match["end"])


def find_gap(text: str) -> int | None:
    """The minutes in "15 minutes later"."""
    match = re.search(r"(\d{1,3}) ?(?:min(?:ute)?s? (?:later|after)|分钟[之以]?后)", searchable(text), re.IGNORECASE)
    return int(match[1]) if match else None


def find_parts(text: str) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each "morning" or "下午", as the name of that part of the day, and where it stands."""
    for match in _part_pattern().finditer(searchable(text)):
        yield FIGURES.meanings("parts")[fold(match[0])], match.span()


def read_clock(text: str) -> datetime.time:
    """A value that can only be a time of day: "14:30", "2pm", "0930", "noon" or 下午两点半.

    Raises:
        ValueError: It is no time.
    """
    plain = searchable(tidy(text)).lower()
    plain = FIGURES.meanings("clock_words").get(fold(plain), plain) if plain.isalpha() else plain
    plain = re.sub(r"^(\d\d?)[.h]?(\d\d)?h?$", lambda match: f"{match[1]}:{match[2] or '00'}", plain)
    timings = list(find_timings(plain.replace(" o'clock", ":00")))
    if len(timings) != 1 or timings[0].end:
        raise ValueError(text)
    part = next((part for part, _ in find_parts(plain)), "morning")
    return clock_at(timings[0].minutes(part, None)[0])


def clock_at(minutes: int) -> datetime.time:
    """The time of day so many minutes after a midnight."""
    return datetime.time(*divmod(minutes % DAY, 60))


def clock_minutes(hour: int, minute: int = 0, half: str | None = None) -> int:
    """The minutes after midnight. `half` is "am" or "pm", where that was said."""
    if half:
        hour = hour % 12 + (12 if half.startswith("p") else 0)
    return hour * 60 + minute


def read_minutes(text: str) -> int:
    """A length of time: "90", "45 min", "1.5 hours", "1h30" or 两个半小时.

    Raises:
        ValueError: It is no length of time.
    """
    plain = searchable(tidy(text)).lower().replace("个半小时", "小时30分").replace("半小时", "30分")
    *pieces, last = FIGURES.pattern_of_groups("lengths", "({})").split(re.sub(r"^(\d\d?):(?=\d\d$)", r"\1h", plain))
    minutes = read_number(last) if last.strip() or not pieces else 0
    for number, unit in zip(pieces[::2], pieces[1::2], strict=True):
        minutes += read_number(number) * int(FIGURES.meanings("lengths")[unit])
    return round(minutes)


def _read(clock: str) -> tuple[int, bool]:
    """The minutes, and whether twelve hours later could be meant."""
    numbers = [int(number) for number in re.findall(r"\d+", clock)] or [int(parse_number(clock.partition("点")[0]))]
    hour, minute = numbers[0], numbers[1] if len(numbers) > 1 else 30 * ("半" in clock)
    if minute > 59:
        return DAY + 1, False
    half = re.search("[ap]", clock.lower())
    return clock_minutes(hour, minute, half[0] if half else None), not half and hour < 12 and clock[0] != "0"


@cache
def _part_pattern() -> re.Pattern[str]:
    parts = any_of(word for words in FIGURES.groups("parts").values() for word in words)
    inside_a_name = r"(?-i:(?<=[a-z] )[A-Z][a-z]+ [A-Z][a-z])"
    return re.compile(f"(?!{inside_a_name}){parts}(?! ?{any_of(FIGURES.words('not_a_part'))})", re.IGNORECASE)
