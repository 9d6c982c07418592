import asyncio
import json

import pytest

from tools.domain.request import Revision, Wishes
from tools.trip import plan_trip, revise_trip


@pytest.fixture(scope="session")
def first_plans():
    return {}


@pytest.fixture
def planned(first_plans):
    """Plans a trip from 10 May 2027, once for all the tests that ask for the same one."""

    def plan(*destinations, **wishes):
        key = json.dumps([destinations, wishes], sort_keys=True)
        if key not in first_plans:
            wanted = Wishes(destinations=destinations, **{"start_date": "2027-05-10", **wishes})
            first_plans[key] = asyncio.run(plan_trip(wanted))
        return first_plans[key]

    return plan


@pytest.fixture
def revised(monkeypatch):
    def revise(plan, *edits, now=None, **revision):
        with monkeypatch.context() as clock:
            if now:
                clock.setenv("TRIP_NOW", now.isoformat())
            return asyncio.run(revise_trip(plan, Revision(edits=edits, **revision)))

    return revise
