"""How a source fails, and how a look-up carries on without it."""

from collections.abc import Awaitable
from functools import reduce
from typing import Literal, TypeVar

from tools.domain.text import Text
from tools.language.words import phrase
from tools.sources.services import Service

Reason = Literal[
    "off",
    "anonymous",
    "unreachable",
    "slow",
    "key",
    "forbidden",
    "limit",
    "busy",
    "down",
    "rejected",
    "malformed",
    "empty",
]
"""A service says "limit". We hold back as "busy" to keep within it, and as "anonymous" where it needs a contact."""

_Answer = TypeVar("_Answer")


class SourceFailure(Exception):
    """A service gave no usable answer. It holds nothing of the request or the reply, so it cannot hold a key."""

    def __init__(self, service: Service, reason: Reason) -> None:
        super().__init__(f"{service.name}: {reason}")
        self.service = service
        self.reason: Reason = reason

    @property
    def problem(self) -> Text:
        """What went wrong and, where the user can mend it, how."""
        service = self.service
        if self.reason == "key":
            return phrase(f"source.{str(service.key_setting).lower()}")
        if self.reason == "busy" and service.allowance == service.per_minute_anonymous:
            return phrase("source.busy_anonymous", service=service.name)
        reason = "not_enabled" if self.reason == "forbidden" and service.id.startswith("google") else self.reason
        return phrase(f"source.{reason}", service=service.name)

    @property
    def note(self) -> Text:
        """The problem and what stands in. Services that share a wrong key give the same words, to be shown once."""
        topic = str(self.service.key_setting).lower() if self.reason == "key" else self.service.id
        return phrase("source.note", problem=self.problem, instead=phrase(f"source.without_{topic}"))


class Attempts:
    """The sources that one look-up tries, and the failures among them."""

    def __init__(self) -> None:
        self.failures: list[SourceFailure] = []

    async def of(self, asking: Awaitable[_Answer]) -> _Answer | None:
        """The answer, or None if the source failed or is not in use."""
        try:
            return await asking
        except SourceFailure as failure:
            self.add(failure)
            return None

    def add(self, failure: SourceFailure | None) -> None:
        """Records a failure. A source that is not in use has not failed."""
        if failure and failure.reason != "off":
            self.failures.append(failure)

    @property
    def notes(self) -> tuple[Text, ...]:
        """One note for each distinct failure, in an order that does not depend on which came first."""
        return tuple(sorted({failure.note for failure in self.failures}, key=lambda note: note.en))

    @property
    def problems(self) -> Text:
        """The failures alone, for a look-up that has nothing to offer in their place."""
        problems = sorted({failure.problem for failure in self.failures}, key=lambda problem: problem.en)
        return reduce(lambda first, rest: phrase("source.problems", first=first, rest=rest), problems)
