"""Confirms the hops that a schedule chose with a journey planner, and repairs the days where they are longer."""

import asyncio
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from tools.domain.answers import HopQuery
from tools.domain.geo import Point
from tools.domain.itinerary import Itinerary
from tools.planning.build import Commission, build
from tools.planning.revise.outline import outline_of
from tools.planning.schedule.roads import HopKey, hop_key
from tools.sources.hops import Patience, can_confirm_hops, confirm_hops

# Each hop is a billed element: this keeps a week under 80.
_HOPS_A_DAY = 11
# A repaired day may take new hops, which are confirmed in their turn.
_ROUNDS = 2
# A matrix of streets costs a second's wait, which a longer trip can better afford.
_FEWEST_MATRICES, _DAYS_A_MATRIX = 4, 1.5


async def with_real_hops(plan: Itinerary, commission: Commission) -> Itinerary:
    """The plan on confirmed times, as far as the allowance goes; the rest stay labelled as estimates."""
    asked: set[HopKey] = set()
    patience = Patience(max(_FEWEST_MATRICES, len(commission.dossier.stays), int(plan.request.days / _DAYS_A_MATRIX)))
    for _ in range(_ROUNDS if can_confirm_hops() else 0):
        fresh = {key: query for query in _queries(plan) if (key := hop_key(query.start, query.end)) not in asked}
        # Walks are the surest estimates, so they are the first to go unconfirmed.
        keys = sorted(fresh, key=lambda key: fresh[key].mode == "walk")[: _HOPS_A_DAY * plan.request.days - len(asked)]
        if not keys:
            break
        asked.update(keys)
        answer = await confirm_hops([fresh[key] for key in keys], patience)
        dossier = commission.dossier
        if not any(answer.hops) and set(answer.notes) <= set(dossier.notes):
            break
        commission = replace(
            commission,
            dossier=replace(
                dossier,
                blueprint=dossier.blueprint.model_copy(update={"kept": outline_of(plan)}),
                notes=tuple(dict.fromkeys((*dossier.notes, *answer.notes))),
                credits=tuple(dict.fromkeys((*dossier.credits, *answer.credits))),
            ),
            confirmed={**commission.confirmed, **{key: hop for key, hop in zip(keys, answer.hops, strict=True) if hop}},
        )
        plan = await asyncio.to_thread(build, commission)
    return plan


def _queries(plan: Itinerary) -> Iterator[HopQuery]:
    stops = [(day, activity) for day in plan.itinerary for activity in day.activities]
    for (_, before), (day, activity) in pairwise(stops):
        if plan.as_of and activity.start < plan.as_of:
            continue
        if activity.travel_mode and "unknown" not in (before.position, activity.position) and not activity.who:
            end = activity.passage.from_point if activity.passage else activity
            lead = activity.travel_minutes + (activity.passage.early_minutes if activity.passage else 0)
            yield HopQuery(
                start=Point(lat=before.lat, lon=before.lon),
                end=Point(lat=end.lat, lon=end.lon),
                mode=activity.travel_mode,
                depart=activity.start - timedelta(minutes=lead),
                country=min((day.city, *plan.route), key=before.km_to).country,
            )
