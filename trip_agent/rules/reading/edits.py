"""Small readers, one for each kind of change to a plan. Each claims the words of a command that it understands."""

from collections.abc import Callable, Sequence
from datetime import time
from typing import Any

from tools.domain.itinerary import Activity
from tools.domain.limits import Limit, Selector
from tools.domain.outline import Item, OutlineDay
from tools.domain.request import Edit, Revision, Wishes
from tools.language.names import likeness
from trip_agent.rules.reading.commands import Command
from trip_agent.rules.reading.days import find_day_parts
from trip_agent.rules.reading.fixed import read_orders, read_timing, wish_for
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.merging import merge
from trip_agent.rules.reading.message import Span
from trip_agent.rules.reading.negation import is_refused
from trip_agent.rules.reading.route_edits import (
    adding,
    as_revision,
    change_length,
    dropping,
    go_back,
    go_elsewhere,
    keep_only,
    reorder,
    set_nights,
    shift_dates,
)

_PACES: tuple[Any, ...] = ("relaxed", "moderate", "packed")


def to_another_day(command: Command) -> Revision | None:
    """Such as "the Louvre not on day 3" or 故宫改天去: the sight is wanted, on any day but that."""
    message, things = command.message, command.things
    if command.verb in ("drop", "add") or command.meal or command.hours or len(things) != 1 or things == command.cities:
        return None
    if not (stop := _planned(command, things[0])):
        return None
    if len(command.days) > 1 and not message.links("listed", *command.days[:2]):
        return None
    if command.days:
        cues = [message.before("away_from", command.days[0], claimed=True)]
        cues += message.find("do_not_move", command, claimed=True)
    else:
        cues = [*message.find("another_day", Span(things[0].end, command.end))]
    if not any(cues):
        return None
    message.claim(*cues)
    days = tuple(day.ref for day in command.days) or (stop.start.date().isoformat(),)
    limit = Limit(of=Selector(places=(things[0].name,), days=days), at_most=0)
    return Revision(wishes=Wishes(must_see=(things[0].name,), limits=(limit,)))


def put_in_order(command: Command) -> Revision | None:
    """Such as "St Peter's straight after the Vatican Museums"."""
    wishes = read_orders(command.message, [one for one in command.things if one.kind == "sight"])
    return Revision(wishes=wishes) if wishes.orders else None


def visit_again(command: Command) -> Revision | None:
    """Such as "the Louvre again on day 3"."""
    planned = [one for one in command.things if _planned(command, one)]
    if len(planned) != 1 or command.verb in ("drop", "move") or command.message.says("negator", within=command):
        return None
    if not command.message.take("once_more", Span(command.start, command.message.whole.end)):
        return None
    return as_revision(Edit(action="repeat", place=planned[0].name, day=command.day, time=_time(command)))


def only_on_day(command: Command) -> Revision | None:
    """Such as "only the Louvre on day 2"."""
    message, sights = command.message, [one for one in command.things if one.kind == "sight"]
    if not sights or len(command.days) != 1 or command.meal or command.hours:
        return None
    if not (message.take("only_these") or message.before("only_lead_in", sights[0])):
        return None
    day = OutlineDay(day=command.days[0].ref, fill=False, items=tuple(Item(place=one.name) for one in sights))
    return Revision(wishes=Wishes(outline=(day,)))


def dine_well(command: Command) -> Revision | None:
    """Such as "a nicer restaurant for the last night", "a vegan lunch on day 2" or 最后一晚吃顿好的."""
    message = command.message
    if len(command.days) != 1 or command.things != command.cities or command.hours:
        return None
    if message.says("hotel_word", "negator", within=command):
        return None
    diets = command.take("diet") if command.meal else []
    if not (diets or command.take("grand_meal") or (command.meal and command.take("nicer"))):
        return None
    command.take("day_part")
    day = "last night" if message.says("last_night", within=command) else command.days[0].ref
    limit = Limit(of=Selector(kind="meal", having=(diets[0].meaning if diets else "fine",), days=(day,)), at_least=1)
    return Revision(wishes=Wishes(limits=(limit,)))


