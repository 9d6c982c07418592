"""Makes a ride by car run from where the party is to where it is going, and not between two town centres."""

from dataclasses import dataclass, replace

from tools.atlas.hops import estimate_hop
from tools.domain.geo import Point
from tools.domain.journey import Journey
from tools.domain.money import Money
from tools.language.words import phrase
from tools.planning.crossing import MODEL, Crossing, barred_traits
from tools.planning.driving import Drive
from tools.planning.schedule.journey_costs import JourneyCosts
from tools.planning.schedule.prices import FREE_UNDER, Prices, ages

_LONGEST_TAXI_MINUTES = 120


@dataclass(frozen=True)
class Doors:
    """The doors of one trip. A journey's `into` is the index of the stay that it leads to."""

    trip: JourneyCosts
    may_take_taxis: bool

    def joined(self, crossings: list[Crossing], into: int) -> list[Crossing]:
        """One journey at each of its hours, from door to door if it is by car."""
        if not crossings or crossings[0].journey.mode != "road":
            return crossings
        journey, own = crossings[0].journey, crossings[0].own
        if own:
            # A model times such a ride between the doors. The traveller's own may start anywhere.
            if not (own.mode in ("car", "taxi") and journey.source == MODEL):
                return crossings
        elif self._is_a_taxi_ride(journey, into):
            journey = self._by_taxi(journey, into)
        elif not isinstance(journey, Drive):
            return crossings
        for end, stay, side in (("start", into - 1, -1), ("end", into, 0)):
            if 0 <= stay < len(self.trip.beds) and (door := self._door(stay, side)):
                terminal = getattr(journey, end).model_copy(update={"lat": door.lat, "lon": door.lon, "ride": None})
                journey = journey.model_copy(update={end: terminal})
        return [replace(one, journey=journey) for one in crossings]

    def _is_a_taxi_ride(self, journey: Journey, into: int) -> bool:
        """Who would take a taxi to a short bus ride and another from it takes one all the way."""
        if isinstance(journey, Drive) or journey.depart or journey.international:
            return False
        is_between_stays = 0 < into < len(self.trip.beds)
        if not (self.may_take_taxis and is_between_stays and journey.minutes <= _LONGEST_TAXI_MINUTES):
            return False
        is_barred = "taxi" in barred_traits(self.trip.dossier.terms, "journey")
        return not is_barred and all(roads.takes_taxis for roads in self.trip.roads[into - 1 : into + 1])

    def _by_taxi(self, bus: Journey, into: int) -> Journey:
        dossier = self.trip.dossier
        left, reached = dossier.stays[into - 1 : into + 1]
        fare = Prices(left, dossier).hop(estimate_hop(left.city, reached.city, "taxi", walk_km=-1))
        payers = max(1, sum(age is None or age >= FREE_UNDER for age in ages(dossier.blueprint.request)))
        facts = {
            "start": bus.start.model_copy(update={"name": left.city.name}),
            "end": bus.end.model_copy(update={"name": reached.city.name}),
            "fare": Money.of(round(fare.amount / payers), fare.currency) if fare else None,
            "how": phrase("plan.by_taxi"),
        }
        return bus.model_copy(update=facts)

    def _door(self, index: int, side: int) -> Point | None:
        """A stay's first or last bed or, in a town that is passed through, its first or last stop."""
        stay, beds = self.trip.dossier.stays[index].stay, self.trip.beds[index]
        if stay.nights:
            return beds[sorted(beds)[side]].hotel
        stops = [one.venue for one in self.trip.wanted(index, stay.check_in) if one.venue]
        return stops[side] if stops else None
