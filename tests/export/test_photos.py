from tests.own_trip import own_trip
from tools.export import photos


async def test_offline_there_are_no_photos(plan):
    assert await photos.photos_for(plan) == {}


async def test_two_sights_a_day_are_asked_for_and_none_that_is_private_or_guessed(monkeypatch, altered):
    asked = []

    async def find_photos(places):
        asked.extend(place.name for place in places)
        return {}

    monkeypatch.setattr(photos, "find_photos", find_photos)
    await photos.photos_for(altered(own_trip(), lambda a: {"source": "traveller"} if a.name == "Colosseum" else {}))
    assert asked == ["Vatican Museums", "Pantheon", "Borghese Gallery", "Doge's Palace"]
