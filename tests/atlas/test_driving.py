import pytest

from tools.atlas.cities import find_city
from tools.atlas.driving import hire_cost, motoring, running_cost
from tools.atlas.tables import table


def test_every_country_has_whole_figures():
    assert all(motoring(code).kmh[0] < motoring(code).kmh[1] for code in table("driving")["countries"])


@pytest.mark.parametrize(
    ("start", "end", "least", "most"),
    [("Reykjavik", "Vik", 140, 170), ("Naha", "Onna", 50, 80), ("Rome", "Florence", 165, 210)],
)
def test_a_drive_takes_about_what_it_is_known_to(start, end, least, most):
    start, end = find_city(start), find_city(end)
    assert least <= motoring(start.country).minutes(start.km_to(end)) <= most


def test_a_car_is_priced_for_the_party_and_not_by_the_head():
    naha = find_city("Naha")
    assert running_cost(100, naha, 1) == running_cost(100, naha, 5)
    assert hire_cost(3, naha, 6) == hire_cost(3, naha, 2).times(2)
