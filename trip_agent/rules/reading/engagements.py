"""What is said about one day: hours that are taken or to be left free, an event, another bed."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, time, timedelta

from tools.domain.limits import Limit, Selector
from tools.domain.outline import Item, OutlineDay
from tools.domain.request import Booking, Busy, Edit, Revision, Wishes
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.days import find_days, find_hours
from trip_agent.rules.reading.mentions import Mention
from trip_agent.rules.reading.merging import merge, without
from trip_agent.rules.reading.message import Message, Span
from trip_agent.rules.reading.names import name_at
from trip_agent.rules.reading.one_day import ends_of, read_day_changes
from trip_agent.rules.reading.tastes import read_hotel_theme

_EVENING = time(18)
_ARRIVES_WITHIN = 7


def read_engagements(message: Message, places: Sequence[Mention], today: date) -> Wishes:
    """Reads each clause that is about one day alone as it would be read if the plan already stood."""
    parts = []
    for clause in message.statements():
        if any(map(clause.holds, places)) or not _is_about_a_day(message, clause, today):
            continue
        alone = Message(message.said(clause))
        parts.append(read_day_changes(alone, (), today))
        start = message.original.index(message.said(clause), clause.start)
        message.claim(*(Span(start + claim.start, start + claim.end) for claim in alone.claims))
    wishes = merge(*parts)
    if len(wishes.free_days) == 1 and message.take("evening_off"):
        return merge(without(wishes, "free_days"), Wishes(busy=(Busy(day=wishes.free_days[0], end=_EVENING),)))
    return wishes


def read_event(message: Message, today: date) -> Wishes:
    """A conference or a course with dates of its own, on a trip that goes on after it: its days are busy."""
    event = next((when for when in find_dates(message, today) if message.find("event", message.clause(when))), None)
    if not (event and event.last):
        return Wishes()
    since = max(today, event.first - timedelta(_ARRIVES_WITHIN))
    others = [when for when in find_dates(message, since) if when.start != event.start]
    end = next((when for when in others if when.last or message.before("staying_on", when)), None)
    if not end or (end.last or end.first) < event.last:
        return Wishes()
    outward = [when for when in others if when.first <= event.first][:1]
    hours = [hour.time for hit in message.find("office_hours")[:1] for hour in ends_of(hit)]
    start, until = hours if len(hours) == 2 and hours[0] < hours[1] else (None, _EVENING)
    message.claim(event, end, *outward, message.before("staying_on", end), *message.find("office_hours"))
    message.take("event")
    dates = (event.first + timedelta(number) for number in range((event.last - event.first).days + 1))
    return Wishes(
        start_date=outward[0].first if outward else event.first,
        end_date=end.last or end.first,
        busy=tuple(Busy(day=day.isoformat(), start=start, end=until) for day in dates),
    )


def read_happenings(
    message: Message, places: Sequence[Mention], today: date, *, is_new: bool
) -> tuple[Wishes, list[Mention]]:
    """Events at a time, such as "a concert at the Philharmonie on Friday at 8pm"; and the places left unread."""
    items: dict[str, list[Item]] = defaultdict(list)
    for hit in message.find("happening"):
        clause = message.clause(hit)
        more = message.following(clause)[:1] if not message.says("clock", within=clause) else []
        span = Span(clause.start, max(one.end for one in (clause, *more)))
        named = [one for one in places if span.holds(one) and one.kind != "city"]
        hours, days = find_hours(message, span), find_days(message, today, span)
        is_visit = named and message.words(hit).endswith("tour")
        if len(hours) != 1 or len(days) != 1 or len(named) > 1 or is_visit or message.says("negator", within=span):
            continue
        label = message.said(hit.spans.get("what", hit))
        message.claim(hit, hours[0], days[0], *message.find("booked", span), *message.find("day_part", span))
        venues = (name_at(message, lead.end, "venue_end") for lead in message.find("venue_lead", span))
        venue = next(filter(None, (*named, *venues)), None)
        message.claim(venue)
        at = hours[0].late if message.says("of_an_evening", within=span, claimed=True) else hours[0].time
        item = Item(place=venue and message.said(venue), label=label, role="event", at=at, firm=True)
        items[days[0].ref].append(item)
        places = [one for one in places if one not in named]
    if is_new:
        return Wishes(outline=tuple(OutlineDay(day=day, items=tuple(items[day])) for day in items)), list(places)
    # In a revision a day of the outline would replace all else on that day.
    bookings = (Booking(place=item.name, day=day, time=item.at) for day in items for item in items[day])
    return Wishes(bookings=tuple(bookings)), list(places)


def read_bed(
    message: Message, places: Sequence[Mention], today: date, *, is_new: bool
) -> tuple[Revision, list[Mention]]:
    """Another bed for one night: a hotel or district by name, a kind of hotel, or just a different one."""
    for clause in message.clauses():
        nights = message.find("which_night", clause)
        days = [day.ref for night in nights for day in find_days(message, today, night)]
        days = ["last night"] if message.says("last_night", within=clause) else days
        named = [one for one in places if clause.holds(one)]
        if len(nights) != 1 or not message.says("bed_word", within=clause) or message.says("meal", within=clause):
            continue
        if message.says("negator", "currency", "length_change", within=clause):
            continue
        hotel = next((one for one in named if one.kind != "city"), None) or _hotel(message, clause, nights[0], named)
        theme = None if hotel else read_hotel_theme(message, clause).hotel_theme
        if theme:
            of = Selector(kind="hotel", having=(theme,), days=tuple(days))
            found = Revision(wishes=Wishes(limits=(Limit(of=of, at_least=1),)))
        elif hotel and days and is_new:
            found = Revision(wishes=Wishes(outline=(OutlineDay(day=days[0], sleep=message.said(hotel)),)))
        elif days and not is_new and (hotel or message.take("other_hotel", clause)):
            found = Revision(edits=(Edit(action="other_hotel", day=days[0], new=hotel and message.said(hotel)),))
        else:
            continue
        message.claim(nights[0], hotel, *message.find("bed_word", clause), *message.find("closeness", clause))
        return found, [one for one in places if one != hotel]
    return Revision(), list(places)


def _hotel(message: Message, clause: Span, night: Span, cities: Sequence[Mention]) -> Span | None:
    """The name after "stay at", which may hold a city's: "the Ritz Paris"."""
    for lead in message.find("bed_lead", clause):
        name = name_at(message, lead.end, "venue_end")
        if name and not (message.before("indefinite", name) or message.says("kind_of_bed", within=name)):
            end = next((one.end for one in cities if 0 <= one.start - name.end < 2), name.end)
            return Span(name.start, min(end, night.start) if night.start > name.start else end)
    return None


def _is_about_a_day(message: Message, clause: Span, today: date) -> bool:
    """The trip's own date is no such day, and a clause that gives its length, party or budget has more to say."""
    if not any(day.counted or len(message.find("date", claimed=True)) > 1 for day in find_days(message, today, clause)):
        return False
    return not message.says("length", "head_count", "adults", "currency", "date_tail", within=clause)
