"""Photos from Commons, found through Wikipedia's articles."""

from types import SimpleNamespace

import pytest

from evals import synthetic
from tools.sources import wikivoyage
from tools.sources.commons import find_photos, photos

HERE = (41.8986, 12.4769)


def place(name):
    return SimpleNamespace(place_id=name.lower(), name_en=name, city="Rome, IT", lat=HERE[0], lon=HERE[1])


async def test_the_recorded_reply_gives_author_licence_and_links(web, spec):
    reply = spec("commons/imageinfo.json")
    web.answer("commons", reply)
    (page,) = reply["query"]["pages"]
    (photo,) = (await photos([page["title"].removeprefix("File:")])).values()
    assert (photo.author, photo.licence, photo.url) == ("Kirill Flerov", "CC BY 3.0", page["imageinfo"][0]["thumburl"])
    assert photo.licence_url.startswith("https://creativecommons.org")


async def test_a_trip_takes_two_requests_and_a_namesake_elsewhere_is_passed_over(web):
    articles = {"Pantheon": (48.846, 2.346), "Pantheon, Rome": HERE, "Forum": (40.75, 14.48), "Company logo": HERE}
    web.responders["wikipedia"] = synthetic.wikipedia(articles)
    found = await find_photos([place(name) for name in ("Pantheon", "Forum", "Company logo", "Odd|name")])
    assert list(found) == ["pantheon"]
    assert "Rome" in found["pantheon"].url
    assert [call.service for call in web.calls] == ["wikipedia", "commons"]
    assert "Odd" not in web.calls[0].params["titles"]


@pytest.mark.parametrize("change", [{"extmetadata": {}}, {"thumburl": "javascript:alert(1)"}])
async def test_a_photo_that_cannot_be_credited_or_safely_shown_is_left_out(web, spec, change):
    reply = spec("commons/imageinfo.json")
    (page,) = reply["query"]["pages"]
    page["imageinfo"][0] |= change
    web.answer("commons", reply)
    assert await photos([page["title"].removeprefix("File:")]) == {}


async def test_an_authors_hidden_copy_is_left_out(web, spec):
    reply = spec("commons/imageinfo.json")
    (page,) = reply["query"]["pages"]
    artist = 'Unknown author<span style="display: none;">Unknown <i style="display:none">author</i></span>'
    page["imageinfo"][0]["extmetadata"]["Artist"]["value"] = artist
    web.answer("commons", reply)
    (photo,) = (await photos([page["title"].removeprefix("File:")])).values()
    assert photo.author == "Unknown author"


async def test_photos_give_way_to_a_citys_pages(web, monkeypatch):
    monkeypatch.delenv("TRIP_CONTACT")
    for number in range(6):
        await wikivoyage.read_pages([f"Town {number}"])
    assert await find_photos([place("Pantheon")]) == {}
    assert not web.calls_to("wikipedia")


async def test_offline_there_are_none():
    assert await find_photos([place("Pantheon")]) == {}
