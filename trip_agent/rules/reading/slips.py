"""A city that nothing knows may be a slip for one that is well known, which is then asked about."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tools.atlas.cities import find_city
from tools.atlas.regions import find_region
from tools.atlas.towns import name_key, towns
from tools.domain.base import TripError
from tools.domain.request import Revision, Wishes
from tools.domain.text import Language
from tools.language.script import HAN
from tools.language.words import show
from trip_agent.rules.reading.answer import renamed
from trip_agent.rules.reading.doubts import Reading


def respelt(wishes: Wishes, language: Language) -> Reading | None:
    """The request with a name that is no city's changed to a well-known one that is spelt much like it."""
    for name in wishes.destinations:
        try:
            find_region(name) or find_city(name)
        except TripError as error:
            if error.key == "city.unknown" and (meant := _alike(name, language)):
                return Reading(Revision(wishes=renamed(wishes, name, meant)), (name,))
    return None


def _alike(name: str, language: Language) -> str | None:
    key, by_name = name_key(name), towns().by_name
    # A Chinese name is short, so one character may differ only from a city that has a guide.
    known = [one for one in by_name if one[0] == key[:1] and (key.isascii() or by_name[one][0].has_guide)]
    known = [one for one in known if len(one) == len(key) or not HAN.match(key)]
    match = process.extractOne(key, known, scorer=OSA.distance, score_cutoff=max(1, len(key) // 3))
    return show(by_name[match[0]][0].city.name, language) if match else None
