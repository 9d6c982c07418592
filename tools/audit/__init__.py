"""Checks anyone's itinerary, mends it, and makes trips of saved places and confirmations."""

from collections.abc import Sequence

from tools.audit.case import open_case
from tools.audit.mend import add, mend
from tools.audit.reading import report_of
from tools.audit.recognise import kind_of, looks_like_plan, model_material
from tools.audit.report import DayResult, Mended, Remark, Report, report_markdown
from tools.domain.itinerary import Itinerary
from tools.domain.request import Wishes
from tools.domain.text import Language
from tools.files.plan import SUFFIXES, Upload
from tools.files.transcript import Transcript, transcribe_prompt

__all__ = [
    "SUFFIXES",
    "DayResult",
    "Mended",
    "Remark",
    "Report",
    "Transcript",
    "Upload",
    "add_to_trip",
    "audit",
    "fix",
    "kind_of",
    "looks_like_plan",
    "model_material",
    "report_markdown",
    "transcribe_prompt",
]

Files = bytes | str | Upload | Sequence[Upload]
"""One file's bytes or text, one upload, or several that together make one trip."""


async def audit(data: Files, filename: str = "", language: Language | None = None) -> Report:
    """What was read of a plan, its faults, and what could not be checked.

    Raises:
        TripError: The file cannot be read, or holds no plan.
    """
    return report_of(await open_case(_uploads(data, filename), language))


async def fix(
    data: Files, filename: str = "", language: Language | None = None, *, wishes: Wishes | None = None
) -> Mended:
    """A checked itinerary, and what was read and changed.

    A plan is changed only where it is wrong, saved places are grouped into days, and days are filled in round
    confirmations. `wishes`, such as the party and the budget, outrank what the files say.

    Raises:
        TripError: The file cannot be read, or names no city or place that is known.
    """
    wishes = wishes or Wishes()
    return await mend(await open_case(_uploads(data, filename), language, wishes.destinations), wishes)


async def add_to_trip(plan: Itinerary, data: Files, filename: str = "") -> Mended:
    """The trip with the files' confirmations as firm items, and their saved places fitted in where there is room.

    Raises:
        TripError: The file cannot be read, or nothing in it belongs to this trip.
    """
    cities = [city.name.en for city in plan.route]
    return await add(await open_case(_uploads(data, filename), plan.language, cities), plan)


def _uploads(data: Files, filename: str) -> Sequence[Upload]:
    if isinstance(data, bytes | str):
        return [Upload(data, filename)]
    return [data] if isinstance(data, Upload) else data
