"""What is done to a stay's days once each has been arranged, in order."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from datetime import date, time
from itertools import pairwise

from tools.domain.outline import Item
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.day import Worths
from tools.planning.schedule.excursions import destination
from tools.planning.schedule.mornings import begun_later
from tools.planning.schedule.rhythm import DAYTIME_ENDS
from tools.planning.schedule.slot import Slot
from tools.planning.schedule.stay import StayDays
from tools.planning.weights import WEIGHTS

_FEWEST_ICONS = 4
# Of so many days, only the nearest to its own are tried for one choice.
_DAYS_TRIED = 10
_MORE_SIGHTS, _HOLE_MINUTES, _AFTERNOON_ENDS = 2, 90, 900
_LONG_REST_MINUTES, _EMPTY_AFTERNOON_MINUTES = 150, 180
# As shares of the time that the pace gives to sights.
_THIN, _FULL = 0.55, 0.8
_BRIEF_DAY_MINUTES, _WORTH_THE_WAY_MINUTES = 120, 75
_BACK_EARLY, _A_TIRING_RIDE_MINUTES = 840, 90
_NIGHTS_OUT, _A_GLANCE_MINUTES = 3, 40
_BARS_WAKE, _LAST_ROUND, _TO_THE_BAR, _DRINKS_MINUTES = 1230, 1320, 20, 90
_SPARES_TRIED, _OF_AN_INTEREST, _DAYS_AN_INTEREST = 12, 3, 2


def keep_the_meals(days: StayDays) -> None:
    """A tour that leaves no time for lunch or dinner loses its least stop, if that brings the meal back."""
    taste = days.planner.taste
    for day in (day for day in days.tours if days.outings[day].closing == "night" and _lacks_a_meal(days, day)):
        present = days.on(day)
        lesser = [one for one in present if one.by == "planner" and one.sight and one.place_id not in taste.defining]
        for choice in sorted(lesser, key=lambda one: taste.worth(one, day)):
            _, slots = days.arranged(day, days.worths(day, [one for one in present if one is not choice]))
            if _meals(slots) > _meals(days.slots[day]):
                days.settle(day, slots)
                break


def place_what_was_chosen(days: StayDays) -> None:
    """Work each missing choice into its own day; failing that into the nearest, or by another place that would do."""
    missing = [choice for choice in days.choices if choice.is_wanted and not days.day_of(choice)]
    for choice in sorted(missing, key=lambda choice: (not choice.item.firm, choice.by != "traveller")):
        own = [day for day in days.outings if choice.dates is None or day in choice.dates]
        for one in _ways_to_have(days, choice):
            if _work_in(days, one, _in_town_first(days, one, own)) or _work_in(days, one, own):
                _swap(days, choice, one)
                break
        else:
            moved, others = replace(choice, turn=None, day=None), _other_days(days, choice)
            if others and _work_in(days, moved, _in_town_first(days, moved, others) or others, near=choice.day):
                _swap(days, choice, moved)


def keep_orders(days: StayDays) -> None:
    """Bring together two choices that were asked for in an order which their days break."""
    planner = days.planner
    for order in planner.meanings.terms.orders:
        placed = [(choice, day) for choice in days.choices if choice.wishes and (day := days.day_of(choice))]
        pair = [
            next((one for one in placed if planner.meanings.selects(of, planner.taste.thing(*one))), None)
            for of in (order.first, order.then)
        ]
        if not (pair[0] and pair[1]):
            continue
        (first, early), (then, late) = pair[0], pair[1]
        if early == late or (early < late and not order.straight):
            continue
        for choice, old, new in ((then, late, early), (first, early, late)):
            if choice.dates is None and _work_in(days, choice, [new]):
                rest = [other for other in days.on(old) if other is not choice]
                days.settle(old, days.arranged(old, days.worths(old, rest, loyal=True))[1])
                break


def fit_in_spares(days: StayDays) -> None:
    """Add what was wanted if there is room, where there is."""
    spares = [choice for choice in days.choices if choice.optional and not days.day_of(choice)]
    for choice in spares[:_SPARES_TRIED]:
        _work_in(days, choice, _in_town_first(days, choice, days.outings), WEIGHTS.on_tour if days.tours else 0)


def rehome_the_displaced(days: StayDays) -> None:
    """A sight that a change pushed out takes a gap that the change left. An icon takes a lesser sight's place."""
    changed = [day for day in days.outings if day not in days.kept or not days.kept[day].exact]
    for choice in days.choices:
        if choice.sight and choice.by == "planner" and choice.place_id not in days.taken():
            is_prized = choice.place_id in days.planner.taste.icons or choice.day not in days.outings
            loose = replace(choice, day=None, was=None, item=choice.item.model_copy(update={"minutes": None}))
            bonus = 2 * WEIGHTS.loyalty if choice.place_id in days.planner.taste.defining else 0
            _work_in(days, loose, _in_town_first(days, loose, days.outings if is_prized else changed), bonus)


