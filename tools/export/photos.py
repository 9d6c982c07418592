"""Chooses the sights to picture on the page. Photos are looked up when it is exported, and are no part of the plan."""

from tools.domain.findings import Photo
from tools.domain.itinerary import Activity, Itinerary
from tools.sources.commons import find_photos

__all__ = ["photos_for"]

_A_DAY = 2


async def photos_for(plan: Itinerary) -> dict[str, Photo]:
    """Photos of each day's best-known sights, by place id. It is empty offline, or if Commons fails."""
    sights: dict[str | None, Activity] = {}
    for day in plan.itinerary:
        listed = [one for one in day.activities if one.kind == "visit" and one.place_id and one.position == "known"]
        # The traveller's own places may be private, and are not sent anywhere.
        public = [one for one in listed if one.source != "traveller"]
        sights |= {one.place_id: one for one in sorted(public, key=lambda one: one.rank or 99)[:_A_DAY]}
    return await find_photos(list(sights.values()))
