"""Makes the edits that act on stops, days and hotels."""

from collections.abc import Callable
from datetime import date

from tools.domain.base import TripError
from tools.domain.itinerary import Activity, Day
from tools.domain.limits import Limit, Selector
from tools.domain.outline import Held
from tools.domain.place import Meal
from tools.domain.request import Booking, Edit, HotelBooking
from tools.language.names import city_called, likeness
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.merge import merge
from tools.planning.revise.outline import bed_on, legs_of
from tools.planning.revise.targets import find_day, find_named, known_venue, same_place, targets
from tools.planning.schedule.economy import LADDER

_CHEAPER_STEPS = 4
_PACES = ("relaxed", "moderate", "packed")
_MEALS: tuple[Meal, ...] = ("breakfast", "lunch", "dinner", "snack", "drink")


def add(draft: Amendment, edit: Edit) -> None:
    """Ask for a place, on a day or on any."""
    if not edit.place:
        raise TripError("revise.which_place_to_add")
    _want(draft, edit.place, edit.day or edit.to_day, edit)


def repeat(draft: Amendment, edit: Edit) -> None:
    """Ask for a second visit, and hold the first to its day."""
    found = find_named(draft.plan, edit.place) if edit.place else []
    ref = edit.to_day or edit.day
    if not found:
        add(draft, edit)
        return
    day, stop = found[0]
    if not ref:
        times = sum(one.place_id == stop.place_id for other in draft.plan.itinerary for one in other.activities)
        merge(draft.fields, {"limits": (Limit(of=Selector(places=(stop.name,)), at_least=times + 1),)}, draft.plan)
        return
    again = find_day(draft.plan, ref).date
    first = Booking(place=stop.name, day=draft.number(day.date), firm=False)
    second = Booking(place=stop.name, day=draft.number(again), time=edit.time, meal=edit.meal, firm=False)
    is_held = any(booking.day and booking.place in stop.wishes for booking in draft.fields["bookings"])
    draft.add("bookings", *([] if is_held else [first]), second)


def drop(draft: Amendment, edit: Edit, *, refill: bool = False) -> list[tuple[Day, Activity]]:
    """Take a stop out for good. A place that is not in the plan is ruled out of it."""
    plan, found = draft.plan, targets(draft.plan, edit)
    if edit.place and not found:
        _rule_out(draft, edit.place)
    for day, stop in found:
        _refuse_if_past(draft, stop)
        draft.take_out(day.date, stop, retime=refill or edit.place is not None)
        if stop.kind == "visit" and (refill or len(found) > 1):
            _gain(draft, day.date, 1)
    left = {kept.stop.place_id for stops in draft.days.values() for kept in stops}
    gone = [stop for _, stop in found if stop.place_id and stop.place_id not in left and stop.position != "unknown"]
    names = [known.name.en if (known := known_venue(plan, stop.place_id or "")) else stop.name_en for stop in gone]
    draft.add("skip", *([edit.place] if len(found) > 1 and edit.place else names))
    return found


def replace(draft: Amendment, edit: Edit) -> None:
    """Drop a stop, and put the named place or one of our choice on its day."""
    found = drop(draft, edit, refill=not edit.new)
    if edit.new:
        day, meal = (found[0][0].date.isoformat(), _meal_of(found[0][1])) if found else (edit.day, edit.meal)
        _want(draft, edit.new, day, edit.model_copy(update={"meal": meal}))


def move(draft: Amendment, edit: Edit) -> None:
    """Move a stop to another day, time or meal. What is held for it goes with it."""
    found = targets(draft.plan, edit.model_copy(update={"day": edit.day if edit.to_day or not edit.place else None}))
    to_day = edit.to_day or (edit.day if edit.place else None)
    if edit.place and not found:
        _want(draft, edit.place, to_day, edit)
        return
    if not (to_day or edit.time or (edit.place and edit.meal)):
        raise TripError("revise.which_day")
    day, stop = found[0]
    _refuse_if_past(draft, stop)
    if not stop.place_id:
        raise TripError("revise.own_choice", date=day.date)
    # An hour by which they have left the city has to be on another day.
    gone = [one.start.time() for one in day.activities if one.passage and one.start > stop.start]
    own_day = None if edit.time and gone and gone[0] <= edit.time else day.date.isoformat()
    meal = edit.meal or (None if edit.time and stop.position != "unknown" else _meal_of(stop))
    time = edit.time or (stop.start.time() if stop.position == "unknown" else None)
    _want(draft, _name_of(draft, stop), to_day or own_day, edit.model_copy(update={"meal": meal, "time": time}))


