"""What the forms mean to the solver: which things a selection takes in, and how much of a limit each uses."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from tools.atlas.cities import city_called
from tools.domain.itinerary import Chooser
from tools.domain.journey import Hop
from tools.domain.money import Money
from tools.domain.place import Eatery, Place
from tools.language.names import likeness, spellings_of
from tools.language.script import fold
from tools.planning.driving import mode_of
from tools.planning.schedule.dossier import Dossier, StayFacts
from tools.planning.schedule.naming import has, meaning_of, own_traits
from tools.planning.wishes.forms import Kind, Limit, Selection

# Rough distances on foot: to and from stations for each ride, and for each minute spent looking round.
KM_A_RIDE, _KM_A_MINUTE_OUTSIDE, _KM_A_MINUTE_INSIDE = 0.6, 0.022, 0.01
# Nobody walks all day, even in a park.
_KM_A_VISIT = 6
# In plain meals.
_DEAR, _FINE = 1.6, 3.5


class Thing(NamedTuple):
    """A visit, meal, night, journey or hop, as the forms see it. With no date, it is any date's."""

    kind: Kind
    traits: frozenset[str]
    place_id: str | None = None
    by: Chooser = "planner"
    date: datetime.date | None = None
    city: str = ""
    who: tuple[str, ...] = ()
    wishes: tuple[str, ...] = ()
    cost: Money | None = None
    rate: Money | None = None
    minutes: int = 0
    walk_km: float = 0
    km: float = 0


def walked_at(minutes: int, *, indoor: bool) -> float:
    """The kilometres of looking round a sight."""
    return round(min(_KM_A_VISIT, minutes * (_KM_A_MINUTE_INSIDE if indoor else _KM_A_MINUTE_OUTSIDE)), 2)


def hop_thing(hop: Hop, cost: Money | None = None, city: str = "") -> Thing:
    """A hop, for the forms."""
    walked = {"walk": hop.km, "transit": KM_A_RIDE}.get(hop.mode, 0)
    cost = cost or Money.of(0, "USD")
    return Thing("hop", frozenset({mode_of(hop)}), city=city, cost=cost, minutes=hop.minutes, walk_km=walked, km=hop.km)


class Meanings:
    """The request's names and words, applied to the places that were found."""

    def __init__(self, dossier: Dossier) -> None:
        self._dossier, self.terms = dossier, dossier.terms
        selections = list(self.terms.selections())
        self._words = {word for of in selections for word in (*of.having, *of.lacking)}
        places = [one for facts in dossier.stays for one in (*facts.venues, *facts.hotels)]
        # A name counts only for a word that no place lists: 海洋公园 is no 公园.
        self._by_name = {word for word in self._words if not any(has(one, word, by_name=False) for one in places)}
        self._forbidding = [limit for limit in self.terms.limits if limit.forbids]
        self._traits: dict[str, frozenset[str]] = {}
        self.named: dict[str, set[str]] = {name: self._places(name) for of in selections for name in of.places}
        """Place ids and city labels, by the name that stands for them."""
        for name in {of.city for of in selections if of.city}:
            self.named.setdefault(name, set()).update(self._city(name))

    def traits(self, place: Place, facts: StayFacts) -> frozenset[str]:
        """The place's own, and those of the request's words that it has."""
        if place.id not in self._traits:
            traits = set(own_traits(place))
            traits |= {word for word in self._words if has(place, word, by_name=word in self._by_name)}
            plain = facts.costs.meal
            if isinstance(place, Eatery) and place.price and place.price.currency == plain.currency and plain.amount:
                meals = place.price.amount / plain.amount
                traits |= {word for word, least in (("dear", _DEAR), ("fine", _FINE)) if meals > least}
            self._traits[place.id] = frozenset(traits)
        return self._traits[place.id]

    def selects(self, of: Selection, thing: Thing, *, on_any_date: bool = False) -> bool:
        """Whether the selection takes the thing in."""
        if thing.kind not in of.kinds or thing.by not in of.by:
            return False
        if of.dates is not None and not on_any_date and thing.date not in of.dates:
            return False
        if (of.having and thing.traits.isdisjoint(of.having)) or not thing.traits.isdisjoint(of.lacking):
            return False
        if of.places and not any(thing.place_id in self.named[name] for name in of.places):
            return False
        if of.city and self.named[of.city].isdisjoint((thing.city, thing.place_id)):
            return False
        if of.who and thing.who and fold(of.who) not in map(fold, thing.who):
            return False
        return of.asked_as is None or of.asked_as in thing.wishes

    def amount(self, limit: Limit, thing: Thing) -> float | None:
        """How much of the limit's measure the thing is; None where that is unknown."""
        if limit.measure == "count":
            return 1
        if limit.measure in ("cost", "rate"):
            money = thing.cost if limit.measure == "cost" else thing.rate
            converted = self._dossier.rates.convert(money, limit.currency or "") if money else None
            return float(converted.amount) if converted else None
        return {"minutes": thing.minutes, "walk_km": thing.walk_km, "km": thing.km}[limit.measure]

    def objections(self, thing: Thing) -> list[Limit]:
        """The limits that the thing breaks on its own. What cannot be confirmed is no pass."""
        return [limit for limit in self._forbidding if self.selects(limit.of, thing) and self._breaks(limit, thing)]

    def liking(self, thing: Thing) -> tuple[float, float]:
        """The strongest preference for the thing, and what those against it leave of its worth."""
        weights = [prefer.weight for prefer in self.terms.prefers if self.selects(prefer.of, thing)]
        left = 1.0
        for weight in weights:
            left *= min(1, 1 + weight)
        return max([0, *weights]), left

    def _breaks(self, limit: Limit, thing: Thing) -> bool:
        amount = self.amount(limit, thing)
        return amount is None or amount > (limit.at_most or 0)

    def _places(self, name: str) -> set[str]:
        meanings = [meaning_of(name, facts) for facts in self._dossier.stays]
        hotels = [hotel for facts in self._dossier.stays for hotel in (*facts.hotels, *facts.guide.hotels)]
        scored = [(float(meaning.score), venue.id) for meaning in meanings for venue in meaning.venues]
        scored += [(likeness(name, spellings_of(hotel)) - 0.5, hotel.id) for hotel in hotels]
        return _best(scored)

    def _city(self, name: str) -> set[str]:
        """The city of that name, and the sights of any day trip to it."""
        blueprint, found = self._dossier.blueprint, set[str]()
        city = blueprint.cities.get(name) or city_called(name, [stay.city for stay in blueprint.stays])
        names = [*city.name.spellings()] if city else [name]
        for facts in self._dossier.stays:
            trips = [area for area in facts.guide.areas if area.ride]
            areas = {area.id for area in trips if any(likeness(one, spellings_of(area)) > 1 for one in names)}
            found |= {venue.id for venue in facts.venues if venue.area in areas}
        return found | {city.label} if city else found


def _best(scored: Iterable[tuple[float, str]]) -> set[str]:
    scored = list(scored)
    best = max((score for score, _ in scored), default=0)
    return {place_id for score, place_id in scored if score == best > 0}
