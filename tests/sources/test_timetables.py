"""Real departures: the MOTIS client, and the choice that `search_trains` offers."""

import datetime
from urllib.parse import urlsplit

import pytest

from evals.loopback import Answer
from evals.synthetic import motis_ride, wikivoyage
from tools.atlas.cities import find_city
from tools.domain.request import Wishes
from tools.language.datafile import read_yaml
from tools.planning.checker import check
from tools.sources import services
from tools.sources.doctor import check_services
from tools.sources.services import MOTIS
from tools.trains import search_trains
from tools.trip import plan_trip

DAY, RECORDED_DAY = datetime.date(2026, 12, 9), datetime.date(2026, 8, 8)
HAMBURG = "==See==\n{{see|name=Synthetic Museum|lat=53.55|long=10.0}}\n{{geo|53.55|9.99}}"


def at(clock):
    return datetime.time.fromisoformat(clock)


def ride(line, clock, minutes, to="Hamburg", **more):
    berlin = find_city("Berlin")
    depart = datetime.datetime.combine(DAY, at(clock), berlin.zone)
    return motis_ride(line, berlin, find_city(to), depart, minutes, **more)


async def numbers(server, *rides, **wishes):
    server.answer("motis", {"itineraries": rides})
    return [journey.number for journey in (await search_trains("Berlin", "Hamburg", DAY, **wishes)).options]


@pytest.fixture
def recorded(timetabled, spec, monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "2026-08-01T09:00:00+00:00")
    timetabled.answer("motis", spec("motis/plan.json"))
    return timetabled


async def test_the_recorded_reply_is_one_train_between_main_stations_with_a_typical_fare(recorded):
    train, *others = (await search_trains("Berlin", "Hamburg", RECORDED_DAY)).options
    assert (train.number, train.changes, train.mode) == ("FLX10 + S2", 1, "train")
    assert (train.start.name.en, train.end.name.en) == ("S+U Berlin Hauptbahnhof", "Hamburg Hbf")
    assert (f"{train.depart:%H:%M}", f"{train.arrive:%H:%M}") == ("12:19", "14:39")
    assert (train.fare.currency, train.fare_estimated) == ("EUR", True)
    assert [(journey.mode, journey.depart) for journey in others] == [("road", None)]


async def test_the_recorded_reply_gives_a_plan_with_that_train(recorded):
    recorded.responders["wikivoyage"] = wikivoyage({"Hamburg": HAMBURG})
    plan = await plan_trip(Wishes(origin="Berlin", destinations=("Hamburg",), start_date=RECORDED_DAY, days=2))
    first = next(one for one in plan.itinerary[0].activities if one.kind == "transport")
    assert check(plan) == []
    assert (f"{first.start:%H:%M}", first.source) == ("12:19", "MOTIS")
    assert "FLX10" in first.model_dump_json()


async def test_every_parameter_is_in_the_spec(timetabled, shared):
    spec = read_yaml(shared / "services/specs/motis/motis.openapi.yaml")
    await search_trains("Berlin", "Hamburg", DAY)
    (call,) = timetabled.calls_to("motis")
    assert call.params.keys() <= {one["name"] for one in spec["paths"][call.path]["get"]["parameters"]}
    assert set(call.params["transitModes"].split(",")) <= set(spec["components"]["schemas"]["Mode"]["enum"])
    assert (call.params["time"], call.params["searchWindow"]) == ("2026-12-08T23:00:00Z", "86400")
    assert [call.params[name] for name in ("maxPreTransitTime", "maxPostTransitTime", "language")] == [
        "1800",
        "1800",
        "en",
    ]


@pytest.mark.parametrize(("url", "allowance"), [("https://api.transitous.org", 20), ("http://localhost:8080", 600)])
def test_only_a_server_of_your_own_may_be_asked_more_often(monkeypatch, url, allowance):
    monkeypatch.setenv("TRIP_MOTIS_URL", url)
    monkeypatch.setenv("TRIP_MOTIS_PER_MINUTE", "600")
    assert MOTIS.allowance == allowance


@pytest.mark.parametrize("contact", ["", "张三"])
async def test_transitous_is_not_asked_without_a_contact(timetabled, monkeypatch, contact):
    monkeypatch.setattr(services, "_TRANSITOUS", urlsplit(MOTIS.url).hostname)
    monkeypatch.setenv("TRIP_CONTACT", contact)
    found = await search_trains("Berlin", "Hamburg", DAY)
    status = next(status for status in await check_services() if status.name == "MOTIS")
    assert not timetabled.calls_to("motis")
    assert found.options[0].depart is None
    assert "TRIP_CONTACT" in found.notes[0].en
    assert (status.state, "TRIP_CONTACT" in status.detail.en) == ("failed", True)
    monkeypatch.setenv("TRIP_CONTACT", "tests@example.org")
    assert (await search_trains("Berlin", "Hamburg", DAY)).options[0].source == "Transitous"


async def test_a_server_of_your_own_needs_no_contact(timetabled, monkeypatch):
    monkeypatch.delenv("TRIP_CONTACT")
    assert (await search_trains("Berlin", "Hamburg", DAY)).options[0].source == "MOTIS"


async def test_departures_are_spread_over_the_day_and_a_sane_one_leads(timetabled):
    found = await search_trains("Berlin", "Hamburg", DAY)
    hours = [journey.depart.hour for journey in found.options if journey.depart]
    assert set(hours) == set(range(6, 22))
    assert 7 <= hours[0] <= 20
    assert len(hours) < 20
    assert any("MOTIS" in credit for credit in found.credits)


