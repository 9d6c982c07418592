"""Carries the old plan's days onto the dates of the changed route, and its words into the new plan."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tools.domain.blueprint import Blueprint, Stay
from tools.domain.itinerary import Activity, Itinerary
from tools.domain.outline import Item, Outline, OutlineDay
from tools.domain.request import TripRequest
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.changes import changed_days
from tools.planning.revise.outline import bed_name, bed_on, legs_of, stays_of
from tools.planning.revise.targets import stops
from tools.planning.wishes.catalogue import CATALOGUE, lower

_NIGHTS_MOVED = 2


@dataclass(frozen=True)
class Redating:
    """Where each day of each old stay falls in the new ones."""

    old: Sequence[Stay]
    new: Sequence[Stay]
    in_front: int
    inserted: Sequence[date] = ()
    """Days added in order to be free, which push the later days of their stay along."""

    def twin(self, stay: Stay) -> Stay | None:
        """The new stay that is the same visit to the same city."""
        visit = [other for other in self.old if other.city == stay.city].index(stay)
        twins = [other for other in self.new if other.city == stay.city]
        return twins[visit] if visit < len(twins) else None

    def date_of(self, stay: Stay, day: date) -> date | None:
        """A day keeps its place in its stay; None if the stay no longer has one for it."""
        if not (twin := self.twin(stay)):
            return None
        moved = twin.check_in + (day - stay.check_in) + timedelta(days=self.in_front if stay is self.old[0] else 0)
        moved += timedelta(days=sum(twin.check_in < free <= moved < twin.check_out for free in self.inserted))
        return moved if moved in twin.dates else None

    def stay_of(self, day: date, stop: Activity | None = None) -> Stay | None:
        """The old stay that a stop was part of, or that a day ended in."""
        there = [stay for stay in self.old if day in stay.dates]
        if stop and len(there) > 1:
            return min(there, key=lambda stay: (stay.city.label != stop.city, stay.city.km_to(stop)))
        return there[-1] if there else None


def redating(draft: Amendment, blueprint: Blueprint) -> Redating:
    """How the old plan's days map onto the blueprint's."""
    old, new = draft.plan.request, blueprint.request
    freed = [on for ref in new.free_days if ref not in old.free_days for on in new.dates_of(ref)]
    return Redating(stays_of(draft.plan), blueprint.stays, draft.in_front, freed if new.days > old.days else ())


def nights_to_keep(
    draft: Amendment, labels: Sequence[str], days: int, asked: dict[str, list[int]]
) -> dict[str, list[int]]:
    """The old stays' nights, less the last open one's when something must give or take the difference."""
    old, nights = stays_of(draft.plan), dict[str, list[int]]()
    for stay in old:
        if len(nights.get(stay.city.label, ())) < labels.count(stay.city.label):
            nights.setdefault(stay.city.label, []).append(stay.nights + (draft.in_front if stay is old[0] else 0))
    total = sum(stay.nights for stay in old) + days - draft.plan.request.days
    spare = total - sum(map(sum, (nights | asked).values()))
    newcomers = len(labels) - sum(len(figures) for label, figures in (nights | asked).items() if label in labels)
    has_begun = bool(draft.past.activities)
    if newcomers > 0 and spare >= newcomers:
        return nights if spare >= 2 * newcomers or has_begun or len(set(labels)) < len(labels) else {}
    open_cities = [label for label in dict.fromkeys(reversed(labels)) if label in nights and label not in asked]
    if open_cities and (spare or newcomers):
        nights[open_cities[0]][-1] += spare - max(0, newcomers)
    is_whole = all(count >= 0 for figures in nights.values() for count in figures)
    is_small = abs(spare) <= _NIGHTS_MOVED and not (spare and min(map(min, nights.values()), default=1) < 1)
    return (
        nights if is_whole and (has_begun or (is_small and (newcomers <= 0 or len(set(labels)) < len(labels)))) else {}
    )


def carried_outline(
    days: Sequence[OutlineDay], before: TripRequest, moves: Redating, start: date
) -> Iterator[OutlineDay]:
    """The wishes' outline on its new days. The route is settled, so they no longer pin it."""
    taken = set()
    for day in days:
        dates = before.dates_of(day.day)
        stay = moves.stay_of(dates[0]) if dates else None
        if stay and (moved := moves.date_of(stay, dates[0])) and moved not in taken:
            taken.add(moved)
            was_short = dates[0] in (stay.check_in, stay.check_out)
            is_whole_now = not any(moved in (other.check_in, other.check_out) for other in moves.new)
            fill = None if was_short and is_whole_now else day.fill
            yield day.model_copy(update={"day": str((moved - start).days + 1), "city": None, "fill": fill})


