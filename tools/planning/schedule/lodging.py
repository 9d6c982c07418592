"""Chooses a bed for each night."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from statistics import fmean
from typing import NamedTuple

from tools.domain.geo import Point
from tools.domain.money import Money
from tools.domain.outline import Item
from tools.domain.place import Band, Hotel
from tools.domain.text import Text
from tools.language.names import best_match, likeness, spellings_of
from tools.language.words import phrase
from tools.planning.crossing import TRAVELLER
from tools.planning.schedule.dossier import Dossier, StayFacts
from tools.planning.schedule.economy import Economy
from tools.planning.schedule.own_places import own_id
from tools.planning.schedule.past import Past
from tools.planning.schedule.prices import room_price, rooms_in
from tools.planning.schedule.quotes import Quote, best_within
from tools.planning.schedule.things import Meanings, Thing
from tools.planning.weights import BED_WEIGHTS
from tools.planning.wishes.forms import Limit

_UNKNOWN = Decimal("Infinity")
_NEXT_DOOR_KM, _CHEAPER = 2, Decimal("0.9")
# As multiples of the rate of the hotel that they would otherwise have.
_MUCH_BETTER, _EXTRAVAGANT = Decimal("1.25"), 3
_BANDS: tuple[Band, ...] = ("mid", "budget", "luxury")
# A hotel that preferences leave less than this of its worth is taken only as a last resort.
_SHUNNED = 0.5
_TOP_SIGHTS, _FAR_OUT_KM, _NIGHTS_FOR_A_SPA = 8, 8, 3


class Bed(NamedTuple):
    """One night's hotel, with the traveller's names for it and what they hold."""

    hotel: Hotel
    wishes: tuple[str, ...] = ()
    held: Item | None = None


@dataclass(frozen=True)
class _Run:
    """Nights of one stay that want the same hotel, and the hotels that would do, best first."""

    stay: int
    nights: tuple[date, ...]
    hotels: tuple[Hotel, ...]
    wishes: tuple[str, ...]
    held: Item | None


class Lodgings:
    """The beds of one trip."""

    def __init__(self, dossier: Dossier, meanings: Meanings, past: Past) -> None:
        self._dossier, self._meanings, self._past = dossier, meanings, past
        self._request = request = dossier.blueprint.request
        self._sleep = {on: day.sleep for day in request.outline if day.sleep for on in request.dates_of(day.day)}
        self._kept = {date.fromisoformat(day.day): day.sleep for day in dossier.blueprint.kept.days}
        self._top_sights: dict[StayFacts, Sequence[Point]] = {}
        self._asked = list(self._assigned())

    def choose(self, economy: Economy, allowance: Decimal | None) -> list[dict[date, Bed]]:
        """For each stay, a bed a night: the best for the traveller, stepped down until all fit the allowance."""
        runs = [run for index in range(len(self._dossier.stays)) for run in self._runs(index)]
        chosen = [run.hotels[0] for run in runs]
        if "hotels" not in self._request.paid:
            for limit in self._meanings.terms.limits:
                if most := self._sum_allowed(limit):
                    chosen = self._stepped_down(runs, chosen, most, replace(economy, hotels="same-theme"))
            if economy.hotels == "cheapest":
                chosen = self._stepped_down(runs, chosen, Decimal(0), economy)
            elif economy.hotels == "better" and allowance is not None:
                chosen = list(best_within(map(list, map(self._dearer, runs, chosen)), allowance))
            elif economy.hotels != "wished" and allowance is not None:
                chosen = self._stepped_down(runs, chosen, allowance, economy)
        beds: list[dict[date, Bed]] = [{} for _ in self._dossier.stays]
        for run, hotel in zip(runs, chosen, strict=True):
            beds[run.stay] |= dict.fromkeys(run.nights, Bed(hotel, run.wishes, run.held))
            for name in run.wishes:
                self._meanings.named.setdefault(name, set()).add(hotel.id)
        return beds

    def thing(self, bed: Bed, facts: StayFacts, night: date) -> Thing:
        """One night, for the forms."""
        hotel, rate = bed.hotel, room_price(bed.hotel, [night], facts)
        return Thing(
            "hotel",
            self._meanings.traits(hotel, facts),
            hotel.id,
            by="traveller" if bed.wishes else "planner",
            date=night,
            city=facts.city.label,
            cost=rate.times(rooms_in(hotel, self._request)) if rate else None,
            rate=rate,
        )

    def _assigned(self) -> Iterator[tuple[Limit, int, list[date]]]:
        """Each limit that asks for a hotel, with the stay and the nights that will meet it."""
        stays, used = self._dossier.stays, dict[int, str]()
        for limit in self._meanings.terms.limits:
            of = limit.of
            if not (limit.at_least and of.kinds == {"hotel"} and (of.places or of.having or of.lacking)):
                continue
            there = [i for i, facts in enumerate(stays) if self._nights_for(limit, facts)]
            able = [index for index in there if self._meeting(limit, stays[index])]
            fresh = [i for i in able or there if used.get(i, of.places[:1]) == of.places[:1] or not of.places]
            first = next(iter(fresh or able), None)
            if first is None or not (able or of.places):
                continue
            everywhere = limit.per != "trip" and not of.places
            for index in able or [first]:
                nights = self._nights_for(limit, stays[index])
                if limit.at_most and index == first:
                    yield limit, index, nights[-int(limit.at_most) :]
                elif not limit.at_most and (everywhere or stays[index].city == stays[first].city):
                    if of.places:
                        used[index] = of.places[0]
                    yield limit, index, nights

    def _nights_for(self, limit: Limit, facts: StayFacts) -> list[date]:
        of = limit.of
        if of.city and facts.city.label not in self._meanings.named[of.city]:
            return []
        nights = [night for night in _nights(facts) if of.dates is None or night in of.dates]
        said = [night for night in nights if of.places and likeness(of.places[0], [self._sleep.get(night, "")]) > 1]
        return said or [night for night in nights if not (of.places and night in self._sleep)]

    def _meeting(self, limit: Limit, facts: StayFacts) -> list[Hotel]:
        if limit.of.places:
            return [hotel for name in limit.of.places for hotel in hotels_called(name, facts)]
        night = facts.stay.check_in
        hotels = {hotel.id: hotel for hotel in (*facts.hotels, *facts.guide.hotels)}.values()
        return [
            hotel
            for hotel in hotels
            if self._meanings.selects(limit.of, self.thing(Bed(hotel), facts, night), on_any_date=True)
        ]

    def _runs(self, index: int) -> list[_Run]:
        facts, runs = self._dossier.stays[index], dict[object, _Run]()
        for night in _nights(facts):
            run = self._wanted(index, facts, night)
            key = (*(hotel.id for hotel in run.hotels), run.wishes)
            runs[key] = replace(run, nights=(*runs[key].nights, night)) if key in runs else run
        return list(runs.values())

    def _wanted(self, index: int, facts: StayFacts, night: date) -> _Run:
        asked = [limit for limit, stay, nights in self._asked if stay == index and night in nights]
        names = [name for limit in asked for name in limit.of.places[:1]]
        if night in self._sleep:
            names.insert(0, self._sleep[night])
        hotels = list(facts.hotels)
        if names:
            hotels = hotels_called(names[0], facts) or self._from_elsewhere(names[0], facts)
        for limit in asked:
            meeting = self._meeting(limit, facts)
            hotels = [hotel for hotel in hotels if hotel in meeting] or (hotels if names else meeting)
        is_named = len(hotels) == 1 and bool(names)
        if not (names or asked):
            hotels += self._if_none(hotels, facts, night) or self._rather_than_a_hostel(hotels, facts, night)
        ranked = sorted(hotels, key=lambda hotel: self._order(hotel, facts, night, is_named=is_named))
        held = next((limit.item for limit in asked if limit.item), None)
        if fixed := self._past.beds.get(night):
            ranked = [hotel for hotel in ranked if hotel.id == fixed.id] or [fixed]
        return _Run(index, (night,), tuple(ranked), tuple(dict.fromkeys(names)), held)

    def _if_none(self, hotels: Sequence[Hotel], facts: StayFacts, night: date) -> list[Hotel]:
        """Hotels of the traveller's own choice, where every known one has been ruled out by name."""
        for hotel in hotels:
            if not any(limit.of.places for limit in self._objections(hotel, facts, night)):
                return []
        return [_unnamed(facts, band) for band in _BANDS if band in facts.costs.room]

    def _rather_than_a_hostel(self, hotels: Sequence[Hotel], facts: StayFacts, night: date) -> list[Hotel]:
        """Hotels of their own choice, where the only known ones that are as cheap would not suit them."""
        suiting = [one for one in hotels if self._meanings.liking(self.thing(Bed(one), facts, night))[1] >= _SHUNNED]
        prices = [hotel.price for hotel in suiting if hotel.price]
        if len(suiting) == len(hotels) or not prices:
            return []
        least = min(prices, key=lambda price: price.amount)
        rooms = (facts.costs.room.get(band) for band in _BANDS)
        return [
            _unnamed(facts, band)
            for band, price in zip(_BANDS, rooms, strict=True)
            if price and price.currency == least.currency and price.amount < _CHEAPER * least.amount
            if all(hotel.band != band for hotel in suiting)
        ]

    def _from_elsewhere(self, name: str, facts: StayFacts) -> list[Hotel]:
        """A name that this city does not know may be a town of the trip's; otherwise the centre stands in for it."""
        city = self._dossier.blueprint.cities.get(name)
        if city or likeness(name, facts.city.name.spellings()) == 3:
            return list(facts.hotels) or [_unnamed(facts, band) for band in _BANDS if band in facts.costs.room]
        centre = facts.city
        return [Hotel(id=own_id(name), name=Text(en=name), lat=centre.lat, lon=centre.lon, source=TRAVELLER)]

    def _objections(self, hotel: Hotel, facts: StayFacts, night: date) -> list[Limit]:
        return self._meanings.objections(self.thing(Bed(hotel), facts, night))

    def _order(self, hotel: Hotel, facts: StayFacts, night: date, *, is_named: bool) -> tuple[object, ...]:
        broken = [] if is_named else self._objections(hotel, facts, night)
        too_dear = any(limit.currency for limit in broken)
        price = hotel.price.amount if hotel.price else _UNKNOWN
        liking, left = self._meanings.liking(self.thing(Bed(hotel), facts, night))
        is_old = self._is_old(hotel, facts, night)
        return (
            any(limit.of.places for limit in broken),
            len([limit for limit in broken if not (limit.yields or limit.currency)]),
            too_dear,
            price if too_dear else 0,
            not is_old and self.is_misplaced(hotel, facts, night),
            # A plan that gave up the kind of hotel to save money does not take it up again at each change.
            any(limit.yields for limit in broken) and not (is_old and self._dossier.blueprint.kept.thrift),
            not is_old,
            _is_unnamed(hotel),
            hotel.band == "luxury",
            -left,
            (hotel.sleeps or 0) > self._request.travellers + 1,
            not self._is_a_spa_night(hotel, facts, night),
            rooms_in(hotel, self._request) if self._request.children else 0,
            -liking,
        )

    def is_misplaced(self, hotel: Hotel, facts: StayFacts, night: date) -> bool:
        """A city is not seen from one of its day trips, nor from a far suburb unless the beach is the point."""
        if facts.is_day_trip(hotel):
            return not self._is_a_spa_night(hotel, facts, night)
        by_the_sea = [one for one in self._dossier.stays if "beach" in one.guide.known_for]
        if facts in by_the_sea or (self._request.hotel_theme == "beach" and not by_the_sea):
            return False
        return self._km_from_the_sights(hotel, facts) > self._km_from_the_sights(facts.city, facts) + _FAR_OUT_KM

    def _km_from_the_sights(self, point: Point, facts: StayFacts) -> float:
        if facts not in self._top_sights:
            in_town = [one for one in facts.guide.sights if not facts.is_day_trip(one)]
            self._top_sights[facts] = sorted(in_town, key=lambda sight: sight.rank)[:_TOP_SIGHTS] or [facts.city]
        return fmean(map(point.km_to, self._top_sights[facts]))

    def _is_a_spa_night(self, hotel: Hotel, facts: StayFacts, night: date) -> bool:
        """Who asks for hot springs ends a long stay out where they are."""
        is_last = facts.stay.nights >= _NIGHTS_FOR_A_SPA and night == _nights(facts)[-1]
        is_asked = self._request.hotel_theme == "hot-spring" and "hot-spring" in hotel.themes
        return is_last and is_asked and facts.is_day_trip(hotel)

    def _is_old(self, hotel: Hotel, facts: StayFacts, night: date) -> bool:
        """Whether a revision found it there that night, or on most nights of the stay."""
        if not facts.stay.nights and self._kept.get(night - timedelta(days=1)) == hotel.id:
            # A journey has run past midnight, and the room is still the one that was waiting.
            return True
        usual = [
            name for other in facts.stay.dates[:-1] if other not in self._sleep and (name := self._kept.get(other))
        ]
        return (self._kept.get(night) or max(usual, key=usual.count, default=None)) in (hotel.id, hotel.name.en)

    def _sum_allowed(self, limit: Limit) -> Decimal | None:
        """What a limit on the cost of all the hotels allows, in the plan's currency."""
        is_sum = limit.of.kinds == {"hotel"} and limit.measure == "cost" and not limit.forbids
        if not (is_sum and limit.at_most and limit.currency):
            return None
        times = {"day": max(1, self._request.days - 1), "city": len(self._dossier.stays)}.get(limit.per, 1)
        most = Money.of(str(limit.at_most * times), limit.currency)
        converted = self._dossier.rates.convert(most, self._dossier.blueprint.currency)
        return converted.amount if converted else None

    def _bill(self, run: _Run, hotel: Hotel) -> Decimal:
        """In the plan's currency; infinite when unknown, so that it never looks cheap."""
        price = room_price(hotel, run.nights, self._dossier.stays[run.stay])
        converted = self._dossier.rates.convert(price, self._dossier.blueprint.currency) if price else None
        return converted.amount * rooms_in(hotel, self._request) if converted else _UNKNOWN

    def _stepped_down(self, runs: list[_Run], chosen: list[Hotel], target: Decimal, economy: Economy) -> list[Hotel]:
        """The chosen hotels if the target pays for them, and otherwise the cheaper ones that lose least."""
        bills = (self._bill(run, hotel) for run, hotel in zip(runs, chosen, strict=True))
        if sum(bill for bill in bills if bill < _UNKNOWN) <= target:
            return chosen
        offers = (list(self._quotes(run, hotel, economy)) for run, hotel in zip(runs, chosen, strict=True))
        return list(best_within(offers, target))

    def _quotes(self, run: _Run, old: Hotel, economy: Economy) -> Iterator[Quote]:
        """The hotel, and each cheaper one that may take its place."""
        most = self._bill(run, old)
        if most == _UNKNOWN:
            yield Quote((old,), Decimal(0), 0)
            return
        for hotel in run.hotels:
            bill = self._bill(run, hotel)
            if hotel is old or (bill < most and self._may_replace(hotel, old, run, economy)):
                yield Quote((hotel,), bill, len(run.nights) * self._worth(hotel, run, bill))

    def _dearer(self, run: _Run, old: Hotel) -> Iterator[Quote]:
        """The hotel, and each dearer one nearby that is as much what they asked for."""
        facts, night, least = self._dossier.stays[run.stay], run.nights[0], self._bill(run, old)
        already = self._objections(old, facts, night)
        if least == _UNKNOWN:
            yield Quote((old,), Decimal(0), 0)
            return
        for hotel in run.hotels:
            bill = self._bill(run, hotel)
            suits = all(limit in already for limit in self._objections(hotel, facts, night))
            is_better = _MUCH_BETTER * least <= bill <= _EXTRAVAGANT * least and not (run.wishes or _is_unnamed(hotel))
            if hotel is old or (is_better and suits and (hotel.area == old.area or hotel.km_to(old) <= _NEXT_DOOR_KM)):
                yield Quote((hotel,), bill, len(run.nights) * self._worth(hotel, run, bill))

    def _worth(self, hotel: Hotel, run: _Run, bill: Decimal) -> float:
        """Of one night. Each doubling of the rate adds as much, so no one city bears all the saving."""
        facts, night, rooms = self._dossier.stays[run.stay], run.nights[0], rooms_in(hotel, self._request)
        liking, left = self._meanings.liking(self.thing(Bed(hotel), facts, night))
        worth = math.log2(1 + bill / rooms) + BED_WEIGHTS.liking * liking - BED_WEIGHTS.shunned * (1 - left)
        worth -= BED_WEIGHTS.km_from_the_sights * self._km_from_the_sights(hotel, facts)
        if any(limit.yields for limit in self._objections(hotel, facts, night)):
            worth -= BED_WEIGHTS.other_kind
        if _is_unnamed(hotel):
            worth -= BED_WEIGHTS.unnamed
        if self._is_old(hotel, facts, night):
            worth += BED_WEIGHTS.old_bed
        if self._request.children:
            worth -= BED_WEIGHTS.family_apart * rooms
        return worth

    def _may_replace(self, hotel: Hotel, old: Hotel, run: _Run, economy: Economy) -> bool:
        facts, night = self._dossier.stays[run.stay], run.nights[0]
        # A hotel that we know is worth another kind and plainer meals, and a hostel will do once any bed will.
        is_too_soon = economy.hotels == "same-theme" or economy.meal_limit is None
        if _is_unnamed(hotel) and not _is_unnamed(old) and (is_too_soon or economy.any_bed):
            return False
        if not economy.any_bed and self._meanings.liking(self.thing(Bed(hotel), facts, night))[1] < _SHUNNED:
            return False
        if self.is_misplaced(hotel, facts, night) and not self.is_misplaced(old, facts, night):
            return False
        already = self._objections(old, facts, night)
        broken = [limit for limit in self._objections(hotel, facts, night) if limit not in already]
        return all(limit.yields and economy.hotels != "same-theme" for limit in broken)


