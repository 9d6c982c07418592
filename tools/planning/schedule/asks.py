"""Turns each limit that asks for at least so much of something into choices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from tools.atlas.journeys import find_terminal
from tools.domain.outline import Item
from tools.domain.place import Eatery, Sight, Venue
from tools.planning.schedule.choice import Choice, Wish
from tools.planning.schedule.dossier import Dossier
from tools.planning.schedule.hours import minute_of, start_windows
from tools.planning.schedule.naming import SAME_NAME, meaning_of
from tools.planning.schedule.outlined import day_choices
from tools.planning.schedule.own_places import is_unplaced
from tools.planning.schedule.past import Past
from tools.planning.schedule.things import Meanings, Thing
from tools.planning.wishes.forms import STOPS, Limit

_STAND_INS = 4
_MINUTES_A_NIGHT, _AMPLE_NIGHTS = 20, 4
_SHOWS_FROM, _SHOW_MINUTES = 1020, 120
_MOST_FOR_A_LIMIT = 60

ThingOf = Callable[[Choice, date | None], Thing]


@dataclass(frozen=True)
class _Scope:
    """Where a limit's sum is taken. None is anywhere."""

    dates: frozenset[date] | None
    stay: int | None = None

    def holds(self, choice: Choice) -> bool:
        if self.stay not in (None, choice.stay):
            return False
        if self.dates is None:
            return True
        if choice.day:
            return choice.day in self.dates
        return choice.dates is None or not self.dates.isdisjoint(choice.dates)


