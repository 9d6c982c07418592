"""Reads a change to the current plan: first the commands that act on it, then whatever a request could also say."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from tools.domain.itinerary import Itinerary
from tools.domain.request import Edit, Revision, Wishes
from trip_agent.rules.reading.budget import read_paid
from trip_agent.rules.reading.changes import (
    read_budget_change,
    read_day_off,
    read_hotel_change,
    read_party_change,
    read_room_change,
    with_room_rate,
)
from trip_agent.rules.reading.commands import find_commands, take_cravings, take_planned_places
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.days import find_days, find_hours
from trip_agent.rules.reading.doubts import Reading, weigh_revision
from trip_agent.rules.reading.edits import READERS
from trip_agent.rules.reading.fixed import read_free_days, read_rhythm
from trip_agent.rules.reading.held import read_booked, take_held, with_held
from trip_agent.rules.reading.leftovers import unread
from trip_agent.rules.reading.lifts import read_lifts
from trip_agent.rules.reading.lists import read_list
from trip_agent.rules.reading.mentions import Mention, is_on_route, role_of, take_known_places
from trip_agent.rules.reading.merging import COMMENTARY, combine, merge, without
from trip_agent.rules.reading.message import Message, Span, longest, normalise
from trip_agent.rules.reading.mishaps import read_today
from trip_agent.rules.reading.names import take_edited_names, take_other_places
from trip_agent.rules.reading.one_day import read_daily_break, read_day_changes
from trip_agent.rules.reading.route import qualified
from trip_agent.rules.reading.verdicts import take_verdicts
from trip_agent.rules.reading.vocabulary import facts, meaning_of
from trip_agent.rules.reading.wishes import read_arrangements, read_rest, read_wishes

# By kind of date: how many days before the trip's start the search for it begins. Half of each cycle.
_NEAR_THE_TRIP = {"calendar": 180, "numeric": 180, "month": 180, "day": 15, "weekday": 3}


def read_revision(text: str, plan: Itinerary, today: date) -> Revision | None:
    """The changes that a message most likely asks for."""
    reading = read_change(text, plan, today)
    return reading.revision if reading else None


def read_change(text: str, plan: Itinerary, today: date) -> Reading | None:
    """The changes asked for; None for a question, a new trip, or anything else that changes nothing."""
    if _is_new_trip(Message(text), plan, today):
        return None
    reading = weigh_revision(text, partial(_read, plan=plan, today=today))
    revision = reading.revision
    changes = revision.edits or revision.lift or revision.today or revision.wishes.model_fields_set - COMMENTARY
    return reading if changes else None


def _read(message: Message, plan: Itinerary, today: date) -> Revision:
    held = take_held(message, plan.language, _home_currency(plan))
    listed = read_list(message)
    places = take_known_places(message, plan.route)
    mishaps, places = read_today(message, places, plan, today)
    talk = [clause for clause in message.clauses() if _is_talk(message, clause)]
    message.claim(*talk)
    places = [one for one in places if not any(clause.holds(one) for clause in talk)]
    lift, places = read_lifts(message, places, plan.request)
    parts = [Revision(wishes=listed, lift=lift, today=mishaps)]
    if booked := read_booked(message, places, plan, held):
        parts.append(Revision(edits=(booked,)))
        places, held = [], {}
    revision = combine(*parts, _read_changes(message, places, plan, today))
    message.take("edit_filler")
    acted_on = {name for edit in revision.edits for name in (edit.place, edit.new)}
    quotes = (*revision.wishes.unused, *unread(message))
    unused = tuple(one for one in quotes if one not in acted_on and not any(one in other != one for other in quotes))
    wishes = merge(without(revision.wishes, "unused"), Wishes(unused=unused))
    return with_held(revision.model_copy(update={"wishes": _with_emptied(message, wishes, plan)}), held)


def _read_changes(message: Message, known: list[Mention], plan: Itinerary, today: date) -> Revision:
    message.take("excuse")
    message.take("as_it_is")
    since = _anchor(message, plan, today)
    message.take("not_until")
    message.take("same_end")
    undone = Revision(edits=(Edit(action="undo"),) if message.take("undo") else ())
    declined = Wishes(unused=tuple(message.said(hit) for hit in message.take("declined")))
    arranged, known = read_arrangements(message, known, since, plan.language, plan)
    day_off, known = read_day_off(message, known, plan)
    parts = [declined, read_room_change(message, plan.request), read_daily_break(message), read_paid(message)]
    parts += [read_day_changes(message, known, since), read_hotel_change(message, known, plan)]
    party = read_party_change(message, plan.request)
    parts += [read_rhythm(message), read_free_days(message, since), read_budget_change(message, plan)]
    ordered, mentions = _read_commands(message, _places(message, known, plan, since), plan, since)
    revision = combine(undone, arranged, day_off, Revision(wishes=merge(*parts)), ordered)
    said = read_rest(message, mentions, since, plan.language, context=plan.route, home=_home_currency(plan))
    said = _meant(message, with_room_rate(message, said, plan), mentions, plan)
    return _dated(message, combine(revision, Revision(wishes=merge(said, party))), plan)


def _read_commands(
    message: Message, mentions: list[Mention], plan: Itinerary, today: date
) -> tuple[Revision, list[Mention]]:
    """The edits, and the places that none of them acts on."""
    unwanted = take_verdicts(message, mentions)
    parts = [Revision(edits=tuple(Edit(action=action, place=one.name) for one, action in unwanted.items()))]
    mentions = [one for one in mentions if one not in unwanted]
    for command in find_commands(message, mentions, plan, today):
        if revision := next(filter(None, (reader(command) for reader in READERS)), None):
            parts.append(revision)
            command.claim()
            mentions = [one for one in mentions if one not in command.places]
    return combine(*parts), mentions


def _dated(message: Message, revision: Revision, plan: Itinerary) -> Revision:
    """Settles which end of the trip a date or an extra day belongs to."""
    wishes, edits, was = revision.wishes, revision.edits, plan.request
    if wishes.end_date and message.says("not_until", claimed=True):
        wishes = merge(without(wishes, "end_date"), Wishes(start_date=wishes.end_date))
    elif wishes.start_date and not wishes.end_date and _is_the_end(message, wishes):
        is_news = wishes.start_date != was.dates[-1]
        wishes = merge(
            without(wishes, "start_date", "guesses"), Wishes(end_date=wishes.start_date if is_news else None)
        )
    added = sum(edit.count or 0 for edit in edits if edit.action == "add_days")
    # The day that an added sight takes is not the trip's length, and "7 days, the extra one in Rome" adds it once.
    if (edits and wishes.days == 1) or (added and wishes.days == was.days + added):
        wishes = without(wishes, "days")
    shifted = sum(edit.count or 0 for edit in edits if edit.action == "shift_dates")
    keeps_end = message.says("same_end", "in_front", claimed=True) or (added and message.take("up_front"))
    if keeps_end and (wishes.start_date or shifted or added) and not wishes.end_date:
        start = wishes.start_date or was.start_date + timedelta(shifted or -added)
        wishes = merge(wishes, Wishes(start_date=start, end_date=was.dates[-1]))
        edits = tuple(edit for edit in edits if edit.action not in ("shift_dates", "add_days"))
    elif wishes.start_date:
        edits = tuple(edit for edit in edits if edit.action != "shift_dates")
    return revision.model_copy(update={"wishes": wishes, "edits": edits})


def _is_the_end(message: Message, wishes: Wishes) -> bool:
    is_called_so = any(message.before("new_end", hit, claimed=True) for hit in message.find("date", claimed=True))
    return is_called_so or bool(wishes.departure and not wishes.arrival)


def _with_emptied(message: Message, wishes: Wishes, plan: Itinerary) -> Wishes:
    """Sets the fields that go back to nothing, which merging would take for unsaid."""
    emptied: dict[str, object] = {"budget": None} if message.says("no_limit", claimed=True) else {}
    adults = plan.request.travellers - plan.request.children
    is_adults_only = wishes.travellers and wishes.travellers <= adults and not wishes.children
    return wishes.model_copy(update=emptied | ({"children": 0} if is_adults_only and plan.request.children else {}))


def _home_currency(plan: Itinerary) -> str | None:
    """What a bare amount is in. Chinese says more about the traveller's money than the destination does."""
    if plan.request.budget:
        return plan.request.budget.currency
    return plan.origin.currency if plan.origin else plan.total.currency if plan.language == "en" else None


