"""A mistake in a rule file."""

from dataclasses import dataclass
from typing import Literal

from reasoner.errors import InputError, Position

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Finding:
    """`lint` names the kind of mistake, and `excerpt` is the line that it is on."""

    severity: Severity
    lint: str
    message: str
    remedy: str
    position: Position
    excerpt: str

    @classmethod
    def of(cls, lint: str, error: InputError, severity: Severity = "error") -> "Finding":
        return cls(severity, lint, error.message, error.remedy, error.position or Position(""), error.excerpt)

    @property
    def error(self) -> InputError:
        return InputError(self.message, self.remedy, self.position, self.excerpt)

    def __str__(self) -> str:
        return f"{self.position}: {self.severity}:{str(self.error).removeprefix(f'{self.position}: error:')}"
