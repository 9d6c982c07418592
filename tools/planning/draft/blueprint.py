"""Drafts the blueprint."""

from datetime import date

from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.request import Assumed, Preferences, TripRequest, Wishes
from tools.domain.text import Language
from tools.language.words import phrase
from tools.locate.whereabouts import Whereabouts
from tools.planning.draft.basics import first_day, party, stated_days, whole_budget
from tools.planning.draft.cities import expand, fold_day_trips, natural_length
from tools.planning.draft.route import gate_city, plan_route
from tools.planning.draft.tasks import list_tasks
from tools.planning.remarks import Remarks


def draft(
    wishes: Wishes,
    where: Whereabouts,
    language: Language,
    today: date,
    revision: int,
    previous: Itinerary | None = None,
) -> Blueprint:
    """The route, dates and look-ups for wishes whose place names have been found."""
    remarks, about_route = Remarks(language), Remarks(language)
    days = stated_days(wishes) or natural_length(where)
    start = first_day(wishes, days, today)
    cities = expand(where, wishes, days, start, about_route)
    nights = _nights_to_keep(previous, cities, days, where.nights) | where.nights if previous else where.nights
    bases, day_trips = fold_day_trips(cities, nights, days, about_route)
    left_open: dict[Assumed, bool] = {
        "dates": not (wishes.start_date or wishes.end_date),
        "days": stated_days(wishes) is None and not where.nights,
        "travellers": wishes.travellers is None,
    }
    if previous:
        was = previous.request
        same = {
            "dates": start == was.start_date,
            "days": days == was.days,
            "travellers": party(wishes) == was.travellers,
        }
        left_open = {field: same[field] for field in was.assumed}
    preferences = {name: getattr(wishes, name) for name in Preferences.model_fields}
    preferences["must_see"] = tuple(dict.fromkeys((*wishes.must_see, *where.day_trips, *day_trips)))
    request = TripRequest(
        **preferences,
        origin=where.origin.name.en if where.origin else None,
        destinations=(),
        start_date=start,
        days=days,
        travellers=party(wishes),
        budget=whole_budget(wishes, days),
        pace=wishes.pace or ("relaxed" if wishes.walks_less else "moderate"),
        assumed=tuple(field for field, is_open in left_open.items() if is_open),
    )
    route = plan_route(bases, where.origin, request, nights, about_route)
    visited = [*dict.fromkeys(stay.city for stay in route.stays), *(city for city in cities if city not in bases)]
    request = request.model_copy(update={"destinations": tuple(city.name.en for city in visited)})
    _state_assumptions(request, wishes, where.origin, visited, remarks)
    currency = (request.budget or where.origin or visited[0]).currency
    return Blueprint(
        revision=revision,
        language=language,
        request=request,
        origin=where.origin,
        currency=currency,
        stays=route.stays,
        legs=route.legs,
        revises=previous is not None,
        daily_plan=list_tasks(route, request, where.origin, currency),
        assumptions=(*remarks.assumptions, *about_route.assumptions),
        warnings=tuple(about_route.warnings),
        unmet=(*about_route.unmet, *remarks.unmet),
        waived=(*about_route.waived, *remarks.waived),
    )


def _nights_to_keep(plan: Itinerary, cities: list[City], days: int, asked: dict[str, int]) -> dict[str, int]:
    """The old nights, less the last city's when something must give or take the difference."""
    nights = dict.fromkeys((city.label for city in cities if city in plan.route), 0)
    for bed in plan.lodgings:
        if (label := min(plan.route, key=bed.km_to).label) in nights:
            nights[label] += (bed.check_out - max(bed.check_in, plan.request.start_date)).days
    open_cities = [label for label in nights if label not in asked]
    was = sum((bed.check_out - max(bed.check_in, plan.request.start_date)).days for bed in plan.lodgings)
    spare = was + days - plan.request.days - sum((nights | asked).values())
    newcomers = [city for city in cities if city.label not in nights | asked]
    if newcomers:
        return nights if spare >= 2 * len(newcomers) else {}
    if open_cities and spare:
        nights[open_cities[-1]] += spare
    return nights if min(nights.values(), default=1) >= 1 and abs(spare) <= 2 else {}


def _state_assumptions(
    request: TripRequest, wishes: Wishes, origin: City | None, cities: list[City], remarks: Remarks
) -> None:
    facts = {
        "start": request.start_date,
        "end": request.dates[-1],
        "days": request.days,
        "travellers": request.travellers,
        "budget": request.budget,
    }
    for field in request.assumed:
        remarks.assume(f"request.assumed_{field}", **facts)
    for guess in request.guesses:
        if guess.about != "budget" or request.budget:
            remarks.assume(f"request.guessed_{guess.about}", said=guess.said, **facts)
    if wishes.days and wishes.days != request.days:
        remarks.assume("request.dates_win", said=wishes.days, **facts)
    if not origin and not request.arrival:
        remarks.assume("request.no_origin", city=cities[0].name)
    for gate in filter(None, (request.arrival, request.departure)):
        if gate.place and not gate_city(gate, cities):
            remarks.give_up("gate", "request.unknown_gate", place=gate.place)
    for day in request.free_days:
        if not request.dates_of(day):
            remarks.give_up(f"free:{day}", "request.no_such_day", day=day, **facts)
    if request.unused:
        quotes = [phrase("request.quoted", words=words) for words in request.unused]
        remarks.give_up("unused", "request.unused", words=quotes)
