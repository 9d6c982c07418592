"""The templates of ChinaTravel's conditions: for each, the typed wishes that say it and the test that judges it."""

import datetime
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from evals.chinatravel.guides import BEDS, Row
from evals.chinatravel.ledger import Ledger

Fields = dict[str, Any]
"""Fields of `Wishes`, as a request file would give them."""
_Test = Callable[[Ledger], bool]
_Reading = tuple[Fields, _Test]

_MODES = {"train": "train", "airplane": "flight", "metro": "transit", "taxi": "taxi", "walk": "walk"}
_OTHER_MODE = {"train": "flight", "flight": "train"}
_SPENDING = {
    "在游览上": "sight",
    "在用餐上": "meal",
    "在住宿上": "hotel",
    "在城市内出行": "hop",
    "跨城市交通": "journey",
}
_KIND_COLUMN = {"sight": "type", "meal": "cuisine", "hotel": "featurehoteltype"}


@dataclass(frozen=True)
class Condition:
    """One line of a request."""

    text: str
    fields: Fields
    holds: _Test


@dataclass(frozen=True)
class Setting:
    """What a line leaves to the rest of its request, and to the tables."""

    origin: str
    destination: str
    sight_types: frozenset[str]


def read_condition(text: str, setting: Setting) -> Condition:
    """The condition of one line.

    Raises:
        ValueError: It follows no known template.
    """
    for pattern, read in _TEMPLATES:
        if found := re.fullmatch(pattern, text.strip()):
            return Condition(text, *read(found, setting))
    raise ValueError(f"no template reads {text!r}")


def _choice(kind: str, found: re.Match[str], by_kind: bool) -> _Reading:
    """Places or kinds of place that are all wanted, of which one is wanted, or which are ruled out."""
    names = [name.strip() for name in re.split(" 和 | 或 ", found["names"])]
    key, column = ("having", _KIND_COLUMN[kind]) if by_kind else ("places", "name")

    def planned(ledger: Ledger) -> set[str]:
        return {row[column].strip() for row in _rows(ledger, kind)}

    def limit(among: list[str], **bound: int) -> Fields:
        return {"of": {"kind": kind, key: among}, **bound}

    if found["not"]:
        fields = {"limits": [limit(names, at_most=0)]} if by_kind or kind == "hotel" else {"skip": names}
        return fields, lambda ledger: planned(ledger).isdisjoint(names)
    if len(names) > 1 and (" 或 " in found[0] or "之一" in found[0]):
        return {"limits": [limit(names, at_least=1)]}, lambda ledger: not planned(ledger).isdisjoint(names)
    if by_kind:
        fields = {"limits": [limit([name], at_least=1) for name in names]}
    else:
        fields = {"hotels" if kind == "hotel" else "must_see": names}
    return fields, lambda ledger: planned(ledger) >= set(names)


def _rows(ledger: Ledger, kind: str) -> list[Row]:
    return (
        ledger.hotels if kind == "hotel" else [row for _, row in (ledger.sights if kind == "sight" else ledger.meals)]
    )


def _sights(found: re.Match[str], setting: Setting) -> _Reading:
    return _choice("sight", found, by_kind=found["names"].split(" ")[0] in setting.sight_types)


def _meals(found: re.Match[str], _: Setting) -> _Reading:
    return _choice("meal", found, by_kind=bool(found["kinds"]))


def _hotels(found: re.Match[str], _: Setting) -> _Reading:
    return _choice("hotel", found, by_kind=bool(found["kinds"]))


def _beds(found: re.Match[str], _: Setting) -> _Reading:
    fields = {"limits": [{"of": {"kind": "hotel", "lacking": [found[1]]}, "at_most": 0}]}
    return fields, lambda ledger: {BEDS[row["numbed"]] for row in ledger.hotels} == {found[1]}


def _free_sights(_: re.Match[str], __: Setting) -> _Reading:
    return _spending("sight", "0")


def _part_budget(found: re.Match[str], _: Setting) -> _Reading:
    return _spending(_SPENDING[found[1]], found[2])


def _spending(kind: str, most: str) -> _Reading:
    limit = {"of": {"kind": kind}, "measure": "cost", "at_most": {"amount": most, "currency": "CNY"}}
    return {"limits": [limit]}, lambda ledger: ledger.costs[kind] <= Decimal(most)


