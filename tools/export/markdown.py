"""The itinerary as Markdown that also reads well as plain text, for chat, terminals and files."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from urllib.parse import quote

from tools.domain.itinerary import Activity, Day, Itinerary, Lodging
from tools.domain.money import Money
from tools.domain.text import Language
from tools.export.plain import WEB_ADDRESS, joined, plain
from tools.export.wording import (
    bed_line,
    cost_summary,
    facts,
    headline,
    hop_line,
    marks,
    particulars,
    private,
    source_name,
    summary,
    weather_line,
)
from tools.language.words import say, show
from tools.underway.checklist import sales_line
from tools.underway.holdings import is_booked, open_reservations

_MARKUP = re.compile(r"[\\`*\[\]<>|#~]|(?<!\w)_|_(?!\w)|&(?=#?\w+;)")


def escape(text: str) -> str:
    """Text that stays text: on one line, with no markup of its own."""
    return _escaped(plain(text))


def escape_but_bold(text: str) -> str:
    """As `escape`, keeping **bold**."""
    pieces = [_escaped(piece) for piece in plain(text).split("**")]
    if len(pieces) % 2 == 0:
        return "".join(pieces)
    whole = pieces[0]
    for bold, following in zip(pieces[1::2], pieces[2::2], strict=True):
        # Markdown sees no bold whose stars have a letter on the outside and anything else on the inside.
        first, last = (r"\w" if beside.isalnum() else r"\S" for beside in (whole[-1:], following[:1]))
        whole += re.sub(rf"(?<!\\){first}.*(?<={last})", r"**\g<0>**", bold, count=1) + following
    return whole


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda match: "\\" + match[0], text)


def escape_lines(text: str) -> str:
    """As `escape`, keeping the paragraphs."""
    return "\n\n".join(map(escape, text.split("\n\n")))


def link(label: str, url: str) -> str:
    """A link whose label stays text."""
    return f"[{escape(label)}]({quote(url, safe=':/?&=%#+,;@')})"


def with_links(text: str) -> str:
    """As `escape`, with each web address as a link that shows only its site."""
    pieces = WEB_ADDRESS.split(plain(text))
    pieces[::2] = map(_escaped, pieces[::2])
    pieces[1::2] = (link(address.split("/")[2].removeprefix("www."), address) for address in pieces[1::2])
    return "".join(pieces)


def itinerary_markdown(plan: Itinerary, changes: Sequence[str] = ()) -> str:
    """The whole plan. It opens with what was understood, assumed and not met, and ends with the costs."""
    language = plan.language
    blocks = [
        f"# {escape(plan.title)}",
        *(f"**{escape(reason)}**" for wish, reason in zip(plan.waived, plan.unmet, strict=False) if wish == "budget"),
        escape(summary(plan)),
        _section("changes", language, changes),
        _section("unmet", language, [text for text in plan.unmet if not _is_shortfall(plan, text)]),
        _section("assumed", language, plan.assumptions),
        _section("warnings", language, plan.warnings),
        hotels_markdown(plan),
        *(day_markdown(plan, day) for day in plan.itinerary),
        _section("spares", language, plan.spares),
        bookings_markdown(plan),
        _section("before_you_go", language, plan.before_you_go),
        _section(
            "sources", language, list(map(with_links, (say("chat.legend", language), *plan.credits))), escaped=True
        ),
        costs_markdown(plan),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def revision_markdown(plan: Itinerary, changes: Sequence[str], days: Sequence[Day], remarks: Sequence[str]) -> str:
    """What a revision changed, the days that differ, and the costs."""
    blocks = [
        _section("changes", plan.language, changes),
        _section("warnings", plan.language, remarks),
        *(day_markdown(plan, day) for day in days),
        costs_markdown(plan),
        _section("sources", plan.language, list(map(with_links, plan.owed_credits)), escaped=True),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def hotels_markdown(plan: Itinerary) -> str:
    """Where the traveller stays, and why."""
    return _section("hotels", plan.language, [_bed(bed, plan) for bed in plan.lodgings], escaped=True)


def bookings_markdown(plan: Itinerary) -> str:
    """What to book ahead, and by when."""
    return _section("book_ahead", plan.language, list(_reservations(plan)), escaped=True)


def day_markdown(plan: Itinerary, day: Day) -> str:
    """One day."""
    language, number = plan.language, plan.itinerary.index(day) + 1
    heading = say("chat.day", language, number=number, date=day.date, city=day.location, title=day.title)
    walking = say("chat.walking", language, km=day.walking_km) if day.walking_km >= 1 else ""
    tips = day.tips.splitlines()
    if swap := day.rainy_swap:
        tips.append(say("chat.swap", language, place=swap.name, instead_of=swap.instead_of))
    blocks = [
        f"## {escape(heading)}",
        escape(" · ".join(filter(None, (weather_line(day, language), walking)))),
        escape(day.story),
        "\n".join(_activity(activity, plan) for activity in day.activities) or say("chat.in_transit", language),
        "  \n".join(f"> {escape(tip)}" for tip in tips),
    ]
    return "\n\n".join(filter(None, blocks))


def costs_markdown(plan: Itinerary) -> str:
    """The costs by category, and what the total does and does not cover."""
    language, sums = plan.language, dict[str, Decimal]()
    for line in plan.costs:
        sums[line.category] = sums.get(line.category, Decimal(0)) + line.amount.amount
    lines = [
        say(
            "chat.cost_line",
            language,
            name=say(f"word.{category}", language),
            cost=Money.of(sums[category], plan.total.currency),
        )
        for category in ("journeys", "lodging", "meals", "sights", "local")
        if category in sums
    ]
    *notes, total = cost_summary(plan)
    blocks = [
        _section("costs", language, lines) or f"## {say('chat.costs', language)}",
        escape(" ".join(notes)),
        f"**{escape(total)}**",
    ]
    return "\n\n".join(filter(None, blocks))


def _is_shortfall(plan: Itinerary, text: str) -> bool:
    return ("budget", text) in zip(plan.waived, plan.unmet, strict=False)


def _section(key: str, language: Language, lines: Sequence[str], *, escaped: bool = False) -> str:
    items = "\n".join(f"- {line if escaped else escape(line)}" for line in lines)
    return f"## {say(f'chat.{key}', language)}\n\n{items}" if lines else ""


def _activity(activity: Activity, plan: Itinerary) -> str:
    language = plan.language
    clock, label, name = headline(activity, language)
    is_stop = activity.kind in ("visit", "transport") or (activity.kind == "meal" and activity.source != "estimate")
    title = (
        escape(label)
        + (" " if label and language == "en" else "")
        + (f"**{escape(name)}**" if is_stop else escape(name))
    )
    hop = hop_line(activity, language)
    details = [escape(fact) for fact in (*facts(activity, language), *marks(activity, plan))]
    if activity.passage and activity.site:
        details.append(link(say("chat.search", language), activity.site))
    lines = [
        f"- {clock} {title}" + (f" · {escape(hop)}" if hop else ""),
        escape(activity.why or ""),
        " · ".join(details),
        escape(joined(" · ", *particulars(activity, language))),
        escape(joined(" · ", *private(activity, language))) if activity.kind != "lodging" else "",
    ]
    return "  \n  ".join(filter(None, lines))


def _bed(bed: Lodging, plan: Itinerary) -> str:
    language = plan.language
    price = say("chat.rate", language, rate=bed.rate) if bed.rate else say("chat.unpriced", language)
    name = link(bed.name, bed.site) if bed.site else escape(bed.name)
    area = say("tip.place", language, place=bed.area, tip=bed.area_why) if bed.area_why else ""
    others = [
        f"{other.name} ({show(other.price, language)})" if other.price else other.name for other in bed.alternatives
    ]
    source = source_name(bed.source, language) if bed.source in ("model", "traveller") else ""
    stay = joined(" · ", bed_line(bed, language), price, source, *marks(bed, plan))
    lines = [
        bed.why or "",
        area,
        joined(" · ", *particulars(bed, language), *private(bed, language)),
        say("chat.alternatives", language, others=others) if others and not is_booked(bed) else "",
    ]
    return "  \n  ".join([f"**{name}** · {escape(stay)}", *map(escape, filter(None, lines))])


def _reservations(plan: Itinerary) -> Iterator[str]:
    for booking in open_reservations(plan):
        name = link(booking.name, booking.site) if booking.site else escape(booking.name)
        deadline = say("chat.book_by", plan.language, date=booking.date, by=booking.book_by)
        yield name + escape(deadline + sales_line(booking.on_sale, plan.language))
