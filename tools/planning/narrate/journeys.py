"""Words a journey between cities."""

from typing import Any

from tools.atlas.driving import running_cost
from tools.domain.geo import Point
from tools.domain.itinerary import Alternative, Passage
from tools.domain.journey import Journey
from tools.domain.text import Text
from tools.language.words import phrase, say, show
from tools.planning.crossing import MODEL, Crossing, is_recalled, ways
from tools.planning.driving import Drive, sights_on_the_way
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.fares import fare_of, is_told
from tools.planning.schedule.prices import ages, for_party
from tools.planning.schedule.trip import Schedule


def journey_facts(crossing: Crossing, dossier: Dossier, *, arrives: bool) -> tuple[Text, dict[str, Any]]:
    """The name and the fields of its activity."""
    journey, leg, own = crossing.journey, crossing.leg, crossing.own
    request, language = dossier.blueprint.request, dossier.blueprint.language
    is_theirs = not is_recalled(own)
    number = (own.number if own and is_theirs else None) or journey.number
    how = journey.how
    if number and number not in how.en:
        how = phrase("plan.numbered", how=how, number=number)
    passage = Passage(
        mode=journey.mode,
        how=show(how, language),
        from_name=show(journey.start.name, language),
        from_point=Point(lat=journey.start.lat, lon=journey.start.lon),
        from_timezone=journey.start.timezone,
        to_name=show(journey.end.name, language),
        early_minutes=crossing.margins[0],
        exit_minutes=crossing.margins[1],
        timetabled=journey.depart is not None,
        number=number,
        from_city=leg.start.label if leg else None,
        to_city=leg.end.label if leg else None,
        alternatives=() if is_told(crossing) else _alternatives(crossing, dossier),
    )
    if leg:
        name = phrase("plan.journey", how=how, start=journey.start.name, end=journey.end.name)
    else:
        name = phrase("plan.arrive" if arrives else "plan.depart", terminal=journey.end.name)
    has_own_price = own is not None and is_theirs and bool(own.price or own.paid)
    facts: dict[str, Any] = {
        "passage": passage,
        "cost": fare_of(crossing, request),
        "cost_is_typical": not has_own_price and (journey.fare_estimated or is_told(crossing)) and bool(journey.fare),
        "source": journey.source,
        "site": journey.link,
        "firm": own is not None and (own.firm or bool(own.reference or own.paid)),
        "by": "traveller" if is_told(crossing) else "planner",
        "traits": tuple(sorted(crossing.traits - {journey.mode})),
    }
    if leg and not is_theirs:
        facts["by"] = MODEL
    if leg and isinstance(journey, Drive) and not has_own_price:
        facts |= {"cost": running_cost(journey.km, leg.start, request.travellers), "cost_is_typical": True}
    return name, facts


def stops_on_the_way(crossing: Crossing, schedule: Schedule) -> str | None:
    """For a drive, the sights along it that no day of the plan has and no wish rules out."""
    if not isinstance(crossing.journey, Drive):
        return None
    planned = {stop.venue.name.en for stops in schedule.stops for stop in stops if stop.venue}
    planned |= {activity.name_en for activity in schedule.past.every}
    for days in schedule.stays:
        planned |= {one.venue.name.en for one in days.fillers if one.venue and days.planner.taste.objection(one)}
    sights = sights_on_the_way(crossing.journey, [facts.guide for facts in schedule.dossier.stays], planned)
    names = [sight.name for sight in sights]
    return say("drive.on_the_way", schedule.dossier.blueprint.language, places=names) if names else None


def _alternatives(crossing: Crossing, dossier: Dossier) -> tuple[Alternative, ...]:
    """The other real departures nearest to this one, and the other modes."""
    leg, chosen, blueprint = crossing.leg, crossing.journey, dossier.blueprint
    assert leg
    options = ways(leg.start, leg.end, leg.own, dossier.terms, dossier.journeys[blueprint.legs.index(leg)])
    others = [one for one in options if (one.mode, one.depart, one.how) != (chosen.mode, chosen.depart, chosen.how)]
    others.sort(key=lambda one: abs((one.depart - crossing.depart).total_seconds()) if one.depart else float("inf"))

    def alternative(journey: Journey) -> Alternative:
        name = show(journey.how, blueprint.language) + (f" {journey.depart:%H:%M}" if journey.depart else "")
        price = for_party(journey.fare, ages(blueprint.request)) if journey.fare else None
        return Alternative(name=name, price=price, link=journey.link)

    return tuple(map(alternative, others[:2]))
