"""Has an outline timed and checked, says what a model could still mend in it, and picks the best of the tries."""

from datetime import time

from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary, Problem
from tools.export.plain import plain
from tools.language.words import explain
from tools.planning.schedule.hours import minute_of
from tools.trip import finish_trip
from trip_agent.conversation import Conversation
from trip_agent.notation import easier_outlines, squeezed, with_hours_as_timed
from trip_agent.turn import Attempt, Job

_HARMLESS = ("moved", "hours_disagree", "no_position")
_FAR_MINUTES = 45


async def schedule(conversation: Conversation) -> dict[str, object]:
    """Time and check the days. If a mended outline fails, the one before it stands."""
    job = conversation.job
    assert job.blueprint
    try:
        plan = await _with_room(conversation, await finish_trip(job.blueprint, job.findings, job.previous))
        shifted = [one.message for one in plan.problems if _is_moved_far(one)]
        if (outline := with_hours_as_timed(job, plan)) != job.asked.wishes.outline:
            plan = await finish_trip(
                await job.redraft(conversation.language, outline=outline), job.findings, job.previous
            )
    except TripError as error:
        reason = explain(error, conversation.language)
        if not job.attempts:
            conversation.refuse(reason)
        return {"error": reason}
    closed = [conversation.say("agent.closed_for_good", place=name) for name in job.closed]
    plan = plan.model_copy(update={"assumptions": (*plan.assumptions, *closed)})
    known = job.previous.problems if job.previous else ()
    problems = [problem.message for problem in plan.problems if problem not in known and _is_mendable(problem)]
    if not job.attempts:
        problems += [*closed, *_unknown_beds(plan, job.previous)]
    job.attempts.append(Attempt(job.asked, job.blueprint, plan, problems, shifted))
    return {"revision": plan.revision, "total": plan.total, "unmet": plan.unmet, "problems": job.attempts[-1].problems}


async def _with_room(conversation: Conversation, plan: Itinerary) -> Itinerary:
    """The plan with the model's own choices eased, where more then fits. That spares a call to the planner."""
    job = conversation.job
    kept = job.asked, job.blueprint
    losses = _losses(job, plan)
    for outline in list(easier_outlines(job, plan)):
        other = await finish_trip(await job.redraft(conversation.language, outline=outline), job.findings, job.previous)
        if _losses(job, other) < losses:
            plan, losses, kept = other, _losses(job, other), (job.asked, job.blueprint)
        if not squeezed(job, plan):
            break
    job.asked, job.blueprint = kept
    return plan


def _losses(job: Job, plan: Itinerary) -> tuple[int, int, int]:
    return len(plan.unmet), sum(map(_is_mendable, plan.problems)), len(squeezed(job, plan))


def _is_mendable(problem: Problem) -> bool:
    """A pick of the model's that only moved by a little, or words that fit no plan, are not worth another call."""
    return not problem.wish.startswith("unused") and (problem.unmet or problem.reason not in _HARMLESS)


def _is_moved_far(problem: Problem) -> bool:
    if problem.reason != "moved":
        return False
    asked, timed = (minute_of(time.fromisoformat(problem.figures[key])) for key in ("time", "nearest"))
    return abs(timed - asked) > _FAR_MINUTES


def _unknown_beds(plan: Itinerary, previous: Itinerary | None) -> list[str]:
    """Hotels of the planner's own choosing that it named and did not describe, so that the total lacks them."""
    request = plan.request
    theirs = {*request.hotels, *(booking.hotel for booking in request.hotel_bookings)}
    theirs |= {bed.name for bed in previous.lodgings} if previous else set()
    unknown = [
        bed for bed in plan.lodgings if not (bed.rate or bed.firm or bed.name in theirs or "hotels" in request.paid)
    ]
    return [f"Describe the hotel {plain(bed.name)} in `places`, with its position and price." for bed in unknown]


def new_problems(attempt: Attempt, earlier: Attempt) -> list[str]:
    """What the attempt cannot do, or not at about its hour, that the earlier one could or never tried."""
    known = {(one.reason, one.wish) for one in earlier.plan.problems}
    lost = [one.message for one in attempt.plan.problems if _is_mendable(one) and (one.reason, one.wish) not in known]
    return [*lost, *(one for one in attempt.shifted if one not in earlier.shifted)]


def best_attempt(job: Job) -> Attempt:
    """The attempt that meets most of the traveller's wishes; of equals, the latest."""
    return min(reversed(job.attempts), key=lambda attempt: (len(attempt.plan.unmet), len(attempt.problems)))
