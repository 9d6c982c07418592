"""Real plans from the bundled guides, each made once."""

from datetime import date

import pytest

from tests.trips import shared_plan
from tools.domain.request import Wishes

TRIPS = {
    "japan": ("en", Wishes(origin="Seoul", destinations=("Tokyo", "Kyoto"), start_date=date(2027, 4, 5), days=6)),
    "beijing": ("zh-Hans", Wishes(origin="Shanghai", destinations=("Beijing",), start_date=date(2027, 4, 13), days=3)),
    "paris": ("zh-Hant", Wishes(destinations=("Paris",), start_date=date(2027, 5, 12), days=3, travellers=2)),
    # The flight out crosses the date line, and the clocks go forward on the 14th.
    "pacific": ("en", Wishes(origin="Tokyo", destinations=("San Francisco",), start_date=date(2027, 3, 12), days=6)),
}


@pytest.fixture
def trip():
    async def plan(name):
        language, wishes = TRIPS[name]
        return await shared_plan(wishes, language)

    return plan


@pytest.fixture
async def plan(trip):
    return await trip("japan")


@pytest.fixture
def altered():
    """A plan with `change(activity)` giving new field values for each activity."""

    def alter(plan, change):
        days = [
            day.model_copy(update={"activities": tuple(a.model_copy(update=change(a)) for a in day.activities)})
            for day in plan.itinerary
        ]
        return plan.model_copy(update={"itinerary": tuple(days)})

    return alter


@pytest.fixture
def renamed():
    """A plan in which every name and sentence is `text`."""
    words = {
        "title", "name", "name_local", "location", "why", "tip", "tips", "story", "area", "from_name", "to_name",
        "instead_of", "travel_by", "assumptions", "warnings", "before_you_go", "credits", "en",
    }  # fmt: skip

    def rename(plan, text):
        def walk(value, key=None):
            if isinstance(value, dict):
                return {name: walk(item, name) for name, item in value.items()}
            if isinstance(value, list):
                return [walk(item, key) for item in value]
            return text if isinstance(value, str) and key in words else value

        return plan.model_validate(walk(plan.model_dump(mode="json")))

    return rename


@pytest.fixture
def visits():
    return lambda plan: [a for day in plan.itinerary for a in day.activities if a.kind == "visit"]
