"""Google's Places API (New): places, their regular hours, their ratings, and whether they are still in business."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated, Any

from pydantic import Field, OnErrorOmit

from tools.domain.geo import City
from tools.domain.money import Currency, Money
from tools.domain.place import Eatery, Hotel, Sight
from tools.domain.text import Text
from tools.language.script import HAN, simplified, traditional
from tools.sources.failures import SourceFailure
from tools.sources.listings import place_id
from tools.sources.osm_hours import DAY, Span, write_week
from tools.sources.prose.kinds import Kind, diets_of, kind_of, mentions
from tools.sources.replies import CamelReply, LatLng, Link, Name, plain
from tools.sources.services import GOOGLE_MAPS, GOOGLE_PLACES
from tools.sources.web import Request, fetch

# The dearest field sets the price: these make a search "Enterprise", and reviews or summaries would add to that.
_FIELDS = (
    "displayName", "location", "primaryType", "types", "businessStatus", "rating", "userRatingCount",
    "regularOpeningHours", "priceRange", "websiteUri", "attributions",
)  # fmt: skip
_BIAS_METRES = 15_000
_LONGEST_QUERY = 200
_WEEK = 7 * DAY
_SHUT = ("CLOSED_PERMANENTLY", "CLOSED_TEMPORARILY", "FUTURE_OPENING")
# By the ending of Google's type.
_SERVES_MEALS = (
    "restaurant", "food_court", "steak_house", "diner", "bistro", "cafe", "cafeteria", "pub", "grill", "deli",
    "noodle_shop", "sandwich_shop", "kebab_shop", "salad_shop", "bagel_shop", "hot_dog_stand", "meal_takeaway",
)  # fmt: skip
_SERVES_SNACKS = (
    "bakery", "coffee_shop", "coffee_stand", "tea_house", "ice_cream_shop", "dessert_shop", "donut_shop", "juice_shop",
    "pastry_shop", "cake_shop", "acai_shop", "snack_bar",
)  # fmt: skip
_SERVES_DRINKS = ("bar", "beer_garden")
_OWN_CHINESE = {"TW": "zh-TW", "HK": "zh-HK", "MO": "zh-HK"}
_LODGES: tuple[str, ...] = ("hotel", "motel", "lodging", "hostel", "inn", "guest_house", "bed_and_breakfast")
_LODGES += ("private_guest_room", "cottage", "farmstay")

# One iterator is shared by every task of a look-up, and each search takes an item from it.
_allowance: ContextVar[Iterator[int] | None] = ContextVar("allowance", default=None)


@dataclass(frozen=True)
class Found:
    """A place that a search found. `is_known_kind` is false for a business that is not a sight, a meal or a bed."""

    place: Sight | Eatery | Hotel
    reviews: int = 0
    is_shut: bool = False
    is_known_kind: bool = True
    closed_days: frozenset[int] = frozenset()
    credits: tuple[str, ...] = ()


class _Moment(CamelReply):
    day: Annotated[int, Field(ge=0, le=6)] = 0
    hour: Annotated[int, Field(ge=0, le=24)] = 0
    minute: Annotated[int, Field(ge=0, le=59)] = 0

    @property
    def from_monday(self) -> int:
        """Google's day 0 is Sunday."""
        return (self.day - 1) % 7 * DAY + 60 * self.hour + self.minute


class _Period(CamelReply):
    open: _Moment = _Moment()
    close: _Moment | None = None


class _Hours(CamelReply):
    periods: list[_Period] | None = None


class _Text(CamelReply):
    text: Name


class _Money(CamelReply):
    currency_code: Currency
    units: Annotated[int, Field(ge=0, le=10**12)] = 0
    nanos: Annotated[int, Field(ge=0, lt=10**9)] = 0

    @property
    def amount(self) -> Decimal:
        return self.units + Decimal(self.nanos).scaleb(-9)


class _PriceRange(CamelReply):
    start_price: _Money | None = None
    end_price: _Money | None = None


class _Attribution(CamelReply):
    provider: Name
    provider_uri: Link = None


class _Place(CamelReply):
    display_name: _Text
    location: LatLng
    primary_type: str = ""
    types: tuple[str, ...] = ()
    business_status: str = ""
    rating: float | None = None
    user_rating_count: int = 0
    regular_opening_hours: _Hours = _Hours()
    price_range: _PriceRange = _PriceRange()
    website_uri: Link = None
    attributions: tuple[OnErrorOmit[_Attribution], ...] = ()


class _Answer(CamelReply):
    places: tuple[OnErrorOmit[_Place], ...] = ()


