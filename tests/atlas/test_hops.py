"""Trips within a city, with no journey planner."""

import csv
import gzip
from math import inf

import pytest

from tools.atlas.hops import detour_km, hop_minutes
from tools.domain.geo import Point
from tools.domain.guide import Water
from tools.domain.text import Text

WEST, EAST = Point(lat=0, lon=-0.005), Point(lat=0, lon=0.005)


def river(*line, bridges=()):
    return Water(name=Text(en="River"), line=line or ((-0.1, 0), (0.1, 0)), bridges=bridges)


def test_a_walk_on_one_bank_is_straight():
    further = Point(lat=0.01, lon=-0.002)
    assert detour_km(WEST, further, [river()]) == WEST.km_to(further)


def test_water_with_no_bridge_cannot_be_walked_across():
    assert detour_km(WEST, EAST, [river()]) == inf


def test_a_walk_takes_the_best_bridge():
    bridge = Point(lat=0.01, lon=0)
    km = detour_km(WEST, EAST, [river(bridges=((-0.05, 0), (0.01, 0)))])
    assert km == pytest.approx(2 * WEST.km_to(bridge), rel=0.01)


def test_a_walk_goes_round_a_bend_without_a_bridge():
    km = detour_km(WEST, EAST, [river((-0.1, -0.002), (0.01, 0), (-0.1, 0.002))])
    assert km == pytest.approx(2 * WEST.km_to(Point(lat=0.01, lon=0)), rel=0.01)


@pytest.mark.parametrize(
    ("file", "column", "to_the_doors"),
    [("helsinki_door_to_door", "transit_midday_min", 0), ("taipei_metro_pairs", "minutes", 15)],
)
def test_long_rides_are_seldom_ten_minutes_short(shared, file, column, to_the_doors):
    with gzip.open(shared / f"data/travel_times/{file}.csv.gz", "rt", encoding="utf-8") as table:
        rides = [(float(row["km"]), float(row[column])) for row in csv.DictReader(table) if row[column]]
    short = [minutes + to_the_doors - hop_minutes(km, "transit") >= 10 for km, minutes in rides if km > 5]
    assert sum(short) / len(short) < 0.2
