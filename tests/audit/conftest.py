import pytest


@pytest.fixture(autouse=True)
def _in_january(monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "2027-01-15T09:00:00+00:00")
