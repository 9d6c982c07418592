"""Reading the YAML files that hold the project's words and facts."""

from pathlib import Path
from typing import Any

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def parse_yaml(text: str) -> Any:
    """Plain data from YAML text, through the C parser where there is one."""
    return yaml.load(text, _Loader)


def read_yaml(path: Path) -> Any:
    """Plain data from a UTF-8 YAML file."""
    return parse_yaml(path.read_text(encoding="utf-8-sig"))
