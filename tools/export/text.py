"""Each day as a short message for LINE or WeChat, which show no markup. It holds no references or notes."""

from tools.domain.itinerary import Activity, Day, Itinerary
from tools.export.plain import joined, plain
from tools.export.stamp import stamp
from tools.export.wording import (
    day_heading,
    local_name,
    marks,
    particulars,
    source_name,
    spares_line,
    swap_line,
    titled,
    weather_line,
)
from tools.language.words import say
from tools.underway.holdings import holder_of


def itinerary_text(plan: Itinerary) -> str:
    """Every day, with a blank line between them."""
    days = [day_text(plan, day) for day in plan.itinerary]
    credits = plan.owed_credits
    closing = joined("\n", say("chat.sources", plan.language) if credits else None, *credits, stamp(plan))
    return "\n\n".join(filter(None, [plain(plan.title), *days, plain(spares_line(plan)), closing])) + "\n"


def day_text(plan: Itinerary, day: Day) -> str:
    """One day: when, where, and what to do if it rains."""
    language = plan.language
    lines = [_line(activity, plan) for activity in day.activities]
    return joined("\n", day_heading(plan, day), weather_line(day, language), *lines, swap_line(day, language))


def _line(activity: Activity, plan: Itinerary) -> str:
    language = plan.language
    doubt = source_name(activity.source, language) if activity.source == "model" and activity.step != "night" else ""
    holder = holder_of(plan, activity)
    details = [local_name(activity), *marks(holder, plan), doubt, *particulars(holder, language)]
    return joined(" · ", f"{activity.start:%H:%M} {titled(activity, language)}", *details)