def see_fewer(command: Command) -> Revision | None:
    """Such as "too many temples": half as many."""
    kinds = [hit for hit in command.message.find("interest", command) if hit.meaning != "food"]
    if len(kinds) != 1 or command.places or command.days or not command.message.says("fewer", within=command):
        return None
    tag = kinds[0].meaning
    planned = sum(tag in stop.tags for day in command.plan.itinerary for stop in day.activities)
    if planned < 2:
        return None
    command.message.claim(*kinds, *command.message.find("fewer", command))
    limit = Limit(of=Selector(kind="sight", having=(tag,)), at_most=planned // 2)
    return Revision(wishes=Wishes(limits=(limit,)))


def swap_days(command: Command) -> Revision | None:
    """Such as "swap days 2 and 3"."""
    if command.verb not in ("replace", "move") or len(command.days) != 2 or command.things or command.meal:
        return None
    return as_revision(Edit(action="swap_days", day=command.days[0].ref, to_day=command.days[1].ref))


def change_load(command: Command) -> Revision | None:
    """Such as "day 2 is too busy". With no day named, the whole trip's pace moves one step."""
    if any(one.kind == "sight" for one in command.places):
        return None
    if not (hits := command.take("load") or (command.take("day_load") if command.days else [])):
        return None
    action: Any = hits[0].meaning
    days = [day.ref for day in command.days] or [
        day.date.isoformat() for day in command.plan.itinerary if any(one.city == day.city for one in command.cities)
    ]
    if days:
        return as_revision(*(Edit(action=action, day=day) for day in days))
    pace = _PACES.index(command.plan.request.pace) + (1 if action == "fill" else -1)
    if 0 <= pace < len(_PACES):
        return Revision(wishes=Wishes(pace=_PACES[pace]))
    return as_revision(*(Edit(action=action, day=str(number)) for number in range(1, command.plan.request.days + 1)))


def change_hotel(command: Command) -> Revision | None:
    """Such as "another hotel in Kyoto". A named hotel, a theme or a price is read as in a request."""
    message = command.message
    named = [one for one in command.places if one.kind == "hotel"]
    if named and (command.verb == "drop" or is_refused(message, named[0])) and len(named) == 1:
        return as_revision(Edit(action="other_hotel", place=named[0].city.name.en if named[0].city else None))
    is_about_beds = message.find("hotel_word", command) or any(
        message.find(name, command, claimed=True) for name in ("somewhere_near", "paid_hotels")
    )
    nearby = [one for one in command.things if one.kind != "city"] if is_about_beds and not command.meal else []
    nearby = [] if message.find("themed_hotel", command) else nearby
    if (named := named or nearby) and command.verb != "drop" and not command.days:
        command.take("closeness")
        command.take("hotel_word")
        return Revision(wishes=Wishes(hotels=(_old_and_new(command, named)[1].name,)))
    if (
        message.says("themed_hotel", "plain_theme", "budget_word", "cheaper", within=command)
        or command.things != command.cities
    ):
        return None
    if not command.take("other_hotel"):
        return None
    edits = [Edit(action="other_hotel", place=city.name) for city in command.cities]
    return as_revision(*edits or [Edit(action="other_hotel")])


def make_cheaper(command: Command) -> Revision | None:
    """Such as "too expensive". A cheaper hotel is a theme, and a cheaper meal another place to eat."""
    message = command.message
    if command.things != command.cities or not (hits := message.find("cheaper", command)):
        return None
    # With a sum, or of the fare alone, the words are the reason for a change that is spelt out.
    fares = (
        message.find("fare_word", command) if message.find("transport", Span(command.end, message.whole.end)) else []
    )
    if fares or message.find("sum_given", command):
        message.claim(*hits, *fares)
        return None
    message.claim(*hits)
    if command.take("hotel_word"):
        return Revision(wishes=Wishes(hotel_theme="budget"))
    if command.meal and command.day:
        # No edit picks a restaurant by price, so the wish is quoted back beside the change.
        said = Wishes(unused=(message.said(hits[0]),))
        return Revision(wishes=said, edits=(Edit(action="replace", meal=_meal(command), day=command.day),))
    return as_revision(Edit(action="cheaper"))


def swap_places(command: Command) -> Revision | None:
    """Two places that are both in the plan change days, or on one day change times."""
    found = [_planned(command, thing) for thing in command.things]
    stops = [stop for stop in found if stop]
    if command.verb != "replace" or len(found) != 2 or len(stops) != 2 or not command.message.find("mutual", command):
        return None
    one_day = stops[0].start.date() == stops[1].start.date()
    return as_revision(
        *(
            Edit(
                action="move",
                place=thing.name,
                to_day=other.start.date().isoformat(),
                time=other.start.time() if one_day else None,
            )
            for thing, other in zip(command.things, stops[::-1], strict=True)
        )
    )


def replace(command: Command) -> Revision | None:
    """Such as "Orsay instead of the Louvre", 把大阪换成奈良 or "somewhere else for dinner on day 2"."""
    things, meal, day = command.things, _meal(command), command.day
    if command.verb != "replace" or not (things or meal) or (len(command.days) > 1 and not meal):
        return None
    if len(things) > 1:
        old, new = _old_and_new(command, things)
        if command.on_route(old) and new.kind == "sight":
            return as_revision(adding(command, new), dropping(command, old))
        return as_revision(Edit(action="replace", place=old.name, new=new.name, day=day))
    if meal:
        named = things[0] if things else None
        if named and _planned(command, named):
            return as_revision(Edit(action="replace", place=named.name, meal=meal, day=day))
        if not (named or day):
            return None
        refs: list[str | None] = [one.ref for one in command.days] or [None]
        return as_revision(
            *(Edit(action="replace", meal=meal, day=ref, new=named.name if named else None) for ref in refs)
        )
    thing = things[0]
    if thing.kind in ("city", "region"):
        return None if command.on_route(thing) else go_elsewhere(command, thing)
    incoming = command.message.before("incoming", thing, claimed=True) or command.message.after(
        "in_its_place", thing, claimed=True
    )
    later = Span(thing.end, command.end)
    is_retimed = _planned(command, thing) and (
        (day and command.message.find("instead_of", later))
        or any(command.message.find(name, later) for name in ("light", "day_part") if not day)
    )
    is_sent_to_a_day = (
        day
        and not command.message.find("something_else", command, claimed=True)
        and thing.start < command.days[0].start
        and command.message.before("to_day", command.days[0], claimed=True)
    )
    if incoming or is_retimed or is_sent_to_a_day:
        return place(command)
    return as_revision(Edit(action="replace", place=thing.name, day=day))


def drop(command: Command) -> Revision | None:
    """Such as "skip the Louvre", 大阪不去了, "no lunch on day 2" or "drop the last day"."""
    message = command.message
    if not command.days and any(one.kind == "sight" for one in command.things) and command.take("shut"):
        return as_revision(*(Edit(action="replace", place=one.name) for one in command.things))
    if command.verb == "drop":
        things = [one for one in command.things if not message.before("spared", one)]
    else:
        things = [one for one in command.things if is_refused(message, one)]
    if not things and len(command.things) == 1 and (cues := message.find("given_up", command)):
        things = [one for one in command.things if one.end <= cues[0].start]
        message.claim(*(Span(one.end, cues[0].end) for one in things))
    for one in things:
        message.claim(message.before("refusal", one), message.after("rejection", one))
    if len(things) == 1 and things[0].kind == "sight" and len(command.things) == 1 and _wants_another(command):
        return as_revision(Edit(action="replace", place=things[0].name, day=command.day))
    if things:
        kept = [one for one in command.things if one not in things]
        return as_revision(*(dropping(command, one) for one in things), *(adding(command, one) for one in kept))
    if command.meal and (command.verb == "drop" or is_refused(message, command.meal)):
        return as_revision(Edit(action="drop", meal=_meal(command), day=command.day))
    if command.verb == "drop" and command.days and not message.find("interest", command):
        last = command.day in ("last", str(command.plan.request.days))
        return (
            as_revision(Edit(action="add_days", count=-1))
            if last
            else Revision(wishes=Wishes(free_days=tuple(day.ref for day in command.days)))
        )
    return None


def place(command: Command) -> Revision | None:
    """Such as "add the Pantheon", "Louvre on day 3", 把故宫挪到第二天下午 or "dinner at 8 on Friday"."""
    message, meal = command.message, _meal(command)
    if message.find("booked", command, claimed=True) or any(
        message.before("stay_lead", one, claimed=True) for one in command.things if one.kind != "city"
    ):
        return None
    sights = [one for one in command.things if one.kind == "sight"]
    if len(sights) == 1 and not (command.hours or meal) and (timing := read_timing(message, sights[0], command)):
        action: Any = "move" if _planned(command, sights[0]) else "add"
        days = [{"to_day" if action == "move" else "day": day.ref} for day in command.days[-1:]]
        return Revision(wishes=timing, edits=tuple(Edit(action=action, place=sights[0].name, **day) for day in days))
    if sights and not (command.days or meal) and (wanted := merge(*(wish_for(message, one) for one in sights))).maybe:
        return Revision(wishes=wanted)
    at = _time(command)
    if not meal and command.days and message.find("eating", command, claimed=True):
        evening = message.find("part_of_day", command, claimed=True)
        meal, at = (
            ("dinner", at if command.hours else None) if evening and evening[0].meaning == "evening" else (meal, at)
        )
    to_day = command.days[-1].ref if command.days else None
    if not command.things and command.days and message.find("interest", command) and message.find("wish_word", command):
        return None if message.find("negator", command) else as_revision(Edit(action="fill", day=to_day))
    if not command.things:
        return (
            as_revision(Edit(action="move", meal=meal, day=command.day, to_day=to_day, time=at))
            if meal and (at or len(command.days) > 1)
            else None
        )
    edits = []
    for thing in command.things:
        if thing.kind in ("city", "region") and not (to_day and not command.on_route(thing)):
            edits += [adding(command, thing)] if _joins_route(command, thing) else []
        elif (to_day or at) and (command.verb == "move" or (_planned(command, thing) and not meal)):
            from_day = command.day if len(command.days) > 1 else None
            edits.append(Edit(action="move", place=thing.name, day=from_day, to_day=to_day, time=at, meal=meal))
        elif (
            command.verb in ("add", "replace")
            or meal
            or to_day
            or (thing.kind == "sight" and not _planned(command, thing))
            or command.take("keep_it")
        ):
            edits.append(Edit(action="add", place=thing.name, day=to_day, time=at, meal=meal))
    return as_revision(*edits)


READERS: tuple[Callable[[Command], Revision | None], ...] = (
    only_on_day, visit_again, to_another_day, put_in_order, dine_well, see_fewer, go_back, change_length,
    shift_dates, keep_only, set_nights, reorder, swap_days, change_load, change_hotel, make_cheaper, swap_places,
    replace, drop, place,
)  # fmt: skip


def _meal(command: Command) -> Any:
    return command.meal.meaning if command.meal else None


def _time(command: Command) -> time | None:
    if command.hours:
        return command.hours[0].late if _meal(command) == "dinner" else command.hours[0].time
    if not command.things or command.meal:
        return None
    parts = find_day_parts(command.message, command)
    command.message.claim(*parts)
    parts = [part for part in parts if not is_refused(command.message, part)]
    return parts[-1].time if parts else None


def _old_and_new(command: Command, things: Sequence[Mention]) -> tuple[Mention, Mention]:
    first, last = things[0], things[-1]
    between = Span(first.end, max(first.end, last.start))
    return (last, first) if command.message.find("instead_of", between, claimed=True) else (first, last)


def _planned(command: Command, thing: Mention) -> Activity | None:
    stops = (one for day in command.plan.itinerary for one in day.activities if one.kind in ("visit", "meal"))
    return next(
        (
            stop
            for stop in stops
            if (thing.place_id and thing.place_id == stop.place_id)
            or (not thing.place_id and likeness(thing.name, (stop.name, stop.name_en, *stop.wishes)))
        ),
        None,
    )


def _wants_another(command: Command) -> bool:
    """Whether the next words ask for something else in its place, and for nothing more."""
    message = command.message
    cue = message.after("then_another", command, claimed=True)
    message.claim(cue)
    return cue is not None


def _joins_route(command: Command, city: Mention) -> bool:
    cue = command.verb == "add" or command.message.find("going_too", command, claimed=True)
    leaves = command.message.before("place_lead", city, claimed=True)
    return bool(cue) and not command.on_route(city) and not (leaves and leaves.meaning in ("origin", "out"))
