"""The days and faults of plans in the styles that people write. All the files are model-written."""

from pathlib import Path

import pytest

from tools.audit import audit, report_markdown

HERE = Path(__file__).parent


async def report_of(name):
    path = next(HERE.glob(f"*/{name}.*"))
    return await audit(path.read_bytes(), path.name, "en")


def faults(report):
    return [f"{fault.day} {fault.rule}" for fault in report.faults]


@pytest.mark.parametrize(
    ("name", "start", "cities", "expected"),
    [
        ("date-column", "05-12", "Paris " * 3, []),
        ("dates-across", "05-12", "Paris " * 3, []),
        ("named-day", None, "Rome " * 3, []),
        ("day-zero", None, "Rome " * 3, []),
        ("prose-day", "05-11", "Chengdu " * 4, []),
        ("empty-headings", "05-11", "Kyoto " * 2, []),
        ("sheet-names", "05-11", "Paris " * 2, []),
        ("units-row", "04-12", "Paris " * 3, ["1 closed", "2 closed", "3 hours"]),
        ("compact-times", "05-12", "Tokyo", ["1 hours", "1 hours"]),
        ("later-sheets", "05-10", "Paris " * 2, ["2 closed"]),
        ("contents-list", "05-10", "Paris " * 2, ["2 closed"]),
        ("prose-stops", "05-11", "Paris " * 2, ["1 closed"]),
        ("calendar", "05-11", "Paris " * 2, ["1 closed"]),
        ("map", "05-11", "Paris " * 2, ["1 closed"]),
        ("during-journey", "05-12", "Rome", ["1 travel"]),
        ("place-as-city", "05-12", "Paris", []),
        ("section-city", None, "Osaka Hiroshima Kyoto", []),
        ("home-city", "05-11", "Rome " * 2, []),
        ("post-date", None, "Paris " * 2, []),
        ("stray-date", None, "", []),
        ("either-or", "05-12", "Paris " * 2, []),
        ("blog_lisbon", "05-08", "Lisbon " * 4, ["4 closed"]),
        ("blog_kansai", "04-12", "Osaka Nara Kyoto Kyoto Kyoto", []),
        ("book_amsterdam", "05-10", "Amsterdam " * 3, []),
        ("book_berlin", "06-07", "Berlin " * 2, ["1 closed"]),
        ("book_hangzhou", "05-08", "Hangzhou Hangzhou Suzhou Suzhou", ["3 closed"]),
        ("book_italy", "05-09", "Rome Rome Florence Florence", ["2 closed"]),
        ("chat_kansai", "03-11", "Osaka Osaka Kyoto Kyoto", ["3 hours"]),
        ("list_canada", "08-12", "Montreal Montreal Quebec City Quebec City", []),
        ("notes_hangzhou", "04-10", "Hangzhou " * 3, []),
        ("chat_nanjing", "05-08", "Nanjing Nanjing Suzhou Suzhou", ["3 closed"]),
        ("chat_portugal", "06-05", "Lisbon Lisbon Lisbon Porto Porto", ["3 closed"]),
        ("chat_rome", "04-09", "Rome " * 4, ["3 closed"]),
        ("diary_italy", "06-05", "Rome Rome Florence Florence Venice Venice", ["3 closed"]),
        ("email_italy", "05-13", "Rome Rome Rome Rome Venice Venice", ["4 closed"]),
        ("list_east_coast", "06-07", "New York New York Philadelphia Philadelphia Washington", ["2 hours", "3 closed"]),
        ("list_southwest", "10-02", "Las Vegas " * 2 + "Los Angeles " * 3, ["5 closed"]),
        ("long_britain", "06-14", "London London Edinburgh Edinburgh", ["2 hours"]),
        ("long_japan", "04-07", "Tokyo Tokyo Tokyo Kyoto Kyoto Hiroshima Osaka", ["3 hours"]),
        ("notes_thailand", "01-14", "Bangkok Bangkok Chiang Mai Chiang Mai Singapore Singapore", []),
        ("post_seoul", "10-08", "Seoul " * 4, ["4 closed"]),
        ("tour_macau", "03-13", "Hong Kong Hong Kong Macau Macau", ["3 closed"]),
        ("wide_europe", "09-10", "Berlin Berlin Prague Prague Vienna Vienna", ["5 hours"]),
        ("wide_korea", "04-09", "Seoul Seoul Busan Busan Busan", ["2 hours"]),
        ("chat_paris", "05-07", "Paris " * 4, ["4 closed"]),
        ("diary_beijing", "05-09", "Beijing " * 4, ["2 closed"]),
        ("diary_rome", "05-10", "Rome Rome Rome Florence Florence", ["1 closed"]),
        ("diary_venice", "06-03", "Venice " * 4, []),
        ("email_new_york", "06-08", "New York " * 3, ["2 closed"]),
        ("guide_london", None, "London " * 3, []),
        ("list_vienna", "10-14", "Vienna Vienna Prague Prague Prague", []),
        ("long_nanjing", "05-10", "Nanjing " * 2, ["1 closed"]),
        ("notes_guangzhou", "05-10", "Guangzhou " * 3, []),
        ("notes_seoul", "10-01", "Seoul " * 4, []),
        ("page_athens", None, "Athens " * 2, []),
        ("post_chengdu", "05-01", "Chengdu " * 4, []),
        ("post_tokyo", "04-08", "Tokyo " * 5, ["5 closed"]),
        ("sections_spain", "05-10", "Madrid Madrid Barcelona Barcelona Barcelona", ["2 closed"]),
        ("story_barcelona", "05-14", "Barcelona " * 4, ["4 closed"]),
        ("story_shanghai", None, "Shanghai " * 3, []),
        ("tabs_istanbul", "09-06", "Istanbul " * 3, ["2 closed"]),
        ("tour_xian", "06-07", "Xi'an " * 4, []),
        ("wide_milan", "05-10", "Milan Milan Venice Venice", []),
        ("wide_taipei", "03-05", "Taipei " * 3, []),
        ("wide_tokyo", "04-03", "Tokyo Tokyo Tokyo Kyoto Kyoto", ["3 closed"]),
    ],
    ids=lambda value: value if isinstance(value, str) and value[:1].islower() else "",
)
async def test_days_cities_and_faults(name, start, cities, expected):
    report = await report_of(name)
    assert " ".join(day.city for day in report.days) == cities.strip()
    assert faults(report) == expected
    dates = [day.date for day in report.days]
    if start:
        assert str(dates[0]) == f"2027-{start}"
        assert [(date - dates[0]).days for date in dates] == list(range(len(dates)))
    else:
        assert not any(dates)


