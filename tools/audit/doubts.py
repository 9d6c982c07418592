"""What a rule yields, before it is put into the traveller's language."""

from dataclasses import dataclass, field

from tools.audit.report import Remark
from tools.audit.stops import PlannedDay, Stop
from tools.domain.text import Language
from tools.language.words import say, show


@dataclass(frozen=True)
class Doubt:
    """A fault, or with `is_fault` off something left unchecked. `key` names its message in `audit.yaml`."""

    rule: str
    key: str
    day: PlannedDay | None = None
    stop: Stop | None = None
    values: dict[str, object] = field(default_factory=dict)
    is_fault: bool = True
    unless: str | None = None
    """The message that says why what would be a fault may be none."""

    def remark(self, language: Language) -> Remark:
        """The doubt in words."""
        name = show(self.stop.venue.name if self.stop else self.values.get("name", ""), language)
        message = say(f"audit.{self.key}", language, **{**self.values, "name": name})
        if self.unless:
            message = say(f"audit.{self.unless}", language, fault=message, said=self.stop.said if self.stop else name)
        return Remark(
            rule=self.rule,
            day=self.day.number if self.day else None,
            date=self.day.date if self.day else None,
            name=name,
            message=message,
        )
