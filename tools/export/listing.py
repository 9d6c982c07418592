"""Reads which formats were asked for, and says what each exported file is for."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import get_args

from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.export.files import Format
from tools.export.markdown import escape
from tools.export.plain import plain
from tools.language.datafile import read_yaml
from tools.language.script import fold
from tools.language.words import say
from tools.underway.holdings import held

__all__ = ["listing", "read_formats"]

_HOLDING_REFERENCES = ("page", "calendar", "csv", "markdown", "json")
_NAME_CHARACTERS = 40


def read_formats(names: Sequence[str]) -> tuple[tuple[Format, ...], tuple[str, ...]]:
    """The formats that these words mean ("Excel", ".ics", "行事曆"), and the words that mean none."""
    called = _words("called")
    formats = dict.fromkeys(called[fold(name)] for name in names if fold(name) in called)
    return tuple(formats), tuple(dict.fromkeys(name for name in names if fold(name) not in called))


def listing(
    files: Mapping[Format, str],
    language: Language,
    *,
    unknown: Sequence[str] = (),
    on_disk: bool = False,
    plan: Itinerary | None = None,
) -> str:
    """The reply to an export, as Markdown.

    Args:
        files: The name or path of each file that was made.
        language: Of the reply.
        unknown: What was asked for and does not exist.
        on_disk: Whether they were written to a folder, rather than only attached to the chat.
        plan: If given, the reply warns which of the files hold its references.
    """
    blocks = [escape(_refusal(name, language)) for name in unknown]
    if files:
        lines = [
            f"- `{plain(name).replace('`', '')}`{say('export.colon', language)}{say(f'export.for_{format}', language)}"
            for format, name in files.items()
        ]
        where = say("export.where_disk" if on_disk else "export.where_chat", language)
        blocks += [say("export.saved", language), "\n".join(lines), where]
    revealing = [say(f"export.name_{format}", language) for format in files if format in _HOLDING_REFERENCES]
    if plan and revealing and any(item.reference or item.note for item in held(plan)):
        blocks.append(say("export.private", language, names=revealing))
    return "\n\n".join(blocks)


def _refusal(name: str, language: Language) -> str:
    if nearest := _words("nearest").get(fold(name)):
        advice = say(f"export.instead_{nearest}", language)
    else:
        advice = say(
            "export.formats", language, names=[say(f"export.name_{one}", language) for one in get_args(Format)]
        )
    return say("export.no_format", language, name=name[:_NAME_CHARACTERS], advice=advice)


@cache
def _words(section: str) -> dict[str, Format]:
    formats = read_yaml(Path(__file__).with_name("formats.yaml"))[section]
    return {fold(word): format for format, words in formats.items() for word in words}
