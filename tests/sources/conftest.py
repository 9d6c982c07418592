"""Puts every service on loopback, answering with synthetic replies until a test says otherwise."""

import json

import pytest

from evals import synthetic
from evals.loopback import Loopback
from tools.sources import web as http
from tools.sources.pacing import Gate


@pytest.fixture
def web(monkeypatch):
    """The open services are online, and there are no keys."""
    with Loopback(synthetic.RESPONDERS) as server:
        for name, value in (server.settings | {"TRIP_OFFLINE": "0", "TRIP_CONTACT": "tests@example.org"}).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(http, "_BACKOFF_SECONDS", (0.001, 0.001))
        monkeypatch.delenv("TRIP_MOTIS_URL")
        # The second between two of Valhalla's requests has a test of its own.
        monkeypatch.setattr(http, "Gate", lambda at_once, per_minute, _: Gate(at_once, per_minute))
        http.forget_failures()
        yield server


@pytest.fixture
def keyed(web, monkeypatch):
    """As `web`, with both keys."""
    for name, key in synthetic.KEYS.items():
        monkeypatch.setenv(name, key)
    return web


@pytest.fixture
def timetabled(web, monkeypatch):
    """As `web`, with a MOTIS server."""
    monkeypatch.setenv("TRIP_MOTIS_URL", web.settings["TRIP_MOTIS_URL"])
    return web


@pytest.fixture
def spec(shared):
    """Reads a JSON spec or recorded reply."""
    return lambda name: json.loads((shared / "services/specs" / name).read_text(encoding="utf-8"))


@pytest.fixture
def roppongi(web, shared):
    """The real Roppongi page, and a Photon that knows where Roppongi is."""
    page = (shared / "data/wikivoyage/Tokyo-Roppongi.wikitext").read_text(encoding="utf-8")
    web.responders["wikivoyage"] = synthetic.wikivoyage({"Tokyo/Roppongi": page}, {"Roppongi": "Tokyo/Roppongi"})
    found = synthetic.photon_feature("Roppongi", 35.6626, 139.7335, "place=quarter", "JP", state="Tokyo")
    web.responders["photon"] = lambda call: {"features": [found] if "Roppongi" in call.params["q"] else []}
    return web


@pytest.fixture
def boise(web):
    """A synthetic page for a real city that has no guide."""
    sights = [
        f"* {{{{see|name=Synthetic {name}|lat={43.61 + number / 400}|long=-116.2|wikidata=Q{number + 1}"
        f"|hours=Tu-Su 9AM-6PM|price=${number + 4}|content=A made-up {name.lower()}. More words.}}}}"
        for number, name in enumerate(("Art Museum", "Castle", "Garden", "Cathedral", "Zoo", "Market"))
    ]
    page = "\n".join(
        [
            "==See==",
            *sights,
            "==Eat==",
            "* {{eat|name=Synthetic Diner|lat=43.615|long=-116.201|hours=11AM-10PM daily|price=Mains $10-20}}",
            "==Sleep==\n===Mid-range===",
            "* {{sleep|name=Synthetic Inn|lat=43.614|long=-116.203|price=From $120|checkin=2PM|checkout=noon}}",
            "{{geo|43.6136|-116.2025}}",
        ]
    )
    web.responders["wikivoyage"] = synthetic.wikivoyage({"Boise": page})
    items = {"Q2": {"links": 40, "en": "Synthetic Castle", "zh": "合成城堡"}, "Q5": {"links": 12}}
    web.responders["wikidata"] = synthetic.wikidata(items)
    return web