def see_the_icons(days: StayDays) -> None:
    """Add each missing icon to a new day where that is a gain. A first visit that lacks most is a poor one."""
    taste, fresh = days.planner.taste, [day for day in days.outings if day not in days.kept]
    prized = taste.icons | taste.of_the_season
    icons = [filler for filler in days.fillers if filler.sight and filler.place_id in prized]
    for icon in sorted(icons, key=lambda filler: filler.sight.rank if filler.sight else 0):
        if icon.place_id in days.taken():
            continue
        is_defining = icon.place_id in taste.defining
        lacks_the_season = icon.place_id in taste.of_the_season and len(taste.of_the_season & days.taken()) < 2
        fewest = _FEWEST_ICONS // 2 if taste.has_tastes and days.tours else _FEWEST_ICONS
        is_due = len(taste.icons & days.taken()) < fewest or lacks_the_season
        bonus = WEIGHTS.icon if days.tours else 0
        if is_due or is_defining:
            bonus = WEIGHTS.never_missed if is_defining else 2 * WEIGHTS.loyalty
        if destination(days.planner, icon):
            _work_in(days, icon, _passing(days, icon, fresh, any_way=False), max(bonus, WEIGHTS.loyalty))
            continue
        in_any_weather = is_defining or (icon.sight and icon.sight.indoor)
        in_town = [day for day in fresh if days.is_in_town(day) and (in_any_weather or not taste.is_wet(day))]
        in_town = [day for day in in_town if is_due or is_defining or days.is_on_the_way(day, icon)]
        near = [day for day in in_town if days.is_on_the_way(day, icon)]
        if near != in_town and _work_in(days, icon, near, bonus):
            continue
        if _work_in(days, icon, in_town, bonus) or (is_defining and _make_way(days, icon, in_town)):
            continue
        days_out = [day for day in fresh if not days.is_in_town(day)]
        if icon.sight and icon.sight.best == "evening":
            _work_in(days, icon, days_out, bonus)
        elif is_defining and not _work_in(days, icon, _back_early(days, days_out), bonus):
            _stay_in_town(days, icon, days_out)


