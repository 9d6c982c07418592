"""Turns an itinerary back into the outline and the wishes that it came from."""

from collections.abc import Iterator
from datetime import date, timedelta

from tools.atlas.cities import city_called
from tools.domain.blueprint import Stay
from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.domain.outline import Held, Item, KeptLeg, Leg, Outline, OutlineDay, Role, Timed
from tools.domain.request import Nights, Preferences, Wishes
from tools.language.words import say
from tools.planning.schedule.outlined import AT_THE_HOTEL
from tools.planning.schedule.rhythm import FILLS_A_DAY

_SAID_MODES = {"flight": "flight", "train": "train", "ferry": "ferry"}
_HOME_KM = 15


def outline_of(plan: Itinerary) -> Outline:
    """The plan's days and journeys, each at its time."""
    days = [
        OutlineDay(
            day=day.date.isoformat(),
            sleep=bed_name(bed_on(plan, day.date)),
            fill=False,
            items=tuple(item for _, item in items_of(day)),
        )
        for day in plan.itinerary
    ]
    return Outline(days=tuple(days), legs=tuple(leg for _, leg in legs_of(plan)), thrift=plan.thrift)


def request_of(plan: Itinerary) -> Wishes:
    """The wishes behind the plan, with the route and dates that they came to."""
    request = plan.request
    fields = {name: getattr(request, name) for name in Preferences.model_fields}
    fields |= {"keep_order": True, "guesses": (), "unused": ()}
    fields["nights"] = tuple(with_label(wish, plan) for wish in request.nights)
    return Wishes(
        **fields,
        origin=plan.origin.label if plan.origin else None,
        destinations=tuple(stay.city.label for stay in stays_of(plan)),
        start_date=request.start_date,
        days=request.days,
        travellers=request.travellers,
        budget=request.budget,
        pace=request.pace,
    )


def with_label(wish: Nights, plan: Itinerary) -> Nights:
    """The wish with its city spelt as the route is, so that the two are not taken for two visits."""
    city = city_called(wish.city, plan.route)
    return wish.model_copy(update={"city": city.label}) if city else wish


def wishes_of(plan: Itinerary) -> Wishes:
    """The plan as wishes whose outline holds every day in full. Planning them gives the same days again."""
    stays, dates_of, days = stays_of(plan), plan.request.dates_of, []
    for day, outlined in zip(plan.itinerary, outline_of(plan).days, strict=True):
        city = next((stay.city.label for stay in stays if day.date in stay.dates[:-1]), None)
        items = tuple(_in_full(stop, item) for stop, item in items_of(day))
        bed = bed_on(plan, day.date)
        asked = [one.sleep for one in plan.request.outline if one.sleep and day.date in dates_of(one.day)]
        sleep = outlined.sleep if bed and bed.source != "estimate" else None
        sleep = asked[0] if asked else sleep
        with_bags = any(one.with_bags for one in plan.request.outline if day.date in dates_of(one.day))
        facts = {"city": city, "sleep": sleep, "items": items, "theme": day.title, "with_bags": with_bags}
        days.append(outlined.model_copy(update=facts))
    legs = [leg_in_full(plan, journey, leg) for journey, leg in legs_of(plan)]
    half_known = [leg for leg in plan.request.legs if not any(is_same_leg(plan, leg, other) for other in legs)]
    return request_of(plan).model_copy(update={"outline": tuple(days), "legs": (*half_known, *legs)})


def stays_of(plan: Itinerary) -> list[Stay]:
    """The plan's stays, read from its journeys."""
    first, last = plan.request.start_date, plan.request.dates[-1]
    stays, city, arrived = [], plan.route[0], first
    for journey, start, end in _journeys(plan):
        if start and end:
            stays.append(Stay(city=city, check_in=arrived, check_out=journey.start.date()))
        if end:
            city, arrived = end, max(first, journey.start.date(), journey.end.date())
    return [*stays, Stay(city=city, check_in=min(arrived, last), check_out=last)]


