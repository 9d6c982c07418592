"""Plans in prose or Markdown: "Day 1: ...", with lists, tables and parts of the day under it."""

import re
from dataclasses import replace
from itertools import groupby

from tools.domain.base import TripError
from tools.files.outline import EDGES, LONGEST_LINE, MAX_LINES, DayLabel, Outline, OutlineDay, read_label
from tools.files.plan_table import add_table
from tools.files.words import WORDS
from tools.language.script import HAN
from tools.language.times import find_gap, find_parts, find_timings
from tools.language.vocabulary import searchable, tidy

_BULLET = re.compile(r"\s*(?:[-*+] |[-•·▪◦●○‣–—・]|\d\d?(?:[.)] |[、)）]|\.(?=[^\d\s]))|[①-⑳])\s*")
_HEADING = re.compile(r"\s*(#+) |\s*(?:\*\*[^*]+\*\*|【.+】)\W*$")
_MARKUP = re.compile(r"(?<!\\)(?:\*+|`+|~~.*?~~|(?<!\w)_+|_+(?!\w))|^\s*#+|\]\([^)\s]*\)|(?<!\\)\[|https?://\S+")
_PICTURE = re.compile("[\U0001f000-\U0001faff\u2600-\u2793\u2300-\u23ff\u2b00-\u2bff\u25a0-\u25ff\ufe0f\u200d\u20e3]")
_WEATHER = re.compile(r"\D{0,20}\d[^°]{0,12}°[CF]")
_FEW_WORDS = 7
# A long paragraph is read as several lines, cut between sentences where it has any.
_SENTENCES = re.compile(rf".{{1,{LONGEST_LINE}}}(?:$|(?<=[.。;；] )|(?<=[。；]))|.{{{LONGEST_LINE}}}")
_ARROW = re.compile("[\u2794-\u27bf⇒⟶]|[-=]+>")
_DAY_MIDWAY = re.compile(
    r"(?<=[.;:!?。；：，,？]) ?(?=(?:day \d\d?|第.{1,3}天) ?[:：(（,，\-–]|第.{1,3}天)", re.IGNORECASE
)


