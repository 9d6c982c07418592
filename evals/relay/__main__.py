"""Takes a model's answers, carries each conversation on, and writes the requests that now wait.

    python -m evals.relay FOLDER --cases MESSAGES.jsonl     # begin; writes FOLDER/requests-1.txt
    python -m evals.relay FOLDER ANSWERS.json               # answer them; writes the next requests

No process stays alive: a conversation is replayed from its start with the answers so far. FOLDER gains `answers.jsonl`,
and for each finished conversation `replies/ID.md`, `plans/ID.json` and a line of `results.jsonl`.
"""

import argparse
import asyncio
import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from evals.environment import pin

# What a tool for reading files shows at once.
_SHEET_CHARACTERS = 90_000


async def carry_on(folder: Path, new_answers: list[Path], *, again: bool, repeat: bool) -> None:
    """One round."""
    # The agents choose their model on import, which must follow `pin`.
    from evals.calls import cost
    from evals.relay.recording import read_answers, read_cases, write_answers
    from evals.relay.replay import play, turn_ids
    from evals.relay.sheet import request_text

    cases, kept, progress = read_cases(folder / "cases.jsonl"), folder / "answers.jsonl", folder / "progress.json"
    answers = read_answers(kept) if kept.exists() else {}
    before = json.loads(progress.read_text(encoding="utf-8")) if progress.exists() else {}
    seen, results = set(() if repeat else before.get("seen", ())), {} if again else before.get("results", {})
    for path in new_answers:
        given = read_answers(path)
        turns = {turn for case in cases for turn in turn_ids(case)}
        if stray := [name for name in given if name.partition("/")[0] not in turns]:
            raise SystemExit(f"{path}: no request has the id {stray[0]}")
        answers |= given
    write_answers(kept, answers.values())
    waiting: dict[str, str] = {}
    for case in (case for case in cases if case.id not in results):
        if {name.partition("/")[0] for name in waiting} & set(turn_ids(case)):
            continue
        played = await play(case, min(one.now for one in cases), answers)
        if played.waiting:
            waiting[played.waiting[0]] = request_text(*played.waiting, seen)
        elif said := played.said:
            _write(folder / "replies" / f"{case.id}.md", said.reply)
            _write(folder / "plans" / f"{case.id}.json", json.dumps(said.state.get("itinerary"), ensure_ascii=False))
            spent, agents = cost(played.prompts), [prompt.agent for prompt in played.prompts]
            results[case.id] = {"id": case.id, **vars(spent), "agents": agents, "note": said.state["model_note"]}
    _write(folder / "results.jsonl", "".join(json.dumps(one, ensure_ascii=False) + "\n" for one in results.values()))
    _write(progress, json.dumps({"seen": sorted(seen), "results": results}))
    print(f"{len(results)} of {len(cases)} conversations are finished, and {len(waiting)} requests wait.")
    for path in _write_sheets(folder, list(waiting.values())):
        print(f"Read and answer {path}")


def _write_sheets(folder: Path, requests: list[str]) -> list[Path]:
    from evals.relay.sheet import HOW_TO_ANSWER

    sheets: list[str] = []
    for request in requests:
        if not sheets or len(sheets[-1]) + len(request) > _SHEET_CHARACTERS:
            sheets.append(HOW_TO_ANSWER)
        sheets[-1] += f"\n{request}\n"
    written = len(list(folder.glob("requests-*.txt")))
    return [_write(folder / f"requests-{written + number}.txt", text) for number, text in enumerate(sheets, 1)]


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def main() -> None:
    """Prints where the waiting requests are."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("answers", type=Path, nargs="*", help="files of answers to the waiting requests")
    parser.add_argument("--cases", type=Path, help="to begin: one conversation a line, with id, after, now, message")
    parser.add_argument("--again", action="store_true", help="replay finished conversations too, on today's code")
    parser.add_argument("--repeat", action="store_true", help="print long parts anew, for a new reader")
    arguments = parser.parse_args()
    folder = arguments.folder
    if arguments.cases:
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(arguments.cases, folder / "cases.jsonl")
    elif not (folder / "cases.jsonl").exists():
        parser.error(f"{folder} has no conversations yet: begin with --cases FILE")
    pin()
    # A model may export a trip.
    with TemporaryDirectory() as exports, patch.dict(os.environ, TRIP_EXPORTS=exports):
        asyncio.run(carry_on(folder, arguments.answers, again=arguments.again, repeat=arguments.repeat))


if __name__ == "__main__":
    main()
