"""The planner writes the days, the executor verifies them, and problems go back."""

import pytest

from evals.wire.actor import Exchange, trip
from evals.wire.server import failure
from tools import trip as engine
from tools.export.markdown import itinerary_markdown
from tools.planning.checker import check

# Monday and Tuesday. The Louvre closes on Tuesdays, and the Orsay on Mondays.
PARIS = {"destinations": ["Paris"], "start_date": "2027-05-10", "days": 2, "pace": "relaxed"}
JAZZ = {"name": "Le Caveau Bleu", "city": "Paris", "kind": "eatery", "lat": 48.853, "lon": 2.346, "price": "15 EUR"}


def day(number, *items):
    return {"day": number, "items": [{"place": item} if isinstance(item, str) else item for item in items]}


def asked(place, **more):
    return {"place": place, "by": "traveller", **more}


def visits(said):
    return [[stop.name for stop in day.activities if stop.kind == "visit"] for day in said.plan.itinerary]


def agents(server):
    return [prompt.agent for prompt in server.prompts]


SOUND = [day(1, asked("Louvre Museum"), "Tuileries Garden"), day(2, "Musée d'Orsay", "Luxembourg Gardens")]
CLOSED = [day(1, "Musée d'Orsay", "Luxembourg Gardens"), day(2, asked("Louvre Museum"), "Tuileries Garden")]
NAMES = [["Louvre Museum", "Tuileries Garden"], ["Musée d'Orsay", "Luxembourg Gardens"]]


async def test_the_models_days_are_the_plan_and_only_what_was_asked_for_is_bold(server, connect):
    paris = trip("Paris, with the Louvre", **PARIS, outline=SOUND)
    said = await connect(paris).say(paris.message)

    assert agents(server) == ["root", "planner", "synthesizer"]
    assert "Louvre Museum (195m, Mo,Th" in server.prompts[1].text
    assert visits(said) == NAMES
    assert "**Louvre Museum**" in said.reply
    assert "**Musée d'Orsay**" not in said.reply


async def test_a_problem_goes_back_to_the_planner_and_its_mend_is_what_is_shown(server, connect):
    paris = trip("Paris, with the Louvre", **PARIS, outline=CLOSED)
    said = await connect(paris, mender=lambda _: [("mend_blueprint", {"outline": SOUND})]).say(paris.message)

    assert agents(server) == ["root", "planner", "mender", "synthesizer"]
    assert "closed" in server.prompts[2].text.partition("Problems:")[2]
    assert (visits(said), said.plan.unmet, said.plan.revision) == (NAMES, (), 1)
    assert "earlier_0" not in said.state


def correcting(*outline):
    def writer(prompt):
        if "correct_plan" not in prompt.tools:
            return [("write_reply", {"reply": "Here it is, as first drafted."})]
        return [("correct_plan", {"outline": outline, "reply": "Here it is, corrected."})]

    return writer


async def test_the_writers_corrections_are_checked_and_stored_at_no_further_call(server, connect):
    paris = trip("Paris", **PARIS, outline=[SOUND[0] | {"sleep": "Generator Paris"}, SOUND[1]])
    said = await connect(paris, synthesizer=correcting(day(1, asked("Louvre Museum"), "Panthéon"))).say("Paris")

    assert agents(server) == ["root", "planner", "synthesizer"]
    assert visits(said) == [["Louvre Museum", "Panthéon"], NAMES[1]]
    assert (said.plan.lodgings[0].name, said.plan.revision) == ("Generator Paris", 1)
    assert "Here it is, corrected." in said.reply


@pytest.mark.parametrize("outline", [CLOSED, [day(9, "Panthéon")]], ids=["closed", "no such day"])
async def test_corrections_that_cannot_be_done_are_dropped_with_their_reply(server, connect, outline):
    paris = trip("Paris", **PARIS, outline=SOUND)
    said = await connect(paris, synthesizer=correcting(*outline)).say("Paris")

    assert agents(server) == ["root", "planner", "synthesizer", "synthesizer"]
    assert "could not all be made" in server.prompts[3].text
    assert (visits(said), said.plan.unmet) == (NAMES, ())
    assert "Here it is, as first drafted." in said.reply


