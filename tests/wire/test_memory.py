"""What is remembered between conversations, and for whom."""

import pytest

from evals.wire.actor import Exchange, trip

KYOTO = trip("A day in Kyoto", destinations=["Kyoto"], start_date="2027-04-05", days=2)


def calling(tool, **arguments):
    return Exchange(f"{tool} {arguments}", [[(tool, arguments)]], words="Done.")


REMEMBER = calling("remember", home="Taipei", diets=["vegetarian"], note="window seats")
RECALL, TRIPS = calling("recall"), calling("my_trips")


async def answer(chat, exchange):
    (result,) = (await chat.say(exchange.message)).results(exchange.rounds[0][0][0])
    return result.get("answer") or result.get("error")


async def test_a_new_conversation_uses_the_profile_and_says_so_but_not_for_another_user(server, connect):
    chat = connect(REMEMBER, KYOTO, RECALL, TRIPS)
    await chat.say(REMEMBER.message)

    said = await chat.another().say(KYOTO.message)

    assert (said.plan.origin.name.en, said.plan.request.diets) == ("Taipei", ("vegetarian",))
    assert said.reply.startswith("I used what you asked me to remember: you live in Taipei; vegetarian.")
    assert "window seats" in next(prompt.text for prompt in server.prompts if prompt.agent == "planner")
    stranger = chat.another(user="stranger")
    assert "keep nothing" in await answer(stranger, RECALL)
    assert "no saved trips" in await answer(stranger, TRIPS)


async def test_what_the_message_says_outranks_the_profile(connect):
    from_seoul = trip("From Seoul", origin="Seoul", destinations=["Osaka"], days=2)
    at_home = trip("A day at home", destinations=["Taipei"], days=1)
    chat = connect(REMEMBER, from_seoul, at_home)
    await chat.say(REMEMBER.message)

    said = await chat.say(from_seoul.message)
    assert said.plan.origin.name.en == "Seoul"
    assert "Taipei" not in said.reply
    assert (await chat.say(at_home.message)).plan.origin is None


@pytest.mark.parametrize(
    ("what", "gone"),
    [("home", "Taipei"), ("台北", "Taipei"), ("diet", "vegetarian"), ("素食", "vegetarian"), ("window", "window")],
)
async def test_one_fact_is_forgotten_and_the_others_stay(connect, what, gone):
    forget = calling("forget", what=what)
    chat = connect(REMEMBER, forget, RECALL)
    await chat.say(REMEMBER.message)
    await chat.say(forget.message)

    known = await answer(chat.another(), RECALL)
    assert [fact for fact in ("Taipei", "vegetarian", "window") if fact not in known] == [gone]


async def test_a_trip_is_listed_reopened_with_its_expenses_and_forgotten(connect, rome):
    spend = calling("record_expense", amount=9, what="tea")
    reopen, unknown, forget = calling("open_trip", name="京都"), calling("open_trip", name="Oslo"), calling("forget")
    chat = connect(KYOTO, rome, spend, TRIPS, reopen, unknown, forget)
    await chat.say(KYOTO.message)
    kyoto = (await chat.say(spend.message)).plan
    await chat.say(rome.message)

    later = chat.another()
    listed = await answer(later, TRIPS)
    assert listed.index("Rome") < listed.index("Kyoto")
    assert (await later.say(reopen.message)).plan == kyoto
    assert "no saved trip like “Oslo”" in await answer(later, unknown)
    await later.say(forget.message)
    assert not any(value for key, value in (await chat.state()).items() if key.startswith("user:"))
