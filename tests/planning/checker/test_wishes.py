"""Each clause of the limits, windows and orders, and of what they select, kept and broken."""

import pytest

from tests.planning.checker.tiny import (
    LYON,
    PARIS,
    asked,
    at,
    bed,
    broken,
    desk,
    journey,
    kept,
    line,
    meal,
    pause,
    spot,
    trip,
    visit,
)
from tools.planning.checker import breaches, check
from tools.planning.checker.things import things_of
from tools.planning.checker.wishes import window_breaches
from tools.planning.wishes.forms import HOP, HOTEL, Selection, Window

TWO = (visit(), visit("Park", "14:00-15:00"))
TAXI = {"travel_mode": "taxi", "travel_minutes": 20, "travel_km": 4}
LUNCH_INSIDE = meal(hours="11:00-12:00", place_id=None)
PASS = [line("Day pass", "8 EUR", "local")]


def limit(*, measure="count", per="trip", at_least=None, at_most=None, **of):
    return {"limits": [{"of": of, "measure": measure, "per": per, "at_least": at_least, "at_most": at_most}]}


def timing(**hours):
    return {"timings": [{"place": "Museum"} | hours]}


def order(**how):
    return {"orders": [{"first": "Museum", "then": "Park"} | how]}


def night(*activities, hotel=None, **facts):
    return trip(*activities, days=2, lodgings=[hotel or bed()], **facts)


def lasts(minutes, *after):
    exactly = limit(kind="sight", measure="minutes", per="each", at_least=minutes, at_most=minutes)
    return trip(visit(), *after, wishes=exactly)


def vegan(name):
    return {"party": [{"name": name, "diets": ["vegan"]}]}


