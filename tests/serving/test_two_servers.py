"""Two `adk api_server` processes on one PostgreSQL. They are slow to start, so one test takes them through it all."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import httpx
import pytest

from evals.loopback import Answer
from evals.wire.actor import Exchange, Script, change, trip
from evals.wire.server import ModelServer
from tools.domain.itinerary import Itinerary
from tools.planning.checker import check

CITIES = ["Kyoto", "Rome", "Paris", "Taipei"]
CROWD = [(f"traveller-{number}", CITIES[number % 4], date(2027, 5, 1) + timedelta(days=number)) for number in range(20)]
KYOTO = trip("两个人去京都玩两天", destinations=["Kyoto"], start_date="2027-04-05", days=2, travellers=2)
THIRD = change("改成三个人", wishes={"travellers": 3})
ROME = trip("改去罗马玩一天", destinations=["Rome"], days=1)
TOTAL = Exchange("一共多少钱？", [[("get_trip_costs", {})]], words="就这些。")
UNDO = change("撤销", edits=[{"action": "undo"}])


def test_servers_share_conversations_keep_them_apart_and_survive_a_kill(serve):
    crowd = [trip(f"{city} on {day}", destinations=[city], start_date=str(day), days=1) for _, city, day in CROWD]
    with ModelServer(Script(KYOTO, THIRD, ROME, TOTAL, UNDO, *crowd)) as model:
        settings = model.environment() | {"TRIP_MODEL_TIMEOUT": "300"}
        first, second = serve(settings), serve(settings)
        first.wait_until_ready()
        second.wait_until_ready()

        carry_one_conversation(first, second)
        hold_twenty_at_once(model, first, second)
        kill_in_mid_plan(model, first, second)

    assert model.objections == []


def carry_one_conversation(first, second):
    first.begin("ours")
    assert "京都" in first.say("ours", KYOTO.message)
    before = second.state("ours")["itinerary"]

    second.say("ours", THIRD.message)

    after = first.state("ours")["itinerary"]
    assert (after["trip_id"], after["request"]["travellers"]) == (before["trip_id"], 3)


def hold_twenty_at_once(model, *servers):
    script, everyone = model.actor, threading.Barrier(len(CROWD))

    def in_step(prompt):
        if prompt.agent == "synthesizer":
            everyone.wait(240)
        return script(prompt)

    def converse(number):
        (name, city, day), server = CROWD[number], servers[number % 2]
        server.begin(name)
        return server.say(name, f"{city} on {day}"), servers[1 - number % 2].state(name)

    model.actor = in_step
    with ThreadPoolExecutor(len(CROWD)) as pool:
        outcomes = list(pool.map(converse, range(len(CROWD))))
    model.actor = script

    for (_, city, day), (reply, state) in zip(CROWD, outcomes, strict=True):
        plan = Itinerary.model_validate(state["itinerary"])
        assert [(one.location, one.date) for one in plan.itinerary] == [(city, day)]
        assert check(plan) == []
        assert all(stop.name in reply for stop in plan.itinerary[0].activities if stop.kind == "visit")
        assert state["execution_results"]["weather-1"]["arguments"]["date"] == str(day)
        assert state["model_note"] == ""


def kill_in_mid_plan(model, doomed, survivor):
    script, before = model.actor, survivor.state("ours")["itinerary"]

    def kill_while_writing(prompt):
        if prompt.agent != "synthesizer":
            return script(prompt)
        doomed.process.kill()
        return Answer(delay=600)

    model.actor = kill_while_writing
    with pytest.raises(httpx.TransportError):
        doomed.say("ours", ROME.message)
    model.actor = script

    state = survivor.state("ours")
    assert state["blueprint"]["request"]["destinations"] == ["Rome"]
    assert state["itinerary"] == before
    assert survivor.say("ours", TOTAL.message) == TOTAL.words
    assert before["total"]["amount"] in str(model.prompts[-1].results).replace(",", "")
    survivor.say("ours", UNDO.message)
    assert survivor.state("ours")["itinerary"]["request"]["travellers"] == 2
    assert "罗马" in survivor.say("ours", ROME.message)
