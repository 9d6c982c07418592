"""Turns the entries of `words/*.yaml` into patterns.

An entry is a list of phrases separated by " | ", or a table of such lists by meaning. A phrase is a regular
expression over lower-case, Simplified text, in which a space also stands for a hyphen, `<name>` for any phrase of
another entry, and `<name:key>` captures that phrase as `key`. An entry may also be a list of other entries' names,
which is all of their phrases and costs no more compiling.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from tools.language.datafile import read_yaml
from tools.language.script import HAN

WORDS = Path(__file__).with_name("words")
EDGE = r"(?:(?<![a-z])|(?![a-z]))(?:(?<!\d)|(?!\d))"
"""Anywhere but inside a Latin word or a number."""

_REFERENCE = re.compile(r"<([a-z_]+)(?::(\w+))?>")
_NOT_SPELLING = re.compile(rf"{_REFERENCE.pattern}|\\.|\[[^]]*(?:\]\?|\\[^]]*\])|\w\?")
_ONE_CHARACTER = re.compile(r"\[[^]]*\]|\\.")
_LOOKAROUND = re.compile(r"\(\?<?[=!](?:[^()]|\([^()]*\))*\)")
# A space may be absent, as in "3days" or 3天, but not where that would split a word.
_SPACES = (
    (r" \?", r"[\\x20-]?"),
    (r"(?<=[a-z]) (?=[a-z])", r"[\\s-]"),
    (r"(?<=[a-z])(?<!\\[a-z]) ", r"(?![a-z])[\\x20-]{0,3}"),
    (r" (?=[a-z])", r"[\\x20-]{0,3}(?<![a-z])"),
    (" ", r"[\\x20-]{0,3}"),
)
_NOT_A_CLUE = re.compile(rf"{_REFERENCE.pattern}|\\x..|\\.|\[(?:\\.|[^]])*\]|\w?\{{[\d,]*\}}|\w[?*]")
_GROUP = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"[A-Za-z]{4,}")
# One slip turns a shorter word into another real word too often ("beach", "bench"), unless it only swaps two letters.
_ANY_SLIP_FROM = 7


class Scripts(NamedTuple):
    """What a message is written in. Phrases in an absent script are never compiled, which halves start-up."""

    latin: bool
    han: bool

    def can_hold(self, phrase: str) -> bool:
        """Whether the phrase could occur in such a message."""
        spelling = _without_groups(_NOT_SPELLING.sub("", phrase), "")
        return (self.han or not HAN.search(spelling)) and (self.latin or not re.search("[a-z]{2}", spelling))


class _Choice:
    """Phrases of one meaning. Compiling is slow, so it waits for a text that has one of their `clues`."""

    def __init__(self, meaning: str, phrases: Sequence[str], scripts: Scripts, template: str) -> None:
        self.meaning, self._source, self._scripts, self._template = meaning, "|".join(phrases), scripts, template
        self.clues = frozenset(map(_clue, phrases))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self._template % _expand(self._source, self._scripts))


def patterns(
    name: str, text: str, scripts: Scripts, template: str = f"{EDGE}(?:%s){EDGE}"
) -> list[tuple[str, re.Pattern[str]]]:
    """The entry's patterns that could match in the text, each with its meaning."""
    choices = _choices(name, scripts, template)
    return [(one.meaning, one.pattern) for one in choices if "" in one.clues or any(map(text.__contains__, one.clues))]


@cache
def _choices(name: str, scripts: Scripts, template: str) -> list[_Choice]:
    """Phrases that capture get a pattern of their own."""
    if isinstance(facts(name), list):
        return [choice for entry in facts(name) for choice in _choices(entry, scripts, template)]
    found = []
    for meaning, listed in _table(name).items():
        phrases = _phrases(listed, scripts)
        capturing = [phrase for phrase in phrases if re.search(r"<\w+:", phrase)]
        # An alternation takes the first phrase that fits, not the longest, so the fixed words get a pattern apart.
        fixed = [phrase for phrase in phrases if phrase.replace(" ", "").isalnum()]
        others = [phrase for phrase in phrases if phrase not in capturing and phrase not in fixed]
        groups = filter(None, (*([phrase] for phrase in capturing), fixed, others))
        found += [_Choice(meaning, group, scripts, template) for group in groups]
    return found


