"""Applies a revision to the wishes behind a plan, so that every later revision keeps it too."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from tools.domain.base import TripError
from tools.domain.geo import City
from tools.domain.itinerary import Itinerary
from tools.domain.request import Booking, Edit, Nights, Preferences, Revision, Wishes
from tools.language.names import city_called, likeness, spellings_of
from tools.planning.revise.changes import describe_wishes
from tools.planning.revise.targets import find_day, find_stops, known_venue, targets
from tools.sources.guides import find_guide

_ADDING = (
    "avoid_cities",
    "paid",
    "interests",
    "dislikes",
    "must_see",
    "skip",
    "diets",
    "hotels",
    "bookings",
    "free_days",
    "busy",
    "indoor_days",
)
_OPPOSITES = (("interests", "dislikes"), ("must_see", "skip"))


def revised_wishes(plan: Itinerary, revision: Revision) -> Wishes:
    """The plan's own wishes with the changes made."""
    draft = _Draft(plan)
    edits = _paired(revision.edits, plan)
    # An end date counts from the new start.
    shifts = [edit for edit in edits if edit.action == "shift_dates" and revision.wishes.end_date]
    before = draft.wishes()
    for edit in shifts:
        draft.apply(edit)
    draft.merge(revision.wishes)
    for edit in (edit for edit in edits if edit not in shifts):
        draft.apply(edit)
    is_idle = draft.wishes() == before
    if is_idle and edits and all(edit.action in ("drop", "drop_city", "replace") and edit.place for edit in edits):
        raise TripError("revise.not_in_plan", name=edits[0].place)
    if is_idle and not edits and (understood := describe_wishes(revision.wishes, plan)):
        raise TripError("revise.already", things=understood)
    draft.fields["unused"] += tuple(draft.strangers)
    return draft.wishes()


def _paired(edits: Sequence[Edit], plan: Itinerary) -> list[Edit]:
    """A city added as another is dropped takes its place, and one added along with days gets those days."""
    replaced = {edit.place for edit in edits if edit.action == "replace" and edit.place}
    edits = [edit for edit in edits if not (edit.action in ("drop", "drop_city") and edit.place in replaced)]
    added = [edit for edit in edits if edit.action == "add_city" and not edit.count]
    if len(added) != 1 or city_called(added[0].place or "", plan.route):
        return list(edits)
    for edit in edits:
        if edit.action == "drop_city" and not edit.count and city_called(edit.place or "", plan.route):
            both = Edit(action="replace", place=edit.place, new=added[0].place)
        elif edit.action == "add_days" and not edit.place and (edit.count or 0) > 1:
            both = edit.model_copy(update={"new": added[0].place})
        else:
            continue
        return [both if other is edit else other for other in edits if other is not added[0]]
    return list(edits)


