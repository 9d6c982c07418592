"""Plans in prose or Markdown: "Day 1: ...", with lists, tables and parts of the day under it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from tools.atlas.cities import lookup
from tools.domain.base import TripError
from tools.files.blocks import BOLD, Block, blocks_of
from tools.files.chats import read_chat
from tools.files.day_text import DayText, sentences_of, stray_line
from tools.files.labels import DayLabel, read_label
from tools.files.lines import is_prose
from tools.files.plan_table import Table
from tools.files.words import EDGES, WORDS
from tools.files.written import MAX_LINES, MAX_SAVED_PLACES, Account, Written
from tools.language.script import fold
from tools.language.vocabulary import searchable

# How firmly a line starts a day, after the levels of headings: the lower, the firmer.
_OWN_LINE, _LISTED, _IN_PROSE = BOLD + 1, BOLD + 2, BOLD + 3
_MOST_CHARACTERS = 300_000
_SHORT_LINE = 40
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)\n((?:[\w-]+ ?[:=].*\n)(?:.*\n){0,60}?)\1\n")
_FIELDS = re.compile(r"(?m)(?:^[>* ]{0,4}[^\W\d][\w-]{0,11}[:：].*\n){3,}")
_WEATHER = re.compile(r"\D{0,20}\d[^°]{0,12}°[CF]")
_HASH_TAGS = re.compile(r"^\S+(?: #[^\W\d]\S*)+$")
_DAY_MIDWAY = re.compile(r"(?<=[.;:!?。,]) ?(?=(?:day \d\d?|d\d\d?) ?[:(,\-–]|第.{1,3}天)", re.IGNORECASE)


@dataclass(frozen=True)
class _Mark:
    """A line that may start a day."""

    label: DayLabel
    rank: int


def read_text(text: str, written: Written) -> None:
    """Add the days that the text holds, if any."""
    if sum(bool(line.strip()) for line in text.splitlines()) > 4 * MAX_LINES:
        raise TripError("file.too_many_lines", limit=MAX_LINES)
    if len(re.sub(r"https?://\S+|\s\s+", "", text)) > _MOST_CHARACTERS:
        raise TripError("file.too_wordy", limit=200_000.0)
    chat = read_chat(_without_mail_headers(_without_front_matter(text, written), written))
    blocks = blocks_of(chat.text)
    if sum(block.is_quoted for block in blocks) > len(blocks) / 2:
        # It is a forwarded message.
        blocks = [replace(block, is_quoted=False) for block in blocks]
    blocks = [line for block in blocks for line in _table_or_lines(block)]
    listed = sum(block.is_listed and not block.indent for block in blocks)
    if listed > MAX_SAVED_PLACES:
        raise TripError("file.too_many_places", limit=MAX_SAVED_PLACES)
    marks = _marks(blocks)
    if any(marks) and listed > MAX_LINES:
        raise TripError("file.too_many_lines", limit=MAX_LINES)
    has_table = any(block.rows and Table(block.rows).has_days for block in blocks)
    if _count(marks, _LISTED) < 2 and not has_table:
        blocks = [sentence for block in blocks for sentence in _sentences(block)]
        marks = _marks(blocks)
    reader = _Reader(written, [mark for mark in marks if mark], chat.chatter, has_table=has_table)
    for block, mark, following in zip(blocks, marks, [*marks[1:], None], strict=False):
        reader.read(block, mark, heads_a_day=bool(following and following.rank < _IN_PROSE))
    reader.close_day()


def _without_front_matter(text: str, written: Written) -> str:
    """A blog's `date` is when it was posted."""
    if not (matter := _FRONT_MATTER.match(text)):
        return text
    for key, value in re.findall(r"(?m)^([\w-]+) ?[:=] *[\"']?(.*?)[\"']?$", matter[2]):
        if WORDS.pattern("about_the_trip").search(key.replace("_", " ")):
            written.preamble.append(value)
        elif (label := read_label(value)) and label.date:
            written.posted = written.posted or value
            written.skip("line", f"{key}: {value}")
    return text[matter.end() :]


def _without_mail_headers(text: str, written: Written) -> str:
    """Of a pasted e-mail's headers, only the subject is about the trip."""

    def subject(headers: re.Match[str]) -> str:
        pairs = [re.split("[:：]", line, maxsplit=1) for line in headers[0].splitlines()]
        fields = {WORDS.meanings("mail_headers").get(fold(name)): value.strip() for name, value in reversed(pairs)}
        if not {"subject", "person"} <= fields.keys():
            return headers[0]
        written.posted = written.posted or fields.get("date", "")
        written.preamble += [] if written.accounts else [fields["subject"]]
        return "".join(f"{name}:{value}\n" for name, value in pairs if fold(name) not in WORDS.meanings("mail_headers"))

    return _FIELDS.sub(subject, text)


