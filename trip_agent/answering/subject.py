"""What a question is about, with the open trip standing in for whatever it leaves out."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property, reduce

from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.domain.itinerary import Itinerary
from tools.domain.place import Venue
from tools.domain.text import Text
from tools.language.words import phrase
from tools.sources.guides import find_guide

_MOST_PLACES = 3


@dataclass(frozen=True)
class Subject:
    """The places, dates and other particulars that were named."""

    today: date
    plan: Itinerary | None = None
    named: tuple[City, ...] = ()
    place_ids: tuple[str, ...] = ()
    dates: tuple[date, ...] = ()
    keys: tuple[str, ...] = ()
    """The meanings of words that narrow a topic: a language's code, a diet, a kind of party."""

    @property
    def cities(self) -> tuple[City, ...]:
        """The cities named, or else the trip's."""
        return tuple(dict.fromkeys(self.named or (self.plan.route if self.plan else ())))

    @property
    def countries(self) -> list[str]:
        """Their countries' codes."""
        return list(dict.fromkeys(city.country for city in self.cities))[:_MOST_PLACES]

    @cached_property
    def guides(self) -> list[Guide]:
        """The guides to the first few of the cities."""
        return list(filter(None, map(find_guide, self.cities)))[:_MOST_PLACES]

    @property
    def venues(self) -> list[Venue]:
        """The sights and places to eat that were named."""
        known = (venue for guide in self.guides for venue in (*guide.sights, *guide.eateries))
        return [venue for venue in known if venue.id in self.place_ids][:_MOST_PLACES]

    def dates_in(self, city: City) -> list[date]:
        """The dates named, or else those of the trip in the city, if any."""
        days = self.plan.itinerary if self.plan else ()
        return list(self.dates) or [day.date for day in days if day.city == city] or [day.date for day in days]


def sentences(parts: Iterable[Text | None]) -> Text | None:
    """The parts as one paragraph, each said once."""
    said = list(dict.fromkeys(filter(None, parts)))
    return reduce(lambda first, second: phrase("answer.sentences", first=first, second=second), said) if said else None
