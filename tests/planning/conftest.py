import asyncio

import pytest

from tests.trips import shared_plan
from tools.domain.request import Wishes


@pytest.fixture
def plan():
    def planned(*destinations, start_date="2027-05-10", days=3, language="en", **wishes):
        wanted = Wishes(destinations=destinations, start_date=start_date, days=days, **wishes)
        return asyncio.run(shared_plan(wanted, language))

    return planned