@contextmanager
def allowing(searches: int) -> Iterator[None]:
    """Within this, Google is out of use once so many searches have been made."""
    token = _allowance.set(iter(range(searches)))
    try:
        yield
    finally:
        _allowance.reset(token)


async def search_text(query: str, city: City, count: int = 20) -> list[Found]:
    """One billed search, leaning towards the city. Names come back in Chinese if the query is in it."""
    if (left := _allowance.get()) is not None and next(left, None) is None:
        raise SourceFailure(GOOGLE_PLACES, "off")
    centre = {"latitude": city.lat, "longitude": city.lon}
    body = {
        "textQuery": plain(query, _LONGEST_QUERY),
        "pageSize": count,
        "languageCode": _language(query, city),
        "locationBias": {"circle": {"center": centre, "radius": _BIAS_METRES}},
    }
    mask = ",".join(f"places.{field}" for field in _FIELDS)
    headers = {"X-Goog-Api-Key": GOOGLE_PLACES.key, "X-Goog-FieldMask": mask}
    reply = await fetch(GOOGLE_PLACES, Request("/v1/places:searchText", headers=headers, body=body), _Answer)
    return [_found(place, city) for place in reply.places]


def _language(query: str, city: City) -> str:
    """The query's own script, so that the names found can be matched with it; if it could be either, the city's."""
    if not HAN.search(query):
        return "en"
    if simplified(query) != query:
        return _OWN_CHINESE.get(city.country, "zh-TW")
    return "zh-CN" if traditional(query) != query else _OWN_CHINESE.get(city.country, "zh-CN")


def _found(reply: _Place, city: City) -> Found:
    name, periods = reply.display_name.text, reply.regular_opening_hours.periods
    week = _week(periods or [])
    facts: dict[str, Any] = {
        "id": place_id(city, name),
        "name": Text(en=name),
        "lat": reply.location.latitude,
        "lon": reply.location.longitude,
        "site": reply.website_uri,
        "rating": reply.rating,
        "source": GOOGLE_MAPS,
    }
    hours, primary = write_week(week) or None, reply.primary_type or next(iter(reply.types), "")
    general = ("tourist_attraction", "historical_landmark", "historical_place", "cultural_landmark")
    kind = kind_of("" if primary in general else primary, name, " ".join(reply.types))
    place: Sight | Eatery | Hotel
    if primary.endswith(_LODGES):
        place, is_known_kind = Hotel(**facts), True
    elif primary.endswith(_SERVES_MEALS):
        place = Eatery(**facts, hours=hours, price=_price(reply.price_range), diets=diets_of(" ".join(reply.types)))
        is_known_kind = not mentions("not_a_meal", primary)
    elif primary.endswith(_SERVES_SNACKS):
        place, is_known_kind = Eatery(**facts, hours=hours, meals=("snack",), style="cafe", minutes=30), True
    elif primary.endswith(_SERVES_DRINKS):
        place, is_known_kind = Eatery(**facts, hours=hours, meals=("drink",), style="bar"), True
    else:
        place = Sight(**facts, hours=hours, **(kind or Kind()).model_dump())
        is_known_kind = kind_of(" ".join(reply.types)) is not None
    return Found(
        place=place,
        reviews=reply.user_rating_count,
        # No periods at all means unknown hours, and an empty list of them means never open.
        is_shut=reply.business_status in _SHUT or periods == [],
        is_known_kind=is_known_kind,
        closed_days=frozenset(range(7)) - week.keys() if week else frozenset(),
        credits=tuple(" ".join(filter(None, (one.provider, one.provider_uri))) for one in reply.attributions),
    )


def _week(periods: list[_Period]) -> dict[int, list[Span]]:
    week: dict[int, list[Span]] = {}
    for period in periods:
        if period.close is None:
            always = len(periods) == 1 and not period.open.hour and not period.open.minute
            return {day: [(0, DAY)] for day in range(7)} if always else {}
        day, start = divmod(period.open.from_monday, DAY)
        end = start + ((period.close.from_monday - period.open.from_monday) % _WEEK or _WEEK)
        # A night belongs to the day that it began on, but a period of a day or more is cut at each midnight.
        while end - start >= DAY and end > DAY:
            week.setdefault(day % 7, []).append((start, DAY))
            day, start, end = day + 1, 0, end - DAY
        week.setdefault(day % 7, []).append((start, end))
    return week


def _price(prices: _PriceRange) -> Money | None:
    """The middle of the range. The dearest range has no upper end, and the cheapest may have no lower one."""
    low, high = prices.start_price, prices.end_price
    if high:
        return Money.of(((low.amount if low else 0) + high.amount) / 2, high.currency_code)
    return Money.of(low.amount, low.currency_code) if low and low.amount else None
