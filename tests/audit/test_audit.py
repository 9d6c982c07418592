"""Checking other people's plans. The plans in `plans/` are synthetic, written in the styles that chatbots use."""

from datetime import date
from pathlib import Path

import pytest

from tools.audit import audit, looks_like_plan, report_markdown
from tools.domain.findings import Places
from tools.domain.place import Sight
from tools.places import search_places

PLANS = Path(__file__).with_name("plans")
MONDAY, TUESDAY, WEDNESDAY = (date(2027, 4, day) for day in (12, 13, 14))


def found(report):
    return [(fault.rule, fault.name) for fault in report.faults]


async def on_tuesday(*lines, city="Paris"):
    return await audit("\n- ".join([f"Day 1: {city}, 13 April 2027", *lines]))


async def test_paris_plan_has_exactly_its_three_faults():
    report = await audit((PLANS / "paris_three_faults.md").read_bytes())
    assert [(fault.date, fault.rule, fault.name) for fault in report.faults] == [
        (MONDAY, "closed", "Musée d'Orsay"),
        (TUESDAY, "closed", "Louvre Museum"),
        (WEDNESDAY, "travel", "Palace of Versailles"),
    ]
    assert not report.unchecked


@pytest.mark.parametrize(
    "text",
    [
        "Monday 12 April: Orsay\nTuesday 13 April: the Louvre\nWednesday 14 April: 10:00 Montmartre, 10:15 Versailles",
        "day 1 (mon): musee d'orsay\nday 2: louvre at 10am\nday 3: montmartre 9-11am, versailles 11:15am",
        "From 12 April 2027. Day 1: Orsay. Day 2: Louvre. Day 3: Montmartre, then Versailles 15 minutes later.",
        "第一天（4月12日）\n奧賽博物館\n第二天\n上午：羅浮宮\n第三天\n09:00-11:00 蒙馬特\n11:15 凡爾賽宮",
        "Date;Time;What;Where\n12/04/2027;9h30;Art;Orsay\n13/04/2027;10h00;Art;Louvre\n"
        "14/04/2027;10h00;Walk;Montmartre\n14/04/2027;10h15;Palace;Versailles",
    ],
)
async def test_the_same_faults_are_found_however_the_plan_is_written(text):
    assert [fault.rule for fault in (await audit(text)).faults] == ["closed", "closed", "travel"]


@pytest.mark.parametrize("path", sorted(PLANS.glob("sound_*")), ids=lambda path: path.stem)
async def test_sound_plan_has_no_faults(path):
    report = await audit(path.read_bytes(), path.name)
    assert not report.faults
    assert all(day.places and day.date for day in report.days)
    assert len(report.unchecked) <= 2


async def test_every_kind_of_fault_is_reported_on_its_day():
    report = await audit((PLANS / "every_fault.txt").read_bytes())
    assert [(fault.day, fault.rule) for fault in report.faults] == [
        (1, "city"),
        (2, "vague"),
        (3, "overfull"),
        (3, "repeat"),
        (4, "zigzag"),
    ]


@pytest.mark.parametrize(
    "line", ["Evening: Orsay", "20:00 Orsay", "7pm Orsay", "15:00-21:00 Orsay", "晚上7点 奥赛博物馆"]
)
async def test_place_closed_at_that_hour_is_a_fault(line):
    assert [fault.rule for fault in (await on_tuesday(line)).faults] == ["hours"]


@pytest.mark.parametrize(
    "line",
    [
        "Spend the morning in the Louvre",
        "Tuileries, followed by the Louvre",
        "Notre-Dame - Louvre - Panthéon",
        "Check in, then visit the Louvre",
        "Notre-Dame · Louvre",
    ],
)
async def test_closed_place_is_caught_anywhere_in_a_line(line):
    assert [fault.rule for fault in (await on_tuesday(line)).faults] == ["closed"]


