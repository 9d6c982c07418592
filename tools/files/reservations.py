"""The schema.org reservations that airlines, railways, hotels and ticket sellers put into their e-mails."""

import datetime
import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from tools.domain.geo import City, Point
from tools.domain.money import Money
from tools.domain.outline import Leg
from tools.files.labels import DayLabel
from tools.files.saved_places import point_at
from tools.files.terminals import city_of_airport, city_of_terminal
from tools.files.words import plain_line
from tools.files.written import Line, Written
from tools.language.money import read_money
from tools.language.times import DAY

if TYPE_CHECKING:
    from bs4 import BeautifulSoup, Tag

Thing = Mapping[str, Any]

_JOURNEYS: dict[str, tuple[Literal["flight", "train", "bus", "ferry"], str]] = {
    "FlightReservation": ("flight", "Airport"),
    "TrainReservation": ("train", "Station"),
    "BusReservation": ("bus", "BusStop"),
    "BoatReservation": ("ferry", "BoatTerminal"),
}
_DEEPEST = 12
_DINNER_FROM = 16


def things_in(page: "BeautifulSoup") -> list[object]:
    """A page's JSON-LD and microdata."""
    things: list[object] = []
    for script in page.select('script[type*="ld+json"]'):
        with suppress(ValueError, RecursionError):
            things.append(json.loads(script.get_text(), strict=False))
    return [*things, *(_microdata(scope, 0) for scope in page.select("[itemscope]:not([itemprop])"))]


def read_reservations(things: object, written: Written) -> bool:
    """Add the reservations among any schema.org things, and say whether there were any."""
    reservations = list(_reservations(things, 0))
    if not reservations:
        return False
    lines: dict[tuple[datetime.date, int, str], tuple[Line, str]] = {}
    for reservation in reservations:
        name = _text(reservation, "reservationFor", "name") or _type(reservation)
        if "Cancel" in _text(reservation, "reservationStatus"):
            written.skip("cancelled", f"{name} {_reference(reservation) or ''}")
            continue
        try:
            start, line, city = _read(reservation)
        except ValueError:
            written.skip("event", name)
            continue
        held = replace(line, is_booked=True, reference=_reference(reservation), paid=_paid(reservation))
        # An airline sends one reservation for each passenger.
        lines.setdefault((start.date(), line.start or DAY, line.text), (held, city))
    account = written.begin()
    references = set()
    for (date, _, _), (line, city) in sorted(lines.items(), key=lambda entry: entry[0]):
        day = account.open(DayLabel.on(date))
        # Each leg of a return ticket repeats the price of the whole.
        day.lines.append(replace(line, paid=None) if (line.reference, line.paid) in references else line)
        day.city = day.city or city
        references.add((line.reference, line.paid))
    names = {_text(reservation, "underName", "name") for reservation in reservations} - {""}
    counts = [_text(one, key) for one in reservations for key in ("numAdults", "partySize")]
    party = max([len(names), *(int(count) for count in counts if count.isdecimal())])
    written.kind, written.travellers = "bookings", party if party > 1 else None
    return True


def _read(reservation: Thing) -> tuple[datetime.datetime, Line, str]:
    kind, thing = _type(reservation), _thing(reservation, "reservationFor")
    if kind in _JOURNEYS:
        return _journey(thing, *_JOURNEYS[kind])
    place = _thing(thing, "location") or thing
    name, town = _text(thing, "name"), _text(place, "address", "addressLocality")
    if not name or kind in ("RentalCarReservation", "TaxiReservation"):
        raise ValueError(kind)
    city = city_of_terminal(town or _text(place, "address"))
    town = town or (city.label if city else "")
    line = Line(name, point=_point(place), notes=_text(place, "address", "streetAddress"))
    if kind == "LodgingReservation":
        start, end = (
            _moment(_text(reservation, f"{key}Date") or _text(reservation, f"{key}Time"), None)
            for key in ("checkin", "checkout")
        )
        return start, replace(line, role="bed", nights=max(1, (end.date() - start.date()).days)), town
    said = _text(reservation, "startTime") or _text(thing, "startDate")
    start = _moment(said, city)
    line = replace(
        line, start=_minutes(start) if "T" in said else None, setting=_text(place, "name") * (place is not thing)
    )
    if kind == "FoodEstablishmentReservation":
        line = replace(line, meal="dinner" if start.hour >= _DINNER_FROM else "lunch")
    elif "T" in (until := _text(thing, "endDate")) and (end := _moment(until, city)).date() == start.date():
        line = replace(line, end=_minutes(end))
    return start, line, town


