"""Getting about in town: "it's 20 minutes by taxi from the hotel to the zoo", "we'll keep our bags with us"."""

from datetime import timedelta

from tools.domain.outline import OutlineDay, OwnHop
from tools.domain.request import Wishes
from tools.language.spans import longest
from trip_agent.rules.reading.context import TripMessage
from trip_agent.rules.reading.days import spell_of

_LONGEST_RIDE = 300


def read_hops(message: TripMessage) -> Wishes:
    """A ride for each clause that states two places in town, one way of going between them and how long it takes."""
    hops, hotels = [], [one.name for one in message.named(message.whole, "hotel")]
    for clause in dict.fromkeys(map(message.clause, message.find("hop_mode"))):
        named, modes = message.named(clause, "sight", "hotel", "terminal"), message.find("hop_mode", clause)
        beds = message.plan.beds_in(*(one.city for one in named)) if message.plan else []
        hotel = next(iter([*hotels, *(bed.name for bed in beds)]), None)
        ends = longest([*named, *(message.find("own_hotel", clause) if hotel else ())])
        minutes = spell_of(message, clause) // timedelta(minutes=1)
        is_a_fact = not message.says("negator", "a_ceiling", "question", within=clause)
        if not is_a_fact or len(ends) != 2 or len(modes) != 1 or not 0 < minutes <= _LONGEST_RIDE:
            continue
        start, end = (getattr(one, "name", hotel) for one in ends)
        hops.append(OwnHop.model_validate({"start": start, "end": end, "mode": modes[0].meaning, "minutes": minutes}))
        message.claim(*ends, *modes)
        message.sweep("spell", "hop_filler", within=clause)
        message.use(*(named if message.plan else ()))
    return Wishes(hops=tuple(hops))


def read_bags(message: TripMessage) -> Wishes | None:
    """The days on which they make no call at the hotel for the bags: those named, or else the one that is implied."""
    if not (cues := message.unrefused("with_bags")):
        return None
    clause = message.clause(cues[0])
    days, sides = message.days(clause), {hit.meaning for hit in message.find("bag_side", clause)}
    refs = [day.ref for day in days] or sorted(sides) or ["first", "last"]
    message.claim(*cues, *days, *message.find("bag_side", clause))
    # In a revision a day of the outline replaces the old one, so what was asked of that day is said again.
    request = message.plan and message.plan.request
    asked = {tuple(request.dates_of(one.day)): one for one in request.outline} if request else {}
    outline = ((request and asked.get(tuple(request.dates_of(ref)))) or OutlineDay(day=ref) for ref in refs)
    return Wishes(outline=tuple(day.model_copy(update={"with_bags": True}) for day in outline))
