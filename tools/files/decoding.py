"""Bytes as text, whatever the encoding that they were saved in."""

import re

import chardet

from tools.domain.base import TripError
from tools.domain.request import MAX_FILE_BYTES

_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp950", "cp1252"]
_OTHER_KINDS = {
    b"%PDF": "PDF",
    b"\xd0\xcf\x11\xe0": "Office (.xls, .doc)",
    b"{\\rtf": "RTF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"RIFF": "WebP",
    b"PK\x03\x04": "ZIP",
    b"\x1f\x8b": "gzip",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")
_INVISIBLE = re.compile(r"[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]|\x1b\[[\d;]*m")
_FENCED = re.compile(r"^```(?:json|csv|ya?ml|toml)\n(.*?)^```|\A\s*```\w*\n(.*)^```\s*\Z", re.DOTALL | re.MULTILINE)


def to_text(data: bytes) -> str:
    """The text in UTF-8, UTF-16, GBK, Big5 or Windows-1252.

    Raises:
        TripError: It is none of them.
    """
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, no_match_encoding=None)
    encoding = found["encoding"]
    if encoding is None:
        raise TripError("file.not_text")
    return data.decode(encoding, errors="replace")


def require_small(data: bytes | str, limit: int = MAX_FILE_BYTES) -> None:
    """Refuse what is over the limit."""
    if len(data) > limit:
        raise TripError("file.too_large", megabytes=limit // 1_000_000)


def decode(data: bytes | str, limit: int = MAX_FILE_BYTES) -> str:
    """The text, with plain line ends, no invisible marks, and no code fence from the chat that it was copied out of.

    Raises:
        TripError: The file is empty, too large or not text.
    """
    for start, kind in _OTHER_KINDS.items():
        if isinstance(data, bytes) and data.startswith(start):
            raise TripError("file.other_kind", kind=kind)
    require_small(data, limit)
    text = data if isinstance(data, str) else to_text(data)
    text = "\n".join(_INVISIBLE.sub("", text.rstrip("\0")).replace("\xa0", " ").splitlines())
    if text.count("```") == 2 and (fenced := _FENCED.search(text)):
        text = fenced[1] or fenced[2] or ""
    if len(_CONTROL.findall(text)) > len(text) / 50:
        raise TripError("file.not_text")
    if not text.strip():
        raise TripError("file.empty")
    return _CONTROL.sub("", text).encode(errors="replace").decode()
