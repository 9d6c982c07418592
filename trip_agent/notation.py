"""The short notation in which a language model writes an outline.

It differs from `Wishes` in its defaults: a choice is the model's own, and a day is complete, unless it says otherwise.
And an item may have an hour `around` which it belongs, which is no wish of the traveller's.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property, reduce
from typing import Any

from google.adk.agents.context import Context

from tools.domain.itinerary import Itinerary, Problem
from tools.domain.outline import Item, OutlineDay
from trip_agent.conversation import Conversation
from trip_agent.turn import Job
from trip_agent.typed_tool import TypedTool

# Fields that a model has no use for, since it writes the days itself.
_HIDDEN = ("suggestions", "bookings", "indoor_days", "address")
_BRISK, _SHORTEST_TO_CUT = 0.75, 40


class OutlineTool(TypedTool):
    """A tool that takes days from a model."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function, hidden=_HIDDEN)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """The function's own, with `around` beside each item's `at`."""
        schema = super().schema
        fields = schema["properties"].get("wishes", schema)["properties"]
        if "outline" in fields:
            item = fields["outline"]["items"]["properties"]["items"]["items"]
            item["properties"] = dict(_with_around(item["properties"]))
        return schema

    async def run_async(self, *, args: dict[str, Any], tool_context: Context) -> dict[str, Any]:
        """Of several calls in one reply, the first counts."""
        conversation = Conversation(tool_context)
        job = conversation.job
        async with job.lock:
            if job.recorded or job.ended:
                return {"status": "ignored: one call was enough"}
            if "planner" not in conversation.turn.by_rules:
                args = deepcopy(args)
                _write_out(args["wishes"] if isinstance(args.get("wishes"), dict) else args, job)
            return await super().run_async(args=args, tool_context=tool_context)


def with_hours_as_timed(job: Job, plan: Itinerary) -> tuple[OutlineDay, ...]:
    """The outline, with each hour that was only the model's guess set to the hour that works."""
    moves = {(one.date, one.figures["time"]): one.figures["nearest"] for one in plan.problems if one.reason == "moved"}

    def timed(day: OutlineDay, item: Item) -> Item:
        if item.at and item.name in job.loosely_timed:
            for date in plan.request.dates_of(day.day):
                if nearest := moves.get((date, f"{item.at:%H:%M}")):
                    return Item.model_validate(dict(item) | {"at": nearest})
        return item

    return tuple(
        day.model_copy(update={"items": tuple(timed(day, item) for item in day.items)})
        for day in job.asked.wishes.outline
    )


def squeezed(job: Job, plan: Itinerary) -> list[Problem]:
    """What found no room, or was moved from an hour that was no mere guess."""
    fixed = {
        (date, f"{item.at:%H:%M}")
        for day in job.asked.wishes.outline
        for item in day.items
        if item.at and item.name not in job.loosely_timed
        for date in plan.request.dates_of(day.day)
    }
    return [
        one
        for one in plan.problems
        if one.reason == "no_room" or (one.reason == "moved" and (one.date, one.figures["time"]) in fixed)
    ]


def easier_outlines(job: Job, plan: Itinerary) -> Iterator[tuple[OutlineDay, ...]]:
    """The outline with a model's own choices eased on each day that was squeezed, the least change first."""
    outline = job.asked.wishes.outline
    crowded = {one.date for one in squeezed(job, plan)}
    moving = {day.date for day in plan.itinerary if any(stop.passage for stop in day.activities)}

    def eased(day: OutlineDay, easings: Sequence[Callable[[OutlineDay], OutlineDay]]) -> OutlineDay:
        dates = plan.request.dates_of(day.day)
        if crowded.isdisjoint(dates) or all(item.by != "model" for item in day.items):
            return day
        # A model seldom means a day of travel to go back for the bags.
        day = day if moving.isdisjoint(dates) else day.model_copy(update={"with_bags": True})
        return reduce(lambda easier, easing: easing(easier), easings, day)

    steps = ((), (_without_rests,), (_without_rests, _brisker))
    outlines = dict.fromkeys(tuple(eased(day, easings) for day in outline) for easings in steps)
    return (one for one in outlines if one != outline)


def _without_rests(day: OutlineDay) -> OutlineDay:
    """Any time that is left over is still given as a rest."""
    items = (item for item in day.items if item.role != "rest" or item.by != "model")
    return day.model_copy(update={"items": tuple(items)})


def _brisker(day: OutlineDay) -> OutlineDay:
    def shorter(item: Item) -> Item:
        if item.by != "model" or item.role == "event" or not item.minutes or item.minutes < _SHORTEST_TO_CUT:
            return item
        return item.model_copy(update={"minutes": 5 * round(item.minutes * _BRISK / 5)})

    return day.model_copy(update={"items": tuple(map(shorter, day.items))})


def _with_around(fields: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, field in fields.items():
        yield name, field
        if name == "at":
            yield "around", field


def _without_day_trips(fields: dict[str, Any]) -> None:
    """A destination that the model's days visit, but in which none of them ends, is a day trip and no stay."""
    days, names = _objects(fields.get("outline")), fields.get("destinations")
    numbers = [str(day.get("day")) for day in days]
    is_whole = numbers == [str(number) for number in range(1, len(days) + 1)] and all(day.get("city") for day in days)
    if not (days and is_whole and isinstance(names, list) and fields.get("days", len(days)) == len(days)):
        return
    stays = [day["city"] for day in days]
    stays += [leg.get(end) for leg in _objects(fields.get("legs")) for end in ("departure_city", "arrival_city")]
    visited = [place.get("city") for place in _objects(fields.get("places")) if place.get("kind") != "hotel"]
    fields["destinations"] = [name for name in names if name in stays or name not in visited]


def _without_landing_day(fields: dict[str, Any]) -> None:
    """A last day on which a night flight only lands at home is no day of the trip, which ends with that flight."""
    days, origin = _objects(fields.get("outline")), fields.get("origin")
    if not (origin and len(days) > 1 and days[-1].get("city") == origin and not days[-1].get("items")):
        return
    leaves = [str(leg.get("day")) for leg in _objects(fields.get("legs")) if leg.get("arrival_city") == origin]
    if leaves == [str(len(days) - 1)] and fields.get("days", len(days)) == len(days):
        fields |= {"outline": days[:-1], "days": len(days) - 1}
        fields.pop("end_date", None)


def _write_out(fields: dict[str, Any], job: Job) -> None:
    if not job.attempts and not job.previous:
        _without_landing_day(fields)
    _without_day_trips(fields)
    for described in (*_objects(fields.get("places")), *_objects(fields.get("hops"))):
        described.setdefault("by", "model")
    for leg in _objects(fields.get("legs")):
        is_theirs = any(leg.get(name) for name in ("firm", "reference", "paid", "after", "arrive_by"))
        leg.setdefault("author", leg.pop("by", "traveller" if is_theirs else "model"))
    for day in _objects(fields.get("outline")):
        if "items" in day:
            day.setdefault("fill", False)
        for item in _objects(day.get("items")):
            item.setdefault("by", "traveller" if item.get("firm") else "model")
            if (around := item.pop("around", None)) and "at" not in item:
                item["at"] = around
                job.loosely_timed.add(str(item.get("place") or item.get("label") or item.get("role")).strip())


def _objects(value: object) -> list[dict[str, Any]]:
    """Anything else is left for validation to report."""
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []
