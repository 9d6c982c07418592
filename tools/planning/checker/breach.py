"""A wish that a plan does not keep."""

import datetime
from dataclasses import dataclass

from tools.domain.itinerary import Fault
from tools.planning.wishes.forms import Form, Window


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
        is_rhythm = isinstance(self.form, Window) and self.form.edge == "clear"
        rule = "money" if self.wish == "budget" else "rhythm" if is_rhythm else "wishes"
        return Fault(rule=rule, date=self.date, name=self.name, message=self.message)
