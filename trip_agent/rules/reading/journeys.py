"""The traveller's own journeys: "our train to Florence is at 17:20", "by ferry", "the night train", 自驾."""

from collections.abc import Sequence
from datetime import date, time
from itertools import pairwise
from typing import Any

from tools.domain.itinerary import Itinerary
from tools.domain.outline import Leg
from tools.domain.request import Wishes
from trip_agent.rules.reading.days import find_day_parts, find_days, find_hours
from trip_agent.rules.reading.mentions import Mention, lies_in, role_of
from trip_agent.rules.reading.merging import merge
from trip_agent.rules.reading.message import Hit, Message, Span

Ends = tuple[str | None, str | None]

_DAWN = time(5)


def surface_mode(message: Message, clause: Span) -> str | None:
    """The train, bus or ferry that a clause names, if it names no other way to travel."""
    modes = {hit.meaning for hit in message.find("leg_mode", clause, claimed=True)}
    return modes.pop() if len(modes) == 1 and modes <= {"train", "bus", "ferry"} else None


class Journeys:
    """Reads the journeys of one message. `places` loses the cities that were named only as a journey's ends."""

    def __init__(self, message: Message, places: Sequence[Mention], today: date, plan: Itinerary | None) -> None:
        self.message, self.places, self.today, self.plan = message, list(places), today, plan
        cities = [one for one in places if one.city and one.kind != "region"]
        visited = [one for one in cities if role_of(message, one) not in ("origin", "home", "out", "via", "outing")]
        names = {one.city: one.name for one in reversed(visited) if one.kind == "city"}
        self.stops = {one.city: names.get(one.city) or one.city.name.en for one in visited if one.city}
        self.home = next((one.name for one in cities if one.kind == "city" and one.city not in self.stops), None)
        if plan:
            self.stops, self.home = {city: city.name.en for city in plan.route}, plan.request.origin

    def read(self) -> Wishes:
        """A leg for each journey of which more is said than its ends. Arriving and leaving are left to the gates."""
        return merge(*(self._read(clause) for clause in self.message.clauses()))

    def _read(self, clause: Span) -> Wishes:
        message = self.message
        mode = next(iter(message.find("leg_mode", clause)), None)
        if mode and (message.before("loose_refusal", mode) or message.after("rejection", mode)):
            return Wishes()
        if not (mode or (message.says("leg_word", within=clause) and message.says("leg_bound", within=clause))):
            return Wishes()
        is_one_drive = message.says("clock", "trip_day", within=clause)
        if mode and message.says("whole_way_by_car", within=mode) and not is_one_drive:
            message.claim(mode)
            return Wishes(car=True)
        span = self._with_its_times(clause)
        numbers = [hit for hit in message.find("leg_number", span) if message.said(hit).isupper()]
        times, (start, end) = self._times(span), self._named_ends(clause)
        is_inner = bool(start and self._is_stop(start) and (not end or end.city in self.stops))
        fields: dict[str, Any] = {"overnight": True} if message.says("overnight_ride", within=clause) else {}
        if times:
            pairs = self._timed(clause, start, end, times, mode)
        else:
            pairs = self._untimed(mode, start, end, is_special=bool(fields) or is_inner)
        if not pairs:
            if mode and times and self.plan and surface_mode(message, clause) and message.says("gate", within=clause):
                # The way in or home, which the gates read, says nothing of the other journeys.
                message.claim(mode, message.before("by_lead", mode))
            return Wishes()
        message.claim(*numbers)
        days = find_days(message, self.today, span)
        # The day of the journey out is the trip's start, and is left to be read as that.
        is_outward = not (self.plan or is_inner) and pairs[0][1] is not None and self._is_first(pairs[0])
        if days and len(pairs) == 1 and not is_outward:
            fields["day"] = days[0].ref
            message.claim(days[0])
        if "depart" in times and message.says("our_own", "booked", within=span):
            fields["firm"] = True
        fields |= times | {"mode": mode.meaning if mode else None, "number": " ".join(map(message.said, numbers[:1]))}
        said = {name: value for name, value in fields.items() if value}
        try:
            legs = tuple(Leg(departure_city=first, arrival_city=last, **said) for first, last in pairs)
        except ValueError:
            return Wishes(unused=(message.said(span),))
        self._claim(span, [one for one in (start, end) if one and (is_inner or self.plan)])
        return Wishes(legs=legs)

    def _is_first(self, ends: Ends) -> bool:
        return ends[0] is not None or ends[1] == next(iter(self.stops.values()), None)

    def _with_its_times(self, clause: Span) -> Span:
        """The clause and those after it that only add to it: "train to Kyoto, I need to arrive by 11"."""
        for later in self.message.following(clause):
            is_other = self.message.says("leg_mode", "homeward", "every_day", "hotel_word", "meal", within=later)
            if is_other or any(map(later.holds, self.places)) or not self.message.says("leg_detail", within=later):
                break
            clause = Span(clause.start, later.end)
        return clause

    def _times(self, span: Span) -> dict[str, time]:
        message, times = self.message, dict[str, time]()
        for hour in find_hours(message, span):
            cues = (message.before("leg_time_lead", hour), message.after("leg_time_tail", hour))
            is_arrival = "depart" in times or message.says("arriving", within=Span(span.start, hour.start))
            usual = "arrive" if is_arrival else "depart"
            times.setdefault(next((cue.meaning for cue in cues if cue), usual), hour.time)
        for part in find_day_parts(message, span):
            if cue := message.before("leg_time_lead", part):
                times.setdefault(cue.meaning, part.time)
        parts = message.find("leaving_later", span)
        return {"after": time.fromisoformat(parts[0].meaning)} if parts and not times else times

    def _named_ends(self, clause: Span) -> tuple[Mention | None, Mention | None]:
        message = self.message
        cities = [one for one in self.places if clause.holds(one) and one.kind == "city"]
        for first, second in reversed(list(pairwise(cities))):
            if message.links("leg_link", first, second) or message.before("between", first):
                return first, second
        start = next((one for one in cities if message.before("leg_from", one)), None)
        return start, next((one for one in cities if one != start and message.before("leg_to", one)), None)

    def _is_stop(self, start: Mention) -> bool:
        """Whether the city that a journey leaves is on the trip, rather than home."""
        if self.plan:
            return start.city in self.stops
        others = [one for one in self.places if one.city == start.city and one != start]
        others += [one for one in self.places if one.start < start.start and lies_in(start, one)]
        return any(role_of(self.message, one) not in ("origin", "home", "out") for one in others)

    def _timed(
        self, clause: Span, start: Mention | None, end: Mention | None, times: dict[str, time], mode: Hit | None
    ) -> list[Ends]:
        message, stops = self.message, list(self.stops.values())
        days = find_days(message, self.today, clause)
        is_back = message.says("going_back", within=clause) or (end and role_of(message, end) == "home")
        if is_back and not (end and end.city in self.stops):
            is_late = days and not days[0].counted and times.get("depart", _DAWN) < _DAWN
            return [(start.name if start else stops[-1], None)] if is_late and stops else []
        if start or end:
            is_landing = set(times) == {"arrive"} and not start and list(self.stops)[:1] == [end and end.city]
            is_last = not end and start and self._is_stop(start) and list(self.stops)[-1:] == [start.city]
            here = self.stops.get(start.city) if start and start.city else None
            there = end.name if end else dict(pairwise([None, *stops])).get(here)
            return [] if is_landing or is_last else [(start.name if start else None, there)]
        if any(map(clause.holds, self.places)) or not mode or message.says("landing_or_leaving", within=clause):
            return []
        return list(pairwise(stops)) if len(stops) == 2 and mode.meaning != "flight" else []

    def _untimed(self, mode: Hit | None, start: Mention | None, end: Mention | None, *, is_special: bool) -> list[Ends]:
        """A train is the usual choice and a flight the usual way out, so those count only where they are stressed."""
        message, stops = self.message, list(self.stops.values())
        if not mode or (mode.meaning == "train" and not is_special):
            return []
        is_chosen = is_special or message.before("by_lead", mode) or mode.meaning in ("car", "ferry")
        if start and end:
            return [(start.name, end.name)] if is_chosen and end.city in self.stops else []
        if mode.meaning in ("flight", "bus") and not (is_special or end):
            return []
        if end:
            return [(None, end.name)] if is_chosen and end.city in list(self.stops)[1:] else []
        is_between = is_special or message.before("by_lead", mode) or message.says("between", claimed=True)
        route = stops if len(stops) > 1 or not self.home else [self.home, *stops]
        return list(pairwise(route)) if is_between and len(route) == 2 and not start else []

    def _claim(self, span: Span, repeated: Sequence[Mention]) -> None:
        self.message.claim(*find_hours(self.message, span))
        self.message.take("leg_words", span)
        for one in repeated:
            self.message.roles[one.start, one.end] = "stop"
            is_named_elsewhere = any(o.kind == "city" and o.city == one.city and o != one for o in self.places)
            if is_named_elsewhere or self.plan:
                self.places.remove(one)
