"""Rule 7, for the outline: the traveller's own items, beds, cities and legs are as they gave them."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from tools.domain.itinerary import Activity, Day, Itinerary, Passage
from tools.domain.outline import Item, Leg, OutlineDay
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import Thing, is_called, is_in, visit_end
from tools.planning.wishes.catalogue import leg_key

_MODES = {"bus": "road", "car": "road", "taxi": "road"}


def outline_breaches(plan: Itinerary, things: Sequence[Thing]) -> Iterator[Breach]:
    """Each day of the outline that is still to come, against the plan's."""
    today = plan.as_of.date() if plan.as_of else date.min
    for outlined in plan.request.outline:
        for day in plan.itinerary:
            if day.date >= today and day.date in plan.request.dates_of(outlined.day):
                yield from _items(outlined, day)
                beds = [one for one in things if (one.kind, one.date) == ("hotel", day.date)]
                yield from _night(plan, outlined, beds)


def leg_breaches(plan: Itinerary) -> Iterator[Breach]:
    """Each leg of the traveller's is a journey of the plan, on its day, by its mode and at its times."""
    journeys = [(one, one.passage) for day in plan.itinerary for one in day.activities if one.passage]
    for leg in (leg for leg in plan.request.legs if leg.author == "traveller" or leg.firm):
        joining = [(journey, passage) for journey, passage in journeys if _joins(plan, leg, journey, passage)]
        if not any(_is_as_told(plan, leg, journey, passage) for journey, passage in joining):
            ends = " → ".join(filter(None, (leg.departure_city, leg.arrival_city)))
            on = plan.request.leaving_date(leg.day) if leg.day else None
            yield _breach(f"leg:{leg_key(leg)}", "leg_hours" if joining else "leg", ends, on)


def _night(plan: Itinerary, outlined: OutlineDay, beds: Sequence[Thing]) -> Iterator[Breach]:
    # A name that the plan took for no city, such as a region's, says nothing that can be checked.
    is_a_city = outlined.city in plan.named or not plan.named
    for bed in beds:
        if outlined.sleep and not is_called(plan, outlined.sleep, bed):
            yield _breach(f"hotel:{outlined.sleep}", "bed", outlined.sleep, bed.date)
        if outlined.city and is_a_city and not is_in(plan, outlined.city, bed):
            yield _breach(f"city:{outlined.city}", "city", outlined.city, bed.date)


def _items(outlined: OutlineDay, day: Day) -> Iterator[Breach]:
    unclaimed = [activity for activity in day.activities if activity.kind != "lodging"]
    earlier: list[Activity] = []
    for item in (item for item in outlined.items if item.by == "traveller"):
        wish = f"place:{item.name}"
        stop = next((one for one in unclaimed if _is_as_chosen(item, one, day)), None)
        if not stop:
            yield _breach(wish, "item", item.name, day.date)
            continue
        is_out_of_turn = any(one.start > stop.start and _share_anyone(one, stop) for one in earlier)
        # What is done every day has no turn among the day's own items.
        if is_out_of_turn and outlined.day != "every":
            yield _breach(wish, "turn", stop.name, day.date)
        unclaimed.remove(stop)
        earlier.append(stop)


def _share_anyone(one: Activity, other: Activity) -> bool:
    return not one.who or not other.who or not set(one.who).isdisjoint(other.who)


def _is_as_chosen(item: Item, stop: Activity, day: Day) -> bool:
    minutes = (visit_end(day, stop) - stop.start) // timedelta(minutes=1)
    return (
        item.name in stop.wishes
        and item.at in (None, stop.start.time())
        and item.minutes in (None, minutes)
        and item.role in ("visit", stop.role)
        and item.who == stop.who
        and item.note in (None, stop.note)
        and item.reference in (None, stop.reference)
        and (stop.firm or not item.firm)
    )


def _joins(plan: Itinerary, leg: Leg, journey: Activity, passage: Passage) -> bool:
    if passage.to_city:
        starts_there = _may_be(plan, leg.departure_city, passage.from_city)
        return starts_there and _may_be(plan, leg.arrival_city, passage.to_city)
    # Only one end is known: the plan's first activity is its arrival, and any other its departure.
    if journey is next(one for day in plan.itinerary for one in day.activities):
        name, city = leg.arrival_city, plan.route[0]
    else:
        name, city = leg.departure_city, min(plan.route, key=journey.km_to)
    return name is not None and city.label in plan.named.get(name, [city.label])


def _may_be(plan: Itinerary, name: str | None, label: str | None) -> bool:
    """Whether a leg's name for a city, if it has one, is for the city of that label."""
    return name is None or label in plan.named.get(name, ()) or str(label).startswith(name)


def _is_as_told(plan: Itinerary, leg: Leg, journey: Activity, passage: Passage) -> bool:
    leaves, arrives = journey.start.time(), journey.end.time()
    is_overnight = journey.end.date() > journey.start.date()
    is_on_its_day = not leg.day or plan.request.leaving_date(leg.day) == journey.start.date()
    is_by_its_mode = not leg.mode or _MODES.get(leg.mode, leg.mode) == passage.mode
    if passage.to_city:
        is_on_time = leg.depart in (None, leaves) and leg.arrive in (None, arrives)
        is_slept_on = is_overnight or not leg.overnight
    else:
        is_on_time = leaves in (leg.depart, leg.arrive) or not (leg.depart or leg.arrive)
        is_slept_on = True
    is_late_enough = not leg.after or leaves >= leg.after
    is_early_enough = not leg.arrive_by or (arrives <= leg.arrive_by and (leg.overnight or not is_overnight))
    return is_on_its_day and is_by_its_mode and is_on_time and is_slept_on and is_late_enough and is_early_enough


def _breach(wish: str, reason: str, name: str, on: date | None) -> Breach:
    return Breach(wish, reason, f"{name} is not in the plan as it was asked for ({reason})", name=name, date=on)