@dataclass
class Asks:
    """Meets each limit with the choices that there are already, and adds to them where they fall short."""

    dossier: Dossier
    meanings: Meanings
    thing: ThingOf
    choices: list[Choice]
    past: Past
    unknown: list[tuple[Wish, bool]] = field(default_factory=list)
    """Names that no place answers to, and whether that is because other wishes rule them all out."""

    def meet_all(self) -> None:
        """Go through the limits, and then the places that are wanted only if there is room."""
        for limit in self.dossier.terms.limits:
            if limit.at_least and limit.of.kinds <= STOPS:
                for scope in self._scopes(limit):
                    self._meet(limit, scope)
        for prefer in self.dossier.terms.prefers:
            if prefer.spare:
                self._meet(Limit(f"maybe:{prefer.spare}", prefer.of, at_least=1), _Scope(None), optional=True)

    def _scopes(self, limit: Limit) -> list[_Scope]:
        dates = limit.of.dates
        if limit.per == "day":
            return [_Scope(frozenset({day})) for day in sorted(dates or self.dossier.blueprint.request.dates)]
        if limit.per == "city":
            firsts = {facts.city.label: index for index, facts in reversed(list(enumerate(self.dossier.stays)))}
            return [_Scope(dates, index) for index in sorted(firsts.values())]
        return [_Scope(dates)]

    def _meet(self, limit: Limit, scope: _Scope, *, optional: bool = False) -> None:
        if limit.per == "each" and not limit.of.places:
            return
        lacking = 1.0 if limit.per == "each" else limit.at_least or 0

        def amount(choice: Choice) -> float:
            return 1 if limit.per == "each" else self.meanings.amount(limit, self.thing(choice, None)) or 0

        lacking -= self._done(limit, scope)
        for choice in sorted(self.choices, key=lambda one: (not one.is_wanted, one.venue.rank if one.venue else 0)):
            if lacking > 0 and self._serves(choice, limit, scope):
                lacking -= amount(choice)
                if not (optional and choice.by == "traveller"):
                    self.choices[self.choices.index(choice)] = self._adopted(choice, limit, scope, optional=optional)
        candidates = self._candidates(limit, scope) if lacking > 0 else []
        if lacking > 0 and not candidates and not optional:
            self._without_a_place(limit, scope)
        is_one_place = len(limit.of.places) == 1 and len(candidates) == 1
        for number, choice in enumerate(candidates * _MOST_FOR_A_LIMIT if is_one_place else candidates):
            if lacking <= 0:
                break
            others = [other.venue for other in candidates[number + 1 :] if other.stay == choice.stay and other.venue]
            lacking -= amount(choice)
            if is_one_place and not amount(choice):
                lacking = 0
            if not (is_one_place and (limit.at_least or 0) > 1):
                # Asked for on another day, the place leaves the one that we had given it.
                self.choices[:] = [c for c in self.choices if c.by == "traveller" or c.place_id != choice.place_id]
            self.choices.append(replace(choice, stand_ins=tuple(others[:_STAND_INS]), optional=optional))

    def _done(self, limit: Limit, scope: _Scope) -> float:
        """How much of the limit the past has met. What was asked for on a day that has gone is asked for no more."""
        if not self.past.activities:
            return 0
        today = min(self.past.today_in(facts.city) for facts in self.dossier.stays)
        if scope.dates and max(scope.dates) < today:
            return limit.at_least or 0
        things = [thing for thing in self.past.things() if scope.dates is None or thing.date in scope.dates]
        named = [thing for thing in things if not set(limit.of.places).isdisjoint(thing.wishes)]
        met = named or [thing for thing in things if self.meanings.selects(limit.of, thing)]
        return sum(self.meanings.amount(limit, thing) or 0 for thing in met)

    def _serves(self, choice: Choice, limit: Limit, scope: _Scope) -> bool:
        if choice.dates == frozenset() or not scope.holds(choice):
            return False
        if limit.per == "day" and not choice.day:
            return False
        item = limit.item or Item()
        if item.role != "visit" and choice.role not in (None, item.role):
            return False
        if item.at and choice.by == "traveller" and choice.item.at not in (None, item.at):
            return False
        if any(name in (choice.item.name, choice.item.label) for name in limit.of.places):
            return True
        thing = self.thing(choice, choice.day)
        is_allowed = choice.by == "traveller" or not self._is_ruled_out(choice) or not self._is_a_thing(limit, choice)
        return is_allowed and self.meanings.selects(limit.of, thing, on_any_date=True)

    def _adopted(self, choice: Choice, limit: Limit, scope: _Scope, *, optional: bool) -> Choice:
        """The choice, now also meeting this wish."""
        item = choice.item
        if choice.by == "planner":
            # The hour and meal that we gave it were no wish.
            item = item.model_copy(update={"at": None})
        if limit.item:
            facts = limit.item.model_dump(exclude_defaults=True, exclude={"place", "paid"})
            item = item.model_copy(update=facts | {"paid": limit.item.paid or item.paid})
        dates = choice.dates if choice.by == "traveller" and scope.dates is None else scope.dates
        day = choice.day or _only(dates)
        is_optional = optional and not choice.is_wanted
        venue = _for_a_ticket(choice.venue, item) if choice.venue else None
        if venue is not choice.venue and choice.by == "planner":
            item = item.model_copy(update={"minutes": None})
        wishes = (*choice.wishes, self._wish(limit, choice))
        return replace(
            choice, venue=venue, by="traveller", item=item, wishes=wishes, dates=dates, day=day, optional=is_optional
        )

    def _candidates(self, limit: Limit, scope: _Scope) -> list[Choice]:
        """New choices that would meet the limit, the best first."""
        taken = {choice.place_id for choice in self.choices if choice.by == "traveller"}
        item = limit.item or Item()
        rows = []
        for name in limit.of.places or [None]:
            offers = sorted(self._offers(name, limit, scope, item), key=lambda offer: offer[0], reverse=True)
            choices = [choice for _, choice in offers]
            if name and choices and not self._is_a_thing(limit, choices[0], name):
                choices = choices[:1]
            else:
                choices = [choice for choice in choices if not self._is_ruled_out(choice)]
                fresh = [choice for choice in choices if choice.place_id not in taken]
                choices = choices[:1] if name and not fresh else fresh
            # A word may fit hundreds of places, and means the same throughout a stay.
            wishes = {stay: self._wish(limit, one, name) for stay, one in {c.stay: c for c in choices}.items()}
            rows += [replace(choice, wishes=(wishes[choice.stay],)) for choice in choices]
        return list({choice.place_id: choice for choice in reversed(rows)}.values())[::-1]

    def _offers(
        self, name: str | None, limit: Limit, scope: _Scope, item: Item
    ) -> Iterator[tuple[tuple[object, ...], Choice]]:
        for index, facts in enumerate(self.dossier.stays):
            if scope.stay not in (None, index):
                continue
            days = [day for day in facts.stay.dates if scope.dates is None or day in scope.dates]
            meaning = meaning_of(name, facts) if name else None
            venues = meaning.venues if meaning else sorted(facts.venues, key=lambda venue: venue.rank)
            for position, venue in enumerate(_for_a_dish(venues) if meaning and meaning.is_thing else venues):
                choice = Choice(
                    _for_a_ticket(venue, item), "traveller", item, (), index, _only(scope.dates), scope.dates
                )
                if not name and not self.meanings.selects(limit.of, self.thing(choice, None), on_any_date=True):
                    continue
                is_any = not meaning or meaning.is_thing
                if is_any and (not days or not _serves_the_meal(venue, item)):
                    continue
                is_open = any(start_windows(venue, facts.city, day) for day in days)
                # A place that was named must not give way to a namesake because it is shut.
                can_give_way = is_any or (meaning is not None and meaning.area is not None)
                score = meaning.score if meaning else 0
                fit = (
                    score == SAME_NAME,
                    bool(days),
                    score,
                    is_open or not can_give_way,
                    *self._nearness(venue, index),
                )
                yield (*fit, -position, len(days)), choice

    def _nearness(self, venue: Venue, index: int) -> tuple[bool, int]:
        """A day trip is best made on the way to the flight home, or from the nearest base that can spare the day."""
        stays, legs = self.dossier.stays, self.dossier.blueprint.legs
        facts = stays[index]
        area = facts.guide.area(venue.area)
        if not (area and area.ride):
            return True, 0
        flies_home = facts is stays[-1] and any(leg.homeward and leg.mode == "flight" for leg in legs)
        airport = find_terminal(None, facts.city) if flies_home else None
        if airport and venue.km_to(airport) < venue.km_to(facts.city) / 2:
            return True, -1
        return False, _MINUTES_A_NIGHT * min(facts.stay.nights, _AMPLE_NIGHTS) - area.ride.minutes

    def _without_a_place(self, limit: Limit, scope: _Scope) -> None:
        """A ticket or a table keeps its time under the traveller's words. Other unknown names are given up."""
        item, day = limit.item, _only(scope.dates)
        for name in limit.of.places[:1]:
            is_known = bool(self.meanings.named[name])
            if item and scope.dates != frozenset() and (item.at or item.role != "visit" or item.firm):
                day = day or min(scope.dates or self.dossier.blueprint.request.dates[1:2] or [self._first_day])
                is_dish = (is_known or name.islower()) and item.role != "visit" and not item.firm
                told = item.model_copy(update={"place": None, "label": name}) if is_dish else item
                choice = day_choices([told], day, self.dossier)[0]
                venue = choice.venue if choice.venue and is_unplaced(choice.venue) else None
                wishes = (Wish(limit.wish, name),)
                self.choices.append(replace(choice, venue=venue, stand_ins=(), wishes=wishes, dates=scope.dates))
            else:
                self.unknown.append((Wish(limit.wish, name), is_known))

    @property
    def _first_day(self) -> date:
        return self.dossier.blueprint.request.start_date

    def _wish(self, limit: Limit, choice: Choice, name: str | None = None) -> Wish:
        named = [name for name in limit.of.places if choice.place_id in self.meanings.named[name]]
        name = name or next(iter([*named, *limit.of.places]), None)
        if not name:
            return Wish(limit.wish, ", ".join(limit.of.having) or limit.wish, is_thing=True)
        return Wish(limit.wish, name, meaning_of(name, self.dossier.stays[choice.stay]).is_thing)

    def _is_a_thing(self, limit: Limit, choice: Choice, name: str | None = None) -> bool:
        """Whether any of several places would do, so that the traveller's other wishes choose among them."""
        for one in [name] if name else limit.of.places:
            meaning = meaning_of(one, self.dossier.stays[choice.stay])
            return meaning.is_thing or meaning.area is not None
        return True

    def _is_ruled_out(self, choice: Choice) -> bool:
        """Whether we could not have chosen it ourselves, had there been room to choose anything."""
        as_ours = self.thing(replace(choice, by="planner", wishes=()), choice.day)
        return any(limit.wish != "fill" for limit in self.meanings.objections(as_ours))


