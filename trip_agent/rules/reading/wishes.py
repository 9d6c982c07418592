"""Reads a request. The readers run from the most distinctive words to the least, each claiming what it uses."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import lru_cache, partial

from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.request import MAX_DAYS, Guess, Revision, Wishes
from tools.domain.text import Language
from trip_agent.rules.reading.budget import read_budget, read_paid, take_allowances
from trip_agent.rules.reading.dates import When, find_dates, read_dates
from trip_agent.rules.reading.days import find_days, find_hours
from trip_agent.rules.reading.doubts import Reading, weigh_request
from trip_agent.rules.reading.fixed import read_free_days, read_gates, read_named_places, read_rhythm
from trip_agent.rules.reading.held import take_held, with_held
from trip_agent.rules.reading.journeys import Journeys
from trip_agent.rules.reading.leftovers import unread
from trip_agent.rules.reading.length import is_outing, read_length, take_lengths
from trip_agent.rules.reading.limits import read_limits
from trip_agent.rules.reading.lists import read_list
from trip_agent.rules.reading.mentions import Mention, role_of, take_famous_sights, take_known_places
from trip_agent.rules.reading.merging import combine, merge, without
from trip_agent.rules.reading.message import Message, Span
from trip_agent.rules.reading.names import strange, take_other_places
from trip_agent.rules.reading.one_day import read_bed, read_daily_break, read_engagements, read_event, read_happenings
from trip_agent.rules.reading.party import read_needs, read_party
from trip_agent.rules.reading.route import as_districts, qualified, read_route, without_strays
from trip_agent.rules.reading.tastes import (
    read_diets,
    read_hotel_theme,
    read_interests,
    read_pace,
    read_transport,
    take_things,
)

_IMPLIED_DAYS = {"weekend": 2, "holiday-weekend": 3}


def read_wishes(text: str, today: date, language: Language) -> Wishes:
    """What a message asks for. Words that fit no field are in `unused`, and doubtful readings in `guesses`."""
    return read_request(text, today, language).revision.wishes


@lru_cache(maxsize=8)
def read_request(text: str, today: date, language: Language) -> Reading:
    """The same, with any doubts that call for a question."""
    return weigh_request(text, partial(_read, today=today, language=language))


def _read(message: Message, today: date, language: Language) -> Revision:
    message.take("greeting")
    held, listed = take_held(message, language), read_list(message)
    memories = [span for clause in message.clauses() if _is_memory(message, span := _until_now(message, clause))]
    message.claim(*memories)
    known = take_known_places(message)
    recalled = [_recalled(message, memory, known) for memory in memories]
    arranged, known = read_arrangements(message, known, today, language)
    wishes = merge(listed, read_rest(message, known, today, language), arranged.wishes, *recalled)
    if (names := wishes.maybe or listed.must_see) and not wishes.destinations:
        cities = (one.city.name.en for one in take_famous_sights(Message(", ".join(names))) if one.city)
        wishes = merge(wishes, Wishes(destinations=tuple(dict.fromkeys(cities))))
    return with_held(Revision(wishes=merge(_around_fixed_dates(wishes), Wishes(unused=unread(message)))), held)


def read_arrangements(
    message: Message, places: list[Mention], today: date, language: Language, plan: Itinerary | None = None
) -> tuple[Revision, list[Mention]]:
    """What hangs on one journey, event, night, person or limit; and the places that this leaves unread."""
    limits = read_limits(message)
    journeys = Journeys(message, places, today, plan)
    legs = journeys.read()
    events, places = read_happenings(message, journeys.places, today, is_new=not plan)
    bed, places = read_bed(message, places, today, is_new=not plan)
    needs = read_needs(message, language, is_new=not plan)
    return combine(Revision(wishes=merge(limits, legs, events, needs)), bed), places


def read_rest(
    message: Message,
    mentions: Sequence[Mention],
    today: date,
    language: Language,
    *,
    context: Sequence[City] = (),
    home: str | None = None,
) -> Wishes:
    """Reads whatever is still unread.

    For a trip under discussion, `context` is its cities, `home` its currency, and `mentions` already has every place.
    """
    parts = [] if context else [read_event(message, today), read_engagements(message, mentions, today)]
    parts += [read_daily_break(message), read_paid(message), read_rhythm(message), read_free_days(message, today)]
    message.take("no_limit")
    # A date may turn out to be a booking's, so dates are only set aside until the places are known.
    lights = [hit for hit in message.find("light") if any(message.links("day_on", one, hit) for one in mentions)]
    with message.setting_aside(*find_dates(message, today), *find_days(message, today), *find_hours(message), *lights):
        allowances, lengths = take_allowances(message), take_lengths(message)
        parts += [read_hotel_theme(message), read_diets(message), read_party(message, language), read_pace(message)]
        stops = [one for one in mentions if one.kind in ("city", "region") and role_of(message, one) != "origin"]
        parts.append(read_transport(message, several_stops=len(context or stops) > 1))
        mentions = _all_places(message, mentions, context)
        things, likes = ([], Wishes()) if context else take_things(message)
        parts += [likes, read_interests(message)]
    route = read_route(message, mentions, context)
    cities = [city.name.en for city in context] or [one.name for one in route.stops if one.kind == "city"]
    gates = read_gates(message, mentions, route.origin, cities, is_new=not context)
    used = {one.start for one in (*route.stops, route.origin) if one}
    at_gates = {gate.place for gate in (gates.arrival, gates.departure) if gate}
    places = [
        m for m in mentions if m.kind not in ("city", "region") and m.start not in used and m.name not in at_gates
    ]
    places = sorted([*places, *things], key=lambda place: place.start)
    parts += [route.wishes, gates, read_named_places(message, places, today)]
    dates, start = read_dates(message, today)
    # The day of "a day trip to Nara" is not the length of the whole trip.
    outings = [*route.outings, *(places if len(lengths) > 1 or dates.end_date or context else ())]
    lengths = [one for one in lengths if not is_outing(message, one, outings)]
    # Nor is "flamenco one night", where the dates say otherwise.
    lengths = [
        one for one in lengths if one.count > 1 or len(route.stops) > 1 or not (dates.start_date and dates.end_date)
    ]
    home = route.origin.city.currency if route.origin and route.origin.city else home
    parts += [dates, read_length(message, lengths, route.stops), read_budget(message, allowances, language, home)]
    stray = [*find_days(message, today), *find_hours(message)]
    message.claim(*stray)
    parts.append(Wishes(unused=tuple(map(message.said, stray))))
    return _reconciled(merge(*parts), start, is_new=not context)


def _around_fixed_dates(wishes: Wishes) -> Wishes:
    """Where the trip's own dates are loose or unsaid, those of its tickets and journeys place it."""
    refs = [one.day for things in (wishes.bookings, wishes.outline, wishes.legs) for one in things]
    fixed = sorted(date.fromisoformat(ref) for ref in refs if ref and ref.count("-") == 2)
    if not fixed or wishes.end_date:
        return wishes
    if not wishes.days and any(not leg.arrival_city and leg.day == str(fixed[-1]) for leg in wishes.legs):
        # A flight home in the small hours ends the day before.
        return merge(wishes, Wishes(end_date=fixed[-1] - timedelta(1)))
    is_loose = not wishes.start_date or any(guess.about == "dates" for guess in wishes.guesses)
    if not (is_loose and wishes.days and 0 < wishes.days <= MAX_DAYS):
        return wishes
    if wishes.start_date and wishes.start_date <= fixed[0] and (fixed[-1] - wishes.start_date).days < wishes.days:
        return wishes
    spare = max(0, wishes.days - 1 - (fixed[-1] - fixed[0]).days)
    guesses = () if wishes.start_date else (Guess(said=str(fixed[0]), about="dates"),)
    return merge(wishes, Wishes(start_date=fixed[0] - timedelta(spare // 2), guesses=guesses))


def _until_now(message: Message, clause: Span) -> Span:
    """The clause up to "so this time"."""
    turns = message.find("this_time", clause)
    return Span(clause.start, turns[0].start) if turns else clause


def _is_memory(message: Message, clause: Span) -> bool:
    """Whether the clause only tells of an earlier trip, whose places and dates are not this one's."""
    return bool(message.find("past", clause)) and not message.find("present", clause)


def _recalled(message: Message, memory: Span, known: Sequence[Mention]) -> Wishes:
    """Sights of this trip's cities that were seen last time are skipped. Any other memory is quoted back."""
    alone = Message(message.said(memory))
    cities = [one.city for one in known if one.city]
    sights = [one for one in take_known_places(alone, cities) if one.kind == "sight" and one.city in cities]
    if sights and not alone.find("fondly"):
        return Wishes(skip=tuple(one.name for one in sights))
    return Wishes(unused=(message.said(memory),))


def _all_places(message: Message, known: Sequence[Mention], context: Sequence[City]) -> list[Mention]:
    if context:
        return list(known)
    placed = any(one.city or one.kind == "region" for one in known if role_of(message, one) != "origin")
    if not placed and any(map(str.isalpha, strange(message))):
        known = [*known, *take_famous_sights(message)]
    return without_strays(message, as_districts(message, qualified(message, take_other_places(message, known))))


def _reconciled(wishes: Wishes, start: When | None, *, is_new: bool) -> Wishes:
    """Fills in the length that the dates imply. A stated length outranks a loose range such as "May to June"."""
    if wishes.start_date and wishes.end_date and start:
        days = (wishes.end_date - wishes.start_date).days + 1
        if start.guessed and start.kind != "numeric" and wishes.days:
            return without(wishes, "end_date")
        if any(guess.about == "days" for guess in wishes.guesses) and not start.guessed and days > 0:
            guesses = tuple(guess for guess in wishes.guesses if guess.about != "days")
            return merge(without(wishes, "guesses"), Wishes(days=days, guesses=guesses))
        # Where the count differs it is kept, so that the planner can say that it followed the dates.
        return merge(wishes, Wishes(days=days)) if days > 0 and wishes.days is None else wishes
    if start and start.kind in _IMPLIED_DAYS and wishes.days is None and is_new:
        return merge(wishes, Wishes(days=_IMPLIED_DAYS[start.kind]))
    return wishes
