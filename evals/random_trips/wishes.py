"""How each field of `Wishes` is drawn."""

from collections.abc import Callable
from datetime import timedelta
from itertools import pairwise
from typing import Any, get_args

from evals.random_trips.dice import Dice
from tools.domain.limits import Sort
from tools.domain.place import Diet, Interest, Mobility, Theme
from tools.domain.request import Pace, Wishes

Entry = dict[str, Any]

_FAR_HOMES = ("London", "New York", "Sydney", "Honolulu", "Sao Paulo")
_KINDS = ("museum", "church", "temple", "park", "shopping", "view", "art")
_OWN_SIGHT, _OWN_EATERY, _UNKNOWN_PLACE = "Quillon Print Workshop", "Da Nonna Quilla", "Zebulon Hall"


def random_wishes(dice: Dice) -> Wishes:
    """The trip's frame, with a few wishes or a great many."""
    share = dice.one([0.06, 0.12, 0.25])
    fields = {name: draw(dice) for name, draw in DRAWS.items() if dice.chance(share * _OFTENER.get(name, 1))}
    if any(item.get("who") for day in fields.get("outline", ()) for item in day["items"]):
        fields["party"] = _party(dice)
    if any("depart" in leg or "arrive" in leg for leg in fields.get("legs", ())):
        # Two times for one journey are refused.
        fields = {name: value for name, value in fields.items() if name not in ("arrival", "departure")}
    length = {} if "end_date" in fields else {"days": dice.days}
    return Wishes.model_validate({"destinations": dice.cities, "start_date": dice.start} | length | fields)


def _party(dice: Dice) -> list[Entry]:
    return [
        {
            "name": name,
            "age": dice.one([1, 6, 15, 40, 75]) if number else 40,
            "diets": [dice.one(get_args(Diet))] if dice.chance(0.25) else [],
            "mobility": dice.perhaps(dice.one(get_args(Mobility)), 0.15),
        }
        for number, name in enumerate(dice.people)
    ]


def _places(dice: Dice) -> list[Entry]:
    def described(name: str, kind: str) -> Entry:
        near = dice.sight(dice.cities[0])
        position = {"lat": near.lat + 0.003, "lon": near.lon} if dice.chance(0.8) else {}
        return position | {
            "name": name,
            "kind": kind,
            "city": dice.cities[0],
            "minutes": dice.perhaps(dice.one([20, 75, 240])),
            "hours": dice.perhaps(dice.one(["Tu-Su 10:00-18:00", "11:00-23:00"])),
            "price": dice.perhaps(dice.money(0, 15, 90)),
            "tags": dice.some([*_KINDS, "indoor", "vegan"]),
            "by": dice.one(["traveller", "model"]),
        }

    return [described(_OWN_SIGHT, "sight"), described(_OWN_EATERY, "eatery"), described("Quill Lodge", "hotel")]


def _items(dice: Dice, city: str) -> list[Entry]:
    """A few items in the order of the day."""
    who = [dice.one(dice.people)] if len(dice.people) > 1 and dice.chance(0.3) else []
    author = dice.one(["traveller", "traveller", "model"])
    day: list[Entry] = [
        {"role": "breakfast", "place": dice.perhaps(dice.eatery(city).name.en, 0.3)},
        {"place": dice.sight(city).name.en, "at": dice.clock(9, 11), "firm": True, "reference": "A1"},
        {"place": dice.place(city), "minutes": dice.perhaps(dice.one([30, 120]), 0.3), "by": author},
        {"role": "lunch", "place": dice.perhaps(dice.eatery(city).name.en), "by": author},
        {"place": dice.place(city), "at": dice.perhaps(dice.clock(14, 16)), "who": who},
        {"place": dice.one([_OWN_SIGHT, _UNKNOWN_PLACE]), "note": "ring the bell"},
        {"role": dice.one(["snack", "rest"]), "label": dice.perhaps("a break")},
        {"role": "dinner", "place": dice.one([_OWN_EATERY, dice.eatery(city).name.en])},
        {"role": "event", "label": "Concert", "at": dice.clock(18, 22), "firm": True, "paid": dice.money(80)},
        {"role": "drink", "label": "a nightcap"},
    ]
    return [day[index] for index in sorted(dice.some(range(len(day)), 3))]


