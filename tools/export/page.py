"""The plan as one web page that needs nothing else. With a network it adds photos, and streets behind its maps."""

from base64 import b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from hashlib import sha256
from itertools import groupby
from typing import get_args

from babel.core import get_global
from markupsafe import Markup

from tools.domain.findings import Photo
from tools.domain.geo import Point
from tools.domain.itinerary import Activity, Category, CostLine, Day, Itinerary, Lodging
from tools.domain.money import Money
from tools.export import wording
from tools.export.directions import directions_link, place_link
from tools.export.plain import WEB_ADDRESS, plain
from tools.export.sketch import Sketch, sketch
from tools.export.stops import Stop, colour_of, from_google, numbered, rounds, town_of
from tools.export.templating import TEMPLATES, fill
from tools.export.text import day_text
from tools.underway import holdings
from tools.underway.checklist import checklist, sales_line
from tools.underway.moments import comes_from, leave_at

# OpenStreetMap's own tile server refuses a page opened from a file, which sends no Referer. This one has no such rule.
TILES = "https://tiles.openfreemap.org"
PHOTO_HOSTS = "https://*.wikimedia.org"
_MAP_WIDTH, _MAP_HEIGHT = 400, 380
_COVER_HEIGHT, _COVER_SIGHTS = 280, 8
_LINE_BETWEEN_CITIES = "#6b655b"


@dataclass(frozen=True)
class _Entry:
    number: int | None
    activity: Activity
    holder: Activity | Lodging
    """What has its booking: for a check-in, the stay."""
    directions: str | None
    map: str | None
    photo: Photo | None


@dataclass(frozen=True)
class _DayView:
    number: int
    day: Day
    entries: list[_Entry]
    sketches: list[Sketch]
    google: bool
    """Whether the day holds facts from Google, which must not appear beside another provider's map."""
    message: Markup


@dataclass(frozen=True)
class _Bar:
    category: Category
    total: Money
    percent: float
    """Of the longest bar."""
    lines: list[CostLine]


def itinerary_page(plan: Itinerary, photos: Mapping[str, Photo] | None = None) -> str:
    """The page, with any photos by place id."""
    script = "".join(_asset(name) for name in ("page.js", "now.js", "streets.js"))
    return fill(
        "page.html.j2",
        plan,
        days=list(_days(plan, dict(photos or {}))),
        cover=_cover(plan),
        bars=_bars(plan),
        held=holdings.held(plan),
        to_book=holdings.open_reservations(plan),
        chores=checklist(plan, plan.language),
        photo_hosts=PHOTO_HOSTS if photos else "",
        wording=wording,
        is_booked=holdings.is_booked,
        leave_at=leave_at,
        sales_line=sales_line,
        linked=_linked,
        local_language=lambda point: _local_language(plan, point),
        tiles=TILES,
        style=Markup(_asset("page.css") + _asset("day.css")),
        script=Markup(script),
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _days(plan: Itinerary, photos: dict[str, Photo]) -> Iterator[_DayView]:
    """Takes each photo out of `photos`, so that a second visit does not show it again."""
    earlier: list[Activity] = []
    for number, day in enumerate(plan.itinerary, 1):
        parts, entries = rounds(plan, number), []
        for stop_number, activity in numbered(day):
            # Where a split party meets, each has its own way there, so the link starts from the phone.
            starts = comes_from(earlier, activity)
            entry = _Entry(
                number=stop_number,
                activity=activity,
                holder=holdings.holder_of(plan, activity),
                directions=directions_link(starts[0] if len(starts) == 1 else None, activity),
                map=place_link(activity, plan.route)
                if stop_number or activity.step in ("check-in", "leave-bags")
                else None,
                photo=photos.pop(activity.place_id or "", None),
            )
            entries.append(entry)
            earlier.append(activity)
        sources = [stop.activity.source for part in parts for stop in part] + [a.travel_source for a in day.activities]
        sketches = [sketch([(colour_of(number).hex, part)], _MAP_WIDTH, _MAP_HEIGHT) for part in parts]
        message = Markup("&#10;").join(day_text(plan, day).splitlines())
        yield _DayView(number, day, entries, sketches, any(map(from_google, sources)), message)


def _cover(plan: Itinerary) -> Sketch | None:
    """The trip's cities in order or, with one city, its best-known sights. A pin's number is its day."""
    visits = [(n, a) for n, day in enumerate(plan.itinerary, 1) for a in day.activities if a.kind == "visit"]
    visits = [(number, visit) for number, visit in visits if visit.position != "unknown"]
    if len(plan.itinerary) == 1 or not visits:
        return None
    stays = [next(stay) for _, stay in groupby(visits, lambda visit: plan.itinerary[visit[0] - 1].city)]
    if len(stays) > 1:
        marks = [(number, _at_centre(visit, plan.itinerary[number - 1])) for number, visit in stays]
        line = [(_LINE_BETWEEN_CITIES, [Stop(*mark) for mark in marks])]
    else:
        is_in_town = town_of([visit for _, visit in visits])
        marks = sorted((mark for mark in visits if is_in_town(mark[1])), key=lambda mark: mark[1].rank)[:_COVER_SIGHTS]
        line = []
    pins = [(colour_of(number).hex, [Stop(number, visit)]) for number, visit in marks]
    return sketch([*pins, *line], _MAP_WIDTH, _COVER_HEIGHT)


def _at_centre(visit: Activity, day: Day) -> Activity:
    where = {"name": day.location, "lat": day.city.lat, "lon": day.city.lon, "position": "known"}
    return visit.model_copy(update={**where, "travel_mode": None, "who": ()})


def _bars(plan: Itinerary) -> list[_Bar]:
    lines = {category: [line for line in plan.costs if line.category == category] for category in get_args(Category)}
    sums = {category: sum((line.amount.amount for line in some), Decimal()) for category, some in lines.items()}
    longest = max(sums.values())
    return [
        _Bar(category, Money.of(total, plan.total.currency), float(100 * total / longest), lines[category])
        for category, total in sums.items()
        if total
    ]


def _linked(text: str) -> Markup:
    """A sentence with its web addresses as links."""
    parts = enumerate(WEB_ADDRESS.split(plain(text)))
    return Markup().join(Markup('<a href="{0}">{0}</a>').format(part) if n % 2 else part for n, part in parts)


def _local_language(plan: Itinerary, point: Point) -> str:
    """The language of signs near a point. Japan, China and Taiwan draw some of the same characters differently."""
    likely = get_global("likely_subtags").get(f"und_{min(plan.route, key=point.km_to).country}", "und")
    return str(likely).replace("_", "-")
