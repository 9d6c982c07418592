"""Mending a plan, and making trips of saved places and confirmations."""

import datetime
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tools.audit import Upload, add_to_trip, audit, fix, kind_of
from tools.domain.base import TripError
from tools.domain.money import Money
from tools.domain.request import Wishes
from tools.export.markdown import itinerary_markdown
from tools.export.saved import itinerary_json
from tools.planning.checker import check
from tools.trip import plan_trip

HERE = Path(__file__).parent
MAY_11 = datetime.date(2027, 5, 11)


def upload(name):
    path = next(HERE.glob(f"*/{name}.*"))
    return Upload(path.read_bytes(), path.name)


def activities(plan, *kinds):
    return [one for day in plan.itinerary for one in day.activities if one.kind in kinds]


def visits(plan):
    return {one.name_en: f"{one.start:%a %H:%M}" for one in reversed(activities(plan, "visit"))}


async def test_only_the_three_faulty_stops_of_the_paris_plan_move():
    mended = await fix(upload("paris_three_faults"))
    when = visits(mended.plan)
    assert not when.pop("Louvre Museum").startswith("Tue")
    assert not when.pop("Musée d'Orsay").startswith("Mon")
    assert when.pop("Palace of Versailles") >= "Wed 12:00"
    assert when == {
        "Eiffel Tower": "Mon 15:00",
        "Notre-Dame Cathedral": "Tue 14:00",
        "Sainte-Chapelle": "Tue 15:30",
        "Montmartre and Sacré-Cœur": "Wed 09:00",
    }
    assert sum(change.startswith("Moved") for change in mended.changes) == 2
    assert not (await audit(itinerary_markdown(mended.plan))).faults


async def test_what_is_dropped_is_told_and_what_is_unknown_stays():
    mended = await fix(upload("every_fault"))
    changes = "\n".join(mended.changes)
    assert "Dropped Colosseum" in changes
    assert "Louvre Museum now comes once" in changes
    assert visits(mended.plan)["Musée Zadkine"].startswith("Tue")


async def test_place_closed_on_every_day_of_the_trip_is_dropped_with_the_reason():
    mended = await fix("Tuesday 13 April 2027: Louvre, Eiffel Tower")
    assert list(visits(mended.plan)) == ["Eiffel Tower"]
    assert any("Dropped Louvre" in change and "closed on Tuesdays" in change for change in mended.changes)


async def test_day_trips_keep_their_days():
    when = visits((await fix(upload("sound_kansai_day_trip"))).plan)
    names = ("Kiyomizu-dera", "Tōdai-ji", "Kinkaku-ji", "Osaka Castle")
    assert [when[name][:3] for name in names] == ["Wed", "Thu", "Fri", "Sat"]


async def test_past_plan_is_moved_to_the_same_weekday():
    mended = await fix("Wednesday 10 April 2024: Louvre")
    start = mended.plan.request.start_date
    assert (start.year, start.weekday()) == (2027, 2)
    assert any("past" in change for change in mended.changes)


async def test_plan_with_no_known_place_cannot_be_mended():
    with pytest.raises(TripError, match=r"mend\.no_places"):
        await fix("Day 1: Somewhere Far Enough\nDay 2: enjoy the local culture")


async def test_a_ticket_and_the_times_round_it_do_not_move():
    plan = (await fix(upload("fix-booked"))).plan
    stops = activities(plan, "visit", "meal")
    assert {"09:30", "10:30", "13:30", "15:45", "16:15"} <= {f"{one.start:%H:%M}" for one in stops}
    assert [f"{one.start:%H:%M}" for one in stops if one.firm][:1] == ["10:30"]


async def test_the_trip_starts_at_the_landing_and_ends_at_the_departure():
    plan = (await fix(upload("fix-flight"))).plan
    first, last = plan.itinerary[0].activities[0], plan.itinerary[-1].activities[-1]
    assert (f"{first.end:%d %H:%M}", f"{last.start:%d %H:%M}") == ("11 21:30", "13 09:40")
    assert visits(plan) == {"Colosseum": "Wed 10:00"}


@pytest.mark.parametrize("name", ["fix-return", "fix-drops-city", "fix-one-town"])
async def test_every_city_and_stop_stays_on_its_day(name):
    file = upload(name)
    rows = [line.split(",") for line in file.data.decode().splitlines()[1:]]
    plan = (await fix(file)).plan
    assert [[str(day.date), day.city.name.en] for day in plan.itinerary] == [row[:2] for row in rows]
    seen = [[one.name_en[:6] for one in day.activities if one.kind == "visit"] for day in plan.itinerary]
    assert seen == [[] if row[2].startswith("Arrive") else [row[2][:6]] for row in rows]


async def test_stops_that_nothing_knows_stay_at_their_times():
    stops = activities((await fix(upload("fix-unknown"))).plan, "visit", "meal")
    kept = {(one.name, f"{one.start:%H:%M}") for one in stops if one.firm and one.position == "unknown"}
    assert kept == {("Atelier Lune", "15:00"), ("Chez Odile", "19:30")}


async def test_the_party_and_budget_come_from_the_file_unless_the_message_gives_them():
    file = upload("book_italy")
    plan = (await fix(file)).plan
    assert (plan.request.travellers, plan.request.budget) == (2, Money.of(5000, "EUR"))
    flights = [one for one in activities(plan, "transport") if one.passage.mode == "flight"]
    assert [(one.passage.number, f"{one.start:%H:%M}", one.reference) for one in flights] == [
        ("BA548", "08:00", "XK29PQ"),
        ("BA3280", "18:00", "XK29PQ"),
    ]
    asked = (await fix(file, wishes=Wishes(travellers=4, budget=Money.of(9000, "EUR")))).plan.request
    assert (asked.travellers, asked.budget) == (4, Money.of(9000, "EUR"))


