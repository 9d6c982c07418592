"""Plays a well-behaved model. The root and the planner follow a script; the others work from their prompts alone."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from evals.wire.objections import Json
from evals.wire.server import FunctionCall, Prompt, Reply

_ENGLISH = ("A slow journey", "Here is a gentle trip.")
_CHINESE = ("慢慢走的旅程", "这是一趟轻松的旅行。")


@dataclass(frozen=True)
class Exchange:
    """A message, and what the model makes of it: the root's rounds of calls, the planner's call, the closing words."""

    message: str
    rounds: Sequence[Sequence[FunctionCall]] = ([("plan_trip", {})],)
    planner: FunctionCall | None = None
    words: str = ""


def trip(message: str, **wishes: object) -> Exchange:
    """A request for a new trip."""
    rounds = [[("plan_trip", {"cities": wishes.get("destinations", [])})]]
    return Exchange(message, rounds, ("draft_blueprint", {"wishes": wishes}))


def change(message: str, **arguments: object) -> Exchange:
    """A change to the current trip."""
    return Exchange(message, [[("change_trip", {})]], ("revise_blueprint", dict(arguments)))


class Script:
    """An actor that keeps no state, so that it can serve many conversations at once."""

    def __init__(self, *exchanges: Exchange) -> None:
        self.exchanges = exchanges

    def __call__(self, prompt: Prompt) -> Reply:
        """The right reply."""
        match prompt.agent:
            case "mender":
                return [("mend_blueprint", {})]
            case "executor":
                return [("settle_tasks", {})]
            case "synthesizer":
                return [("write_reply", story(prompt))]
        said = prompt.text.partition("\n[attached: ")[0]
        exchange = next(one for one in self.exchanges if said.endswith(f"\n{one.message}"))
        if prompt.agent == "planner":
            return [exchange.planner] if exchange.planner else ""
        answered = len(prompt.results)
        for calls in exchange.rounds:
            if answered <= 0:
                return calls
            answered -= len(calls)
        return exchange.words


def story(prompt: Prompt) -> Json:
    """A title and an opening, which leave the days to code."""
    title, opening = _ENGLISH if re.search(r"^Write for days .+, in English", prompt.text, re.M) else _CHINESE
    return {"title": title, "reply": opening}
