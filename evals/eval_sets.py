"""Writes ADK's eval sets, in `sets/`, from the shorter form in `cases/`: `python -m evals.eval_sets`.

ADK shows a metric the conversation and not the state. So a turn's expectations travel as its expected reply, in JSON,
and a turn that has to do with a trip is followed by one that asks for the trip as JSON.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evals.expectations import Expected
from tools.language.datafile import read_yaml
from tools.language.script import detect_language

CASES = Path(__file__).with_name("cases")
SETS = Path(__file__).with_name("sets")
CONFIG = SETS / "test_config.json"
APP = "trip_agent"
SHOW_JSON = {"en": "Show it as JSON", "zh-Hans": "显示为 JSON", "zh-Hant": "顯示為 JSON"}

_PLANS = ("plan_trip", "draft_blueprint", "search_places", "schedule_trip")
_REVISES = ("change_trip", "revise_blueprint", "schedule_trip")


class Turn(Expected):
    """A message, the calls that it must lead to, in order, and what must come of it."""

    say: str
    calls: tuple[str, ...] | None = None
    """If not given, those of a new trip, or with `revises` of a change, or with `no_plan` none."""
    revises: bool = False


def rendered() -> dict[Path, str]:
    """The text of each eval set, one case to a line."""
    texts = {}
    for path in sorted(CASES.glob("*.yaml")):
        cases = ",\n".join(json.dumps(_case(*case), ensure_ascii=False) for case in read_yaml(path).items())
        about = f"Model-written. Generated from cases/{path.name} by python -m evals.eval_sets."
        head = f'"eval_set_id": "{path.stem}", "description": "{about}"'
        texts[SETS / f"{path.stem}.evalset.json"] = f'{{{head}, "eval_cases": [\n{cases}\n]}}\n'
    return texts


def _case(name: str, turns: list[dict[str, Any]]) -> dict[str, object]:
    return {
        "eval_id": name,
        "session_input": {"app_name": APP, "user_id": name},
        "conversation": [invocation for turn in turns for invocation in _invocations(Turn.model_validate(turn))],
    }


def _invocations(turn: Turn) -> Iterator[dict[str, object]]:
    calls = turn.calls or (() if turn.no_plan else _REVISES if turn.revises else _PLANS)
    expected = turn.model_dump_json(include=set(Expected.model_fields), exclude_defaults=True)
    yield _invocation(turn.say, calls) | {"final_response": {"role": "model", "parts": [{"text": expected}]}}
    if turn.needs_plan:
        yield _invocation(SHOW_JSON[detect_language(turn.say)], ("show_trip",))


def _invocation(text: str, calls: tuple[str, ...]) -> dict[str, object]:
    return {
        "user_content": {"role": "user", "parts": [{"text": text}]},
        "intermediate_data": {"tool_uses": [{"name": name} for name in calls]},
    }


if __name__ == "__main__":
    for target, content in rendered().items():
        target.write_text(content, encoding="utf-8", newline="\n")
