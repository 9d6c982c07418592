"""The plan as a chat reply, to be read on a phone: one line a stop. The details are in the full text and the page."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from decimal import Decimal
from itertools import groupby
from urllib.parse import quote

from tools.domain.itinerary import Day, Itinerary, Lodging
from tools.domain.money import Money
from tools.domain.text import Language
from tools.export.brief_budget import budget_markdown, nightly_rate, total_line
from tools.export.brief_day import day_markdown
from tools.export.markdown import escape, escape_but_bold
from tools.export.told_day import is_whole, table_markdown, told_markdown
from tools.export.wording import cities_in_order, sentences
from tools.language.words import say, show
from tools.planning.narrate.prose import Words
from tools.planning.revise.changes import changed_days, describe_changes
from tools.settings import current_settings

_FEWEST_TIPS = 3
_MOST_BOOKINGS = 5


def brief_markdown(plan: Itinerary, previous: Itinerary | None = None, words: Words | None = None) -> str:
    """A new trip, or with `previous` what has changed. `words` are a language model's; without them, ours are plain."""
    words = words or Words()
    blocks = _change(plan, previous, words) if previous else _trip(plan, words)
    return "\n\n".join(filter(None, blocks)) + "\n"


def unmet_to_tell(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    """What could not be done, and has not been said already."""
    return _new(list(dict.fromkeys(plan.unmet)), previous.unmet if previous else ())


def beds_to_tell(plan: Itinerary, previous: Itinerary | None) -> list[list[Lodging]]:
    """The beds that the traveller has not been told of, those of one hotel together."""
    known = {(bed.name, bed.check_in, bed.check_out) for bed in previous.lodgings} if previous else set()
    hotels: dict[tuple[str, str], list[Lodging]] = {}
    for bed in (bed for bed in plan.lodgings if (bed.name, bed.check_in, bed.check_out) not in known):
        hotels.setdefault((bed.city, bed.name), []).append(bed)
    return list(hotels.values())


def beds_to_word(plan: Itinerary, previous: Itinerary | None) -> list[list[Lodging]]:
    """Those that a model writes of. Nobody needs telling where they have already paid to sleep."""
    if "hotels" in plan.request.paid and not previous:
        return []
    return [beds for beds in beds_to_tell(plan, previous) if not beds[0].rate or beds[0].rate.amount]


def notes_to_tell(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    """What was assumed for this trip in particular, and has not been said already."""
    return _essential(plan, _new(plan.assumptions, previous.assumptions if previous else ()))


def _trip(plan: Itinerary, words: Words) -> Iterator[str]:
    language = plan.language
    yield "" if words.tells_the_days else f"# {escape(plan.title)}"
    yield escape_but_bold(words.opening) or escape(_shape(plan))
    yield _unmet(plan, None, words)
    yield "" if words.tells_the_days else _beds(plan, None, words)
    yield from _days(plan, plan.itinerary, words)
    yield _spares(plan, None)
    if words.tells_the_days:
        yield from (*_advice(plan, None, words), _beds(plan, None, words), budget_markdown(plan, words))
    else:
        yield from (budget_markdown(plan, words), *_advice(plan, None, words))
    yield _section("tips", language, map(escape_but_bold, words.tips) if words.opening else _plain_tips(plan))
    yield escape(_assumed(plan) if words.tells_the_days else sentences(notes_to_tell(plan, None), language))
    yield escape_but_bold(words.question)
    yield f"*{say('brief.caveat_model' if words.opening else 'brief.caveat', language)}*"


def _change(plan: Itinerary, previous: Itinerary, words: Words) -> Iterator[str]:
    language, now = plan.language, current_settings().now()
    changes, unmet = describe_changes(previous, plan), _unmet(plan, previous, words)
    notes = [] if words.tells_the_days else notes_to_tell(plan, previous)
    if not words.opening:
        notes += _essential(plan, _new(plan.warnings, previous.warnings))
    days = changed_days(previous, plan)
    ours = sentences(changes, language) or ("" if unmet else say("revise.nothing", language))
    yield escape_but_bold(words.opening) or escape(ours)
    yield unmet
    yield _beds(plan, previous, words)
    yield from _days(plan, days, words, now)
    yield _spares(plan, previous)
    if words.opening:
        yield escape(_losses(plan, previous))
    if plan.request.budget and (plan.total, plan.request.budget) != (previous.total, previous.request.budget):
        yield total_line(plan, _as_told(plan).amount)
    yield from _advice(plan, previous, words)
    yield _section("tips", language, map(escape_but_bold, words.tips))
    yield escape(sentences(notes, language))
    yield escape_but_bold(words.question)
    if words.tips or words.tells_the_days or any(stop.source == "model" for day in days for stop in day.activities):
        yield f"*{say('brief.caveat_change', language)}*"


def _days(plan: Itinerary, days: Sequence[Day], words: Words, now: datetime | None = None) -> Iterator[str]:
    """Each day as the model worded it, or else in our own words. Days that it gave as cells share a table."""
    besides = " ".join((words.opening, *(point for section in words.sections for point in section.points)))
    told = {plan.itinerary[one.day - 1].date: one for one in words.days if is_whole(plan, one, besides, now)}
    for has_cells, run in groupby(days, key=lambda day: day.date in told and bool(told[day.date].cells)):
        if has_cells:
            yield table_markdown(plan, words.columns, [told[day.date] for day in run])
            continue
        for day in run:
            yield told_markdown(plan, day, told[day.date], now) if day.date in told else day_markdown(plan, day, now)


def _assumed(plan: Itinerary) -> str:
    """The traveller must learn of these whatever a model says."""
    things = [say(f"brief.assumed_{what}", plan.language) for what in plan.request.assumed if what != "budget"]
    return say("brief.assumed", plan.language, things=things) if things else ""


def _losses(plan: Itinerary, previous: Itinerary) -> str:
    """What a model's account of a change may pass over: the sights that went, and the new total."""
    kept = {key for day in plan.itinerary for stop in day.activities for key in (stop.name, stop.place_id) if key}
    stops = (stop for day in previous.itinerary for stop in day.activities)
    gone = [stop.name for stop in stops if stop.kind == "visit" and kept.isdisjoint((stop.name, stop.place_id))]
    lines = [say("revise.dropped", plan.language, places=gone)] if gone else []
    if plan.total != previous.total:
        lines.append(say("revise.total", plan.language, was=_as_told(previous), now=_as_told(plan)))
    return sentences(lines, plan.language)


def _as_told(plan: Itinerary) -> Money:
    """The total with the allowances that its first budget made."""
    return Money.of(max(Decimal(0), plan.total.amount + plan.allowance), plan.total.currency)


def _shape(plan: Itinerary) -> str:
    request, language = plan.request, plan.language
    route = " → ".join(show(city.name, language) for city in cities_in_order(plan))
    return say(
        "brief.shape",
        language,
        days=request.days,
        route=route,
        start=request.start_date,
        count=request.travellers,
        total=plan.total,
    )


def _unmet(plan: Itinerary, previous: Itinerary | None, words: Words) -> str:
    """In our words, unless a model that words the days has worded every one of them."""
    language, unmet = plan.language, unmet_to_tell(plan, previous)
    ways = [*map(escape_but_bold, words.ways_round), *[""] * len(unmet)][: len(unmet)]
    if words.tells_the_days and all(ways):
        return sentences(ways, language)
    lines = [sentences((escape(text), way), language) for text, way in zip(unmet, ways, strict=True)]
    return _section("unmet", language, lines)


def _beds(plan: Itinerary, previous: Itinerary | None, words: Words) -> str:
    reasons, beds = iter(words.beds), (beds_to_word if words.tells_the_days else beds_to_tell)(plan, previous)
    lines = [(bed_line(bed, plan, all_in=words.tells_the_days), escape_but_bold(next(reasons, ""))) for bed in beds]
    return _section("stay", plan.language, (" — ".join(filter(None, line)) for line in lines))


def bed_line(beds: Sequence[Lodging], plan: Itinerary, *, all_in: bool = True) -> str:
    """A hotel, with its nights and, unless that is paid, its rate: as the budget counts it, or as it was given."""
    language, bed = plan.language, beds[0]
    nights = [
        say("brief.nights", language, nights=(one.check_out - one.check_in).days, start=one.check_in) for one in beds
    ]
    rate = nightly_rate(beds, plan) if all_in else bed.rate and Money.of(round(bed.rate.amount), bed.rate.currency)
    rate = None if "hotels" in plan.request.paid else rate
    facts = [
        bed.area if bed.area and bed.area not in bed.name and bed.position == "known" else "",
        say("chat.comma", language).join(nights),
        say("brief.rate" if bed.rooms == 1 else "brief.rooms", language, rate=rate, rooms=bed.rooms) if rate else "",
        say("brief.booked", language) if bed.firm else "",
    ]
    return " · ".join(map(escape, filter(None, (bed.name, *facts))))


def _spares(plan: Itinerary, previous: Itinerary | None) -> str:
    # What a change took out is said as such.
    gone = [stop.name for day in previous.itinerary for stop in day.activities] if previous else []
    spares = _new(plan.spares, [*previous.spares, *gone] if previous else ())
    return escape(say("brief.spares", plan.language, places=spares)) if spares else ""


def _advice(plan: Itinerary, previous: Itinerary | None, words: Words) -> Iterator[str]:
    """A model that writes sections was shown our list of what to book, and told to carry it over."""
    if not words.sections:
        yield _section("book", plan.language, _bookings(plan, previous))
    for section in words.sections:
        yield _listed(escape(section.heading), map(escape_but_bold, section.points))


def _bookings(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    language, today = plan.language, current_settings().now().date()
    known = {(one.name, one.date) for one in previous.book_ahead} if previous else set()
    lines = []
    meals = {stop.name for day in plan.itinerary for stop in day.activities if stop.kind == "meal"}
    new = sorted((one for one in plan.book_ahead if (one.name, one.date) not in known), key=lambda one: one.book_by)
    tables = [one for one in new if one.name in meals]
    for booking in (one for one in new if one not in tables):
        name = escape(booking.name)
        name = f"[{name}]({quote(booking.site, safe=':/?&=%#+,;@')})" if booking.site else name
        if booking.on_sale and booking.on_sale.date() >= today:
            key = "brief.on_sale_day" if booking.on_sale.time() == time() else "brief.on_sale"
            when = say(key, language, date=booking.on_sale.date(), time=booking.on_sale)
        else:
            when = say("brief.book_by" if booking.book_by > today else "brief.book_now", language, date=booking.book_by)
        lines.append(name + escape(when))
    if (more := len(lines) - _MOST_BOOKINGS) > 1:
        lines[_MOST_BOOKINGS:] = [say("brief.more_bookings", language, count=more)]
    if tables:
        key = "brief.tables" if tables[0].book_by > today else "brief.tables_now"
        lines.append(escape(say(key, language, places=[one.name for one in tables], date=tables[0].book_by)))
    return lines


def _plain_tips(plan: Itinerary) -> list[str]:
    """Every warning that is about this trip, then the guide's tips on its best known stops."""
    stops = [stop for day in plan.itinerary for stop in day.activities if stop.tip and stop.kind == "visit"]
    stops.sort(key=lambda stop: (not stop.wishes, stop.rank))
    warnings = _essential(plan, plan.warnings)
    tips = [say("tip.place", plan.language, place=stop.name, tip=stop.tip) for stop in stops]
    return list(map(escape, warnings + tips[: max(0, _FEWEST_TIPS - len(warnings))]))


def _essential(plan: Itinerary, remarks: Sequence[str]) -> list[str]:
    return _new(remarks, plan.asides)


def _new(now: Sequence[str], before: Sequence[str]) -> list[str]:
    return [one for one in now if one not in before]


def _section(key: str, language: Language, lines: Iterable[str]) -> str:
    return _listed(say(f"brief.{key}", language), lines)


def _listed(heading: str, lines: Iterable[str]) -> str:
    items = "\n".join(f"- {line}" for line in lines)
    return f"### {heading}\n\n{items}" if items else ""
