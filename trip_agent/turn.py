"""What the agents share for the length of one turn. None of it is stored."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated

from google.genai import types
from pydantic import Field

from tools.domain.base import Model
from tools.domain.blueprint import Blueprint
from tools.domain.findings import Finding
from tools.domain.itinerary import Itinerary
from tools.domain.outline import Name, Note
from tools.domain.request import Revision
from tools.domain.text import Language
from tools.trip import draft_revision, draft_trip

MOST_PLANNING_CALLS = 6


class Errand(Model):
    """A task in words: a place to find for an item of the outline."""

    label: Annotated[Name, Field(description="The label of the item that needs a place")]
    find: Annotated[Note, Field(description="Such as 'a jazz bar near Shinjuku, open on Monday night'")]


@dataclass(frozen=True)
class Attempt:
    """One timing of the planner's outline, and what the planner could still mend in it."""

    blueprint: Blueprint
    plan: Itinerary
    problems: list[str]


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
    sent_back: bool = False
    """Whether the synthesizer's model has had its one chance to refuse a draft."""
    recorded: bool = False
    """Whether the planner's present run has done its work."""
    ended: bool = False
    """Whether the traveller has their plan, or a reason why not."""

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
