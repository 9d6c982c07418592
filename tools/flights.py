"""Flights between two cities."""

import datetime
from collections.abc import Sequence
from zoneinfo import ZoneInfo

from tools.atlas.journeys import airport_codes, airport_terminal, estimate_flight
from tools.domain.base import TripError
from tools.domain.findings import Journeys
from tools.domain.geo import City
from tools.domain.journey import Journey
from tools.domain.text import Text
from tools.locate.arguments import require_party, require_two_cities, require_upcoming
from tools.locate.cities import locate_city
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.fares import FlightOffer, provider

__all__ = ["search_flights"]

_OPTIONS = 3
# What each nuisance is worth avoiding, as a share of the cheapest fare: set so that a tenth more is paid to save two
# and a half hours or a change, and a quarter more not to leave or land in the night.
_AN_HOUR, _A_CHANGE, _A_NIGHT_HOUR = 0.04, 0.1, 0.25
_SANE_DEPARTURES, _SANE_ARRIVALS = range(7, 24), range(6, 23)


async def search_flights(
    departure_city: str,
    arrival_city: str,
    date: datetime.date,
    travellers: int = 1,
    arrive_on: datetime.date | None = None,
    departure_airport: str | None = None,
    arrival_airport: str | None = None,
) -> Journeys:
    """Finds one-way flights, with fares per person.

    Args:
        departure_city: From.
        arrival_city: To.
        date: The day of departure.
        travellers: Seats needed.
        arrive_on: The day to land on, if it matters.
        departure_airport: An IATA code, if the traveller named an airport.
        arrival_airport: Likewise.
    """
    start, end = await locate_city(departure_city), await locate_city(arrival_city)
    require_two_cities(start, end)
    require_upcoming(date, start)
    require_party(travellers)
    estimate = estimate_flight(start, end, departure_airport, arrival_airport)
    leaving = [str(estimate.start.code)] if departure_airport else airport_codes(start)
    landing = [str(estimate.end.code)] if arrival_airport else airport_codes(end)
    fares, attempts = provider(), Attempts()
    offers = await attempts.of(fares.flights(leaving, [c for c in landing if c not in leaving], date, travellers))
    asked_for = [
        o for o in offers or () if o.depart.date() == date and o.from_airport in leaving and o.to_airport in landing
    ]
    flights = [flight for offer in asked_for if (flight := _journey(offer, start, end, fares.service.name))]
    if offers is not None and not flights:
        attempts.failures.append(SourceFailure(fares.service, "empty"))
    return Journeys(options=tuple(_best(flights, arrive_on)) or (estimate,), notes=attempts.notes)


def _journey(offer: FlightOffer, start: City, end: City, source: str) -> Journey | None:
    try:
        leaving, landing = airport_terminal(offer.from_airport, start), airport_terminal(offer.to_airport, end)
    except TripError:
        return None
    depart = offer.depart.replace(tzinfo=ZoneInfo(leaving.timezone))
    minutes = round((offer.arrive.replace(tzinfo=ZoneInfo(landing.timezone)).timestamp() - depart.timestamp()) / 60)
    if minutes <= 0:
        return None
    return Journey(
        mode="flight",
        start=leaving,
        end=landing,
        minutes=minutes,
        depart=depart,
        fare=offer.fare,
        how=Text(en=" + ".join(offer.flights)),
        changes=len(offer.flights) - 1,
        international=start.country != end.country,
        link=offer.link,
        source=source,
    )


def _best(flights: Sequence[Journey], arrive_on: datetime.date | None) -> list[Journey]:
    """Those that land on the right day, then those with a price, then the least trouble for the money."""
    cheapest = min((flight.fare.amount for flight in flights if flight.fare), default=1) or 1

    def order(flight: Journey) -> tuple[int, bool, float]:
        assert flight.depart
        arrive = datetime.datetime.fromtimestamp(
            flight.depart.timestamp() + 60 * flight.minutes, ZoneInfo(flight.end.timezone)
        )
        rides = sum(terminal.ride.minutes for terminal in (flight.start, flight.end) if terminal.ride)
        at_night = (flight.depart.hour not in _SANE_DEPARTURES) + (arrive.hour not in _SANE_ARRIVALS)
        trouble = _AN_HOUR * (flight.minutes + rides) / 60 + _A_CHANGE * flight.changes + _A_NIGHT_HOUR * at_night
        days_out = abs((arrive.date() - arrive_on).days) if arrive_on else 0
        return days_out, flight.fare is None, trouble + (float(flight.fare.amount / cheapest) if flight.fare else 0)

    return sorted(dict.fromkeys(flights), key=order)[:_OPTIONS]