def items_of(day: Day) -> Iterator[tuple[Activity, Item]]:
    """The day's visits, meals and rests. A long visit is one item, with the lunch or the nap inside it."""
    inside: list[Activity] = []
    for stop in day.activities:
        if stop in inside or not (stop.kind in ("visit", "meal") or stop.role == "rest"):
            continue
        inside += (parts := parts_of(day, stop))
        end = parts[-1].end if parts else stop.end
        place, label = _place_and_label(stop, day)
        minutes = max(5, (end - stop.start) // timedelta(minutes=1))
        at = stop.start.time()
        yield stop, Item(place=place, label=label, role=_role(stop), at=at, minutes=minutes, who=stop.who)


def legs_of(plan: Itinerary) -> Iterator[tuple[Activity, KeptLeg]]:
    """Each journey of which both cities are known."""
    for journey, start, end in _journeys(plan):
        passage = journey.passage
        assert passage
        ends = (passage.from_city or _label(start or plan.origin), passage.to_city or _label(end or plan.origin))
        if all(ends) and journey.start != journey.end:
            mode = _SAID_MODES.get(passage.mode, "car" if "car" in journey.traits else "bus")
            facts = {"day": journey.start.date().isoformat(), "depart": journey.start.time(), "mode": mode}
            minutes = round((journey.end.timestamp() - journey.start.timestamp()) / 60)
            facts["timed"] = Timed(
                minutes=minutes, start=passage.from_point, end=Point(lat=journey.lat, lon=journey.lon)
            )
            yield journey, KeptLeg.model_validate({"departure_city": ends[0], "arrival_city": ends[1], **facts})


def leg_in_full(plan: Itinerary, journey: Activity, leg: Leg) -> Leg:
    """The leg with all that the plan knows of the journey."""
    assert journey.passage
    facts = {
        "arrive": journey.end.time(),
        "number": journey.passage.number,
        "departure_terminal": journey.passage.from_name,
        "arrival_terminal": journey.passage.to_name,
        "firm": journey.firm,
        **{name: getattr(journey, name) for name in Held.model_fields},
    }
    for own in plan.request.legs:
        if is_same_leg(plan, own, leg):
            facts |= {"overnight": own.overnight, "price": own.price, "number": own.number or facts["number"]}
            facts["mode"] = own.mode if own.mode == "taxi" else leg.mode
    return Leg(**{name: getattr(leg, name) for name in Leg.model_fields}).model_copy(update=facts)


def bed_on(plan: Itinerary, night: date) -> Lodging | None:
    """Where that night is spent."""
    return next((bed for bed in plan.lodgings if bed.check_in <= night < bed.check_out), None)


def bed_name(bed: Lodging | None) -> str | None:
    """The name by which the engine finds this very hotel again."""
    if not bed:
        return None
    return bed.name_en if bed.place_id.startswith("own/") else bed.place_id


def _journeys(plan: Itinerary) -> Iterator[tuple[Activity, City | None, City | None]]:
    """Each journey with the cities of the trip at its ends; None is home, or wherever they came from."""
    activities = [activity for day in plan.itinerary for activity in day.activities]
    by_label = {city.label: city for city in plan.route}
    starts_at_home = bool(plan.origin and plan.origin.km_to(plan.route[0]) <= _HOME_KM)
    for journey in (activity for activity in activities if activity.passage):
        passage = journey.passage
        assert passage
        if passage.to_city:
            start, end = by_label.get(passage.from_city or ""), by_label.get(passage.to_city)
            is_homeward = journey is activities[-1] and starts_at_home and end == plan.route[0]
            yield journey, start, None if is_homeward else end
        elif journey is activities[0] and (plan.origin or journey.start == journey.end) and not starts_at_home:
            yield journey, None, plan.route[0]
        else:
            is_homeward = journey is activities[-1] and bool(plan.origin or journey.start == journey.end)
            start = min(plan.route, key=passage.from_point.km_to)
            yield journey, start, None if is_homeward else min(plan.route, key=journey.km_to)


def parts_of(day: Day, visit: Activity) -> list[Activity]:
    """The lunch, the nap and the resumptions that a long visit is broken into."""
    if visit.kind != "visit":
        return []
    parts, run, clock = list[Activity](), [], visit.end
    resumption = say("plan.free_more", "en", place="")
    for other in day.activities:
        if other.start != clock or other.place_id or other.km_to(visit) > 0 or other.who != visit.who:
            continue
        is_resumed = other.name_en.startswith(resumption)
        if not (is_resumed or other.role or other.step):
            break
        run.append(other)
        clock = other.end
        is_our_nap = other.role == "rest" and other.by == "planner"
        if is_resumed or (is_our_nap and clock - visit.start >= timedelta(minutes=FILLS_A_DAY)):
            parts = list(run)
    return parts


def _role(stop: Activity) -> Role:
    """Older plans record only the step."""
    if stop.role:
        return stop.role
    if stop.step in ("lunch", "dinner"):
        return stop.step
    return "visit"


def _label(city: City | None) -> str | None:
    return city.label if city else None


def _place_and_label(stop: Activity, day: Day) -> tuple[str | None, str | None]:
    """What the stop is found by, and its author's own words for what happens there."""
    words, separator, place = stop.name_en.partition(say("plan.labelled", "en", label="", place=""))
    label = words if separator and stop.by != "planner" else None
    if stop.place_id and stop.position == "unknown":
        return (place, label) if label else (stop.name_en, None)
    if stop.place_id:
        return stop.place_id, label
    desks = [one for one in day.activities if one.kind == "lodging"]
    is_at_the_hotel = any(stop.km_to(desk) == 0 for desk in desks[-1:])
    is_at_the_hotel |= stop.name_en in (say(f"plan.{key}", "en") for key in ("own_meal_hotel", "free_rest", "free_nap"))
    own_words = None if stop.by == "planner" or _is_in_our_words(stop) else stop.name_en
    return AT_THE_HOTEL if is_at_the_hotel else None, label or own_words


def _is_in_our_words(stop: Activity) -> bool:
    """Whether a meal or rest with no place is named as we name them."""
    meals = ("plan.own_meal", "plan.own_meal_market", "plan.own_meal_served")
    keys = (*meals, "plan.free_rest", "plan.free_pause", "plan.free_nap", "plan.free_nap_out")
    return stop.name_en.startswith(tuple(say(key, "en", place="") for key in keys))


def _in_full(stop: Activity, item: Item) -> Item:
    facts = {name: getattr(stop, name) for name in (*Held.model_fields, "firm")}
    if not (item.place or item.label):
        # Without its words, a meal would ask for a restaurant of our choice, and a rest for the hotel.
        facts["label"] = stop.name
    return item.model_copy(update=facts | {"by": "traveller" if stop.wishes else "model"})


def is_same_leg(plan: Itinerary, own: Leg, full: Leg) -> bool:
    """Whether a leg of the traveller's, which may name only one end, is this journey of the plan."""
    ends = ((own.departure_city, full.departure_city), (own.arrival_city, full.arrival_city))
    return all(not name or name == label or label in plan.named.get(name, ()) for name, label in ends)