def hotels_called(name: str, facts: StayFacts) -> list[Hotel]:
    """The hotel of that name, or those of the neighbourhood, or one of their own choice near the sight."""
    hotels = list({hotel.id: hotel for hotel in (*facts.guide.hotels, *facts.hotels)}.values())
    hotel, area = best_match(name, hotels), best_match(name, facts.guide.areas)
    if exact := [one for one in hotels if one.id == name or likeness(name, spellings_of(one)) == 3]:
        return exact[:1]
    if area and (inside := [one for one in hotels if one.area == area.id]):
        # A neighbourhood whose only known hotel is a grand one was not a wish for that hotel.
        beside = [one for one in hotels if one.band != "luxury" and one.km_to(inside[0]) <= _NEXT_DOOR_KM]
        is_grand = all(one.band == "luxury" for one in inside)
        return [*inside, *(sorted(beside, key=inside[0].km_to) if is_grand else ())]
    if hotel:
        return [hotel]
    inside_area = [sight for sight in facts.guide.sights if area and sight.area == area.id]
    near = min(inside_area, key=lambda sight: sight.rank, default=None) or best_match(name, facts.guide.sights)
    if not near:
        return []
    place = {"id": f"any/{near.id}", "lat": near.lat, "lon": near.lon, "area": near.area}
    return [_unnamed(facts, "mid").model_copy(update=place | {"name": phrase("plan.hotel_near", place=near.name)})]


def _nights(facts: StayFacts) -> list[date]:
    """A stay of one date may still need a bed, until a journey in the small hours."""
    return facts.stay.dates[:-1] or facts.stay.dates


def _is_unnamed(hotel: Hotel) -> bool:
    return hotel.id == f"any/{hotel.band}"


def _unnamed(facts: StayFacts, band: Band) -> Hotel:
    centre = facts.city
    name = phrase(f"plan.hotel_{band}", city=centre.name)
    price = facts.costs.room.get(band)
    return Hotel(id=f"any/{band}", name=name, lat=centre.lat, lon=centre.lon, band=band, price=price, source="estimate")
