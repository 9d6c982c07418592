"""Wishes in general terms: so much of something, at such an hour, in such an order."""

from decimal import Decimal
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from tools.domain.base import Model
from tools.domain.money import Money
from tools.domain.outline import DayRef, Name
from tools.domain.place import Clock

Sort = Literal["sight", "meal", "hotel", "journey", "hop"]
Measure = Literal["count", "cost", "minutes", "walk_km", "km"]
Per = Literal["each", "day", "city", "trip"]
_Bound = Annotated[float, Field(ge=0, lt=10**9)] | Money


class Selector(Model):
    """The things that a limit is about. Every part that is given must hold."""

    kind: Sort | None = None
    places: tuple[Name, ...] = ()
    having: Annotated[tuple[Name, ...], Field(description="Any of these tags, dishes, diets, amenities or modes")] = ()
    lacking: Annotated[tuple[Name, ...], Field(description="None of these")] = ()
    days: tuple[DayRef, ...] = ()
    city: Name | None = None


class Limit(Model):
    """At least or at most so much of something. A cost is for the whole party."""

    of: Selector = Selector()
    measure: Measure = "count"
    per: Per = "trip"
    at_least: _Bound | None = None
    at_most: _Bound | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        bounds = {"at_least": self.at_least, "at_most": self.at_most}
        if self.at_least is None and self.at_most is None:
            raise ValueError("a limit needs at_least or at_most")
        for field, bound in bounds.items():
            if self.measure == "cost" and isinstance(bound, float):
                raise ValueError(f"{field} is a cost, so it needs a currency")
            if self.measure != "cost" and isinstance(bound, Money):
                raise ValueError(f"{field} is money, but the measure is {self.measure}")
        if self.at_least is None or self.at_most is None:
            return self
        if len({bound.currency for bound in bounds.values() if isinstance(bound, Money)}) > 1:
            raise ValueError("at_least and at_most are in different currencies")
        if _size(self.at_least) > _size(self.at_most):
            raise ValueError("at_least is more than at_most")
        return self


class Timing(Model):
    """When a place is to be visited, on whichever day."""

    place: Name
    part: Literal["opening", "morning", "afternoon", "sunset", "evening", "dark"] | None = None
    after: Annotated[Clock | None, Field(description="Arrive no earlier")] = None
    arrive_by: Clock | None = None
    stay_until: Clock | None = None
    leave_by: Clock | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for field, late in (("arrive_by", self.arrive_by), ("leave_by", self.leave_by)):
            if self.after and late and late < self.after:
                raise ValueError(f"{field} ({late:%H:%M}) is before after ({self.after:%H:%M})")
        return self


class Order(Model):
    """One place before another."""

    first: Name
    then: Name
    straight: Annotated[bool, Field(description="With no other sight between")] = False


def _size(bound: float | Money) -> Decimal:
    return bound.amount if isinstance(bound, Money) else Decimal(bound)
