"""Reads a Wikivoyage page's source: its position, its district pages and its listings."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from tools.domain.geo import Point
from tools.sources.replies import plain

# The kind of listing that a bare {{listing}} is under each heading.
_SECTIONS = {kind: kind for kind in ("see", "do", "learn", "buy", "eat", "drink", "sleep")} | {
    "see and do": "see",
    "eat and drink": "eat",
}
_TEMPLATES = {*_SECTIONS.values(), "listing", "marker"}
_SECTION = re.compile(r"^==([^=\n]+)==[ \t]*$", re.MULTILINE)
_GEO = re.compile(r"\{\{\s*geo\s*\|\s*(-?[\d.]+)\s*\|\s*(-?[\d.]+)", re.IGNORECASE)
_LINK = re.compile(r"\[\[([^\]\[|#:\n]+)[\]|#]")
_REGION_LINE = re.compile(r"region\d+(?:name|items)\s*=((?:\[\[.*?\]\]|[^|])*)")
_REGION = re.compile(r"\{\{\s*(?:outline|usable|guide|star|extra)region\s*[|}]", re.IGNORECASE)
_TOWN_SECTIONS = re.compile(r"cities|towns|villages|other destinations", re.IGNORECASE)
_LONGEST_FIELD = 2000


@dataclass(frozen=True)
class Listing:
    """One entry of a page, as plain text. `heading` and `lead` are the subheading and the sentence above it."""

    kind: str
    heading: str
    lead: str
    name: str
    alt: str
    point: Point | None
    wikidata: str | None
    url: str
    hours: str
    price: str
    check_in: str
    check_out: str
    content: str
    year: int | None
    """When it was last edited, if it says."""


def position_of(source: str) -> Point | None:
    """Where the page's subject is."""
    found = _GEO.search(source)
    return _point(found[1], found[2]) if found else None


def districts_of(title: str, source: str) -> list[str]:
    """The pages that hold a big city's listings: those in its list of districts, then any other subpage."""
    source = re.sub(r"<!--.*?-->", "", source, flags=re.DOTALL)
    listed = [link for line in _REGION_LINE.findall(source) for link in _LINK.findall(line)]
    subpages = [link for link in _LINK.findall(source) if link.replace("_", " ").startswith((f"{title}/", "/"))]
    titles = (" ".join(link.replace("_", " ").split()).rstrip("/") for link in (*listed, *subpages))
    return list(dict.fromkeys(title + link if link.startswith("/") else link for link in titles if link))


def is_region(source: str) -> bool:
    """Whether the page is about a region, whose listings are on its towns' pages."""
    return bool(_REGION.search(source))


def towns_of(source: str) -> list[str]:
    """The pages that a region's page lists under "Cities" and "Other destinations": the first link of each entry."""
    if not is_region(source):
        return []
    lines = (line for title, body in _sections(source) if _TOWN_SECTIONS.search(title) for line in body.splitlines())
    links = (_LINK.search(line) for line in lines if line.startswith("*"))
    return [link[1].replace("_", " ").strip() for link in links if link]


@lru_cache(maxsize=64)
def listings_of(source: str) -> tuple[Listing, ...]:
    """The listings under See, Do, Learn, Buy, Eat, Drink and Sleep."""
    kinds = ((_SECTIONS.get(title.strip().lower().replace("&", "and")), body) for title, body in _sections(source))
    return tuple(listing for kind, body in kinds if kind for listing in _section(kind, body))


def _sections(source: str) -> Iterator[tuple[str, str]]:
    _, *parts = _SECTION.split(source)
    return zip(parts[::2], parts[1::2], strict=True)


def _section(kind: str, body: str) -> Iterator[Listing]:
    import mwparserfromhell
    from mwparserfromhell.nodes import Heading, Template, Text

    heading = lead = ""
    # An unclosed '' would otherwise swallow the listings that follow it.
    for node in mwparserfromhell.parse(body, skip_style_tags=True).nodes:
        if isinstance(node, Heading):
            heading, lead = _text(node.title), ""
        elif isinstance(node, Text) and (prose := node.value.strip()):
            lead = prose.rsplit("\n", 1)[-1] if prose.endswith(":") else ""
        elif isinstance(node, Template) and (name := _text(node.name).lower()) in _TEMPLATES:
            fields = {_text(param.name).lower(): param.value for param in node.params}
            own_kind = _text(fields.get("type")).lower() if name in ("listing", "marker") else name
            if own_kind in _SECTIONS.values() or (name == "listing" and own_kind in ("", "listing", "other")):
                # Learn has no template of its own.
                is_own = own_kind in _SECTIONS and kind != "learn"
                yield _listing(own_kind if is_own else kind, heading, lead, fields)


def _listing(kind: str, heading: str, lead: str, fields: dict[str, Any]) -> Listing:
    item = _text(fields.get("wikidata"))
    edited = re.match(r"20\d\d", _text(fields.get("lastedit")))
    return Listing(
        kind=kind,
        heading=heading,
        lead=lead,
        name=plain(_text(fields.get("name"))),
        alt=plain(_text(fields.get("alt"))),
        point=_point(_text(fields.get("lat")), _text(fields.get("long"))),
        wikidata=item if re.fullmatch(r"Q[1-9][0-9]{0,11}", item) else None,
        url=_text(fields.get("url")),
        hours=_whole(fields.get("hours")),
        price=_whole(fields.get("price")),
        check_in=_text(fields.get("checkin")),
        check_out=_text(fields.get("checkout")),
        content=_text(fields.get("content")),
        year=int(edited[0]) if edited else None,
    )


def _whole(value: Any) -> str:
    """A field whose meaning must be exact. {{EUR|5}} is spelt out; any other template spoils it."""
    text = re.sub(r"\{\{\s*([A-Z]{3})\s*\|\s*([^{}|=]+)\}\}", r"\1 \2", str(value or ""))
    return "" if "{{" in text else _text(text)


def _text(value: Any) -> str:
    text = str(value or "")
    if re.search(r"[\[{<]", text):
        import mwparserfromhell

        # A measure such as {{km|5}} keeps its figure, and a picture loses its caption.
        text = re.sub(r"\{\{(km|m|ft|mi)\|([\d.,]+)[^{}]*\}\}", r"\2 \1", re.sub(r"<br ?/?>", "; ", text))
        text = re.sub(r"\[\[(?:File|Image):(?:[^\[\]]|\[\[[^\[\]]*\]\])*\]\]", "", text)
        text = mwparserfromhell.parse(text).strip_code()
    return plain(html.unescape(re.sub(r"'{2,}", "", text)), _LONGEST_FIELD)


def _point(lat: str, lon: str) -> Point | None:
    try:
        return Point.model_validate({"lat": lat, "lon": lon})
    except ValidationError:
        return None