async def test_a_reply_is_written_again_if_its_corrections_fall_at_other_hours(server, connect):
    paris = trip("Paris", **PARIS, outline=SOUND)
    late = day(1, asked("Louvre Museum", around="09:00", minutes=180), {"place": "Panthéon", "around": "10:00"})
    await connect(paris, synthesizer=correcting(late)).say("Paris")

    assert "Panthéon" in server.prompts[3].text.partition("could not all be made")[2]


async def test_a_hotel_that_the_planner_only_named_goes_back_to_be_priced(server, connect):
    paris = trip("Paris", **PARIS, outline=[SOUND[0] | {"sleep": "Auberge des Trois Hérons"}, *SOUND[1:]])
    await connect(paris).say(paris.message)

    assert "Describe the hotel Auberge" in next(prompt.text for prompt in server.prompts if prompt.agent == "mender")


async def test_what_the_total_leaves_out_is_added_up_by_code(connect):
    paris = trip("Paris", **PARIS, outline=SOUND)
    words = {"reply": "{day 1-3}: easy days.\n\n{budget}", "costs": [{"what": "Visas", "extra": 180}]}
    said = await connect(paris, synthesizer=lambda _: [("write_reply", words)]).say(paris.message)

    assert "| Visas | €180 |" in said.reply
    assert said.plan.allowance == pytest.approx(180, abs=20)
    assert f"Allow about €{round(said.plan.allowance)} more" in itinerary_markdown(said.plan)
    assert f"**€{round(said.plan.total.amount + said.plan.allowance):,}**" in said.reply


async def test_a_class_with_lunch_in_it_is_neither_split_nor_followed_by_another(connect):
    school = {
        "name": "Atelier Safran",
        "city": "Paris",
        "lat": 48.86,
        "lon": 2.35,
        "price": "90 EUR",
        "tags": ["lunch"],
    }
    lesson = asked("Atelier Safran", around="10:00", minutes=270)
    paris = trip("Paris", **PARIS, places=[school], outline=[day(1, lesson, {"role": "dinner"}), SOUND[1]])
    said = await connect(paris).say(paris.message)

    stops = [stop for stop in said.plan.itinerary[0].activities if stop.kind in ("visit", "meal")]
    assert [(stop.name, f"{stop.start:%H:%M}-{stop.end:%H:%M}") for stop in stops[:-1]] == [
        ("Atelier Safran", "10:00-14:30")
    ]
    assert stops[0].cost.amount == 90


async def test_the_trip_ends_with_the_last_thing_that_the_planner_wrote(connect):
    paris = trip("Paris", **PARIS, outline=[SOUND[0], day(2, {"role": "breakfast"}, asked("Trocadéro", minutes=30))])
    said = await connect(paris).say(paris.message)

    assert [stop.role for stop in said.plan.itinerary[1].activities if stop.kind != "lodging"] == ["breakfast", "visit"]


async def test_the_meals_that_the_planner_writes_make_the_first_and_last_days_half_days(connect):
    first = day(1, "Panthéon", {"role": "dinner"})
    paris = trip("Paris", **PARIS, outline=[first, day(2, "Trocadéro", {"role": "lunch"})])
    said = await connect(paris).say(paris.message)

    steps = [[stop.step for stop in one.activities if stop.step] for one in said.plan.itinerary]
    assert steps == [["check-in", "dinner", "night"], ["check-out", "lunch", "collect-bags"]]


async def test_a_journey_from_the_planners_memory_is_unverified(connect):
    leg = {"departure_city": "Lyon", "arrival_city": "Paris", "mode": "train", "depart": "07:00", "arrive": "09:00"}
    paris = trip("Paris", **PARIS, origin="Lyon", legs=[leg | {"by": "model"}])
    said = await connect(paris).say(paris.message)

    journey = said.plan.itinerary[0].activities[0]
    assert (journey.start.hour, journey.source, journey.passage.timetabled) == (7, "model", False)


