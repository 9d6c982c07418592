"""The clock is stopped at random moments of random trips, and things go wrong. MISHAP_SEEDS=300 runs more of them."""

import os
import random
from datetime import date, timedelta

import pytest

from tests.planning.revise.reading import activities
from tools.domain.base import TripError
from tools.domain.outline import Today
from tools.domain.request import Edit, Revision, Wishes
from tools.planning.checker import check
from tools.trip import plan_trip, revise_trip

SEEDS = int(os.environ.get("MISHAP_SEEDS", "11"))
STOPS_OF_THE_CLOCK = 3
NAP = {"day": "every", "start": "13:00", "end": "14:30"}
SLEEPER = {"departure_city": "Beijing", "arrival_city": "Xi'an", "mode": "train", "overnight": True}
TRIPS = [
    {"destinations": ["Rome"], "days": 2},
    {"destinations": ["Los Angeles"], "days": 2, "arrival": {"time": "10:00"}, "departure": {"time": "20:00"}},
    {"destinations": ["Kyoto"], "days": 2, "origin": "Tokyo"},
    {"destinations": ["Rome", "Florence"], "days": 3},
    {"destinations": ["London", "Paris"], "days": 3},
    {"destinations": ["Tokyo"], "days": 3, "origin": "Los Angeles"},
    {"destinations": ["New York"], "days": 3, "origin": "London"},
    {"destinations": ["Paris"], "days": 3, "outline": [{"day": 2, "sleep": "Montmartre"}]},
    {"destinations": ["Osaka"], "days": 2, "must_see": ["Universal Studios"], "busy": [NAP]},
    {"destinations": ["Beijing", "Xi'an"], "days": 3, "legs": [SLEEPER]},
    {"destinations": ["Bangkok"], "days": 1},
]


def mishap(dice, plan, now):
    visits = [one for one in activities(plan) if one.kind == "visit" and not one.firm]
    nearby = [one for one in visits if abs(one.start - now) < timedelta(hours=8)]
    options = [{"overslept": True}, {"raining": True}, {"tired": True}, {"at": "the hotel"}]
    if any(one.passage and abs(one.start - now) < timedelta(hours=6) for one in activities(plan)):
        options += [{"delay_minutes": dice.choice([20, 120, 300])}] * 3
    if nearby:
        options += [{"at": dice.choice(nearby).name}, {"closed": [dice.choice(nearby).name]}]
    if visits:
        options.append({"done": [dice.choice(visits).name]})
    if earlier := [one for one in visits if one.start < now]:
        options.append({"missed": [dice.choice(earlier).name]})
    if visits and dice.random() < 0.2:
        return Revision(edits=[Edit(action="drop", place=visits[-1].name)])
    return Revision(today=Today(**dice.choice(options) | dice.choice([{}, dice.choice(options)])))


def assert_sound(old, new, revision, now):
    said = revision.today or Today()
    was, is_now = ({(one.name, one.step, one.start): one for one in activities(plan)} for plan in (old, new))
    is_undone = said.overslept or said.delay_minutes
    for key, one in was.items():
        is_named = any(name in one.name for name in (*said.missed, *said.closed))
        is_inside_a_visit = not one.place_id and (said.missed or said.closed)
        is_long_ago = now - one.end > timedelta(hours=24)
        if one.end <= now and not (is_named or is_inside_a_visit) and (is_long_ago or not is_undone):
            assert is_now.get(key) == one, f"the past changed: {key}"
        if one.firm and not said.delay_minutes:
            assert key in is_now, f"a booking moved: {key}"
            assert is_now[key].reference == one.reference
    assert [key for key in is_now if key[2] < now and key not in was] == []
    assert check(new) == []


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_the_past_and_the_bookings_hold_whatever_goes_wrong(seed, monkeypatch):
    dice = random.Random(seed)
    start = date(2027, 1, 1) + timedelta(days=dice.randrange(365))
    plan = await plan_trip(Wishes(start_date=start, **TRIPS[seed % len(TRIPS)]), dice.choice(["en", "zh-Hant"]))
    if visits := [one for one in activities(plan) if one.kind == "visit"]:
        ticket = Edit(action="book", place=dice.choice(visits).name, reference="R1")
        plan = await revise_trip(plan, Revision(edits=[ticket]))
    moments = [one.start + timedelta(minutes=dice.randint(-90, 90), seconds=7) for one in activities(plan)]
    for now in sorted(dice.sample(moments, STOPS_OF_THE_CLOCK)):
        monkeypatch.setenv("TRIP_NOW", now.isoformat())
        revision = mishap(dice, plan, now)
        print(now, revision.model_dump(exclude_defaults=True))
        try:
            revised = await revise_trip(plan, revision)
        except TripError as error:
            if error.key not in ("revise.is_past", "revise.not_begun", "revise.day_is_over"):
                raise
            continue
        assert_sound(plan, revised, revision, now)
        plan = revised
