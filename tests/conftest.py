"""Every test runs offline, on a pinned date, with no keys, and can open loopback sockets only."""

import gc
import ipaddress
import os
import socket
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

NOW = "2026-12-01T09:00:00+00:00"
_OWN_SETTINGS = ("TRIP_", "GOOGLE_", "GEMINI_", "SERPAPI_", "OPENAI_")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# As in the command: the guides and the libraries live to the end, and NumPy's idle threads would spin.
gc.set_threshold(200_000)
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
_HOMES = count()


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path_factory):
    if request.node.get_closest_marker("live"):
        return
    for name in list(os.environ):
        if name.startswith(_OWN_SETTINGS) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TRIP_OFFLINE", "1")
    monkeypatch.setenv("TRIP_NOW", NOW)
    monkeypatch.setenv("NO_GCE_CHECK", "true")
    # Each new `tmp_path` lists all the earlier ones, so a test gets one only if it asks.
    if "tmp_path" in request.fixturenames:
        home = request.getfixturevalue("tmp_path")
    else:
        home = tmp_path_factory.getbasetemp() / "homes" / str(next(_HOMES))
    monkeypatch.setenv("XDG_CACHE_HOME", str(home / "cache"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    monkeypatch.setattr(socket, "getaddrinfo", _guarded(socket.getaddrinfo, lambda host, *_, **__: host))
    monkeypatch.setattr(socket.socket, "connect", _guarded(socket.socket.connect, _host_of_connect))


@pytest.fixture(scope="session")
def shared():
    """The reference data and service specs, which lie beside the repository and are no part of it."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data in ../shared is absent")
    return folder


def _host_of_connect(sock, address):
    return address[0] if sock.family in (socket.AF_INET, socket.AF_INET6) else None


def _guarded(call, host_of):
    def guarded(*args, **kwargs):
        host = host_of(*args, **kwargs)
        if not _is_loopback(host.decode() if isinstance(host, bytes) else host):
            pytest.fail(f"a test tried to reach {host}; tests may use loopback only")
        return call(*args, **kwargs)

    return guarded


def _is_loopback(host):
    try:
        return host in (None, "", "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
