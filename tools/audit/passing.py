"""Whether a line may name a place for some other purpose than going in that day.

What people do beside a place cannot be listed, so this goes mostly by grammar: the preposition or negation before the
name, and the noun after it. It errs towards doubt, which only turns a fault into something left unchecked.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from tools.audit.mentions import WORDS, Mention, is_ordinary, kinds_in
from tools.audit.stops import Stop
from tools.domain.place import Sight
from tools.files.lines import subject_of
from tools.files.written import Line, WrittenDay
from tools.language.dates import find_weekday
from tools.language.script import HAN, fold
from tools.language.times import find_timings
from tools.language.vocabulary import searchable

_CLAUSE_END = re.compile(r"[,;。()!—→]| [-–·] |\. | (?:then|but|so|which) ")
_ARTICLE = re.compile(r"(?:\b(?:the|a|an|le|la) )?$", re.IGNORECASE)
# A Chinese name runs straight on into the rest of a longer one, as in 豫园九曲桥.
_RUNS_ON = re.compile(r"[\u3400-\u9fff]{1,4}")
# Outside these minutes, people go to a landmark to look at it.
_DAYTIME = range(7 * 60 + 30, 19 * 60 + 30)
_LONGER_THAN_A_LOOK = 90


def is_in_passing(stop: Stop, mention: Mention, others: Sequence[Mention], day: WrittenDay) -> bool:
    """`others` are all the names in the stop's line."""
    line, plain = stop.line, searchable(stop.line.text)
    if line.is_booked or not isinstance(stop.venue, Sight):
        return False
    if line.text[mention.start : mention.end] != mention.said:
        # The name is from a column of its own, so the line says only what is done there.
        return _has_another_purpose(stop, stop.venue, plain) or _is_put_off(line, "", day)
    start = _start_of_list(plain, mention, others)
    before = WORDS.pattern("idioms").sub("", _CLAUSE_END.split(plain[:start])[-1])
    after = WORDS.pattern("idioms").sub("", _CLAUSE_END.split(plain[mention.end :])[0])
    is_second = any(0 <= start - other.end <= len(before) for other in others)
    return (
        _is_led_past(_ARTICLE.sub("", before, count=1).rstrip(), is_second=is_second)
        or bool(WORDS.pattern("supposing").search(plain[: mention.start]))
        or _is_only_spoken_of(line, after)
        or _names_something_beside(stop.venue, after)
        or _has_another_purpose(stop, stop.venue, before + after)
        or _describes_another(stop, plain[: mention.start], others)
        or _is_one_of_two(plain, mention, others)
        or _is_put_off(line, plain[mention.end :], day)
        or _may_be_the_district(stop.venue, stop.said, before + after)
    )


def is_a_long_visit(line: Line, rest: str) -> bool:
    """Whether a line speaks of going in, or of hours spent there. `rest` is the line without the place's name."""
    if line.start is not None and line.end is not None and line.end - line.start >= _LONGER_THAN_A_LOOK:
        return True
    words = f"{rest} ; {searchable(line.notes)}"
    return bool(WORDS.pattern("entering").search(words) or WORDS.pattern("lasting").search(words))


def _start_of_list(plain: str, mention: Mention, others: Sequence[Mention]) -> int:
    """What is said of the first of several names is said of them all."""
    start = mention.start
    for other in reversed(others):
        if other.end <= start and re.fullmatch(r" and (?:the )?|[和与及、]", plain[other.end : start]):
            start = other.start
    return start


def _is_led_past(before: str, *, is_second: bool) -> bool:
    """By the words of its clause that come before the name. A second name may be what is seen from the first."""
    if WORDS.pattern("denying").search(before) or WORDS.pattern("ticketing", "{}$").search(before):
        return True
    if is_second and WORDS.pattern("looking", "{}$").search(before):
        return True
    is_governed = WORDS.pattern("not_into", "{}$").search(before)
    return bool(is_governed) and not WORDS.pattern("into_after_all", "{}$").search(before)


def _is_only_spoken_of(line: Line, after: str) -> bool:
    """With no time given, a name that is the subject of "will have finished" or "looks lovely" is a remark."""
    return line.start is None and not line.part and bool(WORDS.pattern("said_of", " ?{}").match(after))


