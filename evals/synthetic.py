"""Synthetic replies in the shape of each service's contract. Every name and figure in them is made up."""

import datetime
from typing import Any
from urllib.parse import quote
from zoneinfo import ZoneInfo

from evals.loopback import Call, Responder
from tools.atlas.airports import airfield
from tools.atlas.cities import find_city
from tools.domain.geo import Point
from tools.settings import current_settings

KEYS = {"GOOGLE_MAPS_API_KEY": "AIzaSynthetic-google-key", "SERPAPI_API_KEY": "synthetic-serpapi-key"}
KEYED = ("google_places", "google_routes", "google_maps", "serpapi")

Json = dict[str, Any]


def wikivoyage(pages: dict[str, str], redirects: dict[str, str] | None = None) -> Responder:
    """A wiki with these pages, all of which lie near any point."""

    def respond(call: Call) -> Json:
        if call.params.get("list") == "geosearch":
            return {"batchcomplete": True, "query": {"geosearch": [{"ns": 0, "title": title} for title in pages]}}
        asked = call.params["titles"].split("|")
        titles = [(redirects or {}).get(title, title) for title in asked]
        followed = [{"from": title, "to": to} for title, to in zip(asked, titles, strict=True) if title != to]
        found = [
            {"title": title, "revisions": [{"slots": {"main": {"contentmodel": "wikitext", "content": pages[title]}}}]}
            if title in pages
            else {"title": title, "missing": True}
            for title in titles
        ]
        return {"batchcomplete": True, "query": {"redirects": followed, "pages": found}}

    return respond


def wikidata(known: dict[str, Json]) -> Responder:
    """These items. Each has `links`, and may have labels by language, `about`, `point`, `site` and `gone`."""

    def entity(item_id: str, facts: Json) -> Json:
        values = {"P625": facts.get("point"), "P856": facts.get("site"), "P576": facts.get("gone")}
        if values["P625"]:
            values["P625"] = dict(zip(("latitude", "longitude"), facts["point"], strict=True))
        sites = ["enwiki", *(f"wiki{number}" for number in range(1, facts["links"]))]
        return {
            "type": "item",
            "id": item_id,
            "labels": {language: {"value": facts[language]} for language in ("en", "zh") if language in facts},
            "descriptions": {"en": {"value": facts["about"]}} if "about" in facts else [],
            "claims": {of: [{"mainsnak": {"datavalue": {"value": value}}}] for of, value in values.items() if value},
            "sitelinks": {site: {"site": site, "title": facts.get("en", item_id)} for site in sites},
        }

    def respond(call: Call) -> Json:
        asked = (call.params.get("ids") or call.params["titles"]).split("|")
        found = {one: entity(one, facts) for one, facts in known.items() if one in asked or facts.get("en") in asked}
        return {"entities": found or {"-1": {"missing": ""}}, "success": 1}

    return respond


def wikipedia(articles: dict[str, tuple[float, float]]) -> Responder:
    """Articles at these positions, each with a picture named after it, all of which lie near any point."""

    def respond(call: Call) -> Json:
        if call.params.get("list") == "geosearch":
            return {"query": {"geosearch": [{"ns": 0, "title": title} for title in articles]}}
        pages = [
            {"title": title, "pageimage": f"{title}.jpg".replace(" ", "_"), "coordinates": [{"lat": lat, "lon": lon}]}
            for title, (lat, lon) in articles.items()
            if title in call.params["titles"].split("|")
        ]
        return {"query": {"pages": pages}}

    return respond


def _commons(call: Call) -> Json:
    def file(title: str) -> Json:
        facts = {"Artist": "<a href='//example.org'>Synthetic author</a>", "LicenseShortName": "CC BY 4.0"}
        info = {
            "thumburl": f"https://upload.wikimedia.org/{quote(title)}",
            "descriptionurl": f"https://commons.wikimedia.org/wiki/{quote(title)}",
            "extmetadata": {name: {"value": value} for name, value in facts.items()},
        }
        return {"title": title, "imageinfo": [info]}

    return {"query": {"pages": [file(title) for title in call.params["titles"].split("|")]}}


