"""A stay once its journeys and beds are fixed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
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
_DAYTIME = time(6), time(22)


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
    goes_straight_in: bool = False
    """Whether the bags come along from the terminal until the night. `reached` is then as without a hotel."""
    goes_straight_out: bool = False
    """Likewise from check-out to the terminal, and `leaves`."""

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
        hotel = None if self.goes_straight_in else self.hotel(self.first_night)
        return hotel is not None and self.reached >= self.at(self.first_night, minute_of(hotel.check_in))

    @property
    def settled(self) -> datetime:
        """When the traveller is ready to go out after arriving."""
        if not (self.beds and self.arrival) or self.goes_straight_in:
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
    with_bags: Collection[date],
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
        housed = between({night: housed.bed(night) for night in housed.nights} | _ends(beds, housed))
        return _carrying(housed, with_bags)
    passing = between({})
    across = roads.minutes(arrival.journey.end, departure.journey.start) if arrival and departure else 0
    if arrival and departure and after(passing.reached, across) > passing.leaves:
        raise TripError("route.no_time", city=city.name, arrive=arrival.arrive, due=departure.due)
    return passing


def _carrying(stay: SettledStay, dates: Collection[date]) -> SettledStay:
    """The stay without its calls for the bags on those dates, where a journey by day leaves hours to use."""
    zone = stay.city.zone
    if stay.arrival and (out := stay.arrival.out.astimezone(zone)).date() in dates and _is_by_day(out, stay.reached):
        stay = replace(stay, reached=out, goes_straight_in=True)
    if stay.departure and (due := stay.departure.due.astimezone(zone)).date() in dates and _is_by_day(stay.leaves, due):
        stay = replace(stay, leaves=due, goes_straight_out=True)
    return stay


def _is_by_day(first: datetime, last: datetime) -> bool:
    return first.date() == last.date() and _DAYTIME[0] <= first.time() and last.time() <= _DAYTIME[1]


def _ends(beds: Mapping[date, Bed], stay: SettledStay) -> dict[date, Bed]:
    """A journey in the small hours may take a night away. The hotels that it was timed from stay the same."""
    nights = stay.nights
    return {nights[-1]: beds[max(beds)], nights[0]: beds[min(beds)]}
