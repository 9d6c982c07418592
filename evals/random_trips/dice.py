"""Throws for one trip: its cities, days and party, and places, hours and sums that belong to them."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from typing import TypeVar

from tools.domain.guide import Guide
from tools.domain.money import Money
from tools.domain.place import Eatery, Sight
from tools.sources.guides import covers, find_guide

_T = TypeVar("_T")
# Cities that are visited together, and a home from which they are a short journey.
_CIRCUITS = {
    "Milan": ("Rome", "Florence", "Venice"),
    "Lyon": ("Paris", "Amsterdam", "London"),
    "Seville": ("Madrid", "Barcelona", "Lisbon"),
    "Hamburg": ("Berlin", "Prague", "Vienna"),
    "Nagoya": ("Tokyo", "Kyoto", "Osaka"),
    "Wuhan": ("Shanghai", "Hangzhou", "Suzhou"),
    "Tianjin": ("Beijing", "Xi'an", "Chengdu"),
    "Hanoi": ("Bangkok", "Chiang Mai", "Singapore"),
    "Seoul": ("Taipei", "Tainan", "Hong Kong"),
    "Chicago": ("New York", "San Francisco", "Los Angeles"),
}
_EARLIEST_START = date(2027, 1, 20)
_NAMES = ("Ana", "Ben", "Chen", "Dee")


@dataclass(frozen=True)
class Dice:
    """The frame of one trip, and throws that fit it."""

    random: random.Random
    home: str
    circuit: tuple[str, ...]
    cities: tuple[str, ...]
    start: date
    days: int
    people: tuple[str, ...]

    @classmethod
    def seeded(cls, seed: int) -> "Dice":
        """One to five days, in as many cities as have a night each."""
        throws = random.Random(seed)
        home, circuit = throws.choice(list(_CIRCUITS.items()))
        days = throws.choice([1, 2, 2, 3, 3, 3, 4, 5])
        cities = throws.sample(circuit, min(throws.choice([1, 1, 2, 2, 3]), max(1, days - 1)))
        start = _EARLIEST_START + timedelta(days=throws.randrange(365))
        return cls(throws, home, circuit, tuple(cities), start, days, _NAMES[: throws.choice([1, 2, 2, 3, 4])])

    def chance(self, share: float) -> bool:
        """True that often."""
        return self.random.random() < share

    def one(self, options: Sequence[_T]) -> _T:
        """Any of them."""
        return self.random.choice(options)

    def some(self, options: Sequence[_T], most: int = 2) -> list[_T]:
        """At least one of them, each once."""
        return self.random.sample(options, self.random.randint(1, min(most, len(options))))

    def perhaps(self, value: _T, share: float = 0.5) -> _T | None:
        """The value that often, and otherwise None."""
        return value if self.chance(share) else None

    def clock(self, first: int, last: int) -> time:
        """A time in one of these hours, now and then an odd one."""
        return time(self.random.randint(first, last), self.one([0, 0, 30, 30, 10, 47]))

    def number(self) -> int:
        """A day of the trip, counted from 1."""
        return self.random.randint(1, self.days)

    def day(self, number: int | None = None) -> str:
        """That day or any, in one of the ways that people write it."""
        number = number or self.number()
        on = self.start + timedelta(days=number - 1)
        return self.one([str(number), str(number), on.isoformat(), f"{on:%A}"])

    def city_on(self, number: int) -> str:
        """Where that day would end if the days were shared evenly."""
        return self.cities[(number - 1) * len(self.cities) // self.days]

    def money(self, *amounts: int) -> Money:
        """One of these sums."""
        return Money.of(self.one(amounts), self.one(["USD", "EUR"]))

    def guide(self, city: str | None = None) -> Guide:
        """The guide of that city, or of any of the trip's."""
        name = city or self.one(self.cities)
        guide = find_guide(next(cover.city for cover in covers().values() if cover.city.name.en == name))
        assert guide
        return guide

    def sight(self, city: str | None = None) -> Sight:
        """A sight, well known or not."""
        return self.one(self.guide(city).sights)

    def eatery(self, city: str | None = None) -> Eatery:
        """A place to eat."""
        return self.one(self.guide(city).eateries)

    def place(self, city: str | None = None) -> str:
        """The name of a sight, or less often of a place to eat or a neighbourhood."""
        area = self.one(self.guide(city).areas)
        sights = [self.sight(city).name for _ in range(4)]
        return self.one([*sights, self.eatery(city).name, area.name]).en

    def hotel(self, city: str | None = None) -> str:
        """The name of a hotel or a neighbourhood, or one that nothing knows."""
        guide = self.guide(city)
        return self.one([self.one(guide.hotels).name.en, self.one(guide.areas).name.en, "Pension Quillfeather"])
