"""Zip archives, which is what workbooks, Word files, KMZ and Takeout are, and the XML in them."""

import io
import zipfile
import zlib
from collections.abc import Collection
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from tools.domain.base import TripError

# Photos are never unpacked, so these bound only the text. A parser takes about 300 bytes for each tag.
_MOST_UNPACKED_BYTES, _MOST_TAGS = 16_000_000, 400_000
_MOST_ENTRIES = 5000


def is_zip(data: bytes | str) -> bool:
    """Whether a file opens as a zip archive does."""
    return isinstance(data, bytes) and data.startswith(b"PK\x03\x04")


def unpacked(data: bytes, suffixes: Collection[str]) -> dict[str, bytes]:
    """The entries with these suffixes, by name.

    Raises:
        TripError: The archive is damaged, or they unpack to an unreasonable size.
    """
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = [one for one in archive.infolist() if PurePosixPath(one.filename).suffix.lower() in suffixes]
            entries = [one for one in entries if not one.filename.startswith("__MACOSX")]
            # zipfile never reads past the size that an entry declares, so the declared sizes can be trusted.
            if len(entries) > _MOST_ENTRIES or sum(one.file_size for one in entries) > _MOST_UNPACKED_BYTES:
                raise TripError("file.unfolds")
            files = {one.filename: archive.read(one) for one in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise TripError("file.bad_archive") from None
    if sum(file.count(b"<") for file in files.values()) > _MOST_TAGS:
        raise TripError("file.unfolds")
    return files


def parse_xml(text: str, kind: str) -> Element:
    """The tree, with plain tag names.

    Raises:
        TripError: It is not sound XML, or is unreasonably large.
    """
    if text.count("<") > _MOST_TAGS:
        raise TripError("file.unfolds")
    try:
        root: Element = ElementTree.fromstring(text.lstrip("\ufeff \r\n\t"))
    except DefusedXmlException:
        raise TripError("file.unfolds") from None
    except ParseError as error:
        raise TripError("file.syntax", format=kind, problem=error) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def word_text(document: str) -> str:
    """A Word file's paragraphs and tables, as Markdown."""
    lines = []
    for element in parse_xml(document, "Word").iterfind("body/*"):
        if element.tag == "tbl":
            rows = [["<br>".join(map(_words, cell.iter("p"))) for cell in row.iter("tc")] for row in element.iter("tr")]
            width = max(map(len, rows), default=1)
            rows = [[*rows[0], *[""] * (width - len(rows[0]))], ["-"] * width, *rows[1:]] if rows else []
            lines += ["", *("| " + " | ".join(cell.replace("\n", "<br>") for cell in row) + " |" for row in rows), ""]
            continue
        style = " ".join(value for style in element.iter("pStyle") for value in style.attrib.values())
        level = style[-1] if style.lower().startswith("heading") or style.isdigit() else ""
        mark = "#" * int(level) + " " if level.isdigit() else "- " if element.find(".//numPr") is not None else ""
        lines += [mark + _words(element), ""]
    return "\n".join(lines)


def _words(paragraph: Element) -> str:
    marks = {"br": "\n", "tab": " "}
    return "".join((part.text or "") if part.tag == "t" else marks.get(part.tag, "") for part in paragraph.iter())
