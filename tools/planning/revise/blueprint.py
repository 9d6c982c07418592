"""Drafts the blueprint of a changed trip. Cities keep their nights unless the change needs them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tools.atlas.cities import city_called
from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.outline import Leg, OutlineDay
from tools.domain.request import Booking, TripRequest, Wishes
from tools.locate.whereabouts import Whereabouts
from tools.planning.crossing import is_recalled
from tools.planning.draft.blueprint import draft
from tools.planning.draft.refusals import refuse_misdated
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.carry import carried_outline, kept_outline
from tools.planning.revise.outline import request_of
from tools.planning.revise.redating import nights_to_keep, redating

_FRAME = ("destinations", "start_date", "days", "nights", "legs")


def floating_days(amendment: Amendment) -> list[OutlineDay]:
    """The days of the old outline that go wherever a changed route takes them. One with a firm item stays put."""
    fields = amendment.fields
    if amendment.in_front or not _is_reframed(amendment):
        return []
    dates = amendment.plan.request.dates_of
    old = [day for day in fields["outline"] if day not in amendment.present.revision.wishes.outline]
    return [day for day in old if len(dates(day.day)) == 1 and not any(item.firm for item in day.items)]


def wishes_to_route(amendment: Amendment) -> Wishes:
    """The changed wishes, less whatever would hold the route to what it was."""
    floating, wishes = floating_days(amendment), amendment.wishes()
    outline = tuple(day for day in wishes.outline if day not in floating)
    legs = tuple(_loosened(wishes, amendment)) if _is_reframed(amendment) else wishes.legs
    return wishes.model_copy(update={"outline": outline, "legs": legs})


def _is_reframed(amendment: Amendment) -> bool:
    before = request_of(amendment.plan)
    return any(amendment.fields[name] != getattr(before, name) for name in _FRAME)


def _loosened(wishes: Wishes, amendment: Amendment) -> Iterator[Leg]:
    """The legs. An older one that a model suggested keeps to no day, and goes if the route no longer has it."""
    plan, given = amendment.plan, amendment.present.revision.wishes.legs
    cities = [*plan.route, *filter(None, [plan.origin])]
    route = [city_called(name or "", cities) for name in (wishes.origin, *wishes.destinations, wishes.origin)]
    for leg in wishes.legs:
        ends = (city_called(leg.departure_city or "", cities), city_called(leg.arrival_city or "", cities))
        if leg in given or not is_recalled(leg):
            yield leg
        elif all(ends) and ends in pairwise(route):
            yield leg.model_copy(update={"day": None})


def redraft(amendment: Amendment, where: Whereabouts, number: int) -> Blueprint:
    """The blueprint, with the old plan's outline on its new dates."""
    plan, revision, wishes = amendment.plan, amendment.present.revision, wishes_to_route(amendment)
    labels = [place.label for place in where.destinations if isinstance(place, City)]
    nights = nights_to_keep(amendment, labels, wishes.days or 1, where.nights)
    today = min(amendment.present.today, amendment.present.now.date())

    def drafted(wishes: Wishes) -> Blueprint:
        return draft(wishes, where, amendment.remarks.language, today, number, plan.request, nights)

    blueprint = drafted(wishes)
    request = blueprint.request
    given = {on for day in wishes.outline for on in request.dates_of(day.day) if day.day != "every"}
    carried = carried_outline(
        floating_days(amendment), plan.request, redating(amendment, blueprint), request.start_date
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
        "kept": kept_outline(amendment, blueprint),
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
    present = amendment.present
    if not present.past.activities or present.late_journey:
        return
    moves, today = redating(amendment, blueprint), min(present.today, present.day.date)
    journeys = [one.passage for one in present.past.every if one.passage]
    for index, stay in enumerate(moves.old):
        has_set_off = any(passage.to_city == stay.city.label for passage in journeys) and stay.check_in <= today
        if index and stay.check_in >= today and not has_set_off:
            return
        twin = moves.twin(stay)
        has_left = any(passage.from_city == stay.city.label for passage in journeys) and stay.check_out <= today
        if twin and twin.check_in == stay.check_in:
            is_over = has_left or stay.check_out < today
            if twin == stay or (not is_over and twin.check_out >= today):
                continue
        raise TripError("revise.has_begun", city=stay.city.name, date=stay.check_in)