@pytest.mark.parametrize("name", ["generic-name", "namesake", "night-opening", "named-as-vague"])
async def test_an_unsure_match_is_unchecked_and_no_fault(name):
    report = await report_of(name)
    assert report.unchecked
    assert not report.faults


async def test_a_place_seen_by_night_is_recognised():
    assert "Eiffel Tower" in (await report_of("silent-stop")).days[0].places


async def test_a_diary_told_backwards_is_put_in_order():
    dates = [str(day.date) for day in (await report_of("newest-first")).days]
    assert dates == ["2027-05-11", "2027-05-13", "2027-05-14", "2027-06-20"]


async def test_prices_in_a_comment_are_not_places():
    report = await report_of("stray-words")
    assert [remark.name for remark in report.unchecked] == ["Balloon"]


async def test_a_merged_heading_keeps_each_days_places_apart_from_its_costs():
    report = await report_of("wide_chongqing")
    assert [len(day.places) for day in report.days] == [2, 2, 1]
    assert not [remark for remark in report.unchecked if remark.rule == "unknown"]


async def test_the_report_begins_with_what_was_read_and_names_what_was_not():
    report = await report_of("book_italy")
    opening = report_markdown(report).partition("fault found")[0]
    for words in (
        "4 days",
        "Rome and Florence",
        "BA548",
        "XK29PQ",
        "party of 2",
        "€5,000",
        "“Budget”",
        "“Packing”",
        "“€”",
    ):
        assert words in opening


@pytest.mark.parametrize(
    ("extra", "named"),
    [
        ("## Extra\n- Rodin Museum", "Extra"),
        ("## To book\n- 20 May 2027: Giverny", "20 May 2027 Giverny"),
        ("- 3 June: Sainte-Chapelle", "3 June Sainte-Chapelle"),
    ],
)
async def test_a_plan_with_something_unread_is_never_called_faultless(extra, named):
    report = await audit(f"## 12 May 2027\n- Louvre\n## 13 May 2027\n- Orsay\n{extra}")
    assert named in report.unused[0]
    assert "No faults found" not in report_markdown(report)


async def test_days_counted_again_in_each_city_follow_one_another():
    report = await audit("## Rome\nDay 1: Colosseum\nDay 2: Pantheon\n## Florence\nDay 1: Uffizi")
    assert [(day.day, day.city) for day in report.days] == [(1, "Rome"), (2, "Rome"), (3, "Florence")]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("- 09:40 Flight home\n- 14:00 Pantheon", "after you leave"),
        ("- 10:00-11:35 Train to Florence\n- 10:30 Uffizi", "during the journey"),
    ],
)
async def test_a_stop_that_clashes_with_a_journey_is_a_fault(lines, words):
    report = await audit(f"# Rome\n## 11 May 2027\n- Colosseum\n## 12 May 2027\n{lines}")
    assert [words in fault.message for fault in report.faults] == [True]


