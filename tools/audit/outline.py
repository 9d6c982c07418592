"""Someone's days as the planner takes them: an outline, with its legs, beds and own places."""

import datetime
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, Literal

from tools.atlas.hops import estimate_hop
from tools.audit.journeys import way_in, way_out
from tools.audit.saved import own_place
from tools.audit.stops import Errand, Journey, PlannedDay, Stop
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.outline import MAX_ITEMS_A_DAY, Item, Leg, OutlineDay, OwnPlace
from tools.domain.place import Eatery
from tools.domain.request import MAX_DAYS, Booking, HotelBooking, Wishes
from tools.domain.text import Language
from tools.files.written import Line, SavedPlace
from tools.language.times import DAY, clock_at
from tools.language.words import show
from tools.planning.schedule.hours import open_spans
from tools.sources.guides import find_guide

Step = Stop | Errand

_NOTICE = datetime.timedelta(days=30)
_DAY_RETURN_KM = 100
_SHORTEST_STAY = 10
_ON_THE_WAY, _USUAL_HOP = 20, 15
_LONGEST_NAME = 200
_MEALS = ("breakfast", "lunch", "dinner", "snack", "drink")


@dataclass(frozen=True)
class Frame:
    """When and where each day of a plan is spent."""

    days: Sequence[PlannedDay]
    dates: Mapping[PlannedDay, datetime.date]
    bases: Mapping[PlannedDay, City]
    language: Language

    @property
    def start(self) -> datetime.date:
        """The first date."""
        return min(self.dates.values())

    @property
    def end(self) -> datetime.date:
        """The last date, which may be a check-out."""
        lengths = {
            day: max(day.length - 1, day.bed.nights if day.bed and day.bed.is_booked else 0) for day in self.days
        }
        if (way := way_out(self.days)) and self.dates[way[0]] == max(self.dates.values()):
            return self.dates[way[0]]
        return max(self.dates[day] + datetime.timedelta(days=length) for day, length in lengths.items())

    @property
    def route(self) -> list[City]:
        """The stays in order, with a city again for a return."""
        return [city for city, _ in groupby(self.bases.values())]


def frame_of(
    days: Sequence[PlannedDay], language: Language, today: datetime.date, start: datetime.date | None
) -> Frame:
    """The days' dates and cities. Dates that are missing or past become later ones on the same weekdays.

    Raises:
        TripError: No day has a city, or the days span too long.
    """
    first = days[0]
    if not start and first.date and first.date >= today:
        start = first.date
    elif not start:
        start, weekday = today + _NOTICE, first.date.weekday() if first.date else first.weekday
        week = [start + datetime.timedelta(days=offset) for offset in range(7)]
        start = min((day for day in week if weekday in (None, day.weekday())), key=lambda day: _closures(days, day))
    offsets = {d: (d.date - first.date).days if d.date and first.date else d.number - first.number for d in days}
    if max(offsets.values()) >= MAX_DAYS:
        raise TripError("file.too_many_days", limit=MAX_DAYS)
    if len({*offsets.values()}) < len(days) or min(offsets.values()) < 0:
        offsets = {day: day.number - first.number for day in days}
    dates = {day: start + datetime.timedelta(days=offset) for day, offset in offsets.items()}
    return Frame(days, dates, _bases(days), language)


