"""What a whole trip asks of Google, and where Google's content then goes."""

import datetime
import re

import pytest

from tools.domain.request import Gate, Wishes
from tools.export.files import render
from tools.places import search_places
from tools.sources.services import GOOGLE_MAPS
from tools.trip import draft_trip, look_up, plan_trip

START = datetime.date(2026, 12, 9)
NAMES = tuple(f"Zzyzx hall {letter}" for letter in "abcdef")
ITALY = ("Milan", "Genoa", "Venice", "Bologna", "Florence", "Rome")


def queries(web):
    return [call.body["textQuery"] for call in web.calls_to("google_places")]


@pytest.mark.parametrize(
    ("cities", "departure", "stays"),
    [(ITALY[:4], None, 4), (ITALY, None, 6), (ITALY[:3], Gate(place="MXP"), 4)],
    ids=["four cities", "six cities", "back to the first"],
)
async def test_a_week_keeps_to_25_searches_however_many_its_stays(keyed, cities, departure, stays):
    wishes = Wishes(
        destinations=cities, keep_order=True, departure=departure, start_date=START, days=7, suggestions=NAMES
    )
    blueprint = await draft_trip(wishes, "en")
    assert len(blueprint.stays) == stays
    for task in blueprint.tasks:
        if task.kind == "places":
            await look_up(task)
    assert len(queries(keyed)) <= 25
    for wanted in ("attractions", "restaurants", NAMES[0]):
        assert sum(wanted in query for query in queries(keyed)) == stays


async def test_names_beyond_the_allowance_go_to_photon(keyed):
    await search_places("Paris", NAMES[:3], stays=5)
    assert [name in queries(keyed) for name in NAMES[:3]] == [True, False, False]
    assert {call.params["q"] for call in keyed.calls_to("photon")} == set(NAMES[1:3])


async def test_googles_places_stay_off_other_maps_in_every_export(keyed):
    plan = await plan_trip(Wishes(destinations=("Boise",), start_date=START, days=2))
    theirs = [one for day in plan.itinerary for one in day.activities if one.source == GOOGLE_MAPS]
    assert theirs
    kml, calendar, page, picture = (render(plan, kind).data.decode() for kind in ("kml", "calendar", "page", "map"))
    assert not any(f"{one.lon:.5f},{one.lat:.5f}" in kml for one in theirs)
    assert not any(f"GEO:{one.lat};{one.lon}" in calendar for one in theirs)
    assert not re.search("<figure[^>]*data-view|uri.amap.com", page)
    assert all(GOOGLE_MAPS in text for text in (kml, page, picture))


async def test_a_plan_with_amap_links_asks_google_nothing(keyed):
    plan = await plan_trip(
        Wishes(destinations=("Beijing",), start_date=START, days=1, suggestions=("12 Zzyzx Street",))
    )
    assert "uri.amap.com" in render(plan, "page").data.decode()
    assert not [call for call in keyed.calls if call.service.startswith("google")]
