"""Carries the old plan's days and journeys onto the dates of the changed route."""

from collections.abc import Iterator, Sequence
from datetime import date, time, timedelta

from tools.domain.blueprint import Blueprint
from tools.domain.itinerary import Activity
from tools.domain.outline import Item, KeptLeg, Outline, OutlineDay
from tools.domain.request import TripRequest
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.merge import given
from tools.planning.revise.outline import bed_name, bed_on
from tools.planning.revise.present import Present
from tools.planning.revise.redating import Redating, redating
from tools.planning.schedule.kept import ANOTHER_SIGHT, TIME_AGAIN
from tools.planning.weights import WEIGHTS
from tools.planning.wishes.catalogue import CATALOGUE, lower
from tools.planning.wishes.forms import Window

_AFTER_A_DAY_OUT = time(17)


def carried_outline(
    days: Sequence[OutlineDay], before: TripRequest, moves: Redating, start: date
) -> Iterator[OutlineDay]:
    """The wishes' outline on its new days. The route is settled, so they no longer pin it."""
    taken = set()
    for day in days:
        (was,) = before.dates_of(day.day)
        stay, moved = moves.stay_of(was), moves.new_date(was)
        twin = moves.twin(stay) if stay else None
        if not (stay and twin and moved) or moved in taken:
            continue
        taken.add(moved)
        changes: dict[str, object] = {"day": str((moved - start).days + 1), "city": None}
        if moves.journeys_on(was, stay, moves.old) and not moves.journeys_on(moved, twin, moves.new):
            changes["fill"] = None
        if moved == twin.check_out:
            changes["sleep"] = None
        yield day.model_copy(update=changes)


def kept_outline(draft: Amendment, blueprint: Blueprint) -> Outline:
    """The old plan's outline with the change made, on the blueprint's dates."""
    plan, old, new, moves = draft.plan, draft.plan.request, blueprint.request, redating(draft, blueprint)
    is_richer = bool(plan.thrift and old.budget and (not new.budget or new.budget.amount > old.budget.amount))
    is_reshaped = any(entry.reshapes and getattr(old, name) != getattr(new, name) for name, entry in CATALOGUE.items())
    outlined = [day for day in draft.present.revision.wishes.outline if day.items or day.theme]
    replaced = {on for day in outlined for on in new.dates_of(day.day)}
    items, left = _items(draft, moves, new)
    beds = _beds(draft, moves) if draft.keeps_beds and not is_richer else {}
    loose = {moves.date_of(stay, day) for day in draft.loose for stay in moves.old if day in stay.dates}
    loose |= left
    gains = {moves.new_date(day): sights for day, sights in draft.gains.items()}
    refilled = {*_reframed(moves), *_freed(old, new, moves), *_with_other_journeys(draft, blueprint)}
    days = []
    for day in sorted(items):
        kept, held = OutlineDay(day=day.isoformat(), sleep=beds.get(day)), items[day]
        if day in loose or day in refilled:
            named = [item for item in held if item.place or item.label]
            held = [*named, *[ANOTHER_SIGHT] * gains.get(day, 0), TIME_AGAIN]
        is_anew = is_richer or is_reshaped or day in replaced
        days.append(kept if is_anew else kept.model_copy(update={"fill": day in refilled, "items": tuple(held)}))
    is_repriced = (old.budget, old.days, old.travellers) != (new.budget, new.days, new.travellers)
    return Outline(
        days=tuple(days),
        legs=(*draft.legs, *_onward_legs(draft, blueprint, moves)),
        displaced=(*draft.displaced, *_displaced(draft, blueprint, moves)),
        thrift=0 if is_repriced and draft.thrift == plan.thrift else draft.thrift,
        is_cheaper=draft.thrift > plan.thrift,
        only_day=_only_day(draft.present),
    )


def _only_day(present: Present) -> date | None:
    """Today, if the other days are to be left alone and the revision asks nothing of them."""
    revision = present.revision
    asks_more = revision.edits or revision.lift or given(revision.wishes).keys() - {"unused", "guesses"}
    return present.day.date if present.report.only_today and not asks_more else None


def _items(draft: Amendment, moves: Redating, new: TripRequest) -> tuple[dict[date, list[Item]], set[date]]:
    """What is still to come on each new date that was a day of the old plan, and the dates that left a stop behind."""
    dates = [moves.date_of(stay, day) for stay in moves.old for day in stay.dates]
    items: dict[date, list[Item]] = {day: [] for day in dates if day}
    left = set()
    for day, stops in draft.days.items():
        for kept in stops:
            if not (kept.is_new or not draft.is_past(kept.stop)) or not (moved := moves.new_date(day, kept.stop)):
                continue
            if moved != day and _keeps_its_date(kept.stop, day, moved, new):
                left.add(moved)
            else:
                items[moved].append(kept.item)
    return items, left


