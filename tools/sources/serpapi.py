"""SerpApi: the fares of Google Flights and the rooms of Google Hotels."""

import datetime
from collections.abc import Sequence
from decimal import Decimal
from statistics import median
from typing import Annotated, TypeVar
from urllib.parse import urlencode

from babel import Locale
from pydantic import AliasPath, Field, NaiveDatetime, OnErrorOmit, PositiveInt

from tools.domain.geo import City
from tools.domain.money import Currency, Money
from tools.domain.place import Band, Hotel, Theme
from tools.domain.text import Text
from tools.sources.failures import SourceFailure
from tools.sources.fares import FlightOffer
from tools.sources.listings import place_id
from tools.sources.prose.hotel_times import read_hotel_times
from tools.sources.prose.kinds import themes_of
from tools.sources.replies import LatLng, Link, Name, Reply
from tools.sources.services import SERPAPI
from tools.sources.web import Request, fetch

_ONE_WAY = 2
# Google Flights prices no larger party.
_MOST_SEATS = 9
_CURRENCY = "USD"
# A page may be mostly holiday flats and hotels with no room free. Each further page is a search.
_ENOUGH_HOTELS, _MOST_PAGES = 6, 3
# For a hotel with no class: its price against the middle price of the search.
_BUDGET_BELOW, _LUXURY_ABOVE = Decimal("0.65"), 2

_Price = Annotated[Decimal, Field(gt=0, lt=10**12)]
_Code = Annotated[str, Field(pattern="^[A-Z]{3}$")]


class _Search(Reply):
    """No results, and some faults, come with status 200 and an `error`."""

    error: str = ""
    currency: Currency = Field(_CURRENCY, validation_alias=AliasPath("search_parameters", "currency"))


class _Stop(Reply):
    id: _Code
    time: NaiveDatetime


class _Segment(Reply):
    departure_airport: _Stop
    arrival_airport: _Stop
    airline: Name
    flight_number: Name | None = None


class _Option(Reply):
    flights: Annotated[list[_Segment], Field(min_length=1)]
    price: _Price | None = None


class _Flights(_Search):
    best_flights: tuple[OnErrorOmit[_Option], ...] = ()
    other_flights: tuple[OnErrorOmit[_Option], ...] = ()
    adults: PositiveInt | None = Field(None, validation_alias=AliasPath("search_parameters", "adults"))
    link: Link = Field(None, validation_alias=AliasPath("search_metadata", "google_flights_url"))


class _Property(Reply):
    """One with no rate has no room free, and is left out."""

    type: str = "hotel"
    name: Name
    gps_coordinates: LatLng
    # The nightly rate is rounded, so that it does not add up to the total.
    total: _Price = Field(validation_alias=AliasPath("total_rate", "extracted_lowest"))
    extracted_hotel_class: int | None = None
    overall_rating: float | None = None
    link: Link = None
    check_in_time: str = ""
    check_out_time: str = ""


class _Hotels(_Search):
    properties: tuple[OnErrorOmit[_Property], ...] = ()
    next_page: str | None = Field(None, validation_alias=AliasPath("serpapi_pagination", "next_page_token"))


class _Account(Reply):
    total_searches_left: int


_Results = TypeVar("_Results", bound=_Search)


