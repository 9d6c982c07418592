"""Lets a language model word the days, and keeps only the sentences that the plan bears out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from tools.atlas.countries import country_name
from tools.domain.base import Model
from tools.domain.itinerary import Activity, Day, Itinerary
from tools.domain.text import Language
from tools.language.datafile import read_yaml
from tools.language.script import HAN, detect_language, fold, simplified, traditional
from tools.sources.guides import BUNDLED

_ID = re.compile(r"\[(s\d+)\]")
_DAY_LABEL = re.compile(r"^(?:day \w+|第\s*\w{1,3}\s*天)\s*[:：·,，–—-]\s*", re.IGNORECASE)
_SENTENCE = re.compile(r".+?(?:[.!?](?=\s|$)|[。！？]|$)", re.DOTALL)
_WORD = re.compile(r"[^\W\d_\u3400-\u9fff]+")
_QUOTED = re.compile(r"[“「《『\"]([^”」》』\"]+)")
_NEVER = re.compile(r"[\[\]<>{}$€£¥￥₩@]|https?:|[A-Za-z]\.[a-z]{2,}")
_NOT_PROSE = re.compile(r"\b(?:id|area|site): \S+|\b(?:aliases|\w*_ids?): \[.*?\]|\b(?:name|local): [^}\n]+")
_OBJECT = re.compile(r" (?:the|an?|your|some|·)\W")
_SUFFIXES = ("", "s", "es", "d", "ed", "ing", "ly", "r", "er", "ers", "est", "ful", "side")
_LONGEST = {"title": 80, "story": 500, "tip": 250}
_DESCRIPTION_CHARACTERS = 160
_NAME_CHARACTERS = 60


class DayStory(Model):
    """A day's words. Stops are written as their ids, such as [s3]."""

    day: int
    title: str = ""
    story: str = ""
    tip: str = ""


def outline(plan: Itinerary, numbers: Sequence[int]) -> dict[str, object]:
    """What the writer is shown: these days' stops, by id."""
    request, stops = plan.request, list(_numbered(plan))
    days = [
        {
            "day": number,
            "city": plan.itinerary[number - 1].location,
            "stops": [_line(stop_id, stop) for stop_id, on, stop in stops if on == number],
        }
        for number in numbers
    ]
    party = f"{request.travellers}, with children" if request.children else request.travellers
    return {
        "travellers": party,
        "month": f"{request.start_date:%B}",
        "pace": request.pace,
        "likes": request.interests,
        "days": days,
    }


def with_story(plan: Itinerary, title: str, stories: Sequence[DayStory]) -> Itinerary:
    """The plan with the words that pass; where none do, the plain ones stay."""
    stops, days = list(_numbered(plan)), list(plan.itinerary)
    places = [name for city in plan.route for name in (city.name, country_name(city.country))]
    cities = " ".join(spelling for name in places for spelling in name.spellings())
    sights = [*plan.left_out, *(stop.name for _, _, stop in stops if stop.kind == "visit")]
    for story in (story for story in stories if 1 <= story.day <= len(days)):
        day = plan.itinerary[story.day - 1]
        names = {stop_id: stop.name for stop_id, on, stop in stops if on == story.day}
        ground = _Ground(plan.language, names, f"{cities} {_facts(day)}", sights)
        words = {field: ground.keep(getattr(story, field), field) for field in _LONGEST}
        tips = "\n".join(filter(None, (day.tips, words["tip"])))
        days[story.day - 1] = day.model_copy(
            update={"title": words["title"] or day.title, "story": words["story"], "tips": tips}
        )
    facts = f"{cities} {plan.request.days} " + " ".join(map(_facts, plan.itinerary))
    title = _Ground(plan.language, {stop_id: stop.name for stop_id, _, stop in stops}, facts, sights).keep(
        title, "title"
    )
    return plan.model_copy(update={"title": title or plan.title, "itinerary": tuple(days)})


def _numbered(plan: Itinerary) -> Iterator[tuple[str, int, Activity]]:
    stops = (
        (number, stop)
        for number, day in enumerate(plan.itinerary, 1)
        for stop in day.activities
        if stop.kind == "transport" or (stop.kind in ("visit", "meal") and stop.place_id)
    )
    return ((f"s{index}", number, stop) for index, (number, stop) in enumerate(stops, 1))


def _line(stop_id: str, stop: Activity) -> str:
    when = stop.step or ("morning" if stop.start.hour < 13 else "afternoon" if stop.start.hour < 18 else "evening")
    if stop.passage:
        return f"{when}: {stop.passage.mode} (no id)"
    about = _description(stop)[:_DESCRIPTION_CHARACTERS] or ", ".join(stop.tags)
    return f"[{stop_id}] {when}: {stop.name[:_NAME_CHARACTERS]}. {about}".strip()


