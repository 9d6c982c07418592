"""The lines under one day's heading: which are stops, and which are remarks, advice, beds or journeys."""

import re
from dataclasses import replace

from tools.files.blocks import Block
from tools.files.labels import DayLabel
from tools.files.lines import add_lines, is_prose, opens_with_time, subject_of, with_booking, with_clocks
from tools.files.words import EDGES, LONGEST_LINE, WORDS
from tools.files.written import Line, Role, WrittenDay
from tools.language.script import fold
from tools.language.times import find_gap, find_parts, find_timings
from tools.language.vocabulary import searchable

_SENTENCE_END = re.compile(
    r"(?<=[。!?])(?![)”」!?]|[^(]*\))|(?<=[a-z)\d]{2}\.) (?=[A-Z])(?<!St\. )(?<!Mt\. )(?<!Dr\. )(?<!pm\. )"
)
_SHORT_LINE, _SHORT_HEADING = 80, 40
_TAG = r"\W*({})(?:指南|包含|不含|说明|明细|参考|清单)?(?: ?[:(|]|\W*$| [-–—] )"


def sentences_of(text: str) -> list[str]:
    """A paragraph's sentences, none longer than a line may be."""
    sentences = (sentence.strip() for sentence in _SENTENCE_END.split(text))
    return [one[start : start + LONGEST_LINE] for one in sentences for start in range(0, len(one), LONGEST_LINE)]


def stray_line(label: DayLabel, title: str = "") -> Line:
    """What follows the date in a line that is in no day, as a journey, a bed or a stop. `title` heads its table."""
    plain = searchable(f"{title} {label.rest}")
    role: Role = "stop"
    if WORDS.pattern("vehicles").search(plain) and any(find_timings(label.rest)):
        role = "journey"
    elif WORDS.pattern("beds").search(plain) and len(label.rest) < _SHORT_LINE and label.length > 1:
        role = "bed"
    # A journey is never cut into several lines.
    whole = Line(label.rest, role="journey", nights=max(1, label.length - 1))
    return replace(next(iter(add_lines(WrittenDay(label), whole)), whole), role=role)


def _heads_spares(block: Block) -> bool:
    """Whether it is a heading such as "Rainy day alternatives" or "Didn't get to:"."""
    is_heading = (block.level or block.text.endswith(":")) and len(block.text) < _SHORT_HEADING
    return bool(
        is_heading and not opens_with_time(block.text) and WORDS.pattern("spares").search(searchable(block.text))
    )


