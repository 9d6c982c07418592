"""Carries into a revised plan what no scheduler makes: expenses, spares, missed bookings, credits, old words."""

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.planning.revise.changes import changed_days
from tools.planning.revise.targets import stops
from tools.sources.services import GOOGLE_MAPS


def with_old_words(old: Itinerary, new: Itinerary, *, keeps_spares: bool) -> Itinerary:
    """The new plan with them. `keeps_spares` makes a spare of each sight that it has lost, and keeps lost bookings."""
    spares, missed = _spares(old, new, with_lost=keeps_spares), _missed(old, new, with_lost=keeps_spares)
    new = new.model_copy(update={"expenses": old.expenses, "spares": spares, "missed_bookings": missed})
    if new.as_of:
        # What has happened keeps its facts, whether or not their sources were asked again.
        owed = (credit for credit in old.credits if credit in (*old.owed_credits, GOOGLE_MAPS))
        new = new.model_copy(update={"credits": tuple(dict.fromkeys((*new.credits, *owed)))})
    if old.language != new.language:
        return new
    changed, before = changed_days(old, new), {day.date: day for day in old.itinerary}
    days = tuple(day if day in changed else _as_told(day, before[day.date], old, new) for day in new.itinerary)
    is_same_trip = (old.route, old.request.dates) == (new.route, new.request.dates)
    return new.model_copy(update={"itinerary": days, "title": old.title if is_same_trip else new.title})


def in_words_of(translation: Itinerary, plan: Itinerary) -> Itinerary:
    """The plan, with the translation's words for each activity that both have."""
    worded = {one.name_en: one for day in translation.itinerary for one in day.activities}

    def retold(activity: Activity) -> Activity:
        other = worded.get(activity.name_en, activity)
        return activity.model_copy(update={name: getattr(other, name) for name in ("name", "why", "tip", "area")})

    days = [day.model_copy(update={"activities": tuple(map(retold, day.activities))}) for day in plan.itinerary]
    return plan.model_copy(update={"itinerary": tuple(days)})


def _spares(old: Itinerary, new: Itinerary, *, with_lost: bool) -> tuple[str, ...]:
    # The scheduler says for itself which of `maybe` are left over.
    names = [name for name in old.spares if name not in old.request.maybe]
    if with_lost:
        skipped = {place for name in new.request.skip for place in new.named.get(name, ())}
        sights = [stop for _, stop in stops(old) if stop.kind == "visit" and stop.role != "event" and stop.place_id]
        names += [stop.name for stop in sights if stop.place_id not in skipped]
    unwanted = {*new.request.skip, *(stop.name for _, stop in stops(new))}
    return tuple(dict.fromkeys((*new.spares, *(name for name in names if name not in unwanted))))


def _missed(old: Itinerary, new: Itinerary, *, with_lost: bool) -> tuple[Activity, ...]:
    """The bookings to claim back or to use again. One that is in the plan under the same reference has been used."""
    lost = [stop for _, stop in stops(old) if with_lost and (stop.reference or stop.paid)]
    held = [stop for _, stop in stops(new) if stop.reference or stop.paid]
    return tuple(one for one in (*old.missed_bookings, *lost) if not any(_is_same_booking(one, two) for two in held))


def _is_same_booking(one: Activity, other: Activity) -> bool:
    return (one.name_en, one.reference) == (other.name_en, other.reference)


def _as_told(day: Day, before: Day, old: Itinerary, new: Itinerary) -> Day:
    words: dict[str, object] = {"story": before.story, "tips": before.tips, "weather": day.weather or before.weather}
    themes = {one.theme for one in new.request.outline} - {one.theme for one in old.request.outline}
    if day.title not in themes:
        words["title"] = before.title
    swap = before.rainy_swap
    if not swap or all(stop.name != swap.name for _, stop in stops(new)):
        words["rainy_swap"] = swap
    return day.model_copy(update=words)
