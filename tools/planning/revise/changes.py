"""Says what differs between two revisions of a trip."""

from collections.abc import Iterator

from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.domain.limits import Limit
from tools.domain.request import Preferences, Wishes
from tools.language.words import has_message, say, show
from tools.planning.revise.targets import as_booked, known_venue, stops
from tools.planning.wishes.catalogue import CATALOGUE

_STANDING_WISHES = (
    "diets", "avoid_modes", "interests", "dislikes", "budget", "hotel_budget", "food_budget", "day_start", "day_end",
)  # fmt: skip


def describe_changes(old: Itinerary, new: Itinerary) -> list[str]:
    """One sentence for each thing that changed."""
    changes = [
        *_trip(old, new),
        *_journeys(old, new),
        *_held(old, new),
        *_ruled_out(old, new),
        *_lifted(old, new),
        *_places(old, new),
        *_total(old, new),
    ]
    if not changes and (understood := describe_wishes(gained_wishes(old, new), new)):
        return [say("revise.noted", new.language, things=understood)]
    return changes


def describe_wishes(wishes: Wishes, plan: Itinerary) -> list[str]:
    """A few words for each wish, to tell the traveller what was understood."""
    said: list[str] = []
    limited = {place for limit in wishes.limits for place in limit.of.places}
    for name, entry in CATALOGUE.items():
        value = getattr(wishes, name)
        if name == "must_see" and limited >= set(value):
            continue
        if name == "limits":
            said += dict.fromkeys(_limit(limit, plan) for limit in value)
        elif value != Wishes.model_fields[name].default and has_message(f"revise.wish_{name}"):
            shown = [_worded(entry.key(one), plan) for one in value] if entry.key else _worded(value, plan)
            said.append(say(f"revise.wish_{name}", plan.language, value=shown))
    return said


def changed_days(old: Itinerary, new: Itinerary) -> list[Day]:
    """The days of the new plan whose stops or times are not as they were."""
    before = {day.date: _outline(day) for day in old.itinerary}
    return [day for day in new.itinerary if before.get(day.date) != _outline(day)]


def gained_wishes(old: Itinerary, new: Itinerary) -> Wishes:
    """The wishes that the new plan has and the old one had not."""
    gained = {}
    for name in Preferences.model_fields:
        was, now = getattr(old.request, name), getattr(new.request, name)
        if was != now:
            gained[name] = tuple(one for one in now if one not in was) if isinstance(now, tuple) else now
    # A revision always keeps the order, and spells out the cities of `nights`.
    return Wishes.model_validate({name: one for name, one in gained.items() if name not in ("keep_order", "nights")})


def _worded(value: object, plan: Itinerary) -> object:
    is_word = isinstance(value, str) and has_message(f"word.{value}")
    return say(f"word.{value}", plan.language) if is_word else value


def _limit(limit: Limit, plan: Itinerary) -> str:
    """A count of places or of a kind of place, in words."""
    of, language = limit.of, plan.language
    what = [_worded(word, plan) for word in (*of.places, *of.having)]
    if limit.measure != "count" or not what or of.lacking:
        return say("revise.wish_limits", language)
    if len(of.places) > 1 and (limit.per, limit.at_most) == ("day", 1):
        return say("revise.limit_apart", language, what=what)
    key = "least" if limit.at_most is None else "most" if limit.at_most else "none"
    words = say(f"revise.limit_{key}", language, what=what, count=limit.at_most or limit.at_least)
    if dates := [date for day in of.days for date in plan.request.dates_of(day)]:
        return say("revise.limit_on", language, limit=words, dates=dates)
    return say("revise.limit_daily", language, limit=words) if limit.per == "day" else words


def _ruled_out(old: Itinerary, new: Itinerary) -> Iterator[str]:
    planned = {stop.place_id for _, stop in stops(old)}
    for name in gained_wishes(old, new).skip:
        if (venue := known_venue(new, name)) and venue.name.en == name and venue.id not in planned:
            yield say("revise.ruled_out", new.language, name=show(venue.name, new.language))


def _lifted(old: Itinerary, new: Itinerary) -> Iterator[str]:
    """Wishes that are gone, but for those about single places, which the days speak for."""
    lifted = {}
    for name in _STANDING_WISHES:
        was, now = getattr(old.request, name), getattr(new.request, name)
        if isinstance(was, tuple):
            lifted[name] = tuple(one for one in was if one not in now)
        elif now is None:
            lifted[name] = was
    if things := describe_wishes(Wishes.model_validate(lifted), new):
        yield say("revise.lifted", new.language, things=things)


