"""Makes the edits that act on the trip's cities and dates."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.outline import OutlineDay
from tools.domain.request import MAX_DAYS, Edit, Nights, TripRequest
from tools.language.names import likeness
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.edits import stay_over
from tools.planning.revise.merge import Fields
from tools.planning.revise.outline import stays_of, with_label
from tools.planning.revise.targets import is_within_a_stay

_DAY_LISTS = ("days", "free_days", "indoor_days")
_FURTHEST_SHIFT = 3660


def paired(edits: Sequence[Edit], plan: Itinerary) -> list[Edit]:
    """A city added as another is dropped takes its place, and one added along with days gets those days."""
    replaced = {edit.place for edit in edits if edit.action == "replace" and edit.place}
    edits = [edit for edit in edits if not (edit.action in ("drop", "drop_city") and edit.place in replaced)]
    added = [edit for edit in edits if edit.action == "add_city" and not edit.count]
    if len(added) != 1 or city_called(added[0].place or "", plan.route):
        return list(edits)
    for edit in edits:
        if edit.action in ("drop", "drop_city") and not edit.count and city_called(edit.place or "", plan.route):
            both = Edit(action="replace", place=edit.place, new=added[0].place)
        elif edit.action == "add_days" and not edit.place and (edit.count or 0) > 1:
            both = edit.model_copy(update={"new": added[0].place})
        else:
            continue
        return [both if other is edit else other for other in edits if other is not added[0]]
    return list(edits)


def route_edit(edit: Edit, plan: Itinerary) -> Callable[[Amendment, Edit], None] | None:
    """How the edit is made, if it acts on the route."""
    is_city = city_called(edit.place or "", plan.route) is not None
    if is_city and edit.action in ("drop", "drop_city"):
        return _drop_city
    if is_city and edit.action == "replace" and edit.new:
        return _replace_city
    return {"add_city": _add_city, "add_days": _add_days, "shift_dates": _shift_dates}.get(edit.action)


def change_frame(draft: Amendment, changes: Fields) -> None:
    """Take the dates, cities and nights out of the changed wishes, and make those changes."""
    fields, request = draft.fields, draft.plan.request
    start, end, days = changes.pop("start_date", None), changes.pop("end_date", None), changes.pop("days", None)
    if end and end < (start or fields["start_date"]):
        raise TripError("request.backwards", start=start or fields["start_date"], end=end)
    if end:
        days = (end - (start or fields["start_date"])).days + 1
    if start and days and days != request.days and start + timedelta(days=days - 1) == request.dates[-1]:
        add_in_front(draft, days - request.days)
    else:
        _start_on(draft, start or fields["start_date"])
        fields["days"] = fields["days"] if days is None else days
    if destinations := changes.pop("destinations", None):
        fields |= {"destinations": destinations, "keep_order": changes.pop("keep_order", False), "nights": ()}
        _forget(draft, [city for city in draft.plan.route if not any(city_called(n, [city]) for n in destinations)])
    wishes = changes.pop("nights", ())
    for name in dict.fromkeys(wish.city for wish in wishes):
        nights = [wish for wish in wishes if wish.city == name]
        if is_within_a_stay(draft.plan, name):
            stay_over(draft, name, sum(wish.nights for wish in nights))
        else:
            _set_nights(draft, nights, lengthen=not days)


def add_in_front(draft: Amendment, count: int) -> None:
    """Begin so many days earlier, or later, and leave every other day on its date."""
    fields, first = draft.fields, draft.plan.route[0]
    for name, value in fields.items():
        fields[name] = _renumbered(name, value, count)
    fields["start_date"] -= timedelta(days=count)
    fields["days"] += count
    draft.in_front += count
    if any(city_called(wish.city, [first]) for wish in fields["nights"]):
        nights, *later = [stay.nights for stay in stays_of(draft.plan) if stay.city == first]
        wishes = [Nights(city=first.label, nights=figure) for figure in (max(0, nights + count), *later)]
        _set_nights(draft, wishes, lengthen=False)


def _renumbered(name: str, value: Any, count: int) -> Any:
    if isinstance(value, BaseModel):
        return value.model_copy(update={field: _renumbered(field, inner, count) for field, inner in value})
    if isinstance(value, tuple):
        return tuple(_renumbered("day" if name in _DAY_LISTS else name, one, count) for one in value)
    is_a_number = name == "day" and isinstance(value, str) and value.isdecimal()
    return str(max(0, int(value) + count)) if is_a_number else value


def _drop_city(draft: Amendment, edit: Edit) -> None:
    city = city_called(edit.place or "", draft.plan.route)
    assert city
    draft.fields["destinations"] = tuple(other for other in draft.fields["destinations"] if other != city.label)
    draft.fields["days"] -= abs(edit.count or 0)
    _forget(draft, [city])


def _replace_city(draft: Amendment, edit: Edit) -> None:
    city = city_called(edit.place or "", draft.plan.route)
    assert city
    draft.fields["destinations"] = tuple(edit.new if old == city.label else old for old in draft.fields["destinations"])
    _forget(draft, [city])


def _add_city(draft: Amendment, edit: Edit) -> None:
    """A city that the trip has been to already is returned to, unless it is where the trip ends."""
    if not edit.place:
        raise TripError("revise.which_place_to_add")
    fields, is_first = draft.fields, edit.day == "first"
    city = city_called(edit.place, draft.plan.route)
    if city and fields["destinations"][0 if is_first else -1] == city.label:
        return
    name = city.label if city else edit.place
    fields["destinations"] = (name, *fields["destinations"]) if is_first else (*fields["destinations"], name)
    fields["keep_order"] = is_first or city is not None
    if edit.count:
        before = [Nights(city=name, nights=stay.nights) for stay in stays_of(draft.plan) if stay.city == city]
        added = Nights(city=name, nights=max(0, edit.count))
        _set_nights(draft, [added, *before] if is_first else [*before, added], lengthen=False)
        fields["days"] += edit.count


def _add_days(draft: Amendment, edit: Edit) -> None:
    fields, plan, count = draft.fields, draft.plan, edit.count or 1
    if abs(count) > MAX_DAYS:
        raise TripError("request.days", days=fields["days"] + count, limit=MAX_DAYS)
    if edit.day == "first" and not (edit.place or edit.new):
        add_in_front(draft, count)
        return
    if edit.new:
        # The old last day stays where it was, so its night is spent there too.
        _set_nights(draft, _with_more_nights(draft, stays_of(plan)[-1].city.label, 1), lengthen=False)
        _set_nights(draft, [Nights(city=edit.new, nights=max(0, count - 1))], lengthen=False)
    elif edit.place:
        _set_nights(draft, _with_more_nights(draft, edit.place, count), lengthen=False)
    elif len(fields["nights"]) >= len(plan.route):
        fields["nights"] = ()
    fields["days"] += count


def _with_more_nights(draft: Amendment, name: str, count: int) -> list[Nights]:
    """The nights of each stay in a city, with so many more for the last."""
    city = city_called(name, draft.plan.route)
    *earlier, last = [stay.nights for stay in stays_of(draft.plan) if stay.city == city] or [0]
    return [Nights(city=name, nights=nights) for nights in (*earlier, max(0, last + count))]


def _shift_dates(draft: Amendment, edit: Edit) -> None:
    if abs(edit.count or 0) > _FURTHEST_SHIFT:
        raise TripError("revise.too_far", days=edit.count)
    _start_on(draft, draft.fields["start_date"] + timedelta(days=edit.count or 0))


def _start_on(draft: Amendment, start: date) -> None:
    """Move the trip. What has been paid for keeps its date, and a journey that is not booked goes along."""
    fields, request = draft.fields, draft.plan.request
    if start == fields["start_date"]:
        return
    if draft.present.past.activities:
        raise TripError("revise.has_begun", city=draft.plan.route[0].name, date=request.start_date)
    fields["start_date"] = start
    legs, bookings = [], []
    for leg in fields["legs"]:
        if leg.day and (day := request.leaving_date(leg.day)):
            legs.append(leg.model_copy(update={"day": day.isoformat() if leg.firm else draft.number(day)}))
        else:
            legs.append(leg)
    for booking in fields["bookings"]:
        dates = request.dates_of(booking.day or "")
        is_paid_for = len(dates) == 1 and (booking.reference or booking.paid)
        bookings.append(booking.model_copy(update={"day": dates[0].isoformat()}) if is_paid_for else booking)
    fields["legs"], fields["bookings"] = tuple(legs), tuple(bookings)
    fields["outline"] = tuple(_dated_if_paid_for(day, request) for day in fields["outline"])


def _dated_if_paid_for(day: OutlineDay, request: TripRequest) -> OutlineDay:
    dates = request.dates_of(day.day)
    is_paid_for = len(dates) == 1 and any(item.firm and (item.reference or item.paid) for item in day.items)
    return day.model_copy(update={"day": dates[0].isoformat()}) if is_paid_for else day


def _set_nights(draft: Amendment, wishes: Sequence[Nights], *, lengthen: bool) -> None:
    fields, name = draft.fields, wishes[0].city
    city = city_called(name, draft.plan.route)
    others = [old for old in fields["nights"] if old.city != name and not (city and city_called(old.city, [city]))]
    fields["nights"] = (*others, *(with_label(wish, draft.plan) for wish in wishes))
    if not city and name not in fields["destinations"]:
        fields["destinations"] += (name,)
    # With other cities to give or take the difference, the trip keeps its dates.
    if lengthen and (not city or len(draft.plan.route) == 1):
        fields["days"] += sum(wish.nights for wish in wishes) - _nights_in(draft, city)


def _nights_in(draft: Amendment, city: City | None) -> int:
    return sum(stay.nights for stay in stays_of(draft.plan) if stay.city == city)


def _forget(draft: Amendment, cities: Sequence[City]) -> None:
    """Wishes for places in cities that are no longer visited go with them."""
    plan, fields = draft.plan, draft.fields
    for day in plan.itinerary:
        for stop in day.activities:
            if stop.city in [city.label for city in cities] or (not stop.city and day.city in cities):
                draft.unask(stop.wishes)
    gone = [bed for bed in plan.lodgings if min(plan.route, key=bed.km_to) in cities]

    def is_gone(name: str) -> bool:
        return any(bed.place_id in plan.named.get(name, ()) or likeness(name, [bed.name_en]) for bed in gone)

    def touches(*names: str | None) -> bool:
        return any(city_called(name, cities) for name in names if name)

    fields["hotels"] = tuple(name for name in fields["hotels"] if not is_gone(name))
    fields["hotel_bookings"] = tuple(one for one in fields["hotel_bookings"] if not is_gone(one.hotel))
    fields["nights"] = tuple(wish for wish in fields["nights"] if not touches(wish.city))
    fields["legs"] = tuple(leg for leg in fields["legs"] if not touches(leg.departure_city, leg.arrival_city))
    fields["places"] = tuple(place for place in fields["places"] if not touches(place.city))
