"""Opening hours on public holidays."""

from datetime import date, datetime, time

import pytest

from tools.atlas.towns import town
from tools.domain.holidays import hours_around


@pytest.mark.parametrize(
    ("city", "hours", "day", "is_open"),
    [
        ("Beijing", "Tu-Su,PH 08:30-17:00", date(2027, 10, 4), True),
        ("Beijing", "Tu-Su,PH 08:30-17:00", date(2027, 10, 11), False),
        ("Bangkok", "09:00-17:00; PH off", date(2027, 4, 13), False),
        ("Bangkok", "09:00-17:00; PH off", date(2027, 4, 12), True),
        ("Paris", "Mar-Oct Mo-Sa 09:00-17:00; PH off", date(2027, 7, 14), False),
        ("Paris", "09:00-17:00; PH -1 day off", date(2027, 7, 13), False),
        ("Paris", "09:00-17:00; PH -1 day off", date(2027, 7, 14), True),
        ("Paris", "09:00-17:00; PH,PH +1 day off", date(2027, 7, 15), False),
        ("Paris", "09:00-17:00; PH Su off", date(2027, 7, 14), False),
        ("Paris", "09:00-17:00; Su,PH,SH off", date(2027, 7, 14), False),
        ("Paris", "09:00-17:00; PH,SH off", date(2027, 7, 14), False),
        ("Paris", "09:00-17:00; SH,PH,Su off", date(2027, 7, 14), False),
        ("London", "09:00-17:00; PH off", date(2027, 8, 30), False),
    ],
)
def test_hours_heed_the_citys_holidays(city, hours, day, is_open):
    assert hours_around(hours, town(city), day).is_open(datetime.combine(day, time(12))) == is_open