@pytest.mark.parametrize(
    "line",
    [
        "Lunch near the Louvre",
        "Eiffel Tower, with views of Notre-Dame and the Louvre",
        "Tip: the Louvre is shut today",
        "Orsay – smaller than the Louvre",
        "Check in: Grand Hôtel du Louvre",
        "卢浮宫附近吃午餐",
        "Jardin des Plantes",
        "Orangerie or Rodin Museum",
        "Louvre, from the outside",
        "Tomorrow we see the Louvre",
    ],
)
async def test_place_that_is_only_mentioned_is_not_a_visit(line):
    assert not (await on_tuesday("Panthéon", line)).faults


@pytest.mark.parametrize(
    ("city", "name"),
    [("Paris", "Louvre Abu Dhabi"), ("Paris", "Musée Imaginaire"), ("Kyoto", "Kinkoku-ji"), ("北京", "沈阳故宫")],
)
async def test_unknown_place_is_unchecked_and_never_taken_for_a_known_one(city, name):
    report = await on_tuesday(name, city=city)
    assert [remark.name for remark in report.unchecked] == [name]
    assert not report.days[0].places
    assert not report.faults


async def test_plan_without_dates_is_never_called_fine():
    report = await audit("Day 1: Louvre, Tuileries\nDay 2: Orsay")
    assert not report.faults
    assert [remark.rule for remark in report.unchecked] == ["dates", "closed", "closed"]
    assert "Tuesdays" in report.unchecked[1].message
    assert "No faults found" not in report_markdown(report)


async def test_weekday_that_contradicts_the_date_is_a_fault():
    assert found(await audit("Friday 14 April 2027: Louvre")) == [("date", "")]


async def test_stop_in_a_span_of_days_needs_to_be_open_on_only_one():
    assert not (await audit("Paris from 13 April 2027\nDays 1-2: Louvre\nDay 3: Orsay")).faults


async def test_live_source_finds_a_place_beyond_the_guide(monkeypatch):
    async def search(city, names):
        guide = (await search_places(city)).guide
        extra = Sight(id="x", name="Maison X", aliases=tuple(names), lat=48.85, lon=2.3, hours="We-Su", source="test")
        return Places(guide=guide.model_copy(update={"sights": (*guide.sights, extra)}))

    monkeypatch.setenv("TRIP_OFFLINE", "0")
    monkeypatch.setattr("tools.audit.locate.search_places", search)
    assert found(await on_tuesday("Musée Imaginaire")) == [("closed", "Maison X")]


async def test_report_is_in_the_plans_language_unless_another_is_asked_for():
    plan = "第一天 2027年4月12日\n上午參觀北京故宮"
    assert "不開放" in (await audit(plan)).faults[0].message
    assert "closed on Mondays" in (await audit(plan, language="en")).faults[0].message


async def test_names_stay_text_in_the_markdown():
    markdown = report_markdown(await on_tuesday("&lt;script&gt;alert&lt;/script&gt; now"))
    assert "\\<script\\>" in markdown
    assert "<script>" not in markdown


@pytest.mark.parametrize("path", sorted(PLANS.iterdir()), ids=lambda path: path.stem)
def test_pasted_plan_looks_like_one(path):
    assert looks_like_plan(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "3 days in Paris from 12 April",
        "Plan a trip to Rome. Day 1: the Colosseum, day 2: whatever you like",
        "Day 2 is too full, make it lighter",
        "Swap day 1 and day 3",
        "Day 2 is too busy, can you fix it?",
        "please fix the plan, the hotel is too expensive",
        "第二天晚上吃火锅，第四天也要火锅",
        "We land on Friday 14 May. We want the Louvre on Saturday. Home on Monday.",
        "Day 3: add the Louvre",
        "Tokyo in April\n12 April: arrive at Haneda\n19 April: fly home",
        "April 12-15 in Kyoto, temples and food",
        "去大阪，2/27早上十點到關西機場，3/1晚上八點的班機回台北，2人，環球影城門票買好2/28的了",
        "Rome for 2 adults. 3 May we land at 10:00, 4 May Vatican tickets at 9:00, 5 May flight home at 20:00",
        "第二天太累了，第三天想去奈良",
        "帮我规划北京三日游，第一天去故宫，第二天去长城",
        '{"locations": ["Paris"], "days": 3}',
        "Can you check the weather in Paris?\nMonday, please",
    ],
)
def test_request_or_change_does_not_look_like_a_plan(text):
    assert not looks_like_plan(text)
