"""The days, the year and the cities are those that the whole file bears out. The plans are model-written."""

import datetime

import pytest

from tools.audit import audit
from tools.files.plan import Upload, read_uploads

TODAY = datetime.date(2026, 12, 1)
BY_WEEKDAY = "Friday: Pantheon at 3pm\n\nSaturday: Colosseum at 9am\n"
BY_NUMBER = "Day 1: Pantheon\nDay 2: Colosseum\n"
BY_DATE = "Fri 14 May\n- 15:00 Pantheon\n\nSat 15 May\n- 09:00 Colosseum\n"


@pytest.mark.parametrize(
    "text",
    [
        f"From: Ida\nTo: Max\nDate: Thu, 26 Nov 2026 08:15\nSubject: Rome, May 14-15\n\n{BY_WEEKDAY}",
        f"Tuesday 24 November 2026\n\nDear Max,\n\nWe get there on the 14th of May, all being well.\n\n{BY_WEEKDAY}",
        f"We can't do 7 to 8 May. It will have to be Friday 14th to Saturday 15th May.\n\n{BY_WEEKDAY}",
        f"After our trip of 3-4 June 2025, we are off again from May 14 to 15.\n\n{BY_NUMBER}",
        f"Rome (booked 12 Nov 2026)\n\n{BY_DATE}",
        f"13 May: online check-in\n\n{BY_DATE}",
        f"{BY_NUMBER}\n2 April: pay the balance\n".replace("Day 1", "Rome, 14 May 2027\n\nDay 1"),
        "rome, may '27\n\nfri 14th\n- pantheon\n\nsat 15th\n- colosseum",
        "罗马 五月\n\n14号\n10:00 万神殿\n\n15号\n9:00 斗兽场",
    ],
)
def test_other_dates_in_the_file_do_not_move_the_trip(text):
    assert [str(day.date) for day in read_uploads([Upload(text)], TODAY).days] == ["2027-05-14", "2027-05-15"]


def test_a_flight_a_few_days_before_the_rest_is_a_day():
    assert len(read_uploads([Upload(f"11 May: 21:00 flight to Rome\n\n{BY_DATE}")], TODAY).days) == 3


@pytest.mark.parametrize(("title", "faults"), [("Rome 2027", 2), ("Rome", 0)])
async def test_wrong_weekdays_are_faults_only_in_a_sure_year(title, faults):
    report = await audit(f"# {title}\n## Mon 14 May\n- Pantheon\n## Tue 15 May\n- Colosseum")
    assert [fault.rule for fault in report.faults] == ["date"] * faults


async def test_a_day_ends_where_its_stops_are_and_not_where_its_flight_is_from():
    report = await audit(
        "# Away\n## 14 May 2027\n- Off the Dublin flight by noon\n- 15:00 Colosseum\n## 15 May 2027\n- Roman Forum"
    )
    assert [day.city for day in report.days] == ["Rome", "Rome"]


@pytest.mark.parametrize(
    ("line", "faults"),
    [
        ("The Louvre looks lovely", 0),
        ("We will spend the morning at the Louvre, because Ida has wanted to for years.", 1),
    ],
)
async def test_a_remark_is_no_visit_but_a_reason_for_going_leaves_it_one(line, faults):
    assert len((await audit(f"# Paris\n## 11 May 2027\n{line}")).faults) == faults


async def test_a_neighbourhood_known_for_its_evenings_is_open_at_lunch():
    assert not (await audit("# Barcelona\n## 11 May 2027\n- 13:00 Gràcia")).faults
