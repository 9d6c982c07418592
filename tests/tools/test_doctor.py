from evals.loopback import Answer
from evals.synthetic import KEYS, photon_feature, wikidata, wikipedia, wikivoyage
from tools.sources.doctor import check_services


async def statuses():
    return {status.name: status for status in await check_services()}


async def test_offline_nothing_is_tried():
    assert {status.state for status in await check_services()} == {"off"}


async def test_a_missing_key_is_no_fault_and_says_what_it_would_add(web):
    status = (await statuses())["SerpApi"]
    assert (status.state, "SERPAPI_API_KEY" in status.detail.en) == ("off", True)


async def test_every_service_is_really_asked_each_time_and_no_flight_search_is_spent(keyed, timetabled):
    keyed.responders["wikipedia"] = wikipedia({"Louvre": (48.86, 2.34)})
    keyed.responders |= {"wikivoyage": wikivoyage({"Paris": "text"}), "wikidata": wikidata({"Q19675": {"links": 1}})}
    keyed.answer("photon", {"features": [photon_feature("Paris", 48.8, 2.3, "place=city", "FR")]})
    result = {"formatted_address": "Paris", "geometry": {"location": {"lat": 48.8, "lng": 2.3}}}
    keyed.answer("google_maps", {"status": "OK", "results": [result]})
    found = await statuses()
    assert {status.state for status in found.values()} == {"ok"}
    assert "250 searches" in found["SerpApi"].detail.en
    assert [call.path for call in keyed.calls_to("serpapi")] == ["/account.json"]
    keyed.answer("frankfurter", Answer(status=500))
    assert (await statuses())["Frankfurter"].state == "failed"


async def test_each_failure_comes_with_its_fix_and_without_the_key(keyed):
    keyed.answer("serpapi", Answer({"error": f"Invalid API key {KEYS['SERPAPI_API_KEY']}"}, status=401))
    keyed.answer("google_places", Answer(status=403))
    keyed.answer("photon", b"<html>")
    found = await statuses()
    assert "copy the key again" in found["SerpApi"].detail.en
    assert "enable it" in found["Google Places API (New)"].detail.en
    assert "TRIP_PHOTON_URL" in found["Photon"].detail.en
    assert not any(key in repr(found) for key in KEYS.values())


async def test_a_timetable_is_off_until_its_address_is_set(web):
    status = (await statuses())["MOTIS"]
    assert (status.state, "TRIP_MOTIS_URL" in status.detail.en, web.calls_to("motis")) == ("off", True, [])
