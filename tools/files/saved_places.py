"""Places with no days: a pasted list, map links, and Google Takeout's GeoJSON and CSV."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, unquote_plus, urlsplit

from pydantic import ValidationError

from tools.domain.base import TripError
from tools.domain.geo import Point
from tools.files.blocks import blocks_of
from tools.files.lines import is_prose
from tools.files.sheets import Rows, within_limits
from tools.files.words import EDGES, WORDS, plain_line
from tools.files.written import MAX_SAVED_PLACES, SavedPlace, Written
from tools.language.script import fold

LINK = re.compile(r"(?:https?://|geo:)[^\s<>\"]+")
_MAP_HOST = re.compile(r"maps|goo\.gl|openstreetmap|osm\.org|amap\.com|map\.baidu|omaps|^geo:")
_PAIR = r"(-?\d{1,3}\.\d+),\s*\+?(-?\d{1,3}\.\d+)"
_NAME_KEYS = ("name", "q", "query", "destination", "daddr")
_POINT_KEYS = ("coordinate", "ll", "q", "query", "destination", "daddr", "sll")
_LONGEST_NAME = 120


def point_at(lat: object, lon: object) -> Point | None:
    """A position, unless it is none or the 0, 0 that Takeout writes for an unknown one."""
    try:
        point = Point.model_validate({"lat": lat, "lon": lon})
    except ValidationError:
        return None
    return point if point.lat or point.lon else None


def place_in_link(url: str) -> SavedPlace | None:
    """The name and the position in a link to Google, Apple, Amap or OpenStreetMap, as far as it holds them."""
    if not _MAP_HOST.search(url):
        return None
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    query, path = dict(parse_qsl(parts.query)), unquote_plus(parts.path)
    # The pin comes before the middle of the view, which may be streets away.
    pairs = [
        *re.findall(r"!3d(-?[\d.]+)!4d(-?[\d.]+)", url)[-1:],
        (query.get("mlat"), query.get("mlon")),
        *(pair[::-1] for pair in re.findall(_PAIR, query.get("position", ""))),
        *(pair for key in _POINT_KEYS for pair in re.findall(_PAIR, query.get(key, ""))),
        *re.findall(_PAIR, path),
        *re.findall(r"map=\d+/(-?[\d.]+)/(-?[\d.]+)", parts.fragment),
    ]
    names = [*re.findall(r"/(?:place|search)/([^/@]+)", path), *(query.get(key, "") for key in _NAME_KEYS)]
    name = next((name for name in names if re.search(r"[^\W\dNSEW]", re.sub(r"place_id:.*", "", name))), "")
    point = next(filter(None, (point_at(*pair) for pair in pairs)), None)
    name = re.sub(rf"{_PAIR}\((.*)\)", r"\3", name)
    return SavedPlace(plain_line(name).partition(", ")[0], point) if name or point else None


def read_features(data: Mapping[Any, Any], written: Written, group: str = "") -> None:
    """Add the points of GeoJSON, which is how Takeout writes starred places."""
    features = data.get("features")
    for feature in features if isinstance(features, list) else ():
        fields = _flat(_inside(feature, "properties"))
        coordinates = _inside(feature, "geometry").get("coordinates")
        point = point_at(*coordinates[1::-1]) if isinstance(coordinates, list) and len(coordinates) > 1 else None
        linked = place_in_link(fields.get("googlemapsurl", "")) or SavedPlace("")
        name = fields.get("businessname") or fields.get("name") or fields.get("title") or linked.name
        address = fields.get("address", "")
        add_saved(written, SavedPlace(name or address, point or linked.point, address, fields.get("note", ""), group))


def read_rows(rows: Rows, written: Written, group: str = "") -> bool:
    """Add a table of places, such as one of Takeout's lists, if its header says that it is one."""
    meanings = WORDS.meanings("saved_columns")
    headers = ([meanings.get(fold(cell)) for cell in row] for row in rows[:5])
    index, header = next(((n, one) for n, one in enumerate(headers) if _heads_places(one)), (0, []))
    for row in within_limits(rows)[index + 1 :] if header else ():
        cells = {
            column: cell.strip() for column, cell in reversed(list(zip(header, row, strict=False))) if cell.strip()
        }
        linked = place_in_link(cells.get("url", "")) or SavedPlace("")
        point = point_at(*(plain_line(cells.get(key, "")).replace(",", ".") for key in ("lat", "lon"))) or linked.point
        unnamed = row[0] if "name" not in header and not header[0] else ""
        name, address, note = (
            cells.get("name") or unnamed or linked.name,
            cells.get("address", ""),
            cells.get("note", ""),
        )
        if point or not WORDS.pattern("footer").fullmatch(name):
            add_saved(written, SavedPlace(name, point, address, note, cells.get("city", group)))
    return bool(header)


