"""Plans as people really save them. Every fixture is synthetic."""

import datetime
import io
import random
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.domain.base import TripError
from tools.files.decoding import to_text
from tools.files.plan import Upload, read_uploads
from tools.language.words import explain

TODAY = datetime.date(2026, 12, 1)
CLEAN = "Date,Start,End,Place\n2027-04-12,09:30,12:00,Musée d'Orsay\n2027-04-13,14:00,15:00,Louvre\n"
STOPS = [("2027-04-12", 570, 720, "Musée d'Orsay"), ("2027-04-13", 840, 900, "Louvre")]


def read(data, filename=""):
    return read_uploads([Upload(data, filename)], TODAY)


def stops(data, filename=""):
    days = read(data, filename).days
    return [(str(day.date), line.start, line.end, line.text) for day in days for line in day.lines]


def workbook(*rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", "\t"),
        "# Exported 2016-09-28\n# Source: a planner\n" + CLEAN,
        "sep=;\n" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
        "Our Paris trip,,,\n,,,\n" + CLEAN.replace("Date,Start", " DATE ,start time").replace("\n", "\n,,,\n"),
        CLEAN.replace("09:30", "9:30 AM").replace("14:00,15:00", "2pm,3pm"),
        CLEAN.replace("2027-04-12", "46489").replace("09:30", "0.3958333"),
        f"Here it is:\n```csv\n{CLEAN}```\nEnjoy!",
        '{"Itinerary": [{"date": "2027-04-12", "activities": ["9:30-12:00 Musée d\'Orsay"]},'
        '{"date": "2027-04-13", "activities": [{"name": "Louvre", "start": "14:00", "end": "15:00"}]},]}',
    ],
)
def test_untidy_file_reads_as_the_clean_one(text):
    assert stops(text.encode()) == STOPS


@pytest.mark.parametrize(
    "spelling",
    [
        "{}/04/2027",
        "4/{}/27",
        "{}.4.2027",
        '"April {}, 2027"',
        "{}-Apr-27",
        "2027年4月{}日",
        "202704{}",
        "{} April",
        "Apr {}:",
    ],
)
def test_dates_are_read_in_any_spelling(spelling):
    text = CLEAN.replace("2027-04-12", spelling.format(12)).replace("2027-04-13", spelling.format(13))
    assert stops(text) == STOPS


def test_consecutive_days_settle_the_order_of_day_and_month():
    assert [stop[0] for stop in stops("Date,Place\n03/04/2027,A\n04/04/2027,B")] == ["2027-04-03", "2027-04-04"]
    assert [stop[0] for stop in stops("Date,Place\n03/04/2027,A\n03/05/2027,B")] == ["2027-03-04", "2027-03-05"]


def test_plan_over_new_year_stays_in_one_piece():
    assert [stop[0] for stop in stops("Date,Place\nDec 31,A\nJan 1,B")] == ["2026-12-31", "2027-01-01"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_western_encodings(encoding):
    assert stops(CLEAN.encode(encoding)) == STOPS


@pytest.mark.parametrize(
    ("encoding", "name"), [("gbk", "颐和园"), ("gbk", "頤和園"), ("big5", "頤和園"), ("big5", "故宮")]
)
def test_chinese_encodings(encoding, name):
    assert stops(f"日期,行程\n2027/4/12,{name}".encode(encoding)) == [("2027-04-12", None, None, name)]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("gbk", name) for name in ("故宫", "外滩", "西湖", "兵马俑", "浅草寺")]
    + [("big5", name) for name in ("故宮", "九份", "龍山寺", "淺草寺", "士林夜市")],
)
def test_a_file_whose_only_chinese_is_one_name(encoding, name):
    assert stops(f"Date,Place\n2027-04-12,{name}".encode(encoding))[0][3] == name


def test_chinese_that_comes_late_in_a_file_settles_its_encoding():
    text = "notes\n" * 50_000 + "第一天 故宫"
    assert to_text(text.encode()) == text


def test_utf8_full_of_accents_is_not_taken_for_chinese():
    assert stops("Date,Place\n2027-04-12,Fië Dâlî-Neçsäsä".encode())[0][3] == "Fië Dâlî-Neçsäsä"


def test_workbook_with_a_title_and_merged_dates():
    data = workbook(
        ["Paris"],
        [],
        ["Date", "Time", "Place"],
        [datetime.date(2027, 4, 12), datetime.time(9, 30), "Orsay"],
        [None, datetime.time(14), "Louvre"],
    )
    assert stops(data) == [("2027-04-12", 570, None, "Orsay"), ("2027-04-12", 840, None, "Louvre")]


def test_a_photo_does_not_make_a_workbook_too_large():
    file = io.BytesIO(workbook(["Date", "Place"], ["2027-04-12", "Orsay"]))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("xl/media/image1.jpeg", random.Random(0).randbytes(3_000_000))
    assert stops(file.getvalue()) == [("2027-04-12", None, None, "Orsay")]


