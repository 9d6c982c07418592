"""Makes a ride by car run from where the party is to where it is going, and not between two town centres."""

from dataclasses import replace

from tools.domain.geo import Point
from tools.planning.crossing import MODEL, Crossing
from tools.planning.driving import Drive
from tools.planning.schedule.journey_costs import JourneyCosts


def door_to_door(crossings: list[Crossing], into: int, trip: JourneyCosts) -> list[Crossing]:
    """One journey at each of its hours, into the stay of that index. An end that somebody named stays where it is."""
    if not crossings or crossings[0].journey.mode != "road":
        return crossings
    journey, own = crossings[0].journey, crossings[0].own
    is_recalled = own is not None and own.mode in ("car", "taxi") and journey.source == MODEL
    if not (is_recalled or journey.door_to_door or isinstance(journey, Drive)):
        return crossings
    for end, stay, side in (("start", into - 1, -1), ("end", into, 0)):
        terminal = getattr(journey, end)
        if not (0 <= stay < len(trip.beds) and (door := _door(trip, stay, side))):
            continue
        city = trip.dossier.stays[stay].city
        if is_recalled or not terminal.km_to(city):
            terminal = terminal.model_copy(update={"lat": door.lat, "lon": door.lon, "ride": None})
            if journey.door_to_door and not own:
                terminal = terminal.model_copy(update={"name": city.name})
            journey = journey.model_copy(update={end: terminal})
    return [replace(one, journey=journey) for one in crossings]


def _door(trip: JourneyCosts, index: int, side: int) -> Point | None:
    """A stay's first or last bed or, in a town that is passed through, its first or last stop."""
    stay, beds = trip.dossier.stays[index].stay, trip.beds[index]
    if stay.nights:
        return beds[sorted(beds)[side]].hotel
    stops = [one.venue for one in trip.wanted(index, stay.check_in) if one.venue]
    return stops[side] if stops else None
