"""A later arrival for a journey that the plan has already begun is a delay, however it is put."""

from datetime import datetime, timedelta

from tools.domain.itinerary import Itinerary
from tools.domain.outline import Today
from tools.domain.request import Revision
from tools.planning.revise.journeys import is_end

_LONGEST_DELAY = timedelta(days=1)


def as_delay(revision: Revision, plan: Itinerary, now: datetime) -> Revision:
    """The revision, with a new hour for the way in as a delay if the old one has gone and the new one has not."""
    journey, wishes = next(iter(plan.itinerary[0].activities), None), revision.wishes
    if not (journey and journey.passage and journey.start < now):
        return revision
    ways_in = [leg for leg in wishes.legs if is_end(plan, "arrival", leg)]
    clocks = [wishes.arrival and wishes.arrival.time, *(leg.arrive for leg in ways_in)]
    if not (clock := next(filter(None, clocks), None)):
        return revision
    arrives = datetime.combine(journey.end.date(), clock, journey.end.tzinfo)
    if not max(now, journey.end) < arrives <= journey.end + _LONGEST_DELAY:
        return revision
    delay = {"delay_minutes": (arrives - journey.end) // timedelta(minutes=1)}
    others = {"arrival": None, "legs": tuple(leg for leg in wishes.legs if leg not in ways_in)}
    today = (revision.today or Today()).model_copy(update=delay)
    return revision.model_copy(update={"wishes": wishes.model_copy(update=others), "today": today})
