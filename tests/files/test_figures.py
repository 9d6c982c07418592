"""The readers of numbers, money and times that chat and files share."""

from datetime import time
from decimal import Decimal

import pytest

from tools.domain.money import Money
from tools.language.money import read_money
from tools.language.numbers import read_number
from tools.language.times import read_clock, read_minutes


@pytest.mark.parametrize(
    ("reader", "text", "value"),
    [
        (read_number, "1,200", 1200),
        (read_number, "3.000,50", Decimal("3000.5")),
        (read_number, "1,20,000", 120_000),
        (read_number, "twenty-one", 21),
        (read_number, "两万五", 25_000),
        (read_number, "1万5", 15_000),
        (read_money, "2.5k euros", Money.of(2500, "EUR")),
        (read_money, "$300 AUD", Money.of(300, "AUD")),
        (read_money, "¥5000 CNY", Money.of(5000, "CNY")),
        (read_clock, "12 am", time(0)),
        (read_clock, "noon", time(12)),
        (read_clock, "0930", time(9, 30)),
        (read_clock, "晚上八点半", time(20, 30)),
        (read_minutes, "1h30", 90),
        (read_minutes, "两个半小时", 150),
        (read_minutes, "45 mins", 45),
    ],
)
def test_a_value_is_read(reader, text, value):
    assert reader(text) == value


@pytest.mark.parametrize(
    ("reader", "text"),
    [
        (read_number, "12 or 13"),
        (read_money, "100-200 EUR"),
        (read_money, "¥5000"),
        (read_money, "-5 EUR"),
        (read_clock, "25:00"),
        (read_clock, "9-11am"),
        (read_minutes, "a while"),
    ],
)
def test_anything_else_is_refused(reader, text):
    with pytest.raises(ValueError, match=r"."):
        reader(text)