def _outline(day: Day) -> list[tuple[object, ...]]:
    return [(activity.name_en, activity.step, activity.start, activity.end) for activity in day.activities]


def _trip(old: Itinerary, new: Itinerary) -> Iterator[str]:
    language, was, now = new.language, old.request, new.request
    if was.dates != now.dates:
        yield say("revise.dates", language, start=now.start_date, end=now.dates[-1], days=now.days)
    if old.route != new.route:
        yield say("revise.route", language, cities=" → ".join(show(city.name, language) for city in new.route))
    if (was.travellers, was.room_count) != (now.travellers, now.room_count):
        yield say("revise.party", language, travellers=now.travellers, rooms=now.room_count)
    if was.budget != now.budget and now.budget:
        yield say("revise.budget", language, budget=now.budget)
    if was.pace != now.pace:
        yield say("revise.pace", language, pace=say(f"word.{now.pace}", language))
    beds = {(bed.place_id, bed.check_out - bed.check_in) for bed in old.lodgings}
    for bed in new.lodgings:
        if (bed.place_id, bed.check_out - bed.check_in) not in beds:
            yield say(
                "revise.hotel", language, city=bed.city, hotel=bed.name, nights=(bed.check_out - bed.check_in).days
            )


def _journeys(old: Itinerary, new: Itinerary) -> Iterator[str]:
    before = {(one.name, one.start.time(), one.end.time()) for one in _activities(old) if one.passage}
    for one in _activities(new):
        if one.passage and (one.name, one.start.time(), one.end.time()) not in before and old.route == new.route:
            key = "revise.journey" if one.start == one.end else "revise.journey_until"
            yield say(key, new.language, name=one.name, date=one.start.date(), time=one.start, arrival=one.end)


def _held(old: Itinerary, new: Itinerary) -> Iterator[str]:
    before = {(one.name, one.reference, one.paid, one.note) for one in _bookable(as_booked(old)) if one.firm}
    for one in _bookable(new):
        if one.firm and (one.name, one.reference, one.paid, one.note) not in before:
            yield say("revise.booked", new.language, name=one.name)


def _bookable(plan: Itinerary) -> list[Activity | Lodging]:
    return [*_activities(plan), *plan.lodgings]


def _activities(plan: Itinerary) -> list[Activity]:
    return [activity for day in plan.itinerary for activity in day.activities]


def _places(old: Itinerary, new: Itinerary) -> Iterator[str]:
    language = new.language
    # Where days were added in front, the others are the same days under new numbers.
    is_extended = old.request.dates[-1] == new.request.dates[-1]
    before, after = _numbered(old, new.request.days - old.request.days if is_extended else 0), _numbered(new, 0)
    for number in range(1, len(new.itinerary) + 1):
        if added := [stop.name for key, (day, stop) in after.items() if day == number and key not in before]:
            yield say("revise.added", language, number=number, places=added)
        moved = [stop.name for key, (day, stop) in after.items() if day == number and before.get(key, (day,))[0] != day]
        if moved:
            yield say("revise.moved", language, number=number, places=moved)
    if dropped := [stop.name for key, (_, stop) in before.items() if key not in after]:
        yield say("revise.dropped", language, places=dropped)
    changed = changed_days(old, new)
    if changed and (is_extended or old.request.start_date == new.request.start_date):
        key = "revise.days" if len(changed) < len(new.itinerary) else "revise.all_days"
        yield say(key, language, numbers=[new.itinerary.index(day) + 1 for day in changed])


def _numbered(plan: Itinerary, offset: int) -> dict[tuple[str, int], tuple[int, Activity]]:
    """Each stop with its day's number, by its place and which visit there it is."""
    numbered: dict[tuple[str, int], tuple[int, Activity]] = {}
    for day, stop in stops(plan):
        if place := stop.place_id or (stop.name if stop.wishes else None):
            visit = sum(other == place for other, _ in numbered)
            numbered[place, visit] = (plan.itinerary.index(day) + 1 + offset, stop)
    return numbered


def _total(old: Itinerary, new: Itinerary) -> Iterator[str]:
    if old.total != new.total:
        yield say("revise.total", new.language, was=old.total, now=new.total)