def _keeps_its_date(stop: Activity, day: date, moved: date, request: TripRequest) -> bool:
    """Whether the outline still asks for the stop on its old date, although its day has moved."""
    asked = [one for one in request.outline if any(item.name in stop.wishes for item in one.items)]
    dates = {on for one in asked for on in request.dates_of(one.day)}
    return day in dates and moved not in dates


def _beds(draft: Amendment, moves: Redating) -> dict[date | None, str | None]:
    nights = [(stay, night) for stay in moves.old for night in stay.dates[:-1]]
    beds = {moves.date_of(stay, night): bed_name(bed_on(draft.plan, night)) for stay, night in nights}
    # A stay that is reached after midnight has a bed on the night before its first date.
    eves = (stay.check_in - timedelta(days=1) for stay in moves.new if not stay.nights)
    return {eve: bed_name(bed_on(draft.plan, eve)) for eve in eves} | beds


def _displaced(draft: Amendment, blueprint: Blueprint, moves: Redating) -> Iterator[str]:
    """The sights whose days are gone, and the icons of a day that the traveller has given other things."""
    outline = draft.present.revision.wishes.outline
    own_days = [day for day in outline if any(item.by == "traveller" for item in day.items)]
    replaced = {on for day in own_days for on in blueprint.request.dates_of(day.day)}
    for day, stops in draft.days.items():
        for stop in (kept.stop for kept in stops if kept.stop.kind == "visit" and not draft.is_past(kept.stop)):
            moved = moves.new_date(day, stop)
            if stop.place_id and (not moved or (moved in replaced and stop.rank <= WEIGHTS.icons)):
                yield stop.place_id


def _onward_legs(draft: Amendment, blueprint: Blueprint, moves: Redating) -> Iterator[KeptLeg]:
    """Where days are added for another city, the old last day is kept as far as it can be: they go on late in it."""
    last_day = moves.new_date(draft.plan.request.dates[-1])
    is_longer = blueprint.request.days > draft.plan.request.days
    for leg in blueprint.legs:
        if is_longer and leg.date == last_day and leg.start == moves.old[-1].city and not leg.homeward:
            ends = {"departure_city": leg.start.label, "arrival_city": leg.end.label}
            yield KeptLeg.model_validate({**ends, "day": leg.date.isoformat(), "depart": _AFTER_A_DAY_OUT})


def _reframed(moves: Redating) -> Iterator[date]:
    """The days that have gained or lost a journey, or hours in a city that they did not have."""
    kept = [(moves.twin(stay), moves.date_of(stay, day)) for stay in moves.old for day in stay.dates]
    yield from (day for stay in moves.new for day in stay.dates if (stay, day) not in kept)
    for stay in moves.old:
        for day in stay.dates:
            twin, moved = moves.twin(stay), moves.date_of(stay, day)
            if not (twin and moved):
                continue
            if moves.journeys_on(day, stay, moves.old) != moves.journeys_on(moved, twin, moves.new):
                yield moved


def _freed(old: TripRequest, new: TripRequest, moves: Redating) -> Iterator[date]:
    """The days that have got back hours that were kept clear."""
    before, after = lower(old).windows, lower(new).windows
    for day in old.dates:
        if (moved := moves.new_date(day)) and _kept_clear(before, day) - _kept_clear(after, moved):
            yield moved


def _kept_clear(windows: Sequence[Window], day: date) -> set[tuple[int, int]]:
    clear = [window for window in windows if window.edge == "clear"]
    return {(window.first, window.last) for window in clear if window.of.dates is None or day in window.of.dates}


def _with_other_journeys(draft: Amendment, blueprint: Blueprint) -> Iterator[date]:
    """The days whose journeys the traveller has changed. One that is only booked as it stood, or late, is no change."""
    old, new = draft.plan.request, blueprint.request
    if draft.present.late_journey:
        return
    revision = draft.present.revision
    is_retimed = any(edit.action == "book" and edit.time for edit in revision.edits)
    added = [leg for leg in new.legs if leg not in old.legs and (is_retimed or leg in revision.wishes.legs)]
    yield from (leg.date for leg in blueprint.legs if leg.own in added)
    if (old.arrival, old.origin) != (new.arrival, new.origin) or blueprint.way_in in added:
        yield new.start_date
    is_other_end = (old.departure, old.origin, old.one_way) != (new.departure, new.origin, new.one_way)
    if is_other_end or blueprint.way_out in added:
        yield new.dates[-1]
