"""Changes that count from what the trip has now: "my mum is coming too", "add $500 to the budget"."""

from collections.abc import Sequence
from decimal import Decimal

from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.domain.request import Edit, Revision, TripRequest, Wishes
from tools.language.money import currency_code
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.merging import merge, without
from trip_agent.rules.reading.message import Message, Span
from trip_agent.rules.reading.numbers import find_amounts, parse_count
from trip_agent.rules.reading.party import take_members

# A smaller number beside "add" is days or people.
_SMALLEST_SUM = 50
# "Cheaper" is at most this share of the present rate.
_CHEAPER = Decimal("0.85")
_NIGHTS_SHARE = Decimal("0.25")


def read_party_change(message: Message, request: TripRequest) -> Wishes:
    """The party after some join or drop out. Nothing, if the message gives the new number outright."""
    if alone := message.take("left_alone"):
        message.claim(*(message.clause(hit) for hit in (*alone, *message.find("leaves"))))
        return Wishes(travellers=1, children=0)
    travellers, children, elderly = request.travellers, request.children, False
    for clause in message.clauses():
        people = message.find("people", clause)
        named: list[Span] = [*message.find("member", clause), *people]
        if not named:
            continue
        group = Span(min(one.start for one in named), max(one.end for one in named))
        leaving = message.after("leaves", group) or message.before("leaves_lead", group)
        joining = message.after("joins", group) or message.before("joins_lead", group)
        meanings = {one.meaning for one in people}
        sign = -1 if leaving or "fewer" in meanings else 1 if joining or "more" in meanings else 0
        is_brief = message.says("one_outing", within=clause, claimed=True)
        if not sign or is_brief or message.after("place_next", leaving or joining or group):
            continue
        message.claim(*people, leaving, joining)
        members = take_members(message, clause)
        if (
            not members
            and sum(parse_count(one.parts.get("n")) for one in people[:1]) * sign == travellers - request.travellers
        ):
            # "My husband is coming, so one more" counts him once.
            continue
        travellers += sign * (
            sum(parse_count(one.parts.get("n")) for one in people[:1]) or sum(one.count for one in members)
        )
        young = [one for one in members if one.are_children]
        if sign < 0 and any(one.guessed for one in young):
            travellers += sum(one.count for one in young) - children
            children = 0
        else:
            children += sign * sum(one.count for one in young)
        elderly |= sign > 0 and any(one.are_elderly for one in members)
    if travellers == request.travellers and children == request.children:
        return Wishes()
    if any(hit.meaning == "counted" for hit in message.find("head_count")):
        return Wishes(children=max(0, children), walks_less=elderly)
    changed = Wishes(travellers=travellers, walks_less=elderly)
    return changed.model_copy(update={"children": max(0, children)}) if children != request.children else changed


def read_hotel_change(message: Message, places: Sequence[Mention], plan: Itinerary) -> Wishes:
    """A cheaper or nicer hotel, where the price and the hotel may be in different clauses."""
    hotels = [message.clause(hit) for hit in message.find("hotel_word")]
    if not hotels or message.find("sum_given") or message.take("hotel_is_fine"):
        return Wishes()
    others = [*message.find("meal"), *message.find("whole_trip")]
    about = [
        clause for clause in message.clauses() if clause in hotels or not any(map(clause.holds, (*others, *places)))
    ]
    cheaper, nicer = ([hit for one in about for hit in message.find(name, one)] for name in ("cheaper", "nicer"))
    if bool(cheaper) == bool(nicer) or message.before("do_not", (cheaper or nicer)[0]):
        return Wishes()
    cities = [one.city for one in places if one.kind == "city"] or plan.route
    beds = [bed for bed in plan.lodgings if min(plan.route, key=bed.km_to) in cities]
    rates = [rate for bed in beds if bed.rate and (rate := plan.rates.convert(bed.rate, plan.total.currency))]
    message.claim(*cheaper, *nicer)
    if not any(one.kind != "city" for one in places):
        for clause in about:
            for name in ("other_hotel", "hotel_word", "something_else") if not message.find("themed_hotel") else ():
                message.take(name, clause)
    if nicer or not rates:
        return Wishes(hotel_theme="luxury" if nicer else "budget")
    dearest = max(rates, key=lambda rate: rate.amount)
    return Wishes(hotel_budget=Money.of(round(dearest.amount * _CHEAPER), dearest.currency))


def read_budget_change(message: Message, plan: Itinerary) -> Wishes:
    """The budget after it is raised, cut, doubled or halved. A trip with no budget counts from its total."""
    now = plan.request.budget or plan.total
    if scale := message.take("budget_scale"):
        return Wishes(budget=now.times(Decimal(scale[0].meaning)))
    for amount in find_amounts(message):
        cue = message.before("budget_change", amount) or message.after("sum_change", amount)
        if not cue or amount.value < _SMALLEST_SUM:
            continue
        said = Money.of(amount.value, currency_code(amount.sign, plan.language, now.currency))
        step = plan.rates.convert(said, now.currency)
        if step and all(hit.meaning == "trip" for hit in message.find("spent_on", message.clause(amount))):
            message.claim(cue, amount, message.after("sum_change", amount))
            total = now.amount + (step.amount if cue.meaning == "more" else -step.amount)
            return Wishes(budget=Money.of(max(total, Decimal(0)), now.currency))
        message.claim(cue, amount)
        return Wishes(unused=(message.said(message.clause(amount)),))
    return Wishes()


def with_room_rate(message: Message, said: Wishes, plan: Itinerary) -> Wishes:
    """In talk of the hotel, a bare sum that is a small part of the trip's cost is the price of a night."""
    if not said.budget or said.budget_per != "trip" or not message.find("hotel_word", claimed=True):
        return said
    rate = plan.rates.convert(said.budget, plan.total.currency)
    is_of_trip = message.says("whole_trip", "trip_sum", claimed=True)
    if is_of_trip or not rate or rate.amount > plan.total.amount * _NIGHTS_SHARE:
        return said
    guesses = tuple(guess for guess in said.guesses if guess.about != "budget")
    rest = without(said, "budget", "budget_per", "guesses")
    return merge(rest, Wishes(hotel_budget=said.budget, guesses=guesses))


def read_room_change(message: Message, request: TripRequest) -> Wishes:
    """One room more, or a room for each adult."""
    if not (hits := message.take("rooms_change")):
        return Wishes()
    counts = {"more": request.room_count + 1, "second": 2, "each": max(2, request.travellers - request.children)}
    return Wishes(rooms=counts[hits[0].meaning])


def read_day_off(message: Message, places: Sequence[Mention], plan: Itinerary) -> tuple[Revision, list[Mention]]:
    """A free day added to a stay, just before they move on; and the places that this leaves unread."""
    hit = next(iter(message.find("day_off")), None)
    if not hit or message.find("trip_day", clause := message.clause(hit)) or message.find("date", clause):
        return Revision(), list(places)
    named = [one for one in places if clause.holds(one)]
    if any(one.kind != "city" or one.city not in plan.route for one in named):
        return Revision(), list(places)
    message.claim(hit)
    beds = [bed for bed in plan.lodgings if named and min(plan.route, key=bed.km_to) == named[0].city]
    number = (beds[-1].check_out - plan.request.start_date).days + 1 if beds else plan.request.days
    city = named[0].name if named else plan.route[-1].name.en if len(plan.route) > 1 else None
    added = Edit(action="add_days", place=city, count=1)
    return Revision(wishes=Wishes(free_days=(str(number),)), edits=(added,)), [
        one for one in places if one not in named
    ]
