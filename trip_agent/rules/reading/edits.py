"""Small readers, one for each kind of change to a plan. Each claims the words of a command that it understands."""

from collections.abc import Callable, Sequence
from datetime import time, timedelta
from typing import Any

from tools.domain.itinerary import Activity
from tools.domain.limits import Limit, Selector
from tools.domain.outline import Item, OutlineDay
from tools.domain.request import Edit, Wishes
from tools.language.names import likeness
from tools.language.spans import Span
from tools.language.words import say
from tools.planning.revise.visits import time_at
from trip_agent.rules.reading.changes import CHEAPER
from trip_agent.rules.reading.commands import Command
from trip_agent.rules.reading.days import spell_of
from trip_agent.rules.reading.fixed import read_orders, read_timing, wish_for
from trip_agent.rules.reading.mentions import Mention, find_things, role_of
from trip_agent.rules.reading.merging import Change, combine, merge
from trip_agent.rules.reading.negation import is_refused
from trip_agent.rules.reading.route_edits import ROUTE_READERS, adding, dropping, go_elsewhere
from trip_agent.rules.reading.vocabulary import facts

_MOST_OF_A_DAY = 360
_PACES: tuple[Any, ...] = ("relaxed", "moderate", "packed")


def to_another_day(command: Command) -> Change:
    """Such as "the Louvre not on day 3" or 故宫改天去: the sight is wanted, on any day but that."""
    message, things, stop = command.message, command.things, _only_stop(command)
    if not stop or command.verb in ("drop", "add") or command.meal or command.hours:
        return None
    if len(command.days) > 1 and not message.links("listed", *command.days[:2]):
        return None
    if command.days:
        cues = [message.before("away_from", command.days[0], claimed=True)]
        cues += message.find("do_not_move", command, claimed=True)
        # What they asked for themselves is refused only for that day.
        cues += [message.before("refusal", things[0])] if stop.wishes else []
    else:
        cues = [*message.find("another_day", Span(things[0].end, command.end))]
    if not message.taking(filter(None, cues)):
        return None
    days = tuple(day.ref for day in command.days) or (stop.start.date().isoformat(),)
    limit = Limit(of=Selector(places=(things[0].name,), days=days), at_most=0)
    return Wishes(must_see=(things[0].name,), limits=(limit,))


def put_in_order(command: Command) -> Change:
    """Such as "St Peter's straight after the Vatican Museums", or "the two on the same day", in either order."""
    anchor = next(filter(None, (_planned(command, one) for one in command.sights)), None)
    if anchor and len(command.sights) > 1 and not command.says("negator", "moment") and command.take("on_one_day"):
        return [Edit(action="add", place=one.name, day=str(anchor.start.date())) for one in command.sights]
    wishes = read_orders(command.message, command.sights)
    return wishes if wishes.orders else None


def visit_again(command: Command) -> Change:
    """Such as "the Louvre again on day 3"."""
    if not _only_stop(command) or command.verb in ("drop", "move") or command.says("negator"):
        return None
    if not command.message.take("once_more", Span(command.start, command.message.whole.end)):
        return None
    return Edit(action="repeat", place=command.things[0].name, day=command.day, time=_time(command))


def only_on_day(command: Command) -> Change:
    """Such as "only the Louvre on day 2"."""
    message, sights = command.message, command.sights
    stop = _planned(command, sights[0]) if sights and command.says("that_day") else None
    if not sights or (len(command.days) != 1 and not stop) or command.meal or command.hours:
        return None
    if not (message.take("only_these") or message.take("nothing_else") or message.before("only_lead_in", sights[0])):
        return None
    day = str(stop.start.date()) if stop and not command.days else command.days[0].ref
    return Wishes(outline=(OutlineDay(day=day, fill=False, items=tuple(Item(place=one.name) for one in sights)),))


def keep_apart(command: Command) -> Change:
    """Such as "the Louvre and the Orsay on different days"."""
    is_denied = command.says("negator") and command.says("on_one_day")
    if len(command.sights) < 2 or command.days or not (command.message.take("apart", command) or is_denied):
        return None
    command.message.sweep("on_one_day", "negator", within=command)
    names = tuple(one.name for one in command.sights)
    return Wishes(must_see=names, limits=(Limit(of=Selector(places=names), per="day", at_most=1),))