def lighten(draft: Amendment, edit: Edit) -> None:
    """Take the lesser half of our own sights off a day, or ease the whole trip's pace."""
    if not edit.day:
        _step_pace(draft, -1)
        return
    day = find_day(draft.plan, edit.day)
    visits = [kept.stop for kept in draft.days[day.date] if kept.stop.kind == "visit" and not kept.stop.wishes]
    visits = [stop for stop in visits if not draft.is_past(stop)]
    if not visits:
        raise TripError("revise.already_light", date=day.date)
    for stop in sorted(visits, key=lambda stop: -stop.rank)[: max(1, len(visits) // 2)]:
        draft.take_out(day.date, stop)


def fill(draft: Amendment, edit: Edit) -> None:
    """Give a day more, and any hours that were kept free; or quicken the whole trip's pace."""
    if not edit.day:
        _step_pace(draft, 1)
        return
    request, day = draft.plan.request, find_day(draft.plan, edit.day).date
    fields = draft.fields
    fields["free_days"] = tuple(ref for ref in fields["free_days"] if day not in request.dates_of(ref))
    fields["busy"] = tuple(b for b in fields["busy"] if b not in request.busy or day not in request.dates_of(b.day))
    _gain(draft, day, edit.count or 1)


def swap_days(draft: Amendment, edit: Edit) -> None:
    """Change two days' places. What is booked keeps its date."""
    one, other = find_day(draft.plan, edit.day), find_day(draft.plan, edit.to_day)
    stops = [*one.activities, *other.activities]
    if one.city != other.city or any(draft.is_past(stop) for stop in stops):
        raise TripError("revise.cannot_swap", one=one.date, other=other.date)
    swap = {one.date: other.date, other.date: one.date}
    request, days = draft.plan.request, draft.days
    days[one.date], days[other.date] = days[other.date], days[one.date]

    def new_ref(ref: str | None) -> str | None:
        dates = request.dates_of(ref or "")
        return draft.number(swap[dates[0]]) if len(dates) == 1 and dates[0] in swap else ref

    is_booked = any(item.firm for day in draft.fields["outline"] if new_ref(day.day) != day.day for item in day.items)
    if is_booked:
        raise TripError("revise.swap_booked", one=one.date, other=other.date)
    draft.fields["outline"] = tuple(
        day.model_copy(update={"day": new_ref(day.day), **_left_in_place(draft, new_ref(day.day), day.day)})
        for day in draft.fields["outline"]
    )
    draft.fields["bookings"] = tuple(
        booking if booking.firm else booking.model_copy(update={"day": new_ref(booking.day)})
        for booking in draft.fields["bookings"]
    )


def other_hotel(draft: Amendment, edit: Edit) -> None:
    """Change the hotel for one night, for one city, or everywhere."""
    plan, fields = draft.plan, draft.fields
    if edit.day:
        night = find_day(plan, edit.day).date
        night = plan.request.dates[-2] if night == plan.request.dates[-1] and plan.request.days > 1 else night
        if not (bed := bed_on(plan, night)):
            raise TripError("revise.no_bed", date=night)
        if edit.new:
            draft.outlined(night, sleep=edit.new)
        else:
            draft.outlined(night, sleep=None)
            draft.add(
                "limits",
                Limit(of=Selector(kind="hotel", places=(bed.name_en,), days=(draft.number(night),)), at_most=0),
            )
        return
    city = city_called(edit.place or "", plan.route)
    beds = [bed for bed in plan.lodgings if not city or min(plan.route, key=bed.km_to) == city]
    called = [bed for bed in beds if not city and edit.place and likeness(edit.place, [bed.name, bed.name_en])]
    ids = {bed.place_id for bed in called or beds}
    draft.add("skip", *(bed.name_en for bed in called or beds if bed.source != "estimate"))

    def is_old(name: str | None) -> bool:
        return name is not None and (name not in plan.named or not ids.isdisjoint(plan.named[name]))

    fields["hotels"] = (*(name for name in fields["hotels"] if not is_old(name)), *filter(None, [edit.new]))
    fields["hotel_bookings"] = tuple(one for one in fields["hotel_bookings"] if not is_old(one.hotel))
    fields["outline"] = tuple(d.model_copy(update={"sleep": None}) if is_old(d.sleep) else d for d in fields["outline"])


def cheaper(draft: Amendment, _: Edit) -> None:
    """Go some rungs down the economy ladder."""
    draft.thrift = min(len(LADDER) - 1, max(draft.thrift + 1, _CHEAPER_STEPS))


def book(draft: Amendment, edit: Edit) -> None:
    """Record that a stop, hotel or journey is booked as it stands."""
    plan, name = draft.plan, edit.place or ""
    city, on = (
        city_called(name, [*plan.route, *filter(None, [plan.origin])]),
        plan.request.dates_of(edit.day or "every"),
    )
    for journey, leg in legs_of(plan) if city or not name else ():
        if (not city or leg.arrival_city == city.label) and journey.start.date() in on:
            times = {"depart": edit.time} if edit.time else {"arrive": journey.end.time()}
            booked = leg.model_copy(update={**times, **_held(edit, journey), "firm": True})
            merge(draft.fields, {"legs": (booked,)}, plan)
            return
    if bed := next((bed for bed in plan.lodgings if likeness(name, [bed.name, bed.name_en]) > 1), None):
        merge(draft.fields, {"hotel_bookings": (HotelBooking(hotel=bed.name_en, **_held(edit, bed)),)}, plan)
        return
    found = targets(plan, edit) if name or edit.meal else []
    if not found and not (name and edit.day):
        raise TripError("revise.not_in_plan", name=name)
    day, stop = found[0] if found else (find_day(plan, edit.day), None)
    if stop and not edit.time and draft.hold_in_outline(day.date, stop, _held(edit, stop)):
        return
    place, time = (_name_of(draft, stop), edit.time or stop.start.time()) if stop else (name, edit.time)
    meal = _meal_of(stop) if stop else edit.meal
    booking = Booking(place=place, day=day.date.isoformat(), time=time, meal=meal, **_held(edit, stop))
    draft.unask(stop.wishes if stop else (), day.date)
    draft.add("bookings", booking)


EDITS: dict[str, Callable[[Amendment, Edit], object]] = {
    edit.__name__: edit
    for edit in (add, repeat, drop, replace, move, lighten, fill, swap_days, other_hotel, cheaper, book)
}


def _want(draft: Amendment, name: str, ref: str | None, edit: Edit) -> None:
    plan, fields = draft.plan, draft.fields
    day = find_day(plan, ref) if ref else None
    if day and draft.is_over(day.date):
        raise TripError("revise.day_is_over", date=day.date)
    fields["skip"] = tuple(old for old in fields["skip"] if not same_place(old, name, plan))
    if not (day or edit.time or edit.meal):
        draft.add("must_see", name)
        return
    found = [(old, stop) for old, stop in find_named(plan, name) if not draft.is_past(stop)]
    for old, stop in found:
        draft.take_out(old.date, stop)
        if len(found) > 1 and stop.kind == "visit":
            _gain(draft, old.date, 1)
    for kept in list(draft.days[day.date]) if day and edit.meal else ():
        if day and _meal_of(kept.stop) == edit.meal and not draft.is_past(kept.stop):
            draft.take_out(day.date, kept.stop)
    held = _held(edit, found[0][1] if found else None)
    is_firm = any(stop.firm for _, stop in found) or bool(edit.reference or edit.paid)
    number = draft.number(day.date) if day else None
    draft.add("bookings", Booking(place=name, day=number, time=edit.time, meal=edit.meal, firm=is_firm, **held))


def _rule_out(draft: Amendment, name: str) -> None:
    """Forget a wish that could not be met, or keep a known place out of the plan from now on."""
    fields = draft.fields
    asked = [*fields["must_see"], *fields["maybe"], *(booking.place for booking in fields["bookings"])]
    unmet = [one for one in asked if likeness(name, [one])]
    draft.unask(unmet)
    before = fields["outline"]
    fields["outline"] = tuple(
        day.model_copy(update={"items": tuple(item for item in day.items if not likeness(name, [item.name]))})
        for day in before
    )
    if venue := known_venue(draft.plan, name):
        draft.add("skip", venue.name.en)
    elif not unmet and before == fields["outline"]:
        raise TripError("revise.not_in_plan", name=name)


def _gain(draft: Amendment, day: date, count: int) -> None:
    draft.loose.add(day)
    draft.gains[day] = draft.gains.get(day, 0) + count
    outlined = [one.fill for one in draft.fields["outline"] if day in draft.plan.request.dates_of(one.day)]
    if False in outlined or not draft.fields["fill"]:
        draft.outlined(day, fill=True)


def _step_pace(draft: Amendment, step: int) -> None:
    index = _PACES.index(draft.fields["pace"] or "moderate") + step
    draft.fields["pace"] = _PACES[min(len(_PACES) - 1, max(0, index))]


def _left_in_place(draft: Amendment, new: str | None, old: str) -> dict[str, object]:
    """The city and the bed belong to the night, and do not go with the day's items."""
    request = draft.plan.request
    there = [day for day in request.outline if request.dates_of(day.day) == request.dates_of(new or "")]
    if new == old:
        return {}
    return {"city": there[0].city, "sleep": there[0].sleep} if there else {"city": None, "sleep": None}


def _held(edit: Edit, old: Held | None) -> dict[str, object]:
    return {name: getattr(edit, name) or getattr(old, name, None) for name in Held.model_fields}


def _meal_of(stop: Activity) -> Meal | None:
    return next((meal for meal in _MEALS if meal in (stop.role, stop.step)), None)


def _name_of(draft: Amendment, stop: Activity) -> str:
    venue = known_venue(draft.plan, stop.place_id or "")
    return draft.remarks.name(venue.name) if venue else stop.name


def _refuse_if_past(draft: Amendment, stop: Activity) -> None:
    if draft.is_past(stop):
        raise TripError("revise.is_past", name=stop.name)
