"""Says what was read and what was not used, and makes the report of a case."""

from collections.abc import Iterator
from itertools import groupby

from tools.audit.case import Case
from tools.audit.opening import clock
from tools.audit.outline import name_of
from tools.audit.report import DayResult, Remark, Report
from tools.audit.stops import PlannedDay, Stop
from tools.domain.text import Language
from tools.files.written import Line
from tools.language.words import say, show

_MOST_NAMED = 20


def report_of(case: Case) -> Report:
    """The findings in the traveller's language."""
    language = case.language
    unchecked = [doubt.remark(language) for doubt in case.doubts if not doubt.is_fault]
    unchecked += _about_saved(case)
    return Report(
        language=language,
        read=tuple(_read(case)),
        unused=tuple(_unused(case)),
        faults=tuple(doubt.remark(language) for doubt in case.doubts if doubt.is_fault),
        unchecked=tuple(unchecked),
        days=tuple(
            DayResult(
                day=day.number,
                date=day.date,
                city=show(day.cities[-1].name, language) if day.cities else "",
                places=tuple(show(stop.venue.name, language) for stop in day.stops if not _is_only_talked_of(stop)),
            )
            for day in case.days
        ),
    )


def what_was_read(case: Case) -> list[str]:
    """What was read, and then what was not used."""
    return [*_read(case), *_unused(case)]


def _is_only_talked_of(stop: Stop) -> bool:
    return stop.line.is_optional or (stop.is_optional and stop.line.is_prose)


def _read(case: Case) -> Iterator[str]:
    language, days, written = case.language, case.days, case.written
    if days and written.kind != "bookings":
        cities = [city.name for city, _ in groupby(day.cities[-1] for day in days if day.cities)]
        count = sum(day.length for day in days)
        values = {"days": count, "start": days[0].date, "end": days[-1].date, "cities": list(dict.fromkeys(cities))}
        key = "read.dated" if days[0].date else "read.undated"
        yield say(key, language, **values) + (say("read.cities", language, **values) if cities else "")
    for day in days if not case.own else ():
        yield from _arranged(day, language)
    if case.saved:
        known = sum(bool(one.venue or one.place.point) for one in case.saved)
        yield say("read.saved", language, count=len(case.saved), known=known)
    if written.travellers:
        yield say("read.party", language, count=written.travellers)
    if written.budget:
        yield say("read.budget", language, budget=written.budget)
    if written.is_unverified:
        yield say("read.unverified", language)


def _arranged(day: PlannedDay, language: Language) -> Iterator[str]:
    """The day's timed journeys, and whatever is booked."""
    when = show(day.date, language) if day.date else say("audit.day", language, number=day.number)
    things: list[tuple[str, int | None, int | None, Line]] = []
    for journey in day.journeys:
        if journey.depart is not None or journey.arrive is not None:
            things.append((journey.line.text[:80], journey.depart, journey.arrive, journey.line))
    things += [(name_of(step, language), step.start, step.end, step.line) for step in day.steps if step.line.is_booked]
    if day.bed and day.bed.is_booked:
        things.append((say("read.bed", language, name=day.bed.text, nights=day.bed.nights), None, None, day.bed))
    for name, start, end, line in things:
        times = "–".join(clock(minute) for minute in (start, end) if minute is not None)
        booked = say("read.booked", language) if line.is_booked else None
        paid = show(line.paid, language) if line.paid else None
        yield " · ".join(filter(None, (f"{when} {times}".strip(), name, booked, line.reference, paid)))


def _unused(case: Case) -> Iterator[str]:
    language, unused = case.language, list(dict.fromkeys(case.written.unused))
    for what in dict.fromkeys(what for what, _ in unused):
        names = [f"“{name}”" for kind, name in unused if kind == what]
        more = [say("read.more", language, count=len(names) - _MOST_NAMED)] if len(names) > _MOST_NAMED else []
        yield say(f"read.unused_{what}", language, names=[*names[:_MOST_NAMED], *more])


def _about_saved(case: Case) -> Iterator[Remark]:
    language = case.language
    if case.saved:
        yield Remark(rule="dates", message=say("audit.only_places", language))
    lost = [one.place.name for one in case.saved if not (one.venue or one.place.point)]
    for name in lost[:_MOST_NAMED]:
        yield Remark(rule="unknown", name=name, message=say("audit.unknown_saved", language, name=name))
