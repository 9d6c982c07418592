"""Finds the cities, regions and sights that the atlas and the guides know, without loading the gazetteer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tools.atlas.cities import lookup
from tools.atlas.regions import cities_in, find_region
from tools.domain.geo import City
from tools.domain.guide import Area, Guide
from tools.domain.place import Hotel, Place
from tools.language.names import spellings_of
from tools.language.script import HAN, fold
from tools.sources.guides import covers, find_guide, read_guide
from trip_agent.rules.reading.message import Message, Span, longest
from trip_agent.rules.reading.vocabulary import facts, meaning_of

Kind = Literal["city", "region", "sight", "hotel", "terminal", "unknown"]

TOKEN = re.compile(r"[a-z\d]+(?:'(?!s\b)[a-z]+)?|'s|[^\W_]")
_WITHIN_A_NAME = re.compile(r" ?|(?<![a-z]{3})\. ?|[-·&/]| [&-] ")
# Of an area such as 尖沙咀与西九龙, either half is a place to stay.
_HALVES = re.compile(" and |, |[与·、]")
_MOST_WORDS, _MOST_TOKENS = 6, 12
_LONGEST_HAN_TOWN = 8
_UNRANKED = 99
# A shorter word with one letter changed is too often another word.
_SHORTEST_SLIP = 7
_CITY_IN_ITS_OWN_RIGHT = 100_000


@dataclass(frozen=True)
class Mention(Span):
    """A place in a message. `name` is for the planner to resolve; `city` is the city itself, or the one it lies in."""

    name: str
    kind: Kind
    city: City | None = None
    place_id: str | None = None
    is_return: bool = False

    @property
    def stay(self) -> tuple[str, bool]:
        """The same for every mention of one stay in a city."""
        return self.name, self.is_return


def take_known_places(message: Message, context: Sequence[City] = ()) -> list[Mention]:
    """Claims well-known cities, regions, airports, and the places in the guides to those cities and to `context`."""
    spans = list(phrases(message))
    named = longest(filter(None, (_city_or_region(message, span) for span in spans)))
    named = [one for one in named if _is_meant(message, one, named)]
    visited = [one.city for one in named if one.city and role_of(message, one) != "origin"]
    guides = filter(None, map(find_guide, dict.fromkeys([*context, *visited])))
    sights = [
        sight
        for sight in _guide_places(message, spans, guides, mend=True)
        if not any(one.holds(sight) and _outranks(message, one, sight) for one in named)
    ]
    mentions = longest([*_terminals(message, named), *sights, *named])
    message.claim(*mentions)
    return mentions


def take_famous_sights(message: Message) -> list[Mention]:
    """Claims places from any guide. It reads them all, so it is for messages that name no city."""
    spans = list(phrases(message))
    sights = longest(_guide_places(message, spans, map(read_guide, covers()), mend=False))
    # Long Beach is a city before it is an outing from Los Angeles, and West Palm Beach is not Dubai's Palm.
    sights = [
        sight
        for sight in sights
        if not any(
            match.population >= _CITY_IN_ITS_OWN_RIGHT
            for span in spans
            for match in (lookup(message.said(span))[:1] if span.holds(sight) else ())
        )
    ]
    message.claim(*sights)
    return sights


def role_of(message: Message, span: Span) -> str | None:
    """What the words around a place make it: a meaning of the vocabulary's `place_lead` or `place_tail`."""
    if (span.start, span.end) not in message.roles:
        message.roles[span.start, span.end] = _role(message, span)
    return message.roles[span.start, span.end]


def _role(message: Message, span: Span) -> str | None:
    goes_home = message.before("from_word", span, claimed=True) and message.after("going_home", span, claimed=True)
    if goes_home or message.before("last_from", span, claimed=True):
        return "last"
    if message.before("being_in", span, claimed=True) and message.after("for_a_while", span, claimed=True):
        return "here"
    cues = (message.after("place_tail", span, claimed=True), message.before("place_lead", span, claimed=True))
    return min((cue.meaning for cue in cues if cue), key=lambda meaning: meaning == "to", default=None)


def lies_in(place: Mention, wider: Mention) -> bool:
    """Whether a city or a smaller region belongs to a region."""
    region = find_region(wider.name) if wider.kind == "region" and place != wider else None
    if not region:
        return False
    if inner := find_region(place.name) if place.kind == "region" else None:
        if region.country and not region.province:
            return {city.country for city in cities_in(inner)[:1]} == {region.country}
        countries = {city.country for city in cities_in(region)} if not region.country else set()
        return inner.country in countries and len(countries) > 1
    if not place.city or (region.country and region.country != place.city.country):
        return False
    return bool(region.country and not region.province) or place.city in cities_in(region)


def is_on_route(place: Mention, route: Sequence[City]) -> bool:
    """Whether the place is a city of the trip, or a region that holds all of it."""
    return place.city in route or all(lies_in(Mention(0, 0, city.name.en, "city", city), place) for city in route)


def is_capitalised(message: Message, span: Span) -> bool:
    """Whether the words start with a capital that the start of a sentence does not explain."""
    earlier = message.text[max(0, span.start - 3) : span.start].rstrip(" ")
    return message.original[span.start].isupper() and bool(earlier) and earlier[-1] not in ".!?\n"


def is_broken(message: Message, span: Span) -> bool:
    """Whether the words only spell a name when run together, as "to go" spells Togo."""
    words = message.said(span).split()
    return len(words) > 1 and any(word.lower() in facts("small_words") for word in (words[0], words[-1]))


