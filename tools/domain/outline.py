"""A trip as far as anybody has said it: who goes, their own places, the days' items and the journeys.

Field descriptions are sent to language models, so they are short, and absent where the name is enough.
"""

import datetime
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, model_validator

from tools.domain.base import Model
from tools.domain.geo import Point
from tools.domain.journey import HopMode
from tools.domain.money import Money
from tools.domain.place import Clock, Diet, Hours, Mobility

MAX_ITEMS_A_DAY = 30
MAX_NOTE_CHARACTERS = 2000
_MAX_NAME_CHARACTERS = 200


def _not_blank(name: str) -> str:
    if not name.strip():
        raise ValueError("it is blank")
    return name.strip()


Name = Annotated[str, Field(max_length=_MAX_NAME_CHARACTERS), AfterValidator(_not_blank)]
Note = Annotated[str, Field(max_length=MAX_NOTE_CHARACTERS)]
DayRef = Annotated[
    str,
    BeforeValidator(lambda value: str(value).strip().lower().removeprefix("day").strip()),
    Field(description="Trip day: '3', 'last', 'last night', 'thursday', '12th' or '2027-04-12'"),
]
Role = Literal["visit", "event", "breakfast", "lunch", "dinner", "snack", "drink", "rest"]
LegMode = Literal["flight", "train", "bus", "ferry", "car", "taxi"]
Author = Literal["traveller", "model"]


class Person(Model):
    """One of the party."""

    name: Name
    age: Annotated[int | None, Field(ge=0, le=120)] = None
    diets: tuple[Diet, ...] = ()
    mobility: Mobility | None = None


class OwnPlace(Model):
    """A place that the sources lack or get wrong.

    The traveller's facts outrank every source's, and a model's give way to any.
    """

    name: Name
    city: Name | None = None
    kind: Literal["sight", "eatery", "hotel"] = "sight"
    lat: Annotated[float | None, Field(ge=-90, le=90)] = None
    lon: Annotated[float | None, Field(ge=-180, le=180)] = None
    minutes: Annotated[int | None, Field(ge=10, le=720)] = None
    hours: Annotated[Hours | None, Field(description="OpenStreetMap syntax, such as 'Tu-Su 09:00-17:00'")] = None
    price: Annotated[Money | None, Field(description="Per adult; for a hotel, per room and night")] = None
    tags: Annotated[tuple[Name, ...], Field(description="Kinds, dishes, diets, amenities, meals had, 'indoor'")] = ()
    why: Note | None = None
    address: Note | None = None
    by: Author = "traveller"

    @model_validator(mode="after")
    def _whole_position(self) -> Self:
        if (self.lat is None) != (self.lon is None):
            raise ValueError(f"{self.name!r} needs both lat and lon, or neither")
        return self


class Held(Model):
    """What the traveller holds for something. It stays with the thing through every change."""

    note: Note | None = None
    reference: Annotated[Note | None, Field(description="Booking reference")] = None
    paid: Annotated[Money | None, Field(description="Already paid, for the whole party")] = None


class Item(Held):
    """One thing to do. With neither `place` nor `label`, it asks for a sight or meal of our choice."""

    place: Annotated[Name | None, Field(description="A place or neighbourhood")] = None
    label: Annotated[Name | None, Field(description="What happens, if the place does not say")] = None
    role: Role = "visit"
    at: Clock | None = None
    minutes: Annotated[int | None, Field(ge=5, le=1440)] = None
    firm: Annotated[bool, Field(description="Booked, so never moved")] = False
    who: Annotated[tuple[Name, ...], Field(description="Names in party, if not everyone")] = ()
    by: Author = "traveller"
    """A model's choice is timed like the traveller's, but is no wish: it gives way to their limits."""

    @property
    def name(self) -> str:
        """What its author calls it."""
        return self.place or self.label or self.role


class OutlineDay(Model):
    """One day, as far as it has been chosen."""

    day: DayRef
    city: Annotated[Name | None, Field(description="Where the day ends")] = None
    theme: Name | None = None
    sleep: Annotated[Name | None, Field(description="Hotel or district, that night")] = None
    fill: Annotated[bool | None, Field(description="False adds no sights")] = None
    """None follows the trip's."""
    with_bags: Annotated[bool, Field(description="On a day of travel: no call at a hotel for the bags")] = False
    items: Annotated[tuple[Item, ...], Field(max_length=MAX_ITEMS_A_DAY, description="In order")] = ()


