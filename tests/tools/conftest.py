"""The tools are tested against the same loopback services as the clients."""

from tests.sources.conftest import boise, keyed, roppongi, spec, timetabled, web

__all__ = ["boise", "keyed", "roppongi", "spec", "timetabled", "web"]
