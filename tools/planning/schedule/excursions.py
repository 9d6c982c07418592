"""Gives whole days to day trips and theme parks, where they beat another day in town."""

from collections.abc import Sequence
from datetime import date

from tools.domain.place import Hotel, Sight
from tools.planning.schedule.allowance import excess, plus
from tools.planning.schedule.choice import Choice
from tools.planning.schedule.outing import Outing
from tools.planning.schedule.planner import Planner
from tools.planning.schedule.rhythm import FILLS_A_DAY
from tools.planning.schedule.things import hop_thing
from tools.planning.weights import WEIGHTS

_WHOLE_DAY_MINUTES = 600
_TOWN_DAYS = 3
_LUNCH_MINUTES, _HOP_MINUTES = 90, 20


def destination(planner: Planner, choice: Choice) -> str | None:
    """Which day out the sight is part of; None if it needs no day of its own."""
    sight, roads = choice.sight, planner.stay.roads
    if not sight:
        return None
    if roads.is_away(sight):
        return sight.area if roads.ride_to(sight) else f"{sight.lat:.0f},{sight.lon:.0f}"
    return sight.id if choice.minutes >= FILLS_A_DAY else None


def staying_out(planner: Planner, outing: Outing) -> str | None:
    """The place out of town that the day belongs to: they move there for the night, or their bags wait there."""
    ride_to, hotel = planner.stay.roads.ride_to, outing.end
    if not (isinstance(hotel, Hotel) and ride_to(hotel)):
        return None
    return hotel.area if outing.closing == "collect-bags" or ride_to(outing.start) is not ride_to(hotel) else None


def is_whole_day(planner: Planner, outing: Outing) -> bool:
    """Whether the day is long enough, and free enough, for any day out."""
    is_short = outing.closes - outing.opens < _WHOLE_DAY_MINUTES or outing.sights < min(3, planner.rhythm.sights)
    return not (is_short or outing.busy or outing.naps)


def choose_excursions(
    planner: Planner, outings: Sequence[Outing], choices: Sequence[Choice]
) -> dict[date, list[Choice]]:
    """The sights of each excursion that is worth a day, by its date."""
    taste, trips = planner.taste, dict[str | None, list[Choice]]()
    for choice in choices:
        trips.setdefault(destination(planner, choice), []).append(choice)
    in_town = trips.pop(None, [])
    whole_days = sum(outing.sights > 1 for outing in outings)
    left, chosen = list(outings), dict[date, list[Choice]]()
    worths = {(one.date, key): _worth(planner, one, trip, outings) for one in left for key, trip in trips.items()}
    defining = {key for key, trip in trips.items() if any(one.place_id in taste.defining for one in trip)}
    defining |= {key for key, trip in trips.items() if any(one.is_wanted for one in trip)}

    def rested(worth: float, outing: Outing) -> float:
        follows_another = any(abs((outing.date - day).days) == 1 for day in chosen)
        return worth - WEIGHTS.days_out_running if follows_another and worth > WEIGHTS.days_out_running else worth

    while left and trips:
        offers = [(worths[outing.date, key], outing, key) for outing in left for key in trips]
        _, outing, key = max(offers, key=lambda offer: (offer[0] > 0 and offer[2] in defining, rested(*offer[:2])))
        worth = worths[outing.date, key]
        trip = trips.pop(key)
        prizes = sorted((taste.worth(choice, outing.date) for choice in in_town), reverse=True)
        room = sum(other.sights for other in left)
        forgone = WEIGHTS.town_day * sum(prizes[max(0, room - outing.sights) : room])
        ids = {choice.place_id for choice in trip}
        is_due = any(choice.is_wanted or choice.optional for choice in trip) or bool(ids & (taste.icons | taste.sought))
        if not chosen and whole_days > 2 and any(map(taste.is_a_treat, trip)):
            is_due, worth = True, WEIGHTS.treat * worth
        # Unless it is due, a day out must leave the city itself most of the days that it needs.
        needed = min(planner.stay.facts.guide.ideal_days, _TOWN_DAYS) + len(chosen)
        crowds_out = whole_days - len(chosen) - 1 < needed and forgone
        # Nobody goes to Xi'an and misses the Terracotta Army, whatever else the day could hold.
        defines_city = worth > 0 and len(left) > 1 and not ids.isdisjoint(taste.defining)
        defines_season = worth > 0 and len(left) > 2 and not ids.isdisjoint(taste.of_the_season)
        if defines_city or defines_season or (worth > forgone and (is_due or not crowds_out)):
            chosen[outing.date] = [choice for choice in trip if choice.may_be_on(outing.date)]
            left.remove(outing)
    return chosen


def _worth(planner: Planner, outing: Outing, trip: Sequence[Choice], stay: Sequence[Outing]) -> float:
    taste, hop = planner.taste, planner.stay.roads.minutes
    trip = [choice for choice in trip if choice.may_be_on(outing.date)]
    if not (trip and (first := trip[0].sight)):
        return 0
    if not any(choice.is_wanted for choice in trip) and is_too_far(planner, outing, first):
        return 0
    outing = planner.widened(outing, trip)
    ride = hop(outing.start, first) + hop(first, outing.end)
    minutes, prizes = outing.closes - outing.opens - ride, list[int]()
    for choice in sorted(trip, key=lambda choice: -taste.worth(choice, outing.date)):
        reached = outing.opens + hop(outing.start, choice.venue or first)
        if choice.minutes <= minutes and any(last >= reached for _, last in planner.windows(choice, outing)):
            minutes -= choice.minutes + _HOP_MINUTES + (0 if prizes else _LUNCH_MINUTES)
            prizes.append(taste.worth(choice, outing.date))
    worth = float(sum(prizes[: outing.sights]))
    if worth and any(choice.place_id == taste.best_known[0] for choice in trip):
        worth += WEIGHTS.the_reason
    has_plans = any(span not in outing.naps for span in outing.busy)
    if not is_whole_day(planner, outing):
        defines_city = not has_plans and any(choice.place_id in taste.defining for choice in trip)
        if worth < WEIGHTS.proposed and not defines_city:
            return 0
        worth *= WEIGHTS.short_day
    # The first and last days have bags to see to, and the city itself should come first.
    if outing.date in (stay[0].date, stay[-1].date):
        worth -= WEIGHTS.day_with_bags
    return worth - WEIGHTS.ride_out * ride + min((outing.date - stay[0].date).days, 3)


def is_too_far(planner: Planner, outing: Outing, sight: Sight) -> bool:
    """Whether the way there and back alone passes what the day has left of a limit on hops."""
    stay, allowance = planner.stay, planner.allowance
    if not allowance.counts_hops:
        return False
    hops = (stay.roads.hop(outing.start, sight), stay.roads.hop(sight, outing.end))
    there, back = (allowance.loads(hop_thing(hop, stay.prices.ride(hop), stay.city.label)) for hop in hops)
    return excess(plus(there, back), allowance.left(None, outing.date, stay.city.label)) > 0
