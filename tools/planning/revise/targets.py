"""Finds what an edit points at in the current plan."""

from collections.abc import Iterator
from datetime import date
from typing import get_args

from tools.atlas.cities import city_called, lookup
from tools.domain.base import TripError
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.place import Meal, Venue
from tools.domain.request import Edit
from tools.language.names import best_match, likeness, spellings_of
from tools.language.script import simplified
from tools.language.things import mentions_of
from tools.sources.guides import find_guide


def stops(plan: Itinerary) -> Iterator[tuple[Day, Activity]]:
    """Every visit and meal."""
    return ((day, stop) for day in plan.itinerary for stop in day.activities if stop.kind in ("visit", "meal"))


def find_day(plan: Itinerary, day: str | None) -> Day:
    """The day that the traveller means."""
    if not day:
        raise TripError("revise.which_day")
    request = plan.request
    if not (dates := request.dates_of(day)):
        raise TripError("request.no_such_day", day=day, start=request.start_date, end=request.dates[-1])
    return plan.itinerary[request.dates.index(dates[0])]


def find_stops(plan: Itinerary, name: str, on: date | None = None) -> list[tuple[Day, Activity]]:
    """The stop with that name, or all the visits in the area of that name."""
    guides = [guide for city in plan.route if (guide := find_guide(city))]
    if exact := [
        (day, stop) for day, stop in stops(plan) if name in (stop.name, stop.name_en) and on in (None, day.date)
    ]:
        return exact[:1]
    known = {venue.id: spellings_of(venue) for guide in guides for venue in (*guide.sights, *guide.eateries)}
    areas = {
        sight.id: (spellings_of(area), bool(area.ride))
        for guide in guides
        for sight in guide.sights
        if (area := guide.area(sight.area))
    }
    # "Louvre" means the museum even when only its neighbourhood is in the plan.
    is_a_place = any(likeness(name, spellings) > 1 for spellings in known.values())
    scored = []
    for day, stop in stops(plan):
        if (stop.place_id or stop.wishes) and on in (None, day.date):
            own = [] if stop.place_id in known and not stop.wishes else [stop.name, stop.name_en]
            score = float(likeness(name, [*known.get(stop.place_id or "", ()), *own]))
            area_names, is_day_trip = areas.get(stop.place_id or "", ([], False))
            in_area = likeness(name, area_names)
            # A day trip's name means the whole day out; an area in town, only if no place has the name.
            by_area = 0.0
            if in_area > 1 and is_day_trip:
                by_area = in_area + 0.5
            elif in_area > 1 and not is_a_place:
                by_area = in_area - 0.5
            scored.append((max(score, by_area), by_area > score, day, stop))
    best = max((row[0] for row in scored), default=0)
    found = [row for row in scored if row[0] == best > 0]
    is_an_area = any(by_its_area for _, by_its_area, _, _ in found[:1])
    if not is_an_area:
        found = sorted(found, key=lambda row: row[3].kind != "visit")[:1]
    return [(day, stop) for _, _, day, stop in found]


def in_district(plan: Itinerary, name: str) -> list[Venue]:
    """The sights and restaurants of the district in town with just that name, unless it is one building's too."""
    for guide in filter(None, map(find_guide, plan.route)):
        namesakes = [one for one in guide.sights if likeness(name, one.name.spellings()) == 3]
        for area in guide.areas if all("neighbourhood" in one.tags for one in namesakes) else ():
            if not area.ride and likeness(name, spellings_of(area)) == 3:
                return [one for one in (*guide.sights, *guide.eateries) if one.area == area.id]
    return []


def is_day_trip(plan: Itinerary, name: str) -> bool:
    """Whether a guide to one of the trip's cities has a day out of that name."""
    areas = (area for guide in map(find_guide, plan.route) if guide for area in guide.areas)
    return any(area.ride and likeness(name, spellings_of(area)) > 1 for area in areas)


