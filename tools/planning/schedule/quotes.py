"""Shares a sum of money among the hotels of a trip."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from tools.domain.place import Hotel


class Quote(NamedTuple):
    """Hotels, one for each run of nights so far, with what they cost and what they are worth to the party."""

    hotels: tuple[Hotel, ...]
    bill: Decimal
    worth: float


def best_within(offers: Iterable[Sequence[Quote]], most: Decimal) -> tuple[Hotel, ...]:
    """One of each run's offers: those worth most that the sum pays for, or else the cheapest."""
    front = [Quote((), Decimal(0), 0)]
    for quotes in offers:
        longer = [Quote(a.hotels + b.hotels, a.bill + b.bill, a.worth + b.worth) for a in front for b in quotes]
        front = []
        for quote in sorted(longer, key=lambda quote: (quote.bill, -quote.worth)):
            if not front or (quote.worth > front[-1].worth and quote.bill <= most):
                front.append(quote)
    return front[-1].hotels
