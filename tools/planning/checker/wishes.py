"""Rule 7: every limit, window and order that the wishes were lowered into holds."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from opening_hours import State

from tools.domain.holidays import hours_around
from tools.domain.itinerary import Itinerary
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import Thing, selects, visit_end
from tools.planning.wishes.forms import DAY, Limit, Order, Selection, Window

_HAIR = 1e-6
# The scheduler rounds the sunset.
_LEEWAY = {"midnight": 0, "sunset": 10, "opening": 0}
_FIRST_THING, _WITHOUT_HOURS = 450, 540


def limit_breaches(plan: Itinerary, things: Sequence[Thing], limit: Limit) -> Iterator[Breach]:
    """Where a limit is passed, not reached, or cannot be confirmed."""
    if limit.soft:
        return
    if limit.is_budget:
        total = plan.rates.convert(plan.total, limit.currency or "")
        yield from _bounds(limit, float(total.amount)) if total else [_breach(limit, "unconfirmed")]
        return
    chosen = [thing for thing in things if selects(plan, limit.of, thing)]
    if limit.forbids or limit.per == "each":
        for thing in (thing for thing in chosen if not thing.is_past and thing.names):
            yield from _each(plan, limit, thing)
        if limit.at_least and limit.of.places and not chosen:
            yield _breach(limit, "under", bound=limit.at_least)
        return
    for on, group in _scopes(plan, limit, chosen):
        found = sum(_amount(plan, limit, thing) or 0 for thing in group if thing.names or limit.measure == "cost")
        yield from _bounds(limit, found, on)


def window_breaches(plan: Itinerary, things: Sequence[Thing], window: Window) -> Iterator[Breach]:
    """Each stop or journey that is outside its window, or inside hours that were to be left free."""
    for thing in things:
        if thing.is_past or not (thing.activity and thing.date and selects(plan, window.of, thing)):
            continue
        day = next(day for day in plan.itinerary if day.date == thing.date)
        origin, leeway = _origin(plan, window, thing), _LEEWAY[window.anchor]
        start = _minute(thing.activity.start, thing.date) - origin
        if window.edge == "clear":
            end, last = _minute(thing.activity.end, thing.date), window.last if window.last < DAY else 2 * DAY
            holds = end <= window.first or start >= last
        else:
            edge = start if window.edge == "start" else _minute(visit_end(day, thing.activity), thing.date) - origin
            holds = window.first - leeway <= edge <= window.last + leeway
        if not holds:
            where = (
                "falls in time that was to be left free" if window.edge == "clear" else "is not at the time asked for"
            )
            message = f"{thing.names[0]} at {thing.activity.start:%H:%M} {where}"
            yield Breach(window.wish, window.edge, message, window, thing.names[0], thing.kind, thing.date)


def order_breaches(plan: Itinerary, things: Sequence[Thing], order: Order) -> Iterator[Breach]:
    """An order is broken only where both things are there."""
    sequence = [thing for thing in things if thing.kind in order.first.kinds and thing.kind != "hop"]
    first, then = (next((i for i, one in enumerate(sequence) if selects(plan, of, one)), None) for of in _ends(order))
    if first is None or then is None or first == then:
        return
    is_parted = any(thing.kind == "sight" for thing in sequence[first + 1 : then])
    is_straight = not is_parted and sequence[first].date == sequence[then].date
    if first > then or (order.straight and not is_straight):
        message = f"{sequence[then].names[0]} does not follow {sequence[first].names[0]} as asked"
        yield Breach(order.wish, "order", message, order, sequence[then].names[0], date=sequence[then].date)


def _ends(order: Order) -> tuple[Selection, Selection]:
    return order.first, order.then


def _each(plan: Itinerary, limit: Limit, thing: Thing) -> Iterator[Breach]:
    amount = _amount(plan, limit, thing)
    if amount is None:
        yield _breach(limit, "unconfirmed", thing, bound=limit.at_most or limit.at_least or 0)
    elif limit.measure == "count" and limit.at_most == 0:
        yield _breach(limit, "forbidden", thing)
    else:
        yield from _bounds(limit, amount, thing.date, thing)


def _scopes(plan: Itinerary, limit: Limit, chosen: Sequence[Thing]) -> Iterator[tuple[date | None, list[Thing]]]:
    """The groups within which the limit's sum is taken. Days that have gone can no longer be held to it."""
    today = plan.as_of.date() if plan.as_of else date.min
    dates = [day.date for day in plan.itinerary if limit.of.dates is None or day.date in limit.of.dates]
    if limit.per == "day":
        dates = dates[:-1] if limit.of.kinds == {"hotel"} and limit.of.dates is None else dates
        yield from ((day, [thing for thing in chosen if thing.date == day]) for day in dates if day >= today)
    elif limit.per == "city":
        yield from ((None, [thing for thing in chosen if thing.city == city.label]) for city in plan.route)
    elif not dates or max(dates) >= today:
        yield None, list(chosen)


def _bounds(limit: Limit, found: float, on: date | None = None, thing: Thing | None = None) -> Iterator[Breach]:
    if limit.at_most is not None and found > limit.at_most + _HAIR:
        yield _breach(limit, "over", thing, on, found, limit.at_most)
    if limit.at_least is not None and found < limit.at_least - _HAIR:
        yield _breach(limit, "under", thing, on, found, limit.at_least)


def _breach(
    limit: Limit, reason: str, thing: Thing | None = None, on: date | None = None, found: float = 0, bound: float = 0
) -> Breach:
    name = thing.names[0] if thing else next(iter(limit.of.places), "")
    messages = {
        "over": f"{limit.wish} is passed: {found:g} against at most {bound:g}",
        "under": f"{limit.wish} is not met: {found:g} against at least {bound:g}",
        "forbidden": f"{name} goes against {limit.wish}",
        "unconfirmed": f"{limit.wish} cannot be confirmed for {name or 'the trip'}",
    }
    kind, on = (thing.kind, thing.date) if thing else ("", on)
    return Breach(limit.wish, reason, messages[reason], limit, name, kind, on, found, bound)


def _amount(plan: Itinerary, limit: Limit, thing: Thing) -> float | None:
    if limit.measure in ("cost", "rate"):
        money = thing.cost if limit.measure == "cost" else thing.rate
        if money and not money.amount:
            return 0
        converted = plan.rates.convert(money, limit.currency or "") if money else None
        return float(converted.amount) if converted else None
    return {"count": 1, "minutes": thing.minutes, "walk_km": thing.walk_km, "km": thing.km}[limit.measure]


def _origin(plan: Itinerary, window: Window, thing: Thing) -> int:
    """The minute that the window counts from."""
    assert thing.activity
    assert thing.date
    if window.anchor == "opening":
        opens = [int(span[:2]) * 60 + int(span[3:5]) for span in thing.activity.open_that_day]
        return max(_FIRST_THING, opens[0]) if opens else _WITHOUT_HOURS
    if window.anchor == "sunset":
        city, noon = min(plan.route, key=thing.activity.km_to), datetime.combine(thing.date, time(12))
        spans = hours_around("sunrise-sunset", city, thing.date).intervals(noon, noon + timedelta(hours=10))
        return next((_minute(end, thing.date) for _, end, state, _ in spans if state == State.OPEN and end), DAY)
    return 0


def _minute(instant: datetime, day: date) -> int:
    return (instant.date() - day).days * DAY + instant.hour * 60 + instant.minute
