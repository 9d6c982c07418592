"""Plans and revises trips without agents. The agents call the same three steps: draft, look up, finish."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from pydantic import validate_call

from tools.currency import get_exchange_rates
from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint, Task
from tools.domain.findings import ExchangeRates, Finding, Hotels, Journeys, Places, Weather
from tools.domain.guide import Guide
from tools.domain.itinerary import Itinerary
from tools.domain.request import Revision, Wishes
from tools.domain.text import Language
from tools.flights import search_flights
from tools.hotels import search_hotels
from tools.language.names import best_match
from tools.locate.landmarks import places_of
from tools.locate.whereabouts import find_whereabouts
from tools.places import search_places
from tools.planning.build import Commission, build
from tools.planning.draft.basics import refuse_impossible
from tools.planning.draft.blueprint import draft
from tools.planning.real_hops import with_real_hops
from tools.planning.revise.annexes import with_annexes
from tools.planning.revise.changes import with_old_words
from tools.planning.revise.keep import keep
from tools.planning.revise.wishes import revised_wishes
from tools.planning.schedule.dossier import gather
from tools.planning.schedule.kept import Kept
from tools.settings import current_settings
from tools.trains import search_trains
from tools.weather import get_weather

__all__ = ["plan_trip", "revise_trip"]

LOOK_UPS: dict[str, Callable[..., Awaitable[Finding]]] = {
    tool.__name__: tool
    for tool in (search_flights, search_trains, search_hotels, search_places, get_weather, get_exchange_rates)
}
FINDINGS: dict[str, type[Finding]] = {
    "journey": Journeys,
    "hotels": Hotels,
    "places": Places,
    "weather": Weather,
    "rates": ExchangeRates,
}


async def plan_trip(wishes: Wishes, language: Language = "en") -> Itinerary:
    """A checked itinerary.

    Raises:
        TripError: The wishes cannot be planned; `tools.language.words.explain` says why.
    """
    blueprint = await draft_trip(wishes, language)
    return await finish_trip(blueprint, await look_up_all(blueprint))


async def revise_trip(plan: Itinerary, revision: Revision) -> Itinerary:
    """The plan with the changes made and its other days as they were.

    Raises:
        TripError: The change cannot be made.
    """
    blueprint = await draft_revision(plan, revision, plan.language)
    return await finish_trip(blueprint, await look_up_all(blueprint), plan)


async def draft_trip(wishes: Wishes, language: Language, revision: int = 1) -> Blueprint:
    """The blueprint of a new trip."""
    today = current_settings().now().date()
    refuse_impossible(wishes, today)
    return await asyncio.to_thread(draft, wishes, await find_whereabouts(wishes), language, today, revision)


async def draft_revision(plan: Itinerary, revision: Revision, language: Language, number: int = 0) -> Blueprint:
    """The blueprint of a changed trip. Cities keep their nights unless the change needs them."""
    revision = with_annexes(revision, plan)
    today, wishes = current_settings().now().date(), revised_wishes(plan, revision)
    refuse_impossible(wishes, today)
    where = await find_whereabouts(wishes, [*plan.route, *filter(None, [plan.origin])])
    blueprint = await asyncio.to_thread(draft, wishes, where, language, today, max(number, plan.revision + 1), plan)
    return blueprint.model_copy(update={"edits": revision.edits})


async def look_up(task: Task) -> Finding:
    """One task's finding."""
    arguments: dict[str, Any] = task.arguments
    return await validate_call(LOOK_UPS[task.tool])(**arguments)


def still_holds(task: Task, tool: str, arguments: Mapping[str, Any], guides: Sequence[Mapping[str, Any]]) -> bool:
    """Whether an earlier look-up answers the task. A city's places do unless a name is new to all of `guides`."""
    if tool != task.tool or task.kind != "places":
        return (tool, arguments) == (task.tool, task.arguments)
    wanted: dict[str, Any] = task.arguments
    if arguments["city"] != wanted["city"]:
        return False
    new_names = set(wanted.get("names", ())) - set(arguments.get("names", ()))
    known = [Guide.model_validate(guide) for guide in guides] if new_names else []
    return all(any(best_match(name, places_of(guide)) for guide in known) for name in new_names)


async def look_up_all(blueprint: Blueprint) -> dict[str, Finding]:
    """Every task at once. A failure is left to its estimate, unless it is a city's places."""

    async def attempt(task: Task) -> Finding | None:
        try:
            return await look_up(task)
        except TripError:
            if task.kind == "places":
                raise
            return None

    answers = await asyncio.gather(*map(attempt, blueprint.tasks))
    return {task.task_id: answer for task, answer in zip(blueprint.tasks, answers, strict=True) if answer}


async def finish_trip(
    blueprint: Blueprint, findings: Mapping[str, Finding], previous: Itinerary | None = None, kept: Kept | None = None
) -> Itinerary:
    """The checked itinerary. A revision that adds a wish which cannot be met is refused."""
    previous = previous if blueprint.revises else None
    commission = Commission(
        dossier=gather(blueprint, findings),
        trip_id=previous.trip_id if previous else sha256(blueprint.request.model_dump_json().encode()).hexdigest()[:12],
        today=current_settings().now().date(),
        kept=kept or (keep(previous, blueprint) if previous else Kept()),
        confirmed={},
    )
    plan = await with_real_hops(await asyncio.to_thread(build, commission), commission)
    if not previous:
        return plan
    for wish, reason in zip(plan.waived, plan.unmet, strict=True):
        if wish not in previous.waived and wish.partition(":")[0] in ("place", "budget", "cities", "free"):
            raise TripError("revise.impossible", reason=reason)
    return with_old_words(previous, plan)