def _names_something_beside(sight: Sight, after: str) -> bool:
    """As "the Met steps" does, or "Schönbrunn gardens"."""
    longer = run[0] if (run := _RUNS_ON.match(after)) else ""
    if any(kinds_in(longer[: size + 1]) & {"street", "business"} for size in range(len(longer))):
        return True
    if sight.tags[:1] in (("palace",), ("castle",)) and "park" in kinds_in("".join(after.split()[:1])):
        return True
    return bool(WORDS.pattern("beside", r"(?:-\w+|'s)? ?(?:[a-z]+ |[\u3400-\u9fff]{0,2})??{}").match(after))


def _has_another_purpose(stop: Stop, sight: Sight, clause: str) -> bool:
    """A run or a photograph needs no ticket, unless the line also speaks of going in."""
    plain = searchable(stop.line.text)
    rest = plain.replace(searchable(stop.said), " ")
    if WORDS.pattern("entering").search(rest):
        return False
    is_story = stop.line.is_prose or stop.line.role == "remark"
    if WORDS.pattern("outdoors").search(clause if is_story else subject_of(plain)):
        return True
    if WORDS.pattern("only_a_look").search(rest):
        return True
    start = stop.line.start
    is_out_of_hours = stop.line.part == "evening" if start is None else start not in _DAYTIME
    is_seen_from_the_street = "landmark" in sight.tags and not (sight.large or "garden" in sight.tags)
    # A museum that is asked for by that word is not a view.
    goes_in = "museum" in kinds_in(stop.said) or is_a_long_visit(stop.line, rest)
    return is_out_of_hours and is_seen_from_the_street and not goes_in


def _describes_another(stop: Stop, before: str, others: Sequence[Mention]) -> bool:
    """Whether it is in the brackets after another place, or in the list after "Evening stroll:"."""
    is_bracketed = before.count("(") > before.count(")")
    if is_bracketed and any(
        other.venue not in (None, stop.venue) and other.end <= before.rfind("(") for other in others
    ):
        return True
    return len(others) > 1 and bool(WORDS.pattern("touring", "{}(?: ?:| [-–—] )").search(before))


def _is_one_of_two(plain: str, mention: Mention, others: Sequence[Mention]) -> bool:
    """A slash between two names may mean "or" as well as "and"."""
    gaps = (plain[min(one.end, mention.end) : max(one.start, mention.start)] for one in others if one is not mention)
    return len(others) == 2 and any(gap.strip() == "/" for gap in gaps)


def _is_put_off(line: Line, after: str, day: WrittenDay) -> bool:
    """Whether what follows the name gives it another day, or shows that the writer knows it to be shut on this one."""
    weekday = day.date.weekday() if day.date else day.weekday
    if WORDS.pattern("called_off").search(f"{after} ; {searchable(line.notes)}"):
        return True
    following = [later.text for earlier, later in pairwise(day.lines) if earlier is line]
    told = [after, *(following if line.is_prose else ())]
    for number, clause in enumerate(clause for text in told for clause in _CLAUSE_END.split(searchable(text))):
        named = find_weekday(re.sub(r"(?<=day)s\b", "", clause))
        is_another_day = named is not None and named[0] != weekday
        if WORDS.pattern("shut").search(clause):
            if not (is_another_day or any(find_timings(clause))):
                return True
        elif not number and (is_another_day or (HAN.search(clause) and WORDS.pattern("denying").search(clause))):
            return True
    return False


def _may_be_the_district(sight: Sight, said: str, clause: str) -> bool:
    """As with "sushi in Tsukiji" or "Museum Island", by which names a guide also knows one place there."""
    names = [fold(name) for name in sight.name.spellings()]
    if fold(said) in names or WORDS.pattern("entering").search(clause):
        return False
    if sight.indoor and WORDS.pattern("quarters", "{}$").search(searchable(said)):
        return True
    is_short_for_it = any(fold(said) in name for name in names) and not kinds_in(said) - {"street"}
    return is_short_for_it and sight.large and not is_ordinary(clause)
