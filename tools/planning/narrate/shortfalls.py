"""Declares, with its figures, each wish that the finished plan still falls short of."""

from collections.abc import Sequence
from datetime import time, timedelta
from itertools import groupby

from tools.domain.itinerary import Itinerary, Problem
from tools.domain.money import Money
from tools.domain.text import Text
from tools.language.words import has_message, phrase
from tools.planning.checker.breach import Breach
from tools.planning.remarks import Remarks
from tools.planning.wishes.forms import DAY, HOP, HOTEL, JOURNEY, PRICED, Limit, Order, Selection, Window, chiefly

_NAMED = 3


def declare(plan: Itinerary, breaches: Sequence[Breach]) -> Itinerary:
    """The plan with one more problem for each wish that is broken."""
    remarks = Remarks(plan.language)
    for wish, group in groupby(sorted(breaches, key=lambda breach: breach.wish), key=lambda breach: breach.wish):
        key, values = _worded(list(group))
        remarks.give_up(wish, key, **values)
    return with_problems(plan, remarks.problems)


def with_problems(plan: Itinerary, problems: Sequence[Problem]) -> Itinerary:
    """The plan with these problems too; those that break a wish are also listed as unmet."""
    problems = [problem for problem in problems if problem not in plan.problems]
    unmet = [problem for problem in problems if problem.unmet]
    update = {
        "problems": (*plan.problems, *problems),
        "unmet": (*plan.unmet, *(problem.message for problem in unmet)),
        "waived": (*plan.waived, *(problem.wish for problem in unmet)),
    }
    return plan.model_copy(update=update)


def _worded(breaches: list[Breach]) -> tuple[str, dict[str, object]]:
    """The message for the breaches of one wish, with the figures of the worst."""
    breach = max(breaches, key=lambda one: abs(one.found - one.bound))
    form = breach.form
    names = list(dict.fromkeys(one.name for one in breaches if one.name))[:_NAMED]
    values: dict[str, object] = {"place": names, "date": breach.date}
    if isinstance(form, Window):
        return "shortfall.not_clear" if form.edge == "clear" else "shortfall.off_hour", values | {"span": _span(form)}
    if isinstance(form, Order):
        return "shortfall.order", {"first": _subject(form.first), "then": _subject(form.then)}
    if not isinstance(form, Limit):
        return f"shortfall.{breach.reason}", values
    values |= {"what": _subject(form.of), "found": _figure(form, breach.found), "bound": _figure(form, breach.bound)}
    if form.is_budget and breach.reason == "over":
        short = Money.of(str(breach.found - breach.bound), form.currency or "")
        return "caveat.over_budget", {"budget": values["bound"], "total": values["found"], "short": short}
    if breach.reason == "forbidden":
        return _forbidden(form.of, breaches), values | {"what": _ruled_out(form.of)}
    if breach.reason == "under" and breach.found == 0 and len(form.of.places) == 1:
        return "shortfall.no_night" if form.of.kinds == HOTEL else "shortfall.missing", values
    if breach.reason == "unconfirmed":
        return "shortfall.each_unconfirmed", values
    if form.per == "each":
        return f"shortfall.each_{breach.reason}", values
    dates = [one.date for one in breaches if one.date]
    if len(dates) > 1:
        scope = phrase("shortfall.at_worst", date=breach.date, days=len(dates))
    else:
        scope = phrase("shortfall.on", dates=dates) if dates else phrase("shortfall.in_all")
    if breach.reason == "over" and form.measure == "cost" and form.of.kinds in (JOURNEY, HOP):
        return f"shortfall.over_{min(form.of.kinds)}_fares", values | {"scope": scope}
    return f"shortfall.{breach.reason}_limit", values | {"scope": scope}


def _span(window: Window) -> Text:
    if (window.first, window.last) == (0, DAY):
        return phrase("shortfall.all_day")
    return phrase("shortfall.hours", start=_clock(window.first), end=_clock(window.last))


def _forbidden(of: Selection, breaches: Sequence[Breach]) -> str:
    if of.lacking:
        return "shortfall.lacking"
    is_by_a_mode = bool(of.having) and all(breach.kind == "hop" for breach in breaches)
    return "shortfall.way" if is_by_a_mode else "shortfall.forbidden"


def _ruled_out(of: Selection) -> list[Text]:
    return _words(of.lacking[:1] or of.having or of.places or [of.city]) or [_subject(of)]


def _subject(of: Selection) -> Text:
    words = _words([*of.places, *of.having, of.asked_as, of.city])
    if words:
        return phrase("shortfall.these", words=words)
    return phrase("shortfall.everything" if of.kinds == PRICED else f"shortfall.kind_{min(of.kinds)}")


def _words(words: Sequence[str | None]) -> list[Text]:
    plain = [word.removeprefix(chiefly("")) for word in words if word]
    return [phrase(f"word.{word}") if has_message(f"word.{word}") else Text(en=word) for word in plain]


def _figure(limit: Limit, amount: float) -> object:
    if limit.currency:
        return Money.of(str(amount), limit.currency)
    if limit.measure == "minutes":
        return timedelta(minutes=amount)
    return round(amount) if limit.measure == "count" else phrase("shortfall.km", km=float(amount))


def _clock(minute: int) -> time:
    return time(*divmod(min(max(0, minute), DAY - 1), 60))
