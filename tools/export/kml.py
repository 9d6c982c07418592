"""The plan as KML for Google My Maps and Organic Maps. It holds no references or notes."""

from html import escape
from math import ceil
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from tools.domain.geo import Point
from tools.domain.itinerary import Day, Itinerary
from tools.export.plain import joined, plain
from tools.export.stamp import stamp
from tools.export.stops import COLOURS, Colour, Stop, colour_of, from_google, hops, off_the_map, rounds
from tools.export.wording import day_heading, facts, headline, label_of, local_name, marks, particulars, spares_line
from tools.language.words import say

# My Maps makes a layer of each folder and takes ten. One is for the hotels.
_DAY_FOLDERS = 9
_HOTEL = Colour("gray", "#555555")
_PIN = "https://maps.google.com/mapfiles/kml/paddle/wht-blank.png"


def itinerary_kml(plan: Itinerary) -> str:
    """Numbered pins and a line for each day. A place from Google gets its name to search for, and no position."""
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _named(root, "Document", plan.title, *_remarks(plan), *plan.credits, stamp(plan))
    for colour in (*COLOURS, _HOTEL):
        _style(document, colour)
    days, size = list(enumerate(plan.itinerary, 1)), ceil(len(plan.itinerary) / _DAY_FOLDERS)
    for start in range(0, len(days), size):
        group = days[start : start + size]
        if any(rounds(plan, number) for number, _ in group):
            several = say("export.days", plan.language, first=group[0][0], last=group[-1][0])
            folder = _named(document, "Folder", several if len(group) > 1 else day_heading(plan, group[0][1]))
            for number, day in group:
                _day(folder, plan, number, day)
    if plan.lodgings:
        folder = _named(document, "Folder", say("chat.hotels", plan.language))
        for bed in (bed for bed in plan.lodgings if bed.position != "unknown"):
            dates = say("chat.dates", plan.language, start=bed.check_in, end=bed.check_out)
            lines = (bed.name_local, dates, " · ".join(marks(bed, plan)), *particulars(bed, plan.language))
            mark = _named(folder, "Placemark", bed.name, *lines, address=f"{bed.name}, {bed.address or bed.city}")
            _locate(mark, bed, bed.source, _HOTEL)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _remarks(plan: Itinerary) -> list[str]:
    sources = (activity.source for day in plan.itinerary for activity in day.activities if not activity.passage)
    remarks = [say("export.google_pins", plan.language)] if any(map(from_google, sources)) else []
    if unplaced := off_the_map(plan):
        remarks.append(say("held.not_on_map", plan.language, places=unplaced))
    return [*remarks, spares_line(plan)]


def _day(folder: Element, plan: Itinerary, day_number: int, day: Day) -> None:
    language, colour = plan.language, colour_of(day_number)
    for stops in rounds(plan, day_number):
        for number, activity in stops:
            if number:
                when = say("export.when", language, date=day.date, time=headline(activity, language)[0])
                lines = (
                    local_name(activity),
                    joined(" · ", when, label_of(activity, language)),
                    activity.why,
                    joined(" · ", *facts(activity, language), *marks(activity, plan)),
                    *particulars(activity, language),
                    activity.site,
                )
                address = f"{activity.name_local or activity.name}, {activity.address or activity.area or day.location}"
                mark = _named(folder, "Placemark", f"{day_number}.{number} {activity.name}", *lines, address=address)
                _locate(mark, activity, activity.source, colour)
        if tracks := _tracks([stop for stop in stops if not from_google(stop.activity.source)]):
            line = _named(folder, "Placemark", day_heading(plan, day), say("page.straight_lines", language))
            SubElement(line, "styleUrl").text = f"#placemark-{colour.name}"
            shape = SubElement(line, "MultiGeometry") if len(tracks) > 1 else line
            for track in tracks:
                SubElement(SubElement(shape, "LineString"), "coordinates").text = " ".join(map(_coordinates, track))


def _tracks(stops: list[Stop]) -> list[list[Point]]:
    """One line through the stops, and another for each branch where the party splits."""
    tracks: list[list[Point]] = []
    for start, end in hops(stops):
        if track := next((track for track in tracks if track[-1] is start.activity), None):
            track.append(end.activity)
        else:
            tracks.append([start.activity, end.activity])
    return tracks


def _named(parent: Element, tag: str, name: str, *lines: str | None, address: str | None = None) -> Element:
    element = SubElement(parent, tag)
    SubElement(element, "name").text = plain(name)
    if address:
        SubElement(element, "address").text = plain(address)
    if any(lines):
        # A description is HTML inside the XML, so its text is escaped twice.
        SubElement(element, "description").text = joined("<br>", *(escape(line or "", False) for line in lines))
    return element


def _locate(mark: Element, point: Point, source: str, colour: Colour) -> None:
    SubElement(mark, "styleUrl").text = f"#placemark-{colour.name}"
    if not from_google(source):
        mark[:] = [child for child in mark if child.tag != "address"]
        SubElement(SubElement(mark, "Point"), "coordinates").text = _coordinates(point)


def _coordinates(point: Point) -> str:
    return f"{point.lon:.5f},{point.lat:.5f}"


def _style(document: Element, colour: Colour) -> None:
    style = SubElement(document, "Style", id=f"placemark-{colour.name}")
    icon, line = SubElement(style, "IconStyle"), SubElement(style, "LineStyle")
    for part in (icon, line):
        SubElement(part, "color").text = "ff" + bytes.fromhex(colour.hex[1:])[::-1].hex()
    SubElement(SubElement(icon, "Icon"), "href").text = _PIN
    SubElement(line, "width").text = "3"
