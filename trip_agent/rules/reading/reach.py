"""How far into a long message the readers go.

They take time linear in its words, but compare each place, date and order with every other. So prose of any length is
read to its end, and a message is cut only where it has named far more than one trip holds.
"""

from functools import lru_cache

from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from trip_agent.rules.reading.mentions import find_stays, places_in
from trip_agent.rules.reading.message import Message

_ALWAYS_READ, _MOST_PARTICULARS, _MOST_PLACES = 3000, 150, 500


def within_reach(text: str, plan: Itinerary | None) -> str:
    """The message, or as much of it as is read."""
    return text if len(text) <= _ALWAYS_READ else _cut(text, plan.route if plan else ())


@lru_cache(maxsize=4)
def _cut(text: str, route: tuple[City, ...]) -> str:
    message = Message(text)
    starts = sorted(one.start for one in (*find_stays(message), *message.find("particular")))
    text = text[: max(_ALWAYS_READ, min(starts[_MOST_PARTICULARS:], default=len(text)))]
    starts = [one.start for one in places_in(text, route)]
    return text[: max(_ALWAYS_READ, min(starts[_MOST_PLACES:], default=len(text)))]
