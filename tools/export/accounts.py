"""Expenses, debts and what is left of the budget, as Markdown for a chat."""

from collections.abc import Sequence

from tools.domain.expense import Expense
from tools.domain.itinerary import Itinerary
from tools.domain.money import Money
from tools.domain.text import Language
from tools.export.markdown import escape
from tools.language.words import say, show
from tools.underway.ledger import Balance, Payment, spent
from tools.underway.payers import called, payers


def expense_line(expense: Expense, plan: Itinerary, language: Language) -> str:
    """One expense, with who shares it. It is not escaped."""
    sharers = list(expense.shared_by) or payers(plan)
    if expense.repayment:
        key = "spend.line_repayment"
    elif len(sharers) > 1:
        key = "spend.line"
    else:
        key = "spend.line_alone" if sharers == [expense.paid_by] else "spend.line_for"
    money = show(expense.amount, language)
    if expense.worth.currency != expense.amount.currency:
        money = say("spend.converted", language, money=expense.amount, worth=expense.worth)
    payer, *names = called([expense.paid_by, *sharers], language)
    return say(key, language, number=expense.number, what=expense.what, money=money, payer=payer, names=names)


def expenses_markdown(plan: Itinerary, language: Language) -> str:
    """Every expense, and their sum."""
    if not plan.expenses:
        return say("spend.none", language)
    lines = [f"{show(one.date, language, 'short')} · {expense_line(one, plan, language)}" for one in plan.expenses]
    return "\n".join(f"- {escape(line)}" for line in lines) + f"\n\n{say('spend.total', language, money=spent(plan))}"


def debts_markdown(payments: Sequence[Payment], plan: Itinerary, language: Language) -> str:
    """Who pays whom."""
    if not payments:
        return say("spend.square" if plan.expenses else "spend.none", language)
    lines = []
    for payment in payments:
        payer, payee = called([payment.payer, payment.payee], language)
        lines.append(f"- {escape(say('spend.payment', language, payer=payer, payee=payee, money=payment.amount))}")
    blocks = [say("spend.debts", language, count=len(payments)), "\n".join(lines)]
    if len({expense.amount.currency for expense in plan.expenses}) > 1:
        blocks.append(say("spend.mixed", language))
    return "\n\n".join(blocks)


def balance_markdown(balance: Balance, language: Language) -> str:
    """What is left, and whether the rest of the plan fits in it."""
    left, currency = balance.left, balance.spent.currency
    if left is None:
        sentences = [say("spend.no_budget", language)]
    else:
        key = "spend.left" if left >= 0 else "spend.over"
        sentences = [say(key, language, money=Money.of(abs(left), currency), budget=balance.budget)]
    sentences.append(say("spend.total", language, money=balance.spent))
    if balance.prepaid.amount:
        sentences.append(say("spend.prepaid", language, money=balance.prepaid))
    if balance.ahead.amount:
        sentences.append(say("spend.ahead" if balance.has_begun else "spend.ahead_all", language, money=balance.ahead))
        if left is not None and left >= 0:
            gap = left - balance.ahead.amount
            sentences.append(
                say("spend.spare" if gap >= 0 else "spend.short", language, money=Money.of(abs(gap), currency))
            )
    return (" " if language == "en" else "").join(sentences)