async def test_after_and_arrive_by_are_kept(timetabled):
    rides = [ride("A", "08:00", 110), ride("B", "10:00", 110), ride("C", "10:30", 110)]
    assert await numbers(timetabled, *rides, after=at("09:00"), arrive_by=at("12:00")) == ["B", None]


async def test_hours_that_no_train_keeps_are_admitted_and_no_train_is_invented(timetabled):
    timetabled.answer("motis", {"itineraries": [ride("A", "08:00", 110)]})
    found = await search_trains("Berlin", "Hamburg", DAY, after=at("20:00"))
    assert [journey.number for journey in found.options if journey.mode == "train"] == ["A"]
    assert "No departure" in found.notes[0].en


async def test_overtaken_cancelled_and_unreadable_trains_are_left_out(timetabled):
    rides = [ride("slow", "08:50", 200), ride("fast", "09:00", 110), ride("off", "11:00", 110, cancelled=True), {}]
    rides.append(ride("not stopping", "13:00", 110))
    rides[-1]["legs"][0]["to"]["cancelled"] = True
    assert await numbers(timetabled, *rides) == ["fast", None]


async def test_a_mode_or_a_fast_line_that_the_timetable_lacks_stays_as_an_estimate(timetabled):
    timetabled.answer("motis", {"itineraries": [ride("RE", "08:00", 260), ride("N1", "09:00", 200, mode="COACH")]})
    found = (await search_trains("Berlin", "Hamburg", DAY)).options
    assert [(one.mode, one.number) for one in found] == [("train", None), ("train", "RE"), ("road", "N1")]


async def test_a_night_train_is_offered_only_when_asked_for(timetabled):
    rides = [ride("day", "08:00", 110), ride("night", "23:00", 420)]
    assert await numbers(timetabled, *rides) == ["day", None]
    assert await numbers(timetabled, *rides, overnight=True, arrive_by=at("07:00")) == ["night"]


async def test_a_timetable_repeated_past_its_end_is_said_to_be(timetabled):
    timetabled.answer("motis", {"itineraries": [ride("A", "08:00", 110, loopedCalendarSince="2026-11-01T00:00:00Z")]})
    assert "not out yet" in (await search_trains("Berlin", "Hamburg", DAY)).notes[0].en


async def test_a_server_that_searched_only_the_morning_is_asked_for_more(timetabled):
    pages = [{"itineraries": [ride(clock, clock, 110)], "nextPageCursor": clock} for clock in ("08:00", "19:00")]
    timetabled.answer("motis", *pages)
    found = await search_trains("Berlin", "Hamburg", DAY)
    assert [journey.number for journey in found.options if journey.depart] == ["08:00", "19:00"]
    assert [call.params.get("pageCursor") for call in timetabled.calls] == [None, "08:00"]
    assert found.notes == ()


@pytest.mark.parametrize(("hours", "kept"), [(["06:00"], 1), (["06:00", "08:00", "10:00", "12:00"], 3)])
async def test_a_day_cut_short_by_a_fault_or_the_last_page_is_said_to_be(timetabled, hours, kept):
    pages = [{"itineraries": [ride(clock, clock, 110)], "nextPageCursor": clock} for clock in hours]
    timetabled.answer("motis", *pages, Answer(status=500))
    found = await search_trains("Berlin", "Hamburg", DAY)
    assert sorted(journey.number for journey in found.options if journey.depart) == hours[:kept]
    assert "Only part of that day" in found.notes[0].en


async def test_a_train_that_has_left_is_not_offered(timetabled, monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "2026-12-09T09:00:00+01:00")
    assert await numbers(timetabled, ride("gone", "08:00", 110), ride("next", "10:00", 110)) == ["next", None]


@pytest.mark.parametrize(
    ("start", "end", "mode"),
    [("Vienna", "Venice", "train"), ("Amsterdam", "London", "ferry"), ("Chiang Mai", "Bangkok", "train")],
)
async def test_offline_a_well_known_sleeper_leaves_in_the_evening(start, end, mode):
    (sleeper,) = (await search_trains(start, end, DAY, overnight=True)).options
    assert (sleeper.mode, sleeper.overnight, sleeper.depart) == (mode, True, None)
    assert sleeper.usual_hour >= at("17:00")


async def test_where_no_sleeper_is_known_the_day_trains_come_with_a_note():
    found = await search_trains("Rome", "Florence", DAY, overnight=True)
    assert not found.options[0].overnight
    assert "no night train" in found.notes[0].en


@pytest.mark.parametrize(
    ("hours", "said"),
    [
        ({"arrive_by": at("11:00")}, "leave by about 08:45 to arrive by 11:00"),
        ({"arrive_by": at("00:30")}, "leave by about 22:15 to arrive by 00:30"),
        ({"arrive_by": at("06:30")}, "unlikely to arrive by 06:30"),
        ({"arrive_by": at("11:00"), "after": at("10:00")}, "unlikely to arrive by 11:00"),
    ],
)
async def test_offline_an_hour_to_arrive_by_gives_an_hour_to_leave(hours, said):
    (note,) = (await search_trains("Tokyo", "Kyoto", DAY, **hours)).notes
    assert said in note.en