class Leg(Held):
    """A journey between two cities. A missing city is the one that the trip is in, or home."""

    departure_city: Name | None = None
    arrival_city: Name | None = None
    day: Annotated[DayRef | None, Field(description="Trip day or date of departure")] = None
    mode: Annotated[LegMode | None, Field(description="car is self-drive; taxi is any car with a driver")] = None
    depart: Clock | None = None
    arrive: Clock | None = None
    after: Annotated[Clock | None, Field(description="Leave no earlier")] = None
    arrive_by: Clock | None = None
    overnight: Annotated[bool, Field(description="Sleeping on board")] = False
    departure_terminal: Annotated[Name | None, Field(description="Airport or station")] = None
    arrival_terminal: Name | None = None
    number: Name | None = None
    price: Annotated[Money | None, Field(description="Per person")] = None
    firm: Annotated[bool, Field(description="Booked")] = False
    author: Annotated[Author, Field(validation_alias=AliasChoices("author", "by"))] = "traveller"
    """A model's journey is from its memory: it is no wish, shows as unverified, and gives way to a timetable's.

    In a request file, "by" is the mode.
    """

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if not (self.departure_city or self.arrival_city):
            raise ValueError("a leg needs a departure_city or an arrival_city")
        if self.depart and self.after and self.depart < self.after:
            raise ValueError(f"depart ({self.depart:%H:%M}) is before after ({self.after:%H:%M})")
        if self.arrive and self.arrive_by and self.arrive > self.arrive_by:
            raise ValueError(f"arrive ({self.arrive:%H:%M}) is later than arrive_by ({self.arrive_by:%H:%M})")
        return self


class Timed(Model):
    """How long a plan reckoned a journey to take, and between which points."""

    minutes: int
    start: Point
    end: Point


class KeptLeg(Leg):
    """A journey of the plan that is being revised."""

    timed: Timed | None = None


class OwnHop(Model):
    """A ride within a stay, in either direction, that its author knows better than an estimate from the distance.

    It also serves from and to anywhere near its ends. A journey planner's time outranks it.
    """

    start: Annotated[Name, Field(description="A place, hotel, airport or station, named as elsewhere")]
    end: Name
    mode: Annotated[HopMode, Field(description="Any car is taxi; any train, bus, boat or lift is transit")]
    minutes: Annotated[int, Field(ge=1, le=300, description="Door to door")]
    price: Annotated[Money | None, Field(description="For the whole party, each way")] = None
    how: Annotated[Name | None, Field(description="What to ride, in a few words")] = None
    by: Author = "traveller"


class Outline(Model):
    """A plan's own days and journeys, which a revision changes as little as it can."""

    days: tuple[OutlineDay, ...] = ()
    """One whose `fill` is None is planned anew, and only its bed is kept."""
    legs: tuple[KeptLeg, ...] = ()
    displaced: tuple[str, ...] = ()
    """The ids of sights whose days are gone."""
    thrift: int = 0
    is_cheaper: bool = False
    """Whether the revision asks to spend less, so that money left over is not spent."""
    only_day: datetime.date | None = None
    """The one day that may change, where the traveller has said so."""


class Today(Model):
    """How the day has really gone."""

    at: Annotated[Name | None, Field(description="Where they are now")] = None
    done: Annotated[tuple[Name, ...], Field(description="Seen already, ahead of the plan")] = ()
    missed: Annotated[tuple[Name, ...], Field(description="Planned earlier, but not seen")] = ()
    closed: Annotated[tuple[Name, ...], Field(description="Shut or sold out today")] = ()
    overslept: Annotated[bool, Field(description="Nothing planned so far today was done")] = False
    raining: bool = False
    tired: bool = False
    only_today: Annotated[bool, Field(description="They said to leave the other days alone")] = False
    delay_minutes: Annotated[int, Field(ge=0, le=1440, description="Today's journey is this late")] = 0
    time: Annotated[datetime.time | None, Field(description="Local time now, only if they said it")] = None
