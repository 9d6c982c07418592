"""Finds a guide's places in a line of a plan, and the names that are none of them.

A name counts only if all of it belongs to one place: "Hôtel du Louvre" and "Ueno Zoo" are not the Louvre and Ueno
Park. A near miss is never taken for the place, since Shōren-in and Shōrin-in are different temples.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from tools.atlas.cities import lookup
from tools.domain.guide import Guide
from tools.domain.place import Sight, Venue
from tools.language.script import HAN, fold
from tools.language.vocabulary import Vocabulary, any_of, searchable, tidy
from tools.language.words import show

WORDS = Vocabulary(Path(__file__).with_name("words.yaml"))

_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+")
_LONGEST_NAME = 20
_SLIPS_FROM = 6
_LEAD_IN = 60
# A Chinese name this long is no accident, whatever stands before it.
_DISTINCTIVE_HAN = 4
_ARTICLES = r"(?: (?:the|a|an|le|la|iconic|famous|historic|beautiful|illuminated))* ?$"
_COMMENT = re.compile(r" [-–—·] |[—:(。]|(?<=[a-z)]{2})\. ")
_HAN_PHRASE = re.compile(r"[\u3400-\u9fff]+")


class Token(NamedTuple):
    """A word, or one Chinese character."""

    key: str
    start: int
    end: int
    is_capital: bool
    is_han: bool


@dataclass(frozen=True)
class Mention:
    """A name in a line."""

    said: str
    start: int
    end: int
    venue: Venue | None = None
    guide: Guide | None = None
    entered: bool = True
    """False for a place that is only seen or passed."""


def tokens_of(text: str) -> list[Token]:
    """The words of a text, folded for comparing."""
    return [
        Token(_key(match[0]), *match.span(), match[0][0].isupper(), bool(HAN.match(match[0])))
        for match in _TOKEN.finditer(searchable(text))
    ]


def kinds_in(name: str) -> set[str]:
    """The kinds of place that a name's own words say it is."""
    kinds = WORDS.meanings("kinds")
    ending = (kinds.get(fold(name)[-size:]) for size in (3, 2, 1) if HAN.search(name))
    return {kind for kind in (*(kinds.get(t.key) for t in tokens_of(name) if not t.is_han), *ending) if kind}


def is_ordinary(text: str) -> bool:
    """Whether the words could name no place, as in "explore the local culture" or 随便逛逛."""
    rest = searchable(text)
    for words in ("vague", "pastimes", "going"):
        rest = WORDS.pattern(words).sub(" ", rest)
    tokens = [token for token in tokens_of(rest) if token.key not in _plain_words() and not token.key.isdigit()]
    return all(token.is_han for token in tokens) and len(tokens) < 2


def is_generic(name: str) -> bool:
    """Whether many cities have a place of this name."""
    anywhere = WORDS.words("anywhere")
    is_made_of_such = all(token.key in WORDS.meanings("kinds") or token.key in anywhere for token in tokens_of(name))
    return is_made_of_such or searchable(name) in anywhere


