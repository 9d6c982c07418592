"""Reads a plan, a list of places or a booking from a file of any kind."""

import datetime
import email
import email.policy
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from tools.domain.base import TripError
from tools.files.archives import is_zip, unpacked, word_text
from tools.files.blocks import markdown_of, soup_of
from tools.files.dating import dated
from tools.files.decoding import decode, require_small, to_text
from tools.files.ics import Zones, read_calendar
from tools.files.kml import read_kml
from tools.files.party import budget_in, party_in
from tools.files.plan_data import read_data
from tools.files.plan_text import read_text
from tools.files.reservations import read_reservations, things_in
from tools.files.saved_places import LINK, place_in_link, read_features, read_list, read_rows
from tools.files.sheets import csv_readings, require_narrow, workbook_sheets
from tools.files.structured import parse_data
from tools.files.transcript import Transcript, read_transcript
from tools.files.workbook import read_csv, read_workbook
from tools.files.written import MAX_LINES, MAX_SAVED_PLACES, Written

MAX_UPLOAD_BYTES = 16_000_000
MAX_FILES = 20
SUFFIXES = (
    ".json", ".geojson", ".yaml", ".yml", ".toml", ".csv", ".tsv", ".xlsx", ".docx", ".md", ".markdown", ".txt",
    ".html", ".htm", ".eml", ".ics", ".kml", ".kmz", ".zip", ".pdf", ".png", ".jpg", ".jpeg", ".webp", ".heic",
)  # fmt: skip

# Maps hold long lines of coordinates.
_MOST_MAP_BYTES = 5_000_000
# Attachments run to 60 characters a line or more, so only text has more lines than this. Parsing them is slow.
_MOST_MAIL_LINES = MAX_UPLOAD_BYTES // 60
_PICTURES = {
    rb"%PDF": "application/pdf",
    rb"\x89PNG": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"RIFF....WEBP": "image/webp",
    rb"....ftyp(?:hei|mif)": "image/heic",
}
_JSON = re.compile(r'^[ \t]*(?:\{\s*["\'\w]|\[\s*[{"])', re.MULTILINE)
_HTML = re.compile(r"\A\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|meta|script|div|table)\b", re.IGNORECASE)
# Before the headers, an editor may leave a byte-order mark, and a mailbox its "From" line.
_MAIL = re.compile(
    rb"\A(?:\xef\xbb\xbf)?\s*(?:From .*\n)?((?:[\w-]+:.*\n(?:[ \t].*\n)*){0,200}?(?:mime-version|content-type):)",
    re.IGNORECASE,
)
# Mailers name a narrower encoding than they use, and mail readers allow for it.
_MEANT_CHARSETS = {
    "us-ascii": "utf-8",
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "x-gbk": "gb18030",
    "big5": "cp950",
}
_MAP = re.compile(rb'<kml\b|"FeatureCollection"')


@dataclass(frozen=True)
class Upload:
    """A file that was attached or named, or text that was pasted."""

    data: bytes | str
    name: str = ""
    transcript: Transcript | None = None
    """What a model read in it, which is then used in place of our rules."""


@dataclass(frozen=True)
class Material:
    """What to show a model: `text`, or if that is None the upload's own bytes."""

    text: str | None
    mime_type: str = "text/plain"


def read_uploads(uploads: Sequence[Upload], today: datetime.date, zones: Zones = lambda _: None) -> Written:
    """All that the files hold, as one trip.

    Raises:
        TripError: A file cannot be read, or none holds a plan, places or a booking.
    """
    if len(uploads) > MAX_FILES:
        raise TripError("file.too_many_files", limit=MAX_FILES)
    whole, kinds = Written(), set()
    for upload in uploads:
        reader = _Reader(today, zones)
        one = reader.read(upload)
        if not _has_days(one) and not one.saved:
            if len(uploads) == 1:
                raise _why_empty(one, reader)
            whole.skip("file", upload.name or "…")
        kinds |= {one.kind if _has_days(one) else "places"}
        _add(whole, one)
    if len(whole.saved) > MAX_SAVED_PLACES:
        raise TripError("file.too_many_places", limit=MAX_SAVED_PLACES)
    whole.kind = "plan" if "plan" in kinds else "bookings" if "bookings" in kinds else "places"
    whole.travellers = whole.travellers or party_in(whole.preamble[:20])
    whole.budget = whole.budget or budget_in(whole.preamble[:20], whole.travellers)
    return dated(whole, today)


