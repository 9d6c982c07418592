"""Chooses places to eat that are near and open."""

from collections.abc import Iterator
from datetime import UTC, datetime, time, timedelta

from pydantic import AwareDatetime

from tools.atlas.hops import estimate_hop
from tools.domain.base import Model
from tools.domain.findings import Finding
from tools.domain.geo import City, Point
from tools.domain.guide import Guide
from tools.domain.journey import Hop
from tools.domain.place import Diet, Eatery
from tools.domain.request import Preferences
from tools.domain.text import Text
from tools.language.names import likeness, spellings_of
from tools.planning.schedule.hours import open_spans

_CHOICES = 3
_REACH_KM = 5
_SHORTEST_MEAL = timedelta(minutes=30)
# A table that usually needs booking counts as this much farther off.
_BOOKED_UP_KM = 1.5


class Table(Model):
    """A place to eat. `opens` and `closes` are None where its hours are unknown."""

    eatery: Eatery
    hop: Hop
    is_open: bool
    """On arrival, and for long enough to eat."""
    opens: AwareDatetime | None = None
    closes: AwareDatetime | None = None


class Nearby(Finding):
    """Up to three places: those that are open, then those whose hours are unknown, then the next to open."""

    near: Text
    point: Point
    city: City
    time: AwareDatetime
    tables: tuple[Table, ...]
    diets: tuple[Diet, ...] = ()
    """What every one of them suits."""
    unmet_craving: str | None = None


def tables_near(
    guide: Guide, point: Point, name: Text, now: datetime, wishes: Preferences, craving: str | None = None
) -> Nearby:
    """The nearest places that suit the party's diets, and the craving if any in reach is known for it."""
    now = now.astimezone(guide.city.zone)
    diets = wishes.every_diet
    eateries = [
        eatery
        for eatery in guide.eateries
        if point.km_to(eatery) <= _REACH_KM
        and set(eatery.meals) != {"drink"}
        and all(map(eatery.suits, diets))
        and not any(likeness(skipped, spellings_of(eatery)) for skipped in wishes.skip)
    ]
    craved = [eatery for eatery in eateries if craving and likeness(craving, _known_for(eatery)) > 1]
    tables = [table for eatery in craved or eateries if (table := _table(eatery, point, guide.city, now))]
    return Nearby(
        near=name,
        point=Point(lat=point.lat, lon=point.lon),
        city=guide.city,
        time=now,
        tables=tuple(sorted(tables, key=_order)[:_CHOICES]),
        diets=diets,
        unmet_craving=None if craved else craving,
        credits=guide.credits,
    )


def _known_for(eatery: Eatery) -> list[str]:
    texts = (eatery.name, eatery.cuisine, *eatery.dishes, *eatery.features)
    return [*(form for text in texts if text for form in text.spellings()), *eatery.meals, eatery.style or ""]


def _table(eatery: Eatery, point: Point, city: City, now: datetime) -> Table | None:
    hop = estimate_hop(point, eatery)
    if not eatery.hours:
        return Table(eatery=eatery, hop=hop, is_open=False)
    arrival = (now.astimezone(UTC) + timedelta(minutes=hop.minutes)).astimezone(city.zone)
    needed = max(_SHORTEST_MEAL, timedelta(minutes=eatery.last_entry))
    for opens, closes in _sittings(eatery.hours, city, now):
        if max(opens, arrival) + needed <= closes:
            return Table(eatery=eatery, hop=hop, is_open=opens <= arrival, opens=opens, closes=closes)
    return None


def _sittings(hours: str, city: City, now: datetime) -> Iterator[tuple[datetime, datetime]]:
    """Today's and tomorrow's, with the end of last night's."""
    for day in (now.date(), now.date() + timedelta(days=1)):
        midnight = datetime.combine(day, time(), city.zone)
        for first, last in open_spans(hours, city, day):
            yield midnight + timedelta(minutes=first), midnight + timedelta(minutes=last)


def _order(table: Table) -> tuple[int, float, float]:
    km = table.hop.km + (_BOOKED_UP_KM if table.eatery.book_days else 0)
    if table.is_open:
        return 0, 0, km
    if not table.opens:
        return 1, 0, km
    return 2, table.opens.timestamp(), km
