"""Who shares the trip's expenses. Few travellers name their party, so it is pieced together from who has paid."""

from collections.abc import Sequence
from itertools import count, islice

from tools.domain.base import TripError
from tools.domain.expense import Expense
from tools.domain.itinerary import Itinerary
from tools.domain.text import Language
from tools.language.script import fold
from tools.language.words import say

ME = "me"
_ADULT_AGE = 18


def payers(plan: Itinerary) -> list[str]:
    """The adults: those named in the party, then in expenses, then the speaker, then numbered travellers."""
    seats, names = _seats(plan), _named_adults(plan)
    if seats == 1:
        return names[:1] or [ME]
    names = list(dict.fromkeys([*names, *(expense.paid_by for expense in plan.expenses)]))
    if seats is None:
        seats = max(len(names), plan.request.travellers, 1 if names in ([], [ME]) else 2)
    sharers = (name for expense in plan.expenses for name in expense.shared_by)
    children = {person.name for person in plan.request.party} - set(_named_adults(plan))
    names = [name for name in dict.fromkeys([*names, *sharers, ME]) if name not in children][:seats]
    numbered = (say("spend.someone", plan.language, number=number) for number in count(len(names) + 1))
    return [*names, *islice((name for name in numbered if name not in names), seats - len(names))]


def spelled(plan: Itinerary, name: str) -> str:
    """The name as the trip already has it, so that "ana" is Ana and "I" is the speaker."""
    if _is_speaker(name):
        return payers(plan)[0] if _seats(plan) == 1 else ME
    known = [person.name for person in plan.request.party]
    known += [one for expense in plan.expenses for one in (expense.paid_by, *expense.shared_by)]
    return next((one for one in known if fold(name) and fold(one) == fold(name)), name.strip())


def placed(plan: Itinerary, expense: Expense) -> Expense:
    """The expense, once it is clear who its people are. `plan` holds the other expenses.

    Raises:
        TripError: It names somebody for whom the party has no room, who may be one of them by another name.
    """
    party = payers(plan.model_copy(update={"expenses": (*plan.expenses, expense)}))
    if ME in (expense.paid_by, *expense.shared_by) and ME not in party:
        raise TripError("spend.who_are_you", names=party)
    if expense.shared_by or expense.paid_by in party:
        return expense
    if len(party) == 1:
        return expense.model_copy(update={"shared_by": (expense.paid_by, *party)})
    raise TripError("spend.stranger", name=expense.paid_by, count=len(party))


def called(names: Sequence[str], language: Language) -> list[str]:
    """The names as a reply says them."""
    return [say("spend.you", language) if name == ME else name for name in names]


def _seats(plan: Itinerary) -> int | None:
    """How many adults there are; None where the traveller never said."""
    request = plan.request
    if "travellers" in request.assumed:
        return None
    return max(1, request.travellers - request.children, len(_named_adults(plan)))


def _named_adults(plan: Itinerary) -> list[str]:
    adults = [person for person in plan.request.party if person.age is None or person.age >= _ADULT_AGE]
    return [ME if _is_speaker(person.name) else person.name for person in adults]


def _is_speaker(name: str) -> bool:
    words = f"{say('spend.speaker', 'en')} {say('spend.speaker', 'zh-Hans')}".split()
    return fold(name) in words