def material_of(upload: Upload) -> Material | None:
    """What a model should read of a file; None if code reads it exactly.

    Raises:
        TripError: The file is too large or damaged.
    """
    require_small(upload.data, MAX_UPLOAD_BYTES)
    if mime_type := _picture_type(upload.data):
        return Material(None, mime_type)
    reader = _Reader(datetime.date.min, lambda _: None, only_exact=True)
    reader.read(Upload(upload.data, upload.name))
    text = "\n\n".join(reader.free_texts)
    return Material(text) if text.strip() and "trip-agent:" not in text else None


class _Reader:
    """Reads one file. With `only_exact`, it collects the text that rules would otherwise have to interpret."""

    def __init__(self, today: datetime.date, zones: Zones, *, only_exact: bool = False) -> None:
        self._today, self._zones, self._only_exact = today, zones, only_exact
        self._written = Written()
        self.free_texts: list[str] = []
        self.is_mail = False

    def read(self, upload: Upload) -> Written:
        data = upload.data
        require_small(data, MAX_UPLOAD_BYTES)
        head = _with_plain_line_ends(data[:20_000])
        if upload.transcript:
            material = material_of(upload)
            read_transcript(upload.transcript, material.text if material else decode(data), self._written)
        elif mime_type := _picture_type(data):
            raise TripError("file.needs_model", kind=mime_type.partition("/")[2].upper())
        elif isinstance(data, bytes) and is_zip(data):
            self._read_archive(data)
        elif mail := _MAIL.match(head):
            self._read_mail(_with_plain_line_ends(data)[mail.start(1) :])
        else:
            self._read_text(decode(data, _MOST_MAP_BYTES) if _MAP.search(head) else decode(data), upload.name)
        return self._written

    def _read_archive(self, data: bytes) -> None:
        files = unpacked(data, (".xml", ".rels", ".kml", ".json", ".geojson", ".csv"))
        if "xl/workbook.xml" in files:
            require_narrow(file for name, file in files.items() if name.startswith("xl/worksheets/"))
            sheets = workbook_sheets(data)
            shown = (sheet for sheet in sheets if sheet.is_visible)
            self.free_texts += ["\n".join([f"# {s.name}", *(" | ".join(row) for row in s.rows)]) for s in shown]
            if not self._only_exact:
                read_workbook(sheets, self._written)
        elif "word/document.xml" in files:
            # Its words are measured first, since decoding and parsing far too many is slow.
            require_small(re.sub(rb"<[^<>]*>", b"", files["word/document.xml"]).decode(errors="ignore"))
            self._read_free(word_text(to_text(files["word/document.xml"])))
        elif not any([self._read_map(to_text(file), name) for name, file in files.items() if file]):  # noqa: C419
            raise TripError("file.bad_archive")

    def _read_map(self, text: str, name: str) -> bool:
        """Add a KML file or one of Takeout's, or else name it as unused."""
        written, path = self._written, PurePath(name)
        if re.search(r"<kml\b", text[:2000]):
            read_kml(text, written)
        elif '"FeatureCollection"' in text and isinstance(data := _json_in(text), Mapping):
            read_features(data, written, path.stem)
        elif path.suffix.lower() != ".csv" or not read_rows(next(csv_readings(text), []), written, path.stem):
            written.skip("file", name)
            return False
        return True

    def _read_mail(self, data: bytes) -> None:
        self.is_mail = True
        if data.count(b"\n") > _MOST_MAIL_LINES:
            raise TripError("file.too_many_lines", limit=MAX_LINES)
        message = email.message_from_bytes(data, policy=email.policy.default)
        texts: dict[str, list[str]] = {"text/html": [], "text/plain": [], "text/calendar": []}
        for part in message.walk():
            name = part.get_filename() or ""
            kind = "text/calendar" if name.lower().endswith(".ics") else part.get_content_type()
            if kind in texts:
                charset = part.get_content_charset("us-ascii")
                part.set_param("charset", _MEANT_CHARSETS.get(charset, charset))
                # A part is otherwise left encoded if a space follows the encoding's name.
                if encoding := part["content-transfer-encoding"]:
                    part.replace_header("Content-Transfer-Encoding", encoding.cte)
                try:
                    content = part.get_content()
                except LookupError:
                    raise TripError("file.not_text") from None
                texts[kind] += [decode(content)] if content.strip() else []
            elif name and part.get_content_disposition() == "attachment":
                self._written.skip("file", name)
        pages = [soup_of(html) for html in texts["text/html"]]
        if read_reservations([things_in(page) for page in pages], self._written):
            return
        for calendar in texts["text/calendar"]:
            read_calendar(calendar, self._written, self._today, self._zones)
        if not texts["text/calendar"]:
            bodies = texts["text/plain"] or [markdown_of(page) for page in pages]
            self._read_free("\n\n".join([str(message["subject"] or ""), *bodies]))

    def _read_text(self, text: str, name: str) -> None:
        written, suffix = self._written, PurePath(name).suffix.lower()
        start = _JSON.search(text[:2000])
        if re.match(r"\s*BEGIN:VCALENDAR", text, re.IGNORECASE):
            read_calendar(text, written, self._today, self._zones)
        elif re.search(r"<kml\b", text[:2000]):
            read_kml(text, written)
        elif _HTML.match(text) and suffix not in (".md", ".markdown"):
            if re.search(r"trip-agent:\w+/\d", text):
                raise TripError("file.own_page")
            page = soup_of(text)
            if not read_reservations(things_in(page), written):
                self._read_free(markdown_of(page))
        elif suffix in (".yaml", ".yml", ".toml"):
            self._read_data(parse_data(text, name), text)
        elif start and text.count("\n", 0, start.start()) < 5 and "---" not in text[: start.start()]:
            self._read_data(_json_in(text[start.start() :]), text)
        elif not read_csv(text, written, PurePath(name).stem):
            self._read_free(text)
        elif not written.saved:
            self.free_texts.append(text)

    def _read_data(self, data: object, text: str) -> None:
        if isinstance(data, Mapping) and data.get("type") == "FeatureCollection":
            read_features(data, self._written)
        elif not read_reservations(data, self._written):
            self.free_texts.append(text)
            read_data(data, self._written)

    def _read_free(self, text: str) -> None:
        require_small(text)
        listed = Written()
        if not self._only_exact or "://" in text:
            read_text(text, self._written)
            # Above a list of links, a date with no stops under it only says when the list was made.
            has_lines = any(day.lines for account in self._written.accounts for day in account.days)
            has_pins = not has_lines and any(map(place_in_link, LINK.findall(text)))
            if (has_pins or not _has_days(self._written)) and not self.is_mail:
                read_list(text, listed)
                listed.unused += (
                    [] if listed.saved or any(what == "link" for what, _ in listed.unused) else self._written.unused
                )
                self._written = listed
        # Links give positions, which a model could only copy.
        if not any(place.point for place in listed.saved):
            self.free_texts.append(text)


