"""One loopback server that speaks both Gemini's and OpenAI's protocol, and leaves what to say to an actor."""

import base64
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from evals.loopback import Answer, Call, Loopback
from evals.wire.objections import Json, gemini_objections, openai_objections, parts_of

Kind = Literal["gemini", "openai"]
FunctionCall = tuple[str, Json]
Reply = str | Sequence[FunctionCall] | Answer
"""Words, calls made together, or a raw HTTP answer."""

KEY = "synthetic-key-0123456789"

_AGENT_BY_TOOL = {
    "tell_traveller": "planner",
    "mend_blueprint": "mender",
    "settle_tasks": "executor",
    "write_reply": "synthesizer",
    "record_transcript": "transcriber",
}
_JSON = {"Content-Type": "application/json"}


@dataclass(frozen=True)
class Prompt:
    """A request in either protocol. `text` is the last user message, and `results` what tools have returned since."""

    body: Json
    instruction: str
    text: str
    tools: list[str]
    results: list[tuple[str, Json]]
    model: str

    @property
    def agent(self) -> str:
        """Who is asking, judged by the tools on offer. The `mender` is the planner, sent its problems."""
        return next((agent for tool, agent in _AGENT_BY_TOOL.items() if tool in self.tools), "root")


Actor = Callable[[Prompt], Reply]


class ModelServer(Loopback):
    """Refuses what the real service would, and records every prompt and every refusal."""

    def __init__(self, actor: Actor) -> None:
        super().__init__({"gemini": self._gemini, "openai": self._openai})
        self.actor = actor
        self.prompts: list[Prompt] = []
        self.objections: list[str] = []
        self._signatures: defaultdict[str, set[bytes]] = defaultdict(set)
        self._ids = count(1)

    def environment(self, kind: Kind = "gemini") -> dict[str, str]:
        """The settings that make this the agents' model."""
        url = f"http://127.0.0.1:{self.server_port}/{kind}"
        if kind == "openai":
            return {"TRIP_MODEL": "openai/synthetic", "OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": KEY}
        return {
            "TRIP_MODEL": "gemini",
            "GOOGLE_GEMINI_BASE_URL": url,
            "GOOGLE_API_KEY": KEY,
            "GOOGLE_GENAI_USE_ENTERPRISE": "0",
            "NO_GCE_CHECK": "true",
        }

    def _reply(self, prompt: Prompt, objections: list[str]) -> Reply:
        self.prompts.append(prompt)
        self.objections += objections
        return failure(400, "; ".join(objections)) if objections else self.actor(prompt)

    def _gemini(self, call: Call) -> Answer:
        body, contents = call.body, call.body["contents"]
        last = max(
            n for n, one in enumerate(contents) if one["role"] == "user" and not parts_of(one, "functionResponse")
        )
        prompt = Prompt(
            body=body,
            instruction="".join(parts_of(body.get("systemInstruction", {}), "text")),
            text="".join(parts_of(contents[last], "text")),
            tools=[one["name"] for tool in body.get("tools", ()) for one in tool["functionDeclarations"]],
            results=[(r["name"], r["response"]) for one in contents[last:] for r in parts_of(one, "functionResponse")],
            model=call.path.rpartition("/")[2].partition(":")[0],
        )
        reply = self._reply(prompt, list(gemini_objections(body, prompt.model, self._signatures[prompt.model])))
        if isinstance(reply, Answer):
            return reply
        if isinstance(reply, str):
            return gemini_answer([{"text": reply}] if reply else [])
        parts: list[Json] = [{"functionCall": {"id": f"c{next(self._ids)}", "name": n, "args": a}} for n, a in reply]
        signature = f"thought {next(self._ids)}".encode()
        self._signatures[prompt.model].add(signature)
        parts[0]["thoughtSignature"] = base64.b64encode(signature).decode()
        return gemini_answer(parts)

    def _openai(self, call: Call) -> Answer:
        body, messages = call.body, call.body["messages"]
        last = max(index for index, message in enumerate(messages) if message["role"] == "user")
        names = {one["id"]: one["function"]["name"] for message in messages for one in message.get("tool_calls", ())}
        answers = [message for message in messages[last:] if message["role"] == "tool"]
        prompt = Prompt(
            body=body,
            instruction="".join(message["content"] for message in messages if message["role"] == "system"),
            text=_words(messages[last]["content"]),
            tools=[tool["function"]["name"] for tool in body.get("tools") or ()],
            results=[(names.get(one["tool_call_id"], ""), json.loads(one["content"])) for one in answers],
            model=body["model"],
        )
        reply = self._reply(prompt, list(openai_objections(body)))
        if isinstance(reply, Answer):
            return reply
        if isinstance(reply, str):
            return openai_answer({"content": reply})
        functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in reply]
        calls = [
            {"index": index, "id": f"call_{next(self._ids)}", "type": "function", "function": function}
            for index, function in enumerate(functions)
        ]
        return openai_answer({"tool_calls": calls}, "tool_calls")


def gemini_answer(parts: list[Json], finish: str = "STOP") -> Answer:
    """These parts as one candidate."""
    candidate = ({"content": {"role": "model", "parts": parts}} if parts else {}) | {"finishReason": finish}
    usage = {"promptTokenCount": 1, "totalTokenCount": 1}
    return Answer({"candidates": [candidate], "usageMetadata": usage}, headers=_JSON)


def openai_answer(message: Json, finish: str = "stop") -> Answer:
    """This message as a completion."""
    choice = {"index": 0, "finish_reason": finish, "message": message}
    usage = {"prompt_tokens": 1, "completion_tokens": 0, "total_tokens": 1}
    body = {"id": "synthetic", "created": 0, "model": "synthetic", "choices": [choice], "usage": usage}
    return Answer(body, headers=_JSON)


def failure(status: int, message: str = "Synthetic failure.", details: Sequence[Json] = ()) -> Answer:
    """An HTTP error in the shape that both services use."""
    return Answer({"error": {"code": status, "message": message, "details": details}}, status, _JSON)


def over_quota(period: Literal["Minute", "Day"], delay: int) -> Answer:
    """Gemini's 429 for a free key. That for a day's quota also names a delay of seconds."""
    quota = f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"
    details: list[Json] = [
        {"@type": "type.googleapis.com/google.rpc.QuotaFailure", "violations": [{"quotaId": quota}]},
        {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{delay}s"},
    ]
    return failure(429, "You exceeded your current quota.", details)


def _words(content: str | list[Json]) -> str:
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
