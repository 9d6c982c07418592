"""What the agents share for the length of one turn. None of it is stored."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from google.genai import types
from pydantic import Field

from tools.domain.base import Model
from tools.domain.blueprint import Blueprint
from tools.domain.findings import Finding
from tools.domain.itinerary import Itinerary
from tools.domain.outline import Leg, Name, Note, OutlineDay, OwnHop, OwnPlace
from tools.domain.request import Revision
from tools.domain.text import Language
from tools.export.told.budget import Cost
from tools.language.script import fold
from tools.trip import draft_revision, draft_trip

MOST_PLANNING_CALLS = 6


class Errand(Model):
    """A task in words: a place to find for an item of the outline."""

    label: Annotated[Name, Field(description="The label of the item that needs a place")]
    find: Annotated[Note, Field(description="Such as 'a jazz bar near Shinjuku, open on Monday night'")]


@dataclass(frozen=True)
class Attempt:
    """One timing of the planner's outline, and what the planner could still mend in it."""

    asked: Revision
    blueprint: Blueprint
    plan: Itinerary
    problems: list[str]
    shifted: list[str]
    """What now falls far from the hour that a model had guessed for it."""


@dataclass(frozen=True)
class Written:
    """A model's reply, and the draft to whose costs and points its numbers refer."""

    draft: Attempt
    reply: str
    costs: tuple[Cost, ...]
    title: str


@dataclass
class Job:
    """One trip being planned or changed."""

    cities: tuple[str, ...]
    """Those that the root expects, whose places the planner is shown."""
    previous: Itinerary | None
    """The trip being changed."""
    number: int
    """The revision that it will be."""
    asked: Revision = field(default_factory=Revision)
    """What the planner recorded. A new trip has only `wishes`."""
    sketch: str = ""
    """The answer that the root's model would give with no tools. The plan and the reply must improve on it."""
    review: str = ""
    """Where and why the planner departed from the sketch."""
    errands: tuple[Errand, ...] = ()
    loosely_timed: set[str] = field(default_factory=set)
    """The items whose hour is the model's choice, and no wish."""
    recalled: str = ""
    """Tells the traveller which remembered facts were used."""
    blueprint: Blueprint | None = None
    findings: dict[str, Finding] = field(default_factory=dict)
    closed: list[str] = field(default_factory=list)
    """Places from the model's memory that a source says have closed."""
    attempts: list[Attempt] = field(default_factory=list)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Makes calls that a model sends together take turns."""
    refused: bool = False
    """Whether the planner has had its one chance to mend a request that was refused."""
    written: Written | None = None
    """The reply that came with the synthesizer's corrections, and waits for them to be checked."""
    recorded: bool = False
    """Whether the model now consulted has given its outline."""
    ended: bool = False
    """Whether the traveller has their plan, or a reason why not."""

    async def mend(
        self,
        attempt: Attempt,
        language: Language,
        outline: Sequence[OutlineDay],
        places: Sequence[OwnPlace],
        legs: Sequence[Leg],
        hops: Sequence[OwnHop],
    ) -> None:
        """Make the attempt's blueprint again with these in place of their like. A day keeps its city, theme and bed."""
        old, dates_of = attempt.asked.wishes, attempt.plan.request.dates_of
        days = {tuple(dates_of(day.day)): day for day in old.outline}

        def whole(day: OutlineDay) -> OutlineDay:
            was = days.get(tuple(dates_of(day.day)), day)
            kept = {"city": day.city or was.city, "theme": day.theme or was.theme, "sleep": day.sleep or was.sleep}
            return day.model_copy(update=kept)

        dates, names = [dates_of(day.day) for day in outline], {fold(place.name) for place in places}
        changes = {
            "outline": (*(day for day in old.outline if dates_of(day.day) not in dates), *map(whole, outline)),
            "places": (*(place for place in old.places if fold(place.name) not in names), *places),
            "legs": (*(leg for leg in old.legs if _ends(leg) not in map(_ends, legs)), *legs),
            "hops": (*hops, *old.hops),
        }
        await self.draft(attempt.asked.model_copy(update={"wishes": old.model_copy(update=changes)}), language)

    async def redraft(self, language: Language, **changes: object) -> Blueprint:
        """Make the blueprint again, with these fields of the wishes changed."""
        wishes = self.asked.wishes.model_copy(update=changes)
        return await self.draft(self.asked.model_copy(update={"wishes": wishes}), language)

    async def draft(self, asked: Revision, language: Language) -> Blueprint:
        """Make the blueprint for these wishes, and keep both."""
        if self.previous:
            self.blueprint = await draft_revision(self.previous, asked, language, self.number)
        else:
            self.blueprint = await draft_trip(asked.wishes, language, self.number)
        self.asked = asked
        return self.blueprint


def _ends(leg: Leg) -> tuple[str, str]:
    return fold(leg.departure_city or ""), fold(leg.arrival_city or "")


@dataclass
class Turn:
    """One message, and all that is done about it."""

    message: str
    attachments: list[types.Blob] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    """Markdown that code has written for the traveller."""
    job: Job | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    model_calls: int = 0
    by_rules: set[str] = field(default_factory=set)
    """The agents for which `rules` has answered."""
    down: dict[str, str] = field(default_factory=dict)
    """The models that are not worth waiting for again, and why."""
    note: str = ""
    """Tells the traveller that another model stood in, and why."""
    read: dict[str, tuple[object, object]] = field(default_factory=dict)
    """For a state key, its stored value and the model made of it."""

    @property
    def spare_calls(self) -> int:
        """The model calls that planning may still make, with one kept back for the writing."""
        return MOST_PLANNING_CALLS - self.model_calls - 1
