import csv
import io
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.own_trip import euros
from tools.domain.base import TripError
from tools.domain.money import Money
from tools.domain.outline import Person
from tools.expenses import correct_expense, get_balance, record_expense, remove_expense, settle_up
from tools.export.accounts import balance_markdown, debts_markdown, expenses_markdown
from tools.export.files import render, usual_formats
from tools.export.saved import read_itinerary
from tools.underway.payers import payers
from tools.underway.settling import payments, rounded


def party_of(plan, travellers, *party, **fields):
    request = plan.request.model_copy(update={"travellers": travellers, "party": party} | fields)
    return plan.model_copy(update={"request": request})


def owed(plan):
    return sorted((one.payer, one.payee, str(one.amount.amount), one.amount.currency) for one in settle_up(plan))


async def test_expense_changes_nothing_else_and_is_saved_with_the_trip(plan):
    after = await record_expense(plan, Decimal(900), "concert", "eur", "ana")
    assert after.model_copy(update={"expenses": ()}) == plan
    assert owed(after) == [("Ben", "Ana", "300", "EUR"), ("Cy", "Ana", "300", "EUR")]
    assert read_itinerary(render(after, "json").data) == after


async def test_odd_cents_are_rounded_once_over_all_expenses(plan):
    for _ in range(3):
        plan = await record_expense(plan, Decimal(100), "dinner", paid_by="Ana")
    assert owed(plan) == [("Ben", "Ana", "100", "EUR"), ("Cy", "Ana", "100", "EUR")]


async def test_one_currency_is_settled_in_it_and_several_in_the_trips(plan):
    plan = await record_expense(plan, Decimal(1000), "sushi", "JPY", "Ana")
    assert sorted(payment[2:] for payment in owed(plan)) == [("333", "JPY"), ("334", "JPY")]
    plan = await record_expense(plan, Decimal(30), "taxi", "EUR", "Ben")
    assert {payment[3] for payment in owed(plan)} == {"EUR"}
    assert "converted" in debts_markdown(settle_up(plan), plan, "en")


async def test_repayment_settles_a_debt_and_is_no_spending(plan):
    plan = await record_expense(plan, Decimal(90), "dinner", "USD", "Ana", ["Ana", "Ben"])
    spent = get_balance(plan).spent
    plan = await record_expense(plan, Decimal(45), paid_by="Ben", paid_back_to="Ana")
    assert (owed(plan), get_balance(plan).spent) == ([], spent)


async def test_expense_is_corrected_or_removed_by_number_or_name(plan):
    for what in ("dinner", "taxi", "dinner at Enzo"):
        plan = await record_expense(plan, Decimal(30), what, paid_by="Ana")
    plan = await correct_expense(plan, "taxi", amount=Decimal("12.50"), paid_by="BEN")
    assert (plan.expenses[1].amount, plan.expenses[1].paid_by) == (euros("12.50"), "Ben")
    assert [one.number for one in remove_expense(plan, "#1").expenses] == [2, 3]
    assert [one.number for one in remove_expense(plan).expenses] == [1, 2]
    for which, key in (("dinner", "spend.several"), ("museum", "spend.no_such"), ("9", "spend.no_such")):
        with pytest.raises(TripError, match=key):
            remove_expense(plan, which)


@pytest.mark.parametrize(
    ("amount", "currency", "key"),
    [
        ("0", "EUR", "nothing"),
        ("0.001", "EUR", "nothing"),
        ("-5", "EUR", "amount"),
        ("NaN", "EUR", "amount"),
        ("5", "euros", "currency"),
    ],
)
async def test_bad_sum_is_refused(plan, amount, currency, key):
    with pytest.raises(TripError, match=key):
        await record_expense(plan, Decimal(amount), "x", currency, "Ana")


@pytest.mark.parametrize(
    ("travellers", "fields", "paying", "expected"),
    [
        (2, {}, ["Ana"], ["Ana", "me"]),
        (2, {}, ["Ana", "Ben"], ["Ana", "Ben"]),
        (3, {}, ["我"], ["me", "Traveller 2", "Traveller 3"]),
        (4, {"children": 2}, ["I"], ["me", "Traveller 2"]),
        (1, {"assumed": ("travellers",)}, ["Ana"], ["Ana", "me"]),
        (1, {"assumed": ("travellers",)}, ["Ana", "me", "Ben"], ["Ana", "me", "Ben"]),
    ],
)
async def test_unnamed_party_is_pieced_together(plan, travellers, fields, paying, expected):
    plan = party_of(plan, travellers, **fields)
    for name in paying:
        plan = await record_expense(plan, Decimal(60), paid_by=name)
    assert payers(plan) == expected


