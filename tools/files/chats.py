"""A pasted chat without what the app adds to it: who sent each message, and when."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from tools.atlas.cities import lookup
from tools.files.columns import column_of
from tools.files.labels import read_label
from tools.files.lines import with_clocks
from tools.files.words import LONGEST_LINE, WORDS, plain_line
from tools.language.times import find_parts, find_timings
from tools.language.vocabulary import searchable

_DATE = (
    r"(?:\d{1,4}[/.年-]\d\d?(?:[/.月-]\d{1,4}日?)?"
    r"|\d\d?月\d\d?日|[A-Z][a-z]{2,8} \d\d?(?:, \d{4})?|Today|Yesterday|[今昨]天)"
)
_CLOCK = r"(?:[上下]午|晚上)? ?(?P<hour>\d\d?):(?P<minute>\d\d)(?P<second>:\d\d)?(?:\s?[APap]\.?[Mm]\.?)?"
_STAMP = rf"[\[(（]?(?:(?P<date>{_DATE}),? (?:at )?)?{_CLOCK}[\])）]?"
_NAME = r"(?P<name>[^\W\d][^\n\t:：,，]{0,23}?|\+\d[\d ()-]{6,18})"
# The stamp comes before or after the name, and the message on the same line or the next.
_HEADS = [
    re.compile(rf"(?m)^{head}")
    for head in (
        rf"{_STAMP}(?: -)?[ \t]+{_NAME}(?:[:：] ?|\t)",
        rf"{_NAME},? +(?:[—–·-] )?{_STAMP} *(?:[:：](?!\d) ?|$)",
        rf"{_STAMP} +{_NAME} *$",
        rf"{_NAME} *\n{_STAMP} *$",
    )
]
_NOTICE = re.compile(rf"(?m)^{_DATE},? {_CLOCK} - .*")
_SPEAKER = re.compile(rf"(?m)^{_NAME}[:：] ?(?=(?P<message>.*))")
_DATE_ALONE = re.compile(
    rf"(?m)^[^\w\n]{{0,20}}(?:\w{{3}}, )?{_DATE} ?(?:[(（]?(?:[周週]|星期)?\w{{1,9}}[)）]?)?[^\w\n]*\n+(?=\0)"
)
_BEFORE_A_COLON = re.compile(r"(?:(?<=[。！；])|(?<=[a-z][.!;]) )(?=(?P<head>[^\n。.:：]{2,20})[:：](?<!\d.))")
_CHAT_MINUTES = 10
_MOST_SAMPLED = 200


class Chat(NamedTuple):
    """The messages alone. A text that is no chat is left as it is."""

    text: str
    chatter: frozenset[str] = frozenset()
    """Messages of one line with no day and no time, which talk about the plan rather than add to it."""


def read_chat(text: str) -> Chat:
    """The text without its stamps and speakers."""
    if head := next((head for head in _HEADS if _are_stamps(list(islice(head.finditer(text), _MOST_SAMPLED)))), None):
        # A date alone above a message is the day on which it was sent.
        opening, *messages = _DATE_ALONE.sub("", _NOTICE.sub("", head.sub("\0", text))).split("\0")
        messages = [_day_by_day(message.strip()) for message in messages if not _is_an_attachment(message.strip())]
        return Chat("\n\n".join([opening, *messages]), frozenset(map(plain_line, filter(_is_chatter, messages))))
    heads = islice(_SPEAKER.finditer(text), _MOST_SAMPLED)
    planners = Counter(head["name"] for head in heads if _sets_out_a_day(head["message"]))
    names = {name for name, days in planners.items() if days > 1 and _may_be_a_person(name)}
    return Chat(_SPEAKER.sub(lambda head: "\n" if head["name"] in names else head[0], text) if names else text)


def _are_stamps(heads: Sequence[re.Match[str]]) -> bool:
    """Unlike a plan's times, those of messages are minutes apart and seldom round, and the same people write again."""
    if len(heads) > 1 and all(head["date"] and head[0].startswith("[") for head in heads):
        return True
    minutes = [60 * int(head["hour"]) + int(head["minute"]) for head in heads]
    close = sum(0 <= later - earlier < _CHAT_MINUTES for earlier, later in pairwise(minutes))
    odd = sum(bool(minute % 5) for minute in minutes)
    has_regulars = len({head["name"] for head in heads}) < len(heads)
    return has_regulars and odd > 0 and (len(heads) <= 2 * close or odd > len(heads) / 2)


def _is_an_attachment(message: str) -> bool:
    return bool(
        re.fullmatch(r"[<\[].{1,60}[>\]]", message) and WORDS.pattern("attachments").search(searchable(message))
    )


def _day_by_day(message: str) -> str:
    """A message may answer the one before and then set out a day: "Will do. Tue 11 May: the Louvre"."""

    def start_day(gap: re.Match[str]) -> str:
        label = read_label(gap["head"])
        return "\n\n" if label and label.leads and label.keys and not label.rest else gap[0]

    return _BEFORE_A_COLON.sub(start_day, message)


def _is_chatter(message: str) -> bool:
    line = with_clocks(plain_line(message[:LONGEST_LINE]))
    return not ("\n" in message or any(find_timings(line)) or any(find_parts(line)) or _sets_out_a_day(line))


def _sets_out_a_day(message: str) -> bool:
    label = read_label(message)
    return bool(label and label.leads and label.keys and label.rest)


def _may_be_a_person(name: str) -> bool:
    is_a_tag = WORDS.pattern_of_groups("tags").search(searchable(name)) or WORDS.pattern("vehicles").search(name)
    return not (is_a_tag or column_of(name) or read_label(name) or lookup(name, well_known_only=True))