@pytest.mark.parametrize(("field", "is_unmet"), [("at", True), ("around", False)])
async def test_an_hour_that_cannot_be_held_is_unmet_only_if_it_was_the_travellers(connect, field, is_unmet):
    paris = trip("Paris", **PARIS, outline=[day(1, asked("Louvre Museum", **{field: "08:30"}))])
    said = await connect(paris).say(paris.message)

    assert visits(said)[0] == ["Louvre Museum"]
    assert bool(said.plan.unmet) == is_unmet


async def test_after_two_repairs_code_settles_it_and_says_so(server, connect):
    paris = trip("Paris, with the Louvre", **PARIS, outline=CLOSED)
    others = iter(["Panthéon", "Trocadéro", "Champs-Élysées"])

    def stubborn(_):
        return [("mend_blueprint", {"outline": [day(2, asked("Louvre Museum"), next(others))]})]

    said = await connect(paris, mender=stubborn).say(paris.message)

    assert agents(server) == ["root", "planner", "mender", "mender", "synthesizer"]
    assert "closed" in said.reply
    assert check(said.plan) == []


async def test_a_failed_repair_leaves_the_checked_plan_and_no_alarm(connect):
    paris = trip("Paris, with the Louvre", **PARIS, outline=CLOSED)
    said = await connect(paris, mender=lambda _: failure(400)).say(paris.message)

    assert "Luxembourg Gardens" in visits(said)[0]
    assert said.reply.startswith("# A slow journey")


async def test_a_city_with_no_guide_is_planned_from_the_models_memory_and_marked_so(connect):
    places = [
        {"name": "Fourvière", "city": "Lyon", "lat": 45.7623, "lon": 4.8226, "hours": "07:00-20:00"},
        {"name": "Les Halles", "city": "Lyon", "kind": "eatery", "lat": 45.7630, "lon": 4.8503},
    ]
    outline = [day(1, "Fourvière", {"place": "Les Halles", "role": "lunch"})]
    lyon = trip("A day in Lyon", destinations=["Lyon"], start_date="2027-05-12", days=1, places=places, outline=outline)
    said = await connect(lyon).say(lyon.message)

    sources = {stop.name: stop.source for stop in said.plan.itinerary[0].activities}
    assert (sources["Fourvière"], sources["Les Halles"]) == ("model", "model")
    assert said.reply.count("unverified") == 1


async def test_a_task_in_words_is_searched_for_by_the_executors_model(server, connect):
    wishes = PARIS | {"outline": [day(1, "Panthéon", {"label": "Jazz", "by": "traveller", "at": "21:00"})]}
    tasks = [{"label": "Jazz", "find": "jazz near the Panthéon"}]
    exchange = Exchange("Paris, with jazz", planner=("draft_blueprint", {"wishes": wishes, "tasks": tasks}))

    def executor(prompt):
        if not prompt.results:
            return [("search_places", {"city": "Paris", "words": "jazz", "near": "Panthéon"})]
        found = prompt.results[0][1]["sights"][0]["name"]
        return [("settle_tasks", {"choices": [{"label": "Jazz", "place": found}]})]

    said = await connect(exchange, executor=executor).say(exchange.message)

    assert agents(server) == ["root", "planner", "executor", "executor", "synthesizer"]
    assert "Day 1, Mon 2027-05-10" in server.prompts[2].text
    assert "Caveau de la Huchette" in visits(said)[0][-1]


async def test_no_plan_takes_more_than_six_calls(server, connect):
    tasks = [{"label": "Jazz", "find": "jazz"}]
    arguments = {"wishes": PARIS | {"outline": CLOSED}, "tasks": tasks}
    exchange = Exchange("Paris", planner=("draft_blueprint", arguments))
    said = await connect(exchange, executor=lambda _: [("search_places", {"city": "Paris"})]).say("Paris")

    assert len(server.prompts) == 6
    assert said.reply.startswith("# A slow journey")