@pytest.mark.parametrize(("opening", "year"), [("---\ndate: 2019-05-20\n---\n", 2019), ("", 2027)])
async def test_a_diary_without_a_year_is_dated_by_its_posting_and_is_never_faulted_on_a_guess(opening, year):
    report = await audit(f"{opening}## 11 May\nWe spent hours in the Louvre.\n## 12 May\nWe climbed the Eiffel Tower.")
    assert report.days[0].date.year == year
    assert not report.faults


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("7点半包车去慕田峪长城，下午回来", []),
        ("7:45 慕田峪长城", []),
        ("晚上7点半 慕田峪长城", ["1 hours"]),
        ("14:00 天坛\n7:30 慕田峪长城", ["1 hours"]),
    ],
)
async def test_a_bare_hour_is_no_fault_if_it_works_in_the_other_half_of_the_day(line, expected):
    assert faults(await audit(f"# 北京\n## 2027年4月11日\n{line}\n## 2027年4月13日\n故宫")) == expected


@pytest.mark.parametrize(("name", "expected"), [("9/11 Memorial", []), ("9/11 Museum", ["1 closed"])])
async def test_part_of_a_compound_place_is_not_held_to_the_hours_of_the_whole(name, expected):
    report = await audit(f"# New York\n## 14 Sept 2027\n- Visit the {name}\n## 15 Sept 2027\n- Central Park")
    assert faults(report) == expected
    assert expected or report.unchecked


@pytest.mark.parametrize(("at", "expected"), [("10:15", ["2 travel"]), ("13:00", [])])
async def test_a_stop_cannot_come_sooner_than_the_train_could(at, expected):
    days = "## 22 April 2027 - Madrid\n- Prado\n## 23 April 2027 - to Barcelona"
    report = await audit(f"{days}\n- 09:00 AVE leaves Madrid Atocha\n- {at} Sagrada Família")
    assert faults(report) == expected
    assert not report.unchecked


async def test_the_speakers_in_a_chat_are_not_places():
    report = await audit("小鹿 21:03\n3月20号 上海 外滩\n阿敏 21:06\n👌\n小鹿 21:08\n3月21号 豫园\n阿敏 21:09\n👌")
    assert [len(day.places) for day in report.days] == [1, 1]
    assert not [remark for remark in report.unchecked if remark.rule == "unknown"]


@pytest.mark.parametrize(
    "head",
    ["21:{}\t{}\t", "[21:{}] {}: ", "2027-01-09 21:{}:30 {}\n", "{1} (9:{0} PM): ", "{1} — Yesterday at 9:{0} PM\n"],
)
async def test_when_a_message_was_sent_is_neither_a_day_nor_a_time(head):
    messages = [("Kit", "Mon 10 May: Louvre"), ("Ola", "<Media omitted>"), ("Kit", "Lovely. Tue 11 May: Orsay")]
    chat = "\n".join(head.format(31 + n, name) + text for n, (name, text) in enumerate(messages))
    report = await audit(f"Paris\n2027/01/09 (Sat)\n{chat}")
    assert [(str(day.date), len(day.places)) for day in report.days] == [("2027-05-10", 1), ("2027-05-11", 1)]
    assert not report.faults


async def test_a_long_closure_is_told_with_its_dates_and_not_as_a_weekly_one():
    (fault,) = (await audit("# Los Angeles\n## 8 July 2027\n- Getty Center")).faults
    assert "15 Mar 2027" in fault.message
    assert "Thursdays" not in fault.message


@pytest.mark.parametrize(
    "rows",
    [
        "日期,时段,时间,内容\n2027年5月12日,晚上,8:30,天坛\n2027年5月13日,晚上,8:30,故宫",
        "日期,内容\n2027年5月12日 09:00,天坛\n2027年5月13日 20:30,故宫",
    ],
)
async def test_a_clock_counts_beside_a_part_of_the_day_or_after_the_date(rows):
    assert "20:30" in (await audit(rows, "plan.csv")).faults[-1].message


async def test_a_train_to_the_last_sight_is_not_the_departure():
    last = "- 08:50 Train to Pisa\n- 11:00 Leaning Tower of Pisa\n- 18:00 Flight home"
    assert not (await audit(f"# Florence\n## 11 May 2027\n- Uffizi\n## 12 May 2027\n{last}")).faults


@pytest.mark.parametrize(("at", "expected"), [("11:15", ["1 travel"]), ("14:30", [])])
async def test_an_unknown_place_named_for_a_far_city_takes_time_to_reach(at, expected):
    rows = f"2027-07-08,9:00-11:00,Venice Beach,Los Angeles\n2027-07-08,{at},San Diego Aquarium,San Diego"
    assert faults(await audit(f"Date,Time,Place,City\n{rows}", "plan.csv")) == expected


async def test_the_places_outweigh_an_onward_city_in_the_opening():
    days = "## 11 May 2027\n- Wat Pho\n- Wat Arun\n## 12 May 2027\n- Jim Thompson House\n- 22:00 Flight to Sydney"
    assert [day.city for day in (await audit(f"A break before Sydney\n{days}")).days] == ["Bangkok"] * 2
