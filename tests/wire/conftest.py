"""A loopback model service, the real clients pointed at it, and a trip that a conversation can begin with."""

import pytest

from evals.wire.actor import Script, trip
from evals.wire.chat import Chat
from evals.wire.server import ModelServer
from trip_agent import fallback
from trip_agent.agent import make_root_agent

_STATES = {}


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(fallback, "BUSY_WAIT", 0)
    with ModelServer(Script()) as server:
        yield server
    assert server.objections == []


@pytest.fixture
def connect(server, monkeypatch):
    """Opens a chat whose model follows these exchanges, except for the agents given an actor of their own."""

    def connect(*exchanges, kind="gemini", streams=False, state=None, tools=(), **actors):
        script = Script(*exchanges)
        server.actor = lambda prompt: actors.get(prompt.agent, script)(prompt)
        for name, value in server.environment(kind).items():
            monkeypatch.setenv(name, value)
        return Chat(make_root_agent(extra_tools=tools), state, streams=streams)

    return connect


@pytest.fixture
def rome():
    return trip("1 day in Rome on 12 May 2027", destinations=["Rome"], start_date="2027-05-12", days=1)


@pytest.fixture
async def kyoto_state(isolated):
    """The state after `rules` has planned three days in Kyoto."""
    if not _STATES:
        _STATES["kyoto"] = (await Chat(make_root_agent()).say("3 days in Kyoto from 5 April 2027")).state
    return _STATES["kyoto"]
