"""What the rules model is told in place of a prompt."""

from datetime import date

from pydantic import AwareDatetime

from tools.domain.base import Model
from tools.domain.itinerary import Itinerary
from tools.domain.request import Wishes
from tools.domain.text import Language


class Situation(Model):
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
    now: AwareDatetime | None = None
