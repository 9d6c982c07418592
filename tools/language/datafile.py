"""Reading the YAML files that hold the project's words and facts."""

from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str) -> Any:
    """Plain data from YAML text, through the C parser where there is one."""
    return yaml.load(text, _Loader)


def parse_untyped_yaml(text: str) -> Any:
    """Likewise with every value left as text, which is several times as quick."""
    return _plain(yaml.compose(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _plain(node: yaml.Node | None) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item) for item in node.value]
    return node.value if node else None


def read_yaml(path: Path) -> Any:
    """Plain data from a UTF-8 YAML file."""
    return parse_yaml(path.read_text(encoding="utf-8-sig"))