def test_word_file_gives_its_headings_and_lists():
    style = '<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>'
    body = (
        f"<w:p>{style}<w:r><w:t>12 April </w:t></w:r><w:r><w:t>2027</w:t></w:r></w:p><w:p><w:t>9:30 Orsay</w:t></w:p>"
    )
    document = f'<w:document xmlns:w="urn:w"><w:body>{body}</w:body></w:document>'
    assert stops(zipped("word/document.xml", document)) == [("2027-04-12", 570, None, "Orsay")]


def test_blank_lines_in_broken_json_cost_nothing():
    text = '{"itinerary": [{"date": "2027-04-12", "activities": ["Orsay"]},' + "\n" * 100_000 + "]}"
    assert stops(text) == [("2027-04-12", None, None, "Orsay")]


def test_toml_key_of_endless_parts_is_refused():
    with pytest.raises(TripError, match="unfolds"):
        read(".".join("a" * 20_000) + " = 1", "plan.toml")


@pytest.mark.parametrize(
    ("opening", "travellers", "budget"),
    [
        ("Family of four, budget €3,000", 4, "3000 EUR"),
        ("2 adults and 2 kids. Budget: 800 GBP each", 4, "3200 GBP"),
        ("两个人，人均预算三千元", 2, "6000 CNY"),
        ("Hotel budget 150 EUR a night", None, None),
    ],
)
def test_party_and_budget_in_the_opening(opening, travellers, budget):
    written = read(f"{opening}\nDay 1: Orsay\nDay 2: Louvre")
    assert written.travellers == travellers
    assert (written.budget and f"{written.budget.amount} {written.budget.currency}") == budget


def test_days_may_run_across_the_top():
    lines = [day.lines[0] for day in read(",Day 1,Day 2\nMorning,Orsay,Louvre").days]
    assert [(line.part, line.text) for line in lines] == [("morning", "Orsay"), ("morning", "Louvre")]


def test_time_without_am_or_pm_follows_the_one_before():
    times = [stop[1] for stop in stops("Day 1\n9:00 A\n2:30 B\n7:30 C\nDay 2\n7:30 D\n下午三点半 E")]
    assert times == [540, 870, 1170, 450, 930]


@pytest.mark.parametrize(
    ("data", "key"),
    [
        (b" \n", "empty"),
        (b"x" * 1_000_001, "too_large"),
        (b"%PDF-1.7", "needs_model"),
        (b"{\\rtf1", "other_kind"),
        (b"%PDF" + bytes(16_000_000), "too_large"),
        (b"BEGIN:VCALENDAR\nBEGIN:VEVENT\nDTSTART:2027", "syntax"),
        (b"BEGIN:VCALENDAR\n" + b"BEGIN:VEVENT\n" * 2000, "too_many_events"),
        (b"<kml><Document>", "syntax"),
        (b"<kml>" + b"<Placemark/>" * 6000, "too_many_places"),
        (b"<html>" + b"<p>x</p>" * 20_000, "unfolds"),
        (b'<!DOCTYPE k [<!ENTITY a "b">]><kml>&a;</kml>', "unfolds"),
        (b"https://maps.app.goo.gl/abc123", "short_links"),
        (zipped("xl/worksheets/sheet1.xml", "<row>" + "<c/>" * 3_000_000), "unfolds"),
        (workbook(["Date", "Place"], list(range(200))), "too_many_cells"),
        ("Date" + ",Place" * 150 + "\n2027-04-12" + ",Louvre" * 150, "too_many_cells"),
        ("Date,Place" + "\n2027-04-12,Louvre" * 6000, "too_many_cells"),
        ('{"type": "FeatureCollection", "features": [' + '{"geometry": {}},' * 6000, "too_many_places"),
        ("Day 1" + "\n- Louvre" * 3001, "too_many_lines"),
        (b"Dear diary", "no_plan"),
        (b'{"itinerary": [{"date": ', "syntax"),
        (b"Date,Place\n2027-02-30,Louvre", "no_such_date"),
        (b"Date,Place\n03/04/2027,Louvre", "date_either_way"),
        ("\n".join(f"Day {number}: Louvre" for number in range(1, 99)).encode(), "too_many_days"),
        (zipped("photo.raw", "x"), "bad_archive"),
        (zipped("xl/sharedStrings.xml", " " * 30_000_000), "unfolds"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_unreadable_file_is_refused_with_its_cause(data, key):
    with pytest.raises(TripError) as caught:
        read(data)
    assert caught.value.key == f"file.{key}"
    assert explain(caught.value, "zh-Hant")


PIECES = [
    "Day 1",
    "Day 0",
    "第十天",
    "Date,Place",
    "\n",
    "|",
    "- ",
    "## ",
    ",",
    " ",
    ":",
    "24:00",
    "9-11am",
    "2/30",
    "Mon",
]
PIECES += ["12 April", "9999年1月1日", "0000年1月1日", "十十点", "Morning", "Louvre", "(", "{", "[", '"', "Tips", "---"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.binary())
def test_anything_gives_a_plan_or_a_message(data):
    try:
        written = read(data)
        assert written.days or written.saved
    except TripError as error:
        assert explain(error, "en")
