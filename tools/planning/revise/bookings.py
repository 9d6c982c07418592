"""Records that a stop, hotel or journey is booked, with whatever is held for it."""

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.outline import Held
from tools.domain.request import Booking, Edit, HotelBooking
from tools.language.names import likeness
from tools.planning.crossing import after
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.journeys import destination_of, hold_journey
from tools.planning.revise.merge import merge
from tools.planning.revise.targets import find_day, meal_of, targets
from tools.planning.schedule.hours import minute_of


def book(draft: Amendment, edit: Edit) -> None:
    """Make it firm as it stands, or at the time that is given."""
    if not (_book_a_journey(draft, edit) or _book_a_hotel(draft, edit)):
        _book_a_stop(draft, edit)


def held_for(edit: Edit, old: Held | None) -> dict[str, object]:
    """The note, reference and sum paid: the edit's, or else those that were held before."""
    return {name: getattr(edit, name) or getattr(old, name, None) for name in Held.model_fields}


def _book_a_journey(draft: Amendment, edit: Edit) -> bool:
    """A journey is named by the city that it goes to, or by its day alone."""
    plan = draft.plan
    city = city_called(edit.place or "", [*plan.route, *filter(None, [plan.origin])])
    if edit.meal or not (city or (edit.day and not edit.place)):
        return False
    dates = plan.request.dates_of(edit.day) if edit.day else None
    journeys = [one for day in plan.itinerary for one in day.activities if one.passage]
    journeys = [one for one in journeys if dates is None or one.start.date() in dates]
    journeys = [one for one in journeys if not city or destination_of(plan, one) == city.label]
    if not journeys:
        raise TripError("revise.which_to_book")
    journey, changes = journeys[0], {**held_for(edit, journeys[0]), "firm": True}
    if edit.time and edit.time != journey.start.time():
        if draft.is_past(journey):
            raise TripError("revise.is_past", name=journey.name)
        minutes = minute_of(edit.time) - minute_of(journey.start)
        changes |= {"start": after(journey.start, minutes), "end": after(journey.end, minutes)}
        # The number was another departure's.
        changes["passage"] = journey.passage and journey.passage.model_copy(update={"number": None})
    hold_journey(draft, journey, journey.model_copy(update=changes))
    return True


def _book_a_hotel(draft: Amendment, edit: Edit) -> bool:
    for bed in draft.plan.lodgings:
        if edit.place and likeness(edit.place, [bed.name, bed.name_en]) > 1:
            booking = HotelBooking.model_validate({"hotel": bed.name_en, **held_for(edit, bed)})
            merge(draft.fields, {"hotel_bookings": (booking,)}, draft.plan)
            return True
    return False


def _book_a_stop(draft: Amendment, edit: Edit) -> None:
    if not (edit.place or edit.meal):
        raise TripError("revise.which_to_book")
    found = targets(draft.plan, edit)
    if not found and not edit.day:
        raise TripError("revise.not_in_plan", name=edit.place)
    ref = edit.to_day or edit.day
    day = find_day(draft.plan, ref) if ref else found[0][0]
    facts = {"place": edit.place, "time": edit.time, "meal": edit.meal, **held_for(edit, None)}
    for old, stop in found[:1]:
        if draft.is_past(stop):
            raise TripError("revise.is_past", name=stop.name)
        if not stop.place_id:
            raise TripError("revise.own_choice", date=old.date)
        facts |= {"place": draft.name_of(stop), "meal": edit.meal or meal_of(stop), **held_for(edit, stop)}
        if old is not day or edit.time not in (None, stop.start.time()):
            draft.take_out(old.date, stop)
        elif draft.hold_in_outline(day.date, stop, held_for(edit, stop)):
            return
        else:
            draft.unask(stop.wishes, day.date)
            facts["time"] = stop.start.time()
    draft.add("bookings", Booking.model_validate({**facts, "day": day.date.isoformat()}))