def change_stay(command: Command) -> Change:
    """Such as "longer at the Louvre", 故宫想待三个小时 or "a whole day for the zoo"."""
    message, sights = command.message, command.sights
    if len(sights) != 1 or command.hours or command.meal or not (stop := _planned(command, sights[0])):
        return None
    remark = Span(command.start, max(one.end for one in (command, *message.following(command)[:1])))
    remark = command if len(message.named(remark)) > 1 else remark
    # In "two hours isn't enough" the length is the one that they do not want.
    cue, too_short = message.first("stay_length", remark), message.find("not_enough", remark)
    spell = timedelta() if too_short else spell_of(message, remark)
    if not (cue or spell) or command.says("countermand", "retiming", "hop_mode", claimed=True):
        return None
    message.sweep("not_enough", "on_top", "stay_length", "spell", "spending_time", "nothing_else", within=remark)
    name, day = sights[0].name, command.day or str(stop.start.date())
    if cue and cue.meaning == "day":
        return Wishes(outline=(OutlineDay(day=day, fill=False, items=(Item(place=name, minutes=_MOST_OF_A_DAY),)),))
    if spell and message.says("on_top", within=remark, claimed=True):
        spell += time_at(command.plan, stop)
    elif cue and not spell:
        scaled = time_at(command.plan, stop) * facts("stay_scale").get(cue.meaning, 0)
        spell = scaled or timedelta(minutes=facts("stay_minutes")[cue.meaning])
    return Edit(action="move", place=name, to_day=day, minutes=min(max(10, spell // timedelta(minutes=5) * 5), 720))


def renew_day(command: Command) -> Change:
    """Such as "day 2 is boring, anything else?": other sights for those that nobody asked for."""
    message = command.message
    is_about_more = message.places or len(message.days()) > 1 or message.says("hotel_word", "interest", "load")
    if len(command.days) != 1 or command.meal or is_about_more or not message.says("other_plans"):
        return None
    ours = [one for one in message.stops_on(command.days[0].ref) if one.kind == "visit" and not one.wishes]
    if ours:
        message.sweep("other_plans", "dull")
    return [Edit(action="replace", place=one.name, day=command.day) for one in ours]


def dine_well(command: Command) -> Change:
    """Such as "a nicer restaurant for the last night", "a vegan lunch on day 2" or 最后一晚吃顿好的."""
    if len(command.days) != 1 or command.venues or command.hours or command.says("hotel_word", "negator"):
        return None
    diets = command.take("diet") if command.meal else []
    if not (diets or command.take("grand_meal") or (command.meal and command.take("nicer"))):
        return None
    command.take("day_part")
    day = "last night" if command.says("last_night") else command.days[0].ref
    name = say(f"word.{diets[0].meaning}" if diets else "reading.fine_dining", command.message.language)
    return Edit(action="add", place=name, day=day, meal=_meal(command) or "dinner")


def add_a_kind(command: Command) -> Change:
    """Such as "somewhere to shop on the 18th", "a rooftop bar one evening" or 第二天不要排寺庙."""
    message = command.message
    kinds = [hit for hit in message.find("interest", command) if hit.meaning != "food"]
    if not kinds or command.venues or command.meal or len(command.days) > 1 or command.says("hotel_word", "fewer"):
        return None
    kind = kinds[-1 if command.verb == "replace" else 0]
    tag = kind.meaning.split()[-1]
    if command.day and (command.verb == "drop" or is_refused(message, kind, "loose_refusal")):
        message.claim(kind)
        return Wishes(limits=(Limit(of=Selector(kind="sight", having=(tag,), days=(command.day,)), at_most=0),))
    is_unwanted = command.verb == "drop" or command.says("negator") or message.after("rejection", kind)
    if is_unwanted or not (command.days or command.says("day_part") or message.before("just_one", kind)):
        return None
    things = [one for one in find_things(message, command.plan.route, ()) if one.overlaps(kind)]
    parts = command.hours or message.day_parts(command)
    message.claim(*kinds, *things, *parts, *message.find("one_time", command))
    name = message.said(things[0]).lower() if things else say(f"word.{tag}", message.language)
    olds = (one.name for one in message.stops if kinds[0] != kind and kinds[0].meaning in one.tags[:1])
    if old := next(olds, None):
        return Edit(action="replace", place=old, new=name)
    return Edit(action="add", place=name, day=command.day, time=parts[0].time if parts else None)


def see_fewer(command: Command) -> Change:
    """Such as "too many temples": half as many."""
    kinds = [hit for hit in command.message.find("interest", command) if hit.meaning != "food"]
    planned = sum(kind.meaning in stop.tags for kind in kinds for stop in command.message.stops)
    if len(kinds) != 1 or planned < 2 or command.venues or command.days or not command.says("fewer"):
        return None
    command.message.claim(*kinds, *command.message.find("fewer", command))
    limit = Limit(of=Selector(kind="sight", having=(kinds[0].meaning,)), at_most=planned // 2)
    return Wishes(limits=(limit,))


def swap_days(command: Command) -> Change:
    """Such as "swap days 2 and 3"."""
    if command.verb not in ("replace", "move") or len(command.days) != 2 or command.things or command.meal:
        return None
    return Edit(action="swap_days", day=command.days[0].ref, to_day=command.days[1].ref)


def change_load(command: Command) -> Change:
    """Such as "day 2 is too busy". With no day named, the whole trip's pace moves one step."""
    if command.sights or not (hits := command.take("load") or (command.take("day_load") if command.days else [])):
        return None
    action: Any = hits[0].meaning
    plan, cities = command.plan, {one.city for one in command.cities}
    days = [day.ref for day in command.days] or [str(day.date) for day in plan.itinerary if day.city in cities]
    pace = _PACES.index(plan.request.pace) + (1 if action == "fill" else -1)
    if not days and 0 <= pace < len(_PACES):
        return Wishes(pace=_PACES[pace])
    return [Edit(action=action, day=day) for day in days or map(str, range(1, plan.request.days + 1))]


def change_hotel(command: Command) -> Change:
    """Such as "another hotel in Kyoto". A named hotel, a theme or a price is read as in a request."""
    message = command.message
    named = [one for one in command.places if one.kind == "hotel"]
    if named and (command.verb == "drop" or is_refused(message, named[0])) and len(named) == 1:
        return Edit(action="other_hotel", place=named[0].city.name.en if named[0].city else None)
    is_about_beds = command.says("hotel_word") or command.says("somewhere_near", "paid_hotels", claimed=True)
    is_about_beds |= not command.verb and message.says("paid_hotels", claimed=True)
    nearby = [one for one in command.things if one.kind != "city"] if is_about_beds and not command.meal else []
    nearby = [] if message.find("themed_hotel", command) else nearby
    if (named := named or nearby) and command.verb != "drop" and not command.days:
        message.sweep("closeness", "hotel_word", within=command)
        return Wishes(hotels=(_old_and_new(command, named)[1].name,))
    is_described = command.says("themed_hotel", "plain_theme", "budget_word", "cheaper")
    if is_described or command.venues:
        return None
    # In "I don't like the Rome hotel" and "drop the Rome hotel" the city only says which hotel.
    is_unwanted = command.says("hotel_word") and (command.verb == "drop" or command.says("dislike"))
    if not (command.take("other_hotel") or (command.cities and is_unwanted and command.take("hotel_word"))):
        return None
    return [Edit(action="other_hotel", place=city.name) for city in command.cities] or Edit(action="other_hotel")


def make_cheaper(command: Command) -> Change:
    """Such as "too expensive". A cheaper meal is another place to eat, for less."""
    message = command.message
    if command.venues or not (hits := message.find("cheaper", command)):
        return None
    # With a sum, or of the fare alone, the words are the reason for a change that is spelt out.
    later = Span(command.end, message.whole.end)
    fares = message.find("fare_word", command) if message.find("transport", later) else ()
    message.claim(*hits, *fares)
    if fares or command.says("sum_given"):
        return None
    if not (command.meal and command.day):
        return Edit(action="cheaper")
    price = next((one.cost for one in message.stops_on(command.day) if one.cost and one.role == _meal(command)), None)
    return Edit(action="replace", meal=_meal(command), day=command.day, at_most=price.times(CHEAPER) if price else None)


def swap_places(command: Command) -> Change:
    """Two places that are both in the plan change days, or on one day change times."""
    found = [_planned(command, thing) for thing in command.things]
    stops = [stop for stop in found if stop]
    if command.verb != "replace" or len(found) != 2 or len(stops) != 2 or not command.message.find("mutual", command):
        return None
    one_day = stops[0].start.date() == stops[1].start.date()
    return [
        Edit(action="move", place=thing.name, to_day=str(to.start.date()), time=to.start.time() if one_day else None)
        for thing, to in zip(command.things, stops[::-1], strict=True)
    ]


def replace(command: Command) -> Change:
    """Such as "Orsay instead of the Louvre", 把大阪换成奈良 or "somewhere else for dinner on day 2"."""
    message, things, meal, day = command.message, command.things, _meal(command), command.day
    if command.verb != "replace" or not (things or (meal and day)) or (len(command.days) > 1 and not meal):
        return None
    if len(things) > 1:
        old, new = _old_and_new(command, things)
        if command.on_route(old) and new.kind == "sight":
            return [adding(command, new), dropping(command, old)]
        return Edit(action="replace", place=old.name, new=new.name, day=day)
    stop = _planned(command, things[0]) if things else None
    if meal and not stop:
        refs: list[str | None] = [one.ref for one in command.days] or [None]
        return [Edit(action="replace", meal=meal, day=ref, new=things[0].name if things else None) for ref in refs]
    thing = things[0]
    if thing.is_stay:
        is_a_gate = role_of(message, thing) in ("origin", "last", "out")
        return None if command.on_route(thing) or is_a_gate else go_elsewhere(command, thing)
    # A stop that is given a day, an hour or a meal other than its own is moved, whatever the verb.
    later = Span(thing.end, command.end)
    is_elsewhen = stop and ((day and stop not in message.stops_on(day)) or meal not in (None, stop.role))
    is_retimed = stop and (is_elsewhen or message.says("light", "day_part", "clock", "instead_of", within=later))
    is_moved = is_retimed and not command.says("something_else", claimed=True)
    if is_moved or message.beside("incoming", thing, "in_its_place", claimed=True):
        return place(command)
    return Edit(action="replace", place=thing.name, meal=meal, day=day)


def drop(command: Command) -> Change:
    """Such as "skip the Louvre", 大阪不去了, "no lunch on day 2" or "drop the last day"."""
    message = command.message
    if not command.days and command.sights and command.take("shut"):
        return [Edit(action="replace", place=one.name) for one in command.things]
    if command.things == command.cities != [] and command.says("hotel_word", "leg_mode", "interest"):
        # In "skip the Rome museums" and "drop the train to Rome" the city only says where.
        return None
    if command.verb == "drop":
        things = [one for one in command.things if not message.before("spared", one)]
    else:
        things = [one for one in command.things if is_refused(message, one)]
    if not things and len(command.things) == 1 and (cues := message.find("given_up", command)):
        things = [one for one in command.things if one.end <= cues[0].start]
        message.claim(*(Span(one.end, cues[0].end) for one in things))
    for one in things:
        message.claim(message.before("refusal", one), message.after("rejection", one))
        # "In Rome, not Paris" and "not the Louvre, I meant…" say which is meant, and may ask to drop nothing.
        if not command.verb and message.before("contrast", one, claimed=True):
            message.rivals.append(message.quote(message.statement(one)))
    is_one_sight = len(things) == 1 and things == command.things == command.sights
    if is_one_sight and (another := message.after("then_another", command, claimed=True)):
        message.claim(another)
        return Edit(action="replace", place=things[0].name, day=command.day)
    if things:
        kept = [one for one in command.things if one not in things]
        edits = [dropping(command, one) for one in things] + [adding(command, one) for one in kept]
        is_listed = command.meal and message.beside("listed", command.meal, "listed")
        return [*edits, Edit(action="drop", meal=_meal(command), day=command.day)] if is_listed else edits
    if command.meal and (command.verb == "drop" or is_refused(message, command.meal)):
        return Edit(action="drop", meal=_meal(command), day=command.day)
    if command.verb == "drop" and command.days and not command.says("interest", "day_part", "any_sight"):
        last = command.day in ("last", str(command.plan.request.days))
        # In "scrap day 4, I want to see Kamakura" the day is cleared for that.
        later = Span(command.end, message.whole.end)
        items = tuple(Item(place=one.name) for one in message.named(later))
        if items and not message.says("edit_verb", "negator", "moment", within=later):
            return Wishes(outline=(OutlineDay(day=command.days[0].ref, items=items),))
        return Edit(action="add_days", count=-1) if last else Wishes(free_days=tuple(day.ref for day in command.days))
    return None


def place(command: Command) -> Change:
    """Such as "add the Pantheon", "Louvre on day 3", 把故宫挪到第二天下午 or "dinner at 8 on Friday"."""
    message, meal, sights = command.message, _meal(command), command.sights
    to_day = command.days[-1].ref if command.days else None
    is_a_bed = any(message.before("stay_lead", one, claimed=True) for one in command.things if one.kind != "city")
    if is_a_bed or command.says("booked", claimed=True):
        return None
    if len(sights) == 1 and not (command.hours or meal) and (timing := read_timing(message, sights[0], command)):
        moved = Edit(action="move", place=sights[0].name, to_day=to_day) if to_day else None
        added = Edit(action="add", place=sights[0].name, day=to_day) if to_day else None
        return combine(timing, moved if _planned(command, sights[0]) else added)
    if sights and not (to_day or meal) and (wanted := merge(*(wish_for(message, one) for one in sights))).maybe:
        return wanted
    at, part = _time(command), message.first("part_of_day", command, claimed=True)
    is_eaten = not meal and to_day and command.says("eating", claimed=True)
    if is_eaten and part and part.meaning in ("lunch", "evening"):
        meal, at = "lunch" if part.meaning == "lunch" else "dinner", at if command.hours else None
    if not command.things and meal and to_day and not at and (shift := command.take("meal_shift")):
        step = timedelta(minutes=int(shift[0].meaning))
        at = next(((one.start + step).time() for one in message.stops_on(to_day) if one.role == meal), None)
    if not command.things and meal and at and not to_day and command.take("every_day"):
        eaten = [str(one.start.date()) for one in message.stops if one.role == meal and one.place_id]
        return [Edit(action="move", meal=meal, day=day, time=at) for day in eaten]
    if not command.things and meal and (at or len(command.days) > 1):
        return Edit(action="move", meal=meal, day=command.day, to_day=to_day, time=at)
    edits, is_asked_for = [], command.verb in ("add", "replace") or meal or to_day
    # An edit is for one day, and what is wanted daily is a kind of thing rather than a place of that name.
    daily = message.find("every_day", command) if command.venues else []
    message.disregard(*daily)
    for thing in (one for one in command.things if not daily or one.kind != "unknown"):
        stop = _planned(command, thing)
        if thing.is_stay and not (to_day and not command.on_route(thing)):
            is_added = command.verb == "add" or command.says("going_too", claimed=True)
            is_new = not command.on_route(thing) and role_of(message, thing) not in ("origin", "out")
            edits += [adding(command, thing)] if is_added and is_new else []
        elif (to_day or at) and (command.verb == "move" or (stop and not meal)):
            from_day = command.day if len(command.days) > 1 else None
            edits.append(Edit(action="move", place=thing.name, day=from_day, to_day=to_day, time=at, meal=meal))
        elif is_asked_for or (thing.kind == "sight" and not stop) or command.take("keep_it"):
            edits.append(Edit(action="add", place=thing.name, day=to_day, time=at, meal=meal))
    return edits


READERS: tuple[Callable[[Command], Change], ...] = (
    keep_apart, change_stay, only_on_day, visit_again, to_another_day, put_in_order, dine_well, see_fewer,
    *ROUTE_READERS, swap_days, renew_day, change_load, change_hotel, make_cheaper, swap_places,
    add_a_kind, replace, drop, place,
)  # fmt: skip


def _meal(command: Command) -> Any:
    return command.meal.meaning if command.meal else None


def _time(command: Command) -> time | None:
    if command.hours:
        return command.hours[0].late if _meal(command) == "dinner" else command.hours[0].time
    if not command.things or command.meal:
        return None
    parts = command.message.taking(command.message.day_parts(command))
    wanted = [part for part in parts if not is_refused(command.message, part)]
    command.message.disregard(*([command] if parts and not wanted else []))
    return wanted[-1].time if wanted else None


def _old_and_new(command: Command, things: Sequence[Mention]) -> tuple[Mention, Mention]:
    first, last = things[0], things[-1]
    between = Span(first.end, max(first.end, last.start))
    return (last, first) if command.message.find("instead_of", between, claimed=True) else (first, last)


def _planned(command: Command, thing: Mention) -> Activity | None:
    stops = command.message.stops
    if thing.place_id:
        return next((stop for stop in stops if stop.place_id == thing.place_id), None)
    return next((stop for stop in stops if likeness(thing.name, (stop.name, stop.name_en, *stop.wishes))), None)


def _only_stop(command: Command) -> Activity | None:
    return _planned(command, command.venues[0]) if len(command.venues) == 1 else None