def _only(dates: frozenset[date] | None) -> date | None:
    return next(iter(dates)) if dates and len(dates) == 1 else None


def _for_a_dish(venues: list[Venue]) -> list[Venue]:
    """What most of its places serve at table is had where there is food; and a dish of breakfast places, by day."""
    eateries = [venue for venue in venues if isinstance(venue, Eatery)]
    if 2 * len(eateries) < len(venues):
        return venues
    serving = [venue for venue in venues if isinstance(venue, Eatery | Sight) and venue.meals]
    if 2 * len([eatery for eatery in eateries if "breakfast" in eatery.meals]) <= len(eateries):
        return [*serving]
    by_day = [(venue, tuple(meal for meal in venue.meals if meal != "dinner")) for venue in serving]
    return [venue.model_copy(update={"meals": meals}) for venue, meals in by_day if meals]


def _serves_the_meal(venue: Venue, item: Item) -> bool:
    meals: Sequence[str] = venue.meals if isinstance(venue, Eatery | Sight) else ()
    return item.role == "visit" or item.role in meals


def _for_a_ticket(venue: Venue, item: Item) -> Venue:
    """A theatre's listed hours are for its tours. A ticket knows better than they do."""
    is_evening = item.at is not None and minute_of(item.at) >= _SHOWS_FROM
    if not (is_evening and isinstance(venue, Sight) and {"show", "sport"}.intersection(venue.tags)):
        return venue
    facts = {"hours": None, "last_entry": 0, "starts": (), "minutes": max(venue.minutes, _SHOW_MINUTES)}
    return venue.model_copy(update=facts)
