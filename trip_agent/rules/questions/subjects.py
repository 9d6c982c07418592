"""Questions that are known by their subject, in whatever words, and that the trip or the atlas can answer."""

from collections.abc import Iterator
from datetime import date

from tools.atlas.regions import cities_in, find_region
from tools.domain.itinerary import Itinerary
from tools.domain.text import Text
from tools.language.words import phrase, show
from trip_agent.answering import facts as answers
from trip_agent.answering.steps import CALCULATOR, TRIP_DAY, Step
from trip_agent.answering.written import Written
from trip_agent.rules.reading.dates import find_dates
from trip_agent.rules.reading.days import find_days
from trip_agent.rules.reading.leftovers import unread_words
from trip_agent.rules.reading.mentions import find_stays, take_known_places
from trip_agent.rules.reading.message import Message
from trip_agent.rules.reading.names import take_part_names
from trip_agent.rules.reading.numbers import find_numbers
from trip_agent.rules.reading.vocabulary import facts


def about_the_trip(message: Message, today: date, plan: Itinerary) -> list[Written]:
    """A question with no tool's words, and none unread, is known by its subject in any order: "hotel's name again?"."""
    tools = {hit.meaning for hit in message.find("tool_words")} - {CALCULATOR, "get_trip_costs"}
    if tools or message.says("edit_verb") or not message.says("any_question"):
        return []
    sights, days = take_known_places(message, plan.route), find_days(message, today)
    sights += take_part_names(message, plan.route)
    is_of_the_whole = message.says("whole_cost") and not message.says("figure_of_money")
    subjects = {hit.meaning for hit in message.take("trip_subject")}
    message.claim(*days)
    message.take("subject_padding")
    subject = next((one for one in facts("trip_subject") if one in subjects), None)
    answer: Step | Text | None = None
    match subject, [one.kind for one in sights], days:
        case "busiest", [], _:
            answer = answers.busiest_day(plan)
        case "dates", [], _:
            answer = Step(TRIP_DAY, {"day": days[0].ref}) if days else answers.trip_dates(plan, today)
        case "dates", ["sight"], _:
            answer = Step("explain_place", {"place": sights[0].name})
        case "get_trip_costs", ["sight"], []:
            answer = answers.price_of(plan, sights[0].name)
        case str(), [], [] if not message.says("currency"):
            answer = Step(subject, {})
    is_read = (is_of_the_whole and subject == "get_trip_costs") or not unread_words(message, message.whole)
    return [Written(0, len(message.text), answer)] if answer and is_read else []


def find_facts(message: Message, today: date, plan: Itinerary | None) -> Iterator[Written]:
    """What is asked of the trip's dates, a country, the calendar, a measure or ourselves."""
    for span in map(message.clause, message.find("asks_dates")):
        if plan:
            yield Written(span.start, span.end, answers.trip_dates(plan, today))
    if not message.says("any_question"):
        return
    for hit in message.find("asks_of_country"):
        span = message.clause(hit)
        cities = [(show(city.name, plan.language), city) for city in plan.route] if plan else []
        for place in find_stays(message.part(span))[:1] or (() if plan else find_stays(message)[:1]):
            region = None if place.city else find_region(place.name)
            cities = [(place.name, city) for city in (cities_in(region) if region else [place.city]) if city]
        alike = {city.currency if hit.meaning == "currency" else city.country for _, city in cities}
        if len(alike) == 1 and (fact := answers.country_fact(hit.meaning, *cities[0])):
            yield Written(span.start, span.end, fact)
    if not message.says("particular") and (answer := message.first("asks_of_us")):
        yield Written(0, len(message.text), phrase(f"answer.about_{answer.meaning}"))
    units, numbers = message.find("measure"), find_numbers(message)
    if len(numbers) == 1 and len(units) == 2 and (given := message.after("measure", numbers[0])):
        if fact := answers.measure_in(numbers[0].value, given.meaning, {one.meaning for one in units}):
            yield Written(0, len(message.text), fact)
    elif message.says("asks_calendar") and len(whens := find_dates(message, today)) == 1:
        yield Written(0, len(message.text), phrase("answer.calendar", date=whens[0].first))
