"""Lists the look-ups that a route needs, by the day on which each begins."""

from collections.abc import Iterator
from datetime import date

from pydantic import JsonValue

from tools.atlas.cities import city_called
from tools.atlas.journeys import find_terminal
from tools.atlas.land import by_road
from tools.domain.blueprint import DayTasks, RouteLeg, Stay, Task
from tools.domain.geo import City
from tools.domain.request import TripRequest
from tools.planning.crossing import ways
from tools.planning.draft.nights import Route
from tools.planning.wishes.forms import HOP, JOURNEY, Terms

_NIGHT_TRAIN_KM = (400, 2500)


def list_tasks(route: Route, request: TripRequest, terms: Terms, currency: str, today: date) -> tuple[DayTasks, ...]:
    """Every day with its tasks: up to three per leg, three per stay, and one for exchange rates."""
    dated = [(leg.date, _journey(index, leg, request, route)) for index, leg in enumerate(route.legs)]
    dated += [
        (leg.date, task)
        for index, leg in enumerate(route.legs)
        for task in _cheaper_ways(index, leg, request, route, terms)
    ]
    dated = [(min(max(day, request.start_date), request.dates[-1]), task) for day, task in dated]
    for index, stay in enumerate(route.stays):
        dated += [
            (stay.check_in, task) for task in _stay(index, route, request, _names(stay, route, request, terms), today)
        ]
    currencies = {currency, *(limit.currency for limit in terms.limits if limit.currency)}
    currencies |= {city.currency for leg in route.legs for city in (leg.start, leg.end)}
    currencies |= {stay.city.currency for stay in route.stays}
    rates = Task(
        task_id="rates",
        kind="rates",
        description=f"Exchange rates for {', '.join(sorted(currencies))}",
        tool="get_exchange_rates",
        arguments={"currencies": [*sorted(currencies)]},
    )
    dated.append((request.start_date, rates))
    return tuple(
        DayTasks(date=day, location=_location(day, route), tasks=tuple(task for when, task in dated if when == day))
        for day in request.dates
    )


def _location(day: date, route: Route) -> str:
    reached = [stay for stay in route.stays if stay.check_in <= day] or route.stays[:1]
    return reached[-1].city.name.en


def _journey(index: int, leg: RouteLeg, request: TripRequest, route: Route) -> Task:
    own = leg.own
    extras: dict[str, JsonValue] = {}
    if leg.mode == "flight":
        lands = [stay.check_in for stay in route.stays if stay.city == leg.end and stay.check_in >= leg.date]
        extras = {
            "travellers": request.travellers,
            "arrive_on": lands[0].isoformat() if lands else None,
            "arrival_airport": _airport(own.arrival_terminal if own else None, leg.end),
            "departure_airport": _airport(own.departure_terminal if own else None, leg.start),
        }
    elif own:
        clocks = {"after": own.after or own.depart, "arrive_by": own.arrive_by}
        extras = {name: f"{clock:%H:%M}" for name, clock in clocks.items() if clock} | {"overnight": own.overnight}
    ends: dict[str, JsonValue] = {"departure_city": leg.start.label, "arrival_city": leg.end.label}
    kind = "Flights" if leg.mode == "flight" else "Trains or other overland travel"
    return Task(
        task_id=f"journey-{index + 1}",
        kind="journey",
        description=f"{kind} from {leg.start.label} to {leg.end.label} on {leg.date}",
        leg=index,
        tool="search_flights" if leg.mode == "flight" else "search_trains",
        arguments=ends | {"date": leg.date.isoformat()} | {name: value for name, value in extras.items() if value},
    )


def _cheaper_ways(index: int, leg: RouteLeg, request: TripRequest, route: Route, terms: Terms) -> Iterator[Task]:
    """The trains that a sum to keep to could put the traveller on: instead of the usual flight, or by night."""
    sums = [limit.of.kinds for limit in terms.limits if limit.measure == "cost" and limit.of.kinds & (JOURNEY | HOP)]
    if not sums:
        return
    by_day = _journey(index, leg.model_copy(update={"mode": "train"}), request, route)
    if leg.mode == "flight" and any(way.mode == "train" for way in ways(leg.start, leg.end, leg.own, terms)):
        yield by_day.model_copy(update={"task_id": f"{by_day.task_id}-overland"})
    if JOURNEY in sums and not leg.own and _is_a_night_away(leg.start, leg.end):
        arguments = by_day.arguments | {"overnight": True}
        yield by_day.model_copy(update={"task_id": f"{by_day.task_id}-night", "arguments": arguments})


def _is_a_night_away(start: City, end: City) -> bool:
    shortest, longest = _NIGHT_TRAIN_KM
    return shortest <= start.km_to(end) <= longest and by_road(start, start.country, end, end.country)


def _airport(name: str | None, city: City) -> str | None:
    terminal = find_terminal(name, city) if name else None
    return terminal.code if terminal else None


def _names(stay: Stay, route: Route, request: TripRequest, terms: Terms) -> list[str]:
    """The places to look for in a city: all that were asked for, but for those known to be elsewhere."""
    names = {name for limit in terms.limits if limit.at_least for name in limit.of.places}
    names |= {name for prefer in terms.prefers for name in prefer.of.places}
    for day in request.outline:
        if not set(stay.dates).isdisjoint(request.dates_of(day.day)):
            names |= {name for name in (day.sleep, *(item.place for item in day.items)) if name}
    others = [other.city for other in route.stays if other.city != stay.city]
    for place in request.places:
        is_settled = place.by == "traveller" and place.lat is not None
        if is_settled or (place.city and city_called(place.city, others)):
            names.discard(place.name)
        else:
            names.add(place.name)
    return sorted(names)


def _stay(index: int, route: Route, request: TripRequest, names: list[str], today: date) -> list[Task]:
    stay = route.stays[index]
    city, first, last = stay.city.label, max(stay.check_in, today).isoformat(), stay.check_out.isoformat()
    named: dict[str, JsonValue] = {"names": [*names]} if names else {}
    places = Task(
        task_id=f"places-{index + 1}",
        kind="places",
        description=f"Sights and places to eat in {city}",
        stay=index,
        tool="search_places",
        arguments={"city": city, "stays": len(route.stays)} | named,
    )
    weather = Task(
        task_id=f"weather-{index + 1}",
        kind="weather",
        description=f"Weather in {city} during the stay",
        stay=index,
        tool="get_weather",
        arguments={"city": city, "date": first, "end_date": last},
    )
    theme: dict[str, JsonValue] = {"theme": request.hotel_theme} if request.hotel_theme else {}
    hotels = Task(
        task_id=f"hotels-{index + 1}",
        kind="hotels",
        description=f"Hotels in {city} for the stay" + (f", theme {request.hotel_theme}" if theme else ""),
        stay=index,
        tool="search_hotels",
        arguments={"city": city, "check_in_date": first, "check_out_date": last, "travellers": request.travellers}
        | theme,
    )
    if last < first:
        return [places]
    return [places, weather, hotels] if last > first else [places, weather]
