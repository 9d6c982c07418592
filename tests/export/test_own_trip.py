"""What a traveller adds to a plan shows in every export, but for what must stay out of some."""

import csv
import io
from decimal import Decimal
from html import unescape
from urllib.parse import parse_qsl, urlsplit
from xml.etree.ElementTree import fromstring

import pytest
import vobject

from tests.own_trip import NOWHERE, SECRETS, own_trip
from tools.export.directions import directions_link, place_link
from tools.export.files import FORMATS, render
from tools.export.listing import listing, read_formats
from tools.export.stops import hops, rounds

PLAN = own_trip()
STOPS = {activity.name: activity for day in PLAN.itinerary for activity in day.activities}


def text_of(format, plan=PLAN):
    text = render(plan, format).data.decode("utf-8-sig").replace("\r\n ", "").replace("\\,", ",")
    return unescape(unescape(text))


@pytest.mark.parametrize("format", ["markdown", "page", "calendar", "csv", "text", "kml"])
def test_roles_people_and_doubts_show(format):
    expected = [
        "Breakfast", "Snack", "Drinks", "Ben and Cy only", "booked", "maritozzo", "Viale Vaticano 100",
        "partly step-free", "step-free access unknown", "the model's memory, unverified", "position is a guess",
        "Via del Corso 1", "Ostia Antica", "Zia's recital",
    ]  # fmt: skip
    if format != "kml":
        expected += ["Event", "Nap", "Night train", "ICN 774", "position unknown"]
    text = text_of(format)
    assert [words for words in expected if words not in text] == []
    assert ("Bus 53" in text) == (format not in ("text", "kml"))
    assert ("Sales open on Sat 10 Apr" in text) == (format not in ("text", "kml"))


@pytest.mark.parametrize("format", FORMATS)
def test_references_and_notes_stay_out_of_share_text_and_maps(format):
    text = text_of(format)
    assert [secret for secret in SECRETS if secret in text] == ([] if format in ("text", "kml", "map") else [*SECRETS])


@pytest.mark.parametrize("format", [format for format in FORMATS if format != "json"])
def test_unknown_position_is_nowhere(format):
    assert str(NOWHERE["lat"]) not in text_of(format)


def test_unknown_position_has_no_pin_and_no_way_to_or_from_it():
    recital, after = STOPS["Zia's recital"], STOPS["Enoteca Sera"]
    assert recital not in [stop.activity for part in rounds(PLAN, 1) for stop in part]
    assert directions_link(after, recital) is place_link(recital) is None
    assert "origin" not in directions_link(recital, after)


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("format", ["markdown", "page", "calendar", "csv", "text", "kml"])
def test_it_is_all_said_in_chinese_too(format, language):
    assert "早餐" in text_of(format, own_trip(language))


def test_step_free_access_is_for_a_party_that_needs_it():
    walkers = PLAN.model_copy(update={"request": PLAN.request.model_copy(update={"party": ()})})
    assert "step-free" not in text_of("markdown", walkers)


def test_lines_fork_where_the_party_splits_and_join_where_it_meets():
    [stops] = rounds(PLAN, 1)
    drawn = {(start.activity.name, end.activity.name) for start, end in hops(stops)}
    branches = ("Pantheon", "Catacombs")
    assert drawn >= {("Vatican Museums", one) for one in branches} | {(one, "Enoteca Sera") for one in branches}
    assert branches not in drawn


def test_picture_fits_a_chat_and_owns_up_to_what_it_lacks():
    picture = fromstring(render(PLAN, "map").data)
    words = " ".join("".join(picture.itertext()).split())
    assert int(picture.get("width")) <= 360
    assert min(float(one.get("font-size")) for one in picture.iter() if one.get("font-size")) >= 12
    assert all(one in words for one in ("guessed position", "Zia's recital", "Ostia Antica", "Ana only", "Breakfast"))


def test_calendar_tells_two_visits_apart_and_reminds_only_of_what_is_not_held():
    events = vobject.readOne(render(PLAN, "calendar").data.decode()).vevent_list
    assert len({event.uid.value for event in events}) == len(events)
    assert sum(event.summary.value.startswith("Pantheon") for event in events) == 2
    alarmed = {event.summary.value: str(event.dtstart.value) for event in events if "valarm" in event.contents}
    assert alarmed == {
        "Book Borghese Gallery for Wed 12 May": "2027-04-28",
        "Sales open: Borghese Gallery for Wed 12 May": "2027-04-10 08:00:00+00:00",
    }


def test_return_to_a_city_shows_in_the_route():
    assert "Rome (Italy) → Venice (Italy) → Rome (Italy)" in text_of("markdown")


@pytest.mark.parametrize("name", ["own", "japan", "pacific"])
async def test_sheet_adds_up_to_the_total_in_one_currency(trip, name):
    plan = PLAN if name == "own" else await trip(name)
    rows = [row for row in csv.DictReader(io.StringIO(render(plan, "csv").data.decode("utf-8-sig"))) if row["Cost"]]
    assert sum(Decimal(row["Cost"]) for row in rows) == plan.total.amount
    assert {row["Currency"] for row in rows} == {plan.total.currency}


@pytest.mark.parametrize(
    ("change", "query"),
    [
        ({}, "Colosseum, Rome"),
        (
            {"name_local": "Colosseo & Foro", "address": "Piazza del Colosseo 1"},
            "Colosseo & Foro, Piazza del Colosseo 1",
        ),
        ({"lat": 41.96, "lon": 12.8}, "Colosseum, Italy"),
        ({"source": "traveller"}, "41.89020,12.49220"),
        ({"source": "traveller", "address": "Via Roma 3"}, "Via Roma 3"),
    ],
)
def test_link_opens_the_place_by_name_unless_no_map_would_know_it(change, query):
    link = place_link(STOPS["Colosseum"].model_copy(update=change), PLAN.route)
    assert dict(parse_qsl(urlsplit(link).query))["query"] == query


def test_formats_are_read_as_people_name_them():
    assert read_formats(["Excel", ".ICS", "csv", "行事曆", "GPX"]) == (("csv", "calendar"), ("GPX",))
    assert read_formats(FORMATS) == (FORMATS, ())


def test_listing_says_what_a_file_is_for_and_what_does_not_exist():
    assert (
        listing({}, "en", unknown=["GPX"])
        == "There is no “GPX” export. The nearest is KML, which most map apps import."
    )
    assert "I can make: the web page" in listing({}, "en", unknown=["vcard"])
    reply = listing({"calendar": "a.ics", "text": "a.txt"}, "en", plan=PLAN)
    assert all(words in reply for words in ("`a.ics`: for your calendar", "Artifacts", "notes are in the calendar;"))
    assert "匯入" in listing({"calendar": "a.ics"}, "zh-Hant", on_disk=True)