def _table_or_lines(block: Block) -> Sequence[Block]:
    return block.lines if block.rows and block.lines and not Table(block.rows).has_header else [block]


def _sentences(block: Block) -> Iterator[Block]:
    """Where no line starts a day, a sentence may."""
    if block.rows or block.level:
        yield block
        return
    parts = [part for sentence in sentences_of(block.text) for part in _DAY_MIDWAY.split(sentence)]
    pieces = parts[:1]
    for part in parts[1:]:
        if read_label(part):
            pieces.append(part)
        else:
            pieces[-1] += f" {part}"
    yield from (replace(block, text=piece) for piece in pieces)


def _marks(blocks: Sequence[Block]) -> list[_Mark | None]:
    marks = [_mark(block, is_loose=False) for block in blocks]
    loose = [_mark(block, is_loose=True) for block in blocks]
    # 5.10 and 5.11 are dates if they run on day by day, which times do not.
    pairs = list(zip(marks, loose, strict=True))
    if sum(bool(one and one != mark and (one.rank <= BOLD or not one.label.rest)) for mark, one in pairs) > 1:
        pairs = [(mark, one if one and (one.rank <= BOLD or not one.label.rest) else mark) for mark, one in pairs]
    dotted = {
        (one.label.date.month, one.label.date.day) for mark, one in pairs if one and one != mark and one.label.date
    }

    def runs_on(mark: _Mark | None) -> bool:
        month, day = (mark.label.date.month, mark.label.date.day) if mark and mark.label.date else (0, 0)
        ends = [(month - 1, last) for last in (28, 29, 30, 31)] if day == 1 else [(month + 1, 1)] * (day > 27)
        return not dotted.isdisjoint([(month, day - 1), (month, day + 1), *ends])

    return _with_neighbours([one if one != mark and runs_on(one) else mark for mark, one in pairs])


def _with_neighbours(marks: list[_Mark | None]) -> list[_Mark | None]:
    """A line that runs on from its label starts a day as firmly as that of the day before or after."""
    dated = [at for at, mark in enumerate(marks) if mark and mark.label.leads and mark.label.keys]
    firm = [mark.label for mark in marks if mark and mark.rank < _IN_PROSE]
    for earlier, later in [*pairwise(dated), *reversed([*pairwise(dated)])]:
        one, other = marks[earlier], marks[later]
        assert one
        assert other
        firmer, weaker = sorted((one, other), key=lambda mark: mark.rank)
        is_uneven = BOLD < firmer.rank < weaker.rank == _IN_PROSE
        if is_uneven and _follows(one.label, other.label) and not any(map(weaker.label.is_same_day, firm)):
            marks[earlier if weaker is one else later] = replace(weaker, rank=firmer.rank)
    return marks


def _mark(block: Block, *, is_loose: bool) -> _Mark | None:
    label = read_label(block.text, is_loose=is_loose) if block.text else None
    if not label or (not label.keys and label.is_set_apart and not block.level and block.is_listed):
        return None
    is_short = len(block.text) < _SHORT_LINE and not block.is_listed
    if block.level and (label.leads or label.number is not None or label.date or is_short):
        return _Mark(label, block.level)
    if not label.leads:
        # As in "Rome, day 2" or "Kyoto (12 May)".
        is_title = is_short and (label.number is not None or block.text.endswith(")")) and len(label.rest.split()) < 3
        if is_title and not re.search("[。!?]", block.text):
            return _Mark(label, _LISTED)
        is_recalled = WORDS.pattern("not_the_trip").search(searchable(block.text))
        return None if is_recalled or label.length > 1 else _Mark(label, _IN_PROSE)
    return _Mark(label, _IN_PROSE if not label.is_set_apart else _LISTED if block.is_listed else _OWN_LINE)


def _follows(before: DayLabel, label: DayLabel) -> bool:
    if before.number is not None and label.number is not None:
        return label.number == before.number + before.length
    if before.date and label.date:
        days, months = label.date.day - before.date.day, label.date.month - before.date.month
        is_swapped = before.date.either_way and (days, months) == (0, before.length)
        return (days, months) == (before.length, 0) or (label.date.day == 1 and months % 12 == 1) or is_swapped
    if before.of_month and label.of_month:
        return label.of_month in (1, before.of_month + 1)
    return before.weekday is not None and label.weekday == (before.weekday + 1) % 7


def _count(marks: Sequence[_Mark | None], rank: int) -> int:
    """How many different days are started at least so firmly."""
    labels = [mark.label for mark in marks if mark and mark.rank <= rank]
    return len({tuple(label.keys.values()) for label in labels if label.length == 1 or label.number is not None})


