"""The small readers that requests, revisions and side questions share."""

import re
from datetime import date, time
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.language.datafile import read_yaml
from tools.language.patterns import Scripts
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.days import find_days, find_hours
from trip_agent.rules.reading.message import Message, normalise
from trip_agent.rules.reading.numbers import find_amounts
from trip_agent.rules.reading.vocabulary import WORDS, _could_hold, _expand, _table, facts

BOTH = Scripts(latin=True, han=True)
TUESDAY = date(2026, 12, 1)


@pytest.mark.parametrize(
    ("text", "value", "sign"),
    [
        ("$3k", 3000, "dollar"),
        ("1.500 euro", 1500, "EUR"),
        ("€1,250.50", "1250.5", "EUR"),
        ("two hundred and fifty quid", 250, "GBP"),
        ("1.2m won", 1_200_000, "KRW"),
        ("NT$３０，０００", 30000, "TWD"),
        ("1萬5台幣", 15000, "TWD"),
        ("两万五", 25000, None),
        ("一万零五百块", 10500, "yuan"),
        ("三千五", 3500, None),
        ("1.5万日元", 15000, "JPY"),
        ("$5-6k", 6000, "dollar"),
    ],
)
def test_amount(text, value, sign):
    assert [(one.value, one.sign) for one in find_amounts(Message(text))] == [(Decimal(value), sign)]


@pytest.mark.parametrize(
    ("text", "first", "last", "guessed"),
    [
        ("30 November", "2027-11-30", None, False),
        ("Dec 30 - Jan 2", "2026-12-30", "2027-01-02", False),
        ("March 12th to March 14th, 2028", "2028-03-12", "2028-03-14", False),
        ("29 Feb", "2028-02-29", None, False),
        ("3/4 to 9/4", "2027-04-03", "2027-04-09", True),
        ("4/3 to 4/9", "2027-04-03", "2027-04-09", True),
        ("3/20", "2027-03-20", None, False),
        ("Friday", "2026-12-04", None, False),
        ("next Friday", "2026-12-11", None, True),
        ("下周三到周日", "2026-12-09", "2026-12-13", False),
        ("后天", "2026-12-03", None, False),
        ("中秋节", "2027-09-15", None, True),
        ("大年初二", "2027-02-07", None, False),
        ("next fall", "2027-10-15", None, True),
        ("228連假", "2027-02-27", None, True),
        ("fri-sun", "2026-12-04", "2026-12-06", False),
        ("Thanksgiving", "2027-11-25", None, True),
    ],
)
def test_date(text, first, last, guessed):
    (when,) = find_dates(Message(text), TUESDAY)
    assert (str(when.first), when.last and str(when.last), when.guessed) == (first, last, guessed)


@pytest.mark.parametrize("name", [name for name, rule in facts("festival_dates").items() if "named" in rule])
def test_movable_holiday_is_known_to_the_holidays_package(name):
    words = facts("festival")[name].split(" | ")[-1].replace("节?", "")
    (when,) = find_dates(Message(words), TUESDAY)
    assert 0 <= (when.first - TUESDAY).days < 385


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("15:10", time(15, 10)),
        ("at 3", time(15)),
        ("12am", time(0)),
        ("7.30pm", time(19, 30)),
        ("晚上八点半", time(20, 30)),
    ],
)
def test_time_of_day(text, expected):
    assert [hour.time for hour in find_hours(Message(text))] == [expected]


def test_days_of_a_trip():
    days = find_days(Message("days 2 and 3, the last day, Thursday, the 12th, 第四天"), TUESDAY)
    assert [day.ref for day in days] == ["2", "3", "last", "thursday", "12th", "4"]


@given(st.text())
def test_normalising_keeps_every_character_in_its_place(text):
    assert len(normalise(text)) == len(text)


def _is_table(entry):
    return isinstance(entry, dict) and all(isinstance(phrases, str) for phrases in entry.values())


def test_every_entry_of_the_vocabulary_is_defined_once_and_compiles():
    entries = [entry for path in WORDS.glob("*.yaml") for entry in read_yaml(path).items()]
    assert len(entries) == len(dict(entries))
    phrased = [name for name, entry in entries if isinstance(entry, str) or _is_table(entry)]
    phrases = [phrase for name in phrased for listed in _table(name).values() for phrase in listed.split(" | ")]
    assert all(re.compile(_expand(phrase, BOTH)) for phrase in phrases if not phrase.isalpha())


@pytest.mark.parametrize(
    ("phrase", "holds", "lacks"),
    [
        ("museums?", "a museum", "a muse"),
        (r"(?<=\x00\s)(the )?long weekend", "long-weekend", "the weekend"),
        ("[不别]想?去了", "别去了", "想去了"),
        ("<count:n> (days|nights)", "two nights", "some nights"),
        ("哈{0,2}好", "好", "哈哈"),
        ("(?!never)(go|)ing", "ing", "go"),
    ],
)
def test_a_phrase_waits_for_a_text_that_could_hold_it(phrase, holds, lacks):
    assert _could_hold(holds, phrase, BOTH)
    assert not _could_hold(lacks, phrase, BOTH)
