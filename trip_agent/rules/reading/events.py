"""An event with a date of its own, which the trip holds or follows: a conference, a wedding, a birthday."""

from datetime import timedelta

from tools.domain.request import Booking, Busy, Wishes
from tools.language.words import say
from trip_agent.rules.reading.context import TripMessage
from trip_agent.rules.reading.dates import When, find_dates
from trip_agent.rules.reading.message import Hit
from trip_agent.rules.reading.numbers import parse_count
from trip_agent.rules.reading.one_day import EARLY_END, from_and_to


def read_event(message: TripMessage) -> Wishes | None:
    """Work takes its days until the evening, a ceremony its whole day, and an occasion the dinner."""
    dates = [when for when in message.dates() if when.kind in ("calendar", "numeric", "weekday", "day")]
    for when in dates:
        kind = message.first("event", message.clause(when))
        if cue := message.beside("event_ends", when, "event_is_over"):
            message.claim(cue, *dates, *message.find("event"), *message.find("time_to_spare"))
            ended = when if when.first >= dates[0].first else find_dates(message.afresh(()), dates[0].first, when)[0]
            last = find_dates(message.afresh(()), ended.first, dates[-1])[0].first if when != dates[-1] else None
            return Wishes(start_date=ended.first + timedelta(1), end_date=last)
        if kind and (added := message.first("days_added")):
            message.claim(when, added, *message.find("event"))
            last = when.last or when.first
            more = timedelta(6 - last.weekday() if added.meaning == "weekend" else parse_count(added.parts.get("n"), 2))
            first, last = (when.first - more, last) if added.meaning == "before" else (when.first, last + more)
            return Wishes(start_date=first, end_date=last, free_days=when.days)
        others = [other for other in message.dates() if other != when]
        if wishes := _held(message, when, others, kind):
            # The trip's other dates are counted from the event, "the 8th" from a week before it, and a month says less.
            kinds = {other.kind for other in others}
            since = when.first - timedelta(7) if "day" in kinds else when.first if when.last else message.since
            message.since = max(message.today, since) if not when.guessed else message.since
            message.claim(when, kind, *(other for other in others if other.kind == "month" and not when.guessed))
            return wishes
    return None


def _held(message: TripMessage, event: When, others: list[When], kind: Hit | None) -> Wishes | None:
    """What the event takes of its days, unless its date is just the trip's. The planner sets the trip around it."""
    if event.last:
        if not (kind and any(other.last or message.before("staying_on", other) for other in others)):
            return None
        start, until = from_and_to(message.take("office_hours")) or (None, EARLY_END)
        return Wishes(start_date=event.first, busy=tuple(Busy(day=day, start=start, end=until) for day in event.days))
    if (kind or message.after("of_an_evening", event)) and message.take("evening_event"):
        message.take_after("day_part", event)
        return Wishes(start_date=event.first, busy=(Busy(day=event.ref, start=EARLY_END),))
    if occasion := message.beside("occasion_is", event, "is_occasion", claimed=True):
        message.claim(occasion)
        place = say("reading.fine_dining", message.language)
        return Wishes(bookings=(Booking(place=place, day=event.ref, meal="dinner", firm=False),))
    is_whole_day = kind and kind.meaning == "ceremony" and not message.beside("date_lead", event, "date_tail")
    return Wishes(free_days=(event.ref,)) if is_whole_day else None
