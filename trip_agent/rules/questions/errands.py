"""Calls that need few words: what is next, who owes what, an expense, something to remember.

Most are one row of the vocabulary's `errand` table.
"""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from tools.atlas.regions import cities_in, find_region
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language, Text
from tools.language.money import currency_code
from tools.language.spans import Span
from tools.language.words import show
from trip_agent.answering.facts import country_fact, trip_dates
from trip_agent.answering.signatures import json_number
from trip_agent.answering.steps import CALCULATOR, TRIP_DAY, Step
from trip_agent.answering.written import Written
from trip_agent.rules.reading.days import find_days
from trip_agent.rules.reading.leftovers import unread_words
from trip_agent.rules.reading.mentions import find_stays, places_in, take_known_places
from trip_agent.rules.reading.message import Hit, Message
from trip_agent.rules.reading.numbers import find_amounts, find_numbers
from trip_agent.rules.reading.vocabulary import facts, meaning_of
from trip_agent.rules.reading.wishes import read_wishes

_NAMES = re.compile(r"\s*(?:,|\band\b|&|[、和跟])\s*")


def find_errands(text: str, today: date, language: Language, plan: Itinerary | None) -> list[Written]:
    """Each errand, with the clause that asks for it."""
    message = Message(text)
    if whole := _memory(message, today, language) or (plan and _expense(message, language, plan)):
        return [whole]
    found = list(_facts(message, today, plan))
    for hit in message.find("errand"):
        name, *fixed = hit.meaning.split()
        if not plan and name not in facts("errands_without_a_trip"):
            continue
        args: dict[str, Any] = {key: value == "true" or value for key, value in (one.split("=") for one in fixed)}
        args |= {key: message.said(span) for key, span in hit.spans.items()}
        span = message.statement(hit)
        if args.get("topic") == "journeys" and "name" in args:
            args["name"] = meaning_of("leg_mode", hit.parts["name"])
        sights = places_in(text, plan.route) if plan and name == "find_food_nearby" else []
        for here in [one for one in sights if one.kind != "city" and message.beside("fate_lead", one, "nearby")][:1]:
            args.setdefault("near", message.said(here))
            span = Span(min(span.start, message.clause(here).start), span.end)
        found.append(Written(span.start, span.end, Step(name, args)))
    return found or (_about_the_trip(message, today, plan) if plan else [])


def _about_the_trip(message: Message, today: date, plan: Itinerary) -> list[Written]:
    """A question with no tool's words, and none unread, is known by its subject in any order: "hotel's name again?"."""
    tools = {hit.meaning for hit in message.find("tool_words")} - {CALCULATOR}
    if tools or message.says("edit_verb", "comparing_days") or not message.says("question"):
        return []
    sights = take_known_places(message, plan.route)
    subjects, days = {hit.meaning for hit in message.take("trip_subject")}, find_days(message, today)
    message.claim(*days)
    message.take("subject_padding")
    subject = next((one for one in facts("trip_subject") if one in subjects), None)
    answer: Step | Text | None = Step(subject, {}) if subject and not (days or sights) else None
    if subject == "dates" and not sights:
        answer = Step(TRIP_DAY, {"day": days[0].ref}) if days else trip_dates(plan, today)
    elif subject == "dates" and [one.kind for one in sights] == ["sight"]:
        answer = Step("explain_place", {"place": sights[0].name})
    return [Written(0, len(message.text), answer)] if answer and not unread_words(message, message.whole) else []


