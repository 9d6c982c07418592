"""Turns what each person is owed into the fewest payments. Sums are whole numbers of the currency's smallest unit."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import floor

# The search is exponential. With more people than this out of balance, there may be a payment or two to spare.
EXACT_UP_TO = 16


def rounded(exact: Mapping[str, Fraction]) -> dict[str, int]:
    """Balances that still add up to nothing, each less than one unit from the truth."""
    balances = {name: floor(balance) for name, balance in exact.items()}
    by_remainder = sorted(exact, key=lambda name: balances[name] - exact[name])
    for name in by_remainder[: -sum(balances.values())]:
        balances[name] += 1
    return balances


def payments(balances: Mapping[str, int]) -> list[tuple[str, str, int]]:
    """Who pays whom how much. A positive balance is owed to that person.

    A group whose balances cancel settles in one payment fewer than it has people, so the most groups is best.
    """
    groups, rest = _opposites({name: balance for name, balance in balances.items() if balance})
    groups += _most_groups(rest, balances) if len(rest) <= EXACT_UP_TO else [rest]
    return [payment for group in groups for payment in _settle({name: balances[name] for name in group})]


def _opposites(balances: Mapping[str, int]) -> tuple[list[list[str]], list[str]]:
    pairs: list[list[str]] = []
    rest: list[str] = []
    for name, balance in balances.items():
        other = next((other for other in rest if balances[other] == -balance), None)
        if other is None:
            rest.append(name)
        else:
            rest.remove(other)
            pairs.append([other, name])
    return pairs, rest


def _most_groups(names: list[str], balances: Mapping[str, int]) -> list[list[str]]:
    """Dynamic programming over subsets, which are bit masks."""
    bits = {1 << index: name for index, name in enumerate(names)}
    sums, most = [0], [0]
    for subset in range(1, 1 << len(names)):
        lowest = subset & -subset
        sums.append(sums[subset ^ lowest] + balances[bits[lowest]])
        best = max(most[subset ^ bit] for bit in bits if subset & bit)
        most.append(best if sums[subset] else best + 1)
    groups: list[list[str]] = []
    subset = len(sums) - 1
    while subset:
        if not sums[subset]:
            groups.append([])
        _, bit = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        groups[-1].append(bits[bit])
        subset ^= bit
    return groups


def _settle(balances: dict[str, int]) -> Iterator[tuple[str, str, int]]:
    while any(balances.values()):
        debtor, creditor = min(balances, key=balances.__getitem__), max(balances, key=balances.__getitem__)
        amount = min(-balances[debtor], balances[creditor])
        balances[debtor] += amount
        balances[creditor] -= amount
        yield debtor, creditor, amount
