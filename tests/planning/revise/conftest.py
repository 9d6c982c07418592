import asyncio

import pytest

from tests.trips import shared_plan
from tools.domain.request import Revision, Wishes
from tools.trip import revise_trip


@pytest.fixture
def planned():
    """Plans a trip from 10 May 2027."""

    def plan(*destinations, **wishes):
        return asyncio.run(shared_plan(Wishes(destinations=destinations, **{"start_date": "2027-05-10", **wishes})))

    return plan


@pytest.fixture
def revised(monkeypatch):
    def revise(plan, *edits, now=None, **revision):
        with monkeypatch.context() as clock:
            if now:
                clock.setenv("TRIP_NOW", now.isoformat())
            return asyncio.run(revise_trip(plan, Revision(edits=edits, **revision)))

    return revise
