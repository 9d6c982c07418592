"""The steps by which a plan is made cheaper, the least felt first."""

from dataclasses import dataclass
from typing import Literal

from tools.domain.money import Money

Taxis = Literal["freely", "all", "the frail", "nobody"]


@dataclass(frozen=True)
class Economy:
    """How far to economise."""

    hotels: Literal["better", "wished", "same-theme", "any", "cheapest"]
    meal_limit: float | None = None
    """As a multiple of a plain meal's price."""
    tickets: int | None = None
    """How many of a city's most missed tickets are still paid for; None for any sight."""
    besides: frozenset[str] = frozenset()
    """The ids of other sights that are paid for even so."""
    any_bed: bool = False
    """Whether a family or a honeymoon may be put in a hostel."""
    feasts: bool = False
    """Whether some dinners should rise to the money that there is."""
    celebrates: bool = False
    """Whether one dinner should, whatever is saved on the others."""
    fares: Money | None = None
    """The most that the journeys may cost, even if that means slow trains and nights on board."""

    @property
    def taxis(self) -> Taxis:
        """Who still takes taxis."""
        if self.tickets is not None and self.tickets <= 1:
            return "nobody"
        if self.feasts:
            return "freely"
        return "all" if self.meal_limit is None else "the frail"


LADDER = (
    Economy("wished"),
    Economy("same-theme"),
    Economy("same-theme", meal_limit=1.6),
    Economy("any", meal_limit=1.6),
    Economy("cheapest", meal_limit=1.3, tickets=6),
    *(Economy("cheapest", meal_limit=1, tickets=count, any_bed=True) for count in (3, 1, 0)),
)
SECOND_THOUGHTS = {
    3: (2, Economy("same-theme", meal_limit=1.3)),
    4: (3, Economy("any", meal_limit=1.1)),
    5: (3, Economy("any", meal_limit=1.6, any_bed=True)),
}
"""Before a rung that gives up a kind of bed or a ticket, an earlier one again: with plainer meals, or a hostel."""
GENEROUS = Economy("wished", feasts=True)
