"""The comparison of the guides' positions with reference data."""

from evals import positions
from evals.positions import Reference, close_share, compare, read_gazetteer
from tools.domain.guide import Guide
from tools.language.datafile import read_yaml
from tools.sources.guides import BUNDLED, read_guide

# Just under what was measured, to catch a slide. The eval itself holds the guides to the higher target.
FLOOR = 0.915
CITY = {"name": "Testville", "country": "FR", "lat": 48, "lon": 2, "timezone": "Europe/Paris", "currency": "EUR"}


def town(**fields):
    tower = {"id": "tower", "name": "Old Tower", "lat": 48, "lon": 2, "source": "synthetic"}
    return Guide(city=CITY, sights=[tower | fields])


def points(*latitudes):
    return [Reference(name="Old Tower", lat=lat, lon=2, source="synthetic") for lat in latitudes]


def test_place_across_town_from_its_reference_is_a_miss():
    [match] = compare(town(), {"oldtower": points(48.1)})
    assert not match.close


def test_namesake_in_another_region_is_no_match():
    assert compare(town(), {"oldtower": points(50)}) == []


def test_nearest_namesake_is_taken_under_any_alias():
    [match] = compare(town(aliases=["Vieille Tour"]), {"oldtower": points(48.1), "vieilletour": points(48.2, 48.001)})
    assert match.close


def test_aliases_can_be_left_out():
    assert compare(town(aliases=["Vieille Tour"]), {"vieilletour": points(48)}, aliases=False) == []


def test_large_places_stay_out_of_the_share():
    near, far = {"oldtower": points(48)}, {"oldtower": points(48.1)}
    assert close_share(compare(town(), near) + compare(town(large=True), far)) == 1
    assert close_share(compare(town(), near) + compare(town(), far)) == 0.5


def test_unknown_city_is_refused_by_name(shared, capsys):
    assert positions.main(["atlantis"]) == 2
    assert "atlantis" in capsys.readouterr().err


def test_reviewed_misses_name_real_places():
    for city, reasons in read_yaml(positions.REVIEWED).items():
        assert set(reasons) <= {place.id for place in positions.own_places(read_guide(BUNDLED / f"{city}.yaml"))}


def test_guides_stay_consistent_with_the_reference_data(shared):
    guides = [read_guide(path) for path in BUNDLED.glob("*.yaml")]
    gazetteer = read_gazetteer(shared / "data/places", guides)
    assert close_share(match for guide in guides for match in compare(guide, gazetteer)) >= FLOOR
