"""Which journeys and hops are driven."""

from collections.abc import Collection, Iterable

from tools.atlas.driving import admits_cars, motoring
from tools.atlas.land import by_road, checks_passports
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.journey import Hop, Journey, Terminal
from tools.domain.place import Sight
from tools.language.words import phrase
from tools.planning.wishes.forms import Terms

CAR = "car"
"""The trait of whatever the traveller drives."""

LONGEST_DRIVE_MINUTES = 450
"""Further than this, even those who want a car fly or take the train, and hire one there."""

# A stop on the way is short, well clear of both ends, and adds little to the distance.
_STOPS, _STOP_MINUTES, _CLEAR_KM, _DETOUR_KM, _DETOUR_SHARE = 3, 100, 12, 4, 0.05


class DrivenHop(Hop):
    """A hop with the traveller at the wheel. Its mode is "taxi", by which journey planners time a car."""


class Drive(Journey):
    """A journey with the traveller at the wheel. What it costs is by the car, so it has no fare."""

    km: float
    stops_short: bool = False
    """Whether it ends at a sight on the way, from which the day goes on to the hotel."""


def ends_on_the_way(journey: Journey) -> bool:
    """Whether it is a drive after which the bags stay in the car."""
    return isinstance(journey, Drive) and journey.stops_short


def mode_of(hop: Hop) -> str:
    """The word that a limit selects the hop by."""
    return CAR if isinstance(hop, DrivenHop) else hop.mode


def drive_between(start: City, end: City) -> Drive | None:
    """The drive from centre to centre; None where no road joins them."""
    if not (admits_cars(start) and admits_cars(end) and by_road(start, start.country, end, end.country)):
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


def sights_on_the_way(drive: Drive, guides: Iterable[Guide], besides: Collection[str]) -> list[Sight]:
    """The best sights that the road passes, in the order that they come, less those named in `besides`."""
    start, end = drive.start, drive.end
    longest = start.km_to(end) * (1 + _DETOUR_SHARE) + _DETOUR_KM
    passed: dict[str, Sight] = {}
    for guide in guides:
        roadless = {area.id for area in guide.areas if area.ride and area.ride.by != "road"}
        for sight in (sight for sight in guide.sights if sight.name.en not in besides):
            is_a_call = sight.minutes <= _STOP_MINUTES and sight.best != "evening" and not sight.on_request
            legs = start.km_to(sight), sight.km_to(end)
            if is_a_call and sight.area not in roadless and min(legs) > _CLEAR_KM and sum(legs) <= longest:
                passed.setdefault(sight.name.en, sight)
    return sorted(sorted(passed.values(), key=lambda sight: sight.rank)[:_STOPS], key=start.km_to)


def _centre(city: City) -> Terminal:
    return Terminal(name=city.name, lat=city.lat, lon=city.lon, timezone=city.timezone)