def _is_talk(message: Message, clause: Span) -> bool:
    """A question or a compliment may name places and likes without asking for anything."""
    alone = Message(message.said(clause))
    if alone.says("question"):
        return not (alone.says("bad_weather") and message.says("indoors"))
    return alone.says("praise") and not alone.says("edit_verb", "negator", "conjunction")


def _is_new_trip(message: Message, plan: Itinerary, today: date) -> bool:
    if message.says("new_trip"):
        return True
    known = take_known_places(message, plan.route)
    if message.says("edit_verb", "instead", "length_change", "day_out"):
        return False
    stops = [one for one in known if one.kind in ("city", "region") and role_of(message, one) in (None, "to")]
    elsewhere = [one for one in stops if not is_on_route(one, plan.route) and not message.before("refusal", one)]
    if not stops and message.says("length_somewhere"):
        # "3 days in" a place that nobody knows is another trip, not this one's new length.
        return bool(read_wishes(message.original, today, plan.language).destinations) and not known
    if elsewhere == stops != [] and message.says("date") and message.says("length", "head_count", "member"):
        return True
    if message.says("as_well"):
        return False
    whole = message.says("plan_request", "trip_word", "length")
    return bool(elsewhere and whole) or bool(stops and message.says("plan_request") and message.says("length"))


