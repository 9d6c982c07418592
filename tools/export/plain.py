"""Text made safe for any file: on one line, and without characters that a parser or a terminal would act on."""

import re

# Control characters, overrides of the writing direction, and what XML cannot hold.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
WEB_ADDRESS = re.compile(r"(https?://[!#-;=?-~]*[\w/])", re.ASCII)
"""Splits a text into words and addresses in turn. Punctuation after an address is no part of it."""


def plain(text: str) -> str:
    """The text with each run of white space or unprintable characters as one space."""
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def joined(separator: str, *parts: str | None) -> str:
    """The parts that are given, each made plain."""
    return separator.join(plain(part) for part in parts if part)
