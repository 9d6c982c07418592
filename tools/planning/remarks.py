"""What a plan must tell the traveller besides its days."""

import datetime
from dataclasses import dataclass, field

from tools.domain.itinerary import Problem
from tools.domain.text import Language, Text
from tools.language.words import say, show


@dataclass
class Remarks:
    """Collects sentences and problems in one language, each once."""

    language: Language
    assumptions: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def name(self, text: Text) -> str:
        """A name in the traveller's language."""
        return show(text, self.language)

    def sentence(self, key: str, /, **values: object) -> str:
        """A message in the traveller's language."""
        return say(key, self.language, **values)

    def assume(self, key: str, /, **values: object) -> None:
        """State something that the traveller left open."""
        self._add(self.assumptions, key, values)

    def mention(self, key: str, /, **values: object) -> None:
        """State an assumption that a short reply can do without."""
        self._add(self.assumptions, key, values)
        self._add(self.asides, key, values)

    def warn(self, key: str, /, **values: object) -> None:
        """State something that could spoil the trip."""
        self._add(self.warnings, key, values)

    def give_up(self, wish: str, key: str, /, **values: object) -> None:
        """Declare a wish unmet. `wish` is the name by which the checker excuses it."""
        self.report(wish, key, values, unmet=True)

    def report(self, wish: str, key: str, values: dict[str, object], *, unmet: bool) -> None:
        """Record a problem. One that breaks no wish of the traveller's is a warning."""
        on = values.get("date")
        problem = Problem(
            wish=wish,
            reason=key.partition(".")[2],
            name=wish.partition(":")[2],
            date=on if type(on) is datetime.date else None,
            figures={name: show(value, self.language) for name, value in values.items() if value is not None},
            message=self.sentence(key, **values),
            unmet=unmet,
        )
        if problem not in self.problems:
            self.problems.append(problem)
        if not unmet:
            self._add(self.warnings, key, values)

    def _add(self, sentences: list[str], key: str, values: dict[str, object]) -> None:
        if (sentence := self.sentence(key, **values)) not in sentences:
            sentences.append(sentence)
