"""Runs a conversation from its start over the Gemini wire, as far as the recorded replies reach."""

import asyncio
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from unittest.mock import patch

from evals.loopback import Answer as HttpAnswer
from evals.relay.recording import Answer, Case
from evals.wire.actor import Script
from evals.wire.chat import Chat, Said
from evals.wire.server import ModelServer, Prompt, Reply
from trip_agent.agent import make_root_agent

_FOR_EVER = 3600


@dataclass
class Played:
    """How far a conversation got. `said` and `prompts` are those of its last turn."""

    said: Said | None = None
    prompts: list[Prompt] = field(default_factory=list)
    waiting: tuple[str, Prompt] | None = None
    """The request that has no reply yet, with the id that its reply must bear."""


def turn_ids(case: Case) -> list[str]:
    """Conversations that begin alike share those turns, so that they are answered once."""
    beginnings = ("\n".join(case.after[: count + 1]) for count in range(len(case.after)))
    return [*(f"before-{sha256(text.encode()).hexdigest()[:6]}" for text in beginnings), case.id]


async def play(case: Case, start: datetime, answers: Mapping[str, Answer], *, optional: Sequence[str] = ()) -> Played:
    """The conversation, whose earlier turns are at `start`. Where an `optional` agent has no reply, it adds nothing."""
    played, asked, turn = Played(), Counter[str](), ""
    loop, stalled = asyncio.get_running_loop(), asyncio.Event()

    def actor(prompt: Prompt) -> Reply:
        asked[prompt.agent] += 1
        request_id = f"{turn}/{prompt.agent}/{asked[prompt.agent]}"
        if answer := answers.get(request_id):
            return answer.reply
        if prompt.agent in optional:
            return Script()(prompt)
        played.waiting = request_id, prompt
        loop.call_soon_threadsafe(stalled.set)
        return HttpAnswer(delay=_FOR_EVER)

    with ModelServer(actor) as server, patch.dict(os.environ, server.environment()):
        chat = Chat(make_root_agent())
        for turn, message in zip(turn_ids(case), (*case.after, case.message), strict=True):
            os.environ["TRIP_NOW"] = (case.now if turn == case.id else start).isoformat()
            asked.clear()
            server.prompts.clear()
            saying, stalling = asyncio.create_task(chat.say(message)), asyncio.create_task(stalled.wait())
            await asyncio.wait((saying, stalling), return_when=asyncio.FIRST_COMPLETED)
            stalling.cancel()
            if played.waiting:
                saying.cancel()
                with suppress(asyncio.CancelledError):
                    await saying
                return played
            said = saying.result()
        if server.objections:
            raise AssertionError(f"Gemini would refuse a request of {case.id}: {server.objections[0]}")
        return Played(said, list(server.prompts))
