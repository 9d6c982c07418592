"""Drafts the blueprint."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from tools.atlas.prices import bundled_rates
from tools.domain.base import TripError
from tools.domain.blueprint import Blueprint
from tools.domain.geo import City
from tools.domain.request import Assumed, Preferences, TripRequest, Wishes
from tools.domain.text import Language
from tools.language.words import phrase
from tools.locate.whereabouts import Whereabouts
from tools.planning.draft import basics
from tools.planning.draft.anchors import find_anchors
from tools.planning.draft.cities import expand, fold_day_trips, natural_length
from tools.planning.draft.ends import Ends, dated, find_ends, gate_city
from tools.planning.draft.nights import Calendar
from tools.planning.draft.refusals import refuse_misdated, refuse_two_times
from tools.planning.draft.route import plan_route
from tools.planning.draft.tasks import list_tasks
from tools.planning.remarks import Remarks
from tools.planning.wishes.catalogue import lower

_MOST_TO_THE_DOLLAR = 2000


def draft(
    wishes: Wishes,
    where: Whereabouts,
    language: Language,
    today: date,
    revision: int,
    before: TripRequest | None = None,
    kept_nights: Mapping[str, Sequence[int]] | None = None,
) -> Blueprint:
    """The route, dates and look-ups for wishes whose place names have been found.

    A revision gives the request as it was `before`, and the nights of the stays that should not change.
    """
    remarks, about_route = Remarks(language), Remarks(language)
    ends = find_ends(wishes, where)
    pinned = [*ends.cities, *(city for day in wishes.outline if (city := where.cities.get(day.city or "")))]
    if ends.origin and ends.origin not in where.destinations:
        # An outline's last day may end at home.
        pinned = [city for city in pinned if city != ends.origin]
    unnamed = [city for city in dict.fromkeys(pinned) if city not in where.destinations]
    where = replace(where, destinations=[*where.destinations, *unnamed], origin=ends.origin)
    if not where.destinations:
        raise TripError("request.where")
    days = basics.stated_days(wishes) or _length(wishes, where, ends)
    request = _request(wishes, where, days, basics.first_day(wishes, days, today), before)
    if not before:
        refuse_misdated(request)
        refuse_two_times(wishes, ends)
    is_outlined = len([day for day in wishes.outline if day.city]) >= max(1, days - 1)
    cities = expand(where, wishes, days, request.start_date, about_route, regions_too=not is_outlined)
    kept = {label: nights for label, nights in (kept_nights or {}).items() if label not in where.nights}
    nights = {label: sum(figures) for label, figures in {**kept, **where.nights}.items()}
    nights |= {city.label: 0 for city in cities if is_outlined and city not in pinned}
    nights |= {city.label: max(1, nights.get(city.label, 0)) for city in pinned}
    bases, day_trips = fold_day_trips(cities, nights, days, about_route)
    request = request.model_copy(update={"must_see": tuple(dict.fromkeys((*request.must_see, *day_trips)))})
    ends, terms = dated(ends, request, bases), lower(request)
    anchors = find_anchors(request, terms, ends, bases, where.cities)
    route = plan_route(bases, Calendar(request, terms, anchors, where.nights, kept), about_route)
    visited = [*dict.fromkeys(stay.city for stay in route.stays), *(city for city in cities if city not in bases)]
    request = request.model_copy(update={"destinations": tuple(city.name.en for city in visited)})
    _state_assumptions(request, wishes, ends, visited, remarks)
    home = request.budget or where.origin
    currency = home.currency if home else _countable(visited[0].currency, language)
    return Blueprint(
        revision=revision,
        language=language,
        request=request,
        origin=where.origin,
        currency=currency,
        stays=route.stays,
        legs=route.legs,
        way_in=ends.way_in.leg if ends.way_in and ends.arrives_only else None,
        way_out=ends.way_out.leg if ends.way_out and ends.departs_only else None,
        cities=where.cities,
        revises=before is not None,
        daily_plan=list_tasks(route, request, terms, currency, today),
        assumptions=(*remarks.assumptions, *about_route.assumptions),
        warnings=tuple(about_route.warnings),
        asides=(*remarks.asides, *about_route.asides),
        problems=(*about_route.problems, *remarks.problems),
    )


def _countable(currency: str, language: Language) -> str:
    """A visitor cannot judge a total of millions of rupiah or som."""
    if bundled_rates().per_usd.get(currency, 0) < _MOST_TO_THE_DOLLAR:
        return currency
    return "CNY" if language == "zh-Hans" else "USD"


def _length(wishes: Wishes, where: Whereabouts, ends: Ends) -> int:
    """An outline, or a dated way home, says how long the trip is. Other legs say only how long it is at least."""
    reached = basics.outlined_days(wishes)
    is_whole = (ends.way_out and ends.way_out.leg.day) or len(wishes.outline) >= reached > 1
    if reached and is_whole:
        return reached
    sleepers = len([leg for leg in wishes.legs if leg.overnight])
    fewest = reached + 1 if ends.between else reached
    return max(natural_length(where) + sleepers, fewest)


def _request(wishes: Wishes, where: Whereabouts, days: int, start: date, before: TripRequest | None) -> TripRequest:
    travellers, walks_less = basics.travellers(wishes), basics.walks_less(wishes)
    left_open: dict[Assumed, bool] = {
        "dates": not basics.has_dates(wishes),
        "days": basics.stated_days(wishes) is None and not where.nights and days != basics.outlined_days(wishes),
        "travellers": wishes.travellers is None and not wishes.party,
    }
    if before:
        same = {
            "dates": start == before.start_date,
            "days": days == before.days,
            "travellers": travellers == before.travellers,
        }
        left_open = {field: same[field] for field in before.assumed}
    preferences = {name: getattr(wishes, name) for name in Preferences.model_fields}
    preferences["must_see"] = (*wishes.must_see, *where.day_trips)
    preferences |= {"children": basics.children(wishes), "walks_less": walks_less}
    return TripRequest(
        **preferences,
        origin=where.origin.name.en if where.origin else None,
        destinations=(),
        start_date=start,
        days=days,
        travellers=travellers,
        budget=basics.whole_budget(wishes, days),
        pace=wishes.pace or ("relaxed" if walks_less else "moderate"),
        assumed=tuple(field for field, is_open in left_open.items() if is_open),
    )


def _state_assumptions(request: TripRequest, wishes: Wishes, ends: Ends, cities: list[City], remarks: Remarks) -> None:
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
    if not (ends.origin or ends.way_in):
        remarks.mention("request.no_origin", city=cities[0].name)
    for gate in filter(None, (request.arrival, request.departure)):
        is_a_legs = any(gate.place in (leg.departure_terminal, leg.arrival_terminal) for leg in request.legs)
        if not gate.place or is_a_legs or gate_city(gate, cities):
            continue
        if any(gate.place in (hop.start, hop.end) for hop in request.hops):
            remarks.mention("request.unplaced_gate", place=gate.place)
        else:
            remarks.give_up("gate", "request.unknown_gate", place=gate.place)
    for day in request.free_days:
        if not request.dates_of(day):
            remarks.give_up(f"free:{day}", "request.no_such_day", day=day, **facts)
    banned = [limit.of for limit in request.limits if limit.at_most == 0 and not (limit.of.kind or limit.of.days)]
    if any(of.having for of in banned):
        remarks.assume("request.avoided")
    if request.unused:
        quotes = [phrase("request.quoted", words=words) for words in request.unused]
        remarks.give_up("unused", "request.unused", words=quotes)
