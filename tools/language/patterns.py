"""What can be told of a regular expression without compiling it. In one, `<name>` stands for another."""

import re
from collections.abc import Callable
from typing import NamedTuple

from tools.language.script import HAN

REFERENCE = re.compile(r"<([a-z_]+)(?::(\w+))?>")
_NOT_SPELLING = re.compile(rf"{REFERENCE.pattern}|\\.|\[[^]]*(?:\]\?|\\[^]]*\])|\w\?")
_ONE_CHARACTER = re.compile(r"\[[^]]*\]|\\.")
_LOOKAROUND = re.compile(r"\(\?<?[=!](?:[^()]|\([^()]*\))*\)")
_GROUP = re.compile(r"\([^()]*\)")


class Scripts(NamedTuple):
    """What a message is written in. Phrases in an absent script are never compiled, which halves start-up."""

    latin: bool
    han: bool

    @classmethod
    def of(cls, text: str) -> "Scripts":
        """The scripts of a normalised text."""
        return cls(latin=bool(re.search("[a-z]", text)), han=bool(HAN.search(text)))

    def can_hold(self, phrase: str) -> bool:
        """Whether the phrase could occur in such a message."""
        spelling = phrase if phrase.isalpha() else _without_groups(_NOT_SPELLING.sub("", phrase), "")
        return (self.han or not HAN.search(spelling)) and (self.latin or not re.search("[a-z]{2}", spelling))


def width(phrase: str) -> int:
    """Roughly the most characters that the phrase can match."""
    if phrase.isalpha():
        return len(phrase)
    letters = _ONE_CHARACTER.sub("x", _LOOKAROUND.sub("", phrase))
    return len(_without_groups(letters, lambda group: max(group[0][1:-1].split("|"), key=len)).replace("?", ""))


def _without_groups(phrase: str, stand_in: str | Callable[[re.Match[str]], str]) -> str:
    """The phrase with its groups replaced, from the innermost out."""
    while (flat := _GROUP.sub(stand_in, phrase)) != phrase:
        phrase = flat
    return phrase
