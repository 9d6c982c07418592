"""Answers a topic from the trip, the guides and the notes, and from nothing else."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from tools.atlas.know_how import bears_on, languages_of, notes_on, phrases_in
from tools.domain.guide import Guide
from tools.domain.text import Language, Text
from tools.language.script import simplified
from tools.language.words import phrase, show
from trip_agent.answering import facts, of_places, of_plan
from trip_agent.answering.subject import Subject, sentences

_MOST_LINES, _MOST_REMARKS = 3, 2
_ENDS_WITH_AN_OFFER = ("hello", "how_are_you", "complaint", "bye")
# Of a named place, these topics are answered by all that is known of it, and not by what holds for its city.
_OF_A_VENUE = ("venue", "prices", "enough", "highlights", "needs", "crowds", "seasons", "walking")
_WITH_THE_CURRENCY = ("currency", "exchange")
_KEYWORD = re.compile(r"(?=((?<![a-z])[a-z]{5,7}|[一-鿿]{2}))")
_PHRASES = ("hello", "thanks", "sorry", "price", "bye")


def answer_topic(topic: str, subject: Subject) -> Text | None:
    """What is known on the topic, the most particular first; None if that is nothing."""
    if topic.startswith("talk."):
        return sentences([phrase("talk.new_year") if "new_year" in subject.keys else None, phrase(topic)])
    if topic in _OF_A_VENUE and subject.venues:
        return sentences(line for venue in subject.venues for line in of_places.about_venue(venue, subject))
    parts: list[Text | None] = []
    if subject.plan and topic in of_plan.ANSWERS:
        parts += of_plan.ANSWERS[topic](subject.plan, subject)
    if topic == "leaving" and subject.plan:
        if parts:
            return sentences(parts)
        parts = [phrase("topic.no_way_home"), *_notes("airport_early", subject)]
    parts += _of_countries(topic, subject)
    if topic in of_places.ANSWERS:
        parts += [line for guide in subject.guides for line in of_places.ANSWERS[topic](guide, subject)]
    lines = [line for guide in subject.guides for line in _lines(guide, subject) if bears_on(topic, line)]
    tips = [venue.tip for venue in subject.venues if venue.tip and bears_on(topic, venue.tip)]
    if topic == "air" and not lines:
        parts.append(phrase("topic.nothing_on_it"))
    return sentences([*parts, *tips, *lines[:_MOST_LINES], *_notes("pay" if topic == "currency" else topic, subject)])


def nearest_answer(topics: Sequence[str], unread: str, subject: Subject) -> Text | None:
    """For a question that only hints at topics: the place named, a topic, or the guides' lines with its words."""
    answers = (answer_topic(topic, subject) for topic in ("venue", *topics))
    lines = list(islice(filter(None, answers), 1))
    if not lines:
        words = _KEYWORD.findall(unread)
        known = (line for guide in subject.guides for line in _lines(guide, subject))
        counts = {line: sum(word in simplified(f"{line.en} {line.zh}").lower() for word in words) for line in known}
        lines = [line for line, count in counts.items() if count == max(counts.values()) > 0][:_MOST_LINES]
    if lines:
        return sentences([phrase("topic.nearest"), *lines, phrase("talk.offer_change") if subject.plan else None])
    return phrase("topic.unknown_with_trip" if subject.plan else "topic.unknown")


def chat(kinds: Sequence[str], language: Language, *, has_plan: bool) -> str | None:
    """The reply to the first kinds of small talk, ending with what we can do next."""
    said = [kind for kind in kinds if kind != "hello"][:_MOST_REMARKS] or list(kinds)
    if said and (has_plan or said[-1] not in _ENDS_WITH_AN_OFFER):
        said.append("offer_change" if has_plan else "offer")
    reply = sentences(phrase(f"talk.{'here' if has_plan and kind == 'hello' else kind}") for kind in said)
    return show(reply, language) if reply else None


def advice_on(topics: Sequence[str]) -> tuple[Text, ...]:
    """The notes that hold wherever one goes."""
    return tuple(note.text for topic in topics for note in notes_on(topic, ()))


def _of_countries(topic: str, subject: Subject) -> Iterator[Text | None]:
    if topic in _WITH_THE_CURRENCY:
        yield from of_places.currencies(subject)
    elif topic == "english":
        yield from map(facts.languages_in, subject.countries)
    elif topic == "phrases":
        asked = [key.removeprefix("in_") for key in subject.keys if key.startswith("in_")]
        for code in asked or languages_of(subject.countries):
            said = dict(zip(_PHRASES, phrases_in(code), strict=True))
            yield phrase("topic.phrases", language=facts.language_name(code), **said)


def _notes(topic: str, subject: Subject) -> Iterator[Text]:
    notes, last = notes_on(topic, subject.countries), None
    for note, countries in notes:
        # Chinese puts no space between sentences, and a link would run on into the next.
        text = note.model_copy(update={"zh": f"{note.zh} ", "hant": None}) if "://" in note.en else note
        yield phrase("topic.of", place=countries, note=text) if countries and countries != last else text
        last = countries
    if notes:
        yield phrase("topic.from_notes")


def _lines(guide: Guide, subject: Subject) -> Iterator[Text]:
    """The guide's advice and seasons, those of the dates in question first."""
    dates = subject.dates_in(guide.city)
    months = {day.month for day in dates}
    yield from (one for one in guide.advice if not (one.months and months) or months & {*one.months})
    yield from map(of_places.season_note, sorted(guide.seasons, key=lambda one: not any(map(one.covers, dates))))
