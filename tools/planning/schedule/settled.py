"""A stay once its journeys and beds are fixed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.place import Hotel
from tools.planning.crossing import Crossing, after
from tools.planning.schedule.dossier import StayFacts
from tools.planning.schedule.hours import minute_of
from tools.planning.schedule.lodging import Bed
from tools.planning.schedule.prices import Prices
from tools.planning.schedule.rhythm import DESK_MINUTES
from tools.planning.schedule.roads import Roads

SETTLING_MINUTES, _SETTLING_AFTER_A_LONG_FLIGHT = 30, 60
# Reaching the hotel before this hour means needing the room from the night before.
_SMALL_HOURS = timedelta(hours=5)


@dataclass(frozen=True)
class SettledStay:
    """One stay, from the journey that leads to it until the one that leaves."""

    facts: StayFacts
    roads: Roads
    prices: Prices
    beds: Mapping[date, Bed]
    """Empty where there is no night to spend."""
    arrival: Crossing | None
    departure: Crossing | None
    reached: datetime
    """When the traveller gets to the hotel, or without one leaves the terminal."""
    leaves: datetime
    """When they must leave the hotel, or without one be at the terminal."""

    @property
    def city(self) -> City:
        """Where it is."""
        return self.facts.city

    @property
    def first_night(self) -> date:
        """The check-in date."""
        return (self.reached - _SMALL_HOURS).date() if self.arrival else self.reached.date()

    @property
    def nights(self) -> list[date]:
        """The nights that need a room."""
        count = (self.leaves.date() - self.first_night).days if self.beds else 0
        return [self.first_night + timedelta(days=number) for number in range(count)]

    @property
    def room_is_ready(self) -> bool:
        """Whether the traveller can check in on reaching the hotel."""
        hotel = self.hotel(self.first_night)
        return hotel is not None and self.reached >= self.at(self.first_night, minute_of(hotel.check_in))

    @property
    def settled(self) -> datetime:
        """When the traveller is ready to go out after arriving."""
        if not (self.beds and self.arrival):
            return self.reached
        if not self.room_is_ready:
            return after(self.reached, DESK_MINUTES)
        return after(self.reached, _SETTLING_AFTER_A_LONG_FLIGHT if self.arrival.tiring else SETTLING_MINUTES)

    def bed(self, night: date) -> Bed:
        """That night's bed, or outside the stay the nearest night's."""
        return self.beds[min(max(night, min(self.beds)), max(self.beds))]

    def hotel(self, night: date) -> Hotel | None:
        """Likewise, its hotel."""
        return self.bed(night).hotel if self.beds else None

    def at(self, day: date, minute: int) -> datetime:
        """A time on the city's clocks."""
        return datetime.combine(day, time(), self.city.zone) + timedelta(minutes=minute)

    def minute(self, day: date, instant: datetime) -> int:
        """An instant as minutes after that date's midnight, on the city's clocks."""
        local = instant.astimezone(self.city.zone).replace(tzinfo=None)
        return -((datetime.combine(day, time()) - local) // timedelta(minutes=1))


def settle(
    facts: StayFacts,
    roads: Roads,
    prices: Prices,
    beds: Mapping[date, Bed],
    arrival: Crossing | None,
    departure: Crossing | None,
) -> SettledStay:
    """The stay between two journeys; it keeps its beds only if there is a night to spend in them."""
    city = facts.city

    def between(held: Mapping[date, Bed]) -> SettledStay:
        reached = datetime.combine(facts.stay.check_in, time(), city.zone)
        leaves = datetime.combine(facts.stay.check_out, time(23, 59), city.zone)
        if arrival:
            reached = after(arrival.out, roads.minutes(arrival.journey.end, held[min(held)].hotel) if held else 0)
        if departure:
            leaves = after(departure.due, -roads.minutes(held[max(held)].hotel, departure.journey.start) if held else 0)
        reached, leaves = reached.astimezone(city.zone), leaves.astimezone(city.zone)
        return SettledStay(facts, roads, prices, held, arrival, departure, reached, leaves)

    housed = between(beds)
    if housed.nights and after(housed.settled, DESK_MINUTES) <= housed.leaves:
        return between({night: housed.bed(night) for night in housed.nights} | _ends(beds, housed))
    passing = between({})
    across = roads.minutes(arrival.journey.end, departure.journey.start) if arrival and departure else 0
    if arrival and departure and after(passing.reached, across) > passing.leaves:
        raise TripError("route.no_time", city=city.name, arrive=arrival.arrive, due=departure.due)
    return passing


def _ends(beds: Mapping[date, Bed], stay: SettledStay) -> dict[date, Bed]:
    """A journey in the small hours may take a night away. The hotels that it was timed from stay the same."""
    nights = stay.nights
    return {nights[-1]: beds[max(beds)], nights[0]: beds[min(beds)]}