def _budget(found: re.Match[str], _: Setting) -> _Reading:
    fields = {"budget": {"amount": found[1], "currency": "CNY"}}
    return fields, lambda ledger: sum(ledger.costs.values()) <= Decimal(found[1])


def _journeys(found: re.Match[str], setting: Setting) -> _Reading:
    """The benchmark knows only trains and flights, so to refuse one is to ask for the other."""
    modes = [_MODES[found["out"]], _MODES[found["back"]]]
    if found["not"]:
        modes = [_OTHER_MODE[mode] for mode in modes]
    ends = [(setting.origin, setting.destination), (setting.destination, setting.origin)]
    legs = [{"departure_city": a, "arrival_city": b, "mode": mode} for (a, b), mode in zip(ends, modes, strict=True)]
    return {"legs": legs}, lambda ledger: ledger.journeys == modes


def _hops(found: re.Match[str], _: Setting) -> _Reading:
    modes = [_MODES[mode] for mode in found[1].split(" 和 ")]
    fields: Fields = {"avoid_modes": [mode for mode in modes if mode != "walk"]}
    if "walk" in modes:
        fields["limits"] = [{"of": {"kind": "hop", "having": ["walk"]}, "at_most": 0}]
    return fields, lambda ledger: ledger.hops.isdisjoint(modes)


def _timed(found: re.Match[str], _: Setting) -> _Reading:
    """As the benchmark has it, a visit "between" two times is there for the whole of them."""
    name, said = found["name"], found.groupdict()
    clocks = {key: datetime.time.fromisoformat(said[key]) for key in ("arrive_by", "stay_until") if key in said}
    by, until = clocks.get("arrive_by", datetime.time.max), clocks.get("stay_until", datetime.time.min)
    timing: Fields = {"place": name}
    fields = {"must_see": [name], "timings": [timing | clocks]}
    return fields, lambda ledger: any(s.start.time() <= by and s.end.time() >= until for s in ledger.stops_at(name))


def _stay(found: re.Match[str], _: Setting) -> _Reading:
    name, least = found[1], datetime.timedelta(minutes=int(found[2]))
    limit = {"of": {"places": [name]}, "measure": "minutes", "per": "each", "at_least": int(found[2])}
    fields = {"must_see": [name], "limits": [limit]}
    return fields, lambda ledger: any(stop.end - stop.start >= least for stop in ledger.stops_at(name))


def _order(found: re.Match[str], _: Setting) -> _Reading:
    first, then = found[1], found[2]
    fields = {"must_see": [first, then], "orders": [{"first": first, "then": then}]}
    return fields, lambda ledger: any(a.end <= b.start for a in ledger.stops_at(first) for b in ledger.stops_at(then))


_CLOCK = r"\d\d:\d\d"
_TEMPLATES: tuple[tuple[str, Callable[[re.Match[str], Setting], _Reading]], ...] = (
    ("希望只游览免费景点", _free_sights),
    ("(?P<not>不)?希望游览(?P<names>.+)", _sights),
    ("(?P<not>不)?希望尝试以下(?P<kinds>类型的)?餐厅(?:之一)?：?(?P<names>.+)", _meals),
    ("(?P<not>不)?希望入住以下(?P<kinds>类型的)?酒店(?:之一)?(?P<names>.+)", _hotels),
    ("希望入住(.床房)", _beds),
    (rf"({'|'.join(_SPENDING)})的预算为([\d.]+)", _part_budget),
    (r"在旅行上的总预算为([\d.]+)", _budget),
    ("(?P<not>不)?希望乘坐(?P<out>[a-z]+)前往目的地，(?:不希望)?乘坐(?P<back>[a-z]+)返回", _journeys),
    ("不希望以(.+)方式在城市内出行", _hops),
    (f"希望在(?P<arrive_by>{_CLOCK})到(?P<stay_until>{_CLOCK})之间游览(?P<name>.+)", _timed),
    (f"希望不晚于(?P<arrive_by>{_CLOCK})到达(?P<name>.+)", _timed),
    (f"希望不早于(?P<stay_until>{_CLOCK})离开(?P<name>.+)", _timed),
    (r"希望在(.+)停留不少于(\d+)分钟", _stay),
    ("希望先去(.+)，再去(.+)", _order),
)
