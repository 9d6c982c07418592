"""Makes a checked itinerary of a faulty plan. Sound stops keep their day, and where they can their time."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tools.audit.case import Case
from tools.audit.changes import describe_changes
from tools.audit.keeping import as_planned, kept_day, lengths_of
from tools.audit.report import Mended
from tools.audit.stops import PlannedDay, Stop
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.place import Eatery
from tools.domain.request import MAX_DAYS, Booking, Nights, Revision, Wishes
from tools.language.times import DAY
from tools.language.words import say, show
from tools.planning.revise.keep import as_kept
from tools.planning.schedule.kept import Kept, KeptDay
from tools.planning.schedule.rhythm import RHYTHMS
from tools.settings import Settings
from tools.trip import draft_revision, draft_trip, finish_trip, look_up_all

_ASSUMED_NOTICE = datetime.timedelta(days=30)
_DAY_RETURN_KM = 100
# Faults that take a stop off its day; under the others it is only timed again.
_EVICTING = ("closed", "repeat", "city")


async def mend(case: Case) -> Mended:
    """The plan made sound, with every difference told."""
    if case.own and not any(doubt.is_fault for doubt in case.doubts):
        return Mended(plan=case.own, changes=(say("mend.nothing", case.language),))
    first = case.days[0]
    start = case.own.request.start_date if case.own else _start(case)
    dates = {
        day.number: start
        + (day.date - first.date if day.date and first.date else datetime.timedelta(day.number - first.number))
        for day in case.days
    }
    plan = await (_mend_own(case, case.own) if case.own else _mend_other(case, dates))
    return Mended(plan=plan, changes=tuple(describe_changes(case, dates, plan)))


async def _mend_own(case: Case, plan: Itinerary) -> Itinerary:
    faulty = [(doubt.day, doubt.stop) for doubt in case.doubts if doubt.is_fault and doubt.day]
    evicted = _evicted(case) | {doubt.stop for doubt in case.doubts if doubt.rule == "edited"}
    kept = as_kept(plan)
    days = dict(kept.days)
    for key, old in days.items():
        gone = {stop.start for day, stop in faulty if day.date == key[1] and stop and stop in evicted}
        if any(day.date == key[1] for day, _ in faulty):
            days[key] = KeptDay(tuple(stop for stop in old.stops if stop.start not in gone), exact=False)
    names = tuple(dict.fromkeys(stop.said for _, stop in faulty if stop))
    blueprint = await draft_revision(plan, Revision(wishes=Wishes(must_see=names)), case.language)
    mended = await finish_trip(blueprint, await look_up_all(blueprint), kept=replace(kept, days=days))
    return mended.model_copy(update={"trip_id": plan.trip_id})


async def _mend_other(case: Case, dates: Mapping[int, datetime.date]) -> Itinerary:
    """First with every sound time held fixed, and then, if that loses a stop, with the times left free."""
    bases = _bases(case.days)
    route = list(dict.fromkeys(bases.values()))
    stops = [stop for day in case.days for stop in (*day.stops, *(s for s in day.strays if s.guide.city in route))]
    faulty = {doubt.stop for doubt in case.doubts if doubt.is_fault}
    lengths = {stop.venue.id: minutes for day in case.days for stop, minutes in lengths_of(day.stops, faulty).items()}
    wishes = _wishes(case, dates, bases, stops)
    kept = _kept(case, dates, bases, lengths)
    fixed = tuple(
        Booking(place=show(stop.venue.name, case.language), day=dates[day.number].isoformat(), time=_clock(stop.start))
        for day in case.days
        for stop in day.stops
        if stop.start is not None and stop not in faulty and not _has_fault(case, day, ("overfull", "zigzag"))
    )
    plans: list[Itinerary] = []
    for bookings in dict.fromkeys((fixed, ())):
        blueprint = await draft_trip(wishes.model_copy(update={"bookings": bookings}), case.language)
        findings = {key: as_planned(found, stops, lengths) for key, found in (await look_up_all(blueprint)).items()}
        plan = await finish_trip(blueprint, findings, kept=kept)
        # The times were never bookings, and must not bind a later revision.
        plans.append(plan.model_copy(update={"request": plan.request.model_copy(update={"bookings": ()})}))
        if not plan.unmet:
            break
    return min(plans, key=lambda plan: len(plan.unmet))


def _wishes(case: Case, dates: Mapping[int, datetime.date], bases: Mapping[int, City], stops: Sequence[Stop]) -> Wishes:
    every_date = _every_date(case, dates)
    beds = [bases[max((n for n in dates if dates[n] <= date), key=dates.__getitem__)] for date in every_date]
    route = list(dict.fromkeys(beds))
    most = max(sum(not isinstance(stop.venue, Eatery) for stop in day.stops) / day.length for day in case.days)
    return Wishes(
        destinations=tuple(city.label for city in route),
        nights=tuple(Nights(city=city.label, nights=n) for city, n in Counter(beds[:-1]).items() if len(route) > 1),
        keep_order=True,
        start_date=every_date[0],
        days=len(every_date),
        pace="packed" if most > RHYTHMS["moderate"].sights else "moderate",
        must_see=tuple(dict.fromkeys(show(stop.venue.name, case.language) for stop in stops)),
    )


def _kept(
    case: Case, dates: Mapping[int, datetime.date], bases: Mapping[int, City], lengths: Mapping[str, int]
) -> Kept:
    """Every date counts as kept, if only as an empty one, so that the planner adds no sights of its own."""
    route, evicted = set(bases.values()), _evicted(case)
    days = {(city.name.en, date): KeptDay((), exact=False) for date in _every_date(case, dates) for city in route}
    for day in case.days:
        base, staying = bases[day.number], [stop for stop in day.stops if stop not in evicted]
        is_sound = not _has_fault(case, day, ("hours", "travel", "overfull", "zigzag"))
        for city in route:
            own = [
                stop
                for stop in staying
                if city == (stop.guide.city if stop.guide.city in day.cities and stop.guide.city in route else base)
            ]
            extra = len(day.vague) if city == base else 0
            days[city.name.en, dates[day.number]] = kept_day(own, lengths, extra, is_sound=is_sound)
    return Kept(days)


def _every_date(case: Case, dates: Mapping[int, datetime.date]) -> list[datetime.date]:
    start = min(dates.values())
    count = max((dates[day.number] - start).days + day.length for day in case.days)
    if count > MAX_DAYS:
        raise TripError("file.too_many_days", limit=MAX_DAYS)
    return [start + datetime.timedelta(days=offset) for offset in range(count)]


def _has_fault(case: Case, day: PlannedDay, rules: Sequence[str]) -> bool:
    return any(doubt.is_fault and doubt.day is day and doubt.rule in rules for doubt in case.doubts)


def _clock(minute: int) -> datetime.time:
    return datetime.time(*divmod(minute % DAY, 60))


def _evicted(case: Case) -> set[Stop | None]:
    return {doubt.stop for doubt in case.doubts if doubt.is_fault and doubt.rule in _EVICTING}


def _start(case: Case) -> datetime.date:
    """The plan's own first date; if that is past or missing, a later one on the same weekday."""
    today, first = Settings().now().date(), case.days[0]
    if first.date and first.date >= today:
        return first.date
    start = today + _ASSUMED_NOTICE
    weekday = first.date.weekday() if first.date else first.weekday
    return start if weekday is None else start + datetime.timedelta(days=(weekday - start.weekday()) % 7)


def _bases(days: Sequence[PlannedDay]) -> dict[int, City]:
    """Where each day is spent from. One day in a nearby city, at the end or between two in another, is a day trip."""
    known = [day.cities[-1] for day in days if day.cities]
    if not known or not any(day.stops or day.strays for day in days):
        raise TripError("mend.no_places")
    cities: list[City] = []
    for day in days:
        # A last day's "fly home to Boston" is no stay there.
        visited = [city for city in day.cities if any(stop.guide.city == city for stop in day.stops)]
        is_leaving = day is days[-1] and len(day.cities) > 1
        fallback = cities[-1] if cities else known[0]
        cities.append((visited or [fallback])[-1] if is_leaving or not day.cities else day.cities[-1])
    for index in range(1, len(cities)):
        goes_back = cities[index + 1 : index + 2] in ([], [cities[index - 1]])
        if goes_back and cities[index].km_to(cities[index - 1]) < _DAY_RETURN_KM:
            cities[index] = cities[index - 1]
    return {day.number: city for day, city in zip(days, cities, strict=True)}