SELECTIONS = [
    kept("another kind of thing", trip(meal(), wishes=limit(kind="sight", at_most=0))),
    kept("a pause is no sight", trip(pause("10:00-11:00"), wishes=limit(kind="sight", at_most=0))),
    broken("a disliked kind", trip(visit(tags=["church"]), wishes={"dislikes": ["church"]})),
    kept("another kind", trip(visit(tags=["park"]), wishes={"dislikes": ["church"]})),
    kept("a disliked kind, asked for by name", trip(asked(tags=["church"]), wishes={"dislikes": ["church"]})),
    broken("outdoors on an indoor day", trip(visit(), wishes={"indoor_days": [1]})),
    kept("indoors on an indoor day", trip(visit(indoor=True), wishes={"indoor_days": [1]})),
    kept("outdoors on another day", trip(visit(), days=2, wishes={"indoor_days": [2]})),
    broken("against the diet", trip(meal(), wishes={"diets": ["vegan"]})),
    kept("their own choice suits any diet", trip(meal(source="estimate"), wishes={"diets": ["vegan"]})),
    broken("the vegan is at the table", trip(meal(), wishes=vegan("Ana"))),
    broken("the vegan eats alone", trip(meal(who=["ana"]), wishes=vegan("Ana"))),
    broken("part of a vegan party", trip(meal(who=["Ana"]), wishes={"diets": ["vegan"]})),
    kept("the vegan is elsewhere", trip(meal(who=["Ben"]), wishes=vegan("Ana"))),
    broken("a mode ruled out", trip(journey(), wishes={"avoid_modes": ["train"]})),
    kept("their own train", trip(journey(source="traveller"), wishes={"avoid_modes": ["train"]})),
    broken("a place that they described, chosen by us", trip(visit(source="traveller"), wishes={"fill": False})),
    broken("a taxi ruled out", trip(visit(**TAXI), wishes={"avoid_modes": ["taxi"]})),
    kept("their own car is no taxi", trip(visit(travel_driven=True, **TAXI), wishes={"avoid_modes": ["taxi"]})),
    broken("not the hotel's theme", night(wishes={"hotel_theme": "luxury"})),
    kept("the hotel's theme", night(hotel=bed(traits=["luxury"]), wishes={"hotel_theme": "luxury"})),
    kept("a theme that was not recorded", night(hotel=bed(traits=None), wishes={"hotel_theme": "luxury"})),
    kept("a hotel that they named", night(desk("check-in", "15:00", wishes=["Inn"]), wishes={"hotel_theme": "luxury"})),
    broken("another stop's name", night(asked(), wishes={"hotel_theme": "luxury"})),
    broken(
        "the name of an earlier stay",
        trip(desk("check-in", "15:00", wishes=["Inn"]), days=3, lodgings=[bed(2, 3)], wishes={"hotel_theme": "luxury"}),
    ),
]
NAMES = [
    kept("met under their words", trip(visit(wishes=["a gallery"]), wishes={"must_see": ["a gallery"]})),
    broken("not met", trip(visit(), wishes={"must_see": ["Park"]})),
    kept("as the plan took it", trip(visit(), wishes={"must_see": ["Art"]}, named={"Art": ["museum"]})),
    broken("a namesake", trip(visit(), wishes={"must_see": ["Museum"]}, named={"Museum": ["other"]})),
    broken("whole words of a name", trip(visit("Musée du Louvre"), wishes={"skip": ["the musee"]})),
    kept("part of a word", trip(visit("Parkside"), wishes={"skip": ["Park"]})),
    broken("part of a Chinese name", trip(visit("故宫博物院"), wishes={"skip": ["故宫"]})),
    kept("a meal near it", trip(meal("Near the Louvre", place_id=None), wishes={"skip": ["Louvre"]})),
    kept("a hotel's district", night(hotel=bed(area="Marais"), wishes={"hotels": ["Marais"]})),
    kept("a city of the route", trip(wishes={"destinations": ["Lyon"]})),
    broken("a city that is missing", trip(visit(), wishes={"destinations": ["Nice"]})),
    kept("a city as the plan took it", trip(wishes={"destinations": ["里昂"]}, named={"里昂": [LYON.label]})),
    kept(
        "a day trip as the plan took it", trip(visit(), wishes={"destinations": ["Sens"]}, named={"Sens": ["museum"]})
    ),
    kept("a day trip that was asked for", trip(visit(wishes=["Sens"]), wishes={"destinations": ["Sens"]})),
    kept("a day trip by its area", trip(visit(area="Sens"), wishes={"destinations": ["Sens"]})),
    kept("a stop in the day's city", trip(visit(), wishes=limit(city="Paris", at_least=1))),
    kept("a stop in the next city", trip(visit(city=LYON.label), wishes=limit(city="Lyon", at_least=1))),
    kept("a hop in the day's city", trip(visit(**TAXI), wishes=limit(kind="hop", city="Paris", at_least=1))),
    kept(
        "a hop in the next city",
        trip(visit(city=LYON.label, **TAXI), wishes=limit(kind="hop", city="Lyon", at_least=1)),
    ),
    kept(
        "a night in the nearest city",
        night(desk("check-in", "15:00"), hotel=bed(**spot(LYON)), wishes={"nights": [{"city": "Lyon", "nights": 1}]}),
    ),
]
LIMITS = [
    kept("at the most", trip(*TWO, wishes=limit(at_most=2))),
    broken("over", trip(*TWO, wishes=limit(at_most=1))),
    kept("at the least", trip(*TWO, wishes=limit(at_least=2))),
    broken("under", trip(*TWO, wishes=limit(at_least=3))),
    kept("our own reading is no fault", trip(visit(walk_km=20), wishes={"walks_less": True})),
    kept("within the budget", trip(total="50 EUR", wishes={"budget": "100 USD"})),
    broken("over the budget", trip(total="51 EUR", wishes={"budget": "100 USD"})),
    broken("a budget with no rate", trip(wishes={"budget": "100 CHF"})),
    kept("one a day", trip(visit(), visit(day=2), days=2, wishes=limit(per="day", at_most=1))),
    broken("two in a day", trip(*TWO, days=2, wishes=limit(per="day", at_most=1))),
    kept("two in a day that is past", trip(*TWO, days=2, wishes=limit(per="day", at_most=1), as_of=at("09:00", 2))),
    kept("one on the day named", trip(visit(), days=2, wishes=limit(per="day", days=[1], at_least=1))),
    kept("none on a day that is past", trip(days=2, wishes=limit(days=[1], at_least=1), as_of=at("09:00", 2))),
    kept("the last day has no night", night(wishes=limit(kind="hotel", per="day", at_least=1))),
    kept("one a city", trip(visit(), visit(city=LYON.label), wishes=limit(per="city", at_most=1))),
    broken("none in one city", trip(*TWO, wishes=limit(per="city", at_least=1))),
    kept("one in the city named", trip(visit(), wishes=limit(per="city", city="Paris", at_least=1))),
    kept("ruled out, but past", trip(visit(), wishes={"skip": ["Museum"]}, as_of=at("12:00"))),
    broken("ruled out, and to come", trip(visit(), wishes={"skip": ["Museum"]}, as_of=at("09:00"))),
    kept("a dear night that is past", night(wishes={"hotel_budget": "50 EUR"}, as_of=at("09:00", 2))),
    broken("a dear night to come", night(wishes={"hotel_budget": "50 EUR"}, as_of=at("09:00"))),
    kept("each room's rate", night(hotel=bed(rooms=2), wishes={"hotel_budget": "100 EUR"})),
    broken("a rate that is unknown", night(hotel=bed(rate=None), wishes={"hotel_budget": "100 EUR"})),
    broken(
        "every room's cost", night(hotel=bed(rooms=2), wishes=limit(kind="hotel", measure="cost", at_most="150 EUR"))
    ),
    broken("the day's meals", trip(meal(cost="9 EUR"), meal(cost="22 USD"), wishes={"food_budget": "19 EUR"})),
    kept("an unpriced meal in a sum", trip(meal(cost=None), wishes={"food_budget": "19 EUR"})),
    kept("free in any currency", trip(visit(cost="0 CHF"), wishes=limit(measure="cost", per="each", at_most="1 EUR"))),
    broken(
        "a price with no rate", trip(visit(cost="1 CHF"), wishes=limit(measure="cost", per="each", at_most="9 EUR"))
    ),
    broken(
        "long enough, but missing", trip(wishes=limit(places=["Museum"], measure="minutes", per="each", at_least=60))
    ),
    kept("long enough", trip(visit(), wishes=limit(places=["Museum"], measure="minutes", per="each", at_least=60))),
    kept("short enough, and missing", trip(wishes=limit(places=["Museum"], measure="minutes", per="each", at_most=60))),
    kept("each of none", trip(wishes=limit(measure="minutes", per="each", at_least=60))),
    broken(
        "walking at sights and between",
        trip(visit(walk_km=3, travel_mode="walk", travel_km=3), wishes=limit(measure="walk_km", at_most=5)),
    ),
    kept("no hop", trip(visit(), wishes=limit(kind="hop", at_most=0))),
    kept("a day pass is no ride", trip(costs=PASS, wishes=limit(kind="hop", at_most=0))),
    kept(
        "a day pass is no fare", trip(costs=PASS, wishes=limit(kind="hop", measure="cost", per="each", at_most="5 EUR"))
    ),
    broken("a day pass is a cost", trip(costs=PASS, wishes=limit(kind="hop", measure="cost", at_most="5 EUR"))),
    kept(
        "a fare counts once",
        trip(
            visit(travel_cost="8 EUR", **TAXI),
            costs=[*PASS, line()],
            wishes=limit(kind="hop", measure="cost", at_most="8 EUR"),
        ),
    ),
    broken(
        "a fare above the day's line",
        trip(visit(travel_cost="8 EUR", **TAXI), wishes=limit(kind="hop", measure="cost", at_most="7 EUR")),
    ),
    kept("a visit goes on after lunch", lasts(180, LUNCH_INSIDE, pause("12:00-13:00"))),
    kept("a lunch after it", lasts(60, LUNCH_INSIDE, meal(hours="12:00-13:00", place_id=None))),
    kept("free time after it", lasts(60, pause("11:00-13:00"))),
    kept("free time later", lasts(60, LUNCH_INSIDE, pause("12:30-13:00"))),
    kept("free time elsewhere", lasts(60, LUNCH_INSIDE, pause("12:00-13:00", **spot(PARIS, 1)))),
    kept("a restaurant on the spot", lasts(60, meal(hours="11:00-12:00"), pause("12:00-13:00"))),
    kept("somebody else's free time", lasts(60, LUNCH_INSIDE, pause("12:00-13:00", who=["Ben"]))),
]
WINDOWS = [
    kept("from the day's start", trip(visit(), wishes={"day_start": "10:00"})),
    broken("before it", trip(visit(), wishes={"day_start": "10:30"})),
    kept("before it, but past", trip(visit(), wishes={"day_start": "10:30"}, as_of=at("12:00"))),
    kept("on another day", trip(visit(day=2), days=2, wishes={"day_start": "10:00", "day_end": "11:00"})),
    kept("a hop has no hour", trip(visit(**TAXI), wishes={"day_end": "11:00"})),
    broken("past the day's end", trip(visit(), wishes={"day_end": "10:30"})),
    broken("in the small hours", trip(visit(hours="00:30-01:00", day=2, listed=1), wishes={"day_end": "22:00"})),
    broken("our train in busy hours", trip(journey(), wishes={"busy": [{"day": 1, "start": "15:00"}]})),
    kept("at the hour booked", trip(asked(), meal(), wishes={"bookings": [{"place": "Museum", "time": "10:00"}]})),
    broken("after it", trip(asked(), wishes={"bookings": [{"place": "Museum", "time": "09:55"}]})),
    broken("before the hour", trip(asked(), wishes=timing(after="10:05"))),
    kept("staying long enough", trip(asked(), wishes=timing(stay_until="11:00"))),
    broken("leaving late", trip(asked(), wishes=timing(leave_by="10:30"))),
    kept("as it opens", trip(asked(open_that_day=["10:00-17:00"]), wishes=timing(part="opening"))),
    broken("long after", trip(asked(), wishes=timing(part="opening"))),
    kept("over the sunset", trip(asked("Museum", "20:30-21:45"), wishes=timing(part="sunset"))),
    broken("long before it", trip(asked(), wishes=timing(part="sunset"))),
]
PARK = asked("Park", "14:00-15:00")
ORDERS = [
    kept("in order", trip(asked(), visit("Tower"), PARK, wishes=order())),
    broken("the other way round", trip(PARK, asked(), wishes=order())),
    kept("straight on, over lunch", trip(asked(), meal(), PARK, wishes=order(straight=True))),
    broken("a sight between", trip(asked(), visit("Tower"), PARK, wishes=order(straight=True))),
    broken("a night between", trip(asked(), asked("Park", "10:00-11:00", 2), days=2, wishes=order(straight=True))),
    kept("the first is declared", trip(PARK, wishes=order(), unmet=["Shut."], waived=["place:Museum"])),
    kept("the second is declared", trip(asked(), wishes=order(), unmet=["Shut."], waived=["place:Park"])),
    broken("the cities' order", trip(wishes={"destinations": ["Lyon", "Paris"], "keep_order": True})),
]
DECLARATIONS = [
    kept("declared", trip(wishes={"must_see": ["Park"]}, unmet=["Shut."], waived=["place:Park"])),
    broken("another is declared", trip(wishes={"must_see": ["Park"]}, unmet=["Dear."], waived=["budget"])),
    broken("waived with no sentence", trip(wishes={"must_see": ["Park"]}, waived=["place:Park"])),
]


