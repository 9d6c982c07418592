"""Each clause of the hard rules, kept and broken."""

from datetime import UTC

import pytest

from tests.planning.checker.tiny import (
    LISBON,
    LYON,
    PARIS,
    asked,
    at,
    bed,
    broken,
    desk,
    gate,
    journey,
    kept,
    line,
    meal,
    on,
    pause,
    spot,
    trip,
    visit,
)
from tools.planning.checker import calendar, check, clock, money, places

IN, OUT = desk("check-in", "15:00"), desk("check-out", "11:00", 2)
COME, GO = journey("07:00-09:00", between=(LISBON, PARIS)), journey("18:00-20:00", between=(PARIS, LISBON))
WALK = {"travel_mode": "walk", "travel_minutes": 15}
SHUT = {"opening_hours": "Tu-Su 09:00-18:00"}
WARNED = [{"wish": "place:Museum", "reason": "hours_disagree", "date": on(1), "message": "", "unmet": False}]
TWICE = (asked(), asked("Museum", "14:00-15:00"))
AT_LEAST = {"of": {"places": ["Museum"]}, "at_least": 2}
MUNICH = PARIS.model_copy(update={"region": "Bavaria", "country": "DE"})
ARMISTICE = {"start": at("10:00", 186), "end": at("11:00", 186), "listed": 1, "opening_hours": "24/7; PH off"}


def night(*calls, **facts):
    return trip(*calls, days=2, **{"lodgings": [bed()]} | facts)


def billed(*lines, beds=None, **facts):
    return trip(costs=lines, lodgings=beds or [bed()], **facts)


