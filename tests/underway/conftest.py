import pytest

from tests.own_trip import at, own_trip


@pytest.fixture
def plan():
    return own_trip()


@pytest.fixture
def clock(monkeypatch):
    """Stops the clock at a day of May and a time in Rome."""
    return lambda day, time: monkeypatch.setenv("TRIP_NOW", at(day, time).isoformat())
