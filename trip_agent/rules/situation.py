"""What the rules model is told in place of a prompt."""

from dataclasses import dataclass
from datetime import date, datetime

from tools.domain.itinerary import Itinerary
from tools.domain.request import Wishes
from tools.domain.text import Language


@dataclass(frozen=True, kw_only=True)
class Situation:
    """It pays for no tokens, so it gets the whole plan where a language model gets a summary."""

    agent: str
    message: str
    has_attachment: bool = False
    language: Language
    today: date
    plan: Itinerary | None = None
    pending: Wishes | None = None
    earlier: tuple[tuple[str, str], ...] = ()
    """The last few exchanges, oldest first: each message with our reply."""
    now: datetime | None = None
