"""Hands someone's own days to the planner as they were written: their places, times and lengths of visit."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise, zip_longest

from tools.atlas.hops import estimate_hop
from tools.audit.cities import DAY_TRIP_KM
from tools.audit.stops import Stop
from tools.domain.findings import Finding, Places
from tools.domain.geo import Point
from tools.domain.place import Eatery, Meal, Sight, Venue
from tools.language.times import DAY
from tools.planning.schedule.kept import KeptDay, KeptStop
from tools.planning.schedule.rhythm import PLAIN_MEAL_MINUTES, mealtimes

_SHORTEST_VISIT, _LONGEST_VISIT, _SHORTEST_MEAL = 20, 720, 30
_DINNER_FROM = 960
_BEST: dict[str | None, str] = {"morning": "morning", "afternoon": "afternoon", "dusk": "sunset", "evening": "evening"}


def lengths_of(stops: Sequence[Stop], faulty: Collection[Stop | None]) -> dict[Stop, int]:
    """The minutes at each soundly timed stop: as written or as usual, less what the next hop needs."""
    timed = sorted(
        ((stop.start, stop) for stop in stops if stop.start is not None and stop not in faulty),
        key=lambda pair: pair[0],
    )
    lengths = {}
    for (start, stop), following in zip_longest(timed, timed[1:]):
        end = stop.end or start + stop.venue.minutes
        if following and following[1].guide.city == stop.guide.city:
            end = min(end, following[0] - estimate_hop(stop.venue, following[1].venue).minutes)
        lengths[stop] = min(_LONGEST_VISIT, max(_SHORTEST_VISIT, (end - start) // 5 * 5))
    return lengths


def kept_day(stops: Sequence[Stop], lengths: Mapping[str, int], extra: int, *, is_sound: bool) -> KeptDay:
    """The day at the traveller's own times if it is sound and gives them all, and otherwise just its places."""
    kept = [
        KeptStop(stop.venue.id, _meal(stop), start, start + lengths.get(stop.venue.id, 0), stop.venue)
        for start, stop in sorted(((stop.start or 0, stop) for stop in stops), key=lambda pair: pair[0])
    ]
    if not (stops and is_sound and not extra and all(stop.start for stop in stops)):
        return KeptDay(tuple(kept), exact=False, extra=extra)
    return KeptDay(tuple(sorted([*kept, *_meals_between(kept, stops[0])], key=lambda stop: stop.start)))


def _meal(stop: Stop) -> Meal | None:
    if not isinstance(stop.venue, Eatery):
        return None
    return "dinner" if (stop.start or (stop.window or (0,))[0]) >= _DINNER_FROM else "lunch"


def _meals_between(kept: Sequence[KeptStop], any_stop: Stop) -> Iterator[KeptStop]:
    """Lunch and dinner of the traveller's own choice, where the day has none and leaves room."""
    for meal in mealtimes(any_stop.guide):
        for before, after in pairwise([*kept, None]) if all(stop.meal != meal.meal for stop in kept) else ():
            assert before
            leave = after.start - estimate_hop(before.point, after.point).minutes if after else DAY
            start = max(before.end, min(meal.usual, leave - PLAIN_MEAL_MINUTES))
            if meal.earliest <= start <= meal.latest and leave - start >= _SHORTEST_MEAL:
                here = Point(lat=before.point.lat, lon=before.point.lon)
                yield KeptStop(None, meal.meal, start, min(leave, start + PLAIN_MEAL_MINUTES), here)
                break


def as_planned(finding: Finding, stops: Sequence[Stop], lengths: Mapping[str, int]) -> Finding:
    """A city's places with the plan's own lengths and parts of the day, and any found outside its guide."""
    if not isinstance(finding, Places):
        return finding
    guide = finding.guide
    held = {venue.id for venue in (*guide.sights, *guide.eateries)}
    beyond: dict[str, Venue] = {
        stop.venue.id: stop.venue.model_copy(update={"area": None})
        for stop in stops
        if stop.venue.id not in held and stop.venue.km_to(guide.city) < DAY_TRIP_KM
    }
    parts = {
        stop.venue.id: {"best": _BEST[stop.part]}
        for stop in stops
        if stop.part in _BEST and isinstance(stop.venue, Sight)
    }
    venues = [
        venue.model_copy(update={"minutes": lengths.get(venue.id, venue.minutes), **parts.get(venue.id, {})})
        for venue in (*guide.sights, *guide.eateries, *beyond.values())
    ]
    places = {
        "sights": tuple(venue for venue in venues if not isinstance(venue, Eatery)),
        "eateries": tuple(venue for venue in venues if isinstance(venue, Eatery)),
    }
    return finding.model_copy(update={"guide": guide.model_copy(update=places)})
