"""Plans and revises trips without agents. The agents call the same three steps: draft, look up, finish."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from datetime import UTC, datetime, time, timedelta
from hashlib import sha256
from typing import Any

from pydantic import validate_call

from tools.currency import get_exchange_rates
from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint, Task
from tools.domain.findings import ExchangeRates, Finding, Hotels, Journeys, Places, Weather
from tools.domain.geo import City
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
from tools.planning.draft.blueprint import draft
from tools.planning.draft.refusals import refuse_impossible
from tools.planning.narrate.shortfalls import with_problems
from tools.planning.real_hops import with_real_hops
from tools.planning.revise.amend import amend
from tools.planning.revise.annexes import with_annexes
from tools.planning.revise.blueprint import redraft, wishes_to_route
from tools.planning.revise.changes import changed_days
from tools.planning.revise.delays import as_delay
from tools.planning.revise.failures import failures, is_empty, without
from tools.planning.revise.outline import wishes_of
from tools.planning.revise.present import Present
from tools.planning.revise.targets import as_booked
from tools.planning.revise.words import in_words_of, with_old_words
from tools.planning.schedule.dossier import can_do_without_places, gather
from tools.planning.schedule.past import Past
from tools.settings import current_settings
from tools.trains import search_trains
from tools.weather import get_weather

__all__ = ["plan_trip", "revise_trip", "wishes_of"]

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
    """The plan with the changes made and its other days as they were. Those that cannot be made are its `problems`.

    Raises:
        TripError: None of the changes can be made.
    """
    blueprint = await draft_revision(plan, revision, plan.language)
    return await finish_trip(blueprint, await look_up_all(blueprint), plan)


async def translate_trip(plan: Itinerary, language: Language) -> Itinerary:
    """The same trip, at the same revision, in another language. History that cannot be retold keeps its words."""
    if language == plan.language:
        return plan
    long_ago = datetime.combine(plan.request.start_date, time(), UTC) - timedelta(days=2)
    timeless = plan.model_copy(update={"as_of": None})
    translated = await _retold(Present(timeless, Revision(), min(long_ago, current_settings().now())), language)
    if plan.as_of and changed_days(plan, translated):
        translated = await _retold(Present(in_words_of(translated, plan), Revision(), plan.as_of), language)
    translated = with_old_words(plan, translated, keeps_spares=False)
    return translated.model_copy(update={"revision": plan.revision, "as_of": plan.as_of})


async def draft_trip(wishes: Wishes, language: Language, revision: int = 1) -> Blueprint:
    """The blueprint of a new trip. Today is the date where it begins."""
    now = current_settings().now()
    # Until we know where that is, it may still be yesterday there.
    refuse_impossible(wishes, now.date(), under_way=now.date() - timedelta(days=1))
    where = await find_whereabouts(wishes)
    start = next((place for place in (where.origin, *where.destinations) if isinstance(place, City)), None)
    today = now.astimezone(start.zone).date() if start else now.date()
    refuse_impossible(wishes, today)
    return await asyncio.to_thread(draft, wishes, where, language, today, revision)


async def draft_revision(plan: Itinerary, revision: Revision, language: Language, number: int = 0) -> Blueprint:
    """The blueprint of a changed trip."""
    now = current_settings().now()
    present = Present(as_booked(plan), with_annexes(as_delay(revision, plan, now), plan), now)
    return await _redrafted(present, language, number)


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


def needs_places(blueprint: Blueprint, failed: Collection[str]) -> bool:
    """Whether these failed tasks leave nothing to plan with. One city that nothing knows is only open days."""
    is_blind = all(task.task_id in failed for task in blueprint.tasks if task.kind == "places")
    return is_blind and not can_do_without_places(blueprint)


async def look_up_all(blueprint: Blueprint) -> dict[str, Finding]:
    """Every task at once. A failure is left to its estimate, unless no city's places were found."""

    async def attempt(task: Task) -> Finding | TripError:
        try:
            return await look_up(task)
        except TripError as error:
            return error

    answers = dict(
        zip((t.task_id for t in blueprint.tasks), await asyncio.gather(*map(attempt, blueprint.tasks)), strict=True)
    )
    errors = {task: answer for task, answer in answers.items() if isinstance(answer, TripError)}
    if needs_places(blueprint, errors):
        raise next(errors[task.task_id] for task in blueprint.tasks if task.kind == "places")
    return {task: answer for task, answer in answers.items() if isinstance(answer, Finding)}


async def finish_trip(
    blueprint: Blueprint, findings: Mapping[str, Finding], previous: Itinerary | None = None
) -> Itinerary:
    """The checked itinerary. A change whose wish cannot be met is taken back, and the others are made without it."""
    now = current_settings().now()
    if not (previous and blueprint.revises):
        trip_id = sha256(blueprint.request.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]
        return await _built(blueprint, findings, trip_id, Past(now))
    change, previous = blueprint.change, as_booked(previous)
    plan = await _built(blueprint, findings, previous.trip_id, Present(previous, change, now).past, previous)
    failed = failures(previous, plan)
    if (rest := without(change, failed, previous)) is not None:
        if is_empty(rest):
            raise TripError("revise.impossible", reason=" ".join(problem.message for problem in failed))
        present = Present(previous, rest, now)
        redrafted = await _redrafted(present, blueprint.language, blueprint.revision)
        if (redrafted.stays, redrafted.legs) != (blueprint.stays, blueprint.legs):
            findings = await look_up_all(redrafted)
        plan = await _built(redrafted, findings, previous.trip_id, present.past, previous)
        plan = with_problems(plan, [problem for problem in failed if problem.wish not in plan.waived])
    return with_old_words(previous, plan, keeps_spares=change.today is not None)


async def _redrafted(present: Present, language: Language, number: int = 0) -> Blueprint:
    plan = present.plan
    amendment = await asyncio.to_thread(amend, present, language)
    wishes = wishes_to_route(amendment)
    refuse_impossible(wishes, present.today, under_way=plan.request.start_date)
    where = await find_whereabouts(wishes, [*plan.route, *filter(None, [plan.origin])])
    return await asyncio.to_thread(redraft, amendment, where, max(number, plan.revision + 1))


async def _retold(present: Present, language: Language) -> Itinerary:
    blueprint = await _redrafted(present, language)
    return await _built(blueprint, await look_up_all(blueprint), present.plan.trip_id, present.past, present.plan)


async def _built(
    blueprint: Blueprint, findings: Mapping[str, Finding], trip_id: str, past: Past, old: Itinerary | None = None
) -> Itinerary:
    commission = Commission(gather(blueprint, findings, old), trip_id, past)
    return await with_real_hops(await asyncio.to_thread(build, commission), commission)
