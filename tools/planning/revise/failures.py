"""Finds the changes of a revision whose wishes could not be met, so that the others can be made without them."""

from collections.abc import Collection, Sequence

from tools.domain.itinerary import Itinerary, Problem
from tools.domain.request import Edit, Revision, Wishes
from tools.language.script import fold
from tools.planning.revise.ceilings import ceiling_limits
from tools.planning.revise.merge import given
from tools.planning.revise.targets import same_place
from tools.planning.wishes.general import limit_key

# Problems that leave the thing in the plan, as near to what was asked as it can be.
_MADE_NEARBY = ("moved", "moved_day", "not_clear", "off_hour", "turn")
_FIELDS_OF = {"budget": ("budget", "budget_per"), "cities": ("destinations", "nights")}


def failures(old: Itinerary, new: Itinerary) -> list[Problem]:
    """The wishes that the new plan has given up and the old one had not."""
    unmet = [problem for problem in new.problems if problem.unmet and problem.message not in old.unmet]
    return [problem for problem in unmet if problem.reason not in _MADE_NEARBY]


def without(revision: Revision, failed: Sequence[Problem], plan: Itinerary) -> Revision | None:
    """The revision less the changes that brought in those wishes; None if none did."""
    wishes, asked = {problem.wish for problem in failed}, revision.wishes
    places, free_days = _subjects(wishes, "place"), _subjects(wishes, "free")
    changes = given(asked)
    changes["must_see"] = tuple(name for name in asked.must_see if name not in places)
    changes["bookings"] = tuple(booking for booking in asked.bookings if booking.place not in places)
    changes["free_days"] = tuple(day for day in asked.free_days if day not in free_days)
    dropped = [name for wish in wishes for name in _FIELDS_OF.get(wish, ())]
    changes = {name: value for name, value in changes.items() if name not in dropped and value != ()}
    edits = tuple(edit for edit in revision.edits if not _has_failed(edit, wishes, plan))
    if (changes, edits) == (given(asked), revision.edits):
        return None
    return revision.model_copy(update={"wishes": Wishes(**changes), "edits": edits})


def is_empty(revision: Revision) -> bool:
    """Whether it asks for nothing."""
    asked = given(revision.wishes).keys() - {"unused", "guesses"}
    return not (asked or revision.edits or revision.lift or revision.today)


def _subjects(wishes: Collection[str], kind: str) -> set[str]:
    return {wish.removeprefix(f"{kind}:") for wish in wishes if wish.startswith(f"{kind}:")}


def _counted(wishes: Collection[str]) -> set[str]:
    """The places in the limits that ask for so many visits."""
    return {key.removeprefix("count of ").removesuffix(" per trip") for key in _subjects(wishes, "limit")}


def _has_failed(edit: Edit, wishes: Collection[str], plan: Itinerary) -> bool:
    if edit.action == "add_city":
        return "cities" in wishes
    if any(f"limit:{limit_key(limit)}" in wishes for limit in ceiling_limits(plan, edit)):
        return True
    if edit.action == "repeat" and any(same_place(edit.place or "", name, plan) for name in _counted(wishes)):
        return True
    name = edit.new if edit.action == "replace" else edit.place
    if not name or edit.action not in ("add", "move", "replace", "repeat"):
        return False
    return any(fold(name) in fold(place) or same_place(name, place, plan) for place in _subjects(wishes, "place"))
