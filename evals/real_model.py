"""Runs five conversations on the configured model, and says who took each step: `python -m evals.real_model [CASE...]`.

A step is one response of an agent. It is the `model`'s own, `faulty` if one of its calls came back with an error,
taken by `rules` after the model failed, or taken by `code` without asking the model.
"""

import argparse
import asyncio
import json
import os
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from google.adk.agents.invocation_context import InvocationContext
from google.adk.apps import App
from google.adk.events import Event
from google.adk.models import BaseLlm
from google.adk.plugins import BasePlugin
from google.adk.runners import InMemoryRunner

from tools.domain.itinerary import Itinerary
from tools.planning.checker import check
from trip_agent.agent import make_root_agent
from trip_agent.conversation import TURN
from trip_agent.models import choose_model
from trip_agent.responses import calls_of, results_of, text_of, user_text
from trip_agent.rules.model import RulesModel

ENVIRONMENT = {"TRIP_OFFLINE": "1", "TRIP_NOW": "2027-03-01T09:00:00+00:00"}
TAKERS = ("model", "faulty", "rules", "code")


def hello(a: int, b: int) -> int:
    """Adds a and b."""
    return a + b


def goodbye(a: int, b: int) -> int:
    """Subtracts b from a."""
    return a - b


@dataclass
class Step:
    """One response of an agent, and what its calls returned."""

    agent: str
    taker: str
    said: str
    results: list[tuple[str, dict[str, Any]]] = field(default_factory=list)


@dataclass(frozen=True)
class Run:
    """One turn, and the state that it left."""

    steps: list[Step]
    state: dict[str, Any]

    @property
    def plan(self) -> Itinerary | None:
        """The trip, if there is one."""
        return Itinerary.model_validate(self.state["itinerary"]) if self.state.get("itinerary") else None


Judge = Callable[[Run], dict[str, bool]]
"""Names each thing that a right outcome has, and whether this one has it."""


@dataclass(frozen=True)
class Case:
    """A message for the model. `rules` plans the trip of `after` beforehand, so that no case depends on another."""

    message: str
    judge: Judge
    after: str = ""
    extra_tools: tuple[Callable[..., Any], ...] = ()


def trip(city: str, start: date, days: int, travellers: int, without: str = "") -> Judge:
    """A checked plan as asked, with no budget or origin made up, and no visit whose name has `without` in it."""

    def judge(run: Run) -> dict[str, bool]:
        if not (plan := run.plan):
            return {"a plan": False}
        request, stops = plan.request, [stop for day in plan.itinerary for stop in day.activities]
        return {
            "the city": request.destinations == (city,),
            "the dates": (request.start_date, request.days) == (start, days),
            "the party": (request.travellers, request.children) == (travellers, 0),
            "no wish made up": not (request.budget or request.origin or request.must_see or request.bookings),
            "the change": not without or all(without not in stop.name_en for stop in stops if stop.kind == "visit"),
            "no faults": not check(plan),
        }

    return judge


def answer(tool: str, figure: int) -> Judge:
    """The reply gives the figure, and the tool returned it: a model that does the sum itself is wrong."""

    def holds(text: str) -> bool:
        return bool(re.search(rf"(?<![\d.]){figure}(?!\.?\d)", text.replace(",", "")))

    def judge(run: Run) -> dict[str, bool]:
        results = [result for step in run.steps for name, result in step.results if name == tool]
        return {
            f"{figure} from {tool}": any(holds(str(result.get("result"))) for result in results),
            f"{figure} in the reply": holds(run.steps[-1].said),
            "words rather than JSON": "{" not in run.steps[-1].said,
        }

    return judge


_PARIS = "2 days in Paris from 14 April 2027 for 2 people"
CASES = {
    "english": Case(_PARIS, trip("Paris", date(2027, 4, 14), 2, 2)),
    "chinese": Case("2027年4月14日开始，3个人在北京玩2天", trip("Beijing", date(2027, 4, 14), 2, 3)),
    "revision": Case("Drop the Louvre", trip("Paris", date(2027, 4, 14), 2, 2, without="Louvre"), after=_PARIS),
    "question": Case("What is 4 nights at 135 euros plus 3 at 89?", answer("calculate", 807)),
    "nested": Case(
        "Please give me the result of hello(hello(50, 50), goodbye(200, 10))",
        answer("hello", 290),
        extra_tools=(hello, goodbye),
    ),
}


