"""Puts together what the readers found."""

from typing import Any

from tools.domain.outline import OutlineDay
from tools.domain.request import Edit, Revision, Wishes

Change = Revision | Wishes | Edit | list[Edit] | None
"""What a reader of changes gives."""

COMMENTARY = frozenset({"unused", "guesses"})
"""The fields that are about the reading, and ask for nothing."""


def merge(*parts: Wishes | None) -> Wishes:
    """Lists add up and a later value replaces an earlier one. Only fields that say something end up set."""
    fields: dict[str, Any] = {}
    for part in filter(None, parts):
        for name in part.model_fields_set:
            value = getattr(part, name)
            if isinstance(value, tuple) and value:
                earlier = fields.get(name, ())
                fields[name] = (*earlier, *(one for one in _once(name, value) if one not in earlier))
            elif value != Wishes.model_fields[name].default:
                fields[name] = value
        if part.budget:
            fields["budget_per"] = part.budget_per
    if "outline" in fields:
        fields["outline"] = _by_day(fields["outline"])
    return Wishes(**fields)


def _by_day(outline: tuple[OutlineDay, ...]) -> tuple[OutlineDay, ...]:
    days: dict[str, dict[str, Any]] = {}
    for day in outline:
        days.setdefault(day.day, {}).update(day.model_dump(exclude_unset=True))
    return tuple(OutlineDay(**day) for day in days.values())


def combine(*changes: Change) -> Revision:
    """All the changes, in order."""
    parts = [_as_revision(change) for change in changes if change]
    return Revision(
        wishes=merge(*(part.wishes for part in parts)),
        edits=tuple(dict.fromkeys(edit for part in parts for edit in part.edits)),
        lift=tuple(dict.fromkeys(key for part in parts for key in part.lift)),
        today=next((part.today for part in parts if part.today), None),
    )


def _as_revision(change: Revision | Wishes | Edit | list[Edit]) -> Revision:
    if isinstance(change, Edit | list):
        return Revision(edits=(change,) if isinstance(change, Edit) else tuple(change))
    return Revision(wishes=change) if isinstance(change, Wishes) else change


def _once(name: str, values: tuple[Any, ...]) -> tuple[Any, ...]:
    """A city may come twice, for a return to it."""
    return values if name in ("destinations", "nights") else tuple(dict.fromkeys(values))


def without(wishes: Wishes, *names: str) -> Wishes:
    """The wishes as if those fields had never been said."""
    return Wishes(**{name: getattr(wishes, name) for name in wishes.model_fields_set if name not in names})


def without_guess(wishes: Wishes, about: str, *names: str) -> Wishes:
    """The wishes without those fields, and no longer in doubt about one thing."""
    guesses = tuple(guess for guess in wishes.guesses if guess.about != about)
    return merge(without(wishes, "guesses", *names), Wishes(guesses=guesses))


def quoting(revision: Revision, *quotes: str) -> Revision:
    """The revision with more words to say back as unused."""
    parts = (one for one in revision.wishes.unused if not any(one in quote for quote in quotes))
    unused = tuple(dict.fromkeys((*parts, *quotes)))
    return revision.model_copy(update={"wishes": revision.wishes.model_copy(update={"unused": unused})})
