"""Works out how a changed route keeps the old one's nights, and where each old day falls in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tools.domain.blueprint import Blueprint, RouteLeg, Stay
from tools.domain.itinerary import Activity
from tools.planning.crossing import after, usual_crossing
from tools.planning.revise.amendment import Amendment
from tools.planning.revise.outline import is_same_leg, legs_of, stays_of
from tools.planning.wishes.catalogue import lower

# With a greater difference than this, the nights are shared out anew.
_NIGHTS_MOVED = 2
_NIGHTS_FOR_A_NEW_CITY = 2

NightsByCity = dict[str, list[int]]
"""For each city's label, the nights of each stay there."""


@dataclass(frozen=True)
class Redating:
    """Where each day of each old stay falls in the new ones."""

    old: Sequence[Stay]
    new: Sequence[Stay]
    in_front: int
    today: date
    way_in: bool
    """Whether the old plan began with a journey; likewise `way_out`."""
    way_out: bool
    inserted: Sequence[date] = ()
    """Days added in order to be free, which push the later days of their stay along."""

    def twin(self, stay: Stay) -> Stay | None:
        """The new stay that is the same visit to the same city."""
        olds = [other for other in self.old if other.city == stay.city]
        twins = [other for other in self.new if other.city == stay.city]
        if len(twins) > len(olds) and self.new[0].city == stay.city != self.old[0].city:
            # The trip now begins here too, and that stay is the new one.
            twins = twins[1:]
        visit = olds.index(stay)
        return twins[visit] if visit < len(twins) else None

    def date_of(self, stay: Stay, day: date) -> date | None:
        """A day keeps its date if its stay ends when it did, and else its place in the stay; None if it has neither."""
        if not (twin := self.twin(stay)):
            return None
        is_half_day = day == stay.check_out > self.today and stay is not self.old[-1] and twin is not self.new[-1]
        if is_half_day and twin.nights > stay.nights > 0:
            # The new days come before the one with the journey in it.
            return twin.check_out
        moved = day
        if twin.check_out != stay.check_out:
            moved += twin.check_in - stay.check_in
            if stay is self.old[0]:
                moved += timedelta(days=self.in_front)
            for free in sorted(self.inserted):
                if twin.check_in < free <= moved < twin.check_out:
                    moved += timedelta(days=1)
        return moved if moved in twin.dates else None

    def journeys_on(self, day: date, stay: Stay, stays: Sequence[Stay]) -> set[str]:
        """The journeys that take hours from a day of one of these stays."""
        journeys = set()
        if day == stay.check_in and (self.way_in or stay is not stays[0]):
            journeys.add("from home" if stay is stays[0] else "arrival")
        if day == stay.check_out and (self.way_out or stay is not stays[-1]):
            journeys.add("home" if stay is stays[-1] else "departure")
        return journeys

    def stay_of(self, day: date, stop: Activity | None = None) -> Stay | None:
        """The old stay that a stop was part of, or that a day ended in."""
        there = [stay for stay in self.old if day in stay.dates]
        if stop and len(there) > 1:
            return min(there, key=lambda stay: (stay.city.label != stop.city, stay.city.km_to(stop)))
        return there[-1] if there else None

    def new_date(self, day: date, stop: Activity | None = None) -> date | None:
        """Where a stop, or the end of a day, now falls."""
        stay = self.stay_of(day, stop)
        return self.date_of(stay, day) if stay else None


def redating(draft: Amendment, blueprint: Blueprint) -> Redating:
    """How the old plan's days map onto the blueprint's."""
    old, new = draft.plan.request, blueprint.request
    freed = [on for ref in new.free_days if ref not in old.free_days for on in new.dates_of(ref)]
    inserted = freed if new.days > old.days else []
    activities = [activity for day in draft.plan.itinerary for activity in day.activities]
    way_in, way_out = (any(one.passage for one in end) for end in (activities[:1], activities[-1:]))
    stays = _as_drafted(draft)
    return Redating(stays, blueprint.stays, draft.in_front, draft.present.today, way_in, way_out, inserted)


def nights_to_keep(draft: Amendment, labels: Sequence[str], days: int, asked: NightsByCity) -> NightsByCity:
    """The old stays' nights, with the last open one giving or taking the difference; none if all are to be shared anew.

    `labels` are the cities of the new route, and `asked` the nights that the traveller has fixed.
    """
    nights, stays = _old_nights(draft, labels), _old_stays(draft)
    settled = {label: figures for label, figures in (nights | asked).items() if label in labels}
    total = sum(stay.nights for stay in stays) + days - draft.plan.request.days
    spare = total - sum(map(sum, settled.values()))
    newcomers = max(0, len(labels) - sum(map(len, settled.values())))
    has_begun, has_a_return = bool(draft.present.past.activities), len(set(labels)) < len(labels)
    if 0 < newcomers <= spare:
        return nights if spare >= _NIGHTS_FOR_A_NEW_CITY * newcomers or has_begun or has_a_return else {}
    difference = spare - newcomers
    if giver := _last_open_city(labels, nights, asked, difference):
        nights[giver][-1] += difference
    fewest = min((count for figures in nights.values() for count in figures), default=1)
    if has_begun:
        return nights if fewest >= 0 else {}
    is_small = abs(spare) <= _NIGHTS_MOVED and (fewest >= 1 or not difference)
    return nights if is_small and (not newcomers or has_a_return) else {}


def _as_drafted(draft: Amendment) -> list[Stay]:
    """The old stays as a draft dates them. A night on board that only the fare called for belongs to the next stay."""
    plan, stays = draft.plan, stays_of(draft.plan)
    for journey, leg in legs_of(plan):
        leaves, arrives = journey.start.date(), journey.end.date()
        if (
            leg.mode == "flight"
            or arrives <= leaves
            or any(is_same_leg(plan, own, leg) for own in draft.fields["legs"])
        ):
            continue
        for index, stay in enumerate(stays):
            start = stays[index - 1].city if index else plan.origin
            if start and (stay.city.label, stay.check_in) == (leg.arrival_city, arrives):
                usual = RouteLeg(start=start, end=stay.city, date=leaves, mode="train")
                check_in = usual_crossing(usual, lower(plan.request)).arrive.date()
                stays[index] = stay.model_copy(update={"check_in": max(check_in, plan.request.start_date)})
    return stays


def _old_stays(draft: Amendment) -> list[Stay]:
    """The old stays, of which one begins a day later if its journey is so late."""
    stays, journey = _as_drafted(draft), draft.present.late_journey
    if not (journey and journey.passage):
        return stays
    arrives = after(journey.end, draft.present.report.delay_minutes).date()
    for index, stay in enumerate(stays):
        if (stay.city.label, stay.check_in) == (journey.passage.to_city, journey.end.date()):
            stays[index] = stay.model_copy(update={"check_in": min(arrives, stay.check_out)})
    return stays


def _old_nights(draft: Amendment, labels: Sequence[str]) -> NightsByCity:
    nights: NightsByCity = {}
    for index, stay in enumerate(_old_stays(draft)):
        label = stay.city.label
        if len(nights.get(label, ())) < labels.count(label):
            nights.setdefault(label, []).append(stay.nights + draft.in_front if index == 0 else stay.nights)
    return nights


def _last_open_city(
    labels: Sequence[str], nights: NightsByCity, asked: Mapping[str, object], difference: int
) -> str | None:
    """The city to give or take so many nights: the last whose nights were not asked for, and that can spare them."""
    open_cities = [label for label in reversed(nights) if label in labels and label not in asked]
    able = [label for label in open_cities if nights[label][-1] + difference >= 1]
    return next(iter(able or open_cities), None)
