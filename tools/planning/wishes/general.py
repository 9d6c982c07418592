"""Lowers the wishes that the traveller already states in general terms: limits, timings and orders."""

from collections.abc import Iterable, Iterator
from datetime import date, time

from tools.domain import limits as said
from tools.domain.money import Money
from tools.domain.outline import Item
from tools.domain.request import TripRequest
from tools.planning.wishes.forms import (
    DAY,
    HOP,
    JOURNEY,
    PRICED,
    SIGHT,
    STOPS,
    Form,
    Kind,
    Limit,
    Order,
    Selection,
    Window,
)

_PARTS = {"morning": (0, 690), "afternoon": (720, 1050), "evening": (1080, DAY)}
_BEFORE_SUNSET, _AFTER_OPENING = 15, 30


def limit_key(limit: said.Limit) -> str:
    """What a limit is about, such as "walk_km per day" or "count of church per trip"."""
    of = limit.of
    words = [*of.places, *of.having, *(f"no {word}" for word in of.lacking), of.kind, of.city]
    words += [f"day {day}" for day in of.days]
    subject = " ".join(word for word in words if word)
    return f"{limit.measure} of {subject} per {limit.per}" if subject else f"{limit.measure} per {limit.per}"


def wanted(name: str, dates: frozenset[date] | None = None, item: Item | None = None) -> Limit:
    """A wish for one stop at the place of that name."""
    return Limit(f"place:{name}", Selection(STOPS, places=(name,), dates=dates), at_least=1, item=item)


def lower_limits(request: TripRequest) -> Iterator[Form]:
    """Each limit, with its days dated and its kinds settled."""
    for limit in request.limits:
        of = limit.of
        selection = Selection(
            _kinds(limit),
            places=of.places,
            having=tuple(word.lower() for word in of.having),
            lacking=tuple(word.lower() for word in of.lacking),
            dates=dates_of(request, of.days),
            city=of.city,
        )
        money = next((bound for bound in (limit.at_least, limit.at_most) if isinstance(bound, Money)), None)
        yield Limit(
            f"limit:{limit_key(limit)}",
            selection,
            limit.measure,
            limit.per,
            at_least=_number(limit.at_least),
            at_most=_number(limit.at_most),
            currency=money.currency if money else None,
        )


def _kinds(limit: said.Limit) -> frozenset[Kind]:
    """What a limit is about when it does not say."""
    if "car" in limit.of.having and limit.measure in ("minutes", "km"):
        return JOURNEY | HOP
    if limit.of.kind:
        return frozenset({limit.of.kind})
    if limit.measure == "km":
        return HOP
    if limit.of.places or limit.of.having:
        return STOPS if limit.at_least else PRICED
    if limit.measure == "walk_km":
        return SIGHT | HOP
    return PRICED if limit.measure == "cost" else SIGHT


def lower_timings(request: TripRequest) -> Iterator[Form]:
    """Each timed place is wanted, and within its windows."""
    for timing in request.timings:
        wish, of = f"place:{timing.place}", Selection(STOPS, asked_as=timing.place)
        yield wanted(timing.place)
        if timing.part == "sunset":
            yield Window(wish, of, "start", -DAY, -_BEFORE_SUNSET, "sunset")
            yield Window(wish, of, "end", -_BEFORE_SUNSET, DAY, "sunset")
        elif timing.part == "dark":
            yield Window(wish, of, "start", 0, DAY, "sunset")
        elif timing.part == "opening":
            yield Window(wish, of, "start", -DAY, _AFTER_OPENING, "opening")
        elif timing.part:
            yield Window(wish, of, "start", *_PARTS[timing.part])
        if timing.after or timing.arrive_by:
            yield Window(wish, of, "start", *_between(timing.after, timing.arrive_by))
        if timing.stay_until or timing.leave_by:
            yield Window(wish, of, "end", *_between(timing.stay_until, timing.leave_by))


def lower_orders(request: TripRequest) -> Iterator[Form]:
    """Both places of each order are wanted, and in that order."""
    for order in request.orders:
        first, then = Selection(STOPS, asked_as=order.first), Selection(STOPS, asked_as=order.then)
        yield from (wanted(order.first), wanted(order.then))
        yield Order(f"order:{order.then}", first, then, order.straight)


def dates_of(request: TripRequest, days: Iterable[str]) -> frozenset[date] | None:
    """None, for any date, where no day is given."""
    days = list(days)
    return frozenset(date for day in days for date in request.dates_of(day)) if days else None


def minute_of(clock: time) -> int:
    """Minutes after midnight."""
    return clock.hour * 60 + clock.minute


def _between(first: time | None, last: time | None) -> tuple[int, int]:
    return minute_of(first or time.min), minute_of(last or time.max)


def _number(bound: float | Money | None) -> float | None:
    return float(bound.amount) if isinstance(bound, Money) else bound
