"""Words the beds, and puts each one's price on the first call at its desk."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from itertools import groupby

from tools.domain.itinerary import Alternative, Day, Lodging
from tools.domain.money import Money
from tools.domain.place import Theme
from tools.domain.request import TripRequest
from tools.domain.text import Text
from tools.language.words import phrase, show
from tools.planning.narrate.activities import held_facts, position_of
from tools.planning.remarks import Remarks
from tools.planning.schedule.prices import ages, room_price, rooms_in
from tools.planning.schedule.settled import SettledStay
from tools.planning.schedule.trip import Schedule


@dataclass(frozen=True)
class Booked:
    """A lodging, with what it costs the party."""

    lodging: Lodging
    wishes: tuple[str, ...]
    cost: Money | None
    tax: Money | None


def book_beds(schedule: Schedule) -> list[Booked]:
    """One for each run of nights in the same hotel."""
    return [
        _booked(schedule, stay, list(nights))
        for stay in (days.planner.stay for days in schedule.stays)
        for _, nights in groupby(stay.nights, key=lambda night: stay.bed(night).hotel.id)
    ]


def with_beds(days: Sequence[Day], beds: Sequence[Booked]) -> Iterator[Day]:
    """The days, with each lodging's price and the traveller's names for it on its activities."""
    unbilled = list(beds)
    for day in days:
        activities = []
        for activity in day.activities:
            if activity.kind == "lodging":
                there = [bed for bed in beds if bed.lodging.place_id == activity.place_id]
                # Unnamed hotels in two cities share an id.
                there.sort(key=lambda bed: bed.lodging.km_to(activity))
                bed = next((bed for bed in there if activity.start.date() <= bed.lodging.check_out), None)
                is_first = bed in unbilled and activity.step in ("leave-bags", "check-in")
                update = {"wishes": bed.wishes if bed else (), "cost": bed.cost if bed and is_first else None}
                # What is past may have been told in another language.
                activity = activity.model_copy(update=update | {"name": bed.lodging.name if bed else activity.name})
                unbilled = [other for other in unbilled if not (is_first and other is bed)]
            activities.append(activity)
        yield day.model_copy(update={"activities": tuple(activities)})


def note_beds(schedule: Schedule, beds: Sequence[Booked], remarks: Remarks) -> None:
    """Say what is not known of the beds, and where one is not of the kind asked for, why not."""
    request, lodgings = schedule.dossier.blueprint.request, [bed.lodging for bed in beds]
    for bed in (bed for bed in lodgings if bed.position == "guessed" and not bed.rate):
        remarks.warn("caveat.unknown_hotel", hotel=bed.name, city=bed.city)
    if any(bed.is_a_dorm for bed in lodgings):
        remarks.mention("caveat.dorm")
    if lodgings and any(person.mobility == "wheelchair" for person in request.party):
        remarks.warn("caveat.accessible_room", hotels=list(dict.fromkeys(bed.name for bed in lodgings)))
    if request.hotel_theme:
        _note_theme(schedule, request.hotel_theme, remarks)


def _note_theme(schedule: Schedule, theme: Theme, remarks: Remarks) -> None:
    request, kind = schedule.dossier.blueprint.request, phrase(f"caveat.hotel_{theme}")
    unknown, ruled_out = list[Text](), dict[Text, Text]()
    for stay in (days.planner.stay for days in schedule.stays):
        facts, ours = stay.facts, [bed.hotel for bed in map(stay.bed, stay.nights) if not bed.wishes]
        if all(theme in schedule.meanings.traits(one, facts) for one in ours):
            continue
        known = [one for one in facts.hotels if theme in schedule.meanings.traits(one, facts)]
        known = [one for one in known if "hostel" not in one.themes or theme in ("hostel", "budget")]
        away = [one for one in known if schedule.lodgings.is_misplaced(one, facts, stay.nights[0])]
        rates = [(room_price(one, stay.nights[:1], facts), one) for one in known if one not in away]
        if priced := [(rate.times(rooms_in(one, request)), one) for rate, one in rates if rate]:
            rate, hotel = min(priced, key=lambda pair: pair[0].amount)
            ruled_out[hotel.name] = phrase("caveat.hotel_at", hotel=hotel.name, city=stay.city.name, rate=rate)
        elif away:
            words = {"city": stay.city.name, "other": max(away, key=ours.count).name}
            remarks.give_up("theme", "caveat.kind_out_of_town", kind=kind, **words)
        else:
            unknown.append(stay.city.name)
    if ruled_out:
        first = next(iter(ruled_out))
        remarks.give_up("theme", "caveat.kind_ruled_out", kind=kind, hotels=list(ruled_out.values()), other=first)
    if unknown:
        remarks.give_up("theme", "caveat.kind_unknown", kind=kind, city=list(dict.fromkeys(unknown)))


def _booked(schedule: Schedule, stay: SettledStay, nights: list[date]) -> Booked:
    request, language = schedule.dossier.blueprint.request, schedule.dossier.blueprint.language
    beds, facts = [stay.bed(night) for night in nights], stay.facts
    hotel, held = beds[0].hotel, next((bed.held for bed in beds if bed.held), None)
    price, rooms, area = room_price(hotel, nights, facts), rooms_in(hotel, request), facts.guide.area(hotel.area)
    cost = price.times(rooms) if price else None
    if held and held.paid:
        cost, price = held.paid, Money.of(held.paid.amount / rooms, held.paid.currency)
    others = sorted((one for one in facts.hotels if one.id != hotel.id), key=lambda one: one.band != hotel.band)
    lodging = Lodging(
        city=show(stay.city.name, language),
        name=show(hotel.name, language),
        name_en=hotel.name.en,
        name_local=hotel.name.local,
        place_id=hotel.id,
        lat=hotel.lat,
        lon=hotel.lon,
        check_in=nights[0],
        check_out=nights[-1] + timedelta(days=1),
        check_in_time=hotel.check_in,
        check_out_time=hotel.check_out,
        rooms=rooms,
        sleeps=hotel.sleeps,
        rate=Money.of(price.amount / len(nights), price.currency) if price else None,
        why=show(hotel.why, language) if hotel.why else None,
        area=show(area.name, language) if area else None,
        area_why=show(area.stay, language) if area and area.stay else None,
        site=hotel.site,
        source=hotel.source,
        alternatives=tuple(Alternative(name=show(o.name, language), price=o.price, link=o.site) for o in others[:2]),
        firm=bool(held and held.firm),
        position=position_of(hotel, stay.city),
        address=hotel.address,
        traits=tuple(sorted(schedule.meanings.traits(hotel, facts))),
        **held_facts(held),
    )
    wishes = tuple(dict.fromkeys(name for bed in beds for name in bed.wishes))
    if "hotels" in request.paid and not lodging.paid:
        return Booked(lodging, wishes, None, None)
    # A live quote has its taxes in it, and so has the price that a model gives.
    has_tax = hotel.quote or hotel.source == "model"
    return Booked(lodging, wishes, cost, None if has_tax else _tax(stay, request, len(nights), cost))


def _tax(stay: SettledStay, request: TripRequest, nights: int, cost: Money | None) -> Money | None:
    tax, currency = stay.facts.guide.tax, stay.city.currency
    if not tax:
        return None
    taxed, amount = min(nights, tax.most_nights or nights), Decimal(0)
    if tax.per_person:
        amount += tax.per_person.amount * taxed * sum(age is None or age >= tax.free_under for age in ages(request))
    if cost and cost.currency == currency:
        amount += cost.amount * taxed / nights * Decimal(str(tax.percent)) / 100
    return Money.of(round(amount), currency) if round(amount) else None