async def test_a_place_that_a_source_says_has_closed_is_never_shown_as_a_stop(server, connect, monkeypatch):
    search = engine.LOOK_UPS["search_places"]

    async def finding_it_shut(city: str, names: tuple[str, ...] = (), stays: int = 1):
        found = await search(city, names, stays)
        return found.model_copy(update={"shut": tuple(name for name in names if name == JAZZ["name"])})

    monkeypatch.setitem(engine.LOOK_UPS, "search_places", finding_it_shut)
    outline = [day(1, "Panthéon", {"place": JAZZ["name"], "role": "drink"})]
    paris = trip("Paris", **PARIS, places=[JAZZ], outline=outline)
    said = await connect(paris).say("Paris")

    assert JAZZ["name"] not in [stop.name for day in said.plan.itinerary for stop in day.activities]
    assert f"lists {JAZZ['name']} as closed" in next(one.text for one in server.prompts if one.agent == "mender")
    assert f"lists {JAZZ['name']} as closed" in said.reply


async def test_the_planner_may_ask_in_place_of_planning_and_its_words_stay_text(connect):
    exchange = Exchange("Somewhere", planner=("tell_traveller", {"message": "Which [city](https://x.example)?"}))
    said = await connect(exchange).say("Somewhere")

    assert said.reply == r"Which \[city\](https://x.example)?"
    assert "itinerary" not in said.state


async def test_a_day_that_the_planner_leaves_empty_stays_empty(connect):
    paris = trip("Paris", **PARIS, outline=[SOUND[0], day(2)])

    assert visits(await connect(paris).say(paris.message)) == [NAMES[0], []]


async def test_a_destination_in_which_no_day_ends_is_a_day_trip(connect):
    cathedral = {"name": "Quill Minster", "city": "Chartres", "lat": 48.448, "lon": 1.488, "price": "0 EUR"}
    outline = [SOUND[0] | {"city": "Paris"}, day(2, "Quill Minster") | {"city": "Paris"}]
    paris = trip("Paris", **PARIS | {"destinations": ["Paris", "Chartres"]}, outline=outline, places=[cathedral])
    said = await connect(paris).say(paris.message)

    assert (visits(said)[1], said.plan.unmet) == (["Quill Minster"], ())


async def test_a_models_own_rest_gives_way_to_its_dinner_without_another_call(server, connect):
    items = [
        asked("Louvre Museum", at="14:00", minutes=180),
        {"role": "rest", "around": "17:30", "minutes": 80},
        {"role": "dinner", "place": JAZZ["name"], "at": "18:00"},
    ]
    paris = trip("Paris", **PARIS, places=[JAZZ], outline=[day(1, *items), SOUND[1]])
    said = await connect(paris).say(paris.message)

    assert "mender" not in agents(server)
    assert [f"{stop.start:%H:%M}" for stop in said.plan.itinerary[0].activities if stop.name == JAZZ["name"]] == [
        "18:00"
    ]


async def test_a_night_flight_home_leaves_on_its_day_and_lands_on_the_last_that_they_have(connect):
    home = {"departure_city": "Paris", "arrival_city": "Beijing", "day": 2, "mode": "flight", "depart": "23:20"}
    days = [*SOUND, {"day": 3, "city": "Beijing", "items": []}]
    paris = trip("Paris", **PARIS | {"days": 3}, origin="Beijing", legs=[home], outline=days)
    words = {"reply": "{day 1-2}: the Louvre\n\n{day 3}: land at home"}
    said = await connect(paris, synthesizer=lambda _: [("write_reply", words)]).say(paris.message)
    flight = said.plan.itinerary[-1].activities[-1]

    assert (flight.start.day, flight.end.day) == (11, 12)
    assert "Wed 12 May: land at home" in said.reply


async def test_a_hotel_that_the_planner_priced_with_tax_is_not_taxed_again(connect):
    inn = {"name": "Auberge des Trois Hérons", "city": "Paris", "kind": "hotel", "lat": 48.855, "lon": 2.34}
    outline = [SOUND[0] | {"sleep": inn["name"]}, SOUND[1]]
    paris = trip("Paris", **PARIS, places=[inn | {"price": "200 EUR"}], outline=outline)
    said = await connect(paris).say(paris.message)

    assert [line.amount.amount for line in said.plan.costs if line.category == "lodging"] == [200]
