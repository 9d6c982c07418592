"""The short notation in which a language model writes an outline.

It differs from `Wishes` in its defaults: a choice is the model's own, and a day is complete, unless it says otherwise.
And an item may have an hour `around` which it belongs, which is no wish of the traveller's.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cached_property
from typing import Any

from google.adk.agents.context import Context

from tools.domain.itinerary import Itinerary
from tools.domain.outline import Item, OutlineDay
from trip_agent.conversation import Conversation
from trip_agent.turn import Job
from trip_agent.typed_tool import TypedTool

# Fields that a model has no use for, since it writes the days itself.
_HIDDEN = ("suggestions", "bookings", "indoor_days", "address")


class OutlineTool(TypedTool):
    """A tool of the planner's."""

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


def with_bags_where_crowded(job: Job, plan: Itinerary) -> tuple[OutlineDay, ...]:
    """The outline, with the bags coming along on each day of travel that had no room for one of a model's picks."""
    crowded = {one.date for one in plan.problems if one.reason == "no_room"}
    crowded &= {day.date for day in plan.itinerary if any(stop.passage for stop in day.activities)}
    return tuple(
        day.model_copy(update={"with_bags": True})
        if any(item.by == "model" for item in day.items) and not crowded.isdisjoint(plan.request.dates_of(day.day))
        else day
        for day in job.asked.wishes.outline
    )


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


def _write_out(fields: dict[str, Any], job: Job) -> None:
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
