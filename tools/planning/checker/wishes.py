"""Rule 7: every limit, window and order that the wishes were lowered into holds."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from tools.domain.holidays import hours_around
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import Thing, selects, visit_end
from tools.planning.wishes.forms import DAY, Limit, Order, Window

_HAIR = 1e-6
# The scheduler rounds the sunset.
_LEEWAY = {"midnight": 0, "sunset": 10, "opening": 0}
_FIRST_THING, _WITHOUT_HOURS = 450, 540
_OUTSIDE = {
    "clear": "falls in time that was to be left free",
    "start": "does not start at the time asked for",
    "end": "does not end at the time asked for",
}


def limit_breaches(plan: Itinerary, things: Sequence[Thing], limit: Limit) -> Iterator[Breach]:
    """Where a limit is passed, not reached, or cannot be confirmed."""
    if limit.soft:
        return
    if limit.is_budget:
        yield from _budget(plan, limit)
        return
    chosen = [thing for thing in things if selects(plan, limit.of, thing)]
    if limit.measure != "cost" or limit.per == "each":
        # A day pass is a cost, but no ride of its own.
        chosen = [thing for thing in chosen if thing.names]
    if limit.forbids or limit.per == "each":
        yield from _each(plan, limit, chosen)
        return
    for on, group in _scopes(plan, limit, chosen):
        yield from _bounds(limit, sum(_amount(plan, limit, thing) or 0 for thing in group), on)


def window_breaches(plan: Itinerary, things: Sequence[Thing], window: Window) -> Iterator[Breach]:
    """Each stop or journey that is outside its window, or inside hours that were to be left free."""
    for day in plan.itinerary:
        timed = [(thing, thing.activity) for thing in things if thing.activity and thing.date == day.date]
        for thing, stop in timed:
            if not thing.is_past and selects(plan, window.of, thing) and not _keeps_to(plan, window, day, stop):
                message = f"{stop.name} at {stop.start:%H:%M} {_OUTSIDE[window.edge]}"
                yield Breach(window.wish, window.edge, message, window, stop.name, thing.kind, day.date)


def order_breaches(plan: Itinerary, things: Sequence[Thing], order: Order) -> Iterator[Breach]:
    """An order is broken only where both things are there."""
    firsts = [index for index, thing in enumerate(things) if selects(plan, order.first, thing)]
    thens = [index for index, thing in enumerate(things) if selects(plan, order.then, thing)]
    if not firsts or not thens:
        return
    first, then = things[firsts[0]], things[thens[0]]
    is_parted = first.date != then.date or any(thing.kind == "sight" for thing in things[firsts[0] + 1 : thens[0]])
    if firsts[0] > thens[0] or (order.straight and is_parted):
        message = f"{then.names[0]} does not follow {first.names[0]} as asked"
        yield Breach(order.wish, "order", message, order, then.names[0], date=then.date)


def _budget(plan: Itinerary, limit: Limit) -> Iterator[Breach]:
    if total := plan.rates.convert(plan.total, str(limit.currency)):
        yield from _bounds(limit, float(total.amount))
    else:
        yield _breach(limit, "unconfirmed", bound=_bound(limit))


def _each(plan: Itinerary, limit: Limit, chosen: Sequence[Thing]) -> Iterator[Breach]:
    if limit.at_least and limit.of.places and not chosen:
        yield _breach(limit, "under", bound=limit.at_least)
    for thing in (thing for thing in chosen if not thing.is_past):
        amount = _amount(plan, limit, thing)
        if amount is None:
            yield _breach(limit, "unconfirmed", thing, bound=_bound(limit))
        elif (limit.measure, limit.at_most) == ("count", 0):
            yield _breach(limit, "forbidden", thing)
        else:
            yield from _bounds(limit, amount, thing.date, thing)


def _scopes(plan: Itinerary, limit: Limit, chosen: Sequence[Thing]) -> Iterator[tuple[date | None, list[Thing]]]:
    """The groups within which the limit's sum is taken. Days that have gone can no longer be held to it."""
    today = plan.as_of.date() if plan.as_of else date.min
    dates = plan.request.dates[:-1] if limit.of.kinds == {"hotel"} else plan.request.dates
    if limit.of.dates is not None:
        dates = sorted(limit.of.dates)
    if limit.per == "day":
        yield from ((day, [thing for thing in chosen if thing.date == day]) for day in dates if day >= today)
    elif limit.per == "city" and not limit.of.city:
        yield from ((None, [thing for thing in chosen if thing.city == city.label]) for city in plan.route)
    elif max(dates, default=today) >= today:
        yield None, list(chosen)


def _bound(limit: Limit) -> float:
    return next(bound for bound in (limit.at_most, limit.at_least) if bound is not None)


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
        "unconfirmed": f"{limit.wish} cannot be confirmed for want of a price: {name}",
    }
    kind, on = (thing.kind, thing.date) if thing else ("", on)
    return Breach(limit.wish, reason, messages[reason], limit, name, kind, on, found, bound)


def _amount(plan: Itinerary, limit: Limit, thing: Thing) -> float | None:
    if limit.measure not in ("cost", "rate"):
        return {"count": 1, "minutes": thing.minutes, "walk_km": thing.walk_km, "km": thing.km}[limit.measure]
    money = thing.cost if limit.measure == "cost" else thing.rate
    if money is None:
        return None
    if not money.amount:
        return 0
    converted = plan.rates.convert(money, str(limit.currency))
    return float(converted.amount) if converted else None


def _keeps_to(plan: Itinerary, window: Window, day: Day, stop: Activity) -> bool:
    start = _minute(stop.start, day.date)
    if window.edge == "clear":
        is_after = start >= window.last and window.last < DAY
        return is_after or _minute(stop.end, day.date) <= window.first
    edge = start if window.edge == "start" else _minute(visit_end(day, stop), day.date)
    leeway = _LEEWAY[window.anchor]
    return window.first - leeway <= edge - _origin(plan, window, day.date, stop) <= window.last + leeway


def _origin(plan: Itinerary, window: Window, day: date, stop: Activity) -> int:
    """The minute that the window counts from."""
    if window.anchor == "opening":
        opens = [int(span[:2]) * 60 + int(span[3:5]) for span in stop.open_that_day]
        return max(_FIRST_THING, opens[0]) if opens else _WITHOUT_HOURS
    if window.anchor == "sunset":
        city, noon = min(plan.route, key=stop.km_to), datetime.combine(day, time(12))
        _, sunset, _, _ = next(hours_around("sunrise-sunset", city, day).intervals(noon, noon + timedelta(hours=10)))
        return _minute(sunset, day) if sunset else DAY
    return 0


def _minute(instant: datetime, day: date) -> int:
    return (instant.date() - day).days * DAY + instant.hour * 60 + instant.minute
