"""Where the plan has the traveller at an instant, and what comes next."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import AwareDatetime

from tools.domain.base import Model
from tools.domain.itinerary import Activity, Itinerary


class Moment(Model):
    """An instant of the trip. `current` and `next` hold several activities only while the party is split."""

    time: AwareDatetime
    """On the clocks where the plan has them."""
    stage: Literal["before", "during", "after"]
    current: tuple[Activity, ...] = ()
    next: tuple[Activity, ...] = ()
    fixed: Activity | None = None
    """The first journey or booked item later that day, besides `next`."""


def activities_of(plan: Itinerary) -> list[Activity]:
    """Every activity, by its start."""
    return sorted((one for day in plan.itinerary for one in day.activities), key=lambda one: one.start.timestamp())


def leave_at(activity: Activity) -> datetime:
    """The latest time to set off, allowing for the way there and the time needed at a terminal."""
    early = activity.passage.early_minutes if activity.passage else 0
    instant = activity.start.astimezone(UTC) - timedelta(minutes=activity.travel_minutes + early)
    return instant.astimezone(_starting_zone(activity))


def local_time(plan: Itinerary, now: datetime) -> datetime:
    """The instant on the clocks where the plan has the traveller; on a journey, those of its end."""
    activities = activities_of(plan)
    if begun := [one for one in activities if one.start.timestamp() <= now.timestamp()]:
        return now.astimezone(ZoneInfo(begun[-1].timezone))
    return now.astimezone(_starting_zone(activities[0]) if activities else plan.itinerary[0].city.zone)


def moment_at(plan: Itinerary, now: datetime) -> Moment:
    """What is under way and what follows."""
    time, activities = local_time(plan, now), activities_of(plan)
    # Timestamps, since Python compares two times of one zone by the clock, and an hour comes twice in autumn.
    ahead = [one for one in activities if one.start.timestamp() > now.timestamp()]
    current = [one for one in activities if one.start.timestamp() <= now.timestamp() < one.end.timestamp()]
    stage: Literal["before", "during", "after"] = "during"
    if len(ahead) == len(activities) and time.date() < plan.itinerary[0].date:
        stage = "before"
    elif not ahead and not current and time.date() > plan.itinerary[-1].date:
        stage = "after"
    following = _first_for_each(ahead)
    later = [one for one in ahead if one not in following and one.start.date() == time.date()]
    fixed = next((one for one in later if one.passage or (one.firm and one.kind != "lodging")), None)
    return Moment(time=time, stage=stage, current=tuple(current), next=tuple(following), fixed=fixed)


def whereabouts(plan: Itinerary, now: datetime) -> Activity | None:
    """The last place with a position that the plan has brought them to; None before the trip and on a journey."""
    for activity in reversed(activities_of(plan)):
        if activity.start.timestamp() > now.timestamp() or activity.position == "unknown":
            continue
        is_on_board = activity.passage is not None and activity.end.timestamp() > now.timestamp()
        return None if is_on_board else activity
    return None


def comes_from(earlier: Sequence[Activity], activity: Activity) -> list[Activity]:
    """Where those who take part were last, the latest first: several places when a split party meets again."""
    found: list[Activity] = []
    placed: set[str] = set()
    for before in reversed(earlier):
        if not before.who:
            return found or [before]
        people = set(before.who) & set(activity.who or before.who)
        if people - placed:
            found.append(before)
            placed |= people
    return found


def _first_for_each(ahead: Sequence[Activity]) -> list[Activity]:
    following: list[Activity] = []
    for activity in ahead:
        if not activity.who:
            return following or [activity]
        if not any(set(activity.who) & set(other.who) for other in following):
            following.append(activity)
    return following


def _starting_zone(activity: Activity) -> ZoneInfo:
    return ZoneInfo(activity.passage.from_timezone if activity.passage else activity.timezone)
