"""Fills the templates of the page and the picture. Every value is escaped unless a template says otherwise."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tools.domain.itinerary import Itinerary
from tools.export import sketch, stops
from tools.export.plain import plain
from tools.export.stamp import stamp, trip_key
from tools.language.words import say, show

TEMPLATES = Path(__file__).with_name("templates")


def fill(template: str, plan: Itinerary, **values: object) -> str:
    """The template, with `say` and `show` speaking the plan's language."""
    values |= {
        "say": lambda key, **words: say(key, plan.language, **words),
        "show": lambda value, style="": show(value, plan.language, style),
    }
    return _environment().get_template(template).render(plan=plan, stamp=stamp(plan), key=trip_key(plan), **values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_printable,
    )
    environment.globals |= {
        "colour_of": stops.colour_of,
        "shortened": sketch.shortened,
        "PIN_RADIUS": sketch.PIN_RADIUS,
        "LABEL_SIZE": sketch.LABEL_SIZE,
    }
    return environment


def _printable(value: object) -> object:
    if isinstance(value, float):
        return round(value, 1)
    return plain(value) if isinstance(value, str) and not isinstance(value, Markup) else value
