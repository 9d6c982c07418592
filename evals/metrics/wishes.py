"""Whether the traveller got what they said. The days are read, since the plan's own request may be a misreading."""

import re
from collections.abc import Iterator
from datetime import timedelta

from evals.expectations import Stated
from evals.metrics.exchanges import Exchange, stops
from evals.metrics.figures import numbers_in
from evals.metrics.grounding import known_places
from evals.metrics.trip import NO_PLAN
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.place import Eatery
from tools.language.script import fold

# The most sights in a day, by the rules of a good trip.
_MOST_SIGHTS = {"relaxed": 3, "moderate": 5, "packed": 7}
# A stop no longer than this counts for half a sight.
_BRIEF = timedelta(hours=1)


def unmet_wishes(exchange: Exchange) -> Iterator[str]:
    """Each wish that the reply or the trip fails."""
    expected, plan = exchange.expected, exchange.plan
    yield from _answer(exchange)
    if not plan:
        yield from [NO_PLAN] if expected.needs_plan else []
        return
    if expected.wishes:
        for rule in (_party_and_money, _places, _kinds, _rhythm):
            yield from rule(plan, expected.wishes)
    yield from _changes(exchange, plan)


def _answer(exchange: Exchange) -> Iterator[str]:
    expected, reply = exchange.expected, exchange.reply
    for pattern in (*expected.says, *(["[?？]"] if expected.asks else [])):
        if not re.search(pattern, reply, re.IGNORECASE):
            yield f"/{pattern}/ is not in the reply: {reply[:200]}"
    if expected.feeds and not _is_fed(exchange, *expected.feeds):
        yield "{1} was given no number that {0} returned".format(*expected.feeds)


def _is_fed(exchange: Exchange, inner: str, outer: str) -> bool:
    said, returned = numbers_in(exchange.message), set()
    for part in exchange.traffic:
        if (result := part.function_response) and result.name == inner:
            returned |= numbers_in(str(result.response)) - said
        elif (call := part.function_call) and call.name == outer and returned & numbers_in(str(call.args)):
            return True
    return False


def _party_and_money(plan: Itinerary, wishes: Stated) -> Iterator[str]:
    read = {
        "travellers": plan.request.travellers,
        "language": plan.language,
        "pace": plan.request.pace,
        "budget": plan.request.budget,
    }
    for field, value in read.items():
        if (wanted := getattr(wishes, field)) and wanted != value:
            yield f"{field} is {value}, not {wanted}"
    if (budget := wishes.budget) and (plan.total.currency != budget.currency or plan.total.amount > budget.amount):
        yield f"the total of {plan.total.amount} {plan.total.currency} is not within the budget"
    if set(plan.waived) != set(wishes.declared):
        yield f"declared unmet: {list(plan.unmet)}; expected: {list(wishes.declared)}"


def _places(plan: Itinerary, wishes: Stated) -> Iterator[str]:
    def visits(name: str) -> list[tuple[int, Activity]]:
        return [
            (number, stop)
            for number, day in enumerate(plan.itinerary, 1)
            for stop in stops(day)
            if stop.kind == "visit" and any(fold(name) in fold(known) for known in (stop.name, stop.name_en))
        ]

    yield from (f"{name} is missing" for name in wishes.see if not visits(name))
    yield from (f"{name} was ruled out" for name in wishes.never if visits(name))
    for name, days in wishes.on_days.items():
        if not any(number in days for number, _ in visits(name)):
            yield f"{name} is on none of days {list(days)}"
    for name, clock in wishes.at.items():
        if not any(stop.start.time() == clock for _, stop in visits(name)):
            yield f"{name} is not at {clock:%H:%M}"


def _kinds(plan: Itinerary, wishes: Stated) -> Iterator[str]:
    everything = [activity for day in plan.itinerary for activity in day.activities]
    tags = {tag for activity in everything for tag in activity.tags}
    modes = {activity.passage.mode for activity in everything if activity.passage}
    yield from (f"the trip has no {kind}" for kind in (*wishes.kinds, *wishes.modes) if kind not in tags | modes)
    yield from (f"{kind} was ruled out" for kind in (*wishes.no_kinds, *wishes.no_modes) if kind in tags | modes)
    if diet := wishes.diet:
        places = known_places(plan)
        for stop in everything:
            if isinstance(eatery := places.get(stop.place_id or ""), Eatery) and not eatery.suits(diet):
                yield f"{stop.name} is not known to be {diet}"


def _rhythm(plan: Itinerary, wishes: Stated) -> Iterator[str]:
    for number, day in enumerate(plan.itinerary, 1):
        visits = [stop.end - stop.start for stop in day.activities if stop.kind == "visit"]
        sights = sum(1 if length > _BRIEF else 0.5 for length in visits)
        if wishes.pace and sights > _MOST_SIGHTS[wishes.pace]:
            yield f"day {number} has {sights} sights, too many for a {wishes.pace} pace"
        if number in wishes.free_days and stops(day):
            yield f"day {number} was to be free"
        if wishes.not_before and any(stop.start.time() < wishes.not_before for stop in stops(day)):
            yield f"day {number} starts before {wishes.not_before:%H:%M}"


def _changes(exchange: Exchange, plan: Itinerary) -> Iterator[str]:
    expected, before = exchange.expected, exchange.previous_plan
    if not before:
        return
    for number in (*expected.keeps, *expected.lighter):
        old, new = (stops(one.itinerary[number - 1]) for one in (before, plan))
        if number in expected.keeps and [(s.name, s.start) for s in old] != [(s.name, s.start) for s in new]:
            yield f"day {number} changed"
        if number in expected.lighter and sum(s.kind == "visit" for s in new) >= sum(s.kind == "visit" for s in old):
            yield f"day {number} is no lighter"
