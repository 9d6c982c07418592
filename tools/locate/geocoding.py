"""Finds towns that the atlas does not know."""

import re

from tools.atlas.cities import nearest_city
from tools.atlas.gazetteer import in_country
from tools.atlas.territories import currency_of, find_country
from tools.domain.geo import City, Point
from tools.domain.text import Text
from tools.language.names import likeness
from tools.language.script import HAN
from tools.sources import google_classic, photon
from tools.sources.failures import Attempts
from tools.sources.spots import Spot

# Photon's words, then Google's. Hamlets are left out: one of them bears almost any name that can be made up.
_TOWN = re.compile(
    r"^place (?:city|town|village|municipality|borough|suburb|quarter|neighbourhood|island)$"
    r"|^boundary administrative$|\b(?:locality|sublocality|neighborhood|postal_town)\b"
)
_LONGEST_NAME = 80
_CITIES_FOR_A_ZONE = 500


async def find_town(name: str, attempts: Attempts, *, open_only: bool = False) -> City | None:
    """A town, island or quarter by "Hallstatt", "Hallstatt, Austria" or its `City.label`."""
    head, *within = (part.strip() for part in re.split("[,，]", name))
    if not head or len(name) > _LONGEST_NAME:
        return None
    country = _country(within[-1]) if within else None
    query = ", ".join((head, *(within[:-1] if country else within)))
    for search in (photon.search,) if open_only else (photon.search, google_classic.geocode):
        for spot in await attempts.of(search(query, country)) or ():
            # Google answers in English, so a Chinese name cannot be compared with it.
            translated = HAN.search(head) and search is google_classic.geocode
            is_named = likeness(head, [spot.name]) in (1, 3) or translated
            if is_named and _TOWN.search(spot.kind) and spot.country and country in (None, spot.country):
                return _city_of(spot, Text(en=spot.name, zh=head if HAN.search(head) else None))
    return None


def city_at(point: Point, name: Text, country: str | None = None) -> City:
    """A city at the point, with the time zone of the nearest known city in the same country."""
    nearest = nearest_city(point)
    country = country or nearest.country
    if nearest.country != country:
        at_home = (match.city for match in in_country(country, _CITIES_FOR_A_ZONE))
        nearest = min(at_home, key=point.km_to, default=nearest)
    return City(
        name=name,
        lat=point.lat,
        lon=point.lon,
        country=country,
        timezone=nearest.timezone,
        currency=currency_of(country),
    )


def _city_of(spot: Spot, name: Text) -> City:
    region = spot.region if spot.region != spot.name else None
    return city_at(spot.point, name, spot.country).model_copy(update={"region": region})


def _country(text: str) -> str | None:
    return find_country(text) or (text if re.fullmatch("[A-Z]{2}", text) and in_country(text, 1) else None)
