"""A model's Markdown, read as lines and grouped by the day that they tell of.

Only headings, lists, quotations, tables and bold come through as markup.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from tools.export.markdown import escape_but_bold
from tools.planning.narrate.prose import day_number

_MARK = re.compile(r"#{1,6} |> ?| {0,6}(?:[-*+]|\d{1,2}[.)]) ")
_RULE = re.compile(r"[-:\s]+")
_BOLD = re.compile(r"\*\*[^*]+\*\*[:：]?")
_ITALIC = re.compile(r"(?<!\*)\*(\w[^*]*)\*(?!\*)")
_TODAY = re.compile(r"\btoday\b|今[天日]", re.IGNORECASE)
_NUMBER, _TO = r"\d{1,2}|十?[一二三四五六七八九]|十", r"\s*[-–—~至到]\s*"
_LABEL = re.compile(
    rf"""(?:\{{day[ ]|days?[ ]|d|第\s*) ({_NUMBER})
    (?:(?:\}}{_TO}\{{day[ ]|{_TO}) ({_NUMBER}))?  # "Days 3-4"
    (?:\}}|\s*[天日]|(?![ ]?\w))  # "Day 1 is a quiet one" is about the day, and is not its label""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Line:
    """A line's mark, such as "- " or "|", and its text: one piece, or a row's cells. A blank line has neither."""

    mark: str = ""
    cells: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> Self:
        """From a line of Markdown."""
        if text.lstrip().startswith("|"):
            return cls("|", tuple(_ITALIC.sub(r"\1", cell.strip()) for cell in text.strip().strip("|").split("|")))
        mark = found[0] if (found := _MARK.match(text)) else ""
        words = _ITALIC.sub(r"\1", text.removeprefix(mark).strip())
        if not words or _RULE.fullmatch(words):
            return cls()
        return cls("### " if mark.startswith("#") else mark.replace("*", "-"), (words,))

    @property
    def text(self) -> str:
        """Without the marks."""
        return "; ".join(self.cells)

    @property
    def is_row(self) -> bool:
        """Whether it is part of a table."""
        return self.mark == "|"

    @property
    def is_heading(self) -> bool:
        """Whether it is a heading, or a line in bold that serves as one."""
        return self.mark.startswith("#") or (not self.mark and bool(_BOLD.fullmatch(self.text)))

    @property
    def is_item(self) -> bool:
        """Whether it is part of a list."""
        return self.mark[:1] not in ("", "#", ">", "|")

    def days(self, dates: Sequence[date], today: date | None) -> range:
        """The days whose label it begins with: a number, one of the trip's dates or, in a heading, "today"."""
        text = self.text.lstrip("*")
        if self.is_heading:
            # "Today, {day 3}"
            text = text[max(0, text.find("{day ")) :]
        if label := _LABEL.match(text):
            return range(day_number(label[1]), day_number(label[2] or label[1]) + 1)
        is_today = self.is_heading and _TODAY.search(text)
        for number, day in enumerate(dates, 1):
            month = f"{day:%b}[a-z]*"
            written = f"{day.day} {month}|{month} {day.day}|{day.month}(?:/|月){day.day}[日号號]?"
            if re.match(rf"(?:{day:%a}[a-z]*,? )?(?:{written})(?! ?\w)", text) or (day == today and is_today):
                return range(number, number + 1)
        return range(0)

    def reworded(self, change: Callable[[str], str]) -> Self:
        """With each piece of text changed."""
        return replace(self, cells=tuple(map(change, self.cells)))

    def markdown(self) -> str:
        """Its text stays text."""
        cells = map(escape_but_bold, self.cells)
        return f"| {' | '.join(cells)} |" if self.is_row else self.mark + "".join(cells)


@dataclass
class Passage:
    """The lines that tell of some days, or with no `days` any one other line."""

    lines: list[Line]
    days: range = range(0)

    @property
    def text(self) -> str:
        """Without the marks."""
        return "; ".join(line.text for line in self.lines if line.cells)

    @property
    def unlabelled(self) -> str:
        """With no bold on its label, which would pass for the nickname of a wish."""
        return self.text.replace("**", "", 2) if self.text.startswith("**") else self.text

    def takes(self, line: Line, after_blank: bool) -> bool:
        """Whether the line goes on with these days."""
        first = self.lines[0]
        if not self.days or first.is_row or line.is_row or line.is_heading:
            return False
        if first.is_item:
            return line.mark.startswith(" ")
        return not after_blank or (len(self.lines) == 1 and (first.is_heading or line.is_item))


def passages_of(markdown: str, dates: Sequence[date], today: date | None) -> Iterator[Passage]:
    """The whole text, in order. Blank lines between passages are passages too."""
    current, blanks = Passage([]), []
    for line in map(Line.read, markdown.strip().splitlines()):
        if not line.cells:
            blanks = [line]
            continue
        days = line.days(dates, today)
        if current.lines and not days and current.takes(line, after_blank=bool(blanks)):
            current.lines += [*blanks, line]
        else:
            yield from (one for one in (current, Passage(blanks)) if one.lines)
            current = Passage([line], days)
        blanks = []
    if current.lines:
        yield current