def _journey(
    trip: Thing, mode: Literal["flight", "train", "bus", "ferry"], terminal: str
) -> tuple[datetime.datetime, Line, str]:
    ends = [_thing(trip, f"{end}{terminal}") for end in ("departure", "arrival")]
    names = [_text(end, "iataCode") or _text(end, "name") for end in ends]
    cities = [_city(end) for end in ends]
    towns = [
        city.label if city else _text(end, "address", "addressLocality") or name
        for city, end, name in zip(cities, ends, names, strict=True)
    ]
    start = _local(_text(trip, "departureTime"), ends[0])
    end = _local(_text(trip, "arrivalTime"), ends[1]) if _text(trip, "arrivalTime") else None
    airline = _text(trip, "airline", "iataCode") or _text(trip, "provider", "iataCode")
    number = _text(trip, "flightNumber") or _text(trip, "trainNumber") or _text(trip, "busNumber")
    number = airline + number if number.isdecimal() else number
    leg = Leg(
        departure_city=towns[0] or None,
        arrival_city=towns[1] or None,
        mode=mode,
        departure_terminal=names[0] or None,
        arrival_terminal=names[1] or None,
        number=number or None,
    )
    arrives = _minutes(end) + DAY * (end.date() - start.date()).days if end else None
    return (
        start,
        Line(f"{number} {names[0]} → {names[1]}".strip(), _minutes(start), arrives, role="journey", leg=leg),
        "",
    )


def _city(terminal: Thing) -> City | None:
    code, town = _text(terminal, "iataCode"), _text(terminal, "address", "addressLocality")
    return (city_of_airport(code) if code else None) or city_of_terminal(f"{town} {_text(terminal, 'name')}")


def _local(text: str, terminal: Thing) -> datetime.datetime:
    """An airport's code is sure, so an offset that its clocks never have is the sender's own."""
    moment, airport = _moment(text, _city(terminal)), city_of_airport(_text(terminal, "iataCode"))
    if not (airport and moment.tzinfo):
        return moment
    # Senders often forget summer time, and then the hour on the clock is the one to keep.
    offsets = {datetime.datetime(moment.year, month, 1, tzinfo=airport.zone).utcoffset() for month in (1, 7)}
    return moment if moment.utcoffset() in offsets else moment.astimezone(airport.zone)


def _moment(text: str, city: City | None) -> datetime.datetime:
    """An offset is the place's own, but Z says only what the instant is."""
    moment = datetime.datetime.fromisoformat(text)
    return moment.astimezone(city.zone) if city and text.endswith("Z") else moment


def _minutes(moment: datetime.datetime) -> int:
    return moment.hour * 60 + moment.minute


def _reference(reservation: Thing) -> str | None:
    return _text(reservation, "reservationNumber") or _text(reservation, "reservationId") or None


def _paid(reservation: Thing) -> Money | None:
    total = _thing(reservation, "totalPrice")
    price = _text(total, "price") or _text(reservation, "totalPrice") or _text(reservation, "price")
    with suppress(ValueError):
        return read_money(price, currency=_text(total, "priceCurrency") or _text(reservation, "priceCurrency"))
    return None


def _point(place: Thing) -> Point | None:
    return point_at(_text(place, "geo", "latitude"), _text(place, "geo", "longitude"))


def _reservations(thing: object, depth: int) -> Iterator[Thing]:
    if isinstance(thing, Mapping) and _type(thing).endswith("Reservation") and "reservationFor" in thing:
        parts = thing["reservationFor"]
        yield from ({**thing, "reservationFor": part} for part in (parts if isinstance(parts, list) else [parts]))
    elif isinstance(thing, Mapping | list) and depth < _DEEPEST:
        for inner in thing.values() if isinstance(thing, Mapping) else thing:
            yield from _reservations(inner, depth + 1)


def _microdata(scope: "Tag", depth: int) -> Thing:
    thing: dict[str, object] = {"@type": str(scope.get("itemtype", ""))}
    for tag in scope.select("[itemprop]"):
        if tag.find_parent(itemscope=True) is not scope:
            continue
        is_thing = tag.has_attr("itemscope") and depth < _DEEPEST
        value = tag.get("content") or tag.get("datetime") or tag.get("href") or tag.get_text(" ")
        thing.setdefault(str(tag["itemprop"]), _microdata(tag, depth + 1) if is_thing else value)
    return thing


def _type(thing: Thing) -> str:
    return str(thing.get("@type", "")).rpartition("/")[2]


def _thing(thing: Thing, key: str) -> Thing:
    inner = thing.get(key)
    return inner if isinstance(inner, Mapping) else {"name": inner} if isinstance(inner, str) else {}


def _text(thing: Thing, *keys: str) -> str:
    value: object = thing
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return plain_line(str(value))[:150] if isinstance(value, str | int | float) else ""
