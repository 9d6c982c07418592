"""The everyday words for kinds of thing, by which a traveller means "our train" or "the hotel" rather than a name."""

from typing import Literal

from tools.domain.journey import Mode
from tools.language.script import fold
from tools.language.words import say


def is_word_for(kind: Mode | Literal["hotel", "pass"], name: str) -> bool:
    """Whether the name is only such a word, in either language."""
    name = name.strip().lower().removeprefix("the ").removeprefix("our ").removeprefix("my ").removeprefix("a ")
    words = f"{say(f'road.words_{kind}', 'en')},{say(f'road.words_{kind}', 'zh-Hans')}".split(",")
    return fold(name) in map(fold, words)