def _outline(dice: Dice) -> list[Entry]:
    return [
        {
            "day": dice.day(number),
            "city": dice.perhaps(dice.city_on(number), 0.3),
            "theme": dice.perhaps("Old streets", 0.2),
            "sleep": dice.perhaps(dice.hotel(dice.city_on(number)), 0.2),
            "fill": dice.perhaps(False, 0.2),
            "with_bags": dice.chance(0.3),
            "items": _items(dice, dice.city_on(number)),
        }
        for number in sorted(dice.some(range(1, dice.days + 1), 3))
    ]


def _legs(dice: Dice) -> list[Entry]:
    legs = []
    for start, end in pairwise(dice.cities):
        number = next(number for number in range(1, dice.days + 1) if dice.city_on(number) == end)
        told: list[Entry] = [
            {"day": dice.day(number), "depart": dice.clock(6, 19), "firm": True, "number": "X 12"},
            {"day": dice.day(number), "after": dice.clock(10, 16)},
            {"arrive_by": dice.clock(12, 20)},
            {"mode": dice.one(["train", "bus", "car", "flight"]), "price": dice.perhaps(dice.money(40))},
            {"mode": "train", "overnight": True},
            {"day": dice.day(number), "depart": dice.clock(8, 16), "price": dice.money(40), "author": "model"},
        ]
        legs.append({"departure_city": start, "arrival_city": end} | dice.one(told))
    late = {"day": dice.days + 1, "depart": dice.clock(0, 3)}
    way_out = dice.one([late, {"day": dice.day(dice.days), "depart": dice.clock(8, 23)}])
    ends = [
        {"arrival_city": dice.cities[0], "day": dice.day(1), "arrive": dice.clock(5, 22), "mode": "flight"},
        {"departure_city": dice.cities[-1], "mode": "flight"} | way_out,
    ]
    return legs if legs and dice.chance(0.7) else [*legs, dice.one(ends)]


def _hops(dice: Dice) -> list[Entry]:
    ride = {"mode": dice.one(["walk", "transit", "taxi"]), "minutes": dice.one([1, 20, 120])}
    ends = {"start": dice.one([dice.hotel(), dice.cities[0], dice.place()]), "end": dice.place()}
    return [ends | ride | {"price": dice.perhaps(dice.money(0, 30)), "by": dice.one(["traveller", "model"])}]


def _limits(dice: Dice) -> list[Entry]:
    kind = {"kind": "sight", "having": [dice.one(_KINDS)]}
    limits: list[Entry] = [
        {"measure": "walk_km", "per": "day", "at_most": dice.one([4, 7])},
        {"of": kind, "per": dice.one(["day", "city", "trip"]), "at_most": dice.one([0, 1, 2])},
        {"of": kind, "at_least": dice.one([1, 2])},
        {"of": {"kind": "sight", "days": [dice.day()]}, "per": "day", "at_most": 2},
        {"of": {"kind": "sight", "city": dice.one(dice.cities)}, "at_most": 3},
        {"of": {"kind": "sight", "lacking": ["indoor"]}, "per": "day", "at_most": 1},
        {"of": {"kind": "sight"}, "measure": "minutes", "per": "each", "at_most": 120},
        {"of": {"places": [dice.place()]}, "at_least": 1},
        {"of": {"kind": dice.one(["sight", "meal"])}, "measure": "cost", "per": "each", "at_most": dice.money(60)},
        {
            "of": {"kind": dice.one(get_args(Sort))},
            "measure": "cost",
            "at_most": dice.money(300),
        },
        {"of": {"kind": "hotel", "lacking": ["pool"]}, "at_most": 0},
        {"of": {"kind": "hop", "having": ["taxi"]}, "per": "day", "at_most": 1},
        {"of": {"kind": "hop", "having": ["walk"]}, "measure": "km", "per": "each", "at_most": 1},
    ]
    return dice.some(limits)


def _bookings(dice: Dice) -> list[Entry]:
    number = dice.number()
    city = dice.city_on(number)
    bookings: list[Entry] = [
        {"place": dice.sight(city).name.en, "time": dice.perhaps(dice.clock(9, 16), 0.8)},
        {"place": dice.eatery(city).name.en, "meal": "dinner", "time": dice.perhaps(dice.clock(18, 20))},
        {"place": _UNKNOWN_PLACE, "time": dice.clock(9, 20), "reference": "B2"},
    ]
    return [dice.one(bookings) | {"day": dice.day(number)}]


def _timings(dice: Dice) -> list[Entry]:
    hours: list[Entry] = [
        {"part": dice.one(["opening", "morning", "afternoon", "sunset", "evening"])},
        {"after": dice.clock(10, 13), "leave_by": dice.clock(16, 19)},
        {"arrive_by": dice.clock(10, 15)},
        {"stay_until": dice.clock(12, 17)},
    ]
    return [{"place": dice.sight().name.en} | dice.one(hours)]


