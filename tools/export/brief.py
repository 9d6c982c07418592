"""The plan as a chat reply, to be read on a phone: one line a stop. The details are in the full text and the page."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time, timedelta
from decimal import Decimal
from itertools import groupby
from urllib.parse import quote

from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.domain.money import Money
from tools.domain.text import Language
from tools.export.markdown import escape
from tools.export.wording import cities_in_order, cost_summary, headline, hop_line, marks
from tools.language.words import say, show
from tools.planning.narrate.prose import DayWords, Extra, Words
from tools.planning.revise.changes import changed_days, describe_changes
from tools.settings import current_settings

__all__ = ["brief_markdown", "unmet_to_tell"]

_CATEGORIES = ("journeys", "lodging", "meals", "sights", "local")
# A shorter walk is next door, and not worth a word.
_LONG_WALK_MINUTES, _LONG_RIDE_MINUTES = 15, 45
_HOP = {field for field in Activity.model_fields if field.startswith("travel_")} - {"travel_cost"}
_LONG_PAUSE = timedelta(minutes=100)
_READ_CHINESE = ("CN", "HK", "JP", "MO", "TW")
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
    yield from (_day(plan, day, words) for day in plan.itinerary)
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
    yield from (_day(plan, day, words, now) for day in days)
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


def _day(plan: Itinerary, day: Day, words: Words, now: datetime | None = None) -> str:
    """One day; if it is today, what is left of it."""
    language, number = plan.language, (day.date - plan.request.start_date).days + 1
    told = next((one for one in words.days if one.day == number), DayWords(day=number))
    city = day.location if len(plan.route) > 1 and day.location not in day.title else ""
    heading = " · ".join(filter(None, (say("brief.day", language, number=number, date=day.date), city, day.title)))
    stops = _by_person([stop for stop in _worth_a_line(_unbroken(day, language)) if not (now and stop.end < now)])
    remarks = told.on(stops)
    lines = [_line(stop, plan, remarks.get(index) or _dish(stop), words) for index, stop in enumerate(stops)]
    evenings = [one for one in plan.request.busy if not one.end and day.date in plan.request.dates_of(one.day)]
    lines += [f"- {one.start:%H:%M} **{escape(one.label)}**" for one in evenings if one.start and one.label]
    nothing = say("brief.nothing_left" if day.activities else "chat.in_transit", language)
    return f"### {escape(heading)}\n\n" + ("\n".join(lines) or nothing)


def _unbroken(day: Day, language: Language) -> list[Activity]:
    """A long visit that is broken for lunch is one stop."""
    stops: list[Activity] = []
    for stop in day.activities:
        visit, lunch = stops[-2:] if len(stops) > 1 else (stop, stop)
        is_inside = (visit.kind, lunch.step, stop.kind) == ("visit", "lunch", "free") and not stop.role
        if is_inside and (visit.end, lunch.end) == (lunch.start, stop.start) and not stop.km_to(visit):
            note = " — ".join(filter(None, (visit.note, say("brief.lunch_there", language))))
            stops[-2:] = [visit.model_copy(update={"end": stop.end, "note": note})]
        else:
            stops.append(stop)
    return stops


def _worth_a_line(stops: Sequence[Activity]) -> Iterator[Activity]:
    """Without the obvious, and without short pauses, whose way there passes to the next stop."""
    pause, rests = None, False
    has_left_bags = any(stop.step == "leave-bags" for stop in stops)
    for stop in stops:
        is_filler = stop.kind == "free" and not stop.wishes and stop.by == "planner"
        # Whoever left their bags earlier knows that the room is waiting at night.
        is_bedtime = stop is stops[-1] and stop.step == "check-in" and has_left_bags
        is_slight = is_filler and (stop.end - stop.start < _LONG_PAUSE or (rests and not stop.travel_minutes))
        rests = stop.role == "rest"
        if stop.step in ("night", "check-out") or is_bedtime or is_slight:
            pause = stop if is_filler else None
            continue
        if pause and pause.travel_minutes > stop.travel_minutes:
            stop = stop.model_copy(update=pause.model_dump(include=_HOP))
        pause = None
        yield stop


def _by_person(stops: Sequence[Activity]) -> list[Activity]:
    """While the party is split, each group's stops are listed together."""
    listed = []
    for _, run in groupby(stops, key=lambda stop: bool(stop.who)):
        apart = list(run)
        groups = [stop.who for stop in apart]
        listed += sorted(apart, key=lambda stop: groups.index(stop.who))
    return listed


