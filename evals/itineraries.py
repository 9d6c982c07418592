"""Checks a folder of itineraries with `rules`, and with any model's answers to what `trip-agent check --model` sends.

    python -m evals.itineraries FILES OUT                 # writes OUT/requests.txt
    python -m evals.itineraries FILES OUT ANSWERS.json    # replays the answers over the Gemini wire

OUT gains `NAME.rules.md` for each file, and `NAME.model.md` once its request is answered. Code reads some kinds of file
exactly, such as ICS; those send no request.
"""

import argparse
import io
import os
from collections.abc import Mapping
from contextlib import redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import typer

from evals.environment import pin
from evals.relay.recording import Answer, read_answers
from evals.relay.sheet import HOW_TO_ANSWER, request_text
from evals.wire.server import ModelServer, Prompt, Reply
from tools.domain.base import TripError
from tools.language.words import explain
from trip_agent.commands import check


def check_folder(folder: Path, out: Path, answers: Mapping[str, Answer]) -> list[str]:
    """Writes the reports and the sheet. Gives the files whose requests wait; a file's name is its request's id."""
    paths = sorted(path for path in folder.iterdir() if path.is_file())
    if stray := answers.keys() - {path.name for path in paths}:
        raise SystemExit(f"No request has the id {min(stray)}")
    out.mkdir(parents=True, exist_ok=True)
    waiting: dict[str, Prompt] = {}
    for path in paths:
        (out / f"{path.name}.rules.md").write_text(_printed(path, model=False), encoding="utf-8")
        report, prompt = _with_model(path, answers.get(path.name))
        if prompt and path.name not in answers:
            waiting[path.name] = prompt
        else:
            (out / f"{path.name}.model.md").write_text(report, encoding="utf-8")
    seen: set[str] = set()
    requests = [request_text(name, prompt, seen) for name, prompt in waiting.items()]
    if requests:
        (out / "requests.txt").write_text("\n\n".join([HOW_TO_ANSWER, *requests]) + "\n", encoding="utf-8")
    return list(waiting)


def _with_model(path: Path, answer: Answer | None) -> tuple[str, Prompt | None]:
    """The report, and the request that was sent for it."""

    def actor(_: Prompt) -> Reply:
        return answer.reply if answer else ""

    with ModelServer(actor) as server, patch.dict(os.environ, server.environment()):
        report = _printed(path, model=True)
        if server.objections:
            raise AssertionError(f"Gemini would refuse the request for {path.name}: {server.objections[0]}")
        return report, next(iter(server.prompts), None)


def _printed(path: Path, *, model: bool) -> str:
    """All that the command prints, so that a report shows when rules stood in for the model."""
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed), suppress(typer.Exit):
        try:
            check([path], model=model)
        except TripError as error:
            print(explain(error, "en"))
    return printed.getvalue()


def main() -> None:
    """Prints where the reports and the waiting requests are."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, help="a folder that holds only itineraries, one a file")
    parser.add_argument("out", type=Path)
    parser.add_argument("answers", type=Path, nargs="*", help="files of answers to the requests")
    arguments = parser.parse_args()
    pin()
    answers = {name: answer for path in arguments.answers for name, answer in read_answers(path).items()}
    waiting = check_folder(arguments.files, arguments.out, answers)
    print(f"The reports are in {arguments.out}, and {len(waiting)} requests wait.")
    if waiting:
        print(f"Read and answer {arguments.out / 'requests.txt'}")


if __name__ == "__main__":
    main()
