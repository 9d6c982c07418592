"""Changes the hotel for one night, for one city, or everywhere."""

from collections.abc import Sequence
from datetime import date, timedelta

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.itinerary import Lodging
from tools.domain.limits import Limit, Selector
from tools.domain.request import Edit, Wishes
from tools.language.names import best_match, likeness
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.outline import bed_on
from tools.planning.revise.targets import find_day
from tools.sources.guides import find_guide


def other_hotel(draft: Amendment, edit: Edit) -> None:
    """Take the named hotel, or any other. Nights that can no longer change keep theirs."""
    plan, taken = draft.plan, draft.present.past.beds
    if edit.day:
        _for_nights(draft, [_night_of(draft, edit.day)], edit.new)
        return
    beds = _beds_meant(draft, edit.place)
    nights = [night for bed in beds for night in _nights(bed)]
    if not any(night in taken for night in nights):
        _throughout(draft, beds, edit.new)
        return
    if not (to_come := [night for night in nights if night not in taken]):
        raise TripError("revise.too_late_for_a_hotel", date=min(max(nights), plan.request.dates[-1]))
    _for_nights(draft, to_come, edit.new)


def make_way_for_hotels(draft: Amendment, wishes: Wishes) -> None:
    """A new wish about hotels takes the place of the old ones: in its city, or for a style or a price everywhere."""
    plan, fields = draft.plan, draft.fields
    if wishes.hotel_theme or wishes.hotel_budget:
        _unask(draft, [bed for bed in plan.lodgings if not bed.firm])
        fields["hotels"], draft.keeps_beds = (), False
    if wishes.hotel_theme == "luxury":
        fields["hotel_budget"] = None
    elif wishes.hotel_budget and fields["hotel_theme"] == "luxury":
        fields["hotel_theme"] = None
    for name in (*wishes.hotels, *(booking.hotel for booking in wishes.hotel_bookings)):
        is_for_some_nights = any(day.sleep == name for day in wishes.outline)
        is_kept = any(likeness(name, [bed.name, bed.name_en]) > 1 for bed in plan.lodgings)
        if not (is_for_some_nights or is_kept) and (city := _city_of(draft, name)):
            _unask(draft, _beds_meant(draft, city.label))


def free_the_models_beds(draft: Amendment) -> None:
    """A hotel that a model chose for its own days is no wish, and may give way to a cheaper one."""
    days = [day for day in draft.fields["outline"] if any(item.by == "model" for item in day.items)]
    draft.fields["outline"] = tuple(
        day.model_copy(update={"sleep": None}) if day in days else day for day in draft.fields["outline"]
    )


def _city_of(draft: Amendment, name: str) -> City | None:
    """The city of the trip that a hotel or district is in."""
    route = draft.plan.route
    for own in (*draft.present.revision.wishes.places, *draft.plan.request.places):
        if own.city and likeness(name, [own.name]) > 1:
            return city_called(own.city, route)
    for city in route:
        if (guide := find_guide(city)) and (best_match(name, guide.hotels) or best_match(name, guide.areas)):
            return city
    return route[0] if len(route) == 1 else None


def _night_of(draft: Amendment, ref: str) -> date:
    """The last day has no night of its own, so it means the one before."""
    dates = draft.plan.request.dates
    night = min(find_day(draft.plan, ref).date, max(dates[:-1], default=dates[0]))
    if not bed_on(draft.plan, night):
        raise TripError("revise.no_bed", date=night)
    if night in draft.present.past.beds:
        raise TripError("revise.too_late_for_a_hotel", date=night)
    return night


def _beds_meant(draft: Amendment, name: str | None) -> list[Lodging]:
    plan = draft.plan
    if city := city_called(name or "", plan.route):
        return [bed for bed in plan.lodgings if min(plan.route, key=bed.km_to) == city]
    called = [bed for bed in plan.lodgings if name and likeness(name, [bed.name, bed.name_en])]
    return called or list(plan.lodgings)


def _nights(bed: Lodging) -> list[date]:
    return [bed.check_in + timedelta(days=number) for number in range((bed.check_out - bed.check_in).days)]


def _for_nights(draft: Amendment, nights: Sequence[date], new: str | None) -> None:
    beds = [bed for bed in draft.plan.lodgings if any(night in nights for night in _nights(bed))]
    for bed in beds:
        others = [night for night in _nights(bed) if night not in nights]
        booked = [booking.hotel for booking in draft.fields["hotel_bookings"]]
        names = [name for name in (*booked, *draft.fields["hotels"]) if bed.place_id in draft.plan.named.get(name, ())]
        if not others:
            _unask(draft, [bed])
        # What was asked for the whole stay is now for the other nights only.
        for night in others if names else ():
            draft.outlined(night, sleep=names[0])
    for night in nights:
        draft.outlined(night, sleep=new)
    if not new:
        hotels = dict.fromkeys(bed.name_en for bed in beds)
        of = Selector(kind="hotel", places=tuple(hotels), days=tuple(map(draft.number, nights)))
        draft.add("limits", Limit(of=of, at_most=0))


def _throughout(draft: Amendment, beds: Sequence[Lodging], new: str | None) -> None:
    _unask(draft, beds)
    draft.add("skip", *(bed.name_en for bed in beds if bed.source != "estimate"))
    if new:
        draft.fields["skip"] = tuple(name for name in draft.fields["skip"] if likeness(new, [name]) < 2)
        draft.add("hotels", new)


def _unask(draft: Amendment, beds: Sequence[Lodging]) -> None:
    """Forget whatever asked for these hotels. The traveller is told of a booking that goes."""
    plan, fields, ids = draft.plan, draft.fields, {bed.place_id for bed in beds}

    def is_old(name: str | None) -> bool:
        return name is not None and (name not in plan.named or not ids.isdisjoint(plan.named[name]))

    fields["hotels"] = tuple(name for name in fields["hotels"] if not is_old(name))
    fields["hotel_bookings"] = tuple(one for one in fields["hotel_bookings"] if not is_old(one.hotel))
    fields["outline"] = tuple(
        day.model_copy(update={"sleep": None}) if is_old(day.sleep) else day for day in fields["outline"]
    )
    for bed in (bed for bed in beds if bed.firm):
        draft.remarks.report("hotel", "revise.hotel_booking_lost", {"name": bed.name}, unmet=False)
