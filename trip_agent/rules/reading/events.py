"""An event with a date of its own, which the trip holds or follows: a conference, a wedding, a birthday."""

from datetime import timedelta

from tools.domain.request import Booking, Busy, Wishes
from tools.language.words import say
from trip_agent.rules.reading.context import TripMessage
from trip_agent.rules.reading.dates import When, find_dates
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
            last, more = when.last or when.first, timedelta(parse_count(added.parts.get("n"), 2))
            first, last = (when.first, last + more) if added.meaning == "after" else (when.first - more, last)
            return Wishes(start_date=first, end_date=last, free_days=when.days)
        if when.last:
            if kind and any(other.last or message.before("staying_on", other) for other in dates if other != when):
                return _working_days(message, when)
            continue
        occasion = message.beside("occasion_is", when, "is_occasion", claimed=True)
        if occasion or (kind and kind.meaning == "ceremony" and not message.beside("date_lead", when, "date_tail")):
            # A looser date says no more than this one, around which the planner sets the trip.
            looser = [one for one in message.dates() if one.kind == "month" and not when.guessed]
            message.claim(when, occasion, kind, *looser)
            place = say("reading.fine_dining", message.language)
            dinner = Booking(place=place, day=when.ref, meal="dinner", firm=False)
            return Wishes(bookings=(dinner,)) if occasion else Wishes(free_days=(when.ref,))
    return None


def _working_days(message: TripMessage, event: When) -> Wishes:
    """The trip's other dates are counted from the event, or "the 8th" from a week before it."""
    start, until = from_and_to(message.find("office_hours")) or (None, EARLY_END)
    message.claim(event, *message.find("office_hours"), *message.find("event"))
    early = any(when.kind == "day" for when in message.dates())
    message.since = max(message.today, event.first - timedelta(7 if early else 0))
    return Wishes(start_date=event.first, busy=tuple(Busy(day=day, start=start, end=until) for day in event.days))
