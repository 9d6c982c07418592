"""Trips within a city, with no journey planner."""

from math import inf

import pytest

from tools.atlas.hops import detour_km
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
