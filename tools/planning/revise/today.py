"""Turns the day's mishaps into changes to what is left of the trip."""

from collections.abc import Sequence
from datetime import timedelta

from tools.domain.base import TripError
from tools.domain.itinerary import Activity, Day
from tools.domain.limits import Limit, Selector
from tools.domain.outline import Item
from tools.planning.crossing import after
from tools.planning.revise.amendment import Amendment, KeptStop
from tools.planning.revise.journeys import hold_journey
from tools.planning.revise.outline import legs_of, stays_of
from tools.planning.revise.targets import known_venue, stops
from tools.planning.schedule.hours import DAY, minute_of, overlap, start_windows

# A sight that was missed is not worth a detour of more than this, and each kilometre counts as so many ranks.
_DETOUR_KM, _RANKS_A_KM = 12, 2
# It may push out stops that are together this much shorter than it is.
_SQUEEZE = timedelta(minutes=45)


def replan_today(draft: Amendment) -> None:
    """Time the rest of today again. What is given up takes a weaker stop's place or a gap, or else becomes a spare."""
    present = draft.present
    report, day = present.report, present.day
    if present.today < draft.plan.request.start_date:
        raise TripError("revise.not_begun", date=draft.plan.request.start_date)
    if present.today > day.date and not (report.missed or present.late_journey):
        raise TripError("revise.day_is_over", date=day.date)
    draft.loose.add(day.date)
    _note_what_is_unknown(draft)
    for name in report.done:
        _tick_off(draft, name)
    missed = [stop for _, stop in stops(draft.plan) if stop in present.undone and stop not in present.chosen_anew]
    given_up = _given_up(draft)
    for stop in sorted([*missed, *given_up], key=lambda stop: stop.rank):
        _put_off(draft, stop)
    # The weary are not to be given whatever else has lost its day.
    homeless = [stop for _, stop in stops(draft.plan) if report.tired and stop.place_id in draft.displaced]
    _rule_out_today(draft, [*given_up, *homeless])
    if report.raining:
        draft.add("indoor_days", day.date.isoformat())
    if not (report.tired or present.is_written_out):
        lost = [stop for stop in (*missed, *given_up) if stop.kind == "visit" and stop in day.activities]
        _make_up_for(draft, day, sum(stop.end > present.now for stop in lost))
    if report.overslept:
        _wake_late(draft)
    if report.delay_minutes:
        _delay(draft)


def _note_what_is_unknown(draft: Amendment) -> None:
    present = draft.present
    if present.report.at and not present.position:
        draft.remarks.report("today", "revise.where_unknown", {"name": present.report.at}, unmet=False)
    for name in (*present.report.missed, *present.report.closed):
        if not (present.called([name]) or known_venue(draft.plan, name)):
            draft.remarks.give_up(f"today:{name}", "revise.not_in_plan", name=name)


def _tick_off(draft: Amendment, name: str) -> None:
    """A place that they have seen ahead of the plan is not visited again."""
    found = draft.present.called([name])
    ahead = [stop for stop in found if not draft.is_past(stop)]
    for stop in ahead:
        day = _day_of(draft, stop)
        draft.take_out(day.date, stop)
        _make_up_for(draft, day, 1 if stop.kind == "visit" else 0)
    venue = known_venue(draft.plan, name)
    names = [stop.name_en for stop in ahead if stop.place_id]
    draft.add("skip", *(names if found or not venue else [venue.name.en]))


