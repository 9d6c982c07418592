"""Whether a day's stops can be reached in time, fit into it, and come in a sensible order."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import combinations, groupby, pairwise

from tools.atlas.hops import hop_minutes
from tools.audit.cities import DAY_TRIP_KM
from tools.audit.doubts import Doubt
from tools.audit.mentions import kinds_in
from tools.audit.stops import Errand, PlannedDay, Stop
from tools.domain.geo import Point
from tools.domain.place import Sight
from tools.language.script import fold
from tools.language.words import phrase

# Hops are estimates, so a gap is a fault only when it is short by more than they could be wrong.
_DOUBT_MINUTES, _DOUBT_SHARE = 10, 0.25
_MOST_SLACK = 35
_LARGE_PLACE_KM = 0.5
# So near, one stop may be part of the other.
_INSIDE_KM = 0.6
# Between cities: getting to and from the stations, then a fast train.
_STATIONS_MINUTES, _TRAIN_KM_A_MINUTE = 45, 4
# A brisk visitor needs this share of the usual time, and has this long for sights and hops, meals aside.
_BRISK, _DAY_MINUTES, _PART_MINUTES = 0.75, 720, 390
_ZIGZAG_KM, _ZIGZAG_SHARE = 10, 0.3
_MOST_REORDERED = 12


def too_far(day: PlannedDay) -> Iterator[Doubt]:
    """A stop that cannot be reached by its time from the one before."""
    for before, stop, gap in _gaps(day.stops):
        needed = fastest(before, stop)
        values = {"before": before.venue.name, "km": round(before.venue.km_to(stop.venue), 1)}
        is_inside = before.venue.km_to(stop.venue) < _INSIDE_KM and (gap < 0 or before.end is None)
        is_unclear = not before.is_time_sure or before.line is stop.line or _are_apart(before, stop)
        is_at_once = before.start == stop.start and before.end is None and _is_indoor(before) and stop.start is not None
        if (is_inside and not is_at_once) or (is_unclear and stop.gap is None):
            continue
        unless = "if_loose" if before.is_loose else "if_optional" if before.is_optional else None
        if is_at_once:
            yield Doubt("travel", "at_once", day, stop, dict(values), not unless, unless)
        elif gap < 0:
            yield Doubt("travel", "overlap", day, stop, values | {"time": timedelta(minutes=-gap)}, not unless, unless)
        elif gap + _slack(before, stop, gap) < needed - max(_DOUBT_MINUTES, _DOUBT_SHARE * needed):
            times = {"needed": timedelta(minutes=needed), "gap": timedelta(minutes=gap)}
            yield Doubt("travel", "too_far", day, stop, values | times, not unless, unless)


def out_of_town(day: PlannedDay) -> Iterator[Doubt]:
    """A place that no guide has, but whose name says that it is in a city too far from the stop before."""
    for before, errand in pairwise(day.steps):
        if not (isinstance(before, Stop) and isinstance(errand, Errand) and before.is_listed and before.is_time_sure):
            continue
        leaves = before.end or before.start
        if leaves is None or errand.start is None or errand.line.is_prose or not kinds_in(errand.name) - {"business"}:
            continue
        for city in day.cities:
            km, gap = city.km_to(before.venue), errand.start - leaves
            needed = 5 * int(km / _TRAIN_KM_A_MINUTE / 5)
            is_there = any(fold(errand.name).startswith(fold(name)) for name in city.name.spellings())
            if is_there and km > DAY_TRIP_KM and 0 <= gap < needed and city.timezone == before.guide.city.timezone:
                times = {"needed": timedelta(minutes=needed), "gap": timedelta(minutes=gap)}
                yield Doubt(
                    "travel", "too_soon", day, None, {"name": errand.name, "before": before.venue.name, **times}
                )


def overfull(day: PlannedDay) -> Iterator[Doubt]:
    """More than a brisk visitor could see in the day, or in one part of it."""
    stops = [stop for stop in day.stops if stop.is_listed and not (stop.is_special or stop.is_in_passing)]
    if all(stop.start is not None and stop.end is not None for stop in stops):
        return
    stretches = [(stops, _DAY_MINUTES, "whole_day")]
    for part, group in groupby(stops, lambda stop: stop.line.part if stop.start is None else None):
        stretches += [(list(group), _PART_MINUTES, part)] if part and part != "day" else []
    for group_stops, limit, when in stretches:
        sights = [stop for stop in group_stops if isinstance(stop.venue, Sight)]
        hops = sum(fastest(one, other) for one, other in pairwise(sights))
        usual = sum(stop.venue.minutes for stop in sights)
        if len(sights) > 1 and _BRISK * usual + hops > limit:
            time = timedelta(minutes=30 * round((usual + hops) / 30))
            yield Doubt(
                "overfull", "overfull", day, None, {"count": len(sights), "time": time, "when": phrase(f"audit.{when}")}
            )
            return


def shortest_order(day: PlannedDay) -> list[Stop]:
    """The stops that could change places, in the order that is shortest out from the centre and back."""
    best = [stop for stop in day.stops if _is_movable(stop)]
    if not 3 <= len(best) <= _MOST_REORDERED or len({stop.guide.city for stop in best}) > 1:
        return best
    centre = best[0].guide.city
    while (better := min(_rearrangements(best), key=lambda order: _round_km(centre, order))) and (
        _round_km(centre, better) < _round_km(centre, best) - 0.01
    ):
        best = better
    return best


def zigzag(day: PlannedDay) -> Iterator[Doubt]:
    """An order much longer than need be. Evening sights and tickets keep their place."""
    stops, best = [stop for stop in day.stops if _is_movable(stop)], shortest_order(day)
    if best == stops:
        return
    centre = stops[0].guide.city
    # The hotel may be anywhere, so the saving must also hold between the stops themselves.
    saved = min(_round_km(centre, stops) - _round_km(centre, best), _path_km(stops) - min(map(_path_km, _turns(best))))
    if saved > max(_ZIGZAG_KM, _ZIGZAG_SHARE * _round_km(centre, stops)):
        order = [stop.venue.name for stop in best]
        yield Doubt("zigzag", "zigzag", day, None, {"km": round(saved), "order": order})


def fastest(one: Stop, other: Stop) -> int:
    """The minutes between two stops by the quickest way: on foot, by transit, by taxi or by a day trip's train."""
    margin = sum(_LARGE_PLACE_KM for stop in (one, other) if isinstance(stop.venue, Sight) and stop.venue.large)
    km = max(0, one.venue.km_to(other.venue) - margin)
    ways = [hop_minutes(km, "walk"), hop_minutes(km, "transit"), hop_minutes(km, "taxi")]
    ways.append(5 * round((_STATIONS_MINUTES + km / _TRAIN_KM_A_MINUTE) / 5) if km > 25 else ways[0])
    rides = [area.ride.minutes for stop in (one, other) if (area := stop.guide.area(stop.venue.area)) and area.ride]
    return min([*ways, *rides])