class _Reader:
    def __init__(self, written: Written, marks: Sequence[_Mark], chatter: frozenset[str], *, has_table: bool) -> None:
        self._written, self._marks, self._chatter = written, marks, chatter
        self._account: Account | None = None
        self._day: DayText | None = None
        self._opened: _Mark | None = None
        """What started the latest day."""
        self._section = ""
        self._aside = 0
        """The level of the heading, such as "Budget", under which no line starts a day."""
        self._unread = ""
        """A heading between the days whose lines belong to none of them."""
        self._firmest = next((rank for rank in range(1, _IN_PROSE) if _count(marks, rank) > 1), None)
        self._has_table = has_table

    def read(self, block: Block, mark: _Mark | None, *, heads_a_day: bool) -> None:
        if block.rows is not None:
            self._read_table(Table(block.rows))
        elif not re.search(r"\w", block.text):
            return
        elif mark and self._day and self._dates_the_day(mark):
            self._day.complete(mark.label)
        elif block.is_quoted or (not mark and (_WEATHER.match(block.text) or _HASH_TAGS.search(block.text))):
            return
        elif mark and self._starts_day(mark):
            self._open(mark, block)
        elif self._is_section(block, mark, heads_a_day=heads_a_day):
            self._begin_section(block)
        elif not self._day:
            self._read_outside(block, mark)
        elif mark and mark.rank < _IN_PROSE and mark.label.leads and mark.label.keys:
            self._read_dated(block, mark.label)
        elif block.text in self._chatter and self._day.day.lines:
            self._day.add_chatter(block.text)
        else:
            self._day.add(block)

    def close_day(self) -> None:
        if self._day:
            self._day.finish()
            self._written.require_few_lines()
        self._day = None

    def _read_table(self, table: Table) -> None:
        if self._aside or (self._day and self._day.is_in_advice and not table.is_timed):
            table.add_strays(self._written, self._section)
        elif self._day and not table.has_days:
            table.add_to_day(self._day.day, self._written)
        elif table.has_days:
            self.close_day()
            self._account = self._opened = None
            self._unread = ""
            table.add_days(self._written.begin(self._section), self._written)
        else:
            self._written.preamble += [] if self._written.accounts else table.as_text()
            table.add_strays(self._written, self._section)

    def _dates_the_day(self, mark: _Mark) -> bool:
        """Under "Day 2", a date on a line of its own is that day's date."""
        assert self._day
        assert self._opened
        day, label = self._day.day, mark.label
        is_in_contents = self._opened.rank == _LISTED and mark.rank < _LISTED
        if day.lines or not label.keys or label.length > 1 or mark.rank == _IN_PROSE or is_in_contents:
            return False
        is_below = mark.rank > self._opened.rank or not day.label.rest or not label.rest
        return is_below and day.label.could_be(label) and (label.number is None or not day.label.rest)

    def _starts_day(self, mark: _Mark) -> bool:
        label = mark.label
        if (self._aside and mark.rank > self._aside) or self._is_title(mark):
            return False
        if mark.rank == _IN_PROSE and not self._firmest and not self._has_table:
            return _count(self._marks, _IN_PROSE) > 1 and self._moves_on(label)
        firmer = [other for other in self._marks if other.rank < mark.rank and other.label.length == 1]
        if self._day and self._opened and mark.rank > self._opened.rank and self._firmest:
            is_in_passing = not label.leads and mark.rank == _IN_PROSE
            if is_in_passing or any(other.label.is_same_day(label) for other in firmer):
                return False
            is_named = not label.keys and mark.rank <= _OWN_LINE and self._opened.rank >= BOLD
            return is_named or (self._is_next(label) and not self._day.is_in_advice)
        if self._day and self._day.is_in_advice and mark.rank > BOLD:
            return self._is_next(label) or (mark.rank <= _OWN_LINE and self._moves_on(label))
        if self._firmest and not self._day and mark.rank > max(BOLD, self._firmest):
            # An overview may come before the days, but a list of dates after them is about something else.
            return mark.rank < _IN_PROSE and not self._written.accounts and label.number is not None
        return mark.rank < _IN_PROSE

    def _is_title(self, mark: _Mark) -> bool:
        """Whether it heads several days, or only gives the date on which they start."""
        label = mark.label
        position = next(index for index, other in enumerate(self._marks) if other is mark)
        later = [other for other in self._marks[position + 1 :] if other.rank < _IN_PROSE or not self._firmest]
        if label.length > 1:
            is_alone = not any(other.label.length > 1 for other in self._marks if other is not mark)
            is_covered = bool(later) and later[0].label.length == 1 and not _follows(label, later[0].label)
            return is_covered or (is_alone and label.number is None and (not position or self._has_table))
        if position or label.number is not None or not label.date:
            return False
        if not later:
            return self._has_table
        return (
            not later[0].label.date and later[0].label.number in (0, 1) and len(later) > 1 and not later[1].label.date
        )

    def _is_next(self, label: DayLabel) -> bool:
        return bool(self._account and _follows(self._account.days[-1].label, label))

    def _moves_on(self, label: DayLabel) -> bool:
        """In a story, a day that has been told already is only being recalled."""
        day = self._account.find(label) if self._account else None
        return day is None or (label.keys.keys() == {"weekday"} and self._is_next(label))

    def _open(self, mark: _Mark, block: Block) -> None:
        label, account = mark.label, self._account
        if mark.rank == _IN_PROSE and label.number == 2 and account and account.days[-1].label.number not in (None, 1):
            # In a story, 第二天 is "the next day".
            label = replace(label, number=None)
        self.close_day()
        if account is None or self._starts_over(account, mark):
            account = self._account = self._written.begin(self._section)
        day = account.open(label)
        day.section = day.section or self._section
        self._day = DayText(day, label, is_heading=bool(block.level), is_prose=mark.rank == _IN_PROSE)
        self._opened, self._section, self._aside, self._unread = mark, "", 0, ""

    def _starts_over(self, account: Account, mark: _Mark) -> bool:
        assert self._opened
        label, last = mark.label, account.days[-1]
        told = account.find(label) if label.number is not None or label.date else None
        is_another_kind = mark.rank != self._opened.rank and bool(last.label.keys) and last.label.could_be(label)
        is_renumbered = bool(told and label.number == 1 and self._section)
        return (told is not None and told is not last) or is_another_kind or is_renumbered

    def _is_section(self, block: Block, mark: _Mark | None, *, heads_a_day: bool) -> bool:
        """Whether a line ends the day before it without starting another."""
        plain = searchable(block.text)
        is_aside = bool(WORDS.pattern("appendix", r"\W*(?:\w+ )?{}(?: \w+|\w\w)?\W*$").match(plain))
        if not (self._day and self._opened):
            return bool(block.level) or (is_aside and not block.is_listed)
        if block.is_listed or self._day.takes_heading(block):
            return False
        if mark and mark.label.length > 1 and mark.label.leads:
            return True
        if heads_a_day and self._day.day.size and lookup(block.text.strip(EDGES), well_known_only=True):
            # A city alone after a day's stops, and straight before the next day, heads the days to come.
            return bool(block.level or block.text.isupper() or block.text.endswith(":"))
        if self._opened.rank <= BOLD:
            return 0 < block.level <= self._opened.rank and (block.level < BOLD or is_aside)
        is_last = self._opened is self._last_of_its_rank()
        if 0 < block.level < BOLD:
            return heads_a_day or (is_last and bool(WORDS.pattern("appendix", r"\W*(?:\w+ )?{}").match(plain)))
        return is_aside and is_last and not WORDS.pattern("beds").search(plain)

    def _last_of_its_rank(self) -> _Mark:
        assert self._opened
        return [mark for mark in self._marks if mark.rank == self._opened.rank][-1]

    def _begin_section(self, block: Block) -> None:
        self.close_day()
        plain = searchable(block.text)
        is_aside = WORDS.pattern("appendix").search(plain) and not WORDS.pattern("days").search(plain)
        if not self._aside or (block.level or BOLD) <= self._aside:
            # Before the days, only a heading can be trusted to end where they begin.
            is_bounded = self._written.accounts or (1 < block.level < BOLD and (self._firmest or BOLD) < BOLD)
            self._aside = max(block.level or BOLD, min(self._firmest or 0, BOLD)) if is_aside and is_bounded else 0
        self._section = self._unread = block.text
        self._written.preamble += [] if self._written.accounts else [block.text]

    def _read_outside(self, block: Block, mark: _Mark | None) -> None:
        written = self._written
        label = mark.label if mark else read_label(block.text)
        line = stray_line(label, self._section) if label and (label.date or label.number is not None) else None
        is_arranged = line and (line.role != "stop" or line.is_booked) and not is_prose(block.text)
        if label and line and (is_arranged or (mark and label.leads and written.accounts)):
            written.strays.append((label, line))
        if not written.accounts:
            written.preamble.append(block.text)
        elif self._unread and not self._aside:
            written.skip("section", self._unread)
        is_free = not self._section or lookup(block.text.strip(EDGES), well_known_only=True)
        if len(block.text) < _SHORT_LINE and is_free and not block.is_listed:
            self._section = block.text

    def _read_dated(self, block: Block, label: DayLabel) -> None:
        """A line inside a day that opens with that day's date, or with another's."""
        assert self._day
        if self._day.day.label.is_same_day(label):
            self._day.complete(label)
            self._day.add(replace(block, text=label.rest))
        elif label.date or label.number is not None:
            self._written.strays.append((label, stray_line(label, self._section)))
        else:
            self._day.add(replace(block, indent=block.indent + 1), is_optional=True)
