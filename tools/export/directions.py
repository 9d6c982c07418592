"""Links to a map that works where the traveller is: Amap in mainland China, Google Maps elsewhere."""

from collections.abc import Sequence
from math import cos, pi, radians, sin, sqrt
from urllib.parse import quote, urlencode

from tools.atlas.countries import country_name
from tools.domain.geo import City, Point
from tools.domain.itinerary import Activity
from tools.domain.journey import HopMode
from tools.domain.place import Place

# Hong Kong, Macau and Taiwan have zones of their own, so a zone tells them apart even right at the border.
_MAINLAND_ZONES = ("Asia/Shanghai", "Asia/Urumqi")
_AMAP_MODES: dict[HopMode, str] = {"walk": "walk", "transit": "bus", "taxi": "car"}
_GOOGLE_MODES: dict[HopMode, str] = {"walk": "walking", "transit": "transit", "taxi": "driving"}
# Farther out than this, a place is not searched for under the city's name.
_TOWN_KM = 12
# The Krasovsky ellipsoid, which GCJ-02 is defined on.
_RADIUS, _ECCENTRICITY_SQUARED = 6_378_245.0, 0.006693421622965943


def directions_link(before: Activity | None, activity: Activity) -> str | None:
    """The way to an activity or its terminal: from the one before, or else from wherever the phone is."""
    if not activity.travel_mode or _is_nowhere(activity):
        return None
    if before and before.position == "unknown":
        before = None
    end, name, zone = _meeting_point(activity)
    if zone in _MAINLAND_ZONES:
        start = {"from": f"{_amap_position(before)},{_amap_name(_name_at_end(before))}"} if before else {}
        end_and_mode = {"to": f"{_amap_position(end)},{_amap_name(name)}", "mode": _AMAP_MODES[activity.travel_mode]}
        return _amap("navigation", start | end_and_mode)
    # Google has no walking or driving routes in South Korea.
    mode = "transit" if zone == "Asia/Seoul" else _GOOGLE_MODES[activity.travel_mode]
    start = {"origin": _position(before)} if before else {}
    return _google("dir", start | {"destination": _position(end), "travelmode": mode})


def place_link(activity: Activity, cities: Sequence[City] = ()) -> str | None:
    """The place where an activity happens or a journey starts; None where that is unknown.

    It is searched for by name, in the nearest of `cities`, so that the map opens its own entry. A name that a map
    may not know, such as "Grandma's flat", gets its position.
    """
    if _is_nowhere(activity):
        return None
    point, name, zone = _meeting_point(activity)
    if zone in _MAINLAND_ZONES:
        return _amap_marker(point, name)
    if activity.source == "traveller" and activity.address and not activity.passage:
        return _google("search", {"query": activity.address})
    is_listed = activity.place_id and activity.source not in ("estimate", "traveller") and activity.kind != "free"
    if not is_listed:
        return _google("search", {"query": _position(point)})
    city = min(cities, key=point.km_to, default=None)
    return _google_place(activity.name_local or activity.name_en, activity.address, point, city)


def venue_link(place: Place, city: City) -> str:
    """As `place_link`, for a place that is not in the plan."""
    name = place.name.local or place.name.en
    if city.timezone in _MAINLAND_ZONES:
        return _amap_marker(place, name)
    return _google_place(name, place.address, place, city)


def search_link(words: str, near: Point, city: City) -> str:
    """A search about a point."""
    if city.timezone in _MAINLAND_ZONES:
        return _amap("search", {"keyword": words, "center": _amap_position(near), "view": "map"})
    return _google("search", {"query": f"{words} near {_position(near)}"})


def gcj02(point: Point) -> Point:
    """A position in the shifted grid that maps of mainland China use. Unshifted, a pin is some 500 m out."""
    x, y = point.lon - 105, point.lat - 35
    ripple = 20 * sin(6 * pi * x) + 20 * sin(2 * pi * x)
    north_waves = 20 * sin(pi * y) + 40 * sin(pi * y / 3) + 160 * sin(pi * y / 12) + 320 * sin(pi * y / 30)
    east_waves = 20 * sin(pi * x) + 40 * sin(pi * x / 3) + 150 * sin(pi * x / 12) + 300 * sin(pi * x / 30)
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x)) + (ripple + north_waves) * 2 / 3
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x)) + (ripple + east_waves) * 2 / 3
    squash = 1 - _ECCENTRICITY_SQUARED * sin(radians(point.lat)) ** 2
    metres_a_degree_north = radians(_RADIUS * (1 - _ECCENTRICITY_SQUARED) / squash**1.5)
    metres_a_degree_east = radians(_RADIUS / sqrt(squash) * cos(radians(point.lat)))
    return Point(lat=point.lat + north / metres_a_degree_north, lon=point.lon + east / metres_a_degree_east)


def _is_nowhere(activity: Activity) -> bool:
    """A journey's position is that of its far end, and its links are to the near one."""
    return activity.position == "unknown" and not activity.passage


def _amap_marker(point: Point, name: str) -> str:
    return _amap("marker", {"position": _amap_position(point), "name": _amap_name(name)})


def _google_place(name: str, address: str | None, point: Point, city: City | None) -> str:
    where = address or ""
    if city and not address:
        where = city.name.en if city.km_to(point) <= _TOWN_KM else country_name(city.country).en
    return _google("search", {"query": f"{name}, {where}" if where else name})


def _meeting_point(activity: Activity) -> tuple[Point, str, str]:
    if passage := activity.passage:
        return passage.from_point, passage.from_name, passage.from_timezone
    return activity, _name_at_end(activity), activity.timezone


def _name_at_end(activity: Activity) -> str:
    return activity.passage.to_name if activity.passage else activity.name_local or activity.name


def _position(point: Point) -> str:
    return f"{point.lat:.5f},{point.lon:.5f}"


def _amap_position(point: Point) -> str:
    shifted = gcj02(point)
    return f"{shifted.lon:.5f},{shifted.lat:.5f}"


def _amap_name(name: str) -> str:
    return " ".join(name.replace(",", " ").split())


def _amap(page: str, query: dict[str, str]) -> str:
    query = query | {"coordinate": "gaode", "callnative": "1", "src": "trip-agent"}
    return f"https://uri.amap.com/{page}?{urlencode(query, safe=',', quote_via=quote)}"


def _google(page: str, query: dict[str, str]) -> str:
    return f"https://www.google.com/maps/{page}/?{urlencode({'api': '1'} | query)}"