async def test_children_do_not_pay_and_a_friend_shares_only_their_own_expense(plan):
    family = party_of(plan, 3, Person(name="Ana"), Person(name="Ben"), Person(name="Bo", age=6), children=1)
    assert owed(await record_expense(family, Decimal(60), paid_by="Ana")) == [("Ben", "Ana", "30", "EUR")]
    alone = await record_expense(party_of(plan, 1), Decimal(500), "hotel")
    assert owed(await record_expense(alone, Decimal(60), paid_by="Ana")) == [("me", "Ana", "30", "EUR")]


@pytest.mark.parametrize(("payer", "key"), [("me", "who_are_you"), ("Dee", "stranger")])
async def test_payer_who_may_be_one_of_a_named_party_is_asked_about(plan, payer, key):
    with pytest.raises(TripError, match=key):
        await record_expense(plan, Decimal(10), paid_by=payer)


async def test_what_is_left_counts_a_paid_booking_once(plan, clock):
    clock(11, "21:00")
    plan = await record_expense(plan, Decimal(100), "dinner", paid_by="Ana")
    assert (get_balance(plan).left, get_balance(plan).ahead) == (825, euros(135))
    plan = await record_expense(plan, Decimal(75), "Vatican tickets", paid_by="Ben")
    assert get_balance(plan).left == 825
    plan = await record_expense(plan, Decimal(900), "concert", paid_by="Cy")
    assert balance_markdown(get_balance(plan), "en").startswith("You are €75 over your budget of €1,000.")


async def test_sum_with_no_currency_is_local_during_the_trip(plan, clock):
    plan = plan.model_copy(update={"total": Money.of(400, "GBP")})
    assert (await record_expense(plan, Decimal(5), paid_by="Ana")).expenses[0].amount.currency == "GBP"
    clock(13, "02:00")
    assert (await record_expense(plan, Decimal(5), paid_by="Ana")).expenses[0].amount.currency == "EUR"


async def test_export_adds_up_to_what_was_spent_and_keeps_text_as_text(plan):
    assert "expenses" not in usual_formats(plan)
    plan = await record_expense(plan, Decimal(20), "=1+1 *x*", "USD", "Ana")
    plan = await record_expense(plan, Decimal(5), paid_by="Ben", paid_back_to="Ana")
    rows = list(csv.DictReader(io.StringIO(render(plan, "expenses").data.decode("utf-8-sig"))))
    assert "expenses" in usual_formats(plan)
    assert sum(Decimal(row["Spent (EUR)"] or 0) for row in rows) == get_balance(plan).spent.amount
    assert rows[0]["For"] == "'=1+1 *x*"
    assert r"\*x\*" in expenses_markdown(plan, "zh-Hant")


def fewest(balances):
    """By trying every way to split off a group that cancels."""
    if not balances:
        return 0
    first, *rest = balances
    groups = (group for size in range(1, len(rest) + 1) for group in combinations(rest, size))
    return min(
        len(group) + fewest(list((Counter(rest) - Counter(group)).elements()))
        for group in groups
        if first + sum(group) == 0
    )


@given(st.lists(st.integers(-9, 9), max_size=7))
def test_payments_settle_everybody_and_are_the_fewest(some):
    balances = {f"p{n}": balance for n, balance in enumerate([*some, -sum(some)])}
    found, left = payments(balances), dict(balances)
    for payer, payee, amount in found:
        assert amount > 0
        left[payer] += amount
        left[payee] -= amount
    assert not any(left.values())
    assert len(found) == fewest([balance for balance in balances.values() if balance])


def test_fifty_people_are_settled_too():
    balances = {f"p{n}": n * n for n in range(1, 50)}
    assert len(payments(balances | {"host": -sum(balances.values())})) == 49


@given(st.lists(st.fractions(-100, 100, max_denominator=12), max_size=8))
def test_rounded_balances_cancel_and_are_within_a_cent(some):
    exact = {f"p{n}": balance for n, balance in enumerate([*some, -sum(some, Fraction())])}
    balances = rounded(exact)
    assert sum(balances.values()) == 0
    assert all(abs(balances[name] - exact[name]) < 1 for name in exact)
