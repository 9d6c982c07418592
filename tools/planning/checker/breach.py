"""A wish that a plan does not keep."""

import datetime
from dataclasses import dataclass

from tools.domain.itinerary import Fault
from tools.planning.wishes.forms import Form


@dataclass(frozen=True)
class Breach:
    """What was asked, what was found instead, and where."""

    wish: str
    reason: str
    message: str
    form: Form | None = None
    """None for a part of the outline."""
    name: str = ""
    kind: str = ""
    date: datetime.date | None = None
    found: float = 0
    bound: float = 0

    def as_fault(self) -> Fault:
        """The fault that it is, unless the plan declares it."""
        rule = "wishes"
        if self.wish == "budget":
            rule = "money"
        elif self.reason == "clear":
            rule = "rhythm"
        return Fault(rule=rule, date=self.date, name=self.name, message=self.message)