def _matrix(call: Call) -> Json:
    def cell(start: Json, end: Json) -> Json:
        km = 1.3 * Point(**start).km_to(Point(**end))
        return {"time": round(km * (800 if call.body["costing"] == "pedestrian" else 90)), "distance": round(km, 3)}

    return {
        "sources_to_targets": [[cell(start, end) for end in call.body["targets"]] for start in call.body["sources"]]
    }


def motis_ride(line: str, start: Point, end: Point, depart: datetime.datetime, minutes: float, **more: object) -> Json:
    """An itinerary of one ride, by train unless `more` gives a `mode`."""
    times = [depart.isoformat(), (depart + datetime.timedelta(minutes=round(minutes))).isoformat()]
    leg = {
        "mode": "LONG_DISTANCE",
        "from": {"name": "Synthetic West", "lat": start.lat, "lon": start.lon},
        "to": {"name": "Synthetic East", "lat": end.lat, "lon": end.lon},
        "scheduledStartTime": times[0],
        "scheduledEndTime": times[1],
        "displayName": line,
    }
    return {"startTime": times[0], "endTime": times[1], "legs": [leg | more]}


def _motis(call: Call) -> Json:
    ends = (call.params[side].split(",") for side in ("fromPlace", "toPlace"))
    start, end = (Point(lat=float(lat), lon=float(lon)) for lat, lon in ends)
    time, km = datetime.datetime.fromisoformat(call.params["time"]), start.km_to(end)
    if "searchWindow" not in call.params:
        return {"itineraries": [motis_ride("M1", start, end, time, 15 + 2.5 * km, mode="SUBWAY")]}
    departures = {number: time + datetime.timedelta(minutes=20 * number + 7) for number in range(18, 64)}
    return {"itineraries": [motis_ride(f"XX {n}", start, end, at, 20 + km / 3) for n, at in departures.items()]}


def photon_feature(name: str, lat: float, lon: float, tag: str, country: str, **more: str) -> Json:
    """One result; `tag` is such as "tourism=museum"."""
    key, value = tag.split("=")
    facts = {"name": name, "osm_key": key, "osm_value": value, "countrycode": country, **more}
    return {"type": "Feature", "geometry": {"type": "Point", "coordinates": [lon, lat]}, "properties": facts}


def google_place(name: str, lat: float, lon: float, kind: str = "museum", **more: object) -> Json:
    """One result, open from 09:00 to 22:00 every day unless `more` says otherwise."""
    periods = [{"open": {"day": day, "hour": 9}, "close": {"day": day, "hour": 22}} for day in range(7)]
    return {
        "displayName": {"text": name, "languageCode": "en"},
        "location": {"latitude": lat, "longitude": lon},
        "primaryType": kind,
        "types": [kind, "point_of_interest"],
        "businessStatus": "OPERATIONAL",
        "rating": 4.5,
        "userRatingCount": 1000,
        "regularOpeningHours": {"periods": periods},
        **more,
    }


def _weather(call: Call) -> Json:
    today = current_settings().now().date()
    start = datetime.date.fromisoformat(call.params.get("start_date", str(today)))
    end = datetime.date.fromisoformat(call.params.get("end_date", str(today + datetime.timedelta(days=15))))
    dates = [str(start + datetime.timedelta(days=number)) for number in range((end - start).days + 1)]
    values = {"temperature_2m_max": 21.4, "temperature_2m_min": 11.6, "precipitation_probability_max": 20}
    return {
        "daily": {"time": dates}
        | {name: [values.get(name, 0)] * len(dates) for name in call.params["daily"].split(",")}
    }


