"""The words by which the parts of a plan are recognised, and the cutting of them out of a line."""

import re
from collections.abc import Iterable
from pathlib import Path

from tools.language.vocabulary import Vocabulary, tidy

WORDS = Vocabulary(Path(__file__).with_name("words.yaml"))
LONGEST_LINE = 1000
EDGES = " -–—:·|,;.、。/~>"

_EMPTY_BRACKETS = re.compile(r"[(\[【][\s,\-–·/]*[)\]】]")
_PICTURE = re.compile("[\U0001f000-\U0001faff\u2600-\u2775\u2300-\u23ff\u2b00-\u2bff\u2500-\u25ff【】]")
# What a cell or a field keeps of a chat, a web page or a terminal that it was pasted from.
_MARKUP = re.compile(r"\*\*|</?(?:b|i|u|em|strong)>|\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f]")
# Between two names, a plane or a train is an arrow too.
_ARROW = re.compile("[\u2794-\u27bf⇒⟶👉🔜]|[-=]+>|(?<=[A-Za-z\u3400-\u9fff]) ?[✈🚄🚅🚆] ?(?=[A-Z\u3400-\u9fff])")


def plain_line(text: str) -> str:
    """One line without emoji, emphasis or rules, and with one kind of arrow."""
    text = re.sub("[\ufe0f\u200d\u20e3]", "", _MARKUP.sub("", text)).replace("&nbsp;", " ").replace("🔟", "10")
    return tidy(_PICTURE.sub(" ", _ARROW.sub(" → ", text)))


def blanked(text: str, spans: Iterable[tuple[int, int]], blank: str = " ") -> str:
    """The text with these spans painted over, so that the rest stays where it was."""
    for start, end in spans:
        text = text[:start] + blank * (end - start) + text[end:]
    return text


def without(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text with these spans cut out, and the brackets that held them."""
    return tidy(_EMPTY_BRACKETS.sub("", tidy(blanked(text, spans))))
