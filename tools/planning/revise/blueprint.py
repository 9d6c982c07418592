"""Drafts the blueprint of a changed trip. Cities keep their nights unless the change needs them."""

from collections.abc import Sequence

from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.outline import OutlineDay
from tools.domain.request import Booking, Revision, TripRequest, Wishes
from tools.locate.whereabouts import Whereabouts
from tools.planning.draft.blueprint import draft
from tools.planning.draft.refusals import refuse_misdated
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.carry import carried_outline, kept_outline, nights_to_keep, redating
from tools.planning.revise.outline import request_of

_FRAME = ("destinations", "days", "nights", "legs")


def floating_days(amendment: Amendment, revision: Revision) -> list[OutlineDay]:
    """The days of the old outline that go wherever a changed route takes them. One with a firm item stays put."""
    before, fields = request_of(amendment.plan), amendment.fields
    if amendment.in_front or all(fields[name] == getattr(before, name) for name in _FRAME):
        return []
    dates = amendment.plan.request.dates_of
    old = [day for day in fields["outline"] if day not in revision.wishes.outline]
    return [day for day in old if len(dates(day.day)) == 1 and not any(item.firm for item in day.items)]


def wishes_to_route(amendment: Amendment, revision: Revision) -> Wishes:
    """The changed wishes, less whatever would hold the route to what it was."""
    floating, wishes = floating_days(amendment, revision), amendment.wishes()
    return wishes.model_copy(update={"outline": tuple(day for day in wishes.outline if day not in floating)})


def redraft(amendment: Amendment, revision: Revision, where: Whereabouts, number: int) -> Blueprint:
    """The blueprint, with the old plan's outline on its new dates."""
    plan, wishes = amendment.plan, wishes_to_route(amendment, revision)
    labels = [place.label for place in where.destinations if isinstance(place, City)]
    nights = nights_to_keep(amendment, labels, wishes.days or 1, where.nights)
    today = min(amendment.today, amendment.past.now.date())

    def drafted(wishes: Wishes) -> Blueprint:
        return draft(wishes, where, amendment.remarks.language, today, number, plan.request, nights)

    blueprint = drafted(wishes)
    request = blueprint.request
    given = {on for day in wishes.outline for on in request.dates_of(day.day) if day.day != "every"}
    carried = carried_outline(
        floating_days(amendment, revision), plan.request, redating(amendment, blueprint), request.start_date
    )
    outline = (*wishes.outline, *(day for day in carried if given.isdisjoint(request.dates_of(day.day))))
    settled = wishes.model_copy(update={"outline": outline, "bookings": _still_placed(wishes.bookings, request)})
    if settled != wishes:
        blueprint = drafted(settled)
    refuse_misdated(
        blueprint.request.model_copy(update={"outline": revision.wishes.outline, "legs": revision.wishes.legs})
    )
    _refuse_another_past(amendment, blueprint)
    update = {
        "change": revision,
        "kept": kept_outline(amendment, blueprint, revision.wishes.outline),
        "problems": (*amendment.remarks.problems, *blueprint.problems),
    }
    return blueprint.model_copy(update=update)


def _still_placed(bookings: Sequence[Booking], request: TripRequest) -> tuple[Booking, ...]:
    """A move is no ticket: if its day has gone, any other will do."""
    return tuple(
        booking
        if booking.firm or request.dates_of(booking.day or "every")
        else booking.model_copy(update={"day": None})
        for booking in bookings
    )


def _refuse_another_past(amendment: Amendment, blueprint: Blueprint) -> None:
    """A trip that has begun keeps its start, and the nights that have been spent."""
    if not amendment.past.activities:
        return
    moves, today = redating(amendment, blueprint), min(amendment.today, amendment.plan.request.dates[-1])
    has_left = {
        stay: any(one.passage and one.start.date() == stay.check_out for one in amendment.past.every)
        for stay in moves.old
    }
    for stay in (stay for stay in moves.old if stay.check_in < today or stay is moves.old[0]):
        twin = moves.twin(stay)
        is_over = stay.check_out < today or (has_left[stay] and stay.nights > 0)
        if (
            not twin
            or twin.check_in != stay.check_in
            or twin.check_out < min(today, stay.check_out)
            or (is_over and twin != stay)
        ):
            raise TripError("revise.has_begun", city=stay.city.name, date=stay.check_in)
