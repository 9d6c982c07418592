"""Plans one seed's trip, makes a run of changes to it, and judges every plan on the way."""

import asyncio
import traceback
from dataclasses import dataclass, field
from functools import partial
from unittest.mock import patch

from evals.random_trips.dice import Dice
from evals.random_trips.revisions import random_revision
from evals.random_trips.verdicts import failings
from evals.random_trips.wishes import random_wishes
from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.language.words import explain
from tools.planning.build import Commission
from tools.trip import plan_trip, revise_trip

# The rules must hold however poorly the sights are shared among the days.
_ITERATIONS = 5
_LANGUAGES: tuple[Language, ...] = ("en", "en", "zh-Hans", "zh-Hant")
_FAIR_REFUSALS = frozenset({"route.too_short", "route.no_time"})


@dataclass
class Trial:
    """What came of one seed."""

    seed: int
    asked: list[str] = field(default_factory=list)
    """The wishes and then each revision, as JSON."""
    plans: int = 0
    refusals: list[str] = field(default_factory=list)
    unmet: list[str] = field(default_factory=list)
    """What its plans declared, each once."""
    failings: list[str] = field(default_factory=list)


def try_seed(seed: int) -> Trial:
    """The trial, which stops at the first plan that fails."""
    trial = Trial(seed)
    with patch("tools.trip.Commission", partial(Commission, iterations=_ITERATIONS)):
        try:
            asyncio.run(_run(Dice.seeded(seed), trial))
        except Exception:
            trial.failings.append(f"crash: {traceback.format_exc(limit=-3)}")
    return trial


async def _run(dice: Dice, trial: Trial) -> None:
    wishes = random_wishes(dice)
    trial.asked.append(wishes.model_dump_json(exclude_defaults=True))
    try:
        plan = await plan_trip(wishes, dice.one(_LANGUAGES))
    except TripError as error:
        _note_refusal(trial, error, is_fair=error.key in _FAIR_REFUSALS)
        return
    _judge(trial, plan)
    for _ in range(dice.one([0, 1, 1, 3])):
        if trial.failings:
            return
        revision = random_revision(dice, plan)
        trial.asked.append(revision.model_dump_json(exclude_defaults=True))
        try:
            plan = await revise_trip(plan, revision)
        except TripError as error:
            _note_refusal(trial, error, is_fair=error.key != "plan.unsound")
        else:
            _judge(trial, plan)


def _judge(trial: Trial, plan: Itinerary) -> None:
    trial.plans += 1
    declared = [f"{problem.wish} ({problem.reason}): {problem.message}" for problem in plan.problems if problem.unmet]
    trial.unmet = list(dict.fromkeys([*trial.unmet, *declared]))
    trial.failings += failings(plan)


def _note_refusal(trial: Trial, error: TripError, *, is_fair: bool) -> None:
    trial.refusals.append(error.key)
    reason = explain(error, "en")
    if not is_fair:
        trial.failings.append(f"{error.key}: {reason}")
