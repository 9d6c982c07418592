"""A message together with what it is read against: the date, the language and the trip so far."""

from collections.abc import Iterable
from datetime import date, time
from functools import cached_property
from typing import Self

from tools.domain.itinerary import Activity, Itinerary
from tools.domain.text import Language
from tools.language.spans import Span
from trip_agent.rules.reading.dates import When, find_dates
from trip_agent.rules.reading.days import Hour, TripDay, find_days, find_hours
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.message import Message


class TripMessage(Message):
    """A request, or with `plan` a change. Its methods find what is unread, and claim nothing."""

    def __init__(self, original: str, today: date, language: Language, plan: Itinerary | None = None) -> None:
        super().__init__(original)
        self.today, self.language, self.plan = today, language, plan
        self.since = today
        """The day from which "the 12th" or "5 May" is the next such date."""
        self.places: list[Mention] = []
        """The places named that no reader has used yet."""

    def afresh(self, without: Iterable[Span]) -> Self:
        """The message with nothing read yet, and with a break in place of each span."""
        return type(self)(self.without(without), self.today, self.language, self.plan)

    def dates(self, within: Span | None = None) -> list[When]:
        """The dates and ranges of dates."""
        return find_dates(self, self.since, within)

    def days(self, within: Span | None = None) -> list[TripDay]:
        """The references to one day."""
        return find_days(self, self.since, within)

    def hours(self, within: Span | None = None) -> list[Hour]:
        """The times of day."""
        return find_hours(self, within)

    def day_parts(self, within: Span | None = None) -> list[Hour]:
        """Words such as "afternoon", each as the hour that it begins."""
        parts = self.find("day_part", within)
        return [Hour(hit.start, hit.end, time.fromisoformat(hit.meaning), True) for hit in parts]

    def named(self, within: Span, *kinds: str) -> list[Mention]:
        """The unused places in a span, of any kind or of those given."""
        return [one for one in self.places if within.holds(one) and (not kinds or one.kind in kinds)]

    def mentions(self) -> list[Mention]:
        """Every place that was read, used or not."""
        return [one for one in self.claims if isinstance(one, Mention)]

    def use(self, *spans: Span | None) -> None:
        """Keeps any places among the spans from the later readers."""
        self.places = [one for one in self.places if one not in spans]


class ChangeMessage(TripMessage):
    """A message about the open trip."""

    plan: Itinerary

    @cached_property
    def stops(self) -> list[Activity]:
        """The plan's visits and meals, in order."""
        return [stop for day in self.plan.itinerary for stop in day.activities if stop.kind in ("visit", "meal")]

    def stops_on(self, day: str) -> list[Activity]:
        """The visits and meals of one day."""
        return [stop for stop in self.stops if stop.start.date() in self.plan.request.dates_of(day)]

    def is_planned(self, place: Mention) -> bool:
        """Whether a guide's place is in the plan."""
        return any(place.place_id == one.place_id is not None for day in self.plan.itinerary for one in day.activities)