def phrases(message: Message, text: str | None = None) -> Iterator[Span]:
    """Every run of unread words that is short enough to be a name."""
    tokens = list(TOKEN.finditer(text or message.rest))
    for index, first in enumerate(tokens):
        words, end = 0, first.start()
        for token in tokens[index : index + _MOST_TOKENS]:
            words += token[0].isascii()
            if words > _MOST_WORDS or not _WITHIN_A_NAME.fullmatch(message.text, end, token.start()):
                break
            end = token.end()
            if end - first.start() > 1:
                yield Span(first.start(), end)


def _city_or_region(message: Message, span: Span) -> Mention | None:
    said = message.said(span)
    if is_broken(message, span) or (len(said) > _LONGEST_HAN_TOWN and HAN.match(said)):
        return None
    if matches := lookup(said, well_known_only=True):
        return Mention(span.start, span.end, said, "city", matches[0].city)
    return Mention(span.start, span.end, said, "region") if find_region(said) else None


def _is_meant(message: Message, mention: Mention, others: Sequence[Mention]) -> bool:
    """Tells Nice from "nice", and 上海 from 晚上海边."""
    words = message.words(mention)
    if message.after("not_the_place", mention) or any(
        hit.start == mention.start for hit in message.find("across_words", message.clause(mention))
    ):
        return False
    if not meaning_of("everyday", words) and not meaning_of("filler", words):
        return True
    listed = any(
        message.links("next_stop", *sorted((mention, other), key=lambda one: one.start))
        and "," not in message.text[min(mention.end, other.end) : max(mention.start, other.start)]
        for other in others
        if other is not mention
    )
    if is_capitalised(message, mention) or (HAN.match(words) and (listed or role_of(message, mention))):
        return True
    if words == "us" or message.after("noun", mention):
        return False
    opens = mention.start == 0 and (len(others) == 1 or message.after("next_stop", mention))
    return bool(listed or opens or message.before("place_lead", mention))


def _outranks(message: Message, town: Mention, sight: Mention) -> bool:
    """A town that is also a day trip in a guide is the day trip, unless it has a guide or nights of its own."""
    if (town.start, town.end) != (sight.start, sight.end):
        return True
    own_name = town.city is not None and fold(town.name) in map(fold, town.city.name.spellings())
    has_guide = own_name and any(match.has_guide for match in lookup(town.name, well_known_only=True))
    overnight = message.before("nights_in", town) or message.after("nights_there", town)
    return bool(has_guide or overnight or role_of(message, town) == "origin")


def _guide_places(message: Message, spans: Sequence[Span], guides: Iterable[Guide], *, mend: bool) -> list[Mention]:
    index: dict[str, list[tuple[int, Mention]]] = defaultdict(list)
    quarters: dict[str, Mention] = {}
    for guide in guides:
        places: list[Place | Area] = [*guide.sights, *guide.eateries, *guide.areas, *guide.hotels]
        for place in places:
            for name in spellings_of(place):
                entry = Mention(0, 0, name, "hotel" if isinstance(place, Hotel) else "sight", guide.city, place.id)
                index[fold(name.removeprefix("The "))].append((getattr(place, "rank", _UNRANKED), entry))
        for area in guide.areas:
            for half in (half for name in area.name.spellings() for half in _HALVES.split(name)):
                quarters[fold(half)] = Mention(0, 0, half, "sight", guide.city, area.id)
    found = []
    for span in spans if index else ():
        if (namesakes := index.get(fold(message.words(span)))) and not _is_generic(message, span):
            _, best = min(namesakes, key=lambda ranked: ranked[0])
            found.append(replace(best, start=span.start, end=span.end, name=message.said(span)))
        elif (quarter := quarters.get(fold(message.words(span)))) and message.before("stay_lead", span):
            found.append(replace(quarter, start=span.start, end=span.end, name=message.said(span)))
        elif mend and (key := _nearest(message, span, index)):
            _, best = min(index[key], key=lambda ranked: ranked[0])
            found.append(replace(best, start=span.start, end=span.end))
    return found


def _nearest(message: Message, span: Span, names: Iterable[str]) -> str | None:
    """The name of which the words are a misspelling, such as "colloseum"."""
    words = message.words(span)
    if len(words) < _SHORTEST_SLIP or not words.isascii() or words.count(" ") > 1 or is_broken(message, span):
        return None
    if any(meaning_of("filler", word) for word in words.split()):
        return None
    wanted = fold(words)
    alike = [name for name in names if name[:2] == wanted[:2] and name not in wanted and wanted not in name]
    match = process.extractOne(wanted, alike, scorer=OSA.distance, score_cutoff=1 + (len(wanted) > _SHORTEST_SLIP + 1))
    return match[0] if match and not _is_generic(message, span) else None


def _is_generic(message: Message, span: Span) -> bool:
    """A guide may list "night market" or "101" among a sight's names."""
    words = message.words(span)
    if words.isdecimal():
        return not message.before("wish_lead", span)
    return bool(meaning_of("interest", words) or meaning_of("filler", words))


def _terminals(message: Message, named: Sequence[Mention]) -> Iterator[Mention]:
    airports = [
        Mention(hit.start, hit.end, message.said(hit), "terminal", match.city)
        for hit in message.find("airport")
        for match in lookup(hit.meaning, well_known_only=True)[:1]
    ]
    for place in (*airports, *named):
        word = message.after("terminal_word", place)
        if word and place.kind == "city":
            yield Mention(place.start, word.end, message.said(Span(place.start, word.end)), "terminal", place.city)
        elif place.kind == "terminal":
            yield replace(place, end=word.end if word else place.end)
