"""The whole route as one SVG picture: a panel for each city and day trip, with its stops listed underneath."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from tools.domain.geo import City
from tools.domain.itinerary import Day, Itinerary
from tools.export.plain import joined
from tools.export.sketch import Sketch, sketch, wrapped
from tools.export.stops import Stop, colour_of, from_google, off_the_map, rounds, town_of
from tools.export.templating import fill
from tools.export.wording import label_of, spares_line
from tools.language.words import say, show

# A chat shows it 300 to 400 pixels wide, so it is drawn at that size and its type is not shrunk.
WIDTH, _MAP_WIDTH, _MAP_HEIGHT, _TRIP_MAP_HEIGHT = 360, 336, 330, 190
_LONE_STOP_HEIGHT = 120
_DAYS_A_PANEL = 3
_FOOTNOTE_SIZE = 12


@dataclass(frozen=True)
class _Route:
    number: int
    day: Day
    stops: list[Stop]

    @property
    def places(self) -> list[Stop]:
        return [stop for stop in self.stops if stop.number]


@dataclass(frozen=True)
class _Panel:
    title: str
    sketch: Sketch
    routes: list[_Route]


def itinerary_picture(plan: Itinerary) -> str:
    """The picture. It needs no network and has no basemap."""
    by_city: dict[City, list[_Route]] = {}
    for number, day in enumerate(plan.itinerary, 1):
        parts = rounds(plan, number)
        for stops in parts:
            city = day.city if len(parts) == 1 else min(plan.route, key=stops[0].activity.km_to)
            by_city.setdefault(city, []).append(_Route(number, day, stops))
    panels = [panel for city, routes in by_city.items() for panel in _panels(show(city.name, plan.language), routes)]
    footnotes = [line for note in _footnotes(plan, panels) for line in wrapped(note, _MAP_WIDTH, _FOOTNOTE_SIZE)]
    return fill("picture.svg.j2", plan, panels=panels, width=WIDTH, footnotes=footnotes, caption=_caption)


def _caption(stop: Stop, plan: Itinerary) -> str:
    """The name comes first, since the end of a long line is cut."""
    activity, language = stop.activity, plan.language
    who = say("held.who", language, names=activity.who) if activity.who else ""
    return joined(" · ", activity.name, label_of(activity, language), who)


def _footnotes(plan: Itinerary, panels: list[_Panel]) -> Iterator[str]:
    language = plan.language
    yield say("page.straight_lines" if panels else "page.no_stops", language)
    if any(panel.sketch.has_guesses for panel in panels):
        yield say("held.guess_mark", language)
    if unplaced := off_the_map(plan):
        yield say("held.not_on_map", language, places=unplaced)
    yield spares_line(plan)
    if any(from_google(activity.source) for day in plan.itinerary for activity in day.activities):
        yield say("page.google", language)


def _panels(city: str, routes: list[_Route]) -> Iterator[_Panel]:
    is_in_town = town_of([stop.activity for route in routes for stop in route.places])

    def part(route: _Route, *, far: bool) -> _Route:
        return _Route(route.number, route.day, [s for s in route.stops if is_in_town(s.activity) != far])

    in_town = [near for route in routes if (near := part(route, far=False)).places]
    count = ceil(len(in_town) / _DAYS_A_PANEL)
    for index in range(count):
        yield _panel(city, in_town[len(in_town) * index // count : len(in_town) * (index + 1) // count], _MAP_HEIGHT)
    for route in routes:
        if (far := part(route, far=True)).places:
            first = far.places[0].activity
            yield _panel(f"{city} → {first.area or first.name}", [far], _TRIP_MAP_HEIGHT)


def _panel(title: str, routes: list[_Route], height: int) -> _Panel:
    if sum(len(route.stops) for route in routes) == 1:
        height = _LONE_STOP_HEIGHT
    drawing = sketch([(colour_of(route.number).hex, route.stops) for route in routes], _MAP_WIDTH, height)
    return _Panel(title, drawing, routes)
