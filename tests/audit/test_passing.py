"""A closed place is a fault only where the plan surely has the traveller go in. The lines are model-written."""

import pytest

from tools.audit import audit, fix

# The Louvre is closed on this Tuesday, and the Palace Museum on this Monday.
PARIS, BEIJING = "# Paris\n## 11 May 2027\n", "# 北京\n## 2027年5月10日\n"


async def report_on(lines):
    return await audit((BEIJING if "故宫" in lines or "博物馆" in lines else PARIS) + lines)


@pytest.mark.parametrize(
    "lines",
    [
        "- In case of rain, the Louvre",
        "- 14:00 Tuileries Garden (rain: Louvre)",
        "- 14:00 Tuileries Garden / Louvre",
        "- 10:00 Panthéon\n\n**Rainy day alternatives**\n- Louvre",
        "- 14:00 Louvre\n  - only if we have energy",
        "- 14:00 Louvre - moved to Thursday",
        "- No Louvre today",
        "- 14:00 Louvre?",
        "- 14:00 Louvre\n\nOn second thoughts we should leave the Louvre for another trip.",
        "- 14:00 Tuileries Garden (enter at the Louvre)",
        "- 14:00 River stroll: Pont Neuf, Louvre",
        "- Book the Louvre",
        "- 14:00 Bike tour via the Louvre",
        "- 14:00 Meet Anna at the Louvre metro exit",
        "- 07:00 Eiffel Tower",
        "We ate our sandwiches on the steps of the Louvre and watched the world go by.",
        "From the terrace you can see the Louvre across the river, which is a lovely surprise.",
        "We got to the Louvre in the afternoon. Turns out it is closed on Tuesdays, so we had cake.",
        "- 要是下雨就去故宫",
        "- 14:00 景山公园看故宫",
        "- 14:00 故宫角楼",
        "- 14:00 故宫淘宝店买纪念品",
        "| Time | Activity | Location |\n|-|-|-|\n| 08:00 | Tour pickup | Louvre |",
        "- 14:00 故宫（周一闭馆）",
        "- 故宫这次不安排",
        "下午太累了就没再去故宫，直接回酒店睡了一觉。",
        "公交车一路开过天安门和国家博物馆，我们在车上看了个够。",
    ],
)
async def test_a_place_that_may_not_be_entered_is_left_unchecked(lines):
    report = await report_on(lines)
    assert not report.faults
    assert {"closed", "hours"} & {remark.rule for remark in report.unchecked}


@pytest.mark.parametrize(
    "lines",
    [
        "- 14:00 Louvre (don't miss the Mona Lisa!)",
        "- 14:00 Louvre, 2 hours?",
        "- 20:00 Louvre (Night Scenes)",
        "- 14:00 Skip-the-line Louvre tour",
        "- 14:00 Louvre (quietest on Fridays)",
        "- 14:00 Louvre\n  - buy tickets online\n  - photos allowed",
        "After lunch we'll spend the whole afternoon in the Louvre, which I can't wait for.",
        "We've got tickets for the Louvre at 2pm, so lunch has to be quick.",
        "- 14:00 故宫（午门进，神武门出，不走回头路）",
        "- 14:00 故宫（17:00闭馆）",
        "下午去故宫，不用起太早，慢慢逛到关门。",
    ],
)
async def test_such_words_elsewhere_in_the_line_do_not_hide_a_fault(lines):
    assert [fault.rule for fault in (await report_on(lines)).faults] == ["closed"]


async def test_a_party_that_splits_may_be_in_two_places_at_once():
    assert not (await report_on("- 14:00 Tom: Musée Rodin\n- 14:00 Anna: Panthéon")).faults
    assert (await report_on("- 14:00 Musée Rodin\n- 14:00 Panthéon")).faults


async def test_mending_leaves_a_look_at_a_closed_place_on_its_day():
    mended = await fix(f"{PARIS}- 14:00 Selfies at the Louvre\n## 12 May 2027\n- Panthéon")
    (look,) = (one for one in mended.plan.itinerary[0].activities if one.name.startswith("Louvre"))
    assert f"{look.start:%H:%M}" == "14:00"


@pytest.mark.parametrize(("at", "faults"), [("08:30", 0), ("07:30", 1)])
async def test_coming_a_little_before_a_place_opens_is_queueing(at, faults):
    assert len((await audit(f"# Paris\n## 12 May 2027\n- {at} Louvre")).faults) == faults


@pytest.mark.parametrize(("second", "faults"), [("Louvre (Italian paintings)", 0), ("Louvre", 1)])
async def test_a_museum_may_be_seen_wing_by_wing(second, faults):
    report = await audit(f"# Paris\n## 12 May 2027\n- Louvre (Egypt)\n## 13 May 2027\n- {second}")
    assert len(report.faults) == faults


@pytest.mark.parametrize(
    "text",
    [
        "# 台北\n## 2027年3月19日\n- 陽明山\n- 漁人碼頭",
        "# 澳门\n## 2027年3月11日\n- 大三巴\n- 巴黎铁塔",
        "# Tokyo\n## 11 May 2027\n- Senso-ji\n- Statue of Liberty",
    ],
)
async def test_a_namesake_on_another_continent_is_not_the_place_meant(text):
    assert not (await audit(text)).faults


@pytest.mark.parametrize(("name", "faults"), [("上海博物馆", 0), ("上海博物馆东馆", 1)])
async def test_a_museum_is_held_to_one_branchs_hours_only_if_that_is_named(name, faults):
    assert len((await audit(f"# 上海\n## 2027年5月11日\n- 外滩\n- {name}")).faults) == faults