class StepRecorder(BasePlugin):
    """Reads who took each step from the ids of its calls, and for a reply in words from its count of tokens."""

    def __init__(self) -> None:
        super().__init__("step_recorder")
        self.steps: list[Step] = []

    async def on_event_callback(self, *, invocation_context: InvocationContext, event: Event) -> None:
        """Add a step, or give an earlier one its results."""
        agent, turn = event.author, invocation_context.session.state.get(TURN)
        if results := results_of(event.content):
            step = next(step for step in reversed(self.steps) if step.agent == agent)
            step.results += [(result.name or "", result.response or {}) for result in results]
            if step.taker == "model" and any("error" in result for _, result in step.results):
                step.taker = "faulty"
        elif calls := calls_of(event.content):
            maker = (calls[0].id or "").partition("-")[0]
            said = " ".join(f"{call.name}({json.dumps(call.args, ensure_ascii=False)})" for call in calls)
            self.steps.append(Step(agent, maker if maker in TAKERS else "model", said))
        elif event.content:
            speaker = "rules" if turn and agent in turn.by_rules else "model"
            self.steps.append(Step(agent, speaker if event.usage_metadata else "code", text_of(event.content)))


async def run_case(case: Case, model: BaseLlm) -> Run:
    """The case's turn on this model."""
    state = (await _turn(case.after, RulesModel(), (), {})).state if case.after else {}
    return await _turn(case.message, model, case.extra_tools, state)


async def _turn(message: str, model: BaseLlm, tools: tuple[Callable[..., Any], ...], state: dict[str, Any]) -> Run:
    recorder = StepRecorder()
    app = App(name="trip_agent", root_agent=make_root_agent(model, tools), plugins=[recorder])
    async with InMemoryRunner(app=app) as runner:
        session = await runner.session_service.create_session(app_name=app.name, user_id="eval", state=state)
        final = dict(state)
        async for event in runner.run_async(user_id="eval", session_id=session.id, new_message=user_text(message)):
            final |= event.actions.state_delta
    return Run(recorder.steps, final)


def _print_trace(run: Run) -> None:
    for step in run.steps:
        print(f"    {step.agent} [{step.taker}] {' '.join(step.said.split())[:600]}")
        for name, result in step.results:
            if "error" in result:
                print(f"      {name}: {result['error']}")


def _report(names: list[str], *, trace: bool) -> bool:
    print(f"{'case':9}", *(f"{taker:>6}" for taker in TAKERS), f"seconds  outcome on {choose_model().model}")
    failed = False
    for name in names:
        started = time.monotonic()
        run = asyncio.run(run_case(CASES[name], choose_model()))
        seconds, counts = time.monotonic() - started, Counter(step.taker for step in run.steps)
        lacking = [quality for quality, holds in CASES[name].judge(run).items() if not holds]
        outcome = f"wrong, lacks: {', '.join(lacking)}" if lacking else "right"
        print(f"{name:9}", *(f"{counts[taker]:6}" for taker in TAKERS), f"{seconds:7.0f}  {outcome}", flush=True)
        if trace:
            _print_trace(run)
        failed |= bool(lacking)
    return not failed


def main() -> int:
    """Print a line for each case. The exit status is 1 if an outcome is wrong."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {', '.join(CASES)}; by default all")
    parser.add_argument("--trace", action="store_true", help="show every step")
    arguments = parser.parse_args()
    if unknown := set(arguments.cases) - set(CASES):
        parser.error(f"no such case: {', '.join(sorted(unknown))}")
    # A model may export a trip unasked.
    with tempfile.TemporaryDirectory() as exports:
        os.environ.update(ENVIRONMENT, TRIP_EXPORTS=exports)
        return 0 if _report(arguments.cases or list(CASES), trace=arguments.trace) else 1


if __name__ == "__main__":
    raise SystemExit(main())