def read_list(text: str, written: Written) -> None:
    """Add a name or a link from each line. A heading, or a line that ends in a colon, names the group."""
    links = [link.rstrip(").,") for link in LINK.findall(text)]
    numbers = iter(range(len(links)))
    # The parser drops addresses, so each stands as a number until the lines have been cut.
    marked = LINK.sub(lambda _: f" ⟦{next(numbers)}⟧ ", re.sub(r"\[([^\]\n]*)\]\((http[^\s]+)\)", r"\1 \2", text))
    group, indent, found = "", None, list[SavedPlace]()
    for block in (line for one in blocks_of(marked) for line in (one.lines or [one])):
        own = [links[int(number)] for number in re.findall(r"⟦(\d+)⟧", block.text) if int(number) < len(links)]
        words = plain_line(re.sub(r"⟦\d+⟧", "", block.text))
        if not own and (block.level or words.endswith(":")):
            group, indent = words.strip(EDGES), None
            written.preamble.append(group)
        elif own:
            found = _with_links(found, words.strip(EDGES), own, group, written)
        elif (indent is not None and block.indent > indent) or (is_prose(words) and words.count(",") < 2):
            written.preamble += [] if found else [words]
            written.skip("line", words)
        elif words:
            indent = block.indent
            lead, _, names = words.rpartition(":") if re.search(":.*[,、]", words) else ("", "", words)
            written.preamble += [lead] if lead else []
            found += _named(names, lead or group)
    if len(found) > 1 or any(place.point for place in found) or (found and links):
        for place in found:
            add_saved(written, place)


def add_saved(written: Written, place: SavedPlace) -> None:
    """Add a place. A dropped pin goes by its position."""
    if len(written.saved) >= MAX_SAVED_PLACES:
        raise TripError("file.too_many_places", limit=MAX_SAVED_PLACES)
    name = plain_line(place.name)[:_LONGEST_NAME] or (
        f"{place.point.lat:.4f}, {place.point.lon:.4f}" if place.point else ""
    )
    if name:
        written.saved.append(
            SavedPlace(name, place.point, place.address[:300], plain_line(place.note)[:500], place.group)
        )


def _heads_places(header: list[str | None]) -> bool:
    """Takeout translates "Title" into each user's language, but a link or a position gives a place without it."""
    return len(header) > 1 and ("name" in header or header[2:3] == ["url"] or {"lat", "lon"} <= set(header))


def _with_links(
    found: list[SavedPlace], words: str, links: list[str], group: str, written: Written
) -> list[SavedPlace]:
    for link in links:
        linked = place_in_link(link) or SavedPlace("")
        name = words if len(links) == 1 and not is_prose(words) else ""
        # A shared place is its name on one line and its link on the next.
        if (
            not name
            and found
            and not found[-1].point
            and (not linked.name or fold(linked.name) == fold(found[-1].name))
        ):
            name = found.pop().name if linked.point or linked.name else ""
        if name or linked.name or linked.point:
            found.append(SavedPlace(linked.name or name, linked.point, group=group))
        else:
            written.skip("link", link)
    return found


def _named(line: str, group: str) -> Iterator[SavedPlace]:
    is_run = line.count(",") > 1 or "、" in line
    for item in re.split(r"[,、;](?![^(]*\))(?: and )?", line) if is_run else [line]:
        name, *note = re.split(r" [-–—] |\(|: ?|——", item, maxsplit=1)
        if re.search(r"\w", name):
            yield SavedPlace(name.strip(EDGES), note="".join(note).strip(EDGES + ")"), group=group)


def _inside(record: object, key: str) -> Mapping[Any, Any]:
    inner = record.get(key) if isinstance(record, Mapping) else None
    return inner if isinstance(inner, Mapping) else {}


def _flat(record: Mapping[Any, Any]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, value in record.items():
        fields |= _flat(value) if isinstance(value, Mapping) else {fold(str(key)): str(value or "")}
    return fields
