"""What a journey costs the party, and the journeys that keep to a limit on fares with the least loss of comfort."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from tools.domain.money import Money
from tools.domain.request import TripRequest
from tools.planning.crossing import Crossing, is_recalled
from tools.planning.schedule.prices import FLIES_FREE_UNDER, FREE_UNDER, ages, for_party
from tools.planning.schedule.things import Meanings, Thing
from tools.planning.wishes.forms import Limit

# So many ways of making the journeys so far are carried on to the next one.
_WIDTH = 12


def fare_of(crossing: Crossing, request: TripRequest) -> Money | None:
    """What the journey costs the party; None if that is unknown or outside the budget."""
    journey, is_flight = crossing.journey, crossing.journey.mode == "flight"
    if crossing.own and crossing.own.paid:
        return crossing.own.paid
    if not journey.fare or (is_flight and "flights" in request.paid):
        return None
    return for_party(journey.fare, ages(request), FLIES_FREE_UNDER if is_flight else FREE_UNDER)


def journey_thing(crossing: Crossing, request: TripRequest) -> Thing:
    """A journey, for the forms."""
    return Thing(
        "journey",
        crossing.traits,
        by="traveller" if is_told(crossing) else "planner",
        date=crossing.depart.date(),
        city=crossing.leg.end.label if crossing.leg else "",
        cost=fare_of(crossing, request),
        minutes=crossing.journey.minutes,
    )


def is_told(crossing: Crossing) -> bool:
    """Whether the traveller chose the journey's mode or its hour."""
    own = crossing.own
    if crossing.leg and is_recalled(own):
        return False
    return own is not None and bool(own.mode or own.depart or own.arrive or own.firm or not crossing.leg)


@dataclass(frozen=True)
class Offer:
    """One way to make one journey."""

    crossing: Crossing | None
    cost: float
    """In hours, or their like."""
    things: Sequence[Thing]
    """What is paid for: the journey, and the rides to and from its terminals."""


Offers = Callable[[int, Crossing | None], Iterable[Offer]]
"""The offers for the journey at a position of the trip, given the one before it."""


@dataclass(frozen=True)
class _Way:
    crossings: tuple[Crossing | None, ...] = ()
    cost: float = 0
    used: dict[Hashable, float] = field(default_factory=dict)
    """The share that is spent of each limit, in each day or city that it counts by."""

    @property
    def fits(self) -> bool:
        return all(share <= 1 + 1e-9 for share in self.used.values())


@dataclass(frozen=True)
class FareCaps:
    """Limits on sums of money that the choice of journeys may decide."""

    meanings: Meanings
    limits: Sequence[Limit]

    def allow(self, things: Iterable[Thing]) -> bool:
        """Whether these things together keep to every limit."""
        return self._with(_Way(), Offer(None, 0, list(things))).fits

    def best(self, count: int, offers: Offers) -> list[Crossing | None] | None:
        """The most comfortable run of so many journeys that keeps to the limits, if there is one."""
        ways = [_Way()]
        for position in range(count):
            longer = (
                self._with(way, offer)
                for way in ways
                for offer in offers(position, way.crossings[-1] if position else None)
            )
            ways = _worth_keeping([way for way in longer if way.fits])
        return list(ways[0].crossings) if ways else None

    def _with(self, way: _Way, offer: Offer) -> _Way:
        used = dict(way.used)
        for index, limit in enumerate(self.limits):
            for thing in (thing for thing in offer.things if self.meanings.selects(limit.of, thing)):
                scope = {"day": thing.date, "city": thing.city, "each": len(used)}.get(limit.per)
                share = (self.meanings.amount(limit, thing) or 0) / (limit.at_most or 1)
                used[index, scope] = used.get((index, scope), 0) + share
        return _Way((*way.crossings, offer.crossing), way.cost + offer.cost, used)


def _worth_keeping(ways: list[_Way]) -> list[_Way]:
    """The most comfortable first, and then each that is cheaper than all before it."""
    front: list[_Way] = []
    for way in sorted(ways, key=lambda way: way.cost):
        if not front or sum(way.used.values()) < sum(front[-1].used.values()):
            front.append(way)
    if len(front) <= _WIDTH:
        return front
    return [front[round(step * (len(front) - 1) / (_WIDTH - 1))] for step in range(_WIDTH)]
