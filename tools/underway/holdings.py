"""What the traveller holds for the trip, and what is still to book."""

import datetime
from collections.abc import Iterator
from typing import Literal

from pydantic import AwareDatetime

from tools.domain.base import Model
from tools.domain.itinerary import Activity, Itinerary, Lodging, Reservation
from tools.domain.place import Url
from tools.language.words import say

# For anything shorter, people buy a ticket at the station.
_LOCAL_JOURNEY = datetime.timedelta(hours=1)


class Unbooked(Model):
    """Something that nobody has said is booked."""

    kind: Literal["ticket", "journey", "hotel"]
    name: str
    date: datetime.date
    until: datetime.date | None = None
    """A hotel's check-out."""
    book_by: datetime.date | None = None
    """Only for what tends to sell out."""
    on_sale: AwareDatetime | None = None
    site: Url | None = None


class Wallet(Model):
    """Bookings and notes in the order of the trip, and what is left to book, the most pressing first."""

    today: datetime.date
    held: tuple[Activity | Lodging, ...]
    to_book: tuple[Unbooked, ...]
    is_partial: bool = False
    """Whether it was narrowed to one name."""


def is_booked(item: Activity | Lodging) -> bool:
    """A reference or a sum paid says so as well as `firm` does."""
    return item.firm or bool(item.reference) or item.paid is not None


def date_of(item: Activity | Lodging) -> datetime.date:
    """When it begins."""
    return item.check_in if isinstance(item, Lodging) else item.start.date()


def held(plan: Itinerary) -> list[Activity | Lodging]:
    """Everything that is booked or has a note, missed or not. A hotel comes once, as its `Lodging`."""
    activities = [one for day in plan.itinerary for one in day.activities if one.kind != "lodging"]
    items: list[Activity | Lodging] = [*activities, *(_as_missed(one, plan) for one in plan.missed_bookings)]
    items += plan.lodgings
    return sorted((item for item in items if is_booked(item) or item.note), key=date_of)


def holder_of(plan: Itinerary, activity: Activity) -> Activity | Lodging:
    """What has an activity's booking and address: on arriving at a hotel the stay, and otherwise itself."""
    beds = [bed for bed in plan.lodgings if bed.place_id == activity.place_id]
    if activity.step not in ("check-in", "leave-bags") or not beds:
        return activity
    return min(beds, key=lambda bed: abs(bed.check_in - activity.start.date()))


def open_reservations(plan: Itinerary) -> list[Reservation]:
    """What tends to sell out and is not yet held."""
    booked = {(day.date, one.name) for day in plan.itinerary for one in day.activities if is_booked(one)}
    return [one for one in plan.book_ahead if (one.date, one.name) not in booked]


def still_to_book(plan: Itinerary) -> list[Unbooked]:
    """Tickets by their deadline, and journeys and hotels by their date."""
    return sorted(_unbooked(plan), key=lambda one: (one.book_by or one.date, one.date))


def wallet_on(plan: Itinerary, today: datetime.date) -> Wallet:
    """The wallet, without asking them to book what is past."""
    ahead = [one for one in still_to_book(plan) if one.date >= today]
    return Wallet(today=today, held=tuple(held(plan)), to_book=tuple(ahead))


def _as_missed(booking: Activity, plan: Itinerary) -> Activity:
    return booking.model_copy(update={"name": say("held.missed", plan.language, name=booking.name)})


def _unbooked(plan: Itinerary) -> Iterator[Unbooked]:
    for ticket in open_reservations(plan):
        yield Unbooked(kind="ticket", **dict(ticket))
    for day in plan.itinerary:
        for activity in day.activities:
            if _needs_a_seat(activity, plan):
                yield Unbooked(kind="journey", name=activity.name, date=activity.start.date(), site=activity.site)
    for bed in plan.lodgings:
        if not is_booked(bed) and "hotels" not in plan.request.paid:
            yield Unbooked(kind="hotel", name=bed.name, date=bed.check_in, until=bed.check_out, site=bed.site)


def _needs_a_seat(activity: Activity, plan: Itinerary) -> bool:
    """An arrival or a departure that the traveller told of takes no time in the plan, and is theirs already."""
    if not activity.passage or is_booked(activity) or activity.start == activity.end:
        return False
    if activity.passage.mode == "flight":
        return "flights" not in plan.request.paid
    is_local = activity.end - activity.start < _LOCAL_JOURNEY
    return not is_local and (activity.passage.mode != "road" or activity.passage.timetabled)