class SerpApi:
    """A `FareProvider`."""

    service = SERPAPI

    async def flights(
        self, from_airports: Sequence[str], to_airports: Sequence[str], date: datetime.date, travellers: int
    ) -> list[FlightOffer]:
        """One-way flights. Cities' own codes, such as LON, do not work, so every airport is listed."""
        if SERPAPI.enabled and not (from_airports and to_airports):
            raise SourceFailure(SERPAPI, "empty")
        seats = min(travellers, _MOST_SEATS)
        reply = await _search(
            _Flights,
            engine="google_flights",
            departure_id=",".join(from_airports),
            arrival_id=",".join(to_airports),
            outbound_date=date.isoformat(),
            type=_ONE_WAY,
            adults=seats,
        )
        return [_offer(option, reply, reply.adults or seats) for option in (*reply.best_flights, *reply.other_flights)]

    async def hotels(
        self, city: City, check_in: datetime.date, check_out: datetime.date, theme: Theme | None, guests: int
    ) -> list[Hotel]:
        """Hotels that Google offers for the theme. Holiday flats are left out: they have no desk to leave bags at."""
        where = ", ".join(filter(None, (city.name.en, city.region, Locale("en").territories.get(city.country))))
        what = "hostels" if theme == "hostel" else f"{theme or ''} hotels".replace("-", " ").strip()
        dates = {"check_in_date": check_in.isoformat(), "check_out_date": check_out.isoformat()}
        found, currency = await _properties(q=f"{what} in {where}", adults=guests, **dates)
        hotels = []
        for one in found:
            quote = Money.of(one.total, currency)
            search = {"ss": f"{one.name}, {where}", "checkin": check_in, "checkout": check_out, "group_adults": guests}
            arrive, leave = read_hotel_times(one.check_in_time, one.check_out_time)
            # Price bands and hostels can be told from the reply; for other themes Google's choice is all there is.
            asked = () if theme in (None, "budget", "luxury", "hostel") else (theme,)
            hotel = Hotel(
                id=place_id(city, one.name),
                name=Text(en=one.name),
                lat=one.gps_coordinates.latitude,
                lon=one.gps_coordinates.longitude,
                price=Money.of(one.total / (check_out - check_in).days, currency),
                quote=quote,
                band=_band(one, median(other.total for other in found)),
                themes=tuple(dict.fromkeys((*themes_of(one.name), *asked))),
                rating=one.overall_rating and round(one.overall_rating, 1),
                site=one.link or f"https://www.booking.com/searchresults.html?{urlencode(search)}",
                check_in=arrive,
                check_out=leave,
                source=SERPAPI.name,
            )
            hotels.append(hotel)
        return hotels


async def searches_left() -> int:
    """What remains of the allowance. Asking is not counted as a search."""
    return (await fetch(SERPAPI, Request("/account.json", {"api_key": SERPAPI.key}), _Account)).total_searches_left


async def _properties(**params: str | int) -> tuple[list[_Property], str]:
    """The hotels of the first page, and of the next while they are few, with their currency."""
    found: dict[str, _Property] = {}
    page = await _search(_Hotels, engine="google_hotels", **params)
    for number in range(1, _MOST_PAGES + 1):
        found |= {one.name: one for one in page.properties if one.type == "hotel"}
        if len(found) >= _ENOUGH_HOTELS or not page.next_page or number == _MOST_PAGES:
            break
        try:
            page = await _search(_Hotels, engine="google_hotels", next_page_token=page.next_page, **params)
        except SourceFailure:
            if not found:
                raise
            break
    return list(found.values()), page.currency


async def _search(results: type[_Results], **params: str | int) -> _Results:
    request = Request("/search.json", {**params, "currency": _CURRENCY, "hl": "en", "api_key": SERPAPI.key})
    reply = await fetch(SERPAPI, request, results)
    if reply.error:
        raise SourceFailure(SERPAPI, "empty" if "any results" in reply.error else "rejected")
    return reply


def _offer(option: _Option, reply: _Flights, seats: int) -> FlightOffer:
    first, last = option.flights[0].departure_airport, option.flights[-1].arrival_airport
    return FlightOffer(
        from_airport=first.id,
        to_airport=last.id,
        depart=first.time,
        arrive=last.time,
        flights=tuple(" ".join(filter(None, (leg.airline, leg.flight_number))) for leg in option.flights),
        # The price is for the whole party.
        fare=Money.of(option.price / seats, reply.currency) if option.price else None,
        link=reply.link,
    )


def _band(hotel: _Property, middle: Decimal) -> Band:
    if stars := hotel.extracted_hotel_class:
        return "budget" if stars <= 2 else "mid" if stars <= 4 else "luxury"
    return (
        "budget"
        if hotel.total < _BUDGET_BELOW * middle
        else "luxury"
        if hotel.total > _LUXURY_ABOVE * middle
        else "mid"
    )
