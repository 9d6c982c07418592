"""The timed and checked trip as the synthesizer's model is shown it: the facts behind each line that it may word."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.export.brief import as_told, bed_line, notes_to_tell, total_line
from tools.export.brief_day import as_on_the_door, is_suggested
from tools.export.plain import plain
from tools.export.told.budget import cost_items, nightly_rate
from tools.export.told.day import Row, rows_of
from tools.export.told.reply import beds_to_word, must_be_said, with_allowance_of
from tools.export.wording import label_of, weather_line
from tools.planning.revise.changes import describe_changes
from tools.settings import current_settings

_LEGEND = (
    "The draft. * is what they asked for, and ! is booked. Costs are for the whole party. "
    "A row in (brackets) may go unsaid."
)


def draft(plan: Itinerary, previous: Itinerary | None, days: Sequence[int]) -> str:
    """These days, and all else that the reply will hold."""
    beds = [bed_line(bed, plan, nightly_rate(bed, plan)) for bed in beds_to_word(plan, previous)]
    blocks = [_LEGEND, _listed("Beds", beds)]
    blocks += ["\n".join(_day(plan, number)) for number in days]
    blocks += [
        _listed("Costs", [] if previous else list(_costs(plan))),
        _total(plan, previous),
        _listed("To book", list(_to_book(plan, previous))),
        _listed("Must be said", must_be_said(plan, previous)),
        _listed("Notes that the traveller has not seen", _notes(plan, previous)),
    ]
    return "\n\n".join(filter(None, blocks))


def _listed(heading: str, lines: Sequence[str]) -> str:
    items = (f"{number}. {plain(line)}" for number, line in enumerate(lines, 1))
    return "\n".join((f"{heading}:", *items)) if lines else ""


def _day(plan: Itinerary, number: int) -> Iterator[str]:
    day: Day = plan.itinerary[number - 1]
    walk = f"about {day.walking_km:.0f} km on foot"
    yield f"Day {number}, {day.date:%a %d %b}, {day.city.name.en}: {plain(day.title)} ({walk})"
    for row in rows_of(day, current_settings().now()):
        text = plain(_ride(row) if row.is_ride else _stop(row.stop, plan))
        yield text if row.is_needed else f"({text})"


def _ride(row: Row) -> str:
    stop = row.stop
    there = stop.passage.from_name if stop.passage else stop.name
    return f"{row.start:%H:%M} set off for {there}: {_way(stop)}"


def _way(stop: Activity) -> str:
    how = stop.travel_lines or stop.travel_by or stop.travel_mode
    cost = f", {stop.travel_cost.amount:f} {stop.travel_cost.currency}" if stop.travel_cost else ""
    return f"{stop.travel_minutes} min, {how}{cost}"


def _stop(stop: Activity, plan: Itinerary) -> str:
    hours = ", ".join(stop.open_that_day)
    name = as_on_the_door(stop, plan) if stop.kind == "meal" else stop.name
    is_asked = bool(stop.wishes) and stop.kind != "lodging"
    facts = (
        f"{label_of(stop, 'en')} {name}{'!' if stop.firm else '*' * is_asked}",
        f"only {', '.join(stop.who)}" if stop.who else "",
        "no timetable gave this hour, so say only the part of the day" if is_suggested(stop, plan) else "",
        f"way there {_way(stop)}" if stop.travel_minutes and not stop.passage else "",
        f"open {hours}" if hours and stop.kind == "visit" and hours != "00:00-24:00" else "",
        f"{stop.cost.amount:f} {stop.cost.currency}" if stop.cost and stop.kind in ("visit", "meal") else "",
        "/".join(stop.dishes[:2]),
        stop.note or "",
    )
    return f"{stop.start:%H:%M}-{stop.end:%H:%M} " + "; ".join(filter(None, facts))


def _to_book(plan: Itinerary, previous: Itinerary | None) -> Iterator[str]:
    known = {(one.name, one.date) for one in previous.book_ahead} if previous else set()
    for one in (one for one in plan.book_ahead if (one.name, one.date) not in known):
        when = f"usually wanted about {(one.date - one.book_by).days} days ahead"
        if one.on_sale:
            when = f"sales open {one.on_sale:%d %b %H:%M}, local time".replace(" 00:00, local time", "")
        site = (urlsplit(one.site or "").hostname or "").removeprefix("www.")
        yield ", ".join(filter(None, (one.name, when, site)))


def _costs(plan: Itinerary) -> Iterator[str]:
    for kind, name, amount in cost_items(plan):
        yield f"{kind}, {name or 'all else'}: {round(amount)} {plan.total.currency}"


def _total(plan: Itinerary, previous: Itinerary | None) -> str:
    left_out = [*plan.unpriced, *(f"{what} (paid)" for what in plan.request.paid)]
    if not plan.origin and "flights" not in plan.request.paid:
        left_out.append("getting there and back")
    plan = with_allowance_of(previous, plan)
    allowance = " It holds the same allowances for extras as the first budget did." if plan.allowance else ""
    return f"{plain(total_line(plan))}{allowance} Not counted: {plain(', '.join(left_out)) or 'nothing'}."


def _notes(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    known = previous.warnings if previous else ()
    notes = [*notes_to_tell(plan, previous), *(note for note in plan.warnings if note not in known)]
    notes += [problem.message for problem in plan.problems if not problem.unmet]
    if previous:
        told = [one.model_copy(update={"total": as_told(one)}) for one in (previous, with_allowance_of(previous, plan))]
        return list(dict.fromkeys((*notes, *describe_changes(*told))))
    firsts = {day.location: day for day in reversed(plan.itinerary) if day.weather}
    return list(dict.fromkeys((*notes, *(f"{city}: {weather_line(day, 'en')}" for city, day in firsts.items()))))
