"""The keyless model: it reads by rules, and makes the same function calls as a language model."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping
from typing import Any

from google.adk.models.base_llm import BaseLlm
from google.adk.models.llm_request import LlmRequest
from google.adk.models.llm_response import LlmResponse

from tools.domain.request import Revision, Wishes
from tools.language.words import say
from tools.settings import current_settings
from trip_agent.conversation import SHOWN
from trip_agent.responses import NOTHING, calls_of, free_response, model_calls, model_text, results_of
from trip_agent.role import CONSULTATION, Consultation
from trip_agent.rules.commands import is_command, read_commands
from trip_agent.rules.questions import Done, is_side_question, next_step, part_questions
from trip_agent.rules.reading import Message, read_answer, read_revision, read_wishes, take_known_places, wants_trip
from trip_agent.rules.reading.intent import is_remark
from trip_agent.rules.situation import Situation

Call = tuple[str, dict[str, Any]]


_PLANNING = ("plan_trip", "change_trip")
_EARLIER_MESSAGES = 9


class RulesModel(BaseLlm):
    """Needs no key and no network, and gives the same answer every time."""

    model: str = "rules"

    async def generate_content_async(
        self, llm_request: LlmRequest, stream: bool = False
    ) -> AsyncGenerator[LlmResponse]:
        """The next step of the agent that is asking."""
        asking = CONSULTATION.get()
        step = await asyncio.to_thread(_respond, _situation(asking), llm_request, _done(asking))
        yield free_response(model_text(step or NOTHING) if isinstance(step, str) else model_calls(step, "rules"))


def _respond(situation: Situation, request: LlmRequest, done: list[Done]) -> list[Call] | str:
    offered = request.tools_dict
    match situation.agent:
        case "planner" if "mend_blueprint" in offered:
            return [("mend_blueprint", {})]
        case "planner":
            name, arguments = _planning_call(situation)
            # A language model may have taken the message for a change, or for a new trip, where rules do not.
            unread = ("tell_traveller", {"message": say("agent.cannot_edit", situation.language)})
            return [(name, arguments) if name in offered else unread]
        case "executor":
            return [("settle_tasks", {})]
        case "synthesizer":
            return [("write_reply", {})]
    functions = {name: getattr(tool, "func", None) for name, tool in offered.items() if name not in _PLANNING}
    step = _route(situation, {name: function for name, function in functions.items() if function}, done)
    if isinstance(step, str):
        is_left_over = done and step == say("agent.cannot_edit", situation.language)
        return say("agent.rest_unanswered", situation.language) if is_left_over else step
    if any(name == "planner" for name, _ in step):
        is_change = situation.plan and _planning_call(situation)[0] == "revise_blueprint"
        planning = "change_trip" if is_change else "plan_trip"
        return [(planning if name == "planner" else name, arguments) for name, arguments in step]
    return step


def _situation(asking: Consultation) -> Situation:
    conversation, now = asking.conversation, current_settings().now()
    texts = [message.text for message in conversation.messages(_EARLIER_MESSAGES)]
    return Situation(
        agent=asking.agent,
        message=conversation.message,
        has_attachment=bool(conversation.turn.attachments),
        language=conversation.language,
        today=now.date(),
        now=now,
        plan=conversation.plan,
        pending=conversation.pending,
        earlier=tuple(zip(texts[:-1:2], texts[1::2], strict=True)),
    )


def _done(asking: Consultation) -> list[Done]:
    """What has been called so far. A language model's calls may have had nothing to do with the message."""
    results = {result.id: result.response or {} for content in asking.traffic for result in results_of(content)}
    return [
        Done("planner" if call.name in _PLANNING else call.name or "", call.args or {}, results[call.id])
        for content in asking.traffic
        for call in calls_of(content)
        if (call.id or "").startswith("rules") or results[call.id].get("status") == SHOWN["status"]
    ]


