"""Runs one message through the agents, for scripts and the command line."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService

from trip_agent.agent import app
from trip_agent.responses import text_of, user_text, whole_text


@dataclass(frozen=True)
class Outcome:
    """The root's reply, and the session's state after it."""

    reply: str
    state: Mapping[str, Any]


async def ask(text: str, state: Mapping[str, Any], on_progress: Callable[[str], None]) -> Outcome:
    """One turn of a new conversation that begins with this state."""
    sessions = InMemorySessionService()
    session = await sessions.create_session(app_name=app.name, user_id="script")
    reply = ""
    async with Runner(app=app, session_service=sessions) as runner:
        events = runner.run_async(
            user_id="script", session_id=session.id, new_message=user_text(whole_text(text)), state_delta=dict(state)
        )
        final = dict(state)
        async for event in events:
            final |= event.actions.state_delta
            if (words := text_of(event.content)) and event.author == runner.agent.name:
                reply = words
            elif words:
                on_progress(words)
    return Outcome(reply, final)
