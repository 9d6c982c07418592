"""Lays routes out in Web Mercator, with pins that do not cover each other and as many names as fit."""

import re
import unicodedata
from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import asinh, cos, radians, tan, tau
from typing import Literal

from tools.domain.geo import Point
from tools.export.plain import plain
from tools.export.stops import Stop, hops

# Positions on the drawing are complex numbers, x + yj, with y running down. Sizes are in its pixels.
PIN_RADIUS, LABEL_SIZE = 11, 12
_PIN_GAP, _MARGIN, _FOOT = 2 * PIN_RADIUS + 3, 40, 30
_LABEL_WIDTH, _SCALE_BAR = 180, 90
_NUDGES, _SAMPLES = 80, 32
_EQUATOR_METRES, _MERCATOR_LIMIT = 40_075_017, 85
_CLOSEST_VIEW_METRES = 1200
# A hotel is left off when showing it would shrink the stops to less than this share of their size.
_HOTEL_SHRINKS_TO = 0.4

Anchor = Literal["start", "middle", "end"]
_ACROSS: dict[Anchor, float] = {"start": 0, "middle": 0.5, "end": 1}
# Where a name may stand, from its pin's centre: to either side, below, above, then at the corners.
_BESIDE: tuple[tuple[complex, Anchor], ...] = (
    (15, "start"), (-15, "end"), (20j, "middle"), (-20j, "middle"),
    (12 + 13j, "start"), (12 - 13j, "start"), (-12 + 13j, "end"), (-12 - 13j, "end"),
    (-10 + 20j, "start"), (-10 - 20j, "start"), (10 + 20j, "end"), (10 - 20j, "end"),
)  # fmt: skip


@dataclass(frozen=True)
class Label:
    """A name. It is anchored at the side of its pin, since its width is only a guess."""

    text: str
    at: complex
    anchor: Anchor


@dataclass(frozen=True)
class Pin:
    """A stop's marker. It stands at `at`, nudged from its true `spot` where stops crowd."""

    stop: Stop
    colour: str
    spot: complex
    at: complex
    label: Label | None = None


@dataclass(frozen=True)
class Stroke:
    """One hop."""

    start: complex
    end: complex
    colour: str
    on_foot: bool


@dataclass(frozen=True)
class Sketch:
    """A drawing of the world from `corner`, on a scale at which the whole world is `world` pixels wide."""

    width: int
    height: int
    corner: complex
    world: float
    pins: tuple[Pin, ...]
    strokes: tuple[Stroke, ...]
    bar_metres: int
    bar_pixels: float

    @property
    def has_guesses(self) -> bool:
        """Whether any pin stands at a guessed position."""
        return any(pin.stop.activity.position == "guessed" for pin in self.pins)


def sketch(routes: Sequence[tuple[str, Sequence[Stop]]], width: int, height: int) -> Sketch:
    """The routes, each given with its colour, as large as they fit."""
    places = [stop.activity for _, stops in routes for stop in stops if stop.number]
    hotels = [stop.activity for _, stops in routes for stop in stops if not stop.number]
    home = places[0]
    world_metres = _EQUATOR_METRES * cos(radians(min(abs(home.lat), _MERCATOR_LIMIT)))

    def frame(points: Sequence[Point]) -> tuple[complex, float]:
        return _frame([_project(point, home) for point in points], width, height, world_metres)

    with_hotels = frame([*places, *hotels])[1] >= _HOTEL_SHRINKS_TO * frame(places)[1]
    corner, world = frame([*places, *hotels] if with_hotels else places)
    routes = [(colour, [stop for stop in stops if stop.number or with_hotels]) for colour, stops in routes]
    pins: dict[object, Pin] = {}
    for colour, stops in routes:
        for stop in stops:
            spot = (_project(stop.activity, home) - corner) * world
            pins.setdefault(_key(stop), Pin(stop, colour, spot, spot))
    pins = dict(zip(pins, _spread(list(pins.values()), width, height), strict=True))
    strokes = tuple(
        Stroke(pins[_key(start)].at, pins[_key(end)].at, colour, end.activity.travel_mode == "walk")
        for colour, stops in routes
        for start, end in hops(stops)
    )
    lengths = [step * 10**power for power in range(8) for step in (1, 2, 5)]
    bar = max((metres for metres in lengths if metres / world_metres * world <= _SCALE_BAR), default=1)
    named = tuple(_named(list(pins.values()), strokes, width, height))
    return Sketch(width, height, corner, world, named, strokes, bar, bar / world_metres * world)


def text_width(text: str, size: float) -> float:
    """About how wide the text is in a sans-serif face."""
    return size * sum(1.0 if unicodedata.east_asian_width(c) in "WF" else 0.7 if c.isupper() else 0.53 for c in text)


