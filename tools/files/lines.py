"""Cuts what is written of a day into lines, each with its time."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, pairwise

from tools.domain.base import TripError
from tools.files.words import EDGES, LONGEST_LINE, WORDS, blanked, without
from tools.files.written import Line, WrittenDay
from tools.language.script import HAN
from tools.language.times import Timing, find_gap, find_parts, find_timings
from tools.language.vocabulary import any_of, searchable, tidy

# Well above what any day takes; it bounds the time spent looking for names.
_MOST_IN_A_DAY = 20_000
_FEW_WORDS = 9
_DAWN = 300
_CLAUSE = re.compile(r"(?<=[,;。!→])(?![^(]*\))|(?<=[a-z)]{2}\. )|(?= (?:and )?then )|(?<=->)")
_COMMENT = re.compile(r" [-–—·] |[—(]")
_COMPACT = re.compile(r"^([01]\d|2[0-3])([0-5][05])(?: ?[-–~] ?([01]\d|2[0-4])([0-5][05]))?(?: ?h(?:rs)?)?(?=[ :]|$)")
_SERVICE = re.compile(r"(?<![A-Za-z])(?:[A-Z]{2}|[GD])\d{2,4} \(?\d\d?:\d\d")
_SHORT_LINE = 50
_REFERENCE = (
    r"{}\.? ?(?:no\.?|number|code)? ?[:#]? ?#?"
    r"((?=[a-z-]*\d)[a-z\d-]{4,24}|(?-i:(?<=[:#] )(?!BOOKED|NEEDED)[A-Z]{6}\b))"
)
_CLAUSE_ENDS = r"(?=$|[,;)](?!\d)|\.(?: |$)| \(| (?:and|then|for) )"
_AT_AN_HOUR = re.compile(rf"(\bat (?:about |around )?)(\d\d?|[a-z]{{3,6}}){_CLAUSE_ENDS}")
_DOTTED = re.compile(rf"(?<=[a-z] )(\d|[01]\d|2[0-3])\.([0-5][05]){_CLAUSE_ENDS}")
_HOUR = re.compile(r"^(\d\d?)h\b")


def add_lines(day: WrittenDay, like: Line) -> list[Line]:
    """Add a line to the day, as several where its text gives several times. Each takes the rest from `like`."""
    if sum(len(line.text) for line in day.lines) + len(like.text) > _MOST_IN_A_DAY:
        raise TripError("file.day_too_wordy", limit=float(_MOST_IN_A_DAY))
    before, part = len(day.lines), like.part
    whole = with_clocks(tidy(like.text)[:LONGEST_LINE])
    pieces = [whole] if like.role in ("journey", "bed") or _is_a_service(whole) else _with_comments(whole)
    for index, piece in enumerate(pieces):
        timing, named = next(find_timings(piece), None), next(find_parts(subject_of(piece)), None)
        part = named[0] if named else part
        after = next((line.start for line in reversed(day.lines) if line.start is not None), None)
        if timing and timing.span[0] > len(subject_of(piece)) and not _is_only_a_time(piece, timing.span):
            timing = None
        told, later = part or _mealtime(piece, like), " ".join(pieces[index + 1 :])
        start, end, other = _hours(timing, told, after, later) if timing else (None, None, None)
        spans = [timing.span] if timing else []
        spans += [span for _, span in find_parts(piece) if not re.search(r"[^\W\d]", blanked(piece, spans)[: span[0]])]
        if words := without(piece, spans).strip(EDGES + "→&"):
            line = replace(like, text=words, start=start, end=end, other_start=other, part=part, gap=find_gap(words))
            day.lines.append(with_booking(line))
    return day.lines[before:]


def with_booking(line: Line) -> Line:
    """The line, marked as booked and with its reference if its words or its notes say so."""
    plain = searchable(f"{line.text} ; {line.notes}")
    found = WORDS.pattern("reference", _REFERENCE).search(plain)
    is_booked = bool(found or WORDS.pattern("booked").search(plain)) and not WORDS.pattern("not_booked").search(plain)
    return replace(line, is_booked=line.is_booked or is_booked, reference=line.reference or (found and found[1]))


def with_clocks(text: str) -> str:
    """A line with 0930-1100 or 9h at its start, and "at 4", "at ten" or 9.30 at a clause's end, as clock times."""
    text = _AT_AN_HOUR.sub(_as_clock, _DOTTED.sub(r"\1:\2", text))
    text = _HOUR.sub(r"\1:00", text)
    return _COMPACT.sub(lambda m: f"{m[1]}:{m[2]}" + (f"-{m[3]}:{m[4]}" if m[3] else ""), text)


def _as_clock(match: re.Match[str]) -> str:
    hours = [*WORDS.words("numbers")][:13]
    said = match[2].lower()
    hour = int(said) if said.isdigit() else hours.index(said) if said in hours else 0
    return f"{match[1]}{hour}:00" if 0 < hour <= 12 else match[0]


