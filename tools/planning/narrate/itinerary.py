"""Assembles the itinerary."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from tools.atlas.countries import country_name, country_notes
from tools.domain.itinerary import Day, Itinerary
from tools.domain.money import Money
from tools.language.words import say, show
from tools.planning.narrate.advice import note_advice
from tools.planning.narrate.beds import book_beds, note_beds, with_beds
from tools.planning.narrate.caveats import note_caveats, reasons_left_out, reservations
from tools.planning.narrate.costs import add_up
from tools.planning.narrate.days import make_days
from tools.planning.narrate.driving import note_driving
from tools.planning.narrate.problems import note_problems
from tools.planning.narrate.shortfalls import with_problems
from tools.planning.remarks import Remarks
from tools.planning.schedule.trip import Schedule

_CITIES_IN_A_TITLE = 4
# With more of the budget unspent, it was only the next dearer hotel that did not fit.
_NEARLY_ALL = Decimal("0.9")


def narrate(schedule: Schedule, trip_id: str, thrift: int) -> Itinerary:
    """The itinerary, with its costs, its caveats and the problems that the scheduler knows of."""
    dossier, blueprint = schedule.dossier, schedule.dossier.blueprint
    request, language = blueprint.request, blueprint.language
    beds = book_beds(schedule)
    days = list(with_beds(make_days(schedule), beds))
    bill = add_up(days, beds, schedule)
    total = bill.total()
    remarks = Remarks(language, [*blueprint.assumptions], [*blueprint.warnings], [*blueprint.asides])
    if request.budget and thrift and total.amount <= request.budget.amount:
        is_felt = thrift > 1 and total.amount >= _NEARLY_ALL * request.budget.amount
        tell = remarks.assume if is_felt else remarks.mention
        tell(f"caveat.thrift_{min(thrift, 4) // 2}", budget=request.budget)
    note_problems(schedule, remarks)
    note_beds(schedule, beds, remarks)
    note_caveats(schedule, days, remarks)
    note_driving(days, dossier, remarks)
    note_advice(schedule, days, remarks)
    route = tuple(dict.fromkeys(stay.city for stay in blueprint.stays))
    names = [city.name for city in route]
    key = "plan.title" if len(route) <= _CITIES_IN_A_TITLE else "plan.title_long"
    currencies = {total.currency, *(line.price.currency for line in bill.lines)}
    currencies |= {limit.currency for limit in dossier.terms.limits if limit.currency}
    currencies |= {bed.lodging.rate.currency for bed in beds if bed.lodging.rate}
    rates = {currency: rate for currency, rate in dossier.rates.per_usd.items() if currency in currencies}
    has_begun = bool(schedule.past.activities) or schedule.past.today_in(route[0]) >= request.start_date
    plan = Itinerary(
        trip_id=trip_id,
        revision=blueprint.revision,
        title=say(key, language, days=request.days, cities=names, first=names[0], last=names[-1], count=len(names)),
        language=language,
        request=request,
        origin=blueprint.origin,
        route=route,
        itinerary=tuple(days),
        lodgings=tuple(bed.lodging for bed in beds),
        costs=bill.lines,
        total=total,
        per_person=Money.of(total.amount / request.travellers, total.currency),
        estimated=bill.total(only_estimates=True),
        unpriced=bill.unpriced,
        rates=dossier.rates.model_copy(update={"per_usd": rates}),
        thrift=thrift,
        assumptions=tuple(remarks.assumptions),
        warnings=tuple(dict.fromkeys(remarks.warnings)),
        asides=tuple(dict.fromkeys(remarks.asides)),
        as_of=schedule.past.now if has_begun else None,
        spares=tuple(_spares(schedule, days)),
        named=_named(schedule),
        book_ahead=tuple(sorted(reservations(schedule), key=lambda one: (one.book_by, one.date))),
        before_you_go=tuple(dict.fromkeys(_before_you_go(schedule))),
        credits=(*_guide_credits(schedule), *dossier.credits),
        left_out=reasons_left_out(schedule, days, remarks),
    )
    return with_problems(plan, [*blueprint.problems, *remarks.problems])


def _spares(schedule: Schedule, days: Sequence[Day]) -> Iterator[str]:
    activities = [activity for day in days for activity in day.activities]
    for prefer in schedule.dossier.terms.prefers:
        places = schedule.meanings.named.get(prefer.spare or "", set())
        if prefer.spare and not any(prefer.spare in one.wishes or one.place_id in places for one in activities):
            yield prefer.spare


def _named(schedule: Schedule) -> dict[str, tuple[str, ...]]:
    named = {name: set(ids) for name, ids in schedule.meanings.named.items()}
    for slot in (slot for days in schedule.stays for slots in days.slots.values() for slot in slots):
        if slot.venue and slot.choice.by != "planner" and (slot.choice.item.place or slot.choice.item.label):
            named.setdefault(slot.choice.item.name, {slot.venue.id})
    for name, city in schedule.dossier.blueprint.cities.items():
        named.setdefault(name, set()).add(city.label)
    return {name: tuple(sorted(ids)) for name, ids in sorted(named.items())}


def _before_you_go(schedule: Schedule) -> Iterator[str]:
    blueprint = schedule.dossier.blueprint
    home = blueprint.origin.country if blueprint.origin else None
    for country in dict.fromkeys(stay.city.country for stay in blueprint.stays):
        if country != home and (notes := country_notes(country)):
            lines = (" " if blueprint.language == "en" else "").join(show(note, blueprint.language) for note in notes)
            yield say("tip.place", blueprint.language, place=country_name(country), tip=lines)
    for facts in schedule.dossier.stays:
        if facts.guide.getting_around:
            yield say("tip.place", blueprint.language, place=facts.city.name, tip=facts.guide.getting_around)


def _guide_credits(schedule: Schedule) -> list[str]:
    written = [facts.guide.written for facts in schedule.dossier.stays]
    dates = [stamp.date for stamp in written if stamp and stamp.by == "model"]
    return [say("plan.guide_credit", schedule.dossier.blueprint.language, date=min(dates))] if dates else []