class Index:
    """The names of one guide's places."""

    def __init__(self, guide: Guide) -> None:
        self.guide = guide
        self._city = {token.key for name in guide.city.name.spellings() for token in tokens_of(name)}
        self._venues: dict[object, Venue] = {}
        self._words: dict[str, set[str]] = {}
        self._beginnings: set[str] = set()
        venues: list[Venue] = sorted((*guide.sights, *guide.eateries), key=lambda venue: venue.rank)
        names = [(venue, name) for venue in venues for name in venue.name.spellings()]
        names += [(venue, show(venue.name, "zh-Hant")) for venue in venues]
        names += [(venue, alias) for venue in venues for alias in venue.aliases]
        for venue, name in names:
            tokens = tokens_of(tidy(name))
            self._words.setdefault(venue.id, set()).update(token.key for token in tokens)
            self._beginnings.update(accumulate(token.key for token in tokens))
            for key in (*_keys(tokens), *_keys(tokens_of(re.sub(r"\(.*\)", "", tidy(name))))):
                self._venues.setdefault(key, venue)

    def named(self, name: str) -> Venue | None:
        """The place with just this name."""
        return self._find(tokens_of(tidy(name)))

    def mentions(self, text: str, tokens: Sequence[Token]) -> Iterator[Mention]:
        """Every run of words that names a place, overlapping or not."""
        for first in range(len(tokens)):
            for last in range(first, min(len(tokens), first + _LONGEST_NAME)):
                # Chinese names are written one way only, so a run that begins none can be given up.
                run = tokens[first : last + 1]
                if run[-1].is_han and "".join(token.key for token in run) not in self._beginnings:
                    break
                if venue := self._find(run):
                    start, end = tokens[first].start, tokens[last].end
                    yield Mention(text[start:end], start, end, venue, self.guide)

    def stands_alone(self, mention: Mention, text: str, others: Sequence[Token]) -> bool:
        """Whether the words next to a mention leave it the same place; `others` are those of no other mention."""
        assert mention.venue
        if HAN.search(mention.said):
            return self._stands_alone_in_chinese(mention, mention.venue, searchable(text))
        if not text.islower() and mention.said.islower() and " " not in mention.said:
            return text[: mention.start].strip() == "" and text[mention.end :].strip() == ""
        own = self._words[mention.venue.id] | self._city | _plain_words()
        extra = [token for token in _name_around(mention, text, others) if token.key not in own]
        return all(self._is_kind(mention.venue, token.key) for token in extra)

    def _stands_alone_in_chinese(self, mention: Mention, venue: Venue, text: str) -> bool:
        before, after = _lead_in(mention, text), text[mention.end :]
        suffix = re.match(f"[东西南北]?({any_of(WORDS.meanings('kinds'))})", after)
        if suffix and not self._is_kind(venue, suffix[1]) and not set(suffix[1]) <= self._words[venue.id]:
            return False
        is_led = not HAN.match(before[-1:]) or WORDS.pattern("going", "{}$").search(before) or before[-1] in self._city
        is_elsewhere = any(
            match.city != self.guide.city
            for size in (2, 3)
            for match in lookup(before[-size:], well_known_only=True)
            if HAN.match(before[-1:])
        )
        runs_on = re.match("[A-Z]{3}", after)
        if len(mention.said) < _DISTINCTIVE_HAN and (is_elsewhere or runs_on):
            return False
        return len(mention.said) > 2 or bool(is_led) or _is_passed(mention, text)

    def _find(self, tokens: Sequence[Token]) -> Venue | None:
        return next((self._venues[key] for key in _keys(tokens) if key in self._venues), None)

    @staticmethod
    def _is_kind(venue: Venue, word: str) -> bool:
        kind = WORDS.meanings("kinds").get(word)
        if not isinstance(venue, Sight):
            return kind == "business" and word not in ("hotel", "station", "酒店", "站")
        return kind is not None and not {kind, *WORDS.groups("akin").get(kind, ())}.isdisjoint(venue.tags)


def find_mentions(text: str, indexes: Sequence[Index], *, is_remark: bool = False) -> list[Mention]:
    """The names in a line, in order: places of these guides, and without a venue those that are not."""
    tokens = tokens_of(text)
    found = [(mention, index) for index in indexes for mention in index.mentions(text, tokens)]
    longest: list[tuple[Mention, Index]] = []
    for mention, index in sorted(found, key=lambda pair: pair[0].start - pair[0].end):
        if not any(mention.start < other.end and other.start < mention.end for other, _ in longest):
            longest.append((mention, index))
    loose = _outside(tokens, [mention for mention, _ in longest])
    known = [mention for mention, index in longest if index.stands_alone(mention, text, loose)]
    names = sorted([*known, *_unknown_names(text, _outside(tokens, known), known)], key=lambda name: name.start)

    plain = searchable(text)
    kept: list[Mention] = []
    for name in names:
        subject = next((one for one in names if one.venue or not name.venue), name)
        is_comment = is_remark or " · " in text[: name.start] or _COMMENT.search(text, subject.end, name.start)
        if not is_comment or _is_another_stop(name, plain, is_remark=is_remark):
            entered = not _is_passed(name, plain) and not (kept and _shares_fate(kept[-1], name, plain))
            kept.append(Mention(name.said, name.start, name.end, name.venue, name.guide, entered))
    # In "Golden Pavilion (Kinkaku-ji)" the brackets say what the unknown name is.
    glossed = {name.start for name in kept if name.venue and _is_bracketed(name, plain)}
    return [name for name in kept if name.venue or not {name.end + 1, name.end + 2} & glossed]


def _key(word: str) -> str:
    return fold(word).replace("œ", "oe")


