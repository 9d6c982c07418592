"""Money that the party has really spent. It is kept beside the plan's costs, and changes no cost or budget."""

import datetime
from typing import Annotated

from pydantic import Field

from tools.domain.base import Model
from tools.domain.money import Money
from tools.domain.outline import Name

MAX_EXPENSES = 2000


class Expense(Model):
    """One payment."""

    number: Annotated[int, Field(ge=1)]
    date: datetime.date
    what: Name
    amount: Money
    """As it was paid."""
    worth: Money
    """In the trip's currency, at the rate of the day it was recorded, so that debts do not drift."""
    paid_by: Name
    shared_by: tuple[Name, ...] = ()
    """Empty for all the adults."""
    repayment: bool = False
    """One of the party paying another back, which is no spending."""
