"""Which of the places in a request the travellers set out from."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tools.domain.geo import City
from tools.language.script import HAN, fold
from trip_agent.rules.reading.mentions import Mention, lies_in, role_of
from trip_agent.rules.reading.message import Message

Roles = Mapping[Mention, str | None]

# An airport this close to a city on the route is the way in or out, not the start of the trip.
_SERVES_KM = 150
_NEIGHBOURS_KM = 400


def find_origin(
    message: Message, mentions: Sequence[Mention], places: Sequence[Mention], roles: Roles, context: Sequence[City]
) -> Mention | None:
    """The one of `places` that is home, or else the city of a far-off airport among `mentions`."""
    if len(places) == 1 and roles[places[0]] == "home":
        # "We land at CDG and fly home to Montreal" names its destination only by an airport or a sight.
        elsewhere = (one.city for one in mentions if one not in places and one.city)
        if any(city != places[0].city for city in elsewhere):
            return places[0]
    return _origin_city(message, places, roles) or _origin_airport(message, mentions, places, context)


def _origin_city(message: Message, places: Sequence[Mention], roles: Roles) -> Mention | None:
    def first(*wanted: str) -> Mention | None:
        return next((one for one in places if roles[one] in wanted), None)

    if said := first("origin"):
        # "Japan, from Tokyo to Osaka" travels between two of its own stops.
        inside = any(one.start < said.start and lies_in(said, one) for one in places)
        return None if inside or message.before("outing_from", said, claimed=True) else said
    if (here := first("here")) and any(roles[one] != "outing" and not _same(here, one) for one in places):
        onward = any(message.before("in_order", one, claimed=True) for one in places)
        return None if onward or any(lies_in(here, one) or lies_in(one, here) for one in places) else here
    if (out := first("out")) and not first("first"):
        return None if any(_same(out, one) or lies_in(out, one) for one in places if one != out) else out
    if (start := first("start")) and len(places) > 1:
        onward = any((link := message.links("next_stop", start, one)) and link.meaning == "ordered" for one in places)
        inside = any(one.start < start.start and lies_in(start, one) for one in places)
        is_a_tour = first("last") and message.before("tour_start", start, claimed=True)
        return None if onward or inside or is_a_tour else start
    if len(places) > 1 and roles[places[0]] in (None, "to") and _sets_out(message, places, roles[places[0]]):
        return places[0]
    home = first("home")
    return home if home and len(places) > 1 and not any(_same(home, one) for one in places if one != home) else None


def _sets_out(message: Message, places: Sequence[Mention], role: str | None) -> bool:
    """Whether the first place is where they set out from though nothing says "from": "London to Paris"."""
    first, second, *others = places
    if _same(first, second):
        return False
    if message.links("bound_for", first, second):
        return not (others and message.links("bound_for", second, others[0]))
    if not others and _is_long_haul_at_home(first, second) and message.links("dash", first, second):
        return True
    sent = role and not message.before("resident", first, claimed=True)
    is_stop = sent or message.links("next_stop", first, second) or message.after("length_next", first, claimed=True)
    return not is_stop and first.kind == "city" and bool(message.before("going", second, claimed=True))


def _is_long_haul_at_home(first: Mention, second: Mention) -> bool:
    """In China 北京-成都 is a ticket, whereas 苏州-杭州 and 东京-大阪 are tours."""
    if not (first.city and second.city and HAN.match(first.name)):
        return False
    return first.city.country == second.city.country == "CN" and first.city.km_to(second.city) > _NEIGHBOURS_KM


def _origin_airport(
    message: Message, mentions: Sequence[Mention], places: Sequence[Mention], context: Sequence[City]
) -> Mention | None:
    cities = [*context, *(one.city for one in places if one.city)]
    for one in mentions:
        leaves = one.kind == "terminal" and role_of(message, one) in ("origin", "out")
        if leaves and one.city and (places or context) and all(one.city.km_to(city) > _SERVES_KM for city in cities):
            return replace(one, name=(HAN.match(one.name) and one.city.name.zh) or one.city.name.en)
    return None


def is_home(one: Mention, origin: Mention, places: Sequence[Mention], roles: Roles) -> bool:
    """The origin named again is still the origin, unless it is the only place: "I live in Rome; a day in Rome"."""
    elsewhere = any(not _same(other, origin) for other in places)
    return _same(one, origin) and (one.start == origin.start or roles[one] != "to" or elsewhere)


def _same(one: Mention, other: Mention) -> bool:
    return fold(one.name) == fold(other.name) or (one.city is not None and one.city == other.city)
