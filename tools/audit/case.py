"""A plan read, located and examined: what both the report and the mending start from."""

import asyncio
import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from tools.audit.cities import cities_by_day
from tools.audit.doubts import Doubt
from tools.audit.locate import locate
from tools.audit.own import examine_own, own_days, read_own
from tools.audit.rules import examine
from tools.audit.saved import Found, find_saved
from tools.audit.shelf import Shelf
from tools.audit.stops import PlannedDay
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.files.plan import Upload, read_uploads
from tools.files.written import Written
from tools.language.script import detect_language
from tools.settings import Settings


@dataclass(frozen=True)
class Case:
    """One plan under examination."""

    language: Language
    days: list[PlannedDay]
    doubts: list[Doubt]
    written: Written = field(default_factory=Written)
    saved: Sequence[Found] = ()
    own: Itinerary | None = None
    """The plan itself, where it is in our format."""


async def open_case(uploads: Sequence[Upload], language: Language | None, near: Sequence[str] = ()) -> Case:
    """Read and examine a plan. Without a language, the plan's own is used. `near` names the trip's cities, if known."""
    today, shelf = Settings().now().date(), Shelf()
    if len(uploads) == 1 and (plan := read_own(uploads[0].data)):
        days = own_days(plan)
        return Case(language or plan.language, days, examine_own(plan, days, today), own=plan)
    written = await asyncio.to_thread(_read, uploads, today, shelf, near)
    texts = [day.label.rest for day in written.days] + [line.text for day in written.days for line in day.lines]
    texts += [place.name for place in written.saved[:100]]
    # A plan is mostly names, so capitalised words count too; a local name after " · " does not.
    words = " ".join(text.partition(" · ")[0] for text in (*written.preamble, *texts)).lower()
    days = await locate(written, shelf)
    saved = await asyncio.to_thread(find_saved, written, shelf, [city for day in days for city in day.cities])
    doubts = await asyncio.to_thread(examine, days, today) if days else []
    return Case(language or detect_language(words), days, doubts, written, saved)


def _read(uploads: Sequence[Upload], today: datetime.date, shelf: Shelf, near: Sequence[str]) -> Written:
    written = read_uploads(uploads, today)
    written.preamble += near
    if written.has_utc:
        cities = cities_by_day(written, shelf)
        zones = {day.date: own[-1].zone for day, own in zip(written.days, cities, strict=True) if own and day.date}

        def zone_on(date: datetime.date) -> ZoneInfo | None:
            return zones[min(zones, key=lambda known: abs(known - date))] if zones else None

        written = read_uploads(uploads, today, zone_on)
        written.preamble += near
    return written
