"""Which journeys and hops are driven."""

from tools.atlas.driving import motoring
from tools.atlas.land import by_road, checks_passports
from tools.domain.geo import City
from tools.domain.journey import Hop, Journey, Terminal
from tools.language.words import phrase
from tools.planning.wishes.forms import Terms

CAR = "car"
"""The trait of whatever the traveller drives."""

LONGEST_DRIVE_MINUTES = 450
"""Further than this, even those who want a car fly or take the train, and hire one there."""


class DrivenHop(Hop):
    """A hop with the traveller at the wheel. Its mode is "taxi", by which journey planners time a car."""


class Drive(Journey):
    """A journey with the traveller at the wheel. What it costs is by the car, so it has no fare."""

    km: float


def mode_of(hop: Hop) -> str:
    """The word that a limit selects the hop by."""
    return CAR if isinstance(hop, DrivenHop) else hop.mode


def drive_between(start: City, end: City) -> Drive | None:
    """The drive from centre to centre; None where no road joins them."""
    if not by_road(start, start.country, end, end.country):
        return None
    country, crow_km = motoring(start.country), start.km_to(end)
    return Drive(
        mode="road",
        start=_centre(start),
        end=_centre(end),
        minutes=country.minutes(crow_km),
        km=country.road_km(crow_km),
        fare=None,
        how=phrase("plan.by_car"),
        international=checks_passports(start.country, end.country),
        source="estimate",
    )


def wants_to_drive(terms: Terms) -> bool:
    """Whether journeys are to be driven where they can be."""
    return any(CAR in one.of.having and "journey" in one.of.kinds and one.weight > 0 for one in terms.prefers)


def _centre(city: City) -> Terminal:
    return Terminal(name=city.name, lat=city.lat, lon=city.lon, timezone=city.timezone)
