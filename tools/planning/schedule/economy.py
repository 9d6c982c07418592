"""The steps by which a plan is made cheaper, the least felt first."""

from dataclasses import dataclass
from typing import Literal

from tools.domain.money import Money


@dataclass(frozen=True)
class Economy:
    """How far to economise."""

    hotels: Literal["wished", "same-theme", "any", "cheapest"]
    meal_limit: float | None = None
    """As a multiple of a plain meal's price."""
    tickets: int | None = None
    """How many of a city's best-known sights are still paid for; None for any sight."""
    besides: frozenset[str] = frozenset()
    """The ids of other sights that are paid for even so."""
    feasts: bool = False
    """Whether some dinners should rise to the money that there is."""
    fares: Money | None = None
    """The most that the journeys may cost, even if that means slow trains and nights on board."""


LADDER = (
    Economy("wished"),
    Economy("same-theme"),
    Economy("same-theme", meal_limit=1.6),
    Economy("any", meal_limit=1.6),
    *(Economy("cheapest", meal_limit=1, tickets=count) for count in (6, 3, 1, 0)),
)
GENEROUS = Economy("wished", feasts=True)