@pytest.mark.parametrize(("plan", "is_kept"), [*SELECTIONS, *NAMES, *LIMITS, *WINDOWS, *ORDERS, *DECLARATIONS])
def test_a_wish(plan, is_kept):
    assert (not breaches(plan)) == is_kept, breaches(plan)


@pytest.mark.parametrize(
    ("wishes", "rule", "reason", "name", "bound"),
    [
        ({"budget": "1 EUR"}, "money", "over", "", 1),
        ({"free_days": [1]}, "rhythm", "clear", "Museum", 0),
        ({"skip": ["Museum"]}, "wishes", "forbidden", "Museum", 0),
        (limit(measure="cost", per="each", at_least="5 EUR"), "wishes", "unconfirmed", "Museum", 5),
    ],
)
def test_a_breach_says_what_it_is_about(wishes, rule, reason, name, bound):
    plan = trip(visit(cost=None), total="9 EUR", wishes=wishes)
    [breach] = breaches(plan)
    assert (breach.reason, breach.name, breach.bound) == (reason, name, bound)
    assert check(plan)[-1].rule == rule


def test_a_window_says_nothing_of_what_has_no_hour():
    plan = night(visit(**TAXI))
    window = Window("nap", Selection(HOTEL | HOP), "clear")
    assert list(window_breaches(plan, things_of(plan), window)) == []