def _facts(message: Message, today: date, plan: Itinerary | None) -> Iterator[Written]:
    told = Message(message.without(message.find("asks_share"))) if message.says("asks_share") else None
    if told and len(numbers := find_numbers(told)) == 2 and not told.says("length", "rate", "ask_shared_by"):
        heads = [one for one in numbers if any(hit.holds(one) for hit in told.find("head_count"))]
        if len(heads) == 1 and (bill := next(one for one in numbers if one not in heads)).value > heads[0].value:
            yield Written(0, len(message.text), Step(CALCULATOR, {"expression": f"{bill.value:f}/{heads[0].value:f}"}))
    for span in map(message.clause, message.find("asks_dates")):
        if plan:
            yield Written(span.start, span.end, trip_dates(plan, today))
    for hit in message.find("asks_of_country") if message.says("any_question") else ():
        span = message.clause(hit)
        cities = [(show(city.name, plan.language), city) for city in plan.route] if plan else []
        for place in find_stays(message.part(span))[:1]:
            region = None if place.city else find_region(place.name)
            cities = [(place.name, city) for city in (cities_in(region) if region else [place.city]) if city]
        alike = {city.currency if hit.meaning == "currency" else city.country for _, city in cities}
        if len(alike) == 1 and (fact := country_fact(hit.meaning, *cities[0])):
            yield Written(span.start, span.end, fact)


def _memory(message: Message, today: date, language: Language) -> Written | None:
    """What is to be remembered or forgotten runs to the end of its sentence."""
    if not (cue := message.first("remembering") or message.first("forgetting")):
        return None
    span = Span(cue.end, max(one.end for one in (message.clause(cue), *message.following(cue))))
    said = read_wishes(message.said(span), today, language)
    args = said.model_dump(mode="json", include={"interests", "dislikes", "pace", "walks_less"}, exclude_unset=True)
    args["diets"] = [*said.diets, *(diet for person in said.party for diet in person.diets)]
    if cue.meaning == "forgetting":
        values = [*args["diets"], *said.interests, *said.dislikes]
        return Written(cue.start, span.end, Step("forget", {"what": values[0]})) if values else None
    args |= {"home": said.origin or (next(iter(said.destinations), None) if message.says("living") else None)}
    args |= {"note": message.quote(span)} if said.unused or not any(args.values()) else {}
    return Written(cue.start, span.end, Step("remember", {key: value for key, value in args.items() if value}))


def _expense(message: Message, language: Language, plan: Itinerary) -> Written | None:
    """Such as "Ana paid 90 euros for dinner, split it" or "Ben paid Ana back 45". It takes the whole message."""
    if not message.says("spending", "paid_back", "corrected_expense"):
        return None
    message = Message(message.original)
    if message.says("not_spending", "reference", "is_booked", "paid_flights", "length"):
        return None
    sharing, mending = message.take("shared_by"), message.take("corrected_expense")
    repaid, payers = message.take("paid_back"), message.take("payer")
    message.sweep("splitting", "spending")
    amounts = find_amounts(message)
    amounts = [one for one in amounts if one.sign] or amounts
    if len(amounts) != 1:
        return None
    message.claim(amounts[0])
    args: dict[str, Any] = {"amount": json_number(amounts[0].value)}
    if sign := amounts[0].sign:
        args["currency"] = currency_code(sign, language, plan.route[0].currency)
    for hit in mending:
        which = {key: message.said(span) for key, span in hit.spans.items()}
        return Written(0, len(message.text), Step("change_expense", args | which))
    people = {key: _person(message.said(span)) for hit in (*repaid, *payers) for key, span in hit.spans.items()}
    args["paid_by"] = people.get("who", "me")
    bought = max(message.runs("expense_padding"), key=len, default="")
    args |= {"paid_back_to": people["to"]} if repaid else {"what": bought}
    if names := [name for hit in sharing for name in _sharers(message, hit, args["paid_by"])]:
        args["shared_by"] = names
    return Written(0, len(message.text), Step("record_expense", args))


def _person(name: str) -> str:
    return "me" if meaning_of("oneself_paying", name.lower()) else name


def _sharers(message: Message, hit: Hit, payer: str) -> list[str]:
    if message.says("everyone", within=hit, claimed=True):
        return []
    names = [_person(name) for name in _NAMES.split(message.said(hit.spans["names"]))]
    return names if message.says("between", within=hit, claimed=True) else list(dict.fromkeys([payer, *names]))