def _description(stop: Activity) -> str:
    """Anyone can edit an outside source's text, so it neither reaches the model nor vouches for its words."""
    return (stop.why or "") if stop.source == "guide" else ""


def _facts(day: Day) -> str:
    parts = [f"{day.date:%A %B}", day.location]
    for stop in day.activities:
        parts += [stop.name, stop.name_en, stop.area or "", _description(stop)]
    return " ".join(parts)


@dataclass(frozen=True)
class _Ground:
    """What words may rest on: the stops' names by id, and the facts. Of the `sights`, not all are in the facts."""

    language: Language
    names: dict[str, str]
    facts: str
    sights: Sequence[str]

    def keep(self, text: str, field: str) -> str:
        """The sentences that hold, with their names filled in."""
        text = _DAY_LABEL.sub("", " ".join(text.replace("*", "").split()))
        if self.language != "en" and detect_language(_ID.sub("", text), self.language) != self.language:
            text = traditional(text) if self.language == "zh-Hant" else simplified(text)
        kept = [
            _ID.sub(lambda match: self.names[match[1]], sentence)
            for sentence in _SENTENCE.findall(text)
            if set(_ID.findall(sentence)) <= self.names.keys()
            and self._holds(simplified(_ID.sub("·", sentence)).strip(), is_title=field == "title")
        ]
        words = "".join(kept).strip()
        return words if len(words) <= _LONGEST[field] else ""

    def _holds(self, sentence: str, *, is_title: bool) -> bool:
        """In the right language, with no figure, price, link or name that the facts lack."""
        if bool(HAN.search(sentence)) == (self.language == "en"):
            return False
        if _NEVER.search(sentence) or re.search(_vocabulary()["prices_and_times"], sentence, re.IGNORECASE):
            return False
        if not set(re.findall(r"\d+", sentence)) <= set(re.findall(r"\d+", self.facts)):
            return False
        known, known_words = fold(self.facts), set(map(fold, _WORD.findall(self.facts)))
        if self.language == "en":
            words, places = _proper_words(sentence, is_title=is_title), _english_places(sentence)
        else:
            words, places = _WORD.findall(sentence), _chinese_places(sentence)
        sights = [sight for sight in self.sights if simplified(sight) in sentence]
        names = (*places, *sights, *_QUOTED.findall(sentence))
        return set(map(fold, words)) <= known_words and all(fold(name) in known for name in names)


def _proper_words(sentence: str, *, is_title: bool) -> list[str]:
    """The words with a capital that neither their position nor English spelling explains."""
    proper = []
    for match in _WORD.finditer(sentence):
        word, opens = match[0], sentence[: match.start()].rstrip()[-1:] in ("", ":", "—")
        if word[0].isupper() and word.removesuffix("s") not in _vocabulary()["capitalised"]:
            is_verb = opens and _OBJECT.match(sentence, match.end())
            if not (is_verb or ((opens or is_title) and _is_ordinary(word.lower()))):
                proper.append(word)
    return proper


def _english_places(sentence: str) -> list[str]:
    """Names made of ordinary words, such as Jade Garden."""
    vocabulary = _vocabulary()
    return [
        f"{first[0]} {second[0]}"
        for first, second in pairwise(_WORD.finditer(sentence))
        if second[0] in vocabulary["place_nouns"]
        and sentence[first.end() : second.start()] == " "
        and first[0].istitle()
        and first[0].lower() not in vocabulary["linking"]
    ]


def _chinese_places(sentence: str) -> list[str]:
    """Each word for a kind of place, with up to two characters before it, as far as those are not grammar."""
    vocabulary = _vocabulary()
    plain = re.sub(vocabulary["everyday"], "·", sentence)
    name = rf"(?:(?![{vocabulary['generic']}])[\u3400-\u9fff]){{1,2}}$"
    places = re.finditer(vocabulary["place_endings"], plain)
    return [lead[0] + match[0] for match in places if (lead := re.search(name, plain[: match.start()]))]


def _is_ordinary(word: str) -> bool:
    stems = {word.removesuffix(suffix) for suffix in _SUFFIXES} | {word.removeprefix("un")}
    return any(
        stem + ending in _lexicon() for stem in stems if len(stem) > 2 or stem == word for ending in ("", "e", "s")
    )


@cache
def _lexicon() -> frozenset[str]:
    """Ordinary English: what the bundled guides write in lower case, and the storyteller's words that they lack."""
    text = " ".join(path.read_text(encoding="utf-8") for path in BUNDLED.glob("*.yaml"))
    words = re.findall(r"\b[a-z]+\b", _NOT_PROSE.sub("", text))
    return frozenset((*words, *_vocabulary()["ordinary"], *_vocabulary()["linking"]))


@cache
def _vocabulary() -> dict[str, Any]:
    words = dict(read_yaml(Path(__file__).with_name("prose.yaml")))
    return words | {key: frozenset(words[key].split()) for key in ("ordinary", "linking", "capitalised", "place_nouns")}