CASES = {
    calendar.days: [
        kept("the days asked for", trip(visit(), days=2)),
        broken("a day is missing", trip(wishes={"days": 2})),
        broken("a visit under another date", trip(visit(day=2, listed=1))),
        kept("a flight after midnight ends the day before", trip(journey("00:30-02:00", 2, listed=1))),
    ],
    calendar.beds: [
        kept("a hotel", night()),
        broken("no hotel", trip(days=2)),
        broken("the hotel's nights are over", trip(days=3, lodgings=[bed()])),
        kept("a night train", trip(journey("22:00-23:00", end=at("07:00", 2)), days=2)),
        broken("a day train", trip(journey(), visit(), days=2)),
    ],
    calendar.gates: [
        kept("no times given", trip(visit())),
        kept("the arrival", trip(gate("09:00"), visit(), wishes={"arrival": {"time": "09:00"}})),
        broken("another arrival", trip(gate("09:00"), wishes={"arrival": {"time": "08:00"}})),
        broken("a visit is no arrival", trip(visit(), wishes={"arrival": {"time": "11:00"}})),
        kept("the departure", trip(visit(), gate("18:00"), wishes={"departure": {"time": "18:00"}})),
        broken("another departure", trip(gate("18:00"), wishes={"departure": {"time": "19:00"}})),
        broken("a visit is no departure", trip(visit(), wishes={"departure": {"time": "10:00"}})),
    ],
    calendar.home: [
        kept("no home is known", trip(visit())),
        kept("an empty plan", trip(origin=LISBON)),
        kept("there and back", trip(COME, GO, origin=LISBON)),
        kept("they live there", trip(visit(), origin=PARIS)),
        broken("no way there", trip(visit(), GO, origin=LISBON)),
        broken("the way there is from elsewhere", trip(journey(), GO, origin=LISBON)),
        kept("their own arrival", trip(gate("09:00", source="traveller"), GO, origin=LISBON)),
        broken("their own sight is no arrival", trip(visit(by="traveller"), GO, origin=LISBON)),
        broken("no way home", trip(COME, visit(), origin=LISBON)),
        kept("one way", trip(COME, visit(), origin=LISBON, wishes={"one_way": True})),
        kept("their own departure", trip(COME, gate("18:00", by="traveller"), origin=LISBON)),
    ],
    calendar.hotel_hours: [
        kept("in and out on time", night(IN, OUT)),
        kept("bags are left early", night(desk("leave-bags", "09:00"), IN, OUT)),
        kept("out before midnight", night(IN, desk("check-out", "23:45"))),
        broken("no check-in", night(OUT)),
        broken("a check-in at another hotel", night(desk("check-in", "15:00", name="Lodge"), OUT)),
        broken("an early check-in", night(desk("check-in", "14:00"), OUT)),
        broken("no check-out", night(IN, desk("collect-bags", "10:00", 2))),
        broken("a late check-out", night(IN, desk("check-out", "12:00", 2))),
        kept("late already", night(IN, desk("check-out", "12:00", 2), as_of=at("11:30", 2))),
        broken("not yet late", night(IN, desk("check-out", "12:00", 2), as_of=at("11:30"))),
        kept(
            "a second stay",
            trip(IN, OUT, desk("check-in", "15:00", 3), desk("check-out", "11:00", 4), days=4, lodgings=[bed(3, 4)]),
        ),
        broken("the first stay's check-out", trip(OUT, desk("check-in", "15:00", 3), days=4, lodgings=[bed(3, 4)])),
    ],
    calendar.bags: [
        kept("they go along", night(OUT, journey(day=2))),
        kept("collected", night(OUT, visit(day=2), desk("collect-bags", "13:00", 2), journey(day=2))),
        broken("left behind", night(OUT, visit(day=2), journey(day=2))),
        kept("no hotel", trip(visit(), meal())),
    ],
    clock.opening_hours: [
        kept("open", trip(visit(day=2, **SHUT), days=2)),
        kept("unknown hours", trip(visit())),
        broken("shut that weekday", trip(visit(**SHUT))),
        broken("shuts during the visit", trip(visit(opening_hours="09:00-10:30"))),
        broken("after last entry", trip(visit(opening_hours="09:00-11:00", last_entry=90))),
        kept("firm, with a warning", trip(visit(firm=True, **SHUT), problems=WARNED)),
        broken(
            "firm, with another warning", trip(visit(firm=True, **SHUT), problems=[WARNED[0] | {"reason": "moved"}])
        ),
        broken("not firm, with a warning", trip(visit(**SHUT), problems=WARNED)),
        broken("the city's holiday", trip(visit(**ARMISTICE), route=[MUNICH, PARIS])),
        kept("the next city's holiday", trip(visit(city=MUNICH.label, **ARMISTICE), route=[MUNICH, PARIS])),
        broken("a holiday across a time zone", trip(visit(**ARMISTICE), city=LISBON)),
    ],
    clock.gaps: [
        kept("time to walk", trip(visit(), meal(**WALK, **spot(PARIS, 1)))),
        broken("ends before it starts", trip(visit(hours="11:00-10:00"))),
        broken("an overlap", trip(visit(), meal(hours="10:30-12:00"))),
        broken("no time to walk", trip(visit(), meal(hours="11:10-12:00", **WALK))),
        broken("a hop too fast to be true", trip(visit(), meal(**WALK, **spot(PARIS, 5)))),
        kept("a train leaves from where they are", trip(visit(), journey())),
        broken("no time at the station", trip(visit(), journey("11:10-13:00", passage={"early_minutes": 25}))),
        broken("no time for passports", trip(journey("08:00-09:30", 1, (LYON, PARIS), {"exit_minutes": 60}), visit())),
        kept("two people in two places", trip(visit(who=["Ana"]), visit("Park", who=["Ben"]))),
        broken("one person in two places", trip(visit(who=["Ana"]), visit("Park", who=["Ana", "Ben"]))),
        broken("one person and everyone", trip(visit(who=["Ana"]), visit("Park"))),
        kept("the way from a stop that is past", trip(visit(), meal(**spot(PARIS, 5)), as_of=at("11:30"))),
        broken("the way from a stop to come", trip(visit(), meal(**spot(PARIS, 5)), as_of=at("09:00"))),
    ],
    clock.zones: [
        kept("a journey across zones", trip(GO)),
        kept("the city's own zone", trip(visit())),
        broken("a time in UTC", trip(visit(start=at("10:00").astimezone(UTC)))),
        broken("another city's zone", trip(visit(timezone=LISBON.timezone))),
    ],
    places.in_reach: [
        kept("a day trip", trip(visit(**spot(PARIS, 100)))),
        kept("a day trip by fast train", trip(visit(travel_by="TGV", **spot(PARIS, 250)))),
        broken("another city", trip(visit(**spot(LYON)))),
        kept("near that night's bed", trip(visit(**spot(LYON)), lodgings=[bed(**spot(LYON))])),
        broken("near a later bed", trip(visit(**spot(LYON)), lodgings=[bed(2, 3, **spot(LYON))])),
        kept("where a journey ends", trip(GO)),
        kept("where a journey begins", trip(visit(**spot(LISBON)), COME)),
        kept(
            "a day trip from the city left",
            trip(visit(**spot(LYON, -150)), journey(passage={"from_point": spot(LYON, 50)}, between=(LYON, PARIS))),
        ),
        broken("a city that the journey misses", trip(visit(**spot(LYON)), GO)),
    ],
    places.no_repeats: [
        broken("a sight twice", trip(visit(), visit())),
        kept("a namesake across town", trip(visit(), visit(**spot(PARIS, 3)))),
        kept("the hotel twice", night(IN, OUT)),
        kept("their own choice twice", trip(meal(source="estimate"), meal(source="estimate"))),
        kept("an event where they have been", trip(visit(), visit(role="event"))),
        broken("asked for once", trip(*TWICE, wishes={"must_see": ["Museum", "Park"]})),
        kept("asked for twice", trip(*TWICE, wishes={"must_see": ["Museum"], "bookings": [{"place": "Museum"}]})),
        kept(
            "asked for daily",
            trip(*TWICE, days=2, wishes={"outline": [{"day": "every", "items": [{"place": "Museum"}]}]}),
        ),
        kept("asked for by a limit", trip(*TWICE, wishes={"limits": [AT_LEAST]})),
        kept("ours is past", trip(visit(), TWICE[1], wishes={"limits": [AT_LEAST]}, as_of=at("12:00"))),
        broken("ours is to come", trip(visit(), TWICE[1], wishes={"limits": [AT_LEAST]}, as_of=at("09:00"))),
        broken("one of them is ours", trip(asked(), visit(), wishes={"limits": [AT_LEAST]})),
        broken("a limit on another place", trip(*TWICE, wishes={"limits": [AT_LEAST | {"of": {"places": ["Park"]}}]})),
        broken("a limit from above", trip(*TWICE, wishes={"limits": [{"of": {"places": ["Museum"]}, "at_most": 2}]})),
    ],
    money.sums: [
        kept("converted and added", billed(line(price="200 USD", amount="100 EUR"), total="100 EUR")),
        broken("not the sum", billed(line(), total="90 EUR")),
        broken("converted wrongly", billed(line(price="100 USD", amount="100 EUR"), total="100 EUR")),
    ],
    money.unbilled: [
        kept("billed", trip(visit(cost="9 EUR"), costs=[line("Museum", "9 EUR")])),
        kept("free", trip(visit(), pause("11:00-12:00", cost=None))),
        broken("not billed", trip(visit(cost="9 EUR"))),
        broken("two fares on one line", trip(*[journey(cost="9 EUR")] * 2, costs=[line("Train", "9 EUR")])),
        broken("an unknown price passed off as free", trip(visit(cost=None))),
        kept("an unknown price, listed", trip(visit(cost=None), unpriced=["Museum"])),
    ],
    money.rooms: [
        broken("two flats were asked for", billed(line(), beds=[bed(sleeps=4)], wishes={"rooms": 2})),
        kept("one room", billed(line())),
        broken("another hotel's line", billed(line("Lodge"))),
        broken("a night is missed", billed(line(), beds=[bed(1, 3)])),
        broken("a room that was asked for is missed", billed(line(), wishes={"rooms": 2})),
        broken("a room that is needed is missed", billed(line(), wishes={"travellers": 4})),
        kept("a room that sleeps four", billed(line(), beds=[bed(sleeps=4)], wishes={"travellers": 4})),
        kept("no rate", billed(beds=[bed(rate=None)])),
        kept("a free bed", billed(beds=[bed(rate="0 EUR")])),
        kept("listed as unpriced", billed(unpriced=["Inn"])),
        kept("paid for", billed(wishes={"paid": ["hotels"]})),
    ],
}


@pytest.mark.parametrize(
    ("rule", "plan", "is_kept"),
    [pytest.param(rule, *case.values, id=f"{rule.__name__}, {case.id}") for rule in CASES for case in CASES[rule]],
)
def test_a_rule(rule, plan, is_kept):
    faults = list(rule(plan))
    assert (not faults) == is_kept, faults
    assert all(fault in check(plan) for fault in faults)
