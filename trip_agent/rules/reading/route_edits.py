"""Readers of changes to the dates, the length and the cities of a trip."""

from tools.domain.outline import Leg
from tools.domain.request import Edit, Nights, Wishes
from tools.language.names import likeness, spellings_of
from tools.sources.guides import find_guide
from trip_agent.rules.reading.commands import Command
from trip_agent.rules.reading.length import share_out
from trip_agent.rules.reading.mentions import Mention, places_in, role_of
from trip_agent.rules.reading.merging import Change
from trip_agent.rules.reading.message import Hit
from trip_agent.rules.reading.numbers import parse_count
from trip_agent.rules.reading.vocabulary import meaning_of


def shift_dates(command: Command) -> Change:
    """Such as "a week later" or 提前两天."""
    hits = [] if command.things or command.meal else command.take("date_shift")
    return Edit(action="shift_dates", count=_signed(hits[0])) if hits else None


def hand_over_days(command: Command) -> Change:
    """Such as "take a day from Prague and give it to Vienna" or 巴黎匀一天给罗马."""
    message = command.message
    cities, hit = [one for one in message.places if command.on_route(one)], message.first("handing_over")
    if not hit or len(cities) != 2 or not (to := message.before("receiving", cities[1])):
        return None
    message.claim(hit, to)
    message.use(*cities)
    count = _signed(hit)
    return [Edit(action="add_days", place=one.name, count=n) for one, n in zip(cities, (-count, count), strict=True)]


def change_length(command: Command) -> Change:
    """Such as "one more day", "a night less in Rome" or "add two days in Florence"."""
    if not (hit := command.message.first("length_change", command)):
        return None
    command.message.claim(hit)
    count, city, unit = _signed(hit), next(iter(command.cities), None), hit.parts.get("unit")
    if command.sights:
        return [Edit(action="add_days", count=count), *(adding(command, one) for one in command.sights if count > 0)]
    if not city or command.on_route(city):
        return Edit(action="add_days", place=city.name if city else None, count=count)
    in_days = bool(unit and unit.startswith(("day", "天", "日")))
    trips = (area for guide in map(find_guide, command.plan.route) if guide for area in guide.areas if area.ride)
    if count == 1 and (in_days or not unit) and any(likeness(city.name, spellings_of(area)) > 1 for area in trips):
        return [Edit(action="add_days", count=1), Edit(action="add", place=city.name)]
    return _new_city(command, city, count, in_days=in_days) if count > 0 else None


def go_back(command: Command) -> Change:
    """Such as "back to Paris for the last night"."""
    message, route = command.message, command.plan.route
    cities = [one for one in command.cities if one.city in route[:-1]]
    is_a_return = [one.count for one in command.lengths] == [1] and "home" in (role_of(message, one) for one in cities)
    if len(cities) != 1 or command.things != cities or not (command.says("last_night") or is_a_return):
        return None
    message.claim(*command.lengths)
    names = (*(city.name.en for city in route), cities[0].name)
    leg = Leg(departure_city=names[-2], arrival_city=names[-1], day="last night")
    return Wishes(destinations=names, keep_order=True, legs=(leg,))


def keep_only(command: Command) -> Change:
    """Such as "just Paris"."""
    kept = [one for one in command.places if command.on_route(one)]
    cue = command.message.before("only", kept[0]) if kept and kept == command.places else None
    if not cue or any(length.in_nights for length in command.lengths):
        return None
    command.message.claim(cue)
    cities = {one.city for one in kept}
    return [Edit(action="drop_city", place=city.name.en) for city in command.plan.route if city not in cities]


def set_nights(command: Command) -> Change:
    """Such as "3 nights in Kyoto and 1 in Osaka", on a trip of several cities."""
    cities = [one for one in command.cities if command.on_route(one)]
    if len(command.plan.route) < 2 or not cities or not command.lengths or cities != command.places:
        return None
    message, lengths, days = command.message, command.lengths, command.plan.request.days
    shares = {cities[0].stay: lengths[-1]} if len(cities) == 1 else share_out(message, lengths, cities)
    message.claim(*(lengths if len(cities) == 1 else shares.values()))
    nights = {name: days - 1 if one.days == days else one.count for (name, _), one in shares.items()}
    return Wishes(nights=tuple(Nights(city=name, nights=nights[name]) for name in nights)) if nights else None


def reorder(command: Command) -> Change:
    """Such as "Kyoto first", "end in Rome" or "the other way round"."""
    message, route = command.message, list(command.plan.route)
    named = [one.city for one in command.cities if one.city in route]
    if len(route) > 1 and not command.days and command.take("reversal"):
        order = route[::-1]
    elif not named or len(named) != len(command.places) or command.days or command.hours:
        return None
    elif len(named) == 2 and command.verb == "replace":
        order = [dict(zip(named, named[::-1], strict=True)).get(city, city) for city in route]
    elif cues := command.take("city_order"):
        last = [one.city for one in message.places if role_of(message, one) in ("last", "out")]
        others = sorted((city for city in route if city not in named), key=last.__contains__)
        order = [*others, *named] if cues[0].meaning == "last" else [*named, *others]
        if message.find("city_after", command, claimed=True) and len(named) == 2:
            order = [*named[::-1], *others]
    else:
        return None
    return Wishes(destinations=tuple(city.label for city in order if city), keep_order=True)


def adding(command: Command, thing: Mention) -> Edit:
    """The edit that adds a sight, a day trip or a city."""
    if command.message.taking(command.message.find("day_out", command, claimed=True)) or not thing.is_stay:
        return Edit(action="add", place=thing.name, day=command.day)
    length = next(iter(command.message.taking(command.lengths[:1])), None)
    return _new_city(command, thing, length.count if length else None, in_days=bool(length and not length.in_nights))


def dropping(command: Command, thing: Mention) -> Edit:
    """The edit that takes out a sight or a city."""
    if thing.is_stay and command.on_route(thing):
        return Edit(action="drop_city", place=thing.city.name.en if thing.city else thing.name)
    return Edit(action="drop", place=thing.name, day=command.day)


def _signed(hit: Hit) -> int:
    days = parse_count(hit.parts.get("n")) * int(meaning_of("unit", hit.parts.get("unit", "")) or 1)
    return -days if hit.meaning == "less" else days


def _new_city(command: Command, city: Mention, count: int | None, *, in_days: bool) -> Edit:
    """Days added at the end leave the old last day whole."""
    message = command.message
    if command.take("at_the_start"):
        return Edit(action="add_city", place=city.name, count=count, day="first")
    is_last = len(command.plan.route) == 1 or message.find("at_the_end", message.clause(city), claimed=True)
    if in_days and is_last and (count or 0) > 1 and city.kind == "city":
        return Edit(action="add_days", count=count, new=city.name)
    return Edit(action="add_city", place=city.name, count=count)


def go_elsewhere(command: Command, city: Mention) -> Change:
    """Such as "Lisbon instead": in place of the whole route, unless the message names a day or a place on it."""
    if command.message.taking(command.message.find("day_out", command, claimed=True)) or command.days:
        return Edit(action="add", place=city.name, day=command.day)
    first, *others = route = command.plan.route
    named = places_in(command.message.original, route)
    is_a_part = any(length.days < command.plan.request.days for length in command.lengths)
    if others and (is_a_part or any(one.city in route for one in named)):
        return adding(command, city)
    dropped = (Edit(action="drop_city", place=other.name.en) for other in others)
    return [Edit(action="replace", place=first.name.en, new=city.name), *dropped]


ROUTE_READERS = (hand_over_days, go_back, change_length, shift_dates, keep_only, set_nights, reorder)
