"""`search_places` by words, kind and nearness."""

from datetime import date, time

import pytest

from tools.domain.base import TripError
from tools.language.names import best_match
from tools.places import check_opening, search_places


@pytest.mark.parametrize("words", ["ramen", "拉麵", "a bowl of ramen"])
async def test_words_find_the_places_that_serve_them(words):
    guide = (await search_places("Tokyo", words=words, kind="eatery")).guide

    assert guide.sights == ()
    assert "ramen" in guide.eateries[0].model_dump_json().lower()
    assert len(guide.eateries) < len((await search_places("Tokyo")).guide.eateries) / 2


async def test_the_nearest_come_first():
    pantheon = best_match("Pantheon", (await search_places("Rome")).guide.sights)
    eateries = (await search_places("Rome", kind="eatery", near="Pantheon")).guide.eateries

    distances = [pantheon.km_to(eatery) for eatery in eateries]
    assert distances == sorted(distances)
    assert [eatery.rank for eatery in eateries[:2]] == [1, 2]


async def test_a_place_that_nothing_knows_is_named_in_the_error():
    with pytest.raises(TripError) as raised:
        await search_places("Rome", near="Xqzzy")
    assert raised.value.values["name"] == "Xqzzy"


async def test_a_time_with_an_offset_is_put_on_the_citys_clock():
    opening = await check_opening("Louvre", "Paris", date(2027, 5, 12), time.fromisoformat("10:00+09:00"))

    assert (opening.time, opening.state) == (time(3), "closed")
