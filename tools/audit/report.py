"""What a check found, and the same as Markdown."""

import datetime

from tools.domain.base import Model
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.export.markdown import escape
from tools.language.words import say, show


class Remark(Model):
    """A fault, or something that could not be checked. One about the whole plan has no `day`."""

    rule: str
    day: int | None = None
    date: datetime.date | None = None
    name: str = ""
    message: str


class DayResult(Model):
    """One day, with the places that were found in it."""

    day: int
    date: datetime.date | None
    city: str
    places: tuple[str, ...]


class Report(Model):
    """The result of checking a plan. Every sentence in it is in `language`."""

    language: Language
    read: tuple[str, ...] = ()
    """The days, journeys, bookings, party and budget, as they were understood."""
    unused: tuple[str, ...] = ()
    """The sheets, columns and dated lines that were not used."""
    faults: tuple[Remark, ...]
    unchecked: tuple[Remark, ...]
    days: tuple[DayResult, ...]


class Mended(Model):
    """A plan that passes the checker, and how it differs from the original."""

    plan: Itinerary
    changes: tuple[str, ...]


def report_markdown(report: Report) -> str:
    """What was read, the verdict, and then each day's faults and what could not be checked."""
    language, faults, unchecked = report.language, len(report.faults), len(report.unchecked)
    places = sum(len(day.places) for day in report.days)
    is_partial = unchecked or report.unused
    verdict = "faults" if faults else "nothing_checked" if not places else "partly" if is_partial else "sound"
    blocks = [
        f"# {say('audit.heading', language)}",
        f"**{say('read.heading', language)}**",
        "\n".join(f"- {escape(line)}" for line in (*report.read, *report.unused)),
        f"**{say(f'audit.verdict_{verdict}', language, faults=faults)}** "
        + say("audit.scope", language, places=places, days=len(report.days), unchecked=unchecked),
        _remarks(report, None),
    ]
    for day in report.days:
        title = [
            say("audit.day", language, number=day.day),
            show(day.date, language, "full") if day.date else "",
            day.city,
        ]
        found = say("audit.found", language, places=day.places) if day.places else say("audit.none_found", language)
        blocks += [f"## {escape(' · '.join(filter(None, title)))}", _remarks(report, day.day), escape(found)]
    return "\n\n".join(filter(None, [*blocks, say("audit.basis", language)])) + "\n"


def _remarks(report: Report, day: int | None) -> str:
    return "\n".join(
        f"- **{say(label, report.language)}** {escape(remark.message)}"
        for label, remarks in (("audit.label_fault", report.faults), ("audit.label_unchecked", report.unchecked))
        for remark in remarks
        if remark.day == day
    )
