"""Rule 7, for the outline: the traveller's own items, beds, cities and legs are as they gave them."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.outline import Item, Leg
from tools.planning.checker.breach import Breach
from tools.planning.checker.things import Thing, is_called, is_in, visit_end

_MODES = {"bus": "road", "car": "road"}


def outline_breaches(plan: Itinerary, things: Sequence[Thing]) -> Iterator[Breach]:
    """Each day of the outline that is still to come, against the plan's."""
    today = plan.as_of.date() if plan.as_of else date.min
    for outlined in plan.request.outline:
        for day in (day for day in plan.itinerary if day.date in plan.request.dates_of(outlined.day)):
            if day.date < today:
                continue
            items = [item for item in outlined.items if item.by == "traveller"]
            yield from _items(items, day, is_daily=outlined.day == "every")
            beds = [thing for thing in things if thing.kind == "hotel" and thing.date == day.date]
            if outlined.sleep and beds and not is_called(plan, outlined.sleep, beds[0]):
                yield _breach(f"hotel:{outlined.sleep}", "bed", outlined.sleep, day.date)
            if (
                outlined.city
                and beds
                and (outlined.city in plan.named or not plan.named)
                and not is_in(plan, outlined.city, beds[0])
            ):
                yield _breach(f"city:{outlined.city}", "city", outlined.city, day.date)


def leg_breaches(plan: Itinerary) -> Iterator[Breach]:
    """Each leg is a journey of the plan, on its day, by its mode and at its times."""
    journeys = [activity for day in plan.itinerary for activity in day.activities if activity.passage]
    for leg in plan.request.legs:
        ends = " → ".join(filter(None, (leg.departure_city, leg.arrival_city)))
        wish = f"leg:{leg.departure_city or ''}>{leg.arrival_city or ''}"
        joining = [journey for journey in journeys if _joins(plan, leg, journey)]
        if not any(_is_as_told(plan, leg, journey) for journey in joining):
            on = plan.request.leaving_date(leg.day) if leg.day else None
            yield _breach(wish, "leg_hours" if joining else "leg", ends, on)


def _items(items: Sequence[Item], day: Day, *, is_daily: bool) -> Iterator[Breach]:
    unclaimed, before = list(day.activities), list[Activity]()
    for item in items:
        wish = f"place:{item.name}"
        found = [one for one in unclaimed if item.name in one.wishes and one.kind != "lodging"]
        stop = next((one for one in found if _is_as_chosen(item, one, day)), None)
        if not stop:
            yield _breach(wish, "item", item.name, day.date)
            continue
        unclaimed.remove(stop)
        shared = [one for one in before if not (one.who and stop.who) or set(one.who) & set(stop.who)]
        if not is_daily and any(one.start > stop.start for one in shared):
            yield _breach(wish, "turn", stop.name, day.date)
        before.append(stop)


def _is_as_chosen(item: Item, stop: Activity, day: Day) -> bool:
    is_timed = item.at is None or stop.start.time() == item.at.replace(tzinfo=None)
    is_long = item.minutes is None or visit_end(day, stop) - stop.start == timedelta(minutes=item.minutes)
    is_held = (item.note, item.reference) in ((stop.note, stop.reference), (None, None)) and stop.firm >= item.firm
    return is_timed and is_long and is_held and item.role in ("visit", stop.role) and stop.who == item.who


def _joins(plan: Itinerary, leg: Leg, journey: Activity) -> bool:
    assert journey.passage
    passage = journey.passage
    if not passage.to_city:
        # Only one end is known: the plan's first activity is its arrival, and any other its departure.
        is_arrival = journey is next(one for day in plan.itinerary for one in day.activities)
        name, city = (leg.arrival_city, plan.route[0]) if is_arrival else (leg.departure_city, None)
        near = city or min(plan.route, key=journey.km_to)
        return name is not None and (name not in plan.named or near.label in plan.named[name])
    ends = ((leg.departure_city, passage.from_city), (leg.arrival_city, passage.to_city))
    return all(not name or label in plan.named.get(name, ()) or (label or "").startswith(name) for name, label in ends)


def _is_as_told(plan: Itinerary, leg: Leg, journey: Activity) -> bool:
    assert journey.passage
    is_whole, leaves, arrives = journey.passage.to_city is not None, journey.start.time(), journey.end.time()
    is_later_day = journey.end.date() > journey.start.date()
    clauses = (
        not leg.day or plan.request.leaving_date(leg.day) == journey.start.date(),
        not leg.mode or _MODES.get(leg.mode, leg.mode) == journey.passage.mode,
        not leg.depart or leaves == leg.depart or (not is_whole and arrives == leg.arrive),
        not leg.arrive or arrives == leg.arrive or (not is_whole and leaves == leg.depart),
        not leg.after or leaves >= leg.after,
        not leg.arrive_by or (arrives <= leg.arrive_by and (leg.overnight or not is_later_day)),
        not leg.overnight or is_later_day or not is_whole,
    )
    return all(clauses)


def _breach(wish: str, reason: str, name: str, on: date | None) -> Breach:
    return Breach(wish, reason, f"{name} is not in the plan as it was asked for ({reason})", name=name, date=on)
