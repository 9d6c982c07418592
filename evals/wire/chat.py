"""One conversation through ADK's runner, as a front end holds it."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any
from uuid import uuid4

from google.adk.agents import LlmAgent, RunConfig
from google.adk.events import Event
from google.adk.runners import InMemoryRunner
from google.genai import types

from tools.domain.itinerary import Itinerary
from trip_agent.responses import calls_of, results_of, text_of


@dataclass
class Said:
    """The events of one turn, and the stored state after it."""

    events: list[Event] = field(default_factory=list)
    state: Mapping[str, Any] = field(default_factory=dict)

    @property
    def reply(self) -> str:
        """All that the root said."""
        return "".join(text_of(event.content) for event in self.events if event.author == "trip_agent")

    @property
    def plan(self) -> Itinerary:
        """The current trip."""
        return Itinerary.model_validate(self.state["itinerary"])

    def rounds(self, agent: str = "trip_agent") -> list[list[str | None]]:
        """The names of an agent's calls, with those made together in one list."""
        made = (calls_of(event.content) for event in self.events if event.author == agent)
        return [[call.name for call in calls] for calls in made if calls]

    def results(self, tool: str) -> list[dict[str, Any]]:
        """What a tool returned, each time."""
        return [one.response or {} for event in self.events for one in results_of(event.content) if one.name == tool]


class Chat:
    """A session in memory, which may begin with some state."""

    def __init__(self, agent: LlmAgent, state: Mapping[str, Any] | None = None, *, streams: bool = False) -> None:
        self.agent = agent
        self._runner = InMemoryRunner(agent, app_name="trip_agent")
        self._runner.auto_create_session = True
        self._config = RunConfig.model_validate({"streaming_mode": "sse"} if streams else {})
        self._first_state = dict(state or {})
        self._user, self._session = "user", "chat"

    def another(self, user: str = "user") -> "Chat":
        """A new conversation on the same server."""
        other = copy(self)
        other._user, other._session, other._first_state = user, uuid4().hex, {}
        return other

    async def say(self, text: str, *attachments: types.Part) -> Said:
        """One turn."""
        message = types.Content(role="user", parts=[types.Part(text=text), *attachments])
        state, self._first_state = self._first_state, {}
        events = self._runner.run_async(
            user_id=self._user,
            session_id=self._session,
            new_message=message,
            state_delta=state,
            run_config=self._config,
        )
        return Said([event async for event in events], await self.state())

    async def state(self) -> Mapping[str, Any]:
        """What is stored."""
        sessions = self._runner.session_service
        session = await sessions.get_session(app_name="trip_agent", user_id=self._user, session_id=self._session)
        return session.state if session else {}