def _anchor(message: Message, plan: Itinerary, today: date) -> date:
    """The day to count from, so that "the 12th" or "5 May" is the one nearest to the trip."""
    whens = find_dates(message, today)
    if not whens or whens[0].kind not in _NEAR_THE_TRIP or message.find("which", whens[0]):
        return today
    if whens[0].kind == "weekday" and (message.before("new_end", whens[0]) or message.find("homeward")):
        return plan.request.start_date + timedelta(days=max(1, plan.request.days - 3))
    return max(today, plan.request.start_date - timedelta(days=_NEAR_THE_TRIP[whens[0].kind]))


def _places(message: Message, known: Sequence[Mention], plan: Itinerary, today: date) -> list[Mention]:
    """Every place named. The words of the other readers are set aside meanwhile, so that none is taken for a name."""
    planned = [*take_planned_places(message, plan), *take_cravings(message)]
    aside = [*find_days(message, today), *find_hours(message)]
    with message.setting_aside(*aside, *message.find("never_names")):
        mentions = take_other_places(message, longest([*known, *planned]), placed=True)
        mentions += take_edited_names(message)
    return qualified(message, longest(mentions))


def _meant(message: Message, said: Wishes, mentions: Sequence[Mention], plan: Itinerary) -> Wishes:
    """Drops what a request would take as a wish but a remark on a plan does not: "we", "the kids", "in Kyoto"."""
    idle = {"destinations", "keep_order", "guesses", "must_see"}
    is_only_we = any(meaning_of("we", normalise(guess.said)) for guess in said.guesses)
    if is_only_we or not message.says("head_count", "big_and_small", "party_is", "adults", claimed=True):
        idle |= {"travellers", "children", "party"}
    home = next((one for one in mentions if one.name == said.origin), None)
    if home and (home.city in plan.route or not home.city):
        idle.add("origin")
    strays = [one.name for one in mentions if one.name in said.destinations and one.city not in plan.route]
    # A day of the trip that is merely mentioned is no new start, and is handed back.
    is_within = said.start_date in plan.request.dates and not said.end_date
    if is_within and not message.says("date_change", "new_end", claimed=True):
        idle.add("start_date")
        is_expected = said.arrival and said.start_date == plan.request.start_date
        strays += () if is_expected else map(message.said, message.find("date", claimed=True))
    # A remark on a planned stop may as well be a complaint as a wish to keep it.
    planned = {stop.place_id for day in plan.itinerary for stop in day.activities if stop.place_id}
    remarked = [one for one in mentions if one.name in said.must_see and one.place_id in planned]
    remarked = [] if message.says("holds_on", claimed=True) else remarked
    strays += (message.quote(message.clause(one)) for one in remarked)
    must_see = tuple(name for name in said.must_see if all(one.name != name for one in remarked))
    guesses = tuple(guess for guess in said.guesses if facts("guessed_fields")[guess.about] not in idle)
    return merge(without(said, *idle), Wishes(must_see=must_see, guesses=guesses, unused=tuple(strays)))
