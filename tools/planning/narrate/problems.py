"""Says why something that was chosen is not where its author put it, and what would work."""

from collections.abc import Sequence
from datetime import date, time, timedelta

from tools.domain.place import Venue
from tools.domain.text import Text
from tools.planning.remarks import Remarks
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.hours import open_spans, overlap, start_windows
from tools.planning.schedule.outlined import AT_THE_HOTEL
from tools.planning.schedule.own_places import is_unplaced
from tools.planning.schedule.roads import MARGIN_MINUTES
from tools.planning.schedule.slot import Slot
from tools.planning.schedule.stay import StayDays
from tools.planning.schedule.trip import Schedule

_LOOK_AHEAD_DAYS = 21
# A model's hours are only a sketch of the day.
_NOT_WORTH_TELLING = 45

_Why = tuple[str, dict[str, object]]


def note_problems(schedule: Schedule, remarks: Remarks) -> None:
    """Add a problem for each choice that is missing, has moved, or stands against what we know."""
    request = schedule.dossier.blueprint.request
    for wish, is_ruled_out in schedule.unknown:
        has_diet = bool(request.every_diet)
        key = "caveat.unknown_place" if not is_ruled_out else "caveat.not_for_diet" if has_diet else "caveat.ruled_out"
        remarks.give_up(wish.key, key, name=wish.name)
    for choice in schedule.homeless:
        stay = schedule.dossier.stays[choice.stay].stay
        span = {"city": stay.city.name, "first": stay.check_in, "last": stay.check_out}
        is_outside = not choice.dates or not choice.venue
        trip: dict[str, object] = {"first": request.start_date, "last": request.dates[-1]}
        _report(choice, ("caveat.outside", trip) if is_outside else ("caveat.elsewhere", dict(span)), remarks)
    for choice in (choice for choice in schedule.repeats if choice.by == "model"):
        _report(choice, ("caveat.repeat", {"date": choice.day}), remarks)
    for days in schedule.stays:
        placed = {slot.choice: (day, slot) for day, slots in days.slots.items() for slot in slots}
        for choice in (choice for choice in days.choices if choice.is_wanted):
            if choice in placed:
                _note_placed(days, *placed[choice], remarks)
            else:
                _report(choice, _why_not(days, choice), remarks)


def _report(choice: Choice, why: _Why, remarks: Remarks, *, unmet: bool = True) -> None:
    values = {"place": _name(choice, remarks), **why[1]}
    for key in dict.fromkeys(wish.key for wish in choice.wishes) or [f"place:{choice.item.name}"]:
        remarks.report(key, why[0], values, unmet=unmet and choice.by == "traveller")


def _name(choice: Choice, remarks: Remarks) -> Text | str:
    if choice.venue and not choice.item.label:
        return choice.venue.name
    place = None if choice.item.place == AT_THE_HOTEL else choice.item.place
    return choice.item.label or place or remarks.sentence(f"plan.role_{choice.item.role}")


def _note_placed(days: StayDays, day: date, slot: Slot, remarks: Remarks) -> None:
    choice, venue, city = slot.choice, slot.venue, days.planner.stay.city
    if choice.dates is not None and day not in choice.dates:
        key, values = _why_not(days, choice)
        because = remarks.sentence(f"caveat.because_{'closed' if 'closed' in key else 'full'}")
        values = {"date": min(choice.dates), "nearest": day, "because": because}
        _report(choice, ("caveat.moved_day", values), remarks)
    elif choice.minute is not None and slot.start != choice.minute:
        is_shut = venue is not None and not _is_open(venue, days, day, choice.minute, choice.minutes)
        because = remarks.sentence("caveat.because_shut" if is_shut else "caveat.because_reach")
        values = {"date": day, "time": _clock(choice.minute), "nearest": _clock(slot.start), "because": because}
        if choice.by == "traveller" or abs(slot.start - choice.minute) > _NOT_WORTH_TELLING:
            _report(choice, ("caveat.moved", values), remarks)
    if venue and not _is_open(venue, days, day, slot.start, slot.end - slot.start):
        hours = _hours(venue, days, day) or remarks.sentence("caveat.shut_all_day")
        _report(choice, ("caveat.hours_disagree", {"date": day, "hours": hours}), remarks, unmet=False)
    if venue and is_unplaced(venue):
        values = {"date": day, "city": city.name, "minutes": timedelta(minutes=MARGIN_MINUTES)}
        _report(choice, ("caveat.no_position", values), remarks, unmet=False)
    for wish in (wish for wish in choice.wishes if wish.is_thing and venue and wish.key.startswith("place:")):
        remarks.assume("caveat.described", thing=wish.name, place=venue.name if venue else "")


def _why_not(days: StayDays, choice: Choice) -> _Why:
    planner, venue = days.planner, choice.venue
    city, there = planner.stay.city, planner.stay.facts.stay.dates
    wanted = [day for day in there if choice.dates is None or day in choice.dates]
    on: dict[str, object] = {"city": city.name, "date": wanted[0] if len(wanted) == 1 else None}
    outings = [days.outings[day] for day in wanted if day in days.outings]
    if not venue:
        return "caveat.no_room", on
    if outings and not any(planner.in_reach(choice, outing) for outing in outings):
        return "caveat.too_far", on | {"km": round(venue.km_to(city))}
    if outings and all(planner.taste.objection(choice, outing.date) for outing in outings):
        broken = planner.meanings.objections(planner.taste.thing(choice, outings[0].date))
        return "caveat.against_wishes", on | {
            "wishes": [limit.wish.partition(":")[2] or limit.wish for limit in broken]
        }
    if venue.hours and not any(start_windows(venue, city, day, choice.minutes) for day in wanted):
        key, values = _closed(days, venue, wanted, there)
        return key, on | values
    if choice.minute is not None and not any(_is_open(venue, days, d, choice.minute, choice.minutes) for d in wanted):
        edges = [
            edge for day in wanted for window in start_windows(venue, city, day, choice.minutes) for edge in window
        ]
        nearest = min(edges, key=lambda edge: abs(edge - (choice.minute or 0)), default=choice.minute)
        values = {"time": _clock(choice.minute), "hours": _hours(venue, days, wanted[0]), "nearest": _clock(nearest)}
        return "caveat.wrong_hour", on | values
    return "caveat.no_room", on


def _closed(days: StayDays, venue: Venue, wanted: Sequence[date], there: Sequence[date]) -> _Why:
    city = days.planner.stay.city
    if any(start_windows(venue, city, day, 10) for day in wanted):
        return "caveat.too_long", {"hours": _hours(venue, days, wanted[0])}
    nearby = (wanted[0] + timedelta(days=sign * gap) for gap in range(1, _LOOK_AHEAD_DAYS) for sign in (1, -1))
    opens = [day for day in nearby if start_windows(venue, city, day)]
    nearest = next((day for day in opens if day in there), opens[0] if opens else None)
    return "caveat.closed" if nearest else "caveat.closed_long", {"dates": list(wanted[:3]), "nearest": nearest}


def _is_open(venue: Venue, days: StayDays, day: date, minute: int, minutes: int) -> bool:
    return not venue.hours or bool(overlap(start_windows(venue, days.planner.stay.city, day, minutes), minute, minute))


def _hours(venue: Venue, days: StayDays, day: date) -> str:
    spans = open_spans(venue.hours, days.planner.stay.city, day) if venue.hours else ()
    return ", ".join(f"{_clock(first):%H:%M}-{_clock(last):%H:%M}" for first, last in spans)


def _clock(minute: int) -> time:
    return time(minute // 60 % 24, minute % 60)