def _json_in(text: str) -> object:
    """Pins are counted first, since parsing far too many of them is slow."""
    if text.count('"geometry"') > MAX_SAVED_PLACES:
        raise TripError("file.too_many_places", limit=MAX_SAVED_PLACES)
    return parse_data(text, ".json")


def _with_plain_line_ends(data: bytes | str) -> bytes:
    """As bytes, since each part of a mail names its own encoding. CRLF that was converted once more is CR CR LF."""
    raw = data if isinstance(data, bytes) else data.encode(errors="replace")
    return raw.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def _picture_type(data: bytes | str) -> str | None:
    head = data[:16] if isinstance(data, bytes) else b""
    return next((kind for start, kind in _PICTURES.items() if re.match(start, head, re.DOTALL)), None)


def _has_days(written: Written) -> bool:
    return any(day.size for account in written.accounts for day in account.days)


def _why_empty(written: Written, reader: _Reader) -> TripError:
    if cancelled := [name for what, name in written.unused if what == "cancelled"]:
        return TripError("file.all_cancelled", names=cancelled[:5])
    if any(what == "link" for what, _ in written.unused):
        return TripError("file.short_links")
    return TripError("file.no_reservation" if reader.is_mail else "file.no_plan")


def _add(whole: Written, one: Written) -> None:
    whole.preamble += one.preamble
    whole.accounts += one.accounts
    whole.strays += one.strays
    whole.saved += one.saved
    whole.unused += one.unused
    whole.travellers, whole.budget = whole.travellers or one.travellers, whole.budget or one.budget
    whole.posted = whole.posted or one.posted
    whole.has_utc |= one.has_utc
    whole.is_unverified |= one.is_unverified
