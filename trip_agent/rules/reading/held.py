"""What a traveller holds for something that is booked: a reference, and what they paid."""

from typing import Any

from tools.domain.money import Money
from tools.domain.request import Edit, HotelBooking, Revision
from tools.language.money import currency_code
from tools.language.words import show
from trip_agent.rules.reading.context import ChangeMessage, TripMessage
from trip_agent.rules.reading.merging import quoting
from trip_agent.rules.reading.numbers import find_amounts


def take_held(message: TripMessage, currency: str | None = None) -> dict[str, Any]:
    """Claims the fields of a `Held`. With several references nothing says which is whose, so none is taken."""
    held: dict[str, Any] = {}
    references = message.find("reference")
    if len(references) == 1:
        message.claim(references[0])
        held["reference"] = message.said(references[0].spans["code"])
    amounts = [one for one in find_amounts(message) if message.before("paid_lead", one)]
    is_held = held or (currency and message.says("is_booked") and not message.says("paid_flights"))
    if is_held and len(amounts) == 1 and not message.says("rate"):
        message.claim(amounts[0], message.before("paid_lead", amounts[0]))
        held["paid"] = Money.of(amounts[0].value, currency_code(amounts[0].sign, message.language, currency))
    return held


def with_held(revision: Revision, held: dict[str, Any]) -> Revision:
    """The revision with what is held given to its one booking, journey or hotel, or else quoted back."""
    wishes, update = revision.wishes, dict[str, Any]()
    if held and len(wishes.bookings) + len(wishes.legs) == 1:
        field = "bookings" if wishes.bookings else "legs"
        update = {field: (getattr(wishes, field)[0].model_copy(update=held | {"firm": True}),)}
    elif held and len(wishes.hotels) == 1 and not (wishes.bookings or wishes.legs):
        update = {"hotel_bookings": (HotelBooking(hotel=wishes.hotels[0], **held),)}
    elif held:
        return quoting(revision, *(show(value, "en") for value in held.values()))
    return revision.model_copy(update={"wishes": wishes.model_copy(update=update)})


def read_booked(message: ChangeMessage, held: dict[str, Any]) -> Edit | None:
    """A stop, hotel or journey that is booked as it stands. With a day or a time, it is read as a booking instead."""
    if message.says("clock", "negator", "edit_verb") or not (held or message.says("is_booked")):
        return None
    plan, named = message.plan, message.named(message.whole, "sight", "hotel")
    cities = [one.city for one in message.named(message.whole, "city") if one.city and one.city in plan.route]
    names: list[str] = []
    if named:
        named = [one for one in named if one.kind == "hotel" or not message.says("hotel_word")]
        names = [one.name for one in named if message.is_planned(one) and not message.says("trip_day", "date")]
    elif message.says("hotel_word"):
        names = [bed.name for bed in plan.beds_in(*cities or plan.route)] if held or cities else []
    elif mode := message.first("leg_mode"):
        is_inner = len(plan.route) == 2 and mode.meaning != "flight"
        names = [city.name.en for city in cities[-1:] or (plan.route[1:] if is_inner else ())]
        names = list(filter(None, [plan.request.origin])) if message.says("going_back") else names
    if len(set(names)) != 1 or len(named) > 1:
        return None
    message.sweep("is_booked", "booked", "hotel_word", "leg_mode", "going_back")
    message.use(*message.places)
    return Edit(action="book", place=names[0], **held)
