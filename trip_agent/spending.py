"""Tools for money spent on the current trip."""

from decimal import Decimal
from typing import Annotated, Literal

from google.adk.agents.context import Context
from pydantic import Field

from tools import expenses
from tools.domain.expense import Expense
from tools.domain.itinerary import Itinerary
from tools.domain.outline import Name
from tools.domain.request import MAX_TRAVELLERS
from tools.export import accounts
from tools.export.markdown import escape
from trip_agent.conversation import SHOWN, Conversation

Sharers = Annotated[tuple[Name, ...], Field(max_length=MAX_TRAVELLERS)]


async def record_expense(
    amount: Decimal,
    tool_context: Context,
    what: Name | None = None,
    currency: Annotated[str | None, Field(description="ISO code, if said")] = None,
    paid_by: Annotated[Name, Field(description="A name, or 'me'")] = "me",
    shared_by: Annotated[Sharers, Field(description="If not everyone")] = (),
    paid_back_to: Name | None = None,
) -> dict[str, str]:
    """Records money that somebody spent or paid back on the trip. It is not a budget."""
    plan = Conversation(tool_context).require_plan()
    plan = await expenses.record_expense(plan, amount, what, currency, paid_by, shared_by, paid_back_to)
    return _kept(plan, "spend.recorded", plan.expenses[-1], tool_context)


async def change_expense(
    tool_context: Context,
    which: Annotated[str | int | None, Field(description="Its number or what it was for; else the last")] = None,
    remove: bool = False,
    amount: Decimal | None = None,
    currency: str | None = None,
    what: Name | None = None,
    paid_by: Name | None = None,
    shared_by: Sharers | None = None,
) -> dict[str, str]:
    """Corrects or removes a recorded expense."""
    plan = Conversation(tool_context).require_plan()
    old = expenses.find_expense(plan, None if which is None else str(which))
    number = str(old.number)
    if remove:
        return _kept(expenses.remove_expense(plan, number), "spend.removed", old, tool_context)
    plan = await expenses.correct_expense(
        plan, number, amount=amount, what=what, currency=currency, paid_by=paid_by, shared_by=shared_by
    )
    return _kept(plan, "spend.corrected", expenses.find_expense(plan, number), tool_context)


async def get_spending(view: Literal["list", "debts", "left"], tool_context: Context) -> dict[str, str]:
    """The recorded expenses, who owes what, or what is left of the budget."""
    conversation = Conversation(tool_context)
    plan, language = conversation.require_plan(), conversation.language
    if view == "list":
        conversation.reply(accounts.expenses_markdown(plan, language))
    elif view == "debts":
        _show_debts(plan, plan, conversation)
    else:
        conversation.reply(accounts.balance_markdown(expenses.get_balance(plan), language))
    return SHOWN


def _kept(plan: Itinerary, key: str, expense: Expense, context: Context) -> dict[str, str]:
    """Saves the expenses, with no step for `undo`, which is for plans, and says how things stand."""
    conversation = Conversation(context)
    before = conversation.require_plan()
    conversation.store("itinerary", plan.model_dump(mode="json"))
    line = accounts.expense_line(expense, plan if expense in plan.expenses else before, conversation.language)
    conversation.reply(escape(conversation.say(key, line=line)))
    if plan.expenses and (expenses.settle_up(plan) or expenses.settle_up(before)):
        _show_debts(plan, before, conversation)
    return SHOWN


def _show_debts(plan: Itinerary, before: Itinerary, conversation: Conversation) -> None:
    """Once a reply, however many expenses the message held."""
    outdated, current = (
        accounts.debts_markdown(expenses.settle_up(one), one, conversation.language) for one in (before, plan)
    )
    conversation.turn.replies[:] = [reply for reply in conversation.turn.replies if reply != outdated]
    conversation.reply(current)
