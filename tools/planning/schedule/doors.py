"""Makes a ride by car run from where the party is to where it is going, and not between two town centres."""

from dataclasses import replace

from tools.atlas.driving import motoring
from tools.domain.geo import City, Point
from tools.domain.outline import KeptLeg
from tools.domain.place import Sight
from tools.language.names import likeness, spellings_of
from tools.planning.crossing import MODEL, Crossing
from tools.planning.driving import Drive, sights_on_the_way
from tools.planning.schedule.journey_costs import JourneyCosts
from tools.planning.schedule.things import Thing

_KNOWN_FOR, _LONGEST_WITH_STOPS, _SAME_PLACE_KM = 5, 200, 1


def door_to_door(crossings: list[Crossing], into: int, trip: JourneyCosts, kept: KeptLeg | None) -> list[Crossing]:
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
    if isinstance(journey, Drive) and (sight := _first_passed(crossings[0], into, trip, kept)):
        journey = _as_far_as(journey, sight, trip.dossier.stays[into].city)
    return [replace(one, journey=journey) for one in crossings]


def _first_passed(crossing: Crossing, into: int, trip: JourneyCosts, kept: KeptLeg | None) -> Sight | None:
    """Where the road reaches a day trip that the next town is known for, so that nobody has to drive back to it."""
    drive, own, stays = crossing.journey, crossing.own, trip.dossier.stays
    if not (isinstance(drive, Drive) and into < len(stays) and stays[into].stay.nights):
        return None
    facts, request = stays[into], trip.dossier.blueprint.request
    if drive.minutes > _LONGEST_WITH_STOPS or any(one.city == facts.city for one in stays[:into]):
        return None
    passed = sights_on_the_way(drive, [facts.guide], besides=())
    sight = next((one for one in passed if one.rank <= _KNOWN_FOR and facts.is_day_trip(one)), None)
    if not sight or (kept and kept.timed and kept.timed.end.km_to(sight) > _SAME_PLACE_KM):
        return None
    if own:
        return sight if own.arrival_terminal and likeness(own.arrival_terminal, spellings_of(sight)) > 1 else None
    is_ruled_out = trip.meanings.objections(Thing("sight", trip.meanings.traits(sight, facts), sight.id))
    is_ours = request.fill and not (request.outline or is_ruled_out)
    return sight if is_ours or kept else None


def _as_far_as(drive: Drive, sight: Sight, city: City) -> Drive:
    country, crow_km = motoring(city.country), drive.start.km_to(sight)
    end = drive.end.model_copy(update={"name": sight.name, "lat": sight.lat, "lon": sight.lon})
    facts = {"end": end, "minutes": country.minutes(crow_km), "km": country.road_km(crow_km), "stops_short": True}
    return drive.model_copy(update=facts)


def _door(trip: JourneyCosts, index: int, side: int) -> Point | None:
    """A stay's first or last bed or, in a town that is passed through, its first or last stop."""
    stay, beds = trip.dossier.stays[index].stay, trip.beds[index]
    if stay.nights:
        return beds[sorted(beds)[side]].hotel
    stops = [one.venue for one in trip.wanted(index, stay.check_in) if one.venue]
    return stops[side] if stops else None