def is_within_a_stay(plan: Itinerary, name: str) -> bool:
    """Whether the name is a district, a day trip or a sight of one of the trip's cities, and no city with a guide."""
    if city_called(name, plan.route) or any(match.has_guide for match in lookup(name, well_known_only=True)):
        return False
    areas = (area for guide in map(find_guide, plan.route) if guide for area in guide.areas)
    if (venue := known_venue(plan, name)) and likeness(name, spellings_of(venue)) > 1:
        return True
    return any(likeness(name, spellings_of(area)) > 1 for area in areas)


def find_named(plan: Itinerary, name: str, on: date | None = None) -> list[tuple[Day, Activity]]:
    """The stops of that name or, for a dish such as 烤鸭, the first stop that is known for it."""
    found = find_stops(plan, name, on)
    if found or known_venue(plan, name):
        return found
    patterns = mentions_of(name)
    for day, stop in stops(plan):
        words = [simplified(word) for word in (*stop.dishes, *stop.traits, *stop.wishes)]
        if on in (None, day.date) and any(pattern.search(word) for pattern in patterns for word in words):
            return [(day, stop)]
    return []


def targets(plan: Itinerary, edit: Edit) -> list[tuple[Day, Activity]]:
    """The stops that a drop, move or replacement acts on; none if the place is not in the plan."""
    if edit.place:
        on = next(iter(plan.request.dates_of(edit.day or "")), None)
        return (find_named(plan, edit.place, on) if on else []) or find_named(plan, edit.place)
    day = find_day(plan, edit.day)
    meals = [(day, stop) for stop in day.activities if edit.meal and edit.meal in (stop.role, stop.step)]
    if not meals:
        raise TripError("revise.no_meal" if edit.meal else "revise.which_place", date=day.date)
    return meals


def spelt_out(edit: Edit, plan: Itinerary) -> list[Edit]:
    """An edit of a meal on "every" day as one a day, and the replacement of a day as that of each sight of ours."""
    if edit.place or not edit.day:
        return [edit]
    there = [(day, stop) for day, stop in stops(plan) if stop.place_id and day.date in plan.request.dates_of(edit.day)]
    if edit.meal and edit.day == "every":
        updates = [{"day": day.date.isoformat()} for day, stop in there if meal_of(stop) == edit.meal]
    elif edit.action == "replace" and not (edit.meal or edit.new):
        updates = [{"place": stop.name} for _, stop in there if stop.kind == "visit" and not stop.wishes]
    else:
        updates = []
    return [edit.model_copy(update=update) for update in updates] or [edit]


def as_booked(plan: Itinerary) -> Itinerary:
    """The plan with each timed booking's stop marked firm, as older plans did not."""
    tickets = [(one.place, one.time) for one in plan.request.bookings if one.firm and one.time]

    def marked(stop: Activity) -> Activity:
        is_booked = not stop.firm and any((name, stop.start.time()) in tickets for name in stop.wishes)
        return stop.model_copy(update={"firm": True}) if is_booked else stop

    days = [day.model_copy(update={"activities": tuple(map(marked, day.activities))}) for day in plan.itinerary]
    return plan.model_copy(update={"itinerary": tuple(days)})


def meal_of(stop: Activity) -> Meal | None:
    """Which meal a stop is, if it is one."""
    return next((meal for meal in get_args(Meal) if meal in (stop.role, stop.step)), None)


def known_venue(plan: Itinerary, name: str) -> Venue | None:
    """The sight or restaurant of that name or id in the guides to the trip's cities, in the plan or not."""
    guides = filter(None, map(find_guide, plan.route))
    venues: list[Venue] = [venue for guide in guides for venue in (*guide.sights, *guide.eateries)]
    if "/" in name and " " not in name:
        return next((venue for venue in venues if venue.id == name), None)
    return best_match(name, venues)


def same_place(one: str, other: str, plan: Itinerary) -> bool:
    """Whether two names are for one place, as "Louvre" and "卢浮宫" are."""
    if likeness(one, [other]) == 3:
        return True
    venue = known_venue(plan, one)
    return venue is not None and venue == known_venue(plan, other)
