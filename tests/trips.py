"""Trips that are planned once for all the tests that ask for the same one. A plan is frozen, so none can spoil it."""

from tools.domain.itinerary import Itinerary
from tools.domain.request import Wishes
from tools.settings import current_settings
from tools.sources.timetables import timetable
from tools.trip import plan_trip

_PLANS: dict[object, Itinerary] = {}


async def shared_plan(wishes: Wishes, language="en") -> Itinerary:
    """As `plan_trip`, offline. Not for a test of the planning's side effects, or of whether it repeats."""
    settings = current_settings()
    assert settings.trip_offline
    key = (wishes.model_dump_json(exclude_unset=True), language, settings.model_dump_json(), type(timetable()))
    if key not in _PLANS:
        _PLANS[key] = await plan_trip(wishes, language)
    return _PLANS[key]
