"""How this party gets from one point of a city to another."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import median

from tools.atlas.driving import motoring
from tools.atlas.hops import WALK_KM, detour_km, estimate_hop, hop_minutes
from tools.atlas.prices import taxi_dollars
from tools.domain.geo import Point
from tools.domain.guide import Guide, Ride
from tools.domain.journey import Hop, HopMode, Terminal
from tools.domain.money import Money
from tools.domain.place import Eatery, Place
from tools.domain.request import Pace
from tools.domain.text import Text
from tools.language.words import phrase
from tools.planning.driving import CAR, DrivenHop
from tools.planning.schedule.economy import Taxis
from tools.planning.schedule.own_hops import Known, told_hop
from tools.planning.schedule.own_places import is_unplaced
from tools.planning.schedule.things import Meanings, Thing, hop_thing
from tools.planning.weights import WEIGHTS
from tools.planning.wishes.forms import Limit

HopKey = tuple[float, float, float, float]

# A guide times its rides from anywhere this near the centre.
_CENTRE_KM = 4
_MINUTES_PER_KM_BEYOND = 2
_SPREAD_SIGHTS, _LEAST_SPREAD_KM = 15, 1.8
_OUT_OF_TOWN_KM, _LONGEST_TAXI_KM = 40, 50
# A longer one is taken where it costs no more than this.
_A_DRIVERS_DOLLARS = 45
_OUT_AGAIN_MINUTES, _DOOR_TO_DOOR_MINUTES = 90, 20
_LONG_RIDE_KM = 6
# A kilometre of expressway or country road takes as long as this much of a street.
_BY_EXPRESSWAY = 0.5
# A walk that turns out this many times the longest that they would take is ridden.
_LONG_WAY_ROUND = 2
# With a limit on the day's walking, a ride is taken once it means less of it; with a tight one, a taxi.
_SPARING_WALK_KM, _TIGHT_KM_A_DAY = 0.55, 6
# A guide times its rides with waits and stops, which a driver is spared, but knows the bends that distance hides.
_DRIVEN_SHARE = 0.75
_PARKED_KM, _FROM_THE_CAR_KM = 2, 0.4
_SAME_LANDING_KM = 0.2
_PICK_UP_MINUTES, _DROP_OFF_MINUTES = 40, 25
MARGIN_MINUTES = 40
"""Allowed on each side of a place that has no position."""


def hop_key(start: Point, end: Point) -> HopKey:
    """What a confirmed hop is filed under."""
    return start.lat, start.lon, end.lat, end.lon


class Roads:
    """Hops in and around one city: confirmed ones where there are any, then described ones, else estimates."""

    def __init__(
        self,
        guide: Guide,
        pace: Pace,
        meanings: Meanings,
        confirmed: Mapping[HopKey, Hop],
        known: Sequence[Known],
        taxis: Taxis,
        *,
        comes_by_car: bool,
        spares_long_rides: bool,
    ) -> None:
        self._city, self._waters, self._meanings = guide.city, guide.waters, meanings
        self._has_fast_roads = guide.fast_roads
        self._rides = {area.id: area.ride for area in guide.areas if area.ride}
        about_hops = [limit for limit in meanings.terms.limits if "hop" in limit.of.kinds and limit.at_most is not None]
        self._is_restricted = any(limit.forbids for limit in about_hops)
        daily_walks = [limit for limit in about_hops if (limit.measure, limit.per) == ("walk_km", "day")]
        self._walk_km = WALK_KM if all(limit.soft for limit in daily_walks) else _SPARING_WALK_KM
        by_taxi = guide.taxis != "none" and _prefers_taxis(guide, daily_walks, meanings, taxis)
        spares_long_rides = spares_long_rides and guide.taxis != "none" and not _caps_fares(meanings)
        long_ride_km = _LONG_RIDE_KM if spares_long_rides else math.inf
        self._taxi_from_km = 0 if by_taxi else long_ride_km
        is_spared = any(limit.wish == "walks_less" for limit in about_hops) or _likes_taxis(meanings)
        self._taxis_out = taxis if (by_taxi and is_spared) or spares_long_rides else "nobody"
        self.has_car = guide.car != "burden" and _is_car_wanted(meanings, guide.city.label)
        """Whether hops here are driven."""
        self._drives_out = self.has_car or comes_by_car
        self._confirmed, self._known = confirmed, known
        self._minutes: dict[HopKey, int] = {}
        self._efforts: dict[HopKey, float] = {}
        self._hops: dict[HopKey, Hop] = {}
        best = sorted((s for s in guide.sights if not self.is_away(s)), key=lambda sight: sight.rank)[:_SPREAD_SIGHTS]
        spread_km = max(_LEAST_SPREAD_KM, median([a.km_to(b) for a, b in combinations(best, 2)] or [0]))
        self._effort_per_km = WEIGHTS.spread[pace] / spread_km

    def ride_to(self, point: Point) -> Ride | None:
        """The way out to a point that lies beyond the city."""
        if isinstance(point, Terminal):
            return point.ride
        return self._rides.get(point.area or "") if isinstance(point, Place) else None

    def is_away(self, point: Point) -> bool:
        """Whether it takes a day out to go there."""
        return self.ride_to(point) is not None or point.km_to(self._city) > _OUT_OF_TOWN_KM

    def hop(self, start: Point, end: Point) -> Hop:
        """The hop, door to door."""
        if (key := hop_key(start, end)) not in self._hops:
            self._hops[key] = self._told(start, end) or self._estimate(start, end)
            known = self._confirmed.get(key)
            if known and isinstance(self._hops[key], DrivenHop):
                minutes = 5 * -(-known.minutes // 5) + _at_the_desk(start, end)
                self._hops[key] = self._hops[key].model_copy(
                    update={"minutes": minutes, "km": known.km, "source": known.source}
                )
            elif known and known.mode == "walk" == self._hops[key].mode and known.km > _LONG_WAY_ROUND * self._walk_km:
                self._hops[key] = estimate_hop(start, end, self._mode(start, end, known.km), walk_km=-1)
            elif known:
                facts = {name: getattr(known, name) for name in ("mode", "km", "source", "lines")}
                self._hops[key] = self._hops[key].model_copy(update=facts | {"minutes": 5 * -(-known.minutes // 5)})
        if start is not end and (is_unplaced(start) or is_unplaced(end)):
            hop = self._hops[key]
            mode = self._mode(start, end, km=2 * WALK_KM) if hop.mode == "walk" else hop.mode
            return hop.model_copy(update={"minutes": max(hop.minutes, MARGIN_MINUTES), "mode": mode})
        return self._hops[key]

    def minutes(self, start: Point, end: Point) -> int:
        """The hop's minutes, fast enough for a search."""
        key = (start.lat, start.lon, end.lat, end.lon)
        if (known := self._minutes.get(key)) is not None:
            return known
        if is_unplaced(start) or is_unplaced(end):
            return self.hop(start, end).minutes
        km = start.km_to(end)
        may_cross_water = bool(self._waters) and km <= self._walk_km
        is_driven = self.has_car or self._has_fast_roads
        is_special = self._is_restricted or is_driven or may_cross_water or key in self._confirmed
        if not (is_special or self._known or self.ride_to(start) or self.ride_to(end)):
            self._minutes[key] = hop_minutes(km, "walk" if km <= self._walk_km else self._riding(km)[0])
        else:
            self._minutes[key] = self.hop(start, end).minutes
        return self._minutes[key]

    def effort(self, start: Point, end: Point) -> float:
        """How much a hop between two stops takes from a day, in minutes or their like."""
        key = (start.lat, start.lon, end.lat, end.lon)
        if (known := self._efforts.get(key)) is not None:
            return known
        effort: float = self.minutes(start, end)
        if not (self.is_away(start) or self.is_away(end) or is_unplaced(start) or is_unplaced(end)):
            effort += self._effort_per_km * start.km_to(end)
        if isinstance(start, Place) and isinstance(end, Place) and start.area != end.area:
            effort += WEIGHTS.new_area
        if isinstance(start, Eatery) and not self.is_away(start) and self.ride_to(end) and isinstance(end, Place):
            # Nobody comes back to town for lunch in the middle of a day out.
            effort += self.minutes(start, end) + _OUT_AGAIN_MINUTES
        self._efforts[key] = effort
        return effort

    def _told(self, start: Point, end: Point) -> Hop | None:
        """The hop as it was described, unless a wish rules that out. With a car of their own, they drive."""
        hop = told_hop(self._known, start, end) if self._known else None
        if hop and self.has_car and hop.mode == "taxi":
            km = motoring(self._city.country).road_km(start.km_to(end))
            return DrivenHop(mode="taxi", minutes=hop.minutes + _at_the_desk(start, end), km=km, source=hop.source)
        return None if hop and self._meanings.objections(hop_thing(hop, city=self._city.label)) else hop

    def _estimate(self, start: Point, end: Point) -> Hop:
        crow = start.km_to(end)
        on_foot = detour_km(start, end, self._waters) if self._waters and crow <= WALK_KM else crow
        outward, inward = self.ride_to(end), self.ride_to(start)
        is_by_road = all(ride.by == "road" for ride in (outward, inward) if ride)
        if outward and outward == inward and outward.is_tour and crow > _SAME_LANDING_KM:
            return _on_the_tour(outward, start, end)
        # However near an island or a summit is, nobody walks there.
        mode = self._mode(start, end, on_foot if is_by_road or outward == inward else float("inf"))
        hop = estimate_hop(start, end, mode, walk_km=-1)
        is_in_the_country = outward is not None and outward == inward and is_by_road
        if mode == "taxi" and (self._has_fast_roads or is_in_the_country):
            hop = hop.model_copy(update={"minutes": hop_minutes(crow * _BY_EXPRESSWAY, mode)})
        # A car that stays parked in town still comes out for a day trip.
        is_a_day_out = any(isinstance(point, Place) and self.ride_to(point) for point in (start, end))
        can_drive = is_by_road and (self._drives_out if is_a_day_out else self.has_car)
        if can_drive and (mode != "walk" or self._strands_the_car(start, end)):
            return self._drive(start, end)
        if mode == "walk":
            return _walk(hop, crow, on_foot)
        if outward == inward:
            # A day trip's sights may lie far apart, and whatever brings people out also takes them between.
            longest = max(outward.minutes, hop_minutes(crow, "taxi") // 2) if outward else hop.minutes
            return hop.model_copy(update={"minutes": min(hop.minutes, 5 * -(-longest // 5))})
        if outward and inward and is_by_road and self._are_neighbours(start, end):
            return estimate_hop(start, end, "taxi", walk_km=-1)
        ride, minutes = outward or inward, self._half(start, end) + self._half(end, start)
        if mode == "taxi":
            ride, minutes = None, min(minutes, hop.minutes)
        elif outward and inward:
            ride = _through_town(inward, outward, self._city.name)
        elif ride and ride.by != "road" and self.has_car and not ride.is_tour and crow > _CENTRE_KM:
            ride = ride.model_copy(update={"how": phrase(f"drive.and_{ride.by}")})
        return hop.model_copy(update={"minutes": 5 * -(-minutes // 5), "ride": ride})

    def _are_neighbours(self, start: Point, end: Point) -> bool:
        """Whether two day trips lie so near each other that nobody would go between them by way of town."""
        is_near = start.km_to(end) < min(start.km_to(self._city), end.km_to(self._city)) / 2
        by_taxi = hop_thing(estimate_hop(start, end, "taxi", walk_km=-1), city=self._city.label)
        return is_near and not isinstance(start, Terminal) and not self._meanings.objections(by_taxi)

    def _strands_the_car(self, start: Point, end: Point) -> bool:
        """In the middle of town the car stays parked. Anywhere else a walk would leave it behind."""
        is_about_town = start.km_to(self._city) < _PARKED_KM and not any(isinstance(p, Terminal) for p in (start, end))
        return not is_about_town and start.km_to(end) > _FROM_THE_CAR_KM

    def _drive(self, start: Point, end: Point) -> DrivenHop:
        country, crow = motoring(self._city.country), start.km_to(end)
        minutes = country.minutes(crow)
        for here, there in ((start, end), (end, start)):
            if (ride := self.ride_to(there)) and here.km_to(self._city) < _CENTRE_KM:
                minutes = max(minutes, 5 * round(_DRIVEN_SHARE * ride.minutes / 5))
        minutes += _at_the_desk(start, end)
        return DrivenHop(mode="taxi", minutes=minutes, km=country.road_km(crow))

    def _mode(self, start: Point, end: Point, km: float) -> HopMode:
        """The usual way that no limit forbids. Nobody walks to an airport or across water, whatever they ruled out."""
        ride = self.ride_to(start)
        has_taxis = ride == self.ride_to(end) and (not ride or ride.by == "road")
        riding = self._riding(start.km_to(end)) if has_taxis else ("transit", "taxi")
        if self._is_worth_a_taxi(start, end):
            riding = ("taxi", "transit")
        modes: list[HopMode] = ["walk", *riding] if km <= self._walk_km else [*riding]
        if km > self._walk_km and km != float("inf") and not (isinstance(start, Terminal) or isinstance(end, Terminal)):
            modes.append("walk")
        for mode in modes if self._is_restricted else ():
            hop = estimate_hop(start, end, mode, walk_km=-1)
            if not hop.minutes or not self._meanings.objections(hop_thing(hop, city=self._city.label)):
                return mode
        return modes[0]

    def _riding(self, km: float) -> tuple[HopMode, ...]:
        return ("taxi", "transit") if km >= self._taxi_from_km else ("transit", "taxi")

    def _is_worth_a_taxi(self, start: Point, end: Point) -> bool:
        """Whether a party that is spared effort has one to a near airport, or on a day trip where it is no slower."""
        rides, km = [ride for point in (start, end) if (ride := self.ride_to(point))], start.km_to(end)
        if self._taxis_out == "nobody" or len(rides) != 1:
            return False
        dollars = taxi_dollars(self._city.country)
        if km > _LONGEST_TAXI_KM and not (dollars and dollars[1] * km <= _A_DRIVERS_DOLLARS):
            return False
        has_bags = isinstance(start, Terminal) or isinstance(end, Terminal)
        is_open_road = rides[0].by == "road" and not rides[0].is_tour
        is_no_slower = hop_minutes(km, "taxi") <= rides[0].minutes + _DOOR_TO_DOOR_MINUTES
        return is_open_road and (has_bags or (is_no_slower and self._taxis_out != "the frail"))

    def _half(self, point: Point, other: Point) -> int:
        """From a point to the centre: its ride, or what a point in the suburbs adds to the other's ride."""
        if ride := self.ride_to(point):
            return ride.minutes
        further = min(self._city.km_to(point) - _CENTRE_KM, point.km_to(other) - self._city.km_to(other))
        return max(0, round(further * _MINUTES_PER_KM_BEYOND))


def _prefers_taxis(guide: Guide, daily_walks: Sequence[Limit], meanings: Meanings, taxis: Taxis) -> bool:
    """A tight limit on walking needs them. So do some cities, and frailty or luxury while money allows."""
    if any(not limit.soft and (limit.at_most or 0) < _TIGHT_KM_A_DAY for limit in daily_walks):
        return True
    if _caps_fares(meanings):
        return False
    is_frail = any(limit.soft for limit in daily_walks)
    return (
        guide.taxis == "usual"
        or (_likes_taxis(meanings) and taxis in ("freely", "all"))
        or (is_frail and taxis != "nobody")
    )


def _caps_fares(meanings: Meanings) -> bool:
    costs = (limit for limit in meanings.terms.limits if limit.measure == "cost" and not limit.is_budget)
    return any("hop" in limit.of.kinds for limit in costs)


def _likes_taxis(meanings: Meanings) -> bool:
    return meanings.liking(Thing("hop", frozenset({"taxi"})))[0] > 0


def _is_car_wanted(meanings: Meanings, city: str) -> bool:
    driven = Thing("hop", frozenset({CAR}), city=city)
    return meanings.liking(driven)[0] > 0


def _at_the_desk(start: Point, end: Point) -> int:
    """The minutes for picking the car up at an airport, or for giving it back."""
    if isinstance(start, Terminal) and start.code:
        return _PICK_UP_MINUTES
    return _DROP_OFF_MINUTES if isinstance(end, Terminal) and end.code else 0


def _through_town(inward: Ride, outward: Ride, town: Text) -> Ride:
    """In by one ride, and out by another."""
    fares = [ride.fare for ride in (inward, outward) if ride.fare]
    fare = Money.of(sum(fare.amount for fare in fares), fares[0].currency) if fares else None
    return outward.model_copy(update={"how": phrase("plan.through_town", city=town), "fare": fare})


def _on_the_tour(ride: Ride, start: Point, end: Point) -> Hop:
    """From one of a tour's stops to the next, which its fare has paid for."""
    hop = estimate_hop(start, end, "taxi", walk_km=-1)
    facts = {"how": phrase("plan.same_tour"), "fare": ride.fare.times(0) if ride.fare else None}
    return hop.model_copy(update={"mode": "transit", "ride": ride.model_copy(update=facts)})


def _walk(hop: Hop, crow: float, on_foot: float) -> Hop:
    """The walk, by way of a bridge if it needs one."""
    if on_foot == crow or not crow:
        return hop
    return hop.model_copy(update={"minutes": hop_minutes(on_foot, "walk"), "km": round(hop.km * on_foot / crow, 1)})