def _gaps(stops: Sequence[Stop]) -> Iterator[tuple[Stop, Stop, int]]:
    """The minutes that the plan allows between one stop and the next, wherever it says."""
    timed = [stop for stop in stops if stop.start is not None or stop.end is not None]
    # Rows may have been sorted by something other than time.
    timed.sort(key=lambda stop: stop.start if stop.start is not None else (stop.end or 0) - 1)
    for before, stop in pairwise(timed):
        leaves = before.end if before.end is not None else before.start
        if stop.start is not None and leaves is not None and before.guide.city.timezone == stop.guide.city.timezone:
            yield before, stop, stop.start - leaves
    for before, stop in pairwise(stops):
        if stop.gap is not None and stop.start is None:
            yield before, stop, stop.gap


def _are_apart(one: Stop, other: Stop) -> bool:
    """Whether the party splits, as in "Tom: Rodin Museum" and "Anna: Panthéon" at one time."""
    leads = [stop.line.text.partition(stop.said)[0].strip() for stop in (one, other)]
    return one.start == other.start and leads[0] != leads[1] and all(lead.endswith(":") for lead in leads)


def _is_indoor(stop: Stop) -> bool:
    return isinstance(stop.venue, Sight) and stop.venue.indoor


def _slack(before: Stop, stop: Stop, gap: int) -> int:
    """Where one block of hours ends as the next begins, the way between them is meant to come out of the blocks."""
    blocks = [one.end - one.start for one in (before, stop) if one.start is not None and one.end is not None]
    return min(_MOST_SLACK, sum(blocks) // 4) if gap == 0 else 0


def _is_movable(stop: Stop) -> bool:
    is_late = stop.line.part in ("dusk", "evening") or (stop.start or 0) >= 1080
    return (
        isinstance(stop.venue, Sight)
        and stop.venue.best not in ("evening", "sunset")
        and stop.is_listed
        and not (is_late or stop.line.is_booked)
    )


def _rearrangements(stops: list[Stop]) -> Iterator[list[Stop]]:
    for first, last in combinations(range(len(stops) + 1), 2):
        yield stops[:first] + stops[first:last][::-1] + stops[last:]


def _turns(stops: list[Stop]) -> Iterator[list[Stop]]:
    return (stops[cut:] + stops[:cut] for cut in range(len(stops)))


def _path_km(stops: Sequence[Stop]) -> float:
    return sum(one.venue.km_to(other.venue) for one, other in pairwise(stops))


def _round_km(centre: Point, stops: Sequence[Stop]) -> float:
    return centre.km_to(stops[0].venue) + _path_km(stops) + centre.km_to(stops[-1].venue)
