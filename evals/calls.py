"""Counts the model calls and prompt tokens of a plan, over the Gemini wire: `python -m evals.calls [--dump DIR]`.

The model is a script that makes no mistakes. Tokens are estimated from the whole JSON request, tool schemas included:
one for every 4 ASCII characters, which is Google's rule of thumb, and one for every other character.
"""

import argparse
import asyncio
import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from evals.environment import pin
from evals.wire.actor import Exchange, Script, change, trip
from evals.wire.chat import Chat, Said
from evals.wire.server import ModelServer, Prompt
from trip_agent.agent import make_root_agent

MOST_CALLS = 3
MOST_TOKENS = 20_000

_START = "2027-04-05"
_KYOTO = trip("3 days in Kyoto from 5 April 2027", destinations=["Kyoto"], start_date=_START, days=3)
WEEK = trip(
    "7 days in Tokyo, Kyoto and Osaka from 5 April 2027, two of us flying from Taipei. "
    "Culture, food and nature, relaxed pace.",
    origin="Taipei",
    destinations=["Tokyo", "Kyoto", "Osaka"],
    start_date=_START,
    days=7,
    travellers=2,
    interests=["culture", "food", "nature"],
    pace="relaxed",
)
MONTH = trip(
    "30 days in London, Paris, Amsterdam, Berlin, Prague and Vienna from 5 April 2027",
    destinations=["London", "Paris", "Amsterdam", "Berlin", "Prague", "Vienna"],
    start_date=_START,
    days=30,
)
_PLANS = {"3 days, 1 city": _KYOTO, "7 days, 3 cities": WEEK, "30 days, 6 cities": MONTH}
_CONVERSATIONS = {
    "plan-english": [WEEK],
    "plan-chinese": [
        trip(
            "2027年5月10日从北京出发，去巴黎和罗马玩10天，两个人，喜欢艺术，想住艺术主题的酒店，预算6万元",
            origin="Beijing",
            destinations=["Paris", "Rome"],
            start_date="2027-05-10",
            days=10,
            travellers=2,
            interests=["art"],
            hotel_theme="art",
            budget={"amount": 60000, "currency": "CNY"},
        )
    ],
    "revision": [
        _KYOTO,
        change(
            "Drop Fushimi Inari, and make day 2 lighter",
            edits=[{"action": "drop", "place": "Fushimi Inari Shrine"}, {"action": "lighten", "day": "2"}],
        ),
    ],
    "nested-call": [
        Exchange(
            "What is 3 nights at 18,000 yen plus 2 at 12,500, in TWD?",
            rounds=[
                [("calculate", {"expression": "3*18000 + 2*12500"})],
                [("convert_currency", {"amount": 79000, "from_currency": "JPY", "to_currency": "TWD"})],
            ],
            words="(The model's answer.)",
        )
    ],
    "side-questions": [
        Exchange(
            "现在几点了？顺便查一下上海天气",
            rounds=[[("get_current_time", {}), ("get_weather", {"city": "Shanghai"})]],
            words="(The model's answer.)",
        )
    ],
}


@dataclass(frozen=True)
class Cost:
    """What one plan asks of a model."""

    calls: int
    tokens: int


def tokens(value: object) -> int:
    """An estimate for this value as compact JSON."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    plain = sum(map(str.isascii, text))
    return round(plain / 4) + len(text) - plain


def cost(prompts: Sequence[Prompt]) -> Cost:
    """The cost of these requests."""
    return Cost(len(prompts), sum(tokens(prompt.body) for prompt in prompts))


async def converse(exchanges: Sequence[Exchange]) -> tuple[list[Prompt], Said]:
    """Every request of a conversation, and its last turn."""
    with ModelServer(Script(*exchanges)) as server, patch.dict(os.environ, server.environment()):
        chat = Chat(make_root_agent())
        turns = [await chat.say(exchange.message) for exchange in exchanges]
    if problems := [*server.objections, *filter(None, (turn.state["model_note"] for turn in turns))]:
        raise SystemExit(f"The conversation did not go as scripted: {problems[0]}")
    return server.prompts, turns[-1]


async def report() -> bool:
    """Print the table, and say whether the week keeps within its limits."""
    print("| Plan | Look-ups | Model calls | Prompt tokens |\n|---|--:|--:|--:|")
    costs = {}
    for name, exchange in _PLANS.items():
        prompts, said = await converse([exchange])
        costs[exchange.message] = ours = cost(prompts)
        print(f"| {name} | {len(said.state['execution_results'])} | {ours.calls} | {ours.tokens:,} |")
    print("\nTokens are estimated from each whole request, tool schemas included: 4 ASCII characters or 1 other each.")
    return costs[WEEK.message].calls <= MOST_CALLS and costs[WEEK.message].tokens <= MOST_TOKENS


def dump(folder: Path) -> None:
    """Write the body of every request of five conversations, one file each, in the order sent."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, exchanges in _CONVERSATIONS.items():
        prompts, _ = asyncio.run(converse(exchanges))
        for number, prompt in enumerate(prompts, 1):
            path = folder / f"{name}-{number}-{prompt.agent}.json"
            path.write_text(json.dumps(prompt.body, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
            print(path)


def main() -> None:
    """Exits 1 if a week in three cities passes its limits."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dump", type=Path, metavar="DIR", help="write the requests of five conversations instead")
    folder = parser.parse_args().dump
    pin()
    if folder:
        dump(folder)
    elif not asyncio.run(report()):
        raise SystemExit(f"A week may take {MOST_CALLS} calls and {MOST_TOKENS:,} tokens.")


if __name__ == "__main__":
    main()
