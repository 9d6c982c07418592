"""When a place can be visited, in minutes after local midnight."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from opening_hours import State

from tools.domain.geo import City
from tools.domain.holidays import hours_around
from tools.domain.place import Eatery, Sight, Venue
from tools.planning.wishes.forms import DAY

Span = tuple[int, int]

# Where hours are unknown, these are the times at which such places are least likely to be shut.
_LIKELY_DAY, _LIKELY_EVENING, _LIKELY_KITCHEN = (600, 1020), (1080, 1320), (690, 1290)
_LIKELY_CAFE = (480, 1380)
_NEEDS_DAYLIGHT = frozenset({"animals", "beach", "castle", "garden", "hiking", "nature", "palace", "park", "temple"})
_UNLIT = frozenset({"beach", "garden", "hiking", "nature", "park", "temple"})
_GREEN = frozenset({"hiking", "nature", "park"})
_IN_TOWN = frozenset({"architecture", "boat", "landmark", "neighbourhood", "nightlife"})
_EVENING_FROM, _EVENING_BY = 1050, 1200
_MORNING_MARKET_BY, _AFTERNOON = 720, 810
_BEFORE_SUNRISE, _CITY_LIGHTS, _LAST_LIGHT = 20, 150, 15
_LONGEST_OPENING = 30 * 60

__all__ = ["DAY", "Span", "good_windows", "minute_of", "open_spans", "overlap", "start_windows", "sunset"]


class _Where:
    """A city as a cache key. Hashing the whole model would cost more than the cache saves."""

    def __init__(self, city: City) -> None:
        self.city = city

    def __hash__(self) -> int:
        return hash(self.city.lat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Where) and (other.city is self.city or other.city == self.city)


def minute_of(clock: time | datetime) -> int:
    """Minutes after midnight."""
    return clock.hour * 60 + clock.minute


def overlap(windows: Iterable[Span], first: int, last: int) -> list[Span]:
    """The parts of the windows that lie between two times."""
    return [(max(a, first), min(b, last)) for a, b in windows if max(a, first) <= min(b, last)]


def open_spans(hours: str, city: City, day: date) -> tuple[Span, ...]:
    """When the hours are open on that date; a late closing runs past 1440."""
    return _spans(hours, _Where(city), day)


def sunset(city: City, day: date) -> int:
    """Sunset, to the nearest five minutes, and within the hours of a day out even near the poles."""
    return min(1320, 5 * round(_daylight(city, day)[1] / 5))


def start_windows(venue: Venue, city: City, day: date, minutes: int | None = None) -> list[Span]:
    """The earliest and latest times to begin, so that the whole visit is inside the hours and beats last entry."""
    minutes = minutes or venue.minutes
    starts = venue.starts if isinstance(venue, Sight) else ()
    if venue.hours:
        spans = open_spans(venue.hours, city, day)
    elif starts:
        spans = ((0, _LONGEST_OPENING),)
    elif isinstance(venue, Eatery):
        spans = (_LIKELY_KITCHEN if {"breakfast", "drink"}.isdisjoint(venue.meals) else _LIKELY_CAFE,)
    else:
        likely = _LIKELY_EVENING if isinstance(venue, Sight) and venue.best == "evening" else _LIKELY_DAY
        lasts = sunset(city, day) + 60 if isinstance(venue, Sight) and venue.best == "sunset" else 0
        spans = ((likely[0], max(likely[1], likely[0] + minutes, lasts)),)
    lead = max(minutes, venue.last_entry)
    windows = [(5 * -(-opens // 5), closes - lead) for opens, closes in spans if closes - lead >= 5 * -(-opens // 5)]
    if not starts:
        return windows
    dawn = 5 * (_daylight(city, day)[0] // 5) - _BEFORE_SUNRISE
    fixed = sorted(dawn if isinstance(start, str) else minute_of(start) for start in starts)
    return [(start, start) for start in fixed if overlap(windows, start, start)]


def good_windows(sight: Sight, city: City, day: date, minutes: int | None = None) -> list[Span]:
    """The start windows in which the sight is worth seeing: gardens by daylight, night markets after dark."""
    windows = start_windows(sight, city, day, minutes)
    if sight.starts:
        return windows
    dusk, earliest, latest = sunset(city, day), 0, DAY
    if sight.best == "evening":
        earliest = max(_EVENING_FROM, min(dusk + 15, _EVENING_BY))
    elif sight.best == "morning" and sight.tags[:1] == ("market",):
        latest = _MORNING_MARKET_BY
    elif not sight.indoor and (sight.best == "morning" or _needs_daylight(sight)):
        latest = dusk + 15 - (minutes or sight.minutes)
    if sight.best == "sunset":
        is_lit = sight.indoor or (_UNLIT.isdisjoint(sight.tags) and not _IN_TOWN.isdisjoint(sight.tags))
        earliest, latest = _AFTERNOON, min(latest, dusk + _CITY_LIGHTS if is_lit else dusk - _LAST_LIGHT)
    # A show that starts before dark is still the evening's show.
    fallback = [(max(first, last - last % 5 - 30), last) for first, last in windows[-1:]] if earliest else windows
    if not sight.indoor and not earliest and sight.tags[:1] != ("market",):
        earliest = 5 * (_daylight(city, day)[0] // 5) - _BEFORE_SUNRISE
    return overlap(windows, earliest, latest) or fallback


def _needs_daylight(sight: Sight) -> bool:
    """A skyline is lit at night, but not a view that is reached through a park or looks over country."""
    is_a_green_view = sight.tags[:1] == ("view",) and sight.best != "sunset" and not _GREEN.isdisjoint(sight.tags)
    return sight.by_day or is_a_green_view or not _NEEDS_DAYLIGHT.isdisjoint(sight.tags[:1])


def _daylight(city: City, day: date) -> Span:
    spans = [span for span in open_spans("sunrise-sunset", city, day) if span[0] < DAY * 0.6 < span[1]]
    return spans[0] if spans else (360, 1080)


@lru_cache(maxsize=8192)
def _spans(hours: str, where: _Where, day: date) -> tuple[Span, ...]:
    midnight = datetime.combine(day, time())
    spans = []
    until = midnight + timedelta(minutes=_LONGEST_OPENING)
    for start, end, state, _ in hours_around(hours, where.city, day).intervals(midnight, until):
        first = (start.replace(tzinfo=None) - midnight) // timedelta(minutes=1)
        last = (end.replace(tzinfo=None) - midnight) // timedelta(minutes=1) if end else _LONGEST_OPENING
        if state == State.OPEN and first < DAY:
            spans.append((first, last))
    return tuple(spans)
