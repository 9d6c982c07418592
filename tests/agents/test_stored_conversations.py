"""Conversations stay light, and those stored by release 0.1.0 carry on."""

import lzma
from pathlib import Path

from google.adk.sessions import InMemorySessionService, Session

# "1 day in Nara on 12 May 2027", "Drop Todai-ji", "We are 3 people", with every event and the state.
STORED = Path(__file__).with_name("stored") / "conversation-0.1.0.json.xz"


async def test_a_released_conversation_is_revised_and_undone_to_its_beginning(new_chat):
    old, sessions = Session.model_validate_json(lzma.decompress(STORED.read_bytes())), InMemorySessionService()
    session = await sessions.create_session(app_name="trip_agent", user_id="me", session_id="one")
    for event in old.events:
        await sessions.append_event(session, event)
    chat = new_chat(sessions)

    await chat.say("We are 4 people")
    parties = [chat.plan.request.travellers]
    for _ in range(3):
        await chat.say("undo")
        parties.append(chat.plan.request.travellers)

    assert parties == [4, 3, 1, 1]
    assert chat.plan.itinerary == type(chat.plan)(**old.state["earlier_itineraries"][0]).itinerary
    assert "no earlier version" in await chat.say("undo")


async def test_a_change_stores_one_earlier_trip_and_no_look_up_again(chat):
    await chat.say("2 days in Nara")
    for message in ("nothing before 10", "nothing before 11"):
        await chat.say(message)
    written = [key for event in chat.events for key in event.actions.state_delta]

    assert "execution_results" not in written
    assert len([key for key in written if key.startswith("earlier_")]) == 1
    assert written.count("itinerary") == 1
