"""Reads a plan as the things that the forms speak of, and says which of them a selection takes in."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from tools.domain.itinerary import Activity, Chooser, Day, Itinerary, Lodging
from tools.domain.money import Money
from tools.planning.wishes.forms import Kind, Selection, chiefly

_KM_A_RIDE = 0.6
_MINUTE = datetime.timedelta(minutes=1)


@dataclass(frozen=True)
class Thing:
    """A visit, meal, night, journey, hop or stay."""

    kind: Kind
    names: tuple[str, ...]
    date: datetime.date | None = None
    traits: frozenset[str] | None = frozenset()
    """None where the plan does not record them."""
    place_id: str | None = None
    by: Chooser = "planner"
    city: str = ""
    area: str = ""
    who: tuple[str, ...] = ()
    wishes: tuple[str, ...] = ()
    cost: Money | None = None
    rate: Money | None = None
    minutes: int = 0
    walk_km: float = 0
    km: float = 0
    activity: Activity | None = None
    is_past: bool = False


def things_of(plan: Itinerary) -> list[Thing]:
    """Everything in the plan; stops, and stays, in their order."""
    things = [Thing("stay", tuple(city.name.spellings()), city=city.label) for city in plan.route]
    for day in plan.itinerary:
        things += [*_stops(plan, day), *_hops(plan, day)]
    return things + [night for bed in plan.lodgings for night in _nights(plan, bed)]


def selects(plan: Itinerary, of: Selection, thing: Thing) -> bool:
    """Whether the selection takes the thing in."""
    # What the plan does not record cannot be said to be missing.
    traits = frozenset(of.lacking) if thing.traits is None else thing.traits
    return (
        thing.kind in of.kinds
        and thing.by in of.by
        and (of.dates is None or thing.date in of.dates)
        and (not of.having or not traits.isdisjoint(of.having))
        and traits.isdisjoint(of.lacking)
        and (not of.places or any(is_called(plan, name, thing) for name in of.places))
        and (not of.city or is_in(plan, of.city, thing))
        and (not of.who or not thing.who or _plain(of.who) in map(_plain, thing.who))
        and (not of.asked_as or of.asked_as in thing.wishes)
    )


def is_called(plan: Itinerary, name: str, thing: Thing) -> bool:
    """Whether the name is the thing's: as the plan says that it took the name, or else by its words."""
    if name in thing.wishes:
        return True
    if name in plan.named:
        return thing.place_id in plan.named[name]
    return thing.place_id is not None and any(_holds_words(name, own) for own in thing.names)


def is_in(plan: Itinerary, name: str, thing: Thing) -> bool:
    """Whether the thing is in the city, or on a day trip to it."""
    if name in plan.named:
        return thing.city in plan.named[name] or thing.place_id in plan.named[name]
    cities = [city for city in plan.route if _plain(name.partition(",")[0]) in map(_plain, city.name.spellings())]
    return name in thing.wishes or _holds_words(name, thing.area) or any(city.label == thing.city for city in cities)


def visit_end(day: Day, visit: Activity) -> datetime.datetime:
    """When a visit really ends: a long one goes on after the lunch or the rest that breaks it."""
    end = clock = visit.end
    for other in day.activities:
        is_on_the_spot = other.km_to(visit) == 0 and not other.place_id
        if other.start == clock and is_on_the_spot and other.who == visit.who:
            if clock == visit.end and other.kind == "free" and not other.role:
                # Free time straight after it is no break.
                break
            clock = other.end
            if other.kind == "free" and other.start != end:
                end = other.end
    return end


def _stops(plan: Itinerary, day: Day) -> Iterator[Thing]:
    for one in day.activities:
        traits = frozenset({*one.traits, *one.tags, *one.diets, *map(chiefly, one.tags[:1])})
        is_own_journey = one.passage and one.source == "traveller"
        thing = Thing(
            "sight",
            (one.name, one.name_en),
            day.date,
            place_id=one.place_id,
            by="traveller" if one.wishes or is_own_journey else one.by,
            city=one.city or day.city.label,
            area=one.area or "",
            who=one.who,
            wishes=one.wishes,
            cost=one.cost,
            minutes=round((one.end.timestamp() - one.start.timestamp()) / 60),
            activity=one,
            is_past=_is_past(plan, one),
        )
        if one.passage:
            yield replace(thing, kind="journey", traits=traits | {one.passage.mode})
        elif one.kind == "meal":
            choice = "own choice" if one.source == "estimate" else None
            yield replace(thing, kind="meal", traits=traits.union(filter(None, (choice, one.role, one.step))))
        elif one.kind == "visit":
            roof = "indoor" if one.indoor else "outdoor"
            minutes = (visit_end(day, one) - one.start) // _MINUTE
            yield replace(thing, traits=traits | {roof}, minutes=minutes, walk_km=one.walk_km)


def _hops(plan: Itinerary, day: Day) -> Iterator[Thing]:
    free, fares = Money.of(0, plan.total.currency), Decimal(0)
    for one in day.activities:
        if not one.travel_mode:
            continue
        cost = one.travel_cost or free
        if fare := plan.rates.roughly(cost, free.currency):
            fares += fare.amount
        yield Thing(
            "hop",
            (one.name,),
            day.date,
            frozenset({"car" if one.travel_driven else one.travel_mode}),
            city=one.city or day.city.label,
            cost=cost,
            minutes=one.travel_minutes,
            walk_km={"walk": one.travel_km, "transit": _KM_A_RIDE}.get(one.travel_mode, 0),
            km=one.travel_km,
            is_past=_is_past(plan, one),
        )
    local = sum(line.amount.amount for line in plan.costs if (line.category, line.date) == ("local", day.date))
    if local > fares:
        day_pass = Money.of(local - fares, free.currency)
        yield Thing("hop", (), day.date, frozenset({"day pass"}), city=day.city.label, cost=day_pass)


def _nights(plan: Itinerary, bed: Lodging) -> Iterator[Thing]:
    days = [day for day in plan.itinerary if bed.check_in <= day.date <= bed.check_out]
    calls = [one for day in days for one in day.activities if one.place_id == bed.place_id and one.km_to(bed) < 1]
    wishes = tuple(name for call in calls for name in call.wishes)
    city = next((call.city for call in calls if call.city), min(plan.route, key=bed.km_to).label)
    for night in (bed.check_in + datetime.timedelta(days=n) for n in range((bed.check_out - bed.check_in).days)):
        yield Thing(
            "hotel",
            (bed.name, bed.name_en, bed.area or ""),
            night,
            None if bed.traits is None else frozenset(bed.traits),
            bed.place_id,
            by="traveller" if wishes else "planner",
            city=city,
            wishes=wishes,
            cost=bed.rate.times(bed.rooms) if bed.rate else None,
            rate=bed.rate,
            is_past=plan.as_of is not None and night < plan.as_of.date(),
        )


def _is_past(plan: Itinerary, activity: Activity) -> bool:
    return plan.as_of is not None and activity.start < plan.as_of


def _holds_words(name: str, text: str) -> bool:
    if not re.search(r"[A-Za-z]", name):
        return name in text
    return f" {_plain(name).removeprefix('the ')} " in f" {_plain(text)} "


def _plain(text: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"\w+", letters))
