"""Places to sleep."""

import asyncio
import datetime
from collections.abc import Sequence
from statistics import fmean

from tools.atlas.prices import bundled_rates, typical_costs
from tools.domain.base import TripError
from tools.domain.findings import Hotels
from tools.domain.geo import Point
from tools.domain.guide import Costs, Guide
from tools.domain.place import Hotel, Theme
from tools.language.words import phrase
from tools.locate.arguments import dates_between, require_party, require_upcoming
from tools.locate.cities import guide_to, locate_city
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.fares import provider
from tools.sources.google_guide import area_around
from tools.sources.open_guide import REACH_KM

__all__ = ["search_hotels"]

_TOP_SIGHTS = 8
_BAND_ORDER = ("mid", "budget", "luxury")
_GUESTS_A_ROOM = 2
# Half a point of rating below a good hotel's weighs as much as being two kilometres further from the sights.
_GOOD_RATING, _KM_A_POINT = 4.3, 4
# Above one and a half times the usual price of its band, each further usual price weighs as much as five kilometres.
_FAIR_PRICE, _KM_A_PRICE = 1.5, 5


async def search_hotels(
    city: str,
    check_in_date: datetime.date,
    check_out_date: datetime.date,
    theme: Theme | None = None,
    travellers: int = 1,
) -> Hotels:
    """Finds hotels near a city's sights, with prices per room and night.

    Args:
        city: The city.
        check_in_date: The first night.
        check_out_date: The morning of leaving.
        theme: The kind of hotel, if the traveller named one.
        travellers: Guests in all.
    """
    where = await locate_city(city)
    require_upcoming(check_in_date, where)
    if check_out_date <= check_in_date:
        raise TripError("lookup.no_night", check_in=check_in_date, check_out=check_out_date)
    dates_between(check_in_date, check_out_date)
    require_party(travellers)
    fares, attempts = provider(), Attempts()
    asking = fares.hotels(where, check_in_date, check_out_date, theme, min(travellers, _GUESTS_A_ROOM))
    # The places' own look-up reports a failure of the open sources.
    guide, offered = await asyncio.gather(guide_to(where, Attempts()), attempts.of(asking))
    live = [h.model_copy(update={"area": area_around(h, guide)}) for h in offered or () if h.km_to(where) < REACH_KM]
    if offered is not None and not live:
        attempts.failures.append(SourceFailure(fares.service, "empty"))
    sights, costs = _top_sights(guide), typical_costs(where)
    options = sorted(live or guide.hotels, key=lambda hotel: _order(hotel, theme, sights, costs))
    notes = attempts.notes or (() if options else (phrase("lookup.no_hotels", city=where.name),))
    return Hotels(options=tuple(options), notes=notes, credits=guide.credits if options and not live else ())


def _top_sights(guide: Guide) -> Sequence[Point]:
    day_trips = {area.id for area in guide.areas if area.ride}
    in_town = sorted((sight for sight in guide.sights if sight.area not in day_trips), key=lambda sight: sight.rank)
    return in_town[:_TOP_SIGHTS] or [guide.city]


def _order(hotel: Hotel, theme: Theme | None, sights: Sequence[Point], costs: Costs) -> tuple[bool, bool, int, float]:
    off_theme = theme is not None and theme not in (*hotel.themes, hotel.band)
    band = -1 if hotel.band == ("budget" if theme == "hostel" else theme) else _BAND_ORDER.index(hotel.band)
    shortfall = max(0, _GOOD_RATING - (hotel.rating or _GOOD_RATING))
    km = fmean(map(hotel.km_to, sights)) + _KM_A_POINT * shortfall + _KM_A_PRICE * _overpriced(hotel, costs)
    return off_theme, hotel.price is None, band, km


def _overpriced(hotel: Hotel, costs: Costs) -> float:
    usual = costs.room.get(hotel.band)
    price = bundled_rates().convert(hotel.price, usual.currency) if hotel.price and usual else None
    return max(0, float(price.amount / usual.amount) - _FAIR_PRICE) if price and usual and usual.amount else 0
