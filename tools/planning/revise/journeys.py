"""Makes a journey of the plan a leg of the traveller's own, and refuses legs that would change the past."""

from datetime import datetime

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.outline import Held, Leg
from tools.domain.request import Wishes
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.merge import merge
from tools.planning.revise.outline import leg_in_full, legs_of, stays_of


def hold_journey(draft: Amendment, journey: Activity, changed: Activity) -> None:
    """Fix a journey at the times of `changed`, with whatever that holds."""
    plan = draft.plan
    leg = next((leg for activity, leg in legs_of(plan) if activity is journey), None)
    if not leg:
        _hold_one_end(draft, journey, changed)
        return
    leg = leg.model_copy(update={"day": changed.start.date().isoformat(), "depart": changed.start.time()})
    merge(draft.fields, {"legs": (leg_in_full(plan, changed, leg),)}, plan)
    # The way in or home may have its hour in two places, which must agree.
    is_way_home = any(journey is last for last in plan.itinerary[-1].activities[-1:])
    ends = (("arrival", _is_arrival(plan, journey), changed.end), ("departure", is_way_home, changed.start))
    for end, applies, instant in ends:
        if applies and (gate := draft.fields[end]) and gate.time:
            draft.fields[end] = gate.model_copy(update={"time": instant.time()})


def destination_of(plan: Itinerary, journey: Activity) -> str | None:
    """The label of the city that a journey leads to, if we know it."""
    for activity, leg in legs_of(plan):
        if activity is journey:
            return leg.arrival_city
    city = plan.route[0] if _is_arrival(plan, journey) else plan.origin
    return city.label if city else None


def is_end(plan: Itinerary, end: str, leg: Leg) -> bool:
    """Whether the leg is the trip's "arrival" or its "departure"."""
    stays = stays_of(plan)
    here, there, city = leg.arrival_city, leg.departure_city, stays[0].city
    if end == "departure":
        here, there, city = leg.departure_city, leg.arrival_city, stays[-1].city
    return bool(city_called(here or "", [city])) and not city_called(there or "", plan.route)


def make_way_for_journeys(draft: Amendment, wishes: Wishes) -> None:
    """The way in or home may be given as a leg or as an arrival or departure. The newer word on it holds."""
    fields, plan = draft.fields, draft.plan
    untimed = dict.fromkeys(("depart", "arrive", "after", "arrive_by", "number"))
    for end, gate in (("arrival", wishes.arrival), ("departure", wishes.departure)):
        if gate and gate.time:
            fields["legs"] = tuple(
                leg.model_copy(update=untimed) if is_end(plan, end, leg) else leg for leg in fields["legs"]
            )
        elif fields[end] and any(is_end(plan, end, leg) and (leg.depart or leg.arrive) for leg in wishes.legs):
            fields[end] = fields[end].model_copy(update={"time": None})


def refuse_past_journeys(draft: Amendment, wishes: Wishes) -> None:
    """Raise for a leg, arrival or departure at a time that has gone, unless the plan has one then."""
    plan, stays = draft.plan, stays_of(draft.plan)
    times = []
    if wishes.arrival and wishes.arrival.time:
        times.append(datetime.combine(plan.request.start_date, wishes.arrival.time, stays[0].city.zone))
    if wishes.departure and wishes.departure.time:
        times.append(datetime.combine(plan.request.dates[-1], wishes.departure.time, stays[-1].city.zone))
    for leg in wishes.legs:
        city, day = city_called(leg.departure_city or "", plan.route), plan.request.leaving_date(leg.day or "")
        if city and day and leg.depart:
            times.append(datetime.combine(day, leg.depart, city.zone))
    history = draft.present.past.every
    made = [instant for one in history if one.passage for instant in (one.start, one.end)]
    for instant in times:
        if history and instant < draft.present.now and instant not in made:
            raise TripError("revise.time_is_past", date=instant.date(), time=instant)


def _is_arrival(plan: Itinerary, journey: Activity) -> bool:
    return any(journey is first for first in plan.itinerary[0].activities[:1])


def _hold_one_end(draft: Amendment, journey: Activity, changed: Activity) -> None:
    """An arrival or departure whose other end we were never told."""
    fields, stays = draft.fields, stays_of(draft.plan)
    if _is_arrival(draft.plan, journey):
        end, clock, city = "arrival", "arrive", stays[0].city
    else:
        end, clock, city = "departure", "depart", stays[-1].city
    told = [leg for leg in fields["legs"] if getattr(leg, clock) == journey.end.time()]
    leg = told[0] if told else Leg.model_validate({f"{end}_city": city.label})
    facts = {name: getattr(changed, name) for name in (*Held.model_fields, "firm")}
    facts |= {clock: changed.end.time(), "day": changed.end.date().isoformat(), "arrive_by": None}
    fields["legs"] = (*(other for other in fields["legs"] if other is not leg), leg.model_copy(update=facts))
    if gate := fields[end]:
        fields[end] = gate.model_copy(update={"time": changed.end.time()})
