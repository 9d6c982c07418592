"""Random requests, and runs of changes to them, break no rule and give up no wish needlessly."""

import pytest

from evals.random_trips.dice import Dice
from evals.random_trips.trial import try_seed
from evals.random_trips.wishes import random_wishes
from tools.domain.request import Wishes

# The later ones have each found a fault. `make eval` tries the first thirty.
SEEDS = [*range(3), 63, 435, 551, 1249, 1252, 1944, 1965]


def test_every_field_of_wishes_is_drawn():
    drawn = {name for seed in range(200) for name in random_wishes(Dice.seeded(seed)).model_dump(exclude_defaults=True)}
    assert drawn == set(Wishes.model_fields)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_trip_and_its_changes_keep_every_rule(seed):
    trial = try_seed(seed)
    assert not trial.failings, trial.asked