@cache
def _clue(phrase: str) -> str:
    """The longest run of letters that every match of the phrase holds; empty if there is none."""
    outer = _without_groups(_NOT_A_CLUE.sub(" ", phrase), " ")
    return "" if "|" in outer else max(re.findall(r"[^\W_]+", outer), key=len, default="")


@cache
def meaning_of(name: str, words: str) -> str | None:
    """What the words mean in a table, if they are one of its phrases.

    The words stand alone here, so a phrase that needs neighbours to match lists its bare form too: `^fall$`.
    """
    scripts = Scripts(latin=bool(re.search("[a-z]", words)), han=bool(HAN.search(words)))
    return next(
        (meaning for meaning, pattern in patterns(name, words, scripts, "%s") if pattern.fullmatch(words)), None
    )


def facts(name: str) -> Any:
    """An entry that holds plain data rather than phrases."""
    return _entries()[name]


@cache
def _entries() -> dict[str, Any]:
    return {name: entry for path in sorted(WORDS.glob("*.yaml")) for name, entry in read_yaml(path).items()}


def _table(name: str) -> dict[str, str]:
    entry = _entries()[name]
    return {str(meaning): listed for meaning, listed in entry.items()} if isinstance(entry, dict) else {name: entry}


@cache
def _phrases(listed: str, scripts: Scripts) -> list[str]:
    """Longest first, since a regular expression takes the first alternative that fits."""
    phrases = (phrase for phrase in listed.split(" | ") if scripts.can_hold(phrase))
    return sorted(phrases, key=_width, reverse=True)


def _width(phrase: str) -> int:
    """Roughly the most characters that the phrase can match."""
    letters = _ONE_CHARACTER.sub("x", _LOOKAROUND.sub("", phrase))
    return len(_without_groups(letters, lambda group: max(group[0][1:-1].split("|"), key=len)).replace("?", ""))


def _without_groups(phrase: str, stand_in: str | Callable[[re.Match[str]], str]) -> str:
    """The phrase with its groups replaced, from the innermost out."""
    while (flat := _GROUP.sub(stand_in, phrase)) != phrase:
        phrase = flat
    return phrase


def _expand(phrase: str, scripts: Scripts) -> str:
    spaced = phrase
    for space, gap in _SPACES:
        spaced = re.sub(space, gap, spaced)

    def referred(reference: re.Match[str]) -> str:
        name, key = reference.groups()
        return f"({f'?P<{key}>' if key else '?:'}{_any_of(name, scripts)})"

    return _REFERENCE.sub(referred, spaced)


@cache
def _any_of(name: str, scripts: Scripts) -> str:
    listed = _REFERENCE.sub(r"<\1>", " | ".join(_table(name).values()))
    return _expand("|".join(_phrases(listed, scripts)), scripts) or "(?!)"


def respell(text: str) -> str:
    """The text with "vegitarian" and "nigths" put right."""
    return _WORD.sub(lambda word: _mended(word[0].lower()) or word[0], text)


@lru_cache(maxsize=1024)
def _mended(word: str) -> str | None:
    if word in facts("keywords") or word in facts("lookalikes"):
        return None
    for keyword in facts("keywords"):
        near = word[0] == keyword[0] and OSA.distance(word, keyword, score_cutoff=1) == 1
        if (
            near
            and word.rstrip("s") != keyword.rstrip("s")
            and (len(keyword) >= _ANY_SLIP_FROM or sorted(word) == sorted(keyword))
        ):
            return str(keyword)
    return None