def _orders(dice: Dice) -> list[Entry]:
    first, then = dice.random.sample(dice.guide().sights, 2)
    return [{"first": first.name.en, "then": then.name.en, "straight": dice.chance(0.5)}]


def _busy(dice: Dice) -> list[Entry]:
    spells: list[Entry] = [
        {"day": dice.day(), "start": dice.clock(9, 12), "end": dice.clock(13, 15)},
        {"day": dice.day(), "end": dice.clock(11, 14)},
        {"day": dice.day(), "start": dice.clock(14, 18)},
        {"day": "every", "start": dice.clock(13, 13), "end": dice.clock(15, 15)},
    ]
    return dice.some(spells)


DRAWS: dict[str, Callable[[Dice], Any]] = {
    "origin": lambda dice: dice.one([dice.home, dice.home, dice.one(_FAR_HOMES)]),
    "destinations": lambda dice: [*dice.cities, dice.one([dice.cities[0], dice.home, "Ghent"])],
    "start_date": lambda dice: dice.start,
    "end_date": lambda dice: dice.start + timedelta(days=dice.days - 1),
    "days": lambda dice: dice.days,
    "nights": lambda dice: [{"city": dice.one(dice.cities), "nights": dice.number() - 1}],
    "avoid_cities": lambda dice: [next((city for city in dice.circuit if city not in dice.cities), "Nara")],
    "keep_order": lambda _: True,
    "one_way": lambda _: True,
    "arrival": lambda dice: {"time": dice.clock(0, 23)},
    "departure": lambda dice: {"time": dice.clock(0, 23)},
    "legs": _legs,
    "hops": _hops,
    "travellers": lambda dice: len(dice.people) + dice.one([0, 0, 3]),
    "children": lambda dice: dice.one([1, 2]),
    "party": _party,
    "walks_less": lambda _: True,
    "rooms": lambda dice: dice.one([1, 2, 3]),
    "diets": lambda dice: dice.some(get_args(Diet)),
    "occasion": lambda dice: dice.one(["honeymoon", "anniversary", "birthday", "celebration"]),
    "budget": lambda dice: dice.money(200, 900, 3000, 9000),
    "budget_per": lambda dice: dice.one(["person", "day", "person-day"]),
    "paid": lambda dice: dice.some(["flights", "hotels"]),
    "hotel_budget": lambda dice: dice.money(40, 120, 400),
    "food_budget": lambda dice: dice.money(19, 45, 120),
    "pace": lambda dice: dice.one(get_args(Pace)),
    "interests": lambda dice: dice.some(get_args(Interest), 3),
    "dislikes": lambda dice: dice.some(_KINDS),
    "must_see": lambda dice: dice.some([dice.place(), dice.place(), dice.place(), "market", _UNKNOWN_PLACE]),
    "skip": lambda dice: [dice.place(), min(dice.guide().sights, key=lambda sight: sight.rank).name.en],
    "suggestions": lambda dice: [dice.place()],
    "maybe": lambda dice: dice.some([dice.place(), dice.place(), _OWN_SIGHT], 3),
    "hotel_theme": lambda dice: dice.one(get_args(Theme)),
    "hotels": lambda dice: [dice.hotel()],
    "hotel_bookings": lambda dice: [{"hotel": dice.hotel(), "reference": "H3", "paid": dice.perhaps(dice.money(300))}],
    "avoid_modes": lambda dice: dice.some(["flight", "train", "road", "taxi", "transit"]),
    "car": lambda _: True,
    "bookings": _bookings,
    "day_start": lambda dice: dice.clock(6, 12),
    "day_end": lambda dice: dice.clock(16, 23),
    "free_days": lambda dice: [dice.day()],
    "busy": _busy,
    "indoor_days": lambda dice: [dice.day()],
    "places": _places,
    "outline": _outline,
    "limits": _limits,
    "timings": _timings,
    "orders": _orders,
    "fill": lambda _: False,
    "guesses": lambda dice: [{"said": "about that", "about": dice.one(["dates", "days", "travellers", "budget"])}],
    "unused": lambda _: ["something purple"],
}
# These meet more of the planner than the others do.
_OFTENER = {"outline": 3, "legs": 2.5, "limits": 2.5, "bookings": 2, "origin": 2, "places": 2, "must_see": 2}
