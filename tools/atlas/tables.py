"""Reads the atlas's data files."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

from tools.language.datafile import read_yaml

_DATA = Path(__file__).with_name("data")


@cache
def table(name: str) -> Any:
    """The contents of a YAML file in `data/`."""
    return read_yaml(_DATA / f"{name}.yaml")


def rows(name: str) -> list[dict[str, str]]:
    """The rows of a file in `data/` whose columns are split by bars; lines that start with # are comments."""
    lines = (_DATA / f"{name}.csv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="|"))


def several(cell: str) -> tuple[str, ...]:
    """The values of a cell that holds a list."""
    return tuple(filter(None, cell.split("/")))