def kept_outline(draft: Amendment, blueprint: Blueprint, replaced: Sequence[OutlineDay]) -> Outline:
    """The old plan's outline with the change made, on the blueprint's dates."""
    plan, old, new, moves = draft.plan, draft.plan.request, blueprint.request, redating(draft, blueprint)
    is_richer = bool(plan.thrift and old.budget and (not new.budget or new.budget.amount > old.budget.amount))
    is_reshaped = any(entry.reshapes and getattr(old, name) != getattr(new, name) for name, entry in CATALOGUE.items())
    items: dict[date, list[Item]] = {}
    loose, displaced, beds = set[date](), list[str](), dict[date, str | None]()
    for day, kept in draft.days.items():
        for stay in (stay for stay in moves.old if day in stay.dates):
            if (moved := moves.date_of(stay, day)) is not None:
                items.setdefault(moved, [])
                loose |= {moved} if day in draft.loose else set()
                beds |= {moved: bed_name(bed_on(plan, day))} if day < stay.check_out else {}
        for one in (one for one in kept if not draft.is_past(one.stop)):
            home = moves.stay_of(day, one.stop)
            if home and (moved := moves.date_of(home, day)):
                items[moved].append(one.item)
            elif one.stop.kind == "visit" and one.stop.place_id:
                displaced.append(one.stop.place_id)
    gains = {moves.date_of(last, day): n for day, n in draft.gains.items() if (last := moves.stay_of(day))}
    refilled = set(_refilled(old, blueprint, moves))
    anew = {on for day in replaced if day.items or day.theme for on in new.dates_of(day.day)}
    anew |= set(items) if is_richer or is_reshaped else set()
    days = []
    for day in sorted(items):
        sleep = beds.get(day) if draft.keeps_beds and not is_richer else None
        if day in anew:
            days.append(OutlineDay(day=day.isoformat(), sleep=sleep))
            continue
        held = _untimed(items[day], gains.get(day, 0)) if day in loose | refilled else items[day]
        days.append(
            OutlineDay.model_construct(day=day.isoformat(), sleep=sleep, fill=day in refilled, items=tuple(held))
        )
    is_repriced = (old.budget, old.days, old.travellers) != (new.budget, new.days, new.travellers)
    thrift = 0 if is_repriced and draft.thrift == plan.thrift else draft.thrift
    legs = tuple(leg for _, leg in legs_of(plan))
    return Outline(days=tuple(days), legs=legs, displaced=tuple(displaced), thrift=thrift)


def with_old_words(old: Itinerary, new: Itinerary, *, keeps_spares: bool) -> Itinerary:
    """The new plan, with the expenses, and the titles and stories of whatever did not change."""
    planned = {stop.name for _, stop in stops(new)}
    lost = [stop.name for _, stop in stops(old) if keeps_spares and stop.kind == "visit" and stop.place_id]
    earlier = [name for name in old.spares if name not in old.request.maybe]
    ruled_out = {place for name in new.request.skip for place in new.named.get(name, ())}
    ruled_out_names = {stop.name for _, stop in stops(old) if stop.place_id in ruled_out}
    spares = [name for name in (*earlier, *lost) if name not in planned | ruled_out_names]
    new = new.model_copy(update={"expenses": old.expenses, "spares": tuple(dict.fromkeys((*new.spares, *spares)))})
    if old.language != new.language:
        return new
    changed, before, days = changed_days(old, new), {day.date: day for day in old.itinerary}, []
    themes = {
        on for day in new.request.outline if day not in old.request.outline for on in new.request.dates_of(day.day)
    }
    for day in new.itinerary:
        words = ("title", "story", "tips", "rainy_swap", "weather")[
            day.date in themes : None if not day.weather else -1
        ]
        kept = {} if day in changed else {name: getattr(before[day.date], name) for name in words}
        if (swap := kept.get("rainy_swap")) and swap.name in planned:
            del kept["rainy_swap"]
        days.append(day.model_copy(update=kept))
    is_same_trip = (old.route, old.request.dates) == (new.route, new.request.dates)
    return new.model_copy(update={"itinerary": tuple(days), "title": old.title if is_same_trip else new.title})


def _untimed(items: Sequence[Item], gains: int) -> list[Item]:
    """The items of a day that is to be timed again. The blank meal says so even if nothing else is left."""
    named = [item.model_copy(update={"at": None}) for item in items if item.place or item.label]
    return [*named, *[Item()] * gains, Item(role="lunch")]


def _refilled(old: TripRequest, blueprint: Blueprint, moves: Redating) -> Iterator[date]:
    """The days that have gained or lost hours: to a journey, or to time that was kept clear."""
    new, windows = blueprint.request, (lower(old).windows, lower(blueprint.request).windows)
    for stay in moves.old:
        twin = moves.twin(stay)
        for day in stay.dates:
            if not twin or not (moved := moves.date_of(stay, day)):
                continue
            was, now = (
                {(w.first, w.last) for w in some if w.edge == "clear" and (w.of.dates is None or on in w.of.dates)}
                for some, on in zip(windows, (day, moved), strict=True)
            )
            ends_were = (day == stay.check_in, day == stay.check_out, stay is moves.old[0], stay is moves.old[-1])
            ends_are = (moved == twin.check_in, moved == twin.check_out, twin is moves.new[0], twin is moves.new[-1])
            is_reframed = ends_were[:2] != ends_are[:2] or any(
                is_end and was_outer != is_outer
                for is_end, was_outer, is_outer in zip(ends_are[:2], ends_were[2:], ends_are[2:], strict=True)
            )
            if was - now or is_reframed:
                yield moved
    yield from (leg.date for leg in blueprint.legs if leg.own and leg.own in new.legs and leg.own not in old.legs)
    if (old.arrival, old.origin) != (new.arrival, new.origin) or (
        blueprint.way_in in new.legs and new.legs != old.legs
    ):
        yield new.start_date
    is_new_way_out = blueprint.way_out in new.legs and blueprint.way_out not in old.legs
    if (old.departure, old.origin, old.one_way) != (new.departure, new.origin, new.one_way) or is_new_way_out:
        yield new.dates[-1]