def _line(stop: Activity, plan: Itinerary, remark: str, words: Words) -> str:
    language = plan.language
    clock, label, name = headline(stop, language)
    if stop.role == "rest" or (label and name.casefold().startswith(label.rstrip(":：").casefold())):
        label = ""
    if not stop.role and name == say("plan.free_rest", language):
        name = say("brief.free_or_rest", language)
    if stop.kind == "meal":
        clock, name = f"{stop.start:%H:%M}", _as_on_the_door(stop, plan)
    if stop.kind == "lodging" and len({bed.city for bed in plan.lodgings}) == len(plan.lodgings):
        # The hotel is named above, and each city has only one.
        label, name = "", say(f"word.{stop.step}", language) if stop.step else name
    title = f"**{escape(name)}**" if (stop.wishes or stop.firm) and stop.kind != "lodging" else escape(name)
    asides = [
        *_marks(stop, plan),
        say("brief.suggested", language) if _is_suggested(stop) else "",
        _way(stop, plan, words),
    ]
    aside = say("chat.comma", language).join(filter(None, asides))
    line = f"- {clock} {escape(label)}{' ' if label and language == 'en' else ''}{title}"
    line += say("brief.aside", language, words=escape(aside)) if aside else ""
    return " — ".join([line, *map(escape, filter(None, (stop.note, remark)))])


def _as_on_the_door(meal: Activity, plan: Itinerary) -> str:
    """Nobody finds a restaurant in Madrid by its name in Chinese."""
    sign = (meal.name_local or meal.name_en).rpartition(" · ")[2]
    has_sign = any(word in meal.name.casefold() for word in sign.casefold().split())
    is_translated = plan.language != "en" and meal.place_id and not has_sign
    if is_translated and min(plan.route, key=meal.km_to).country not in _READ_CHINESE:
        return f"{meal.name} {sign}"
    return meal.name


def _about(money: Money) -> Money:
    return Money.of(round(money.amount), money.currency)


def _way(stop: Activity, plan: Itinerary, words: Words) -> str:
    """The way there. Before a journey or a long ride it is the hour to set off, and a model's remark says how."""
    if stop.travel_mode == "walk" and stop.travel_minutes < _LONG_WALK_MINUTES:
        return ""
    if not (words.opening and (stop.travel_by or stop.travel_minutes >= _LONG_RIDE_MINUTES)) or stop.travel_driven:
        return hop_line(stop, plan.language)
    minutes = timedelta(minutes=stop.travel_minutes)
    if stop.passage or stop.kind != "visit":
        return say("brief.ride", plan.language, time=minutes)
    return say("brief.set_off", plan.language, time=minutes, at=stop.start - minutes)


def _is_suggested(stop: Activity) -> bool:
    """Whether a journey's hour is ours, and no real departure."""
    return bool(stop.passage and not stop.passage.timetabled and not stop.firm and stop.by != "traveller")


def _dish(stop: Activity) -> str:
    """What a place to eat is known for, unless its name says so."""
    dish = stop.dishes[0] if stop.dishes and stop.step else ""
    return "" if dish.casefold() in stop.name.casefold() else dish


def _marks(stop: Activity, plan: Itinerary) -> list[str]:
    """What is guessed or unknown is covered by the reply's caveats, once."""
    unknown = [say(f"held.{key}", plan.language) for key in ("guessed", "step_free_unknown")]
    return [mark for mark in marks(stop, plan) if mark not in unknown]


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
