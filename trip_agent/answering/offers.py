"""Words for a change before it is made: the question that offers it, or why it is not needed."""

from collections.abc import Sequence

from tools.domain.itinerary import Itinerary
from tools.domain.place import Eatery
from tools.domain.request import Edit, Revision
from tools.domain.text import Language
from tools.export.markdown import escape
from tools.language.script import simplified
from tools.language.things import mentions_of
from tools.language.words import say
from tools.planning.revise.targets import known_venue, stops

_HEADLINES = ("destinations", "origin", "days", "start_date", "end_date", "travellers", "budget")
_MOST_QUOTES = 2
_LONGEST_QUOTE = 120


def question(revision: Revision | None, doubts: Sequence[str], language: Language, *, is_new: bool) -> str:
    """What was not understood, and what we would do, if there is a guess and all of it can be put into words."""
    booked = [one for one in revision.wishes.bookings if not one.day] if revision and is_new else []
    if [one.place for one in booked] == list(doubts):
        asked = escape(say("reading.ask_day", language, place=booked[0].place, time=booked[0].time))
        return say("answer.sentences", language, first=asked, second=say("reading.carry_on", language))
    words = " … ".join(doubts[:_MOST_QUOTES])[:_LONGEST_QUOTE]
    parts = _parts(revision, language, is_new=is_new) if revision else []
    if not parts or say("reading.other_wish", language) in parts:
        return escape(say("reading.ask_again", language, words=words))
    key = "reading.ask_request" if is_new else "reading.ask_revision"
    asked = escape(say(key, language, words=words, reading=say("answer.comma", language).join(parts)))
    return say("answer.sentences", language, first=asked, second=say("reading.carry_on", language))


def _parts(revision: Revision, language: Language, *, is_new: bool) -> list[str]:
    others = [] if is_new else sorted(revision.wishes.model_fields_set - {*_HEADLINES, "unused", "guesses"})
    values = ((field, getattr(revision.wishes, field)) for field in (*_HEADLINES, *others))
    parts = [_wish(field, value, language) for field, value in values if value and field != "budget_per"]
    parts += [_edit(edit, language) for edit in revision.edits]
    parts += [say(f"reading.{field}", language) for field in ("lift", "today") if getattr(revision, field)]
    return parts


def _wish(field: str, value: object, language: Language) -> str:
    if isinstance(value, tuple):
        value = [getattr(one, "place", one) for one in value]
    try:
        return say(f"reading.{field}", language, value=value)
    except KeyError:
        return say("reading.other_wish", language)


def _edit(edit: Edit, language: Language) -> str:
    meal = say(f"reading.{edit.meal}", language) if edit.meal else None
    action = f"{edit.action}_back" if (edit.count or 0) < 0 else edit.action
    parts = [say(f"reading.{action}", language, what=edit.place or meal or "", count=abs(edit.count or 1)).strip()]
    for key, day in (("on_day", edit.day), ("to_day", edit.to_day)):
        if day:
            named = say("reading.day", language, day=day) if day.isdecimal() else day
            named = say(f"reading.{day}", language) if day in ("first", "last") else named
            parts.append(say(f"reading.{key}", language, day=named))
    parts += [say(f"reading.{key}", language, value=value) for key in ("time", "new") if (value := getattr(edit, key))]
    return " ".join(parts)


def already_served(revision: Revision, plan: Itinerary, language: Language) -> str | None:
    """The reply when all that is asked is a cuisine or a dish for a meal that has it already."""
    edit = revision.edits[0] if revision.edits else None
    if not (edit and edit.place and edit.day) or known_venue(plan, edit.place):
        return None
    if revision != Revision(edits=(Edit(action="add", place=edit.place, day=edit.day, meal=edit.meal),)):
        return None
    for day, stop in stops(plan):
        venue = known_venue(plan, stop.place_id) if stop.place_id else None
        if isinstance(venue, Eatery) and day.date in plan.request.dates_of(edit.day) and edit.meal in (None, stop.role):
            served = [word for one in (venue.cuisine, *venue.dishes) if one for word in one.spellings()]
            if any(pattern.search(simplified(word)) for pattern in mentions_of(edit.place) for word in served):
                return escape(say("reading.already_served", language, name=edit.place, place=stop.name, date=day.date))
    return None