def outline_wishes(frame: Frame, items: Mapping[PlannedDay, Sequence[Item]]) -> Wishes:
    """The plan as it stands, with these items on its days and nothing filled in."""
    outline = []
    for day, following in zip(frame.days, [*frame.days[1:], None], strict=True):
        own, count = items.get(day, ()), day.length
        until = frame.dates[following] if following else frame.end + datetime.timedelta(days=1)
        for offset in range((until - frame.dates[day]).days):
            share = own[len(own) * offset // count : len(own) * (offset + 1) // count] if offset < count else ()
            date = frame.dates[day] + datetime.timedelta(days=offset)
            bed = _bed_on(frame, date) if date < frame.end else None
            city = frame.bases[day].label
            outline.append(OutlineDay(day=date.isoformat(), city=city, sleep=bed, items=tuple(share[:MAX_ITEMS_A_DAY])))
    return Wishes(
        destinations=tuple(city.label for city in frame.route),
        keep_order=True,
        start_date=frame.start,
        end_date=frame.end,
        outline=tuple(outline),
        legs=tuple(legs_of(frame).values()),
        places=tuple({place.name: place for place in _pinned(frame)}.values()),
        hotel_bookings=_hotel_bookings(frame),
        fill=False,
    )


def booked_wishes(frame: Frame) -> Wishes:
    """Confirmations as wishes that add to a trip and replace none of its days."""
    tickets = [
        Booking.model_validate(
            _held(step.line)
            | {"place": name_of(step, frame.language), "day": frame.dates[day].isoformat()}
            | {"time": _clock(step.start), "meal": step.role if step.role in _MEALS else None}
        )
        for day in frame.days
        for step in day.steps
    ]
    legs = [_leg(frame, day, one, one.origin, one.destination) for day in frame.days for one in day.journeys]
    return Wishes(
        bookings=tuple(tickets),
        legs=tuple(leg for leg in legs if leg),
        places=tuple({place.name: place for place in _pinned(frame)}.values()),
        hotel_bookings=_hotel_bookings(frame),
    )


def item_of(step: Step, following: Step | None, date: datetime.date, language: Language) -> Item:
    """A step as it was written. Its stay ends in time for the next one's hour."""
    line, is_timed = step.line, not isinstance(step, Stop) or step.is_time_sure
    fields: dict[str, Any] = _held(line) | {"role": step.role, "at": _clock(step.start) if is_timed else None}
    fields |= {"firm": line.is_booked, "minutes": _stay(step, following) if is_timed else None}
    if isinstance(step, Stop):
        is_event = (step.is_special or _stays_outside(step, date)) and step.role == "visit"
        return Item(**fields | ({"role": "event"} if is_event else {}), place=name_of(step, language))
    if step.is_vague:
        return Item(at=fields["at"])
    if step.role in _MEALS and not step.is_named:
        is_bare = len(step.name.split()) == 1 and len(step.name) < 10 and not line.is_booked
        return Item(**fields, label=None if is_bare else step.name)
    said = line.text[:_LONGEST_NAME]
    if step.is_named and step.name != said and not fields["note"] and step.start is not None:
        fields["note"] = said
    return Item(**fields, place=step.name) if step.is_named else Item(**fields, label=step.name)


def is_aside(step: Step) -> bool:
    """Whether it is an unknown name in a remark on a stop, and so most likely something to see there."""
    if isinstance(step, Stop) or step.line.is_booked:
        return False
    is_scrap = step.name.isascii() and " " not in step.name and not step.line.text.isascii() and step.start is None
    return step.line.role == "remark" or f"({step.name}" in step.line.text or (is_scrap and step.name != step.line.text)


def name_of(step: Step, language: Language) -> str:
    """What the planner is to look for."""
    return show(step.venue.name, language) if isinstance(step, Stop) else step.name


def legs_of(frame: Frame) -> dict[Journey, Leg]:
    """The journeys that begin, join and end the stays. A ride to a day trip is the planner's own to time."""
    days, bases = frame.days, frame.bases
    legs: dict[Journey, Leg | None] = {}
    first, last = way_in(days), way_out(days)
    if first:
        origin = first[1].origin if first[1].origin not in frame.route else None
        # When it leaves says nothing of when it lands, unless we know from where.
        is_usable = origin or first[1].arrive is not None
        legs[first[1]] = _leg(frame, *first, origin, frame.route[0]) if is_usable else None
    for before, day in pairwise(days):
        free = [(on, one) for on in (day, before) for one in on.journeys if one not in legs]
        free = [(on, one) for on, one in free if not (last and one is last[1])]
        named = [(on, one) for on, one in free if one.destination == bases[day]]
        told = named or [(on, one) for on, one in free if on is day and one.mode and not one.destination]
        if bases[before] != bases[day] and told:
            legs[told[0][1]] = _leg(frame, *told[0], bases[before], bases[day])
    if last:
        home = last[1].destination if last[1].destination not in frame.route else None
        legs[last[1]] = _leg(frame, *last, frame.route[-1], home)
    return {journey: leg for journey, leg in legs.items() if leg}


def _leg(frame: Frame, day: PlannedDay, journey: Journey, origin: City | None, end: City | None) -> Leg | None:
    is_timed = journey.depart is not None or journey.arrive is not None
    if origin == end or not (is_timed or (origin and end and journey.mode)):
        return None
    is_sure = not journey.line.is_prose or journey.line.is_booked
    return Leg(
        **_held(journey.line),
        departure_city=origin.label if origin else None,
        arrival_city=end.label if end else None,
        day=frame.dates[day].isoformat(),
        mode=journey.mode,
        depart=_clock(journey.depart),
        arrive=_clock(journey.arrive),
        overnight=journey.mode != "flight" and (journey.arrive or 0) > DAY + 240,
        departure_terminal=journey.from_terminal,
        arrival_terminal=journey.to_terminal,
        number=journey.number,
        firm=is_timed and is_sure and bool(journey.mode == "flight" or journey.number or journey.line.is_booked),
    )


def _closures(days: Sequence[PlannedDay], start: datetime.date) -> int:
    """How many stops would be shut if the plan began on this date."""
    return sum(
        not open_spans(
            stop.venue.hours or "24/7", stop.guide.city, start + datetime.timedelta(day.number - days[0].number)
        )
        for day in days
        for stop in day.stops
    )


def _stays_outside(stop: Stop, date: datetime.date) -> bool:
    """A district's streets may be walked when its shops are shut, and a closed place may still be passed."""
    is_timed_walk = stop.is_district and stop.start is not None
    if not ((is_timed_walk or stop.is_in_passing) and stop.venue.hours):
        return False
    first, last = (stop.window or (0, DAY)) if stop.start is None else (stop.start, stop.start + 1)
    return not any(
        opens < last and first < closes for opens, closes in open_spans(stop.venue.hours, stop.guide.city, date)
    )


def _stay(step: Step, following: Step | None) -> int | None:
    if step.start is None:
        # An unknown name beside others in one line is mostly a short stop on the way.
        is_one_of_several = (
            isinstance(step, Errand) and step.is_named and step.role == "visit" and step.name != step.line.text
        )
        return _ON_THE_WAY if is_one_of_several else None
    usual = step.venue.minutes if isinstance(step, Stop) else 60
    end = step.end if step.end is not None and step.end > step.start else None
    if following and following.start is not None and following.start > step.start:
        hop = _USUAL_HOP
        if isinstance(step, Stop) and isinstance(following, Stop):
            hop = estimate_hop(step.venue, following.venue).minutes
        is_held = end is not None and step.line.is_booked
        if following.start - hop < (end or step.start + usual) and not is_held:
            end = following.start - hop
    return None if end is None else min(DAY, max(_SHORTEST_STAY, (end - step.start) // 5 * 5))


def _held(line: Line) -> dict[str, Any]:
    return {
        "note": line.notes[:300] if line.is_booked and line.notes else None,
        "reference": line.reference,
        "paid": line.paid,
    }


def _clock(minute: int | None) -> datetime.time | None:
    return None if minute is None else clock_at(minute)


def _bed_on(frame: Frame, date: datetime.date) -> str | None:
    """The bed last named in the city of that night."""
    before = [day for day in frame.days if frame.dates[day] <= date]
    for day in reversed(before):
        if frame.bases[day] != frame.bases[before[-1]]:
            break
        if day.bed:
            is_over = day.bed.is_booked and day.bed.nights > 1 and (date - frame.dates[day]).days >= day.bed.nights
            return None if is_over else day.bed.text
    return None


def _hotel_bookings(frame: Frame) -> tuple[HotelBooking, ...]:
    beds = {day.bed.text: day.bed for day in reversed(frame.days) if day.bed and day.bed.is_booked}
    return tuple(HotelBooking(**_held(bed), hotel=name) for name, bed in beds.items())


def _pinned(frame: Frame) -> Iterator[OwnPlace]:
    for day in frame.days:
        cities = [frame.bases[day], *day.cities]
        guide = find_guide(frame.bases[day])
        for stop in day.stops:
            # A day out to another guide's city, whose places this one does not hold.
            held = [one.id for one in (*guide.sights, *guide.eateries)] if guide else []
            if stop.guide.city not in frame.route and stop.venue.id not in held:
                yield _borrowed(stop, frame.bases[day], frame.language)
        for errand in day.errands:
            if errand.line.point:
                place = own_place(SavedPlace(errand.name, errand.line.point), cities)
                yield place.model_copy(
                    update={"kind": "eatery" if errand.role in _MEALS or place.kind == "eatery" else "sight"}
                )
        if day.bed and day.bed.point:
            yield own_place(SavedPlace(day.bed.text, day.bed.point), cities).model_copy(update={"kind": "hotel"})


def _borrowed(stop: Stop, base: City, language: Language) -> OwnPlace:
    """Guides are model-written, so the place is shown as unverified and not as the traveller's word."""
    facts = {name: getattr(stop.venue, name) for name in ("lat", "lon", "minutes", "hours", "price")}
    kind: Literal["eatery", "sight"] = "eatery" if isinstance(stop.venue, Eatery) else "sight"
    return OwnPlace(name=name_of(stop, language), city=base.label, kind=kind, by="model", **facts)


def _bases(days: Sequence[PlannedDay]) -> dict[PlannedDay, City]:
    """Where each day ends. One day in a nearby city, at the end or between two in another, is a day trip."""
    known = [day.cities[-1] for day in days if day.cities]
    if not known:
        raise TripError("mend.no_places")
    cities: list[City] = []
    for day in days:
        cities.append(day.cities[-1] if day.cities else (cities or known[:1])[-1])
    for index in range(1, len(cities)):
        goes_back = cities[index + 1 : index + 2] in ([], [cities[index - 1]])
        bed = days[index].bed
        sleeps_there = bed and all(bed.text != day.bed.text for day in days[:index] if day.bed)
        if goes_back and not sleeps_there and cities[index].km_to(cities[index - 1]) < _DAY_RETURN_KM:
            cities[index] = cities[index - 1]
    return dict(zip(days, cities, strict=True))
