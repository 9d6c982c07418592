"""Shrinks a pydantic JSON schema to what a model needs: fewer tokens, and no construct that small models trip on."""

from collections.abc import Collection
from typing import Any

Schema = dict[str, Any]

_KEPT = ("type", "enum", "description", "required")
_FORMAT_HINTS = {"date": "YYYY-MM-DD", "time": "HH:MM"}
# A model writes fields in the order declared, and cannot choose the days before it has settled where and when.
_FIRST = (
    "sketch",
    "review",
    "origin",
    "destinations",
    "start_date",
    "end_date",
    "days",
    "travellers",
    "budget",
    "budget_per",
    "pace",
)
_LAST = ("outline", "places", "hops", "note", "reference", "paid")
_MONEY = "#/$defs/Money"


def compact(schema: Schema, hidden: Collection[str] = ()) -> Schema:
    """The schema with references inlined, optional types made plain, and titles, defaults and bounds left out.

    A sum of money is one string, which spares a level of nesting. `hidden` names properties to leave out.
    """
    definitions = schema.get("$defs", {})

    def shrink(node: Schema) -> Schema:
        options = node.get("anyOf", [node])
        if any(option.get("$ref") == _MONEY for option in options):
            form = "A number; a cost as" if any(option.get("type") == "number" for option in options) else "As"
            return {"type": "string", "description": f"{form} '120 EUR'. {node.get('description', '')}".rstrip(". ")}
        if "$ref" in node:
            target = definitions[node["$ref"].rpartition("/")[2]]
            # A model's docstring is written for programmers; the field's own description is for the model.
            return shrink(
                {key: value for key, value in (target | {"description": None} | node).items() if key != "$ref"}
            )
        if "anyOf" in node:
            first = next(option for option in node["anyOf"] if option.get("type") != "null")
            return shrink(first | {key: value for key, value in node.items() if key != "anyOf"})
        small = {key: node[key] for key in _KEPT if node.get(key)}
        if "const" in node:
            small["enum"] = [node["const"]]
        if hint := _FORMAT_HINTS.get(node.get("format", "")):
            small["description"] = f"{hint}. {small.get('description', '')}".rstrip(". ")
        if node.get("type") == "array":
            # Gemini refuses an array without `items`, which is how pydantic writes a tuple of fixed length.
            small["items"] = shrink(node.get("items") or next(iter(node.get("prefixItems", ())), {"type": "string"}))
        if "properties" in node:
            names = sorted(node["properties"].keys() - set(hidden), key=lambda name: _place_of(name, node))
            small["properties"] = {name: shrink(node["properties"][name]) for name in names}
        return small

    return shrink(schema | {"description": None})


def _place_of(name: str, node: Schema) -> tuple[int, int]:
    return (name in _LAST) - (name in _FIRST), list(node["properties"]).index(name)
