"""Applies a revision to a plan's wishes and outline. A change that cannot be made costs none of the others."""

from collections.abc import Callable, Collection
from functools import partial

from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.outline import OutlineDay
from tools.domain.request import Edit, Revision, Wishes
from tools.domain.text import Language
from tools.language.script import fold
from tools.planning.remarks import Remarks
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.changes import describe_wishes
from tools.planning.revise.edits import EDITS
from tools.planning.revise.hotels import make_way_for_hotels
from tools.planning.revise.journeys import make_way_for_journeys, refuse_past_journeys
from tools.planning.revise.merge import given, lift, merge
from tools.planning.revise.present import Present
from tools.planning.revise.route_edits import change_frame, paired, route_edit
from tools.planning.revise.targets import find_day, find_stops, same_place, spelt_out
from tools.planning.revise.today import replan_today


def amend(present: Present, language: Language) -> Amendment:
    """The plan's wishes and days with the changes made.

    Raises:
        TripError: None of the changes can be made.
    """
    plan, revision, draft = present.plan, present.revision, Amendment(present, Remarks(language))
    edits = paired([one for edit in revision.edits for one in spelt_out(edit, plan)], plan)
    # An end date counts from the new start.
    shifts = [edit for edit in edits if edit.action == "shift_dates" and revision.wishes.end_date]
    changes: list[tuple[str, Callable[[Amendment], object]]] = [_edit(edit, plan) for edit in shifts]
    changes += [(wish, partial(_lift, wish=wish)) for wish in revision.lift]
    if given(revision.wishes):
        changes.append(("wishes", partial(_change_wishes, wishes=revision.wishes)))
    if revision.today:
        changes.append(("today", replan_today))
    changes += [_edit(edit, plan) for edit in edits if edit not in shifts and edit.action != "undo"]
    before, errors = draft.state(), list[TripError]()
    for wish, change in changes:
        attempt = draft.copy()
        try:
            change(attempt)
            draft = attempt
        except TripError as error:
            errors.append(error)
            draft.remarks.give_up(wish, error.key, **error.values)
    if draft.state() == before:
        _refuse(plan, revision, errors)
    return draft


def _edit(edit: Edit, plan: Itinerary) -> tuple[str, Callable[[Amendment], object]]:
    # A "city" that is not on the route may be a day trip.
    make = route_edit(edit, plan) or EDITS["drop" if edit.action == "drop_city" else edit.action]
    return f"edit:{edit.place or edit.action}", lambda draft: make(draft, edit)


def _lift(draft: Amendment, wish: str) -> None:
    diets = _diets(draft)
    lift(draft.fields, wish, draft.plan)
    if _diets(draft) == diets:
        return
    # Our restaurants were the best of a few, and now there are more to choose from.
    for day, stops in dict(draft.days).items():
        for stop in (kept.stop for kept in stops if kept.stop.kind == "meal" and kept.stop.by == "planner"):
            if not (stop.wishes or draft.is_past(stop)):
                draft.take_out(day, stop)


def _diets(draft: Amendment) -> set[str]:
    return {*draft.fields["diets"], *(diet for person in draft.fields["party"] for diet in person.diets)}


def _change_wishes(draft: Amendment, wishes: Wishes) -> None:
    plan, fields, changes = draft.plan, draft.fields, given(wishes)
    if not (wishes.days or wishes.start_date or wishes.end_date):
        for day in (*wishes.indoor_days, *(busy.day for busy in wishes.busy)):
            find_day(plan, day)
    refuse_past_journeys(draft, wishes)
    change_frame(draft, changes)
    make_way_for_journeys(draft, wishes)
    make_way_for_hotels(draft, wishes)
    if wishes.travellers and wishes.travellers != plan.request.travellers:
        fields["rooms"], fields["children"] = None, min(fields["children"], wishes.travellers - 1)
        fields["party"] = fields["party"][: wishes.travellers]
    _release(draft, wishes)
    # What a model puts on one day leaves the day that it had given it before.
    moved = {fold(item.place) for day in wishes.outline for item in day.items if item.place}
    fields["outline"] = tuple(_less(day, moved) for day in fields["outline"])
    merge(fields, changes, plan)
    if not wishes.travellers:
        fields["travellers"] = max(fields["travellers"], len(fields["party"]))
    for name in wishes.skip:
        draft.unask([one for one in _asked(draft) if same_place(one, name, plan)])


def _release(draft: Amendment, wishes: Wishes) -> None:
    """A sight of ours that is now wanted on another day leaves its own, which gains one in its place."""
    outlined = [(item.place, day.day) for day in wishes.outline for item in day.items]
    booked = [(booking.place, booking.day) for booking in wishes.bookings]
    for name, ref in (*outlined, *booked):
        if not (name and ref):
            continue
        for day, stop in find_stops(draft.plan, name)[:1]:
            is_ours = not stop.wishes and not draft.is_past(stop) and same_place(name, stop.name_en, draft.plan)
            if is_ours and day.date not in draft.plan.request.dates_of(ref):
                draft.take_out(day.date, stop)
                if stop.kind == "visit" and stop.by == "planner":
                    draft.gain(day.date, 1)


def _less(day: OutlineDay, places: Collection[str]) -> OutlineDay:
    items = tuple(item for item in day.items if item.by != "model" or fold(item.place or "") not in places)
    return day if items == day.items else day.model_copy(update={"items": items})


def _asked(draft: Amendment) -> list[str]:
    return [booking.place for booking in draft.fields["bookings"] if not booking.firm]


def _refuse(plan: Itinerary, revision: Revision, errors: list[TripError]) -> None:
    """Say why nothing changed, where there is something to say."""
    if errors:
        raise errors[0]
    edits = revision.edits
    if edits and all(edit.action in ("drop", "drop_city", "replace") and edit.place for edit in edits):
        raise TripError("revise.not_in_plan", name=edits[0].place)
    if not (edits or revision.lift) and (understood := describe_wishes(revision.wishes, plan)):
        raise TripError("revise.already", things=understood)
