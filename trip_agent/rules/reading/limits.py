"""So much of something and no more: "two museums a day at most", "under 6 km a day", 火锅吃一次就够了."""

from decimal import Decimal
from typing import Any

from tools.domain.limits import Limit, Selector
from tools.domain.request import Wishes
from tools.language.numbers import parse_number
from tools.language.spans import Span
from trip_agent.rules.reading.context import TripMessage
from trip_agent.rules.reading.message import Hit, Message
from trip_agent.rules.reading.vocabulary import facts, meaning_of

# A larger number beside a kind of place is a price.
_MOST_COUNTED = 30


def read_limits(message: TripMessage) -> Wishes:
    """A limit for each statement that has one bound and one thing that it is about."""
    limits = [limit for span in message.statements() if (limit := _limit(message, span))]
    for hit in message.unrefused("with_amenity"):
        if message.says("hotel_word", within=message.clause(hit)):
            message.claim(hit)
            amenity = meaning_of("amenity", hit.parts["amenity"]) or ""
            limits.append(Limit(of=Selector(kind="hotel", lacking=(amenity,)), at_most=0))
    for hit in message.find("grand_meal") if not message.says("trip_day") else ():
        if not message.says("dated", within=None if message.plan else message.clause(hit)):
            message.claim(hit, message.after("meal", hit))
            limits.append(Limit(of=Selector(kind="meal", having=("fine",)), at_least=1))
    for dish in message.find("thing"):
        is_dish = meaning_of("interest", message.words(dish)) == "food" and not message.says("foodstuff", within=dish)
        if is_dish and (refusal := message.before("refusal", dish)) and not message.says("trip_day", "meal"):
            message.claim(dish, refusal)
            limits.append(Limit(of=Selector(kind="meal", having=(message.said(dish),)), at_most=0))
    message.claim(*(message.find("drop_the_rest") if limits else ()))
    return Wishes(limits=tuple(limits), car=any(one.of.having == ("car",) and one.per == "day" for one in limits))


def _limit(message: Message, span: Span) -> Limit | None:
    bounds, sizes, daily = (message.find(name, span) for name in ("bound", "size", "per_day"))
    if not (bounds or daily) or len(sizes) != 1 or message.says("currency", "trip_day", within=span):
        return None
    if message.says("more_than", within=span) and not message.says("not_at_all", within=span):
        return None
    size, side = sizes[0], bounds[0].meaning if bounds else "at_most"
    measure, factor = facts("size_units")[size.meaning]
    subject = _subject(message, span, size, measure)
    # With no "at most", "two sights a day" is a pace, and "a museum a day" a liking.
    amount = float(round(parse_number(size.parts["n"]) * Decimal(str(factor)), 1))
    if subject is None or (measure == "count" and (not bounds or amount > _MOST_COUNTED)):
        return None
    per: Any = "day" if daily or measure == "walk_km" else "each" if measure == "minutes" else "trip"
    message.claim(size, *bounds, *daily)
    message.take("limit_words", span)
    return Limit.model_validate({"of": subject, "measure": measure, "per": per, side: amount})


def _subject(message: Message, span: Span, size: Hit, measure: str) -> Selector | None:
    modes = message.find("leg_mode", span) or message.find("driving", span)
    if measure == "walk_km":
        return None if modes else Selector()
    if measure == "minutes" and modes:
        return Selector(kind="journey", having=(modes[0].meaning,))
    kinds = message.find("interest", span)
    dishes = [hit for hit in message.find("thing", span) if all(one.meaning == "food" for one in kinds)]
    subjects = [*(dishes or kinds), *message.find("any_sight", span)]
    if not subjects or not any(message.links("counts", size, one) or one.end <= size.start for one in subjects):
        return None
    if dishes:
        return Selector(kind="meal", having=tuple(map(message.said, dishes)))
    tags = tuple(tag for hit in kinds for tag in hit.meaning.split())
    return None if "food" in tags else Selector(kind="sight", having=tags)
