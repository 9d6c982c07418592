"""The party and the budget, where a plan's opening lines give them."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tools.domain.money import Money
from tools.domain.request import MAX_TRAVELLERS
from tools.files.words import WORDS
from tools.language.money import read_money
from tools.language.numbers import find_number, parse_number
from tools.language.script import detect_language
from tools.language.vocabulary import searchable

_COUNT = r"(?<![\d.,])(\d\d?(?!\d)|two|three|four|five|six|seven|eight|[两二三四五六七八九十])"
_CHILDREN = re.compile(_COUNT + r" ?个?(?:kids?|child(?:ren)?|teens?|小孩?|儿童|孩子)", re.IGNORECASE)
_LONGEST_SIGN = 9


def party_in(lines: Sequence[str]) -> int | None:
    """How many go, from "4 people", "2 adults and 2 kids", "family of five" or 2大1小."""
    for line in map(searchable, lines):
        if whole := WORDS.pattern("party_lead", "{}:? ?" + _COUNT + r"(?! ?(?:adults|大))").search(line):
            return _possible(parse_number(whole[1]))
        if some := WORDS.pattern("party", _COUNT + r" ?(?:{}(?!均)|大(?=\d))").search(line):
            children = _CHILDREN.search(line, some.end())
            return _possible(parse_number(some[1]) + (parse_number(children[1]) if children else 0))
    return None


def budget_in(lines: Sequence[str], travellers: int | None) -> Money | None:
    """The sum after "budget", for the whole party."""
    for line in lines:
        plain = searchable(line)
        if not (word := WORDS.pattern("budget").search(plain)):
            continue
        lead = re.split(r"[,;|·。]", plain[: word.start()])[-1]
        clause = re.split(r"[;|·。(]|,(?!\d{3})|\. ", plain[word.end() :])[0]
        if not WORDS.pattern("not_the_budget").search(lead + clause) and (money := _sum_in(clause, line)):
            return money.times(travellers or 1) if WORDS.pattern("per_person").search(lead + clause) else money
    return None


def _sum_in(clause: str, line: str) -> Money | None:
    if not (number := find_number(clause)):
        return None
    before = re.search(r"[A-Z]{0,3}[^\w\s:]? ?$", clause[: number.start()])
    for end in range(number.end() + _LONGEST_SIGN, number.end() - 1, -1):
        for start in (before.start() if before else number.start(), number.start()):
            if not re.match(r"[A-Za-z]{2}", clause[end - 1 : end + 1]):
                with suppress(ValueError):
                    return read_money(clause[start:end], detect_language(line))
    return None


def _possible(count: object) -> int | None:
    return number if 1 <= (number := int(str(count))) <= MAX_TRAVELLERS else None
