"""Writes wire requests for a model to read. A long part is given once, under a name, and after that by its name."""

import json
from collections.abc import Iterator
from hashlib import sha256

from evals.wire.objections import Json
from evals.wire.server import Prompt

HOW_TO_ANSWER = """\
You are the language model behind an application. Each REQUEST below is one call to you, with its system instruction, \
its functions and its messages. Answer each on its own, exactly as you would if it were the only thing that you had \
been sent. A long part is printed once, between <part NAME> and </part>; later it is <same NAME/>.

Write one JSON object for each request into one file: either
  {"id": "THE REQUEST'S ID", "calls": [{"name": "FUNCTION", "args": {...}}]}
or, to reply in words,
  {"id": "THE REQUEST'S ID", "text": "..."}
"""

_LONG = 300


def request_text(request_id: str, prompt: Prompt, seen: set[str]) -> str:
    """One request. The names of the long parts that it prints are added to `seen`."""

    def once(text: str) -> str:
        name = sha256(text.encode()).hexdigest()[:5]
        if len(text) < _LONG:
            return text
        if name in seen:
            return f"<same {name}/> (it begins: {' '.join(text[:50].split())}…)"
        seen.add(name)
        return f"<part {name}>\n{text}\n</part>"

    declarations = [one for tool in prompt.body.get("tools", ()) for one in tool["functionDeclarations"]]
    blocks = [f"===== REQUEST {request_id} =====", "[system]", once(prompt.instruction)]
    blocks += ["[functions]", once("\n".join(map(_compact, declarations)))]
    for content in prompt.body["contents"]:
        blocks += [f"[{content['role']}]", "\n\n".join(map(once, _paragraphs(content)))]
    return "\n".join(blocks)


def _paragraphs(content: Json) -> Iterator[str]:
    for part in content["parts"]:
        if "text" in part:
            yield from filter(None, part["text"].split("\n\n"))
        for kind in {"functionCall", "functionResponse", "inlineData"} & part.keys():
            yield f"{kind}: {_compact({key: value for key, value in part[kind].items() if key != 'id'})}"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
