"""Re-plans what is left of a trip under way: says what has happened, and what the day's mishaps ask of the rest."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta

from tools.domain.base import TripError
from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.domain.limits import Limit, Selector
from tools.domain.outline import Leg, Today
from tools.domain.place import Hotel
from tools.domain.text import Text
from tools.language.names import best_match, likeness
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.merge import merge
from tools.planning.revise.outline import bed_on, legs_of, stays_of
from tools.planning.revise.targets import find_named, known_venue
from tools.planning.schedule.past import Past
from tools.sources.guides import find_guide


def present(plan: Itinerary, today: Today | None, now: datetime) -> datetime:
    """The clock, or the local time that the traveller said; and never earlier than when the trip was last planned."""
    if today and today.time:
        local = now.astimezone(_city_at(plan, now).zone)
        now = datetime.combine(local.date(), today.time.replace(tzinfo=None), local.tzinfo)
    return max(now, plan.as_of) if plan.as_of else now


def today_of(plan: Itinerary, now: datetime) -> date:
    """The date where the traveller is."""
    return now.astimezone(_city_at(plan, now).zone).date()


def past_of(plan: Itinerary, today: Today | None, now: datetime) -> Past:
    """What has begun, less whatever the traveller says did not happen."""
    undone = [stop for _, stop in _undone(plan, today or Today(), now)]
    activities = {}
    for day in plan.itinerary:
        begun = [_until(one, now) for one in day.activities if one.start < now and one not in undone]
        if begun:
            activities[day.date] = tuple(begun)
    if not activities and not undone:
        return Past(now, at=_position(plan, today))
    tonight = _today(plan, now).date
    # Once the day is under way it is too late to check out of tonight's hotel.
    nights = [night for night in plan.request.dates if night < tonight or (night == tonight and night in activities)]
    beds = {night: _hotel(bed) for night in nights if (bed := bed_on(plan, night))}
    seen = {one.place_id for begun in activities.values() for one in begun if one.place_id and one.kind != "lodging"}
    return Past(now, activities, beds, _position(plan, today), frozenset(seen))


def replan_today(draft: Amendment, today: Today, now: datetime) -> None:
    """Turn the day's mishaps into wishes. What is given up today is fitted in later if there is room."""
    plan = draft.plan
    if today_of(plan, now) < plan.request.start_date:
        raise TripError("revise.not_begun", date=plan.request.start_date)
    day = _today(plan, now)
    ahead = [one for one in day.activities if one.kind == "visit" and one.start >= now and not one.firm]
    put_off = [(day, stop) for stop in ahead if today.raining and not stop.indoor]
    if today.tired:
        left = sorted(
            (stop for stop in ahead if (day, stop) not in put_off), key=lambda stop: (not stop.wishes, stop.rank)
        )
        put_off += [(day, stop) for stop in left[len(ahead) // 2 :]]
    closed = [found for name in today.closed for found in _stops_called(draft, name)]
    for when, stop in [*_undone(plan, today, now), *put_off, *closed]:
        _put_off(draft, when.date, stop)
    if not_today := tuple(dict.fromkeys(stop.name for _, stop in (*put_off, *closed) if stop.place_id)):
        draft.add("limits", Limit(of=Selector(places=not_today, days=(day.date.isoformat(),)), at_most=0))
    if today.raining:
        draft.add("indoor_days", day.date.isoformat())
    for name in today.done:
        _done(draft, name, now)
    if today.delay_minutes:
        _delay(draft, day, today.delay_minutes, now)
    draft.loose.add(day.date)
    lost = sum(stop.kind == "visit" and when is day for when, stop in [*put_off, *closed])
    draft.gains[day.date] = 0 if today.tired else lost


def _undone(plan: Itinerary, today: Today, now: datetime) -> Iterator[tuple[Day, Activity]]:
    """What the plan has in the past, and did not happen."""
    day = _today(plan, now)
    named = [found for name in (*today.missed, *today.closed) for found in find_named(plan, name)]
    missed = [stop for when, stop in named if stop.start < now and (when is day or not _is_closure(stop, today, plan))]
    late = _late_journey(day, today.delay_minutes, now)
    is_there = (
        next((stop for _, stop in find_named(plan, today.at) if stop in day.activities), None) if today.at else None
    )
    for when in plan.itinerary:
        for stop in (stop for stop in when.activities if stop.start < now):
            slept_through = today.overslept and when is day and not stop.passage and stop.step != "check-in"
            is_after_delay = late is not None and stop.start >= late.start
            # Still at an earlier stop, they have not got to those after it.
            is_further = is_there is not None and stop.start >= is_there.end and not (stop.passage or stop.firm)
            is_further = (
                is_further and stop.kind in ("visit", "meal", "free") and (stop.kind == "visit" or stop.end > now)
            )
            is_rained_off = (today.raining or today.tired) and stop.end > now and today.at and stop is not is_there
            if (
                stop in missed
                or is_after_delay
                or is_further
                or (is_rained_off and stop.kind == "visit")
                or (slept_through and not any(one.passage and stop.start < one.start < now for one in day.activities))
            ):
                yield when, stop


def _is_closure(stop: Activity, today: Today, plan: Itinerary) -> bool:
    return not any(stop is found for name in today.missed for _, found in find_named(plan, name))


def _late_journey(day: Day, minutes: int, now: datetime) -> Activity | None:
    journeys = [one for one in day.activities if one.passage] if minutes else []
    return next((one for one in journeys if one.end + timedelta(minutes=minutes) > now), None)


def _stops_called(draft: Amendment, name: str) -> list[tuple[Day, Activity]]:
    if not (found := find_named(draft.plan, name)):
        draft.remarks.give_up(f"place:{name}", "revise.not_in_plan", name=name)
    return [(day, stop) for day, stop in found if not draft.is_over(day.date) and day.date <= draft.today]


def _put_off(draft: Amendment, day: date, stop: Activity) -> None:
    """A must-see stays one. Anything else that was worth a visit becomes a spare."""
    if stop.kind not in ("visit", "meal"):
        return
    musts = [name for name in draft.fields["must_see"] if name in stop.wishes]
    draft.take_out(day, stop)
    draft.add("must_see", *musts)
    is_worth_keeping = stop.place_id and stop.position != "unknown" and (stop.kind == "visit" or stop.wishes)
    if is_worth_keeping and not musts:
        draft.add("maybe", stop.name)


def _done(draft: Amendment, name: str, now: datetime) -> None:
    found = find_named(draft.plan, name)
    for day, stop in (pair for pair in found if pair[1].start >= now):
        draft.take_out(day.date, stop)
        draft.gains[day.date] = draft.gains.get(day.date, 0) + (stop.kind == "visit")
    if not any(stop.start < now for _, stop in found):
        venue = known_venue(draft.plan, name)
        draft.add("skip", venue.name.en if venue else name)


def _delay(draft: Amendment, day: Day, minutes: int, now: datetime) -> None:
    plan, late = draft.plan, timedelta(minutes=minutes)
    if not (journey := _late_journey(day, minutes, now)):
        raise TripError("revise.no_journey", date=day.date)
    assert journey.passage
    whole = next((leg for activity, leg in legs_of(plan) if activity is journey), None)
    is_arrival = journey is plan.itinerary[0].activities[0]
    times = {"day": (journey.start + late).date().isoformat(), "depart": (journey.start + late).time()}
    times["arrive"] = (journey.end + late).time()
    if not whole:
        name = "arrival" if is_arrival else "departure"
        if gate := draft.fields[name]:
            draft.fields[name] = gate.model_copy(update={"time": times["arrive"]})
            return
        city = stays_of(plan)[0 if is_arrival else -1].city.label
        whole = Leg.model_validate({f"{name}_city": city, f"{name}_terminal": journey.passage.to_name})
        times.pop("depart" if is_arrival else "arrive")
    held = {"note": journey.note, "reference": journey.reference, "paid": journey.paid, "firm": journey.firm}
    merge(draft.fields, {"legs": (whole.model_copy(update=times | held | {"number": journey.passage.number}),)}, plan)


def _until(activity: Activity, now: datetime) -> Activity:
    """Free time ends when there is something to plan."""
    is_idle = activity.kind == "free" and activity.end > now
    return activity.model_copy(update={"end": now.astimezone(activity.end.tzinfo)}) if is_idle else activity


def _position(plan: Itinerary, today: Today | None) -> Point | None:
    if not (today and today.at):
        return None
    beds: Sequence[Lodging] = [bed for bed in plan.lodgings if likeness(today.at, [bed.name, bed.name_en]) > 1]
    places = [place for city in plan.route if (guide := find_guide(city)) for place in (*guide.sights, *guide.eateries)]
    stops = [stop for _, stop in find_named(plan, today.at) if stop.position != "unknown"]
    found = best_match(today.at, places) or next(iter([*stops, *beds]), None)
    return found if found is None or not isinstance(found, Activity | Lodging) else Point(lat=found.lat, lon=found.lon)


def _hotel(bed: Lodging) -> Hotel:
    name = Text(en=bed.name_en, zh=bed.name if bed.name != bed.name_en else None, local=bed.name_local)
    times = {"check_in": bed.check_in_time, "check_out": bed.check_out_time}
    return Hotel(id=bed.place_id, name=name, lat=bed.lat, lon=bed.lon, price=bed.rate, source=bed.source, **times)


def _city_at(plan: Itinerary, now: datetime) -> City:
    begun = [day for day in plan.itinerary if day.date <= now.astimezone(day.city.zone).date()]
    return (begun or plan.itinerary[:1])[-1].city


def _today(plan: Itinerary, now: datetime) -> Day:
    """The day of the trip that it now is, or the nearest."""
    today = today_of(plan, now)
    return min(plan.itinerary, key=lambda day: abs(day.date - today))