def _keys(tokens: Sequence[Token]) -> Iterator[object]:
    """A name run together, and its words in any order, so that "Versailles Gardens" is "Gardens of Versailles"."""
    joined = "".join(token.key for token in tokens)
    if len(joined) > 1 and joined not in _plain_words():
        yield joined
    # A letter doubled or not is the commonest slip ("Colloseum"), though in a short word it makes another word.
    if len(single := re.sub(r"([a-z])\1", r"\1", joined)) >= _SLIPS_FROM:
        yield single
    joining = WORDS.words("joining")
    is_unbroken = all(other.start - one.end <= 1 and not one.is_han for one, other in pairwise(tokens))
    if len(tokens) > 1 and is_unbroken and tokens[-1].key not in joining:
        kinds = WORDS.meanings("kinds")
        words = frozenset(token.key for token in tokens if token.key not in joining)
        if len(words) > 1 and words - kinds.keys() and tokens[0].key not in joining[1:]:
            yield frozenset(word.removesuffix("s") for word in words)


@cache
def _plain_words() -> set[str]:
    return {*WORDS.words("ordinary"), *WORDS.words("joining")}


def _outside(tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[Token]:
    return [token for token in tokens if not any(one.start <= token.start < one.end for one in mentions)]


def _name_around(mention: Mention, text: str, tokens: Sequence[Token]) -> Iterator[Token]:
    """The capitalised words that run on from a mention, either way, and a kind of place straight after it."""
    joining, ordinary = WORDS.words("joining"), WORDS.words("ordinary")
    for side in (
        [t for t in reversed(tokens) if t.end <= mention.start],
        [t for t in tokens if t.start >= mention.end],
    ):
        start, end = mention.start, mention.end
        for token in side:
            gap = text[end : token.start] if token.start >= end else text[token.end : start]
            is_kind = token.start == mention.end + 1 and token.key in WORDS.meanings("kinds")
            if gap not in (" ", "-", "'") or token.is_han or (token.key in ordinary and token.key != "of"):
                break
            if not (token.is_capital or is_kind or token.key in joining):
                break
            # A sentence's first word has a capital whatever it is: "Photograph Tokyo Tower".
            is_verb = (
                not text[: token.start].strip() and " " in mention.said and token.key not in WORDS.meanings("kinds")
            )
            if not is_verb:
                yield token
            start, end = min(start, token.start), max(end, token.end)


def _unknown_names(text: str, tokens: Sequence[Token], known: Sequence[Mention]) -> Iterator[Mention]:
    joining, plain = WORDS.words("joining"), _plain_words()
    runs: list[list[Token]] = []
    for token in (token for token in tokens if not token.is_han):
        is_name = token.is_capital and token.key not in WORDS.words("ordinary")
        gap = text[runs[-1][-1].end : token.start] if runs else ""
        runs_on = gap in (" ", "-", "'") or (gap == ". " and runs[-1][-1].key == "st")
        if runs_on and (token.is_capital or token.key in joining or gap == "-"):
            runs[-1].append(token)
        elif is_name:
            runs.append([token])
    for run in runs:
        # In "Museum of Modern Art" the last word is part of the name.
        is_whole = run[-1].is_capital and any(token.key == "of" for token in run[-3:])
        while run and not is_whole and run[-1].key in plain and text[run[-1].start - 1 : run[-1].start] != "-":
            run.pop()
        touches = run and any(0 <= run[0].start - one.end <= 1 or 0 <= one.start - run[-1].end <= 1 for one in known)
        if run and not touches and not _is_a_word(run, text):
            yield Mention(text[run[0].start : run[-1].end], run[0].start, run[-1].end)
    yield from _unknown_chinese(text, known)


def _is_a_word(run: Sequence[Token], text: str) -> bool:
    """Whether one capital only marks a kind of place, an adjective ("a Turkish bath") or the start of a sentence."""
    if sum(token.is_capital for token in run) > 1:
        return False
    opens = not re.search(r"\w[^.:!–—]*$", text[: run[0].start]) and re.match(r" [a-z]", text[run[-1].end :])
    is_bare = len(run) == 1 and (len(run[0].key) < 3 or run[0].key in WORDS.meanings("kinds"))
    is_adjective = re.search(r"\ban? (?:[a-z]+ )?$", text[: run[0].start]) and re.match(" [a-z]", text[run[-1].end :])
    return is_bare or bool(is_adjective) or bool(opens and not text[run[-1].end :].startswith(" and "))


def _unknown_chinese(text: str, known: Sequence[Mention]) -> Iterator[Mention]:
    """Chinese has no capitals: a name is what ends in a kind of place, or stands alone in a list."""
    plain = searchable(text)
    for phrase in _HAN_PHRASE.finditer(plain):
        taken = [one for one in known if one.start < phrase.end() and phrase.start() < one.end]
        offset = phrase.start()
        for piece in re.split("([和与及]|然后|再去)", phrase[0]):
            start, end, offset = offset, offset + len(piece), offset + len(piece)
            if any(one.start < end and start < one.end for one in taken):
                continue
            lead = WORDS.pattern("going", "(?:{})+").match(piece)
            start += lead.end() if lead else 0
            ending = re.match(f".{{2,}}{any_of(WORDS.meanings('kinds'))}", plain[start:end])
            name = ending[0] if ending else plain[start:end]
            is_item = "、" in plain[max(0, start - 1) : end + 1] or "→" in plain[max(0, start - 2) : end + 2]
            is_plain = any(WORDS.pattern(words).search(name) for words in ("routine", "vague", "journey"))
            if len(name) > 1 and (ending or is_item) and not is_plain:
                yield Mention(text[start : start + len(name)], start, start + len(name))


def _is_another_stop(name: Mention, text: str, *, is_remark: bool) -> bool:
    """Whether a name amid the description of a stop is more than a thing to see there."""
    lead = WORDS.pattern("going" if name.venue else "visiting", "(?!and|和|与|及|的){}" + _ARTICLES)
    if " · " in text[: name.start]:
        return text[name.start : name.end] in text.split(" · ")
    if lead.search(_lead_in(name, text)):
        return True
    if name.venue:
        return _is_listed(name, text)
    is_placelike = bool(kinds_in(name.said)) or len(re.findall(" [-–—] ", text)) > 1
    return is_placelike and _is_listed(name, text) and not (is_remark or _is_bracketed(name, text))


def _is_listed(mention: Mention, text: str) -> bool:
    """Whether the name has its clause to itself, as in "Montmartre - Louvre - Orsay"."""
    before, after = _lead_in(mention, text), text[mention.end :]
    opens = re.search(r"(?:^|[-–—:(→、,;+&.。]| and)\s*(?:the )?$", before, re.IGNORECASE)
    is_in_list = not re.search(r"[a-z]{3} [a-z]{3}", _COMMENT.split(before)[-1])
    return bool(opens and is_in_list and re.match(r"\s*(?:$|[-–—:()→、,;+&.。]|and )", after))


def _lead_in(mention: Mention, text: str) -> str:
    return text[max(0, mention.start - _LEAD_IN) : mention.start]


def _is_bracketed(mention: Mention, text: str) -> bool:
    return text.count("(", 0, mention.start) > text.count(")", 0, mention.start)


def _is_passed(mention: Mention, text: str) -> bool:
    before, venue = _lead_in(mention, text), mention.venue
    if WORDS.pattern("passing_after", r"[ (的]*{}").match(text[mention.end :]):
        return True
    if WORDS.pattern("other_day").search(re.split("[,;.。(]", before)[-1]):
        return True
    if isinstance(venue, Sight) and venue.tags[:1] == ("boat",):
        # A guide's cruise answers to its river's name, and a walk beside the river is no cruise.
        is_named = fold(mention.said) in map(fold, venue.name.spellings())
        if not (is_named or re.search(any_of(WORDS.groups("kinds")["boat"]), text, re.IGNORECASE)):
            return True
    if WORDS.pattern("loosely_before", "(?<!followed ){}" + _ARTICLES).search(before):
        clause = re.sub(r"(?i)\b(?:after|before) \w+", "", re.split("[,;.]", before)[-1])
        return bool(WORDS.pattern("routine").search(clause))
    return bool(WORDS.pattern("passing_before", "{}" + _ARTICLES).search(before))


def _shares_fate(previous: Mention, mention: Mention, text: str) -> bool:
    """In "views of the Louvre and Notre-Dame" neither is entered."""
    is_joined = re.fullmatch(r" and (?:the )?|[和与及]", text[previous.end : mention.start])
    return not previous.entered and bool(is_joined)
