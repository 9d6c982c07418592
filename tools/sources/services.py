"""The outside services: where each lives, and the limits that it sets."""

import re
from dataclasses import dataclass, replace

from pydantic import SecretStr

from tools.settings import current_settings

GOOGLE_MAPS = "Google Maps"
"""The `source` of whatever holds Google's content, and the credit that its terms ask for."""

_TRANSITOUS = "transitous.org"
_HOUR = 3600
_DAY = 24 * _HOUR


@dataclass(frozen=True)
class Service:
    """One service. `id` names its base URL setting, `TRIP_<ID>_URL`, and its lines in `messages/source.yaml`."""

    id: str
    name: str
    at_once: int
    per_minute: int
    per_minute_anonymous: int | None = None
    """The lower limit for a User-Agent with no contact in it."""
    apart_seconds: float = 0
    """The least time between the starts of two requests."""
    limit_lasts: bool = False
    """Whether a 429 means that the minute's allowance is spent, so that only `Retry-After` justifies another try."""
    pool: str | None = None
    """The name of an allowance that it shares with other services."""
    timeout: float = 10
    connect_timeout: float = 5
    cache_seconds: int = 0
    """0 keeps its replies off the disk."""
    key_setting: str | None = None

    @property
    def url_setting(self) -> str:
        """The environment variable that holds its base URL."""
        return f"TRIP_{self.id.upper()}_URL"

    @property
    def url(self) -> str:
        """Its base URL, with no final slash."""
        return str(getattr(current_settings(), self.url_setting.lower())).strip().rstrip("/")

    @property
    def is_transitous(self) -> bool:
        """Whether it is the public MOTIS server, whose terms a server of one's own does not have."""
        return bool(re.match(rf"\w+://(?:[\w-]+\.)*{re.escape(_TRANSITOUS)}\.?(?:[:/]|$)", self.url, re.IGNORECASE))

    @property
    def key(self) -> str:
        """The user's key, or "" where there is none."""
        secret: SecretStr | None = getattr(current_settings(), self.key_setting.lower()) if self.key_setting else None
        return secret.get_secret_value().strip() if secret else ""

    @property
    def enabled(self) -> bool:
        """Whether it may be contacted, and has the address and key that it needs."""
        return not current_settings().trip_offline and bool(self.url) and (not self.key_setting or bool(self.key))

    @property
    def allowance(self) -> int:
        """The requests a minute that this user may make."""
        settings = current_settings()
        own: int | None = getattr(settings, f"trip_{self.id}_per_minute", None)
        if own and self.is_transitous:
            own = min(own, self.per_minute)
        anonymous = None if settings.contact else self.per_minute_anonymous
        return own or anonymous or self.per_minute


# A plan for a guide city asks these even with no network, so they must give up soon.
_SHORT_CONNECT = 2.5

WIKIVOYAGE = Service(
    "wikivoyage",
    "Wikivoyage",
    3,
    200,
    per_minute_anonymous=10,
    limit_lasts=True,
    pool="wikimedia",
    timeout=20,
    cache_seconds=7 * _DAY,
)
WIKIDATA = replace(WIKIVOYAGE, id="wikidata", name="Wikidata", cache_seconds=30 * _DAY)
WIKIPEDIA = replace(WIKIDATA, id="wikipedia", name="Wikipedia", timeout=8, connect_timeout=_SHORT_CONNECT)
COMMONS = replace(WIKIPEDIA, id="commons", name="Wikimedia Commons")
# One a second, with a margin since one request may take longer to arrive than the next.
VALHALLA = Service(
    "valhalla", "Valhalla", 1, 60, apart_seconds=1.05, connect_timeout=_SHORT_CONNECT, cache_seconds=30 * _DAY
)
MOTIS = Service(
    "motis", "MOTIS", 4, 20, limit_lasts=True, timeout=30, connect_timeout=_SHORT_CONNECT, cache_seconds=_DAY
)
# Photon publishes no figure and asks for moderate use.
PHOTON = Service("photon", "Photon", 2, 60, connect_timeout=_SHORT_CONNECT, cache_seconds=30 * _DAY)
# Open-Meteo serves an address one request at a time, with at most six waiting, and 600 a minute. The two share that.
OPEN_METEO = Service("open_meteo", "Open-Meteo", 2, 300, connect_timeout=_SHORT_CONNECT, cache_seconds=_HOUR)
OPEN_METEO_ARCHIVE = replace(
    OPEN_METEO, id="open_meteo_archive", name="Open-Meteo archive", timeout=20, cache_seconds=30 * _DAY
)
FRANKFURTER = Service("frankfurter", "Frankfurter", 2, 60, connect_timeout=_SHORT_CONNECT, cache_seconds=6 * _HOUR)

GOOGLE_PLACES = Service("google_places", "Google Places API (New)", 16, 600, key_setting="GOOGLE_MAPS_API_KEY")
GOOGLE_ROUTES = replace(GOOGLE_PLACES, id="google_routes", name="Google Routes API", per_minute=3000)
GOOGLE_GEOCODING = replace(GOOGLE_ROUTES, id="google_maps", name="Google Geocoding API")
GOOGLE_MATRIX = replace(GOOGLE_GEOCODING, name="Google Distance Matrix API")
# The hourly allowance depends on the user's plan, so it is left to SerpApi to say when it is spent.
SERPAPI = Service("serpapi", "SerpApi", 12, 100, timeout=30, key_setting="SERPAPI_API_KEY")
