"""The conversion of ChinaTravel's tables, and the reading of their hours."""

from datetime import UTC, date, datetime, time
from statistics import median
from types import SimpleNamespace

import pytest

from evals.chinatravel.conditions import Setting, read_condition
from evals.chinatravel.guides import write_guides
from evals.chinatravel.ledger import Ledger
from evals.chinatravel.limits import conditions_of, wishes_of
from evals.chinatravel.trains import Trains, trains
from evals.chinatravel.verdicts import Request, is_open
from tools.atlas.towns import town
from tools.sources.guides import BUNDLED, read_guide
from tools.sources.timetables import using
from tools.trains import search_trains


def test_converted_places_lie_where_the_bundled_guide_has_them(shared, tmp_path):
    write_guides(shared / "data" / "chinatravel", tmp_path)
    theirs, ours = read_guide(tmp_path / "beijing.json"), read_guide(BUNDLED / "beijing.yaml")
    named = {name: sight for sight in ours.sights for name in (*sight.name.spellings(), *sight.aliases)}
    errors = [sight.km_to(named[sight.name.en]) for sight in theirs.sights if sight.name.en in named]
    assert len(errors) > 10
    assert median(errors) < 0.15


@pytest.mark.parametrize(
    ("opens", "closes", "expected"),
    [
        ("09:00", "17:00", True),
        ("09:00", "16:30", False),
        ("15:30", "22:00", False),
        ("11:00", "02:00", True),
        ("18:00", "02:00", False),
        ("00:00", "24:00", True),
    ],
)
def test_visit_from_three_to_five_against_a_rows_hours(opens, closes, expected):
    visit = SimpleNamespace(start=datetime(2027, 4, 5, 15, tzinfo=UTC), end=datetime(2027, 4, 5, 17, tzinfo=UTC))
    assert is_open(visit, {"opentime": opens, "endtime": closes}) is expected


def test_every_templated_request_becomes_typed_wishes(shared):
    lines = (shared / "data/requests/chinatravel_limits_zh.jsonl").read_text(encoding="utf-8").splitlines()
    for request in map(Request.model_validate_json, lines):
        conditions = conditions_of(request, shared / "data/chinatravel")
        said = wishes_of(request, conditions).model_dump(exclude_defaults=True)
        assert conditions and all(said.keys() & condition.fields.keys() for condition in conditions)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("希望游览公园", True),
        ("希望游览公园 和 园林", False),
        ("希望游览公园 或 园林", True),
        ("不希望游览甲园 和 乙园", False),
        ("希望只游览免费景点", False),
        ("在游览上的预算为30.0", True),
        ("不希望以taxi 和 walk方式在城市内出行", False),
        ("不希望乘坐airplane前往目的地，不希望乘坐airplane返回", True),
        ("希望入住双床房", False),
        ("希望在15:00到17:00之间游览甲园", True),
        ("希望不晚于14:00到达甲园", False),
        ("希望在甲园停留不少于150分钟", False),
    ],
)
def test_a_condition_is_judged_from_the_rows(text, holds):
    visit = SimpleNamespace(start=datetime(2027, 4, 5, 15, tzinfo=UTC), end=datetime(2027, 4, 5, 17, tzinfo=UTC))
    sights = [(visit, {"name": "甲园", "type": "公园"})]
    ledger = Ledger(sights, [], [{"numbed": "1"}], ["train", "train"], {"walk"}, {"sight": 30})
    assert read_condition(text, Setting("上海", "苏州", frozenset({"公园", "园林"}))).holds(ledger) is holds


async def test_its_trains_serve_as_a_timetable(shared):
    data = shared / "data/chinatravel"
    with using(Trains(data)):
        found = await search_trains("Shanghai", "Beijing", date(2027, 3, 16), after=time(12))
    real = {(row["train"], row["depart"], row["arrive"]) for row in trains(data, town("Shanghai"), town("Beijing"))}
    offered = {(one.number, f"{one.depart:%H:%M}", f"{one.arrive:%H:%M}") for one in found.options if one.depart}
    assert len(offered) > 4
    assert offered <= real
    assert min(depart for _, depart, _ in offered) >= "12:00"
