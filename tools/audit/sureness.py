"""How far a name in a line can be taken for a visit to that place at that time. Only a sure one can be a fault."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tools.audit.mentions import WORDS, Mention, tokens_of
from tools.audit.passing import is_a_long_visit, is_in_passing
from tools.audit.stops import Stop
from tools.domain.place import Eatery, Sight
from tools.files.lines import subject_of
from tools.files.written import WrittenDay
from tools.language.script import HAN, fold
from tools.language.vocabulary import searchable

_EVENING = 1080


def as_written(stop: Stop, mention: Mention, others: Sequence[Mention], day: WrittenDay) -> Stop:
    """The stop, with the doubts that the words around it raise."""
    line, plain = stop.line, searchable(stop.line.text)
    is_story = line.is_prose or line.role == "remark"
    said = _around(plain, mention) if is_story else subject_of(plain)
    said = WORDS.pattern("idioms").sub("", said)
    is_choice = WORDS.pattern("choosing").search(said) and (len(others) > 1 or is_story)
    is_unsure = WORDS.pattern("unsure").search(said) or WORDS.pattern("perhaps").search(plain)
    is_asked = _is_questioned(plain, mention)
    is_supposed = not is_story and WORDS.pattern("supposing").search(plain[: mention.start])
    is_recalled = is_story and WORDS.pattern("recalling").search(_without_reason(plain, mention))
    has_other_business = len(others) > 1 or WORDS.pattern("setting_out").search(plain)
    return replace(
        stop,
        is_optional=line.is_optional
        or bool((is_choice or is_unsure or is_asked or is_supposed or is_recalled) and not line.is_booked),
        is_loose=_is_loose(stop),
        is_special=_is_special(stop, plain.replace(searchable(mention.said), " ")),
        is_in_passing=is_in_passing(stop, mention, others, day),
        is_time_sure=not ((is_story and (has_other_business or line.start is None)) or _only_sets_out(plain, mention)),
    )


def _without_reason(plain: str, mention: Mention) -> str:
    """In "the Orsay, because she has always wanted to", the wish is why they do go."""
    reason = WORDS.pattern("because").search(plain, mention.end)
    return plain[: reason.start()] if reason else plain


def _around(plain: str, mention: Mention) -> str:
    """A name's clause, with the one before it, less what they say in brackets."""
    before = re.split("[,;]", re.sub(r"\([^)]*\)", "", plain[: mention.start]))[-2:]
    return ",".join(before) + re.split("[,;]", re.sub(r"\([^)]*\)", "", plain[mention.start :]))[0]


def _is_questioned(plain: str, mention: Mention) -> bool:
    """In "Uffizi, 3 hrs?" only the length is in question."""
    for question in re.finditer(r"[^,;(?—]*\?", plain):
        is_a_figure = re.search(r"\d", question[0]) or WORDS.pattern("lasting").search(question[0])
        if question.start() < mention.end or not is_a_figure:
            return True
    return False


def _only_sets_out(plain: str, mention: Mention) -> bool:
    """In "7:00 leave for Versailles" the time is not the visit's."""
    return bool(WORDS.pattern("heading_for").search(plain[: mention.start]) or WORDS.pattern("queueing").search(plain))


def _is_loose(stop: Stop) -> bool:
    """Whether the name shares nothing with the place's own but what kind of place it is."""
    said, own = fold(stop.said), [fold(name) for name in stop.venue.name.spellings()]
    if stop.role == "event":
        return said not in own
    if any(said in name or name in said for name in own):
        return False
    if HAN.search(said):
        pairs = {said[at : at + 2] for at in range(len(said) - 1)} - WORDS.meanings("kinds").keys()
        return not any(pair in name for pair in pairs for name in own)
    words = {token.key for token in tokens_of(stop.said) if len(token.key) > 3} - WORDS.meanings("kinds").keys()
    short = [token.key for token in tokens_of(stop.said) if token.key not in WORDS.words("joining")]
    name = [token.key for token in tokens_of(stop.venue.name.en)]
    # "The Met" and "MoMA" are their own names cut short.
    if len(short) == 1 and (name[0].startswith(short[0]) or short[0] == "".join(word[0] for word in name)):
        return False
    return not any(word[:5] in name for word in words for name in own)


def _is_special(stop: Stop, rest: str) -> bool:
    """`rest` is the line without the place's name."""
    venue, line = stop.venue, stop.line
    if isinstance(venue, Eatery):
        return False
    # Capitals in brackets are the titles of things to see, such as the Night Watch.
    rest = re.sub(r"\(.*?\)", lambda aside: re.sub(r"[A-Z][a-z]+(?: (?:at|the|of))* [A-Z][a-z]+", "", aside[0]), rest)
    words = f"{rest} ; {searchable(line.notes)}"
    is_late = line.part in ("dusk", "evening") or (line.start or 0) >= _EVENING
    is_a_show = isinstance(venue, Sight) and "show" in venue.tags[:1]
    if WORDS.pattern("outside").search(words) or (WORDS.pattern("special").search(rest) and not is_a_show):
        return True
    if is_late and not is_a_show and WORDS.pattern("special").search(words):
        return True
    if WORDS.pattern("through_the_gate").search(words):
        return False
    if isinstance(venue, Sight) and venue.indoor and "museum" in venue.tags and is_a_long_visit(line, rest):
        return False
    is_meal = re.search(WORDS.pattern_of_groups("roles").pattern, rest, re.IGNORECASE)
    return is_late and bool(WORDS.pattern("by_night").search(words) or is_meal)
