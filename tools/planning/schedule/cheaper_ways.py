"""Changes the usual journeys for cheaper ones, as far as a limit on fares or the budget asks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise

from tools.domain.journey import Terminal
from tools.planning.crossing import Crossing
from tools.planning.schedule.departures import Departures
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.economy import Economy
from tools.planning.schedule.fares import FareCaps, Offer, journey_thing
from tools.planning.schedule.lodging import Bed
from tools.planning.schedule.prices import Prices
from tools.planning.schedule.roads import Roads
from tools.planning.schedule.things import Meanings, Thing, hop_thing
from tools.planning.weights import WEIGHTS
from tools.planning.wishes.forms import HOP, JOURNEY, Limit, Selection

# No fare is worth leaving less of a city than this.
_WORTH_GOING_HOURS = 4


@dataclass(frozen=True)
class CheaperWays:
    """Knows what journeys cost, with the rides at their ends. What they do to the days is left to `JourneyCosts`."""

    departures: Departures
    dossier: Dossier
    meanings: Meanings
    roads: Sequence[Roads]
    beds: Sequence[Mapping[date, Bed]]
    prices: Sequence[Prices]

    def choose(self, economy: Economy) -> list[Crossing | None]:
        """The way into each stay, and the way out of the last: the usual ones, unless they pass a limit on fares."""
        usual = self._usual(economy)
        caps = [limit for limit in self.meanings.terms.limits if _is_a_fare_cap(limit)]
        if economy.fares:
            most = economy.fares
            caps.append(Limit("budget", Selection(JOURNEY), "cost", at_most=float(most.amount), currency=most.currency))
        if not caps:
            return usual
        on_journeys = [limit for limit in caps if "journey" in limit.of.kinds]
        for limits in dict.fromkeys(map(tuple, (map(self._with_a_day_in_town, caps), caps, on_journeys))):
            if crossings := self._within(FareCaps(self.meanings, limits), usual):
                return crossings
        # The limit is lost either way, so a nearer sum is not worth most of a visit.
        cheaper = self.departures.crossings(WEIGHTS.last_resort_hour)
        hours = zip(self._visit_hours(cheaper), self._visit_hours(usual), strict=True)
        return cheaper if all(left >= whole / 2 for left, whole in hours) else usual

    def _usual(self, economy: Economy) -> list[Crossing | None]:
        """The best ways or, for the cheapest plans, the cheapest that leave something of each city."""
        best = self.departures.crossings(None)
        if economy.hotels != "cheapest":
            return best
        cheaper = self.departures.crossings(
            WEIGHTS.last_resort_hour if economy.tickets in (0, 1) else WEIGHTS.slower_hour
        )
        hours = zip(self._visit_hours(cheaper), self._visit_hours(best), strict=True)
        return cheaper if all(left >= min(whole, _WORTH_GOING_HOURS) for left, whole in hours) else best

    def _transfers(self, crossing: Crossing | None, into: int) -> Iterator[Thing]:
        """The rides from the last hotel to the journey, and from it to the next."""
        if crossing and into:
            yield self._transfer(into - 1, crossing.journey.start, max(self.beds[into - 1]), crossing.depart.date())
        if crossing and into < len(self.beds):
            yield self._transfer(into, crossing.journey.end, min(self.beds[into]), crossing.arrive.date())

    def _transfer(self, stay: int, terminal: Terminal, night: date, day: date) -> Thing:
        hop = self.roads[stay].hop(terminal, self.beds[stay][night].hotel)
        return hop_thing(hop, self.prices[stay].ride(hop), self.dossier.stays[stay].city.label)._replace(date=day)

    def _with_a_day_in_town(self, limit: Limit) -> Limit:
        """A limit on local fares, less what it takes to get about once there."""
        passes = [self.dossier.rates.convert(prices.transit_day(), limit.currency or "") for prices in self.prices]
        left = (limit.at_most or 0) - sum(float(money.amount) for money in passes if money)
        return (
            replace(limit, at_most=left) if limit.of == Selection(HOP) and limit.per == "trip" and left > 0 else limit
        )

    def _within(self, caps: FareCaps, usual: list[Crossing | None]) -> list[Crossing | None] | None:
        """Journeys that keep to the limits, spoil no more than the usual ones, and leave time to see each city."""
        if caps.allow(thing for into, crossing in enumerate(usual) for thing in self._paid_for(crossing, into)):
            return usual
        # The fare between cities may be worth a night on a train, or half the visit. A ride from the airport is not.
        by_night = any("journey" in limit.of.kinds for limit in caps.limits)

        def offers(into: int, before: Crossing | None) -> Iterator[Offer]:
            hours = self._hours_there(into, usual[into - 1] if into else None, usual[into])
            hours = min(hours, _WORTH_GOING_HOURS) if by_night else hours / 2
            for cost, crossing in self.departures.stand_ins(usual, into, before, by_night=by_night):
                if self._hours_there(into, before, crossing) >= hours:
                    yield Offer(crossing, cost, self._paid_for(crossing, into))

        return caps.best(len(usual), offers)

    def _paid_for(self, crossing: Crossing | None, into: int) -> list[Thing]:
        if not crossing:
            return []
        return [journey_thing(crossing, self.dossier.blueprint.request), *self._transfers(crossing, into)]

    def _visit_hours(self, crossings: Sequence[Crossing | None]) -> list[float]:
        return [self._hours_there(into, *pair) for into, pair in enumerate(pairwise(crossings), 1)]

    def _hours_there(self, into: int, before: Crossing | None, crossing: Crossing | None) -> float:
        """The daytime that is left in the stay between two journeys."""
        if not into or not before:
            return _WORTH_GOING_HOURS
        return self.departures.costs.daytime_hours(into - 1, before, crossing)


def _is_a_fare_cap(limit: Limit) -> bool:
    return limit.measure == "cost" and bool(limit.at_most) and limit.of.kinds <= JOURNEY | HOP