class _Draft:
    def __init__(self, plan: Itinerary) -> None:
        request = plan.request
        self.plan = plan
        self.strangers: list[str] = []
        """Names to take out that are neither in the plan nor in a guide."""
        self.fields: dict[str, Any] = {name: getattr(request, name) for name in Preferences.model_fields} | {
            "origin": plan.origin.label if plan.origin else None,
            "destinations": tuple(city.label for city in plan.route),
            "start_date": request.start_date,
            "days": request.days,
            "travellers": request.travellers,
            "budget": request.budget,
            "pace": request.pace,
            "keep_order": True,
            "guesses": (),
            "unused": (),
        }

    def wishes(self) -> Wishes:
        return Wishes(**self.fields)

    def merge(self, changes: Wishes) -> None:
        fields = self.fields
        given = {name: getattr(changes, name) for name in changes.model_fields_set}
        given = {name: value for name, value in given.items() if value not in (None, ()) or name == "budget"}
        for name, opposite in (*_OPPOSITES, *(pair[::-1] for pair in _OPPOSITES)):
            fields[opposite] = tuple(old for old in fields[opposite] if not likeness(old, given.get(name, ())) > 1)
        for name in given.keys() & set(_ADDING):
            given[name] = tuple(dict.fromkeys((*fields[name], *given[name])))
        if changes.hotel_theme or changes.hotel_budget:
            fields["hotels"] = ()
        if changes.hotel_theme == "luxury":
            fields["hotel_budget"] = None
        elif changes.hotel_budget and fields["hotel_theme"] == "luxury":
            fields["hotel_theme"] = None
        if not (changes.days or changes.start_date or changes.end_date):
            for day in (*changes.indoor_days, *(busy.day for busy in changes.busy)):
                find_day(self.plan, day)
        if changes.start_date:
            self._shift((changes.start_date - fields["start_date"]).days)
        if changes.end_date:
            given["days"] = (given.pop("end_date") - fields["start_date"]).days + 1
        if changes.destinations:
            fields |= {"keep_order": changes.keep_order, "nights": ()}
            self._forget(
                [city for city in self.plan.route if not any(city_called(n, [city]) for n in changes.destinations)]
            )
        for wish in given.pop("nights", ()):
            self._set_nights(wish, lengthen=not changes.days)
        fields |= given
        if changes.travellers and changes.travellers != self.plan.request.travellers and "rooms" not in given:
            fields["rooms"] = None
            fields["children"] = min(fields["children"], changes.travellers - 1)

    def apply(self, edit: Edit) -> None:
        is_city = edit.place and city_called(edit.place, self.plan.route)
        match edit.action:
            case "drop" | "drop_city" if is_city:
                self._drop_city(edit.place or "", shorten=edit.count)
            case "replace" if is_city and edit.new:
                self._replace_city(edit.place or "", edit.new)
            case "add" if edit.place:
                self._want(edit.place, edit.day or edit.to_day, edit)
            case "drop" | "drop_city":
                self._drop(edit)
            case "replace":
                day, slot = next(iter(self._drop(edit)), (edit.day, edit.meal))
                if edit.new:
                    meal = slot if slot in ("lunch", "dinner") else None
                    self._want(edit.new, day, edit.model_copy(update={"meal": meal}))
            case "move":
                self._move(edit)
            case "add_city" if edit.place and not is_city:
                others, is_first = self.fields["destinations"], edit.day == "first"
                self.fields["destinations"] = (edit.place, *others) if is_first else (*others, edit.place)
                self.fields["keep_order"] = is_first
                if edit.count:
                    self._set_nights(Nights(city=edit.place, nights=edit.count), lengthen=True)
            case "add_days" if edit.new and edit.count:
                self._go_on_to(edit.new, edit.count)
            case "add_days":
                self._add_days(edit.count or 1, edit.place)
            case "shift_dates":
                self._shift(edit.count or 0)
            case "other_hotel":
                beds = self.plan.lodgings
                city = city_called(edit.place or "", self.plan.route)
                beds = tuple(
                    bed for bed in beds if not city or bed.city in city.name.spellings() or city.km_to(bed) < 20
                )
                self.fields["skip"] += tuple(bed.name_en for bed in beds)
                self.fields["hotels"] = (edit.new,) if edit.new else ()
            case "lighten" | "fill" if not edit.day:
                paces = ("relaxed", "moderate", "packed")
                step = paces.index(self.fields["pace"]) + (1 if edit.action == "fill" else -1)
                self.fields["pace"] = paces[min(2, max(0, step))]
            case "fill":
                freed = find_day(self.plan, edit.day).date
                self.fields["free_days"] = tuple(
                    d for d in self.fields["free_days"] if freed not in self.plan.request.dates_of(d)
                )
                self.fields["busy"] = tuple(
                    busy
                    for busy in self.fields["busy"]
                    if busy not in self.plan.request.busy or freed not in self.plan.request.dates_of(busy.day)
                )

    def _want(self, name: str, day: str | None, edit: Edit) -> None:
        self.fields["skip"] = tuple(old for old in self.fields["skip"] if not _same(old, name, self.plan))
        for _, stop in find_stops(self.plan, name):
            self._unask(stop.wishes)
        if day or edit.time or edit.meal:
            number = str(self.plan.itinerary.index(find_day(self.plan, day)) + 1) if day else None
            self.fields["bookings"] += (Booking(place=name, day=number, time=edit.time, meal=edit.meal),)
        else:
            self.fields["must_see"] += (name,)

    def _drop(self, edit: Edit) -> list[tuple[str, str | None]]:
        found = targets(self.plan, edit)
        if not found and edit.place:
            unmet = [name for name in self._names_asked() if likeness(edit.place, [name])]
            self._unask(unmet)
            if venue := known_venue(self.plan, edit.place):
                self.fields["skip"] = tuple(dict.fromkeys((*self.fields["skip"], venue.name.en)))
            elif not unmet:
                self.strangers.append(edit.place)
        for _, stop in found:
            self._unask(stop.wishes)
        names = [edit.place] if len(found) > 1 and edit.place else [stop.name_en for _, stop in found if stop.place_id]
        self.fields["skip"] += tuple(names)
        return [(day.date.isoformat(), stop.step) for day, stop in found]

    def _move(self, edit: Edit) -> None:
        found = targets(self.plan, edit)
        to_day = edit.to_day or (edit.day if edit.place else None)
        if not found and edit.place:
            self._want(edit.place, to_day, edit)
        elif not (to_day or edit.time or (edit.place and edit.meal)):
            raise TripError("revise.which_day")
        for day, stop in found[:1]:
            if stop.place_id:
                meal = edit.meal or (stop.step if stop.step in ("lunch", "dinner") and not edit.time else None)
                # An hour by which they have left the city has to be on another day.
                gone = [one.start.time() for one in day.activities if one.passage and one.start > stop.start]
                own_day = None if edit.time and gone and gone[0] <= edit.time else day.date.isoformat()
                self._want(stop.name_en, to_day or own_day, edit.model_copy(update={"meal": meal}))
            else:
                raise TripError("revise.own_choice", date=day.date)

    def _names_asked(self) -> list[str]:
        return [*self.fields["must_see"], *(booking.place for booking in self.fields["bookings"])]

    def _unask(self, names: Sequence[str]) -> None:
        self.fields["must_see"] = tuple(name for name in self.fields["must_see"] if name not in names)
        self.fields["bookings"] = tuple(booking for booking in self.fields["bookings"] if booking.place not in names)

    def _forget(self, cities: Sequence[City]) -> None:
        """Wishes for places in cities that are no longer visited go with them."""
        for stop in (stop for day in self.plan.itinerary if day.city in cities for stop in day.activities):
            self._unask(stop.wishes)
        gone = [bed.name_en for bed in self.plan.lodgings if min(self.plan.route, key=bed.km_to) in cities]
        self.fields["hotels"] = tuple(name for name in self.fields["hotels"] if not likeness(name, gone))
        self.fields["nights"] = tuple(wish for wish in self.fields["nights"] if not city_called(wish.city, cities))

    def _drop_city(self, name: str, shorten: int | None) -> None:
        city = city_called(name, self.plan.route)
        assert city
        self.fields["destinations"] = tuple(other for other in self.fields["destinations"] if other != city.label)
        self.fields["days"] -= abs(shorten or 0)
        self._forget([city])

    def _replace_city(self, name: str, new: str) -> None:
        city = city_called(name, self.plan.route)
        assert city
        self.fields["destinations"] = tuple(new if old == city.label else old for old in self.fields["destinations"])
        self._forget([city])

    def _nights_in(self, city: City | None) -> int:
        beds = [bed for bed in self.plan.lodgings if min(self.plan.route, key=bed.km_to) == city]
        return sum((bed.check_out - bed.check_in).days for bed in beds)

    def _set_nights(self, wish: Nights, *, lengthen: bool) -> None:
        city = city_called(wish.city, self.plan.route)
        others = tuple(old for old in self.fields["nights"] if not (city and city_called(old.city, [city])))
        self.fields["nights"] = (*others, wish)
        if not city and wish.city not in self.fields["destinations"]:
            self.fields["destinations"] += (wish.city,)
        # With other cities to give or take the difference, the trip keeps its dates.
        if lengthen and (not city or len(self.plan.route) == 1):
            self.fields["days"] += wish.nights - self._nights_in(city)

    def _add_days(self, count: int, place: str | None) -> None:
        if place:
            nights = max(0, self._nights_in(city_called(place, self.plan.route)) + count)
            self._set_nights(Nights(city=place, nights=nights), lengthen=False)
        elif len(self.fields["nights"]) >= len(self.plan.route):
            self.fields["nights"] = ()
        self.fields["days"] += count

    def _go_on_to(self, city: str, days: int) -> None:
        """The old last day stays where it was, so its night is spent there too."""
        last = self.plan.route[-1]
        self._set_nights(Nights(city=last.label, nights=self._nights_in(last) + 1), lengthen=False)
        self._set_nights(Nights(city=city, nights=days - 1), lengthen=False)
        self.fields["days"] += days

    def _shift(self, days: int) -> None:
        self.fields["start_date"] += timedelta(days=days)


def _same(old: str, name: str, plan: Itinerary) -> bool:
    """Whether two names are for one place, as "Louvre" and "卢浮宫" are."""
    venues = [venue for city in plan.route if (guide := find_guide(city)) for venue in (*guide.sights, *guide.eateries)]
    return likeness(name, [old]) > 1 or any(
        old in (names := spellings_of(v)) and likeness(name, names) > 1 for v in venues
    )