def _given_up(draft: Amendment) -> list[Activity]:
    """Today's coming stops that are shut, rained off, or one too many for the weary."""
    present = draft.present
    report, day = present.report, present.day
    ahead = [kept.stop for kept in draft.days[day.date] if not draft.is_past(kept.stop)]
    ahead = [stop for stop in ahead if stop not in present.undone]
    named = present.called([*report.closed, *report.missed], day)
    given_up = [stop for stop in ahead if stop in named]
    # What the traveller asked for is put off only if it can have another day.
    has_tomorrow = any(day.date in stay.dates[:-1] and stay.city == day.city for stay in stays_of(draft.plan))
    has_tomorrow = has_tomorrow and not report.only_today
    visits = [stop for stop in ahead if stop.role != "event" and stop.kind == "visit"]
    visits = [stop for stop in visits if stop not in (*given_up, *present.chosen_anew)]
    visits = [stop for stop in visits if not stop.firm and (has_tomorrow or not stop.wishes)]
    if report.raining:
        given_up += [stop for stop in visits if not stop.indoor]
    if report.tired:
        best_first = sorted((stop for stop in visits if stop not in given_up), key=_importance)
        given_up += best_first[len(visits) // 2 :]
    return given_up


def _importance(stop: Activity) -> tuple[bool, int]:
    return not stop.wishes, stop.rank


def _rule_out_today(draft: Amendment, given_up: Sequence[Activity]) -> None:
    present = draft.present
    names = [stop.name_en for stop in (*given_up, *present.called(present.report.closed)) if stop.place_id]
    names += [venue.name.en for name in present.report.closed if (venue := known_venue(draft.plan, name))]
    if names:
        of = Selector(places=tuple(dict.fromkeys(names)), days=(present.day.date.isoformat(),))
        draft.add("limits", Limit(of=of, at_most=0))


def _put_off(draft: Amendment, stop: Activity) -> None:
    """Take a stop off its day. What the traveller asked for is still wanted, and a sight of ours may find a place."""
    day = _day_of(draft, stop).date
    must_sees = [name for name in draft.fields["must_see"] if name in stop.wishes]
    draft.take_out(day, stop)
    if stop.firm:
        values = {"name": stop.name, "date": day, "time": stop.start}
        draft.remarks.report("today", "revise.booking_lost", values, unmet=False)
    if stop in draft.present.given_another_day:
        return
    if draft.present.report.only_today:
        _exchange(draft, stop)
    elif must_sees:
        draft.add("must_see", *must_sees)
    elif not stop.place_id or stop.position == "unknown" or stop.role == "event":
        return
    elif stop.wishes and not _exchange(draft, stop):
        draft.add("maybe", stop.name)
    elif not stop.wishes and stop.kind == "visit" and not _exchange(draft, stop):
        draft.displaced.append(stop.place_id)


def _exchange(draft: Amendment, lost: Activity) -> bool:
    """Put a sight in the place of weaker ones that are still to come. Returns whether there were any."""
    days = [draft.present.day] if draft.present.report.only_today else draft.plan.itinerary
    offers = [(day, run) for day in days if (run := _room_on(draft, day, lost))]
    if not offers:
        return False

    def appeal(offer: tuple[Day, list[KeptStop]]) -> float:
        day, run = offer
        staying = [kept.stop for kept in draft.days[day.date] if kept.stop.kind == "visit" and kept not in run]
        detour = min((lost.km_to(stop) for stop in staying), default=0)
        return min(kept.stop.rank for kept in run) / len(run) - _RANKS_A_KM * detour

    day, run = max(offers, key=appeal)
    for kept in run:
        draft.take_out(day.date, kept.stop)
    if not draft.present.report.only_today:
        draft.displaced += [kept.stop.place_id for kept in run if kept.stop.place_id]
    draft.days[day.date].append(KeptStop(lost, Item(place=lost.place_id, at=run[0].item.at), is_new=True))
    draft.let_fill(day.date)
    return True


def _room_on(draft: Amendment, day: Day, lost: Activity) -> list[KeptStop]:
    """The weakest stops of that day whose time the lost sight could have."""
    present, venue = draft.present, known_venue(draft.plan, lost.place_id or "")
    is_today = day is present.day
    if not venue or lost.kind != "visit" or day.date < present.today or (is_today and not _may_be_today(draft, lost)):
        return []
    is_indoor_day = any(day.date in draft.plan.request.dates_of(ref) for ref in draft.fields["indoor_days"])
    if is_indoor_day and not lost.indoor:
        return []
    windows = start_windows(venue, day.city, day.date)
    weaker = [kept for kept in draft.days[day.date] if _gives_way(draft, kept, lost)]
    weaker = [kept for kept in weaker if overlap(windows, 0, minute_of(kept.stop.start) + 1)]
    weaker = [kept for kept in weaker if not is_today or overlap(windows, minute_of(kept.stop.start), DAY)]
    run, freed = [], _SQUEEZE
    for kept in sorted(weaker, key=lambda kept: -kept.stop.rank):
        run.append(kept)
        freed += kept.stop.end - kept.stop.start
        if freed >= timedelta(minutes=venue.minutes):
            return sorted(run, key=lambda kept: kept.stop.start)
    return []


def _may_be_today(draft: Amendment, lost: Activity) -> bool:
    present, report = draft.present, draft.present.report
    if report.tired or (report.raining and not lost.indoor):
        return False
    return lost in present.undone and lost not in present.called(report.closed)


def _gives_way(draft: Amendment, kept: KeptStop, lost: Activity) -> bool:
    stop = kept.stop
    if kept.is_new or stop.kind != "visit" or stop.role == "event" or stop.wishes or stop.firm or stop.who:
        return False
    is_near = stop.city == lost.city and stop.km_to(lost) <= _DETOUR_KM
    is_ahead = stop.start >= draft.present.now and not draft.is_past(stop)
    return is_near and is_ahead and stop.rank > lost.rank and known_venue(draft.plan, stop.place_id or "") is not None


def _make_up_for(draft: Amendment, day: Day, sights: int) -> None:
    """Those who asked for their own places only are given no others."""
    if sights and draft.fields["fill"]:
        draft.gain(day.date, sights)


def _wake_late(draft: Amendment) -> None:
    present = draft.present
    for stop in present.day.activities:
        if stop.firm and stop.start < present.now and stop not in present.undone and not stop.passage:
            values = {"name": stop.name, "time": stop.start}
            draft.remarks.report("today", "revise.booking_stands", values, unmet=False)
    for journey, leg in legs_of(draft.plan):
        if journey is present.missed_journey:
            draft.legs.remove(leg)
            draft.remarks.report("today", "revise.later_journey", {"time": journey.start}, unmet=False)


def _delay(draft: Amendment) -> None:
    """The journey becomes a leg of the traveller's own, at its new times."""
    present = draft.present
    if not (journey := present.late_journey):
        draft.remarks.give_up("today:delay", "revise.no_journey", date=present.day.date)
        return
    minutes = present.report.delay_minutes
    leaves, expected = present.late_departure or journey.start, after(journey.start, minutes)
    if leaves != expected and expected > present.now:
        draft.remarks.report(
            "today", "revise.late_past_midnight", {"name": journey.name, "time": expected}, unmet=False
        )
    # An arrival or departure of which we know one end has only the one time.
    arrives = leaves if journey.start == journey.end else after(journey.end, minutes)
    hold_journey(draft, journey, journey.model_copy(update={"start": leaves, "end": arrives}))


def _day_of(draft: Amendment, stop: Activity) -> Day:
    return next(day for day in draft.plan.itinerary if stop in day.activities)
