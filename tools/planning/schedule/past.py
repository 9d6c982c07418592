"""What has happened already, which no plan changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity
from tools.domain.place import Hotel
from tools.planning.schedule.things import Thing


@dataclass(frozen=True)
class Past:
    """The present instant, and whatever of the trip lies before it."""

    now: datetime
    activities: Mapping[date, tuple[Activity, ...]] = field(default_factory=dict)
    beds: Mapping[date, Hotel] = field(default_factory=dict)
    """The nights that can no longer change."""
    at: Point | None = None
    """Where the traveller is, if not where the plan had them."""
    seen: frozenset[str] = frozenset()
    """The ids of places that are not to be planned again."""

    def today_in(self, city: City) -> date:
        """The date there."""
        return self.now.astimezone(city.zone).date()

    def things(self) -> Iterator[Thing]:
        """The visits and meals, for the forms."""
        for day, activities in self.activities.items():
            for one in (one for one in activities if one.kind in ("visit", "meal")):
                yield Thing(
                    "sight" if one.kind == "visit" else "meal",
                    frozenset((*one.traits, *one.tags)),
                    one.place_id,
                    date=day,
                    city=one.city or "",
                    wishes=one.wishes,
                    cost=one.cost,
                    minutes=(one.end - one.start) // timedelta(minutes=1),
                    walk_km=one.walk_km,
                )

    @property
    def every(self) -> list[Activity]:
        """All the activities, in order."""
        return [activity for day in sorted(self.activities) for activity in self.activities[day]]

    @property
    def ends(self) -> datetime:
        """When the traveller is next free."""
        return max([self.now, *(activity.end for activity in self.every)])
