"""Every rule that anyone's plan is held to."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tools.audit.distances import out_of_town, overfull, too_far, zigzag
from tools.audit.doubts import Doubt
from tools.audit.journeys import while_travelling
from tools.audit.mentions import WORDS
from tools.audit.opening import opening_doubts
from tools.audit.stops import PlannedDay, Stop
from tools.domain.place import Sight, Venue
from tools.language.names import best_match
from tools.language.script import fold
from tools.language.vocabulary import searchable

_WING = re.compile(r" ?\(([^\d)]+)\)")


def examine(days: Sequence[PlannedDay], today: datetime.date) -> list[Doubt]:
    """The faults and the gaps in what could be checked, day by day."""
    doubts = [*_undated(days), *while_travelling(days)]
    for day in days:
        doubts += [*_wrong_weekday(day), *opening_doubts(day, today), *too_far(day), *out_of_town(day), *_strays(day)]
        doubts += (list(overfull(day)) or zigzag(day)) if day.length == 1 else ()
        doubts += _unnamed(day)
    if not any(day.steps or day.strays or day.journeys or day.bed for day in days):
        doubts.append(Doubt("unknown", "no_places", is_fault=False))
    doubts += repeats(days, {doubt.stop for doubt in doubts if doubt.is_fault and doubt.rule in ("closed", "hours")})
    return sorted(map(_if_sure, doubts), key=lambda doubt: doubt.day.number if doubt.day else -1)


def repeats(days: Sequence[PlannedDay], shut: set[Stop | None]) -> Iterator[Doubt]:
    """A sight that has been seen already. Going back to a street, a restaurant or a view by night is a choice."""
    seen: dict[str, tuple[PlannedDay, Stop]] = {}
    for day in days:
        for stop in day.stops:
            if (
                not isinstance(stop.venue, Sight)
                or stop.is_district
                or stop.is_special
                or stop.is_in_passing
                or stop in shut
            ):
                continue
            is_open_air = not stop.venue.indoor and not (stop.venue.price and stop.venue.price.amount)
            if not stop.is_listed or is_open_air or WORDS.pattern("again").search(searchable(stop.line.text)):
                continue
            first_day, first = seen.setdefault(stop.venue.id, (day, stop))
            is_for_days = stop.venue.minutes > 360 and day.number == first_day.number + 1
            if first_day is not day and not _are_two_halves(first, stop) and not is_for_days:
                yield Doubt("repeat", "repeat", day, stop, {"number": first_day.number})


def _if_sure(doubt: Doubt) -> Doubt:
    """A fault needs a sure match and a sure day. Anything less is told as unchecked, with the reason."""
    stop = doubt.stop
    if not (doubt.is_fault and stop):
        return doubt
    reasons = {
        "if_optional": stop.is_optional,
        "if_special": stop.is_special and doubt.rule in ("closed", "hours"),
        "if_inside": stop.is_in_passing and doubt.rule in ("closed", "hours", "city"),
        "if_loose": stop.is_loose and (doubt.rule != "closed" or stop.line.is_prose),
        "if_timed": not stop.is_time_sure and doubt.rule in ("hours", "travel"),
        # A story with no year may be of a trip that is over.
        "if_year": doubt.rule == "closed" and stop.line.is_prose and doubt.day and doubt.day.is_year_assumed,
        "if_there": doubt.rule == "city" and not (doubt.day and doubt.day.is_city_sure),
    }
    reason = next((reason for reason, holds in reasons.items() if holds), None)
    return replace(doubt, is_fault=False, unless=reason) if reason else doubt


def _are_two_halves(one: Stop, other: Stop) -> bool:
    """A plan may take a museum wing by wing, or take apart a guide's "Petit Palais and Pont Alexandre III"."""
    first, second = fold(one.said), fold(other.said)
    wings = [_WING.match(stop.line.text.partition(stop.said)[2]) for stop in (one, other)]
    if wings[0] and wings[1] and wings[0][1] != wings[1][1] and "museum" in getattr(one.venue, "tags", ()):
        return True
    is_pair = " and " in one.venue.name.en or (isinstance(one.venue, Sight) and one.venue.large)
    return is_pair and first not in second and second not in first


def _undated(days: Sequence[PlannedDay]) -> Iterator[Doubt]:
    if not any(day.date for day in days):
        key = "no_dates" if all(day.weekday is None for day in days) else "only_weekdays"
        yield Doubt("dates", key, is_fault=False)


def _wrong_weekday(day: PlannedDay) -> Iterator[Doubt]:
    if day.date and day.weekday not in (None, day.date.weekday()):
        said = day.date + datetime.timedelta(days=(day.weekday or 0) - day.date.weekday())
        values = {"date": day.date, "year": day.date.year, "said": said}
        unless = "if_year" if day.is_year_assumed else None
        yield Doubt("date", "wrong_weekday", day, None, values, not unless, unless)


def _strays(day: PlannedDay) -> Iterator[Doubt]:
    for stop in day.strays:
        city = day.cities[-1]
        values = {"home": stop.guide.city.name, "city": city.name, "km": float(round(city.km_to(stop.venue), -1))}
        yield Doubt("city", "wrong_city", day, stop, dict(values))


def _unnamed(day: PlannedDay) -> Iterator[Doubt]:
    for errand in day.errands:
        if errand.is_vague:
            yield Doubt("vague", "vague", day, None, {"name": errand.name})
    venues: list[Venue] = [venue for guide in day.guides for venue in (*guide.sights, *guide.eateries)]
    for name in day.unknown:
        like = best_match(name, venues)
        key = (
            "unknown_city"
            if not day.cities
            else "no_guide"
            if not day.guides
            else "unknown_like"
            if like
            else "unknown"
        )
        values = {"name": name, "city": day.cities[-1].name if day.cities else "", "like": like.name if like else ""}
        yield Doubt("unknown", key, day, None, dict(values), is_fault=False)