def _rates(_: Call) -> list[Json]:
    rates = {"USD": 1, "EUR": 0.8, "JPY": 160, "TWD": 32, "KRW": 1400}
    return [{"date": "2026-11-30", "base": "USD", "quote": quote, "rate": rate} for quote, rate in rates.items()]


def _places(call: Call) -> Json:
    centre, query = call.body["locationBias"]["circle"]["center"], call.body["textQuery"]
    what, _, where = query.partition(" in ")
    kind = "restaurant" if "restaurant" in what else "museum"
    lat, lon = centre["latitude"] + len(what) / 2000, centre["longitude"]
    names = [f"Synthetic {what} {letter} ({where})" for letter in "ABCD"] if where else [query]
    return {"places": [google_place(name, lat, lon + number / 250, kind) for number, name in enumerate(names)]}


def _route(call: Call) -> Json:
    ends = (call.body[end]["location"]["latLng"] for end in ("origin", "destination"))
    start, end = (Point(lat=at["latitude"], lon=at["longitude"]) for at in ends)
    km = 1.3 * start.km_to(end)
    minutes = {"WALK": 14 * km, "TRANSIT": 20 + 2.5 * km, "DRIVE": 3 + 2 * km}[call.body["travelMode"]]
    return {"routes": [{"duration": f"{round(60 * minutes)}s", "distanceMeters": round(1000 * km)}]}


def _serpapi(call: Call) -> Json:
    if call.path == "/account.json":
        return {"api_key": call.params["api_key"], "total_searches_left": 250}
    return _flights(call.params) if call.params["engine"] == "google_flights" else _hotels(call.params)


def _flights(params: dict[str, str]) -> Json:
    start, end = (airfield(params[side].split(",")[0]) for side in ("departure_id", "arrival_id"))
    assert start and end
    options = []
    for number, hour in enumerate((9, 13, 17, 23), 1):
        depart = datetime.datetime.fromisoformat(f"{params['outbound_date']}T{hour:02}:00").replace(
            tzinfo=ZoneInfo(start.timezone)
        )
        flying = datetime.timedelta(minutes=40 + start.point.km_to(end.point) // 14)
        arrive = depart.astimezone(ZoneInfo(end.timezone)) + flying
        segment = {
            "departure_airport": {"id": start.code, "time": f"{depart:%Y-%m-%d %H:%M}"},
            "arrival_airport": {"id": end.code, "time": f"{arrive:%Y-%m-%d %H:%M}"},
            "airline": "Synthetic Air",
            "flight_number": f"XX {number}",
        }
        options.append({"flights": [segment], "price": (300 - 5 * number) * int(params["adults"])})
    return {"best_flights": options[:2], "other_flights": options[2:]}


def _hotels(params: dict[str, str]) -> Json:
    city = find_city(params["q"].partition(" in ")[2])
    first, last = (datetime.date.fromisoformat(params[date]) for date in ("check_in_date", "check_out_date"))
    hotels = [
        {
            "type": "hotel",
            "name": f"Synthetic {stars}-star hotel",
            "gps_coordinates": {"latitude": city.lat + stars / 1000, "longitude": city.lon},
            "extracted_hotel_class": stars,
            "total_rate": {"extracted_lowest": 40 * stars * (last - first).days},
        }
        for stars in (2, 3, 4, 5)
    ]
    return {"properties": hotels}


RESPONDERS: dict[str, Responder] = {
    "wikivoyage": wikivoyage({}),
    "wikidata": wikidata({}),
    "wikipedia": wikipedia({}),
    "commons": _commons,
    "valhalla": _matrix,
    "motis": _motis,
    "photon": lambda _: {"type": "FeatureCollection", "features": []},
    "open_meteo": _weather,
    "open_meteo_archive": _weather,
    "frankfurter": _rates,
    "google_places": _places,
    "google_routes": _route,
    "google_maps": lambda _: {"status": "ZERO_RESULTS", "results": []},
    "serpapi": _serpapi,
}
