"""Applies a revision to a plan's wishes and outline. A change that cannot be made costs none of the others."""

from collections.abc import Callable, Collection
from copy import copy
from datetime import datetime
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
from tools.planning.revise.merge import given, lift, merge
from tools.planning.revise.route_edits import change_frame, paired, route_edit
from tools.planning.revise.targets import find_day, same_place
from tools.planning.revise.today import past_of, present, replan_today, today_of


def amend(plan: Itinerary, revision: Revision, language: Language, now: datetime) -> Amendment:
    """The plan's wishes and days with the changes made.

    Raises:
        TripError: None of the changes can be made.
    """
    now = present(plan, revision.today, now)
    draft = Amendment(plan, Remarks(language), past_of(plan, revision.today, now), today_of(plan, now))
    edits = paired(revision.edits, plan)
    # An end date counts from the new start.
    shifts = [edit for edit in edits if edit.action == "shift_dates" and revision.wishes.end_date]
    changes: list[tuple[str, Callable[[Amendment], object]]] = [_edit(edit, plan) for edit in shifts]
    changes += [(wish, partial(_lift, wish=wish)) for wish in revision.lift]
    if given(revision.wishes):
        changes.append(("wishes", partial(_change_wishes, wishes=revision.wishes)))
    if revision.today:
        changes.append(("today", partial(replan_today, today=revision.today, now=now)))
    changes += [_edit(edit, plan) for edit in edits if edit not in shifts and edit.action != "undo"]
    before, errors = draft.state(), []
    for wish, change in changes:
        attempt = _copy(draft)
        try:
            change(attempt)
            draft = attempt
        except TripError as error:
            errors.append(error)
            draft.remarks.give_up(wish, error.key, **error.values)
    if draft.state() == before:
        _refuse(plan, revision, errors)
    return draft


def without(revision: Revision, wishes: Collection[str]) -> Revision:
    """The revision less the changes that brought in these wishes, which could not be met."""
    places = {wish.partition(":")[2] for wish in wishes if wish.startswith("place:")}
    days = {wish.partition(":")[2] for wish in wishes if wish.startswith("free:")}
    changes = given(revision.wishes)
    changes["must_see"] = tuple(name for name in revision.wishes.must_see if name not in places)
    changes["bookings"] = tuple(booking for booking in revision.wishes.bookings if booking.place not in places)
    changes["free_days"] = tuple(day for day in revision.wishes.free_days if day not in days)
    dropped = ["budget", "budget_per"] if "budget" in wishes else []
    dropped += ["destinations", "nights"] if "cities" in wishes else []
    kept = Wishes(**{name: value for name, value in changes.items() if name not in dropped and value != ()})
    return revision.model_copy(update={"wishes": kept})


def has_failed(edit: Edit, wishes: Collection[str], plan: Itinerary) -> bool:
    """Whether the edit asked for one of these wishes, which could not be met."""
    if edit.action == "add_city":
        return "cities" in wishes
    name = edit.new if edit.action == "replace" else edit.place
    places = [wish.partition(":")[2] for wish in wishes if wish.startswith("place:")]
    is_asking = edit.action in ("add", "move", "replace", "repeat") and name is not None
    return is_asking and any(fold(name or "") in fold(place) or same_place(name or "", place, plan) for place in places)


def is_empty(revision: Revision) -> bool:
    """Whether it asks for nothing."""
    asked = {name for name in given(revision.wishes) if name not in ("unused", "guesses")}
    return not (asked or revision.edits or revision.lift or revision.today)


def _edit(edit: Edit, plan: Itinerary) -> tuple[str, Callable[[Amendment], object]]:
    make = route_edit(edit, plan) or EDITS["drop" if edit.action == "drop_city" else edit.action]
    return f"edit:{edit.place or edit.action}", lambda draft: make(draft, edit)


def _lift(draft: Amendment, wish: str) -> None:
    lift(draft.fields, wish, draft.plan)


def _change_wishes(draft: Amendment, wishes: Wishes) -> None:
    plan, fields, changes = draft.plan, draft.fields, given(wishes)
    if not (wishes.days or wishes.start_date or wishes.end_date):
        for day in (*wishes.indoor_days, *(busy.day for busy in wishes.busy)):
            find_day(plan, day)
    change_frame(draft, changes)
    if wishes.hotel_theme or wishes.hotel_budget:
        fields["hotels"], draft.keeps_beds = (), False
    if wishes.hotel_theme == "luxury":
        fields["hotel_budget"] = None
    elif wishes.hotel_budget and fields["hotel_theme"] == "luxury":
        fields["hotel_theme"] = None
    if wishes.travellers and wishes.travellers != plan.request.travellers:
        fields["rooms"], fields["children"] = None, min(fields["children"], wishes.travellers - 1)
        fields["party"] = fields["party"][: wishes.travellers]
    # What a model puts on one day leaves the day that it had given it before.
    moved = {fold(item.place) for day in wishes.outline for item in day.items if item.place}
    fields["outline"] = tuple(_less(day, moved) for day in fields["outline"])
    merge(fields, changes, plan)
    fields["travellers"] = max(fields["travellers"], 0 if wishes.travellers else len(fields["party"]))
    for name in wishes.skip:
        draft.unask([one for one in _asked(draft) if same_place(one, name, plan)])


def _less(day: OutlineDay, places: Collection[str]) -> OutlineDay:
    items = tuple(item for item in day.items if item.by != "model" or fold(item.place or "") not in places)
    return day if items == day.items else day.model_copy(update={"items": items})


def _asked(draft: Amendment) -> list[str]:
    return [booking.place for booking in draft.fields["bookings"] if not booking.firm]


def _copy(draft: Amendment) -> Amendment:
    attempt = copy(draft)
    attempt.fields, attempt.days = dict(draft.fields), dict(draft.days)
    attempt.loose, attempt.gains = set(draft.loose), dict(draft.gains)
    return attempt


def _refuse(plan: Itinerary, revision: Revision, errors: list[TripError]) -> None:
    """Say why nothing changed, where there is something to say."""
    if errors:
        raise errors[0]
    edits = revision.edits
    if edits and all(edit.action in ("drop", "drop_city", "replace") and edit.place for edit in edits):
        raise TripError("revise.not_in_plan", name=edits[0].place)
    if not (edits or revision.lift) and (understood := describe_wishes(revision.wishes, plan)):
        raise TripError("revise.already", things=understood)
