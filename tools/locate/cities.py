"""Finds a city by its name or by a place in it, and its guide."""

from collections.abc import Sequence

from tools.atlas.cities import find_city, nearest_city
from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.guide import Guide
from tools.locate.geocoding import find_town
from tools.locate.landmarks import is_spot_named, search_guides
from tools.settings import current_settings
from tools.sources import photon
from tools.sources.failures import Attempts
from tools.sources.guides import find_guide
from tools.sources.open_guide import open_guide


async def locate_city(name: str, near: Sequence[City] = (), *, open_only: bool = False) -> City:
    """The city that a name means: from the atlas, or else a geocoder. Of namesakes, the one closest to `near`."""
    try:
        return find_city(name, near)
    except TripError as error:
        if error.key == "city.unknown" and (town := await find_town(name, Attempts(), open_only=open_only)):
            return town
        raise


async def guide_to(city: City, attempts: Attempts) -> Guide:
    """The city's guide, or failing that what the open sources have, which may be nothing."""
    return find_guide(city) or await open_guide(city, attempts)


def no_places(city: City, attempts: Attempts) -> TripError:
    """Why nothing is known of a city, and how to get it."""
    if current_settings().trip_offline:
        return TripError("lookup.no_guide_offline", city=city.name, label=city.label)
    if not attempts.failures:
        return TripError("lookup.no_sights", city=city.name)
    return TripError("lookup.no_guide", city=city.name, reasons=attempts.problems)


async def city_of(place: str, attempts: Attempts) -> City:
    """The city that a named place is in."""
    if found := search_guides(place):
        return found[0]
    spots = await attempts.of(photon.search(place)) or ()
    if spot := next((spot for spot in spots if is_spot_named(spot, place)), None):
        return nearest_city(spot.point)
    raise TripError("lookup.place_unknown", name=place)
