"""Reading the YAML files that hold the project's words and facts."""

from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from yaml.constructor import SafeConstructor

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_UntypedLoader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def parse_yaml(text: str) -> Any:
    """Plain data from YAML text, through the C parser where there is one."""
    return yaml.load(text, _Loader)


def parse_own_yaml(text: str) -> Any:
    """Likewise and quicker, for the project's own files, which have no tags and no merge keys."""
    return _plain(yaml.compose(text, _UntypedLoader))


def _plain(node: yaml.Node | None) -> Any:
    if isinstance(node, yaml.ScalarNode):
        return node.value if node.style else _typed(node.value)
    if isinstance(node, yaml.MappingNode):
        return {_plain(key): _plain(value) for key, value in node.value}
    return [_plain(item) for item in node.value] if node else None


@lru_cache(maxsize=4096)
def _typed(value: str) -> Any:
    """An unquoted value as the number, date or truth value that YAML takes it for, or else as it is."""
    for tag, pattern in yaml.SafeLoader.yaml_implicit_resolvers.get(value[:1], ()):
        if pattern.match(value):
            return SafeConstructor().construct_object(yaml.ScalarNode(tag, value))
    return value


def read_yaml(path: Path) -> Any:
    """Plain data from one of the project's own YAML files."""
    return parse_own_yaml(path.read_text(encoding="utf-8-sig"))
