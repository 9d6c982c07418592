"""Markdown, plain text and web pages as a flat run of lines and tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tools.domain.base import TripError
from tools.files.sheets import Rows
from tools.files.words import plain_line

if TYPE_CHECKING:
    from bs4 import BeautifulSoup

BOLD = 7
"""The level of a line that is all bold or in 【】, below Markdown's six."""

_MOST_TAGS = 30_000
_UNSEEN_TAGS = ("script", "style", "head", "nav", "svg", "template")
_LINE_TAGS = dict.fromkeys(("p", "div", "br", "tr", "table", "section", "summary", "dt", "dd"), "")
_LINE_TAGS |= {"li": "- ", **{f"h{level}": "#" * level + " " for level in range(1, 7)}}
_BULLET = re.compile(r"\s*(?:[-•·▪◦●○‣–—・*]|\[[ xX]\]|\d\d?(?:[、)）]|\.(?=[^\d\s]))|[①-⑳]|\d\ufe0f?\u20e3)\s*")
_ALL_BOLD = re.compile(r"\W*(?:\*\*[^*]+\*\*|__.+__|【[^【]+】|[=━─—-]{2,} ?\w.*[=━─—-]{2,})\W*$|#+\w")
_LEFT_OVER = re.compile(r"\*+|https?://\S+|\{[%{].*?[%}]\}|^\s*(?:#+|={2,})|={2,}\s*$")
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Block:
    """One line without its markup, or with `rows` a table."""

    text: str = ""
    level: int = 0
    """Of a heading."""
    indent: int = 0
    is_listed: bool = False
    is_quoted: bool = False
    rows: Rows | None = None
    lines: tuple["Block", ...] = ()
    """For what only looks like a table, the same as lines."""


def blocks_of(text: str) -> list[Block]:
    """The lines and tables of Markdown or plain text, in order."""
    text = _HIDDEN.sub("", text)
    return list(_blocks(_parser().parse(text), text.split("\n")))


def soup_of(html: str) -> "BeautifulSoup":
    """A web page or an e-mail's body, parsed.

    Raises:
        TripError: It has far more tags than any plan.
    """
    from bs4 import BeautifulSoup

    if html.count("<") > _MOST_TAGS:
        raise TripError("file.unfolds")
    return BeautifulSoup(html, "html.parser")


def markdown_of(page: "BeautifulSoup") -> str:
    """A web page's headings, lists, tables and paragraphs."""
    from bs4.element import NavigableString, Tag

    parts: list[str] = []
    waiting: list[object] = [page]
    while waiting:
        node = waiting.pop()
        if type(node) is str:
            parts.append(node)
        elif type(node) is NavigableString:
            parts.append(re.sub(r"\s+", " ", node))
        elif isinstance(node, Tag) and node.name not in _UNSEEN_TAGS:
            cells = node.find_all(["td", "th"], recursive=False) if node.name == "tr" else []
            if len(cells) > 1 and not node.find("table"):
                texts = (" ".join(cell.get_text(" ").replace("|", "/").split()) for cell in cells)
                parts.append(f"| {' | '.join(texts)} |\n")
            elif node.name in _LINE_TAGS:
                waiting += ["\n", *reversed(node.contents), f"\n{_LINE_TAGS[node.name]}"]
            else:
                waiting += reversed(node.contents)
    text = re.sub(r"(?m)^ +", "", "".join(parts))
    return re.sub(r"(?m)^(-|#+) \s+", r"\1 ", text)


@cache
def _parser() -> MarkdownIt:
    # People indent plain text freely, and write Markdown inside tags.
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable(["code", "html_block", "reference"])


def _blocks(tokens: Sequence[Token], source: Sequence[str]) -> Iterator[Block]:
    rows: Rows | None = None
    quotes = 0
    for index, token in enumerate(tokens):
        quotes += token.nesting if token.tag == "blockquote" else 0
        if token.type == "table_open":
            rows = []
        elif rows is not None and token.type == "tr_open":
            rows.append([])
        elif rows is not None and token.type == "inline":
            rows[-1].append("\n".join(map(_cleaned, _text_of(token, "\n").split("\n"))))
        elif rows is not None and token.type == "table_close":
            yield Block(rows=rows, is_quoted=bool(quotes))
            rows = None
        elif token.type == "fence":
            yield from blocks_of(token.content.replace("```", "").replace("~~~", ""))
        elif token.type == "inline" and token.map:
            opener, is_item = tokens[index - 1], tokens[index - 2].type == "list_item_open"
            raws = source[token.map[0] : token.map[1]]
            yield from _paragraph(token, raws, opener, is_item=is_item, is_quoted=bool(quotes))


def _paragraph(token: Token, raws: Sequence[str], opener: Token, *, is_item: bool, is_quoted: bool) -> Iterator[Block]:
    texts = _text_of(token, "; ").split("\n")
    level = int(opener.tag[1]) if opener.markup.startswith("#") else 0
    if opener.type == "heading_open" and not level and len(texts) == 1:
        level = BOLD
    lines = []
    for number, text in enumerate(texts):
        raw = raws[min(number, len(raws) - 1)].expandtabs(4)
        is_bold = bool(_ALL_BOLD.match(raw)) and not raw.lstrip().startswith(("- ", "* ", "• "))
        bullet = None if is_bold else _BULLET.match(text)
        block = Block(
            text=_cleaned(text[bullet.end() :] if bullet else text).strip("—━- "),
            level=level or BOLD * is_bold,
            indent=len(raw) - len(raw.lstrip()),
            is_listed=bool(bullet) or (is_item and not number),
            is_quoted=is_quoted,
        )
        lines.append((_cells(text, raws[min(number, len(raws) - 1)]), block))
    for is_table, group in groupby(lines, lambda line: len(line[0]) > 1):
        rows, blocks = zip(*group, strict=True)
        if is_table and len(rows) > 1:
            yield Block(rows=[row for row in rows if re.search(r"\w", "".join(row))], lines=blocks, is_quoted=is_quoted)
        else:
            yield from blocks


def _cells(text: str, raw: str) -> list[str]:
    """A row pasted from a spreadsheet, or typed with bars and no rule under the header."""
    if text.count("|") > 1:
        return [_cleaned(cell) for cell in text.strip().removeprefix("|").removesuffix("|").split("|")]
    return [_cleaned(cell) for cell in raw.split("\t")] if "\t" in text.strip() else []


def _text_of(token: Token, line_break: str) -> str:
    parts, is_struck = [], False
    for child in token.children or ():
        is_struck = child.nesting > 0 if child.tag == "s" else is_struck
        if child.type in ("softbreak", "hardbreak"):
            parts.append("\n")
        elif child.type == "html_inline":
            is_text = child.content[1].isupper() and child.content[1:3] != "BR"
            parts.append(line_break if child.content[1:3].lower() == "br" else child.content if is_text else "")
        elif child.type in ("text", "code_inline") and not is_struck:
            parts.append(child.content)
    return "".join(parts)


def _cleaned(text: str) -> str:
    return plain_line(_LEFT_OVER.sub("", text[:20_000]))