def opens_with_time(text: str) -> bool:
    """Whether a line begins with a time or a part of the day."""
    text = with_clocks(text)
    return any(text[:start].strip(EDGES + "([").lower() in ("", "in the", "at") for start, _ in _marks(text))


def is_prose(text: str) -> bool:
    """A sentence, as against a name, a few words or a list of names."""
    items = re.split(r"[→、+/·|]| [-–—] ", subject_of(text))
    length = max(len(item.split()) + len(HAN.findall(item)) / 2 for item in items)
    is_list = text.isascii() and sum(word[0].islower() for word in text.split()) < length / 3
    return (length > _FEW_WORDS and not is_list) or bool(
        WORDS.pattern("narrating").search(searchable(subject_of(text)))
    )


@lru_cache(maxsize=256)
def subject_of(text: str) -> str:
    """A line without the comment that follows its first name."""
    first = re.search(r"[^\W\d]", blanked(text, _marks(text)))
    comment = _COMMENT.search(text, first.end()) if first else None
    return text[: comment.start()] if comment else text


def _hours(timing: Timing, part: str | None, after: int | None, later: str) -> tuple[int, int | None, int | None]:
    """The start and end, and the other start that a bare hour could mean. `later` is the rest of the line."""
    early, late = (timing.minutes(one, None)[0] for one in ("morning", "evening"))
    is_open = not part and _DAWN <= early < late and (after or 0) <= early
    if is_open and any(name in ("midday", "afternoon") for name, _ in find_parts(later)):
        return *timing.minutes("morning", None), None
    start, end = timing.minutes(part, after)
    return start, end, early + late - start if is_open else None


def _is_only_a_time(text: str, span: tuple[int, int]) -> bool:
    """Tells "Louvre (10:00, booked)" from "Louvre (the queue is worst at 11:00)"."""
    lead = re.split(r"[-–—(,·]", text[: span[0]])[-1]
    allowed = any_of([*WORDS.words("booked"), *WORDS.words("before_a_time")])
    return not re.search(r"\w", re.sub(allowed, "", searchable(lead).lower()))


def _is_a_service(text: str) -> bool:
    """Whether a line is one flight or train, as in "桃園 → 成田 BR198 08:50"."""
    return bool(_SERVICE.search(text)) and len(text) < _SHORT_LINE and text.count("→") < 2


def _mealtime(text: str, like: Line) -> str | None:
    """Dinner at 7:30 is in the evening."""
    said = WORDS.pattern_of_groups("meals", r"[\W\d]*({})").match(searchable(text))
    meal = like.meal or (WORDS.meanings("meals")[said[1].lower()] if said else "")
    return {"dinner": "evening", "breakfast": "morning"}.get(meal)


def _with_comments(text: str) -> list[str]:
    """The pieces of a line. After "09:00 Louvre — ", a time in mid-sentence is only talk about the Louvre."""
    pieces: list[str] = []
    for piece in _pieces(text):
        if (
            pieces
            and subject_of(pieces[-1]) != pieces[-1]
            and _marks(pieces[-1])
            and not _takes_over(piece, pieces[-1])
        ):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces


def _takes_over(piece: str, before: str) -> bool:
    return opens_with_time(piece.strip()) and (piece.strip()[0].isdigit() or not any(find_timings(before)))


def _pieces(text: str) -> list[str]:
    """A line cut wherever a new time or part of the day takes over."""
    pieces: list[str] = []
    for clause in chain.from_iterable(map(_cut_at_times, _CLAUSE.split(text))):
        marks = _marks(clause)
        has_words = bool(re.search(r"\w", blanked(clause, marks)))
        follows_words = bool(pieces and re.search(r"\w", blanked(pieces[-1], _marks(pieces[-1]))))
        if not pieces or ((marks or find_gap(clause)) and has_words and follows_words):
            pieces.append(clause)
        else:
            pieces[-1] += clause
    return pieces


def _marks(text: str) -> list[tuple[int, int]]:
    return sorted([*(timing.span for timing in find_timings(text)), *(span for _, span in find_parts(text))])


def _cut_at_times(clause: str) -> Iterator[str]:
    """ "9:00 Louvre 14:00 Orsay" is cut before each time, and "Louvre at 9am and Orsay at 2pm" after each."""
    marks = _marks(clause)
    leads = bool(marks) and not re.search(r"\w", clause[: marks[0][0]])
    cuts = [
        following[0] if leads else mark[1]
        for mark, following in pairwise(marks)
        if re.search(r"[A-Z\u3400-\u9fff]", clause[mark[1] : following[0]])
        and re.search(r"[A-Z\u3400-\u9fff]", clause[following[1] :] if leads else clause)
    ]
    return (clause[start:end] for start, end in pairwise([0, *cuts, len(clause)]))
