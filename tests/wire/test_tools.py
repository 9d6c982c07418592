"""Side questions, nested calls and tools of one's own."""

import datetime

import pytest

from evals.wire.actor import Exchange
from evals.wire.chat import Chat
from tools.domain.base import TripError
from trip_agent.agent import make_root_agent
from trip_agent.settings import AgentSettings
from trip_agent.typed_tool import TypedTool

NESTED = "Please give me the result of hello(hello(50, 50), goodbye(200, 10))"


def hello(a: int, b: int) -> int:
    """Adds two numbers."""
    return a + b


def goodbye(a: int, b: int) -> int:
    """Subtracts b from a."""
    return a - b


def given(root):
    return make_root_agent(root.model, extra_tools=[hello, goodbye])


def appended(root):
    root.tools += [hello, goodbye]
    return root


def cloned(root):
    return root.clone({"tools": [*root.tools, hello, goodbye]})


def nesting_model(prompt):
    values = [result["result"] for _, result in prompt.results]
    if not values:
        return [("hello", {"a": 50, "b": 50}), ("goodbye", {"a": 200, "b": 10})]
    return [("hello", dict(zip("ab", values, strict=True)))] if len(values) == 2 else f"The result is {values[-1]}."


@pytest.mark.parametrize("add_tools", [given, appended, cloned])
@pytest.mark.parametrize("kind", ["rules", "gemini", "openai"])
async def test_nested_calls_give_290_with_the_inner_two_made_together(connect, kind, add_tools):
    if kind != "rules":
        connect(kind=kind, root=nesting_model)
    said = await Chat(add_tools(make_root_agent())).say(NESTED)

    assert said.rounds() == [["hello", "goodbye"], ["hello"]]
    assert "290" in said.reply
    assert said.state["model_note"] == ""


async def test_a_clone_still_plans():
    said = await Chat(cloned(make_root_agent())).say("1 day in Rome")

    assert said.plan.request.destinations == ("Rome",)


@pytest.mark.live
async def test_a_real_model_gives_290_ten_times_in_ten():
    if AgentSettings().model_name == "rules":
        pytest.skip("needs GOOGLE_API_KEY, or TRIP_MODEL naming a language model")
    agent = make_root_agent(extra_tools=[hello, goodbye])
    turns = [await Chat(agent).say(NESTED) for _ in range(10)]

    # `rules` standing in would give 290 too.
    assert [said.state["model_note"] for said in turns] == [""] * 10
    assert [said.results("hello")[-1:] for said in turns] == [[{"result": 290}]] * 10
    assert all("290" in said.reply for said in turns)


@pytest.mark.parametrize("streams", [False, True])
async def test_every_read_only_tool_returns_what_gemini_accepts(server, connect, kyoto_state, streams):
    journey = {"departure_city": "Tokyo", "arrival_city": "Osaka", "date": "2027-04-05"}
    asked = [
        ("get_weather", {"city": "北京"}),
        ("get_current_time", {}),
        ("calculate", {"expression": "(15+3)*2"}),
        ("convert_currency", {"amount": 10.5, "from_currency": "EUR", "to_currency": "JPY"}),
        ("search_flights", journey),
        ("search_trains", journey),
        ("search_hotels", {"city": "Rome", "check_in_date": "2027-04-05", "check_out_date": "2027-04-07"}),
        ("search_places", {"city": "Rome"}),
        ("get_travel_time", {"origin": "Tokyo", "destination": "Kyoto"}),
        ("check_opening", {"place": "Louvre", "city": "Paris", "date": "2027-04-06", "time": "10:00"}),
        ("suggest_destinations", {"month": 4}),
        ("get_trip_day", {"day": 2}),
        ("explain_place", {"place": "Kinkaku-ji"}),
        ("get_trip_costs", {}),
        ("get_trip_hotels", {}),
        ("about_trip", {"topic": "wallet"}),
    ]
    chat = connect(Exchange("Tell me everything", [asked], words="Here it is."), state=kyoto_state, streams=streams)
    said = await chat.say("Tell me everything")

    results = server.prompts[-1].results
    assert [name for name, _ in results] == [name for name, _ in asked]
    assert [(name, result) for name, result in results if "error" in result] == []
    assert said.reply.endswith("\n\nHere it is.")
    assert said.state["itinerary"] == kyoto_state["itinerary"]


@pytest.mark.parametrize(
    ("call", "told"),
    [
        (("get_weather", {"city": "Xqzzy"}), "Xqzzy"),
        (("get_weather", {"city": "Rome", "date": "soon"}), "date"),
        (("get_weather", {"town": "Rome"}), "town"),
        (("calculate", {"expression": "1/0"}), "zero"),
    ],
)
async def test_a_tools_error_goes_back_to_the_model(server, connect, call, told):
    said = await connect(Exchange("Try it", [[call]], words="That did not work.")).say("Try it")

    assert told in server.prompts[1].results[0][1]["error"]
    assert said.reply == "That did not work."


@pytest.mark.parametrize("wrap", [TypedTool, lambda function: function], ids=["typed", "plain"])
async def test_a_crash_reaches_the_model_without_its_message(server, connect, caplog, wrap):
    def ferry(city: str) -> str:
        """Finds a ferry."""
        raise RuntimeError("secret-key")

    connect(Exchange("A ferry?", [[("ferry", {"city": "Naples"})]], words="No luck."))
    root = make_root_agent()
    root.tools.append(wrap(ferry))
    said = await Chat(root).say("A ferry?")

    assert "RuntimeError" in server.prompts[1].results[0][1]["error"]
    assert "secret-key" not in f"{server.prompts} {caplog.text}"
    assert said.reply == "No luck."


async def test_arguments_arrive_as_their_types_and_results_leave_as_json(server, connect):
    def later(day: datetime.date, weeks_and_days: tuple[int, int]) -> datetime.date:
        """Adds to a date."""
        return day + datetime.timedelta(weeks=weeks_and_days[0], days=weeks_and_days[1])

    call = ("later", {"day": "2027-04-05", "weeks_and_days": [1, 2]})
    await connect(Exchange("When?", [[call]], words="Then."), tools=[later]).say("When?")

    assert server.prompts[1].results == [("later", {"result": "2027-04-14"})]


def test_a_tool_without_a_full_signature_is_refused_by_name():
    def ferry(city, day: datetime.date):
        """Finds a ferry."""

    def bus(city: str) -> str:
        return city

    with pytest.raises(TypeError, match="ferry lacks a type for: city, return"):
        make_root_agent(extra_tools=[ferry])
    with pytest.raises(TypeError, match="bus lacks a docstring"):
        make_root_agent(extra_tools=[bus])


def test_every_function_of_every_agent_is_a_typed_tool():
    root = make_root_agent()
    given = [tool for agent in (root, *root.sub_agents) for tool in agent.tools]
    tools = [tool for one in given for tool in getattr(one, "tools", [one])]

    assert [tool for tool in tools if not isinstance(tool, TypedTool)] == []


def test_an_unknown_kind_of_model_is_refused(monkeypatch):
    monkeypatch.setenv("TRIP_MODEL", "llama")

    with pytest.raises(TripError) as raised:
        make_root_agent()
    assert raised.value.key == "agent.unknown_model"
