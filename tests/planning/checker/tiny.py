"""Plans of a few hand-built objects. Day 1 is Monday 10 May 2027, and everything is in one spot unless it is moved."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tools.domain.geo import City
from tools.domain.itinerary import Itinerary

PARIS = City(name="Paris", lat=48.86, lon=2.35, country="FR", timezone="Europe/Paris", currency="EUR")
LYON = City(name="Lyon", lat=45.76, lon=4.84, country="FR", timezone="Europe/Paris", currency="EUR")
LISBON = City(name="Lisbon", lat=38.72, lon=-9.14, country="PT", timezone="Europe/Lisbon", currency="EUR")


def kept(name, *values):
    return pytest.param(*values, True, id=f"kept: {name}")


def broken(name, *values):
    return pytest.param(*values, False, id=f"broken: {name}")


def on(day):
    return date(2027, 5, 9) + timedelta(days=day)


def at(clock, day=1, zone=PARIS.timezone):
    return datetime.fromisoformat(f"{on(day)}T{clock}").replace(tzinfo=ZoneInfo(zone))


def spot(city, km_north=0):
    return {"lat": city.lat + km_north / 111, "lon": city.lon}


def visit(name="Museum", hours="10:00-11:00", day=1, timezone=PARIS.timezone, **facts):
    start, end = (at(clock, day, timezone) for clock in hours.split("-"))
    usual = {"kind": "visit", "name": name, "name_en": name, "place_id": name.lower(), "source": "guide"}
    return usual | spot(PARIS) | {"start": start, "end": end, "timezone": timezone, "cost": "0 EUR"} | facts


def asked(name="Museum", *when, **facts):
    return visit(name, *when, wishes=[name], **facts)


def meal(name="Bistro", hours="12:00-13:00", day=1, **facts):
    return visit(name, hours, day, **{"kind": "meal"} | facts)


def pause(hours, **facts):
    return visit("Free time", hours, **{"kind": "free", "place_id": None} | facts)


def desk(step, clock, day=1, name="Inn", **facts):
    return visit(name, f"{clock}-{clock}", day, kind="lodging", step=step, **facts)


def journey(hours="14:00-16:00", day=1, between=(PARIS, LYON), passage=None, **facts):
    start, end = between
    way = {"mode": "train", "how": "", "from_name": "", "to_name": "", "timetabled": False}
    way |= {"from_point": spot(start), "from_timezone": start.timezone, "from_city": start.label, "to_city": end.label}
    way |= {"early_minutes": 0, "exit_minutes": 0} | (passage or {})
    leaves = {"start": at(hours[:5], day, start.timezone), "kind": "transport", "place_id": None, "passage": way}
    return visit("Train", hours, day, end.timezone) | spot(end) | leaves | facts


def gate(clock, day=1, city=PARIS, **facts):
    """An arrival or departure of which only this end is known."""
    return journey(f"{clock}-{clock}", day, (city, city), {"from_city": None, "to_city": None}, **facts)


def bed(first=1, last=2, name="Inn", **facts):
    usual = {"city": "Paris", "name": name, "name_en": name, "place_id": name.lower(), "source": "guide", "rooms": 1}
    dates = {"check_in": on(first), "check_out": on(last), "check_in_time": "15:00", "check_out_time": "11:00"}
    return usual | dates | spot(PARIS) | {"rate": "100 EUR", "traits": []} | facts


def line(name="Inn", price="100 EUR", category="lodging", day=1, **facts):
    return {
        "category": category,
        "date": on(day),
        "name": name,
        "price": price,
        "amount": price,
        "estimate": True,
    } | facts


def trip(*activities, days=1, wishes=None, city=PARIS, **facts):
    """Each activity is listed under the day that it starts on, or under its `listed`."""
    request = {"origin": None, "destinations": [], "start_date": on(1), "days": days, "travellers": 1}
    request |= {"budget": None, "pace": "moderate"} | (wishes or {})
    listed = [{"date": on(day + 1), "location": "", "city": city, "title": "", "activities": []} for day in range(days)]
    for activity in map(dict, activities):
        number = activity.pop("listed", (activity["start"].date() - on(0)).days)
        listed[number - 1]["activities"].append(activity)
    usual = {"trip_id": "tiny", "revision": 1, "title": "", "language": "en", "route": [PARIS, LYON]}
    usual |= {"rates": {"per_usd": {"USD": 1, "EUR": "0.5"}, "date": "2027-01-01", "source": "estimate"}}
    usual |= dict.fromkeys(("total", "per_person", "estimated"), "0 EUR")
    return Itinerary(**usual | {"request": request, "itinerary": listed} | facts)
