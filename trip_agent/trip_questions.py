"""Tools that answer questions about the current trip from the trip itself."""

from decimal import Decimal

from google.adk.agents.context import Context

from tools.domain.itinerary import Day, Itinerary
from tools.domain.money import Money
from tools.domain.outline import DayRef
from tools.export.markdown import costs_markdown, day_markdown, escape, hotels_markdown
from tools.language.names import best_match, likeness
from tools.language.words import show
from tools.planning.revise.targets import find_day, find_named
from tools.sources.guides import find_guide
from trip_agent.conversation import Conversation


async def get_trip_day(
    day: DayRef, tool_context: Context, more_days: tuple[DayRef, ...] = (), per_person: bool = False
) -> dict[str, object]:
    """A day of the current trip in full: its cost, and each stop with its description, hours and price."""
    conversation = Conversation(tool_context)
    plan = conversation.require_plan()
    days = list({(found := find_day(plan, one)).date: found for one in (day, *more_days)}.values())
    sharers = plan.request.travellers if per_person else 1
    costs = [_cost_of(plan, one, sharers) for one in days]
    blocks = []
    for found, cost in zip(days, costs, strict=True):
        answer = conversation.say(
            "agent.day_cost_each" if per_person else "agent.day_cost",
            number=plan.itinerary.index(found) + 1,
            cost=cost,
            travellers=plan.request.travellers,
        )
        bed = next((bed for bed in plan.lodgings if bed.check_in <= found.date < bed.check_out), None)
        if bed and bed.rate:
            night = bed.rate.times(Decimal(bed.rooms) / sharers)
            answer += conversation.say("agent.night_cost", hotel=bed.name, cost=night)
        blocks += [escape(answer), day_markdown(plan, found)]
    total = Money.of(sum((cost.amount for cost in costs), Decimal(0)), plan.total.currency)
    if len(days) > 1:
        blocks.append(escape(conversation.say("agent.days_cost_each" if per_person else "agent.days_cost", cost=total)))
    return {"date": days[0].date, "city": days[0].city.label, "cost": total, "answer": "\n\n".join(blocks)}


def _cost_of(plan: Itinerary, day: Day, sharers: int) -> Money:
    lines = [line for line in plan.costs if line.date == day.date and line.category != "lodging"]
    return Money.of(sum((line.amount.amount for line in lines), Decimal(0)) / sharers, plan.total.currency)


async def explain_place(place: str, tool_context: Context) -> dict[str, str]:
    """When a place is visited on the current trip, or why it was left out."""
    conversation = Conversation(tool_context)
    plan = conversation.require_plan()
    if found := find_named(plan, place):
        lines = [
            conversation.say(
                "agent.in_plan",
                place=stop.name,
                number=plan.itinerary.index(day) + 1,
                date=day.date,
                time=stop.start,
                why=stop.why or "",
            )
            for day, stop in found
        ]
        return {"answer": escape(" ".join(lines))}
    sights = [sight for city in plan.route if (guide := find_guide(city)) for sight in guide.sights]
    sight = best_match(place, sights)
    name = show(sight.name, plan.language) if sight else place
    reason = plan.left_out.get(name) or next(
        (why for known, why in plan.left_out.items() if likeness(name, [known])), None
    )
    unknown = (
        conversation.say("left_out.no_room", place=sight.name)
        if sight
        else conversation.say("caveat.unknown_place", name=place)
    )
    absent = conversation.say("topic.of", place=name, note=conversation.say("topic.not_planned"))
    return {"answer": escape(conversation.say("answer.sentences", first=absent, second=reason or unknown))}


async def get_trip_costs(tool_context: Context) -> dict[str, object]:
    """The current trip's total, and its costs by category."""
    plan = Conversation(tool_context).require_plan()
    return {"total": plan.total, "answer": costs_markdown(plan)}


async def get_trip_hotels(tool_context: Context) -> dict[str, str]:
    """The current trip's hotels, with dates and prices."""
    conversation = Conversation(tool_context)
    return {"answer": hotels_markdown(conversation.require_plan()) or conversation.say("agent.no_hotel")}