def shortened(text: str, width: float, size: float) -> str:
    """The text on one line, cut with an ellipsis if it is wider than `width`."""
    whole = plain(text)
    cut = whole[: int(2 * width / size) + 1]
    while cut and text_width(cut, size) > width:
        cut = cut[:-1]
    return whole if cut == whole else cut[:-1].rstrip() + "…"


def wrapped(text: str, width: float, size: float) -> list[str]:
    """The text as lines no wider than `width`, broken at spaces or after Chinese characters."""
    lines: list[str] = []
    for word in re.findall(r"[!-ɏ]{1,30} ?|\S[，。、：）]? ?", plain(text)):
        if lines and text_width(lines[-1] + word, size) <= width:
            lines[-1] += word
        else:
            lines.append(word)
    return lines


def _key(stop: Stop) -> object:
    """A hotel has one pin, however often the route comes back to it."""
    return (stop.number, stop.activity.start) if stop.number else (stop.activity.lat, stop.activity.lon)


def _project(point: Point, home: Point) -> complex:
    """A position on a world one unit wide. Longitudes run on past 180° so that neighbours across it stay close."""
    lon = home.lon + (point.lon - home.lon + 180) % 360 - 180
    lat = max(-_MERCATOR_LIMIT, min(_MERCATOR_LIMIT, point.lat))
    return complex(lon / 360 + 0.5, 0.5 - asinh(tan(radians(lat))) / tau)


def _frame(spots: Sequence[complex], width: int, height: int, world_metres: float) -> tuple[complex, float]:
    low = complex(min(spot.real for spot in spots), min(spot.imag for spot in spots))
    high = complex(max(spot.real for spot in spots), max(spot.imag for spot in spots))
    span = high - low
    world = 1 / max(
        span.real / (width - 2 * _MARGIN),
        span.imag / (height - _MARGIN - _FOOT - PIN_RADIUS),
        _CLOSEST_VIEW_METRES / world_metres / width,
    )
    return (low + high) / 2 - complex(width, height - _FOOT / 2) / 2 / world, world


def _spread(pins: Sequence[Pin], width: int, height: int) -> list[Pin]:
    """Pushes apart the pins that overlap, until none does."""
    at, edge = [pin.spot for pin in pins], PIN_RADIUS + 3
    for _ in range(_NUDGES):
        close = [(a, b) for a, b in combinations(range(len(at)), 2) if abs(at[a] - at[b]) < _PIN_GAP - 1]
        if not close:
            break
        for a, b in close:
            apart = at[b] - at[a] or rect(0.01, b)
            push = apart / abs(apart) * max(0, _PIN_GAP - abs(apart)) / 2
            at[a], at[b] = at[a] - push, at[b] + push
        at = [complex(min(max(z.real, edge), width - edge), min(max(z.imag, edge), height - _FOOT)) for z in at]
    return [replace(pin, at=z) for pin, z in zip(pins, at, strict=True)]


def _named(pins: Sequence[Pin], strokes: Sequence[Stroke], width: int, height: int) -> Iterator[Pin]:
    """Gives each pin its name where there is room, the best-known sights first, and off the route if it can."""
    reach = complex(PIN_RADIUS, PIN_RADIUS)
    taken = [(pin.at - reach, pin.at + reach) for pin in pins]
    route = [s.start + (s.end - s.start) * n / _SAMPLES for s in strokes for n in range(_SAMPLES)]
    for pin in sorted(pins, key=lambda p: (not p.stop.number, p.stop.activity.kind != "visit", p.stop.activity.rank)):
        text = shortened(pin.stop.activity.name, _LABEL_WIDTH, LABEL_SIZE)
        size, choices = complex(text_width(text, LABEL_SIZE), LABEL_SIZE + 2), []
        for offset, anchor in _BESIDE:
            low = pin.at + offset - complex(size.real * _ACROSS[anchor], size.imag / 2)
            high = low + size
            inside = low.real > 4 and low.imag > 4 and high.real < width - 4 and high.imag < height - _FOOT + 6
            if inside and _nearest(pins, low, high) is pin and not any(_overlap(low, high, *box) for box in taken):
                crossed = any(_overlap(low, high, point, point) for point in route)
                choices.append((crossed, (low, high), Label(text, pin.at + offset + LABEL_SIZE * 0.35j, anchor)))
        if choices:
            _, box, label = min(choices, key=lambda choice: choice[0])
            taken.append(box)
            yield replace(pin, label=label)
        else:
            yield pin


def _nearest(pins: Sequence[Pin], low: complex, high: complex) -> Pin:
    """The pin that a reader will take a name in this box to belong to."""

    def distance(pin: Pin) -> float:
        x, y = pin.at.real, pin.at.imag
        return abs(complex(max(low.real - x, 0, x - high.real), max(low.imag - y, 0, y - high.imag)))

    return min(pins, key=distance)


def _overlap(low: complex, high: complex, other_low: complex, other_high: complex) -> bool:
    across = low.real < other_high.real and other_low.real < high.real
    return across and low.imag < other_high.imag and other_low.imag < high.imag