def serve_each_interest(days: StayDays) -> None:
    """Give every interest a stop for each two days in town, from the best of its kind."""
    planner, fresh = days.planner, [day for day in days.outings if day not in days.kept]
    in_town = [day for day in fresh if days.is_in_town(day)]
    for interest in planner.taste.interests if fresh else ():

        def serves(choice: Choice, interest: str = interest) -> bool:
            return choice.sight is not None and planner.taste.serves(choice.sight, interest)

        due, taken = max(1, sum(days.outings[day].sights > 1 for day in in_town) // _DAYS_AN_INTEREST), days.taken()
        due = min(_NIGHTS_OUT, len(in_town)) if interest == "nightlife" else due
        offers = [one for one in days.fillers if serves(one) and one.place_id not in taken]
        trips = {destination(planner, one) for day in fresh for one in days.on(day)}
        offers = [one for one in offers if destination(planner, one) in (None, *trips)]
        offers.sort(key=lambda choice: -planner.taste.prize(choice, fresh[0]))
        for choice in offers[:_OF_AN_INTEREST]:
            served = [day for day in days.slots if any(map(serves, days.on(day)))]
            if len(served) < due:
                bonus = WEIGHTS.loyalty if served else 2 * WEIGHTS.loyalty
                dates = [day for day in _passing(days, choice, fresh, any_way=not served) if day not in served]
                _work_in(days, choice, dates, bonus)


def fill_thin_days(days: StayDays) -> None:
    """Pace is time rather than a count: a day of short stops, or one with a hole, gets room for another."""
    for day, outing in days.outings.items():
        for _ in range(_MORE_SIGHTS if day not in days.kept and outing.sights > 1 else 0):
            present = days.on(day)
            count = sum(choice.sight is not None for choice in present)
            if not count or not _is_thin(days, day):
                break
            if not any(_add_one(days, day, spares) for spares in _spares_for(days, day, count + 1)):
                break


def go_on_to_a_bar(days: StayDays) -> None:
    """Those who like nightlife do not go to bed after dinner."""
    planner = days.planner
    if not planner.taste.likes("nightlife") or planner.rhythm.has_children:
        return
    for day in (day for day in days.tours if days.outings[day].closing == "night" and day != planner.taste.weary):
        slots = days.slots[day]
        has_been_out = any(slot.sight and slot.sight.best == "evening" for slot in slots)
        if slots and slots[-1].role == "dinner" and not has_been_out:
            at = time(*divmod(min(_LAST_ROUND, max(_BARS_WAKE, slots[-1].end + _TO_THE_BAR)), 60))
            drink = Choice(None, item=Item(role="drink", at=at, minutes=_DRINKS_MINUTES), stay=days.index)
            present = days.on(day)
            _, longer = days.arranged(day, [*days.worths(day, present, loyal=True), (drink, WEIGHTS.nightcap)])
            kept = [slot.choice for slot in longer]
            if longer and longer[-1].choice is drink and all(one in kept for one in present):
                days.settle(day, longer)


def close_the_mornings(days: StayDays) -> None:
    """Set out later rather than wait in the street for a door to open."""
    for day, outing in days.outings.items():
        if day not in days.kept and (slots := days.slots.get(day)):
            days.slots[day] = begun_later(days.planner, outing, slots)


REPAIRS: tuple[Callable[[StayDays], None], ...] = (
    keep_the_meals,
    place_what_was_chosen,
    keep_orders,
    fit_in_spares,
    rehome_the_displaced,
    see_the_icons,
    serve_each_interest,
    fill_thin_days,
    go_on_to_a_bar,
    close_the_mornings,
)


def _passing(days: StayDays, choice: Choice, dates: Sequence[date], *, any_way: bool) -> list[date]:
    """The days that pass the sight; with `any_way`, also those a short ride away, or any for a long visit."""
    if trip := destination(days.planner, choice):
        return [day for day in dates if any(destination(days.planner, one) == trip for one in days.on(day))]
    in_town = [day for day in dates if days.is_in_town(day) and days.is_on_the_way(day, choice, short_ride=any_way)]
    if any_way and choice.minutes >= _WORTH_THE_WAY_MINUTES:
        in_town = [day for day in dates if days.is_in_town(day)]
    return [*in_town, *(_back_early(days, [day for day in dates if not days.is_in_town(day)]) if any_way else ())]


def _lacks_a_meal(days: StayDays, day: date) -> bool:
    outing = days.outings[day]
    return _meals(days.slots[day]) < sum(outing.opens <= meal.latest for meal in days.planner.meals)


def _back_early(days: StayDays, days_out: Sequence[date]) -> list[date]:
    """The days out that leave some of the afternoon, and the strength for it."""
    minutes, early = days.planner.stay.roads.minutes, []
    for day in days_out:
        last = max((one for one in days.slots[day] if destination(days.planner, one.choice)), key=lambda one: one.end)
        ride = minutes(last.at, days.outings[day].end)
        if last.end <= _BACK_EARLY and ride <= _A_TIRING_RIDE_MINUTES:
            early.append(day)
    return early


def _make_way(days: StayDays, icon: Choice, dates: Sequence[date]) -> bool:
    """Give the icon the place of its equal, if that one can go to another of these days."""
    planner, taste = days.planner, days.planner.taste
    for day in (day for day in dates if len(dates) > 1 and planner.windows(icon, days.outings[day])):
        before = days.slots[day]
        for equal in (one for one in days.on(day) if one.place_id in taste.defining and one.by == "planner"):
            rest = [one for one in days.on(day) if one is not equal]
            days.settle(day, days.arranged(day, days.worths(day, rest, loyal=True))[1])
            others = [other for other in dates if other != day]
            is_in = _work_in(days, icon, [day], WEIGHTS.never_missed)
            if is_in and _work_in(days, equal, others, WEIGHTS.never_missed):
                return True
            days.settle(day, before)
    return False


def _stay_in_town(days: StayDays, icon: Choice, days_out: Sequence[date]) -> None:
    """Give up the least of the days out for a sight that people come to the city for."""
    taste = days.planner.taste
    lesser = [day for day in days_out if not any(one.wishes or one.by != "planner" for one in days.on(day))]
    lesser = [day for day in lesser if all(one.place_id not in taste.defining for one in days.on(day))]
    for day in sorted(lesser, key=lambda day: sum(taste.worth(one, day) for one in days.on(day))):
        spares = days.spares(day, [icon], days.outings[day].sights)
        _, slots = days.arranged(day, [(icon, taste.worth(icon, day) + WEIGHTS.never_missed), *spares])
        if any(slot.choice is icon for slot in slots):
            days.settle(day, slots)
            return


def _spares_for(days: StayDays, day: date, room: int) -> Iterator[Worths]:
    """What could fill the day: first what its tour passes, then what is a ride away, then what is near the hotel."""
    spares = days.spares(day, days.on(day), room)
    near = [(spare, worth) for spare, worth in spares if days.is_on_the_way(day, spare)]
    yield near
    if near != spares:
        yield [pair for pair in spares if pair not in near]
    has_hours_left = max(_waits(days, day), default=0) > _EMPTY_AFTERNOON_MINUTES and not days.planner.rhythm.is_gentle
    if has_hours_left if days.is_in_town(day) else _back_early(days, [day]):
        yield days.spares(day, days.on(day), room, in_town=True)


def _add_one(days: StayDays, day: date, spares: Worths) -> bool:
    """Add one of the spares, if that loses nothing."""
    if not spares:
        return False
    present = days.on(day)
    count = sum(choice.sight is not None for choice in present)
    a_minute = WEIGHTS.against_idling * days.planner.rhythm.eagerness
    offers = [(spare, worth + round(a_minute * min(spare.minutes, _LONG_REST_MINUTES))) for spare, worth in spares]
    held = [(one, worth + WEIGHTS.loyalty) for one, worth in days.worths(day, present, loyal=True)]
    _, slots = days.arranged(day, [*held, *offers], count + 1)
    kept = [slot.choice for slot in slots]
    if sum(slot.sight is not None for slot in slots) <= count or any(one not in kept for one in present):
        return False
    if not days.is_in_town(day) and not destination(days.planner, next(one for one in kept if one.sight)):
        # A day out is not put off for something in town.
        return False
    if days.breaks_its_tour(day, slots):
        return False
    if _meals(slots) < _meals(days.slots[day]) or _rests(slots) < _rests(days.slots[day]):
        return False
    days.settle(day, slots)
    return True


def _other_days(days: StayDays, choice: Choice) -> list[date]:
    """Where an item of the outline may go instead. A model's goes only if it is a sight that is shut that day."""
    if choice.turn is None or choice.item.firm or choice.item.who or not choice.venue or not choice.day:
        return []
    is_shut = choice.day in days.outings and not days.planner.is_open(choice, days.outings[choice.day])
    if choice.by == "model" and not (is_shut and choice.sight):
        return []
    others = [day for day in days.outings if day != choice.day]
    return [
        day for day in others if choice.sight or all(one.role != choice.role or not one.wishes for one in days.on(day))
    ]


def _is_thin(days: StayDays, day: date) -> bool:
    outing, slots, stay = days.outings[day], days.slots[day], days.planner.stay
    since_landing = (day - stay.arrival.arrive.date()).days if stay.arrival and stay.arrival.tiring else 2
    if since_landing < 1:
        return False
    minutes = sum(slot.end - slot.start for slot in slots if slot.sight)
    rhythm = days.planner.rhythm
    if rhythm.is_gentle and sum(slot.sight is not None for slot in slots) >= rhythm.sights:
        # Those who asked for few stops get another only where all of theirs by day are brief.
        by_day = sum(slot.end - slot.start for slot in slots if slot.sight and slot.start < DAYTIME_ENDS)
        return by_day < _BRIEF_DAY_MINUTES
    share = min(1, outing.sights / rhythm.sights)
    waits = [
        after.start
        - before.end
        - outing.busy_minutes(before.end, after.start)
        - stay.roads.minutes(before.at, after.at)
        for before, after in pairwise(slots)
        if before.end < _AFTERNOON_ENDS or outing.closing != "night"
    ]
    waits.append(slots[0].start - outing.opens - stay.roads.minutes(outing.start, slots[0].at))
    has_hole = max(waits) > _HOLE_MINUTES and minutes < outing.sight_minutes * _FULL
    if since_landing > 1 and minutes < outing.sight_minutes:
        rests = _waits(days, day)
        has_its_count = sum(slot.sight is not None for slot in slots) >= rhythm.sights and not rhythm.naps
        may_rest = has_its_count or rhythm.is_gentle
        has_hole = has_hole or max(rests, default=0) > (_EMPTY_AFTERNOON_MINUTES if may_rest else _LONG_REST_MINUTES)
    return has_hole or (since_landing > 1 and minutes < _THIN * share * outing.sight_minutes)


def _waits(days: StayDays, day: date) -> list[int]:
    minutes = days.planner.stay.roads.minutes
    return [after.start - one.end - minutes(one.at, after.at) for one, after in pairwise(days.slots[day])]


def _rests(slots: Sequence[Slot]) -> int:
    return sum(slot.end - slot.start for slot in slots if slot.role == "rest")


def _ways_to_have(days: StayDays, choice: Choice) -> Iterator[Choice]:
    yield choice
    had = days.taken() | days.seen_before
    yield from (replace(choice, venue=venue) for venue in choice.stand_ins if venue.id not in had)
    if choice.stand_ins and choice.role in ("breakfast", "lunch", "dinner", "snack", "drink") and choice.item.label:
        yield replace(choice, venue=None)


def _meals(slots: Sequence[Slot]) -> int:
    return sum(slot.role in ("lunch", "dinner") or slot.lunch_inside for slot in slots)


def _swap(days: StayDays, old: Choice, new: Choice) -> None:
    days.choices[days.choices.index(old)] = new


def _in_town_first(days: StayDays, choice: Choice, dates: Collection[date]) -> list[date]:
    """The days that the choice would not wrench out of their way."""
    own = destination(days.planner, choice)
    return [day for day in dates if {destination(days.planner, one) for one in days.on(day)} <= {None, own}]


def _work_in(days: StayDays, choice: Choice, dates: Collection[date], bonus: int = 0, near: date | None = None) -> bool:
    """Put the choice on the day where it gains most, if it gains on any."""
    planner = days.planner
    dates = [day for day in dates if day == choice.day or day not in days.kept or not days.kept[day].closed]
    possible = [
        day for day in dates if planner.possible(choice, days.outings[day]) and planner.taste.worth(choice, day)
    ]
    possible = [
        day
        for day in possible
        if not choice.venue or all(c.place_id != choice.place_id or not c.is_wanted for c in days.on(day))
    ]
    if near or len(possible) > _DAYS_TRIED:
        centre = near or choice.day or min(possible)
        possible = sorted(possible, key=lambda day: abs((day - centre).days))[:_DAYS_TRIED]
    offers = [(offer[0], day, offer[1]) for day in possible if (offer := _with(days, day, choice, bonus))]
    gain, day, slots = max(offers, key=lambda offer: offer[0], default=(0, date.min, ()))
    if gain > 0:
        days.settle(day, slots)
    return gain > 0


def _is_an_extra(days: StayDays, day: date, choice: Choice) -> bool:
    """Whether it takes no other sight's place: the day's one evening out, a glance, or one more on a day out."""
    is_easy = days.planner.rhythm.is_gentle or day == days.planner.taste.weary
    is_a_glance = choice.minutes <= _A_GLANCE_MINUTES and not is_easy
    if not days.is_in_town(day) or (is_a_glance and day in days.tours):
        return True
    evenings = [one for one in (choice, *days.on(day)) if one.sight and one.sight.best == "evening"]
    return evenings == [choice]


def _with(days: StayDays, day: date, choice: Choice, bonus: int) -> tuple[float, tuple[Slot, ...]] | None:
    """The day with the choice added, and what that gains."""
    planner, is_kept = days.planner, day in days.kept
    present = [one for one in days.on(day) if one is not choice and (not one.venue or one.place_id != choice.place_id)]
    worths = days.worths(day, present, loyal=is_kept)
    if bonus:
        # An icon is not worked in at the cost of its equal.
        equals = planner.taste.defining if choice.place_id in planner.taste.defining else planner.taste.icons
        worths = [(one, worth + bonus if one.place_id in equals else worth) for one, worth in worths]
    count = sum(one.sight is not None for one in present)
    room = days.outings[day].sights
    if is_kept and room:
        room = max(count, min(count + 1, room + 1 if choice.is_wanted else room))
    if bonus and room and choice.place_id in planner.taste.defining:
        room = max(room, 1 + sum(one.place_id in planner.taste.defining for one in present))
    trip, old = destination(planner, choice), worths
    if bonus and room and _is_an_extra(days, day, choice):
        room = max(room, count + 1)
    if trip and days.is_in_town(day):
        # A day out has its day to itself.
        worths = [(one, worth) for one, worth in worths if one.is_wanted]
        room = days.outings[day].sights
        beside = days.spares(day, [*(one for one, _ in worths), choice], room)
        worths += [(one, worth + 2 * WEIGHTS.loyalty) for one, worth in beside]
    score, slots = days.arranged(day, [*worths, (choice, planner.taste.worth(choice, day) + bonus)], room)
    placed = [slot.choice for slot in slots]
    is_whole = all(
        one in placed or planner.taste.worth(one, day) < planner.taste.worth(choice, day)
        for one in present
        if one.is_wanted
    )
    costs_a_meal = not choice.is_wanted and _meals(slots) < _meals(days.slots.get(day, ()))
    if choice not in placed or not is_whole or costs_a_meal:
        return None
    if choice.by == "planner" and any(one.place_id in planner.taste.defining and one not in placed for one in present):
        return None
    if choice.by == "planner" and choice.place_id not in planner.taste.defining:
        ousts = any(one not in placed for one in present if one in days.tours.get(day, ()))
        if days.breaks_its_tour(day, slots) or (ousts and planner.taste.has_tastes and bonus < 2 * WEIGHTS.loyalty):
            return None
    return score - days.arranged(day, old, max(count, days.outings[day].sights))[0], slots
