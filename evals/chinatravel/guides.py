"""Turns ChinaTravel's tables into guide files, as a user with such data would."""

import csv
import json
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import quantiles
from typing import Any

from evals.chinatravel.datum import from_bd09, from_gcj02
from tools.atlas.cities import find_city
from tools.language.datafile import read_yaml
from tools.settings import current_settings
from tools.sources.guides import BUNDLED, read_guide

SOURCE = "ChinaTravel"
BEDS = {"1": "单床房", "2": "双床房"}
_SHORTEST_VISIT, _LONGEST_VISIT = 30, 480

Row = dict[str, str]


def write_guides(data: Path, folder: Path) -> None:
    """One guide for each city of the data, with the bundled guide's local fares and airports."""
    for name in sorted(path.name for path in (data / "attractions").iterdir()):
        beds = rows(data, "accommodations", name)
        cheap, _, dear = quantiles((float(row["price"]) for row in beds), n=4)
        bundled = read_guide(BUNDLED / f"{name}.yaml")
        guide = {
            **bundled.model_dump(mode="json", include={"costs", "airports"}, exclude_none=True),
            "city": find_city(f"{name}, CN").model_dump(mode="json", exclude_none=True),
            "written": {"by": SOURCE, "date": str(current_settings().now().date())},
            "sights": list(map(_sight, rows(data, "attractions", name))),
            "eateries": list(_eateries(rows(data, "restaurants", name))),
            "hotels": [_hotel(row, cheap, dear) for row in beds],
        }
        (folder / f"{name}.json").write_text(json.dumps(guide, ensure_ascii=False), encoding="utf-8")


@cache
def rows(data: Path, table: str, city: str) -> list[Row]:
    """One city's rows of one table."""
    with next((data / table / city).glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def row_for(place_id: str | None, data: Path) -> Row | None:
    """The row that a place was made from."""
    found = re.fullmatch(r"([a-z]+)/(attractions|restaurants|accommodations)-(\d+)", place_id or "")
    return next(row for row in rows(data, found[2], found[1]) if row["id"] == found[3]) if found else None


@cache
def sight_types(data: Path) -> frozenset[str]:
    """Every category of sight."""
    cities = (path.name for path in (data / "attractions").iterdir())
    return frozenset(row["type"] for city in cities for row in rows(data, "attractions", city))


def _sight(row: Row) -> dict[str, Any]:
    minutes = round(60 * float(row["recommendmaxtime"]))
    return _venue(row, "attractions") | {
        **from_bd09(float(row["lat"]), float(row["lon"])).model_dump(),
        "tags": _kinds()["tags"].get(row["type"], []),
        "features": [row["type"]],
        "indoor": row["type"] in _kinds()["indoor"],
        "minutes": min(_LONGEST_VISIT, max(_SHORTEST_VISIT, minutes)),
    }


def _eateries(table: list[Row]) -> Iterator[dict[str, Any]]:
    for row in table:
        dishes = [dish.strip() for dish in row["recommendedfood"].split(",") if dish.strip()][:3]
        yield _venue(row, "restaurants") | {
            **from_gcj02(float(row["lat"]), float(row["lon"])).model_dump(),
            "diets": _kinds()["diets"].get(row["cuisine"], []),
            "meals": _kinds()["meals"].get(row["cuisine"], ["lunch", "dinner"]),
            "cuisine": row["cuisine"].strip() or None,
            "dishes": dishes,
            "why": "、".join(dishes) or None,
        }


def _venue(row: Row, table: str) -> dict[str, Any]:
    """The tables run from the best known to the least, and have no closing days."""
    return {
        "id": f"{table}-{row['id']}",
        "name": row["name"],
        "rank": int(row["id"]) + 1,
        "hours": f"{row['opentime']}-{row['endtime']}" if row["opentime"] != row["endtime"] else None,
        "price": float(row["price"]),
    }


def _hotel(row: Row, cheap: float, dear: float) -> dict[str, Any]:
    price = float(row["price"])
    return {
        "id": f"accommodations-{row['id']}",
        "name": {"en": row["hotelname_en"] or row["name"], "zh": row["name"]},
        **from_gcj02(float(row["lat"]), float(row["lon"])).model_dump(),
        "price": price,
        "features": [row["featurehoteltype"], BEDS[row["numbed"]]],
        "band": "budget" if price <= cheap else "luxury" if price > dear else "mid",
    }


@cache
def _kinds() -> Any:
    return read_yaml(Path(__file__).with_name("kinds.yaml"))
