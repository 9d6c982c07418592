"""Keeps the sums of the limits that say "at most", so that each day knows what is left for it."""

import math
from collections.abc import Hashable, Iterable
from datetime import date

from tools.planning.schedule.things import Meanings, Thing
from tools.planning.wishes.forms import Limit

Loads = tuple[float, ...]
"""One figure for each summed limit."""

# A day's walking is shown to the half kilometre, and must not seem to pass the limit.
_KM_SHOWN = 0.5


class Allowance:
    """What has been used of each limit, by whoever booked it."""

    def __init__(self, meanings: Meanings, limits: Iterable[Limit]) -> None:
        self._meanings = meanings
        self.limits = [
            limit
            for limit in limits
            if limit.at_most is not None and not limit.forbids and not limit.is_budget
            if limit.of.kinds & {"sight", "meal", "hop"}
        ]
        self.counts_hops = any("hop" in limit.of.kinds for limit in self.limits)
        self._booked: dict[Hashable, list[tuple[Thing, Loads]]] = {}

    def loads(self, thing: Thing) -> Loads:
        """What the thing would use of each limit, on a date that the limit covers."""
        meanings = self._meanings
        return tuple(
            (meanings.amount(limit, thing) or 0) if meanings.selects(limit.of, thing, on_any_date=True) else 0
            for limit in self.limits
        )

    def book(self, key: Hashable, things: Iterable[Thing]) -> None:
        """Record these things in place of those booked under the same key."""
        self._booked[key] = [(thing, self.loads(thing)) for thing in things] if self.limits else []

    def booked(self, key: Hashable) -> Loads:
        """What the things under a key use."""
        used: Loads = (0.0,) * len(self.limits)
        for _, loads in self._booked.get(key, ()):
            used = plus(used, loads)
        return used

    def left(self, key: Hashable, day: date | None, city: str, shares: float = 1) -> Loads:
        """What the things under a key may use. What is spare of a longer limit is shared among so many days."""
        return tuple(self._left(index, limit, key, day, city, shares) for index, limit in enumerate(self.limits))

    def _left(self, index: int, limit: Limit, key: Hashable, day: date | None, city: str, shares: float) -> float:
        dates, most = limit.of.dates, limit.at_most or 0
        if (day and dates is not None and day not in dates) or (not day and limit.per == "day"):
            return math.inf

        def used(entries: list[tuple[Thing, Loads]]) -> float:
            return sum(
                loads[index]
                for thing, loads in entries
                if (limit.per != "day" or thing.date == day) and (limit.per != "city" or thing.city == city)
                if dates is None or thing.date is None or thing.date in dates
            )

        if limit.measure == "walk_km" and most >= _KM_SHOWN:
            most -= most % _KM_SHOWN
        left = most - sum(used(entries) for other, entries in self._booked.items() if other != key)
        own = used(self._booked.get(key, []))
        if limit.per == "day" or left <= own:
            return left
        share = (left - own) / shares
        return own + (math.ceil(share) if limit.measure == "count" else share)


def plus(one: Loads, other: Loads, times: float = 1) -> Loads:
    """The sum of two loads, the second so many times over."""
    return tuple(a + times * b for a, b in zip(one, other, strict=True))


def excess(loads: Loads, left: Loads) -> float:
    """By how much the loads pass what is left, each as a share of itself."""
    return sum((load - most) / load for load, most in zip(loads, left, strict=True) if load > max(0, most) + 1e-9)