class DayText:
    """Reads one day's lines in order."""

    def __init__(self, day: WrittenDay, label: DayLabel, *, is_heading: bool, is_prose: bool) -> None:
        self.day = day
        self._part: str | None = None
        self._time = ""
        """From a line that held nothing else."""
        self._tag: tuple[str, Block] | None = None
        """A line such as "Tips:" or "Hotel", which says what the lines under it are."""
        self._stop_indent: int | None = None
        self._paragraphs: set[int] = set()
        self._has_list = False
        rest = label.rest
        is_timed = any(find_timings(with_clocks(rest))) or find_gap(rest) or (not is_heading and any(find_parts(rest)))
        if is_prose or (is_timed and not is_heading) or day.label.rest != rest or len(sentences_of(rest)) > 1:
            day.label = (
                replace(day.label, rest="")
                if day.label.rest == rest and (is_prose or len(rest) > _SHORT_LINE)
                else day.label
            )
            self._add_sentences(Line(rest, is_prose=is_prose))
        day.is_titled = is_heading

    @property
    def is_in_advice(self) -> bool:
        """Whether the latest lines are tips or costs."""
        return self._tag is not None and self._tag[0] == "advice"

    def complete(self, label: DayLabel) -> None:
        """Take the date or the number from a second label."""
        rest = self.day.label.rest
        rest = rest if label.rest in rest or self.day.lines else f"{rest} {label.rest}".strip()
        self.day.label = replace(self.day.label.completed_by(label), rest=rest)

    def takes_heading(self, block: Block) -> bool:
        """Whether a heading as high as the day's own is still part of the day."""
        return opens_with_time(block.text) or fold(block.text) in WORDS.meanings("meals")

    def add(self, block: Block, *, is_optional: bool = False) -> None:
        """Read one line."""
        text, is_timed = block.text, opens_with_time(block.text)
        if self._tag and self._ends_tag(block, is_timed=is_timed):
            self._tag = None
        if WORDS.pattern("sign_off", r"{}(?:,.{0,20}|\W*)$").match(searchable(text)):
            self._tag = "advice", block
        tag = self._tag[0] if self._tag else None
        if found := WORDS.pattern_of_groups("tags", _TAG).match(searchable(text)):
            tag, text = WORDS.meanings("tags")[fold(found[1])], text[found.end() :].strip(EDGES)
            if not text:
                self._tag = tag, block
                return
        elif _heads_spares(block):
            self._tag = "optional", block
            return
        is_under_a_stop = self._stop_indent is not None and block.indent > self._stop_indent
        if tag == "advice" or (is_under_a_stop and tag == "stops"):
            self._note(text)
        elif tag == "city":
            self.day.city = self.day.city or ("" if self.day.lines else text)
        elif tag in ("bed", "journey"):
            add_lines(self.day, Line(text, role="bed" if tag == "bed" else "journey"))
        elif is_under_a_stop and not (is_timed and (block.is_listed or text[0].isdigit())):
            self._note(text)
            if block.is_listed:
                add_lines(self.day, Line(text, part=self._part, role="remark"))
        else:
            self._add_stop(replace(block, text=text), is_timed=is_timed, is_optional=is_optional or tag == "optional")

    def add_chatter(self, text: str) -> None:
        """Read a message that may name a place without putting it in the day."""
        add_lines(self.day, Line(text, role="remark", is_prose=True, is_optional=True))

    def finish(self) -> None:
        """Beside a list of stops, a paragraph is only a remark on them."""
        if self._has_list:
            lines = self.day.lines
            self.day.lines = [
                replace(line, role="remark") if n in self._paragraphs else line for n, line in enumerate(lines)
            ]

    def _ends_tag(self, block: Block, *, is_timed: bool) -> bool:
        assert self._tag
        tag, opener = self._tag
        is_sibling = opener.is_listed and block.indent <= opener.indent
        return bool(block.level) or is_sibling or (is_timed and tag != "journey")

    def _note(self, text: str) -> None:
        """What is said under a stop may be that it is booked."""
        if self.day.lines and self._stop_indent is not None and not self._tag:
            last = self.day.lines[-1]
            self.day.lines[-1] = with_booking(replace(last, notes=f"{last.notes} {text}".strip()[:LONGEST_LINE]))

    def _add_stop(self, block: Block, *, is_timed: bool, is_optional: bool) -> None:
        text, before = block.text, len(self.day.lines)
        named = next(find_parts(subject_of(text)), None)
        # A part of the day that comes up in a later clause says nothing of the first.
        named = None if named and re.search(r"[^\W\d点半分][,;。]", searchable(text)[: named[1][0]]) else named
        part = named[0] if named and is_timed else self._part
        is_sentence = is_prose(text) or (text.endswith((".", "。", "!", "?")) and not text[0].isdigit())
        is_paragraph = is_sentence and not (block.is_listed or block.level or self._time)
        like = Line(text if is_timed else f"{self._time} {text}", part=part, is_optional=is_optional)
        if is_paragraph:
            self._add_sentences(replace(like, is_prose=is_prose(text) or not is_timed))
        else:
            add_lines(self.day, replace(like, is_prose=is_prose(text)))
        self._time = ""
        if len(self.day.lines) == before:
            self._part, self._stop_indent = part, None
            clocks = with_clocks(text)
            self._time = next((clocks[slice(*timing.span)] for timing in find_timings(clocks)), "")
            return
        if is_timed and named:
            self._part = part if block.level else None
        if is_paragraph and not (is_timed or self._part):
            self._paragraphs.update(range(before, len(self.day.lines)))
        elif block.is_listed or block.level or (is_timed and not is_paragraph):
            self._has_list = True
        # A line that ends in a colon heads a list of stops.
        self._stop_indent = None if text.endswith(":") else block.indent

    def _add_sentences(self, like: Line) -> None:
        for sentence in sentences_of(like.text):
            add_lines(self.day, replace(like, text=sentence, is_prose=like.is_prose or is_prose(like.text)))