def _route(situation: Situation, tools: Mapping[str, Callable[..., Any]], done: list[Done]) -> list[Call] | str:
    text, today = situation.message, situation.today
    called = {one.name for one in done}
    commands = [command for command in read_commands(situation) if command[0] not in called]
    questions = part_questions(text).questions
    if not done:
        if commands and commands[0][0] in ("check_plan", "open_trip"):
            return commands
        if _concerns_the_trip(situation, tools, has_commands=bool(commands)):
            # With questions to answer, the commands wait and go out with those.
            return [("planner", {"also_asked": questions}), *([] if questions else commands)]
        if commands and not questions:
            return commands
        if situation.plan and not _meant(text):
            return say("revise.unchanged", situation.language)
    asked = questions if questions and "planner" in called else text
    step = next_step(asked, tools, done, today, situation.language, situation.plan)
    if calls := [*commands, *((call.name, call.args) for call in (step if isinstance(step, list) else ()))]:
        return calls
    errors = [str(one.result["error"]) for one in done if "error" in one.result]
    key = "agent.cannot_edit" if situation.plan else "agent.abilities"
    return (step if isinstance(step, str) else "") or "\n\n".join(errors) or say(key, situation.language)


def _concerns_the_trip(situation: Situation, tools: Mapping[str, Callable[..., object]], has_commands: bool) -> bool:
    text, today = situation.message, situation.today
    if _revision(situation):
        return True
    if has_commands and not _names_another_trip(situation):
        return False
    request, questions = part_questions(text)
    if questions and Message(request).find("length") and wants_trip(request, today):
        text = request
    is_wanted = wants_trip(text, today) and not (situation.plan and is_remark(text, situation.plan, today))
    return bool(_answer(situation) or is_wanted) and not is_side_question(text, tools, today)


def _names_another_trip(situation: Situation) -> bool:
    """Whether there is more to "export the trip" than the trip that is open."""
    wishes, plan = _wishes(situation), situation.plan
    if not plan or wishes.days:
        return bool(wishes.destinations or wishes.days or _answer(situation))
    return any(
        one.city not in plan.route for one in take_known_places(Message(situation.message)) if one.kind != "sight"
    )


def _answer(situation: Situation) -> Wishes | None:
    pending, text = situation.pending, part_questions(situation.message).request
    if not pending or _meant(text) != text:
        return None
    return read_answer(text, pending, situation.today, situation.language)


def _meant(text: str) -> str:
    """The words after an opening "never mind"."""
    return next((text[hit.end :] for hit in Message(text).find("never_mind")), text)


def _revision(situation: Situation) -> Revision | None:
    plan, text = situation.plan, part_questions(situation.message).request
    if not plan:
        return None
    # "Never mind" takes back the last change only when it stands alone, and no refused request came since.
    text = _meant(text) or ("" if situation.pending else text)
    revision = read_revision(text, plan, situation.today)
    if revision and revision.wishes.days and revision.wishes.unused and not revision.edits:
        # "3 days in" a place that nobody knows is another trip, not this one's new length.
        places = read_wishes(text, situation.today, situation.language).destinations
        return None if places and set(places) <= set(revision.wishes.unused) else revision
    return revision


def _wishes(situation: Situation) -> Wishes:
    """The request without its questions, unless only they say where: "Is Rome hot in May? Plan 3 days there"."""
    text, today, language = situation.message, situation.today, situation.language
    request, questions = part_questions(text)
    wishes = read_wishes(request, today, language)
    return read_wishes(text, today, language) if questions and not wishes.destinations else wishes


def _planning_call(situation: Situation) -> Call:
    wishes, revision = _answer(situation), _revision(situation)
    # An order such as "drop the castle" is about the open trip, even while a question of ours waits.
    if revision and (not wishes or (revision.edits and Message(situation.message).find("edit_verb"))):
        changes = revision.model_dump(mode="json", exclude_unset=True)
        return "revise_blueprint", changes | {"wishes": _plain(revision.wishes)}
    return "draft_blueprint", {"wishes": _plain(wishes or _wishes(situation))}


def _plain(wishes: Wishes) -> dict[str, Any]:
    """Words that ask for an export were used, though not by the planner."""
    plain = wishes.model_dump(mode="json", exclude_unset=True)
    return plain | {"unused": [words for words in wishes.unused if not is_command(words)]}