def outline_of_text(text: str) -> Outline:
    """The days that the text holds; none if it is no plan."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > 4 * MAX_LINES:
        raise TripError("file.too_many_lines", limit=MAX_LINES)
    if sum(bool((label := read_label(_plain(line))) and label.leads) for line in lines) < 2:
        lines = [piece for line in lines for piece in _DAY_MIDWAY.split(line)]
    lines = [piece for line in lines for piece in ([line] if "|" in line else _SENTENCES.findall(line))]
    reader = _Reader()
    for is_table, group in groupby(lines, lambda line: len(re.findall(r"(?<!\\)\|", line)) > 1):
        block = list(group)
        if not (is_table and reader.read_table(block)):
            for line in block:
                reader.read(line[: 2 * LONGEST_LINE])
    for day in reader.outline.days:
        reader.demote_prose(day)
    return reader.outline


def _plain(line: str) -> str:
    line = _ARROW.sub(" → ", _PICTURE.sub(" ", line[: 2 * LONGEST_LINE]))
    line = _MARKUP.sub("", line[bullet.end() :] if (bullet := _BULLET.match(line)) else line)
    return tidy(re.sub(r"\\(\W)", r"\1", line).replace("【", " ").replace("】", " "))


def _is_prose(text: str) -> bool:
    """A sentence, as against a bare name or a few words."""
    return text.endswith((".", "。", "!")) or len(text.split()) + len(HAN.findall(text)) / 2 > _FEW_WORDS


class _Reader:
    def __init__(self) -> None:
        self.outline = Outline()
        self._section = ""
        self._day_level = 0
        self._part: str | None = None
        self._time = ""
        """From a line that held nothing else."""
        self._in_advice = False
        self._stop_indent: int | None = None
        self._prose: set[int] = set()
        self._overview: set[int] = set()
        """Days from a table at the top, which a fuller account of each may follow."""

    def read_table(self, lines: list[str]) -> bool:
        rows = [
            [
                "\n".join(map(_plain, re.split(r"<br ?/?>", cell)))
                for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))
            ]
            for line in lines
            if re.search(r"\w", line)
        ]
        # A summary or a table of costs after the days would give each stop a second time.
        has_stops = any(day.lines for day in self.outline.days)
        labels = [label for row in rows if (label := read_label(row[0]))]
        is_new = bool(labels) and not any(map(self.outline.find_day, labels))
        if has_stops and not is_new and (self.outline.current is None or self._in_advice):
            return any("--" in line for line in lines)
        is_whole_plan = not self.outline.days
        if not add_table(self.outline, rows):
            return False
        self._overview = {id(day) for day in self.outline.days} if is_whole_plan else self._overview
        self.outline.current = None if labels else self.outline.current
        return True

    def read(self, raw: str) -> None:
        text, heading, day = _plain(raw), _HEADING.match(raw), self.outline.current
        level = len(heading[1] or "#" * 7) if heading else 0
        if not re.search(r"\w", text) or raw.lstrip().startswith(">") or _WEATHER.match(text):
            return
        label = read_label(text)
        if label and label.leads and self._begins_day(raw, label):
            self._open(label, level)
        elif day is None:
            self._section = text if heading or len(text) < 30 else self._section
            self.outline.preamble += [] if self.outline.days else [text]
        elif advice := WORDS.pattern("advice", r"{}(?: ?[:(]|\W*$)").match(searchable(text)):
            self._in_advice = self._in_advice or not text[advice.end() :].strip(EDGES)
            self.outline.current = None if 0 < level <= self._day_level < 7 else day
        elif 0 < level <= self._day_level < 7 and not self._is_timed(text):
            self.outline.current, self._section = None, text
        else:
            self._add(day, raw, text)

    def demote_prose(self, day: OutlineDay) -> None:
        """Beside a list of stops, a plain sentence is only a remark on them."""
        if any(id(line) not in self._prose for line in day.lines):
            day.lines = [replace(line, role="remark") if id(line) in self._prose else line for line in day.lines]

    def _begins_day(self, raw: str, label: DayLabel) -> bool:
        days = self.outline.days
        if label.number is not None:
            return not (self.outline.current is None or self._in_advice) or all(
                day.label.number != label.number or not day.lines or (id(day) in self._overview and _HEADING.match(raw))
                for day in days
            )
        if days and days[-1].label.number is not None:
            # Under "Day 2", a date on a line of its own is that day's date.
            day = self.outline.current
            if day and not day.lines and not day.label.date:
                day.weekday = day.weekday if label.weekday is None else label.weekday
                day.label = replace(day.label, date=label.date, rest=f"{day.label.rest} {label.rest}".strip())
            return False
        is_range = (other := read_label(label.rest)) is not None and other.date is not None
        return not is_range and not (self._in_advice and _BULLET.match(raw))

    def _open(self, label: DayLabel, level: int) -> None:
        days = self.outline.days
        if label.number is not None and len(days) == 1 and days[0].label.number is None:
            # What looked like a first day was the date in the title.
            title = days.pop()
            self.outline.preamble += [title.label.date.text if title.label.date else "", title.label.rest]
        day = self.outline.open_day(label)
        if id(day) in self._overview:
            self._overview.remove(id(day))
            day.lines, day.label = [], label if label.date else replace(label, date=day.label.date)
            label = day.label
        day.section, day.is_titled = day.section or self._section, level > 0
        self._section, self._day_level, self._part, self._time = "", level, None, ""
        self._in_advice, self._stop_indent = False, None
        is_timed = any(find_timings(label.rest)) or find_gap(label.rest) or (not level and any(find_parts(label.rest)))
        if is_timed or day.label is not label:
            day.add(label.rest)

    def _add(self, day: OutlineDay, raw: str, text: str) -> None:
        indent, is_listed = len(raw.expandtabs()) - len(raw.expandtabs().lstrip()), bool(_BULLET.match(raw))
        is_timed = self._is_timed(text)
        if self._in_advice and not is_timed:
            return
        is_its_own = is_timed and (is_listed or text[0].isdigit())
        if self._stop_indent is not None and indent > self._stop_indent and not is_its_own:
            if is_listed:
                day.add(text, self._part, "remark")
            return
        if (label := read_label(text)) and label.leads and not day.lines and label.number is None:
            return
        named, before = next(find_parts(text), None), len(day.lines)
        part = named[0] if named and is_timed else self._part
        day.add(text if is_timed else f"{self._time} {text}", part)
        self._in_advice, self._time = False, ""
        if len(day.lines) == before:
            self._part, self._stop_indent = part, None
            self._time = next((text[slice(*timing.span)] for timing in find_timings(text)), "")
            return
        if is_timed:
            self._part = part if named and _HEADING.match(raw) else None if named else self._part
        elif _is_prose(text) and not (is_listed or self._part or _HEADING.match(raw) or day.lines[-1].start):
            self._prose.update(map(id, day.lines[before:]))
        self._stop_indent = indent

    @staticmethod
    def _is_timed(text: str) -> bool:
        starts = [*(timing.span[0] for timing in find_timings(text)), *(span[0] for _, span in find_parts(text))]
        return any(
            not text[:start].strip(EDGES + "(") or text[:start].lower() in ("in the ", "at ") for start in starts
        )