SIGHTS = [
    "Louvre",
    "Orsay",
    "Eiffel Tower",
    "Panthéon",
    "Sainte-Chapelle",
    "Rodin Museum",
    "Arc de Triomphe",
    "Maison Zed",
]
TIMES = [("10:00", "14:30"), ("", ""), ("10:00", ""), ("", "15:00"), ("10:00", "10:00"), ("13:30", "20:00")]


@settings(
    max_examples=10, phases=[Phase.generate], derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.permutations(SIGHTS), st.lists(st.sampled_from(TIMES), min_size=3, max_size=3), st.integers(0, 6))
async def test_mending_a_sound_plan_changes_nothing_and_mending_twice_equals_once(sights, times, offset):
    dates = [MAY_11 + datetime.timedelta(days=offset + number // 2) for number in range(6)]
    rows = list(zip(dates, [time for day in times for time in day], sights, strict=False))
    text = "Date,City,Time,Place\n" + "\n".join(f"{date},Paris,{time},{sight}" for date, time, sight in rows)
    once = (await fix(text)).plan
    assert not check(once)
    assert (await fix(itinerary_json(once))).plan == once
    if not (await audit(text)).faults:
        stops = activities(once, "visit")
        for date, time, sight in rows:
            found = next(one for one in stops if sight in one.name)
            assert (found.start.date(), f"{found.start:%H:%M}" if time else "") == (date, time)
        assert len({one.name for one in stops}) == len(rows)


LIST = "Louvre\nEiffel Tower\nOrsay\nMontmartre\nSainte-Chapelle\nPanthéon\nColosseum"
PIN = "https://www.google.com/maps/place/Atelier+Lune/data=!3d48.8867!4d2.3400"


async def test_saved_places_become_days_and_what_is_left_over_is_told():
    files = [Upload(LIST), Upload(PIN)]
    assert [kind_of(one) for one in files] == ["places", "places"]
    roomy = await fix(files, wishes=Wishes(start_date=MAY_11 + datetime.timedelta(days=1), days=3))
    when = visits(roomy.plan)
    assert len(when) == 7
    assert when["Atelier Lune"][:3] == when["Montmartre and Sacré-Cœur"][:3]
    tight = await fix(files, wishes=Wishes(start_date=MAY_11, days=1))
    assert "Louvre Museum" in tight.plan.spares
    assert len(visits(tight.plan)) + len(tight.plan.spares) == 8


@pytest.mark.parametrize("text", ["Tokyo\n5 days\n2 people\nfood and temples", "Paris, Rome, Venice", "thanks!"])
def test_a_request_is_not_taken_for_a_list(text):
    assert kind_of(Upload(text)) is None


def reservation(kind, **fields):
    return {"@type": f"{kind}Reservation", "reservationNumber": kind.upper() + "1", **fields}


def flight(start, end, leaves, arrives):
    airports = {"departureAirport": {"iataCode": start}, "arrivalAirport": {"iataCode": end}}
    return reservation("Flight", reservationFor={**airports, "departureTime": leaves, "arrivalTime": arrives})


ROME = {"address": {"addressLocality": "Rome"}}
CONFIRMATIONS = json.dumps(
    [
        flight("LHR", "FCO", "2027-05-11T07:10:00+01:00", "2027-05-11T10:40:00+02:00"),
        flight("FCO", "LHR", "2027-05-14T19:15:00+02:00", "2027-05-14T21:00:00+01:00"),
        reservation(
            "Lodging", reservationFor={"name": "Casa Lia", **ROME}, checkinDate="2027-05-11", checkoutDate="2027-05-14"
        ),
        reservation(
            "Event", reservationFor={"name": "Vatican Museums", "startDate": "2027-05-13T14:30", "location": ROME}
        ),
    ]
)


@pytest.mark.parametrize("has_trip", [False, True])
async def test_confirmations_become_firm_in_a_new_trip_or_the_current_one(has_trip):
    assert kind_of(Upload(CONFIRMATIONS)) == "bookings"
    if has_trip:
        trip = await plan_trip(Wishes(destinations=("Rome",), origin="London", start_date=MAY_11, days=4))
        mended = await add_to_trip(trip, CONFIRMATIONS)
    else:
        mended = await fix(CONFIRMATIONS)
    firm = {
        (f"{one.start:%d %H:%M}", one.reference) for one in activities(mended.plan, "visit", "transport") if one.firm
    }
    assert firm == {("11 07:10", "FLIGHT1"), ("13 14:30", "EVENT1"), ("14 19:15", "FLIGHT1")}
    assert [(bed.name, bed.reference) for bed in mended.plan.lodgings] == [("Casa Lia", "LODGING1")]
    assert len(visits(mended.plan)) > 4
    assert any("Casa Lia, 3 nights" in line for line in mended.changes)


async def test_a_confirmation_for_other_dates_is_not_added():
    trip = await plan_trip(Wishes(destinations=("Rome",), start_date=datetime.date(2027, 9, 1), days=1))
    with pytest.raises(TripError, match="other_trip"):
        await add_to_trip(trip, CONFIRMATIONS)


async def test_a_plan_and_its_confirmations_make_one_trip():
    days = "# Rome\n## 12 May 2027\n- Colosseum\n## 13 May 2027\n- Pantheon\n- Vatican Museums"
    plan = (await fix([Upload(days), Upload(CONFIRMATIONS)])).plan
    when = visits(plan)
    assert (len(plan.itinerary), when["Vatican Museums"], len(when)) == (4, "Thu 14:30", 3)
