"""KML, as My Maps, Google Earth and trip-agent write it. A layer named for a day is that day; other pins have none."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from tools.domain.base import TripError
from tools.files.archives import parse_xml
from tools.files.labels import DayLabel, read_label
from tools.files.lines import add_lines
from tools.files.saved_places import add_saved, point_at
from tools.files.words import WORDS, plain_line
from tools.files.written import MAX_SAVED_PLACES, Account, Line, SavedPlace, Written
from tools.language.times import find_timings
from tools.language.vocabulary import searchable

# Our own pins are numbered "2.1" for the first stop of day 2.
_NUMBER = re.compile(r"^\d\d?[.)]\d{0,2} ")


def read_kml(text: str, written: Written) -> None:
    """Add the pins.

    Raises:
        TripError: The file is not sound XML, or has too many.
    """
    if text.count("<Placemark") > MAX_SAVED_PLACES:
        raise TripError("file.too_many_places", limit=MAX_SAVED_PLACES)
    root = parse_xml(text, "KML")
    written.preamble.append(plain_line(root.findtext("Document/name", "")))
    account = written.begin()
    for link in root.iter("NetworkLink"):
        written.skip("link", link.findtext("*/href", ""))
    for layer, mark in _placemarks(root):
        if mark.find(".//LineString") is None and mark.find(".//Polygon") is None:
            _add_pin(mark, layer, account, written)
    if not account.days:
        written.kind = "places"


def _placemarks(root: Element) -> Iterator[tuple[str, Element]]:
    waiting = [("", root)]
    while waiting:
        layer, element = waiting.pop()
        if element.tag == "Placemark":
            yield layer, element
        elif element.tag in ("kml", "Document", "Folder"):
            name = plain_line(element.findtext("name", "")) if element.tag == "Folder" else ""
            waiting += [(layer if read_label(layer) else name or layer, child) for child in reversed(element)]


def _add_pin(mark: Element, layer: str, account: Account, written: Written) -> None:
    name = plain_line(mark.findtext("name", ""))
    described = re.sub(r"<[^<>]*>", "", re.sub(r"<br ?/?>", "\n", mark.findtext("description", "")[:5000]))
    notes = [plain_line(html.unescape(line)) for line in described.splitlines() if line.strip()]
    lon, lat, *_ = [*mark.findtext(".//Point/coordinates", "").strip().split(","), "", ""]
    point, label = point_at(lat.strip(), lon.strip()), read_label(layer)
    if not (label and label.keys):
        own = next((found for note in notes[:2] if (found := read_label(note)) and found.leads and found.date), None)
        if own and account.days and WORDS.pattern("bed_layer").search(searchable(layer)):
            written.strays.append((own, Line(name, role="bed", point=point, nights=max(1, own.length - 1))))
        else:
            add_saved(written, SavedPlace(name, point, mark.findtext("address", ""), " ".join(notes), layer))
        return
    dated = [(found, note) for note in notes[:2] if (found := read_label(note)) and found.leads and found.date]
    when = next((found.rest for found, _ in dated if any(find_timings(found.rest))), "")
    if dated and label.length > 1:
        label = DayLabel(date=dated[0][0].date)
    day = account.open(replace(label, rest=label.rest.partition(":")[0]))
    day.is_titled = True
    add_lines(day, Line(f"{when} {_NUMBER.sub('', name)}", point=point, notes=" ".join(notes)[:500]))
