"""Changes the hotel for one night, for one city, or everywhere."""

from collections.abc import Sequence
from datetime import date, timedelta

from tools.domain.base import TripError
from tools.domain.itinerary import Lodging
from tools.domain.limits import Limit, Selector
from tools.domain.request import Edit
from tools.language.names import city_called, likeness
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.outline import bed_on
from tools.planning.revise.targets import find_day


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
    for night in nights:
        draft.outlined(night, sleep=new)
    if not new:
        names = dict.fromkeys(bed.name_en for night in nights if (bed := bed_on(draft.plan, night)))
        of = Selector(kind="hotel", places=tuple(names), days=tuple(map(draft.number, nights)))
        draft.add("limits", Limit(of=of, at_most=0))


def _throughout(draft: Amendment, beds: Sequence[Lodging], new: str | None) -> None:
    plan, fields, ids = draft.plan, draft.fields, {bed.place_id for bed in beds}

    def is_old(name: str | None) -> bool:
        return name is not None and (name not in plan.named or not ids.isdisjoint(plan.named[name]))

    draft.add("skip", *(bed.name_en for bed in beds if bed.source != "estimate"))
    fields["hotels"] = tuple(name for name in fields["hotels"] if not is_old(name))
    fields["hotel_bookings"] = tuple(one for one in fields["hotel_bookings"] if not is_old(one.hotel))
    fields["outline"] = tuple(
        day.model_copy(update={"sleep": None}) if is_old(day.sleep) else day for day in fields["outline"]
    )
    if new:
        fields["skip"] = tuple(name for name in fields["skip"] if likeness(new, [name]) < 2)
        draft.add("hotels", new)
