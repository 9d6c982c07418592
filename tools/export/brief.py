"""The plan as a chat reply, to be read on a phone: one line a stop. The details are in the full text and the page."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import time
from decimal import Decimal
from urllib.parse import quote

from tools.domain.itinerary import Itinerary, Lodging
from tools.domain.money import Money
from tools.domain.text import Language
from tools.export.brief_day import day_markdown
from tools.export.markdown import escape
from tools.export.wording import cities_in_order, cost_summary
from tools.language.words import say, show
from tools.planning.narrate.prose import Extra, Words
from tools.planning.revise.changes import changed_days, describe_changes
from tools.settings import current_settings

__all__ = ["brief_markdown", "unmet_to_tell"]

_CATEGORIES = ("journeys", "lodging", "meals", "sights", "local")
_FEWEST_TIPS = 3
_MOST_BOOKINGS = 5


def brief_markdown(plan: Itinerary, previous: Itinerary | None = None, words: Words | None = None) -> str:
    """A new trip, or with `previous` what has changed. `words` are a language model's; without them, ours are plain."""
    words = words or Words()
    blocks = _change(plan, previous, words) if previous else _trip(plan, words)
    return "\n\n".join(filter(None, blocks)) + "\n"


def unmet_to_tell(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    """What could not be done, and has not been said already."""
    return _new(plan.unmet, previous.unmet if previous else ())


def _trip(plan: Itinerary, words: Words) -> Iterator[str]:
    language = plan.language
    yield f"# {escape(plan.title)}"
    yield escape(words.opening or _shape(plan))
    yield _unmet(plan, None, words)
    yield _section("stay", language, [_bed(bed, language) for bed in plan.lodgings])
    yield from (day_markdown(plan, day, words) for day in plan.itinerary)
    yield _spares(plan, None)
    yield _budget(plan, words.extras)
    yield _section("book", language, _bookings(plan, None))
    yield _section("tips", language, map(escape, words.tips if words.opening else _plain_tips(plan)))
    yield escape(_sentences(_essential(plan, plan.assumptions), language))
    yield f"*{say('brief.caveat_model' if words.opening else 'brief.caveat', language)}*"
    yield escape(words.question)


def _change(plan: Itinerary, previous: Itinerary, words: Words) -> Iterator[str]:
    language, now = plan.language, current_settings().now()
    changes, unmet = describe_changes(previous, plan), _unmet(plan, previous, words)
    notes = _essential(plan, _new(plan.assumptions, previous.assumptions))
    if not words.opening:
        notes += _essential(plan, _new(plan.warnings, previous.warnings))
    days = changed_days(previous, plan)
    yield escape(words.opening or _sentences(changes, language) or ("" if unmet else say("revise.nothing", language)))
    yield unmet
    beds = {(bed.name, bed.check_in, bed.check_out) for bed in previous.lodgings}
    moved = [bed for bed in plan.lodgings if (bed.name, bed.check_in, bed.check_out) not in beds]
    yield _section("stay", language, [_bed(bed, language) for bed in moved])
    yield from (day_markdown(plan, day, words, now) for day in days)
    yield _spares(plan, previous)
    if words.opening:
        yield escape(_losses(plan, previous))
    if plan.request.budget and (plan.total, plan.request.budget) != (previous.total, previous.request.budget):
        yield f"**{escape(cost_summary(plan)[-1])}**"
    yield _section("book", language, _bookings(plan, previous))
    yield _section("tips", language, map(escape, words.tips))
    yield escape(_sentences(notes, language))
    if words.tips or any(stop.source == "model" for day in days for stop in day.activities):
        yield f"*{say('brief.caveat_change', language)}*"
    yield escape(words.question)


def _losses(plan: Itinerary, previous: Itinerary) -> str:
    """What a model's account of a change may pass over: the sights that went, and the new total."""
    kept = {key for day in plan.itinerary for stop in day.activities for key in (stop.name, stop.place_id) if key}
    stops = (stop for day in previous.itinerary for stop in day.activities)
    gone = [stop.name for stop in stops if stop.kind == "visit" and kept.isdisjoint((stop.name, stop.place_id))]
    lines = [say("revise.dropped", plan.language, places=gone)] if gone else []
    if plan.total != previous.total:
        lines.append(say("revise.total", plan.language, was=previous.total, now=plan.total))
    return _sentences(lines, plan.language)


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
    ways = iter(words.ways_round)
    lines = [escape(_sentences((text, next(ways, "")), plan.language)) for text in unmet_to_tell(plan, previous)]
    return _section("unmet", plan.language, lines)


def _bed(bed: Lodging, language: Language) -> str:
    nights = (bed.check_out - bed.check_in).days
    facts = [
        bed.area if bed.area and bed.area not in bed.name else "",
        say("brief.nights", language, nights=nights, start=bed.check_in),
        say("brief.rate" if bed.rooms == 1 else "brief.rooms", language, rate=_about(bed.rate), rooms=bed.rooms)
        if bed.rate
        else "",
        say("brief.booked", language) if bed.firm else "",
    ]
    return " · ".join(map(escape, filter(None, (bed.name, *facts))))


def _about(money: Money) -> Money:
    return Money.of(round(money.amount), money.currency)


def _spares(plan: Itinerary, previous: Itinerary | None) -> str:
    # What a change took out is said as such.
    gone = [stop.name for day in previous.itinerary for stop in day.activities] if previous else []
    spares = _new(plan.spares, [*previous.spares, *gone] if previous else ())
    return escape(say("brief.spares", plan.language, places=spares)) if spares else ""


def _budget(plan: Itinerary, extras: Sequence[Extra]) -> str:
    language, sums = plan.language, dict[str, Decimal]()
    for line in plan.costs:
        sums[line.category] = sums.get(line.category, Decimal(0)) + line.amount.amount
    parts = [
        f"{say(f'word.{category}', language)} {show(Money.of(sums[category], plan.total.currency), language)}"
        for category in _CATEGORIES
        if sums.get(category)
    ]
    notes = [say(f"caveat.paid_{what}", language) for what in plan.request.paid]
    if not plan.origin and "flights" not in plan.request.paid:
        notes.append(say("brief.no_fares", language))
    if unpriced := [name for name in plan.unpriced if not any(name in one.what or one.what in name for one in extras)]:
        notes.append(say("chat.not_counted", language, things=unpriced))
    if more := [(one.what, Money.of(round(one.amount), plan.total.currency)) for one in extras if one.amount]:
        whole = _about(Money.of(plan.total.amount + sum(money.amount for _, money in more), plan.total.currency))
        things = [f"{what} {show(money, language)}" for what, money in more]
        notes.insert(0, say("brief.extras", language, things=things, total=whole))
    total = cost_summary(plan.model_copy(update={"per_person": _about(plan.per_person)}))[-1]
    lines = [f"**{escape(total)}**", escape(" · ".join(parts)), escape(_sentences(notes, language))]
    return f"### {say('brief.budget', language)}\n\n" + "  \n".join(filter(None, lines))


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
    return warnings + tips[: max(0, _FEWEST_TIPS - len(warnings))]


def _essential(plan: Itinerary, remarks: Sequence[str]) -> list[str]:
    return _new(remarks, plan.asides)


def _new(now: Sequence[str], before: Sequence[str]) -> list[str]:
    return [one for one in now if one not in before]


def _sentences(sentences: Iterable[str], language: Language) -> str:
    return (" " if language == "en" else "").join(filter(None, sentences))


def _section(key: str, language: Language, lines: Iterable[str]) -> str:
    items = "\n".join(f"- {line}" for line in lines)
    return f"### {say(f'brief.{key}', language)}\n\n{items}" if items else ""
