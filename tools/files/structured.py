"""JSON, YAML and TOML as plain data."""

import json
import re
import tomllib
from pathlib import PurePath

import yaml

from tools.domain.base import TripError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DEEPEST = 20
_MOST_VALUES = 100_000
_TOML_LINE = re.compile(r"""^[ \t]*(?:[\w.\-]+|"[^"\n]+")[ \t]*=""", re.MULTILINE)
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*){{{_DEEPEST}}}""")


def parse_data(text: str, filename: str) -> object:
    """The data in a file, whose name or else whose look says which format it is in.

    Raises:
        TripError: The syntax is wrong, or the data unfolds to an unreasonable size.
    """
    suffix = PurePath(filename).suffix.lower()
    try:
        if text.lstrip().startswith("{") or re.match(r'\s*\[\s*[{"]', text) or (suffix == ".json" and "{" in text):
            return _shallow(_json(text))
        if suffix == ".toml" or (suffix not in (".yaml", ".yml") and _TOML_LINE.search(text)):
            # The parser's memory grows with the square of a key's parts.
            if _DEEP_KEY.search(text):
                raise TripError("file.unfolds")
            return _shallow(tomllib.loads(text))
        return _yaml(text)
    except ValueError as error:
        raise TripError("file.syntax", format="TOML", problem=error) from None
    except yaml.YAMLError as error:
        raise TripError("file.syntax", format="YAML", problem=_yaml_problem(error)) from None
    except RecursionError:
        raise TripError("file.unfolds") from None


def _shallow(data: object, depth: int = 0) -> object:
    if depth > _DEEPEST:
        raise TripError("file.unfolds")
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        _shallow(inner, depth + 1)
    return data


def _json(text: str) -> object:
    try:
        return json.loads(text, strict=False)
    except ValueError as error:
        # Trailing commas, single quotes and bare keys are all sound YAML.
        try:
            return _yaml(re.sub(r"^ *//.*", "", text.expandtabs(), flags=re.MULTILINE))
        except yaml.YAMLError:
            raise TripError("file.syntax", format="JSON", problem=error) from None


def _yaml(text: str) -> object:
    """Every scalar stays a string, so that 10:30 is not 630 and NO is still Norway."""
    sizes: dict[str | None, int] = {}
    open_nodes: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(text, _LOADER):
        total += sizes.get(event.anchor, _MOST_VALUES) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, total))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            sizes[anchor] = total - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // 10
        if total > _MOST_VALUES or len(open_nodes) > _DEEPEST:
            raise TripError("file.unfolds")
    return next((document for document in yaml.load_all(text, _LOADER) if document), None)


def _yaml_problem(error: yaml.YAMLError) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"{error.problem}: line {error.problem_mark.line + 1}"
    return " ".join(str(error).split())
