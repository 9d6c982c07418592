"""Turns what was read of a request for ideas into the call, with what must be said of its assumptions."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from tools.atlas.cities import lookup
from tools.atlas.countries import country_name
from tools.domain.place import Interest
from tools.domain.request import Wishes
from tools.ideas import Style, Warmth
from tools.language.words import phrase
from tools.planning.draft.basics import whole_budget
from tools.sources.guides import find_guide
from trip_agent.answering.steps import IDEAS, Step
from trip_agent.answering.topics import advice_on

# A longer spell, such as "five months pregnant", is no length of trip.
_USUAL_DAYS, _MOST_DAYS = 4, 45
_TRAITS = 3
_ADVICE = ("entry", "pregnancy", "health", "solo")


@dataclass(frozen=True)
class Leanings:
    """What a request for ideas says besides its wishes."""

    places: Mapping[str, Sequence[str]]
    """Under "to", the region to keep to or the places to choose between; and those to "avoid" and to be "like"."""
    home: str | None
    likely_home: str | None
    hours: int | None
    keys: Collection[str]
    """Interests, a warmth, styles, topics, and "cheap", "abroad" or "domestic"."""
    unused: Sequence[str]


def ask_for_ideas(wishes: Wishes, asked: Leanings) -> Step:
    """The call to `suggest_destinations`."""
    home, keys = asked.home or asked.likely_home, {*asked.keys, *(["easy"] if wishes.walks_less else [])}
    city = next((match.city for match in lookup(home)), None) if home else None
    country = [country_name(city.country).en] if city else []
    days = wishes.days if wishes.days and wishes.days <= _MOST_DAYS else None
    budget = whole_budget(wishes, days or _USUAL_DAYS)
    liked = [*wishes.interests, *(one for one in get_args(Interest) if one in keys), *["family"][: wishes.children]]
    models = (find_guide(match.city) for name in asked.places["like"] for match in lookup(name)[:1])
    liked += [one for guide in models if guide for one in guide.known_for[:_TRAITS]]
    interests = [one for one in dict.fromkeys(liked) if one not in wishes.dislikes]
    regions = asked.places["to"] or (country if "domestic" in keys else [])
    args = {
        "month": wishes.start_date and wishes.start_date.month,
        "weather": next((one for one in get_args(Warmth) if one in keys), None),
        "interests": interests,
        "region": regions[0] if len(regions) == 1 else None,
        "departure_city": home,
        "cheap": "cheap" in keys,
        "budget": budget and budget.model_dump(mode="json"),
        "days": days,
        "travellers": wishes.travellers,
        "among": list(regions) if len(regions) > 1 else None,
        "avoid": [
            *asked.places["avoid"],
            *asked.places["like"],
            *(country if {"abroad", "visa-free"} & keys and not regions else []),
        ],
        "hours": asked.hours,
        "style": [one for one in get_args(Style) if one in keys],
    }
    notes = list(advice_on([topic for topic in _ADVICE if topic in keys]))
    if city and not asked.home:
        notes.insert(0, phrase("answer.home_assumed", city=city.name))
    elif not (home or budget):
        notes.insert(0, phrase("answer.home_unknown"))
    if interests:
        notes.append(phrase("answer.weighed", things=[phrase(f"word.{one}") for one in interests]))
    if asked.unused:
        notes.append(phrase("answer.unweighed", words=" … ".join(asked.unused)))
    return Step(IDEAS, {name: value for name, value in args.items() if value}, tuple(notes))
