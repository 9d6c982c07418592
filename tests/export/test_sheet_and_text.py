import codecs
import csv
import io

from tools.export.files import render


async def test_sheet_has_a_row_for_each_activity_and_tells_excel_its_encoding(trip):
    plan = await trip("beijing")
    data = render(plan, "csv").data
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(codecs.BOM_UTF8)
    assert [(row["日期"], row["开始时间"], row["名称"]) for row in rows if row["开始时间"]] == [
        (str(day.date), f"{a.start:%H:%M}", a.name) for day in plan.itinerary for a in day.activities
    ]


async def test_western_longitude_stays_a_number_and_unknown_cost_stays_empty(trip, altered):
    plan = altered(await trip("pacific"), lambda _: {"cost": None})
    first = next(csv.DictReader(io.StringIO(render(plan, "csv").data.decode("utf-8-sig"))))
    assert float(first["Longitude"]) < -120
    assert first["Cost"] == ""


def test_each_day_is_one_short_message_with_local_names(plan):
    messages = render(plan, "text").data.decode().split("\n\n")[1:-1]
    for day, message in zip(plan.itinerary, messages, strict=True):
        assert len(message) < 1200
        for visit in (a for a in day.activities if a.kind == "visit"):
            assert f"{visit.start:%H:%M} {visit.name} · {visit.name_local}" in message
