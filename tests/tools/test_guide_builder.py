import pytest

from evals.loopback import Answer
from tools.domain.base import TripError
from tools.export.guide import save_guide
from tools.places import search_places
from tools.weather import get_weather


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "guides"


async def test_a_saved_guide_gives_the_same_places_offline(boise, folder, monkeypatch):
    live = (await search_places("Boise")).guide
    path = await save_guide("Boise", folder)
    assert list(folder.iterdir()) == [path]
    monkeypatch.setenv("TRIP_OFFLINE", "1")
    monkeypatch.setenv("TRIP_GUIDES", str(folder))
    saved = (await search_places("Boise")).guide
    assert (saved.sights, saved.eateries, saved.hotels) == (live.sights, live.eateries, live.hotels)
    assert set(live.credits) < set(saved.credits)
    assert (await get_weather("Boise")).days[0].high == 21


async def test_the_real_roppongi_page_can_be_saved(roppongi, folder, monkeypatch):
    await save_guide("Roppongi", folder)
    monkeypatch.setenv("TRIP_OFFLINE", "1")
    monkeypatch.setenv("TRIP_GUIDES", str(folder))
    assert len((await search_places("Roppongi")).guide.sights) >= 10


async def test_google_is_not_asked_even_with_a_key(keyed, boise, folder):
    path = await save_guide("Boise", folder)
    assert not [call for call in keyed.calls if call.service.startswith("google")]
    assert "Google" not in path.read_text(encoding="utf-8")


async def test_an_untouched_guide_is_refreshed_and_an_edited_one_is_left_alone(boise, folder):
    path = await save_guide("Boise", folder)
    assert await save_guide("Boise", folder) == path
    edited = path.read_text(encoding="utf-8").replace("Synthetic Zoo", "My Zoo")
    path.write_text(edited, encoding="utf-8")
    with pytest.raises(TripError, match="guide_edited"):
        await save_guide("Boise", folder)
    assert path.read_text(encoding="utf-8") == edited


@pytest.mark.parametrize("service", ["wikivoyage", "wikidata"])
async def test_nothing_is_saved_when_a_source_fails(boise, folder, service):
    boise.answer(service, Answer(status=500))
    with pytest.raises(TripError):
        await save_guide("Boise", folder)
    assert not folder.exists()


async def test_a_file_in_place_of_the_folder_is_a_plain_message(boise, folder):
    folder.write_text("")
    with pytest.raises(TripError, match="guide_unwritable"):
        await save_guide("Boise", folder)
