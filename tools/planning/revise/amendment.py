"""A plan's wishes and outline while a revision is being made to them."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from tools.domain.itinerary import Activity, Itinerary
from tools.domain.outline import Item, KeptLeg, OutlineDay
from tools.domain.request import Wishes
from tools.planning.remarks import Remarks
from tools.planning.revise.merge import Fields
from tools.planning.revise.outline import items_of, legs_of, request_of
from tools.planning.revise.present import Present
from tools.planning.revise.targets import known_venue


@dataclass
class KeptStop:
    """An item of the old plan, with the activity that it was."""

    stop: Activity
    item: Item
    is_new: bool = False
    """Whether it has been brought to this day from one that has gone."""


@dataclass
class Amendment:
    """Wishes outlast the revision. The rest says only what this one leaves alone."""

    present: Present
    remarks: Remarks
    fields: Fields = field(init=False)
    days: dict[date, list[KeptStop]] = field(init=False)
    """The old days, less what has been taken out."""
    loose: set[date] = field(default_factory=set)
    """Those that are to be timed again."""
    gains: dict[date, int] = field(default_factory=dict)
    """How many sights each should gain."""
    legs: list[KeptLeg] = field(init=False)
    """The old journeys, whose hours are kept where they can be."""
    displaced: list[str] = field(default_factory=list)
    """The ids of sights that have lost their day, and may have any gap."""
    thrift: int = field(init=False)
    keeps_beds: bool = True
    in_front: int = 0
    """How many days have been added before the first."""

    def __post_init__(self) -> None:
        self.fields = dict(request_of(self.plan))
        self.days = {day.date: [KeptStop(*pair) for pair in items_of(day)] for day in self.plan.itinerary}
        self.legs = [leg for _, leg in legs_of(self.plan)]
        self.thrift = self.plan.thrift

    @property
    def plan(self) -> Itinerary:
        """The plan that is being revised."""
        return self.present.plan

    def copy(self) -> Self:
        """A draft on which a change can be tried."""
        other = copy(self)
        other.fields, other.gains, other.loose = dict(self.fields), dict(self.gains), set(self.loose)
        other.days = {day: list(stops) for day, stops in self.days.items()}
        other.legs, other.displaced = list(self.legs), list(self.displaced)
        return other

    def wishes(self) -> Wishes:
        """The wishes as they now stand."""
        return Wishes(**self.fields)

    def state(self) -> tuple[object, ...]:
        """What tells whether anything has changed."""
        return dict(self.fields), {day: list(stops) for day, stops in self.days.items()}, set(self.loose), self.thrift

    def is_past(self, stop: Activity) -> bool:
        """Whether it has happened."""
        history = self.present.past.activities.get(stop.start.date(), ())
        return any(one.start == stop.start and one.name == stop.name for one in history)

    def is_over(self, day: date) -> bool:
        """Whether the date has gone."""
        return day < self.present.today

    def number(self, day: date) -> str:
        """The day as a `DayRef` that follows the trip when its dates move."""
        return str((day - self.plan.request.start_date).days + 1 + self.in_front)

    def name_of(self, stop: Activity) -> str:
        """The name of a stop's place, without its author's words for what happens there."""
        venue = known_venue(self.plan, stop.place_id or "")
        return self.remarks.name(venue.name) if venue else stop.name

    def add(self, name: str, *entries: object) -> None:
        """Add to a list of wishes."""
        self.fields[name] = tuple(dict.fromkeys((*self.fields[name], *entries)))

    def take_out(self, day: date, stop: Activity, *, retime: bool = True) -> None:
        """Take a stop off its day, with every wish that put it there."""
        self.days[day] = [kept for kept in self.days[day] if kept.stop != stop]
        if retime:
            self.loose.add(day)
        self.unask(stop.wishes, None if self._is_only_visit(stop) else day)
        self.fields["outline"] = tuple(self._without(outlined, day, stop) for outlined in self.fields["outline"])

    def gain(self, day: date, sights: int) -> None:
        """Give a day so many more sights of our choice."""
        self.gains[day] = self.gains.get(day, 0) + sights
        self.let_fill(day)

    def let_fill(self, day: date) -> None:
        """Have a day timed again, and let it hold sights of ours even if its author had listed them all."""
        self.loose.add(day)
        said = [one.fill for one in self.fields["outline"] if day in self.plan.request.dates_of(one.day)]
        if False in said or not self.fields["fill"]:
            self.outlined(day, fill=True)

    def unask(self, names: Sequence[str], day: date | None = None) -> None:
        """Forget the wishes for these places, or only those for one day."""
        fields, request = self.fields, self.plan.request
        fields["bookings"] = tuple(
            booking
            for booking in fields["bookings"]
            if booking.place not in names or (day and day not in request.dates_of(booking.day or "every"))
        )
        if day:
            return
        for name in ("must_see", "maybe"):
            fields[name] = tuple(place for place in fields[name] if place not in names)
        fields["timings"] = tuple(timing for timing in fields["timings"] if timing.place not in names)
        fields["orders"] = tuple(order for order in fields["orders"] if not {order.first, order.then} & {*names})
        fields["limits"] = tuple(
            limit
            for limit in fields["limits"]
            if not (limit.at_least and limit.of.places and {*limit.of.places} <= {*names})
        )

    def outlined(self, day: date, /, **changes: object) -> None:
        """Change that day of the wishes' outline, or begin one."""
        request = self.plan.request
        old = next((one for one in self.fields["outline"] if request.dates_of(one.day) == [day]), None)
        new = (old or OutlineDay(day=self.number(day))).model_copy(update=changes)
        self.fields["outline"] = (*(one for one in self.fields["outline"] if one is not old), new)

    def hold_in_outline(self, day: date, stop: Activity, held: Mapping[str, object]) -> bool:
        """Make a stop firm at its time, if it is an item of the outline. Returns whether it is."""
        for outlined in self.fields["outline"]:
            others = self._without(outlined, day, stop).items
            if self.plan.request.dates_of(outlined.day) == [day] and others != outlined.items:
                firm = {**held, "firm": True, "by": "traveller", "at": stop.start.time()}
                items = tuple(item if item in others else item.model_copy(update=firm) for item in outlined.items)
                self.outlined(day, items=items, day=day.isoformat() if len(items) == 1 else outlined.day)
                return True
        return False

    def _is_only_visit(self, stop: Activity) -> bool:
        return not any(kept.stop.place_id == stop.place_id for stops in self.days.values() for kept in stops)

    def _without(self, outlined: OutlineDay, day: date, stop: Activity) -> OutlineDay:
        dates_of = self.plan.request.dates_of
        is_its_day = day in dates_of(outlined.day)
        is_rewritten = any(dates_of(one.day) == dates_of(outlined.day) for one in self.present.revision.wishes.outline)
        if outlined.day == "every" or not (is_its_day or (self._is_only_visit(stop) and not is_rewritten)):
            return outlined

        def is_it(item: Item) -> bool:
            if stop.place_id and stop.place_id in self.plan.named.get(item.name, ()):
                return True
            return is_its_day and item.role == stop.role and (item.name in stop.wishes or not item.place)

        return outlined.model_copy(update={"items": tuple(item for item in outlined.items if not is_it(item))})
